"""The fleet by aircraft: the grid of tails by systems, and who has sent no data."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

MOST_TAILS = 1000

MARKS = ("urgent", "warning", "watch", "rejected", "silent", "unknown", "healthy")
"""What the grid can show for a position, worst first."""

_MARK_OF_STATUS = {
    "fault": "watch",
    "due": "watch",
    "rejected": "rejected",
    "stale": "silent",
    "no_data": "silent",
    "healthy": "healthy",
}


def mark(position: Any) -> str:
    return position.severity or _MARK_OF_STATUS.get(position.status, "unknown")


@dataclass(frozen=True)
class Aircraft:
    tail: str
    positions: list[Any]
    silent: bool
    """Nothing usable has come from it since before the eve of the night."""
    silent_systems: list[str]
    """Those that have sent nothing for longer than their feed allows."""

    @property
    def last_data_at(self) -> datetime | None:
        return _last_data_at(self.positions)

    @property
    def simulated(self) -> bool:
        return any(position.simulated for position in self.positions)

    def of(self, system: str) -> list[Any]:
        return [position for position in self.positions if position.system == system]


@dataclass(frozen=True)
class Fleet:
    aircraft: list[Aircraft]
    systems: list[str]
    marks: Counter[str]

    @classmethod
    def of(cls, positions: Sequence[Any], night: date) -> "Fleet":
        by_tail = defaultdict(list)
        for position in positions:
            by_tail[position.tail.upper()].append(position)
        midnight = datetime.combine(night, time(), UTC)
        aircraft = [_aircraft(by_tail[tail], midnight) for tail in sorted(by_tail, key=_naturally)]
        return cls(aircraft, sorted({each.system for each in positions}), Counter(map(mark, positions)))

    @property
    def silent(self) -> list[Aircraft]:
        return sorted(
            (each for each in self.aircraft if each.silent or each.silent_systems),
            key=lambda each: not each.silent,
        )

    @property
    def shown(self) -> list[Aircraft]:
        """In order of name. Where there are too many, those with most to say."""
        worst_first = sorted(
            self.aircraft, key=lambda each: min(MARKS.index(mark(at)) for at in each.positions)
        )
        kept = {each.tail for each in worst_first[:MOST_TAILS]}
        return [each for each in self.aircraft if each.tail in kept]


def _aircraft(positions: list[Any], midnight: datetime) -> Aircraft:
    last = _last_data_at(positions)
    stale = {position.system for position in positions if position.silent}
    return Aircraft(
        positions[0].tail, positions, not last or last < midnight - timedelta(days=1), sorted(stale)
    )


def _last_data_at(positions: list[Any]) -> datetime | None:
    return max((position.last_data_at for position in positions if position.last_data_at), default=None)


def _naturally(name: str) -> str:
    """So that 9 sorts before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name)
