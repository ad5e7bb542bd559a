"""How far to trust a named state on a recording that is no typical example of it.

Where a state was seen in only a few long episodes, a classifier may have learned the circumstances of those
episodes, such as the oil's temperature. Calibration on groups from within them cannot show that. In other
circumstances a recording lands between the states or beyond them, which a discriminant's axes do show.
"""

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.classification.discriminant import Moments
from tailwatch_models.classification.ensemble import FOLDS, deal
from tailwatch_models.classification.lesson import UNLABELLED, Floats, Lesson, named_under
from tailwatch_models.classification.linear_path import full_and_sparse, whitened
from tailwatch_models.weights import Arrays, under

_UNTRIED_RELIABILITY = 0.9
"""Counts as one more episode, and is all there is where no state has had a second."""
_STRANGE = 1.5
"""In multiples of the median distance from a state's centre, among groups that were left out."""
_RARE, _ALIEN = 0.99, 2
"""A quantile of those distances, and the multiple of it at which a state is no more than a guess."""


def fit_familiarity(lesson: Lesson, groups: NDArray[np.int64], parts: NDArray[np.int64]) -> Arrays:
    """The recordings must be in order of part, then time."""
    arrays: Arrays = {}
    for task, size in enumerate(lesson.sizes):
        rows = lesson.targets[:, task] != UNLABELLED
        one = Lesson(lesson.inputs, lesson.targets[:, [task]], (size,)).only(rows)
        truth, folds = one.targets[:, 0], deal(one, groups[rows], np.random.default_rng(0))
        maps, distances = _cross_fitted(one, folds)
        median, rare = np.quantile(distances[np.arange(len(truth)), truth], [0.5, _RARE])
        strange = _STRANGE * median
        episodes = np.cumsum([0, *((np.diff(truth) != 0) | (np.diff(parts[rows]) != 0))])
        spanning = np.unique(episodes[1:][(np.diff(episodes) == 0) & (np.diff(groups[rows]) != 0)])
        # Where groups hold whole episodes, calibration was on new episodes already.
        reliability = _on_new_episodes(one, episodes) if np.isin(episodes, spanning).mean() > 0.5 else 1
        learned = {name: np.stack([each[name] for each in maps]) for name in maps[0]} | {
            "distances": np.array([median, strange, max(strange, rare), _ALIEN * max(strange, rare)]),
            "trust": np.array([1, reliability, reliability, min(reliability, 1 / size)]),
        }
        arrays |= named_under(learned, f"task{task}")
    return arrays


def trust(arrays: Arrays, task: int, inputs: Floats, states: NDArray[np.int64]) -> Floats:
    """What to multiply the probability of each recording's state by."""
    learned = under(arrays, f"task{task}")
    distances = _distances(learned["axes"], learned["centres"], inputs).mean(axis=0)
    return np.asarray(
        np.interp(distances[np.arange(len(states)), states], learned["distances"], learned["trust"])
    )


def _on_new_episodes(one: Lesson, episodes: NDArray[np.int64]) -> float:
    """How often the nearest state is right, as a mean over whole runs of one state that were left out."""
    truth, folds = one.targets[:, 0], deal(one, episodes, np.random.default_rng(0))
    tried = [
        episode
        for episode, first in zip(*np.unique(episodes, return_index=True), strict=True)
        if truth[first] in truth[folds != folds[first]]
    ]
    if not tried:
        return _UNTRIED_RELIABILITY
    hits = _cross_fitted(one, folds)[1].argmin(axis=1) == truth
    accuracies = np.bincount(episodes, hits) / np.bincount(episodes)
    return float(np.mean([*accuracies[tried], _UNTRIED_RELIABILITY]))


def _cross_fitted(one: Lesson, folds: NDArray[np.int64]) -> tuple[list[Arrays], Floats]:
    """A map of the states without each fold, and (recordings, states) distances on the map without them."""
    maps, distances = [], np.empty((len(folds), one.sizes[0]))
    for fold in range(FOLDS):
        moments = Moments(one.inputs[folds != fold], one.targets[folds != fold, 0], one.sizes[0])
        axes = whitened(full_and_sparse(moments)[1], moments)
        maps.append({"axes": axes, "centres": (moments.centre + moments.means.T) @ axes})
        distances[folds == fold] = _distances(axes, maps[-1]["centres"], one.inputs[folds == fold])
    return maps, distances


def _distances(axes: Floats, centres: Floats, inputs: Floats) -> Floats:
    """(recordings, states), after any leading axis of several maps."""
    places = inputs.reshape(len(inputs), axes.shape[-2]) @ axes
    return np.asarray(np.linalg.norm(places[..., None, :] - centres[..., None, :, :], axis=-1))
