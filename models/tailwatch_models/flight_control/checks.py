"""Residual evaluation. Each check gives a test statistic, [surface, second], in the surface's unit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from tailwatch_models.arrays import Ints, Reals
from tailwatch_models.flight_control.preprocessing import CentredFlight
from tailwatch_models.flight_control.regression import FAST, POSITION, SLOW, ChannelRegression
from tailwatch_models.signal.rolling import diff, rolling_max, rolling_mean, rolling_median9, rolling_range

BLOCK_SECONDS = 8
RAMP_SECONDS, SWING_SECONDS = 30, 13
_CREEP_SECONDS, _TRAVEL_SECONDS, _SUSTAINED_SECONDS = 25, 120, 480
_LEAD_SECONDS = 10  # how far a surface's movement may lead or lag the other channels
_STEP_SMOOTHING = {1: 1, 2: 1, 12: 9, 30: 9, 50: 41}
"""By a step's time scale, the width of the mean taken first. A long one shows a step through turbulence."""
_BLOCKS_BEFORE_GAP, _BLOCKS_AFTER_GAP, _GAP_FACTOR = 4, 16, 3


class ResidualSignals:
    """The filtered signals that the checks share. `expected` is [band, surface, second]."""

    def __init__(self, measured: Reals, expected: Reals, forecast_error: Reals) -> None:
        self.measured, self.expected, self.forecast_error = measured, expected, forecast_error
        self.residual = median_centred(measured - expected[POSITION])
        self.fast_residual = measured - expected[FAST]
        self.offset = rolling_mean(rolling_median9(self.residual), 5)
        self.speed, self.expected_speed = np.abs(diff(measured)), np.abs(diff(expected[FAST]))
        # The position, and its residuals in two bands, without whatever lasts for under 5 s.
        self.position = rolling_median9(measured)
        self.slow, self.fast = rolling_median9(measured - expected[SLOW]), rolling_median9(self.fast_residual)
        self.smoothed = {1: (self.position, self.fast)} | {
            width: (rolling_mean(self.position, width), rolling_mean(self.slow, width)) for width in (9, 41)
        }
        steps = diff(self.position)
        sizes = np.abs(steps)
        around = rolling_mean(sizes, 3)
        self.abruptness = 2 * sizes - 3 * around
        """The size of each second's step, less those of the seconds on either side."""
        unexplained = np.maximum(_common_change(self.position, self.slow, 1), 0)
        self.staircase = np.cumsum(np.copysign(unexplained, steps) * (sizes > 2 * around), axis=1)
        """The running sum of the isolated steps, as far as the other channels do not explain them."""


