"""What a classifier of component states learns from, and what it must offer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.weights import Arrays

Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
UNLABELLED = -1


@dataclass(frozen=True)
class Lesson:
    inputs: Floats
    """(recordings, channels, points)"""
    targets: NDArray[np.int64]
    """(recordings, tasks): a state's number, with 0 for healthy, or `UNLABELLED`."""
    sizes: tuple[int, ...]
    """How many states each task has."""

    def only(self, rows: Flags) -> Lesson:
        return replace(self, inputs=self.inputs[rows], targets=self.targets[rows])


def named_under(arrays: Arrays, prefix: str) -> Arrays:
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


class Learner(Protocol):
    def fit(self, lesson: Lesson, seed: int, progress: Callable[[float], None]) -> Arrays: ...

    def logits(self, arrays: Arrays, inputs: Floats, sizes: tuple[int, ...]) -> list[Floats]:
        """Per task, (recordings, opinions, states). Calibration decides what each opinion is worth."""
        ...
