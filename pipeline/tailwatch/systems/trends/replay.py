"""A history's trends as successive nights would have judged them, each knowing only its past."""

import json
from collections.abc import Iterator

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.declaration import Trended
from tailwatch.systems.history import History
from tailwatch.systems.results import Results
from tailwatch.systems.trends.inputs import parameters_of, readings_of, trend_reach
from tailwatch.systems.trends.judging import TrendJudge
from tailwatch.systems.trends.refitting import MOST_OF_A_PART, is_due
from tailwatch.systems.trends.stored import state_from_json, state_to_json
from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.trend.monitor import TrendMonitor


def replay_trends(feed: Feed, trended: Trended, history: History, work_done: pd.DataFrame) -> Results:
    recordings, readings = history.recordings, readings_of(trended, history, work_done)
    nights, expected = np.floor(readings.days) + 1, np.full(readings.values.shape, np.nan)
    states: dict[str, str] = {}
    found = []
    for night, following in _fitting_nights(nights, feed):
        past = _latest(readings.parts, nights <= night, MOST_OF_A_PART)
        if not (monitor := TrendMonitor.fit(parameters_of(trended), readings.only(past), expected[past])):
            continue
        wanted = (night <= nights) & (nights < following)
        rows = wanted | _latest(readings.parts, nights < night, trend_reach(trended))
        expected[:] = np.nan
        expected[wanted] = monitor.surface.expected(readings.conditions[wanted], readings.days[wanted])
        before = {part: state_from_json(json.loads(each), trended, monitor) for part, each in states.items()}
        judge = TrendJudge(trended, feed.trends, monitor)
        period = judge.judge(recordings[rows], readings.only(rows), recordings.index[wanted], before)
        states |= {
            recordings["part"][each]: state_to_json(state, trended) for each, state in period.states.items()
        }
        found.append(period.results)
    if not found:
        return Results()
    lives, faults = pd.concat(each.lives for each in found), pd.concat(each.faults for each in found)
    return Results(lives.reset_index(drop=True), faults.reset_index(drop=True))


def _fitting_nights(nights: Floats, feed: Feed) -> Iterator[tuple[float, float]]:
    """Each with the next."""
    each_night, counts = np.unique_counts(nights)
    last, last_count = each_night[0], counts[0]
    for night, count in zip(each_night, np.cumsum(counts), strict=True):
        if is_due(feed, night - last, count / last_count):
            yield last, night
            last, last_count = night, count
    yield last, np.inf


def _latest(parts: Ints, among: Mask, count: int) -> Mask:
    """Each part's last so many of those rows."""
    return among & (pd.Series(among[::-1]).groupby(parts[::-1]).cumsum().to_numpy()[::-1] <= count)
