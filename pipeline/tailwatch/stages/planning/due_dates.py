"""Due dates: each position's life against its aircraft's visits, and why a date moved overnight."""

import numpy as np
import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.scoring.stage import results_of
from tailwatch.stages.training.model_files import load_model
from tailwatch.stages.training.registry import signature
from tailwatch.systems.results import JUDGED
from tailwatch_models.reliability.risk import RISK_COLUMNS, failure_risk

_SET_PROBABILITY = """
    UPDATE outlook o SET failure_probability = v.probability
    FROM unnest(%s::text[], %s::text[], %s::text[], %s::float8[]) AS v (feed, tail, position, probability)
    WHERE (o.night, o.feed, o.tail, o.position) = ((SELECT today FROM clock), v.feed, v.tail, v.position)"""
_SET_CAUSE = """
    UPDATE outlook o SET moved_days = v.days, moved_by = v.cause
    FROM unnest(%s::text[], %s::text[], %s::integer[], %s::text[]) AS v (tail, position, days, cause)
    WHERE (o.night, o.feed, o.tail, o.position) = ((SELECT today FROM clock), %s, v.tail, v.position)"""


def store_due_dates(run: Context, installed: pd.DataFrame) -> pd.DataFrame:
    """`installed` comes from `fit_weibull_lives`. Returns the judged lives, the soonest due first."""
    zone = run.workspace.settings.records_timezone.key
    run.database.execute(query("planning/store_due_dates"), {"zone": zone})
    lives = run.database.frame(query("planning/installed_lives"))
    visited = lives[lives["days_to_visit"].notna()].merge(installed, on="installation_key", how="left")
    risk = failure_risk(visited[RISK_COLUMNS], visited["days_to_visit"], visited["to_limit"])
    visited["probability"] = risk.probability()
    known = visited.dropna(subset="probability")
    columns = [known[name].to_list() for name in ("feed", "tail", "position", "probability")]
    run.database.execute(_SET_PROBABILITY, columns)
    return lives


def explain_moved_dates(run: Context, feed: Feed) -> None:
    """Attribute each large move to the cause that contributed most days in its direction."""
    moved = run.database.frame(query("planning/moved_due_dates"), [feed.name])
    if moved.empty:
        return
    low, use_was = moved["rul_low"], moved["use_was"]
    effects = pd.DataFrame(
        {
            "new model": (low - _low_by_previous_model(run, feed, moved)) / use_was,
            "utilisation": low / moved["use_per_day"] - low / use_was,
        }
    )
    effects["new data"] = moved["moved_days"] - effects.sum(axis=1)
    moved["cause"] = effects.mul(np.sign(moved["moved_days"]), axis=0).idxmax(axis=1)
    columns = [moved[name].to_list() for name in ("tail", "position", "moved_days", "cause")]
    run.database.execute(_SET_CAUSE, [*columns, feed.name])


def _low_by_previous_model(run: Context, feed: Feed, moved: pd.DataFrame) -> pd.Series:
    """The low end that last night's model gives on tonight's data."""
    # A time to a limit rests on no model.
    retrained = (moved["model_version"] != moved["version_was"]) & ~(
        moved["to_limit"] & moved["was_to_limit"]
    )
    lows = moved["rul_low"].mask(retrained, moved["low_was"])
    for version, rows in moved[
        retrained & moved["has_flown"] & ~(moved["to_limit"] | moved["was_to_limit"])
    ].groupby("version_was"):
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
