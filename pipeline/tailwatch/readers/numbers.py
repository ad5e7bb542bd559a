"""Parsing cells as numbers. NaN stands for an empty cell, and infinity for one that is not a number."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.table import Column, Table, is_text, lengths, map_cells, to_mask
from tailwatch_models.arrays import Floats, Mask

NA_VALUES = frozenset({"", "nan", "na", "n/a", "#n/a", "null", "none", "\\n", "-", "–", "—"})
"""How programs and people write that there is no value."""

_GROUPING = "'’ \xa0\u2009\u202f"
_AMBIGUOUS = r"^\s*[-+−]?[1-9]\d{0,2}[.,]\d{3}\s*$"
_SHOWS_MARK = {
    mark: rf"^\s*[-+−]?(?:[\d{other}{_GROUPING}]*[{mark}]\d+(?:[eE][-+]?\d+)?"
    rf"|\d{{1,3}}(?:[{other}]\d{{3}}){{2,}})\s*$"
    for mark, other in (".,", ",.")
}
_NUMBER = {
    mark: re.compile(
        rf"([-+]?)(\d*|[1-9]\d{{0,2}}(?:[{other}{_GROUPING}]\d{{2,3}})*[{other}{_GROUPING}]\d{{3}})"
        rf"(?:[{mark}](\d*))?(e[-+]?\d+)?",
        re.ASCII,
    )
    for mark, other in (".,", ",.")
}
_DASHES = str.maketrans("−–", "--")


def detect_decimal_mark(cells: Sequence[str]) -> str | None:
    """The decimal mark of these cells, or None if they are ambiguous (1,234) or disagree."""
    marks = [mark for mark in ".," if any(mark in cell for cell in cells)]
    if len(marks) != 1:
        return None
    unambiguous = (re.match(_SHOWS_MARK[marks[0]], cell) and not re.match(_AMBIGUOUS, cell) for cell in cells)
    return marks[0] if any(unambiguous) else None


def with_decimal_mark(table: Table, numeric: Collection[str]) -> Table:
    """Infer the decimal mark by a vote of the unambiguous cells. A tie is refused if the mark matters."""
    if table.decimal:
        return table
    votes, example = dict.fromkeys(".,", 0), None
    for column in (column for name in numeric for column in table.columns.get(name, ())):
        for first, part in zip(column.edges, column.parts, strict=False):
            if not (is_text(part) and may_contain(part, ".,")):
                continue
            ambiguous = to_mask(pc.match_substring_regex(part, _AMBIGUOUS))
            for mark, pattern in _SHOWS_MARK.items():
                votes[mark] += int((to_mask(pc.match_substring_regex(part, pattern)) & ~ambiguous).sum())
            if example is None and ambiguous.any():
                example = table.cell(column, first + int(ambiguous.argmax()))
    if example and votes["."] == votes[","]:
        raise UnreadableFileError(
            f'{example} may have a decimal mark or a thousands mark: set [layout] decimal = "." or ","'
        )
    return replace(table, decimal="," if votes[","] > votes["."] else ".")


def read_numbers(
    column: Column, decimal: str | None, words: Mapping[str, float] | None = None, unit: str = ""
) -> Floats:
    """The column as a new array. `words` maps lower-case words to numbers. A cell may end in `unit`."""
    parts = [_numbers(part, decimal or ".", words or {}, unit) for part in column.parts]
    return np.concatenate(parts, dtype=np.float64)


def is_na(cells: pa.Array) -> Mask:
    return to_mask(pc.is_in(pc.utf8_lower(cells), pa.array(sorted(NA_VALUES))))


def may_contain(cells: pa.Array, marks: str) -> bool:
    """False only if none of the characters occurs. It searches the whole buffer, also of a slice."""
    text = bytes(cells.buffers()[2] or b"")
    return any(mark.encode() in text for mark in marks)


def _numbers(cells: pa.Array, mark: str, words: Mapping[str, float], unit: str) -> Floats:
    if isinstance(cells, pa.TimestampArray):
        return np.where(to_mask(cells.is_null()), np.nan, np.inf)
    if not is_text(cells):
        return np.asarray(cells.to_numpy(zero_copy_only=False))
    simple = np.zeros(len(cells), dtype=bool)
    numbers = np.full(len(cells), words.get("", np.nan))
    if not words:
        # Arrow reads a column of plain numbers whole, or else the cells that are plain.
        cells = pc.ascii_trim_whitespace(cells) if may_contain(cells, " ") else cells
        if mark == "." or not may_contain(cells, "."):
            with suppress(pa.ArrowInvalid):
                return parse_floats(cells, mark)
        simple = to_mask(pc.match_substring_regex(cells, rf"^-?[0-9]+([{mark}][0-9]+)?([eE][-+]?[0-9]+)?$"))
        numbers[simple] = parse_floats(cells.filter(simple), mark)
    other = ~simple & (lengths(cells) > 0)
    numbers[other] = map_cells(cells.filter(other), lambda text: _number(text, mark, words, unit), float)
    return numbers


def parse_floats(cells: pa.Array, mark: str) -> Floats:
    pointed = cells if mark == "." else pc.replace_substring(cells, mark, ".")
    return np.asarray(pointed.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False))


def _number(cell: str, decimal: str, words: Mapping[str, float], unit: str) -> float:
    text = cell.strip().strip("\"'").casefold()
    if text in words:
        return words[text]
    if text in NA_VALUES:
        return np.nan
    text = text.removesuffix(unit.casefold()).strip()
    if not text.isascii() and not re.search("[⁰¹²³⁴-⁹]", text):
        text = unicodedata.normalize("NFKC", text).translate(_DASHES)
    if text.endswith("-") or (text.startswith("(") and text.endswith(")")):
        text = "-" + text.strip("()").removesuffix("-")
    found = _NUMBER[decimal].fullmatch(text) if len(text) <= 100 else None
    if not found or not (found[2] or found[3]):
        return np.inf
    whole = found[2] if found[2].isdigit() else re.sub(r"\D", "", found[2])
    return float(f"{found[1]}{whole}.{found[3] or ''}{found[4] or ''}")
