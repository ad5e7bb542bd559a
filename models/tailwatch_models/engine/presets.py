"""The two forms of the method: Tailwatch's, and the paper's, which `published = true` selects."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.engine.history import UNCHANGED, HistoryAugmentation, Tracks
from tailwatch_models.engine.training import EngineTrainingConfig, EngineTrainingSet, sample_batches
from tailwatch_models.engine.transformer import AttentionTransformer, EngineModelConfig
from tailwatch_models.loop import Batch, Schedule


class PublishedModelConfig(EngineModelConfig):
    """The last 30 flights in; life / horizon out, as a point estimate."""

    def inputs(self, tracks: Tracks, rows: Ints, augmentation: HistoryAugmentation = UNCHANGED) -> Tensor:
        return torch.from_numpy(tracks.window(rows)).float()

    def encode(self, cycles: Floats) -> Floats:
        return cycles / self.horizon

    def decode(self, encoded: Floats) -> Floats:
        return self.horizon * encoded

    def location_and_scale(self, output: Tensor) -> tuple[Tensor, Tensor]:
        return output[..., 0], torch.ones_like(output[..., 0])

    def standard_quantiles(self) -> Floats:
        return np.zeros(1)


class PublishedTrainingConfig(EngineTrainingConfig):
    """Squared error by Adam at 0.001, on the flights whose capped life is known. No augmentation."""

    def schedule(self) -> Schedule:
        return Schedule(self.steps, 0.001)

    def loss(self, network: AttentionTransformer, *batch: Tensor) -> Tensor:
        inputs, target, weight = batch
        return torch.mean(weight * (network(inputs)[:, 0] - target) ** 2)

    def batches(
        self, network: AttentionTransformer, data: EngineTrainingSet, rng: Generator
    ) -> Iterator[Batch]:
        horizon, least, most = self.model.horizon, data.remaining.least, data.remaining.most
        known = data.weight * ((least == most) | (least >= horizon))
        for rows, weight in sample_batches(known, most < horizon, self.steps, rng):
            target = np.minimum(least[rows] / horizon, 1)
            yield self.model.inputs(data.tracks, rows), *np.array([target, weight], np.float32)


class EnginePreset(NamedTuple):
    model: type[EngineModelConfig]
    training: type[EngineTrainingConfig]
    health_indices: bool


DEFAULT = EnginePreset(EngineModelConfig, EngineTrainingConfig, health_indices=True)
PUBLISHED = EnginePreset(PublishedModelConfig, PublishedTrainingConfig, health_indices=False)
