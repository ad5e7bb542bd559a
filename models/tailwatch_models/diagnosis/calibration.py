"""Turning several classifiers' logits into one calibrated probability."""

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.diagnosis.lesson import Floats

_PENALTY = 0.02
"""Keeps the weights finite when no held-out recording was misjudged."""
_SWEEPS = 60


def softened(logits: Floats) -> Floats:
    """Each state's gap to the best, on a log scale: a discriminant's gaps reach thousands, right or wrong."""
    gaps: Floats = np.log1p(logits.max(axis=-1, keepdims=True) - logits)
    return -gaps


def blend(opinions: Floats, weights: Floats) -> Floats:
    """(recordings, opinions, states) and (opinions,) to probabilities (recordings, states)."""
    scores = np.einsum("nos,o->ns", opinions, weights)
    odds: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def fit_blend(opinions: Floats, truth: NDArray[np.int64], groups: NDArray[np.int64]) -> Floats:
    """The weights, none negative, with the least log loss: damped Newton steps on one weight at a time.

    Recordings of a group err together, so a group counts as the square root of its size.
    """
    counts = 1 / np.sqrt(np.bincount(groups)[groups])
    of_truth = opinions[np.arange(len(truth)), :, truth]
    weights = np.zeros(opinions.shape[1])
    for _ in range(_SWEEPS):
        for which, opinion in enumerate(opinions.swapaxes(0, 1)):
            probabilities = blend(opinions, weights)
            mean = (probabilities * opinion).sum(axis=1)
            variance = (probabilities * opinion**2).sum(axis=1) - mean**2
            slope = counts @ (mean - of_truth[:, which]) + _PENALTY * counts.sum() ** 0.5 * weights[which]
            step = slope / (counts @ variance + _PENALTY * counts.sum() ** 0.5)
            weights[which] = max(0.0, weights[which] - np.clip(step, -0.1, 0.1))
    return weights
