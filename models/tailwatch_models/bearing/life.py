"""Remaining life: the operating hours until a flagged bearing's RMS reaches its limit.

Each quantile is k * growing_for * (to_go / grown) ** a * (abnormal_for / growing_for) ** b.
"""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats, Strings
from tailwatch_models.bearing.anomaly import NEAR_NORMAL, RMS
from tailwatch_models.bearing.stages import Wear, first_that_holds, held_while_flagged
from tailwatch_models.signal.groups import Groups

COEFFICIENTS = {0.05: (0.067, 0.73, 0.658), 0.5: (0.846, 0.726, 0.666), 0.95: (7.588, 0.727, 0.632)}
"""Each quantile's k, a and b, as `python -m benchmarks.bearing_lives` fits them on simulated wear."""

_AT_NORMAL = 0.25
_LEAST_GROWTH = 0.1


@dataclass(frozen=True)
class BearingLives:
    """A row per snapshot, which means something only where it is flagged."""

    to_go: Floats
    """log(limit / RMS)"""
    grown: Floats
    """log(RMS / normal)"""
    growing_for: Floats
    """Hours since the bearing was last at its normal."""
    abnormal_for: Floats
    """Hours since the snapshots that raised its flag began."""
    quantiles: Floats
    """(N, 3) NaN where there is an `obstacle`."""
    obstacle: Strings
    """Why there is no estimate, or ""."""


def estimate_lives(wear: Wear, hours: Floats, persistence: int) -> BearingLives:
    """From whole records, with each snapshot's operating hours."""
    snapshots, part = wear.snapshots, Groups(wear.snapshots.part)
    rms, score = snapshots.rms / wear.gain, part.median(snapshots.score, persistence)
    to_go = np.where(wear.grave, 0, part.median(np.log(wear.limit_rms / rms), persistence).clip(min=0))
    grown = part.median(np.log(rms / snapshots.normal_rms), persistence).clip(min=_LEAST_GROWTH)
    growing_for, abnormal_for = (
        hours - held_while_flagged(np.nan_to_num(since), wear.flagged, part)
        for since in (part.hold(hours, (score < _AT_NORMAL) & ~wear.flagged), part.lag(hours, persistence))
    )
    with np.errstate(invalid="ignore"):  # 0 / 0, where a bearing's first snapshot is flagged.
        rise, share = to_go / grown, abnormal_for / growing_for
    quantiles = np.column_stack([k * growing_for * rise**a * share**b for k, a, b in COEFFICIENTS.values()])

    masked = wear.crosstalk.masked[:, RMS] & (snapshots.raw_scores[:, RMS] >= 1)
    at_limit = (to_go == 0) & ~masked
    obstacles = {
        "": at_limit,
        "no normal": ~snapshots.has_normal | wear.worn_normal,
        "gain step": wear.gain > 1,
        "crosstalk": masked,
        "stopped": snapshots.stopped,
        "quiet": np.isnan(snapshots.score),
        "normal again": score < NEAR_NORMAL,
    }
    obstacle = first_that_holds(obstacles, "")
    quantiles[at_limit], quantiles[obstacle != ""] = 0, np.nan
    return BearingLives(to_go, grown, growing_for, abnormal_for, np.sort(quantiles), obstacle)
