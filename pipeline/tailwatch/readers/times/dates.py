"""Parsing calendar dates, and inferring the order of day and month."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import date

import numpy as np

from tailwatch.readers.limits import FIRST_YEAR, LAST_YEAR
from tailwatch.readers.table import Instants
from tailwatch_models.arrays import Mask

_MONTH_NAMES = "january february march april may june july august september october november december"
MONTHS = {name[:size]: at + 1 for at, name in enumerate(_MONTH_NAMES.split()) for size in (3, 4, 9)}
_FILLER = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|at)\b")
_NUMERIC = re.compile(r"(\d{1,4}) ?([-/. ]) ?(\d{1,2}) ?\2 ?(\d{1,4})\.?", re.ASCII)


def read_dates(texts: Sequence[str], order: str | None) -> tuple[Instants, Mask]:
    """The days (NaT where a text is not one), and a mask of the ambiguous texts.

    Without an `order`, 01/02/2026 follows the unambiguous dates that have the same separator. If there are
    none, only a dotted date is read, day first: no country writes one month first.
    """
    parsed = [_candidates(text) for text in texts]
    seen_orders: dict[str, set[str]] = defaultdict(set)
    for separator, days in parsed:
        if len(days) == 1:
            seen_orders[separator] |= set(days)
    chosen, ambiguous = [], []
    for separator, days in parsed:
        allowed = set(days)
        if order and separator:
            allowed = {order}
        elif len(days) > 1:
            allowed = seen_orders[separator] or ({"dmy"} if separator == "." else allowed)
        candidates = {day for each, day in days.items() if each in allowed}
        ambiguous.append(len(candidates) > 1)
        chosen.append(candidates.pop() if len(candidates) == 1 else None)
    return np.array(chosen, dtype="datetime64[D]"), np.array(ambiguous, dtype=bool)


def orders_that_fit(texts: Sequence[str]) -> set[str]:
    """The orders, such as "dmy", under which all the numeric dates are valid."""
    fitting = [set(days) for separator, days in map(_candidates, texts) if separator and days]
    return set.intersection(*fitting) if fitting else set()


def _candidates(cell: str) -> tuple[str, dict[str, date]]:
    """The separator ("" if the order is certain), and the date under each order that gives a valid one."""
    text = _FILLER.sub("", cell[:60].casefold()).strip(" ,")
    separator, options = "", {}
    if found := _NUMERIC.fullmatch(text) or re.fullmatch(r"([0-9]{4})()([0-9]{2})([0-9]{2})", text):
        first, mark, second, third = found.groups()
        if len(first) == 4 or (len(third) == 2 and len(first) == 2 and mark == "-"):
            options["ymd"] = first, second, third
        if len(first) <= 2:
            separator = mark
            options |= {"dmy": (third, second, first), "mdy": (third, first, second)}
    else:
        words, numbers = re.findall(r"[^\W\d]+", text), re.findall(r"[0-9]+", text)
        if len(words) == 1 and words[0] in MONTHS and len(numbers) == 2:
            year, day = numbers if len(numbers[0]) == 4 else reversed(numbers)
            options["named"] = year, str(MONTHS[words[0]]), day
    return separator, {order: real for order, parts in options.items() if (real := _day(*parts))}


def _day(year: str, month: str, day: str) -> date | None:
    number = int(year) + (0 if len(year) != 2 else 2000 if int(year) < 70 else 1900)
    try:
        return date(number, int(month), int(day)) if FIRST_YEAR <= number <= LAST_YEAR else None
    except ValueError, OverflowError:
        return None
