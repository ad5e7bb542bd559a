"""What record files hold and extracts do not: open ends, months, counts, and hours as h:mm."""

import calendar
import math
import re
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from tailwatch.readers.numbers import NOTHING
from tailwatch.readers.table import Flags, Integers, as_text, distinct, flags

# 2958465 is 9999-12-31 to Excel, and 4712 is the last year of Oracle's older systems.
_OPEN_END = re.compile(
    r".*(?<![\d.])(?:9999|2999|4712)(?!\d).*|.*\d\.(?:9999|2999|4712)(?!\d).*|99991231|2958465(?:[.,]\d+)?"
    r"|(?:still )?(?:fitted|installed|on[ -]wing)|current|open",
    re.IGNORECASE,
)
_MONTH_NUMBERS = {
    name.lower()[:size]: f"{number:02d}"
    for number, name in enumerate(calendar.month_name)
    for size in (3, 4, 9)
}
_YEAR_FIRST = re.compile(r"(?P<year>\d{4})[-/. ]?M?(?P<month>\d\d|(?<!\d)\d|[a-z]+)", re.IGNORECASE)
_YEAR_LAST = re.compile(r"(?P<month>\d\d?(?=\D\d{4})|[a-z]+)\.?[-/. ]?'?(?P<year>\d{4}|\d\d)", re.IGNORECASE)
EITHER_MARK = re.compile(r"([1-9]\d{0,2})[.,](\d{3})")
EXPONENT = re.compile(r"\d(?:[.,]\d+)?E\+\d\d", re.IGNORECASE)
"""A spreadsheet writes a long serial so, and loses its last digits."""

_DURATION = re.compile(r"(?:(\d+) days?, )?(\d+):([0-5]\d)(?::([0-5]\d))?")


def rows_with(is_so: list[bool], codes: Integers) -> list[int]:
    return np.flatnonzero(np.array(is_so, dtype=bool)[codes]).tolist()


def is_nothing(cells: pa.Array) -> Flags:
    return flags(pc.is_in(pc.utf8_lower(cells), pa.array(sorted(NOTHING))))


def respelled(cells: pa.Array, spell: Callable[[str], str]) -> pa.Array:
    texts, codes = distinct(as_text(cells))
    return pa.array([spell(text.strip()) for text in texts], pa.string()).take(codes)


def without_open_end(text: str) -> str:
    """A date such as 9999-12-31 says that the end has not come."""
    return "" if _OPEN_END.fullmatch(text) and not re.match(r"(?:19|20)\d\d-", text) else text


def month_as_date(text: str) -> str:
    """2026-03, 03/2026 and Mar-26 become 2026-03-01."""
    if not (found := _YEAR_FIRST.fullmatch(text) or _YEAR_LAST.fullmatch(text)):
        return text
    month = _MONTH_NUMBERS.get(found["month"].lower(), found["month"].zfill(2))
    return f"{found['year'] if len(found['year']) == 4 else '20' + found['year']}-{month}-01"


def without_exponent(text: str) -> str:
    """7.2E+01 becomes 72. A number as short as a position or a chapter has lost no digit."""
    number = float(text.replace(",", ".")) if EXPONENT.fullmatch(text) else math.inf
    return str(int(number)) if number < 100 and number.is_integer() else text


def with_plain_mark(text: str, is_count: bool) -> str:
    """1,250 is thousands in a count. Elsewhere it is decimals, since no rate or month's hours is so high."""
    if not (found := EITHER_MARK.fullmatch(text)):
        return text
    if not is_count:
        return f"{text}0"
    return text if found[2] == "000" else found[1] + found[2]


def decimal_hours(text: str, mark: str) -> str:
    """245:30 becomes 245.5."""
    if not (found := _DURATION.fullmatch(text)):
        return text
    days, hours, minutes, seconds = (int(part or 0) for part in found.groups())
    return f"{24 * days + hours + minutes / 60 + seconds / 3600:.4f}".replace(".", mark)
