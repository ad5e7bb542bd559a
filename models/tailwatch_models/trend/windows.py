"""Means and straight lines over windows of one part's readings. Rows are in time order, and may be NaN."""

from typing import NamedTuple

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.signal.groups import grouped_median

_CLIP_WINDOW = range(-4, 1)
_CLIPPED_AT, _WILD_FROM = 2.5, 5
"""In scatters."""


def despiked(values: Floats, scatter: Floats | float) -> Floats:
    """Clipped about the median of the last five, which replaces a wild one.

    A large step passes at its third reading.
    """
    median = grouped_median(values, np.zeros(len(values)), _CLIP_WINDOW)
    apart = (values - median) / scatter
    return np.asarray(
        median + scatter * np.where(np.abs(apart) > _WILD_FROM, 0, apart.clip(-_CLIPPED_AT, _CLIPPED_AT))
    )


class Sums:
    """Cumulative sums, which give the mean of any rows `first:end` at once."""

    def __init__(self, values: Floats) -> None:
        known = ~np.isnan(values)
        self._totals = np.cumulative_sum(np.where(known, values, 0), axis=0, include_initial=True)
        self._counts = np.cumulative_sum(known, axis=0, include_initial=True)

    def mean(self, first: Ints | int, end: Ints | int) -> tuple[Floats, Floats]:
        """With the count of known readings. Both are NaN where there are none."""
        known = self._counts[end] - self._counts[first]
        count: Floats = np.where(known > 0, known, np.nan)
        return (self._totals[end] - self._totals[first]) / count, count


class Lines(NamedTuple):
    """Least-squares lines, one for each window."""

    slope: Floats
    level: Floats
    """At the window's last row."""
    readings: Floats
    spread: Floats
    """The variance of x."""


def fit_lines(x: Floats, y: Floats, first: Ints, end: Ints) -> Lines:
    x = x - x[0]
    known_x = np.where(np.isnan(y), np.nan, x)
    means, counts = Sums(np.column_stack([known_x, y, known_x**2, x * y])).mean(first, end)
    mean_x, mean_y, mean_xx, mean_xy = means.T
    spread = np.maximum(mean_xx - mean_x**2, 1e-6)
    slope = (mean_xy - mean_x * mean_y) / spread
    return Lines(slope, mean_y + slope * (x[end - 1] - mean_x), counts[:, 0], spread)
