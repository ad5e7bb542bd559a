"""Block-averaging of a signal, whatever its rate."""

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.recording import Signal

# Timestamps are rounded when written, which must not push a sample on an edge into the bin before.
_CLOCK_TOLERANCE = 2e-6


def bin_means(signal: Signal, edges: NDArray[np.float64]) -> NDArray[np.float64]:
    """The mean of the unmasked samples from each edge up to, but not at, the next; NaN where there is none."""
    known = ~np.isnan(signal.values)
    seconds, values = signal.seconds[known], signal.values[known]
    bounds = np.searchsorted(seconds, edges - _CLOCK_TOLERANCE)
    counts = np.diff(bounds)
    filled = counts > 0
    means = np.full(len(counts), np.nan)
    means[filled] = np.add.reduceat(values[: bounds[-1]], bounds[:-1][filled]) / counts[filled]
    return means
