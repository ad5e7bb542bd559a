"""Results are written by COPY as they are made, and show only once their whole feed is published."""

import json

import pandas as pd

from tailwatch.stages.context import Context
from tailwatch.systems.results import Results

_LIFE = ["unit", "rul", "rul_low", "rul_high", "horizon", "use_per_day", "evidence", "status", "by_age"]
_FINDING = [
    "component",
    "state",
    "healthy",
    "probability",
    "onset_at",
    "evidence",
    "charts",
    "status",
    "grave",
]
_MEASUREMENT = ["name", "value", "unit"]
_PUBLISH = """
    UPDATE scoring s SET retired_run_id = %(run)s FROM unpublished_scoring u
    WHERE u.scoring_id = ANY(%(ids)s::bigint[]) AND s.recording_id = u.recording_id
        AND s.retired_run_id IS NULL;

    WITH taken AS (DELETE FROM unpublished_scoring WHERE scoring_id = ANY(%(ids)s::bigint[]) RETURNING *)
    INSERT INTO scoring (scoring_id, recording_id, model_version, basis, passed, run_id)
    OVERRIDING SYSTEM VALUE
    SELECT scoring_id, recording_id, model_version, basis, passed, %(run)s FROM taken;

    WITH outdated AS (DELETE FROM unpublished_scoring WHERE feed = %(feed)s RETURNING scoring_id),
         lives AS (DELETE FROM life WHERE scoring_id IN (TABLE outdated)),
         findings AS (DELETE FROM finding WHERE scoring_id IN (TABLE outdated))
    DELETE FROM measurement WHERE scoring_id IN (TABLE outdated);

    CALL analyse_if_grown('scoring', 'life', 'finding', 'measurement');
    CALL refresh_feed(%(feed)s)
"""
# A night as of a past day leaves the days after it to a later one.
_SETTLE = """
    SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || %(feed)s, 0));
    UPDATE part_change SET since = greatest(since, %(until)s) WHERE change_id = ANY(%(changes)s::bigint[]);
    DELETE FROM part_change WHERE feed = %(feed)s AND since = 'infinity'
"""


def open_changes(run: Context, feed: str) -> list[int]:
    return list(run.database.value("SELECT array(SELECT change_id FROM part_change WHERE feed = %s)", [feed]))


def publish(run: Context, feed: str, scoring_ids: list[int], changes: list[int]) -> None:
    with run.database.transaction():
        if scoring_ids:
            run.database.execute(_PUBLISH, {"run": run.run_id, "feed": feed, "ids": scoring_ids})
        run.database.execute(_SETTLE, {"feed": feed, "changes": changes, "until": run.until or "infinity"})


def write_results(
    run: Context, feed: str, model_version: int, basis: pd.Series, results: Results
) -> list[int]:
    """`basis` has every recording that was scored, whether or not it gave a result. Returns the new ids."""
    database, results = run.database, results.completed()
    scoring_ids = pd.Series(database.new_ids("scoring", "scoring_id", len(basis)), basis.index)
    scorings = pd.DataFrame(
        {"scoring_id": scoring_ids, "basis": basis, "passed": results.passed(basis.index)}
    )
    scorings = scorings.rename_axis("recording_id").reset_index()
    database.copy("unpublished_scoring", scorings.assign(feed=feed, model_version=model_version))
    for table, frame, columns in (
        ("life", results.lives, _LIFE),
        ("finding", results.faults, _FINDING),
        ("measurement", results.measurements, _MEASUREMENT),
    ):
        if not frame.empty:
            rows = frame[[column for column in columns if column in frame]]
            rows = rows.rename(columns={"status": "result_status"})
            if "charts" in rows:
                rows["charts"] = [
                    json.dumps(charts) if isinstance(charts, list) else None for charts in rows["charts"]
                ]
            database.copy(table, rows.assign(scoring_id=scoring_ids[frame["recording_id"]].to_numpy()))
    return scoring_ids.to_list()
