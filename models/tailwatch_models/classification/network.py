"""A network as a learner: its loss, its training, and inference from stored weights."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from tailwatch_models.arrays import Arrays, Ints, Progress, Reals
from tailwatch_models.classification.training_set import UNLABELLED, TrainingSet
from tailwatch_models.loop import Schedule, load_arrays, to_arrays, train

_SCORING_BATCH = 512


class StateNetwork(nn.Module, ABC):
    @abstractmethod
    def forward(self, curves: Tensor) -> list[Tensor]:
        """(batch, channels, points) to logits per task, (batch, states)."""

    def combine(self, losses: Tensor) -> Tensor:
        """(tasks,) to the one loss that is minimised."""
        return losses.mean()

    def loss(self, curves: Tensor, targets: Tensor) -> Tensor:
        totals = [
            nn.functional.cross_entropy(logits, truth, ignore_index=UNLABELLED, reduction="sum")
            for logits, truth in zip(self(curves), targets.T, strict=True)
        ]
        return self.combine(torch.stack(totals) / (targets != UNLABELLED).sum(dim=0).clamp(min=1))


@dataclass(frozen=True)
class NetworkLearner:
    build: Callable[[int, int, tuple[int, ...]], StateNetwork]
    """From the number of channels, of points, and of each task's states."""
    schedule: Schedule
    batch: int
    noise: float = 0.0
    """The standard deviation of Gaussian noise augmentation."""

    def fit(self, training: TrainingSet, seed: int, progress: Progress) -> Arrays:
        torch.manual_seed(seed)
        rng = np.random.default_rng(seed)
        count, channels, points = training.inputs.shape
        network = self.build(channels, points, training.sizes)

        def next_batch() -> tuple[Reals, Ints]:
            rows = rng.integers(count, size=self.batch)
            inputs = training.inputs[rows]
            if self.noise:
                inputs += self.noise * rng.standard_normal(inputs.shape, np.float32)
            return inputs, training.targets[rows]

        train(network, network.loss, next_batch, self.schedule, progress=progress)
        return to_arrays(network, "network")

    def restore(self, arrays: Arrays, inputs: Reals, sizes: tuple[int, ...]) -> StateNetwork:
        network = self.build(inputs.shape[1], inputs.shape[2], sizes)
        load_arrays(network, arrays, "network")
        return network

    @torch.no_grad()
    def logits(self, arrays: Arrays, inputs: Reals, sizes: tuple[int, ...]) -> list[Reals]:
        network = self.restore(arrays, inputs, sizes)
        batches = [network(batch) for batch in torch.split(torch.from_numpy(inputs), _SCORING_BATCH)]
        return [torch.cat(task).numpy()[:, None] for task in zip(*batches, strict=True)]
