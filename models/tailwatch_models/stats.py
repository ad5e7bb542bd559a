"""Statistics that the models share. A `known_*` one skips NaN, and is NaN if all are, with no warning."""

import numpy as np
from numpy.typing import ArrayLike

from tailwatch_models.arrays import Floats, Reals

SIGMAS_PER_MAD = 1.4826
"""A normal distribution's standard deviation, over its median absolute deviation."""


def known_mean(values: Reals, axis: int = -1) -> Reals:
    counts = np.isfinite(values).sum(axis)
    return np.asarray(np.nansum(values, axis) / np.where(counts, counts, np.nan))


def known_median(values: Reals, axis: int) -> Floats:
    """By sorting: `np.nanmedian` is many times slower."""
    count = (~np.isnan(values)).sum(axis, keepdims=True)
    middles = np.concatenate([(count - 1) // 2, count // 2], axis)
    return np.asarray(np.take_along_axis(np.sort(values, axis), middles, axis).mean(axis))


def rms(values: Reals) -> Floats:
    """Along the last axis; 0 where that is empty."""
    return np.asarray(np.sqrt(np.square(values).sum(axis=-1) / max(values.shape[-1], 1)))


def clipped_z_scores(values: ArrayLike, mean: ArrayLike, std: ArrayLike) -> Floats:
    """(values - mean) / std, within ±3, so that one failing part cannot move a fleet's average far."""
    found, centre, spread = (np.asarray(each, float) for each in (values, mean, std))
    scores: Floats = (found - centre) / np.maximum(spread, 1e-6 * np.abs(centre) + 1e-12)
    return scores.clip(-3, 3)
