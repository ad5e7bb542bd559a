"""The recent readings of the parts that may need an alert."""

from collections.abc import Collection, Mapping
from typing import Any

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.alerting import LIFE_SHARE
from tailwatch.config.feed import Feed
from tailwatch.stages.planning.readings import readings, rules_of
from tailwatch.storage.database import Database
from tailwatch.systems.results import JUDGED, Results

LOOK_BACK = 300
"""Recordings of each part. It bounds the night's work, however long the history."""
UNSEEN_OUTCOMES = ("removed", "retired", "merged")
"""Outcomes that can end a grave alert before anyone has seen it."""

_LIVES = "SELECT *, result_status AS status FROM life WHERE scoring_id = ANY(%s::bigint[])"
_FAULTS = """SELECT scoring_id, component, state, healthy, grave, confirmed, onset_at, evidence,
                    result_status AS status
             FROM finding WHERE scoring_id = ANY(%s::bigint[]) AND component <> 'aircraft'"""
_FIGURES = ["unit", "rul", "rul_low", "rul_high", "horizon", "limit_of"]


def recent_readings(
    database: Database, feed: Feed, installed: dict[str, Any], alerted: Mapping[str, Collection[str]]
) -> pd.DataFrame:
    """Of the `alerted` parts, and of any other with a recent bad result or an unreported grave one."""
    rules = rules_of(feed)
    scope = {"feed": feed.name, "life_below": rules.life_below, "life_share": LIFE_SHARE}

    def latest(parts: list[str], depth: int, *, only_bad: bool) -> pd.DataFrame:
        repaired = [installed[part].repaired_at for part in parts]
        chosen = {"parts": parts, "repaired": repaired, "depth": depth, "only_bad": only_bad}
        return database.frame(query("planning/recent_recordings"), {**scope, **chosen})

    bad = latest(list(installed), rules.clear_after + rules.among, only_bad=True)
    grave = database.rows(query("planning/unreported_grave_parts"), [feed.name, UNSEEN_OUTCOMES])
    parts = {*bad["part"], *(row.part for row in grave), *alerted} & installed.keys()
    recordings = latest(sorted(parts), LOOK_BACK, only_bad=False)
    recording_of = recordings.set_index("scoring_id")["recording_id"]
    lives, faults = (database.frame(sql, [recording_of.index.to_list()]) for sql in (_LIVES, _FAULTS))
    for results in (lives, faults):
        results["recording_id"] = results["scoring_id"].map(recording_of)
    figures = lives[lives["status"] == JUDGED].set_index("recording_id")
    recordings = recordings.set_index("recording_id").join(figures[_FIGURES])
    components = {component for own in alerted.values() for component in own}
    return readings(feed, recordings, Results(lives, faults), components)
