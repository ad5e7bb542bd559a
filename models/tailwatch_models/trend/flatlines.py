"""Readings that have stopped changing, as a dead or frozen probe's do."""

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.trend.windows import Sums

_CHANCE = 1e-8
_COARSE = 0.3
"""A parameter that repeats more often than this is too coarse to judge."""
_LEAST_REPEATS, _OWN_READINGS = 0.02, 100


def repeat_shares(values: Floats) -> Floats:
    """(P) How often a reading equals the one before."""
    return np.asarray((np.diff(values, axis=0) == 0).sum(axis=0) / (~np.isnan(values)).sum(axis=0).clip(1))


def find_flatlines(values: Floats, fleet_repeats: Floats) -> tuple[Mask, Ints]:
    """(N, P) each. Which readings are the third or later of a run of equal ones, and so are not trended; and
    the run's first row, once it is too long for chance, or else -1."""
    ends = np.arange(1, len(values) + 1)
    rows, columns = ends[:, None] - 1, np.arange(values.shape[1])
    repeats = np.diff(values, axis=0, prepend=np.nan) == 0
    first = np.maximum.accumulate(np.where(repeats, 0, rows), axis=0)
    own = Sums(repeats.astype(float)).mean(np.maximum(ends - 1 - _OWN_READINGS, 0), ends)[0]
    usual = np.maximum(own[first, columns], np.maximum(fleet_repeats, _LEAST_REPEATS))
    suspect = (usual < _COARSE) & (rows - first >= 2)
    return suspect, np.where(suspect & (usual ** (rows - first) < _CHANCE), first, -1)
