"""Rolling filters along the last axis of evenly sampled signals, which are mirrored at both ends."""

from collections.abc import Callable

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals

# With NumPy's own overloads, mypy takes many minutes over nested calls.
_min: Callable[[Reals, Reals], Reals] = np.minimum
_max: Callable[[Reals, Reals], Reals] = np.maximum


def diff(values: Reals, lag: int = 1) -> Reals:
    """x[t] - x[max(t - lag, 0)]"""
    changes = np.empty_like(values)
    np.subtract(values[..., :lag], values[..., :1], out=changes[..., :lag])
    np.subtract(values[..., lag:], values[..., :-lag], out=changes[..., lag:])
    return changes


# On a flight's channels, scipy.ndimage takes 7 to 12 times as long for the maximum, and up to twice as long
# for the mean and the median. Its mean is also a running sum, which is not exact over a constant stretch.
def rolling_max(values: Reals, width: int, ahead: int = 0) -> Reals:
    """Over the `width` samples that end at t + `ahead`."""
    padded = _mirrored(values, width - 1 - ahead, ahead)
    peaks, covered = padded.ravel(), 1
    while covered < width:
        reach = min(covered, width - covered)
        peaks = np.maximum(peaks[reach:], peaks[:-reach])
        covered += reach
    return _unflattened(peaks, padded, values)


def rolling_range(values: Reals, width: int, ahead: int = 0) -> Reals:
    """Maximum less minimum, over the same window as `rolling_max`."""
    return np.asarray(rolling_max(values, width, ahead) + rolling_max(-values, width, ahead))


def rolling_mean(values: Reals, width: int) -> Reals:
    """Centred. `width` is odd."""
    padded = _mirrored(values, width // 2, width // 2)
    sums = flat = padded.ravel()
    covered = 1
    for bit in f"{width:b}"[1:]:
        sums, covered = sums[covered:] + sums[:-covered], 2 * covered
        if bit == "1":
            sums, covered = sums[:-1] + flat[covered:], covered + 1
    return _unflattened(sums / width, padded, values)


def rolling_median9(values: Reals) -> Reals:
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


def true_runs(flags: Mask) -> Ints:
    """A row per run of True: its start, and the index after its end."""
    padded = np.concatenate(([False], flags, [False]))
    return np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)


def _median3(first: Reals, second: Reals, third: Reals) -> Reals:
    return _max(_min(first, second), _min(_max(first, second), third))


def _mirrored(values: Reals, before: int, after: int) -> Reals:
    """Padded at both ends, so that all the signals can be filtered as one flat array."""
    left = values.take(np.arange(before, 0, -1), axis=-1, mode="clip")
    right = values.take(values.shape[-1] - 2 - np.arange(after), axis=-1, mode="clip")
    return np.ascontiguousarray(np.concatenate([left, values, right], axis=-1))


def _unflattened(flat: Reals, padded: Reals, values: Reals) -> Reals:
    """A view of the filtered flat array in the shape of `values`, which skips the padding."""
    strides = [stride // padded.itemsize * flat.itemsize for stride in padded.strides]
    return np.ndarray(values.shape, flat.dtype, flat, strides=strides)
