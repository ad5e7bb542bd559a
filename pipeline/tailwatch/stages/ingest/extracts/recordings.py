"""Extracts whose rows are the samples of one or more recordings."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.readers.limits import MAX_CELLS, refuse_over
from tailwatch.readers.table import Floats, Integers
from tailwatch.stages.ingest.extracts.contents import Recordings, end_to_end
from tailwatch.stages.ingest.extracts.damage import judge
from tailwatch.stages.ingest.extracts.rows import Rows, refuse_positions
from tailwatch.stages.ingest.extracts.timelines import timelines_of
from tailwatch.systems.recording import Recording, Resampled, Signal, Unusable

Resample = Callable[[Recording, Feed], Sequence[Resampled | Unusable]]


@dataclass
class _Slot:
    tail: str
    position: str
    microseconds: int
    source_row: int
    unusable: str | None = None
    damage: str | None = None
    measures: dict[str, float] = field(default_factory=dict)
    columns: dict[str, NDArray[Any]] = field(default_factory=dict)


def resampled_recordings(rows: Rows, feed: Feed, resample: Resample) -> Recordings:
    place = rows.table.place
    slots: list[_Slot] = []
    taken: dict[tuple[str, str, int], _Slot] = {}
    cells = 0
    for line in timelines_of(rows, feed):
        tail, position = (key.names[key.codes[line.rows[0]]] for key in (rows.tail, rows.position))
        seconds = (line.ticks - line.ticks[0]) / 1e9
        if line.unusable:
            heard = dict.fromkeys(channel.position for channel in feed.channels.values() if channel.position)
            pieces: Sequence[Resampled | Unusable] = [
                Unusable(line.unusable, 0, at) for at in heard or [None]
            ]
        else:
            start = pd.Timestamp(int(line.ticks[0]) // 1000, unit="us", tz=UTC)
            pieces = resample(
                Recording(tail, position, start, _signals(rows, line.rows, seconds, feed)), feed
            )
            pieces = pieces or [Unusable("nothing in the recording can be used")]
            if any(isinstance(each, Resampled) for each in pieces) and not any(
                each.position for each in pieces
            ):
                refuse_positions(rows.samples, feed)

        for piece, span in zip(pieces, _spans(pieces, seconds), strict=True):
            first = line.rows[min(int(seconds.searchsorted(piece.offset_seconds)), len(seconds) - 1)]
            moment = int(line.ticks[0]) // 1000 + round(piece.offset_seconds * 1e6)
            slot = _Slot(tail, piece.position or position, moment, int(rows.table.lines[first]))
            if isinstance(piece, Unusable):
                slot.unusable = piece.reason
            else:
                slot.columns = dict(piece.columns)
                cells += sum(map(len, piece.columns.values()))
                refuse_over(MAX_CELLS, cells, "cells once resampled")
                twin = taken.setdefault((slot.tail, slot.position, moment), slot)
                if twin is not slot and _same(twin.columns, slot.columns):
                    rows.table.notes.append(f"the recording at {place} {slot.source_row} counts once")
                    continue
                if twin is not slot:
                    twin.columns, taken[slot.tail, slot.position, moment] = {}, slot
                    twin.unusable = (
                        f"the recording at {place} {twin.source_row} has the tail, position and start "
                        f"of that at {place} {slot.source_row} but other values; the later is used"
                    )
            slot.measures, slot.damage = judge(rows, line.rows[span], piece, len(slots), feed)
            slots.append(slot)
    rows.samples.clear()  # Makes room for the copy that joins the recordings.
    return _recordings(slots)


def _signals(rows: Rows, members: Integers, seconds: Floats, feed: Feed) -> dict[str, Signal]:
    signals = {name: Signal(seconds[:0], seconds[:0]) for name in feed.channels if name not in rows.samples}
    in_order = members[-1] - members[0] == len(members) - 1 and (members[1:] > members[:-1]).all()
    moments = {1: seconds}
    for name, samples in rows.samples.items():
        values = samples.values[members[0] : members[-1] + 1] if in_order else samples.values[members]
        if (repeats := values.shape[1]) not in moments:
            moments[repeats] = _within_rows(seconds, repeats)
        times, values = moments[repeats], values.ravel()
        if np.count_nonzero(empty := np.isnan(values)):
            filled = (~empty).nonzero()[0]
            times, values = times[filled], values[filled]
        signals[name] = Signal(
            times, np.where(np.isinf(values), np.nan, values) if samples.any_masked else values
        )
    return {name: signals[name] for name in feed.channels}


def _within_rows(seconds: Floats, repeats: int) -> Floats:
    """The times of a parameter whose column repeats: evenly over each row's interval, never into a gap."""
    steps = np.diff(seconds)
    usual = np.median(steps) if len(steps) else 1.0
    intervals = np.minimum(np.append(steps, usual), usual)
    return np.ravel(seconds[:, None] + intervals[:, None] * np.arange(repeats) / repeats)


def _spans(pieces: Sequence[Resampled | Unusable], seconds: Floats) -> Iterator[slice]:
    """The rows that answer for each piece: up to the next piece at its position."""
    starts: dict[str | None, list[float]] = {}
    for piece in sorted(pieces, key=lambda piece: piece.offset_seconds):
        starts.setdefault(piece.position, []).append(piece.offset_seconds)
    for piece in pieces:
        offsets = starts[piece.position]
        after = bisect(offsets, piece.offset_seconds)
        begin = seconds.searchsorted(piece.offset_seconds) if piece.offset_seconds > offsets[0] else 0
        yield slice(begin, seconds.searchsorted(offsets[after]) if after < len(offsets) else None)


def _same(these: dict[str, Floats], those: dict[str, Floats]) -> bool:
    return these.keys() == those.keys() and all(
        np.array_equal(these[n], those[n], equal_nan=True) for n in these
    )


def _recordings(slots: list[_Slot]) -> Recordings:
    measures = dict.fromkeys(["masked_share", "missing_share", *(name for s in slots for name in s.measures)])
    summary = {
        "tail": np.array([slot.tail for slot in slots], dtype=object),
        "position": np.array([slot.position for slot in slots], dtype=object),
        "observed_at": np.array([slot.microseconds for slot in slots], dtype="datetime64[us]"),
        "source_row": np.array([slot.source_row for slot in slots], dtype=np.int64),
        "unusable": np.array([slot.unusable for slot in slots], dtype=object),
        "damage": np.array([slot.damage for slot in slots], dtype=object),
    }
    for name in measures:
        summary[name] = np.array([slot.measures.get(name, np.nan) for slot in slots], dtype=np.float64)
    lengths = [len(next(iter(slot.columns.values()), ())) for slot in slots]
    columns = end_to_end([slot.columns for slot in slots], lengths)
    return Recordings(summary, np.array(lengths, dtype=np.int64), columns)
