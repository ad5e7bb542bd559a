"""Analytical redundancy: each channel is regressed on the others, whose rates take up any lag between them.

A forecast from a surface's own past would follow it when it sticks. The best weights depend on frequency,
so there is a regression for each of three bands. Its inputs are `CentredFlight.values`.
"""

from dataclasses import dataclass, field

import numpy as np

from tailwatch_models.arrays import Mask, Reals
from tailwatch_models.signal.rolling import diff, rolling_mean

BANDS = POSITION, SLOW, FAST = 0, 1, 2
_RIDGE = 1e-3


def in_band(band: int, values: Reals) -> Reals:
    """The values themselves, the change in their 9 s mean over 20 s, or their change over 1 s."""
    if band == POSITION:
        return values
    return diff(rolling_mean(values, 9), 20) if band == SLOW else diff(values)


def scatter_matrices(values: Reals) -> Reals:
    """[band, input, input]"""
    bands = (in_band(band, values).astype(np.float64) for band in BANDS)
    return np.array([each @ each.T for each in bands])


@dataclass(frozen=True)
class ChannelRegression:
    weights: Reals
    """[band, channel, input]. Times the inputs, these give the expected positions."""
    std: Reals
    """[band, channel]: of the residuals; infinite for a channel that is excluded."""
    correlation: Reals
    """[band, channel, channel]: between the residuals."""


@dataclass(frozen=True)
class ChannelCovariance:
    matrices: Reals
    """[band, input, input]"""
    _cache: dict[bytes, ChannelRegression] = field(default_factory=dict)

    def regression(self, usable: Mask) -> ChannelRegression:
        """Of each usable channel on the other usable ones."""
        if usable.tobytes() not in self._cache:
            self._cache[usable.tobytes()] = self._solve(usable)
        return self._cache[usable.tobytes()]

    def unexplained(self, change: Reals) -> Reals:
        """The residual of each channel's change in level. NaN where the change is."""
        known = ~np.isnan(change)
        weights = self.regression(known).weights[POSITION, :, : len(change)]
        return np.asarray(change - weights @ np.where(known, change, 0))

    def _solve(self, usable: Mask) -> ChannelRegression:
        kept, channels = np.tile(usable, 2), np.arange(len(usable))
        covariances = self.matrices * np.outer(kept, kept)
        covariances += (_RIDGE * covariances + np.where(kept, 1e-12, 1)) * np.eye(len(kept))
        precision = np.linalg.inv(covariances)
        # A channel and its rate are regressed together, so that neither is explained by the other.
        pairs = np.stack([channels, channels + len(usable)], axis=1)
        own = np.linalg.inv(precision[:, pairs[:, :, None], pairs[:, None]])
        residuals = (own @ precision[:, pairs])[:, :, 0]
        between = residuals @ covariances @ residuals.swapaxes(1, 2)
        std = np.sqrt(np.diagonal(between, axis1=1, axis2=2))
        weights = (np.eye(len(usable), len(kept)) - residuals).astype(np.float32)
        correlation = between / std[:, None] / std[..., None]
        return ChannelRegression(weights, np.where(usable, std, np.inf), correlation)
