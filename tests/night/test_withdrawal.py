"""A way back: withdrawing, reinstating and dismissing files."""

import getpass

import pandas as pd
import pytest
from typer.testing import CliRunner

from tailwatch.cli import app
from tailwatch.errors import TailwatchError
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.local_runner import run_retry
from tailwatch.orchestration.runs import open_run
from tailwatch.storage.stores import open_store
from tests.toy_system import day, flights


def files(*arguments):
    return CliRunner().invoke(app, ["files", *map(str, arguments)], catch_exceptions=False).output


def sources(site):
    return dict(site.rows("SELECT source_file, count(*) FROM faults GROUP BY 1"))


def test_a_withdrawn_file_stays_out_and_what_it_displaced_returns(site):
    site.toy_feed()
    site.drop("tyres/good.csv", flights())
    site.night()
    wrong = flights(["T1", "JUNK"], days=[-2, -1], seed=1).assign(pressure=5)
    site.drop("tyres/wrong.csv", wrong)
    site.night()
    assert sources(site) == {"good.csv": 72, "wrong.csv": 16}

    said = files("withdraw", "wrong.csv", "--feed", "tyres", "--note", "test rig data")
    assert "16 recordings went out of use, and 8 came into use" in said
    assert sources(site) == {"good.csv": 80}
    site.drop("tyres/wrong.csv", wrong)
    site.drop("tyres/archive/copy.csv", wrong)
    site.night()
    run_retry(site.workspace, everything=True)
    site.night()
    assert sources(site) == {"good.csv": 80}
    assert site.rows("SELECT status, count(*) FROM fleet_status GROUP BY 1") == [("healthy", 5)]
    assert site.value("SELECT count(*) FROM alerts WHERE status <> 'closed'") == 0
    assert site.rows("SELECT path, event, actor, note FROM file_events") == [
        ("wrong.csv", "withdrawn", getpass.getuser(), "test rig data")
    ]


def test_results_that_rested_on_a_withdrawn_file_are_scored_again(site):
    site.toy_feed()
    site.drop("tyres/fleet.csv", flights())
    site.drop("tyres/early.csv", flights(["T1"], days=[-9], seed=1))
    site.night()
    files("withdraw", "tyres/early.csv")
    site.night(train=False)
    latest = "SELECT tail, count(*) FROM faults WHERE run_id = (SELECT max(run_id) FROM runs) GROUP BY 1"
    assert site.rows(latest) == [("T1", 16)]


def test_a_feed_is_trained_again_once_if_it_learned_from_a_withdrawn_file(site):
    site.toy_feed()
    site.drop("tyres/fleet.csv", flights())
    site.drop("tyres/rig.csv", flights(["RIG"], seed=1))
    site.night()
    files("withdraw", "rig.csv")
    site.night()
    site.drop("tyres/later.csv", flights(["T6"], days=[-1], seed=2))
    site.night()
    causes = site.rows("SELECT cause FROM trainings ORDER BY training_id")
    assert causes == [("no model yet",), ("a file was withdrawn",)]


def test_a_file_that_is_withdrawn_while_it_is_being_read_again_stays_out(site):
    site.toy_feed()
    site.drop("tyres/a.csv", flights())
    run_retry(site.workspace)
    site.rows("UPDATE tailwatch_store.file SET reading_digest = NULL RETURNING file_id")
    cut_short = open_run(site.workspace, "retry")
    [shard] = run_stage(site.workspace, cut_short.run_id, "queue", "tyres")
    run_stage(site.workspace, cut_short.run_id, "ingest", "tyres", shard)
    files("withdraw", "a.csv")
    run_retry(site.workspace)
    assert site.value("SELECT count(*) FROM tailwatch_store.attributed_recording") == 0


def test_reinstating_undoes_a_withdrawal_even_once_the_file_has_left_the_inbox(site):
    site.toy_feed()
    site.drop("tyres/fleet.csv", flights())
    site.night()
    file = site.drop("tyres/soft.csv", flights(["T1"], days=[-2, -1], seed=1).assign(pressure=5))
    site.night()
    before = site.tables()
    files("withdraw", file)
    site.night(train=False)
    file.unlink()
    files("reinstate", "soft.csv")
    site.night(train=False)
    assert site.tables() == before
    assert site.rows("SELECT tail FROM alerts WHERE status = 'open'") == [("T1",)]


def test_withdrawing_a_delivery_under_a_reused_name_leaves_the_other_deliveries(site):
    site.toy_feed()
    for days in (range(-8, -4), range(-6, -2), range(-4, 0)):
        site.drop("tyres/latest.csv", flights(days=days, seed=-days.start))
        site.night()
    span = "SELECT count(*), min(observed_at)::date, max(observed_at)::date FROM faults"
    assert "is in force" in files("withdraw", "latest.csv")
    site.night()
    assert site.rows(span) == [(120, day(-8).date(), day(-3).date())]
    files("withdraw", "latest.csv", "--file-id", site.value("SELECT min(file_id) FROM files"))
    assert site.rows(span) == [(80, day(-6).date(), day(-3).date())]


def test_a_withdrawn_file_counts_again_under_a_name_that_corrects_its_tail(site):
    site.toy_feed(layout={"path": "{tail}/*"})
    rows = flights(["A"]).drop(columns="tail")
    for folder in ("A", "B"):
        site.drop(f"tyres/{folder}/x.csv", rows)
    site.night()
    assert "B/x.csv has the same content as A/x.csv" in site.value("SELECT notice FROM notices")
    files("withdraw", "A/x.csv")
    site.night()
    assert site.rows("SELECT tail, count(*) FROM faults GROUP BY 1") == [("B", 16)]
    assert site.rows("TABLE notices") == []
    with pytest.raises(TailwatchError, match=r"in use as tyres/B/x\.csv"):
        files("reinstate", "A/x.csv")


