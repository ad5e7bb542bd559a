"""NASA DASHlink's sample flight data: a folder of .mat flights, named by tail and start time."""

import re
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from scipy.io import loadmat
from scipy.io.matlab import MatReadError

from tailwatch.datasets.delivery import Delivery, multirate_columns
from tailwatch.errors import TailwatchError
from tailwatch.progress import tracked

FEED = "dashlink"
_PARSER_ERRORS = (OSError, ValueError, TypeError, IndexError, ArithmeticError, NotImplementedError)

CHANNELS: dict[str, dict[str, Any]] = {
    "PTCH": {"unit": "deg", "range": [-90, 90]},
    "ROLL": {"unit": "deg", "range": [-180, 180]},
    "ELEV_1": {"unit": "deg", "invalid": [-41.9]},
    "ELEV_2": {"unit": "deg", "invalid": [41.9]},
    "PTRM": {"unit": "deg", "invalid": [-36.86]},
    "CCPF": {"unit": "counts", "invalid": [0]},
    "CWPF": {"unit": "counts", "invalid": [0]},
    "AIL_1": {"unit": "deg", "invalid": [41.9]},
    "AIL_2": {"unit": "deg", "invalid": [41.9]},
    "RUDD": {"unit": "deg", "invalid": [-41.9]},
    "AOAC": {"unit": "deg"},
    "IVV": {"unit": "ft/min"},
    "ALTR": {"unit": "ft/min"},
    "FPAC": {"unit": "g"},
    "VRTG": {"unit": "g", "invalid": [-3.375]},
    "LONG": {"unit": "g", "invalid": [-1.0833]},
    "LATG": {"unit": "g", "invalid": [-1.0833]},
    "CAS": {"unit": "kt", "range": [0, 450]},
    "MACH": {"range": [0, 1]},
    "ALT": {"unit": "ft", "range": [-2000, 50_000]},
    "FLAP": {"unit": "counts"},
    "N1_1": {"unit": "%", "range": [0, 120]},
    "WOW": {"discrete": True},
}
_TABLE = {
    "system": "flight_control",
    "layout": {"path": "{tail}_{time:%Y%m%dT%H%M}", "position": "1"},
    "model": {
        "surfaces": ["ELEV_1", "ELEV_2", "AIL_1", "AIL_2", "RUDD", "PTRM"],
        "key": ["PTCH", "ROLL"],
        "air_ground": "WOW",
        "air_value": 1,
        "airspeed": "CAS",
    },
    "channels": CHANNELS,
}


def deliver(path: Path, delivery: Delivery) -> None:
    files = [path] if path.is_file() else sorted(path.rglob("[!.]*.mat"))
    if not files:
        raise TailwatchError(f"{path} holds no .mat file. Give the folder of DASHlink flights.")
    names = [_extract_name(file) for file in files]
    channels = list(delivery.feed(FEED, _TABLE).channels)
    for file, name in tracked(list(zip(files, names, strict=True)), "Importing flights"):
        delivery.extract(FEED, name, _sparse_table(file, channels))


def _extract_name(file: Path) -> str:
    if not (parts := re.fullmatch(r"(\w+)(\d{8})(\d{4})", file.stem)):
        raise TailwatchError(
            f"{file} is not named by tail, date and time, as 652200111131616.mat is. Rename it."
        )
    return "{}_{}T{}.parquet".format(*parts.groups())


def _sparse_table(file: Path, channels: list[str]) -> pa.Table:
    """Each parameter at its own rate. The recorded clock is often wrong, so time comes from the rates."""
    try:
        # Without mat_dtype, ALT comes back unsigned.
        found = loadmat(file, variable_names=channels, mat_dtype=True, simplify_cells=True)
        values = {name: np.asarray(found[name]["data"], np.float64).ravel() for name in channels}
        seconds = {name: np.arange(len(values[name])) * (1 / float(found[name]["Rate"])) for name in channels}
    except KeyError as absent:
        raise TailwatchError(
            f"{file} lacks {absent}. Remove the file, or that channel from the feed."
        ) from None
    except (MatReadError, zlib.error, *_PARSER_ERRORS) as error:
        raise TailwatchError(
            f"{file} cannot be read as a DASHlink flight: {error}. Remove or replace it."
        ) from None
    columns = multirate_columns(seconds, values)
    return pa.table({name: pa.array(cells, from_pandas=True) for name, cells in columns.items()})
