"""The table that every file format is read into, and conversions of its Arrow cells."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, chain, groupby
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import DTypeLike, NDArray

from tailwatch.readers.limits import MAX_DIFFERENT_TEXTS, refuse_over
from tailwatch_models.arrays import Mask

Integers = NDArray[np.int64]
Instants = NDArray[np.datetime64]

_TEXT = pa.string()
_FRAME_TEXT = pd.StringDtype("pyarrow", na_value=np.nan)


@dataclass(frozen=True)
class Column:
    title: str
    """As the file spells it."""
    unit: str
    parts: Sequence[pa.Array]
    """One per chunk of the file. A numeric column's part is text if any of its cells failed to parse."""
    labels: Sequence[tuple[str, str]] = ()
    """The title and unit of each part, where joined exports differ in them."""

    @property
    def is_text(self) -> bool:
        return any(map(is_text, self.parts))

    @property
    def cells(self) -> pa.Array:
        """All the parts as one array."""
        parts = [as_text(part) for part in self.parts] if self.is_text else self.parts
        return parts[0] if len(parts) == 1 else pa.concat_arrays(parts)

    @cached_property
    def edges(self) -> list[int]:
        """The row at which each part begins, and then the number of rows."""
        return [0, *accumulate(map(len, self.parts))]

    def only(self, row: int) -> Column:
        """The column of that one row."""
        at = bisect(self.edges, row) - 1
        title, unit = self.labels[at] if self.labels else (self.title, self.unit)
        return Column(title, unit, [self.parts[at].slice(row - self.edges[at], 1)])

    def by_label(self) -> list[Column]:
        """The column, split wherever its title or unit changes."""
        if not self.labels:
            return [self]
        stretches = groupby(zip(self.labels, self.parts, strict=True), key=lambda pair: pair[0])
        return [Column(title, unit, [part for _, part in pairs]) for (title, unit), pairs in stretches]

    def quoted(self, row: int) -> str:
        """One cell, quoted and cut short for a message."""
        cell = as_text(self.only(row).parts[0])[0].as_py() or ""
        return repr(cell.strip()[:40])


@dataclass(frozen=True)
class Table:
    columns: dict[str, list[Column]]
    """By the name that was asked for. A fast parameter may repeat its column."""
    lines: Integers
    """Each row's line number in the file, from 1."""
    place: str = "line"
    """The word for it in messages: "line" or "row"."""
    decimal: str | None = "."
    """The decimal mark, or None until `with_decimal_mark` has inferred it."""
    malformed: dict[int, str] = field(default_factory=dict)
    """The lines with the wrong number of cells, each with its message."""
    notes: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)
    """The titles of the file's other columns."""
    unused_sheets: list[str] = field(default_factory=list)
    joins: list[int] = field(default_factory=list)
    """The lines on which further exports begin."""

    def first(self, name: str) -> Column | None:
        return self.columns[name][0] if name in self.columns else None

    def cell(self, column: Column, row: int) -> str:
        """The start of a message about one cell, such as `line 7, column 'EGT': 'n/a'`."""
        return f"{self.place} {self.lines[row]}, column {column.title!r}: {column.quoted(row)}"

    def without_blank_rows(self) -> Table:
        columns = chain(*self.columns.values())
        filled = [_filled(parts) for parts in zip(*(column.parts for column in columns), strict=True)]
        return self if all(rows.all() for rows in filled) else self.filter(np.concatenate(filled))

    def filter(self, rows: Mask) -> Table:
        def kept(column: Column) -> Column:
            pairs = zip(column.parts, np.split(rows, column.edges[1:-1]), strict=True)
            return replace(column, parts=[part if mask.all() else part.filter(mask) for part, mask in pairs])

        named = {name: list(map(kept, repeats)) for name, repeats in self.columns.items()}
        return replace(self, columns=named, lines=self.lines[rows])


def is_text(cells: pa.Array) -> bool:
    return bool(cells.type == _TEXT)


def as_text(cells: pa.Array) -> pa.Array:
    return cells if is_text(cells) else cells.cast(_TEXT)


def lengths(texts: pa.Array) -> NDArray[np.int32]:
    """The length of each text in bytes; 0 for a null."""
    edges = byte_offsets(texts)
    return (edges[1:] - edges[:-1]) * (to_mask(texts.is_valid()) if texts.null_count else 1)


def byte_offsets(texts: pa.Array) -> NDArray[np.int32]:
    """Where each text begins in the array's buffer of bytes, and where the last ends."""
    return np.frombuffer(texts.buffers()[1], np.int32, len(texts) + 1, 4 * texts.offset)


def to_mask(answers: pa.Array) -> Mask:
    """An Arrow boolean array as a NumPy mask, with False for null."""
    known = answers.fill_null(False) if answers.null_count else answers
    return np.asarray(known.to_numpy(zero_copy_only=False))


def factorize(cells: pa.Array) -> tuple[list[str], Integers]:
    """The distinct texts, and each cell's index among them."""
    texts = as_text(cells)
    encoded = (texts.fill_null("") if texts.null_count else texts).dictionary_encode()
    refuse_over(MAX_DIFFERENT_TEXTS, len(encoded.dictionary), "different texts in a column")
    return encoded.dictionary.to_pylist(), encoded.indices.to_numpy().astype(np.int64)


def frame_column(cells: NDArray[Any]) -> NDArray[Any] | pd.api.extensions.ExtensionArray:
    """An array as a pandas column: objects become text, and instants UTC to the microsecond."""
    if cells.dtype.kind == "O":
        return pd.arrays.ArrowStringArray(pa.array(cells, pa.large_string()), dtype=_FRAME_TEXT)  # type: ignore[call-arg]
    if cells.dtype.kind == "M":
        return pd.DatetimeIndex(cells.astype("datetime64[us]"), tz="UTC").array
    return cells


def map_cells(cells: pa.Array, function: Callable[[str], object], dtype: DTypeLike) -> NDArray[Any]:
    """`function` of each cell's text, called once for each distinct text."""
    texts, codes = factorize(cells)
    return np.asarray(np.array([function(text) for text in texts], dtype)[codes])


def rewrite_cells(cells: pa.Array, rewrite: Callable[[str], str]) -> pa.Array:
    """As `map_cells`, from text to text."""
    texts, codes = factorize(cells)
    return pa.array([rewrite(text) for text in texts], _TEXT).take(codes)


def _filled(parts: Sequence[pa.Array]) -> Mask:
    """The rows in which any of these columns holds something."""
    filled = np.zeros(len(parts[0]), dtype=bool)
    for part in sorted(parts, key=is_text):
        if is_text(part):
            filled |= lengths(pc.utf8_trim_whitespace(part)) > 0
        else:
            filled |= to_mask(part.is_valid()) if part.null_count else True
        if filled.all():
            break
    return filled
