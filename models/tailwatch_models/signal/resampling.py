"""Resampling a channel, whatever its rate. A clock is its sample times in seconds; NaN is a masked value."""

import math
from collections.abc import Iterable

import numpy as np

from tailwatch_models.arrays import Floats, Mask, Reals

# Timestamps are rounded when written, which must not push a sample on an edge into the bin before.
_CLOCK_TOLERANCE = 2e-6


class Grid:
    """A clock's samples in the bins [edge, next edge)."""

    def __init__(self, clock: Floats, edges: Floats, longest_gap: float = 0) -> None:
        """`means` interpolates an empty bin between two samples that are at most `longest_gap` apart."""
        self.clock, self.edges = clock, edges
        bounds = clock.searchsorted(edges - _CLOCK_TOLERANCE)
        self.inside = slice(bounds[0], bounds[-1])
        self._counts, self._lasts = bounds[1:] - bounds[:-1], bounds[1:] - 1
        self.is_fast = bounds[-1] - bounds[0] > 1.5 * len(self._counts)
        self._bins = np.arange(len(self._counts)).repeat(self._counts)
        empty = np.flatnonzero((self._counts == 0) & (self._lasts >= 0) & (self._lasts < len(clock) - 1))
        before = self._lasts[empty]
        self._bridged = empty[clock[before + 1] - clock[before] <= longest_gap]

    def means(self, values: Floats) -> Floats:
        """Each bin's mean of its unmasked samples; NaN where there is none and no gap to interpolate."""
        inside, counts = values[self.inside], self._counts
        if (masked := np.isnan(inside)).any():
            inside = np.where(masked, 0, inside)
            counts = counts - np.bincount(self._bins[masked], minlength=len(counts))
        with np.errstate(invalid="ignore"):
            means = np.bincount(self._bins, inside, len(counts)) / counts
        if len(self._bridged):
            means[self._bridged] = np.interp(self.edges[self._bridged], self.clock, values)
        return means

    def latest(self, values: Floats, within: float) -> Floats:
        """Zero-order hold: the last unmasked sample before each bin's end, if at most `within` old."""
        latest = np.full(len(self._counts), np.nan)
        bins = np.flatnonzero(self._lasts >= 0)
        samples = self._lasts[bins]
        while len(bins):
            fresh = self.edges[bins + 1] - self.clock[samples] <= within + _CLOCK_TOLERANCE
            latest[bins] = np.where(fresh, values[samples], np.nan)
            again = fresh & (samples > 0) & np.isnan(values[samples])
            bins, samples = bins[again], samples[again] - 1
        return latest

    def rates(self, values: Floats) -> Floats:
        """The slope per second between each bin's last two samples."""
        last, both = self._lasts.clip(1), self._counts >= 2
        periods = self.clock[last] - self.clock[last - 1]
        return np.asarray((values[last] - values[last - 1]) / np.where(both & (periods > 0), periods, np.nan))


def shared_grids(clocks: Iterable[Floats], edges: Floats, longest_gap: float = 0) -> list[Grid]:
    """A grid for each clock, built once for clocks that are equal."""
    grids: list[Grid] = []
    for clock in clocks:
        same = (grid for grid in grids[::-1] if np.array_equal(grid.clock, clock))
        grids.append(next(same, None) or Grid(clock, edges, longest_gap))
    return grids


def sample_period(clock: Floats) -> float:
    """The median time between samples; 0 with fewer than two."""
    # np.median costs several times the sort, and this runs for every channel of every recording.
    gaps = np.sort(clock[1:] - clock[:-1])
    return float(gaps[len(gaps) // 2] + gaps[(len(gaps) - 1) // 2]) / 2 if len(gaps) else 0.0


def interpolate(clock: Floats, values: Floats, times: Floats) -> Floats:
    """Linear, but NaN beside a masked sample and further than one sample period from any sample."""
    if not len(clock):
        return np.full(len(times), np.nan)
    place = np.interp(times, clock, np.arange(len(clock)))
    nearest = clock[place.round().astype(int)]
    near = np.abs(times - nearest) < abs(sample_period(clock) - _CLOCK_TOLERANCE)
    return np.where(near, np.interp(times, clock, values), np.nan)


def fill_gaps(values: Reals, gaps: Mask) -> None:
    """In place, in evenly spaced values: linearly, and held at the ends. With nothing but gaps, all are 0."""
    known = np.flatnonzero(~gaps)
    values[gaps] = np.interp(np.flatnonzero(gaps), known, values[known]) if len(known) else 0


def first_crossing(clock: Floats, values: Reals, level: float) -> float:
    """When the values first reach `level`, interpolated across any gap; NaN if they never do."""
    clock, values = clock[~np.isnan(values)], values[~np.isnan(values)]
    if not (values >= level).any():
        return math.nan
    after = int(np.argmax(values >= level))
    around = slice(max(0, after - 1), after + 1)
    return float(np.interp(level, values[around], clock[around]))
