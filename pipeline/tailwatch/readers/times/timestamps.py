"""Parsing cells as timestamps (date, time of day and offset), and converting those to UTC."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from tailwatch.readers.limits import FIRST_YEAR, LAST_YEAR
from tailwatch.readers.numbers import may_contain, parse_floats
from tailwatch.readers.table import Instants, as_text, factorize, lengths, map_cells, rewrite_cells, to_mask
from tailwatch.readers.times.dates import read_dates
from tailwatch.readers.times.offsets import read_offset
from tailwatch.readers.times.patterns import split_timestamps
from tailwatch_models.arrays import Floats, Mask

DAY = 86_400
NO_TIME = np.datetime64("NaT", "ns")

_EARLIEST, _LATEST = np.datetime64(f"{FIRST_YEAR}-01-01"), np.datetime64(f"{LAST_YEAR}-12-31")
_DIGIT_CLOCKS = {"%H%M": 4, "%H%M%S": 6}
_SAME_RECORDING = np.timedelta64(10, "m")


@dataclass(frozen=True)
class Timestamps:
    """The parts of each cell. A part that it leaves out is NaT or NaN."""

    days: Instants
    clock: Floats
    """Seconds since midnight."""
    offset: Floats
    """Seconds ahead of UTC."""
    bad: Mask
    ambiguous: Mask
    """Bad because day and month could be in either order."""


def read_timestamps(cells: pa.Array, order: str | None = None, time_format: str | None = None) -> Timestamps:
    """`order` is the feed's `date_order`. ISO 8601 is parsed by Arrow, which is far faster."""
    if pa.types.is_timestamp(cells.type):
        return _from_instants(cells.to_numpy(zero_copy_only=False), utc=cells.type.tz is not None)
    cells = _to_iso(as_text(cells), time_format) if time_format else as_text(cells)
    if len(cells) and re.fullmatch(r"\d{4}-\d\d-\d\d[T ].*", first := cells[0].as_py() or ""):
        zone = "UTC" if re.search(r"[Z+-]", first[10:]) else None
        with suppress(pa.ArrowInvalid):
            stamps = read_timestamps(cells.cast(pa.timestamp("ns", zone)))
            stamps.clock[lengths(cells) <= len("2026-01-01")] = np.nan
            return stamps
    return _from_texts(pc.utf8_trim(cells.fill_null(""), " \t\xa0\"'"), order)


