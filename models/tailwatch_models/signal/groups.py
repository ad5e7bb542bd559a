"""Windows down the rows of a table that is sorted by group, then by time. None reaches into another group."""

import numpy as np
from numpy.typing import ArrayLike

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.stats import known_median

_ALL = slice(None)
_BLOCK_ROWS = 8192
"""A rolling median copies every window, so it takes a long table in blocks."""


def neighbours(values: ArrayLike, groups: ArrayLike, offsets: range, rows: Ints | slice = _ALL) -> Floats:
    """[offset, row, ...]: the values at row + offset, or NaN where that is outside the row's group."""
    groups = np.asarray(groups)
    own = np.arange(len(groups))[rows]
    wanted = own + np.array(offsets)[:, None]
    places = wanted.clip(0, len(groups) - 1)
    found: Floats = np.asarray(values, float)[places]
    found[(places != wanted) | (groups[places] != groups[own])] = np.nan
    return found


def grouped_median(values: ArrayLike, groups: ArrayLike, offsets: range, rows: Ints | slice = _ALL) -> Floats:
    """Of the `neighbours` that are not NaN, or NaN if none is. `range(1 - n, 1)` is a trailing window."""
    return known_median(neighbours(values, groups, offsets, rows), axis=0)


class Groups:
    """Trailing operations within each run of rows that share a key, as pandas' groupby has for frames."""

    def __init__(self, keys: Ints) -> None:
        self.ids = np.cumsum(np.diff(keys, prepend=keys[:1]) != 0)
        self.first = np.searchsorted(self.ids, self.ids)
        """For each row, the first row of its group."""
        self.number = np.arange(len(keys)) - self.first

    def split(self, at: Mask) -> Groups:
        """With a new group beginning at each of those rows."""
        return Groups(self.ids + np.cumsum(at))

    def lag(self, values: Floats, rows: int = 1) -> Floats:
        return np.asarray(neighbours(values, self.ids, range(-rows, 1 - rows))[0])

    def median(self, values: Floats, width: int) -> Floats:
        blocks = (slice(start, start + _BLOCK_ROWS) for start in range(0, len(values), _BLOCK_ROWS))
        medians = [grouped_median(values, self.ids, range(1 - width, 1), rows) for rows in blocks]
        return np.concatenate(medians)

    def count(self, flags: Mask, width: int | None = None) -> Ints:
        """Among the last `width` rows, or among all so far."""
        totals, ends = np.cumulative_sum(flags, include_initial=True), np.arange(1, len(flags) + 1)
        starts = np.maximum(ends - width, self.first) if width else self.first
        return np.asarray(totals[ends] - totals[starts])

    def latch(self, raised: Mask, cleared: Mask) -> Mask:
        """A set-reset latch that starts each group cleared. Where both inputs are True, `raised` wins."""
        return np.asarray(self.hold(raised.astype(float), raised | cleared) == 1)

    def hold(self, values: Floats, at: Mask) -> Floats:
        """Sample and hold: each column's latest value from those rows that is not NaN."""
        samples = np.where(at, values.T, np.nan)
        source = np.where(np.isnan(samples), self.first, np.arange(len(at)))
        return np.take_along_axis(samples, np.maximum.accumulate(source, axis=-1), axis=-1).T
