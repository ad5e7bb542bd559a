"""A logarithmic opinion pool with temperature scaling: p = softmax(Σ wₒ · logitsₒ), with every wₒ ≥ 0."""

import numpy as np
from scipy.special import log_softmax, softmax

from tailwatch_models.arrays import Ints, Reals

_MIX_PENALTY = 0.3
"""Spreads the weight over opinions that a few held-out errors cannot tell apart."""
_SCALE_PENALTY = 0.02
"""Keeps confidence finite when no held-out recording was misclassified."""


def compress(logits: Reals) -> Reals:
    """−log(1 + gap to the largest logit): a discriminant's gaps reach thousands, right or wrong."""
    gaps: Reals = np.log1p(logits.max(axis=-1, keepdims=True) - logits)
    return -gaps


def pool(opinions: Reals, weights: Reals) -> Reals:
    """(recordings, opinions, states) and (opinions,) to probabilities (recordings, states)."""
    return np.asarray(softmax(weights @ opinions, axis=1))


def fit_pool(opinions: Reals, truth: Ints, groups: Ints) -> Reals:
    """The mix of opinions, then its temperature. A group errs together, so it counts as √size recordings."""
    counts = 1 / np.sqrt(np.bincount(groups)[groups])
    mix = _minimise_log_loss(opinions, truth, counts, _MIX_PENALTY)
    return mix * _minimise_log_loss((mix @ opinions)[:, None], truth, counts, _SCALE_PENALTY)


def _minimise_log_loss(opinions: Reals, truth: Ints, counts: Reals, penalty: float) -> Reals:
    from scipy.optimize import minimize

    one_hot, ridge = np.eye(opinions.shape[2])[truth], penalty * np.sqrt(counts.sum())

    def loss_and_gradient(weights: Reals) -> tuple[float, Reals]:
        logs = log_softmax(weights @ opinions, axis=1)
        loss = ridge * weights @ weights / 2 - counts @ (one_hot * logs).sum(axis=1)
        return loss, ridge * weights + counts @ np.matvec(opinions, np.exp(logs) - one_hot)

    start = np.zeros(opinions.shape[1])
    return np.asarray(minimize(loss_and_gradient, start, jac=True, bounds=[(0, None)], tol=1e-14).x)
