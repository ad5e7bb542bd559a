"""Finding the starts in a recording, and laying each on a grid of seconds from when the rotor turns."""

import math

import numpy as np
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.systems.apu.settings import LONGEST_START_SECONDS, ApuSettings
from tailwatch.systems.recording import Recording, Resampled, Signal, Unusable
from tailwatch_models.signal.resampling import first_crossing, interpolate, sample_period

ABORTED = "aborted"

# Speeds, in per cent of the governed speed.
READY = 95
_RESTING, _CRANKING = 8, 10
_SHUT_DOWN = 85
_ROLL_BACK = 5
_ONSET_BAND = 3

_FASTEST_START_SECONDS = 3
_HUNG_SECONDS = 15


def resample_starts(recording: Recording, feed: Feed) -> list[Resampled | Unusable]:
    settings = ApuSettings(**feed.model)
    speed = _steadied(recording.signals[settings.roles.speed], settings.governed_speed)
    decided = np.flatnonzero((speed.values < _RESTING) | (speed.values > _CRANKING))
    turning = speed.values[decided] > _CRANKING
    cranks, rests = decided[1:][turning[1:] & ~turning[:-1]], decided[1:][~turning[1:] & turning[:-1]]
    starts = []
    for crank in cranks:
        run = slice(crank, next(iter(rests[rests > crank]), len(speed.values) - 1) + 1)
        onset = _onset(speed, crank)
        # No rotor leaps from rest to full speed: the signal had dropped out.
        if speed.values[crank] < _SHUT_DOWN or speed.seconds[crank] - onset > _FASTEST_START_SECONDS:
            starts.append(_start(recording, feed, onset, Signal(speed.seconds[run], speed.values[run])))
    return starts or [Unusable(f"there is no start: {settings.roles.speed} never rises from rest")]


def _steadied(speed: Signal, governed: float) -> Signal:
    """In per cent, without masked samples or lone spikes. A median of three leaves a ramp as it is."""
    known = ~np.isnan(speed.values)
    values = speed.values[known] * 100 / governed
    values[1:-1] = np.median([values[:-2], values[1:-1], values[2:]], axis=0)
    return Signal(speed.seconds[known], values)


def _onset(speed: Signal, crank: int) -> float:
    """The first rise, followed back to zero. That depends on neither the rate nor the file's start."""
    below = speed.values[:crank] < _RESTING
    first = int(np.flatnonzero(below)[-1])
    while first and speed.values[first] > _ONSET_BAND and speed.values[first - 1] < speed.values[first]:
        first -= 1
    rise = speed.seconds[first : crank + 1], speed.values[first : crank + 1]
    low = max(_ONSET_BAND, speed.values[first])
    high = min(low + _ONSET_BAND, speed.values[crank])
    at_low, at_high = first_crossing(*rise, low), first_crossing(*rise, high)
    return round(at_low - low * (at_high - at_low) / (high - low), 3)


def _start(recording: Recording, feed: Feed, onset: float, run: Signal) -> Resampled | Unusable:
    """`run` is the speed from cranking until the rotor is at rest again, or the recording ends."""
    # Whole seconds, so that a file that begins with its start keeps its own time.
    offset = float(max(0, math.floor(onset)))
    peaks = np.maximum.accumulate(run.values)
    aborted, end = peaks[-1] < READY, run.seconds[-1] + sample_period(run.seconds) / 2
    if aborted:
        rolled_back = peaks[-1] - run.values[-1] > _ROLL_BACK or run.values[-1] < _RESTING
        hung = run.seconds[-1] - first_crossing(run.seconds, peaks, peaks[-1] - 1) > _HUNG_SECONDS
        if not (rolled_back or hung):
            return Unusable(f"the recording ends during the start, at {peaks[-1]:.0f} % speed", offset)
    elif run.values[-1] < _SHUT_DOWN:
        end = run.seconds[run.values >= READY][-1] - sample_period(run.seconds)
    seconds = onset + np.arange(np.clip(math.floor(end - onset) + 1, 1, LONGEST_START_SECONDS))
    columns = {
        name: _on_grid(signal, seconds, feed.channels[name].condition)
        for name, signal in recording.signals.items()
    }
    columns[ABORTED] = np.full(len(seconds), float(aborted))
    return Resampled(columns, offset, quality={"sample_period": sample_period(run.seconds)})


def _on_grid(signal: Signal, seconds: NDArray[np.float64], condition: bool) -> NDArray[np.float64]:
    if condition and len(signal.values) == 1:
        return np.full(len(seconds), signal.values[0])
    return interpolate(signal.seconds, signal.values, seconds)
