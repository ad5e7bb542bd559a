"""The wanted columns of a file, whatever its format, with the place of each row."""

from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]
Integers = NDArray[np.int64]
Instants = NDArray[np.datetime64]


@dataclass(frozen=True)
class Column:
    title: str
    """As the file spells it."""
    unit: str
    cells: pa.Array

    @property
    def is_text(self) -> bool:
        return bool(pa.types.is_string(self.cells.type))

    def shown(self, row: int) -> str:
        """One cell, quoted and cut short for a message."""
        cell = pc.cast(self.cells.slice(row, 1), pa.string())[0].as_py() or ""
        return repr(cell.strip()[:40])


@dataclass(frozen=True)
class Table:
    columns: dict[str, list[Column]]
    """By the name that was asked for. A fast parameter may repeat its column."""
    lines: Integers
    """Each row's place in the file, from 1."""
    place: str = "line"
    """What the file's format calls such a place."""
    decimal: str | None = "."
    """The decimal mark, where it is settled already."""
    misshapen: dict[int, str] = field(default_factory=dict)
    """The lines that make no row, with the reason."""
    notes: list[str] = field(default_factory=list)

    def first(self, name: str) -> Column | None:
        return self.columns[name][0] if name in self.columns else None

    def cell(self, column: Column, row: int) -> str:
        """How every reason begins: where the cell is, and what it holds."""
        return f"{self.place} {self.lines[row]}, column {column.title!r}: {column.shown(row)}"

    def without_blank_rows(self) -> "Table":
        blank = np.ones(len(self.lines), dtype=bool)
        columns = [column for repeats in self.columns.values() for column in repeats]
        for column in sorted(columns, key=lambda column: column.is_text):
            cells = pc.utf8_trim_whitespace(column.cells) if column.is_text else column.cells
            blank &= flags(pc.equal(cells, "").fill_null(True) if column.is_text else cells.is_null())
            if not blank.any():
                return self
        kept = {
            name: [replace(column, cells=column.cells.filter(~blank)) for column in repeats]
            for name, repeats in self.columns.items()
        }
        return replace(self, columns=kept, lines=self.lines[~blank])


def flags(answers: pa.Array) -> Flags:
    """Arrow's booleans as numpy's, a null being False."""
    known = answers.fill_null(False) if answers.null_count else answers
    return np.asarray(known.to_numpy(zero_copy_only=False))


def distinct(cells: pa.Array) -> tuple[list[str], Integers]:
    """The different texts, and which of them each cell holds, so that each is worked on once."""
    encoded = (cells.fill_null("") if cells.null_count else cells).dictionary_encode()
    return encoded.dictionary.to_pylist(), encoded.indices.to_numpy().astype(np.int64)
