"""A cross-fitted ensemble: each member leaves out one fold, and the out-of-fold logits calibrate it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from tailwatch_models.arrays import Arrays, Ints, Progress, Reals, prefixed, under
from tailwatch_models.classification.calibration import compress, fit_pool, pool
from tailwatch_models.classification.scaling import Scaling
from tailwatch_models.classification.training_set import FOLDS, UNLABELLED, Learner, TrainingSet


@dataclass(frozen=True)
class CrossFitEnsemble:
    name: str
    learners: Sequence[Learner]
    """Every member has one of each."""
    members: int = FOLDS
    scaling: Scaling = field(default_factory=Scaling)

    def fit(self, training: TrainingSet, groups: Ints, seed: int, progress: Progress) -> Arrays:
        rng = np.random.default_rng(seed)
        folds = training.folds(groups, rng)
        arrays: Arrays = {}
        out_of_fold = []
        for member in range(self.members):
            rest = training.only(folds != member)
            scaling = self.scaling.fit(rest)
            rest = replace(rest, inputs=self.scaling.apply(scaling, rest.inputs))
            arrays |= prefixed(scaling, f"member{member}.scaling")
            for place, learner in enumerate(self.learners):

                def report(done: float, before: int = member * len(self.learners) + place) -> None:
                    progress((before + done) / (self.members * len(self.learners)))

                fitted = learner.fit(rest, int(rng.integers(2**31)), report)
                arrays |= prefixed(fitted, f"member{member}.learner{place}")
            out_of_fold.append(self._opinions(arrays, member, training.inputs[folds == member], rest.sizes))
        rows = np.concatenate([np.flatnonzero(folds == member) for member in range(self.members)])
        for task, truth in enumerate(training.targets[rows].T):
            opinions, known = np.concatenate([each[task] for each in out_of_fold]), truth != UNLABELLED
            arrays[f"blend{task}"] = fit_pool(opinions[known], truth[known], groups[rows][known])
        return arrays

    def probabilities(self, arrays: Arrays, inputs: Reals, sizes: tuple[int, ...]) -> list[Reals]:
        """Per task, (recordings, states)."""
        members = [self._opinions(arrays, member, inputs, sizes) for member in range(self.members)]
        return [
            pool(np.mean(each, axis=0), arrays[f"blend{task}"])
            for task, each in enumerate(zip(*members, strict=True))
        ]

    def member(self, arrays: Arrays, member: int, inputs: Reals) -> tuple[list[Arrays], Reals]:
        """The arrays of each of a member's learners, and the inputs under its scaling."""
        fitted = [under(arrays, f"member{member}.learner{place}") for place in range(len(self.learners))]
        return fitted, self.scaling.apply(under(arrays, f"member{member}.scaling"), inputs)

    def _opinions(self, arrays: Arrays, member: int, inputs: Reals, sizes: tuple[int, ...]) -> list[Reals]:
        fitted, scaled = self.member(arrays, member, inputs)
        logits = [each.logits(own, scaled, sizes) for each, own in zip(self.learners, fitted, strict=True)]
        return [compress(np.concatenate(task, axis=1, dtype=float)) for task in zip(*logits, strict=True)]
