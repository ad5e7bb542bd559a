"""The tail, position and start time in a file's path, by the feed's `[layout] path` template."""

import re
from datetime import UTC, datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tailwatch.config.layout import Layout, path_pattern
from tailwatch.readers.limits import FIRST_RECORDED_YEAR, LAST_YEAR
from tailwatch.readers.texts import clean_text


class PathFields(NamedTuple):
    tail: str | None = None
    position: str | None = None
    start: datetime | None = None
    """In the feed's zone."""
    has_clock: bool = False
    """`start` has a time of day."""
    written_start: str = ""
    """As the path spells it, also where it is impossible."""


def read_path(path: str, layout: Layout) -> PathFields:
    if layout.path is None:
        return PathFields()
    pattern, spelling = path_pattern(layout.path)
    # The ending comes off first, so that a template which ends in {tail} does not take it in.
    stem = re.sub(r"(?i)(\.(csv|tsv|txt|dat|xlsx?|parquet))?(\.gz)?$", "", path)
    if not (found := pattern.search(stem) or pattern.search(path)):
        return PathFields()
    parts = found.groupdict()
    start = _start(parts["time"], spelling, ZoneInfo(layout.timezone)) if spelling else None
    tail, position = (clean_text(parts.get(name, "")) for name in ("tail", "position"))
    return PathFields(tail, position, start, "%H" in spelling, parts.get("time", ""))


def why_missing(name: str, path: str, layout: Layout) -> str:
    """The message for a file in which neither a column nor the path gives `name`."""
    if name == "time" and (written := read_path(path, layout).written_start):
        return (
            f"the path {path!r} gives the time {written!r}, which is impossible, or from a clock that was "
            "never set: rename the file with the true time"
        )
    if layout.path and f"{{{name}" in layout.path:
        return f"the path {path!r} gives no {name}: it does not fit [layout] path = {layout.path!r}"
    example = {"tail": "{tail}_*", "position": "{tail}_{position}_*", "time": "*_{time:%Y%m%dT%H%M%S}"}[name]
    constant = ', or set [layout] position = "1"' if name == "position" else ""
    thing = "date" if name == "time" else name
    return (
        f"nothing gives the {thing}: name its column in [layout.aliases] {name}, "
        f'or take it from the file\'s name, as in [layout] path = "{example}"{constant}'
    )


def _start(text: str, spelling: str, zone: ZoneInfo) -> datetime | None:
    try:
        start = datetime.strptime(text, spelling)  # noqa: DTZ007
    except ValueError:
        return None
    if not FIRST_RECORDED_YEAR <= start.year <= LAST_YEAR:
        return None
    return start.replace(tzinfo=start.tzinfo or (UTC if spelling.endswith("Z") else zone)).astimezone(zone)
