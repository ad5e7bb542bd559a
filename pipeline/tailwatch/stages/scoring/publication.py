"""Results are written by COPY as they are made, and show only once their whole feed is published."""

import json

import pandas as pd

from tailwatch.stages.context import Context
from tailwatch.storage.database import Database
from tailwatch.systems.results import Results

_LIFE = """unit rul rul_low rul_high horizon use_per_day evidence status by_age limit_of due_within
           distorted_since"""
_FINDING = "component state healthy probability onset_at evidence charts status grave confirmed"
_MEASUREMENT = "name value unit"


def write_results(
    run: Context, feed: str, model_version: int, basis: pd.Series, results: Results
) -> list[int]:
    """Store results as unpublished, and return their scoring ids.

    `basis` is indexed by every recording that was scored, even those with no result. Its values are the last
    `change_id` that each result takes account of.
    """
    database = run.database
    scoring_ids = pd.Series(database.new_ids("scoring", "scoring_id", len(basis)), basis.index)
    scorings = basis.to_frame("basis").assign(scoring_id=scoring_ids, passed=results.passed(basis.index))
    scorings = scorings.rename_axis("recording_id").reset_index()
    database.copy("unpublished_scoring", scorings.assign(feed=feed, model_version=model_version))
    copy_results(database, results, scoring_ids)
    return scoring_ids.to_list()


def copy_results(database: Database, results: Results, scoring_ids: pd.Series) -> None:
    """`scoring_ids` is indexed by `recording_id`."""
    results = results.completed()
    for table, frame, columns in (
        ("life", results.lives, _LIFE),
        ("finding", results.faults, _FINDING),
        ("measurement", results.measurements, _MEASUREMENT),
    ):
        if not frame.empty:
            rows = frame[[column for column in columns.split() if column in frame]]
            rows = rows.rename(columns={"status": "result_status"})
            if "charts" in rows:
                rows["charts"] = [
                    json.dumps(each) if isinstance(each, list) else None for each in rows["charts"]
                ]
            database.copy(table, rows.assign(scoring_id=scoring_ids[frame["recording_id"]].to_numpy()))
