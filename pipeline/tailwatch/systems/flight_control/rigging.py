"""A surface's offset from one flight to the next: a bias from take-off, or a slow drift."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tailwatch.systems.flight_control.detector import Detector
from tailwatch.systems.flight_control.positions import Positions
from tailwatch.systems.flight_control.relations import PLACE, Relations
from tailwatch_models.flight_control.track import Floats

REFERENCE_FLIGHTS = 3
_SHORTEST_COMPARABLE_SECONDS = 900


@dataclass(frozen=True)
class Shift:
    size: float
    tolerance: float

    @property
    def is_excessive(self) -> bool:
        return abs(self.size) > self.tolerance


def level_of(flight: Positions) -> Floats:
    """Unknown for a fragment of a flight: the mean of one phase is not that of a whole flight."""
    return np.where(flight.complete.sum() >= _SHORTEST_COMPARABLE_SECONDS, flight.level, np.nan)


def shifts_since(
    detector: Detector, references: Sequence[Floats], level: Floats, slack: float
) -> dict[int, Shift]:
    """By surface, from the mean levels of a tail's first flights. One channel is blamed at a time."""
    usable = ~np.isnan(level) & ~np.isnan(references).all(axis=0)
    blamed: dict[int, Shift] = {}
    while True:
        regression = detector.relations.among(usable)
        sizes = shift_sizes(detector.relations, references, np.where(usable, level, np.nan))
        tolerances = slack * detector.rigging * detector.widening(regression)
        shifts = {
            surface: Shift(float(sizes[surface]), float(tolerance))
            for surface, tolerance in zip(detector.surfaces.tolist(), tolerances, strict=True)
            if usable[surface]
        }
        if not any(shift.is_excessive for shift in shifts.values()):
            return shifts | blamed
        likeliest = int(np.nanargmax(np.abs(sizes) / regression.spread[PLACE]))
        if likeliest in shifts:
            blamed[likeliest] = shifts[likeliest]
        usable[likeliest] = False


def shift_sizes(relations: Relations, references: Sequence[Floats], level: Floats) -> Floats:
    """Each channel's unexplained shift from the reference flights: the median, or the lesser of two."""
    sizes = np.array([unexplained(relations, level - reference) for reference in references])
    ordered = np.take_along_axis(sizes, np.abs(sizes).argsort(axis=0), axis=0)
    return np.asarray(ordered[(np.isfinite(ordered).sum(axis=0) - 1) // 2, np.arange(len(level))])


def unexplained(relations: Relations, change: Floats) -> Floats:
    """What the other channels leave of each one's change in level. NaN where that is unknown."""
    known = ~np.isnan(change)
    weights = relations.among(known).weights[PLACE, :, : len(change)]
    return np.asarray(change - weights @ np.where(known, change, 0))
