"""The files within the reader's limits that take the most memory, for `benchmarks.reading --limits`."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pyarrow as pa

from benchmarks.reading_inputs import PASSING, Columns, Input, as_text, extract, named, times
from tailwatch.ingest.reading.limits import (
    MAX_BYTES,
    MAX_CELLS,
    MAX_DIFFERENT_TEXTS,
    MAX_RECORDINGS,
    MAX_ROWS,
    MAX_SIGNALS,
)


def at_the_limits() -> Iterator[tuple[str, Callable[[], Input]]]:
    """In each, every column of numbers has bad cells throughout, and a third of the samples are masked."""
    yield "one recording, its rows backwards", partial(_recordings, 1, MAX_CELLS // MAX_ROWS - 2)
    yield "the most recordings", partial(_recordings, MAX_RECORDINGS, MAX_SIGNALS // MAX_RECORDINGS)
    yield "engine rows of a million tails, half of them corrected", _engine_rows


def _recordings(recordings: int, count: int) -> Input:
    at = np.arange(MAX_CELLS // (count + 2))[::-1]
    keys = [("recording", pa.array(at * recordings // len(at))), ("time", times(at // 8))]
    return _filled(keys, count)


def _engine_rows() -> Input:
    at = np.arange(MAX_ROWS) // 2
    keys = [
        ("tail", named("T", at % MAX_DIFFERENT_TEXTS)),
        ("position", pa.array(at // MAX_DIFFERENT_TEXTS)),
        ("time", times(at)),
        ("cycle", pa.array(at % 10)),
    ]
    return _filled(keys, MAX_CELLS // MAX_ROWS - len(keys), system="engine")


def _filled(keys: Columns, count: int, system: str = PASSING) -> Input:
    rows = len(keys[0][1])
    width = (MAX_BYTES - len(as_text(keys)) - 1000) // (rows * count) - 1
    spellings = pa.array(["x" * width, *(f"{number:0{width}}" for number in range(1, 100))])
    cells = spellings.take(np.random.default_rng(0).integers(0, 100, rows))
    text = as_text(keys + [(f"c{at}", cells) for at in range(count)]).replace(b"2026-03-13", b"13/03/2026")
    return extract(text, count, channel={"range": [0, 66]}, system=system)
