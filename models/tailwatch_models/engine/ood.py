"""Out-of-distribution (OOD) scores: how far the sensors' residuals lie from those of training."""

from dataclasses import dataclass, replace

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.engine.conditions import USUAL
from tailwatch_models.engine.history import Drift

FAR_OUT = 2.0
"""A distance of this many times the usual one has the full OOD score of 1."""
_LEAST_USUAL = 3.5
"""In standard deviations, for a training set too small to show its own tails."""


@dataclass(frozen=True)
class ResidualDistribution:
    """A Gaussian over S sensors. Each of N rows adds a variance of (its `slack` × the sensor's swing)²."""

    axes: Floats
    """(S, S) Principal axes."""
    variances: Floats
    usual: Floats
    """(1 + S) The distances within which nearly all of training lay."""

    @classmethod
    def fit(cls, residuals: Floats, slack: Floats, swing: Floats) -> ResidualDistribution:
        variances, axes = np.linalg.eigh((residuals / swing).T @ (residuals / swing) / len(residuals))
        unscaled = cls(axes / swing[:, None], variances.clip(min=1e-12), np.ones(1))
        usual = np.quantile(unscaled._distances(residuals, slack), 1 - (1 - USUAL) / len(swing), axis=0)
        return replace(unscaled, usual=usual.clip(min=_LEAST_USUAL))

    def distance(self, residuals: Floats, slack: Floats) -> tuple[Floats, Ints]:
        """In multiples of the usual; and the sensor that is furthest from what the others imply."""
        distances = self._distances(residuals, slack)
        return (distances / self.usual).max(1), distances[:, 1:].argmax(1)

    def _distances(self, residuals: Floats, slack: Floats) -> Floats:
        """(N, 1 + S) The Mahalanobis distance, then each sensor's z-score given all the others."""
        along, precision = residuals @ self.axes, 1 / (self.variances + slack[:, None] ** 2)
        each = np.abs((along * precision) @ self.axes.T) / np.sqrt(precision @ self.axes.T**2)
        return np.column_stack([np.sqrt((along**2 * precision).sum(1)), each])


@dataclass(frozen=True)
class TrendOod:
    """A mean over several flights shows a stuck or miscalibrated sensor that no single flight would.

    Each `Drift` here is of the sensors' residuals, with their slack as a last column.
    """

    levels: ResidualDistribution
    changes: ResidualDistribution

    @classmethod
    def fit(cls, drift: Drift, swing: Floats) -> TrendOod:
        *patterns, slack = _levels_changes_and_slack(drift)
        return cls(*(ResidualDistribution.fit(each, slack, swing) for each in patterns))

    def score(self, drift: Drift) -> tuple[Floats, Ints]:
        """From 0 to 1; and the sensor that is furthest out."""
        levels, changes, slack = _levels_changes_and_slack(drift)
        of_level, level_sensor = self.levels.distance(levels, slack)
        of_change, change_sensor = self.changes.distance(changes, slack)
        score = np.interp(np.maximum(of_level, of_change), [1, FAR_OUT], [0, 1])
        return score, np.where(of_level > of_change, level_sensor, change_sensor)


def _levels_changes_and_slack(drift: Drift) -> tuple[Floats, Floats, Floats]:
    levels, changes = drift.now * drift.shrinkage, (drift.now - drift.then) * drift.shrinkage
    return levels[:, :-1], changes[:, :-1], np.maximum(drift.now, drift.then)[:, -1]
