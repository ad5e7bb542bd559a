"""Linear discriminant analysis with a shrunk covariance, on all of a recording's values."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tailwatch_models.diagnosis.lesson import UNLABELLED, Floats, Lesson
from tailwatch_models.weights import Arrays

LINEAR_PATH = (1e-5, 1e-3, 1e-1)
"""Beside a network. A state may show only in small differences between sensors, which shrinkage hides."""


def shrunk_covariances(residuals: Floats, shrinkages: tuple[float | None, ...]) -> list[Floats]:
    """Each drawn towards its own diagonal. None stands for Ledoit and Wolf's estimate."""
    count, width = residuals.shape
    spread = np.sqrt(np.mean(residuals**2, axis=0) + 1e-8)
    standard = residuals / spread
    correlation = standard.T @ standard / count
    noise = (np.mean(np.sum(standard**2, axis=1) ** 2) - np.sum(correlation**2)) / count
    estimate = np.clip(noise / (np.sum((correlation - np.eye(width)) ** 2) + 1e-12), 1e-4, 1)
    covariance = correlation * np.outer(spread, spread)
    shares = [estimate if share is None else share for share in shrinkages]
    return [(1 - share) * covariance + np.diag(share * spread**2) for share in shares]


@dataclass(frozen=True)
class Discriminant:
    shrinkages: tuple[float | None, ...] = (None,)
    """An opinion for each."""

    def fit(self, lesson: Lesson, seed: int, progress: Callable[[float], None]) -> Arrays:
        arrays = {}
        for task, (truth, size) in enumerate(zip(lesson.targets.T, lesson.sizes, strict=True)):
            known = truth != UNLABELLED
            values = lesson.inputs[known].reshape(known.sum(), -1).astype(float)
            membership = np.eye(size)[truth[known]]
            counts = membership.sum(axis=0) + 1e-9
            means = values.T @ membership / counts
            covariances = shrunk_covariances(values - membership @ means.T, self.shrinkages)
            weights = np.stack([np.linalg.solve(covariance, means) for covariance in covariances])
            arrays[f"weights{task}"] = weights
            arrays[f"bias{task}"] = np.log(counts) - (weights * means).sum(axis=1) / 2
        return arrays

    def logits(self, arrays: Arrays, inputs: Floats, sizes: tuple[int, ...]) -> list[Floats]:
        values = inputs.reshape(len(inputs), -1).astype(float)
        return [
            (values @ arrays[f"weights{task}"]).swapaxes(0, 1) + arrays[f"bias{task}"]
            for task in range(len(sizes))
        ]
