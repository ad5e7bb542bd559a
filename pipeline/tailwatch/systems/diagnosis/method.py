"""The method that the systems of component states share: anomaly detection, and a classifier of faults."""

import math
from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any, ClassVar

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.diagnosis.curves import Comparison, InputSpec, missing, set_reasons
from tailwatch.systems.diagnosis.evaluation import calibration_in_words, judge
from tailwatch.systems.diagnosis.examples import States, choose_examples
from tailwatch.systems.diagnosis.findings import Findings
from tailwatch.systems.diagnosis.settings import ClassifierSettings
from tailwatch.systems.history import History, trailing_windows
from tailwatch.systems.method import Evaluation, Explanation, Job, Method, Model, Tuning, require_examples
from tailwatch.systems.results import ABNORMAL, Results
from tailwatch.systems.swarm_search import search
from tailwatch_models.arrays import under
from tailwatch_models.classification.diagnoser import Diagnoser
from tailwatch_models.classification.ensemble import CrossFitEnsemble
from tailwatch_models.classification.normal import NormalModel
from tailwatch_models.tuning.space import Space

_RECORDINGS_TO_START, _RECORDINGS_TO_FIT = 30, 15
_CHUNK = 2000
_MOST_PERMUTED = 200


class DiagnosisMethod(Method):
    settings: ClassVar[type[ClassifierSettings]]
    time_label: ClassVar[str]
    search_space: ClassVar[Space]
    quick_trials: ClassVar[Mapping[str, Any]]
    """Settings that make a tuning trial one network by itself."""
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
    def input_spec(self, facts: dict[str, Any]) -> InputSpec:
        """The most that a model with those `settings` may read."""

    @abstractmethod
    def classifier(self, facts: dict[str, Any]) -> CrossFitEnsemble:
        """By a model's `settings`, and whether it is the `baseline`."""

    @abstractmethod
    def results(self, model: Model, history: History, findings: Findings, faults: pd.DataFrame) -> Results:
        """Add what is particular to the system. `faults` is indexed by each recording's place."""

    def comparable(self, samples: pd.DataFrame) -> pd.DataFrame:
        """The samples of those recordings that can be compared with the normal at all."""
        return samples

    def own_normal(self, model: Model, history: History, ids: pd.Index, fleet: Comparison) -> Comparison:
        """The comparison with each part's own normal. It may not use the model's classifier."""
        return fleet

    def lookback(self, facts: dict[str, Any]) -> int:
        """How many of a part's earlier recordings count as evidence about the next."""
        return 0

    def groups(self, history: History) -> pd.Series:
        groups = choose_examples(history, self.states).groups
        require_examples(len(groups), _RECORDINGS_TO_START, "usable recordings")
        return groups

    def fit(self, history: History, job: Job) -> Model:
        return self._fit(history, job, baseline=False)

    def fit_baseline(self, history: History, job: Job) -> Model:
        return self._fit(history, job, baseline=True)

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        chunks, abnormal = [], 0
        for first in range(0, len(recording_ids), _CHUNK):
            findings = self.diagnose(model, history, recording_ids[first : first + _CHUNK])
            losses, errors, right = judge(findings, history.labels)
            errors.loc[~findings.ids.isin(self.comparable(findings.samples).index.unique())] = np.nan
            chunks.append((losses, errors, right))
            abnormal += int((findings.states[:, 0] == ABNORMAL).sum())
        losses, errors, right = (pd.concat(each) for each in zip(*chunks, strict=True))
        accuracies: pd.Series[float] = right.mean().dropna()
        metrics = {f"share of {name} states right": float(share) for name, share in accuracies.items()}
        if len(metrics) > 1:
            metrics["share of all states right"] = float(accuracies.mean())
        return Evaluation(losses, metrics | {"share of recordings abnormal": abnormal / len(losses)}, errors)

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        findings = self.diagnose(model, history, recording_ids)
        results = self.results(model, history, findings, findings.faults(self.feed, self.time_label))
        return replace(results, faults=results.faults.reset_index(drop=True))

    def explain(self, model: Model, history: History, recording_ids: pd.Index) -> Explanation:
        groups, parts = choose_examples(history, self.states).groups, history.recordings["part"]
        groups_are = "parts" if groups.isin(parts.unique()).all() else "spans of like recordings"
        if recording_ids.empty:
            return Explanation(groups_are)
        findings = self.diagnose(model, history, recording_ids[:: math.ceil(len(recording_ids) / _CHUNK)])
        diagnoser, comparison = findings.diagnoser, findings.comparison
        rows = np.random.default_rng(0).permutation(np.flatnonzero(comparison.usable))[:_MOST_PERMUTED]
        importance = diagnoser.permutation_importance(comparison.deviations[rows]) if len(rows) > 1 else []
        moving = "the probabilities move" if diagnoser.tasks else "the departure from normal moves"
        return Explanation(
            groups_are,
            calibration_in_words(findings, history.labels),
            dict(zip(comparison.channels, importance, strict=False)),
            f"how far {moving} when the channel is swapped for another recording's",
        )

    def tune(self, history: History, job: Job, seconds: float) -> Tuning | None:
        space = {name: axis for name, axis in self.search_space.items() if name not in self.feed.model}
        named = choose_examples(history, self.states).nameable(self.states)
        if not space or all(len(states) == 1 for states in named.values()):
            return None
        return search(self, history, job, seconds, space, self.quick_trials)

    def compare(self, model: Model, samples: pd.DataFrame, ids: pd.Index) -> Comparison:
        """With the fleet's normal."""
        return InputSpec(**model.facts["view"]).compare(normal_of(model), self.comparable(samples), ids)

    def diagnose(self, model: Model, history: History, ids: pd.Index) -> Findings:
        recent, windows = trailing_windows(history, ids, self.lookback(model.facts))
        samples, named, own = history.samples(recent), dict(model.facts["named"]), windows[:, -1]
        fleet = self.compare(model, samples, recent)
        comparison = self.own_normal(model, history, recent, fleet)
        diagnoser = Diagnoser(self.classifier(model.facts), list(map(len, named.values())), model.arrays)
        inference = diagnoser.infer(comparison.deviations, comparison.usable, windows)
        samples, comparison = samples[samples.index.isin(ids)], comparison.only(own)
        # A flat channel that is far from normal may be a failure, which must stay a finding.
        ordinary = (inference.anomaly_scores <= 1) & comparison.usable
        frozen = diagnoser.normal.frozen(comparison.measured) & ordinary[:, None]
        set_reasons(comparison.reasons, frozen, comparison.channels, "The reading never changed: {}.")
        return Findings(ids, named, samples, diagnoser, fleet.deviations[own], comparison, inference)

    def _fit(self, history: History, job: Job, baseline: bool) -> Model:
        settings = self.settings.model_validate({**self.feed.model, **job.tuned})
        facts: dict[str, Any] = {"settings": settings.model_dump(mode="json"), "baseline": baseline}
        examples = choose_examples(history, self.states).thinned()
        ids = examples.labels.index
        samples = self.comparable(history.samples(ids))
        spec = self.input_spec(facts).narrowed(samples, ids)
        curves, conditions = spec.read(samples, ids)
        usable = ~missing(curves, conditions).any(axis=1)
        named = examples.only(ids[usable]).nameable(self.states)
        codes = [pd.Index(named[name]).get_indexer(pd.Index(examples.labels[name])) for name in named]
        targets = np.stack(codes, axis=1)
        # A fault that cannot be named yet must not pass for normal.
        usable &= ((targets >= 0) == examples.labels.notna().to_numpy()).all(axis=1)
        require_examples(int(usable.sum()), _RECORDINGS_TO_FIT, "usable recordings")
        ids, targets, examples = ids[usable], targets[usable], examples.only(ids[usable])
        parts, groups = history.recordings["part"].loc[ids].factorize()[0], examples.groups.factorize()[0]

        # Pairs, because their order is that of the arrays, and JSON need not keep an object's.
        facts |= {"view": asdict(spec), "named": [[name, states] for name, states in named.items()]}
        diagnoser = Diagnoser(self.classifier(facts), list(map(len, named.values())), {})
        confirmed = examples.confirmed.to_numpy(bool)
        kept = diagnoser.fit_detector(curves[usable], conditions[usable], targets, confirmed, parts, groups)
        detector = Model("departure from normal", diagnoser.arrays, facts)
        if not diagnoser.tasks:
            return detector
        deviations = self.own_normal(detector, history, ids, self.compare(detector, samples, ids)).deviations
        groups = pd.factorize(groups[kept])[0]
        diagnoser.fit_classifier(deviations[kept], targets[kept], parts[kept], groups, job.seed, job.progress)
        return Model(diagnoser.ensemble.name, diagnoser.arrays, facts)


def normal_of(model: Model) -> NormalModel:
    return NormalModel(under(model.arrays, "normal"))
