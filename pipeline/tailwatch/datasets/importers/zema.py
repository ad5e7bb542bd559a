"""ZeMA's hydraulic test rig: a folder of sensor files at any rate, with or without profile.txt."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd

from tailwatch.datasets.delivery import Delivery, multirate_columns
from tailwatch.errors import TailwatchError
from tailwatch.progress import tracked
from tailwatch_models.arrays import Floats

FEED = "zema"
POSITION = "1"

_CYCLE_MICROSECONDS = 60_000_000
_ROWS_PER_FILE = 300_000
_CHANNELS = {
    **{f"PS{number}": {"unit": "bar", "range": [-2, 700]} for number in range(1, 7)},
    "EPS1": {"unit": "W", "range": [0, 20_000]},
    **{f"FS{number}": {"unit": "l/min", "range": [-1, 100]} for number in (1, 2)},
    **{f"TS{number}": {"unit": "degC", "range": [-40, 200]} for number in range(1, 5)},
    "VS1": {"unit": "mm/s", "range": [0, 100]},
    "CE": {"unit": "%", "range": [0, 200]},
    "CP": {"unit": "kW", "range": [0, 50]},
    "SE": {"unit": "%", "range": [0, 200]},
}
_WORDS = {
    "cooler": {"100": "full efficiency", "20": "reduced efficiency", "3": "close to failure"},
    "valve": {"100": "switching well", "90": "small lag", "80": "severe lag", "73": "close to failure"},
    "pump": {"0": "no leakage", "1": "weak leakage", "2": "severe leakage"},
    "accumulator": {
        "130": "full pressure",
        "115": "slightly reduced pressure",
        "100": "severely reduced pressure",
        "90": "close to failure",
    },
}


def deliver(path: Path, delivery: Delivery) -> None:
    files = {name: path / f"{name}.txt" for name in _CHANNELS}
    if absent := [file.name for file in files.values() if not file.is_file()]:
        raise TailwatchError(
            f"{path} lacks {', '.join(absent)}. Give the folder that holds ZeMA's sensor files."
        )
    profile = path / "profile.txt"
    count = _cycle_count([*files.values(), *([profile] if profile.is_file() else [])])
    states = _states(profile) if profile.is_file() else None
    tail = path.resolve().name
    components = {name: {"states": list(words), "words": words} for name, words in _WORDS.items()}
    table = {"system": "hydraulic", "model": {"cycle_seconds": 60}, "channels": _CHANNELS}
    delivery.feed(FEED, table | {"components": components})
    starts = delivery.first_delivered(f"{FEED}/{tail}") - pd.to_timedelta(np.arange(count, 0, -1), unit="min")

    lines = {name: _lines(file) for name, file in files.items()}
    widest = max(len(next(_lines(file)).split()) for file in files.values())
    size = max(1, _ROWS_PER_FILE // widest)
    for first in tracked(range(0, count, size), f"Importing {tail}"):
        cycles = {name: _numbers(files[name], list(islice(lines[name], size)), first) for name in files}
        rows = _extract(cycles, starts[first : first + size], first).assign(tail=tail, position=POSITION)
        delivery.extract(FEED, f"{tail}/cycles-{first:06d}.parquet", rows)
    if states is not None:
        spans = _spans(states, starts).assign(tail=tail, position=POSITION, feed=FEED)
        delivery.records("inspections", f"{FEED}-{tail}", spans)


def _lines(file: Path) -> Iterator[bytes]:
    with file.open("rb") as lines:
        yield from filter(bytes.strip, lines)


def _cycle_count(files: list[Path]) -> int:
    counts = {file: sum(1 for _ in _lines(file)) for file in files}
    shortest, longest = min(files, key=counts.__getitem__), max(files, key=counts.__getitem__)
    if not counts[shortest] or counts[shortest] != counts[longest]:
        raise TailwatchError(
            f"{shortest} has {counts[shortest]} rows and {longest.name} has {counts[longest]}. "
            "Every file needs one row for each cycle."
        )
    return counts[shortest]


def _numbers(file: Path, lines: list[bytes], first: int) -> Floats:
    try:
        return np.loadtxt(lines, ndmin=2, comments=None)
    except ValueError as error:
        found = str(error).partition("; use `usecols`")[0]
        raise TailwatchError(
            f"{file} must hold rows of numbers, all of one length. Reading on from line {first + 1}: {found}"
        ) from None


def _states(profile: Path) -> pd.DataFrame:
    numbers = _numbers(profile, list(_lines(profile)), 0)
    if numbers.shape[1] < len(_WORDS):
        raise TailwatchError(f"{profile} has {numbers.shape[1]} columns, and needs {', '.join(_WORDS)}.")
    states = pd.DataFrame(numbers[:, : len(_WORDS)], columns=list(_WORDS)).map("{:g}".format)
    for component, words in _WORDS.items():
        if len(unknown := states[component][~states[component].isin(list(words))]):
            raise TailwatchError(
                f"{profile}, row {unknown.index[0] + 1}: the {component}'s state is {unknown.iloc[0]}, "
                f"and must be one of {', '.join(words)}."
            )
    return states


def _extract(cycles: dict[str, Floats], starts: pd.DatetimeIndex, first: int) -> pd.DataFrame:
    """A row for each moment that any sensor was sampled at. Slower sensors leave cells empty."""
    moments = {name: np.arange(v.shape[1]) * _CYCLE_MICROSECONDS // v.shape[1] for name, v in cycles.items()}
    columns = {name: cells.ravel() for name, cells in multirate_columns(moments, cycles).items()}
    grid = columns.pop("time")
    times = starts.repeat(len(grid)) + pd.to_timedelta(np.tile(grid, len(starts)), unit="us")
    recordings = np.arange(first, first + len(starts)).repeat(len(grid))
    return pd.DataFrame({"recording": recordings, "time": times, **columns})


def _spans(states: pd.DataFrame, starts: pd.DatetimeIndex) -> pd.DataFrame:
    spans = []
    for component in _WORDS:
        cycles = pd.DataFrame({"state": states[component], "start": starts})
        runs = cycles.groupby((cycles["state"] != cycles["state"].shift()).cumsum())
        span = runs.agg(state=("state", "first"), from_time=("start", "first"), to_time=("start", "last"))
        spans.append(span.assign(component=component, to_time=span["to_time"] + pd.Timedelta(seconds=59)))
    return pd.concat(spans)
