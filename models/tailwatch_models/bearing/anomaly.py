"""Anomaly scores: how far each snapshot lies from its own bearing's earlier normal.

Five indicators are scored, as logarithms: RMS, kurtosis, and three defect lines over the envelope's floor.
A score is 0 at normal and 1 at the threshold. It depends only on its snapshot and earlier ones.
"""

import math
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Self

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.signal.groups import Groups
from tailwatch_models.stats import known_median

RMS, KURTOSIS, LINES, INDICATORS = 0, 1, slice(2, 5), slice(5)
SHAPE = [1, 5, 6]
"""Columns of `Snapshots.measures`. The shape, which no gain changes, is the kurtosis and the entropies."""

NEAR_NORMAL = 0.5
"""As a score. The hysteresis between this and 1 keeps a borderline bearing from flickering."""
CLEAR_LINE, STRONG_LINE = 3.0, 6.0
"""In multiples of the floor. Noise alone stays below the first."""
SIGMA_PER_STEP = 1.05
"""The standard deviation of white noise, over the median size of its first differences."""

# An anomaly must be large against the bearing's own noise, and large in itself:
# healthy bearings drift by tenths with temperature and grease, however steady they are from hour to hour.
SIGMAS = 4.0
LEAST_RISE = np.log([1.5, 2, 2, 2, 2])
_HIGHEST_NORMAL = np.log([math.inf, math.inf, CLEAR_LINE, CLEAR_LINE, CLEAR_LINE])
_MOST_SETTLING = math.log(1.25)
_SEVERE_SHARE = 2 / 3
"""Of the way from normal to the limit, in decibels."""
_TOO_QUIET = math.log(1 / 4)
_SPEED_BAND = math.log(1.1)
_LEAST_RPM = 10
_FIRST_SNAPSHOTS = 5


@dataclass(frozen=True)
class WearConfig:
    """These are the feed's settings of the same names."""

    run_in: int
    persistence: int
    limit_rms: float | None
    limit_ratio: float

    @property
    def learning_ages(self) -> list[int]:
        """The counts of snapshots at which a normal is estimated again. After the last, it is fixed."""
        ages = [self.run_in]
        for _ in range(7):
            ages.append(math.ceil(ages[-1] * 1.25))
        return ages

    def severe_and_limit_rms(self, normal: Floats) -> tuple[Floats, Floats]:
        limit = np.full_like(normal, self.limit_rms) if self.limit_rms else normal * self.limit_ratio
        return np.fmin(limit, normal * (limit / normal) ** _SEVERE_SHARE), limit


@dataclass(frozen=True)
class Snapshots:
    """A row per snapshot: one bearing after another, each in time order."""

    part: Ints
    rms: Floats
    kurtosis: Floats
    lines: Floats
    """(N, 3) Amplitudes in the envelope spectrum. NaN without geometry and speed, as is its `floor`."""
    floor: Floats
    entropies: Floats
    """(N, 2)"""
    rpm: Floats

    def take(self, rows: Ints | Mask) -> Self:
        return replace(self, **{name: values[rows] for name, values in vars(self).items()})

    def measures(self) -> Floats:
        """(N, 7) The indicators' logarithms, then the entropies."""
        indicators = np.column_stack([self.rms, self.kurtosis, self.lines / self.floor[:, None]])
        return np.hstack([np.log(indicators), self.entropies])

    def lines_over(self, times_floor: float) -> Mask:
        return self.lines >= times_floor * self.floor[:, None]

    @property
    def stopped(self) -> Mask:
        return self.rpm < _LEAST_RPM


@dataclass(frozen=True)
class ScoredSnapshots(Snapshots):
    band: Ints
    """A number for each band of speeds of each bearing. Each band has a normal of its own."""
    age: Ints
    """How many earlier snapshots in the band were not plainly damaged."""
    first_rms: Floats
    """The median of the band's first five snapshots."""
    normal_rms: Floats
    """NaN until the bearing has run in at this speed, as are the next two."""
    normal_kurtosis: Floats
    sigma: Floats
    """(N, 7) The standard deviation of each measure's noise."""
    threshold_rms: Floats
    raw_scores: Floats
    """(N, 5) NaN where there is nothing to compare with."""

    @property
    def scores(self) -> Floats:
        """Impulses alone are not wear, so kurtosis counts only where RMS or a clear line has grown too."""
        scores, halfway = self.raw_scores.copy(), self.raw_scores >= NEAR_NORMAL
        grown = halfway[:, RMS] | (self.lines_over(CLEAR_LINE) & halfway[:, LINES]).any(axis=1)
        scores[~grown, KURTOSIS] = np.minimum(scores[~grown, KURTOSIS], 0)
        return scores

    @property
    def score(self) -> Floats:
        """The highest. A snapshot is abnormal from 1."""
        return np.asarray(np.fmax.reduce(self.scores, axis=1))

    @property
    def has_normal(self) -> Mask:
        return ~np.isnan(self.normal_rms)

    @property
    def at_first_speed(self) -> Mask:
        return np.asarray(self.band == self.band[Groups(self.part).first])

    def recovered(self, run_in: int, counted: Mask | bool = True) -> Mask:
        """Near normal for `run_in` snapshots in a row, which clears a flag."""
        near = self.has_normal & (self.score < NEAR_NORMAL) & ~self.stopped & counted
        return np.asarray(Groups(self.part).count(near, run_in) == run_in)


