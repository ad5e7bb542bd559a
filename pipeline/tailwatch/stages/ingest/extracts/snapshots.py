"""Extracts of snapshots: every row is a recording of its own, such as an engine's cruise report."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.config.layout import SERIAL
from tailwatch.errors import UnreadableFileError
from tailwatch.readers.numbers import NA_VALUES, read_numbers
from tailwatch.readers.table import Instants, Integers
from tailwatch.readers.texts import read_texts
from tailwatch.stages.ingest.extracts.contents import Recordings
from tailwatch.stages.ingest.extracts.problems import MASKED_ONE_BY_ONE
from tailwatch.stages.ingest.extracts.rows import ExtractRows
from tailwatch_models.arrays import Floats, Mask

_MAX_COUNT = 2**24
"""Up to here a 32-bit float holds every whole number."""
_MINUTE = 60 * 10**9
_SHORTEST_FLIGHT = 5 * _MINUTE
_MIN_TRACE_SAMPLES = 9


def snapshot_recordings(rows: ExtractRows, feed: Feed, counters: Sequence[str]) -> Recordings:
    usable = rows.keyed.copy()
    # Where other positions use the row, it is not dropped: this position's recording is set aside.
    uncounted: dict[int, str] | None = {} if feed.layout.positions else None
    counts = {
        name: _counter(name, rows, usable, uncounted) for name in counters if name in rows.table.columns
    }
    kept = np.flatnonzero(usable)
    order = _sorted_by_key(rows, kept, rows.times.instants)
    if "cycle" in counters:
        _refuse_trace(rows, order, counts.get("cycle"))
    kept, instants, unusable = _deduplicated(rows, kept, order, list(counts.values()) if counters else None)
    if uncounted:
        kept = np.append(kept, list(uncounted))
        instants = np.append(instants, rows.times.instants[list(uncounted)].astype(instants.dtype))
        unusable = np.append(unusable, np.array(list(uncounted.values()), dtype=object))
    stored = ~unusable.astype(bool)

    columns = {name: count[kept[stored]] for name, count in counts.items()}
    columns |= {name: np.full(np.count_nonzero(stored), np.nan) for name in counters if name not in counts}
    masked, unknown = np.zeros(len(kept)), np.zeros(len(kept))
    damage = np.full(len(kept), None, dtype=object)
    in_place = len(kept) == len(usable) and not feed.layout.positions
    for name in feed.channels:
        if name not in rows.samples:
            columns[name] = np.full(np.count_nonzero(stored), np.nan)
            continue
        values = rows.samples[name].values[slice(None) if in_place else kept, 0]
        if len(gaps := (~np.isfinite(values)).nonzero()[0]):
            damage[gaps[unknown[gaps] == 0]] = f"column {rows.samples[name].columns[0].title!r} is empty"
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
        "source_row": rows.table.lines[kept],
        "unusable": unusable,
        "damage": damage,
        "masked_share": masked / len(rows.samples),
        "missing_share": unknown / len(rows.samples),
    }
    summary[SERIAL] = _serials(rows, kept) if SERIAL not in feed.channels else np.full(len(kept), None)
    return Recordings(summary, stored.astype(np.int64), columns)


def _serials(rows: ExtractRows, kept: Integers) -> NDArray[np.object_]:
    """The serial number that each of those rows gives, or None."""
    if (column := rows.table.first(SERIAL)) is None:
        return np.full(len(kept), None)
    texts, codes = read_texts(column)
    serials = [None if (text or "").casefold() in NA_VALUES else text for text in texts]
    return np.asarray(np.array(serials, dtype=object)[codes[kept]])


def _report_masked(
    rows: ExtractRows, name: str, masked: Integers, slots: Integers, damage: NDArray[np.object_]
) -> None:
    """Log the masked table rows, and set `damage` for their slots."""
    damage[slots] = f"column {name!r} is masked"
    for at, slot in enumerate(slots[: MASKED_ONE_BY_ONE + 1].tolist()):
        why = cache(partial(rows.samples[name].why_masked, rows.table, masked[at]))
        rows.problems.masked(slot, masked[at : at + 1 if at < MASKED_ONE_BY_ONE else None], name, why)
        damage[slot] = why()


def _counter(name: str, rows: ExtractRows, usable: Mask, reasons: dict[int, str] | None) -> Floats:
    """Read a counter such as `cycle`, and clear `usable` for the rows that lack it.

    Those rows are entered in `reasons`, or else logged as dropped.
    """
    column = rows.table.columns[name][0]
    counts = read_numbers(column, rows.table.decimal)
    whole = (counts >= 0) & (counts <= _MAX_COUNT) & (counts == np.floor(counts))
    lacking, fault = np.flatnonzero(usable & ~whole), "is no count from 0"
    if reasons is None:
        rows.problems.dropped_for(lacking, name, column, fault)
    else:
        reasons |= dict.fromkeys(lacking.tolist(), f"column {column.title!r} {fault}")
        for row in lacking[:MASKED_ONE_BY_ONE].tolist():
            reasons[row] = f"{rows.table.cell(column, row)} {fault}"
    usable &= whole
    return counts


def _deduplicated(
    rows: ExtractRows, kept: Integers, order: Integers, counts: list[Floats] | None
) -> tuple[Integers, Instants, NDArray[np.object_]]:
    """The rows to keep, their instants, and why each is unusable (None for most).

    Identical rows count once. Of rows that share a key and differ, the last is taken as a correction.
    `counts` is None for a system that has no counters, and empty for a file that lacks them.
    """
    instants = rows.times.instants.astype("datetime64[us]")
    earlier, later = _duplicate_pairs(rows, order, instants)
    if not len(earlier):
        return kept, instants[kept], np.full(len(kept), None, dtype=object)
    # Flights with the same date and no time of day are kept apart by a microsecond per cycle, or per row.
    if counts is not None and np.any(rows.times.whole_day):
        count = counts[0] if counts else _ordinal_within_key(rows, order, instants)
        crowded = np.zeros(len(instants), dtype=bool)
        differ = count[earlier] != count[later]
        crowded[earlier[differ]] = crowded[later[differ]] = True
        crowded &= rows.times.whole_day
        instants[crowded] += count[crowded].astype("timedelta64[us]")
        earlier, later = _duplicate_pairs(rows, _sorted_by_key(rows, kept, instants), instants)

    same = rows.same_samples(earlier, later)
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


def _sorted_by_key(rows: ExtractRows, kept: Integers, instants: Instants) -> Integers:
    keys = (instants.view(np.int64), rows.position.codes, rows.tail.codes)
    return kept[np.lexsort([key[kept] for key in keys])]


def _same_position(rows: ExtractRows, order: Integers) -> Mask:
    """Whether each row but the last has the next one's tail and position."""
    tails, positions = rows.tail.codes[order], rows.position.codes[order]
    return np.asarray((tails[1:] == tails[:-1]) & (positions[1:] == positions[:-1]))


