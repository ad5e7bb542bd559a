import json
import os
import time

import pandas as pd
import pytest
from pydantic import SecretStr

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.operations.backup import back_up, restore_backup
from tailwatch.operations.doctor import diagnose, repair_schema
from tailwatch.operations.retention import prune_workspace
from tailwatch.operations.retirement import retire_feed
from tailwatch.orchestration.local_runner import run_retry, run_training
from tailwatch.storage.database import connect
from tests.site import Site
from tests.toy_system import day, flights


@pytest.fixture
def used(site):
    site.toy_feed()
    site.drop("tyres/old.csv", flights(days=range(-9, -5)))
    site.night()
    site.drop("tyres/new.csv", flights(days=range(-2, 0), tread=3))
    site.night()
    return site


@pytest.fixture
def empty(tmp_path, new_database):
    return Site(Workspace.open(tmp_path / "elsewhere")).with_settings(database_url=SecretStr(new_database()))


def problems(site, **options):
    return {
        found.subject: found.message
        for found in diagnose(site.workspace, **options)
        if found.level == "PROBLEM"
    }


def test_a_restored_backup_has_the_same_tables_and_carries_on(used, empty, tmp_path):
    for _ in range(2):
        back_up(used.workspace, tmp_path / "backup")
    (tmp_path / "backup/lake/.cut-short.part").touch()
    restore_backup(empty.workspace, tmp_path / "backup")
    assert empty.tables() == used.tables()
    rights = """SELECT has_table_privilege(reader, 'rul', 'SELECT'),
        bool_or(has_function_privilege(reader, oid, 'EXECUTE'))
                FROM pg_proc, concat(current_database(), '_reader') AS reader
                WHERE proname = 'close_alert' GROUP BY 1"""
    assert empty.rows(rights) == [(True, False)]
    for site in (used, empty):
        site.drop("tyres/next.csv", flights(["T1"], days=[-3]))
        site.night()
    assert empty.tables() == used.tables()


def test_a_restore_overwrites_nothing_and_refuses_a_newer_release(used, empty, tmp_path):
    back_up(used.workspace, tmp_path / "backup")
    with pytest.raises(TailwatchError, match="has feeds or results"):
        restore_backup(used.workspace, tmp_path / "backup")
    (tmp_path / "backup/backup.json").write_text(json.dumps({"migrations": ["9999_future.sql"]}))
    with pytest.raises(TailwatchError, match="newer Tailwatch"):
        restore_backup(empty.workspace, tmp_path / "backup")


def test_pruning_frees_old_samples_and_reports_and_changes_no_result(used):
    # The whole fleet changed at once, and the night after a hold scores its recordings again.
    used.night(train=False)
    (used.workspace.reports / "2020-01-01").mkdir()
    (used.workspace.reports / "2020-01-01/index.html").write_text("old")
    scorings = "SELECT count(*) FROM tailwatch_store.scoring"
    before = used.tables(), used.value(scorings)
    assert "0 lake objects, 1 report file" in prune_workspace(used.workspace, day(-3).date())
    assert "2 lake objects" in prune_workspace(used.workspace, day(-3).date(), ["tyres"])
    used.night(train=False)
    assert (used.tables(), used.value(scorings)) == before
    assert problems(used, thorough=True) == {}


def test_pruning_removes_airflows_old_logs_with_their_folders_and_follows_no_link(workspace, tmp_path):
    logs = workspace.home / "airflow/logs"
    old, new = (logs / f"dag_id=d/run_id={run}/task_id=t/attempt=1.log" for run in ("old", "new"))
    outside = tmp_path / "mine/notes.log"
    for file, days_old in ((old, 9), (new, 1), (outside, 9)):
        file.parent.mkdir(parents=True)
        file.touch()
        os.utime(file, (0, time.time() - days_old * 86400))
    (logs / "latest").symlink_to(outside.parent)
    assert "1 Airflow log:" in prune_workspace(workspace, day(-3).date())
    assert [run.name for run in (logs / "dag_id=d").iterdir()] == ["run_id=new"]
    assert new.exists()
    assert outside.exists()


def test_pruning_keeps_a_failed_parts_life_and_objects_that_are_not_this_databases(used):
    record = (
        f"serial,tail,position,installed_at,removed_at,removal_reason\nA,T1,L,2020-01-01,{day(-4)},failure"
    )
    used.drop("records/installations.csv", record)
    used.night()
    with connect(used.workspace) as database:
        database.execute("UPDATE run SET started_at = started_at - interval '5 days'")
    for name, days_old in (("foreign", 9), ("abandoned", 2), ("in-flight", 0)):
        (file := used.workspace.lake / "recordings" / name).touch()
        os.utime(file, (0, time.time() - days_old * 86400))
    assert "1 lake object," in prune_workspace(used.workspace, day(-3).date(), ["tyres"])
    assert not (used.workspace.lake / "recordings/abandoned").exists()


