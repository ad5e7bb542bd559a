"""A whole model of component states: an anomaly detector, and a classifier of the faults that have names."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tailwatch_models.arrays import Arrays, Ints, Mask, Progress, Reals, prefixed, under
from tailwatch_models.classification.clusters import fit_clusters
from tailwatch_models.classification.ensemble import CrossFitEnsemble
from tailwatch_models.classification.mahalanobis import summarise
from tailwatch_models.classification.markov import fit_chain, forward_filter
from tailwatch_models.classification.normal import NormalModel, fit_normal
from tailwatch_models.classification.out_of_distribution import discount, fit_discount
from tailwatch_models.classification.sensor_error import SensorErrors, isolate_sensor_errors
from tailwatch_models.classification.training_set import TrainingSet
from tailwatch_models.signal.resampling import fill_gaps
from tailwatch_models.stats import known_mean

_CHAIN, _DISCOUNT = "persistence{}", "familiarity.task{}"
"""The prefixes of each task's arrays in a stored model."""
_LONE, _REPEATED = 1.3, 0.9
"""The anomaly scores that count: in one recording, and in two in a row."""


@dataclass(frozen=True)
class Inference:
    """A row per recording."""

    probabilities: list[Reals]
    """Per component, (recordings, states)."""
    states: Ints
    """(recordings, components): the likeliest."""
    faults: Reals
    """The same, one-hot, as `NormalModel` takes them."""
    discounts: Reals
    """(recordings, components): the out-of-distribution factor; NaN where there is no fault to name."""
    anomaly_scores: Reals
    """Given the likeliest states, with the limit at 1."""
    sensors: SensorErrors
    """Significant only where the other sensors show a known state."""
    overturned: Mask
    """(recordings, components): the likeliest state is another once the sensor's error is corrected."""


@dataclass
class Diagnoser:
    ensemble: CrossFitEnsemble
    sizes: Sequence[int]
    """Each component's number of named states, the healthy one included."""
    arrays: Arrays

    @property
    def normal(self) -> NormalModel:
        return NormalModel(under(self.arrays, "normal"))

    @property
    def tasks(self) -> dict[int, int]:
        """By component, the number of states, of those components that have a fault to name."""
        return {component: size for component, size in enumerate(self.sizes) if size > 1}

    def fit_detector(
        self, curves: Reals, conditions: Reals, targets: Ints, confirmed: Mask, parts: Ints, groups: Ints
    ) -> Mask:
        """Adds to `arrays`, and gives the recordings that are no outliers. Rows go by part, then time."""
        mean = np.nan_to_num(known_mean(curves, axis=0))
        offsets, gaps = curves - mean, np.isnan(curves)
        for row, channel in np.argwhere(gaps.any(axis=2)):
            fill_gaps(offsets[row, channel], gaps[row, channel])
        curves, faults = mean + offsets, self._one_hot(targets.T.clip(min=0))
        normal, kept = fit_normal(curves, conditions, faults, confirmed, parts if parts.max() > 1 else groups)
        self.arrays.update(prefixed(normal.arrays, "normal"))
        if not confirmed[well := ~faults.any(axis=1)].all():
            features = summarise((curves - normal.expected(conditions))[well])
            self.arrays.update(prefixed(fit_clusters(features, parts[well], confirmed[well]), "clusters"))
        return kept

    def fit_classifier(
        self, deviations: Reals, targets: Ints, parts: Ints, groups: Ints, seed: int, progress: Progress
    ) -> None:
        """Adds to `arrays`. Rows go by part, then time."""
        training = TrainingSet(deviations, targets[:, list(self.tasks)], tuple(self.tasks.values()))
        self.arrays.update(self.ensemble.fit(training, groups, seed, progress))
        for task, size in enumerate(training.sizes):
            chain = fit_chain(training.targets[:, task], parts, size)
            self.arrays.update(prefixed(chain, _CHAIN.format(task)))
            self.arrays.update(prefixed(fit_discount(training, task, groups, parts), _DISCOUNT.format(task)))

    def classify(self, deviations: Reals) -> list[Reals]:
        """Per component, the probabilities that each recording gives by itself."""
        sizes = tuple(self.tasks.values())
        by_task = iter(self.ensemble.probabilities(self.arrays, deviations, sizes) if sizes else [])
        return [next(by_task) if size > 1 else np.ones((len(deviations), 1)) for size in self.sizes]

    def infer(self, deviations: Reals, usable: Mask, windows: Ints) -> Inference:
        """For the last recording of each window: rows of `deviations` in time order, with -1 for none."""
        alone, normal, own = self.classify(deviations), self.normal, windows[:, -1]
        windows = np.where(usable[windows], windows, -1)
        previous = np.full(len(own), np.nan)
        if windows.shape[1] > 1:
            scores = normal.anomaly_score(deviations, self._one_hot(each.argmax(axis=1) for each in alone))
            previous = np.where(windows[:, -2] >= 0, scores[windows[:, -2]], np.nan)

        deviations, probabilities = deviations[own], [each[own] for each in alone]
        discounts = np.full((len(own), len(self.sizes)), np.nan)
        for task, component in enumerate(self.tasks):
            chain, ood = (under(self.arrays, name.format(task)) for name in (_CHAIN, _DISCOUNT))
            probabilities[component] = forward_filter(chain, alone[component], windows)
            discounts[:, component] = discount(ood, deviations, probabilities[component].argmax(axis=1))
        states = np.stack([each.argmax(axis=1) for each in probabilities])
        faults, corrected = self._one_hot(states), states.copy()
        scores = debounce(normal.anomaly_score(deviations, faults), previous)

        sensors = isolate_sensor_errors(normal, deviations, faults)
        if (suspect := sensors.significant).any():
            again = self.classify(sensors.corrected(deviations)[suspect])
            corrected[:, suspect] = [each.argmax(axis=1) for each in again]
            rest_fits = normal.fits_without(deviations, self._one_hot(corrected), sensors.channels)
            sensors = replace(sensors, significant=suspect & rest_fits)
        return Inference(probabilities, states.T, faults, discounts, scores, sensors, (corrected != states).T)

    def permutation_importance(self, deviations: Reals) -> list[float]:
        """By channel, the mean change in the probabilities, or without tasks in the anomaly score."""

        def outputs(inputs: Reals) -> Reals:
            if self.tasks:
                return np.hstack(self.classify(inputs))
            return self.normal.anomaly_score(inputs, np.zeros((len(inputs), 0)))

        before, changes = outputs(deviations), []
        for channel in range(deviations.shape[1]):
            permuted = deviations.copy()
            permuted[:, channel] = np.roll(deviations[:, channel], 1, axis=0)
            changes.append(float(np.abs(outputs(permuted) - before).mean()))
        return changes

    def _one_hot(self, states: Iterable[Ints]) -> Reals:
        return np.hstack([np.eye(size)[each, 1:] for size, each in zip(self.sizes, states, strict=True)])


def debounce(scores: Reals, previous: Reals) -> Reals:
    """Healthy recordings stray by chance, but seldom twice. A score with no previous one (NaN) stands."""
    repeated = np.minimum(scores, previous) / _REPEATED
    return np.where(np.isnan(previous), scores, np.maximum(scores / _LONE, repeated))
