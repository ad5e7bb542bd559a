"""Fault identification: the kind, onset and severity of a fault, from the shape of its residual."""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Mask, Reals
from tailwatch_models.flight_control import checks
from tailwatch_models.flight_control.checks import BLOCK_SECONDS, CHECKS, CheckStatistics, ResidualCheck
from tailwatch_models.flight_control.preprocessing import CentredFlight, isolated_steps
from tailwatch_models.signal.rolling import (
    diff,
    rolling_max,
    rolling_mean,
    rolling_median9,
    rolling_range,
    true_runs,
)

_PRIORITIES = np.array([check.priority for check in CHECKS])
_OPENING_SECONDS, _NEARBY_SECONDS, _STEP_SECONDS = 60, 40, 8
_MIN_STEP_SHARE = 0.45  # under half, since a step within a second is split between two one-second means
_MIN_ERRATIC_EPISODES = 5
_GRAVE_SIZE = 8  # times `least_fault`
_DISTINCT_RATIO = 2  # times the threshold
_MIN_SHARE_OF_LARGEST = 0.1


@dataclass(frozen=True)
class Exceedance:
    """Of the checks that a surface failed, the one to report, where it was furthest over its threshold."""

    check: ResidualCheck
    second: int
    size: float
    threshold: float
    max_ratio: float
    """The largest statistic of any check, over its threshold."""
    measured: Reals
    residual: Reals

    @classmethod
    def of(
        cls, flight: CentredFlight, channel: int, statistics: CheckStatistics, slot: int, thresholds: Reals
    ) -> Exceedance:
        peaks, residual = statistics.peaks[slot], statistics.signals.residual[slot]
        check = int(np.argmax((peaks * (peaks > thresholds)).sum(axis=1) * _PRIORITIES))
        block = int(np.argmax(peaks[check] / thresholds[check]))
        # A fault that lasts most of the flight becomes its median, and the first minute is the truer zero.
        opening = np.median(residual[:_OPENING_SECONDS])
        return cls(
            CHECKS[check],
            min(BLOCK_SECONDS * block + BLOCK_SECONDS // 2, len(flight.complete) - 1),
            float(peaks[check, block]),
            float(thresholds[check, block]),
            float((peaks / thresholds).max()),
            np.where(flight.is_measured(channel), flight.values[channel] + flight.level[channel], np.nan),
            residual - opening if abs(opening) > np.abs(rolling_median9(residual)).max() / 3 else residual,
        )


class FaultEvent:
    def __init__(self, exceedance: Exceedance) -> None:
        self.exceedance = exceedance
        self.state, self.onset = _identify(exceedance)

    def is_grave(self, least_fault: float) -> bool:
        """Its size is the largest residual after the onset, or an oscillation's peak-to-peak amplitude."""
        residual = self.exceedance.residual
        if self.state == "oscillating":
            swings = rolling_range(residual, checks.SWING_SECONDS, checks.SWING_SECONDS // 2)
            size = np.median(swings[self.onset :][:30])
        else:
            size = np.abs(rolling_median9(residual))[self.onset :].max()
        return is_grave(float(size), self.exceedance.max_ratio, least_fault)


def is_grave(size: float, ratio_to_threshold: float, least_fault: float) -> bool:
    return size >= _GRAVE_SIZE * least_fault and ratio_to_threshold >= _DISTINCT_RATIO


def first_distinct(events: list[FaultEvent]) -> FaultEvent:
    """The first that is neither near its threshold nor dwarfed by another; failing that, the last."""
    min_size = _MIN_SHARE_OF_LARGEST * max(event.exceedance.size for event in events)
    for event in events:
        if event.exceedance.max_ratio >= _DISTINCT_RATIO and event.exceedance.size >= min_size:
            return event
    return events[-1]


def _identify(exceedance: Exceedance) -> tuple[str, int]:
    """The state, and the second of its onset."""
    residual, second = exceedance.residual, exceedance.second
    measured = np.where(np.isnan(exceedance.measured), np.nanmedian(exceedance.measured), exceedance.measured)
    expected = measured - residual
    near = slice(max(second - 8, 0), second + 9)
    moves_most = _path_length(measured[near]) > _path_length(expected[near])
    if moves_most and _oscillates(residual[near], exceedance):
        speed = rolling_median9(rolling_mean(np.abs(np.gradient(residual)), 5))
        return "oscillating", _episode(speed, second)[0]

    if exceedance.check.name == "ramp":
        first = max(second - checks.RAMP_SECONDS, 0)
        moved = np.abs(measured[first:second] - measured[first]) > 0.1 * exceedance.size
        return "runaway", second - _trailing_run(moved)

    filtered = rolling_median9(residual)
    offset = np.abs(filtered)
    start, peak = _episode(offset, second)
    own_steps = rolling_max(np.abs(diff(measured)), 3, ahead=1)
    steps = np.minimum(np.abs(diff(filtered)), own_steps) * (np.diff(offset, prepend=np.inf) > 0)
    # Far from the episode's start, only an isolated step counts.
    steps[(np.abs(np.arange(len(steps)) - start) > _STEP_SECONDS) & (isolated_steps(measured) <= 0)] = 0
    if steps.max() > _MIN_STEP_SHARE * offset[peak] and not exceedance.check.detects_lag:
        return "biased", int(steps.argmax())

    # The onset is extrapolated linearly from where the offset reached a quarter and a half of its peak.
    quarter = start - _trailing_run(offset[:start] > offset[peak] / 4)
    onset = max(2 * quarter - start, 0)
    stop = max(start + int(np.argmax(offset[start:] >= 0.8 * offset[peak])), start + 5) + 1
    if np.ptp(rising := measured[quarter:stop]) < 0.1 * offset[peak]:
        at_rest = rolling_median9(np.abs(measured - np.median(rising))) <= 2 * rising.std()
        return "stuck", start - _trailing_run(at_rest[:start])
    if np.ptp(measured[onset:stop]) < np.ptp(expected[onset:stop]):
        return "sluggish", onset
    episodes = len(true_runs(offset > offset[peak] / 2))
    return "erratic" if episodes >= _MIN_ERRATIC_EPISODES else "runaway", onset


def _oscillates(residual: Reals, exceedance: Exceedance) -> bool:
    if exceedance.check.name in ("1 s step", "2 s step", "ramp"):
        crossings = np.count_nonzero(np.diff(residual > residual.mean()))
        return bool(crossings >= 3 and _path_length(residual) > 4 * exceedance.size)
    return exceedance.check.name in ("fast oscillation", "slow oscillation")


def _path_length(values: Reals) -> float:
    return float(np.abs(np.diff(values)).sum())


def _episode(size: Reals, second: int) -> tuple[int, int]:
    """Where `size` rose past half of its peak, and that peak: the one near `second`, unless it is minor."""
    first = max(second - _NEARBY_SECONDS, 0)
    peak = first + int(size[first : second + _NEARBY_SECONDS].argmax())
    if size[peak] < size.max() / 2:
        peak = int(size.argmax())
    return peak - _trailing_run(size[:peak] > size[peak] / 2), peak


def _trailing_run(flags: Mask) -> int:
    """The length of the run of True at the end."""
    return int(np.ptp(true_runs(flags)[-1])) if len(flags) and flags[-1] else 0
