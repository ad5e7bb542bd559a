"""A fleet's readings, and each part's series beside what is expected of it and beside its sisters'."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.trend.surface import Surface


@dataclass(frozen=True)
class PartSeries:
    """One part's recordings in time order. Shapes: N rows, P parameters."""

    days: Floats
    cycles: Floats
    values: Floats
    expected: Floats
    """(N, P)"""
    sister: Floats
    """(N, P) The mean `delta` of the aircraft's other positions on that flight, or NaN."""
    events: dict[int, set[str]]
    """By the first row after them: maintenance actions, "move" and "closed"."""

    @cached_property
    def delta(self) -> Floats:
        return self.values - self.expected

    @cached_property
    def last_wash(self) -> Ints:
        """(N) The first row after the latest wash, or 0."""
        rows = np.zeros(len(self.days), np.int64)
        washes = [row for row, actions in self.events.items() if "wash" in actions]
        rows[washes] = washes
        return np.maximum.accumulate(rows)


@dataclass(frozen=True)
class Readings:
    """A row per recording, sorted by part, then time."""

    values: Floats
    conditions: Floats
    days: Floats
    cycles: Floats
    parts: Ints
    flights: Ints
    """Numbers from 0, which the positions of one aircraft share on one flight."""
    events: dict[int, set[str]]
    """As in `PartSeries`."""

    def only(self, rows: Mask) -> Readings:
        places = np.cumsum(rows) - 1
        events = {int(places[row]): actions for row, actions in self.events.items() if rows[row]}
        arrays = {name: each[rows] for name, each in vars(self).items() if name != "events"}
        return Readings(**arrays, events=events)

    def by_part(self, surface: Surface) -> dict[int, PartSeries]:
        """By each part's first row."""
        expected = surface.expected(self.conditions, self.days)
        sister = np.column_stack([self._mean_of_others(each) for each in (self.values - expected).T])
        firsts = np.flatnonzero(np.diff(self.parts, prepend=-1))
        events: dict[int, dict[int, set[str]]] = {first: {} for first in firsts.tolist()}
        for row, actions in self.events.items():
            first = int(firsts[np.searchsorted(firsts, row, "right") - 1])
            events[first][row - first] = actions
        pieces = (
            np.split(each, firsts[1:]) for each in (self.days, self.cycles, self.values, expected, sister)
        )
        return {
            first: PartSeries(days, cycles, values, expected, sister, events[first])
            for first, days, cycles, values, expected, sister in zip(events, *pieces, strict=True)
        }

    def _mean_of_others(self, delta: Floats) -> Floats:
        known, own = ~np.isnan(delta), np.nan_to_num(delta)
        others = np.bincount(self.flights, known)[self.flights] - known
        return np.asarray(
            (np.bincount(self.flights, own)[self.flights] - own) / np.where(others, others, np.nan)
        )
