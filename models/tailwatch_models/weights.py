"""A network's weights as named arrays, and back."""

from collections.abc import Mapping
from typing import Any

import torch
from numpy.typing import NDArray
from torch import nn

Arrays = dict[str, NDArray[Any]]


def to_arrays(network: nn.Module, prefix: str) -> Arrays:
    return {f"{prefix}.{name}": tensor.cpu().numpy().copy() for name, tensor in network.state_dict().items()}


def prefixed(arrays: Arrays, prefix: str) -> Arrays:
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


def under(arrays: Mapping[str, NDArray[Any]], prefix: str) -> Arrays:
    start = f"{prefix}."
    return {name.removeprefix(start): array for name, array in arrays.items() if name.startswith(start)}


def load_arrays(network: nn.Module, arrays: Mapping[str, NDArray[Any]], prefix: str) -> None:
    network.load_state_dict({name: torch.tensor(array) for name, array in under(arrays, prefix).items()})
    network.eval()
