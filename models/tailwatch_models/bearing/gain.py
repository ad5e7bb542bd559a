"""Detecting a change of gain. Wear changes a waveform's shape; a gain, a unit or the load only its size."""

import math
from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats, Mask
from tailwatch_models.bearing.anomaly import (
    LEAST_RISE,
    LINES,
    NEAR_NORMAL,
    RMS,
    SHAPE,
    SIGMA_PER_STEP,
    SIGMAS,
    ScoredSnapshots,
)
from tailwatch_models.signal.groups import Groups

QUIET = 1 / 1.4
"""A share of the normal RMS. A bearing below it is suspiciously quiet."""

_LEAST_STEP = -math.log(QUIET)
_LEAST_STEP_WHEN_WORN = math.log(1.75)
"""A spall can raise a worn bearing's RMS by half with little change of shape."""
_OF_ALLOWANCE = 0.8
"""Where the level is noisy, a step must also be this much of the way from normal to the threshold."""
_LARGE_STEP = math.log(3)
"""Wear that made a larger step would change the shape more, so beyond this the tolerance grows with it."""
_LINE_TOLERANCE = math.log(1.5)
_BEFORE, _VOTES = 9, 5
"""The snapshots before a step, and after it, that are compared."""
_SIGMAS_OF_MEDIAN = 3.0


@dataclass(frozen=True)
class GainChanges:
    factor: Floats
    """The product of the steps up in RMS that kept the shape, until the RMS is back near normal; else 1."""
    stepped_down: Mask
    """The RMS has made such a step down from normal, and is not back."""
    same_shape: Mask
    """Kurtosis and the entropies are as they were when the RMS was last near normal."""
    new_shape: Mask
    """An entropy is far from what it was then."""
    raw_scores: Floats
    """The snapshots' own, with the RMS divided by `factor`."""


@np.errstate(divide="ignore", invalid="ignore")  # Repeated readings give a sigma or a step of 0.
def find_gain_changes(snapshots: ScoredSnapshots) -> GainChanges:
    part, scores, measures = Groups(snapshots.part), snapshots.raw_scores.copy(), snapshots.measures()
    shape, lines, sigma = measures[:, SHAPE], measures[:, LINES], snapshots.sigma[:, SHAPE]
    stand_in = np.where(snapshots.at_first_speed, snapshots.first_rms, np.nan)
    level = np.log(snapshots.rms / np.where(snapshots.has_normal, snapshots.normal_rms, stand_in))
    allowance = np.nan_to_num(np.log(snapshots.threshold_rms / snapshots.normal_rms), nan=LEAST_RISE[RMS])
    rms_score = np.where(snapshots.has_normal, scores[:, RMS], level / allowance)

    def before(values: Floats) -> Floats:
        return part.lag(part.median(values, _BEFORE))

    level_before, shape_before = before(level), before(shape)
    size, previous_size = level - level_before, part.lag(level) - level_before
    least = np.where(before(rms_score) < NEAR_NORMAL, _LEAST_STEP, _LEAST_STEP_WHEN_WORN)
    large = np.abs(size) >= np.maximum(least, _OF_ALLOWANCE * allowance)
    steps = large & (np.abs(previous_size) < np.abs(size) / 2)

    # The snapshots after a step vote on whether it kept the shape, so that no single one decides.
    after, size = part.split(steps), part.hold(size, steps)
    votes = after.number + 1
    voting = votes <= _VOTES
    # A young or a worn bearing is noisier than its normal says.
    recent_sigma = SIGMA_PER_STEP * part.hold(before(np.abs(shape - part.lag(shape))), steps)
    tolerance = SIGMAS * np.fmax(recent_sigma, sigma) * (np.abs(size) / _LARGE_STEP).clip(min=1)[:, None]
    abnormal_lines = scores[:, LINES] >= 1
    grown = abnormal_lines & ~(lines - part.hold(before(lines), steps) < _LINE_TOLERANCE)
    alike = (np.abs(shape - part.hold(shape_before, steps)) < tolerance).all(axis=1) & ~grown.any(axis=1)
    kept_shape = voting & (after.count(alike) >= votes / 2)
    lasts = after.count((level - part.hold(level_before, steps)) / size > 1 / 2) == votes

    up = after.hold(np.where(kept_shape & lasts & (size > 0), size, 0), voting)
    down = np.where(lasts & (size < 0) & (votes == _VOTES), size, 0)
    log_gain = _running_gain(up - np.nan_to_num(after.lag(up)) + down, rms_score < NEAR_NORMAL, part)
    fell, back_up = voting & (size < 0), level >= -_LEAST_STEP

    normal_shape = part.hold(shape_before, scores[:, RMS] < NEAR_NORMAL / 2)
    now, lately = (np.abs(each - normal_shape) / sigma for each in (shape, part.median(shape, _VOTES)))
    scores[:, RMS] -= log_gain / allowance
    return GainChanges(
        factor=np.exp(log_gain),
        stepped_down=part.latch(fell & kept_shape & ~back_up, back_up | fell),
        same_shape=((now < SIGMAS) & (lately < _SIGMAS_OF_MEDIAN)).all(axis=1) & ~abnormal_lines.any(axis=1),
        new_shape=np.asarray((now[:, 1:] >= 2 * SIGMAS).any(axis=1)),
        raw_scores=scores,
    )


def _running_gain(changes: Floats, near_normal: Mask, part: Groups) -> Floats:
    """g[t] = max(g[t-1] + change[t], 0), and 0 near normal: a step down only undoes earlier steps up."""
    spell, total = part.split(near_normal).ids, np.zeros(len(changes))
    for row in np.flatnonzero((changes != 0) & ~near_normal):
        total[row : np.searchsorted(spell, spell[row], "right")] = max(total[row] + changes[row], 0)
    return np.where(total >= _LEAST_STEP, total, 0)
