"""The stages of a run. The command line and the DAGs call these same functions.

Each stage imports its libraries only when it runs, so that no task pays for another's.
"""

import logging
from collections.abc import Callable

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.orchestration.runs import close_run as close_run
from tailwatch.orchestration.runs import open_run as open_run
from tailwatch.orchestration.watchdog import TimeLimitError
from tailwatch.stages.context import Context
from tailwatch.stages.shards import Shard
from tailwatch.storage.database import Database, connect
from tailwatch.storage.feed_files import load_feed
from tailwatch.wording import counted

log = logging.getLogger(__name__)

_VALIDATION = "SELECT status FROM tailwatch.stages WHERE run_id = %s AND feed = %s AND stage = 'validate'"
# The latest row is that of the attempt which asks.
_WAS_JUST_QUEUED = """
    SELECT stage = 'queue' AND status = 'succeeded' FROM stage
    WHERE run_id = %s AND feed = %s AND stage IN ('queue', 'validate') ORDER BY stage_id DESC OFFSET 1 LIMIT 1
"""
_FINISH = "UPDATE stage SET status = %s, summary = %s, finished_at = now() WHERE stage_id = %s"


def take_records(workspace: Workspace, run_id: int) -> str:
    from tailwatch.stages.ingest.strays import report_strays
    from tailwatch.stages.records.stage import take_record_files

    def work(run: Context) -> str:
        report_strays(run)
        return take_record_files(run)

    return _attempt(workspace, run_id, "records", None, work)


def queue(workspace: Workspace, run_id: int, feed: str) -> list[Shard]:
    """List the feed's new files, and divide them for `ingest`."""
    from tailwatch.stages.ingest.stage import queue_feed

    shards: list[Shard] = []

    def work(run: Context) -> str:
        shards.extend(queue_feed(run, load_feed(workspace, feed)))
        return _queued(shards)

    _attempt(workspace, run_id, "queue", feed, work, announce=False)
    return shards


def ingest(workspace: Workspace, run_id: int, feed: str, shard: Shard) -> str:
    from tailwatch.stages.ingest.stage import ingest_feed

    def work(run: Context) -> str:
        return ingest_feed(run, load_feed(workspace, feed), shard)

    return _attempt(workspace, run_id, "ingest", feed, work, shard)


def validate(workspace: Workspace, run_id: int, feed: str) -> str:
    """Queue what `queue` could not, read whatever no shard has, then judge all that has been read."""
    from tailwatch.stages.ingest.stage import ingest_feed, queue_feed
    from tailwatch.stages.validation.stage import validate_feed

    def work(run: Context) -> str:
        definition = load_feed(workspace, feed)
        if not run.database.value(_WAS_JUST_QUEUED, [run_id, feed]):
            queued = _queued(queue_feed(run, definition))
            stage_id = run.database.insert("stage", run_id=run_id, stage="queue", feed=feed)
            run.database.execute(_FINISH, ["succeeded", queued, stage_id])
        ingest_feed(run, definition)
        return validate_feed(run, definition)

    return _attempt(workspace, run_id, "validate", feed, work)


def train(
    workspace: Workspace, run_id: int, feed: str, *, force: bool = False, tune: bool = False, seed: int = 0
) -> str:
    from tailwatch.stages.training.stage import train_feed

    def work(run: Context) -> str:
        return train_feed(run, load_feed(workspace, feed), force=force, tune=tune, seed=seed)

    return _attempt(workspace, run_id, "train", feed, work)


def divide_scoring(workspace: Workspace, run_id: int, feed: str) -> list[Shard]:
    from tailwatch.stages.scoring.stage import scoring_shards

    with connect(workspace) as database:
        return scoring_shards(_context(workspace, database, run_id), load_feed(workspace, feed))


def score(workspace: Workspace, run_id: int, feed: str, shard: Shard | None = None) -> str:
    """Score a shard. Without one, score whatever is left, and publish all of the feed's results at once."""
    from tailwatch.stages.scoring.stage import publish_feed, score_shard

    def work(run: Context) -> str:
        definition = load_feed(workspace, feed)
        if run.database.value(_VALIDATION, [run_id, feed]) not in (None, "succeeded"):
            raise TailwatchError(
                "nothing is published, because only some of the night's files were validated"
            )
        return score_shard(run, definition, shard) if shard else publish_feed(run, definition)

    return _attempt(workspace, run_id, "score", feed, work, shard, announce=not shard)


def plan(workspace: Workspace, run_id: int) -> str:
    from tailwatch.stages.planning.stage import plan_fleet

    return _attempt(workspace, run_id, "plan", None, plan_fleet)


def report(workspace: Workspace, run_id: int) -> str:
    from tailwatch.stages.report.stage import write_report

    return _attempt(workspace, run_id, "report", None, write_report)


def _queued(shards: list[Shard]) -> str:
    return f"new files in {counted(len(shards), 'shard')}" if shards else "no new files"


def _context(workspace: Workspace, database: Database, run_id: int) -> Context:
    return Context(
        workspace, database, run_id, database.value("SELECT as_of FROM run WHERE run_id = %s", [run_id])
    )


def _attempt(
    workspace: Workspace,
    run_id: int,
    stage: str,
    feed: str | None,
    work: Callable[[Context], str],
    shard: Shard | None = None,
    announce: bool = True,
) -> str:
    """Do a stage and keep its outcome. Two runs take turns at a feed; shards need no turn."""
    with connect(workspace) as database:
        stage_id = database.insert(
            "stage", run_id=run_id, stage=stage, feed=feed, shard=shard and shard["number"]
        )
        try:
            if not shard:
                database.lock(f"feed {feed}" if feed else f"stage {stage}")
            summary = work(_context(workspace, database, run_id))
        except KeyboardInterrupt:
            raise
        # A time limit, ours or Airflow's, is not an Exception.
        except BaseException as error:
            if not database.connection.closed:
                is_ours = isinstance(error, TailwatchError | TimeLimitError)
                cause = str(error) if is_ours else f"{type(error).__name__}: {error}"
                database.execute(_FINISH, ["failed", cause, stage_id])
            raise
        database.execute(_FINISH, ["succeeded", summary, stage_id])
    log.log(
        logging.INFO if announce else logging.DEBUG, "%s: %s", f"{feed} {stage}" if feed else stage, summary
    )
    return summary
