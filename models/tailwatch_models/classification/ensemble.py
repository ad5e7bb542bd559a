"""Members that each leave out a quarter of the groups, and are calibrated on what they left out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.classification.calibration import blend, fit_blend, softened
from tailwatch_models.classification.lesson import UNLABELLED, Floats, Learner, Lesson, named_under
from tailwatch_models.classification.scaling import Scaling
from tailwatch_models.weights import Arrays, under

FOLDS = 4


@dataclass(frozen=True)
class Ensemble:
    name: str
    learners: Sequence[Learner]
    members: int = FOLDS
    scaling: Scaling = field(default_factory=Scaling)

    def fit(
        self, lesson: Lesson, groups: NDArray[np.int64], seed: int, progress: Callable[[float], None]
    ) -> Arrays:
        rng = np.random.default_rng(seed)
        folds = deal(lesson, groups, rng)
        arrays: Arrays = {}
        for member in range(self.members):
            share = lesson.only(folds != member)
            parts = {"scaling": self.scaling.fit(share)}
            share = replace(share, inputs=self.scaling.apply(parts["scaling"], share.inputs))
            for place, learner in enumerate(self.learners):

                def report(done: float, before: int = member * len(self.learners) + place) -> None:
                    progress((before + done) / (self.members * len(self.learners)))

                parts[f"learner{place}"] = learner.fit(share, int(rng.integers(2**31)), report)
            for part, learned in parts.items():
                arrays |= named_under(learned, f"member{member}.{part}")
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
        heard = [self._opinions(arrays, member, inputs, sizes) for member in range(self.members)]
        return [
            blend(np.mean([each[task] for each in heard], axis=0), arrays[f"blend{task}"])
            for task in range(len(sizes))
        ]

    def member(self, arrays: Arrays, member: int, inputs: Floats) -> tuple[list[Arrays], Floats]:
        """What each of its learners learned, and the inputs as they see them."""
        learned = [under(arrays, f"member{member}.learner{place}") for place in range(len(self.learners))]
        return learned, self.scaling.apply(under(arrays, f"member{member}.scaling"), inputs)

    def _opinions(self, arrays: Arrays, member: int, inputs: Floats, sizes: tuple[int, ...]) -> list[Floats]:
        learned, scaled = self.member(arrays, member, inputs)
        logits = [
            learner.logits(own, scaled, sizes) for learner, own in zip(self.learners, learned, strict=True)
        ]
        return [softened(np.concatenate(task, axis=1, dtype=float)) for task in zip(*logits, strict=True)]


def deal(lesson: Lesson, groups: NDArray[np.int64], rng: np.random.Generator) -> NDArray[np.int64]:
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
