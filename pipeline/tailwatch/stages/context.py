"""What every stage of a run works with."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from tailwatch.config.workspace import Workspace
from tailwatch.storage.database import Database

if TYPE_CHECKING:
    from tailwatch.storage.lake import Lake


class StageFailure(NamedTuple):
    feed: str | None
    stage: str
    cause: str | None
    """None where it never ran."""


@dataclass(frozen=True)
class Context:
    workspace: Workspace
    database: Database
    run_id: int
    as_of: date | None = None

    @cached_property
    def lake(self) -> Lake:
        from tailwatch.storage.lake import Lake

        return Lake(self.workspace.lake)

    def record_stage(self, stage: str, feed: str, status: str, summary: str) -> None:
        """For work that one stage does on another's behalf, or for one feed alone."""
        row = {"stage": stage, "feed": feed, "status": status, "summary": summary}
        self.database.insert("stage", run_id=self.run_id, finished_at="now", **row)

    @property
    def until(self) -> datetime | None:
        """Only what was observed before this moment may be used."""
        return datetime.combine(self.as_of + timedelta(days=1), time(), UTC) if self.as_of else None

    @property
    def now(self) -> datetime:
        """The run's present: the end of its as-of day, where that is past."""
        now = datetime.now(UTC)
        return min(now, self.until or now)
