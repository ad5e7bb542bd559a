"""An .xlsx or .xls workbook as a table: each sheet is written out as text, and read as text is."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from typing import Any, NamedTuple

from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.formats.archive import ZIP, workbook_size
from tailwatch.readers.formats.delimited import read_delimited
from tailwatch.readers.limits import MAX_ROWS, MAX_SHEET_CELLS, MAX_WORKBOOK_BYTES, refuse_over
from tailwatch.readers.names import ColumnSpec
from tailwatch.readers.numbers import detect_decimal_mark
from tailwatch.readers.table import Table

WORKBOOKS = (ZIP, b"\xd0\xcf\x11\xe0")

_MARKED = re.compile(r" *[-+−]?[\d ]*[.,]\d")

_Cell = tuple[Any, str]
"""A value and its number format."""


class Sheet(NamedTuple):
    text: bytes
    decimal: str


class _Number(str):
    """The text of a numeric cell, as opposed to a text cell that looks like a number."""

    __slots__ = ()


def read_workbook(content: bytes, wanted: ColumnSpec, layout: Layout) -> Table:
    sheets, tables, refusals = sheets_as_text(content, layout.decimal), {}, []
    for title, (text, decimal) in sheets.items():
        as_written = layout.model_copy(update={"separator": "\t", "decimal": decimal, "encoding": "utf-8"})
        try:
            tables[title] = read_delimited(text, wanted, as_written, place="row")
        except UnreadableFileError as error:
            refusals.append(f"sheet {title!r}: {error}")
    if not tables:
        raise UnreadableFileError(refusals[0] if refusals else "the workbook is empty")
    filled = [title for title, table in tables.items() if len(table.without_blank_rows().lines)]
    if len(filled) > 1:
        raise UnreadableFileError(
            f"sheets {filled[0]!r} and {filled[1]!r} both hold such a table: save each as a file of its own"
        )
    title = next(iter(filled or tables))
    tables[title].notes.insert(0, f"sheet {title!r}")
    tables[title].unused_sheets.extend(other for other in sheets if other != title)
    return tables[title]


def sheets_as_text(content: bytes, decimal: str | None = None) -> dict[str, Sheet]:
    """The visible sheets that hold something, as tab-separated UTF-8, a line to a row."""
    try:
        read = _xlsx_sheets if content.startswith(ZIP) else _xls_sheets
        sheets = {title: _as_text(rows, decimal) for title, rows in read(content)}
    except UnreadableFileError:
        raise
    except Exception as error:  # Both libraries pass on whatever their parsers raise.
        raise UnreadableFileError(
            f"the file is a damaged workbook, or has a password ({str(error)[:200]!r}): save it again"
        ) from None
    return {title: sheet for title, sheet in sheets.items() if sheet.text.strip()}


def _xlsx_sheets(content: bytes) -> Iterator[tuple[str, Iterable[Iterable[_Cell]]]]:
    import openpyxl  # Slow to import, and few nights need it.

    refuse_over(MAX_WORKBOOK_BYTES, workbook_size(content), "bytes once unpacked")
    book: Any = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
        sheet.reset_dimensions()
        yield sheet.title, (((cell.value, cell.number_format) for cell in row) for row in sheet.iter_rows())


def _xls_sheets(content: bytes) -> Iterator[tuple[str, Iterable[Iterable[_Cell]]]]:
    import xlrd

    refuse_over(MAX_WORKBOOK_BYTES // 4, len(content), "bytes as an .xls workbook")
    book = xlrd.open_workbook(
        file_contents=content, formatting_info=True, on_demand=True, ragged_rows=True, logfile=io.StringIO()
    )

    def typed(cell: Any) -> _Cell:
        value = cell.value
        if cell.ctype == xlrd.XL_CELL_DATE and value >= 0:
            moment = xlrd.xldate_as_datetime(value, book.datemode)
            value = moment if value >= 1 else moment.time()
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            value = xlrd.error_text_from_code[value]
        elif cell.ctype != xlrd.XL_CELL_NUMBER:
            return value, ""
        return value, book.format_map[book.xf_list[cell.xf_index].format_key].format_str or ""

    for number in range(book.nsheets):
        if not (sheet := book.sheet_by_index(number)).visibility:
            yield sheet.name, (map(typed, row) for row in sheet.get_rows())
        book.unload_sheet(number)


def _as_text(sheet: Iterable[Iterable[_Cell]], decimal: str | None) -> Sheet:
    """If text cells hold numbers with decimal commas, the numeric cells are written with commas too."""
    rows: list[list[str]] = []
    width = 0
    for cells in sheet:
        rows.append([_cell_text(*cell) for cell in cells])
        width = max(width, len(rows[-1]))
        refuse_over(MAX_ROWS, len(rows), "rows")
        refuse_over(MAX_SHEET_CELLS, len(rows) * width, "cells in a sheet")
    marks = Counter(
        detect_decimal_mark([cell])
        for row in rows
        for cell in row
        if type(cell) is str and _MARKED.match(cell)
    )
    if marks[","] != marks["."]:
        decimal = "," if marks[","] > marks["."] else "."
    if decimal == ",":
        rows = [[cell.replace(".", ",") if type(cell) is _Number else cell for cell in row] for row in rows]
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return Sheet(text.getvalue().encode(errors="replace"), decimal or ".")


def _cell_text(value: Any, number_format: str) -> str:
    """A cell's text, with what its format adds: leading zeros, a per cent sign, or no time of day."""
    if value is None:
        return ""
    if isinstance(value, datetime):
        whole_day = value.time() == time() and "h" not in number_format.lower()
        return (value.date() if whole_day else value).isoformat()
    if type(value) in (int, float):
        if number_format.endswith("%"):
            return _Number(f"{value * 100:.15g}%")
        if value == int(value):
            return str(int(value)).zfill(len(number_format) if set(number_format) == {"0"} else 0)
        return _Number(value)
    return re.sub(r"[\r\n]+", " ", str(value))
