"""Reading one extract: bytes to a table, the table to rows, and the rows to recordings."""

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.footers import without_footers
from tailwatch.readers.formats import read_table
from tailwatch.readers.formats.archive import gunzipped, is_archive
from tailwatch.readers.formats.delimited.header import HEADERLESS_NOTE
from tailwatch.readers.names import ColumnSpec, normalise, titles_for
from tailwatch.readers.numbers import with_decimal_mark
from tailwatch.readers.paths import PathFields
from tailwatch.stages.ingest.extracts.contents import Contents, Unused
from tailwatch.stages.ingest.extracts.members import read_members
from tailwatch.stages.ingest.extracts.rows import ExtractRows, read_rows
from tailwatch.stages.ingest.extracts.snapshots import snapshot_recordings
from tailwatch.stages.ingest.extracts.traces import trace_recordings
from tailwatch.systems import system_of
from tailwatch.systems.declaration import System

KEY_COLUMNS = ("tail", "position", "recording", "time", "date", "year", "month", "day", "utc_offset")
"""The columns that say where and when a row was recorded."""


def read_extract(content: bytes, path: str, feed: Feed) -> Contents:
    """`path` is relative to the feed's inbox. Raises `UnreadableFileError` where nothing can be used."""
    if is_archive(content := gunzipped(content)):
        return read_members(content, path, feed, _read_one)
    return _read_one(content, path, feed)


def _read_one(content: bytes, path: str, feed: Feed) -> Contents:
    system = system_of(feed)
    wanted = _column_spec(feed, system)
    table, totals = without_footers(read_table(content, wanted, feed.layout))
    table = with_decimal_mark(table, wanted.numeric)
    if not len(table.lines):
        raise UnreadableFileError(next(iter(table.malformed.values()), "the file has a header but no rows"))
    if feed.channels.keys().isdisjoint(table.columns):
        raise UnreadableFileError("the file has none of the feed's channels")

    with np.errstate(invalid="ignore", over="ignore"):
        rows = read_rows(table, path, feed, continuous=system.resample is not None)
    if system.resample is None:
        recordings = snapshot_recordings(rows, feed, system.counters)
    else:
        recordings = trace_recordings(rows, feed, system.resample)
    if not len(recordings.lengths):
        raise UnreadableFileError(f"no row can be used: {rows.problems.commonest_reason()}")
    count = len(table.lines) + len(table.malformed)
    unused = [*_unused(rows, feed, system), *(Unused("line", total) for total in totals)]
    return Contents(recordings, rows.problems.all(), count, _notes(rows, feed, system), unused)


def _column_spec(feed: Feed, system: System) -> ColumnSpec:
    """The columns to read. An alias beats the name itself, which a file may use for something else."""
    others = (*KEY_COLUMNS, *system.counters)
    if unknown := feed.layout.aliases.keys() - set(others):
        raise UnreadableFileError(
            f"the feed's [layout.aliases] has {min(unknown)!r}, which is none of {', '.join(others)}"
        )
    spellings = {name: (*channel.aliases, name) for name, channel in feed.channels.items()}
    for name in others:
        spellings.setdefault(name, (*feed.layout.aliases.get(name, ()), *titles_for(name)))
    return ColumnSpec(
        spellings,
        required=[
            *(name for name in system.counters if name != "cycle" or name in feed.layout.aliases),
            *(name for name, channel in feed.channels.items() if not channel.optional),
        ],
        numeric={*feed.channels, *system.counters, *(() if feed.layout.time_format else ["time"])},
        repeatable=feed.channels if system.resample else (),
        units={channel.unit for channel in feed.channels.values()},
    )


def _notes(rows: ExtractRows, feed: Feed, system: System) -> list[str]:
    table, from_path = rows.table, rows.from_path
    notes = table.notes + ["decimal commas"] * (table.decimal == ",")
    for name, columns in table.columns.items():
        if len(columns) > 1:
            notes.append(f"{name}: {len(columns)} samples a row")
        if normalise(columns[0].title) != normalise(name):
            notes.append(f"{name}: from column {columns[0].title!r}")
    if "cycle" in system.counters and "cycle" not in table.columns:
        notes.append("cycle: not in the file, so each row counts as one cycle of its engine")
    fields = {"tail": from_path.tail, "position": from_path.position, "start": from_path.start}
    notes += [
        f"{name} {fact} from the path" for name, fact in fields.items() if fact and name not in table.columns
    ]
    return [*dict.fromkeys(notes), f"times without a zone are {feed.layout.timezone}"]


def _unused(rows: ExtractRows, feed: Feed, system: System) -> list[Unused]:
    table, layout = rows.table, feed.layout
    ineffective = {
        "path": rows.from_path == PathFields(),
        "position": "position" in table.columns or bool(rows.from_path.position),
        "columns": HEADERLESS_NOTE not in table.notes,
        "rate_hz": system.resample is None,
        "time_format": rows.times.column is None,
    }
    keys = [f"layout.{key}" for key in ineffective if ineffective[key] and getattr(layout, key)]
    keys += [f"layout.aliases.{name}" for name in layout.aliases if name not in table.columns]
    keys += [f"channels.{name}" for name in feed.channels if name not in table.columns]
    titles = [title for title in table.unused if title != "_"]
    if system.resample is None and (recording := table.first("recording")):
        titles.append(recording.title)
    named = {"column": titles, "sheet": table.unused_sheets, "key": keys}
    return [Unused(kind, name) for kind, names in named.items() for name in names]
