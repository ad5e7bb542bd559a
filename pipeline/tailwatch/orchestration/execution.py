"""Doing one stage of a run, and recording how it went. The command line and the DAGs both come here."""

import logging
import pkgutil
from typing import Any

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.orchestration.stage_table import stage_named
from tailwatch.orchestration.watchdog import TimeLimitError
from tailwatch.stages.context import Context
from tailwatch.stages.shards import Shard, queue_summary
from tailwatch.storage.database import Database, connect
from tailwatch.storage.feed_files import load_feed

log = logging.getLogger(__name__)

_FINISH = "UPDATE stage SET status = %s, summary = %s, finished_at = now() WHERE stage_id = %s"


def run_stage(
    workspace: Workspace,
    run_id: int,
    name: str,
    feed: str | None = None,
    shard: Shard | None = None,
    **options: object,
) -> Any:
    """Returns what its work does. Two runs take turns at a feed; shards need no turn."""
    stage = stage_named(name)

    def work(database: Database) -> Any:
        as_of = database.value("SELECT as_of FROM run WHERE run_id = %s", [run_id])
        subjects = filter(None, [feed and load_feed(workspace, feed), shard])
        return pkgutil.resolve_name(stage.work)(
            Context(workspace, database, run_id, as_of), *subjects, **options
        )

    with connect(workspace) as database:
        if not stage.record:
            return work(database)
        stage_id = database.insert(
            "stage", run_id=run_id, stage=stage.record, feed=feed, shard=shard and shard["number"]
        )
        try:
            if not shard:
                database.lock(f"feed {feed}" if feed else f"stage {stage.record}")
            outcome = work(database)
        except KeyboardInterrupt:
            raise
        # A time limit, ours or Airflow's, is not an Exception.
        except BaseException as error:
            if not database.connection.closed:
                is_ours = isinstance(error, TailwatchError | TimeLimitError)
                cause = str(error) if is_ours else f"{type(error).__name__}: {error}"
                database.execute(_FINISH, ["failed", cause, stage_id])
            raise
        summary = queue_summary(outcome) if stage.divides else outcome
        database.execute(_FINISH, ["succeeded", summary, stage_id])
    level = logging.DEBUG if stage.is_quiet else logging.INFO
    log.log(level, "%s: %s", f"{feed} {stage.record}" if feed else stage.record, summary)
    return outcome
