"""From a flight's readings to a few health indices, by slow feature analysis: wear is what moves slowly.

Shapes: N flights, S sensors, K indices.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import scipy.linalg

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.engine.conditions import ConditionModel
from tailwatch_models.engine.history import Drift, RunningMeans
from tailwatch_models.engine.ood import FAR_OUT, ResidualDistribution

_LEAST_SLOWNESS = 1.2
"""An index is kept if its variance is this many times that of its noise, beyond chance."""
_TOO_NOVEL = 4.0
"""A flight whose conditions lie this many times further out than usual has an OOD score of 1."""
_PRECISION = 0.003
"""No index may count on sensors cancelling more finely than this share of their swing."""
_RECENT_FLIGHTS = 3
"""A result takes the mean OOD score of this many, so that one strange flight only widens the interval."""

OodCause = tuple[Literal["missing", "condition", "reading", "trend"], list[int]]
"""With the channels that it comes from, as columns of the readings."""


@dataclass(frozen=True)
class Health:
    """A flight whose `ood` is 1 has NaN in all else."""

    indices: Floats
    """(N, K)"""
    ood: Floats
    """(N) From 0, rising with missing sensors and novel conditions, to 1 if unlike any flight in training."""
    shifts: Floats
    """(N, S) Residuals in each sensor's own unit; NaN where it is missing."""
    residuals: Floats
    """(N, S) Standardised, with missing sensors imputed."""
    slack: Floats

    def drift(self, rows: Ints, start: Ints, horizon: float) -> Drift:
        """As `TrendOod` takes it."""
        return Drift.of(np.column_stack([self.residuals, self.slack]), rows, start, horizon)

    def recent_ood(self, rows: Ints, start: Ints) -> tuple[Floats, Ints]:
        """The mean over the last flights up to each row, and the worst of those flights."""
        latest = np.maximum(start[:, None], rows[:, None] - np.arange(_RECENT_FLIGHTS))
        mean, _ = RunningMeans(self.ood[:, None]).over(latest[:, -1], rows + 1)
        return mean[:, 0], latest[np.arange(len(rows)), self.ood[latest].argmax(1)]


@dataclass(frozen=True)
class HealthModel:
    conditions: ConditionModel
    distribution: ResidualDistribution
    centre: Floats
    covariance: Floats
    """Both of the standardised residuals."""
    blends: Floats
    """(S, K) Each sensor's weight in each index."""
    scatter: Floats
    """(S) The standard deviation of the noise from flight to flight, in each sensor's own unit."""

    @classmethod
    def fit(cls, readings: Floats, marked: Mask, life: Ints, indices: int | None) -> HealthModel:
        """With `indices` None, each sensor is an index of its own. A second pass leaves out the outliers."""
        # A channel that is mostly absent would leave no complete rows, so it is made a constant.
        readings = np.where(np.isnan(readings).mean(0) > 0.5, 0, readings)
        used = ~np.isnan(readings).any(1)
        used &= cls._fit(readings[used], marked, life[used], indices).read(readings).ood < 1
        return cls._fit(readings[used], marked, life[used], indices)

    @classmethod
    def _fit(cls, readings: Floats, marked: Mask, life: Ints, indices: int | None) -> HealthModel:
        follows = np.diff(life, prepend=-1) == 0
        if follows.sum() <= readings.shape[1]:
            raise ValueError("too few flights have every channel")
        conditions = ConditionModel.fit(readings, marked, follows)
        if not conditions.sensors.any():
            raise ValueError("no sensor varies, other than with the conditions")
        found, swing = conditions.residuals(readings), conditions.sensor_swing
        centre, floor = found.standard.mean(0), np.diag((_PRECISION * swing) ** 2)
        residuals = found.standard - centre
        covariance = np.cov(residuals.T) + floor
        noise = np.cov(np.diff(residuals, axis=0)[follows[1:]].T) / 2 + floor
        blends = _slow_features(covariance, noise, len(readings), indices) if indices else np.eye(len(centre))
        scatter = np.diff(found.shifts, axis=0)[follows[1:]].std(0) / np.sqrt(2)
        distribution = ResidualDistribution.fit(residuals, found.slack, swing)
        return cls(conditions, distribution, centre, covariance, blends, scatter)

    def read(self, readings: Floats) -> Health:
        found = self.conditions.residuals(readings)
        (residuals, unknown), slack = self._impute(found.standard - self.centre), found.slack
        distance, _ = self.distribution.distance(residuals, slack)
        ood = 1 - (1 - unknown) / found.novelty.clip(min=1)
        ood[(distance > FAR_OUT) | (found.novelty > _TOO_NOVEL)] = 1
        residuals[ood == 1] = found.shifts[ood == 1] = slack[ood == 1] = np.nan
        return Health(residuals @ self.blends, ood, found.shifts, residuals, slack)

    def ood_causes(self, readings: Floats) -> list[OodCause]:
        """The main reason for each flight's OOD score."""
        found, sensors = self.conditions.residuals(readings), np.flatnonzero(self.conditions.sensors)
        residuals, unknown = self._impute(found.standard - self.centre)
        distance, furthest = self.distribution.distance(residuals, found.slack)
        causes: list[OodCause] = []
        for row, novelty in enumerate(found.novelty):
            if distance[row] > FAR_OUT and novelty <= _TOO_NOVEL:
                causes.append(("reading", [sensors[furthest[row]]]))
            elif unknown[row] > 1 - 1 / max(novelty, 1):
                causes.append(("missing", sensors[np.isnan(found.standard[row])].tolist()))
            else:
                causes.append(("condition", [np.abs(found.conditions[row]).argmax()]))
        return causes

    def _impute(self, residuals: Floats) -> tuple[Floats, Floats]:
        """By the Gaussian's conditional mean; and, from 0 to 1, how much of the indices stays unknown."""
        unknown, missing = np.zeros(len(residuals)), np.isnan(residuals)
        incomplete = np.flatnonzero(missing.any(1))
        patterns, pattern_of = np.unique(missing[incomplete], axis=0, return_inverse=True)
        precision = np.linalg.inv(self.covariance)
        whole = np.trace(self.blends.T @ self.covariance @ self.blends)
        for number, lost in enumerate(patterns):
            rows = incomplete[pattern_of == number]
            conditional = np.linalg.inv(precision[np.ix_(lost, lost)])
            pull = residuals[np.ix_(rows, ~lost)] @ precision[np.ix_(~lost, lost)]
            residuals[np.ix_(rows, lost)] = -pull @ conditional
            hidden = np.trace(self.blends[lost].T @ conditional @ self.blends[lost]) / whole
            unknown[rows] = np.sqrt(hidden) + lost.mean()
        return residuals, unknown.clip(max=1)


def _slow_features(covariance: Floats, noise: Floats, flights: int, most: int) -> Floats:
    """The w that solve covariance w = λ noise w, from the largest λ. Each is shrunk by its share of noise."""
    variances, directions = scipy.linalg.eigh(covariance, noise)
    chance = 3 * np.sqrt(len(noise) / flights)
    count = np.clip((variances > _LEAST_SLOWNESS + chance).sum(), 1, most)
    signal_share = np.clip(1 - 1 / variances, 0.1, None)
    return np.asarray((directions * signal_share / np.sqrt(variances))[:, ::-1][:, :count])
