"""The worklist as a planner reads it: by the visit at which each job can be done."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from tailwatch.stages.report.rows import WorkItem
from tailwatch.stages.report.spreadsheets import Rows

MOST_JOBS = 500

COLUMNS = (
    *("priority", "alert_id", "severity", "status", "tail", "system", "position", "component", "state_words"),
    *("serial", "part_number", "ata_chapter", "due_date", "days_left"),
    *("rul", "rul_low", "rul_high", "unit", "beyond_horizon"),
    *("next_visit", "next_visit_name", "failure_probability", "last_safe_visit", "moved_days", "moved_by"),
    *("in_stock", "action", "evidence", "feed", "simulated", "estimated_at", "carried_forward"),
    *("basis", "on_wing"),
)
_DECIMALS = {"rul": 1, "rul_low": 1, "rul_high": 1, "failure_probability": 3}


class JobGroups:
    """The worklist's three groups, from jobs in order of priority."""

    def __init__(self, jobs: Sequence[WorkItem]) -> None:
        self.last_shown = MOST_JOBS
        self.at_a_visit = sorted(filter(visit_for, jobs), key=lambda job: (visit_for(job), job.tail))
        self.cannot_wait: list[WorkItem] = []
        self.no_visit: list[WorkItem] = []
        for job in sorted(jobs, key=lambda job: (job.due_date or date.min, job.rul_low or 0)):
            if not visit_for(job):
                is_pressing = job.next_visit or job.severity == "urgent"
                (self.cannot_wait if is_pressing else self.no_visit).append(job)


def visit_for(job: WorkItem) -> date | None:
    """A dated life may stay until its last safe visit. Other jobs go to the next, unless they are urgent."""
    if job.severity == "urgent" and (job.kind == "fault" or not job.due_date):
        return None
    if job.due_date and (job.kind == "life" or not job.last_safe_visit):
        return job.last_safe_visit
    return job.next_visit


def exported(jobs: Sequence[WorkItem]) -> Rows:
    return [[_rounded(getattr(job, column), _DECIMALS.get(column)) for column in COLUMNS] for job in jobs]


def _rounded(value: Any, decimals: int | None) -> Any:
    return value if value is None or decimals is None else round(value, decimals)
