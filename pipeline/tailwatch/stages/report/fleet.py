"""The fleet by aircraft: the grid of tails by systems, who has sent no data, and what is not judged."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from tailwatch.stages.report.rows import PositionStatus

MOST_TAILS = 1000

MARKS = ("urgent", "warning", "watch", "rejected", "silent", "unknown", "unjudged", "healthy")
"""What the grid can show for a position, worst first."""

_MARK_OF_STATUS = {
    "fault": "watch",
    "due": "watch",
    "rejected": "rejected",
    "stale": "silent",
    "no_data": "silent",
    "healthy": "healthy",
}


def mark(position: PositionStatus) -> str:
    doubt = "unknown" if position.result_status == "cannot tell" else "unjudged"
    return position.severity or _MARK_OF_STATUS.get(position.status, doubt)


@dataclass(frozen=True)
class Aircraft:
    tail: str
    positions: list[PositionStatus]

    @property
    def silent(self) -> bool:
        return all(position.silent for position in self.positions)

    @property
    def silent_systems(self) -> list[str]:
        return sorted({position.system for position in self.positions if position.silent})

    @property
    def last_data_at(self) -> datetime | None:
        return max(filter(None, (position.last_data_at for position in self.positions)), default=None)

    @property
    def simulated(self) -> bool:
        return any(position.simulated for position in self.positions)

    def of(self, system: str) -> list[PositionStatus]:
        return [position for position in self.positions if position.system == system]


@dataclass(frozen=True)
class UnjudgedGroup:
    """The positions of one feed that have no verdict, for one reason."""

    reason: str
    positions: list[PositionStatus]


@dataclass(frozen=True)
class FleetOverview:
    aircraft: list[Aircraft]
    systems: list[str]
    marks: Counter[str]
    unjudged: list[UnjudgedGroup]
    """The largest group first."""

    @classmethod
    def of(cls, positions: Sequence[PositionStatus]) -> FleetOverview:
        by_tail, by_reason = defaultdict(list), defaultdict(list)
        for position in positions:
            by_tail[position.tail.upper()].append(position)
            if position.result_status != "judged":
                by_reason[position.feed, position.reason or position.result_status].append(position)
        unjudged = [UnjudgedGroup(reason, own) for (_, reason), own in by_reason.items()]
        return cls(
            [
                Aircraft(by_tail[tail][0].tail, by_tail[tail])
                for tail in sorted(by_tail, key=_natural_sort_key)
            ],
            sorted({each.system for each in positions}),
            Counter(map(mark, positions)),
            sorted(unjudged, key=lambda each: -len(each.positions)),
        )

    @property
    def unjudged_count(self) -> int:
        return sum(len(each.positions) for each in self.unjudged)

    @property
    def silent(self) -> list[Aircraft]:
        return sorted((each for each in self.aircraft if each.silent_systems), key=lambda one: not one.silent)

    @property
    def shown(self) -> list[Aircraft]:
        """In order of name. Where there are too many, those in the worst state."""
        worst_first = sorted(
            self.aircraft, key=lambda each: min(MARKS.index(mark(at)) for at in each.positions)
        )
        kept = {each.tail for each in worst_first[:MOST_TAILS]}
        return [each for each in self.aircraft if each.tail in kept]


def _natural_sort_key(name: str) -> str:
    """So that 9 sorts before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name)
