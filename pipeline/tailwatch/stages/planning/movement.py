"""When a due date moves a lot overnight, find what moved it."""

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.scoring.stage import results_of
from tailwatch.stages.training.model_files import load_model
from tailwatch.stages.training.registry import signature
from tailwatch.systems.results import JUDGED

LEAST_DAYS = 3
LEAST_SHARE = 0.25
"""Of the days that were left."""

# A life at the horizon has no due date. The day on which it would reach the horizon stands in.
_MOVED = f"""
    WITH dated AS NOT MATERIALIZED (
        SELECT o.*, l.rul_low,
               (o.observed_at + least(l.rul_low / nullif(o.use_per_day, 0), 36500) * interval '1 day')::date
                   AS day
        FROM outlook o JOIN judged_life l USING (scoring_id) WHERE o.feed = %s AND o.use_per_day > 0
    )
    SELECT now.tail, now.position, s.recording_id, now.day - was.day AS moved_days,
           now.rul_low, was.rul_low AS low_was, now.use_per_day, was.use_per_day AS use_was,
           now.model_version, was.model_version AS version_was,
           now.observed_at <> was.observed_at AS has_flown
    FROM dated now JOIN dated was USING (part) JOIN scoring s ON s.scoring_id = now.scoring_id
    WHERE now.night = (SELECT today FROM clock)
      AND was.night = (SELECT max(night) FROM plan WHERE night < (SELECT today FROM clock))
      AND coalesce(now.due_date, was.due_date) IS NOT NULL
      AND abs(now.day - was.day) >= greatest({LEAST_DAYS}, {LEAST_SHARE} * (was.day - now.night))
"""
_SET = """
    UPDATE outlook o SET moved_days = v.days, moved_by = v.cause
    FROM unnest(%s::text[], %s::text[], %s::integer[], %s::text[]) AS v (tail, position, days, cause)
    WHERE (o.night, o.feed, o.tail, o.position) = ((SELECT today FROM clock), %s, v.tail, v.position)
"""


def explain_moves(run: Context, feed: Feed) -> None:
    moved = run.database.frame(_MOVED, [feed.name])
    if moved.empty:
        return
    low, use_was = moved["rul_low"], moved["use_was"]
    effects = pd.DataFrame(
        {
            "new model": (low - _by_old_models(run, feed, moved)) / use_was,
            "utilisation": low / moved["use_per_day"] - low / use_was,
        }
    )
    effects["new data"] = moved["moved_days"] - effects.sum(axis=1)
    moved["cause"] = effects.mul(np.sign(moved["moved_days"]), axis=0).idxmax(axis=1)
    columns = [moved[name].to_list() for name in ("tail", "position", "moved_days", "cause")]
    run.database.execute(_SET, [*columns, feed.name])


def _by_old_models(run: Context, feed: Feed, moved: pd.DataFrame) -> pd.Series:
    """The low end that last night's model gives on tonight's data."""
    retrained = moved["model_version"] != moved["version_was"]
    lows = moved["rul_low"].mask(retrained, moved["low_was"])
    for version, rows in moved[retrained & moved["has_flown"]].groupby("version_was"):
        key = run.database.value(
            "SELECT manifest_key FROM model WHERE model_version = %s AND signature = %s",
            [version, signature(feed)],
        )
        if key:
            results = results_of(run, feed, load_model(run.lake, key), pd.Index(rows["recording_id"]))
            if not (lives := results.completed().lives).empty:
                judged = lives[lives["status"] == JUDGED].set_index("recording_id")
                lows.update(rows["recording_id"].map(judged["rul_low"]))
    return lows