def median_centred(residuals: Reals) -> Reals:
    """Less the flight's own median, which takes out a tail's rigging."""
    some = np.sort(residuals[:, ::8], axis=1)
    return np.asarray(residuals - some[:, some.shape[1] // 2, None])


def _common_change(position: Reals, residual: Reals, seconds: int) -> Reals:
    """The smaller of the two changes, negative if their signs differ.

    A fault moves both. An error of the regression, when the expected position moves, shows in one only.
    """
    first, second = diff(position, seconds), diff(residual, seconds)
    return np.asarray(np.maximum(np.minimum(first, second), -np.maximum(first, second)))


def _sustained_offset(signals: ResidualSignals) -> Reals:
    stride = _SUSTAINED_SECONDS // 8
    sustained = np.abs(rolling_median9(signals.offset[:, ::stride]))
    return np.repeat(sustained, stride, axis=1)[:, : signals.offset.shape[1]]


def _step(seconds: int, signals: ResidualSignals) -> Reals:
    """A 1 s step must also be abrupt. No servo moves so, which keeps that scale tight in a manoeuvre."""
    change = _common_change(*signals.smoothed[_STEP_SMOOTHING[seconds]], seconds)
    return np.asarray(np.minimum(signals.abruptness, change)) if seconds == 1 else change


def _ramp(signals: ResidualSignals) -> Reals:
    """Isolated steps are taken out, so that a sensor which is known to step keeps a tight threshold here."""
    staircase = signals.staircase
    return _common_change(signals.position - staircase, signals.slow - staircase, RAMP_SECONDS)


def _fast_oscillation(signals: ResidualSignals) -> Reals:
    """Speed that neither the forecast nor the regression explains. A sine's amplitude is √2 median |x|."""
    unexplained = np.minimum(np.abs(diff(signals.fast_residual)), np.abs(signals.forecast_error))
    return np.asarray(2**0.5 * rolling_median9(np.minimum(signals.speed, unexplained)))


def _slow_oscillation(signals: ResidualSignals) -> Reals:
    """The amplitude, high-passed, in both the position and its residual. The forecast would follow it."""
    trend = rolling_mean(signals.position - signals.staircase, SWING_SECONDS)
    own = np.abs(signals.measured - signals.staircase - trend)
    residual = np.abs(signals.fast_residual - rolling_mean(signals.fast, SWING_SECONDS))
    return np.asarray(2**0.5 * rolling_median9(np.minimum(own, residual)))


def _lost_travel(signals: ResidualSignals) -> Reals:
    """Expected travel in 2 minutes, less three times the measured. A regression seldom errs by so much."""
    expected = np.abs(diff(rolling_median9(signals.expected[POSITION]), _TRAVEL_SECONDS))
    return np.asarray(expected - 3 * rolling_range(signals.position, _TRAVEL_SECONDS + _LEAD_SECONDS))


def _lost_speed(signals: ResidualSignals) -> Reals:
    """Mean expected speed over 30 s, less three times the measured speed, given as travel in 5 s."""
    expected = rolling_mean(rolling_median9(signals.expected_speed), 31)
    return np.asarray(5 * (expected - 3 * rolling_mean(signals.speed, 35)))


def _creep(signals: ResidualSignals) -> Reals:
    """Monotonic travel over 25 s, capped by the offset around then. A healthy servo arrives, and stops."""
    monotonic = np.abs(rolling_mean(np.sign(diff(signals.measured, 2)), _CREEP_SECONDS)) == 1
    travel = _CREEP_SECONDS * np.abs(rolling_mean(diff(signals.measured), _CREEP_SECONDS))
    offset = rolling_max(np.abs(signals.offset), 2 * _CREEP_SECONDS, ahead=_CREEP_SECONDS // 2)
    return np.asarray(np.minimum(travel, offset) * monotonic)


@dataclass(frozen=True)
class ResidualCheck:
    name: str
    statistic: Callable[[ResidualSignals], Reals]
    band: int
    """The band in which its exceedances are isolated to a channel."""
    step_response: float = 0
    """Its statistic for an isolated step of size 1."""
    priority: float = 1
    """Its weight when one exceedance is chosen to report: how well it tells a fault's kind and onset."""
    floor: float = 1
    """Its lowest threshold, in multiples of `least_fault`."""
    detects_lag: bool = False


# A stored model's thresholds are in this order.
CHECKS = (
    ResidualCheck("offset", lambda signals: np.abs(signals.offset), POSITION, step_response=1, priority=0.8),
    ResidualCheck("sustained offset", _sustained_offset, POSITION, step_response=0.5, priority=0.1),
    ResidualCheck("1 s step", partial(_step, 1), FAST, step_response=1, priority=0.3),
    ResidualCheck("2 s step", partial(_step, 2), FAST, step_response=1),
    ResidualCheck("12 s step", partial(_step, 12), SLOW, step_response=1),
    ResidualCheck("30 s step", partial(_step, 30), SLOW, step_response=1),
    ResidualCheck("50 s step", partial(_step, 50), SLOW, step_response=1, priority=0.3),
    ResidualCheck("ramp", _ramp, SLOW, priority=0.5),
    ResidualCheck("fast oscillation", _fast_oscillation, FAST, priority=2.5),
    ResidualCheck("slow oscillation", _slow_oscillation, FAST, priority=2.5),
    ResidualCheck("lost travel", _lost_travel, SLOW, floor=2, detects_lag=True),
    ResidualCheck("lost speed", _lost_speed, FAST, floor=2, detects_lag=True),
    ResidualCheck("creep", _creep, SLOW, priority=1.5, detects_lag=True),
)


class CheckStatistics:
    """Every check on one flight, in blocks of `BLOCK_SECONDS`. The default forecast is the last value."""

    def __init__(
        self,
        flight: CentredFlight,
        regression: ChannelRegression,
        surfaces: Ints,
        forecast_steps: Reals | None = None,
    ) -> None:
        measured, weights = flight.values[surfaces], regression.weights[:, surfaces]
        expected = (np.vstack(list(weights)) @ flight.values).reshape(-1, *measured.shape)
        forecast_error = diff(measured)
        if forecast_steps is not None:
            forecast_error[:, 1:] -= forecast_steps[:, : measured.shape[1] - 1]
        self.signals = ResidualSignals(measured, expected, forecast_error)
        gaps = block_max((~flight.is_measured(surfaces)).astype(np.float32))
        near = rolling_max(gaps, _BLOCKS_BEFORE_GAP + 1 + _BLOCKS_AFTER_GAP, ahead=_BLOCKS_BEFORE_GAP)
        peaks = np.stack([block_max(check.statistic(self.signals)) for check in CHECKS], axis=1)
        self.peaks: Reals = np.maximum(peaks, 0) * (gaps[:, None] == 0)
        """[surface, check, block]"""
        self.gap_factor: Reals = np.where(near[:, None] > 0, _GAP_FACTOR, 1).astype(np.float32)
        """[surface, 1, block]: widens the thresholds where a check's window can reach interpolated values."""
        self.activity = _activity(flight, weights[SLOW], self.signals)


def block_max(values: Reals) -> Reals:
    return rolling_max(values, BLOCK_SECONDS, BLOCK_SECONDS - 1)[:, ::BLOCK_SECONDS]


def _activity(flight: CentredFlight, weights: Reals, signals: ResidualSignals) -> Reals:
    """[surface, term, block]: what the thresholds adapt to. No term uses the surface's own reading.

    The terms are 1, expected speed, expected deflection, and Σ |weight × change| over the other channels,
    which shows a manoeuvre even where their contributions cancel.
    """
    channels = len(flight.usable)
    others = rolling_mean(flight.values[:channels, :: BLOCK_SECONDS // 2], 3)
    manoeuvre = rolling_max(np.abs(weights[:, :channels]) @ np.abs(diff(others, 3)), 10, ahead=3)[:, ::2]
    speed = block_max(rolling_mean(signals.expected_speed, 21))
    deflection = np.abs(median_centred(signals.expected[POSITION])[:, ::BLOCK_SECONDS])
    return np.stack([np.ones_like(speed), speed, deflection, manoeuvre], axis=1)
