"""A surface's offset from one flight to the next: a bias from take-off, or a slow drift."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.flight_control.checks import OFFSET
from tailwatch.systems.flight_control.detector import Detector
from tailwatch.systems.flight_control.residuals import POSITION, Regression, Views
from tailwatch_models.flight_control.forecasters import Floats

REFERENCE_FLIGHTS = 3
_SHORTEST_COMPARABLE_SECONDS = 900


@dataclass(frozen=True)
class Shift:
    size: float
    tolerance: float
    usable: NDArray[np.bool_]
    """The channels that it was measured with."""

    @property
    def is_excessive(self) -> bool:
        return abs(self.size) > self.tolerance


def level_of(views: Views) -> Floats:
    """Unknown for a fragment of a flight: the mean of one phase is not that of a whole flight."""
    return np.where(views.complete.sum() >= _SHORTEST_COMPARABLE_SECONDS, views.level, np.nan)


def shifts_since(
    detector: Detector, references: Sequence[Floats], level: Floats, slack: float
) -> dict[int, Shift]:
    """By surface, from the mean levels of a tail's first flights. One channel is blamed at a time."""
    usable = ~np.isnan(level) & ~np.isnan(references).all(axis=0)
    blamed: dict[int, Shift] = {}
    while True:
        regressions = [Regression.given(covariance, usable) for covariance in detector.covariances]
        sizes = shift_sizes(detector, references, level, usable)
        tolerances = slack * detector.rigging * detector.widening(regressions)[OFFSET]
        shifts = {
            surface: Shift(float(sizes[surface]), float(tolerance), usable.copy())
            for surface, tolerance in zip(detector.surfaces.tolist(), tolerances, strict=True)
            if usable[surface]
        }
        if not any(shift.is_excessive for shift in shifts.values()):
            return shifts | blamed
        likeliest = int(np.nanargmax(np.abs(sizes) / regressions[POSITION].spread))
        if likeliest in shifts:
            blamed[likeliest] = shifts[likeliest]
        usable[likeliest] = False


def shift_sizes(
    detector: Detector, references: Sequence[Floats], level: Floats, usable: NDArray[np.bool_]
) -> Floats:
    """Each channel's unexplained shift from the reference flights: the median, or the lesser of two."""
    sizes = []
    for reference in references:
        shared = usable & ~np.isnan(level - reference)
        weights = Regression.given(detector.covariances[POSITION], shared).weights
        sizes.append(np.where(shared, weights @ np.nan_to_num(level - reference), np.nan))
    ordered = np.take_along_axis(np.array(sizes), np.abs(sizes).argsort(axis=0), axis=0)
    return np.asarray(ordered[(np.isfinite(ordered).sum(axis=0) - 1) // 2, np.arange(len(level))])
