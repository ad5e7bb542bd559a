"""Turning several classifiers' logits into one calibrated probability."""

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.classification.lesson import Floats

_MIX_PENALTY = 0.3
"""Spreads the weight over opinions that a few held-out errors cannot tell apart."""
_SCALE_PENALTY = 0.02
"""Keeps confidence finite when no held-out recording was misjudged."""
_SWEEPS = 60


def softened(logits: Floats) -> Floats:
    """Each state's gap to the best, on a log scale: a discriminant's gaps reach thousands, right or wrong."""
    gaps: Floats = np.log1p(logits.max(axis=-1, keepdims=True) - logits)
    return -gaps


def blend(opinions: Floats, weights: Floats) -> Floats:
    """(recordings, opinions, states) and (opinions,) to probabilities (recordings, states)."""
    scores = np.einsum("nos,o->ns", opinions, weights)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


def fit_blend(opinions: Floats, truth: NDArray[np.int64], groups: NDArray[np.int64]) -> Floats:
    """How to mix the opinions, and then how far to trust the mix.

    Recordings of a group err together, so a group counts as the square root of its size.
    """
    counts = 1 / np.sqrt(np.bincount(groups)[groups])
    mix = _least_log_loss(opinions, truth, counts, _MIX_PENALTY)
    mixed = np.einsum("nos,o->ns", opinions, mix)[:, None]
    weights: Floats = mix * _least_log_loss(mixed, truth, counts, _SCALE_PENALTY)
    return weights


def _least_log_loss(opinions: Floats, truth: NDArray[np.int64], counts: Floats, penalty: float) -> Floats:
    """Weights, none negative, by damped Newton steps on one at a time."""
    of_truth = opinions[np.arange(len(truth)), :, truth]
    weights, penalty = np.zeros(opinions.shape[1]), penalty * float(counts.sum()) ** 0.5
    for _ in range(_SWEEPS):
        for which, opinion in enumerate(opinions.swapaxes(0, 1)):
            probabilities = blend(opinions, weights)
            mean = (probabilities * opinion).sum(axis=1)
            variance = (probabilities * opinion**2).sum(axis=1) - mean**2
            slope = counts @ (mean - of_truth[:, which]) + penalty * weights[which]
            weights[which] = max(
                0.0, weights[which] - np.clip(slope / (counts @ variance + penalty), -0.1, 0.1)
            )
    return weights
