"""Resampling each start in a recording to 1 Hz, from the moment that the rotor begins to turn."""

import math

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.systems.apu.settings import LONGEST_START_SECONDS, ApuSettings
from tailwatch.systems.recording import Recording, Resampled, Unusable
from tailwatch_models.signal.resampling import interpolate
from tailwatch_models.signal.rotor_starts import RotorStart, find_starts

ABORTED = "aborted"


def resample_starts(recording: Recording, feed: Feed) -> list[Resampled | Unusable]:
    settings = ApuSettings(**feed.model)
    speed = recording.signals[settings.roles.speed]
    if starts := find_starts(speed.seconds, speed.values * 100 / settings.governed_speed):
        return [_resample(start, recording, feed) for start in starts]
    return [Unusable(f"there is no start: {settings.roles.speed} never rises from rest")]


def _resample(start: RotorStart, recording: Recording, feed: Feed) -> Resampled | Unusable:
    # Whole seconds, so that a file that begins with its start keeps its own time.
    offset = float(max(0, math.floor(start.onset)))
    if start.outcome == "cut short":
        return Unusable(f"the recording ends during the start, at {start.peak:.0f} % speed", offset)
    count = np.clip(math.floor(start.end - start.onset) + 1, 1, LONGEST_START_SECONDS)
    times, columns = start.onset + np.arange(count), {}
    for name, signal in recording.signals.items():
        if feed.channels[name].condition and len(signal.values) == 1:
            columns[name] = np.full(count, signal.values[0])
        else:
            columns[name] = interpolate(signal.seconds, signal.values, times)
    columns[ABORTED] = np.full(count, float(start.outcome == "aborted"))
    return Resampled(columns, offset, quality={"sample_period": start.period})
