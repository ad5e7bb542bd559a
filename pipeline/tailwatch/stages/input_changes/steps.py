"""Finding a step that most of a fleet took at once: in a channel, or in its results."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.stages.input_changes.baseline import Baseline
from tailwatch.stages.input_changes.series import InputSeries

FEWEST_AIRCRAFT = 5
SHORTER_LIFE, MOVED = "shorter life", "moved"
LIFE_DROP = 0.25
"""Of the horizon."""
BEFORE, AFTER = range(-5, 0), range(3)
"""The recordings that a step is measured between."""
AT_ONCE = pd.Timedelta(days=3)

_FEWEST_TOGETHER = 3
_LARGE_IN_SCATTERS, _LARGE_SHARE_OF_LEVEL = 6, 0.1
_SMALL_IN_SCATTERS = 2.5
_RESULT_MOVE, _SOON = 0.1, range(10)


@dataclass(frozen=True)
class FleetStep:
    since: pd.Timestamp
    rows: NDArray[np.int64]
    """Each position's first recording after it."""
    result: str | None
    """What most parts turned to: a finding, "cannot tell" or `SHORTER_LIFE`. `MOVED` for a small step in a
    channel that moved some results, and None for a large one, whatever the results did."""


def fleet_steps(
    series: InputSeries, baseline: Baseline, watched: NDArray[np.bool_], recent: pd.Timedelta
) -> list[FleetStep]:
    """Those that begin in `watched` recordings, large ones first. `recent` is how long an aircraft counts
    as one of the fleet after its last recording."""
    found, tails = [], series.recordings["tail"].to_numpy()
    for result, turns in _turns(series, baseline):
        rows = np.flatnonzero(turns & watched)
        aircraft = set(tails[rows])
        step = _shared(series, rows, result, recent) if len(aircraft) >= _FEWEST_TOGETHER else None
        if step and (result != MOVED or _moved_results(series, step)):
            found.append(step)
    return sorted(found, key=lambda step: (step.result is not None, step.since, step.result == MOVED))


def _turns(series: InputSeries, baseline: Baseline) -> Iterator[tuple[str | None, NDArray[np.bool_]]]:
    """For each kind of change, the recordings in which their position first shows it."""
    steps = baseline.residuals.to_numpy() - series.median(baseline.residuals, BEFORE)
    level = np.abs(series.median(series.sensors, BEFORE))
    limit = np.maximum(_LARGE_IN_SCATTERS * baseline.fleet_scatter.to_numpy(), _LARGE_SHARE_OF_LEVEL * level)
    large = np.hstack([steps > limit, steps < -limit])
    for turns in _firsts(series, large).T:
        yield None, turns
    lasting = series.median(baseline.residuals, AFTER) - series.median(baseline.residuals, BEFORE)
    limit = _SMALL_IN_SCATTERS * baseline.scatter.to_numpy()
    small = np.hstack([(sign * lasting > limit) & (sign * steps > limit / 2) for sign in (1, -1)])
    for turns in _firsts(series, small).T:
        yield MOVED, turns
    # Results stray by chance, so a turn must last where there are later recordings to show it.
    for name, shown in series.findings.items():
        lasts = series.median(shown, AFTER) == 1
        yield (
            str(name),
            _firsts(series, (shown == 1).to_numpy() & lasts & (series.median(shown, BEFORE) == 0)),
        )
    life = series.recordings["life"].to_numpy()
    drop = series.median(life, BEFORE) - np.maximum(life, series.median(life, AFTER))
    yield SHORTER_LIFE, _firsts(series, drop >= LIFE_DROP)


def _firsts(series: InputSeries, flags: NDArray[np.bool_]) -> NDArray[np.bool_]:
    return np.asarray(flags & (series.around(flags, range(-1, 0))[0] == 0))


def _moved_results(series: InputSeries, step: FleetStep) -> bool:
    """Whether a finding came or went, or a life moved, soon after on a quarter of those aircraft."""
    results = series.findings.assign(life=series.recordings["life"])
    moves = series.around(results, _SOON, step.rows) - series.median(results, BEFORE, step.rows)
    tails = series.recordings["tail"].iloc[step.rows]
    moved = tails[(np.abs(moves) >= _RESULT_MOVE).any(axis=(0, 2))]
    return moved.nunique() >= max(_FEWEST_TOGETHER, tails.nunique() / 4)


def _shared(
    series: InputSeries, rows: NDArray[np.int64], result: str | None, recent: pd.Timedelta
) -> FleetStep | None:
    """The earliest moment from which most aircraft turned, and three did so in their very next recording.

    That leaves out one or two parts that were failing before. A large step may also reach aircraft singly.
    """
    turns = series.recordings.iloc[rows].assign(before=series.recordings["observed_at"].shift().iloc[rows])
    latest = series.recordings.groupby("tail")["observed_at"].max()
    staggered = None
    for since in turns["observed_at"].drop_duplicates().sort_values():
        later = turns[turns["observed_at"] >= since]
        at_next = later["before"] < since
        together = later[at_next | (later["observed_at"] <= since + AT_ONCE)]
        step = FleetStep(since, together.drop_duplicates("position_id").index.to_numpy(), result)
        most = _is_most(together["tail"].nunique(), (latest >= since).sum(), (latest >= since - recent).sum())
        if most and not (result or staggered):
            staggered = step
        if (most or staggered) and later["tail"][at_next].nunique() >= _FEWEST_TOGETHER:
            return step
    return staggered


def _is_most(changed: int, heard_since: int, fleet: int) -> bool:
    """Of the fleet; or, while its files are still arriving, five or more and most of those heard from."""
    if fleet < FEWEST_AIRCRAFT:
        return False
    return 2 * changed > (heard_since if changed >= FEWEST_AIRCRAFT else fleet)
