"""Inputs for each importer, for `benchmarks.reading`: the public files, or made-up ones in their layout."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import h5py
import numpy as np
import pyarrow as pa
from scipy.io import loadmat

from benchmarks.reading_inputs import as_text, bare_csv, channels
from tailwatch.datasets.importers.dashlink import CHANNELS


class Source(NamedTuple):
    kind: str
    path: Path
    files: list[Path]
    bare: Callable[[Path], object]


def sources(data: Path) -> Iterator[tuple[str, Callable[[Path], Source]]]:
    """Each is made from an empty folder."""
    yield "cmapss, all four", lambda _: _text("cmapss", data / "cmapss", "t*_FD*.txt", " ")
    yield "zema, 2,205 cycles at 1 Hz", lambda _: _cycles(data / "zema/all-cycles-1hz")
    for copies in (1, 20):
        yield f"zema, {10 * copies} native cycles", partial(_zema, data / "zema/ten-cycles-native", copies)
    flights = sorted((data / "dashlink").glob("*.mat"))
    yield "dashlink", lambda _: Source("dashlink", data / "dashlink", flights, _bare_flight)
    for rows in (50_000, 2_000_000):
        yield f"ncmapss, {rows:,} made-up rows", partial(_ncmapss, rows)
    for count in (10, 200):
        yield f"ims, {count} made-up snapshots", partial(_ims, count)
        yield f"femto, {count} made-up snapshots", partial(_femto, count)


def _text(kind: str, folder: Path, pattern: str, separator: str) -> Source:
    files = sorted(folder.glob(pattern))
    return Source(kind, folder, files, partial(_bare_text, separator))


def _bare_text(separator: str, file: Path) -> object:
    return bare_csv(file.read_bytes(), separator, skip=0)


def _cycles(folder: Path) -> Source:
    return Source("zema", folder, sorted(folder.glob("[A-Z]*")), _bare_cycles)


def _bare_cycles(file: Path) -> object:
    """As one column, since Arrow is slow with thousands."""
    return bare_csv(file.read_bytes().replace(b"\t", b"\n"), skip=0)


def _zema(cycles: Path, copies: int, folder: Path) -> Source:
    for file in cycles.glob("[A-Z]*"):
        (folder / file.name).write_bytes(file.read_bytes() * copies)
    return _cycles(folder)


def _bare_flight(file: Path) -> object:
    return loadmat(file, variable_names=list(CHANNELS))


def _ncmapss(rows: int, folder: Path) -> Source:
    names = {"A": ["unit", "cycle", "Fc", "hs"], "W": ["alt", "Mach", "TRA", "T2"]}
    names["X_s"] = [f"P{at}" for at in range(14)]
    rng, path = np.random.default_rng(0), folder / "N-CMAPSS_DS00.h5"
    with h5py.File(path, "w") as file:
        for table, columns in names.items():
            file[f"{table}_var"] = np.array(columns, dtype="S")
            for split in ("dev", "test"):
                values = rng.random((rows // 2, len(columns)))
                if table == "A":
                    values[:, :2] = np.column_stack(np.divmod(np.arange(rows // 2) // 8000, 70)) + 1
                file[f"{table}_{split}"] = values
    return Source("ncmapss", path, [path], _bare_tables)


def _bare_tables(path: Path) -> object:
    with h5py.File(path) as file:
        return [len(table[:]) for table in file.values()]


def _ims(count: int, folder: Path) -> Source:
    snapshot = as_text(channels(20_480, 4), "\t", head="")
    for at in range(count):
        (folder / f"2004.02.12.{at // 60:02}.{at % 60:02}.00").write_bytes(snapshot)
    return _text("ims", folder, "*", "\t")


def _femto(count: int, folder: Path) -> Source:
    clock = [("", pa.array(np.arange(2560) * step + 9)) for step in (0, 0, 0, 39)]
    snapshot = as_text(clock + channels(2560, 2), head="")
    folder = folder / "Bearing1_1"
    folder.mkdir()
    for at in range(count):
        (folder / f"acc_{at + 1:05}.csv").write_bytes(snapshot)
    return _text("femto", folder, "*", ",")
