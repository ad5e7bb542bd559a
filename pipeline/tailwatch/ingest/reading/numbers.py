"""Cells as numbers. NaN stands for an empty cell, and infinity for one that holds no number."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from tailwatch.errors import UnreadableFileError
from tailwatch.ingest.reading.table import Column, Floats, Table, distinct, flags

NOTHING = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "\\n", "-", "–", "—"})
"""How programs and people write that there is no value."""

_EITHER_MARK = r"^\s*[-+−]?[1-9]\d{0,2}[.,]\d{3}\s*$"
_SHOWS_MARK = {
    mark: rf"^\s*[-+−]?(?:[\d{other}' ]*[{mark}]\d+(?:[eE][-+]?\d+)?|\d{{1,3}}(?:[{other}]\d{{3}}){{2,}})\s*$"
    for mark, other in (".,", ",.")
}
_NUMBER = {
    mark: re.compile(
        rf"([-+]?)(\d*|[1-9]\d{{0,2}}(?:[{other}'’\s]\d{{2,3}})*[{other}'’\s]\d{{3}})(?:[{mark}](\d*))?(e[-+]?\d+)?",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}
_TYPOGRAPHY = str.maketrans("−–\xa0\u202f\u2009", "--   ")


def mark_shown_by(cells: Iterable[str]) -> str | None:
    """The decimal mark of these few cells, if they leave no doubt."""
    text = "\n".join(cells)
    marks = [mark for mark in ".," if mark in text]
    if len(marks) != 1:
        return None
    telling = (
        c for c in text.split("\n") if re.match(_SHOWS_MARK[marks[0]], c) and not re.match(_EITHER_MARK, c)
    )
    return marks[0] if any(telling) else None


def with_decimal_mark(table: Table, numeric: Collection[str]) -> Table:
    """Settle the mark by the cells that can be read only one way. Refuse a file that has only the others."""
    if table.decimal:
        return table
    votes, doubt = dict.fromkeys(".,", 0), None
    for column in (c for name in numeric for c in table.columns.get(name, ()) if c.is_text):
        doubtful = flags(pc.match_substring_regex(column.cells, _EITHER_MARK))
        for mark, pattern in _SHOWS_MARK.items():
            votes[mark] += int((flags(pc.match_substring_regex(column.cells, pattern)) & ~doubtful).sum())
        if doubt is None and doubtful.any():
            doubt = table.cell(column, int(doubtful.argmax()))
    if doubt and votes["."] == votes[","]:
        raise UnreadableFileError(
            f'{doubt} may have a decimal mark or a thousands mark: set [layout] decimal = "." or ","'
        )
    return replace(table, decimal="," if votes[","] > votes["."] else ".")


def read_numbers(
    column: Column, decimal: str | None, words: Mapping[str, float] | None = None, unit: str = ""
) -> Floats:
    """`words` are in lower case. A cell may end in `unit`."""
    cells = column.cells
    if pa.types.is_timestamp(cells.type):
        return np.where(flags(cells.is_null()), np.nan, np.inf)
    if not column.is_text:
        return np.array(cells.to_numpy(zero_copy_only=False), dtype=np.float64)
    if decimal != "," and not words:
        try:
            numbers = pc.cast(pc.if_else(pc.equal(cells, ""), None, cells), pa.float64())
            return np.array(numbers.to_numpy(zero_copy_only=False))
        except pa.ArrowInvalid:
            pass
    texts, codes = distinct(cells)
    return np.array([_number(text, decimal or ".", words or {}, unit) for text in texts], dtype=np.float64)[
        codes
    ]


def _number(cell: str, decimal: str, words: Mapping[str, float], unit: str) -> float:
    text = cell.strip().strip("\"'").casefold()
    if text in words:
        return words[text]
    if text in NOTHING:
        return np.nan
    text = text.removesuffix(unit.casefold()).translate(_TYPOGRAPHY).strip()
    if text.endswith("-") or (text.startswith("(") and text.endswith(")")):
        text = "-" + text.strip("()").removesuffix("-")
    found = _NUMBER[decimal].fullmatch(text) if len(text) <= 100 else None
    if not found or not (found[2] or found[3]):
        return np.inf
    whole = found[2] if found[2].isdigit() else re.sub(r"\D", "", found[2])
    return float(f"{found[1]}{whole}.{found[3] or ''}{found[4] or ''}")
