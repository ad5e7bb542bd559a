"""A hidden Markov chain over a part's recordings: a state is kept with probability ρ, else drawn afresh."""

import numpy as np

from tailwatch_models.arrays import Arrays, Ints, Reals
from tailwatch_models.classification.training_set import UNLABELLED

_MOST_PERSISTENCE = 0.8
"""However rare changes were in training, one clear recording must outweigh those before it."""


def fit_chain(truth: Ints, parts: Ints, size: int) -> Arrays:
    """The states' priors, and ρ as Cohen's κ between successive recordings. Rows go by part, then time."""
    truth, parts = truth[truth != UNLABELLED], parts[truth != UNLABELLED]
    priors = (np.bincount(truth, minlength=size) + 1) / (len(truth) + size)
    kept = (np.diff(truth) == 0)[np.diff(parts) == 0]
    by_chance = priors @ priors
    kappa = (kept.sum() / max(1, len(kept)) - by_chance) / (1 - by_chance)
    return {"shares": priors, "persistence": np.array([np.clip(kappa, 0, _MOST_PERSISTENCE)])}


def forward_filter(chain: Arrays, probabilities: Reals, windows: Ints) -> Reals:
    """The posterior at the end of each window: rows of `probabilities` in time order, or -1 for a gap."""
    priors, persistence = chain["shares"], chain["persistence"]
    belief: Reals = priors
    for rows in windows.T:
        likelihood = np.where(rows[:, None] >= 0, probabilities[rows] / priors, 1)
        belief = (persistence * belief + (1 - persistence) * priors) * likelihood
        belief /= belief.sum(axis=1, keepdims=True)
    return belief
