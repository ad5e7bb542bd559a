"""The region in which the residuals of known recordings lie, and how far outside it another one is."""

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.classification.discriminant import shrunk_covariance
from tailwatch_models.classification.lesson import Flags, Floats
from tailwatch_models.weights import Arrays

_SEGMENTS = 10
_FOLDS = 5
_SCREEN_SIGMAS = 4.5
_LIMIT_SIGMAS = 5
_LEAST_LIMIT = 1.5
"""In multiples of the median distance."""
_LEAST_MARGIN, _MOST_MARGIN = 1.3, 3


def summarise(residuals: Floats) -> Floats:
    """(recordings, channels, figures): segment means, then roughness. Among all points a fault drowns."""
    segments = np.array_split(residuals, min(_SEGMENTS, residuals.shape[2]), axis=2)
    roughness = np.abs(np.diff(residuals, axis=2)).mean(axis=2)
    return np.stack([*(segment.mean(axis=2) for segment in segments), roughness], axis=2)


def unremarkable(summaries: Floats) -> Flags:
    """By medians, and at least half of them. Faults that are alike would hide each other in a covariance."""
    offsets = summaries - np.median(summaries, axis=0)
    spread = np.maximum(1.4826 * np.median(np.abs(offsets), axis=0), 0.1 * offsets.std(axis=0))
    oddness = np.abs(offsets / (spread + 1e-6)).max(axis=(1, 2))
    plain: Flags = oddness <= max(_SCREEN_SIGMAS, np.median(oddness))
    return plain


def fit_region(summaries: Floats, confirmed: Flags, units: NDArray[np.int64]) -> Arrays:
    """Limits come from `units` that were left out, so that a new unit is not flagged for being new."""
    names, codes = np.unique(units, return_inverse=True)
    folds = codes % _FOLDS if len(names) > 2 else np.arange(len(codes)) * _FOLDS // len(codes)
    held_out = np.empty((len(summaries), 1 + summaries.shape[1]))
    for fold in np.unique(folds):
        held_out[folds == fold] = distances(_ellipsoid(summaries[folds != fold]), summaries[folds == fold])
    # A distance's 2/3 power is close to normal, where the residuals are.
    powers = held_out ** (2 / 3)
    middle = np.median(powers, axis=0)
    spread = 1.4826 * np.median(np.abs(powers - middle), axis=0)
    limits = np.maximum((middle + _LIMIT_SIGMAS * spread) ** 1.5, _LEAST_LIMIT * middle**1.5 + 1)
    if confirmed.any():
        limits = np.maximum(limits, np.quantile(held_out[confirmed], 0.99, axis=0))
        worst = (held_out[confirmed] / limits).max(axis=1)
        # Real sensors have heavy tails, which the limit follows, but not as far as a lone glitch.
        rare, rarest = np.quantile(worst, [0.995, 0.999])
        limits *= max(1, np.clip(rarest, _LEAST_MARGIN * rare, _MOST_MARGIN * rare))
    return _ellipsoid(summaries) | {"limits": limits}


def departure(region: Arrays, summaries: Floats) -> Floats:
    """The greatest of the distances, each as a share of its limit."""
    shares: Floats = (distances(region, summaries) / region["limits"]).max(axis=1)
    return shares


def distances(region: Arrays, summaries: Floats) -> Floats:
    """(recordings, 1 + channels): Mahalanobis distances of the whole, then of each channel given the rest."""
    offsets = summaries - region["centre"]
    # A slower recorder or a bridged gap is smoother than usual, and no fault.
    offsets[:, :, -1] = offsets[:, :, -1].clip(min=0)
    pulls = (offsets.reshape(len(offsets), -1) @ region["precision"]).reshape(offsets.shape)
    by_channel = np.einsum("nci,cij,ncj->nc", pulls, region["conditional"], pulls)
    squares = np.column_stack([(pulls * offsets).sum(axis=(1, 2)), by_channel])
    return np.asarray(np.sqrt(squares.clip(min=0)))


def _ellipsoid(summaries: Floats) -> Arrays:
    centre = summaries.mean(axis=0)
    covariance = shrunk_covariance((summaries - centre).reshape(len(summaries), -1))
    precision = np.linalg.inv(covariance)
    conditional = np.linalg.inv(np.einsum("cicj->cij", precision.reshape(2 * centre.shape)))
    return {"centre": centre, "precision": precision, "conditional": conditional}
