"""One export in delimited text as a table."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.csv

from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.header import Header, find_header, is_blank, is_remark, split
from tailwatch.readers.later_headers import has_header
from tailwatch.readers.limits import (
    MAX_MISSHAPEN_LINES,
    MAX_QUOTED_LENGTH,
    refuse_large_table,
    refuse_misshapen,
)
from tailwatch.readers.names import Wanted, unused_titles
from tailwatch.readers.numbers import mark_shown_by
from tailwatch.readers.pieces import first_lines, occurrences
from tailwatch.readers.table import Column, Integers, Table

_PLAIN_NUMBER = re.compile(r" *(?:[-+]?[\d.,]+(?:e[-+]?\d+)?|nan)? *", re.IGNORECASE)
_QUOTED_COMMA = re.compile(rb'"[^",\n]*\d,\d[^"\n]*"')
_FOLDED = "\x1e"


class _Plan(NamedTuple):
    header: Header
    places: list[int]
    """Of the wanted columns."""
    floats: set[int]
    """Those to parse straight to floats."""
    decimal: str


class AnotherHeaderError(Exception):
    def __init__(self, first: Header) -> None:
        self.first = first


def read_export(
    pieces: Iterator[bytes],
    file_bytes: int,
    wanted: Wanted,
    layout: Layout,
    place: str,
    above: int | None = None,
) -> Table:
    """`above` is how many lines come before one of several exports. Without it, a second header raises."""
    head = first_lines(first := next(pieces))
    header = find_header(head, wanted, layout, above or 0)
    decimal, floats = _plain_numbers(head, header, wanted, layout)
    places = [match.place for matches in header.found.values() for match in matches]
    plan = _Plan(header, places, floats, decimal or ".")

    parts: dict[int, list[pa.Array]] = {at: [] for at in places}
    lines: list[Integers] = []
    misshapen: dict[int, str] = {}
    before, passed_over, size, may_hold_commas = header.body, 0, 0, header.separator != ","
    start = sum(len(line.encode()) + 1 for line in head[: header.body])
    for body in _bodies(chain([first], pieces), start, header.separator):
        count = occurrences(b"\n", body) + (body[-1] != ord("\n"))
        refuse_large_table(file_bytes, before - header.body + count, len(places), size)
        if decimal is None and not may_hold_commas:
            may_hold_commas = occurrences(b'"', body) > 0 and bool(_QUOTED_COMMA.search(body))
        parsed, starts, skipped = _rows(body, count, plan)
        if above is None and has_header(body, parsed, [row.text for row in skipped], header, wanted):
            raise AnotherHeaderError(header)
        starts += (above or 0) + before + 1
        before, passed_over = before + count, passed_over + len(skipped)
        size += parsed.get_total_buffer_size()
        refuse_misshapen(passed_over)
        for row in skipped:
            if not is_blank(row.text) and not is_remark(row.text):
                line = int(starts[row.number - 1])
                cells = f"{row.actual_columns} cells, not {header.width}"
                misshapen[line] = f"{place} {line} has {cells}: {row.text.strip()[:60]!r}"
        lines.append(np.delete(starts, [row.number - 1 for row in skipped]) if skipped else starts)
        for at, column in zip(places, parsed.columns, strict=True):
            parts[at] += column.chunks or [column.combine_chunks()]

    columns = {
        name: [Column(title, unit, parts[at]) for at, title, unit in matches]
        for name, matches in header.found.items()
    }
    notes = [f"separated by {header.separator!r}"] * (place == "line") + header.notes
    decimal = decimal or (None if may_hold_commas else ".")
    unused = unused_titles(header.titles, header.found)
    return Table(columns, np.concatenate(lines), place, decimal, misshapen, notes, unused)


def _plain_numbers(
    head: list[str], header: Header, wanted: Wanted, layout: Layout
) -> tuple[str | None, set[int]]:
    """The decimal mark and the columns that can be parsed straight to floats, going by the first rows."""
    floats = {match.place for name, each in header.found.items() if name in wanted.numeric for match in each}
    decimal: str | None = layout.decimal
    for line in head[header.body :]:
        if len(cells := split(line, header.separator)) == header.width:
            floats = {place for place in floats if _PLAIN_NUMBER.fullmatch(cells[place])}
            if decimal := decimal or mark_shown_by([cells[place] for place in floats]):
                return decimal, floats
        if header.separator == "," and '"' not in line:
            return decimal, floats
    return decimal, set()


def _bodies(pieces: Iterator[bytes], start: int, separator: str) -> Iterator[memoryview]:
    """The lines of data in each piece. Those of the first begin at `start`."""
    for piece in pieces:
        body = memoryview(piece)[start:]
        yield (_single_spaced(body) if separator == " " else body) or memoryview(b"\n")
        start = 0


def _single_spaced(body: memoryview) -> memoryview:
    """One space between cells, and none at either end of a line."""
    text = np.frombuffer(bytes(body).replace(b"\t", b" ").strip(b" "), np.uint8)
    space = text == ord(" ")
    space[:-1] &= space[1:] | (text[1:] == ord("\n"))
    return memoryview(text[~space].tobytes().replace(b"\n ", b"\n"))


def _rows(
    body: memoryview, count: int, plan: _Plan
) -> tuple[pa.Table, Integers, list[pyarrow.csv.InvalidRow]]:
    """Of `count` lines: the rows, the line from 0 on which each starts, and those of another width."""
    starts = np.arange(count)
    parsed, skipped = _parse(body, plan)
    if parsed.num_rows + len(skipped) != count:
        body, starts = _one_row_a_line(body, plan.header.separator)
        parsed, skipped = _parse(body, plan)
    if parsed.num_rows + len(skipped) != len(starts):
        raise UnreadableFileError("the quotation marks in the file do not pair up")
    return parsed, starts, skipped


def _parse(body: memoryview, plan: _Plan) -> tuple[pa.Table, list[pyarrow.csv.InvalidRow]]:
    skipped: list[pyarrow.csv.InvalidRow] = []

    def skip(row: pyarrow.csv.InvalidRow) -> str:
        skipped.append(row)
        return "skip" if len(skipped) <= MAX_MISSHAPEN_LINES else "error"

    kinds = {str(at): pa.float64() if at in plan.floats else pa.string() for at in plan.places}
    try:
        # Not read_csv, which starts a thread on every call.
        parsed = pyarrow.csv.open_csv(
            pa.BufferReader(pa.py_buffer(body)),
            pyarrow.csv.ReadOptions(
                column_names=list(map(str, range(plan.header.width))),
                use_threads=False,
                block_size=len(body) + 1,
            ),
            pyarrow.csv.ParseOptions(
                delimiter=plan.header.separator, ignore_empty_lines=False, invalid_row_handler=skip
            ),
            pyarrow.csv.ConvertOptions(
                include_columns=list(kinds),
                column_types=kinds,
                null_values=[""],
                strings_can_be_null=True,
                decimal_point=plan.decimal,
                check_utf8=False,
            ),
        ).read_all()
    except pa.ArrowInvalid as error:
        refuse_misshapen(len(skipped))
        if plan.floats:
            return _parse(body, plan._replace(floats=set()))
        raise UnreadableFileError(f"the file is no table: {str(error)[:200]!r}") from None
    return parsed, skipped


def _one_row_a_line(body: memoryview, separator: str) -> tuple[memoryview, Integers]:
    """Fold quoted cells that span lines, and spoil only the cell of a quote that never closes."""

    def mended(quote: re.Match[str]) -> str:
        return quote[0].replace("\n", _FOLDED) if quote[1] else "\ufffd"

    edge = re.escape(separator) + r"\n"
    cell = rf'"(?<![^{edge}]")((?:[^"]|""){{0,{MAX_QUOTED_LENGTH}}}+" *(?![^{edge}]))?'
    text = re.sub(cell, mended, str(body, "utf-8").replace(_FOLDED, " "))
    heights = np.array([line.count(_FOLDED) + 1 for line in text.removesuffix("\n").split("\n")])
    return memoryview(text.replace(_FOLDED, " ").encode()), np.cumsum(heights) - heights
