"""Extracts in which every row is a recording of its own."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.readers.numbers import read_numbers
from tailwatch.readers.table import Flags, Floats, Integers
from tailwatch.stages.ingest.extracts.contents import Recordings
from tailwatch.stages.ingest.extracts.problems import MASKED_ONE_BY_ONE
from tailwatch.stages.ingest.extracts.repeats import by_place_and_time, refuse_trace, without_repeats
from tailwatch.stages.ingest.extracts.rows import Rows

_LARGEST_COUNT = 2**24
"""Up to here a 32-bit float holds every whole number."""


def row_recordings(rows: Rows, feed: Feed, counters: Sequence[str]) -> Recordings:
    usable = rows.keyed & ~np.isnat(rows.times.instants)
    rows.drop_untimed(np.flatnonzero(rows.keyed & ~usable))
    counts = {name: _counter(name, rows, usable) for name in counters if name in rows.table.columns}
    kept = np.flatnonzero(usable)
    order = by_place_and_time(rows, kept, rows.times.instants)
    if "cycle" in counters:
        refuse_trace(rows, order, counts.get("cycle"))
    kept, instants, unusable = without_repeats(rows, kept, order, list(counts.values()) if counters else None)
    stored = ~unusable.astype(bool)

    lines = rows.table.lines[kept]
    columns = {name: count[kept[stored]] for name, count in counts.items()}
    columns |= {name: np.full(np.count_nonzero(stored), np.nan) for name in counters if name not in counts}
    masked, unknown = np.zeros(len(kept)), np.zeros(len(kept))
    damage = np.full(len(kept), None, dtype=object)
    for name in feed.channels:
        if name not in rows.samples:
            columns[name] = np.full(np.count_nonzero(stored), np.nan)
            continue
        values = rows.samples[name].values[kept if len(kept) < len(usable) else slice(None), 0]
        if len(gaps := (~np.isfinite(values)).nonzero()[0]):
            damage[gaps[unknown[gaps] == 0]] = f"column {name!r} is empty"
            slots = gaps[np.isinf(values[gaps])]
            _report_masked(rows, name, kept[slots], slots, damage)
            unknown[gaps] += 1
            masked[slots] += 1
            values[slots] = np.nan
        columns[name] = values if stored.all() else values[stored]

    summary = {
        "tail": rows.tail.names[rows.tail.codes[kept]],
        "position": rows.position.names[rows.position.codes[kept]],
        "observed_at": instants,
        "source_row": lines,
        "unusable": unusable,
        "damage": damage,
        "masked_share": masked / len(rows.samples),
        "missing_share": unknown / len(rows.samples),
    }
    return Recordings(summary, stored.astype(np.int64), columns)


def _report_masked(
    rows: Rows, name: str, masked: Integers, slots: Integers, damage: NDArray[np.object_]
) -> None:
    """`masked` are the table's rows behind those slots, whose `damage` is set."""
    damage[slots] = f"column {name!r} is masked"
    for at, slot in enumerate(slots[: MASKED_ONE_BY_ONE + 1].tolist()):
        why = cache(partial(rows.samples[name].why_masked, rows.table, masked[at]))
        rows.problems.masked(slot, masked[at : at + 1 if at < MASKED_ONE_BY_ONE else None], name, why)
        damage[slot] = why()


def _counter(name: str, rows: Rows, usable: Flags) -> Floats:
    """Clears `usable` for the rows that lack it."""
    column = rows.table.columns[name][0]
    counts = read_numbers(column, rows.table.decimal)
    whole = (counts >= 0) & (counts <= _LARGEST_COUNT) & (counts == np.floor(counts))
    rows.problems.dropped_for(np.flatnonzero(usable & ~whole), name, column, "is no count from 0")
    usable &= whole
    return counts
