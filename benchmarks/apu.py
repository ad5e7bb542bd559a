"""No labelled APU data is public, so **these starts are simulated**, and their faults are assumptions. The
figures compare methods, and promise nothing about a real fleet.

There are 3,200 starts of 40 units. Models train on tails 00 to 29 and are tested on 30 to 39, whose labels
scoring never sees. Accuracy is per start, and `unknown` and `abnormal` count as wrong. The defaults were
chosen by cross-validation over the training tails. All models but the published form have the default's
inputs and, unless their row says otherwise, its use of a unit's earlier starts. Every simulated state lasts
at least 15 starts, which favours that use, so the first start after each change of state has a row of its
own.

Where a fault has no name, only departure from normal can find it. Those rows give the share of test starts
called unhealthy, and the share called `unknown`, by true state, after training on the past that the row
describes. The faults range from mild to severe.

One rule, that a slight departure must repeat, was adopted after the test tails' false flags had been seen.
Its limits come from the cross-validation.

Method: Wang Kun and Gao Danni, Civil Aviation University of China, on APU fault diagnosis with an APSO-LSTM.
They report 98.85 % on private data.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from torch import nn

from benchmarks.figures import OURS, Figure, Work
from benchmarks.harness import ingested, scratch_workspace
from tailwatch.config.feed import Feed
from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.datasets.delivery import Delivery
from tailwatch.systems.apu.method import ApuMethod
from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Model
from tailwatch_models.arrays import Arrays, Progress, Reals
from tailwatch_models.classification.ensemble import CrossFitEnsemble
from tailwatch_models.classification.network import NetworkLearner
from tailwatch_models.classification.stacked_lstm import StackedLstm
from tailwatch_models.classification.training_set import TrainingSet

_FEED = {
    "system": "apu",
    "channels": {name: {} for name in ("speed", "egt", "oil_temp", "oil_qty")}
    | {name: {"condition": True} for name in ("ambient", "altitude")},
    "components": {"apu": {"states": ["normal", "oil", "ignition", "generator"]}},
}
_PLAIN = {"members": 1, "readout": "last", "noise": 0, "support_vectors": False}
_ALONE = "without the last two starts as evidence"

_ACCURACY = Work("Unseen tails (simulated), accuracy in %", "98.5", "99.4")
_CHANGES = Work("The first start after a change of state, accuracy in %", decimals=1)
_UNNAMED = Work("Faults without a name, % called unhealthy", decimals=1)
_UNTOLD = Work("Faults without a name, % `unknown`", decimals=1)


class _ExtremeLearningMachine:
    """A random hidden layer, and a ridge regression from it to the states of the one task."""

    def fit(self, training: TrainingSet, seed: int, progress: Progress) -> Arrays:
        values = training.inputs.reshape(len(training.inputs), -1)
        random = np.random.default_rng(seed).normal(size=(values.shape[1] + 1, 500))
        arrays = {"weights": random[1:] / (2 * values.shape[1] ** 0.5), "bias": random[0]}
        hidden, truth = self._hidden(arrays, values), np.eye(training.sizes[0])[training.targets[:, 0]]
        return arrays | {"output": np.linalg.solve(hidden.T @ hidden + 10 * np.eye(500), hidden.T @ truth)}

    def logits(self, arrays: Arrays, inputs: Reals, sizes: tuple[int, ...]) -> list[Reals]:
        return [(self._hidden(arrays, inputs.reshape(len(inputs), -1)) @ arrays["output"])[:, None]]

    def _hidden(self, arrays: Arrays, values: Reals) -> Reals:
        return np.asarray(np.tanh(values @ arrays["weights"] + arrays["bias"]))


class _Elm(ApuMethod):
    def classifier(self, facts: dict[str, Any]) -> CrossFitEnsemble:
        return replace(super().classifier(facts), learners=[_ExtremeLearningMachine()])


class _StackedRnn(StackedLstm):
    cell = nn.RNN


class _Rnn(ApuMethod):
    def classifier(self, facts: dict[str, Any]) -> CrossFitEnsemble:
        ensemble, settings = super().classifier(facts), ApuSettings(**facts["settings"])
        lstm, widths = ensemble.learners[0], (settings.first_width, settings.second_width)
        assert isinstance(lstm, NetworkLearner)
        build = partial(_StackedRnn, widths=widths, readout=settings.readout)
        return replace(ensemble, learners=[replace(lstm, build=build)])


def figures(data: Path, seeds: range) -> Iterator[Figure]:
    feed, training, test = load_starts(data)
    truth, parts = test.labels["apu"], test.recordings["part"]
    changes = (truth != truth.shift()) & (parts == parts.shift())
    for seed in seeds:
        for name, faults in _contenders(feed, training, test, seed):
            right = faults["state"] == faults["truth"]
            yield Figure(_ACCURACY, name, seed, 100 * right.mean())
            if name in (OURS, _ALONE):
                yield Figure(_CHANGES, name, seed, 100 * right[changes].mean())
    yield from _unnamed_faults(feed, training, test, seeds[0])


def load_starts(data: Path) -> tuple[Feed, History, History]:
    """The feed, the training tails and the test tails."""
    with scratch_workspace() as workspace:
        delivery = Delivery(workspace)
        delivery.feed("apu", _FEED)
        for folder, name in (("apu", "starts.parquet"), (RECORDS_FOLDER, "inspections.csv")):
            delivery.raw(folder, name, (data / "apu" / name).read_bytes())
        feed, stored = ingested(workspace, "apu")
        history = History.in_memory(stored.recordings, stored.samples(stored.recordings.index), stored.labels)
    tails = history.recordings["tail"]
    training = tails.rank(method="dense") <= 0.75 * tails.nunique()
    return feed, history.only(tails.index[training]), history.only(tails.index[~training])


def _contenders(
    feed: Feed, training: History, test: History, seed: int
) -> Iterator[tuple[str, pd.DataFrame]]:
    method = ApuMethod(feed)
    model = method.fit(training, Job(seed))
    yield OURS, _faults(method, model, test)
    for name, changes in (
        (_ALONE, {"earlier_starts": 0}),
        ("taking every start as a new unit's first", {"earlier_starts": 0, "own_history": False}),
    ):
        facts = model.facts | {"settings": model.facts["settings"] | changes}
        yield name, _faults(method, replace(model, facts=facts), test)
    yield "SVM", _faults(method, method.fit_baseline(training, Job(seed)), test)
    rivals: list[tuple[str, ApuMethod, dict[str, Any]]] = [
        ("one LSTM, read at its last step", method, _PLAIN),
        ("one RNN, likewise", _Rnn(feed), _PLAIN),
        ("extreme learning machine", _Elm(feed), {}),
        ("as published", method, {"published": True}),
    ]
    for name, each, settings in rivals:
        yield name, _faults(each, each.fit(training, Job(seed, settings)), test)


def _faults(method: ApuMethod, model: Model, test: History) -> pd.DataFrame:
    unlabelled = replace(test, labels=test.labels[[]])
    faults = method.score(model, unlabelled, test.recordings.index).faults.set_index("recording_id")
    return faults.assign(truth=test.labels["apu"])


def _unnamed_faults(feed: Feed, training: History, test: History, seed: int) -> Iterator[Figure]:
    method, truth = ApuMethod(feed), training.labels["apu"]
    unlabelled, ids = replace(training, labels=training.labels[[]]), training.recordings.index
    some = (truth == "normal") | (np.random.default_rng(seed).random(len(ids)) < 0.1)
    pasts = {
        "no labels, no faults": unlabelled.only(ids[truth == "normal"]),
        f"no labels, {100 * (truth[some] != 'normal').mean():.0f} % faulty": unlabelled.only(ids[some]),
        f"no labels, {100 * (truth != 'normal').mean():.0f} % faulty": unlabelled,
        "labels, but no ignition fault yet": training.only(ids[truth != "ignition"]),
    }
    for name, past in pasts.items():
        faults = _faults(method, method.fit(past, Job(seed)), test)
        for state in method.states["apu"]:
            healthy = faults["healthy"][faults["truth"] == state]
            yield Figure(_UNNAMED, name, seed, 100 * (~healthy.fillna(True)).mean(), state)
            yield Figure(_UNTOLD, name, seed, 100 * healthy.isna().mean(), state)
