"""Forecasts, fault detection and speed on DASHlink's flights, leaving out one flight of tail 652 at a time.

python -m benchmarks.flight_control DATA_FOLDER [--seeds N] [--parts forecasts forms faults speed]
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from benchmarks import servo_forecasts, servo_speed
from benchmarks.harness import ingested, scratch_workspace
from benchmarks.servo_faults import KINDS, injected
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import dashlink
from tailwatch.datasets.simulator import flight_control as simulator
from tailwatch.datasets.simulator.fleet import Fleet
from tailwatch.feeds.feed import Feed
from tailwatch.ingest.reading import read_extract
from tailwatch.systems.flight_control.method import ServoMonitoring
from tailwatch.systems.flight_control.monitor import Monitor
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Model
from tailwatch.systems.recording import Signal
from tailwatch.workspace import Workspace

PARTS = ("forecasts", "forms", "faults", "speed")
SIZES = {"3 to 6": (3, 6), "3": (3, 3), "2": (2, 2), "1": (1, 1)}
_FRESH_INJECTIONS = 300
"""Added to each seed: lower injection seeds were used in development."""


@dataclass(frozen=True)
class Fold:
    seed: int
    held_out: int
    past: History
    model: Model
    file: Path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    with scratch_workspace() as workspace:
        dashlink.deliver(arguments.data / "dashlink", Delivery(workspace))
        feed, history = ingested(workspace, dashlink.FEED)
        method = ServoMonitoring(feed)
        own = history.only(history.recordings.index[history.recordings["tail"] == "652"])
        if {"forecasts", "faults"} & set(arguments.parts):
            files = _extracts(workspace, feed, "652_*")
            folds = list(_folds(method, own, files, arguments.seeds))
        if "forecasts" in arguments.parts:
            fitted = [(fold.seed, fold.held_out, Monitor.of(fold.model).forecaster) for fold in folds]
            _show("Forecasts", servo_forecasts.defaults(method, own, fitted))
        if "forms" in arguments.parts:
            _show("The paper's forms and studies", servo_forecasts.published(method, own))
        if "faults" in arguments.parts:
            _faults(method, history, folds)
        if "speed" in arguments.parts:
            servo_speed.report(feed, own, _extracts(workspace, feed, "652_*"))
            simulator.deliver(
                Fleet(4, 0, pd.Timestamp("2026-01-01", tz="UTC")), range(1), Delivery(workspace)
            )
            feed, history = ingested(workspace, simulator.FEED)
            servo_speed.report(feed, history, _extracts(workspace, feed, "*_*"))


def _folds(method: ServoMonitoring, own: History, files: list[Path], seeds: int) -> Iterator[Fold]:
    for seed in range(seeds):
        for held_out, file in zip(own.recordings.index, files, strict=True):
            past = own.only(own.recordings.index.drop(held_out))
            yield Fold(seed, held_out, past, method.fit(past, Job(seed)), file)


def _faults(method: ServoMonitoring, history: History, folds: list[Fold]) -> None:
    other_tail = history.recordings.index[history.recordings["tail"] == "666"]
    untouched = []
    trials: list[dict[str, object]] = []
    for fold in folds:
        rows = method.score(fold.model, history, other_tail.insert(0, fold.held_out)).faults
        untouched.append(rows.join(history.recordings["tail"], on="recording_id"))
        trials += _trials(method, history, fold)
    _show("Untouched flights", pd.concat(untouched).value_counts(["tail", "component", "state"], sort=False))
    table = pd.DataFrame(trials)
    shares = {name: (name, "mean") for name in ("found", "other_blamed", "kind_named", "onset_within_15_s")}
    _show("Injected faults", table.groupby(["size", "seed"], sort=False).agg(n=("found", "size"), **shares))
    _show("All seeds", table.groupby("size", sort=False).agg(n=("found", "size"), **shares))
    _show("Found", table.pivot_table("found", ["size", "kind"], "surface", sort=False, margins=True))
    _show("Found, by surface", table.pivot_table("found", "size", "surface", sort=False))


def _trials(method: ServoMonitoring, history: History, fold: Fold) -> Iterator[dict[str, object]]:
    """Each fault goes into the extract, and the flight is read and scored as the tail's next."""
    rng = np.random.default_rng([_FRESH_INJECTIONS + fold.seed, fold.held_out])
    extract = pq.read_table(fold.file)
    seconds = extract["time"].to_numpy()
    aloft = seconds[extract["WOW"].to_numpy() == 1]
    past = fold.past.recordings[["tail", "position", "observed_at"]]
    past_samples = history.samples(past.index)
    take_off = past["observed_at"].max() + pd.Timedelta(days=1)
    recordings = pd.concat([past, past.iloc[:1].assign(observed_at=take_off).set_axis([0])])
    for surface in method.settings.surfaces:
        cells = extract[surface].to_numpy().copy()
        valid = ~np.isnan(cells) & ~np.isclose(cells, method.feed.channels[surface].invalid[0])
        healthy = Signal(seconds[valid], cells[valid])
        for label, kind in ((label, kind) for label in SIZES for kind in KINDS):
            if not (fault := injected(healthy, kind, rng.uniform(*SIZES[label]), (aloft[0], aloft[-1]), rng)):
                continue
            cells[valid], sink = fault[0].values, pa.BufferOutputStream()
            column = pa.array(cells, from_pandas=True)
            pq.write_table(extract.set_column(extract.column_names.index(surface), surface, column), sink)
            samples = read_extract(sink.getvalue().to_pybytes(), fold.file.name, method.feed).samples
            flights = History.in_memory(recordings, pd.concat([past_samples, samples.set_index("slot")]))
            rows = method.score(fold.model, flights, pd.Index([0])).faults.set_index("component")
            flagged = rows[~rows["healthy"].fillna(True)]
            trial = {"size": label, "seed": fold.seed, "surface": surface, "kind": kind}
            trial |= {"found": surface in flagged.index, "other_blamed": (flagged.index != surface).any()}
            if surface in flagged.index:
                late = (flagged["onset_at"][surface] - take_off).total_seconds() + aloft[0] - fault[1]
                trial["kind_named"] = float(flagged["state"][surface] == kind)
                trial["onset_within_15_s"] = float(abs(late) <= 15)
            yield trial


def _extracts(workspace: Workspace, feed: Feed, pattern: str) -> list[Path]:
    return sorted((workspace.home / "inbox" / feed.name).rglob(pattern))


def _show(title: str, table: pd.DataFrame | pd.Series) -> None:
    print(f"\n{title}\n{table.round(4).to_string()}", flush=True)


if __name__ == "__main__":
    main()
