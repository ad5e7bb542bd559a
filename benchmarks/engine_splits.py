"""The public engine sets, taken in by the product and divided as their publishers divide them."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks import engine_rivals
from benchmarks.harness import ingested, scratch_workspace
from tailwatch.config.workspace import Workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import cmapss, ncmapss
from tailwatch.systems.engine.method import EngineMethod
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Model

_CMAPSS_SETS = ["FD001", "FD002", "FD003", "FD004"]
_NCMAPSS_CONDITIONS = ["alt", "Mach", "TRA", "T2"]


@dataclass(frozen=True)
class Split:
    method: EngineMethod
    training: History
    test: History
    truth: pd.Series

    def scored(self, model: Model) -> pd.DataFrame:
        lives = self.method.score(model, self.test, self.truth.index).lives.set_index("recording_id")
        return lives.assign(truth=self.truth)

    def fit(self, job: Job) -> tuple[Model, float]:
        """With the CPU seconds that it took."""
        began = time.process_time()
        return self.method.fit(self.training, job), time.process_time() - began

    def fitted(self, job: Job) -> pd.DataFrame:
        model, seconds = self.fit(job)
        return self.scored(model).assign(seconds=seconds)

    def by_age(self) -> pd.DataFrame:
        return self.scored(self.method.fit_baseline(self.training, Job()))

    def by_rival(self, rival: engine_rivals.Rival, seed: int) -> pd.DataFrame:
        windows = engine_rivals.Windows.of(self.method, self.training, self.test, self.truth.index)
        shares, seconds = rival(windows, seed)
        horizon = self.method.settings.horizon
        lives = self.truth.to_frame("truth")
        return lives.assign(rul=horizon * shares.clip(0, 1), horizon=horizon, seconds=seconds)

    def newly_joined(self) -> Split:
        return replace(self, test=self.test.only(self.test.recordings.groupby("part").tail(40).index))

    def cut_short(self, seed: int) -> Split:
        recordings, rng = self.training.recordings, np.random.default_rng(seed)
        part = recordings["part"]
        cut = part.drop_duplicates().sample(frac=0.8, random_state=rng)
        share = part.map(pd.Series(rng.random(len(cut)), cut)).fillna(1)
        kept = part.groupby(part).cumcount() < share * part.groupby(part).transform("size")
        censored = recordings.assign(failed_at=recordings["failed_at"].mask(part.isin(cut)))
        return replace(self, training=replace(self.training, recordings=censored).only(part.index[kept]))


def cmapss_splits(folder: Path) -> Iterator[tuple[str, Split]]:
    with scratch_workspace() as workspace:
        cmapss.deliver(folder, Delivery(workspace))
        for name in _CMAPSS_SETS:
            method, training, test = _divided(workspace, f"cmapss-{name.lower()}")
            last_flights = {serial: recording_id for recording_id, serial in test.recordings["part"].items()}
            lives = enumerate(np.loadtxt(folder / f"RUL_{name}.txt"), 1)
            truth = pd.Series({last_flights[f"{name}-TEST-{unit}"]: life for unit, life in lives})
            yield name, Split(method, training, test, truth)


def ncmapss_split(folder: Path, name: str) -> Split:
    table = pd.read_csv(folder / f"{name}_cycles.csv")
    channels = [column.removesuffix("_mean") for column in table.columns if column.endswith("_mean")]
    sensors = [channel for channel in channels if channel not in _NCMAPSS_CONDITIONS]
    table = table.rename(columns=lambda column: column.removesuffix("_mean"))
    runs = {split: table[table["split"] == split] for split in ("dev", "test")}
    with scratch_workspace() as workspace:
        ncmapss.deliver_flights(Delivery(workspace), name, _NCMAPSS_CONDITIONS, sensors, runs)
        method, training, test = _divided(workspace, "ncmapss")
    cycle = test.samples(test.recordings.index)["cycle"]
    return Split(method, training, test, cycle.groupby(test.recordings["part"]).transform("max") - cycle)


def _divided(workspace: Workspace, name: str) -> tuple[EngineMethod, History, History]:
    """The importers deliver training engines as failed, and test engines as on wing."""
    feed, stored = ingested(workspace, name)
    history = History.in_memory(stored.recordings, stored.samples(stored.recordings.index))
    failed = history.recordings["failed_at"].notna()
    return EngineMethod(feed), history.only(failed.index[failed]), history.only(failed.index[~failed])
