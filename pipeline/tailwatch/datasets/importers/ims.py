"""One IMS bearing test: a folder of snapshots named by their time, such as 2004.02.12.10.32.39."""

import re
from pathlib import Path
from statistics import mode

from tailwatch.datasets.delivery import Delivery
from tailwatch.errors import TailwatchError
from tailwatch.progress import tracked

FEED = "ims"
_CHANNELS = {
    f"bearing{position}_{axis}": {
        "unit": "g",
        "range": [-50, 50],
        "position": position,
        "optional": axis == "y",
    }
    for position in "1234"
    for axis in "xy"
}
_HEADERS = {4: [name for name in _CHANNELS if name.endswith("x")], 8: list(_CHANNELS)}
_TABLE = {
    "system": "bearing",
    "channels": _CHANNELS,
    "layout": {"path": "{tail}/{time:%Y.%m.%d.%H.%M.%S}", "rate_hz": 20_000},
    "model": {
        "rpm": 2000,
        "min_samples": 10_000,
        "geometry": {
            "rollers": 16,
            "roller_diameter": 0.331,
            "pitch_diameter": 2.815,
            "contact_degrees": 15.17,
        },
    },
}


def deliver(path: Path, delivery: Delivery) -> None:
    files = sorted(file for file in path.glob("*") if re.fullmatch(r"\d{4}(\.\d\d){5}", file.name))
    if not files:
        raise TailwatchError(f"{path} is not a folder of IMS snapshots, with names like 2004.02.12.10.32.39.")
    # A damaged snapshot is delivered with the rest, so that the night sets it aside with its reason.
    width = mode(map(_width, files))
    if width not in _HEADERS:
        raise TailwatchError(f"The snapshots in {path} have {width} columns. Those of IMS have 4 or 8.")
    header = "\t".join(_HEADERS[width]).encode() + b"\n"
    delivery.feed(FEED, _TABLE)
    for file in tracked(files, "Copying IMS snapshots"):
        delivery.raw(FEED, f"{path.resolve().name}/{file.name}.tsv", header + file.read_bytes())


def _width(file: Path) -> int:
    with file.open("rb") as snapshot:
        return len(snapshot.readline().split())
