"""Bringing samples to whole seconds. Channels that share a clock share the work of placing it."""

import numpy as np
from numpy.typing import NDArray

SLOWEST_PERIOD = 4.5
_CLOCK_TOLERANCE = 2e-6
"""Timestamps are rounded when written, which must not push a sample on an edge into the second before."""

Series = NDArray[np.float64]


class Grid:
    """One clock's samples, by the seconds from `start` up to `stop`. Methods take values on that clock."""

    def __init__(self, clock: Series, start: int, stop: int) -> None:
        self.clock, self.starts = clock, np.arange(start, stop, dtype=np.float64)
        bounds = clock.searchsorted(np.arange(start, stop + 1) - _CLOCK_TOLERANCE)
        self.inside, self.counts, self.lasts = slice(bounds[0], bounds[-1]), np.diff(bounds), bounds[1:] - 1
        self.is_fast = bounds[-1] - bounds[0] > 1.5 * (stop - start)
        self._seconds = np.repeat(np.arange(stop - start), self.counts)
        empty = np.flatnonzero(self.counts == 0)
        between = empty[(self.lasts[empty] >= 0) & (self.lasts[empty] < len(clock) - 1)]
        before = self.lasts[between]
        self._joined = between[clock[before + 1] - clock[before] <= SLOWEST_PERIOD]

    def means(self, values: Series) -> Series:
        """Of the unmasked samples. A slow channel is interpolated, but not beside a masked sample or gap."""
        inside, counts = values[self.inside], self.counts
        if (masked := np.isnan(inside)).any():
            inside = np.where(masked, 0, inside)
            counts = counts - np.bincount(self._seconds[masked], minlength=len(counts))
        with np.errstate(invalid="ignore"):
            means = np.bincount(self._seconds, inside, len(counts)) / counts
        if len(self._joined):
            means[self._joined] = np.interp(self.starts[self._joined], self.clock, values)
        return means

    def latest(self, values: Series, within: float) -> Series:
        """The last unmasked sample before each second's end, unless it is older than `within` by then."""
        latest = np.full(len(self.starts), np.nan)
        seconds = np.flatnonzero(self.lasts >= 0)
        samples = self.lasts[seconds]
        while len(seconds):
            fresh = self.starts[seconds] + 1 - self.clock[samples] <= within + _CLOCK_TOLERANCE
            latest[seconds] = np.where(fresh, values[samples], np.nan)
            again = fresh & (samples > 0) & np.isnan(values[samples])
            seconds, samples = seconds[again], samples[again] - 1
        return latest

    def rates(self, values: Series) -> Series:
        """The change a second between each second's last two samples."""
        last, both = self.lasts.clip(1), self.counts >= 2
        periods = self.clock[last] - self.clock[last - 1]
        return np.asarray((values[last] - values[last - 1]) / np.where(both & (periods > 0), periods, np.nan))
