"""What all networks share: the one training loop, and their weights as named arrays."""

import copy
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from tailwatch_models.arrays import Arrays, Progress, under

Batch = Sequence[Tensor | NDArray[Any]]
_CHECK_EVERY, _WARM_UP_SHARE = 100, 0.1


@dataclass(frozen=True)
class Schedule:
    steps: int
    learning_rate: float = 1e-3
    optimiser: Literal["adam", "sgd"] = "adam"
    weight_decay: float = 0.0
    one_cycle: bool = False
    """Linear warm-up to the learning rate, then cosine annealing."""
    clip_norm: float | None = None
    patience: int = 10
    """Early stopping: after this many validation checks without a gain, the best weights are restored."""


def train(
    network: nn.Module,
    loss: Callable[..., Tensor],
    next_batch: Callable[[], Batch],
    schedule: Schedule,
    *,
    validation: Batch | None = None,
    progress: Progress = lambda _: None,
) -> None:
    """Minimise `loss(*next_batch())`, on a GPU where there is one. The network comes back on the CPU.

    Every tensor that `loss` uses must come from the batch or the network.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device)

    def loss_on(batch: Batch) -> Tensor:
        return loss(*(torch.as_tensor(part, device=device) for part in batch))

    kind = torch.optim.AdamW if schedule.optimiser == "adam" else torch.optim.SGD
    optimiser = kind(
        network.parameters(), schedule.learning_rate, weight_decay=schedule.weight_decay, fused=True
    )
    best_loss, best_weights, best_step = math.inf, None, 0
    for step in range(1, schedule.steps + 1):
        if schedule.one_cycle:
            optimiser.param_groups[0]["lr"] = schedule.learning_rate * _one_cycle(step / (schedule.steps + 1))
        if not network.training:
            network.train()
        optimiser.zero_grad()
        torch.autograd.backward(loss_on(next_batch()))
        if schedule.clip_norm:
            nn.utils.clip_grad_norm_(network.parameters(), schedule.clip_norm)
        optimiser.step()
        progress(step / schedule.steps)
        if validation is not None and (step % _CHECK_EVERY == 0 or step == schedule.steps):
            network.eval()
            with torch.no_grad():
                validation_loss = float(loss_on(validation))
            if validation_loss < best_loss:
                best_loss, best_step = validation_loss, step
                best_weights = copy.deepcopy(network.state_dict())
            elif step - best_step >= schedule.patience * _CHECK_EVERY:
                break
    if best_weights is not None:
        network.load_state_dict(best_weights)
    network.cpu().eval()
    if not all(torch.isfinite(parameter).all() for parameter in network.parameters()):
        raise FloatingPointError("training diverged: the weights are not finite")


def to_arrays(network: nn.Module, prefix: str) -> Arrays:
    return {f"{prefix}.{name}": tensor.cpu().numpy().copy() for name, tensor in network.state_dict().items()}


def load_arrays(network: nn.Module, arrays: Arrays, prefix: str) -> None:
    network.load_state_dict({name: torch.tensor(array) for name, array in under(arrays, prefix).items()})
    network.eval()


def _one_cycle(share: float) -> float:
    if share < _WARM_UP_SHARE:
        return share / _WARM_UP_SHARE
    return (1 + math.cos(math.pi * (share - _WARM_UP_SHARE) / (1 - _WARM_UP_SHARE))) / 2
