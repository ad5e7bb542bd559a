"""Trends, their findings and times to a limit, added to a night's scorings as they are published."""

import pandas as pd
import pyarrow as pa

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.scoring.publication import copy_results
from tailwatch.stages.scoring.trend_baselines import TrendBaseline, current_baseline
from tailwatch.stages.shards import filled
from tailwatch.storage.history import load_history_of, load_work_done, scope_of
from tailwatch.systems.declaration import Trended
from tailwatch.systems.history import Reach
from tailwatch.systems.results import Results
from tailwatch.systems.trends.inputs import readings_of, trend_reach
from tailwatch.systems.trends.judging import TrendJudge, TrendResults, lives_that_stand, without_baseline
from tailwatch.systems.trends.stored import state_from_json, state_to_json

_CHUNK_RECORDINGS = 150_000
_TYPES = {
    **dict.fromkeys(("recording_id", "scoring_id"), pa.int64()),
    **dict.fromkeys(("part", "tail", "status"), pa.large_string()),
    **dict.fromkeys(("rul", "rul_low", "rul_high", "horizon"), pa.float64()),
    **dict.fromkeys(("is_held", "is_new", "by_age"), pa.bool_()),
    "observed_at": pa.timestamp("us", "UTC"),
}
_LIVES = """
    SELECT recording_id, rul, rul_low, rul_high, horizon, result_status AS status, by_age
    FROM life JOIN scoring USING (scoring_id) WHERE scoring_id = ANY(%s::bigint[])
"""


def add_trends(run: Context, feed: Feed, trended: Trended, scoring_ids: list[int]) -> None:
    """Inside the transaction that makes those scorings current."""
    baseline = current_baseline(run, feed, trended)
    scope = scope_of(feed, run.until) | {"ids": scoring_ids, "all": bool(baseline and baseline.is_first)}
    due = run.database.large_frame(query("scoring/trends_due"), scope, _TYPES).set_index("recording_id")
    if baseline is None:
        copy_results(run.database, without_baseline(trended, due.index), due["scoring_id"])
        return
    reach = trend_reach(trended)
    for held, group in due.groupby("is_held"):
        # Sisters go together, and all of a part's recordings, since each rests on the state after the last.
        aircraft = (rows for _, rows in group.groupby(group.groupby("part")["tail"].transform("last")))
        for chunk in filled(
            aircraft, lambda rows: len(rows) + rows["part"].nunique() * reach, _CHUNK_RECORDINGS
        ):
            rows = pd.concat(chunk)
            _store(run, trended, rows, _judge(run, feed, trended, baseline, rows, bool(held)))
    run.database.execute("CALL analyse_if_grown('trend', 'trend_state', 'life', 'finding')")


def _judge(
    run: Context, feed: Feed, trended: Trended, baseline: TrendBaseline, rows: pd.DataFrame, held: bool
) -> TrendResults:
    reach = Reach(latest=trend_reach(trended))
    history = load_history_of(
        run.database, run.lake, feed, rows.index, reach, run.until, held, neighbours=True
    )
    firsts = rows.groupby("part")["observed_at"].min()
    scope = {"feed": feed.name, "parts": firsts.index.to_list(), "firsts": firsts.to_list(), "held": held}
    states = {
        part: state_from_json(state, trended, baseline.monitor)
        for part, state in run.database.rows(query("scoring/trend_states"), scope)
    }
    readings = readings_of(trended, history, load_work_done(run.database, feed))
    return TrendJudge(trended, feed.trends, baseline.monitor).judge(
        history.recordings, readings, rows.index, states
    )


def _store(run: Context, trended: Trended, rows: pd.DataFrame, found: TrendResults) -> None:
    """A scoring from an earlier night gains its trends, and keeps its verdict."""
    database, scoring_ids = run.database, rows["scoring_id"]
    states = {
        "scoring_id": scoring_ids[list(found.states)].to_numpy(),
        "state": [state_to_json(each, trended) for each in found.states.values()],
    }
    database.copy("trend_state", pd.DataFrame(states))
    trends = found.trends.assign(scoring_id=scoring_ids[found.trends["recording_id"]].to_numpy())
    database.copy("trend", trends.drop(columns="recording_id"))

    new = rows.index[rows["is_new"]]
    tonight = found.results.only(new)
    limits, faults = tonight.lives, tonight.faults
    if not limits.empty:
        lives = database.large_frame(_LIVES, [scoring_ids[limits["recording_id"]].to_list()], _TYPES)
        limits = lives_that_stand(limits, Results(lives))
        replaced = scoring_ids[lives["recording_id"][lives["recording_id"].isin(limits["recording_id"])]]
        database.execute("DELETE FROM life WHERE scoring_id = ANY(%s::bigint[])", [replaced.to_list()])
    copy_results(database, Results(limits, faults), scoring_ids)
    passed = Results(faults=faults).passed(new).dropna().astype(bool)
    verdicts = {
        "sound": scoring_ids[passed.index[passed]].to_list(),
        "faulty": scoring_ids[passed.index[~passed]].to_list(),
    }
    database.execute(query("scoring/add_trend_verdicts"), verdicts)
