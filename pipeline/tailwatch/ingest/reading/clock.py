"""Putting one recording's rows in time order, when its clock repeats, sticks or jumps."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from tailwatch.ingest.reading.limits import MAX_RECORDING_DAYS
from tailwatch.ingest.reading.table import Flags, Integers

_FURTHEST = MAX_RECORDING_DAYS * 86_400 * 10**9 // 2
_MOST_JUMPS = 2000


@dataclass(frozen=True)
class Timeline:
    rows: Integers
    """The rows to use, in time order."""
    ticks: Integers
    """Their times in nanoseconds, rising strictly."""
    dropped: dict[str, Integers] = field(default_factory=dict)
    """Other rows, by what is wrong with their time."""
    unusable: str | None = None


def timeline(rows: Integers, ticks: Integers, alike: Callable[[Integers, Integers], Flags]) -> Timeline:
    """`alike` tells which pairs of rows hold the same samples."""
    if (ticks[1:] > ticks[:-1]).all() and ticks[-1] - ticks[0] <= _FURTHEST:
        return Timeline(rows, ticks)
    middle = np.sort(ticks)[len(ticks) // 2]
    far = np.abs(ticks - middle) > _FURTHEST
    if far.mean() > 0.25:
        reason = (
            f"runs over more than {MAX_RECORDING_DAYS} days, the limit for one recording: "
            "correct the clock, or divide the file with a `recording` column"
        )
        return Timeline(rows[:1], ticks[:1], unusable=reason)
    wild = far | _excursions(ticks)
    dropped = {"is an impossible jump of the clock": rows[wild]}
    order = np.argsort(ticks[~wild], kind="stable")
    rows, ticks = rows[~wild][order], ticks[~wild][order]

    again = np.flatnonzero(ticks[1:] == ticks[:-1]) + 1
    sizes = _runs(ticks)[1]
    if len(again) and (len(sizes) == 1 or (len(sizes) == 2 and np.ptp(sizes) > 1)):
        reason = "hardly advances: correct the clock, or set [layout] rate_hz if the rows are evenly spaced"
        return Timeline(rows[:1], ticks[:1], unusable=reason)
    copies = again[alike(rows[again], rows[again - 1])]
    # Under a clock that ticks once in several rows, two equal rows are two samples of a steady signal.
    if len(copies) == len(again) or np.median(sizes) < 2:
        rows, ticks = np.delete(rows, copies), np.delete(ticks, copies)
    ticks, fits = _spread(ticks)
    dropped["repeats an earlier row's time with other values"] = rows[~fits]
    return Timeline(rows[fits], ticks[fits], dropped)


def _excursions(ticks: Integers) -> Flags:
    """Stretches in which the clock leaves its course, to come back about where it should be by then."""
    wild = np.zeros(len(ticks), dtype=bool)
    steps = np.diff(ticks)
    if not 0 < (steps < 0).sum() < (steps > 0).sum() / 4:
        return wild
    tick = np.median(steps[steps > 0])
    starts = np.flatnonzero((steps < 0) | (steps > 10 * tick)) + 1
    resumed = 0
    for at, start in enumerate(starts[:_MOST_JUMPS]):
        later = starts[at + 1 : _MOST_JUMPS]
        gaps = ticks[later] - ticks[start - 1]
        back_on_course = later[(gaps >= 0) & (gaps <= 2 * tick * (later - start + 1))]
        if start > resumed and len(back_on_course):
            resumed = back_on_course[0]
            stretch = ticks[start:resumed]
            wild[start:resumed] = (stretch < ticks[start - 1]) | (stretch > ticks[resumed])
    return wild


def _runs(ticks: Integers) -> tuple[Integers, Integers]:
    starts = np.flatnonzero(np.r_[True, ticks[1:] != ticks[:-1]])
    return starts, np.diff(starts, append=len(ticks))


def _spread(ticks: Integers) -> tuple[Integers, Flags]:
    """Space out rows that share a time, where there is room before the next. Also, which rows found room."""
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
        # A recording seldom begins on a tick, so its first rows are the last of theirs.
        within[: sizes[0]] += max(usual - sizes[0], 0)
    ticks = ticks + fits * within * np.repeat(spacing, sizes)
    return ticks, fits & np.r_[True, ticks[1:] != ticks[:-1]]
