"""What systems of component states share: departure from normal, and a classifier of what can be named."""

import math
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.classifier_settings import ClassifierSettings
from tailwatch.systems.comparison import Comparison, add_doubts, compared
from tailwatch.systems.curves import View
from tailwatch.systems.diagnosis_card import calibration_of, influences
from tailwatch.systems.evidence import explained_faults
from tailwatch.systems.examples import States, choose_examples
from tailwatch.systems.history import History
from tailwatch.systems.method import Evaluation, Explanation, Job, Method, Model, Tuning
from tailwatch.systems.normal_fit import learn_normal, require_recordings
from tailwatch.systems.results import Results
from tailwatch.systems.swarm_search import search
from tailwatch.systems.turns import with_those_before
from tailwatch.systems.verdicts import Verdicts, likeliest_faults
from tailwatch.systems.withholding import reasons_to_withhold
from tailwatch_models.classification.ensemble import Ensemble
from tailwatch_models.classification.familiarity import fit_familiarity, trust
from tailwatch_models.classification.lesson import Floats, Lesson, named_under
from tailwatch_models.classification.normal import Normal
from tailwatch_models.classification.persistence import confirmed_departure, fit_persistence, in_turn
from tailwatch_models.classification.sensor_error import SensorErrors, likeliest_sensor_errors
from tailwatch_models.tuning.space import Space
from tailwatch_models.weights import under

_RECORDINGS_TO_START = 30
_CHUNK = 2000


@dataclass(frozen=True)
class Diagnosis:
    samples: pd.DataFrame
    verdicts: Verdicts
    comparison: Comparison
    lone_sensors: SensorErrors
    """Significant where the other sensors show a known state."""


