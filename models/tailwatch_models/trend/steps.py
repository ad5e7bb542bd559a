"""Step detection in each unit's sequence of readings. Rows are sorted by unit, then by time."""

import numpy as np
from numpy.typing import ArrayLike

from tailwatch_models.arrays import Mask, Reals
from tailwatch_models.signal.groups import grouped_median, neighbours

BEFORE, AFTER = range(-5, 0), range(3)
"""A step at a row is measured between the medians of these windows. The second begins with the row."""


def step_onsets(values: Reals, units: ArrayLike, threshold: Reals, *, sustained: bool = False) -> Mask:
    """Where a step begins: a column for each channel's steps up, then one for each channel's steps down.

    A step is |reading - median(BEFORE)| > threshold. A `sustained` one has median(AFTER) that far away,
    and the reading itself half as far.
    """
    before = grouped_median(values, units, BEFORE)
    jump = values - before
    shift = grouped_median(values, units, AFTER) - before if sustained else jump
    flags = [(sign * shift > threshold) & (sign * jump > threshold / 2) for sign in (1, -1)]
    return onsets(np.hstack(flags), units)


def onsets(flags: Mask, units: ArrayLike) -> Mask:
    """True where the unit's previous row is False and this one is True."""
    return np.asarray(flags & (neighbours(flags, units, range(-1, 0))[0] == 0))
