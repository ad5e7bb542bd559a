"""A run's beginning and its end, however that comes. A night that does not finish is failed and emailed."""

import logging
from dataclasses import dataclass
from datetime import date, timedelta

from tailwatch.bundled import query
from tailwatch.config.workspace import Workspace, latest_possible
from tailwatch.errors import TailwatchError
from tailwatch.orchestration.stage_table import RunKind, stages_of
from tailwatch.stages.context import Context, StageFailure
from tailwatch.stages.report.mail import mail_run, outage_mailed
from tailwatch.storage.database import Database, connect
from tailwatch.storage.feed_files import feed_names, load_feed

log = logging.getLogger(__name__)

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


@dataclass(frozen=True)
class Run:
    run_id: int
    kind: RunKind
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
    return Run(run_id, kind, feeds)


def report_run(run: Context) -> str:
    from tailwatch.stages.report.stage import write_report

    failures = stage_failures(run.database, run.run_id)
    return write_report(run, [failure for failure in failures if failure.stage != "report"])


def close_run(workspace: Workspace, run_id: int) -> None:
    """Raises where a stage failed, was cut short or never ran. A night is emailed, however it went."""
    with outage_mailed(workspace), connect(workspace) as database:
        failures = stage_failures(database, run_id)
        status = "failed" if failures else "succeeded"
        database.execute(_END, {"run": run_id, "status": status, "cause": "cut short"})
    first_causes: dict[str, str] = {}
    for feed, stage, cause in failures:
        first_causes.setdefault(feed or stage, f"{stage} failed: {cause}" if cause else f"{stage} never ran")
    causes = "\n".join(f"{subject}: {cause}" for subject, cause in first_causes.items())
    try:
        mail_run(workspace, run_id, causes, reported="report" not in first_causes)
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
    silence = timedelta(hours=workspace.settings.run_hours)
    return database.column(query("runs/lost"), [silence])


def stage_failures(database: Database, run_id: int) -> list[StageFailure]:
    """The stages that failed or were cut short, and those that never ran though nothing stopped them."""
    [run] = database.rows("SELECT kind, feeds FROM run WHERE run_id = %s", [run_id])
    begun = database.rows(
        "SELECT * FROM tailwatch.stages WHERE run_id = %s AND shard IS NULL ORDER BY started_at", [run_id]
    )
    failures = [
        StageFailure(row.feed, row.stage, row.summary or "cut short")
        for row in begun
        if row.status != "succeeded"
    ]
    known = {(row.stage, row.feed) for row in begun}
    feeds = [feed for feed in run.feeds if all(failure.feed != feed for failure in failures)]
    # A task that dies as it starts leaves no row, and shows only by what is missing.
    for stage in stages_of(run.kind):
        if stage.record and stage.per != "shard" and run.kind not in stage.optional_in:
            subjects = feeds if stage.per == "feed" else [None]
            missing = [feed for feed in subjects if (stage.record, feed) not in known]
            failures += [StageFailure(feed, stage.record, None) for feed in missing]
            stopped = {failure.feed for failure in failures if failure.stage == stage.record}
            stops_all = stage.is_prerequisite and None in stopped
            feeds = [feed for feed in feeds if not stops_all and feed not in stopped]
    return failures
