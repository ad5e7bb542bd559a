"""The multi-task LSTM of Zhang, Yang and Liu: two shared LSTMs, and attention over both for each task.

B windows, T seconds, C channels (each is a task), F features of a channel, U units, H horizons.
"""

import math

import torch
from torch import Tensor, nn

from tailwatch_models.flight_control.track import HORIZON


class TaskAttention(nn.Module):
    def __init__(self, tasks: int, steps: int, units: int) -> None:
        super().__init__()
        self.score = nn.Linear(units, tasks, bias=False)
        self.bias = nn.Parameter(torch.zeros(steps, tasks))

    def forward(self, states: Tensor) -> Tensor:
        """[B, steps, U] -> [B, C, steps]"""
        scores: Tensor = self.score(states) + self.bias
        return scores.softmax(dim=1).transpose(1, 2)


class TaskLinear(nn.Module):
    """A dense layer of its own for every task, as one batched product."""

    def __init__(self, tasks: int, inputs: int, outputs: int) -> None:
        super().__init__()
        bound = 1 / math.sqrt(inputs)
        self.weight = nn.Parameter(torch.empty(tasks, inputs, outputs).uniform_(-bound, bound))
        self.bias = nn.Parameter(torch.zeros(tasks, 1, outputs))

    def forward(self, values: Tensor) -> Tensor:
        """[C, B, inputs] -> [C, B, outputs]"""
        return torch.baddbmm(self.bias, values, self.weight)


class MultiTaskLstm(nn.Module):
    def __init__(
        self, channels: int, features: int, window: int, units: int, dense: int, dropout: float
    ) -> None:
        super().__init__()
        self.over_time = nn.LSTM(channels * features, units, batch_first=True)
        self.over_channels = nn.LSTM(window * features, units, batch_first=True)
        self.alpha = TaskAttention(channels, window, units)
        self.beta = TaskAttention(channels, channels, units)
        self.dense = TaskLinear(channels, 2 * units, dense)
        self.dropout = nn.Dropout(dropout)
        self.output = TaskLinear(channels, dense, HORIZON)

    def forward(self, windows: Tensor) -> Tensor:
        """[B, T, C, F] -> [B, H, C]"""
        seconds, channels = self._states(windows)
        joined = torch.cat([self.alpha(seconds) @ seconds, self.beta(channels) @ channels], dim=2)
        outputs: Tensor = self.output(self.dropout(self.dense(joined.transpose(0, 1)).relu()))
        return outputs.permute(1, 2, 0)

    def attention(self, windows: Tensor) -> tuple[Tensor, Tensor]:
        """Alpha [B, C, T] and beta [B, C, C]."""
        seconds, channels = self._states(windows)
        return self.alpha(seconds), self.beta(channels)

    def _states(self, windows: Tensor) -> tuple[Tensor, Tensor]:
        seconds, _ = self.over_time(windows.flatten(2))
        channels, _ = self.over_channels(windows.transpose(1, 2).flatten(2))
        return seconds, channels
