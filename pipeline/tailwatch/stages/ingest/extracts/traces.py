"""Extracts of traces: the rows are samples, and each recording is resampled by the feed's system."""

from bisect import bisect
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.readers.limits import MAX_CELLS, refuse_over
from tailwatch.readers.table import Integers
from tailwatch.stages.ingest.extracts.contents import Recordings, concat_columns
from tailwatch.stages.ingest.extracts.rows import ExtractRows, refuse_positions
from tailwatch.stages.ingest.extracts.timelines import timelines_of
from tailwatch.systems.recording import Recording, Resampled, Signal, Unusable
from tailwatch_models.arrays import Floats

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


def trace_recordings(rows: ExtractRows, feed: Feed, resample: Resample) -> Recordings:
    place = rows.table.place
    slots: list[_Slot] = []
    taken: dict[tuple[str, str, int], _Slot] = {}
    cells = 0
    for timeline in timelines_of(rows, feed):
        tail, position = (each.names[each.codes[timeline.rows[0]]] for each in (rows.tail, rows.position))
        seconds = (timeline.ticks - timeline.ticks[0]) / 1e9
        start = int(timeline.ticks[0]) // 1000
        segments: Sequence[Resampled | Unusable]
        if timeline.unusable:
            positions = dict.fromkeys(each.position for each in feed.channels.values() if each.position)
            segments = [Unusable(timeline.unusable, 0, at) for at in positions or [None]]
        else:
            key = tail, position, pd.Timestamp(start, unit="us", tz=UTC)
            segments = resample(Recording(*key, _signals(rows, timeline.rows, seconds, feed)), feed)
            segments = segments or [Unusable("nothing in the recording can be used")]
            usable = any(isinstance(each, Resampled) for each in segments)
            if usable and not any(each.position for each in segments):
                refuse_positions(rows.samples, feed)

        for segment, span in zip(segments, _spans(segments, seconds), strict=True):
            first = timeline.rows[min(int(seconds.searchsorted(segment.offset_seconds)), len(seconds) - 1)]
            moment = start + round(segment.offset_seconds * 1e6)
            slot = _Slot(tail, segment.position or position, moment, int(rows.table.lines[first]))
            if isinstance(segment, Unusable):
                slot.unusable = segment.reason
            else:
                slot.columns = dict(segment.columns)
                cells += sum(map(len, segment.columns.values()))
                refuse_over(MAX_CELLS, cells, "cells once resampled")
                if earlier := taken.get((tail, slot.position, moment)):
                    if _same(earlier.columns, slot.columns):
                        rows.table.notes.append(f"the recording at {place} {slot.source_row} counts once")
                        continue
                    earlier.columns = {}
                    earlier.unusable = (
                        f"the recording at {place} {earlier.source_row} has the tail, position and start "
                        f"of that at {place} {slot.source_row} but other values; the later is used"
                    )
                taken[tail, slot.position, moment] = slot
            slot.measures, slot.damage = _assess_damage(rows, timeline.rows[span], segment, len(slots), feed)
            slots.append(slot)
    rows.samples.clear()  # Makes room for the copy that joins the recordings.
    return _recordings(slots)


def _signals(rows: ExtractRows, members: Integers, seconds: Floats, feed: Feed) -> dict[str, Signal]:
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
        if samples.any_masked:
            values = np.where(np.isinf(values), np.nan, values)
        signals[name] = Signal(times, values)
    return {name: signals[name] for name in feed.channels}


def _within_rows(seconds: Floats, repeats: int) -> Floats:
    """The sample times of a repeated column: spread evenly over each row's interval, never into a gap."""
    steps = np.diff(seconds)
    usual = np.median(steps) if len(steps) else 1.0
    intervals = np.minimum(np.append(steps, usual), usual)
    return np.ravel(seconds[:, None] + intervals[:, None] * np.arange(repeats) / repeats)


def _spans(segments: Sequence[Resampled | Unusable], seconds: Floats) -> Iterator[slice]:
    """The source rows of each segment: from its start to that of the next segment at its position."""
    starts: dict[str | None, list[float]] = {}
    for segment in sorted(segments, key=lambda segment: segment.offset_seconds):
        starts.setdefault(segment.position, []).append(segment.offset_seconds)
    for segment in segments:
        offsets = starts[segment.position]
        after = bisect(offsets, segment.offset_seconds)
        begin = seconds.searchsorted(segment.offset_seconds) if segment.offset_seconds > offsets[0] else 0
        yield slice(begin, seconds.searchsorted(offsets[after]) if after < len(offsets) else None)


def _assess_damage(
    rows: ExtractRows, members: Integers, segment: Resampled | Unusable, slot: int, feed: Feed
) -> tuple[dict[str, float], str | None]:
    """A segment's quality measures, and a sentence on its worst damage. Logs its masked samples."""
    channels = {
        name: samples
        for name, samples in rows.samples.items()
        if segment.position is None or samples.channel.position in (None, segment.position)
    }
    masked = []
    for name, samples in channels.items():
        if not samples.any_masked:
            continue
        values = samples.values.take(members, axis=0)
        at, repeats = np.divmod(np.isinf(values).ravel().nonzero()[0], values.shape[1])
        if len(at):
            why = partial(samples.why_masked, rows.table, members[at[0]], repeats[0])
            rows.problems.masked(slot, members[at], name, why)
            masked.append((len(at) / np.count_nonzero(~np.isnan(values)), len(at), name, why))
    measures = {"masked_share": sum(each[0] for each in masked) / max(len(channels), 1)}
    share, damage = 0.0, None
    if masked:
        share, count, name, why = max(masked)
        damage = f"{count} samples of {name!r} ({share:.0%}) are masked, first at {why()}"

    if isinstance(segment, Resampled):
        absent = feed.channels.keys() - rows.samples.keys()
        unknown = {
            name: np.count_nonzero(np.isnan(values)) / len(values) if len(values) else 1.0
            for name, values in segment.columns.items()
            if name not in absent
        }
        measures["missing_share"] = sum(unknown.values()) / len(unknown) if unknown else 1.0
        worst = max(unknown, key=lambda name: unknown[name], default=None)
        # Masking leaves gaps too, and is the better explanation of those.
        if worst and len(members) and unknown[worst] > 1.1 * share:
            line = _longest_gap(rows, members, worst if worst in channels else None)
            damage = f"{unknown[worst]:.0%} of {worst!r} is unknown, most from {rows.table.place} {line}"
        measures |= segment.quality
    return measures, damage


def _longest_gap(rows: ExtractRows, members: Integers, channel: str | None) -> int:
    """The line after which the channel, or the whole recording, has its longest gap."""
    edges = np.ones(len(members), dtype=bool)
    if channel:
        edges[1:-1] = np.isfinite(rows.samples[channel].values[members[1:-1]]).any(axis=1)
    sampled = members[edges]
    gaps = np.diff(rows.times.instants[sampled].view(np.int64))
    if not gaps.any():
        gaps = np.diff(sampled)
    return int(rows.table.lines[sampled[gaps.argmax() if len(gaps) else 0]])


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
    columns = concat_columns([slot.columns for slot in slots], lengths)
    return Recordings(summary, np.array(lengths, dtype=np.int64), columns)
