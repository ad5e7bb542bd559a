"""Calendar dates, as programs and people spell them."""

import calendar
import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

import numpy as np

from tailwatch.readers.table import Flags, Instants

FIRST_YEAR, LAST_YEAR = 1950, 2199
FIRST_RECORDED_YEAR = 1981
"""A recorder whose clock was never set counts from 1970 or 1980."""

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:size]: at + 1 for at, name in enumerate(_MONTH_NAMES.split()) for size in (3, 4, 9)}
_FILLER = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|at)\b")
_NUMERIC = re.compile(r"(\d{1,4}) ?([-/. ]) ?(\d{1,2}) ?\2 ?(\d{1,4})\.?", re.ASCII)


def read_dates(texts: Sequence[str], order: str | None) -> tuple[Instants, Flags]:
    """The days, NaT where there is none, and which texts could be more than one day.

    Without an `order`, a date such as 01/02/2026 follows the dates that are written like it and can be read
    only one way. With none of those, only a dotted date is settled: no country puts its month first.
    """
    readings = [_readings(text) for text in texts]
    shown: dict[str, set[str]] = defaultdict(set)
    for style, days in readings:
        if len(days) == 1:
            shown[style] |= set(days)
    chosen, doubtful = [], []
    for style, days in readings:
        orders = {order} if order and style else shown[style] or ({"dmy"} if style == "." else set())
        if (order and style) or len(days) > 1:
            days = {each: day for each, day in days.items() if each in orders or not orders}
        candidates = set(days.values())
        doubtful.append(len(candidates) > 1)
        chosen.append(candidates.pop() if len(candidates) == 1 else None)
    return np.array(chosen, dtype="datetime64[D]"), np.array(doubtful, dtype=bool)


def orders_that_fit(texts: Sequence[str]) -> set[str]:
    """The orders under which every date that needs one is a real day."""
    fitting = [set(days) for style, days in map(_readings, texts) if style and days]
    return set.intersection(*fitting) if fitting else set()


def _readings(cell: str) -> tuple[str, dict[str, date]]:
    """The mark between the numbers where their order is open, and the day under each order that gives one."""
    text = _FILLER.sub("", cell[:60].casefold()).strip(" ,")
    style, options = "", {}
    if found := _NUMERIC.fullmatch(text) or re.fullmatch(r"([0-9]{4})()([0-9]{2})([0-9]{2})", text):
        first, mark, second, third = found.groups()
        if len(first) == 4 or (len(third) == 2 and len(first) == 2 and mark == "-"):
            options["ymd"] = first, second, third
        if len(first) <= 2:
            style = mark
            options |= {"dmy": (third, second, first), "mdy": (third, first, second)}
    else:
        words, numbers = re.findall(r"[^\W\d]+", text), re.findall(r"[0-9]+", text)
        if len(words) == 1 and words[0] in _MONTHS and len(numbers) == 2:
            year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
            options["named"] = year, str(_MONTHS[words[0]]), day
    return style, {order: real for order, parts in options.items() if (real := _day(*parts))}


def _day(year: str, month: str, day: str) -> date | None:
    number = int(year) + (0 if len(year) != 2 else 2000 if int(year) < 70 else 1900)
    if not (FIRST_YEAR <= number <= LAST_YEAR and 1 <= int(month) <= 12):
        return None
    if not 1 <= int(day) <= calendar.monthrange(number, int(month))[1]:
        return None
    return date(number, int(month), int(day))
