"""Readings that are past an operating limit."""

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.signal.groups import Groups, grouped_median, neighbours

_TYPICAL = range(-6, 1)
_LATELY, _TIMES = range(-19, 1), 3
_CLEARLY = 2
"""In scatters."""


def exceedances(excess: Floats, scatter: float) -> tuple[Ints, Floats]:
    """For each row, the first of its spell past the limit, or -1; and how far past it the readings are.

    `excess` is each reading's. A spell begins once the median of the last seven is past the limit. It also
    does once three of the last twenty are clearly past it, as where only full-power take-offs run hot.
    """
    whole = np.zeros(len(excess), np.int64)
    typical = np.where(
        np.cumsum(~np.isnan(excess)) >= _TIMES, grouped_median(excess, whole, _TYPICAL), np.nan
    )
    repeated = np.sort(np.nan_to_num(neighbours(excess, whole, _LATELY), nan=-np.inf), axis=0)[-_TIMES]
    is_repeated = repeated > _CLEARLY * scatter
    past = Groups(whole).latch((typical > 0) | is_repeated, typical < -scatter)
    first = np.maximum.accumulate(np.where(past, 0, np.arange(1, len(past) + 1)))
    return np.where(past, first, -1), np.where(is_repeated & ~(typical > 0), repeated, typical)
