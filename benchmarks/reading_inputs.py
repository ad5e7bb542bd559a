"""Made-up extracts in each layout, for `benchmarks.reading`.

The module is also a system, whose resampling costs nothing, so that what is timed is the reader.
"""

import gzip
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet

from tailwatch.config.feed import Feed
from tailwatch.configuration import Section
from tailwatch.readers.records import read_records
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.declaration import System
from tailwatch.systems.recording import Recording, Resampled

FLIGHT_SECONDS = 5400
PASSING = __name__
"""What a feed calls this system."""
PATH = "XX-ABC_20260313T230000.csv"

Columns = list[tuple[str, pa.Array]]


def _as_they_are(recording: Recording, _: Feed) -> list[Resampled]:
    count = min(len(signal.values) for signal in recording.signals.values())
    return [Resampled({name: signal.values[:count] for name, signal in recording.signals.items()})]


def _no_method(_: Feed) -> Any:
    raise NotImplementedError


SYSTEM = System(settings=Section, method=_no_method, resample=_as_they_are)


@dataclass(frozen=True)
class Input:
    files: list[tuple[bytes, str]]
    """Each one's content and path."""
    read: Callable[[bytes, str], object]
    bare: Callable[[bytes], object]
    """The least that a library does to parse such a file."""


def bare_csv(content: bytes, separator: str = ",", skip: int = 1, decimal: str = ".") -> pa.Table:
    return pyarrow.csv.read_csv(
        pa.BufferReader(content),
        pyarrow.csv.ReadOptions(use_threads=False, skip_rows=skip, autogenerate_column_names=True),
        pyarrow.csv.ParseOptions(delimiter=separator),
        pyarrow.csv.ConvertOptions(decimal_point=decimal),
    )


def as_text(columns: Columns, separator: str = ",", head: str | None = None) -> bytes:
    sink = io.BytesIO()
    sink.write((separator.join(name for name, _ in columns) + "\n" if head is None else head).encode())
    options = pyarrow.csv.WriteOptions(include_header=False, delimiter=separator, quoting_style="none")
    pyarrow.csv.write_csv(pa.table({str(at): cells for at, (_, cells) in enumerate(columns)}), sink, options)
    return sink.getvalue()


def channels(rows: int, count: int, every: int = 1) -> Columns:
    """A sample in one row of `every`."""
    rng, empty = np.random.default_rng(0), np.arange(rows) % every > 0
    return [(f"c{at}", pa.array(rng.normal(50, 20, rows).round(3), mask=empty)) for at in range(count)]


def layouts(seconds: int) -> Iterator[tuple[str, Callable[[], Input]]]:
    """One flight of 24 channels."""
    for make in (_sparse, _repeated, _padded, _semicolons, _day_first, _spaces, _bad_cells, _gzip, _parquet):
        yield str(make.__doc__), partial(make, seconds)


