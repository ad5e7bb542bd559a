"""States last, so a part's last few recordings are evidence about this one."""

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.classification.lesson import UNLABELLED, Floats
from tailwatch_models.weights import Arrays

_MOST_PERSISTENCE = 0.8
"""However rare changes were in training, one clear recording must outweigh those before it."""
_LONE, _REPEATED = 1.3, 0.9
"""The departures from normal that count: of one recording, and of two in a row."""


def fit_persistence(truth: NDArray[np.int64], parts: NDArray[np.int64], size: int) -> Arrays:
    """The recordings must be in order of part, then time."""
    truth, parts = truth[truth != UNLABELLED], parts[truth != UNLABELLED]
    shares = (np.bincount(truth, minlength=size) + 1) / (len(truth) + size)
    kept = (np.diff(truth) == 0)[np.diff(parts) == 0]
    by_chance = shares @ shares
    beyond_chance = (kept.sum() / max(1, len(kept)) - by_chance) / (1 - by_chance)
    return {"shares": shares, "persistence": np.array([np.clip(beyond_chance, 0, _MOST_PERSISTENCE)])}


def in_turn(arrays: Arrays, alone: Floats, runs: NDArray[np.int64]) -> Floats:
    """A Markov chain's belief at the end of each run.

    `alone` is (recordings, states), each recording's probabilities by itself. A row of `runs` gives rows
    of that in time order, with -1 where there is nothing to go on.
    """
    shares, persistence = arrays["shares"], arrays["persistence"]
    belief: Floats = shares
    for rows in runs.T:
        likelihood = np.where(rows[:, None] >= 0, alone[rows] / shares, 1)
        belief = (persistence * belief + (1 - persistence) * shares) * likelihood
        belief /= belief.sum(axis=1, keepdims=True)
    return belief


def confirmed_departure(now: Floats, before: Floats) -> Floats:
    """With the limit at 1. Healthy recordings stray by chance, but seldom twice. `before` may be NaN."""
    return np.where(np.isnan(before), now, np.maximum(now / _LONE, np.minimum(now, before) / _REPEATED))
