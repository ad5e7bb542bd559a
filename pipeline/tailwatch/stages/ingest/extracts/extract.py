"""Reading one extract into recordings."""

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.archive import gunzipped, is_archive
from tailwatch.readers.formats import read_table
from tailwatch.readers.names import Wanted, plain, titles_for
from tailwatch.readers.numbers import with_decimal_mark
from tailwatch.readers.paths import PathFacts
from tailwatch.readers.totals import without_totals
from tailwatch.stages.ingest.extracts.contents import Contents, Unused
from tailwatch.stages.ingest.extracts.members import read_members
from tailwatch.stages.ingest.extracts.recordings import resampled_recordings
from tailwatch.stages.ingest.extracts.rows import Rows, read_rows
from tailwatch.stages.ingest.extracts.rowwise import row_recordings
from tailwatch.systems import system_of
from tailwatch.systems.declaration import System

KEY_COLUMNS = ("tail", "position", "recording", "time", "date", "year", "month", "day", "utc_offset")
"""The columns that place a row."""


def read_extract(content: bytes, path: str, feed: Feed) -> Contents:
    """`path` is relative to the feed's inbox. Raises `UnreadableFileError` where nothing can be used."""
    if is_archive(content := gunzipped(content)):
        return read_members(content, path, feed, _read_one)
    return _read_one(content, path, feed)


def _read_one(content: bytes, path: str, feed: Feed) -> Contents:
    system = system_of(feed)
    wanted = wanted_by(feed, system)
    table, totals = without_totals(read_table(content, wanted, feed.layout))
    table = with_decimal_mark(table, wanted.numeric)
    if not len(table.lines):
        raise UnreadableFileError(next(iter(table.misshapen.values()), "the file has a header but no rows"))
    if feed.channels.keys().isdisjoint(table.columns):
        raise UnreadableFileError("the file has none of the feed's channels")

    with np.errstate(invalid="ignore", over="ignore"):
        rows = read_rows(table, path, feed, running=system.resample is not None)
    if system.resample is None:
        recordings = row_recordings(rows, feed, system.counters)
    else:
        recordings = resampled_recordings(rows, feed, system.resample)
    if not len(recordings.lengths):
        raise UnreadableFileError(f"no row can be used: {rows.problems.first_reason()}")
    count = len(table.lines) + len(table.misshapen)
    unused = [*_unused(rows, feed, system), *(Unused("line", total) for total in totals)]
    return Contents(recordings, rows.problems.all(), count, _notes(rows, feed, system), unused)


def wanted_by(feed: Feed, system: System) -> Wanted:
    """An alias goes before the name itself: a file may use that name for something else."""
    others = (*KEY_COLUMNS, *system.counters)
    if strangers := feed.layout.aliases.keys() - set(others):
        raise UnreadableFileError(
            f"the feed's [layout.aliases] has {min(strangers)!r}, which is none of {', '.join(others)}"
        )
    spellings = {name: (*channel.aliases, name) for name, channel in feed.channels.items()}
    for name in others:
        spellings.setdefault(name, (*feed.layout.aliases.get(name, ()), *titles_for(name)))
    return Wanted(
        spellings,
        required=[
            *(name for name in system.counters if name != "cycle" or name in feed.layout.aliases),
            *(name for name, channel in feed.channels.items() if not channel.optional),
        ],
        numeric={*feed.channels, *system.counters, *(() if feed.layout.time_format else ["time"])},
        repeatable=feed.channels if system.resample else (),
        units={channel.unit for channel in feed.channels.values()},
    )


def _notes(rows: Rows, feed: Feed, system: System) -> list[str]:
    table, facts = rows.table, rows.facts
    notes = table.notes + ["decimal commas"] * (table.decimal == ",")
    for name, columns in table.columns.items():
        if len(columns) > 1:
            notes.append(f"{name}: {len(columns)} samples a row")
        if plain(columns[0].title) != plain(name):
            notes.append(f"{name}: from column {columns[0].title!r}")
    if "cycle" in system.counters and "cycle" not in table.columns:
        notes.append("cycle: not in the file, so each row counts as one cycle of its engine")
    from_path = {"tail": facts.tail, "position": facts.position, "start": facts.start}
    notes += [
        f"{name} {fact} from the path"
        for name, fact in from_path.items()
        if fact and name not in table.columns
    ]
    return [*dict.fromkeys(notes), f"times without a zone are {feed.layout.timezone}"]


def _unused(rows: Rows, feed: Feed, system: System) -> list[Unused]:
    table, layout = rows.table, feed.layout
    idle = {
        "path": rows.facts == PathFacts(),
        "position": "position" in table.columns or bool(rows.facts.position),
        "columns": "names from [layout] columns" not in table.notes,
        "rate_hz": system.resample is None,
        "time_format": rows.times.column is None,
    }
    keys = [f"layout.{key}" for key in idle if idle[key] and getattr(layout, key)]
    keys += [f"layout.aliases.{name}" for name in layout.aliases if name not in table.columns]
    keys += [f"channels.{name}" for name in feed.channels if name not in table.columns]
    titles = [title for title in table.unused if title != "_"]
    if system.resample is None and (recording := table.first("recording")):
        titles.append(recording.title)
    named = {"column": titles, "sheet": table.unused_sheets, "key": keys}
    return [Unused(kind, name) for kind, names in named.items() for name in names]
