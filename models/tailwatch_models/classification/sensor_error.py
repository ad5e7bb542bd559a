"""Sensor fault isolation: the one sensor whose error of gain and offset best explains the residuals.

A fault moves several sensors together, as it did in training. A miscalibrated sensor moves alone.
"""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals, under
from tailwatch_models.classification.mahalanobis import summarise
from tailwatch_models.classification.normal import NormalModel

_SIGNIFICANT = 4
"""In standard errors."""
_SHARE_OF_LIMIT = 0.25
"""Of a channel's limit of distance, which is wide where held-out recordings showed heavy tails."""


@dataclass(frozen=True)
class SensorErrors:
    """A row per recording."""

    channels: Ints
    significant: Mask
    errors: Reals
    """(recordings, points): by how much that channel reads high."""

    def corrected(self, deviations: Reals) -> Reals:
        corrected = deviations.copy()
        corrected[np.arange(len(corrected)), self.channels] -= self.errors
        return corrected


def isolate_sensor_errors(normal: NormalModel, deviations: Reals, faults: Reals) -> SensorErrors:
    """Generalised least squares on the segment means, with each named fault as a random effect."""
    effects, known = normal.arrays["effects"], under(normal.arrays, "known")
    channels, features = known["centre"].shape
    # The last feature is the roughness, which is not linear in an error.
    means = np.arange(channels * features) % features < features - 1
    directions = summarise(effects).reshape(len(effects), len(means))
    covariance = np.linalg.inv(known["precision"]) + directions.T @ directions
    precision = np.linalg.inv(covariance[means][:, means]).reshape(2 * (channels, features - 1))

    healthy = normal.arrays["healthy"]
    shapes = np.stack([np.ones_like(healthy), healthy - healthy.mean(axis=1, keepdims=True)])
    segments = summarise(shapes)[..., :-1]
    weights = np.einsum("dqcp,kcp->dqck", precision, segments)
    information = np.einsum("cpck,lcp->ckl", weights, segments)
    residuals = summarise(deviations - normal.effect(faults)) - known["centre"]
    scores = np.tensordot(residuals[..., :-1], weights, 2)
    terms = np.einsum("ckl,ncl->nck", np.linalg.pinv(information, hermitian=True), scores)
    squares = (terms * scores).sum(axis=2)
    worst, rows = squares.argmax(axis=1), np.arange(len(squares))
    errors = np.einsum("knp,nk->np", shapes[:, worst], terms[rows, worst])
    limits = np.maximum(_SIGNIFICANT, _SHARE_OF_LIMIT * known["limits"][1:])
    return SensorErrors(worst, squares[rows, worst] > limits[worst] ** 2, errors)
