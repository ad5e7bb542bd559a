"""Trailing operations within each run of rows that share a key, as pandas' groupby has for frames."""

import numpy as np

from tailwatch_models.arrays import Floats, Mask, Rows
from tailwatch_models.signal import rolling

_BLOCK_ROWS = 8192
"""A rolling median copies every window, so it takes a long table in blocks."""


class Groups:
    def __init__(self, keys: Rows) -> None:
        self.ids = np.cumsum(np.diff(keys, prepend=keys[:1]) != 0)
        self.first = np.searchsorted(self.ids, self.ids)
        """For each row, the first row of its group."""
        self.number = np.arange(len(keys)) - self.first

    def split(self, at: Mask) -> Groups:
        """With a new group beginning at each of those rows."""
        return Groups(self.ids + np.cumsum(at))

    def lag(self, values: Floats, rows: int = 1) -> Floats:
        return np.asarray(rolling.neighbours(values, self.ids, range(-rows, 1 - rows))[0], np.float64)

    def median(self, values: Floats, width: int) -> Floats:
        blocks = (slice(start, start + _BLOCK_ROWS) for start in range(0, len(values), _BLOCK_ROWS))
        medians = [rolling.grouped_median(values, self.ids, range(1 - width, 1), rows) for rows in blocks]
        return np.concatenate(medians, dtype=np.float64)

    def count(self, flags: Mask, width: int | None = None) -> Rows:
        """Among the last `width` rows, or among all so far."""
        return rolling.grouped_count(flags, self.ids, width or len(flags))

    def latch(self, raised: Mask, cleared: Mask) -> Mask:
        return rolling.latch(raised, cleared, self.ids)

    def hold(self, values: Floats, at: Mask) -> Floats:
        """Sample and hold: each column's latest value from those rows that is not NaN."""
        samples = np.where(at, values.T, np.nan)
        source = np.where(np.isnan(samples), self.first, np.arange(len(at)))
        return np.take_along_axis(samples, np.maximum.accumulate(source, axis=-1), axis=-1).T
