"""Rolling filters, of two kinds.

- `diff` and `rolling_*` run along the last axis of evenly sampled signals, which are mirrored at both ends.
- `neighbours`, `grouped_*` and `latch` run down the rows of a table that is sorted by group, then by time.
  No window reaches into another group.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Rows = slice | NDArray[np.integer[Any]]

_ALL = slice(None)
# With NumPy's own overloads, mypy takes many minutes over nested calls.
_min: Callable[[Floats, Floats], Floats] = np.minimum
_max: Callable[[Floats, Floats], Floats] = np.maximum


def diff(values: Floats, lag: int = 1) -> Floats:
    """x[t] - x[max(t - lag, 0)]"""
    changes = np.empty_like(values)
    np.subtract(values[..., :lag], values[..., :1], out=changes[..., :lag])
    np.subtract(values[..., lag:], values[..., :-lag], out=changes[..., lag:])
    return changes


# On a flight's channels, scipy.ndimage takes 7 to 12 times as long for the maximum, and up to twice as long
# for the mean and the median. Its mean is also a running sum, which is not exact over a constant stretch.
def rolling_max(values: Floats, width: int, ahead: int = 0) -> Floats:
    """Over the `width` samples that end at t + `ahead`."""
    padded = _mirrored(values, width - 1 - ahead, ahead)
    peaks, covered = padded.ravel(), 1
    while covered < width:
        reach = min(covered, width - covered)
        peaks = np.maximum(peaks[reach:], peaks[:-reach])
        covered += reach
    return _unflattened(peaks, padded, values)


def rolling_range(values: Floats, width: int, ahead: int = 0) -> Floats:
    """Maximum less minimum, over the same window as `rolling_max`."""
    return np.asarray(rolling_max(values, width, ahead) + rolling_max(-values, width, ahead))


def rolling_mean(values: Floats, width: int) -> Floats:
    """Centred. `width` is odd."""
    padded = _mirrored(values, width // 2, width // 2)
    sums = flat = padded.ravel()
    covered = 1
    for bit in f"{width:b}"[1:]:
        sums, covered = sums[covered:] + sums[:-covered], 2 * covered
        if bit == "1":
            sums, covered = sums[:-1] + flat[covered:], covered + 1
    return _unflattened(sums / width, padded, values)


def rolling_median9(values: Floats) -> Floats:
    """Centred, over nine samples: it removes whatever lasts for under five. Paeth's sorting network."""
    padded = _mirrored(values, 4, 4)
    flat = padded.ravel()
    low, high = _min(flat[:-2], flat[1:-1]), _max(flat[:-2], flat[1:-1])
    middle = _max(low, _min(high, flat[2:]))
    low, high = _min(low, flat[2:]), _max(high, flat[2:])
    medians = _median3(
        _max(_max(low[:-6], low[3:-3]), low[6:]),
        _median3(middle[:-6], middle[3:-3], middle[6:]),
        _min(_min(high[:-6], high[3:-3]), high[6:]),
    )
    return _unflattened(medians, padded, values)


def true_runs(flags: Flags) -> Indices:
    """A row per run of True: its start, and the index after its end."""
    padded = np.concatenate(([False], flags, [False]))
    return np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)


def neighbours(values: ArrayLike, groups: ArrayLike, offsets: range, rows: Rows = _ALL) -> Floats:
    """[offset, row, ...]: the values at row + offset, or NaN where that is outside the row's group."""
    groups = np.asarray(groups)
    own = np.arange(len(groups))[rows]
    wanted = own + np.array(offsets)[:, None]
    places = wanted.clip(0, len(groups) - 1)
    found: Floats = np.asarray(values, float)[places]
    found[(places != wanted) | (groups[places] != groups[own])] = np.nan
    return found


def grouped_median(values: ArrayLike, groups: ArrayLike, offsets: range, rows: Rows = _ALL) -> Floats:
    """Of the `neighbours` that are not NaN, or NaN if none is. `range(1 - n, 1)` is a trailing window."""
    ordered = np.sort(neighbours(values, groups, offsets, rows), axis=0)
    count = (~np.isnan(ordered)).sum(axis=0, keepdims=True)
    middles = np.take_along_axis(ordered, np.vstack([(count - 1).clip(0) // 2, count // 2]), axis=0)
    return np.asarray(middles.mean(axis=0))


def grouped_count(flags: ArrayLike, groups: ArrayLike, width: int) -> Indices:
    """How many of the last `width` rows are True, the row itself included."""
    totals = np.concatenate(([0], np.cumsum(np.asarray(flags, bool))))
    ends = np.arange(1, len(totals))
    return np.asarray(totals[ends] - totals[np.maximum(ends - width, _group_starts(groups))])


def latch(raised: ArrayLike, cleared: ArrayLike, groups: ArrayLike) -> Flags:
    """A set-reset latch that starts each group cleared. Where both inputs are True, `raised` wins."""
    last_raised = _last_true(raised)
    return np.asarray(last_raised >= np.maximum(_last_true(cleared), _group_starts(groups)))


def _last_true(flags: ArrayLike) -> Indices:
    """For each row, the index of the latest True so far, or -1."""
    flags = np.asarray(flags, bool)
    return np.maximum.accumulate(np.where(flags, np.arange(len(flags)), -1))


def _group_starts(groups: ArrayLike) -> Indices:
    groups = np.asarray(groups)
    starts = np.ones(len(groups), bool)
    starts[1:] = groups[1:] != groups[:-1]
    return _last_true(starts)


def _median3(first: Floats, second: Floats, third: Floats) -> Floats:
    return _max(_min(first, second), _min(_max(first, second), third))


def _mirrored(values: Floats, before: int, after: int) -> Floats:
    """Padded at both ends, so that all the signals can be filtered as one flat array."""
    left = values.take(np.arange(before, 0, -1), axis=-1, mode="clip")
    right = values.take(values.shape[-1] - 2 - np.arange(after), axis=-1, mode="clip")
    return np.ascontiguousarray(np.concatenate([left, values, right], axis=-1))


def _unflattened(flat: Floats, padded: Floats, values: Floats) -> Floats:
    """A view of the filtered flat array in the shape of `values`, which skips the padding."""
    strides = [stride // padded.itemsize * flat.itemsize for stride in padded.strides]
    return np.ndarray(values.shape, flat.dtype, flat, strides=strides)
