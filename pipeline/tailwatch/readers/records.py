"""Reading a file of records, as people keep them in a spreadsheet."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from tailwatch.config.layout import DateOrder, Layout
from tailwatch.configuration import explained
from tailwatch.readers.formats import read_table
from tailwatch.readers.names import Wanted
from tailwatch.readers.numbers import NOTHING, read_numbers, with_decimal_mark
from tailwatch.readers.record_cells import (
    EITHER_MARK,
    EXPONENT,
    decimal_hours,
    is_nothing,
    month_as_date,
    respelled,
    rows_with,
    with_plain_mark,
    without_exponent,
    without_open_end,
)
from tailwatch.readers.record_footers import footers_of
from tailwatch.readers.record_titles import record_titles
from tailwatch.readers.stamps import in_utc, of_serial_numbers, read_stamps, why_no_time
from tailwatch.readers.table import Column, Flags, Instants, Table, as_text, distinct, flags, frame_column
from tailwatch.readers.texts import DAMAGED, read_texts

_SPELLINGS: dict[str, Callable[[str], str]] = {"removed_at": without_open_end, "month": month_as_date}
_COUNTS = ("quantity", "cycles")


@dataclass(frozen=True)
class RecordRows:
    rows: pd.DataFrame
    """Indexed by the line in the file. A cell that is empty or was refused is NA. Times are UTC."""
    date_only: pd.DataFrame
    """For each time column: the cell had no time of day, and stands for the local midnight that begins it."""
    problems: pd.DataFrame
    """source_row, column_name, reason. A line with the wrong number of cells has no column, and no row."""
    footers: dict[int, str]
    """By line, the totals and the like, which are no records."""
    titles: dict[str, str]
    """The title under which each column was found."""
    unused: list[str]
    """The file's other titles."""
    unused_sheets: list[str]


def read_records(
    content: bytes,
    path: str,
    text: Sequence[str],
    times: Sequence[str],
    numbers: Sequence[str] = (),
    optional: Collection[str] = (),
    timezone: str = "UTC",
    date_order: DateOrder | None = None,
    encoding: str | None = None,
) -> RecordRows:
    """Raises `UnreadableFileError` where the file is no table, or lacks a column that is not `optional`."""
    with explained(f"the settings for {path}"):
        layout = Layout(timezone=timezone, date_order=date_order, encoding=encoding)
    names = [*text, *times, *numbers]
    wanted = Wanted(
        {name: record_titles(name) for name in names},
        [name for name in names if name not in optional],
        numbers,
    )
    table = read_table(content, wanted, layout)
    if mark_is_open := table.decimal is None:
        table = _with_mark(table, numbers)
    size = len(table.lines)
    columns = {name: table.first(name) or Column(name, "", [pa.nulls(size, pa.string())]) for name in names}
    problems: list[tuple[int, str | None, str]] = [(line, None, why) for line, why in table.misshapen.items()]

    def refuse(name: str, row: int, fault: str) -> None:
        problems.append((table.lines[row], name, f"{table.cell(columns[name], row)} {fault}"))

    cells: dict[str, object] = {}
    for name in text:
        texts, codes = read_texts(columns[name])
        texts = [each and without_exponent(each) for each in texts]
        if name in optional:
            texts = ["" if each and each.casefold() in NOTHING else each for each in texts]
        cells[name] = frame_column(np.array([each or None for each in texts], dtype=object)[codes])
        for row in rows_with([each is None for each in texts], codes):
            refuse(name, row, DAMAGED)
        for row in rows_with([bool(EXPONENT.fullmatch(each or "")) for each in texts], codes):
            refuse(name, row, "has been rounded by a spreadsheet: format the column as text")

    date_only = {}
    if times:
        # All at once, so that one column's 31/01/2026 settles the order of another's 01/02/2026.
        spelled = pa.concat_arrays(
            [respelled(columns[name].cells, _SPELLINGS.get(name, str)) for name in times]
        )
        instants, whole_day, faults = _read_times(spelled, layout)
        for at, name in enumerate(times):
            cells[name] = frame_column(instants[at * size : (at + 1) * size])
            date_only[name] = whole_day[at * size : (at + 1) * size]
        for at, fault in faults.items():
            refuse(times[at // size], at % size, fault)

    for name in numbers:
        column = columns[name]
        if name.startswith("hours") and column.is_text:
            column = replace(
                column, parts=[respelled(column.cells, partial(decimal_hours, mark=table.decimal or "."))]
            )
        if mark_is_open and name in _COUNTS:
            written, codes = distinct(as_text(column.cells))
            for row in rows_with([bool(EITHER_MARK.fullmatch(each)) for each in written], codes):
                refuse(name, row, "may have a decimal mark or a thousands mark: write it with neither")
        values = read_numbers(column, table.decimal)
        cells[name] = np.where(np.isinf(values), np.nan, values)
        for row in np.flatnonzero(np.isinf(values)).tolist():
            refuse(name, row, "is no number")

    index = pd.Index(table.lines, name="source_row")
    rows, footers = pd.DataFrame(cells, index=index), footers_of(table)
    found = pd.DataFrame(
        sorted((it for it in problems if it[0] not in footers), key=lambda it: it[0]),
        columns=["source_row", "column_name", "reason"],
    )
    kept = ~index.isin(list(footers))
    return RecordRows(
        rows[kept],
        pd.DataFrame(date_only, index=index)[kept],
        found.astype({"source_row": "int64", "column_name": "str", "reason": "str"}),
        footers,
        {name: repeats[0].title for name, repeats in table.columns.items()},
        table.unused,
        table.unused_sheets,
    )


def _with_mark(table: Table, numbers: Sequence[str]) -> Table:
    """The decimal mark, settled by what each column can hold."""
    respelt = {
        name: [replace(column, parts=[respelled(column.cells, spell)], labels=())]
        for name in numbers
        if (column := table.first(name))
        for spell in [partial(with_plain_mark, is_count=name in _COUNTS)]
    }
    table = replace(table, columns=table.columns | respelt)
    unclear = [
        name for name in respelt if any(map(EITHER_MARK.fullmatch, distinct(respelt[name][0].cells)[0]))
    ]
    return with_decimal_mark(table, respelt.keys() - unclear)


def _read_times(cells: pa.Array, layout: Layout) -> tuple[Instants, Flags, dict[int, str]]:
    """The instants, which are whole days, and why each refused cell is refused."""
    cells = pc.utf8_trim_whitespace(cells)
    stamps = read_stamps(cells, layout.date_order)
    instants, clock_change = in_utc(stamps, layout.timezone)
    whole_day = np.isnan(stamps.clock)

    # A date shows as its serial number once its cell has lost the date format.
    serial = flags(pc.match_substring_regex(cells, r"^(\d{5}|\d{10}|\d{13})([.,]\d+)?$"))
    numbers = pc.cast(pc.replace_substring(cells.filter(serial), ",", "."), pa.float64())
    counted = of_serial_numbers(numbers.to_numpy(zero_copy_only=False))
    instants[serial], clock_change[serial] = in_utc(counted, layout.timezone)
    whole_day[serial] = np.isnan(counted.clock)

    refused = np.flatnonzero(np.isnat(instants) & ~is_nothing(cells)).tolist()
    faults = {
        at: why_no_time(stamps.doubtful[at], clock_change[at], layout.timezone, "records_date_order")
        for at in refused
    }
    return instants, whole_day & ~np.isnat(instants), faults
