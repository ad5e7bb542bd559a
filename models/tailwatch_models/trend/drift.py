"""Drift: how far readings lie from a reference period's mean."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def clipped_z_scores(values: ArrayLike, mean: ArrayLike, std: ArrayLike) -> NDArray[np.float64]:
    """(values - mean) / std, within ±3, so that one failing part cannot move a fleet's average far."""
    found, centre, spread = (np.asarray(each, float) for each in (values, mean, std))
    scores: NDArray[np.float64] = (found - centre) / np.maximum(spread, 1e-6 * np.abs(centre) + 1e-12)
    return scores.clip(-3, 3)
