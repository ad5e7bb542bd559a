"""A flight as the regressions take it: gaps and dropouts interpolated, and each channel centred."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals
from tailwatch_models.signal.resampling import fill_gaps
from tailwatch_models.signal.rolling import diff, rolling_mean, rolling_median9, true_runs

ROLL_OUT_SECONDS = 15
"""Cut from the end: the air-ground switch may trip this long after touchdown, with the controls hard over."""

_MAX_SHORT_GAP_SECONDS, _MAX_GAP_SHARE = 5, 0.05
_MIN_DROPOUT_SECONDS, _MAX_DROPOUT_SECONDS, _EDGE_SECONDS = 5, 600, 2
_SAME_VALUE = 0.1  # times `least_fault`: readings this close count as equal
_MIN_FALLBACK_FLIGHTS = 2
_MAX_FALLBACK_SHARE = 0.1  # a surface that spends more of its time at one value rests there, like a spoiler


@dataclass(frozen=True)
class Fallbacks:
    """The fixed value that a position sensor reads during a dropout, by channel."""

    values: Reals
    """Infinite for a channel that has none."""
    min_step: Reals

    @classmethod
    def fit(cls, flights: Sequence[Reals], surfaces: Ints, least_fault: float) -> Fallbacks:
        values = np.full(len(flights[0]), np.inf, np.float32)
        for surface in surfaces:
            readings = [flight[surface][~np.isnan(flight[surface])] for flight in flights]
            values[surface] = _fallback([each for each in readings if len(each)], least_fault)
        return cls(values, np.full_like(values, least_fault))

    def dropouts(self, readings: Reals) -> Mask:
        """[channel, second]: runs at the fallback value that begin or end with a step."""
        dropped = np.zeros(readings.shape, bool)
        for channel in np.flatnonzero(np.isfinite(self.values)):
            filtered, min_step = rolling_median9(readings[channel]), self.min_step[channel]
            for start, stop in true_runs(np.abs(filtered - self.values[channel]) < _SAME_VALUE * min_step):
                around = slice(max(start - _EDGE_SECONDS, 0), stop + _EDGE_SECONDS)
                if _MIN_DROPOUT_SECONDS <= stop - start <= _MAX_DROPOUT_SECONDS:
                    dropped[channel, around] |= np.abs(np.diff(filtered[around])).max() > min_step
        return dropped


@dataclass(frozen=True)
class CentredFlight:
    values: Reals
    """[2 × channel, second]: each channel less its `level`, then each one's central difference."""
    level: Reals
    """Each channel's mean over the flight."""
    usable: Mask
    """The channels that were recorded throughout, but for gaps that all share. The others are zero."""
    complete: Mask
    """The seconds in which every usable channel is known. In the others, every channel is interpolated."""
    dropouts: Mask
    """[channel, second]. These are interpolated too."""

    @classmethod
    def of(cls, means: Reals, excluded: Mask, fallbacks: Fallbacks) -> CentredFlight:
        channels, seconds = len(means), max(means.shape[1] - ROLL_OUT_SECONDS, 1)
        values = np.zeros((2 * channels, seconds), np.float32)
        positions, rates = values[:channels], values[channels:]
        positions[:] = means[:, :seconds]
        unknown = np.isnan(positions)
        for channel in np.flatnonzero(unknown.any(axis=1) & ~excluded):
            lengths = np.diff(true_runs(unknown[channel]))[:, 0]
            fill_gaps(positions[channel], unknown[channel])
            unknown[channel, unknown[channel]] = np.repeat(lengths > _MAX_SHORT_GAP_SECONDS, lengths)
        recorded = ~unknown[~excluded].all(axis=0)
        gaps = np.array([np.count_nonzero(row) for row in unknown & recorded])
        usable = ~excluded & (gaps < _MAX_GAP_SHARE * recorded.sum())
        complete = recorded & ~unknown[usable].any(axis=0)
        positions[~usable] = 0
        if not complete.all():
            for row in positions:
                fill_gaps(row, ~complete)
        dropouts = fallbacks.dropouts(positions)
        for channel in np.flatnonzero(dropouts.any(axis=1)):
            fill_gaps(positions[channel], dropouts[channel])
        level = positions @ (complete / max(int(complete.sum()), 1)).astype(np.float32)
        positions -= level[:, None]
        np.subtract(positions[:, 2:], positions[:, :-2], out=rates[:, 1:-1])
        return cls(values, np.where(usable, level, np.nan), usable, complete, dropouts)

    def is_measured(self, channels: Ints | int) -> Mask:
        """By second: False in a long gap or a dropout."""
        return np.asarray(self.complete & ~self.dropouts[channels])


def isolated_steps(values: Reals) -> Reals:
    """Each second's step in the rolling median, less twice all other movement within 5 s of it."""
    speed = np.abs(diff(values))
    return np.asarray(np.abs(diff(rolling_median9(values))) - 2 * (11 * rolling_mean(speed, 11) - speed))


def without(usable: Mask, channel: int | np.intp) -> Mask:
    return np.asarray(usable & (np.arange(len(usable)) != channel))


def _fallback(flights: Sequence[Reals], least_fault: float) -> float:
    """The value at which most isolated steps begin or end, on several flights. A bias has no such value.

    It must lie within the usual travel, or a surface that keeps running to its stop would be excused.
    """
    steps = []
    for number, readings in enumerate(flights):
        seconds = np.flatnonzero(isolated_steps(readings) > least_fault)
        around = seconds[:, None] + [-1 - _EDGE_SECONDS, _EDGE_SECONDS]
        steps += [(number, *pair) for pair in rolling_median9(readings).take(around, mode="clip")]
    if not steps:
        return np.inf
    numbers, ends, near = np.array(steps)[:, 0], np.array(steps)[:, 1:], _SAME_VALUE * least_fault
    ordered = np.sort(ends, axis=None)
    mode = ordered[np.argmax(ordered.searchsorted(ordered + near) - ordered.searchsorted(ordered - near))]
    there = np.abs(ends - mode) <= near
    value, sharing = float(np.median(ends[there])), numbers[there.any(axis=1)]
    lowest, highest = np.median([(each.min(), each.max()) for each in flights], axis=0)
    recurs = len(set(sharing)) >= _MIN_FALLBACK_FLIGHTS and len(sharing) > len(steps) / 2
    rests = np.mean(np.abs(np.concatenate(flights) - value) < near) > _MAX_FALLBACK_SHARE
    return value if recurs and not rests and lowest + least_fault < value < highest - least_fault else np.inf
