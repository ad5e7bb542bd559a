"""Extracts in which every row is a recording of its own."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tailwatch.feeds.feed import Feed
from tailwatch.ingest.contents import Recordings
from tailwatch.ingest.reading.numbers import read_numbers
from tailwatch.ingest.reading.rows import Rows
from tailwatch.ingest.reading.table import Flags, Floats, Instants, Integers

_LARGEST_COUNT = 2**24
"""Up to here a 32-bit float holds every whole number."""


def row_recordings(rows: Rows, feed: Feed, counters: Sequence[str]) -> Recordings:
    usable = rows.keyed & ~np.isnat(rows.times.instants)
    rows.drop_untimed(np.flatnonzero(rows.keyed & ~usable))
    counts = {name: _counter(name, rows, usable) for name in counters}
    kept, instants, unusable = _without_repeats(rows, np.flatnonzero(usable), list(counts.values()))

    lines = rows.table.lines[kept]
    values = {name: samples.values[kept, 0] for name, samples in rows.samples.items()}
    masked, empty = np.zeros(len(kept)), np.zeros(len(kept))
    damage = np.full(len(kept), None, dtype=object)
    for name, column in values.items():
        gaps = np.flatnonzero(np.isnan(column))
        for slot in gaps[empty[gaps] + masked[gaps] == 0]:
            damage[slot] = f"{rows.table.place} {lines[slot]}, column {name!r} is empty"
        empty[gaps] += 1
        for slot in np.flatnonzero(np.isinf(column)):
            damage[slot] = rows.samples[name].why_masked(rows.table, kept[slot])
            rows.problems.masked(int(slot), [lines[slot]], name, damage[slot])
            masked[slot] += 1
            column[slot] = np.nan

    summary = {
        "tail": rows.tail.names[rows.tail.codes[kept]],
        "position": rows.position.names[rows.position.codes[kept]],
        "observed_at": instants,
        "source_row": lines,
        "unusable": unusable,
        "damage": damage,
        "masked_share": masked / len(values),
        "missing_share": (masked + empty) / len(values),
    }
    columns = {name: count[kept] for name, count in counts.items()}
    columns |= {name: values.get(name, np.full(len(kept), np.nan)) for name in feed.channels}
    stored = ~unusable.astype(bool)
    return Recordings(
        summary, stored.astype(np.int64), {name: each[stored] for name, each in columns.items()}
    )


def _counter(name: str, rows: Rows, usable: Flags) -> Floats:
    """Clears `usable` for the rows that lack it."""
    column = rows.table.columns[name][0]
    counts = read_numbers(column, rows.table.decimal)
    whole = (counts >= 0) & (counts <= _LARGEST_COUNT) & (counts == np.floor(counts))
    rows.problems.dropped_for(np.flatnonzero(usable & ~whole), name, column, "is no count from 0")
    usable &= whole
    return counts


def _without_repeats(
    rows: Rows, kept: Integers, counts: list[Floats]
) -> tuple[Integers, Instants, NDArray[np.object_]]:
    """Identical rows count once. Of rows that share a key and differ, the last stands as a correction."""
    instants = rows.times.instants.astype("datetime64[us]")
    earlier, later = _repeats(rows, kept, instants)
    if counts and len(earlier):
        # Several flights of one day, with no time of day, stay apart by a microsecond for each count.
        crowded = np.zeros(len(instants), dtype=bool)
        differ = counts[0][earlier] != counts[0][later]
        crowded[earlier[differ]] = crowded[later[differ]] = True
        crowded &= rows.times.whole_day
        instants[crowded] += counts[0][crowded].astype("timedelta64[us]")
        earlier, later = _repeats(rows, kept, instants)

    same = rows.alike(earlier, later)
    for count in counts:
        same &= count[earlier] == count[later]
    if same.any():
        rows.table.notes.append(f"{same.sum()} repeated rows count once")
    unusable = np.full(len(instants), None, dtype=object)
    place, lines = rows.table.place, rows.table.lines
    for old, new in zip(earlier[~same], later[~same], strict=True):
        unusable[old] = (
            f"{place} {lines[old]} has the tail, position and time of {place} {lines[new]} but other values; "
            "the later is used"
        )
    kept = np.setdiff1d(kept, earlier[same], assume_unique=True)
    return kept, instants[kept], unusable[kept]


def _repeats(rows: Rows, kept: Integers, instants: Instants) -> tuple[Integers, Integers]:
    """Each row whose key comes again, and the next row with that key."""
    keys = np.stack([instants.view(np.int64), rows.position.codes, rows.tail.codes])[:, kept]
    order = np.lexsort(keys)
    again = np.flatnonzero((np.diff(keys[:, order]) == 0).all(axis=0))
    return kept[order[again]], kept[order[again + 1]]
