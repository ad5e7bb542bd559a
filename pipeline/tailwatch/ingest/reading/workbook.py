"""An .xlsx workbook as a table: each sheet is written out as text, and read as text is."""

import csv
import io
import re
import zipfile
from datetime import datetime, time
from typing import Any

from tailwatch.errors import UnreadableFileError
from tailwatch.feeds.layout import Layout
from tailwatch.ingest.reading.delimited import read_delimited
from tailwatch.ingest.reading.limits import MAX_ROWS, MAX_SHEET_CELLS, MAX_WORKBOOK_BYTES, refuse_over
from tailwatch.ingest.reading.names import Wanted
from tailwatch.ingest.reading.table import Table


def read_workbook(content: bytes, wanted: Wanted, layout: Layout) -> Table:
    as_written = layout.model_copy(update={"separator": "\t", "decimal": ".", "encoding": "utf-8"})
    tables, refusals = {}, []
    for title, text in sheets_as_text(content).items():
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
    return tables[title]


def sheets_as_text(content: bytes) -> dict[str, bytes]:
    """The visible sheets that hold something, as tab-separated UTF-8, a line to a row."""
    import openpyxl  # Slow to import, and few nights need it.

    try:
        size = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(content)).infolist())
        refuse_over(MAX_WORKBOOK_BYTES, size, "bytes once unpacked")
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = {sheet.title: _as_text(sheet) for sheet in book.worksheets if sheet.sheet_state == "visible"}
    except UnreadableFileError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML parsers raise.
        raise UnreadableFileError(
            f"the file is a damaged workbook or a zip archive ({str(error)[:200]!r}): send .xlsx or CSV"
        ) from None
    return {title: text.encode(errors="replace") for title, text in sheets.items() if text.strip()}


def _as_text(sheet: Any) -> str:
    sheet.reset_dimensions()
    rows: list[list[str]] = []
    width = 0
    for cells in sheet.iter_rows():
        rows.append([_spelled(cell) for cell in cells])
        width = max(width, len(cells))
        refuse_over(MAX_ROWS, len(rows), "rows")
        refuse_over(MAX_SHEET_CELLS, len(rows) * width, "cells in a sheet")
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(row + [""] * (width - len(row)) for row in rows)
    return text.getvalue()


def _spelled(cell: Any) -> str:
    """A cell's value, with what its format adds: leading zeros, a per cent sign, or no time of day."""
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, datetime):
        whole_day = value.time() == time() and "h" not in cell.number_format.lower()
        return (value.date() if whole_day else value).isoformat()
    if type(value) in (int, float):
        if cell.number_format.endswith("%"):
            return f"{value * 100:.15g}%"
        if value == int(value):
            return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
    return re.sub(r"[\r\n]+", " ", str(value))
