"""Four linear discriminants that fail in different ways, as opinions beside a network."""

import numpy as np
import torch

from tailwatch_models.classification.discriminant import Discriminant, Moments
from tailwatch_models.classification.lesson import Floats

_LEAST_SHRINKAGE, _MOST_SHRINKAGE = 1e-5, 0.1
"""A state may show only in small differences between sensors, which shrinkage hides."""
_SPARSE_SHRINKAGE, _SPARSE_ROUNDS = 3e-3, 2


class LinearPath(Discriminant):
    """Barely shrunk; much shrunk; resting on few values; and the last one's main axis alone.

    The grades of one kind of wear lie along one axis. Where each was seen in only a few episodes, the other
    axes tell those episodes apart by their circumstances, such as the oil's temperature.
    """

    def weights(self, moments: Moments) -> Floats:
        full, sparse = full_and_sparse(moments)
        roots = np.sqrt(moments.shares)
        main = roots * np.linalg.eigh(sparse.T @ moments.means * np.outer(roots, roots))[1][:, -1]
        reduced = [whitened(axes, moments) for axes in (sparse, sparse @ main[:, None])]
        return np.stack(
            [full, _solved(moments, _MOST_SHRINKAGE), *(axes @ (axes.T @ moments.means) for axes in reduced)]
        )


def full_and_sparse(moments: Moments) -> tuple[Floats, Floats]:
    """Weights, (values, states). Each round shrinks a value the more, the less the last round used it."""
    sparse = full = _solved(moments, _LEAST_SHRINKAGE)
    for _ in range(_SPARSE_ROUNDS):
        use = (sparse**2).sum(axis=1) * moments.variances
        sparse = _solved(moments, _SPARSE_SHRINKAGE / (use / (use.mean() + 1e-12) + 1e-6))
    return full, sparse


def whitened(axes: Floats, moments: Moments) -> Floats:
    """Axes that span the same space, in which a state's recordings scatter by 1. Spare ones become 0."""
    scatter = axes.T @ (moments.covariance @ axes + _LEAST_SHRINKAGE * moments.variances[:, None] * axes)
    variances, turn = np.linalg.eigh(scatter)
    return np.asarray(axes @ turn / np.sqrt(np.where(variances > 1e-8 * variances[-1], variances, np.inf)))


def _solved(moments: Moments, shrinkage: float | Floats) -> Floats:
    shrunk = torch.tensor(moments.covariance)
    shrunk.diagonal().add_(torch.from_numpy(shrinkage * moments.variances))
    return torch.cholesky_solve(torch.from_numpy(moments.means), torch.linalg.cholesky(shrunk)).numpy()