def from_serial_numbers(numbers: Floats) -> Timestamps:
    """From Excel's days since 1900, or Unix seconds or milliseconds, told apart by size for 1982-2099."""
    excel = (numbers >= 30_000) & (numbers < 73_000)
    unix = np.where(numbers > 1e11, numbers / 1000, numbers)
    seconds = np.where((unix >= 4e8) & (unix < 4.1e9), unix, np.nan)
    seconds[excel] = np.round((numbers[excel] - 25_569) * DAY)
    days = np.datetime64("1970-01-01") + (seconds // DAY).astype("timedelta64[D]")
    clock = np.where(excel & (seconds % DAY == 0), np.nan, np.round(seconds % DAY, 6))
    return Timestamps(days, clock, np.where(excel, np.nan, 0), np.isnan(seconds), np.zeros_like(excel))


def to_timedelta(seconds: Floats) -> NDArray[np.timedelta64]:
    """NaT for a number that is not finite, or is decades long."""
    return np.rint(np.where(np.abs(seconds) < 1e9, seconds, np.nan) * 1e9).astype("timedelta64[ns]")


def to_utc(stamps: Timestamps, zone: str, continuous: bool = False) -> tuple[Instants, Mask]:
    """The instants, and a mask of the local times that daylight saving makes ambiguous or impossible.

    In `continuous` rows, the neighbouring rows may resolve the repeated hour.
    """
    usable = ~stamps.bad & (stamps.days >= _EARLIEST) & (stamps.days <= _LATEST)
    whole_day = np.isnan(stamps.clock)
    days: Instants = np.where(usable, stamps.days, np.datetime64("NaT", "D"))
    local = days + to_timedelta(np.where(whole_day, 0, stamps.clock))
    zoned = ~np.isnan(stamps.offset)
    shifted = zoned & (stamps.offset != 0)
    instants = local - to_timedelta(np.where(shifted, stamps.offset, 0)) if shifted.any() else local
    if zone == "UTC" or zoned.all():
        return instants, np.zeros_like(zoned)
    early, late = (_localised(local, zone, summer, "NaT") for summer in (True, False))
    early, late = np.minimum(early, late), np.maximum(early, late)
    chosen = np.where(early == late, early, NO_TIME)
    if continuous:
        _resolve_repeated_hour(chosen, local, early, late)
    if whole_day.any():
        chosen = np.where(whole_day, _localised(local, zone, True, "shift_forward"), chosen)
    return np.where(zoned, instants, chosen), ~zoned & np.isnat(chosen) & ~np.isnat(local)


def why_no_time(ambiguous: bool, clock_change: bool, zone: str, setting: str) -> str:
    if ambiguous:
        return f'has its day and month in either order: set {setting} = "dmy" or "mdy", or write year first'
    if clock_change:
        return f"comes twice or never in {zone}, as the clocks change: add its offset from UTC"
    return "is no date and time"


def _localised(local: Instants, zone: str, summer: bool, skipped: str) -> Instants:
    zoned = pd.DatetimeIndex(local).tz_localize(zone, np.full(len(local), summer), skipped)  # type: ignore[arg-type]
    return zoned.tz_convert(None).to_numpy()


def _resolve_repeated_hour(chosen: Instants, local: Instants, early: Instants, late: Instants) -> None:
    """Choose `early` or `late` in the repeated hour: by where the clock steps back, or by the next rows."""
    twice = np.flatnonzero(early < late)
    for rows in np.split(twice, np.flatnonzero(np.diff(twice) > 1) + 1) if len(twice) else ():
        first, last = rows[0], rows[-1]
        back = np.flatnonzero(np.diff(local[rows]) < -_SAME_RECORDING)
        if len(back) == 1:
            chosen[rows] = np.where(rows <= rows[back[0]], early[rows], late[rows])
        elif first > 0 and abs(early[first] - chosen[first - 1]) < _SAME_RECORDING:
            chosen[rows] = early[rows]
        elif last + 1 < len(local) and abs(chosen[last + 1] - late[last]) < _SAME_RECORDING:
            chosen[rows] = late[rows]


def _from_instants(instants: Instants, utc: bool) -> Timestamps:
    days = instants.astype("datetime64[D]")
    nowhere = np.zeros(len(days), dtype=bool)
    clock = (instants - days) / np.timedelta64(1, "s")
    return Timestamps(days, clock, np.full(len(days), 0 if utc else np.nan), nowhere, nowhere)


def _from_texts(cells: pa.Array, order: str | None) -> Timestamps:
    parts = split_timestamps(cells)
    texts, codes = factorize(next(parts))
    hour, minute, second = (_numbers(next(parts)) for _ in range(3))
    half = map_cells(next(parts), lambda text: ("", "a", "p").index(text.lower()), np.int8)
    twelve_hour, afternoon = half > 0, half == 2
    impossible = (minute > 59) | (second >= 60) | (twelve_hour & (hour > 12))
    hour = np.where(twelve_hour, hour % 12 + 12 * afternoon, hour)
    clock = hour * 3600 + minute * 60 + np.nan_to_num(second)

    days, ambiguous = read_dates(texts, order)
    unread = np.isnat(days) & np.array([text != "" for text in texts], dtype=bool)
    offset = map_cells(next(parts), read_offset, float)
    bad = unread[codes] | impossible | (clock > DAY) | np.isinf(offset)
    return Timestamps(days[codes], clock, offset, bad, ambiguous[codes])


def _numbers(digits: pa.Array) -> Floats:
    return parse_floats(digits, "," if may_contain(digits, ",") else ".")


def _to_iso(cells: pa.Array, time_format: str) -> pa.Array:
    """Rewrite the cells that fit a `strptime` format as ISO 8601, and keep the others."""
    if size := _DIGIT_CLOCKS.get(time_format):
        # Leading zeros may have been lost on the way.
        digits = pc.utf8_trim_whitespace(cells)
        fits = to_mask(pc.ascii_is_decimal(digits)) & (lengths(digits) <= size)
        clocks = pc.utf8_lpad(digits, size, "0")
        for at in range(size - 2, 0, -2):
            clocks = pc.utf8_replace_slice(clocks, at, at, ":")
        return pc.if_else(fits, clocks, cells)
    return rewrite_cells(cells, lambda text: _isoformat(text, time_format))


def _isoformat(text: str, time_format: str) -> str:
    try:
        moment = datetime.strptime(text.strip(), time_format)  # noqa: DTZ007
    except ValueError:
        return text
    if not re.search("%[Yy]", time_format):
        return moment.timetz().isoformat()
    return moment.isoformat() if re.search("%[HI]", time_format) else moment.date().isoformat()
