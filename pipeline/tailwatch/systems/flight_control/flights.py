"""Flights from the lake, and the choice of those to learn from."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import pandas as pd

from tailwatch.systems.flight_control.conditioning import LAST_RATE, LAST_SAMPLE
from tailwatch.systems.history import History, run_starts
from tailwatch.systems.method import require_examples
from tailwatch_models.flight_control.calibration import MIN_FLIGHTS
from tailwatch_models.flight_control.track import Track

FLIGHTS_PER_TAIL = 4
SOUND_FLIGHTS = "flights with no finding"
_MAX_READING = 1e12  # a wild reading in a channel with no range must not overflow in single precision
_MAX_TRAINING_VALUES = 8_000_000  # 100 hours of 22 channels


def tracks_of(
    history: History, recording_ids: pd.Index, channels: Sequence[str], at_once: int = 10
) -> Iterator[Track]:
    """In that order, with few in memory at a time."""
    for first in range(0, len(recording_ids), at_once):
        samples = history.samples(recording_ids[first : first + at_once])
        columns = [
            (kind, channel, samples[name].to_numpy())
            for kind, pattern in enumerate(("{}", LAST_SAMPLE, LAST_RATE))
            for channel, name in enumerate(map(pattern.format, channels))
            if name in samples
        ]
        for start, stop in pairwise([*run_starts(samples.index.array), len(samples)]):
            values = np.full((3, len(channels), stop - start), np.nan, np.float32)
            for kind, channel, column in columns:
                column[start:stop].clip(-_MAX_READING, _MAX_READING, out=values[kind, channel])
            yield Track(*values)


def learnable(history: History) -> pd.Index:
    """The presumed normal flights. If too few, also those with no verdict that do not follow a finding."""
    recording_ids = history.presumed_normal()
    if len(recording_ids) < MIN_FLIGHTS:
        latest = history.recordings.groupby("part")["passed"].ffill()
        recording_ids = latest.index[latest.fillna(True).to_numpy(bool)]
    require_examples(len(recording_ids), MIN_FLIGHTS, SOUND_FLIGHTS)
    return recording_ids


def sample_flights(history: History, recording_ids: pd.Index, count: int, seed: int) -> pd.Index:
    """A random sample, a few flights from each tail in turn, starting with its first. In history order."""
    parts = history.recordings["part"].loc[recording_ids]
    shuffled = parts.duplicated().sample(frac=1, random_state=seed)
    parts = parts.loc[shuffled.sort_values(kind="stable").index]
    order = np.lexsort((pd.factorize(parts)[0], parts.groupby(parts).cumcount() // FLIGHTS_PER_TAIL))
    return recording_ids[recording_ids.isin(parts.index[order[:count]])]


def training_flights(
    history: History, channels: Sequence[str], count: int, seed: int
) -> tuple[list[Track], list[str]]:
    """The tracks, and each one's part. There are fewer than `count` if they would take too much memory."""
    recording_ids = sample_flights(history, learnable(history), count, seed)
    tracks, values = [], 0
    for track in tracks_of(history, recording_ids, channels):
        if values > _MAX_TRAINING_VALUES:
            break
        tracks.append(track)
        values += track.means.size
    return tracks, history.recordings["part"].loc[recording_ids[: len(tracks)]].to_list()
