"""Windows of a series, a row each: cutting, smoothing and augmenting them, and measuring forecasts."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from tailwatch_models.arrays import Floats, Ints

_PRIOR_WINDOWS = 2000


def window_rows(ends: Ints, numbers: Ints, width: int) -> Ints:
    """Rows of the `width` snapshots up to each end. `numbers` has each row's count of earlier ones.

    A shorter record is mirrored at its start.
    """
    period = np.maximum(2 * numbers[ends, None], 1)
    back = np.arange(width)[::-1] % period
    return np.asarray(ends[:, None] - np.minimum(back, period - back))


def moving_average(series: Floats, width: int) -> Floats:
    """Trailing, along the last axis, which comes out shorter by `width - 1`."""
    return np.asarray(sliding_window_view(series, width, axis=-1).mean(axis=-1))


def with_random_drift(windows: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Augmentation: `count` windows drawn from these, flipped at random, half with a random walk added.

    Most bearings are steady for most of their record. A network that learned only that would
    average every swing away, just when the bearing starts to fail.
    """
    drawn = windows[rng.integers(len(windows), size=count)]
    # A short record would be memorised, so the fewer the windows, the more are shuffled into white noise.
    plain = rng.random(count) < _PRIOR_WINDOWS / (_PRIOR_WINDOWS + len(windows))
    drawn[plain] = rng.permuted(drawn[plain], axis=1)
    noise = np.median(np.abs(np.diff(drawn)), axis=1, keepdims=True)

    def walk(least: float, most: float) -> Floats:
        size = np.exp(rng.uniform(np.log(least), np.log(most), (count, 1)))
        return np.cumsum(size * rng.standard_normal(drawn.shape), axis=1)

    drift = walk(0.05, 2) + np.cumsum(walk(0.003, 0.3), axis=1)
    level = drawn.mean(axis=1, keepdims=True)
    sign, drifts = rng.choice([-1, 1], (count, 1)), rng.integers(2, size=(count, 1))
    return np.asarray(level + (sign * (drawn - level) + drifts * noise * drift))


def accuracy(actual: Floats, predicted: Floats, last_value: Floats) -> dict[str, float]:
    """A measure that a constant series leaves undefined is left out."""
    errors = predicted - actual
    with np.errstate(divide="ignore", invalid="ignore"):
        rmse = np.sqrt(np.mean(errors**2))
        found = {
            "entropy_rmse": rmse,
            "ratio_to_last_value": rmse / np.sqrt(np.mean((last_value - actual) ** 2)),
            "nash_sutcliffe_efficiency": 1 - rmse**2 / actual.var(),
            "mean_error_percent": 100 * np.mean(np.abs(errors / actual)),
        }
    return {name: float(value) for name, value in found.items() if np.isfinite(value)}
