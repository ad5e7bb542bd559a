"""Cells as dates, times of day and offsets from UTC, and those as instants."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from tailwatch.readers.dates import FIRST_YEAR, LAST_YEAR, read_dates
from tailwatch.readers.numbers import holds, plain_floats
from tailwatch.readers.offsets import read_offsets
from tailwatch.readers.spelled import stamp_parts
from tailwatch.readers.table import Flags, Floats, Instants, as_text, distinct, flags, lengths

DAY = 86_400
NO_TIME = np.datetime64("NaT", "ns")

_EARLIEST, _LATEST = np.datetime64(f"{FIRST_YEAR}-01-01"), np.datetime64(f"{LAST_YEAR}-12-31")
_DIGIT_CLOCKS = {"%H%M": 4, "%H%M%S": 6}
_SAME_RECORDING = np.timedelta64(10, "m")


@dataclass(frozen=True)
class Stamps:
    """What each cell says. A part that it leaves out is NaT or NaN."""

    days: Instants
    clock: Floats
    """Seconds since midnight."""
    offset: Floats
    """Seconds ahead of UTC."""
    bad: Flags
    doubtful: Flags
    """Bad because day and month could be either way round."""


def read_stamps(cells: pa.Array, order: str | None = None, spelling: str | None = None) -> Stamps:
    if pa.types.is_timestamp(cells.type):
        return _of_instants(cells.to_numpy(zero_copy_only=False), utc=cells.type.tz is not None)
    cells = _in_iso(as_text(cells), spelling) if spelling else as_text(cells)
    if len(cells) and re.fullmatch(r"\d{4}-\d\d-\d\d[T ].*", first := cells[0].as_py() or ""):
        zone = "UTC" if re.search(r"[Z+-]", first[10:]) else None
        with suppress(pa.ArrowInvalid):
            stamps = read_stamps(cells.cast(pa.timestamp("ns", zone)))
            stamps.clock[lengths(cells) <= len("2026-01-01")] = np.nan
            return stamps
    return _of_texts(pc.utf8_trim(cells.fill_null(""), " \t\xa0\"'"), order)


def of_serial_numbers(numbers: Floats) -> Stamps:
    """Excel's days since 1900, or Unix seconds or milliseconds: over 1982-2099 their sizes do not overlap."""
    excel = (numbers >= 30_000) & (numbers < 73_000)
    unix = np.where(numbers > 1e11, numbers / 1000, numbers)
    seconds = np.where((unix >= 4e8) & (unix < 4.1e9), unix, np.nan)
    seconds[excel] = np.round((numbers[excel] - 25_569) * DAY)
    days = np.datetime64("1970-01-01") + (seconds // DAY).astype("timedelta64[D]")
    clock = np.where(excel & (seconds % DAY == 0), np.nan, np.round(seconds % DAY, 6))
    return Stamps(days, clock, np.where(excel, np.nan, 0), np.isnan(seconds), np.zeros_like(excel))


def span(seconds: Floats) -> NDArray[np.timedelta64]:
    """NaT for what is not finite, or is decades long."""
    return np.rint(np.where(np.abs(seconds) < 1e9, seconds, np.nan) * 1e9).astype("timedelta64[ns]")


def in_utc(stamps: Stamps, zone: str, running: bool = False) -> tuple[Instants, Flags]:
    """The instants, and which are lost as the clocks change. A `running` clock may show which pass it is."""
    usable = ~stamps.bad & (stamps.days >= _EARLIEST) & (stamps.days <= _LATEST)
    whole_day = np.isnan(stamps.clock)
    days: Instants = np.where(usable, stamps.days, np.datetime64("NaT", "D"))
    local = days + span(np.where(whole_day, 0, stamps.clock))
    zoned = ~np.isnan(stamps.offset)
    instants = (
        local - span(np.where(zoned, stamps.offset, 0)) if (zoned & (stamps.offset != 0)).any() else local
    )
    if zone == "UTC" or zoned.all():
        return instants, np.zeros_like(zoned)
    early, late = (_localised(local, zone, summer, "NaT") for summer in (True, False))
    early, late = np.minimum(early, late), np.maximum(early, late)
    chosen = np.where(early == late, early, NO_TIME)
    if running:
        _settle_repeated_hour(chosen, local, early, late)
    if whole_day.any():
        chosen = np.where(whole_day, _localised(local, zone, True, "shift_forward"), chosen)
    return np.where(zoned, instants, chosen), ~zoned & np.isnat(chosen) & ~np.isnat(local)


def why_no_time(doubtful: bool, clock_change: bool, zone: str, setting: str) -> str:
    if doubtful:
        return f'has its day and month in either order: set {setting} = "dmy" or "mdy", or write year first'
    if clock_change:
        return f"comes twice or never in {zone}, as the clocks change: add its offset from UTC"
    return "is no date and time"


def _localised(local: Instants, zone: str, summer: bool, skipped: str) -> Instants:
    zoned = pd.DatetimeIndex(local).tz_localize(zone, np.full(len(local), summer), skipped)  # type: ignore[arg-type]
    return zoned.tz_convert(None).to_numpy()


def _settle_repeated_hour(chosen: Instants, local: Instants, early: Instants, late: Instants) -> None:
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


def _of_instants(instants: Instants, utc: bool) -> Stamps:
    days = instants.astype("datetime64[D]")
    nowhere = np.zeros(len(days), dtype=bool)
    clock = (instants - days) / np.timedelta64(1, "s")
    return Stamps(days, clock, np.full(len(days), 0 if utc else np.nan), nowhere, nowhere)


def _of_texts(cells: pa.Array, order: str | None) -> Stamps:
    parts = stamp_parts(cells)
    texts, codes = distinct(next(parts))
    hour, minute, second = (_numbers(next(parts)) for _ in range(3))
    halves, half = distinct(next(parts))
    twelve_hour = np.array([text != "" for text in halves], dtype=bool)[half]
    afternoon = np.array([text.lower() == "p" for text in halves], dtype=bool)[half]
    impossible = (minute > 59) | (second >= 60) | (twelve_hour & (hour > 12))
    hour = np.where(twelve_hour, hour % 12 + 12 * afternoon, hour)
    clock = hour * 3600 + minute * 60 + np.nan_to_num(second)

    days, doubtful = read_dates(texts, order)
    unread = np.isnat(days) & np.array([text != "" for text in texts], dtype=bool)
    offset = read_offsets(next(parts))
    bad = unread[codes] | impossible | (clock > DAY) | np.isinf(offset)
    return Stamps(days[codes], clock, offset, bad, doubtful[codes])


def _numbers(digits: pa.Array) -> Floats:
    return plain_floats(digits, "," if holds(digits, ",") else ".")


def _in_iso(cells: pa.Array, spelling: str) -> pa.Array:
    """Cells in the feed's own format as ISO 8601, and the others as they are."""
    if size := _DIGIT_CLOCKS.get(spelling):
        # Leading zeros may have been lost on the way.
        digits = pc.utf8_trim_whitespace(cells)
        fits = flags(pc.ascii_is_decimal(digits)) & (lengths(digits) <= size)
        clocks = pc.utf8_lpad(digits, size, "0")
        for at in range(size - 2, 0, -2):
            clocks = pc.utf8_replace_slice(clocks, at, at, ":")
        return pc.if_else(fits, clocks, cells)
    texts, codes = distinct(cells)
    return pa.array([_respelled(text, spelling) for text in texts], pa.string()).take(codes)


def _respelled(text: str, spelling: str) -> str:
    try:
        moment = datetime.strptime(text.strip(), spelling)  # noqa: DTZ007
    except ValueError:
        return text
    if not re.search("%[Yy]", spelling):
        return moment.timetz().isoformat()
    return moment.isoformat() if re.search("%[HI]", spelling) else moment.date().isoformat()
