"""Keeping a feed's trend monitor fitted. That takes seconds and no labels, so it waits on no training."""

import hashlib
import json
from datetime import timedelta
from typing import NamedTuple

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.storage.history import load_history_of, load_work_done, scope_of
from tailwatch.systems.declaration import Trended
from tailwatch.systems.history import Reach
from tailwatch.systems.trends.inputs import parameters_of, readings_of
from tailwatch.systems.trends.refitting import MOST_OF_A_PART, MOST_PARTS, is_due
from tailwatch.systems.trends.stored import monitor_from_json, monitor_to_json
from tailwatch_models.trend.monitor import TrendMonitor

_LEVELLED_ON = 2000
_LATEST = """
    SELECT * FROM trend_baseline WHERE feed = %(feed)s AND effective_at <= %(until)s
    ORDER BY effective_at DESC, baseline_id DESC LIMIT 1
"""
_COUNT = """
    SELECT count(*) FROM usable_recording JOIN monitored_position USING (position_id)
    WHERE feed = %(feed)s AND observed_at < %(until)s
"""
_LAST_SCORED = """
    SELECT array_agg(part) AS parts, array_agg(observed_at) AS moments
    FROM position_state WHERE feed = %s AND observed_at IS NOT NULL
"""
_EXPECTED = """
    SELECT recording_id, parameter, unit, expected FROM current_scoring JOIN trend USING (scoring_id)
    WHERE recording_id = ANY(%s::bigint[]) AND expected IS NOT NULL
"""


class TrendBaseline(NamedTuple):
    monitor: TrendMonitor
    is_first: bool = False


def current_baseline(run: Context, feed: Feed, trended: Trended) -> TrendBaseline | None:
    """Fitted again once the feed has grown by a quarter, has changed, or is due for training by age."""
    database, scope = run.database, scope_of(feed, run.until)
    count, stored = database.value(_COUNT, scope), database.rows(_LATEST, scope)
    kept = None
    if stored and stored[0].signature == _signature(trended):
        kept = TrendBaseline(monitor_from_json(stored[0].fitted, trended))
        if not is_due(
            feed, (run.now - stored[0].effective_at) / timedelta(days=1), count / stored[0].recordings
        ):
            return kept
    if (monitor := _fit(run, feed, trended)) is None:
        return kept
    is_first = not database.rows("SELECT FROM trend_baseline WHERE feed = %(feed)s LIMIT 1", scope)
    row = {"signature": _signature(trended), "recordings": count, "fitted": monitor_to_json(monitor)}
    row["worse"] = json.dumps(
        dict(zip(trended.parameters, monitor.variation.worse[:-1].tolist(), strict=True))
    )
    database.insert("trend_baseline", feed=feed.name, effective_at=run.now, run_id=run.run_id, **row)
    return TrendBaseline(monitor, is_first)


def rescore_if_changed(run: Context, feed: Feed, trended: Trended) -> None:
    """So that a new limit shows tonight, and not only once each part has flown again."""
    stored = run.database.rows(_LATEST, scope_of(feed, None))
    if stored and stored[0].signature != _signature(trended):
        [latest] = run.database.rows(_LAST_SCORED, [feed.name])
        run.database.execute("CALL note_changes(%s, %s::text[], %s::timestamptz[])", [feed.name, *latest])


def _fit(run: Context, feed: Feed, trended: Trended) -> TrendMonitor | None:
    database = run.database
    ids = database.column(query("scoring/trend_sample"), scope_of(feed, run.until) | {"parts": MOST_PARTS})
    history = load_history_of(
        database, run.lake, feed, pd.Index(ids), Reach(latest=MOST_OF_A_PART), run.until, held=False
    )
    if history.recordings.empty:
        return None
    sample = history.recordings.index[:: 1 + len(history.recordings) // _LEVELLED_ON]
    earlier = database.frame(_EXPECTED, [sample.to_list()]).pivot(
        index="recording_id", columns=["parameter", "unit"], values="expected"
    )
    columns = [(name, channel.unit) for name, channel in trended.parameters.items()]
    earlier = earlier.reindex(index=history.recordings.index, columns=columns)
    readings = readings_of(trended, history, load_work_done(database, feed))
    return TrendMonitor.fit(parameters_of(trended), readings, earlier.to_numpy(float))


def _signature(trended: Trended) -> str:
    channels = [(name, each.unit) for name, each in trended.parameters.items()]
    stated = [channels, trended.conditions, [vars(each) for each in parameters_of(trended)]]
    return hashlib.sha256(json.dumps(stated).encode()).hexdigest()
