"""The attention multi-task CNN: soft attention over sensors, shared convolutions, a head per component."""

import numpy as np
import torch
from torch import Tensor, nn

from tailwatch_models.arrays import Reals
from tailwatch_models.classification.diagnoser import Diagnoser
from tailwatch_models.classification.network import NetworkLearner, StateNetwork

_LOSS_MEMORY = 0.98


class Trunk(nn.Module):
    def __init__(
        self, sensors: int, points: int, filters: int, dense: int, attention: bool, batch_norm: bool
    ) -> None:
        super().__init__()
        norm = nn.BatchNorm1d if batch_norm else nn.Identity
        self.attention = nn.Linear(sensors * points, sensors) if attention else None
        self.layers = nn.Sequential(
            nn.Conv1d(sensors, filters, 5, padding=2),
            norm(filters),
            nn.ReLU(),
            nn.MaxPool1d(2),
            nn.Conv1d(filters, filters, 5, padding=2),
            norm(filters),
            nn.ReLU(),
            nn.MaxPool1d(2),
            nn.Flatten(),
            nn.Linear(filters * (points // 4), dense),
            nn.ReLU(),
        )

    def sensor_weights(self, curves: Tensor) -> Tensor:
        """(batch, sensors), each row summing to 1."""
        if self.attention is None:
            return curves.new_full(curves.shape[:2], 1 / curves.shape[1])
        # Unscaled, a thousand inputs saturate the softmax within a few steps and one sensor takes all.
        return torch.softmax(self.attention(curves.flatten(1)) / curves.shape[2] ** 0.5, dim=1)

    def forward(self, curves: Tensor) -> Tensor:
        """(batch, sensors, points) to (batch, dense)."""
        gains = self.sensor_weights(curves) * curves.shape[1]
        features: Tensor = self.layers(curves * gains[:, :, None])
        return features


class MultiTaskCnn(StateNetwork):
    recent_losses: Tensor

    def __init__(
        self,
        sensors: int,
        points: int,
        sizes: tuple[int, ...],
        *,
        filters: int,
        dense: int,
        attention: bool,
        batch_norm: bool,
        shared: bool,
        adaptive: bool,
    ) -> None:
        super().__init__()
        self.adaptive = adaptive
        self.trunks = nn.ModuleList(
            Trunk(sensors, points, filters, dense, attention, batch_norm)
            for _ in range(1 if shared else len(sizes))
        )
        self.heads = nn.ModuleList(nn.Linear(dense, size) for size in sizes)
        self.register_buffer("recent_losses", torch.ones(len(sizes)))

    def forward(self, curves: Tensor) -> list[Tensor]:
        features = [trunk(curves) for trunk in self.trunks]
        return [head(features[task % len(features)]) for task, head in enumerate(self.heads)]

    def task_weights(self) -> Tensor:
        """(tasks,), summing to 1. They go by the square root of a moving average of each task's loss."""
        need = (self.recent_losses + 0.01).sqrt()
        return need / need.sum()

    def combine(self, losses: Tensor) -> Tensor:
        if self.adaptive and self.training:
            self.recent_losses.lerp_(losses.detach(), 1 - _LOSS_MEMORY)
        return losses @ self.task_weights()


@torch.no_grad()
def mean_sensor_weights(diagnoser: Diagnoser, deviations: Reals) -> Reals:
    """(recordings, sensors): the attention, averaged over an ensemble whose first learner is this network."""
    ensemble, weights = diagnoser.ensemble, []
    learner = ensemble.learners[0]
    assert isinstance(learner, NetworkLearner)
    for member in range(ensemble.members):
        fitted, scaled = ensemble.member(diagnoser.arrays, member, deviations)
        network = learner.restore(fitted[0], scaled, tuple(diagnoser.tasks.values()))
        trunks = [each for each in network.modules() if isinstance(each, Trunk)]
        by_trunk = torch.stack([trunk.sensor_weights(torch.from_numpy(scaled)) for trunk in trunks])
        weights.append(by_trunk.mean(dim=0).numpy())
    return np.asarray(np.mean(weights, axis=0), dtype=float)
