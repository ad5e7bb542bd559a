"""A system that only takes one-second means, so that tests see what the reader gave it."""

import numpy as np

from tailwatch.configuration import Section
from tailwatch.systems.averaging import bin_means
from tailwatch.systems.declaration import System
from tailwatch.systems.recording import Resampled


def resample(recording, feed):
    last = max(
        (signal.seconds[-1] for signal in recording.signals.values() if len(signal.seconds)), default=0
    )
    edges = np.arange(int(last) + 2.0)
    return [Resampled({name: bin_means(signal, edges) for name, signal in recording.signals.items()})]


SYSTEM = System(settings=Section, method=None, resample=resample)