def score_snapshots(snapshots: Snapshots, config: WearConfig) -> ScoredSnapshots:
    bands = _speed_bands(snapshots)
    order = np.argsort(bands, kind="stable")
    ordered, band = snapshots.take(order), Groups(bands[order])
    sound = ~ordered.lines_over(STRONG_LINE).any(axis=1) & (ordered.rms < (config.limit_rms or math.inf))
    age = band.count(sound) - sound
    first_rms = band.hold(band.median(ordered.rms, _FIRST_SNAPSHOTS), band.number < _FIRST_SNAPSHOTS)

    values, ages = ordered.measures(), config.learning_ages
    normal, sigma = np.empty((2, *values.shape))
    scores, thresholds = np.empty((2, len(values), len(LEAST_RISE)))
    reference = np.full((band.ids[-1] + 1, ages[-1], values.shape[1]), np.nan)
    # Each span of ages is scored against the spans before it. What proves normal joins the reference.
    for start, stop in pairwise([0, *ages, math.inf]):
        rows = np.flatnonzero((age >= start) & (age < stop))
        learned = _estimate_normal(reference[:, : max(start, config.run_in)], config.run_in)
        normal[rows], sigma[rows], count = learned[:, band.ids[rows]]
        # Without this cap, slow wear would carry the normal up with it.
        settling = np.maximum(_MOST_SETTLING, SIGMAS / 2 * sigma[rows, RMS])
        normal[rows, RMS] = np.minimum(normal[rows, RMS], np.log(first_rms[rows]) + settling)
        known = (each[:, INDICATORS] for each in (values[rows], normal[rows], sigma[rows], count))
        scores[rows], thresholds[rows] = _scores(config, *known)
        rows = rows[sound[rows]]
        if start:
            rows = rows[~(scores[rows] >= 1).any(axis=1) & ~np.isnan(scores[rows, RMS])]
        if stop <= ages[-1]:
            reference[band.ids[rows], age[rows]] = values[rows]
    return ScoredSnapshots(
        **vars(ordered),
        band=band.ids,
        age=age,
        first_rms=first_rms,
        normal_rms=np.exp(normal[:, RMS]),
        normal_kurtosis=np.exp(normal[:, KURTOSIS]),
        sigma=sigma,
        threshold_rms=np.exp(thresholds[:, RMS]),
        raw_scores=scores,
    ).take(np.argsort(order))


def _speed_bands(snapshots: Snapshots) -> Ints:
    """Bands 10 % wide, about each bearing's first known speed. Unknown speeds make one more band."""
    part, turning = Groups(snapshots.part), snapshots.rpm > 0
    rpm = np.where(turning, snapshots.rpm, np.nan)
    ratio = rpm / part.hold(rpm, part.count(turning) == 1)
    steps, step = np.unique(np.round(np.log(ratio) / _SPEED_BAND), return_inverse=True)
    return np.asarray(part.ids * len(steps) + step)


def _estimate_normal(past: Floats, run_in: int) -> Floats:
    """(band, snapshot, measure) to (3, band, measure): median, sigma and count. NaN under `run_in` values."""
    unknown = np.isnan(past)
    known_first = np.take_along_axis(past, unknown.argsort(axis=1, kind="stable"), axis=1)
    # From differences, not from levels: a past that has wandered must not excuse a jump.
    sigma = SIGMA_PER_STEP * known_median(np.abs(np.diff(known_first, axis=1)), axis=1)
    count = (~unknown).sum(axis=1)
    return np.where(count >= run_in, np.stack([known_median(past, axis=1), sigma, count]), np.nan)


def _scores(
    config: WearConfig, values: Floats, normal: Floats, sigma: Floats, count: Floats
) -> tuple[Floats, Floats]:
    """The scores and thresholds. A strong line or an RMS at the limit is abnormal even if it always was."""
    # A young bearing is still settling, so it gets nearly twice the allowance at first.
    youth = config.run_in * (1 / count - 1 / config.learning_ages[-1])
    severe_rms, _ = config.severe_and_limit_rms(np.exp(normal[:, RMS]))
    ceiling = np.tile(_HIGHEST_NORMAL + LEAST_RISE, (len(values), 1))
    ceiling[:, RMS], ceiling[:, KURTOSIS] = np.log(severe_rms), np.nan
    allowance = np.maximum(SIGMAS * sigma, LEAST_RISE * (1 + youth))
    threshold = np.fmin(normal + allowance, ceiling)
    zero = np.where(normal < threshold, np.fmin(normal, _HIGHEST_NORMAL), threshold - LEAST_RISE)
    scores: Floats = (values - zero) / (threshold - zero)
    scores[values[:, RMS] < normal[:, RMS] + _TOO_QUIET] = np.nan
    return scores, threshold
