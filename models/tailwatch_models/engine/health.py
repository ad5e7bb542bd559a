"""From a flight's readings to a few health indices: the blends of sensors that move slowly, as wear does."""

from dataclasses import dataclass, fields

import numpy as np

from tailwatch_models.engine.conditions import Conditions, Floats, Mask
from tailwatch_models.weights import Arrays, under

_LEAST_SLOWNESS = 1.25
"""A blend whose whole variance is under this many times its noise says too little of wear."""
_STRANGE = 2.0
"""A flight this many times further from normal than nearly all in training is not believed."""


@dataclass(frozen=True)
class Health:
    """Shapes: N flights, S sensors, K indices."""

    indices: Floats
    """(N, K)"""
    doubt: Floats
    """(N) From 0, rising with what missing sensors hide, to 1 for a flight unlike any in training."""
    shifts: Floats
    """(N, S) From the expected reading, in each sensor's own unit; NaN where unknown."""


@dataclass(frozen=True)
class HealthGauge:
    conditions: Conditions
    centre: Floats
    """(S)"""
    covariance: Floats
    """(S, S)"""
    blends: Floats
    """(S, K)"""
    scatter: Floats
    """(S) From flight to flight, in each sensor's own unit."""
    limit: Floats
    """(1) The largest distance from normal that is believed."""

    @classmethod
    def fit(cls, readings: Floats, marked: Mask, life: Floats, indices: int | None) -> "HealthGauge":
        """With `indices` None, each sensor is an index of its own."""
        # A channel that is mostly absent would leave no complete rows, so it is made a constant.
        readings = np.where(np.isnan(readings).mean(0) > 0.5, 0, readings)
        used = ~np.isnan(readings).any(1)
        for _ in range(2):
            gauge = cls._fit_complete(readings[used], marked, life[used], indices)
            used &= gauge.read(readings).doubt < 1
        return gauge

    @classmethod
    def _fit_complete(
        cls, readings: Floats, marked: Mask, life: Floats, indices: int | None
    ) -> "HealthGauge":
        follows = np.diff(life, prepend=-1) == 0
        if follows.sum() <= readings.shape[1]:
            raise ValueError("too few flights have every channel")
        conditions = Conditions.fit(readings, marked, follows)
        if not conditions.sensors.any():
            raise ValueError("no sensor varies, other than with the conditions")
        deviations, shifts = conditions.deviations(readings)
        centre = deviations.mean(0)
        floor = 1e-6 * np.eye(len(centre))
        covariance = np.cov(deviations.T) + floor
        if indices is None:
            blends = np.eye(len(centre))
        else:
            noise = np.cov(np.diff(deviations, axis=0)[follows[1:]].T) / 2 + floor
            blends = _slowest_blends(covariance, noise, indices)
        scatter = np.diff(shifts, axis=0)[follows[1:]].std(0) / np.sqrt(2)
        limit = _STRANGE * np.quantile(_distance(deviations - centre, covariance), [0.995])
        return cls(conditions, centre, covariance, blends, scatter, limit)

    def read(self, readings: Floats) -> Health:
        deviations, shifts = self.conditions.deviations(readings)
        deviations, doubt = self._fill(deviations - self.centre)
        doubt[_distance(deviations, self.covariance) > self.limit] = 1
        shifts[doubt == 1] = np.nan
        return Health(deviations @ self.blends, doubt, shifts)

    def _fill(self, deviations: Floats) -> tuple[Floats, Floats]:
        """Put in what the other sensors imply for each missing one, and say how much that leaves unknown."""
        doubt = np.zeros(len(deviations))
        missing = np.isnan(deviations)
        holed = np.flatnonzero(missing.any(1))
        patterns, pattern_of = np.unique(missing[holed], axis=0, return_inverse=True)
        precision = np.linalg.inv(self.covariance)
        whole = np.trace(self.blends.T @ self.covariance @ self.blends)
        for number, lost in enumerate(patterns):
            rows = holed[pattern_of == number]
            unknown = np.linalg.inv(precision[np.ix_(lost, lost)])
            pull = deviations[np.ix_(rows, ~lost)] @ precision[np.ix_(~lost, lost)]
            deviations[np.ix_(rows, lost)] = -pull @ unknown
            hidden = np.trace(self.blends[lost].T @ unknown @ self.blends[lost]) / whole
            doubt[rows] = np.sqrt(hidden) + lost.mean()
        return deviations, doubt.clip(max=1)

    def to_arrays(self) -> Arrays:
        own = {f"gauge.{field.name}": getattr(self, field.name) for field in fields(self)[1:]}
        conditions = {f"conditions.{name}": array for name, array in vars(self.conditions).items()}
        return {name: np.ascontiguousarray(array) for name, array in (own | conditions).items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "HealthGauge":
        return cls(Conditions(**under(arrays, "conditions")), **under(arrays, "gauge"))


def _slowest_blends(covariance: Floats, noise: Floats, count: int) -> Floats:
    """Slow feature analysis: the blends whose whole variance is largest against that between flights."""
    whiten = np.linalg.inv(np.linalg.cholesky(noise)).T
    variances, directions = np.linalg.eigh(whiten.T @ covariance @ whiten)
    count = np.clip((variances > _LEAST_SLOWNESS).sum(), 1, count)
    signal_share = np.clip(1 - 1 / variances, 0.1, None)
    return np.asarray((whiten @ directions * signal_share / np.sqrt(variances))[:, ::-1][:, :count])


def _distance(deviations: Floats, covariance: Floats) -> Floats:
    return np.asarray(np.sqrt((deviations @ np.linalg.inv(covariance) * deviations).sum(1)))
