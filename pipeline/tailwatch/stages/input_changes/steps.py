"""Finding a step that most of a fleet took at once: in a channel, or in its results."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tailwatch.stages.input_changes.series import InputSeries
from tailwatch_models.arrays import Ints, Mask
from tailwatch_models.signal.groups import grouped_median, neighbours
from tailwatch_models.trend.baseline import ConditionBaseline
from tailwatch_models.trend.steps import AFTER, BEFORE, onsets, step_onsets

MIN_AIRCRAFT = 5
SHORTER_LIFE, MOVED = "shorter life", "moved"
LIFE_DROP = 0.25
"""Of the horizon."""
AT_ONCE = pd.Timedelta(days=3)

_MIN_TOGETHER = 3
_LARGE_IN_SCATTERS, _LARGE_SHARE_OF_LEVEL = 6, 0.1
_SMALL_IN_SCATTERS = 2.5
_RESULT_MOVE, _SOON = 0.1, range(10)


@dataclass(frozen=True)
class FleetStep:
    since: pd.Timestamp
    rows: Ints
    """Each position's first recording after it."""
    result: str | None
    """What most results changed to: a finding, "cannot tell" or `SHORTER_LIFE`. `MOVED` for a small step in a
    channel that moved some results, and None for a large one, whatever the results did."""


def fleet_steps(
    series: InputSeries, baseline: ConditionBaseline, watched: Mask, recent: pd.Timedelta
) -> list[FleetStep]:
    """Those that begin in `watched` recordings, large ones first. `recent` is how long an aircraft counts
    as one of the fleet after its last recording."""
    found, tails = [], series.recordings["tail"].to_numpy()
    for result, flags in _onsets_by_kind(series, baseline):
        rows = np.flatnonzero(flags & watched)
        aircraft = set(tails[rows])
        step = _common_step(series, rows, result, recent) if len(aircraft) >= _MIN_TOGETHER else None
        if step and (result != MOVED or _moved_results(series, step)):
            found.append(step)
    return sorted(found, key=lambda step: (step.result is not None, step.since, step.result == MOVED))


def _onsets_by_kind(series: InputSeries, baseline: ConditionBaseline) -> Iterator[tuple[str | None, Mask]]:
    """For each kind of change, as `FleetStep.result`, the recordings in which a position first shows it."""
    positions, residuals = series.positions, baseline.residuals
    level = np.abs(grouped_median(series.sensors, positions, BEFORE))
    large = np.maximum(_LARGE_IN_SCATTERS * baseline.fleet_scatter, _LARGE_SHARE_OF_LEVEL * level)
    small = _SMALL_IN_SCATTERS * baseline.scatter
    yield from ((None, flags) for flags in step_onsets(residuals, positions, large).T)
    yield from ((MOVED, flags) for flags in step_onsets(residuals, positions, small, sustained=True).T)
    # Results are noisy, so a change in them must last, where there are later recordings to show that.
    for name, shown in series.findings.items():
        before, after = (grouped_median(shown, positions, window) for window in (BEFORE, AFTER))
        yield str(name), onsets((shown.to_numpy() == 1) & (after == 1) & (before == 0), positions)
    life = series.recordings["life"].to_numpy()
    before, after = (grouped_median(life, positions, window) for window in (BEFORE, AFTER))
    yield SHORTER_LIFE, onsets(before - np.maximum(life, after) >= LIFE_DROP, positions)


def _moved_results(series: InputSeries, step: FleetStep) -> bool:
    """Whether a finding came or went, or a life moved, soon after on a quarter of those aircraft."""
    results = series.findings.assign(life=series.recordings["life"])
    before = grouped_median(results, series.positions, BEFORE, step.rows)
    moves = neighbours(results, series.positions, _SOON, step.rows) - before
    tails = series.recordings["tail"].iloc[step.rows]
    moved = tails[(np.abs(moves) >= _RESULT_MOVE).any(axis=(0, 2))]
    return moved.nunique() >= max(_MIN_TOGETHER, tails.nunique() / 4)


def _common_step(
    series: InputSeries, rows: Ints, result: str | None, recent: pd.Timedelta
) -> FleetStep | None:
    """Dated from the first onset after which most aircraft change, three of them in their next recording.

    So one or two parts that were already failing are left out. A large step may reach aircraft one by one.
    """
    starts = series.recordings.iloc[rows].assign(before=series.recordings["observed_at"].shift().iloc[rows])
    latest = series.recordings.groupby("tail")["observed_at"].max()
    staggered = None
    for since in starts["observed_at"].drop_duplicates().sort_values():
        later = starts[starts["observed_at"] >= since]
        at_next = later["before"] < since
        together = later[at_next | (later["observed_at"] <= since + AT_ONCE)]
        step = FleetStep(since, together.drop_duplicates("position_id").index.to_numpy(), result)
        most = _is_most(together["tail"].nunique(), (latest >= since).sum(), (latest >= since - recent).sum())
        if most and not (result or staggered):
            staggered = step
        if (most or staggered) and later["tail"][at_next].nunique() >= _MIN_TOGETHER:
            return step
    return staggered


def _is_most(changed: int, heard_since: int, fleet: int) -> bool:
    """Over half of the fleet, or at least five aircraft and over half of those that have sent data since."""
    if fleet < MIN_AIRCRAFT:
        return False
    return 2 * changed > (heard_since if changed >= MIN_AIRCRAFT else fleet)
