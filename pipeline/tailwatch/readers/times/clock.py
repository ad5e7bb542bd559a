"""Sorting rows by time and splitting them at long pauses, with a clock that may repeat, stick or jump."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import repeat

import numpy as np

from tailwatch.readers.limits import MAX_RECORDING_DAYS, MAX_RECORDINGS, refuse_over
from tailwatch.readers.table import Integers
from tailwatch_models.arrays import Mask

_HOUR = 3600 * 10**9
_MIN_PAUSE, _MIN_PAUSE_STEPS = 6 * _HOUR, 100
"""Rows that are further apart than both belong to different recordings."""
_MAX_PAUSE = 366 * 24 * _HOUR
_MIN_TICKS = 10
_MAX_JUMPS = 2000

SameSamples = Callable[[Integers, Integers], Mask]
"""Which pairs of rows hold the same samples."""


@dataclass(frozen=True)
class Timeline:
    rows: Integers
    """The rows to use, in time order."""
    ticks: Integers
    """Their times in nanoseconds, rising strictly."""
    dropped: dict[str, Integers] = field(default_factory=dict)
    """Other rows, by what is wrong with their time."""
    unusable: str | None = None


def timelines(rows: Integers, ticks: Integers, same_samples: SameSamples) -> list[Timeline]:
    """One for each stretch between long pauses."""
    if _is_steady(ticks):
        return [Timeline(rows, ticks)]
    valid = without_jumps(ticks)
    jumps = {"is an impossible jump of the clock": rows[~valid]}
    order = np.argsort(ticks[valid], kind="stable")
    rows, ticks = rows[valid][order], ticks[valid][order]
    pauses = _pauses(ticks)
    refuse_over(MAX_RECORDINGS, len(pauses) + 1, "recordings")
    first, *others = map(_timeline, np.split(rows, pauses), np.split(ticks, pauses), repeat(same_samples))
    return [replace(first, dropped=jumps | first.dropped), *others]


def without_jumps(ticks: Integers) -> Mask:
    """False where the clock has jumped: away and back, for a few rows only, or to another year.

    A clock that runs on after a pause has not jumped: one export may hold the starts of several weeks.
    """
    if _is_steady(ticks):
        return np.ones(len(ticks), dtype=bool)
    valid = ~_excursions(ticks)
    unique = np.unique(ticks[valid])
    starts = np.r_[0, _pauses(unique)]
    sizes = np.diff(starts, append=len(unique))
    real = sizes >= min(_MIN_TICKS, sizes.max() / 2)
    era = np.cumsum(np.diff(unique, prepend=unique[0]).view(np.uint64) > _MAX_PAUSE)
    # Eras are over a year apart. The largest is kept, or on a tie the later: a reset clock runs early.
    counts = np.bincount(era)
    kept = np.repeat(real, sizes) & (era == len(counts) - 1 - counts[::-1].argmax())
    return valid & np.isin(ticks, unique[kept]) if kept.any() and not kept.all() else valid


def _is_steady(ticks: Integers) -> bool:
    return bool((ticks[1:] > ticks[:-1]).all()) and int(ticks[-1]) - int(ticks[0]) <= _MIN_PAUSE


def _pauses(ticks: Integers) -> Integers:
    """The indices of sorted ticks at which another recording begins."""
    steps = np.diff(ticks).view(np.uint64)
    if not (long := steps > _MIN_PAUSE).any():
        return np.flatnonzero(long)
    usual = np.quantile(steps[steps > 0], 0.5, method="lower")
    return np.flatnonzero(long & (steps > _MIN_PAUSE_STEPS * float(usual))) + 1


def _timeline(rows: Integers, ticks: Integers, same_samples: SameSamples) -> Timeline:
    if int(ticks[-1]) - int(ticks[0]) > MAX_RECORDING_DAYS * 24 * _HOUR:
        reason = (
            f"runs over more than {MAX_RECORDING_DAYS} days, the limit for one recording: divide the file "
            'with a `recording` column, or set system = "engine" if each row is the snapshot of a flight'
        )
        return Timeline(rows[:1], ticks[:1], unusable=reason)
    again = np.flatnonzero(ticks[1:] == ticks[:-1]) + 1
    sizes = _runs(ticks)[1]
    if len(again) and (len(sizes) == 1 or (len(sizes) == 2 and np.ptp(sizes) > 1)):
        reason = "hardly advances: correct the clock, or set [layout] rate_hz if the rows are evenly spaced"
        return Timeline(rows[:1], ticks[:1], unusable=reason)
    copies = again[same_samples(rows[again], rows[again - 1])]
    # Under a clock that ticks once in several rows, two equal rows are two samples of a steady signal.
    if len(copies) == len(again) or np.median(sizes) < 2:
        rows, ticks = np.delete(rows, copies), np.delete(ticks, copies)
    ticks, fits = _spread_ties(ticks)
    dropped = {"repeats an earlier row's time with other values": rows[~fits]}
    return Timeline(rows[fits], ticks[fits], dropped)


def _excursions(ticks: Integers) -> Mask:
    """A mask of the stretches in which the clock jumps away and later returns to about the right time."""
    off_course = np.zeros(len(ticks), dtype=bool)
    steps = np.diff(ticks)
    if not 0 < (steps < 0).sum() < (steps > 0).sum() / 4:
        return off_course
    tick = np.median(steps[steps > 0])
    starts = np.flatnonzero((steps < 0) | (steps > 10 * tick)) + 1
    resumed = 0
    for at, start in enumerate(starts[:_MAX_JUMPS]):
        later = starts[at + 1 : _MAX_JUMPS]
        gaps = ticks[later] - ticks[start - 1]
        back_on_course = later[(gaps >= 0) & (gaps <= 2 * tick * (later - start + 1))]
        if start > resumed and len(back_on_course):
            resumed = back_on_course[0]
            stretch = ticks[start:resumed]
            off_course[start:resumed] = (stretch < ticks[start - 1]) | (stretch > ticks[resumed])
    return off_course


def _runs(ticks: Integers) -> tuple[Integers, Integers]:
    starts = np.flatnonzero(np.r_[True, ticks[1:] != ticks[:-1]])
    return starts, np.diff(starts, append=len(ticks))


def _spread_ties(ticks: Integers) -> tuple[Integers, Mask]:
    """Spread rows that share a tick evenly up to the next tick. The mask is of the rows that fit."""
    starts, sizes = _runs(ticks)
    if len(starts) == len(ticks):
        return ticks, np.ones(len(ticks), dtype=bool)
    gaps = np.diff(ticks[starts])
    tick = int(np.median(gaps))
    usual = int(np.median(sizes[1:-1])) if len(sizes) > 2 else int(sizes.max())
    room = np.append(gaps, tick)
    within = np.arange(len(ticks)) - np.repeat(starts, sizes)
    if usual == 1:
        spacing = np.full(len(starts), tick)
        fits = (within == 0) | np.repeat(sizes <= np.round(room / tick), sizes)
    else:
        spacing = np.minimum(tick // usual, room // sizes)
        fits = np.repeat(sizes <= 2 * usual * np.maximum(room / tick, 1), sizes) | (within == 0)
        # A recording seldom begins on a tick, so its first rows belong at the end of their tick.
        within[: sizes[0]] += max(usual - sizes[0], 0)
    ticks = ticks + fits * within * np.repeat(spacing, sizes)
    return ticks, fits & np.r_[True, ticks[1:] != ticks[:-1]]
