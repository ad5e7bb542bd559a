"""The files within the reader's limits that take the most memory, for `benchmarks.reading --limits`."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pyarrow as pa

from benchmarks.reading_inputs import PASSING, Columns, Input, as_text, extract, named, times
from tailwatch.readers.limits import (
    LARGE_BYTES,
    MAX_BYTES,
    MAX_CELLS,
    MAX_DIFFERENT_TEXTS,
    MAX_RECORDINGS,
    MAX_ROWS,
    MAX_SIGNALS,
)

_MASKING: dict[str, object] = {"range": [0, 66]}


def at_the_limits() -> Iterator[tuple[str, Callable[[], Input]]]:
    """In each, every column of numbers has bad cells throughout, and a third of the samples are masked."""
    yield "one recording, its rows backwards", partial(_recordings, 1, MAX_CELLS // MAX_ROWS - 2)
    yield "the most recordings", partial(_recordings, MAX_RECORDINGS, MAX_SIGNALS // MAX_RECORDINGS)
    yield "engine rows of a million tails, half of them corrected", _engine_rows
    yield "the largest file, of such engine rows", _largest_file


def _recordings(recordings: int, count: int) -> Input:
    at = np.arange(MAX_CELLS // (count + 2))[::-1]
    keys = [("recording", pa.array(at * recordings // len(at))), ("time", times(at // 8))]
    return extract(_filled(keys, count, LARGE_BYTES), count, channel=_MASKING, system=PASSING)


def _engine_rows() -> Input:
    return extract(*_engine_text(MAX_ROWS, LARGE_BYTES), channel=_MASKING, system="engine")


def _largest_file() -> Input:
    """Half as much to read, beside a column that is not."""
    rows = MAX_ROWS // 2
    text, count = _engine_text(rows, LARGE_BYTES // 2)
    padding = b"," + b"x" * ((MAX_BYTES - len(text)) // (rows + 1) - 1)
    return extract(text.replace(b"\n", padding + b"\n"), count, channel=_MASKING, system="engine")


def _engine_text(rows: int, size: int) -> tuple[bytes, int]:
    """And its number of channels."""
    at = np.arange(rows) // 2
    keys = [
        ("tail", named("T", at % MAX_DIFFERENT_TEXTS)),
        ("position", pa.array(at // MAX_DIFFERENT_TEXTS)),
        ("time", times(at)),
        ("cycle", pa.array(at % 10)),
    ]
    count = MAX_CELLS // MAX_ROWS - len(keys)
    return _filled(keys, count, size), count


def _filled(keys: Columns, count: int, size: int) -> bytes:
    rows = len(keys[0][1])
    width = (size - len(as_text(keys)) - 1000) // (rows * count) - 1
    spellings = pa.array(["x" * width, *(f"{number:0{width}}" for number in range(1, 100))])
    cells = spellings.take(np.random.default_rng(0).integers(0, 100, rows))
    return as_text(keys + [(f"c{at}", cells) for at in range(count)]).replace(b"2026-03-13", b"13/03/2026")
