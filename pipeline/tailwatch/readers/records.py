"""Reading a file of records, as people keep them in a spreadsheet: with open ends, months and h:mm."""

import math
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from tailwatch.config.layout import DateOrder, Layout
from tailwatch.configuration import explained
from tailwatch.readers.footers import record_footers
from tailwatch.readers.formats import read_table
from tailwatch.readers.names import ColumnSpec, titles_for
from tailwatch.readers.numbers import NA_VALUES, is_na, parse_floats, read_numbers, with_decimal_mark
from tailwatch.readers.record_titles import RECORD_TITLES
from tailwatch.readers.table import Column, Instants, Table, frame_column, map_cells, rewrite_cells, to_mask
from tailwatch.readers.texts import DAMAGED, read_texts
from tailwatch.readers.times.dates import MONTHS
from tailwatch.readers.times.timestamps import from_serial_numbers, read_timestamps, to_utc, why_no_time
from tailwatch_models.arrays import Floats, Mask

# 2958465 is 9999-12-31 to Excel, and 4712 is the last year of Oracle's older systems.
_OPEN_END = re.compile(
    r".*(?<![\d.])(?:9999|2999|4712)(?!\d).*|.*\d\.(?:9999|2999|4712)(?!\d).*|99991231|2958465(?:[.,]\d+)?"
    r"|(?:still )?(?:fitted|installed|on[ -]wing)|current|open",
    re.IGNORECASE,
)
_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-/. ]?M?(?P<month>\d\d|(?<!\d)\d|[a-z]+)", re.IGNORECASE)
_YEAR_LAST = re.compile(r"(?P<month>\d\d?(?=\D\d{4})|[a-z]+)\.?[-/. ]?'?(?P<year>\d{4}|\d\d)", re.IGNORECASE)
_AMBIGUOUS = re.compile(r"([1-9]\d{0,2})[.,](\d{3})")
_EXPONENT = re.compile(r"\d(?:[.,]\d+)?E\+\d\d", re.IGNORECASE)
"""A spreadsheet writes a long serial so, and loses its last digits."""
_DURATION = re.compile(r"(?:(\d+) days?, )?(\d+):([0-5]\d)(?::([0-5]\d))?")
_COUNTS = ("quantity", "cycles")
_PROBLEM_TYPES = {"source_row": "int64", "column_name": "str", "reason": "str"}

