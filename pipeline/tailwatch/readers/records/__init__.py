"""Reading a file of records, as people keep them in a spreadsheet."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from tailwatch.config.layout import DateOrder, Layout
from tailwatch.configuration import explained
from tailwatch.readers.footers import record_footers
from tailwatch.readers.formats import read_table
from tailwatch.readers.names import ColumnSpec, titles_for
from tailwatch.readers.records.columns import (
    Faults,
    read_number_column,
    read_text_column,
    read_time_columns,
    with_inferred_mark,
)
from tailwatch.readers.records.titles import RECORD_TITLES
from tailwatch.readers.table import Column, frame_column

_PROBLEM_TYPES = {"source_row": "int64", "column_name": "str", "reason": "str"}


@dataclass(frozen=True)
class RecordRows:
    rows: pd.DataFrame
    """Indexed by the line in the file. A cell that is empty or was refused is NA. Times are UTC."""
    date_only: pd.DataFrame
    """For each time column: the cell had no time of day, and stands for the local midnight that begins it."""
    problems: pd.DataFrame
    """source_row, column_name, reason. A line with the wrong number of cells has no column, and no row."""
    footers: dict[int, str]
    """The lines that are not records, such as totals, by line number."""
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
    """Raises `UnreadableFileError` if the file is not a table, or lacks a column that is not `optional`."""
    with explained(f"the settings for {path}"):
        layout = Layout(timezone=timezone, date_order=date_order, encoding=encoding)
    names = [*text, *times, *numbers]
    required = [name for name in names if name not in optional]
    wanted = ColumnSpec({name: titles_for(name, RECORD_TITLES) for name in names}, required, numbers)
    table = read_table(content, wanted, layout)
    if mark_inferred := table.decimal is None:
        table = with_inferred_mark(table, numbers)
    size = len(table.lines)
    columns = {name: table.first(name) or Column(name, "", [pa.nulls(size, pa.string())]) for name in names}

    values: dict[str, NDArray[Any]] = {}
    faults: dict[str, Faults] = {}
    date_only = {}
    for name in text:
        values[name], faults[name] = read_text_column(columns[name], name in optional)
    if times:
        instants, whole_day, refused = read_time_columns({name: columns[name] for name in times}, layout)
        for at, name in enumerate(times):
            own = slice(at * size, (at + 1) * size)
            values[name], date_only[name] = instants[own], whole_day[own]
            faults[name] = [(row % size, fault) for row, fault in refused if row // size == at]
    for name in numbers:
        values[name], faults[name] = read_number_column(name, columns[name], table.decimal, mark_inferred)

    problems: list[tuple[int, str | None, str]] = [(line, None, why) for line, why in table.malformed.items()]
    for name, column in columns.items():
        for row, fault in faults[name]:
            problems.append((table.lines[row], name, f"{table.cell(column, row)} {fault}"))
    footers = record_footers(table)
    problems = sorted((each for each in problems if each[0] not in footers), key=lambda each: each[0])
    index = pd.Index(table.lines, name="source_row")
    kept = ~index.isin(list(footers))
    return RecordRows(
        pd.DataFrame({name: frame_column(cells) for name, cells in values.items()}, index=index)[kept],
        pd.DataFrame(date_only, index=index)[kept],
        pd.DataFrame(problems, columns=list(_PROBLEM_TYPES)).astype(_PROBLEM_TYPES),
        footers,
        {name: repeats[0].title for name, repeats in table.columns.items()},
        table.unused,
        table.unused_sheets,
    )
