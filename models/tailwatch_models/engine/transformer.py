"""The attention Transformer of Li et al.: feed-forward, attention of learned queries, self-attention.

Shapes: B flights, T tokens, F features, W width.
"""

import torch
from torch import Tensor, nn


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
        """(B, T, F) to (B, 2): the centre of the remaining life, and the logarithm of its spread."""
        state = self.embed(tokens) + self.positions
        state = self.norms[0](state + self.feed_forward(state))
        queries = self.queries.expand_as(state)
        state = self.norms[1](state + _attend(queries, *self.keys_values(state).chunk(2, -1)))
        state = self.norms[2](state + _attend(*self.queries_keys_values(state).chunk(3, -1)))
        return torch.as_tensor(self.output(state.flatten(1)) / tokens.shape[1] ** 0.5)


def _attend(queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
    """Keys run down the rows: with so few tokens, a softmax along the last axis is slow on a CPU."""
    return torch.softmax(keys @ queries.mT / keys.shape[-1] ** 0.5, dim=1).mT @ values
