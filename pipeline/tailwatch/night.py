"""The stages of a run. The command line and the DAGs call these same functions.

Each stage imports its libraries only when it runs, so that no task pays for another's.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from tailwatch.context import Context
from tailwatch.errors import TailwatchError
from tailwatch.feeds.catalogue import feed_names, load_feed
from tailwatch.storage.database import connect
from tailwatch.workspace import Workspace

log = logging.getLogger(__name__)

RunKind = Literal["night", "training"]

_FLEET_STAGES = {"night": ("records", "plan", "report"), "training": ("records",)}
_FEED_STAGES = {"night": ("ingest", "validate", "score"), "training": ("ingest", "validate", "train")}


@dataclass(frozen=True)
class Run:
    run_id: int
    feeds: list[str]


def open_run(
    workspace: Workspace,
    kind: RunKind,
    *,
    as_of: date | None = None,
    airflow_run_id: str | None = None,
    feed: str | None = None,
) -> Run:
    feeds = [load_feed(workspace, feed).name] if feed else feed_names(workspace)
    with connect(workspace) as database:
        run_id = database.value(
            """INSERT INTO run (kind, as_of, airflow_run_id, feeds) VALUES (%s, %s, %s, %s)
               ON CONFLICT (kind, airflow_run_id)
               DO UPDATE SET feeds = excluded.feeds, status = 'running', finished_at = NULL
               RETURNING run_id""",
            [kind, as_of, airflow_run_id, feeds],
        )
    return Run(run_id, feeds)


def take_records(workspace: Workspace, run_id: int) -> str:
    from tailwatch.records.stage import take_record_files

    return _attempt(workspace, run_id, "records", None, take_record_files)


def ingest(workspace: Workspace, run_id: int, feed: str) -> str:
    from tailwatch.ingest.stage import ingest_feed

    return _attempt(
        workspace, run_id, "ingest", feed, lambda run: ingest_feed(run, load_feed(workspace, feed))
    )


def validate(workspace: Workspace, run_id: int, feed: str) -> str:
    from tailwatch.validation.stage import validate_feed

    return _attempt(
        workspace, run_id, "validate", feed, lambda run: validate_feed(run, load_feed(workspace, feed))
    )


def train(
    workspace: Workspace, run_id: int, feed: str, *, force: bool = False, tune: bool = False, seed: int = 0
) -> str:
    from tailwatch.training.stage import train_feed

    def work(run: Context) -> str:
        return train_feed(run, load_feed(workspace, feed), force=force, tune=tune, seed=seed)

    return _attempt(workspace, run_id, "train", feed, work)


def score(workspace: Workspace, run_id: int, feed: str) -> str:
    from tailwatch.scoring.stage import score_feed

    return _attempt(workspace, run_id, "score", feed, lambda run: score_feed(run, load_feed(workspace, feed)))


def plan(workspace: Workspace, run_id: int) -> str:
    from tailwatch.planning.stage import plan_fleet

    return _attempt(workspace, run_id, "plan", None, plan_fleet)


def report(workspace: Workspace, run_id: int) -> str:
    from tailwatch.report.stage import write_report

    return _attempt(workspace, run_id, "report", None, write_report)


def close_run(workspace: Workspace, run_id: int) -> None:
    """Raises where a stage failed, was cut short or never ran."""
    with connect(workspace) as database:
        [run] = database.rows("SELECT kind, feeds FROM run WHERE run_id = %s", [run_id])
        stages = database.rows(
            "SELECT * FROM tailwatch.stages WHERE run_id = %s ORDER BY started_at", [run_id]
        )
        failures: dict[str, str] = {}
        for stage in stages:
            if stage.status != "succeeded":
                failures.setdefault(
                    stage.feed or stage.stage, f"{stage.stage} failed: {stage.summary or 'cut short'}"
                )
        expected: list[tuple[str, str | None]] = [(stage, None) for stage in _FLEET_STAGES[run.kind]]
        expected += [(stage, feed) for feed in run.feeds for stage in _FEED_STAGES[run.kind]]
        begun = {(stage.stage, stage.feed) for stage in stages}
        for name, feed in expected:
            if (name, feed) not in begun:
                failures.setdefault(feed or name, f"{name} never ran")
        database.execute(
            "UPDATE run SET status = %s, finished_at = now() WHERE run_id = %s",
            ["failed" if failures else "succeeded", run_id],
        )
    if failures:
        raise TailwatchError("\n".join(f"{subject}: {failure}" for subject, failure in failures.items()))


def _attempt(
    workspace: Workspace, run_id: int, stage: str, feed: str | None, work: Callable[[Context], str]
) -> str:
    """Do a stage under its feed's lock, so that two runs take turns, and keep its outcome."""
    finish = "UPDATE stage SET status = %s, summary = %s, finished_at = now() WHERE stage_id = %s"
    with connect(workspace) as database:
        stage_id = database.insert("stage", run_id=run_id, stage=stage, feed=feed)
        database.lock(f"feed {feed}" if feed else f"stage {stage}")
        as_of = database.value("SELECT as_of FROM run WHERE run_id = %s", [run_id])
        try:
            summary = work(Context(workspace, database, run_id, as_of))
        except Exception as error:
            if not database.connection.closed:
                cause = (
                    str(error) if isinstance(error, TailwatchError) else f"{type(error).__name__}: {error}"
                )
                database.execute(finish, ["failed", cause, stage_id])
            raise
        database.execute(finish, ["succeeded", summary, stage_id])
    log.info("%s: %s", f"{feed} {stage}" if feed else stage, summary)
    return summary
