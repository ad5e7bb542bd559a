"""Short names for the types that the models share, and the named arrays in which a model is stored."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Reals = NDArray[np.floating[Any]]
"""In single or double precision."""
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
Strings = NDArray[np.str_]
Objects = NDArray[np.object_]
Arrays = dict[str, NDArray[Any]]
Progress = Callable[[float], None]
"""Called with the share done, from 0 to 1."""


def prefixed(arrays: Arrays, prefix: str) -> Arrays:
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


def under(arrays: Arrays, prefix: str) -> Arrays:
    start = f"{prefix}."
    return {name.removeprefix(start): array for name, array in arrays.items() if name.startswith(start)}


def field_arrays(**records: object) -> Arrays:
    """Each record's arrays, as "record.field". So those fields' names are part of the stored format."""
    return {
        f"{prefix}.{name}": np.ascontiguousarray(value)
        for prefix, record in records.items()
        for name, value in vars(record).items()
        if isinstance(value, np.ndarray)
    }
