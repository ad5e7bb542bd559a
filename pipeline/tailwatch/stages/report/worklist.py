"""The worklist as a planner reads it: by the visit at which each job can be done."""

from collections.abc import Sequence
from dataclasses import dataclass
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
)
_DECIMALS = {"rul": 1, "rul_low": 1, "rul_high": 1, "failure_probability": 3}


@dataclass(frozen=True)
class JobGroups:
    cannot_wait: list[WorkItem]
    at_a_visit: list[WorkItem]
    no_visit: list[WorkItem]
    last_shown: int
    """The lowest priority that the page has room for."""

    @classmethod
    def of(cls, jobs: Sequence[WorkItem]) -> JobGroups:
        """`jobs` come in order of priority."""
        schedule = cls([], [], [], MOST_JOBS)
        for job in jobs:
            if visit_for(job):
                schedule.at_a_visit.append(job)
            elif job.next_visit or job.severity == "urgent":
                schedule.cannot_wait.append(job)
            else:
                schedule.no_visit.append(job)
        schedule.at_a_visit.sort(key=lambda job: (visit_for(job), job.tail))
        for undated_first in (schedule.cannot_wait, schedule.no_visit):
            undated_first.sort(key=lambda job: (job.due_date or date.min, job.rul_low or 0))
        return schedule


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
