"""Bringing a signal onto a grid of times, whatever its rate."""

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.recording import Signal

# Timestamps are rounded when written, which must not push a sample on an edge into the bin before.
_CLOCK_TOLERANCE = 2e-6


def bin_means(signal: Signal, edges: NDArray[np.float64]) -> NDArray[np.float64]:
    """The mean of the unmasked samples from each edge to just before the next; NaN where there is none."""
    known = ~np.isnan(signal.values)
    seconds, values = signal.seconds[known], signal.values[known]
    bounds = np.searchsorted(seconds, edges - _CLOCK_TOLERANCE)
    counts = np.diff(bounds)
    filled = counts > 0
    means = np.full(len(counts), np.nan)
    means[filled] = np.add.reduceat(values[: bounds[-1]], bounds[:-1][filled]) / counts[filled]
    return means


def sample_period(signal: Signal) -> float:
    """The usual time between samples; 0 where there are too few to tell."""
    # np.median costs several times the sort, and this runs for every channel of every recording.
    gaps = np.sort(signal.seconds[1:] - signal.seconds[:-1])
    return float(gaps[len(gaps) // 2] + gaps[(len(gaps) - 1) // 2]) / 2 if len(gaps) else 0.0


def values_at(signal: Signal, seconds: NDArray[np.float64]) -> NDArray[np.float64]:
    """Interpolated, but NaN beside a masked sample and further than one period from any sample."""
    if not len(signal.seconds):
        return np.full(len(seconds), np.nan)
    place = np.interp(seconds, signal.seconds, np.arange(len(signal.seconds)))
    nearest = signal.seconds[place.round().astype(int)]
    near = np.abs(seconds - nearest) < abs(sample_period(signal) - _CLOCK_TOLERANCE)
    return np.where(near, np.interp(seconds, signal.seconds, signal.values), np.nan)
