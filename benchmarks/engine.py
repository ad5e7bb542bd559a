"""Engines: remaining life on C-MAPSS and N-CMAPSS.

    python -m benchmarks.engine DATA_FOLDER [--seeds N] [--sets FD001 DS02 ...]

DATA_FOLDER holds cmapss/ as published, and may hold ncmapss/DS0x_cycles.csv, with a row per flight.
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.harness import ingested, scratch_workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import cmapss, ncmapss
from tailwatch.progress import tracked
from tailwatch.systems.engine.method import EngineMethod
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Model

_SETS = ["FD001", "FD002", "FD003", "FD004", "DS01", "DS02", "DS03"]
_AS_PUBLISHED = {"published": True, "members": 1, "steps": 1500}
_JOINED_FOR = 40
_NCMAPSS_CONDITIONS = ["alt", "Mach", "TRA", "T2"]

Row = dict[str, object]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--sets", nargs="+", choices=_SETS, default=_SETS)
    arguments = parser.parse_args()
    rows = []
    for name in tracked(arguments.sets, "Engines"):
        measure = _cmapss if name.startswith("FD") else _ncmapss
        rows += [{"set": name, **row} for row in measure(arguments.data, name, arguments.seeds)]
    table = pd.DataFrame(rows).set_index(["model", "set", "seed"]).sort_index()
    print(f"Every seed\n{table.round(2).to_string(na_rep='')}")
    print(f"\nMeans\n{table.groupby(['model', 'set']).mean().round(2).to_string(na_rep='')}")


def _cmapss(data: Path, name: str, seeds: int) -> Iterator[Row]:
    """The model that a night serves: fitted on the whole feed, where test engines are still flying."""
    with scratch_workspace() as workspace:
        cmapss.deliver(data / "cmapss", Delivery(workspace))
        feed, stored = ingested(workspace, f"cmapss-{name.lower()}")
        history = History.in_memory(stored.recordings, stored.samples(stored.recordings.index))
    method, part = EngineMethod(feed), history.recordings["part"]
    lives = np.loadtxt(data / "cmapss" / f"RUL_{name}.txt")
    last_flights = {serial.upper(): recording_id for recording_id, serial in part.items()}
    truth = pd.Series({last_flights[f"{name}-TEST-{unit}"]: life for unit, life in enumerate(lives, 1)})
    newly_joined = history.only(part.groupby(part).tail(_JOINED_FOR).index)

    yield _judged("age alone", 0, method, method.fit_baseline(history, Job()), history, truth)
    for seed in range(seeds):
        began = time.process_time()
        model = method.fit(history, Job(seed))
        cost = {"fit CPU s": time.process_time() - began}
        yield _judged("default", seed, method, model, history, truth) | cost
        yield _judged(f"default, last {_JOINED_FOR} cycles", seed, method, model, newly_joined, truth)
        model = method.fit(history, Job(seed, _AS_PUBLISHED))
        yield _judged("as published", seed, method, model, history, truth)


def _ncmapss(data: Path, name: str, seeds: int) -> Iterator[Row]:
    """Test units run to failure, so they are kept out of training, and judged on every flight."""
    file = data / "ncmapss" / f"{name}_cycles.csv"
    if not file.exists():
        return
    table = pd.read_csv(file)
    channels = [column.removesuffix("_mean") for column in table.columns if column.endswith("_mean")]
    sensors = [channel for channel in channels if channel not in _NCMAPSS_CONDITIONS]
    table = table.rename(columns=lambda column: column.removesuffix("_mean"))
    runs = {split: table[table["split"] == split] for split in ("dev", "test")}
    with scratch_workspace() as workspace:
        ncmapss.deliver_flights(Delivery(workspace), name, _NCMAPSS_CONDITIONS, sensors, runs)
        feed, stored = ingested(workspace, "ncmapss")
        history = History.in_memory(stored.recordings, stored.samples(stored.recordings.index))
    method, failed = EngineMethod(feed), history.recordings["failed_at"].notna()
    cycle = history.samples(failed.index[~failed])["cycle"]
    truth = cycle.groupby(history.recordings["part"]).transform("max") - cycle
    training = history.only(failed.index[failed])

    yield _judged("age alone", 0, method, method.fit_baseline(training, Job()), history, truth)
    for seed in range(seeds):
        yield _judged("default", seed, method, method.fit(training, Job(seed)), history, truth)


def _judged(
    label: str, seed: int, method: EngineMethod, model: Model, history: History, truth: pd.Series
) -> Row:
    lives = method.score(model, history, truth.index).lives.set_index("recording_id")
    capped = truth.clip(upper=lives["horizon"])
    error = lives["rul"] - capped
    covered = capped.between(lives["rul_low"], lives["rul_high"])
    return {
        "model": label,
        "seed": seed,
        "RMSE": (error**2).mean() ** 0.5,
        "uncapped": ((lives["rul"] - truth) ** 2).mean() ** 0.5,
        "NASA score": np.expm1(np.maximum(-error / 13, error / 10)).sum(),
        "covered %": 100 * covered.mean(),
        "under 30 %": 100 * covered[truth < 30].mean(),
        "width": (lives["rul_high"] - lives["rul_low"]).mean(),
    }


if __name__ == "__main__":
    main()
