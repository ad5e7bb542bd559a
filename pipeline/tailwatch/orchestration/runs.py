"""A run's beginning and its end, however that comes. A night that does not finish is failed and emailed."""

import logging
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

from tailwatch.config.present import latest_possible
from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.stages.report.mail import mail_run, outage_mailed
from tailwatch.storage.database import Database, connect
from tailwatch.storage.feed_files import feed_names, load_feed

log = logging.getLogger(__name__)

RunKind = Literal["night", "training", "retry"]

_FLEET_STAGES = {"night": ("records", "plan", "report"), "training": ("records",), "retry": ("records",)}
_FEED_STAGES = {
    "night": ("queue", "validate", "score"),
    "training": ("queue", "validate", "train"),
    "retry": ("queue", "validate"),
}
_OPEN = """
    INSERT INTO run (kind, as_of, airflow_run_id, feeds, lock_key) VALUES (%s, %s, %s, %s, %s)
    ON CONFLICT (kind, airflow_run_id)
    DO UPDATE SET feeds = excluded.feeds, status = 'running', finished_at = NULL
    RETURNING run_id
"""
_END = """
    UPDATE stage SET status = 'failed', summary = %(cause)s, finished_at = now()
    WHERE run_id = %(run)s AND status = 'running';
    UPDATE run SET status = %(status)s, finished_at = now(), closed_at = now() WHERE run_id = %(run)s
"""
_LOST = """
    SELECT run_id FROM run
    WHERE status = 'running' AND coalesce(
        pg_try_advisory_xact_lock_shared(lock_key),
        greatest(started_at, (SELECT max(started_at) FROM stage s WHERE s.run_id = run.run_id)) < now() - %s)
    ORDER BY run_id
"""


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
    lock_key: int | None = None,
) -> Run:
    """`lock_key` is an advisory lock that the caller holds for as long as it lives."""
    if as_of and as_of > latest_possible(workspace).date():
        raise TailwatchError(f"The as-of date {as_of} is in the future.")
    feeds = [load_feed(workspace, feed).name] if feed else feed_names(workspace)
    with outage_mailed(workspace), connect(workspace) as database:
        run_id = database.value(_OPEN, [kind, as_of, airflow_run_id, feeds, lock_key])
        lost = [other for other in lost_runs(workspace, database) if other != run_id]
    for other in lost:
        abandon_run(workspace, other, "its process or its machine stopped", mail=other == lost[-1])
    return Run(run_id, feeds)


def close_run(workspace: Workspace, run_id: int) -> None:
    """Raises where a stage failed, was cut short or never ran. A night is emailed, however it went."""
    with outage_mailed(workspace), connect(workspace) as database:
        failures = _failures(database, run_id)
        status = "failed" if failures else "succeeded"
        database.execute(_END, {"run": run_id, "status": status, "cause": "cut short"})
    causes = "\n".join(f"{subject}: {failure}" for subject, failure in failures.items())
    try:
        mail_run(workspace, run_id, causes, reported="report" not in failures)
    except TailwatchError as error:
        raise type(error)(f"{causes}\n{error}".strip()) from None
    if causes:
        raise TailwatchError(causes)


def abandon_run(workspace: Workspace, run_id: int, cause: str, *, mail: bool = True) -> None:
    """Fail a run that cannot close itself. One that has ended is left as it is."""
    with outage_mailed(workspace), connect(workspace) as database:
        if database.value("SELECT status FROM run WHERE run_id = %s", [run_id]) != "running":
            return
        database.execute(_END, {"run": run_id, "status": "failed", "cause": cause})
    try:
        if mail:
            mail_run(workspace, run_id, f"Run {run_id} did not finish: {cause}.", reported=False)
    except TailwatchError as error:
        log.warning("%s", error)


def lost_runs(workspace: Workspace, database: Database) -> list[int]:
    """Those that say `running`, though their lock is free or, under Airflow, they have long been silent."""
    return [run_id for (run_id,) in database.rows(_LOST, [timedelta(hours=workspace.settings.run_hours)])]


def _failures(database: Database, run_id: int) -> dict[str, str]:
    """The first of each feed, and of each stage of the fleet."""
    [run] = database.rows("SELECT kind, feeds FROM run WHERE run_id = %s", [run_id])
    # A shard that failed does not count: the stage after it does its work, or fails too.
    stages = database.rows(
        "SELECT * FROM tailwatch.stages WHERE run_id = %s AND shard IS NULL ORDER BY started_at", [run_id]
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
    return failures
