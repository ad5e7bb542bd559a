"""Simulated flights, and what the flight-control method makes of them."""

import zlib

import numpy as np
import pandas as pd

from tailwatch.datasets.simulator.flight_control import GROUND_SECONDS, TABLE, Fault, flight
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.flight_control.conditioning import resample
from tailwatch.systems.flight_control.method import FlightControlMethod
from tailwatch.systems.history import History
from tailwatch.systems.recording import Recording, Signal

SECONDS, ONSET = 1800, 700
START = pd.Timestamp("2026-01-01", tz="UTC")


def method_with(**model):
    return FlightControlMethod(parse_feed("qar", TABLE | {"model": {"steps": 10, "units": 8} | model}))


METHOD = method_with()


def flown(seed, fault=None, rigging=None, **changes):
    """A simulated flight's airborne samples. `changes` are functions of a channel's values."""
    fault = fault and Fault(*fault, onset=GROUND_SECONDS + ONSET)
    columns = flight(np.random.default_rng(zlib.crc32(str(seed).encode())), SECONDS, rigging or {}, fault)
    signals = {name: Signal(columns["time"], columns[name]) for name in METHOD.feed.channels}
    [airborne] = resample(Recording("A", "1", START, signals), METHOD.feed)
    samples = pd.DataFrame(airborne.columns)
    return samples.assign(**{name: change(samples[name]) for name, change in changes.items()})


def history_of(flights, tails=None, **columns):
    times = START + pd.to_timedelta(np.arange(len(flights)), unit="D")
    recordings = pd.DataFrame({"tail": tails or "A", "position": "1", "observed_at": times, **columns})
    return History.in_memory(recordings, pd.concat(flights, keys=recordings.index).droplevel(1))


PAST = [flown(number) for number in range(6)]


def verdicts(model, *flights, tail="A"):
    """On the last of those flights, which follow tail A's past."""
    history = history_of([*PAST, *flights], ["A"] * len(PAST) + [tail] * len(flights))
    return METHOD.score(model, history, pd.Index([len(PAST) + len(flights) - 1])).faults.set_index(
        "component"
    )


def abnormal(rows):
    return rows["state"][rows["state"] != "normal"].to_dict()


def from_onset(replacement):
    return lambda values: values.mask(values.index >= ONSET, replacement(values))


def course(model, flights, component, tails=None, method=METHOD):
    """That component's state on each of the flights, scored together."""
    history = history_of(flights, tails)
    rows = method.score(model, history, history.recordings.index).faults
    return rows[rows["component"] == component].sort_values("recording_id")["state"].tolist()
