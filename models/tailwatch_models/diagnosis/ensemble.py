"""Members that each leave out a quarter of the groups, and are calibrated on what they left out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.diagnosis.calibration import blend, fit_blend, softened
from tailwatch_models.diagnosis.lesson import UNLABELLED, Floats, Learner, Lesson
from tailwatch_models.weights import Arrays, under

FOLDS = 4


@dataclass(frozen=True)
class Ensemble:
    name: str
    learners: Sequence[Learner]
    members: int = FOLDS
    scaling: Literal["standard", "range"] = "standard"

    def fit(
        self, lesson: Lesson, groups: NDArray[np.int64], seed: int, progress: Callable[[float], None]
    ) -> Arrays:
        arrays = self._scaler(lesson.inputs)
        lesson = replace(lesson, inputs=scaled(arrays, lesson.inputs))
        rng = np.random.default_rng(seed)
        folds = _deal(lesson, groups, rng)
        for member in range(self.members):
            for place, learner in enumerate(self.learners):

                def report(share: float, done: int = member * len(self.learners) + place) -> None:
                    progress((done + share) / (self.members * len(self.learners)))

                learned = learner.fit(lesson.only(folds != member), int(rng.integers(2**31)), report)
                arrays |= {f"member{member}.{place}.{name}": array for name, array in learned.items()}
        left_out = [np.flatnonzero(folds == member) for member in range(self.members)]
        heard = [
            self._opinions(arrays, member, lesson.inputs[rows], lesson.sizes)
            for member, rows in enumerate(left_out)
        ]
        rows = np.concatenate(left_out)
        for task, truth in enumerate(lesson.targets[rows].T):
            opinions, known = np.concatenate([each[task] for each in heard]), truth != UNLABELLED
            arrays[f"blend{task}"] = fit_blend(opinions[known], truth[known], groups[rows][known])
        return arrays

    def probabilities(self, arrays: Arrays, inputs: Floats, sizes: tuple[int, ...]) -> list[Floats]:
        """Per task, (recordings, states)."""
        inputs = scaled(arrays, inputs)
        heard = [self._opinions(arrays, member, inputs, sizes) for member in range(self.members)]
        return [
            blend(np.mean([each[task] for each in heard], axis=0), arrays[f"blend{task}"])
            for task in range(len(sizes))
        ]

    def learned(self, arrays: Arrays, member: int, place: int) -> Arrays:
        return under(arrays, f"member{member}.{place}")

    def _opinions(self, arrays: Arrays, member: int, inputs: Floats, sizes: tuple[int, ...]) -> list[Floats]:
        logits = [
            learner.logits(self.learned(arrays, member, place), inputs, sizes)
            for place, learner in enumerate(self.learners)
        ]
        return [softened(np.concatenate(task, axis=1, dtype=float)) for task in zip(*logits, strict=True)]

    def _scaler(self, inputs: Floats) -> Arrays:
        if self.scaling == "range":
            centre, scale = inputs.min(axis=(0, 2))[:, None], np.ptp(inputs, axis=(0, 2))[:, None]
        else:
            centre, scale = inputs.mean(axis=0), inputs.std(axis=0)
        # A point that never varied teaches nothing, so it is switched off.
        return {"centre": centre, "gain": np.divide(1, scale, out=np.zeros_like(scale), where=scale > 1e-8)}


def scaled(arrays: Arrays, inputs: Floats) -> Floats:
    return np.asarray((inputs - arrays["centre"]) * arrays["gain"], dtype=np.float32)


def _deal(lesson: Lesson, groups: NDArray[np.int64], rng: np.random.Generator) -> NDArray[np.int64]:
    """Each recording's fold. Groups with a rare state are spread out, so that every member meets it."""
    count = groups.max() + 1
    holds = [
        np.bincount(groups, truth == state, count) > 0
        for truth, size in zip(lesson.targets.T, lesson.sizes, strict=True)
        for state in range(size)
    ]
    order = np.lexsort([rng.permutation(count), *sorted(holds, key=np.count_nonzero, reverse=True)])
    folds: NDArray[np.int64] = np.argsort(order)[groups] % FOLDS
    return folds
