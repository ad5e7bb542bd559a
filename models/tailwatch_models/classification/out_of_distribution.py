"""An out-of-distribution score that lowers a state's probability: the distance from its class's centre.

Where a state was seen in only a few long episodes, a classifier may have learned their circumstances, such as
the oil's temperature, and calibration within those episodes cannot show it. In other circumstances a
recording lands between the classes or beyond them, on the axes of a sparse discriminant.
"""

import numpy as np

from tailwatch_models.arrays import Arrays, Ints, Reals
from tailwatch_models.classification.discriminant import ClassMoments
from tailwatch_models.classification.training_set import FOLDS, UNLABELLED, TrainingSet

_PRIOR_ACCURACY = 0.9
"""On new episodes. It counts as one more episode, and is all there is where no state has had a second."""
_ATYPICAL = 1.5
"""In multiples of the median out-of-fold distance."""
_RARE_QUANTILE, _GUESS = 0.99, 2
"""A quantile of those distances, and the multiple of it at which a state is no more than a guess."""


def fit_discount(training: TrainingSet, task: int, groups: Ints, parts: Ints) -> Arrays:
    """A piecewise linear map from distance to a factor on the probability. Rows go by part, then time."""
    rows, size = training.targets[:, task] != UNLABELLED, training.sizes[task]
    labelled = TrainingSet(training.inputs, training.targets[:, [task]], (size,)).only(rows)
    truth = labelled.targets[:, 0]
    arrays, distances = _cross_fit(labelled, labelled.folds(groups[rows], np.random.default_rng(0)))
    median, rare = np.quantile(distances[np.arange(len(truth)), truth], [0.5, _RARE_QUANTILE])
    rare = max(rare, _ATYPICAL * median)
    episodes = np.cumsum([0, *((np.diff(truth) != 0) | (np.diff(parts[rows]) != 0))])
    spanning = np.unique(episodes[1:][(np.diff(episodes) == 0) & (np.diff(groups[rows]) != 0)])
    # Where groups hold whole episodes, calibration was on new episodes already.
    accuracy = (
        _accuracy_on_new_episodes(labelled, episodes) if np.isin(episodes, spanning).mean() > 0.5 else 1
    )
    return arrays | {
        "distances": np.array([median, _ATYPICAL * median, rare, _GUESS * rare]),
        "trust": np.array([1, accuracy, accuracy, min(accuracy, 1 / size)]),
    }


def discount(arrays: Arrays, inputs: Reals, states: Ints) -> Reals:
    """The factor on the probability of each recording's state."""
    distances = _distances(arrays["axes"], arrays["centres"], inputs).mean(axis=0)
    own = distances[np.arange(len(states)), states]
    return np.asarray(np.interp(own, arrays["distances"], arrays["trust"]))


def _accuracy_on_new_episodes(labelled: TrainingSet, episodes: Ints) -> float:
    """Of the nearest centre, averaged over held-out episodes: unbroken runs of one state on one part."""
    truth, folds = labelled.targets[:, 0], labelled.folds(episodes, np.random.default_rng(0))
    firsts = np.unique(episodes, return_index=True)[1]
    testable = [truth[first] in truth[folds != folds[first]] for first in firsts]
    if not any(testable):
        return _PRIOR_ACCURACY
    hits = _cross_fit(labelled, folds)[1].argmin(axis=1) == truth
    accuracies = np.bincount(episodes, hits) / np.bincount(episodes)
    return float(np.mean([*accuracies[testable], _PRIOR_ACCURACY]))


def _cross_fit(labelled: TrainingSet, folds: Ints) -> tuple[Arrays, Reals]:
    """The axes and class centres without each fold, and the out-of-fold distances, (recordings, states)."""
    inputs, [size] = labelled.inputs, labelled.sizes
    axes, centres, distances = [], [], np.empty((len(folds), size))
    for fold in range(FOLDS):
        moments = ClassMoments(inputs[folds != fold], labelled.targets[folds != fold, 0], size)
        axes.append(moments.whiten(moments.full_and_sparse_weights()[1]))
        centres.append((moments.centre + moments.means.T) @ axes[-1])
        distances[folds == fold] = _distances(axes[-1], centres[-1], inputs[folds == fold])
    return {"axes": np.stack(axes), "centres": np.stack(centres)}, distances


def _distances(axes: Reals, centres: Reals, inputs: Reals) -> Reals:
    """(recordings, states), after any leading axis of folds."""
    projected = inputs.reshape(len(inputs), axes.shape[-2]) @ axes
    return np.asarray(np.linalg.norm(projected[..., None, :] - centres[..., None, :, :], axis=-1))
