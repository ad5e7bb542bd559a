"""Regularised linear discriminant analysis (LDA) on all of a recording's values."""

from functools import cached_property

import numpy as np
from scipy import linalg

from tailwatch_models.arrays import Arrays, Ints, Progress, Reals
from tailwatch_models.classification.training_set import UNLABELLED, TrainingSet

_LEAST_SHRINKAGE, _MOST_SHRINKAGE = 1e-5, 0.1
"""A state may show only in small differences between sensors, which shrinkage hides."""
_SPARSE_SHRINKAGE, _SPARSE_ROUNDS = 3e-3, 2


def shrunk_covariance(residuals: Reals) -> Reals:
    """The Ledoit-Wolf estimate, shrunk towards its own diagonal. The residuals are centred."""
    # A fit calls this dozens of times. scikit-learn's takes up to three times as long, and 1 s to import.
    count, width = residuals.shape
    spread = np.sqrt(np.mean(residuals**2, axis=0) + 1e-8)
    standard = residuals / spread
    correlation = standard.T @ standard / count
    noise = (np.mean(np.sum(standard**2, axis=1) ** 2) - np.sum(correlation**2)) / count
    shrinkage = np.clip(noise / (np.sum((correlation - np.eye(width)) ** 2) + 1e-12), 1e-4, 1)
    shrunk: Reals = (1 - shrinkage) * correlation * np.outer(spread, spread) + np.diag(shrinkage * spread**2)
    return shrunk


class ClassMoments:
    """The class means and within-class covariance of the recordings that have a label for one task."""

    def __init__(self, inputs: Reals, truth: Ints, size: int) -> None:
        known = truth != UNLABELLED
        values = inputs[known].reshape(known.sum(), -1).astype(float)
        membership = np.eye(size)[truth[known]]
        counts = membership.sum(axis=0) + 1e-9
        self.centre: Reals = values.mean(axis=0)
        values -= self.centre
        self.priors: Reals = counts / counts.sum()
        self.means: Reals = values.T @ membership / counts
        """(values, states), from the centre."""
        self.residuals: Reals = values - self.means.T[truth[known]]

    @cached_property
    def covariance(self) -> Reals:
        return np.asarray(self.residuals.T @ self.residuals / len(self.residuals))

    @cached_property
    def variances(self) -> Reals:
        return np.diag(self.covariance) + 1e-8

    def ridge_weights(self, shrinkage: float | Reals) -> Reals:
        """(values, states): (Σ + shrinkage · diag Σ)⁻¹ μ."""
        shrunk = self.covariance.copy()
        np.fill_diagonal(shrunk, shrunk.diagonal() + shrinkage * self.variances)
        # The transpose is the same matrix in LAPACK's order, which is factorised in place.
        factor = linalg.cho_factor(shrunk.T, lower=True, overwrite_a=True, check_finite=False)
        return np.asarray(linalg.cho_solve(factor, self.means, check_finite=False))

    def full_and_sparse_weights(self) -> tuple[Reals, Reals]:
        """Barely shrunk, and by adaptive ridge: each round shrinks most what the last round used least."""
        sparse = full = self.ridge_weights(_LEAST_SHRINKAGE)
        for _ in range(_SPARSE_ROUNDS):
            use = (sparse**2).sum(axis=1) * self.variances
            sparse = self.ridge_weights(_SPARSE_SHRINKAGE / (use / (use.mean() + 1e-12) + 1e-6))
        return full, sparse

    def whiten(self, axes: Reals) -> Reals:
        """Axes of the same span with unit within-class covariance. Redundant ones become 0."""
        scatter = axes.T @ (self.covariance @ axes + _LEAST_SHRINKAGE * self.variances[:, None] * axes)
        variances, rotation = np.linalg.eigh(scatter)
        variances[variances <= 1e-8 * variances[-1]] = np.inf
        return np.asarray(axes @ rotation / np.sqrt(variances))


class ShrinkageLda:
    def weights(self, moments: ClassMoments) -> Reals:
        """(opinions, values, states)"""
        return np.asarray(np.linalg.solve(shrunk_covariance(moments.residuals), moments.means)[None])

    def fit(self, training: TrainingSet, seed: int, progress: Progress) -> Arrays:
        arrays = {}
        for task, size in enumerate(training.sizes):
            moments = ClassMoments(training.inputs, training.targets[:, task], size)
            weights = arrays[f"weights{task}"] = self.weights(moments)
            midpoints = moments.centre[:, None] + moments.means / 2
            arrays[f"bias{task}"] = np.log(moments.priors) - (weights * midpoints).sum(axis=1)
        return arrays

    def logits(self, arrays: Arrays, inputs: Reals, sizes: tuple[int, ...]) -> list[Reals]:
        values = inputs.reshape(len(inputs), -1).astype(float)
        return [
            (values @ arrays[f"weights{task}"]).swapaxes(0, 1) + arrays[f"bias{task}"]
            for task in range(len(sizes))
        ]


class LinearPath(ShrinkageLda):
    """Four discriminants to pool with a network: barely shrunk, much shrunk, sparse, and sparse of rank one.

    The grades of one kind of wear lie along one axis. Where each was seen in only a few episodes, the other
    axes tell those episodes apart by their circumstances, such as the oil's temperature.
    """

    def weights(self, moments: ClassMoments) -> Reals:
        full, sparse = moments.full_and_sparse_weights()
        roots = np.sqrt(moments.priors)
        main = roots * np.linalg.eigh(sparse.T @ moments.means * np.outer(roots, roots))[1][:, -1]
        reduced = [
            each @ (each.T @ moments.means) for each in map(moments.whiten, (sparse, sparse @ main[:, None]))
        ]
        return np.stack([full, moments.ridge_weights(_MOST_SHRINKAGE), *reduced])
