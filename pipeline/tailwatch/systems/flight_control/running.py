"""Running statistics along the seconds of [channel, second] arrays."""

import numpy as np
from scipy.ndimage import median_filter

from tailwatch_models.flight_control.forecasters import Floats


def since(values: Floats, seconds: int) -> Floats:
    """The change over the last `seconds`, or from the start."""
    changes = values - values[:, :1]
    np.subtract(values[:, seconds:], values[:, :-seconds], out=changes[:, seconds:])
    return np.asarray(changes)


def highest(values: Floats, seconds: int) -> Floats:
    """Of the last `seconds` values."""
    peaks, covered = values.copy(), 1
    while covered < seconds:
        reach = min(covered, seconds - covered)
        peaks[:, reach:] = np.maximum(peaks[:, reach:], peaks[:, :-reach])
        covered += reach
    return peaks


def span(values: Floats, seconds: int) -> Floats:
    """From the lowest to the highest of the last `seconds` values."""
    return np.asarray(highest(values, seconds) + highest(-values, seconds))


def held(values: Floats, seconds: int = 9) -> Floats:
    """The running median: what lasts for more than half of that many seconds. Beyond the ends is zero."""
    channels, length = values.shape
    padded = np.zeros((channels, length + seconds - 1), values.dtype)
    padded[:, seconds // 2 : seconds // 2 + length] = values
    if seconds == 9:
        return _median_of_nine(padded)
    medians = np.asarray(median_filter(padded.ravel(), seconds)).reshape(channels, -1)
    return medians[:, seconds // 2 : seconds // 2 + length]


def steady(values: Floats) -> Floats:
    """The running median of nine seconds, with the first and last values kept up beyond the ends."""
    return _median_of_nine(np.hstack([values[:, :1]] * 4 + [values] + [values[:, -1:]] * 4))


def lasting_steps(values: Floats) -> Floats:
    """The steps within one second that are still there five seconds later."""
    steps = since(steady(values), 1)
    steps[:, -5:] = 0
    return steps


def _median_of_nine(padded: Floats) -> Floats:
    """Paeth's network, on three sorted threes: several times faster than a general rank filter."""
    low, middle, high = (
        (rank[:, :-6], rank[:, 3:-3], rank[:, 6:])
        for rank in _sorted(padded[:, :-2], padded[:, 1:-1], padded[:, 2:])
    )
    return _sorted(_sorted(*low)[2], _sorted(*middle)[1], _sorted(*high)[0])[1]


def _sorted(first: Floats, second: Floats, third: Floats) -> tuple[Floats, Floats, Floats]:
    low, high = np.minimum(first, second), np.maximum(first, second)
    return np.minimum(low, third), np.maximum(low, np.minimum(high, third)), np.maximum(high, third)
