"""The installed parts, and the recent readings of those that may have a problem."""

from collections.abc import Collection, Mapping
from typing import Any

import pandas as pd

from tailwatch.config.alerting import LIFE_SHARE
from tailwatch.config.feed import Feed
from tailwatch.stages.planning.readings import readings, rules_of
from tailwatch.storage.database import Database
from tailwatch.systems.results import JUDGED, Results

LOOK_BACK = 300
"""Recordings of each part. It bounds the night's work, however long the history."""
CUT_SHORT = ("removed", "retired", "merged")
"""Outcomes that can end a grave alert before anyone has seen it."""

# A serial that failed and was fitted again has been repaired, so its earlier recordings say nothing of it.
_INSTALLED = """
    SELECT DISTINCT ON (part) part, tail, position, serial, part_number, (
        SELECT max(failed.until)
        FROM installation_period failed JOIN installation_period later USING (feed, part)
        WHERE (feed, part) = (s.feed, s.part) AND failed.removal_reason = 'failure'
          AND later.since >= failed.until AND later.since < (SELECT until FROM clock)) AS repaired_at
    FROM position_state s WHERE feed = %s AND NOT removed ORDER BY part, last_data_at DESC NULLS LAST
"""
_LATEST = """
    FROM unnest(%(parts)s::text[], %(repaired)s::timestamptz[]) AS p (part, repaired_at)
    CROSS JOIN LATERAL (
        SELECT r.* FROM installation_period t
        CROSS JOIN LATERAL (
            SELECT recording_id, observed_at FROM recording
            WHERE position_id = t.position_id AND retired_run_id IS NULL AND accepted
              AND observed_at >= greatest(t.certain_since, p.repaired_at)
              AND observed_at < least(t.until, (SELECT until FROM clock))
            ORDER BY observed_at DESC LIMIT %(depth)s
        ) r
        WHERE t.feed = %(feed)s AND t.part = p.part ORDER BY observed_at DESC LIMIT %(depth)s
    ) r
    CROSS JOIN LATERAL (
        SELECT * FROM scoring WHERE recording_id = r.recording_id AND retired_run_id IS NULL LIMIT 1
    ) s
    WHERE r.recording_id NOT IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s)
"""
_SUSPECT = f"""
    SELECT DISTINCT part {_LATEST}
      AND (NOT s.passed OR (
          SELECT rul_low <= coalesce(%(life_below)s, {LIFE_SHARE} * horizon)
          FROM judged_life WHERE scoring_id = s.scoring_id))
    UNION
    SELECT r.part FROM finding d CROSS JOIN LATERAL (
        SELECT part, observed_at FROM scored_recording
        WHERE scoring_id = d.scoring_id AND feed = %(feed)s OFFSET 0
    ) r
    WHERE d.grave AND NOT EXISTS (
        SELECT FROM alert a
        WHERE (a.feed, a.part) = (%(feed)s, r.part) AND a.component IN (d.component, 'unit')
          AND (a.outcome IN ('confirmed', 'no_fault_found') AND a.closed_at >= r.observed_at
              OR a.grave AND r.observed_at BETWEEN a.first_seen_at AND a.last_seen_at
                  AND coalesce(a.outcome, '') NOT IN {CUT_SHORT}))
"""
_RECORDINGS = f"""
    SELECT r.recording_id, part, observed_at, scoring_id,
           model_version IN (SELECT model_version FROM model WHERE passed_gate) AS passed_gate {_LATEST}
"""
_RESULTS = "SELECT {}, result_status AS status FROM {} WHERE scoring_id = ANY(%s::bigint[])"
_COLUMNS = {"life": "*", "finding": "scoring_id, component, state, healthy, grave, evidence"}
_FIGURES = ["unit", "rul", "rul_low", "rul_high", "horizon"]


def installed_parts(database: Database, feed: str) -> dict[str, Any]:
    return {row.part: row for row in database.rows(_INSTALLED, [feed])}


def recent_readings(
    database: Database, feed: Feed, installed: dict[str, Any], alerted: Mapping[str, Collection[str]]
) -> pd.DataFrame:
    """Of the `alerted` parts, each with its alerts' components, and of any other that may need an alert."""
    rules = rules_of(feed)

    def scope(parts: Collection[str], depth: int) -> dict[str, object]:
        repaired = [installed[part].repaired_at for part in parts]
        return {"feed": feed.name, "parts": list(parts), "repaired": repaired, "depth": depth}

    glance = scope(installed, rules.clear_after + rules.among) | {"life_below": rules.life_below}
    parts = ({row.part for row in database.rows(_SUSPECT, glance)} | alerted.keys()) & installed.keys()
    recordings = database.frame(_RECORDINGS, scope(sorted(parts), LOOK_BACK))
    recording_of = recordings.set_index("scoring_id")["recording_id"]
    lives, faults = (
        database.frame(_RESULTS.format(columns, table), [recording_of.index.to_list()]).assign(
            recording_id=lambda rows: rows["scoring_id"].map(recording_of)
        )
        for table, columns in _COLUMNS.items()
    )
    figures = lives[lives["status"] == JUDGED].set_index("recording_id")
    recordings = recordings.set_index("recording_id").join(figures[_FIGURES])
    components = {component for own in alerted.values() for component in own}
    return readings(feed, recordings, Results(lives, faults), components)
