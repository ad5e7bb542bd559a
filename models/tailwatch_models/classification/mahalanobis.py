"""Anomaly detection by the Mahalanobis distance of summary features, with cross-validated limits."""

import numpy as np

from tailwatch_models.arrays import Arrays, Ints, Mask, Reals
from tailwatch_models.classification.discriminant import shrunk_covariance
from tailwatch_models.splits import deal_folds
from tailwatch_models.stats import SIGMAS_PER_MAD

_SEGMENTS = 10
_FOLDS = 5
_INLIER_SIGMAS, _LIMIT_SIGMAS = 4.5, 5
_LEAST_LIMIT = 1.5
"""In multiples of the median distance."""
_LEAST_MARGIN, _MOST_MARGIN = 1.3, 3


def summarise(residuals: Reals) -> Reals:
    """(recordings, channels, features): segment means, then roughness, the mean absolute step."""
    segments = np.array_split(residuals, min(_SEGMENTS, residuals.shape[2]), axis=2)
    roughness = np.abs(np.diff(residuals, axis=2)).mean(axis=2)
    return np.stack([*(segment.mean(axis=2) for segment in segments), roughness], axis=2)


def inliers(features: Reals) -> Mask:
    """By robust z-scores, and at least half of the rows. In a covariance, like faults mask each other."""
    offsets = features - np.median(features, axis=0)
    spread = np.maximum(SIGMAS_PER_MAD * np.median(np.abs(offsets), axis=0), 0.1 * offsets.std(axis=0))
    worst = np.abs(offsets / (spread + 1e-6)).max(axis=(1, 2))
    return np.asarray(worst <= max(_INLIER_SIGMAS, np.median(worst)))


def fit_envelope(features: Reals, confirmed: Mask, units: Ints) -> Arrays:
    """An elliptic envelope. Its limits come from held-out units, so that none is flagged for being new."""
    names, count = np.unique(units), len(units)
    folds = deal_folds(units, names, _FOLDS) if len(names) > 2 else np.arange(count) * _FOLDS // count
    held_out = np.empty((count, 1 + features.shape[1]))
    for fold in np.unique(folds):
        held_out[folds == fold] = distances(_fit_gaussian(features[folds != fold]), features[folds == fold])
    # Wilson-Hilferty: of Gaussian residuals, the distance to the power 2/3 is close to normal.
    powers = held_out ** (2 / 3)
    middle = np.median(powers, axis=0)
    spread = SIGMAS_PER_MAD * np.median(np.abs(powers - middle), axis=0)
    limits = np.maximum((middle + _LIMIT_SIGMAS * spread) ** 1.5, _LEAST_LIMIT * middle**1.5 + 1)
    if confirmed.any():
        limits = np.maximum(limits, np.quantile(held_out[confirmed], 0.99, axis=0))
        worst = (held_out[confirmed] / limits).max(axis=1)
        # Real sensors have heavy tails, which the limit follows, but not as far as a lone glitch.
        rare, rarest = np.quantile(worst, [0.995, 0.999])
        limits *= max(1, np.clip(rarest, _LEAST_MARGIN * rare, _MOST_MARGIN * rare))
    return _fit_gaussian(features) | {"limits": limits}


def distances(gaussian: Arrays, features: Reals) -> Reals:
    """(recordings, 1 + channels): Mahalanobis distances of the whole, then of each channel given the rest."""
    offsets = features - gaussian["centre"]
    # A slower recorder or a filled gap is smoother than usual, and no fault.
    offsets[:, :, -1] = offsets[:, :, -1].clip(min=0)
    scores = (offsets.reshape(len(offsets), -1) @ gaussian["precision"]).reshape(offsets.shape)
    by_channel = np.einsum("nci,cij,ncj->nc", scores, gaussian["conditional"], scores)
    squares = np.column_stack([(scores * offsets).sum(axis=(1, 2)), by_channel])
    return np.asarray(np.sqrt(squares.clip(min=0)))


def _fit_gaussian(features: Reals) -> Arrays:
    centre = features.mean(axis=0)
    precision = np.linalg.inv(shrunk_covariance((features - centre).reshape(len(features), -1)))
    conditional = np.linalg.inv(np.einsum("cicj->cij", precision.reshape(2 * centre.shape)))
    return {"centre": centre, "precision": precision, "conditional": conditional}
