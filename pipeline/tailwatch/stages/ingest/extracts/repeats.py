"""Rows that are each a recording, where several have one tail and position and nearly one time."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.errors import UnreadableFileError
from tailwatch.readers.table import Flags, Floats, Instants, Integers
from tailwatch.stages.ingest.extracts.rows import Rows

_MINUTE = 60 * 10**9
_SHORTEST_FLIGHT = 5 * _MINUTE
_FEWEST_SAMPLES = 9


def without_repeats(
    rows: Rows, kept: Integers, order: Integers, counts: list[Floats] | None
) -> tuple[Integers, Instants, NDArray[np.object_]]:
    """Identical rows count once. Of rows that share a key and differ, the last stands as a correction.

    `counts` is None for a system that has no counters, and empty for a file that lacks them.
    """
    instants = rows.times.instants.astype("datetime64[us]")
    earlier, later = _repeats(rows, order, instants)
    if not len(earlier):
        return kept, instants[kept], np.full(len(kept), None, dtype=object)
    # Several flights of one day, with no time of day, stay apart by a microsecond for each count, or row.
    if counts is not None and np.any(rows.times.whole_day):
        count = counts[0] if counts else _rows_so_far(rows, order, instants)
        crowded = np.zeros(len(instants), dtype=bool)
        differ = count[earlier] != count[later]
        crowded[earlier[differ]] = crowded[later[differ]] = True
        crowded &= rows.times.whole_day
        instants[crowded] += count[crowded].astype("timedelta64[us]")
        earlier, later = _repeats(rows, by_place_and_time(rows, kept, instants), instants)

    same = rows.alike(earlier, later)
    for count in counts or ():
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
    kept = np.delete(kept, kept.searchsorted(earlier[same]))
    return kept, instants[kept], unusable[kept]


def by_place_and_time(rows: Rows, kept: Integers, instants: Instants) -> Integers:
    keys = (instants.view(np.int64), rows.position.codes, rows.tail.codes)
    return kept[np.lexsort([key[kept] for key in keys])]


def _same_place(rows: Rows, order: Integers) -> Flags:
    """Whether each row but the last has the next one's tail and position."""
    tails, positions = rows.tail.codes[order], rows.position.codes[order]
    return np.asarray((tails[1:] == tails[:-1]) & (positions[1:] == positions[:-1]))


def _repeats(rows: Rows, order: Integers, instants: Instants) -> tuple[Integers, Integers]:
    """Each row whose key comes again, and the next row with that key."""
    again = np.flatnonzero(np.diff(instants.view(np.int64)[order]) == 0)
    again = again[_same_place(rows, order)[again]] if len(again) else again
    return order[again], order[again + 1]


def _rows_so_far(rows: Rows, order: Integers, instants: Instants) -> Floats:
    """For each row, how many different rows with its key come before it."""
    keys = [rows.tail.codes[order], rows.position.codes[order], instants[order]]
    values = pd.DataFrame({name: each.values[order, 0] for name, each in rows.samples.items()})
    hashes = pd.util.hash_pandas_object(values, index=False)
    firsts = ~pd.DataFrame(dict(enumerate([*keys, hashes]))).duplicated()
    counts = np.zeros(len(instants))
    counts[order] = firsts.groupby(keys).cumsum().groupby([*keys, hashes]).transform("first") - 1
    return counts


def refuse_trace(rows: Rows, order: Integers, cycles: Floats | None) -> None:
    """No aircraft flies once a minute, and minutes apart only a count that rises shows another flight."""
    steps = np.diff(rows.times.instants.view(np.int64)[order])
    if np.count_nonzero(close := (steps > 0) & (steps <= _SHORTEST_FLIGHT)) < _FEWEST_SAMPLES:
        return
    later = _same_place(rows, order) & (steps > 0)
    if cycles is not None:
        close &= (steps < _MINUTE) | (np.diff(cycles[order]) == 0)
    if np.count_nonzero(close := close & later) >= max(_FEWEST_SAMPLES, np.count_nonzero(later) / 2):
        raise UnreadableFileError(
            f"from {rows.table.place} {rows.table.lines[order[close.argmax()]]}, the rows of one engine are "
            f"{np.median(steps[close]) / 1e9:g} s apart, so they are the samples of a flight. An engine feed "
            "takes a row per flight: send cruise or take-off snapshots, or set `system` to one for traces"
        )
