"""What a network sees of a flight, and how its two outputs are read.

They are the centre and spread of a logistic law of log(remaining life). As published, the first is the life.
"""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.tokens import Rows, Tracks, View
from tailwatch_models.engine.transformer import AttentionTransformer

_OFFSET = 0.1
"""In horizons. Added before the logarithm, so that a life of 0 has one."""
_ROWS_AT_ONCE = 512


@dataclass(frozen=True)
class Design:
    horizon: float
    oldest: float
    """Ages are scaled by this, and stop at it."""
    density: float
    """The share of flights that were on record in training."""
    published: bool
    width: int
    members: int

    def inputs(self, tracks: Tracks, view: View) -> Tensor:
        if self.published:
            return torch.from_numpy(tracks.window(view.rows)).float()
        return torch.from_numpy(tracks.history_tokens(view, self.horizon, self.oldest)).float()

    def law(self, output: Tensor) -> tuple[Tensor, Tensor]:
        spread = 0.01 + 0.15 * output[..., 1].clamp(max=3).exp()
        return output[..., 0], torch.ones_like(spread) if self.published else spread

    def laws(self, networks: list[AttentionTransformer], tracks: Tracks, rows: Rows) -> tuple[Floats, Floats]:
        """(networks, rows) of centres, and of spreads."""
        outputs, device = [torch.empty(len(networks), 0, 2)], networks[0].positions.device
        with torch.inference_mode():
            for first in range(0, len(rows), _ROWS_AT_ONCE):
                inputs = self.inputs(tracks, View(rows[first : first + _ROWS_AT_ONCE])).to(device)
                outputs.append(torch.stack([network(inputs) for network in networks]).cpu())
        centres, spreads = self.law(torch.cat(outputs, 1).double())
        return centres.numpy(), spreads.numpy()

    def warp(self, cycles: Floats) -> Floats:
        return cycles / self.horizon if self.published else np.log(cycles / self.horizon + _OFFSET)

    def life(self, centre: Floats) -> Floats:
        """In horizons."""
        return self.unwarp(centre) / self.horizon

    def unwarp(self, warped: Floats) -> Floats:
        return self.horizon * (warped if self.published else np.exp(warped.clip(max=5)) - _OFFSET)
