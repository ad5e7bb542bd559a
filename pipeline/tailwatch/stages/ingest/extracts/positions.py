"""Extracts in which one row holds several positions. Each position is read as if it had a file of its own."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.config.layout import is_per_position
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import MAX_CELLS, MAX_ROWS, refuse_over
from tailwatch.readers.table import Table
from tailwatch.stages.ingest.extracts.columns import WantedColumns
from tailwatch.stages.ingest.extracts.contents import Problem, Recordings
from tailwatch.stages.ingest.extracts.problems import ProblemLog
from tailwatch.stages.ingest.extracts.rows import ExtractRows, KeyColumn, read_channels
from tailwatch.wording import counted


def tables_by_position(table: Table, wanted: WantedColumns) -> dict[str, Table]:
    """Each position's own columns with the shared ones. Without `positions`, the table under the key ""."""
    if not wanted.own:
        return {"": table}
    if column := table.first("position"):
        raise UnreadableFileError(
            f"column {column.title!r} gives each row one position, but by [layout] positions a row holds "
            "several: take `positions` out of the feed, or the column out of the file"
        )
    refuse_over(MAX_ROWS, len(table.lines) * len(wanted.own), "rows times positions")
    separate = {title for own in wanted.own.values() for title in own.values()}
    shared = {name: columns for name, columns in table.columns.items() if name not in separate}
    tables = {}
    for position, own in wanted.own.items():
        columns = {name: table.columns[title] for name, title in own.items() if title in table.columns}
        tables[position] = replace(table, columns=shared | columns)
    cells = len(table.lines) * sum(len(each.columns) for each in tables.values())
    refuse_over(MAX_CELLS, cells, "cells once each position has its own rows")
    return tables


def split_rows(
    rows: ExtractRows, tables: dict[str, Table], feed: Feed, continuous: bool
) -> list[ExtractRows]:
    """The rows of each position. A snapshot in which none of its own channels has a value is left out."""
    separate = [name for name, channel in feed.channels.items() if is_per_position(channel.aliases)]
    count, found = len(rows.keyed), []
    any_reported = np.zeros(count, dtype=bool)
    for position, table in tables.items():
        own = read_channels(table, [name for name in separate if name in table.columns], feed)
        reported = np.zeros(count, dtype=bool)
        for samples in own.values():
            reported |= ~np.isnan(samples.values).all(axis=1)
        if continuous:
            reported[:] = reported.any()
        if silent := int(np.count_nonzero(rows.keyed & ~reported)):
            rows.table.notes.append(f"position {position} has no readings in {counted(silent, 'row')}")
        any_reported |= reported
        if (keyed := rows.keyed & reported).any():
            key, log = KeyColumn.constant(position, count), ProblemLog(table, with_malformed=False)
            found.append(
                replace(
                    rows, table=table, position=key, keyed=keyed, samples=rows.samples | own, problems=log
                )
            )
    rows.problems.dropped(
        np.flatnonzero(rows.keyed & ~any_reported),
        None,
        lambda row: f"{rows.table.place} {rows.table.lines[row]} has no reading of any position",
    )
    return found


def joined_recordings(
    rows: ExtractRows, by_position: list[ExtractRows], recordings_of: Callable[[ExtractRows], Recordings]
) -> tuple[Recordings, list[Problem]]:
    """The recordings and problems of all positions. A problem in a shared column is listed once."""
    parts: list[Recordings] = []
    problems = {problem: problem for problem in rows.problems.all()}
    for own in by_position:
        first = sum(len(part.lengths) for part in parts)
        parts.append(recordings_of(own))
        for problem in own.problems.all():
            slot = None if problem.slot is None else first + problem.slot
            problems.setdefault(problem._replace(slot=None), problem._replace(slot=slot))
    recordings = Recordings.concat(parts) if parts else Recordings({}, np.zeros(0, dtype=np.int64), {})
    return recordings, list(problems.values())
