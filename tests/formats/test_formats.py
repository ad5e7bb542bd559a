import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from tailwatch.errors import TailwatchError
from tailwatch.operations.backup import restore_backup
from tailwatch.stages.training.model_files import FORMAT_VERSION, load_model
from tailwatch.storage.database import connect
from tailwatch.storage.lake import Lake
from tailwatch.storage.migrations import migration_scripts
from tailwatch.systems import builtin_systems

SAMPLES = sorted(Path(__file__).parent.glob("format-*"))
PREDICTIONS = {
    "faults": "feed, tail, position, observed_at, component, state, healthy, probability",
    "rul_history": "feed, tail, position, observed_at, rul, rul_low, rul_high",
    "measurements": "feed, tail, position, observed_at, name, value",
}


def predictions(site):
    return [
        site.frame(f"SELECT {columns} FROM {view} ORDER BY 1, 2, 3, 4, 5")
        for view, columns in PREDICTIONS.items()
    ]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_stored_workspace_opens_and_its_models_predict_as_they_did(site, sample):
    restore_backup(site.workspace, sample)
    stored = predictions(site)
    assert pd.concat(stored)["feed"].nunique() == len(builtin_systems())
    with connect(site.workspace) as database:
        database.execute("UPDATE scoring SET retired_run_id = run_id")
        database.execute(
            "INSERT INTO part_change "
            "SELECT DISTINCT feed, part, timestamptz '-infinity' FROM installation_period"
        )
    assert all(frame.empty for frame in predictions(site))
    site.night(train=False)
    made_again = predictions(site)
    # A later release may add components and measurements of its own.
    for place, column in ((0, "component"), (2, "name")):
        rows = made_again[place]
        made_again[place] = rows[rows[column].isin(stored[place][column])].reset_index(drop=True)
    # A later release may doubt what an earlier one called healthy. It gives no other verdict.
    doubted = made_again[0]["healthy"].isna() & stored[0]["healthy"].fillna(False)
    assert doubted.mean() < 0.2
    stored[0], made_again[0] = stored[0][~doubted], made_again[0][~doubted]
    for then, now in zip(stored, made_again, strict=True):
        # Lives are rounded to a tenth, and processors differ in the last digits before that.
        pd.testing.assert_frame_equal(now, then, rtol=1e-3, atol=0.11 if "rul" in then else 1e-3)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_a_stored_workspace_keeps_its_alerts_through_the_upgrade_and_the_next_night(site, sample):
    dumped = (sample / "database.sql").read_text().partition("COPY tailwatch_store.alert (")[2]
    header, *lines = dumped.partition("\n\\.")[0].splitlines()
    names = header.partition(")")[0].split(", ")
    rows = [dict(zip(names, line.split("\t"), strict=True)) for line in lines]
    # Users see the rows of one group as one alert.
    heads = [row for row in rows if row.get("group_id", row["alert_id"]) == row["alert_id"]]
    expected = sorted((int(row["alert_id"]), row["feed"], row["tail"], row["severity"]) for row in heads)
    assert expected
    restore_backup(site.workspace, sample)
    for _ in range(2):
        work = "SELECT alert_id, feed, tail, severity FROM worklist WHERE alert_id IS NOT NULL ORDER BY 1"
        assert site.rows(work) == expected
        site.night(train=False)


def test_lives_that_format_1_stored_without_a_status_are_given_one(site, tmp_path):
    sample = shutil.copytree(SAMPLES[0], tmp_path / "backup")
    first, second = (
        "(SELECT min(scoring_id) FROM tailwatch_store.life)",
        "(SELECT max(scoring_id) FROM tailwatch_store.life)",
    )
    with (sample / "database.sql").open("a") as dump:
        dump.write(
            f"""UPDATE tailwatch_store.life SET rul_low = 0, rul_high = horizon WHERE scoring_id = {first};
            UPDATE tailwatch_store.life SET (rul_low, rul, rul_high) = (horizon, horizon, horizon),
                evidence = 'From age alone: the sensors are not used.' WHERE scoring_id = {second};"""
        )
    restore_backup(site.workspace, sample)
    assert site.rows(
        "SELECT result_status, rul FROM rul_history WHERE result_status <> 'judged' ORDER BY 1"
    ) == [
        ("cannot tell", None),
        ("not judged", None),
    ]


def test_there_is_a_sample_of_the_present_format():
    assert json.loads((SAMPLES[-1] / "backup.json").read_text())["migrations"] == list(migration_scripts())


def test_a_model_of_a_newer_format_is_refused(tmp_path):
    lake = Lake(tmp_path)
    key = lake.put("models", ".json", json.dumps({"format_version": FORMAT_VERSION + 1}).encode())
    with pytest.raises(TailwatchError, match="newer Tailwatch"):
        load_model(lake, key)
