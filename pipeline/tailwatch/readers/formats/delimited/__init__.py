"""Reading delimited text (CSV, TSV, or columns between spaces) as a table, with Arrow's parser."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

import numpy as np
import pyarrow as pa
from pyarrow.csv import ConvertOptions, InvalidRow, ParseOptions, ReadOptions, open_csv

from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.readers import limits
from tailwatch.readers.formats.delimited.chunks import count_byte, detect_encoding, first_lines, read_chunks
from tailwatch.readers.formats.delimited.header import Header, find_header, is_blank, is_comment, split
from tailwatch.readers.formats.delimited.joined_exports import concat_tables, has_header, split_exports
from tailwatch.readers.limits import refuse_large_table, refuse_malformed, refuse_over
from tailwatch.readers.names import ColumnSpec, places_of, unused_titles
from tailwatch.readers.numbers import detect_decimal_mark
from tailwatch.readers.table import Column, Integers, Table

_PLAIN_NUMBER = re.compile(r" *(?:[-+]?[\d.,]+(?:e[-+]?\d+)?|nan)? *", re.IGNORECASE)
_QUOTED_COMMA = re.compile(rb'"[^",\n]*\d,\d[^"\n]*"')
_FOLDED = "\x1e"


class _SecondHeaderError(Exception):
    def __init__(self, first: Header) -> None:
        self.first = first


def read_delimited(content: bytes, wanted: ColumnSpec, layout: Layout, place: str = "line") -> Table:
    """The text is read as one export, and again export by export if a second header turns up."""
    encoding = layout.encoding or detect_encoding(content)
    try:
        table = _read_export(read_chunks(content, encoding), len(content), wanted, layout, place)
    except _SecondHeaderError as another:
        refuse_over(limits.MAX_JOINED_BYTES, len(content), "bytes in exports that are joined")
        text = b"".join(read_chunks(content, encoding)).replace(codecs.BOM_UTF8, b"")
        table = _read_joined(text, another.first, wanted, layout, place)
    if place == "line":
        table.notes.insert(0, f"text in {encoding}")
    return table


def _read_joined(text: bytes, first: Header, wanted: ColumnSpec, layout: Layout, place: str) -> Table:
    tables: dict[int, Table] = {}
    rows = columns = malformed = 0
    for before, export in split_exports(text, first, wanted):
        table = _read_export(read_chunks(export, "utf-8"), len(text), wanted, layout, place, before)
        tables[before] = table
        rows, columns = rows + len(table.lines), max(columns, sum(map(len, table.columns.values())))
        refuse_large_table(len(text), rows, columns, 0)
        refuse_malformed(malformed := malformed + len(table.malformed))
    return concat_tables(list(tables.values()), list(tables))


def _read_export(
    chunks: Iterator[bytes],
    file_bytes: int,
    wanted: ColumnSpec,
    layout: Layout,
    place: str,
    above: int | None = None,
) -> Table:
    """Read one header and its rows. `above` is the number of lines before one of several joined exports.

    Without `above`, a second header raises `_SecondHeaderError`.
    """
    head = first_lines(first := next(chunks))
    header = find_header(head, wanted, layout, above or 0)
    decimal, floats = _sniff_numbers(head, header, wanted, layout)
    places = places_of(header.found)

    parts: dict[int, list[pa.Array]] = {at: [] for at in places}
    lines: list[Integers] = []
    malformed: dict[int, str] = {}
    before, skipped_lines, size, may_hold_commas = header.body, 0, 0, header.separator != ","
    start = sum(len(line.encode()) + 1 for line in head[: header.body])
    for body in _bodies(chain([first], chunks), start, header.separator):
        count = count_byte(b"\n", body) + (body[-1] != ord("\n"))
        refuse_large_table(file_bytes, before - header.body + count, len(places), size)
        if decimal is None and not may_hold_commas:
            may_hold_commas = count_byte(b'"', body) > 0 and bool(_QUOTED_COMMA.search(body))
        parsed, starts, skipped = _parse_lines(body, count, header, floats, decimal)
        if above is None and has_header(body, parsed, [row.text for row in skipped], header, wanted):
            raise _SecondHeaderError(header)
        starts += (above or 0) + before + 1
        before, skipped_lines = before + count, skipped_lines + len(skipped)
        size += parsed.get_total_buffer_size()
        refuse_malformed(skipped_lines)
        for row in skipped:
            if not is_blank(row.text) and not is_comment(row.text):
                line = int(starts[row.number - 1])
                cells = f"{row.actual_columns} cells, not {header.width}"
                malformed[line] = f"{place} {line} has {cells}: {row.text.strip()[:60]!r}"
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
    return Table(columns, np.concatenate(lines), place, decimal, malformed, notes, unused)


def _sniff_numbers(
    head: list[str], header: Header, wanted: ColumnSpec, layout: Layout
) -> tuple[str | None, set[int]]:
    """The decimal mark and the columns that can be parsed straight to floats, going by the first rows."""
    floats = {match.place for name, each in header.found.items() if name in wanted.numeric for match in each}
    decimal: str | None = layout.decimal
    for line in head[header.body :]:
        if len(cells := split(line, header.separator)) == header.width:
            floats = {place for place in floats if _PLAIN_NUMBER.fullmatch(cells[place])}
            if decimal := decimal or detect_decimal_mark([cells[place] for place in floats]):
                return decimal, floats
        if header.separator == "," and '"' not in line:
            return decimal, floats
    return decimal, set()


def _bodies(chunks: Iterator[bytes], start: int, separator: str) -> Iterator[memoryview]:
    """The data lines of each chunk. In the first chunk they begin at byte `start`."""
    for chunk in chunks:
        body = memoryview(chunk)[start:]
        yield (_single_spaced(body) if separator == " " else body) or memoryview(b"\n")
        start = 0


def _single_spaced(body: memoryview) -> memoryview:
    """One space between cells, and none at either end of a line."""
    text = np.frombuffer(bytes(body).replace(b"\t", b" ").strip(b" "), np.uint8)
    space = text == ord(" ")
    space[:-1] &= space[1:] | (text[1:] == ord("\n"))
    return memoryview(text[~space].tobytes().replace(b"\n ", b"\n"))


def _parse_lines(
    body: memoryview, count: int, header: Header, floats: set[int], decimal: str | None
) -> tuple[pa.Table, Integers, list[InvalidRow]]:
    """Parse `count` lines: the rows, the line (from 0) on which each starts, and the malformed rows."""
    starts = np.arange(count)
    parsed, skipped = _parse(body, header, floats, decimal)
    if parsed.num_rows + len(skipped) != count:
        body, starts = _one_row_a_line(body, header.separator)
        parsed, skipped = _parse(body, header, floats, decimal)
    if parsed.num_rows + len(skipped) != len(starts):
        raise UnreadableFileError("the quotation marks in the file do not pair up")
    return parsed, starts, skipped


def _parse(
    body: memoryview, header: Header, floats: set[int], decimal: str | None
) -> tuple[pa.Table, list[InvalidRow]]:
    """`floats` are the columns to try as numbers. If a cell is not one, all are parsed as text."""
    skipped: list[InvalidRow] = []

    def skip(row: InvalidRow) -> str:
        skipped.append(row)
        return "skip" if len(skipped) <= limits.MAX_MALFORMED_LINES else "error"

    names = list(map(str, range(header.width)))
    kinds = {str(at): pa.float64() if at in floats else pa.string() for at in places_of(header.found)}
    try:
        # Not read_csv, which starts a thread on every call.
        parsed = open_csv(
            pa.BufferReader(pa.py_buffer(body)),
            ReadOptions(column_names=names, use_threads=False, block_size=len(body) + 1),
            ParseOptions(delimiter=header.separator, ignore_empty_lines=False, invalid_row_handler=skip),
            ConvertOptions(
                include_columns=list(kinds),
                column_types=kinds,
                null_values=[""],
                strings_can_be_null=True,
                decimal_point=decimal or ".",
                check_utf8=False,
            ),
        ).read_all()
    except pa.ArrowInvalid as error:
        refuse_malformed(len(skipped))
        if floats:
            return _parse(body, header, set(), decimal)
        raise UnreadableFileError(f"the file is no table: {str(error)[:200]!r}") from None
    return parsed, skipped


def _one_row_a_line(body: memoryview, separator: str) -> tuple[memoryview, Integers]:
    """Join the lines of a quoted cell. A quote that never closes damages only its own cell."""

    def mended(quote: re.Match[str]) -> str:
        return quote[0].replace("\n", _FOLDED) if quote[1] else "\ufffd"

    edge = re.escape(separator) + r"\n"
    cell = rf'"(?<![^{edge}]")((?:[^"]|""){{0,{limits.MAX_QUOTED_LENGTH}}}+" *(?![^{edge}]))?'
    text = re.sub(cell, mended, str(body, "utf-8").replace(_FOLDED, " "))
    heights = np.array([line.count(_FOLDED) + 1 for line in text.removesuffix("\n").split("\n")])
    return memoryview(text.replace(_FOLDED, " ").encode()), np.cumsum(heights) - heights
