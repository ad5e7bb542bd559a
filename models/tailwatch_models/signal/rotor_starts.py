"""Finding the starts of a gas turbine in its rotor speed. Speeds are in per cent of the governed speed."""

from typing import Literal, NamedTuple

import numpy as np

from tailwatch_models.arrays import Floats
from tailwatch_models.signal.resampling import first_crossing, sample_period

READY = 95
_RESTING, _CRANKING = 8, 10
_SHUT_DOWN = 85
_ROLL_BACK = 5
_ONSET_BAND = 3

_FASTEST_START_SECONDS = 3
_HUNG_SECONDS = 15


class RotorStart(NamedTuple):
    outcome: Literal["completed", "aborted", "cut short"]
    onset: float
    end: float
    """At shutdown, or when the rotor is at rest again after an abort, or the recording ends."""
    peak: float
    period: float


def find_starts(clock: Floats, speed: Floats) -> list[RotorStart]:
    clock, speed = clock[~np.isnan(speed)], speed[~np.isnan(speed)]
    # A median of three removes lone spikes, and leaves a ramp as it is.
    speed[1:-1] = np.median([speed[:-2], speed[1:-1], speed[2:]], axis=0)
    # Hysteresis: between the two thresholds the rotor keeps its last state.
    decided = np.flatnonzero((speed < _RESTING) | (speed > _CRANKING))
    changes = np.diff((speed[decided] > _CRANKING).astype(int))
    cranks, rests = decided[1:][changes > 0], decided[1:][changes < 0]
    starts = []
    for crank in cranks:
        onset = _onset(clock[: crank + 1], speed[: crank + 1])
        run = slice(crank, next(iter(rests[rests > crank]), len(speed) - 1) + 1)
        # No rotor leaps from rest to full speed: the signal had dropped out.
        if speed[crank] < _SHUT_DOWN or clock[crank] - onset > _FASTEST_START_SECONDS:
            starts.append(_start(onset, clock[run], speed[run]))
    return starts


def _onset(clock: Floats, speed: Floats) -> float:
    """The rise at the end, extrapolated back to zero. That depends on neither the rate nor the first time."""
    first = int(np.flatnonzero(speed < _RESTING)[-1])
    while first and speed[first] > _ONSET_BAND and speed[first - 1] < speed[first]:
        first -= 1
    low = max(_ONSET_BAND, speed[first])
    high = min(low + _ONSET_BAND, speed[-1])
    at_low, at_high = (first_crossing(clock[first:], speed[first:], level) for level in (low, high))
    return round(at_low - low * (at_high - at_low) / (high - low), 3)


def _start(onset: float, clock: Floats, speed: Floats) -> RotorStart:
    peak, period = speed.max(), sample_period(clock)
    end = clock[-1] + period / 2
    if peak >= READY:
        end = clock[speed >= READY][-1] - period if speed[-1] < _SHUT_DOWN else end
        return RotorStart("completed", onset, end, peak, period)
    rolled_back = peak - speed[-1] > _ROLL_BACK or speed[-1] < _RESTING
    hung = clock[-1] - first_crossing(clock, np.maximum.accumulate(speed), peak - 1) > _HUNG_SECONDS
    return RotorStart("aborted" if rolled_back or hung else "cut short", onset, end, peak, period)