_Faults = list[tuple[int, str]]
"""The refused cells of a column: the row, and what is wrong with it."""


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
        table = _with_inferred_mark(table, numbers)
    size = len(table.lines)
    columns = {name: table.first(name) or Column(name, "", [pa.nulls(size, pa.string())]) for name in names}

    values: dict[str, NDArray[Any]] = {}
    faults: dict[str, _Faults] = {}
    date_only = {}
    for name in text:
        values[name], faults[name] = _read_text_column(columns[name], name in optional)
    if times:
        instants, whole_day, refused = _read_time_columns({name: columns[name] for name in times}, layout)
        for at, name in enumerate(times):
            own = slice(at * size, (at + 1) * size)
            values[name], date_only[name] = instants[own], whole_day[own]
            faults[name] = [(row % size, fault) for row, fault in refused if row // size == at]
    for name in numbers:
        values[name], faults[name] = _read_number_column(name, columns[name], table.decimal, mark_inferred)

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


def _read_text_column(column: Column, optional: bool) -> tuple[NDArray[np.object_], _Faults]:
    texts, codes = read_texts(column)
    texts = [each and _without_exponent(each) for each in texts]
    if optional:
        texts = ["" if each and each.casefold() in NA_VALUES else each for each in texts]
    rounded = "has been rounded by a spreadsheet: format the column as text"
    faults = _faults(np.array([each is None for each in texts], bool)[codes], DAMAGED)
    faults += _faults(np.array([_EXPONENT.fullmatch(each or "") for each in texts], bool)[codes], rounded)
    return np.array([each or None for each in texts], dtype=object)[codes], faults


def _read_time_columns(columns: dict[str, Column], layout: Layout) -> tuple[Instants, Mask, _Faults]:
    """The columns end to end, so that 31/01/2026 in one settles the order of 01/02/2026 in another.

    The mask is of the cells that have a date and no time of day.
    """
    rewrites = {"removed_at": _without_open_end, "month": _month_as_date}
    cells = pa.concat_arrays(
        [_rewritten(each, rewrites.get(name, str)).cells for name, each in columns.items()]
    )
    stamps = read_timestamps(cells, layout.date_order)
    instants, clock_change = to_utc(stamps, layout.timezone)
    whole_day = np.isnan(stamps.clock)

    # A date shows as its serial number once its cell has lost the date format.
    serial = to_mask(pc.match_substring_regex(cells, r"^(\d{5}|\d{10}|\d{13})([.,]\d+)?$"))
    from_serial = from_serial_numbers(parse_floats(cells.filter(serial), ","))
    instants[serial], clock_change[serial] = to_utc(from_serial, layout.timezone)
    whole_day[serial] = np.isnan(from_serial.clock)

    faults = [
        (at, why_no_time(stamps.ambiguous[at], clock_change[at], layout.timezone, "records_date_order"))
        for at in np.flatnonzero(np.isnat(instants) & ~is_na(cells)).tolist()
    ]
    return instants, whole_day & ~np.isnat(instants), faults


def _read_number_column(
    name: str, column: Column, mark: str | None, inferred: bool
) -> tuple[Floats, _Faults]:
    """`inferred` says that the decimal mark was inferred from the cells, so 1.000 is in doubt as a count."""
    if name.startswith("hours") and column.is_text:
        column = _rewritten(column, partial(_decimal_hours, mark=mark or "."))
    unclear = "may have a decimal mark or a thousands mark: write it with neither"
    faults = _faults(_ambiguous(column), unclear) if inferred and name in _COUNTS else []
    values = read_numbers(column, mark)
    return np.where(np.isinf(values), np.nan, values), faults + _faults(np.isinf(values), "is no number")


def _with_inferred_mark(table: Table, numbers: Sequence[str]) -> Table:
    """Infer the decimal mark, after rewriting cells such as 1,250 by what their column can hold."""
    rewritten = {
        name: [_rewritten(column, partial(_unambiguous, is_count=name in _COUNTS))]
        for name in numbers
        if (column := table.first(name))
    }
    voters = [name for name, [column] in rewritten.items() if not _ambiguous(column).any()]
    return with_decimal_mark(replace(table, columns=table.columns | rewritten), voters)


def _faults(refused: Mask, fault: str) -> _Faults:
    return [(row, fault) for row in np.flatnonzero(refused).tolist()]


def _ambiguous(column: Column) -> Mask:
    return map_cells(column.cells, _AMBIGUOUS.fullmatch, bool)


def _rewritten(column: Column, rewrite: Callable[[str], str]) -> Column:
    return Column(column.title, column.unit, [rewrite_cells(column.cells, lambda it: rewrite(it.strip()))])


def _without_open_end(text: str) -> str:
    """Blank a date such as 9999-12-31, which means that the part is still fitted."""
    return "" if _OPEN_END.fullmatch(text) and not re.match(r"(?:19|20)\d\d-", text) else text


def _month_as_date(text: str) -> str:
    """2026-03, 03/2026 and Mar-26 become 2026-03-01."""
    if not (found := _YEAR_FIRST.fullmatch(text) or _YEAR_LAST.fullmatch(text)):
        return text
    month = str(MONTHS.get(found["month"].lower(), found["month"])).zfill(2)
    return f"{found['year'] if len(found['year']) == 4 else '20' + found['year']}-{month}-01"


def _without_exponent(text: str) -> str:
    """7.2E+01 becomes 72. A number as short as a position or a chapter has lost no digit."""
    number = float(text.replace(",", ".")) if _EXPONENT.fullmatch(text) else math.inf
    return str(int(number)) if number < 100 and number.is_integer() else text


def _unambiguous(text: str, is_count: bool) -> str:
    """1,250 becomes 1250 in a count, and 1,2500 elsewhere: no rate or month's hours is so high."""
    if not (found := _AMBIGUOUS.fullmatch(text)):
        return text
    if not is_count:
        return f"{text}0"
    return text if found[2] == "000" else found[1] + found[2]


def _decimal_hours(text: str, mark: str) -> str:
    """245:30 becomes 245.5."""
    if not (found := _DURATION.fullmatch(text)):
        return text
    days, hours, minutes, seconds = (int(part or 0) for part in found.groups())
    return f"{24 * days + hours + minutes / 60 + seconds / 3600:.4f}".replace(".", mark)
