"""The three-state trend recogniser. Each row of `past` is a series, with its latest value last."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float64]

TRENDS = ("falling", "steady", "rising")
TREND_WINDOW = 4


def trailing_means(series: Floats, smoothing: int) -> Floats:
    """Along the last axis, which comes out shorter by `smoothing - 1`."""
    means: Floats = sliding_window_view(series, smoothing, axis=-1).mean(axis=-1)
    return means


def slopes(past: Floats, smoothing: int) -> Floats:
    """By least squares, through the last four smoothed values."""
    steps = np.arange(TREND_WINDOW) - (TREND_WINDOW - 1) / 2
    smoothed = trailing_means(past[:, -(TREND_WINDOW + smoothing - 1) :], smoothing)
    slope: Floats = smoothed @ (steps / (steps @ steps))
    return slope


def recognise(slope: Floats, threshold: float) -> NDArray[np.int64]:
    """Indices into `TRENDS`."""
    return 1 + (slope > threshold).astype(np.int64) - (slope < -threshold)
