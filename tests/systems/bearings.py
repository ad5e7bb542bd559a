"""Simulated bearings, and their results as one table."""

from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd

from tailwatch.datasets.simulator.bearing import GEOMETRY, RATE_HZ, RPM, Bearing, shaft_snapshot
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.bearing.snapshot import LINES, resample
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tailwatch.systems.recording import Recording, Signal

START = pd.Timestamp("2025-01-01", tz="UTC")
ONSET, LASTS, SAMPLES = 60, 50, 4096


def feed_with(**model):
    channels = {"front": {"unit": "g", "position": "1"}, "rear": {"unit": "g", "position": "2"}}
    model = {"rpm": RPM, "geometry": GEOMETRY.model_dump(), "forecast": {"steps": 5}} | model
    return parse_feed("rig", {"system": "bearing", "channels": channels, "model": model})


def simulated(tail, bearings, count, rng):
    """An hourly snapshot of two bearings on one shaft."""
    feed, rows = feed_with(), []
    for number in range(count):
        waves = shaft_snapshot(bearings, number, rng, SAMPLES)
        seconds, time = np.arange(SAMPLES) / RATE_HZ, START + pd.Timedelta(hours=number)
        signals = {name: Signal(seconds, wave) for name, wave in zip(feed.channels, waves, strict=False)}
        signals.setdefault("rear", Signal(seconds[:0], seconds[:0]))
        for row in resample(Recording(tail, "", time, signals), feed)[: len(bearings)]:
            keys = {"tail": tail, "position": row.position, "observed_at": time, "number": number}
            rows.append(keys | {name: values[0] for name, values in row.columns.items()})
    return pd.DataFrame(rows)


@cache
def shaft(front=None, rear=None):
    """Each argument is a bearing's defect, and when it appears. Copy the result to change it."""
    rng = np.random.default_rng(1)
    bearings = [
        replace(Bearing.drawn(rng, onset, LASTS), defect=defect, first_spall=0.8, gentleness=0.5, sharpness=3)
        for defect, onset in (front or ("outer", np.inf), rear or ("outer", np.inf))
    ]
    return simulated("A", bearings, ONSET + LASTS + 5, rng)


def history_of(snapshots, labels=None):
    keys = snapshots.filter(["tail", "position", "observed_at", "part", "failed_at"])
    return History.in_memory(keys, snapshots.drop(columns=keys.columns), labels)


def scored(snapshots, ids=None, model=None, **settings):
    method, history = BearingMethod(feed_with(**settings)), history_of(snapshots)
    model = model or method.fit_baseline(history, Job())
    results = method.score(model, history, snapshots.index if ids is None else ids)
    lives = results.lives.set_index("recording_id").rename(
        columns={"evidence": "life_evidence", "status": "life_status"}
    )
    return results.faults.set_index("recording_id").join(lives).join(snapshots).sort_index()


def stages(rows):
    return list(rows["state"][rows["state"] != rows["state"].shift()])


def drawn_out(moments):
    """One bearing, whose hourly snapshots are those moments of a failing one's life."""
    rows = shaft(front=("inner", ONSET)).query("position == '1'").iloc[moments].reset_index(drop=True)
    return rows.assign(number=rows.index, observed_at=START + pd.to_timedelta(rows.index, "h"))


def sound_moments(count, seed=0):
    return list(np.random.default_rng(seed).integers(ONSET, size=count))


def without_lines(rows):
    return rows.assign(**dict.fromkeys([*LINES, "envelope_floor"], np.nan))
