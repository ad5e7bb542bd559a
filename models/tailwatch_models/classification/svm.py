"""One-against-the-rest support vector machines, stored as plain arrays so that scoring needs only numpy."""

import numpy as np

from tailwatch_models.arrays import Arrays, Progress, Reals
from tailwatch_models.classification.training_set import UNLABELLED, TrainingSet

_PENALTY = 30


class KernelSvm:
    def fit(self, training: TrainingSet, seed: int, progress: Progress) -> Arrays:
        from sklearn.svm import SVC

        points = training.inputs.reshape(len(training.inputs), -1)
        kernel = _kernel(points, points)
        states = training.classes()
        duals, bias = np.zeros((len(points), len(states))), np.full(len(states), -1.0)
        for column, (truth, state) in enumerate(states):
            rows = np.flatnonzero(truth != UNLABELLED)
            if 0 < (truth == state).sum() < len(rows):
                machine = SVC(C=_PENALTY, kernel="precomputed")
                machine.fit(kernel[np.ix_(rows, rows)], truth[rows] == state)
                duals[rows[machine.support_], column] = machine.dual_coef_[0]
                bias[column] = machine.intercept_[0]
        supports = duals.any(axis=1)
        return {"vectors": points[supports], "duals": duals[supports], "bias": bias}

    def logits(self, arrays: Arrays, inputs: Reals, sizes: tuple[int, ...]) -> list[Reals]:
        kernel = _kernel(inputs.reshape(len(inputs), -1), arrays["vectors"])
        margins = kernel @ arrays["duals"] + arrays["bias"]
        return list(np.split(margins[:, None], np.cumsum(sizes)[:-1], axis=2))


def _kernel(points: Reals, others: Reals) -> Reals:
    """exp(−‖x − y‖² / 4d) in d dimensions, which suits standardised inputs."""
    squares = (points**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * points @ others.T
    kernel: Reals = np.exp(-squares.clip(min=0) / (4 * points.shape[1]))
    return kernel
