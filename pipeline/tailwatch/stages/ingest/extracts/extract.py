"""Reading one extract: bytes to a table, the table to rows, and the rows to recordings."""

from itertools import chain

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.footers import without_footers
from tailwatch.readers.formats import read_table
from tailwatch.readers.formats.archive import gunzipped, is_archive
from tailwatch.readers.formats.delimited.header import HEADERLESS_NOTE
from tailwatch.readers.names import normalise
from tailwatch.readers.numbers import with_decimal_mark
from tailwatch.readers.paths import PathFields
from tailwatch.readers.table import Table
from tailwatch.stages.ingest.extracts.columns import wanted_columns
from tailwatch.stages.ingest.extracts.contents import Contents, Recordings, Unused
from tailwatch.stages.ingest.extracts.members import read_members
from tailwatch.stages.ingest.extracts.positions import joined_recordings, split_rows, tables_by_position
from tailwatch.stages.ingest.extracts.rows import ExtractRows, read_rows
from tailwatch.stages.ingest.extracts.snapshots import snapshot_recordings
from tailwatch.stages.ingest.extracts.traces import trace_recordings
from tailwatch.systems import system_of
from tailwatch.systems.declaration import System


def read_extract(content: bytes, path: str, feed: Feed) -> Contents:
    """`path` is relative to the feed's inbox. Raises `UnreadableFileError` where nothing can be used."""
    if is_archive(content := gunzipped(content)):
        return read_members(content, path, feed, _read_one)
    return _read_one(content, path, feed)


def _read_one(content: bytes, path: str, feed: Feed) -> Contents:
    system = system_of(feed)
    wanted = wanted_columns(feed, system)
    table, totals = without_footers(read_table(content, wanted.spec, feed.layout))
    table = with_decimal_mark(table, wanted.spec.numeric)
    if not len(table.lines):
        raise UnreadableFileError(next(iter(table.malformed.values()), "the file has a header but no rows"))
    tables = tables_by_position(table, wanted)
    if all(feed.channels.keys().isdisjoint(each.columns) for each in tables.values()):
        raise UnreadableFileError("the file has none of the feed's channels")

    def recordings_of(rows: ExtractRows) -> Recordings:
        if system.resample is None:
            return snapshot_recordings(rows, feed, system.counters)
        return trace_recordings(rows, feed, system.resample)

    continuous = system.resample is not None
    with np.errstate(invalid="ignore", over="ignore"):
        rows = read_rows(table, path, feed, continuous)
        by_position = split_rows(rows, tables, feed, continuous) if feed.layout.positions else []
    if feed.layout.positions:
        recordings, problems = joined_recordings(rows, by_position, recordings_of)
    else:
        recordings, problems = recordings_of(rows), rows.problems.all()
    if not len(recordings.lengths):
        commonest = max(problems, key=lambda problem: problem.repeats).reason if problems else None
        raise UnreadableFileError(f"no row can be used: {commonest}")
    count = len(table.lines) + len(table.malformed)
    unused = [*_unused(rows, tables, feed, system), *(Unused("line", total) for total in totals)]
    return Contents(recordings, problems, count, _notes(rows, tables, feed, system), unused)


def _notes(rows: ExtractRows, tables: dict[str, Table], feed: Feed, system: System) -> list[str]:
    table, from_path = rows.table, rows.from_path
    notes = table.notes + ["decimal commas"] * (table.decimal == ",")
    if feed.layout.positions:
        notes.append(f"each row holds the positions {', '.join(feed.layout.positions)}")
    for name in dict.fromkeys(name for each in tables.values() for name in each.columns):
        found = [each.columns[name] for each in tables.values() if name in each.columns]
        if len(found[0]) > 1:
            notes.append(f"{name}: {len(found[0])} samples a row")
        titles = list(dict.fromkeys(columns[0].title for columns in found))
        if normalise(titles[0]) != normalise(name):
            notes.append(f"{name}: from column{'s' * (len(titles) > 1)} {', '.join(map(repr, titles))}")
    if "cycle" in system.counters:
        notes += [
            f"cycle{where}: not in the file, so each row counts as one cycle of its engine"
            for where in _lacking("cycle", tables)
        ]
    fields = {"tail": from_path.tail, "position": from_path.position, "start": from_path.start}
    notes += [
        f"{name} {fact} from the path" for name, fact in fields.items() if fact and name not in table.columns
    ]
    return [*dict.fromkeys(notes), f"times without a zone are {feed.layout.timezone}"]


def _unused(rows: ExtractRows, tables: dict[str, Table], feed: Feed, system: System) -> list[Unused]:
    table, layout = rows.table, feed.layout
    ineffective = {
        "path": rows.from_path == PathFields(),
        "position": "position" in table.columns or bool(rows.from_path.position),
        "columns": HEADERLESS_NOTE not in table.notes,
        "rate_hz": system.resample is None,
        "time_format": rows.times.column is None,
    }
    keys = [f"layout.{key}" for key in ineffective if ineffective[key] and getattr(layout, key)]
    keys += [f"layout.aliases.{name}{where}" for name in layout.aliases for where in _lacking(name, tables)]
    keys += [f"channels.{name}{where}" for name in feed.channels for where in _lacking(name, tables)]
    titles = [title for title in table.unused if title != "_"]
    if system.resample is None and (recording := table.first("recording")):
        titles.append(recording.title)
    read = {column.title for each in tables.values() for column in chain(*each.columns.values())}
    titles += [column.title for column in chain(*table.columns.values()) if column.title not in read]
    named = {"column": titles, "sheet": table.unused_sheets, "key": keys}
    return [Unused(kind, name) for kind, names in named.items() for name in names]


def _lacking(name: str, tables: dict[str, Table]) -> list[str]:
    """Where a column is lacking, as words to follow its name: none if it is lacking everywhere."""
    positions = [position for position, table in tables.items() if name not in table.columns]
    return [""] if len(positions) == len(tables) else [f" at position {each}" for each in positions]
