"""The rows of an extract of traces, divided into recordings and put in time order."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.limits import MAX_RECORDING_DAYS, MAX_RECORDINGS, MAX_SIGNALS, refuse_over
from tailwatch.readers.table import Integers
from tailwatch.readers.times.clock import Timeline, timelines
from tailwatch.readers.times.row_times import instant
from tailwatch.stages.ingest.extracts.rows import ExtractRows


def timelines_of(rows: ExtractRows, feed: Feed) -> Iterator[Timeline]:
    if rows.times.column is None and feed.layout.rate_hz is None:
        raise UnreadableFileError(
            "the file has no column 'time': name it in [layout.aliases] time, or set [layout] rate_hz"
        )
    malformed = np.array(list(rows.table.malformed), dtype=np.int64)
    found = (each for members in _grouped(rows) for each in _sorted_by_time(rows, members, malformed, feed))
    for count, timeline in enumerate(found, 1):
        _refuse_many(count, rows)
        yield timeline


def _refuse_many(recordings: int, rows: ExtractRows) -> None:
    refuse_over(MAX_RECORDINGS, recordings, "recordings")
    refuse_over(MAX_SIGNALS, recordings * len(rows.samples), "recordings times channels")


def _grouped(rows: ExtractRows) -> list[Integers]:
    """The rows of each tail, position and `recording`, in the file's order."""
    kept = rows.keyed.nonzero()[0]
    keys = [key.codes[kept] for key in (rows.recording, rows.position, rows.tail) if len(key.names) > 1]
    if not keys or not len(kept):
        return [kept] if len(kept) else []
    order = np.lexsort(keys)
    edges = np.flatnonzero(np.diff(np.stack(keys)[:, order]).any(axis=0)) + 1
    _refuse_many(len(edges) + 1, rows)
    return sorted(np.split(kept[order], edges), key=lambda members: int(members[0]))


def _sorted_by_time(rows: ExtractRows, members: Integers, malformed: Integers, feed: Feed) -> list[Timeline]:
    """The timelines of these rows, or none if no row has a time."""
    table, column, rate = rows.table, rows.times.column, feed.layout.rate_hz
    instants = rows.times.instants[members if column else members[:1]]
    timed = ~np.isnat(instants)
    if not timed.any() and rows.from_path.start:
        ticks = np.array([instant(rows.from_path.start)]).view(np.int64)
        return [Timeline(members[:1], ticks, unusable=f"the clock is unusable: {rows.times.why(members[0])}")]
    ticks = instants[timed].view(np.int64)
    if rate and 2 * np.count_nonzero(ticks[1:] != ticks[:-1]) < len(ticks):
        lost = malformed.searchsorted(table.lines[members]) if len(malformed) else 0
        seconds = (np.arange(float(len(members))) + lost) / rate
        refuse_over(MAX_RECORDING_DAYS, int(np.ceil(seconds[-1] / 86_400)), "days in one recording")
        return [Timeline(members, ticks[0] + np.rint(seconds * 1e9).astype(np.int64))]
    rows.problems.dropped(members[~timed], "time", rows.times.why)
    if column is None or not len(ticks):
        return []
    if table.joins and rows.times.elapsed:
        _refuse_restarted_count(rows, members[timed], ticks)
    found = timelines(members[timed], ticks, rows.same_samples)
    for at, timeline in enumerate(found):
        for fault, dropped in timeline.dropped.items():
            rows.problems.dropped_for(dropped, "time", column, fault)
        if timeline.unusable:
            reason = f"from {table.cell(column, timeline.rows[0])}, it {timeline.unusable}"
            found[at] = replace(timeline, unusable=f"the clock is unusable: {reason}")
    return found


def _refuse_restarted_count(rows: ExtractRows, members: Integers, ticks: Integers) -> None:
    """Refuse joined exports that each count seconds from zero: sorting would interleave two flights."""
    export = np.searchsorted(rows.table.joins, rows.table.lines[members], side="right")
    for at in np.flatnonzero((np.diff(export) > 0) & (np.diff(ticks) < 0)) + 1:
        same_time = np.flatnonzero(ticks[:at] == ticks[at])[:1]
        if not rows.same_samples(members[same_time], members[[at]][: len(same_time)]).any():
            raise UnreadableFileError(
                f"the seconds start again in the export joined at {rows.table.place} "
                f"{rows.table.lines[members[at]]}, and nothing dates it: send each export on its own"
            )