def test_withdrawing_a_record_file_takes_its_rows_out_until_it_is_reinstated(site):
    site.toy_feed()
    site.drop("tyres/fleet.csv", flights())
    for name, serial in (("installations-a", "RIGHT"), ("installations-b", "WRONG")):
        row = {"serial": serial, "tail": "T1" if serial == "RIGHT" else "T2", "position": "L"}
        site.drop(f"records/{name}.csv", pd.DataFrame([row | {"installed_at": day(-30)}]))
    site.night()
    serials = "SELECT DISTINCT serial FROM faults WHERE serial IS NOT NULL ORDER BY 1"
    assert "1 row went out of use" in files("withdraw", "installations-b.csv", "--feed", "records")
    run_retry(site.workspace, everything=True)
    site.night()
    assert site.rows(serials) == [("RIGHT",)]
    files("reinstate", "records/installations-b.csv")
    site.night()
    assert site.rows(serials) == [("RIGHT",), ("WRONG",)]


def test_a_quarantined_file_leaves_the_report_once_it_is_dismissed_or_deleted(site):
    channels = site.toy_feed().model_dump(exclude_defaults=True)["channels"]
    site.drop("tyres/fleet.csv", flights())
    impossible = flights(["JUNK"]).assign(pressure=-1, tread=-1)
    site.drop("tyres/dismissed.csv", impossible)
    deleted = site.drop("tyres/deleted.csv", "no table")
    site.night()
    files("dismiss", "dismissed.csv", "--note", "a bench test")
    deleted.unlink()
    site.toy_feed(channels=channels | {"brake": {"unit": "degC"}})
    site.night()
    assert dict(site.rows("SELECT path, status FROM files")) == {
        "fleet.csv": "accepted",
        "dismissed.csv": "dismissed",
        "deleted.csv": "gone",
    }
    assert site.rows("SELECT path FROM problems") == []
    assert site.value("SELECT count(*) FROM fleet_status") == 5

    site.drop("tyres/deleted.csv", "no table")
    files("reinstate", "dismissed.csv")
    site.night()
    assert site.value("SELECT count(*) FROM files WHERE status = 'quarantined'") == 2


def test_a_command_that_does_not_fit_one_of_its_files_says_why_and_changes_nothing(site):
    for feed in ("tyres", "nose"):
        site.toy_feed(feed)
        site.drop(f"{feed}/a.csv", flights())
    site.drop("tyres/bad.csv", "no table")
    site.night(train=False)
    for arguments, cause in (
        (["withdraw", "a.csv"], "nose/a.csv, tyres/a.csv"),
        (["withdraw", "b.csv"], "No file b.csv"),
        (["withdraw", "tyres/a.csv", "bad.csv"], "its status is quarantined"),
        (["withdraw", "tyres/a.csv", "--file-id", 999], "999 is not"),
        (["dismiss", "tyres/a.csv"], "its status is accepted"),
        (["reinstate", "tyres/a.csv"], "its status is accepted"),
        (["confirm", "tyres/a.csv"], "nothing of it is held"),
    ):
        with pytest.raises(TailwatchError, match=cause):
            files(*arguments)
    assert site.rows("TABLE file_events") == []
    assert site.value("SELECT count(*) FROM files WHERE status = 'accepted'") == 2


def test_a_held_record_file_is_confirmed_or_dismissed_by_the_same_commands(site):
    rows = pd.DataFrame({"part_number": [f"P{number}" for number in range(20)], "quantity": 1})
    for kept in (20, 2):
        site.drop("records/stock.csv", rows[:kept])
        site.night()
    assert "records/stock.csv is held back" in site.value("SELECT notice FROM notices")
    files("dismiss", "stock.csv")
    site.night()
    assert (site.rows("TABLE notices"), site.value("SELECT count(*) FROM stock")) == ([], 20)
    site.drop("records/stock.csv", rows[:3])
    site.night()
    files("confirm", "stock.csv", "--note", "the rest were sold")
    assert (site.rows("TABLE notices"), site.value("SELECT count(*) FROM stock")) == ([], 3)


def test_files_in_s3_are_held_withdrawn_by_their_url_and_reinstated(site, bucket, monkeypatch):
    monkeypatch.setenv("TAILWATCH_INBOX", f"{bucket}/in box")
    site = site.with_settings(inbox=f"{bucket}/in box")
    in_use = "SELECT count(*) FROM tailwatch_store.attributed_recording"
    site.toy_feed()
    site.drop("tyres/bad.csv", "no table")
    for rows in (flights(), flights()[:10]):
        site.drop("tyres/März +1.csv", rows)
        run_retry(site.workspace)
    assert 'confirm "März +1.csv"' in site.value("SELECT notice FROM notices")
    files("confirm", "März +1.csv")
    assert site.value(in_use) == 10

    files("withdraw", f"{bucket}/in box/tyres/März +1.csv")
    open_store(site.workspace.inbox).delete("tyres/bad.csv")
    run_retry(site.workspace, everything=True)
    assert (site.value(in_use), site.rows("SELECT path FROM problems")) == (80, [])
    files("reinstate", "tyres/März +1.csv")
    assert len(site.rows("SELECT notice FROM notices")) == 1
