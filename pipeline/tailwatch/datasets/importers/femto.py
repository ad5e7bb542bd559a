"""One FEMTO (PRONOSTIA) bearing: a folder of acc_NNNNN.csv snapshots, such as Bearing1_1."""

import re
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.csv

from tailwatch.datasets.delivery import Delivery
from tailwatch.errors import TailwatchError
from tailwatch.progress import tracked

FEED = "femto"
_AXES = ["horizontal", "vertical"]
_COLUMNS = ["hour", "minute", "second", "microsecond", *_AXES]
_RPM_BY_CONDITION = {"Bearing1": 1800, "Bearing2": 1650, "Bearing3": 1500}
_INTERVAL = pd.Timedelta(seconds=10)
_TABLE = {
    "system": "bearing",
    "channels": {axis: {"unit": "g", "range": [-100, 100]} for axis in _AXES}
    | {"speed": {"unit": "rpm", "condition": True, "optional": True}},
    "layout": {"path": "{tail}/{time:%Y-%m-%d_%H%M%S}", "position": "1", "rate_hz": 25_600},
    "model": {"geometry": {"rollers": 13, "roller_diameter": 3.5, "pitch_diameter": 25.6}},
}


def deliver(path: Path, delivery: Delivery) -> None:
    files = sorted(file for file in path.glob("*") if re.fullmatch(r"acc_\d{1,5}\.csv", file.name))
    if not files:
        raise TailwatchError(f"{path} is not a folder of FEMTO snapshots, with names like acc_00001.csv.")
    tail = path.resolve().name
    rpm = _RPM_BY_CONDITION.get(tail.partition("_")[0].capitalize())
    delivery.feed(FEED, _TABLE)
    # The files have no date, and their clocks can be wrong: their numbers give the time.
    start = delivery.first_delivered(f"{FEED}/{tail}") - pd.Timedelta(days=1)
    for file in tracked(files, "Reading FEMTO snapshots"):
        time = start + int(file.stem.removeprefix("acc_")) * _INTERVAL
        rows = _read(file)
        if rpm:
            rows = rows.append_column("speed", pa.repeat(rpm, len(rows)))
        delivery.extract(FEED, f"{tail}/{time:%Y-%m-%d_%H%M%S}.csv", rows)


def _read(file: Path) -> pa.Table:
    """What cannot be read is left out, so that the night sets the snapshot aside as short or empty."""
    content = file.read_bytes()
    try:
        return pyarrow.csv.read_csv(
            pa.BufferReader(content),
            pyarrow.csv.ReadOptions(column_names=_COLUMNS, use_threads=False, encoding="latin-1"),
            pyarrow.csv.ParseOptions(
                delimiter=";" if b";" in content else ",", invalid_row_handler=lambda _: "skip"
            ),
            pyarrow.csv.ConvertOptions(include_columns=_AXES),
        )
    except pa.ArrowInvalid:
        return pa.table({axis: pa.array([], pa.float64()) for axis in _AXES})
