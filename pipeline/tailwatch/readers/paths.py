"""What a file's path says of its tail, position and start."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from tailwatch.config.layout import Layout, path_pattern
from tailwatch.readers.dates import FIRST_RECORDED_YEAR, LAST_YEAR
from tailwatch.readers.texts import tidy


@dataclass(frozen=True)
class PathFacts:
    tail: str | None = None
    position: str | None = None
    start: datetime | None = None
    """In the feed's zone."""
    has_clock: bool = False
    """The start is more than a day."""
    written_start: str = ""
    """As the path spells it, also where it is impossible."""


def read_path(path: str, layout: Layout) -> PathFacts:
    if layout.path is None:
        return PathFacts()
    pattern, spelling = path_pattern(layout.path)
    # The ending comes off first, so that a template which ends in {tail} does not take it in.
    stem = re.sub(r"(?i)(\.(csv|tsv|txt|dat|xlsx?|parquet))?(\.gz)?$", "", path)
    if not (found := pattern.search(stem) or pattern.search(path)):
        return PathFacts()
    parts = found.groupdict()
    start = _start(parts["time"], spelling, ZoneInfo(layout.timezone)) if spelling else None
    tail, position = (tidy(parts.get(name, "")) for name in ("tail", "position"))
    return PathFacts(tail, position, start, "%H" in spelling, parts.get("time", ""))


def lacks(name: str, path: str, layout: Layout) -> str:
    """Why a file has no `name`, and what to do."""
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
