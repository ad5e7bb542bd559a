"""The attention Transformer of Li et al.: feed-forward, attention of learned queries, self-attention.

Shapes: B flights, T tokens, F features, W width.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.engine.history import UNCHANGED, HistoryAugmentation, Tracks
from tailwatch_models.engine.survival import LEVELS

_OFFSET = 0.1
"""In horizons. Added before the logarithm, so that a life of 0 has one."""
_ROWS_AT_ONCE = 512


class AttentionTransformer(nn.Module):
    def __init__(self, tokens: int, features: int, width: int) -> None:
        super().__init__()
        self.embed = nn.Linear(features, width)
        self.positions = nn.Parameter(0.3 * torch.randn(tokens, width))
        self.feed_forward = nn.Sequential(nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width))
        self.queries = nn.Parameter(torch.randn(tokens, width))
        self.keys_values = nn.Linear(width, 2 * width)
        self.queries_keys_values = nn.Linear(width, 3 * width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))
        self.output = nn.Linear(tokens * width, 2)
        nn.init.zeros_(self.output.weight)

    def forward(self, tokens: Tensor) -> Tensor:
        """(B, T, F) to (B, 2): the location of the encoded life, and the logarithm of its scale."""
        state = self.embed(tokens) + self.positions
        state = self.norms[0](state + self.feed_forward(state))
        queries = self.queries.expand_as(state)
        state = self.norms[1](state + _attend(queries, *self.keys_values(state).chunk(2, -1)))
        state = self.norms[2](state + _attend(*self.queries_keys_values(state).chunk(3, -1)))
        return torch.as_tensor(self.output(state.flatten(1)) / tokens.shape[1] ** 0.5)


def _attend(queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
    """Keys run down the rows: with so few tokens, a softmax along the last axis is slow on a CPU."""
    return torch.softmax(keys @ queries.mT / keys.shape[-1] ** 0.5, dim=1).mT @ values


@dataclass(frozen=True)
class EngineModelConfig:
    """History tokens in; a logistic distribution of log(life) out."""

    horizon: float
    oldest: float
    """Ages are scaled by this, and stop at it."""
    density: float
    """The share of flights that were on record in training."""
    width: int
    members: int

    def inputs(self, tracks: Tracks, rows: Ints, augmentation: HistoryAugmentation = UNCHANGED) -> Tensor:
        return torch.from_numpy(tracks.tokens(rows, self.horizon, self.oldest, augmentation)).float()

    def encode(self, cycles: Floats) -> Floats:
        return np.log(cycles / self.horizon + _OFFSET)

    def decode(self, encoded: Floats) -> Floats:
        return self.horizon * (np.exp(encoded.clip(max=5)) - _OFFSET)

    def location_and_scale(self, output: Tensor) -> tuple[Tensor, Tensor]:
        return output[..., 0], 0.01 + 0.15 * output[..., 1].clamp(max=3).exp()

    def standard_quantiles(self) -> Floats:
        return np.log(LEVELS / (1 - LEVELS))

    def predict(
        self, networks: list[AttentionTransformer], tracks: Tracks, rows: Ints
    ) -> tuple[Floats, Floats]:
        """Locations and scales, each (networks, rows)."""
        outputs, device = [torch.empty(len(networks), 0, 2)], networks[0].positions.device
        with torch.inference_mode():
            for first in range(0, len(rows), _ROWS_AT_ONCE):
                inputs = self.inputs(tracks, rows[first : first + _ROWS_AT_ONCE]).to(device)
                outputs.append(torch.stack([network(inputs) for network in networks]).cpu())
        locations, scales = self.location_and_scale(torch.cat(outputs, 1).double())
        return locations.numpy(), scales.numpy()