def _duplicate_pairs(rows: ExtractRows, order: Integers, instants: Instants) -> tuple[Integers, Integers]:
    """Each row whose key comes again, and the next row with that key."""
    again = np.flatnonzero(np.diff(instants.view(np.int64)[order]) == 0)
    again = again[_same_position(rows, order)[again]] if len(again) else again
    return order[again], order[again + 1]


def _ordinal_within_key(rows: ExtractRows, order: Integers, instants: Instants) -> Floats:
    """For each row, how many different rows with its key come before it."""
    keys = [rows.tail.codes[order], rows.position.codes[order], instants[order]]
    values = pd.DataFrame({name: each.values[order, 0] for name, each in rows.samples.items()})
    hashes = pd.util.hash_pandas_object(values, index=False)
    firsts = ~pd.DataFrame(dict(enumerate([*keys, hashes]))).duplicated()
    counts = np.zeros(len(instants))
    counts[order] = firsts.groupby(keys).cumsum().groupby([*keys, hashes]).transform("first") - 1
    return counts


def _refuse_trace(rows: ExtractRows, order: Integers, cycles: Floats | None) -> None:
    """Refuse a flight's samples: rows under a minute apart, or up to five with no rise in `cycle`."""
    steps = np.diff(rows.times.instants.view(np.int64)[order])
    if np.count_nonzero(close := (steps > 0) & (steps <= _SHORTEST_FLIGHT)) < _MIN_TRACE_SAMPLES:
        return
    later = _same_position(rows, order) & (steps > 0)
    if cycles is not None:
        close &= (steps < _MINUTE) | (np.diff(cycles[order]) == 0)
    if np.count_nonzero(close := close & later) >= max(_MIN_TRACE_SAMPLES, np.count_nonzero(later) / 2):
        raise UnreadableFileError(
            f"from {rows.table.place} {rows.table.lines[order[close.argmax()]]}, the rows of one engine are "
            f"{np.median(steps[close]) / 1e9:g} s apart, so they are the samples of a flight. An engine feed "
            "takes a row per flight: send cruise or take-off snapshots, or set `system` to one for traces"
        )
