"""A multi-task training set, and the interface of the base learners that are fitted on it."""

from dataclasses import dataclass, replace
from typing import Protocol

import numpy as np

from tailwatch_models.arrays import Arrays, Ints, Mask, Progress, Reals
from tailwatch_models.splits import deal_folds, stratified_order

UNLABELLED = -1
FOLDS = 4


@dataclass(frozen=True)
class TrainingSet:
    inputs: Reals
    """(recordings, channels, points)"""
    targets: Ints
    """(recordings, tasks): a state's number, with 0 for healthy, or `UNLABELLED`."""
    sizes: tuple[int, ...]
    """Each task's number of states."""

    def only(self, rows: Mask) -> TrainingSet:
        return replace(self, inputs=self.inputs[rows], targets=self.targets[rows])

    def classes(self) -> list[tuple[Ints, int]]:
        """Every state of every task, each with its task's targets."""
        return [
            (self.targets[:, task], state) for task, size in enumerate(self.sizes) for state in range(size)
        ]

    def folds(self, groups: Ints, rng: np.random.Generator) -> Ints:
        """Each recording's fold, in a group k-fold split that is stratified by state."""
        strata = [truth == state for truth, state in self.classes()]
        return deal_folds(groups, stratified_order(groups, strata, rng), FOLDS)


class Learner(Protocol):
    def fit(self, training: TrainingSet, seed: int, progress: Progress) -> Arrays: ...

    def logits(self, arrays: Arrays, inputs: Reals, sizes: tuple[int, ...]) -> list[Reals]:
        """Per task, (recordings, opinions, states). A learner may give several sets of logits to pool."""
        ...
