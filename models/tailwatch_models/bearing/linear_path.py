"""The linear path beside the LSTMs: ridge regression, with coefficients that follow the series' roughness.

Noise about a steady level is best forecast by a long average, and a drift by its last few values.
Roughness, the variance of the steps over twice that of the values, is 1 for noise and near 0 for a drift.
"""

import numpy as np

from tailwatch_models.bearing.trend import Floats

_RECENT = 12
_RIDGE = 0.02


def terms(past: Floats) -> Floats:
    """(rows, lags) to (rows, 5 × lags)."""
    factors = [np.ones((len(past), 1))]
    for span in (past, past[:, -_RECENT:]):
        steps = np.mean(np.diff(span) ** 2, axis=1, keepdims=True)
        roughness = np.minimum(steps / (2 * span.var(axis=1, keepdims=True) + 1e-12), 1) - 0.5
        factors += [roughness, roughness**2]
    return np.hstack([past * factor for factor in factors])


def fit_weights(past: Floats, future: Floats) -> Floats:
    inputs = terms(past)
    gram = inputs.T @ inputs + _RIDGE * len(inputs) * np.eye(inputs.shape[1])
    return np.asarray(np.linalg.solve(gram, inputs.T @ future), np.float64)
