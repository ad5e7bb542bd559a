"""Drafting a channel from a column of a sample."""

import re
from typing import Any

import numpy as np

from tailwatch.readers.names import normalise
from tailwatch.readers.numbers import NA_VALUES, read_numbers
from tailwatch.readers.table import Column, factorize
from tailwatch.readers.units import conversion, find_unit
from tailwatch_models.arrays import Floats, Mask

_NO_MEASUREMENT = re.compile(
    r"(flight|flt|leg|row|(sub|super)?frame|sf|sample|record|part|report|rpt|msg|message|seq(uence)?)"
    r"(no|nr|nbr|num|number|#|code|type|count|counter)?|msn|(flight|flt)phase"
    r"|(ac|a/c|acft|aircraft|eng|engine)(type|model|serial.*|s/?n|[ct]s[noi]|cycles|hours|hrs)|flight(hours|hrs)"
    r"|index(level\d+)?|unnamed.*|serial.*|rul|(sync(word)?|frmc|esn|[ct]s[noi]|ecyc|ehrs|cycles?)\d*"
    r"|(gmt|utc|date|clk|clock|gps|cal)?(hours?|hr|minutes?|min|seconds?|sec|year|yr|month|mon|day|week|date)"
    r"(gmt|utc|of(year|month|week|day))?|(gmt|utc|date|clk|clock)(h|m|s|d|y|hh|mm|ss|dd|yy)"
)
_CALENDAR_UNIT = re.compile(r"years?|months?|days?|hh:?mm(:?ss)?|[ymd/.-]{6,}", re.IGNORECASE)
_CONDITION = re.compile(r"ambient(temp(erature)?)?|oat|sat|tat|p?alt(itude)?|pressurealt(itude)?|mach")
_DIFFERENCE = re.compile(r".*(margin|delta|deviation).*|d?(egt|itt|tgt)(hd)?(m|mar|mgn|dev)")
_MIN_VALUES, _MIN_TICKS = 20, 3
_PRIVATE_WORDS = {"crew", "employee", "staff", "name", "id", "gps", "latitude", "longitude", "latp", "lonp"}
_COORDINATES = {"lat", "lon", "long", "lng"}
_CREW = {"pilot", "copilot", "captain", "capt", "first", "officer", "fo", "pic"}
_SWITCHES = [
    ("false", "true"), ("no", "yes"), ("off", "on"), ("ground", "air"), ("gnd", "air"), ("up", "down"),
    ("closed", "open"), ("disengaged", "engaged"),
]  # fmt: skip
_MAX_WORDS = 8


def draft_channel(
    name: str, column: Column, decimal: str | None, continuous: bool, is_condition: bool
) -> dict[str, Any] | None:
    """None for a column that is not a measurement, is constant, or identifies the crew or the location."""
    numbers = read_numbers(column, decimal, unit=column.unit)
    values = numbers[np.isfinite(numbers)]
    numeric = len(values) > int(np.isinf(numbers).sum())
    if _NO_MEASUREMENT.fullmatch(normalise(name)) or _CALENDAR_UNIT.fullmatch(column.unit):
        return None
    if _is_private(name, column.unit, numeric):
        return None
    if numeric:
        counts = continuous and _is_counter(values, column.unit)
        return None if counts else _numeric_channel(name, column.unit, values, is_condition)
    channel = _discrete_channel(column, np.isinf(numbers), continuous) if column.is_text else None
    return channel | {"condition": True} if channel and is_condition else channel


def _numeric_channel(name: str, stated: str, values: Floats, is_condition: bool) -> dict[str, Any] | None:
    unit, levels = find_unit(stated), set(np.unique(values))
    channel: dict[str, Any] = {"unit": unit.name if unit else stated} if stated else {}
    if _CONDITION.fullmatch(normalise(name)):
        return channel | {"condition": True}
    if is_condition:
        return ({"discrete": True} if not unit and levels <= {0, 1} else channel) | {"condition": True}
    if unit and unit.quantity == "temperature" and _DIFFERENCE.fullmatch(normalise(name)):
        channel["unit"] = "delta_degC" if unit.scale == 1 else "delta_degF"
    constant = len(levels) == 1 and len(values) >= _MIN_VALUES
    if not unit and (levels == {0, 1} or (constant and levels < {0, 1})):
        return {"discrete": True}
    return None if constant else channel


def _is_counter(values: Floats, unit: str) -> bool:
    """Whether this is a clock or frame counter, whatever its title: whole numbers rising at a steady rate."""
    if (find_unit(unit) and not conversion(unit, "s")) or len(values) < _MIN_VALUES:
        return False
    steps = np.diff(values)
    steps, ticks = steps[steps != 0], np.flatnonzero(steps)
    if len(ticks) < _MIN_TICKS or (values % 1).any() or np.median(steps) < 0:
        return False
    intervals = np.diff(ticks)
    regular = all(np.mean(each == np.median(each)) > 0.9 for each in (steps, intervals))
    return regular and bool((len(ticks) + 1) * np.median(intervals) > 0.95 * len(values))


def _discrete_channel(column: Column, filled: Mask, continuous: bool) -> dict[str, Any] | None:
    """A discrete with a number for each of the column's words, or None."""
    seen = dict.fromkeys(text.strip().upper() for text in factorize(column.cells)[0])
    states = [word for word in seen if word.casefold() not in NA_VALUES and re.search(r"\w", word)]
    pair = next(
        (pair for pair in _SWITCHES if states and {word.casefold() for word in states} <= set(pair)), ()
    )
    words = {word.upper(): number for number, word in enumerate(pair)}
    if not continuous:
        return {"discrete": True, "words": words} if words else None
    # One word in stretches, and nothing between them: the word is printed only while it is true.
    if len(states) == 1 and "" in seen and 2 * (filled[1:] & filled[:-1]).sum() > filled.sum():
        words = words or {states[0]: 1}
        words[""] = 1 - words[states[0]]
    elif not words and 2 <= len(states) <= _MAX_WORDS:
        words = {word: number for number, word in enumerate(states)}
    return {"discrete": True, "words": words} if words else None


def _is_private(name: str, unit: str, numeric: bool) -> bool:
    """LAT_ACCEL and CAPT_COLUMN are measurements; LAT and CAPT_NO are not."""
    words = set(re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).casefold()))
    accelerates = words & {"acc", "accel", "acceleration", "g"} or conversion(unit, "g")
    crew = words & _CREW and (not numeric or words <= _CREW | {"no", "number", "code"})
    return bool(words & _PRIVATE_WORDS or crew or (words & _COORDINATES and not accelerates))
