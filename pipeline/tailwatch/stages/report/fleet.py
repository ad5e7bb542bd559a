"""The fleet by aircraft: the grid of tails by systems, who has sent no data, and what is not judged."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Sequence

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


class Aircraft:
    def __init__(self, positions: list[PositionStatus]) -> None:
        self.tail, self.positions = positions[0].tail, _one_for_each_part(positions)
        self.simulated = any(position.simulated for position in positions)
        self.silent = all(position.silent for position in positions)
        self.silent_systems = sorted({position.system for position in positions if position.silent})
        self.last_data_at = max(filter(None, (position.last_data_at for position in positions)), default=None)

    def of(self, system: str) -> list[PositionStatus]:
        return [position for position in self.positions if position.system == system]


class FleetOverview:
    def __init__(self, positions: Sequence[PositionStatus]) -> None:
        by_tail, by_reason = defaultdict(list), defaultdict(list)
        for position in positions:
            by_tail[position.tail.upper()].append(position)
        self.aircraft = [Aircraft(by_tail[tail]) for tail in sorted(by_tail, key=_natural_sort_key)]
        positions = [position for aircraft in self.aircraft for position in aircraft.positions]
        for position in positions:
            if position.result_status != "judged":
                by_reason[position.feed, position.reason or position.result_status].append(position)
        self.systems = sorted({position.system for position in positions})
        self.marks = Counter(map(mark, positions))
        self.unjudged = sorted(by_reason.values(), key=len, reverse=True)
        """The positions with no verdict, grouped by feed and reason."""
        self.unjudged_count = sum(map(len, self.unjudged))
        silent = (each for each in self.aircraft if each.silent_systems)
        self.silent = sorted(silent, key=lambda each: not each.silent)

    @property
    def shown(self) -> list[Aircraft]:
        """In order of name. Where there are too many, those in the worst state."""
        worst = sorted(self.aircraft, key=lambda each: min(map(MARKS.index, map(mark, each.positions))))
        kept = set(worst[:MOST_TAILS])
        return [each for each in self.aircraft if each in kept]


def _one_for_each_part(positions: Sequence[PositionStatus]) -> list[PositionStatus]:
    """A part that several feeds watch shows the worst of them, or else the one whose life is shortest."""
    by_part = defaultdict(list)
    for position in positions:
        by_part[position.first_feed, str(position.position).upper()].append(position)
    return [min(feeds, key=_worst_first) for feeds in by_part.values()]


def _worst_first(position: PositionStatus) -> tuple[int, float]:
    return MARKS.index(mark(position)), math.inf if position.rul_low is None else position.rul_low


def _natural_sort_key(name: str) -> str:
    """So that 9 sorts before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(12), name)
