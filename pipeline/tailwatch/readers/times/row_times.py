"""The time of each row of an extract, from its time columns and its path."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

import numpy as np
import pyarrow as pa

from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import FIRST_RECORDED_YEAR
from tailwatch.readers.numbers import read_numbers
from tailwatch.readers.paths import PathFields
from tailwatch.readers.table import Column, Instants, Table
from tailwatch.readers.times.clock import without_jumps
from tailwatch.readers.times.offsets import read_offset_column
from tailwatch.readers.times.timestamps import (
    DAY,
    NO_TIME,
    Timestamps,
    from_serial_numbers,
    read_timestamps,
    to_timedelta,
    to_utc,
    why_no_time,
)
from tailwatch.readers.units import conversion
from tailwatch_models.arrays import Floats, Mask

_UNSET_CLOCK = np.datetime64(f"{FIRST_RECORDED_YEAR}-01-01", "ns")
_NUMBER = re.compile(r"'[-+]?\d*[.,]?\d+(?:[eE][-+]?\d+)?'")


@dataclass(frozen=True)
class RowTimes:
    instants: Instants
    """UTC, NaT where a row has none."""
    column: Column | None
    why: Callable[[int], str]
    """The message for a row that has no time."""
    whole_day: Mask | bool = False
    elapsed: bool = False
    """The column holds seconds since a start that the path gives."""


def instant(moment: datetime) -> np.datetime64:
    return np.datetime64(moment.astimezone(UTC).replace(tzinfo=None), "ns")


def row_times(table: Table, from_path: PathFields, layout: Layout, continuous: bool) -> RowTimes | None:
    """None if nothing gives a date. `continuous` rows are the samples of a trace, and not snapshots."""
    time, date = table.first("time"), table.first("date")
    column = time or date
    if column is None:
        start = from_path.start
        return RowTimes(np.broadcast_to(instant(start), len(table.lines)), None, str) if start else None

    if len({(each.unit.casefold(), _is_in_utc(each)) for each in column.by_label()}) > 1:
        raise UnreadableFileError(
            "the joined exports give their times in different ways: send each on its own"
        )
    stamps = _parse_time_column(table, column, from_path, layout, continuous)
    if not isinstance(stamps, Timestamps):
        return _from_elapsed(stamps, from_path, table, column)

    clock_only = np.isnat(stamps.days) & ~np.isnan(stamps.clock) & ~stamps.bad
    if np.count_nonzero(clock_only) > np.count_nonzero(~np.isnat(stamps.days)):
        if (dated := _with_dates(stamps, table, from_path, layout, continuous)) is None:
            return None
        stamps = dated
    offsets = None if _is_in_utc(column) else table.first("utc_offset")
    if offsets:
        offset = np.where(np.isnan(stamps.offset), read_offset_column(offsets), stamps.offset)
        stamps = replace(stamps, offset=offset, bad=stamps.bad | np.isinf(offset))
    elif _is_in_utc(column):
        stamps = replace(stamps, offset=np.nan_to_num(stamps.offset))

    # A cell with no time of day among cells that have one has been cut short.
    if continuous and not np.isnan(stamps.clock).all():
        stamps = replace(stamps, bad=stamps.bad | np.isnan(stamps.clock))
    instants, clock_change = to_utc(stamps, layout.timezone, continuous)
    instants[instants < _UNSET_CLOCK] = NO_TIME

    def why(row: int) -> str:
        source = date if date and np.isnat(stamps.days[row]) else column
        if offsets and np.isinf(stamps.offset[row]):
            return f"{table.cell(offsets, row)} is no offset from UTC, or is unclear: write it as in -05:00"
        fault = why_no_time(stamps.ambiguous[row], clock_change[row], layout.timezone, "[layout] date_order")
        return f"{table.cell(source, row)} {fault}"

    if np.count_nonzero(stamps.ambiguous) > len(stamps.ambiguous) / 10:
        raise UnreadableFileError(why(int(stamps.ambiguous.argmax())))
    return RowTimes(instants, column, why, np.isnan(stamps.clock))


def _is_in_utc(column: Column) -> bool:
    return bool(re.search(r"(?i)(?<![a-z])(utc|gmt|zulu)(?![a-z]| ?[-+]\d)", f"{column.title} {column.unit}"))


def _parse_time_column(
    table: Table, column: Column, from_path: PathFields, layout: Layout, continuous: bool
) -> Timestamps | Floats:
    """The time column as timestamps, or as seconds if it holds elapsed time."""
    time_format = layout.time_format or ("%H%M%S" if column.unit.casefold() == "hhmmss" else None)
    if time_format or not _holds_numbers(column):
        return read_timestamps(_as_digits(column), layout.date_order, time_format)
    numbers = read_numbers(column, table.decimal)
    finite = numbers[np.isfinite(numbers)]
    usual = finite[len(finite) // 2] if len(finite) else 0
    # 20260313, with or without 2359 or 235900; a running counter may pass through the first range too.
    dated = 1.95e11 < usual < 2.2e11 or 1.95e13 < usual < 2.2e13
    if dated or (1.95e7 < usual < 2.2e7 and not (continuous and "time" in table.columns)):
        return read_timestamps(_as_digits(column))
    seconds = numbers * (conversion(column.unit, "s") or (1, 0))[0]
    beside_date = "time" in table.columns and "date" in table.columns
    if not column.unit and _may_be_clock_digits(finite, beside_date and not continuous):
        raise UnreadableFileError(
            f"{table.cell(column, int(np.isfinite(numbers).argmax()))} may be seconds or a time of day: "
            'set [layout] time_format = "%H%M%S" or "%H%M", or put (s) in the column\'s title'
        )
    if beside_date:
        return _only_clock(seconds)
    if usual > 4e8 or not (continuous or from_path.start):
        return from_serial_numbers(numbers)
    return seconds


def _holds_numbers(column: Column) -> bool:
    if not column.is_text:
        return not pa.types.is_timestamp(column.parts[0].type)
    cells = [column.quoted(row) for row in range(0, column.edges[-1], column.edges[-1] // 5 + 1)]
    numbers = [bool(_NUMBER.fullmatch(cell)) for cell in cells if cell != "''"]
    return 2 * sum(numbers) > len(numbers)


def _may_be_clock_digits(numbers: Floats, scattered: bool) -> bool:
    """Whether the numbers may be HHMMSS, as when 103059 is followed by 103100."""
    if not len(numbers) or not (scattered or (np.diff(numbers) == 41).any()):
        return False
    return bool(((numbers % 100 < 60) & (numbers % 10_000 < 6000) & (numbers < 240_000)).all())


def _as_digits(column: Column) -> pa.Array:
    """The cells with floats cast to integers, as 20260313235900 may have been parsed as a float."""
    if not any(pa.types.is_floating(part.type) for part in column.parts):
        return column.cells
    numbers = read_numbers(column, ".")
    usable = np.abs(numbers) < 1e15
    return pa.array(np.where(usable, numbers, 0).astype(np.int64), mask=~usable)


def _only_clock(seconds: Floats) -> Timestamps:
    nowhere = np.zeros(len(seconds), dtype=bool)
    days = np.full(len(seconds), "NaT", dtype="datetime64[D]")
    return Timestamps(days, seconds, np.full(len(seconds), np.nan), ~np.isfinite(seconds), nowhere)


def _from_elapsed(seconds: Floats, from_path: PathFields, table: Table, column: Column) -> RowTimes | None:
    """Times from elapsed seconds. Recorders count from power-on, so the path's time is the first row's."""
    if from_path.start is None:
        return None
    known = seconds[np.isfinite(seconds)]
    zero = 0.0
    if from_path.has_clock and len(known):
        zero = known[without_jumps(to_timedelta(known).view(np.int64))].min(initial=known.max())
    instants = instant(from_path.start) + to_timedelta(seconds - zero)
    return RowTimes(
        instants, column, lambda row: f"{table.cell(column, row)} is no number of seconds", elapsed=True
    )


def _with_dates(
    clock: Timestamps, table: Table, from_path: PathFields, layout: Layout, continuous: bool
) -> Timestamps | None:
    """Give times of day their dates, from a column, from month and day columns, or from the path."""
    if (date := table.first("date")) and "time" in table.columns:
        dates = read_timestamps(date.cells, layout.date_order)
        if np.isnat(dates.days).all() and _holds_numbers(date):
            dates = from_serial_numbers(read_numbers(date, table.decimal))
        return replace(clock, days=dates.days, bad=clock.bad | dates.bad, ambiguous=dates.ambiguous)
    year, month, day = (
        read_numbers(column, ".") if (column := table.first(name)) else None
        for name in ("year", "month", "day")
    )
    if month is not None and day is not None:
        if year is not None:
            return replace(clock, days=_days(np.where(year < 100, year + 2000, year), month, day))
        if from_path.start:
            nearest = from_path.start.year + np.round((from_path.start.month - month) / 12)
            return replace(clock, days=_days(nearest, month, day))
    if from_path.start is None:
        return None
    known = ~clock.bad & ~np.isnan(clock.clock)
    seconds = clock.clock.copy()
    if continuous:
        seconds[known] = np.unwrap(seconds[known], period=DAY)
        if from_path.has_clock:
            began = from_path.start.hour * 3600 + from_path.start.minute * 60
            seconds += DAY * np.round((began - seconds[known][0]) / DAY)
    return replace(
        clock, days=np.full(len(known), np.datetime64(from_path.start.date())), clock=seconds, bad=~known
    )


def _days(year: Floats, month: Floats, day: Floats) -> Instants:
    real = (np.abs(year - 2000) < 200) & (month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)
    months = np.where(real, (year - 1970) * 12 + month - 1, 0).astype(np.int64).astype("datetime64[M]")
    days = months + (np.where(real, day, 1).astype(np.int64) - 1).astype("timedelta64[D]")
    return np.where(real & (days.astype("datetime64[M]") == months), days, np.datetime64("NaT", "D"))