class Diagnoser(Method):
    settings: ClassVar[type[ClassifierSettings]]
    time_label: ClassVar[str]
    search_space: ClassVar[Space]
    quick_trials: ClassVar[Mapping[str, Any]]
    """Settings that make a trial one network by itself."""
    negligible_loss = 0.005
    """One sure and wrong state in 200."""

    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        declared = {name: component.states for name, component in feed.components.items()}
        self.states: States = declared or {feed.system: ("normal",)}
        # A switch has no scatter, so a second's difference in when it moves would pass for a fault.
        self.sensors = [name for name, each in feed.channels.items() if not (each.condition or each.discrete)]
        self.conditions = [name for name, channel in feed.channels.items() if channel.condition]

    @abstractmethod
    def view(self, facts: dict[str, Any]) -> View:
        """The most that a model with those `settings` may look at."""

    @abstractmethod
    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        """By a model's `settings`, and whether it is the `baseline`."""

    @abstractmethod
    def results(self, model: Model, history: History, diagnosis: Diagnosis, faults: pd.DataFrame) -> Results:
        """Add what is particular to the system. `faults` is indexed by each recording's place."""

    def comparable(self, samples: pd.DataFrame) -> pd.DataFrame:
        """The samples of those recordings that can be compared with the normal at all."""
        return samples

    def own_normal(self, model: Model, history: History, ids: pd.Index, fleet: Comparison) -> Comparison:
        """Against what is normal for each one's own part. Of `model`, only the normal and facts are used."""
        return fleet

    def looks_back(self, facts: dict[str, Any]) -> int:
        """How many of a part's earlier recordings count as evidence about the next."""
        return 0

    def groups(self, history: History) -> pd.Series:
        groups = choose_examples(history, self.states).groups
        require_recordings(len(groups), _RECORDINGS_TO_START)
        return groups

    def fit(self, history: History, job: Job) -> Model:
        return self._fit(history, job, baseline=False)

    def fit_baseline(self, history: History, job: Job) -> Model:
        return self._fit(history, job, baseline=True)

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        verdicts = []
        left_to_model: list[Any] = []
        for first in range(0, len(recording_ids), _CHUNK):
            diagnosis = self.diagnose(model, history, recording_ids[first : first + _CHUNK])
            verdicts.append(diagnosis.verdicts)
            left_to_model.extend(self.comparable(diagnosis.samples).index.unique())
        evaluation = Verdicts.joined(verdicts).judged(history.labels)
        evaluation.errors.loc[~recording_ids.isin(left_to_model)] = np.nan
        return evaluation

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        diagnosis = self.diagnose(model, history, recording_ids)
        faults = explained_faults(
            diagnosis.verdicts,
            diagnosis.comparison,
            diagnosis.lone_sensors,
            normal_of(model),
            self.feed,
            self.time_label,
        )
        results = self.results(model, history, diagnosis, faults)
        return Results(faults=results.faults.reset_index(drop=True), measurements=results.measurements)

    def explain(self, model: Model, history: History, recording_ids: pd.Index) -> Explanation:
        groups, parts = choose_examples(history, self.states).groups, history.recordings["part"]
        card = Explanation("parts" if groups.isin(parts.unique()).all() else "spans of like recordings")
        if recording_ids.empty:
            return card
        diagnosis = self.diagnose(model, history, recording_ids[:: math.ceil(len(recording_ids) / _CHUNK)])
        names_faults = bool(task_sizes(named_states(model)))

        def answers(deviations: Floats) -> Floats:
            if names_faults:
                return np.hstack(list(self._classified(model, deviations).values()))
            return normal_of(model).departure(deviations, np.zeros((len(deviations), 0)))

        moving = "the probabilities move" if names_faults else "the departure from normal moves"
        return replace(
            card,
            calibration=calibration_of(diagnosis.verdicts, history.labels),
            influence=influences(answers, diagnosis.comparison),
            influence_is=f"how far {moving} when the channel is swapped for another recording's",
        )

    def tune(self, history: History, job: Job, seconds: float) -> Tuning | None:
        space = {name: axis for name, axis in self.search_space.items() if name not in self.feed.model}
        if not space or not task_sizes(choose_examples(history, self.states).nameable(self.states)):
            return None
        return search(self, history, job, seconds, space, self.quick_trials)

    def compare(self, model: Model, samples: pd.DataFrame, ids: pd.Index) -> Comparison:
        view = View(**model.facts["view"])
        return compared(view.observe(self.comparable(samples), ids), view, normal_of(model))

    def diagnose(self, model: Model, history: History, ids: pd.Index) -> Diagnosis:
        recent, runs = with_those_before(history, ids, self.looks_back(model.facts))
        samples, named, normal = history.samples(recent), named_states(model), normal_of(model)
        fleet = self.compare(model, samples, recent)
        comparison = self.own_normal(model, history, recent, fleet)
        alone, own = self._classified(model, comparison.deviations), runs[:, -1]
        runs = np.where(comparison.doubts[runs] == "", runs, -1)
        before = np.full(len(ids), np.nan)
        if runs.shape[1] > 1:
            departures = normal.departure(comparison.deviations, likeliest_faults(alone))
            before = np.where(runs[:, -2] >= 0, departures[runs[:, -2]], np.nan)

        fleet, comparison = fleet.only(own), comparison.only(own)
        probabilities = {component: found[own] for component, found in alone.items()}
        trusted: dict[str, Floats] = dict.fromkeys(named, np.full(len(ids), np.nan))
        for task, component in enumerate(task_sizes(named)):
            found = in_turn(under(model.arrays, f"persistence{task}"), alone[component], runs)
            probabilities[component] = found
            trusted[component] = trust(
                under(model.arrays, "familiarity"), task, comparison.deviations, found.argmax(axis=1)
            )
        departure = confirmed_departure(
            normal.departure(comparison.deviations, likeliest_faults(probabilities)), before
        )
        # A flat channel that is far from normal may be a failure, which must stay a finding.
        frozen = normal.frozen(comparison.measured) & ((departure <= 1) & (comparison.doubts == ""))[:, None]
        add_doubts(comparison.doubts, frozen, comparison.channels, "The reading never changed: {}.")
        sensors, corrected = self._without_sensor_errors(model, comparison.deviations, probabilities)
        withheld = {
            name: reasons_to_withhold(model, fleet, sensors, probabilities[name], corrected[name])
            for name in named
        }
        verdicts = Verdicts(ids, named, probabilities, trusted, departure, comparison.doubts, withheld)
        return Diagnosis(samples[samples.index.isin(ids)], verdicts, comparison, sensors)

    def _without_sensor_errors(
        self, model: Model, deviations: Floats, probabilities: dict[str, Floats]
    ) -> tuple[SensorErrors, dict[str, Floats]]:
        """As in `Diagnosis.lone_sensors`, and the probabilities once each suspect sensor is corrected."""
        sensors = likeliest_sensor_errors(normal_of(model), deviations, likeliest_faults(probabilities))
        corrected = {component: found.copy() for component, found in probabilities.items()}
        if (suspect := sensors.significant).any():
            for component, found in self._classified(model, sensors.corrected(deviations)[suspect]).items():
                corrected[component][suspect] = found
            lone = normal_of(model).known_without(deviations, likeliest_faults(corrected), sensors.channels)
            sensors = replace(sensors, significant=suspect & lone)
        return sensors, corrected

    def _classified(self, model: Model, deviations: Floats) -> dict[str, Floats]:
        """By component, the probabilities that each recording gives by itself."""
        named = named_states(model)
        probabilities: dict[str, Floats] = dict.fromkeys(named, np.ones((len(deviations), 1)))
        if tasks := task_sizes(named):
            found = self.classifier(model.facts).probabilities(
                model.arrays, deviations, tuple(tasks.values())
            )
            probabilities |= dict(zip(tasks, found, strict=True))
        return probabilities

    def _fit(self, history: History, job: Job, baseline: bool) -> Model:
        settings = self.settings.model_validate({**self.feed.model, **job.tuned})
        facts: dict[str, Any] = {"settings": settings.model_dump(mode="json"), "baseline": baseline}
        examples = choose_examples(history, self.states).thinned()
        ids = examples.labels.index
        samples = self.comparable(history.samples(ids))
        view = self.view(facts).narrowed(samples, ids)
        fit = learn_normal(view.observe(samples, ids), examples, history.recordings["part"], self.states)
        arrays, named, ids = fit.arrays, fit.named, fit.examples.labels.index
        facts |= {"view": asdict(view), "named": [[name, states] for name, states in named.items()]}
        model = Model("departure from normal", arrays, facts)
        if not (tasks := task_sizes(named)):
            return model

        inputs = self.own_normal(model, history, ids, self.compare(model, samples, ids)).deviations
        named_targets = fit.targets[:, [name in tasks for name in named]]
        lesson = Lesson(inputs, named_targets, tuple(tasks.values())).only(fit.kept)
        classifier = self.classifier(facts)
        parts = history.recordings["part"].loc[ids]
        groups, units = (pd.factorize(names[fit.kept])[0] for names in (fit.examples.groups, parts))
        arrays |= classifier.fit(lesson, groups, job.seed, job.progress)
        arrays |= named_under(fit_familiarity(lesson, groups, units), "familiarity")
        for task, (truth, size) in enumerate(zip(lesson.targets.T, lesson.sizes, strict=True)):
            arrays |= named_under(fit_persistence(truth, units, size), f"persistence{task}")
        return Model(classifier.name, arrays, facts)


def normal_of(model: Model) -> Normal:
    return Normal(under(model.arrays, "normal"))


def named_states(model: Model) -> States:
    """Stored as pairs, because their order is that of the arrays and JSON need not keep an object's."""
    return dict(model.facts["named"])


def task_sizes(named: States) -> dict[str, int]:
    """The components that have a fault to tell from health, each with its number of states."""
    return {component: len(states) for component, states in named.items() if len(states) > 1}
