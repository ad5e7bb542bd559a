"""Append a chunk of results to the history, by COPY."""

import json

import pandas as pd

from tailwatch.context import Context
from tailwatch.systems.results import Results

_LIFE = ["unit", "rul", "rul_low", "rul_high", "horizon", "use_per_day", "evidence"]
_FINDING = ["component", "state", "healthy", "probability", "onset_at", "evidence", "charts"]
_MEASUREMENT = ["name", "value", "unit"]


def publish(run: Context, model_version: int, basis: pd.Series, results: Results) -> None:
    """`basis` has every recording that was scored, whether or not it gave a result."""
    database = run.database
    scoring_ids = pd.Series(database.new_ids("scoring", "scoring_id", len(basis)), basis.index)
    database.execute(
        "UPDATE scoring SET retired_run_id = %s WHERE recording_id = ANY(%s::bigint[]) AND retired_run_id IS NULL",
        [run.run_id, basis.index.to_list()],
    )
    scorings = pd.DataFrame(
        {"scoring_id": scoring_ids, "basis": basis, "passed": _passed(results, basis.index)}
    )
    database.copy(
        "scoring",
        scorings.rename_axis("recording_id")
        .reset_index()
        .assign(model_version=model_version, run_id=run.run_id),
    )
    for table, frame, columns in (
        ("life", results.lives, _LIFE),
        ("finding", results.faults, _FINDING),
        ("measurement", results.measurements, _MEASUREMENT),
    ):
        if not frame.empty:
            rows = frame[[column for column in columns if column in frame]]
            if "charts" in rows:
                rows["charts"] = [
                    json.dumps(charts) if isinstance(charts, list) else None for charts in rows["charts"]
                ]
            database.copy(table, rows.assign(scoring_id=scoring_ids[frame["recording_id"]].to_numpy()))


def _passed(results: Results, recording_ids: pd.Index) -> pd.Series:
    passed = pd.Series(pd.NA, recording_ids, "boolean")
    if not results.lives.empty:
        passed[results.lives["recording_id"].to_numpy()] = True
    if not results.faults.empty:
        healthy = (
            results.faults["healthy"]
            .astype("boolean")
            .groupby(results.faults["recording_id"])
            .all(skipna=False)
        )
        passed[healthy.index] = healthy
    return passed
