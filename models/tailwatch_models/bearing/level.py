"""Where a noisy series stands now, by exponential smoothers that compete on its own past.

Each is the Kalman filter of a random walk in white noise, for one ratio of the two.
"""

import numpy as np

from tailwatch_models.bearing.trend import Floats

_GAINS = np.array([[0.01], [0.03], [0.06], [0.1], [0.16], [0.25], [0.4], [0.6], [0.85]])
_REMEMBERED = 0.99
"""Of an error's weight, from one value to the next."""


def current_level(past: Floats) -> Floats:
    """(rows, lags) to (rows, 1): the smoothers' levels, weighted by the likelihood of their errors."""
    first, *later = np.ascontiguousarray(past.T)
    levels = np.tile(first, (len(_GAINS), 1))
    squares, count = np.full_like(levels, 1e-12), 0.0
    for seen, values in enumerate(later, 2):
        errors = values - levels
        squares, count = _REMEMBERED * squares + errors**2, _REMEMBERED * count + 1
        # Until a smoother has seen enough values for its gain, it is their plain mean.
        levels += np.maximum(_GAINS, 1 / seen) * errors
    level: Floats = np.average(levels, axis=0, weights=(squares.min(axis=0) / squares) ** (count / 2))
    return level[:, None]
