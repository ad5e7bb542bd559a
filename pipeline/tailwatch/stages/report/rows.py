"""The rows that the report, the mail and the command line share."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from tailwatch.bundled import query
from tailwatch.storage.database import Database


class ReportRun(NamedTuple):
    """The night that a run's report is for, and the report before it."""

    run_id: int
    night: date
    previous_night: date | None
    previous_run_id: int
    previous_at: datetime | None
    later_night: date | None
    """Set where a later night has been planned already, as in a backfill."""


@dataclass(frozen=True)
class PositionRow:
    """A position with its problem and its remaining life. The view `worklist` describes the columns."""

    feed: str
    system: str
    tail: str
    position: str | None
    simulated: bool
    status: str
    last_data_at: datetime | None
    severity: str | None
    component: str | None
    state_words: str | None
    unit: str | None
    rul: float | None
    rul_low: float | None
    rul_high: float | None
    beyond_horizon: bool | None
    estimated_at: datetime | None
    carried_forward: bool | None
    basis: str | None


@dataclass(frozen=True)
class PositionStatus(PositionRow):
    silent: bool
    result_status: str
    reason: str | None
    first_feed: str
    """Of those that watch this part, by name."""


@dataclass(frozen=True)
class WorkItem(PositionRow):
    priority: int
    alert_id: int | None
    opened_at: datetime | None
    kind: str
    serial: str | None
    part_number: str | None
    ata_chapter: str | None
    on_wing: bool
    from_trends: bool
    in_stock: int | None
    evidence: str | None
    action: str | None
    due_date: date | None
    days_left: int | None
    moved_days: int | None
    moved_by: str | None
    next_visit: date | None
    next_visit_name: str | None
    last_safe_visit: date | None
    failure_probability: float | None


def read_run(database: Database, run_id: int) -> ReportRun:
    return database.rows_as(ReportRun, query("report/run"), {"run_id": run_id})[0]


def read_worklist(database: Database) -> list[WorkItem]:
    return database.rows_as(WorkItem, "SELECT * FROM tailwatch.worklist ORDER BY priority")
