"""A system that only takes one-second means, so that tests see what the reader gave it."""

import numpy as np

from tailwatch.configuration import Section
from tailwatch.systems.declaration import System
from tailwatch.systems.recording import Resampled
from tailwatch_models.signal.resampling import Grid


def resample(recording, feed):
    last = max(
        (signal.seconds[-1] for signal in recording.signals.values() if len(signal.seconds)), default=0
    )
    edges = np.arange(int(last) + 2.0)
    means = {name: Grid(each.seconds, edges).means(each.values) for name, each in recording.signals.items()}
    return [Resampled(means)]


SYSTEM = System(settings=Section, method=None, resample=resample)
