"""APUs: the state at each start, on simulated starts.

    python -m benchmarks.apu DATA_FOLDER [--seeds N]

DATA_FOLDER holds apu/starts.parquet and apu/inspections.csv. The last quarter of the tails is the test set.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from torch import nn

from benchmarks.harness import ingested, scratch_workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.feeds.feed import Feed
from tailwatch.progress import tracked
from tailwatch.systems.apu.method import ApuMethod, lstm
from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Model
from tailwatch.workspace import RECORDS_FOLDER
from tailwatch_models.diagnosis.ensemble import Ensemble
from tailwatch_models.diagnosis.lesson import Floats, Lesson
from tailwatch_models.weights import Arrays

_FEED = {
    "system": "apu",
    "channels": {name: {} for name in ("speed", "egt", "oil_temp", "oil_qty")}
    | {name: {"condition": True} for name in ("ambient", "altitude")},
    "components": {"apu": {"states": ["normal", "oil", "ignition", "generator"]}},
}
_PLAIN = {"members": 1, "readout": "last", "noise": 0}

Row = dict[str, object]


class _ExtremeLearningMachine:
    """A random hidden layer, and a ridge regression from it to the states of the one task."""

    def fit(self, lesson: Lesson, seed: int, progress: Callable[[float], None]) -> Arrays:
        values = lesson.inputs.reshape(len(lesson.inputs), -1)
        random = np.random.default_rng(seed).normal(size=(values.shape[1] + 1, 500))
        arrays = {"weights": random[1:] / (2 * values.shape[1] ** 0.5), "bias": random[0]}
        hidden, truth = self._hidden(arrays, values), np.eye(lesson.sizes[0])[lesson.targets[:, 0]]
        return arrays | {"output": np.linalg.solve(hidden.T @ hidden + 10 * np.eye(500), hidden.T @ truth)}

    def logits(self, arrays: Arrays, inputs: Floats, sizes: tuple[int, ...]) -> list[Floats]:
        return [(self._hidden(arrays, inputs.reshape(len(inputs), -1)) @ arrays["output"])[:, None]]

    def _hidden(self, arrays: Arrays, values: Floats) -> Floats:
        return np.asarray(np.tanh(values @ arrays["weights"] + arrays["bias"]))


class _Elm(ApuMethod):
    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        return replace(super().classifier(facts), learners=[_ExtremeLearningMachine()])


class _Rnn(ApuMethod):
    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        return replace(
            super().classifier(facts), learners=[lstm(ApuSettings(**facts["settings"]), cell=nn.RNN)]
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    arguments = parser.parse_args()
    feed, training, test = load_starts(arguments.data)
    seeds = tracked(range(arguments.seeds), "APUs")
    table = pd.DataFrame(
        {"seed": seed, **row} for seed in seeds for row in _models(feed, training, test, seed)
    )
    accuracy = table.pivot(index="model", columns="seed", values="accuracy")
    means = table.drop(columns="seed").groupby("model").mean()
    print(f"Per cent of starts, every seed and their mean\n{accuracy.join(means).round(2).to_string()}")
    print(
        f"\nPer cent of starts called unhealthy\n{_unnamed_faults(feed, training, test).round(1).to_string()}"
    )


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


def _models(feed: Feed, training: History, test: History, seed: int) -> Iterator[Row]:
    method, ids = ApuMethod(feed), test.recordings.index
    contenders: list[tuple[str, ApuMethod, dict[str, Any] | None]] = [
        ("default", method, {}),
        ("SVM", method, None),
        ("plain LSTM", method, _PLAIN),
        ("RNN", _Rnn(feed), _PLAIN),
        ("ELM", _Elm(feed), {}),
        ("as published", method, {"published": True}),
    ]
    for name, each, settings in contenders:
        began = time.process_time()
        model = (each.fit_baseline if settings is None else each.fit)(training, Job(seed, settings or {}))
        cost = {"fit CPU s": time.process_time() - began}
        yield _judged(name, each, model, test) | cost
        if name == "default":
            all_new = replace(test, recordings=test.recordings.assign(part=ids.astype(str)))
            yield _judged("default, every start a new unit's first", each, model, all_new)


def _faults(method: ApuMethod, model: Model, test: History) -> pd.DataFrame:
    unlabelled = replace(test, labels=test.labels[[]])
    faults = method.score(model, unlabelled, test.recordings.index).faults.set_index("recording_id")
    return faults.assign(truth=test.labels["apu"])


def _judged(name: str, method: ApuMethod, model: Model, test: History) -> Row:
    faults = _faults(method, model, test)
    right = faults["state"] == faults["truth"]
    return {"model": name, "accuracy": 100 * right.mean(), "probability": 100 * faults["probability"].mean()}


def _unnamed_faults(feed: Feed, training: History, test: History) -> pd.DataFrame:
    """What departure from normal finds by itself, by true state."""
    method, truth = ApuMethod(feed), training.labels["apu"]
    unlabelled, ids = replace(training, labels=training.labels[[]]), training.recordings.index
    some = (truth == "normal") | (np.random.default_rng(0).random(len(ids)) < 0.1)
    pasts = {
        "no labels, no faults in the past": unlabelled.only(ids[truth == "normal"]),
        f"no labels, {(truth[some] != 'normal').mean():.0%} faulty": unlabelled.only(ids[some]),
        f"no labels, {(truth != 'normal').mean():.0%} faulty": unlabelled,
        "labels, but no ignition fault yet": training.only(ids[truth != "ignition"]),
    }
    found = {name: _faults(method, method.fit(past, Job()), test) for name, past in pasts.items()}
    shares = {name: (~faults["healthy"]).groupby(faults["truth"]).mean() for name, faults in found.items()}
    return 100 * pd.DataFrame(shares).T


if __name__ == "__main__":
    main()
