"""How far to trust a classifier on a recording that resembles none that it learned from.

Where a state was seen in only a few long episodes, a classifier may have learned the circumstances of those
episodes, such as the oil's temperature. Calibration on groups from within them cannot show that.
"""

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.diagnosis.discriminant import Discriminant, shrunk_covariances
from tailwatch_models.diagnosis.ensemble import FOLDS, deal
from tailwatch_models.diagnosis.lesson import UNLABELLED, Floats, Lesson
from tailwatch_models.weights import Arrays

_FAMILIAR, _STRANGE = 1.5, 2.5
"""Distances to the nearest known recording, in multiples of the usual one."""


def fit_familiarity(lesson: Lesson, parts: NDArray[np.int64]) -> Arrays:
    """The recordings must be in order of part, then time."""
    levels = lesson.inputs.mean(axis=2)
    states = np.hstack(
        [
            truth[:, None] == np.arange(size)
            for truth, size in zip(lesson.targets.T, lesson.sizes, strict=True)
        ]
    )
    [covariance] = shrunk_covariances(levels - states @ np.linalg.lstsq(states, levels)[0], (1e-4,))
    whitening = np.linalg.inv(np.linalg.cholesky(covariance)).T
    known = levels @ whitening
    some = known[:: len(known) // 500 + 1]
    usual = np.median(np.sort(distances_between(some, known), axis=1)[:, 1]) + 1e-6
    reliability = [_accuracy_on_new_episodes(lesson, task, parts) for task in range(len(lesson.sizes))]
    return {"whitening": whitening / usual, "known": known / usual, "reliability": np.array(reliability)}


def trust(arrays: Arrays, inputs: Floats) -> Floats:
    """(recordings, tasks): what to multiply a probability by."""
    nearest = distances_between(inputs.mean(axis=2) @ arrays["whitening"], arrays["known"]).min(axis=1)
    strangeness = np.interp(nearest, [_FAMILIAR, _STRANGE], [0, 1])
    return np.asarray(1 - np.outer(strangeness, 1 - arrays["reliability"]))


def _accuracy_on_new_episodes(lesson: Lesson, task: int, parts: NDArray[np.int64]) -> float:
    """A discriminant's, on whole runs of one state that it never saw. 1 where no state has a second run."""
    labelled, sizes = lesson.targets[:, task] != UNLABELLED, (lesson.sizes[task],)
    one = Lesson(lesson.inputs, lesson.targets[:, [task]], sizes).only(labelled)
    truth, learner = one.targets[:, 0], Discriminant()
    episodes = np.cumsum([0, *((np.diff(truth) != 0) | (np.diff(parts[labelled]) != 0))])
    folds = deal(one, episodes, np.random.default_rng(0))
    hits = [True]
    for fold in range(FOLDS):
        judged = (folds == fold) & np.isin(truth, truth[folds != fold])
        if judged.any():
            learned = learner.fit(one.only(folds != fold), 0, lambda _: None)
            hits += list(
                learner.logits(learned, one.inputs[judged], sizes)[0][:, 0].argmax(axis=1) == truth[judged]
            )
    return float(np.mean(hits))


def distances_between(points: Floats, others: Floats) -> Floats:
    squares = (points**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * points @ others.T
    distances: Floats = np.sqrt(squares.clip(min=0))
    return distances