def engine_rows(rows: int, count: int = 12, **channel: object) -> Input:
    at = np.arange(rows)
    keys = [
        ("tail", named("T", at % 2000)),
        ("position", pa.array(at // 2000 % 2 + 1)),
        ("time", times(at // 4000 * 3600 + at % 2000)),
        ("cycle", pa.array(at // 4000)),
    ]
    return extract(as_text(keys + channels(rows, count)), count, system="engine", channel=channel)


def many_recordings(recordings: int, rows: int, count: int = 8) -> Input:
    at = np.arange(recordings * rows)
    keys = [("recording", pa.array(at // rows)), ("time", times(at))]
    return extract(as_text(keys + channels(len(at), count)), count)


def tiny_files(count: int) -> Input:
    one = many_recordings(1, 10, 4)
    return Input(one.files * count, one.read, one.bare)


def workbook_of_records(rows: int) -> Input:
    book, saved = openpyxl.Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    sheet.append(["serial", "tail", "position", "installed_at"])
    for at, time in enumerate(times(np.arange(rows) * 3600).to_pylist()):
        sheet.append([f"S{at}", f"T{at % 200}", at % 2 + 1, time])
    book.save(saved)
    return Input(
        [(saved.getvalue(), "installations.xlsx")],
        partial(read_records, text=["serial", "tail", "position"], times=["installed_at"]),
        _bare_workbook,
    )


def extract(
    content: bytes,
    count: int = 24,
    bare: Callable[[bytes], object] = bare_csv,
    system: str = PASSING,
    channel: dict[str, object] | None = None,
) -> Input:
    table = {
        "system": system,
        "channels": {f"c{at}": {"unit": "deg", **(channel or {})} for at in range(count)},
        "layout": {"path": "{tail}_{time:%Y%m%dT%H%M%S}", "position": "1"},
    }
    return Input([(content, PATH)], partial(read_extract, feed=parse_feed("reading", table)), bare)


def times(seconds: Any) -> pa.Array:
    return pa.array(np.datetime64("2026-03-13T23:00:00") + seconds)


def named(prefix: str, numbers: Any) -> pa.Array:
    return pc.binary_join_element_wise(prefix, pa.array(numbers).cast(pa.string()), "")


def _spelled(seconds: int, spelling: str) -> pa.Array:
    return pc.strftime(times(np.arange(seconds)), spelling)


def _flight(seconds: int) -> Columns:
    return [("time", pa.array(np.arange(seconds))), *channels(seconds, 24)]


def _sparse(seconds: int) -> Input:
    """sparse at 8 Hz, `*` for invalid"""
    rows = 8 * seconds
    columns = [("time", pa.array(np.arange(rows) / 8)), *channels(rows, 6), *channels(rows, 24, every=8)[6:]]
    columns[1] = "c0", pc.if_else(np.arange(rows) % 30 == 9, "*", columns[1][1].cast(pa.string()))
    head = "Export\n\n" + ",".join(name for name, _ in columns) + "\n(s)" + ",(deg)" * 24 + "\n"
    return extract(as_text(columns, head=head), bare=partial(bare_csv, skip=4))


def _repeated(seconds: int) -> Input:
    """repeated columns, month, day and clock"""
    keys = [(name, _spelled(seconds, how)) for name, how in (("MONTH", "%m"), ("DAY", "%d"), ("GMT", "%T"))]
    values = channels(seconds, 24)
    columns = keys + [column for column in values[:6] for _ in range(8)] + values[6:]
    units = ["months", "days", "HHMMSS", *["DEG"] * (len(columns) - 3)]
    head = "\t".join(name for name, _ in columns) + "\n" + "\t".join(units) + "\n"
    return extract(as_text(columns, "\t", head), bare=partial(bare_csv, separator="\t", skip=2))


def _padded(seconds: int) -> Input:
    """padded, date, clock and offset"""
    keys = [("Date", _spelled(seconds, "%F")), ("Time", _spelled(seconds, "%T"))]
    columns = [*keys, ("UTC offset", pa.repeat("-05:00", seconds)), *channels(seconds, 24)]
    return extract(as_text([(name, pc.utf8_lpad(cells.cast(pa.string()), 13)) for name, cells in columns]))


def _semicolons(seconds: int) -> Input:
    """semicolons, decimal commas, CRLF"""
    columns = [("time", _spelled(seconds, "%d-%m-%Y %T")), *channels(seconds, 24)]
    text = as_text(columns, ";").replace(b".", b",").replace(b"-03-", b".03.").replace(b"\n", b"\r\n")
    return extract(text, bare=partial(bare_csv, separator=";", decimal=","))


def _day_first(seconds: int) -> Input:
    """day-first dates"""
    return extract(as_text([("time", _spelled(seconds, "%d/%m/%Y %T")), *channels(seconds, 24)]))


def _spaces(seconds: int) -> Input:
    """separated by spaces"""
    return extract(as_text(_flight(seconds), " "), bare=partial(bare_csv, separator=" "))


def _bad_cells(seconds: int) -> Input:
    """a few bad cells"""
    columns = _flight(seconds)
    for at in (3, 11, 20):
        name, cells = columns[at]
        columns[at] = (
            name,
            pc.if_else(np.arange(seconds) == at * seconds // 24, "ERR", cells.cast(pa.string())),
        )
    return extract(as_text(columns))


def _gzip(seconds: int) -> Input:
    """gzip"""
    return extract(gzip.compress(as_text(_flight(seconds)), 1), bare=_bare_gzip)


def _parquet(seconds: int) -> Input:
    """Parquet"""
    pyarrow.parquet.write_table(pa.table(dict(_flight(seconds))), sink := io.BytesIO())
    return extract(sink.getvalue(), bare=_bare_parquet)


def _bare_gzip(content: bytes) -> object:
    return bare_csv(gzip.decompress(content))


def _bare_parquet(content: bytes) -> object:
    return pyarrow.parquet.ParquetFile(pa.BufferReader(content)).read(use_threads=False)


def _bare_workbook(content: bytes) -> object:
    return list(openpyxl.load_workbook(io.BytesIO(content), read_only=True).worksheets[0].values)
