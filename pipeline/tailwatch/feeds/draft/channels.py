"""What a column of a sample is as a channel, if it is one."""

import re
from typing import Any

import numpy as np

from tailwatch.feeds.units import conversion, find_unit
from tailwatch.ingest.reading.names import plain
from tailwatch.ingest.reading.numbers import NOTHING, read_numbers
from tailwatch.ingest.reading.table import Column, distinct

_NO_MEASUREMENT = re.compile(
    r"(flight|flt|leg|row|frame|subframe|sample|record|part)(no|num|number|counter)?|index(level\d+)?|unnamed.*"
    r"|(gmt|utc|date)?(hour|minute|min|second|sec|year|month|day)|esn|serial.*|rul"
)
_PRIVATE_WORDS = {"crew", "employee", "staff", "name", "id", "gps", "latitude", "longitude", "latp", "lonp"}
_COORDINATES = {"lat", "lon", "long", "lng"}
_CREW = {"pilot", "copilot", "captain", "capt", "first", "officer", "fo", "pic"}
_SWITCHES = [
    ("false", "true"), ("no", "yes"), ("off", "on"), ("ground", "air"), ("gnd", "air"), ("up", "down"),
    ("closed", "open"), ("disengaged", "engaged"),
]  # fmt: skip
_MOST_WORDS = 8


def draft_channel(name: str, column: Column, decimal: str | None, running: bool) -> dict[str, Any] | None:
    """None for a column that is no measurement, or that tells who flew or where."""
    numbers = read_numbers(column, decimal, unit=column.unit)
    numeric = np.isfinite(numbers).sum() > np.isinf(numbers).sum()
    if _NO_MEASUREMENT.fullmatch(plain(name)) or _is_private(name, column.unit, numeric):
        return None
    if numeric:
        unit = find_unit(column.unit)
        if not unit and set(np.unique(numbers[np.isfinite(numbers)])) == {0, 1}:
            return {"discrete": True}
        return {"unit": unit.name if unit else column.unit} if column.unit else {}
    if not column.is_text:
        return None
    said = dict.fromkeys(text.strip().upper() for text in distinct(column.cells)[0])
    states = [word for word in said if word.casefold() not in NOTHING and re.search(r"\w", word)]
    for pair in _SWITCHES:
        if states and {word.casefold() for word in states} <= set(pair):
            return {"discrete": True, "words": {word.upper(): number for number, word in enumerate(pair)}}
    if running and 2 <= len(states) <= _MOST_WORDS:
        return {"discrete": True, "words": {word: number for number, word in enumerate(states)}}
    return None


def _is_private(name: str, unit: str, numeric: bool) -> bool:
    """LAT_ACCEL and CAPT_COLUMN are measurements; LAT and CAPT_NO are not."""
    words = set(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))
    accelerates = words & {"acc", "accel", "acceleration", "g"} or conversion(unit, "g")
    crew = words & _CREW and (not numeric or words <= _CREW | {"no", "number", "code"})
    return bool(words & _PRIVATE_WORDS or crew or (words & _COORDINATES and not accelerates))
