"""Delimited text as a table."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.csv

from tailwatch.errors import UnreadableFileError
from tailwatch.feeds.layout import Layout
from tailwatch.ingest.reading.header import Header, find_header, first_lines, is_blank, split
from tailwatch.ingest.reading.limits import MAX_MISSHAPEN_LINES, refuse_large_table, refuse_over
from tailwatch.ingest.reading.names import Wanted
from tailwatch.ingest.reading.numbers import mark_shown_by
from tailwatch.ingest.reading.table import Column, Integers, Table

_PLAIN_NUMBER = re.compile(r" *(?:[-+]?[\d.,]+(?:e[-+]?\d+)?|nan)? *", re.IGNORECASE)
_QUOTED_COMMA = re.compile(r'"[^",\n]*\d,\d[^"\n]*"')
_FOLDED = "\x1e"


def decoded(content: bytes, encoding: str) -> str:
    text = content.decode(encoding, errors="replace")
    start = text[:4096]
    if start.count("\0") > len(start) / 20 or start.count("\ufffd") > len(start) / 3:
        raise UnreadableFileError(
            f"the file is binary, or text in another encoding than {encoding}: "
            "save it as UTF-8 CSV, Parquet or .xlsx, or set `encoding`"
        )
    if not text or text.isspace():
        raise UnreadableFileError("the file is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_delimited(text: str, wanted: Wanted, layout: Layout, place: str = "line") -> Table:
    head = first_lines(text)
    header = find_header(head, wanted, layout)
    places = [match.place for matches in header.found.values() for match in matches]
    body = text[sum(len(line) + 1 for line in head[: header.body]) :]
    count = body.count("\n") + (not body.endswith("\n"))
    refuse_large_table(count, len(places))
    if header.separator == " ":
        body = re.sub(r"(?m)^ | $", "", re.sub(r"[ \t]{2,}|\t", " ", body))

    decimal, floats = _plain_numbers(head, header, wanted, layout)
    if decimal is None and header.separator == "," and not _QUOTED_COMMA.search(body):
        decimal = "."
    lines = np.arange(count) + header.body + 1
    parsed, skipped = _parse(body, header, places, floats, decimal)
    if parsed.num_rows + len(skipped) != count:
        body, lines = _one_row_a_line(body, header)
        parsed, skipped = _parse(body, header, places, floats, decimal)
    if parsed.num_rows + len(skipped) != len(lines):
        raise UnreadableFileError("the quotation marks in the file do not pair up")

    misshapen = {
        int(lines[row.number - 1]): f"{place} {lines[row.number - 1]} has {row.actual_columns} cells, "
        f"not {header.width}: {row.text.strip()[:60]!r}"
        for row in skipped
        if not is_blank(row.text) and not row.text.startswith("#")
    }
    columns = {
        name: [Column(title, unit, _whole(parsed[str(at)])) for at, title, unit in matches]
        for name, matches in header.found.items()
    }
    lines = np.delete(lines, [row.number - 1 for row in skipped]) if skipped else lines
    notes = [f"separated by {header.separator!r}"] * (place == "line") + header.notes
    return Table(columns, lines, place, decimal, misshapen, notes)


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


def _parse(
    body: str, header: Header, places: list[int], floats: set[int], decimal: str | None
) -> tuple[pa.Table, list[pyarrow.csv.InvalidRow]]:
    skipped: list[pyarrow.csv.InvalidRow] = []

    def skip(row: pyarrow.csv.InvalidRow) -> str:
        skipped.append(row)
        return "skip" if len(skipped) <= MAX_MISSHAPEN_LINES else "error"

    content = body.encode(errors="replace") or b"\n"
    try:
        parsed = pyarrow.csv.read_csv(
            pa.BufferReader(content),
            pyarrow.csv.ReadOptions(
                column_names=[str(place) for place in range(header.width)],
                use_threads=False,
                block_size=len(content) + 1,
            ),
            pyarrow.csv.ParseOptions(
                delimiter=header.separator, ignore_empty_lines=False, invalid_row_handler=skip
            ),
            pyarrow.csv.ConvertOptions(
                include_columns=[str(place) for place in places],
                column_types={str(at): pa.float64() if at in floats else pa.string() for at in places},
                null_values=[""],
                strings_can_be_null=True,
                decimal_point=decimal or ".",
                check_utf8=False,
            ),
        )
    except pa.ArrowInvalid as error:
        refuse_over(MAX_MISSHAPEN_LINES, len(skipped), "lines with the wrong number of cells")
        if floats:
            return _parse(body, header, places, set(), decimal)
        raise UnreadableFileError(f"the file is no table: {str(error)[:200]!r}") from None
    return parsed, skipped


def _one_row_a_line(body: str, header: Header) -> tuple[str, Integers]:
    """Fold quoted cells that span lines, and spoil only the cell of a quote that never closes."""

    def mended(quote: re.Match[str]) -> str:
        return quote[0].replace("\n", _FOLDED) if quote[1] else "\ufffd"

    edge = re.escape(header.separator) + r"\n"
    cell = rf'(?<![^{edge}])"((?:[^"]|""){{0,2000}}+" *(?![^{edge}]))?'
    body = re.sub(cell, mended, body.replace(_FOLDED, " "))
    heights = np.array([line.count(_FOLDED) + 1 for line in body.removesuffix("\n").split("\n")])
    return body.replace(_FOLDED, " "), np.cumsum(heights) - heights + header.body + 1


def _whole(column: pa.ChunkedArray) -> pa.Array:
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
