"""NASA's C-MAPSS turbofan runs: a folder of train_FD00x.txt and test_FD00x.txt."""

import re
from pathlib import Path

import pandas as pd

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers.engine_runs import deliver_runs
from tailwatch.errors import TailwatchError
from tailwatch.progress import tracked

_CONDITIONS = {"altitude": "kft", "mach": "", "TRA": "%"}
_SENSORS = {
    **dict.fromkeys(["T2", "T24", "T30", "T50"], "degR"),
    **dict.fromkeys(["P2", "P15", "P30"], "psia"),
    "Nf": "rpm",
    "Nc": "rpm",
    "epr": "",
    "Ps30": "psia",
    "phi": "pps/psi",
    "NRf": "rpm",
    "NRc": "rpm",
    "BPR": "",
    "farB": "",
    "htBleed": "",
    "Nf_dmd": "rpm",
    "PCNfR_dmd": "%",
    "W31": "lbm/s",
    "W32": "lbm/s",
}
_COLUMNS = ["unit", "cycle", *_CONDITIONS, *_SENSORS]
FEED = {
    "system": "engine",
    "simulated": True,
    "channels": {name: {"unit": unit, "condition": True} for name, unit in _CONDITIONS.items()}
    | {name: {"unit": unit} for name, unit in _SENSORS.items()},
    "model": {"horizon": 125},
}


def deliver(path: Path, delivery: Delivery) -> None:
    files = sorted(file for file in path.glob("*") if re.fullmatch(r"(train|test)_FD\d+\.txt", file.name))
    if not files:
        raise TailwatchError(f"{path} is not a folder with train_FD00x.txt or test_FD00x.txt in it.")
    runs = {file.stem: read_runs(file) for file in tracked(files, "Reading C-MAPSS")}
    for stem, flights in runs.items():
        split, subset = stem.split("_")
        feed = delivery.feed(f"cmapss-{subset.lower()}", FEED)
        deliver_runs(delivery, feed.name, f"{subset}-{split}", flights, failed=split == "train")


def read_runs(file: Path) -> pd.DataFrame:
    """A reading that is not a number is left empty, for validation to count."""
    expected = f"C-MAPSS has {len(_COLUMNS)} numbers on each line, the unit and the cycle first"
    try:
        table = pd.read_csv(file, sep=r"\s+", header=None, low_memory=False)
    except (OSError, ValueError) as error:
        raise TailwatchError(f"{file} cannot be read ({str(error).strip()}). {expected}.") from None
    if table.shape[1] != len(_COLUMNS):
        raise TailwatchError(f"{file} has {table.shape[1]} columns. {expected}.")
    numbers: pd.DataFrame = (
        table.set_axis(_COLUMNS, axis=1).apply(pd.to_numeric, errors="coerce").astype(float)
    )
    counted = numbers[["unit", "cycle"]].isin(range(100_000)).all(axis=1)
    if not counted.all():
        raise TailwatchError(f"{file}, row {counted.argmin() + 1}: no unit and cycle. {expected}.")
    return numbers
