"""What systems of component states share: departure from normal, and a classifier of what can be named."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from tailwatch.errors import NotEnoughDataError
from tailwatch.feeds.feed import Feed
from tailwatch.systems.classifier_settings import ClassifierSettings
from tailwatch.systems.curves import View, bridged, lacking
from tailwatch.systems.evidence import Comparison, explained_faults
from tailwatch.systems.examples import States, choose_examples
from tailwatch.systems.history import History
from tailwatch.systems.method import Evaluation, Job, Method, Model, Tuning
from tailwatch.systems.results import Results
from tailwatch.systems.swarm_search import search
from tailwatch.systems.verdicts import Verdicts, likeliest_faults
from tailwatch_models.diagnosis.ensemble import Ensemble
from tailwatch_models.diagnosis.familiarity import fit_familiarity, trust
from tailwatch_models.diagnosis.lesson import UNLABELLED, Floats, Lesson, named_under
from tailwatch_models.diagnosis.normal import Normal, Observed, fit_normal
from tailwatch_models.tuning.space import Space
from tailwatch_models.weights import under

_RECORDINGS_TO_START, _RECORDINGS_TO_FIT = 30, 15
_CHUNK = 2000


@dataclass(frozen=True)
class Diagnosis:
    samples: pd.DataFrame
    inputs: Floats
    verdicts: Verdicts
    comparison: Comparison


class Diagnoser(Method):
    settings: ClassVar[type[ClassifierSettings]]
    time_label: ClassVar[str]
    search_space: ClassVar[Space]
    quick_trials: ClassVar[Mapping[str, Any]]
    """Settings that make a trial one network by itself."""

    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        declared = {name: component.states for name, component in feed.components.items()}
        self.states: States = declared or {feed.system: ("normal",)}
        self.sensors = [name for name, channel in feed.channels.items() if not channel.condition]
        self.conditions = [name for name, channel in feed.channels.items() if channel.condition]

    @abstractmethod
    def view(self, facts: dict[str, Any]) -> View:
        """The most that a model with those `settings` may look at."""

    @abstractmethod
    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        """By a model's `settings`, and whether it is the `baseline`."""

    @abstractmethod
    def results(self, model: Model, diagnosis: Diagnosis, faults: pd.DataFrame) -> Results:
        """Add what is particular to the system. `faults` is indexed by each recording's place."""

    def comparable(self, samples: pd.DataFrame) -> pd.DataFrame:
        """The samples of those recordings that can be compared with the normal at all."""
        return samples

    def inputs(self, model: Model, history: History, ids: pd.Index, deviations: Floats) -> Floats:
        """What the classifier sees. Of `model`, only the normal and the facts may be used."""
        return deviations

    def groups(self, history: History) -> pd.Series:
        groups = choose_examples(history, self.states).groups
        _require(len(groups), _RECORDINGS_TO_START)
        return groups

    def fit(self, history: History, job: Job) -> Model:
        return self._fit(history, job, baseline=False)

    def fit_baseline(self, history: History, job: Job) -> Model:
        return self._fit(history, job, baseline=True)

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        chunks = [recording_ids[first : first + _CHUNK] for first in range(0, len(recording_ids), _CHUNK)]
        verdicts = Verdicts.joined([self.diagnose(model, history, ids).verdicts for ids in chunks])
        return verdicts.judged(history.labels)

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        diagnosis = self.diagnose(model, history, recording_ids)
        faults = explained_faults(
            diagnosis.verdicts, diagnosis.comparison, normal_of(model), self.feed, self.time_label
        )
        results = self.results(model, diagnosis, faults)
        return Results(faults=results.faults.reset_index(drop=True), measurements=results.measurements)

    def tune(self, history: History, job: Job, seconds: float) -> Tuning | None:
        space = {name: axis for name, axis in self.search_space.items() if name not in self.feed.model}
        if not space or not task_sizes(choose_examples(history, self.states).nameable(self.states)):
            return None
        return search(self, history, job, seconds, space, self.quick_trials)

    def compare(self, model: Model, samples: pd.DataFrame, ids: pd.Index) -> Comparison:
        view, normal = View(**model.facts["view"]), normal_of(model)
        seen = view.observe(self.comparable(samples), ids)
        doubts = np.full(len(ids), "", object)
        for flags, names, reason in (
            (normal.unfamiliar(seen.conditions), view.conditions, "Unlike anything in training: {}."),
            (lacking(seen), view.names, "Too little was recorded of {}."),
        ):
            for row in np.flatnonzero(flags.any(axis=1)):
                doubts[row] = reason.format(", ".join(np.array(names)[flags[row]]))
        expected = normal.expected(seen.conditions)
        deviations = normal.completed(np.where((doubts == "")[:, None, None], seen.curves - expected, 0))
        return Comparison(view.channels, seen.curves, expected, deviations, doubts)

    def diagnose(self, model: Model, history: History, ids: pd.Index) -> Diagnosis:
        samples, named = history.samples(ids), named_states(model)
        comparison = self.compare(model, samples, ids)
        inputs = comparison.deviations
        probabilities: dict[str, Floats] = dict.fromkeys(named, np.ones((len(ids), 1)))
        trusted: dict[str, Floats] = dict.fromkeys(named, np.full(len(ids), np.nan))
        if tasks := task_sizes(named):
            inputs = self.inputs(model, history, ids, comparison.deviations)
            found = self.classifier(model.facts).probabilities(model.arrays, inputs, tuple(tasks.values()))
            probabilities |= dict(zip(tasks, found, strict=True))
            trusted |= dict(zip(tasks, trust(under(model.arrays, "familiarity"), inputs).T, strict=True))
        departure = normal_of(model).departure(comparison.deviations, likeliest_faults(probabilities))
        verdicts = Verdicts(ids, named, probabilities, trusted, departure, comparison.doubts)
        return Diagnosis(samples, inputs, verdicts, comparison)

    def _fit(self, history: History, job: Job, baseline: bool) -> Model:
        settings = self.settings.model_validate({**self.feed.model, **job.tuned})
        facts: dict[str, Any] = {"settings": settings.model_dump(mode="json"), "baseline": baseline}
        examples = choose_examples(history, self.states).thinned()
        ids = examples.labels.index
        samples = self.comparable(history.samples(ids))
        view = self.view(facts).narrowed(samples, ids)
        seen = view.observe(samples, ids)
        usable = np.asarray(~lacking(seen).any(axis=1))
        named = examples.only(ids[usable]).nameable(self.states)
        targets = np.column_stack(
            [pd.Index(named[name]).get_indexer(pd.Index(examples.labels[name])) for name in named]
        )
        # A fault that cannot be named yet must not pass for normal.
        usable &= ((targets != UNLABELLED) == examples.labels.notna().to_numpy()).all(axis=1)
        _require(usable.sum(), _RECORDINGS_TO_FIT)
        ids, targets, examples = ids[usable], targets[usable], examples.only(ids[usable])

        seen = Observed(seen.curves[usable], seen.conditions[usable])
        parts = history.recordings["part"].loc[ids]
        units = pd.factorize(parts if parts.nunique() > 2 else examples.groups)[0]
        faults = np.hstack(
            [
                np.eye(len(named[name]))[truth.clip(min=0), 1:]
                for name, truth in zip(named, targets.T, strict=True)
            ]
        )
        normal, kept = fit_normal(
            replace(seen, curves=bridged(seen.curves)), faults, examples.confirmed.to_numpy(bool), units
        )
        arrays = named_under(normal.arrays, "normal")
        facts |= {"view": asdict(view), "named": [[name, states] for name, states in named.items()]}
        model = Model("departure from normal", arrays, facts)
        if not (tasks := task_sizes(named)):
            return model

        inputs = self.inputs(
            model, history, ids, normal.completed(seen.curves - normal.expected(seen.conditions))
        )
        lesson = Lesson(inputs, targets[:, [name in tasks for name in named]], tuple(tasks.values()))
        classifier = self.classifier(facts)
        groups = pd.factorize(examples.groups[kept])[0]
        arrays |= classifier.fit(lesson.only(kept), groups, job.seed, job.progress)
        familiarity = fit_familiarity(lesson.only(kept), pd.factorize(parts[kept])[0])
        return Model(classifier.name, arrays | named_under(familiarity, "familiarity"), facts)


def normal_of(model: Model) -> Normal:
    return Normal(under(model.arrays, "normal"))


def named_states(model: Model) -> States:
    """Stored as pairs, because their order is that of the arrays and JSON need not keep an object's."""
    return dict(model.facts["named"])


def task_sizes(named: States) -> dict[str, int]:
    """The components that have a fault to tell from health, each with its number of states."""
    return {component: len(states) for component, states in named.items() if len(states) > 1}


def _require(count: int, least: int) -> None:
    if count < least:
        raise NotEnoughDataError(
            f"Learning what is normal takes {least} usable recordings, and there are {count}."
        )