def test_the_doctor_names_each_problem_and_what_to_do(used):
    assert used.command("doctor").returncode == 0
    used.drop("tyers/a.csv", flights())
    (used.workspace.feeds / "bad.toml").write_text("system = ")
    for weights in used.workspace.lake.rglob("*.safetensors"):
        weights.unlink()
    found = problems(used)
    assert set(found) == {"inbox", "feed bad", "model tyres", "lake objects"}
    assert "tyers" in found["inbox"]
    assert "Restore" in found["lake objects"]
    assert used.command("doctor").returncode == 1


def test_a_wrong_or_malformed_password_is_never_repeated(site):
    right = site.workspace.settings.database_url.get_secret_value()
    for url in (
        f"postgresql://tailwatch:hunter2@{right.partition('@')[2]}",
        "postgres:hunter2",
        "postgresql://u:hunter2/x@127.0.0.1/db",
    ):
        [message] = problems(site.with_settings(database_url=SecretStr(url))).values()
        assert "hunter2" not in message


def test_a_settings_file_with_a_secret_becomes_its_owners_alone(workspace):
    file = workspace.home / "tailwatch.toml"
    file.write_text('database_url = "postgresql://user:secret@127.0.0.1/name"')
    file.chmod(0o644)
    Workspace.open()
    assert file.stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("harm", "named"),
    [
        ("DROP VIEW tailwatch.worklist CASCADE", "view tailwatch.worklist is missing"),
        ("DROP FUNCTION tailwatch.ack_alert", "routine tailwatch.ack_alert is missing"),
        ("DROP VIEW live_model CASCADE", "is missing"),
        (
            "CREATE OR REPLACE VIEW tailwatch.nights AS SELECT night, run_id FROM plan WHERE false",
            "view tailwatch.nights is changed",
        ),
    ],
)
def test_the_doctor_names_a_dropped_or_changed_definition_and_repairs_it(used, harm, named):
    before = used.tables()
    with connect(used.workspace) as database:
        database.execute(harm)
    assert named in problems(used)["schema"]
    repair_schema(used.workspace)
    assert problems(used) == {}
    assert used.tables() == before


def test_no_repair_hides_a_dropped_table(site):
    with connect(site.workspace) as database:
        database.execute("DROP TABLE trial CASCADE")
    with pytest.raises(TailwatchError, match="restore a backup"):
        repair_schema(site.workspace)
    assert "table tailwatch_store.trial is missing" in problems(site)["schema"]


def test_the_lake_and_reports_are_closed_to_others_unless_their_folder_is_opened_to_a_group(used):
    home = used.workspace.home
    made = [path for root in ("lake", "reports") for path in (home / root, *(home / root).rglob("*"))]
    assert not [path for path in (*made, home / "inbox") if path.stat().st_mode & 0o077]
    (home / "reports").chmod(0o755)
    Site(Workspace.open()).night()
    assert (home / "reports").stat().st_mode & 0o777 == 0o750
    assert next((home / "reports").glob("*/index.html")).stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize("lost", ["recordings/tyres/*", "models/tyres/*.safetensors", "models/tyres/*.json"])
def test_once_lost_objects_are_made_again_the_doctor_and_a_backup_are_content(used, tmp_path, lost):
    for file in used.workspace.lake.glob(lost):
        file.unlink()
    assert "Restore" in problems(used)["lake objects"]
    with pytest.raises(TailwatchError, match="backup is made, but without"):
        back_up(used.workspace, tmp_path / "backup")
    run_retry(used.workspace, "tyres", everything=True)
    run_training(used.workspace, "tyres", seed=1)
    used.night()
    assert problems(used, thorough=True) == {}
    back_up(used.workspace, tmp_path / "backup")


def test_a_feeds_lost_objects_fail_that_feed_and_neither_another_nor_the_plan(used):
    used.drop("tyres/worn.csv", flights(["T6"], tread=2))
    used.night(train=False)
    for file in used.workspace.lake.glob("recordings/tyres/*"):
        file.unlink()
    used.drop("tyres/next.csv", flights(days=[-3]))
    used.toy_feed("other")
    used.drop("other/a.csv", flights(position="R", tread=2))
    with pytest.raises(TailwatchError, match=r"^tyres: .* is missing\.$"):
        used.night()
    assert used.rows("SELECT DISTINCT feed FROM stages WHERE status = 'failed'") == [("tyres",)]
    assert used.rows("SELECT DISTINCT feed FROM worklist ORDER BY 1") == [("other",), ("tyres",)]


def test_what_pruning_stored_apart_is_backed_up_and_neither_it_nor_a_retired_feed_worries_the_doctor(
    used, empty, tmp_path
):
    used.drop("tyres/newer.csv", pd.concat([flights(["T6"], tread=2), flights(["T7"])]))
    used.night(train=False)
    prune_workspace(used.workspace, day(1).date(), ["tyres"])
    assert used.rows("SELECT 1 FROM tailwatch_store.batch WHERE samples_key > '' AND summary_key IS NULL")
    retire_feed(used.workspace, "tyres", None)
    back_up(used.workspace, tmp_path / "backup")
    restore_backup(empty.workspace, tmp_path / "backup")
    assert problems(used) == problems(empty, thorough=True) == {}
