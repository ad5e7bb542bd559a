"""Linear discriminant analysis with a shrunk covariance, on all of a recording's values."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.classification.lesson import UNLABELLED, Floats, Lesson
from tailwatch_models.weights import Arrays


def shrunk_covariance(residuals: Floats, shrinkage: float | None = None) -> Floats:
    """Drawn towards its own diagonal: by Ledoit and Wolf's estimate, unless told how far."""
    count, width = residuals.shape
    spread = np.sqrt(np.mean(residuals**2, axis=0) + 1e-8)
    standard = residuals / spread
    correlation = standard.T @ standard / count
    if shrinkage is None:
        noise = (np.mean(np.sum(standard**2, axis=1) ** 2) - np.sum(correlation**2)) / count
        shrinkage = np.clip(noise / (np.sum((correlation - np.eye(width)) ** 2) + 1e-12), 1e-4, 1)
    return np.asarray(
        (1 - shrinkage) * correlation * np.outer(spread, spread) + np.diag(shrinkage * spread**2)
    )


class Moments:
    """Of the recordings that have a label for one task."""

    def __init__(self, inputs: Floats, truth: NDArray[np.int64], size: int) -> None:
        known = truth != UNLABELLED
        values = inputs[known].reshape(known.sum(), -1).astype(float)
        membership = np.eye(size)[truth[known]]
        counts = membership.sum(axis=0) + 1e-9
        self.centre: Floats = values.mean(axis=0)
        values -= self.centre
        self.shares: Floats = counts / counts.sum()
        self.means: Floats = values.T @ membership / counts
        """(values, states), from the centre."""
        self.residuals: Floats = values - self.means.T[truth[known]]

    @cached_property
    def covariance(self) -> Floats:
        return np.asarray(self.residuals.T @ self.residuals / len(self.residuals))

    @cached_property
    def variances(self) -> Floats:
        return np.diag(self.covariance) + 1e-8


class Discriminant:
    def weights(self, moments: Moments) -> Floats:
        """(opinions, values, states)"""
        return np.asarray(np.linalg.solve(shrunk_covariance(moments.residuals), moments.means)[None])

    def fit(self, lesson: Lesson, seed: int, progress: Callable[[float], None]) -> Arrays:
        arrays = {}
        for task, (truth, size) in enumerate(zip(lesson.targets.T, lesson.sizes, strict=True)):
            moments = Moments(lesson.inputs, truth, size)
            weights = arrays[f"weights{task}"] = self.weights(moments)
            midpoints = moments.centre[:, None] + moments.means / 2
            arrays[f"bias{task}"] = np.log(moments.shares) - (weights * midpoints).sum(axis=1)
        return arrays

    def logits(self, arrays: Arrays, inputs: Floats, sizes: tuple[int, ...]) -> list[Floats]:
        values = inputs.reshape(len(inputs), -1).astype(float)
        return [
            (values @ arrays[f"weights{task}"]).swapaxes(0, 1) + arrays[f"bias{task}"]
            for task in range(len(sizes))
        ]
