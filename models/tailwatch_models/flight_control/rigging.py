"""Bias between flights: a surface's mean position, against its tail's reference flights and the fleet."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Reals
from tailwatch_models.flight_control.detector import FaultDetector
from tailwatch_models.flight_control.regression import POSITION, ChannelCovariance

WHOLE_FLIGHT_SECONDS = 900
_NORMAL_LIMIT_RANGE = 2, 4  # times `least_fault`, whatever the threshold
_NORMAL_SHARE_OF_FLEET_LIMIT = 0.75
_FLEET_LIMIT_MADS = 4.5
_MIN_TAILS_FOR_MAD = 8  # with fewer, a wide spread may be two or three faults


@dataclass(frozen=True)
class RiggingShift:
    """Between its two limits there is no verdict, so that a laxer model cannot call a known bias normal."""

    size: float
    threshold: float
    normal_limit: float

    @property
    def is_fault(self) -> bool:
        return abs(self.size) > self.threshold

    @property
    def is_normal(self) -> bool:
        return abs(self.size) <= self.normal_limit


@dataclass(frozen=True)
class FleetRigging:
    median: Reals
    """[channel]: over the tails, of each one's level on its first whole flight. NaN where unknown."""
    mad: Reals
    """[channel]: their median absolute deviation."""
    tails: Reals
    """[1]: how many there were."""
    whole_seconds: Reals
    """[1]: a shorter flight is a fragment, whose mean is that of one phase only."""
    limit: float

    @classmethod
    def fit(cls, levels: Reals, seconds: Sequence[int], tails: Sequence[str], limit: float) -> FleetRigging:
        """Each tail's flights are in time order. Its first is the least likely to have a fault."""
        whole = min(WHOLE_FLIGHT_SECONDS, float(np.median(seconds)) / 2)
        is_whole = np.asarray(seconds) >= whole
        by_tail = (levels[is_whole & np.equal(tails, tail)] for tail in set(np.array(tails)[is_whole]))
        channels = np.arange(levels.shape[1])
        firsts = np.ma.masked_invalid([own[np.isnan(own).argmin(axis=0), channels] for own in by_tail])
        median, count = np.ma.median(firsts, axis=0), np.array([len(firsts)], float)
        mad = np.ma.median(abs(firsts - median), axis=0)
        return cls(median.filled(np.nan), mad.filled(np.nan), count, np.array([whole]), limit)

    def shifts(self, detector: FaultDetector, level: Reals) -> dict[int, RiggingShift]:
        """By surface: its distance from the median, capped at twice what the others leave unexplained."""
        change = level - self.median
        unexplained = detector.covariance.unexplained(change)
        sizes = np.clip(2 * unexplained, np.minimum(change, 0), np.maximum(change, 0))
        limits = np.maximum(self.limit, _FLEET_LIMIT_MADS * self.mad)
        normal = _NORMAL_SHARE_OF_FLEET_LIMIT * np.where(self.tails >= _MIN_TAILS_FOR_MAD, limits, self.limit)
        return {
            surface: RiggingShift(float(sizes[surface]), float(limits[surface]), float(normal[surface]))
            for surface in detector.surfaces.tolist()
            if not np.isnan(change[surface])
        }


def reference_shifts(
    detector: FaultDetector, references: Sequence[Reals], level: Reals, margin: float
) -> dict[int, RiggingShift]:
    """By surface, from the levels of a tail's reference flights. One channel is isolated at a time."""
    if not references:
        return {}
    usable = detector.modelled & ~np.isnan(level) & ~np.isnan(np.array(references)).all(axis=0)
    normal = np.clip(detector.rigging_thresholds / 2, *np.multiply(_NORMAL_LIMIT_RANGE, detector.least_fault))
    isolated: dict[int, RiggingShift] = {}
    while True:
        regression = detector.covariance.regression(usable)
        sizes = shift_sizes(detector.covariance, references, np.where(usable, level, np.nan))
        thresholds = margin * detector.rigging_thresholds * detector.widening(regression)
        shifts = {
            surface: RiggingShift(float(sizes[surface]), float(thresholds[slot]), float(normal[slot]))
            for slot, surface in enumerate(detector.surfaces.tolist())
            if usable[surface]
        }
        if all(shift.is_normal for shift in shifts.values()):
            return shifts | isolated
        likeliest = int(np.nanargmax(np.abs(sizes) / regression.std[POSITION]))
        if likeliest in shifts:
            isolated[likeliest] = shifts[likeliest]
        usable[likeliest] = False


def shift_sizes(covariance: ChannelCovariance, references: Sequence[Reals], level: Reals) -> Reals:
    """Each channel's unexplained shift from the reference flights: the low median, by absolute size."""
    sizes = np.array([covariance.unexplained(level - reference) for reference in references])
    ordered = np.take_along_axis(sizes, np.abs(sizes).argsort(axis=0), axis=0)
    return np.asarray(ordered[(np.isfinite(ordered).sum(axis=0) - 1) // 2, np.arange(len(level))])
