"""The rows of an extract of traces, divided into recordings and put in time order."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.clock import Timeline, timelines
from tailwatch.readers.limits import MAX_RECORDING_DAYS, MAX_RECORDINGS, MAX_SIGNALS, refuse_over
from tailwatch.readers.table import Integers
from tailwatch.readers.times import instant
from tailwatch.stages.ingest.extracts.rows import Rows


def timelines_of(rows: Rows, feed: Feed) -> Iterator[Timeline]:
    if rows.times.column is None and feed.layout.rate_hz is None:
        raise UnreadableFileError(
            "the file has no column 'time': name it in [layout.aliases] time, or set [layout] rate_hz"
        )
    misshapen = np.array(list(rows.table.misshapen), dtype=np.int64)
    lines = (line for members in _divided(rows) for line in _in_order(rows, members, misshapen, feed))
    for count, line in enumerate(lines, 1):
        _refuse_many(count, rows)
        yield line


def _refuse_many(recordings: int, rows: Rows) -> None:
    refuse_over(MAX_RECORDINGS, recordings, "recordings")
    refuse_over(MAX_SIGNALS, recordings * len(rows.samples), "recordings times channels")


def _divided(rows: Rows) -> list[Integers]:
    """The rows of each tail, position and `recording`, in the file's order."""
    kept = rows.keyed.nonzero()[0]
    keys = [key.codes[kept] for key in (rows.recording, rows.position, rows.tail) if len(key.names) > 1]
    if not keys or not len(kept):
        return [kept] if len(kept) else []
    order = np.lexsort(keys)
    edges = np.flatnonzero(np.diff(np.stack(keys)[:, order]).any(axis=0)) + 1
    _refuse_many(len(edges) + 1, rows)
    return sorted(np.split(kept[order], edges), key=lambda members: int(members[0]))


def _in_order(rows: Rows, members: Integers, misshapen: Integers, feed: Feed) -> list[Timeline]:
    """Empty where they have no time at all, and are dropped."""
    table, column, rate = rows.table, rows.times.column, feed.layout.rate_hz
    instants = rows.times.instants[members if column else members[:1]]
    timed = ~np.isnat(instants)
    if not timed.any() and rows.facts.start:
        ticks = np.array([instant(rows.facts.start)]).view(np.int64)
        return [Timeline(members[:1], ticks, unusable=f"the clock is unusable: {rows.times.why(members[0])}")]
    ticks = instants[timed].view(np.int64)
    if rate and 2 * np.count_nonzero(ticks[1:] != ticks[:-1]) < len(ticks):
        lost = misshapen.searchsorted(table.lines[members]) if len(misshapen) else 0
        seconds = (np.arange(float(len(members))) + lost) / rate
        refuse_over(MAX_RECORDING_DAYS, int(np.ceil(seconds[-1] / 86_400)), "days in one recording")
        return [Timeline(members, ticks[0] + np.rint(seconds * 1e9).astype(np.int64))]
    rows.drop_untimed(members[~timed])
    if column is None or not len(ticks):
        return []
    if table.joins and rows.times.counted:
        _refuse_restarted_count(rows, members[timed], ticks)
    lines = timelines(members[timed], ticks, rows.alike)
    for at, line in enumerate(lines):
        for fault, dropped in line.dropped.items():
            rows.problems.dropped_for(dropped, "time", column, fault)
        if line.unusable:
            reason = f"the clock is unusable: from {table.cell(column, line.rows[0])}, it {line.unusable}"
            lines[at] = replace(line, unusable=reason)
    return lines


def _refuse_restarted_count(rows: Rows, members: Integers, ticks: Integers) -> None:
    """Two flights that each count from zero would be shuffled into one."""
    export = np.searchsorted(rows.table.joins, rows.table.lines[members], side="right")
    for at in np.flatnonzero((np.diff(export) > 0) & (np.diff(ticks) < 0)) + 1:
        same_time = np.flatnonzero(ticks[:at] == ticks[at])[:1]
        if not rows.alike(members[same_time], members[[at]][: len(same_time)]).any():
            raise UnreadableFileError(
                f"the seconds start again in the export joined at {rows.table.place} "
                f"{rows.table.lines[members[at]]}, and nothing dates it: send each export on its own"
            )
