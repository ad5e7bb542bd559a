"""The two forecasts beside the LSTMs: an autoregression, and the current level of the series.

Noise about a steady level is best forecast by a long average, and a drift by its last few values. Both adapt
to which of those the series is. Each row of `past` is a series, with its latest value last.
"""

import numpy as np

from tailwatch_models.arrays import Floats

_RECENT = 12
_RIDGE = 0.02
_SMOOTHING_GAINS = np.array([[0.01], [0.03], [0.06], [0.1], [0.16], [0.25], [0.4], [0.6], [0.85]])
_FORGETTING_FACTOR = 0.99


def regressors(past: Floats) -> Floats:
    """(rows, lags) to (rows, 5 × lags): the lags, times 1, r and r² for the whole row and for its end.

    The roughness r = mean(diff²) / (2 variance) - 1/2 runs from -1/2 for a drift to 1/2 for white noise.
    """
    factors = [np.ones((len(past), 1))]
    for span in (past, past[:, -_RECENT:]):
        steps = np.mean(np.diff(span) ** 2, axis=1, keepdims=True)
        roughness = np.minimum(steps / (2 * span.var(axis=1, keepdims=True) + 1e-12), 1) - 0.5
        factors += [roughness, roughness**2]
    return np.hstack([past * factor for factor in factors])


def fit_ridge(past: Floats, future: Floats) -> Floats:
    inputs = regressors(past)
    gram = inputs.T @ inputs + _RIDGE * len(inputs) * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(gram, inputs.T @ future), np.float64)


def current_level(past: Floats) -> Floats:
    """(rows, lags) to (rows, 1): a bank of exponential smoothers, weighted by the likelihood of their errors.

    Each is the Kalman filter of a random walk in white noise, for one ratio of the two.
    """
    first, *later = np.ascontiguousarray(past.T)
    levels = np.tile(first, (len(_SMOOTHING_GAINS), 1))
    squares, count = np.full_like(levels, 1e-12), 0.0
    for seen, values in enumerate(later, 2):
        errors = values - levels
        squares, count = _FORGETTING_FACTOR * squares + errors**2, _FORGETTING_FACTOR * count + 1
        # Until a smoother has seen enough values for its gain, it is their plain mean.
        levels += np.maximum(_SMOOTHING_GAINS, 1 / seen) * errors
    level: Floats = np.average(levels, axis=0, weights=(squares.min(axis=0) / squares) ** (count / 2))
    return level[:, None]
