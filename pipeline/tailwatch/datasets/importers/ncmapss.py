"""NASA's N-CMAPSS turbofan runs: one HDF5 file, reduced to a row per flight."""

import re
from pathlib import Path

import h5py
import numpy as np
import pandas as pd

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers.engine_runs import deliver_runs
from tailwatch.errors import TailwatchError
from tailwatch.progress import tracked

_ROWS_AT_ONCE = 200_000
_UNITS = {"alt": "ft", "TRA": "%", "Nf": "rpm", "Nc": "rpm", "Wf": "pps"}
_UNITS_BY_INITIAL = {"T": "degR", "P": "psia"}


def deliver(path: Path, delivery: Delivery) -> None:
    try:
        with h5py.File(path, "r") as file:
            conditions, sensors = _names(file, "W"), _names(file, "X_s")
            runs = {split: _flights(file, split) for split in ("dev", "test")}
    except (OSError, KeyError, ValueError) as error:
        raise TailwatchError(
            f"{path} cannot be read as N-CMAPSS ({error}). "
            "Give one HDF5 file with the tables A, W and X_s, each as _dev, _test and _var."
        ) from None
    deliver_flights(delivery, path.stem, conditions, sensors, runs)


def deliver_flights(
    delivery: Delivery, source: str, conditions: list[str], sensors: list[str], runs: dict[str, pd.DataFrame]
) -> None:
    """`runs` has the "dev" and "test" flights: unit, cycle, each channel's mean, each condition's `_std`."""
    channels: dict[str, dict[str, object]] = {name: {"unit": _unit(name)} for name in sensors}
    for name in conditions:
        channels[name] = channels[f"{name}_std"] = {"unit": _unit(name), "condition": True}
    table = {"system": "engine", "simulated": True, "channels": channels, "model": {"horizon": 65}}
    feed = delivery.feed("ncmapss", table)
    subset = re.sub(r"^N-CMAPSS_|[^\w-]", "", source)
    for split, flights in runs.items():
        if len(flights):
            rows = flights[["unit", "cycle", *channels]]
            deliver_runs(delivery, feed.name, f"{subset}-{split}", rows, failed=split == "dev")


def _unit(name: str) -> str:
    return _UNITS.get(name) or _UNITS_BY_INITIAL.get(name[0], "")


def _names(file: h5py.File, table: str) -> list[str]:
    return [name.strip() for name in np.ravel(file[f"{table}_var"]).astype(str).tolist()]


def _flights(file: h5py.File, split: str) -> pd.DataFrame:
    """Only what a real engine could record is read. Sums are kept, so a flight may straddle two chunks."""
    conditions = _names(file, "W")
    sums, counts = [], []
    for start in tracked(range(0, len(file[f"A_{split}"]) or 1, _ROWS_AT_ONCE), f"Reading {split} units"):
        keys, operating, measured = (
            pd.DataFrame(file[f"{table}_{split}"][start : start + _ROWS_AT_ONCE], columns=_names(file, table))
            for table in ("A", "W", "X_s")
        )
        seconds = pd.concat([operating, measured, (operating**2).add_suffix("_square")], axis=1)
        by_flight = seconds.groupby([keys["unit"], keys["cycle"]])
        sums.append(by_flight.sum())
        counts.append(by_flight.count())
    means = pd.concat(sums).groupby(level=[0, 1]).sum() / pd.concat(counts).groupby(level=[0, 1]).sum()
    for name in conditions:
        means[f"{name}_std"] = (means.pop(f"{name}_square") - means[name] ** 2).clip(lower=0) ** 0.5
    return means.reset_index()
