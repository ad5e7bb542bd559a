"""What each sensor should read at a flight's operating point: a mean for each regime, plus a quadratic."""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.stats import rms

USUAL = 0.995
"""The share of training that counts as usual."""
_MOST_REGIMES = 12
_REGIME_RADIUS = 0.2
_SLOPE_RIDGE = 0.1
_CURVATURE_RIDGE = 2
"""Times the number of curved terms. Curvature that few flights support runs wild outside their range."""
_SLACK = 0.05


@dataclass(frozen=True)
class SensorResiduals:
    """Readings less what was expected, NaN where missing. Shapes: N flights, S sensors, C channels."""

    standard: Floats
    """(N, S) In standard deviations."""
    shifts: Floats
    """(N, S) In each sensor's own unit."""
    novelty: Floats
    """(N) Of the conditions: above 1 outside those of training."""
    conditions: Floats
    """(N, C) Less their regime's mean, standardised; 0 for a sensor."""

    @property
    def slack(self) -> Floats:
        """(N) The error to allow in the surface, as a share of each sensor's swing."""
        return _SLACK * self.novelty**2


@dataclass(frozen=True)
class ConditionModel:
    """Shapes: C channels, R regimes, T terms of the surface."""

    marked: Mask
    """(C) The channels that describe the operating point."""
    centre: Floats
    scale: Floats
    """(C) Infinite for a channel that never varies, which therefore drops out."""
    regimes: Floats
    """(R, C) Each regime's mean, in standard units."""
    spreads: Floats
    """(R, C) The standard deviation of the residuals in each regime."""
    surface: Floats
    """(T, C)"""
    swing: Floats
    """(C) Each channel's standard deviation within the regimes, over that of its residual."""
    extent: Floats
    """(1) How far from their regime's conditions nearly all flights in training stayed."""

    @classmethod
    def fit(cls, readings: Floats, marked: Mask, follows: Mask) -> ConditionModel:
        """From complete rows. `follows` says which of them continue the life of the row before."""
        centre, scale = readings.mean(0), readings.std(0)
        scale[np.ptp(readings, axis=0) == 0] = np.inf
        standard = (readings - centre) / scale
        regime = _find_regimes(standard[:, _regime_channels(marked, scale)])
        found = range(regime.max() + 1)
        regimes = np.stack([standard[regime == each].mean(0) for each in found])
        regime = _nearest(standard, regimes, _regime_channels(marked, scale))
        local = standard - regimes[regime]
        terms = _quadratic(local[:, marked])
        # Changes between flights hold the conditions' effect, free of wear and of each engine's build.
        causes, effects = (np.diff(each, axis=0)[follows[1:]] for each in (terms, local))
        curved = np.arange(terms.shape[1]) >= marked.sum()
        ridge = np.diag(np.where(curved, _CURVATURE_RIDGE * curved.sum(), _SLOPE_RIDGE))
        surface = np.linalg.solve(causes.T @ causes + ridge, causes.T @ effects)
        left = local - terms @ surface
        spreads = np.stack([left[regime == each].std(0) for each in found])
        spreads = np.maximum(spreads, spreads.max(0) / 4)
        swing = local.std(0) / left.std(0).clip(min=1e-12)
        extent = np.quantile(rms(local[:, marked]), [USUAL]).clip(min=_REGIME_RADIUS / 2)
        return cls(marked, centre, scale, regimes, spreads, surface, swing, extent)

    def residuals(self, readings: Floats) -> SensorResiduals:
        standard = (readings - self.centre) / self.scale
        regime = _nearest(standard, self.regimes, _regime_channels(self.marked, self.scale))
        local = standard - self.regimes[regime]
        conditions = np.nan_to_num(local[:, self.marked])
        left = (local - _quadratic(conditions) @ self.surface)[:, self.sensors]
        scaled = left / self.spreads[:, self.sensors][regime]
        shifts, novelty = left * self.scale[self.sensors], rms(conditions) / self.extent
        return SensorResiduals(scaled, shifts, novelty, np.nan_to_num(local) * self.marked)

    @property
    def sensors(self) -> Mask:
        """(C) The channels that can show wear: those that vary, and not with the conditions alone."""
        return np.asarray(~self.marked & (self.spreads.min(0) > 1e-4))

    @property
    def sensor_swing(self) -> Floats:
        return self.swing[self.sensors]


def _regime_channels(marked: Mask, scale: Floats) -> Mask:
    """Those that tell regimes apart: the marked conditions, or all channels if none is marked."""
    return np.asarray(np.isfinite(scale) & (marked if marked.any() else True))


def _find_regimes(points: Floats) -> Ints:
    """Each point's regime, or -1 for an outlier. One regime, unless a few tight clusters hold nearly all."""
    regime = np.full(len(points), -1)
    reach = _REGIME_RADIUS**2 * points.shape[1]
    found = 0
    for seed in np.linspace(0, len(points) - 1, 20 * _MOST_REGIMES, dtype=int):
        if regime[seed] >= 0 or found == _MOST_REGIMES:
            continue
        near = ((points - points[seed]) ** 2).sum(1) <= reach
        distance = ((points - points[near].mean(0)) ** 2).sum(1)
        cluster = (distance <= reach) & (regime < 0)
        if cluster.sum() >= 30 and (distance[cluster] <= reach / 4).mean() > 0.95:
            regime[cluster] = found
            found += 1
    return regime if (regime >= 0).mean() > 0.98 else np.zeros_like(regime)


def _nearest(standard: Floats, regimes: Floats, used: Mask) -> Ints:
    points, centres = standard[:, used], regimes[:, used]
    distances: Floats = ~np.isnan(points) @ centres.T**2 - 2 * np.nan_to_num(points) @ centres.T
    return np.asarray(distances.argmin(1))


def _quadratic(conditions: Floats) -> Floats:
    first, second = np.triu_indices(conditions.shape[1])
    return np.hstack([conditions, conditions[:, first] * conditions[:, second]])
