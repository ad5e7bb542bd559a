"""Loading no more of a feed's flights than a job needs."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from tailwatch.systems.engine.lives import life_ends, remaining_lives, trace_lives
from tailwatch.systems.history import History
from tailwatch_models.arrays import Floats
from tailwatch_models.engine.history import RunningMeans, Tracks, reach
from tailwatch_models.engine.survival import LifeBounds

_MOST_ROWS = 250_000
"""Training loads at most this many flights of failed engines, and as many of the others."""
_SETTLING_ROWS = 4
"""Loaded before the earliest flight that matters, so that its count is judged as it always is."""


def rows_to_load(horizon: float) -> int:
    """How many earlier flights a result needs."""
    return reach(horizon) + _SETTLING_ROWS


@dataclass(frozen=True)
class EngineFlights:
    """Frames with the same rows, in the order of `History.recordings`."""

    recordings: pd.DataFrame
    samples: pd.DataFrame
    lives: pd.DataFrame

    @classmethod
    def load(cls, history: History, chosen: pd.Series) -> EngineFlights:
        recordings = history.recordings[chosen]
        samples = history.samples(recordings.index)
        cycle = samples["cycle"].astype(float)
        if cycle.hasnans:
            # Flights without a count go on from the engine's last one, or from its first flight on record.
            number = history.numbers(recordings.index)
            cycle = number + (cycle - number).groupby(recordings["part"]).ffill().fillna(0)
        return cls(recordings, samples, trace_lives(recordings, cycle))

    @classmethod
    def leading_to(cls, history: History, recording_ids: pd.Index, horizon: float) -> EngineFlights:
        """Those recordings, and the earlier ones that their results can depend on."""
        part = history.recordings["part"]
        row = pd.Series(np.arange(len(part)), part.index)
        next_wanted = row.where(part.index.isin(recording_ids)).groupby(part).bfill()
        return cls.load(history, next_wanted - row <= rows_to_load(horizon))

    @classmethod
    def of_whole_engines(cls, history: History, recording_ids: pd.Index) -> EngineFlights:
        part = history.recordings["part"]
        return cls.load(history, part.isin(part[recording_ids].unique()))

    @classmethod
    def to_learn_from(cls, history: History, seed: int) -> EngineFlights:
        """Whole engines, sampled where there are too many; `weight` is how many each recording stands for."""
        part = history.recordings["part"]
        engines = history.recordings.groupby("part")["failed_at"].agg(["size", "count"])
        engines = engines.sample(frac=1, random_state=seed)
        failed = engines["count"] > 0
        taken = engines["size"].groupby(failed).cumsum() - engines["size"] < _MOST_ROWS
        weight = part.map(taken / taken.groupby(failed).transform("mean"))
        return cls.load(replace(history, recordings=history.recordings.assign(weight=weight)), weight > 0)

    def readings(self, channels: list[str]) -> Floats:
        return self.samples[channels].to_numpy(float)

    def ends(self) -> pd.DataFrame:
        return life_ends(self.recordings, self.lives)

    def remaining(self) -> pd.DataFrame:
        return remaining_lives(self.lives, self.ends())

    def tracks(self, indices: Floats, horizon: float) -> Tracks:
        start = np.maximum(self.lives["start"].to_numpy(), np.arange(len(self.lives)) - reach(horizon))
        age, clock = self.lives["age"].to_numpy(), self.lives["clock"].to_numpy()
        return Tracks(RunningMeans(indices), age, clock, start)


def bounds(frame: pd.DataFrame) -> LifeBounds:
    return LifeBounds(frame["least"].to_numpy(), frame["most"].to_numpy())
