"""Hydraulics: the states of four components on ZeMA's test rig.

    python -m benchmarks.hydraulic DATA_FOLDER [--seeds N]

DATA_FOLDER holds zema/all-cycles-1hz in the publisher's layout, at any rate.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from benchmarks.harness import ingested, query, scratch_workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import zema
from tailwatch.feeds.feed import Feed
from tailwatch.progress import tracked
from tailwatch.sequential import run_night
from tailwatch.systems.history import History
from tailwatch.systems.hydraulic.method import HydraulicMethod
from tailwatch.systems.method import Job, Model
from tailwatch.training.gate import hold_out
from tailwatch_models.diagnosis.discriminant import LINEAR_PATH, Discriminant
from tailwatch_models.diagnosis.ensemble import Ensemble

_ONE_CNN = {"members": 1, "linear_path": False}
_FORMS: dict[str, dict[str, Any]] = {
    "one CNN": _ONE_CNN,
    "one CNN, single-task": _ONE_CNN | {"multi_task": False},
    "one CNN, no attention": _ONE_CNN | {"attention": False},
    "one CNN, fixed task weights": _ONE_CNN | {"adaptive_task_weights": False},
    "as published": {"published": True},
}

Row = dict[str, object]


class _LinearPath(HydraulicMethod):
    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        return Ensemble("linear path", [Discriminant(LINEAR_PATH)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=2)
    arguments = parser.parse_args()
    folder = arguments.data / "zema" / "all-cycles-1hz"
    with scratch_workspace() as workspace:
        zema.deliver(folder, Delivery(workspace))
        feed, stored = ingested(workspace, zema.FEED)
        history = History.in_memory(stored.recordings, stored.samples(stored.recordings.index), stored.labels)
    ids, rows = history.recordings.index, []
    # With each cycle a part of its own, a model's inner split is random too: the paper's 6:2:2.
    loose = replace(history, recordings=history.recordings.assign(part=ids.astype(str)))
    for seed in tracked(range(arguments.seeds), "Hydraulics"):
        fifth = np.random.default_rng(seed).permutation(len(ids)) < len(ids) // 5
        spans = hold_out(HydraulicMethod(feed).groups(history), pd.Index([]), seed)
        splits = {
            "random": [
                _through_a_night(folder, fifth, history.labels),
                *_forms(feed, loose, ids[fifth], seed),
            ],
            "grouped": _forms(feed, history, spans, seed, default=True),
        }
        rows += [{"split": split, "seed": seed, **row} for split, found in splits.items() for row in found]
    table = pd.DataFrame(rows).set_index(["split", "model", "seed"]).sort_index()
    print(f"Accuracy in per cent, every seed\n{table.round(2).to_string()}")
    print(f"\nMeans\n{table.groupby(['split', 'model']).mean().round(2).to_string()}")


def _through_a_night(folder: Path, fifth: NDArray[np.bool_], labels: pd.DataFrame) -> Row:
    """As a user meets it: four fifths with their profile, the rest as another tail without one.

    An "unknown" or an "abnormal" counts as wrong.
    """
    with scratch_workspace() as workspace:
        for tail, chosen in (("A", ~fifth), ("B", fifth)):
            (workspace.home / tail).mkdir()
            for file in folder.glob("*.txt"):
                if (tail, file.name) != ("B", "profile.txt"):
                    lines = np.array(file.read_text().splitlines(), object)
                    (workspace.home / tail / file.name).write_text("\n".join(lines[chosen]))
            zema.deliver(workspace.home / tail, Delivery(workspace))
        began = time.process_time()
        run_night(workspace)
        seconds = time.process_time() - began
        faults = query(workspace, "SELECT * FROM faults WHERE tail = 'B'")
        serving = query(workspace, "SELECT model_kind FROM models WHERE live")["model_kind"].item()
    states = faults.pivot(index="observed_at", columns="component", values="state")
    return _judged(f"the night ({serving})", states, labels[fifth], seconds)


def _forms(feed: Feed, history: History, test: pd.Index, seed: int, default: bool = False) -> Iterator[Row]:
    """Each classifier's likeliest states, as papers report them."""
    training = history.only(history.recordings.index.difference(test))

    def tried(name: str, method: HydraulicMethod, settings: dict[str, Any] | None) -> Row:
        began = time.process_time()
        model: Model = (method.fit_baseline if settings is None else method.fit)(
            training, Job(seed, settings or {})
        )
        seconds = time.process_time() - began
        verdicts = method.diagnose(model, history, test).verdicts
        likeliest = {
            c: np.array(verdicts.named[c])[p.argmax(axis=1)] for c, p in verdicts.probabilities.items()
        }
        return _judged(name, pd.DataFrame(likeliest), history.labels.loc[test], seconds)

    yield tried("shrinkage LDA", HydraulicMethod(feed), None)
    yield tried("linear path alone", _LinearPath(feed), {})
    for name, settings in _FORMS.items():
        yield tried(name, HydraulicMethod(feed), settings)
    if default:
        yield tried("default", HydraulicMethod(feed), {})


def _judged(name: str, states: pd.DataFrame, labels: pd.DataFrame, seconds: float) -> Row:
    right = {c: 100 * np.mean(states[c].to_numpy() == labels[c].to_numpy()) for c in map(str, labels)}
    return {"model": name, **right, "mean": np.mean(list(right.values())), "CPU s": seconds}


if __name__ == "__main__":
    main()
