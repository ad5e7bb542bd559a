"""How deviations are scaled before a learner sees them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tailwatch_models.arrays import Arrays, Reals
from tailwatch_models.classification.discriminant import shrunk_covariance
from tailwatch_models.classification.training_set import TrainingSet


@dataclass(frozen=True)
class Scaling:
    kind: Literal["standard", "range", "whitened"] = "standard"
    """Each point to unit variance; each channel to [0, 1]; or ZCA whitening of the healthy recordings.

    Whitening damps what healthy recordings vary in, such as a warm start, so that mild faults stand out.
    """
    points_per_step: int = 1
    """This many neighbouring points are averaged first."""

    def fit(self, training: TrainingSet) -> Arrays:
        steps = self._steps(training.inputs)
        if self.kind == "whitened":
            steps = steps[(training.targets <= 0).all(axis=1)]
        if self.kind == "range":
            centre, scale = steps.min(axis=(0, 2))[:, None], np.ptp(steps, axis=(0, 2))[:, None]
        else:
            centre, scale = steps.mean(axis=0), steps.std(axis=0)
        # A point that never varied gets a gain of 0.
        arrays = {"centre": centre, "gain": np.divide(1, scale, out=np.zeros_like(scale), where=scale > 1e-8)}
        if self.kind == "whitened":
            standard = ((steps - centre) * arrays["gain"]).reshape(len(steps), -1)
            variances, axes = np.linalg.eigh(shrunk_covariance(standard))
            # Rotated back, so that each value still belongs to its channel and its time.
            arrays["whitening"] = axes / np.sqrt(variances + 0.01) @ axes.T
        return arrays

    def apply(self, arrays: Arrays, inputs: Reals) -> Reals:
        steps = (self._steps(inputs) - arrays["centre"]) * arrays["gain"]
        if self.kind == "whitened":
            steps = (steps.reshape(len(steps), -1) @ arrays["whitening"]).reshape(steps.shape)
        return np.asarray(steps, dtype=np.float32)

    def _steps(self, inputs: Reals) -> Reals:
        firsts = np.arange(0, inputs.shape[2], self.points_per_step)
        steps: Reals = np.add.reduceat(inputs, firsts, axis=2) / np.diff([*firsts, inputs.shape[2]])
        return steps
