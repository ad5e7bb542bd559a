"""Finding what gives a sample's tail, position and time. Each function adds what it finds to `layout`."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import PurePath
from typing import Any

import numpy as np
import pyarrow as pa

from tailwatch.config.feed import RESERVED_COLUMNS
from tailwatch.config.layout import SERIAL, Layout
from tailwatch.operations.drafting.positions import Group, find_positions
from tailwatch.readers.names import ColumnSpec, name_and_unit, normalise
from tailwatch.readers.paths import read_path
from tailwatch.readers.table import Column, Table, factorize
from tailwatch.readers.times.dates import orders_that_fit
from tailwatch.readers.times.timestamps import read_timestamps
from tailwatch.stages.ingest.extracts.columns import usual_titles

_AIRCRAFT, _NUMBER = "(ac|a/c|acft|aircraft)", "(no|nr|nbr|num|number|#)"
_CALENDAR = {"year": "yr", "month": "mon", "day": "dd"}
_LIKELY_TITLES = {
    "tail": rf"{_AIRCRAFT}?(tail|reg|regn|rego|registration)(id|{_NUMBER})?|{_AIRCRAFT}(id)?",
    "position": rf"(eng|engine|apu)?(pos|posn|position)|(eng|engine){_NUMBER}?",
    "cycle": rf"(eng|engine|flight)?cycles?{_NUMBER}?|(eng|engine)?(cs[nio]|cyc(les)?sincenew)|ecyc",
    SERIAL: rf"(eng|engine|e)?(sn|s/n|ser(ial)?){_NUMBER}?",
    **{key: rf"(clk|clock|date|gmt|utc)({key}|{short})" for key, short in _CALENDAR.items()},
    "recording": rf"(recording|start|snapshot)(id|{_NUMBER})",
}
_ELAPSED = re.compile(r"(elapsed(time)?|rel(ative)?time|time)(s|secs?|seconds)?")
_PATH_TIMES = {
    r"(\d{4})([-._]?)\d\d\2\d\d([T_ .-]?)\d\d([-._:]?)\d\d\4\d\d": r"%Y\2%m\2%d\3%H\4%M\4%S",
    r"(\d{4})([-._]?)\d\d\2\d\d([T_ .-]?)\d\d([-._:]?)\d\d": r"%Y\2%m\2%d\3%H\4%M",
    r"(\d{4})([-._]?)\d\d\2\d\d": r"%Y\2%m\2%d",
}


def column_titles(titles: list[str], keys: Collection[str], layout: dict[str, Any]) -> dict[str, list[str]]:
    """The titles of each column by name. A key column under a title such as ACREG gains an alias."""
    spellings = {name: list(usual_titles(name)) for name in keys}
    titles = [title.lstrip("# ") for title in titles if normalise(title)]
    present = {*ColumnSpec(spellings, ()).find(titles), *layout.get("aliases", ())}
    if "positions" in layout:
        present |= {"position", SERIAL}
    known = {normalise(spelling) for each in (*spellings.values(), RESERVED_COLUMNS) for spelling in each}
    stems = {title: normalise(name_and_unit(title)[0]) for title in titles}
    uses = Counter(stems.values())
    # Beside a registration, a column "Aircraft" holds the type.
    for title, stem in sorted(stems.items(), key=lambda pair: bool(re.fullmatch(_AIRCRAFT, pair[1]))):
        if stem in known:
            continue
        likely = (key for key, pattern in _LIKELY_TITLES.items() if re.fullmatch(pattern, stem))
        if key := next((key for key in likely if key in keys and key not in present), None):
            present.add(key)
            spellings[key] = layout.setdefault("aliases", {})[key] = [title]
        else:
            name = title if uses[stem] > 1 else name_and_unit(title)[0]
            spellings[name] = [name]
    return spellings


def draft_positions(titles: list[str], keys: Collection[str], layout: dict[str, Any]) -> list[Group]:
    """The columns of each parameter, where a row holds several positions. Cycle and serial gain aliases."""
    if any(_may_be("position", name_and_unit(title)[0]) for title in titles):
        return []
    positions, groups = find_positions(titles)
    if positions:
        layout["positions"] = positions
    for key in ("cycle", SERIAL):
        found = [each for each in groups if _may_be(key, each.name) and len(each.titles) == len(positions)]
        if found and key in keys:
            usual = [each for each in found if normalise(each.name) in map(normalise, usual_titles(key))]
            layout.setdefault("aliases", {})[key] = [(usual or found)[0].alias]
    return groups


def _may_be(key: str, title: str) -> bool:
    stem = normalise(title)
    return stem in map(normalise, usual_titles(key)) or bool(re.fullmatch(_LIKELY_TITLES[key], stem))


def with_time(table: Table, measured: Collection[str], layout: dict[str, Any]) -> Table:
    """Find the time and date columns under any titles, and the order of the dates."""
    found = {name: key for key, name in _time_columns(table, measured).items() if name}
    for name, key in found.items():
        layout.setdefault("aliases", {})[key] = [name]
    table = replace(table, columns={found.get(name, name): each for name, each in table.columns.items()})
    if (dates := table.first("date") or table.first("time")) and dates.is_text:
        orders = orders_that_fit(list({text.strip().split(" ")[0] for text in factorize(dates.cells)[0]}))
        if len(orders) == 1:
            layout["date_order"] = orders.pop()
    return table


def draft_path(table: Table, path: str, layout: dict[str, Any]) -> None:
    """Draft a path template for what the columns lack: a registration, a date, or both."""
    if "position" not in table.columns and "positions" not in layout:
        layout["position"] = "1"
    name = PurePath(path).name
    registration = re.match(r"(?:[A-Z0-9]{1,2}-[A-Z0-9]{3,5}|[A-Z]+\d+[A-Z]*)[_ .]", name)
    tail = None if "tail" in table.columns else registration
    head = f"{{tail}}{tail[0][-1]}*".removesuffix(".*") if tail else "*"
    templates = [head] if tail else []
    if "date" not in table.columns and "day" not in _time_parts(table.first("time")):
        found = (
            (re.search(rf"(?<!\d){pattern}(?!\d)", name), spelling)
            for pattern, spelling in _PATH_TIMES.items()
        )
        templates[:0] = [f"{head}{{time:{match.expand(spelling)}}}*" for match, spelling in found if match]
    for template in templates:
        if "{time" not in template or read_path(name, Layout(path=template)).start:
            layout["path"] = template
            return


def _time_columns(table: Table, measured: Collection[str]) -> dict[str, str | None]:
    """Which of the measured columns serve as the `time` and `date` that the table lacks."""
    columns = {name: table.columns[name][0] for name in measured}
    parts = {
        name: _time_parts(column)
        for name, column in columns.items()
        if column.is_text or pa.types.is_timestamp(column.parts[0].type)
    }
    day, clock = (next((name for name in parts if parts[name] == {it}), None) for it in ("day", "clock"))
    if "date" in table.columns:
        clocks = (name for name in parts if "clock" in parts[name])
        return {} if "time" in table.columns else {"time": next(clocks, None)}
    if "time" in table.columns:
        return {"date": day} if _time_parts(table.first("time")) == {"clock"} else {}
    first = next((name for name in parts if parts[name]), None)
    if day and clock and first in (day, clock):
        return {"date": day, "time": clock}
    return {"time": first or next((name for name in columns if _ELAPSED.fullmatch(normalise(name))), None)}


def _time_parts(column: Column | None) -> set[str]:
    """Which of "day" and "clock" most of the column's first cells hold."""
    if column is None or pa.types.is_floating(column.cells.type):
        return set()
    stamps = read_timestamps(column.cells.slice(0, 100))
    has_day = stamps.ambiguous | ~np.isnat(stamps.days)
    has_clock = (stamps.ambiguous | ~stamps.bad) & ~np.isnan(stamps.clock)
    return {part for part, cells in (("day", has_day), ("clock", has_clock)) if cells.mean() > 0.5}
