"""No file in the inbox goes unused in silence."""

import json
import os
import time
from dataclasses import replace

import pytest

from tailwatch.errors import TailwatchError
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.local_runner import run_retry
from tailwatch.orchestration.runs import open_run
from tailwatch.storage.objects import ForbiddenObjectError
from tailwatch.storage.stores import DiskStore, open_store
from tests import toy_system
from tests.toy_system import flights


def notices(site, kind):
    return dict(site.rows("SELECT subject, notice FROM notices WHERE kind = %s", kind))


@pytest.mark.parametrize("in_s3", [False, True], ids=["disk", "s3"])
def test_files_in_the_root_or_a_misspelt_folder_are_reported_until_they_are_moved(site, request, in_s3):
    if in_s3:
        bucket = request.getfixturevalue("bucket")
        site = site.with_settings(inbox=bucket, lake=f"{bucket}/own/lake")
    site.toy_feed()
    strays = ["loose.csv", "Tires/2026/a.csv", "Tires/b.csv"]
    for path in (*strays, ".hidden", "old/.DS_Store", "tyres/a.csv"):
        site.drop(path, flights())
    site.night()
    found = notices(site, "stray")
    assert set(found) == {"/", "Tires"}
    assert "loose.csv" in found["/"]
    assert "2 files" in found["Tires"]
    assert "tyres meant" in found["Tires"]
    for path in strays:
        open_store(site.workspace.inbox).delete(path)
    site.night()
    assert site.rows("TABLE notices") == []


def test_a_file_whose_name_is_not_utf_8_is_read_once(site):
    site.toy_feed(layout={"path": "{tail}_*"})
    site.drop(os.fsdecode("tyres/été/T1_März.csv".encode("cp1252")), flights(["T1"]).drop(columns="tail"))
    for _ in range(2):
        site.night()
    assert site.rows("SELECT path, status FROM files") == [(r"\xe9t\xe9/T1_M\xe4rz.csv", "accepted")]
    assert site.rows("SELECT tail, count(*) FROM faults GROUP BY 1") == [("T1", 16)]


@pytest.mark.parametrize("is_corrected", [True, False], ids=["corrected", "its name reused"])
def test_a_copy_under_another_tail_is_used_or_still_reported_once_its_original_is_replaced(
    site, is_corrected
):
    def deliver(path, rows):
        site.drop(f"tyres/{path}", rows.drop(columns="tail"))
        run_retry(site.workspace)

    site.toy_feed(layout={"path": "{tail}/*"})
    deliver("A/x.csv", flights(["?"]))
    deliver("B/x.csv", flights(["?"]))
    deliver("A/x.csv", flights(["?"], range(-4, 0) if is_corrected else range(-8, -4), seed=1))
    run_retry(site.workspace)
    in_use = "SELECT tail, count(*) FROM tailwatch_store.attributed_recording GROUP BY 1 ORDER BY 1"
    if is_corrected:
        assert (site.rows(in_use), notices(site, "conflict")) == ([("A", 16), ("B", 16)], {})
    else:
        assert site.rows(in_use) == [("A", 32)]
        assert "withdraw --file-id 1`" in notices(site, "conflict")["B/x.csv"]
        deliver("B/x.csv", flights(["?"], seed=2))
        assert notices(site, "conflict") == {}


def test_a_file_that_waits_for_a_second_run_is_reported(site, monkeypatch):
    def forbidden(store, key, stamp=None):
        raise ForbiddenObjectError(f"{key} cannot be read: Permission denied.")

    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    with monkeypatch.context() as patch:
        patch.setattr(DiskStore, "read", forbidden)
        site.night()
        assert notices(site, "waiting") == {}
        site.night()
    assert "Permission denied" in notices(site, "waiting")["a.csv"]
    site.night()
    assert site.rows("TABLE notices") == []


def test_a_copy_that_was_never_finished_is_reported_after_a_day(site):
    site.toy_feed()
    site.drop("tyres/fresh.csv.part", flights())
    stalled = site.drop("tyres/stalled.csv.filepart", flights())
    os.utime(stalled, (time.time() - 2 * 86400,) * 2)
    site.night()
    assert list(notices(site, "unfinished")) == ["stalled.csv.filepart"]
    stalled.unlink()
    site.night()
    assert site.rows("TABLE notices") == []


def test_files_that_were_queued_when_a_backup_was_made_do_not_wait_after_a_restore(site):
    site.toy_feed()
    left_behind = site.drop("tyres/left-behind.csv", flights(["T9"]))
    site.drop("tyres/copied.csv", flights())
    cut_short = open_run(site.workspace, "night")
    run_stage(site.workspace, cut_short.run_id, "queue", "tyres")
    left_behind.unlink()
    site.drop("tyres/copied.csv", flights())
    site.night()
    assert site.rows("SELECT path, status FROM files") == [("copied.csv", "accepted")]


def test_an_expectation_on_a_column_that_does_not_exist_fails_its_feed_until_it_is_mended(
    site, tmp_path, monkeypatch
):
    suite = tmp_path / "tyres.json"
    monkeypatch.setattr(toy_system, "SYSTEM", replace(toy_system.SYSTEM, suite=suite))

    def expect_of(column):
        limit = {"column": column, "max_value": 20}
        suite.write_text(
            json.dumps({"expectations": [{"type": "expect_column_values_to_be_between", "kwargs": limit}]})
        )

    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    expect_of("presure")
    with pytest.raises(TailwatchError, match=r"tyres\.json.*'presure', which does not exist"):
        site.night()
    expect_of("pressure")
    site.night()
    assert site.value("SELECT count(*) FROM faults") == 80
