"""A first feed from a user's own sample, for them to review."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import Any

import numpy as np
import pyarrow as pa

from tailwatch.errors import UnreadableFileError
from tailwatch.feeds.feed import RESERVED_COLUMNS
from tailwatch.feeds.layout import Layout
from tailwatch.feeds.units import conversion, find_unit
from tailwatch.ingest.reading.dates import orders_that_fit
from tailwatch.ingest.reading.extract import KEY_COLUMNS
from tailwatch.ingest.reading.formats import read_table
from tailwatch.ingest.reading.names import Wanted, name_and_unit, plain, titles_for
from tailwatch.ingest.reading.numbers import NOTHING, read_numbers, with_decimal_mark
from tailwatch.ingest.reading.paths import read_path
from tailwatch.ingest.reading.stamps import read_stamps
from tailwatch.ingest.reading.survey import titles_of
from tailwatch.ingest.reading.table import Column, Table, distinct
from tailwatch.systems import find_system

_LIKELY_TITLES = {
    "tail": r"(ac|a/c|aircraft)?(tail|reg|registration)(no|id|number)?|(ac|aircraft)(id)?",
    "position": r"(eng|engine|apu)?(pos|position)|eng|engine(no|number)?",
    "cycle": r"(eng|engine|flight)?cycles?(no|number)?|csn|csi|cso",
    "recording": r"(recording|start|snapshot)(id|no|number)",
}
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
_PATH_TIMES = {
    r"(\d{4})([-._]?)\d\d\2\d\d([T_ .-]?)\d\d([-._:]?)\d\d\4\d\d": r"%Y\2%m\2%d\3%H\4%M\4%S",
    r"(\d{4})([-._]?)\d\d\2\d\d([T_ .-]?)\d\d([-._:]?)\d\d": r"%Y\2%m\2%d\3%H\4%M",
    r"(\d{4})([-._]?)\d\d\2\d\d": r"%Y\2%m\2%d",
}


def draft_feed(content: bytes, path: str, system: str, encoding: str | None = None) -> dict[str, Any]:
    """The TOML table of a new feed. What the sample does not show is left for the user to add."""
    declared = find_system(system)
    layout: dict[str, Any] = {"encoding": encoding} if encoding else {}
    titles = titles_of(content, Layout(**layout).encoding)
    if isinstance(titles, int):
        titles = layout["columns"] = [f"channel_{number + 1}" for number in range(titles)]
    if garbled := [title for title in titles if "\ufffd" in title]:
        raise UnreadableFileError(f"the title {garbled[0]!r} is in another encoding: name it with --encoding")

    keys = (*KEY_COLUMNS, *declared.counters)
    spellings = _spellings(titles, keys, layout)
    wanted = Wanted(spellings, (), spellings.keys() - {"tail", "position", "recording"}, spellings, ())
    table = read_table(content, wanted, Layout(**layout))
    if not len(table.lines):
        raise UnreadableFileError("the file has no rows to go by")
    measured = [name for name in table.columns if name not in keys]
    with suppress(UnreadableFileError):
        table = with_decimal_mark(table, measured)
    if table.decimal == ",":
        layout["decimal"] = ","
    table = _with_time(table, measured, layout)
    _place(table, path, layout)

    channels = {}
    for name in (name for name in measured if name in table.columns):
        channel = _channel(name, table.columns[name][0], table.decimal, running=declared.resample is not None)
        if channel is not None:
            channels[name] = channel
    if not channels:
        raise UnreadableFileError("no column of the file holds measurements")
    feed = {"system": system, **({"layout": layout} if layout else {}), "channels": channels}
    return feed | {name: part for name, part in declared.draft(list(channels)).items() if part}


def _spellings(titles: list[str], keys: Collection[str], layout: dict[str, Any]) -> dict[str, list[str]]:
    """A name for each column. Key columns under likely titles gain an alias in `layout`."""
    spellings = {name: list(titles_for(name)) for name in keys}
    titles = [title.lstrip("# ") for title in titles if plain(title)]
    present = set(Wanted(spellings, ()).find(titles))
    known = {plain(spelling) for each in spellings.values() for spelling in each}
    known |= set(map(plain, RESERVED_COLUMNS))
    for title in dict.fromkeys(titles):
        stem = name_and_unit(title)[0]
        if plain(stem) in known:
            continue
        likely = (key for key, pattern in _LIKELY_TITLES.items() if re.fullmatch(pattern, plain(stem)))
        if key := next((key for key in likely if key in keys and key not in present), None):
            present.add(key)
            spellings[key] = [title]
            layout.setdefault("aliases", {})[key] = [title]
        else:
            shared = len({other for other in titles if plain(name_and_unit(other)[0]) == plain(stem)}) > 1
            spellings[title if shared else stem] = [title if shared else stem]
    return spellings


def _with_time(table: Table, measured: Collection[str], layout: dict[str, Any]) -> Table:
    """Find a time column under any title, and the order of its dates."""
    for name in measured:
        column = table.columns[name][0]
        if "time" in table.columns or not (column.is_text or pa.types.is_timestamp(column.cells.type)):
            continue
        stamps = read_stamps(column.cells.slice(0, 100))
        dated = "date" not in table.columns and (stamps.doubtful | ~np.isnat(stamps.days))
        if np.mean(dated | (~stamps.bad & ~np.isnan(stamps.clock))) > 0.5:
            layout.setdefault("aliases", {})["time"] = [name]
            table = replace(
                table, columns={"time" if it == name else it: c for it, c in table.columns.items()}
            )
    if (dates := table.first("date") or table.first("time")) and dates.is_text:
        orders = orders_that_fit(list({text.strip().split(" ")[0] for text in distinct(dates.cells)[0]}))
        if len(orders) == 1:
            layout["date_order"] = orders.pop()
    return table


def _place(table: Table, path: str, layout: dict[str, Any]) -> None:
    """Take from the file's name what its columns lack: a registration, then a date."""
    if "position" not in table.columns:
        layout["position"] = "1"
    name = PurePath(path).name
    tail = (
        None
        if "tail" in table.columns
        else re.match(r"(?:[A-Z0-9]{1,2}-[A-Z0-9]{3,5}|[A-Z]+\d+[A-Z]*)[_ .]", name)
    )
    head = f"{{tail}}{tail[0][-1]}*".removesuffix(".*") if tail else "*"
    templates = [head] if tail else []
    time = table.first("time")
    stamps = (
        read_stamps(time.cells.slice(0, 100)) if time and not pa.types.is_floating(time.cells.type) else None
    )
    if "date" not in table.columns and not (stamps and (stamps.doubtful | ~np.isnat(stamps.days)).any()):
        found = (
            (re.search(rf"(?<!\d){pattern}(?!\d)", name), spelling)
            for pattern, spelling in _PATH_TIMES.items()
        )
        templates[:0] = [f"{head}{{time:{match.expand(spelling)}}}*" for match, spelling in found if match]
    for template in templates:
        if "{time" not in template or read_path(name, Layout(path=template)).start:
            layout["path"] = template
            return


def _channel(name: str, column: Column, decimal: str | None, running: bool) -> dict[str, Any] | None:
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
