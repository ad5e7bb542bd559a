"""Contrasts: the mean of a part's latest readings less that of earlier ones, at several scales."""

from typing import NamedTuple

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.trend.windows import Sums

FEWEST_IN_REFERENCE = 8


class Scale(NamedTuple):
    """In readings: the reference, then the gap, then the recent ones."""

    recent: int
    gap: int
    reference: int
    threshold: float
    """In standard errors. It is higher for short scales, which have more independent chances to be wrong."""
    spans_washes: bool = False
    """Its reference may be from before a wash. Otherwise a slow drift could hide behind each."""


SCALES = (
    Scale(3, 0, 30, 6),
    Scale(6, 2, 30, 5.75),
    Scale(12, 15, 40, 5.25),
    Scale(20, 50, 50, 5, spans_washes=True),
    Scale(30, 130, 70, 5, spans_washes=True),
    Scale(50, 350, 150, 4.5, spans_washes=True),
)
REACH = max(scale.recent + scale.gap + scale.reference for scale in SCALES)
_SAME_WASH = 20
"""A wash within so many readings of the last gains nothing more."""
_ANCHOR = 20
"""Until a part has enough readings for the whole gap, its first so many are the reference."""


class Contrast(NamedTuple):
    """Shapes: N rows, C columns."""

    shift: Floats
    """(N, C) NaN where there are too few readings."""
    noise: Floats
    """(N, C) Its variance, in that of one reading."""
    lag: Floats
    """(N, 1) In readings, between the middles of the two windows."""
    washes: Floats
    """(N, 1) How many lie between them. One within a window counts in part."""
    first: Ints
    end: Ints
    """(N) The reference's rows."""


def contrast(sums: Sums, rows: Ints, start: int | Ints, last_wash: Ints, scale: Scale) -> Contrast:
    """At those rows, from readings no earlier than `start`. `last_wash` has the row of each one's, or 0."""
    begins = np.maximum(rows + 1 - scale.recent, start)
    if not scale.spans_washes:
        washed = last_wash[np.maximum(begins - FEWEST_IN_REFERENCE, 0)]
        start = np.maximum(start, washed)
    end = np.maximum(begins - scale.gap, np.minimum(start + _ANCHOR, begins))
    first = np.maximum(end - scale.reference, start)
    (now, recent), (then, earlier) = sums.mean(begins, rows + 1), sums.mean(first, end)
    enough = (recent >= max(3, scale.recent / 2)) & (earlier >= FEWEST_IN_REFERENCE)
    lag = (begins + rows + 1 - first - end) / 2
    so_far = Sums(np.cumsum(np.diff(last_wash, prepend=0) > _SAME_WASH, dtype=float))
    washes = so_far.mean(begins, rows + 1)[0] - so_far.mean(first, end)[0]
    shift = np.where(enough, now - then, np.nan)
    return Contrast(shift, 1 / recent + 1 / earlier, lag[:, None], washes[:, None], first, end)
