"""An alert opens at once on a grave finding, and ends only on evidence about its own part."""

from dataclasses import replace

import pandas as pd
import psycopg2
import pytest

from tailwatch.orchestration.local_runner import run_training
from tailwatch.stages.training.registry import make_live
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed, write_feed
from tests import offset_system, toy_system
from tests.offset_system import angles
from tests.planning.fleet import at, flown, installations, plan_night
from tests.report.pages import latest_file, latest_page
from tests.toy_system import day, flights

OUTCOMES = "SELECT tail, status, outcome FROM alerts ORDER BY alert_id"


@pytest.fixture
def alerted(site):
    site.toy_feed()
    site.drop("tyres/healthy.csv", flights(tread=19))
    site.drop("tyres/x.csv", flown("X", "....xxxx", -2))
    plan_night(site)
    return site


def promote_biased(site, bias):
    """A model that the gate rejects, made live all the same."""
    site.toy_feed(model={"bias": bias})
    run_training(site.workspace)
    version = site.value("SELECT max(model_version) FROM models WHERE NOT passed_gate")
    with connect(site.workspace) as database:
        make_live(database, load_feed(site.workspace, "tyres"), version, "promote")


def test_one_grave_finding_opens_an_urgent_alert_that_a_person_must_see(site):
    write_feed(site.workspace, "flaps", offset_system.FEED)
    stories = {"GRAVE": "....!", "MILD": "....x", "PAST": "...!x" + "." * 18}
    site.drop("flaps/a.csv", pd.concat(angles(tail, story, -3) for tail, story in stories.items()))
    for _ in range(2):
        plan_night(site)
    assert site.rows("SELECT tail, severity, status, first_seen_at FROM alerts ORDER BY 1") == [
        ("GRAVE", "urgent", "open", day(-3) + pd.Timedelta(hours=4)),
        ("PAST", "urgent", "open", day(-3) + pd.Timedelta(hours=3)),
    ]
    assert site.value("SELECT status FROM fleet_status WHERE tail = 'PAST'") == "fault"
    site.rows("SELECT ack_alert(alert_id) FROM alerts")
    for _ in range(2):
        plan_night(site)
    assert site.rows(OUTCOMES) == [("GRAVE", "acknowledged", None), ("PAST", "closed", "cleared")]


def test_a_grave_finding_worsens_an_acknowledged_alert(site):
    write_feed(site.workspace, "flaps", offset_system.FEED)
    site.drop("flaps/a.csv", angles("X", "...xxx", -3))
    plan_night(site)
    site.rows("SELECT ack_alert(1)")
    site.drop("flaps/b.csv", angles("X", "!", -2))
    plan_night(site)
    assert site.rows("SELECT alert_id, severity, status FROM alerts") == [(1, "urgent", "open")]


def test_a_sound_model_withdraws_a_bad_ones_alerts_and_keeps_the_true_one(alerted):
    promote_biased(alerted, 5)
    alerted.drop(
        "tyres/y.csv", flown("T1", "....", 0).assign(time=lambda rows: rows["time"] - pd.Timedelta("5h"))
    )
    alerted.night(train=False)
    assert alerted.rows(OUTCOMES) == [("X", "open", None), ("T1", "open", None)]
    alerted.toy_feed()
    run_training(alerted.workspace)
    alerted.night(train=False)
    assert alerted.rows(OUTCOMES) == [("X", "open", None), ("T1", "closed", "withdrawn")]


def test_a_sound_model_withdraws_a_grave_alert_however_many_recordings_it_rests_on(site, monkeypatch):
    score = toy_system.TyreMethod.score

    def gravely(*given):
        results = score(*given)
        return replace(results, faults=results.faults.assign(grave=True))

    monkeypatch.setattr(toy_system.TyreMethod, "score", gravely)
    site.toy_feed()
    site.drop("tyres/healthy.csv", flights(days=range(-12, -8), tread=19))
    plan_night(site)
    promote_biased(site, 5)
    site.drop("tyres/x.csv", flown("X", "." * 20, -6))
    site.night(train=False)
    of_x = "SELECT status, outcome FROM alerts WHERE tail = 'X'"
    assert site.rows(of_x) == [("open", None)]
    site.toy_feed()
    run_training(site.workspace)
    site.night(train=False)
    assert site.rows(of_x) == [("closed", "withdrawn")]


def test_a_model_that_the_gate_rejected_withdraws_nothing(alerted):
    promote_biased(alerted, -20)
    alerted.night(train=False)
    assert alerted.rows(OUTCOMES) == [("X", "open", None)]


def test_a_looser_threshold_is_no_evidence(site):
    site.toy_feed(alerts={"life_below": 45})
    site.drop("tyres/a.csv", pd.concat([flights(tread=19), flights(["WORN"], tread=5.0)]))
    plan_night(site)
    site.toy_feed(alerts={"life_below": 5})
    plan_night(site)
    assert site.rows(OUTCOMES) == [("WORN", "open", None)]


def test_a_correction_that_leaves_the_evidence_unreadable_clears_nothing(alerted):
    alerted.drop("tyres/x.csv", flown("X", ".....???", -2))
    plan_night(alerted)
    assert alerted.rows(OUTCOMES) == [("X", "open", None)]


def test_a_feed_that_has_gone_keeps_its_alerts_and_is_on_the_first_screen(alerted):
    file = alerted.workspace.feeds / "tyres.toml"
    file.rename(file.with_suffix(".toml.bak"))
    alerted.night()
    assert alerted.rows("SELECT tail FROM worklist") == [("X",)]
    for text in (latest_page(alerted).text["news"], latest_file(alerted, "summary.txt").read_text()):
        assert "The feed tyres has gone, with 1 open alert." in text

    with connect(alerted.workspace) as database:
        database.execute("CALL retire_feed('tyres', 'planner', 'sold')")
    alerted.night()
    assert alerted.rows(OUTCOMES) == [("X", "closed", "retired")]
    assert alerted.rows("SELECT feed FROM notices WHERE kind = 'missing feed'") == []

    alerted.toy_feed()
    alerted.night()
    assert alerted.rows(OUTCOMES) == [("X", "open", None)]


def test_a_finding_is_replaced_only_when_that_is_asked_for(alerted):
    alerted.rows("SELECT close_alert(1, 'confirmed')")
    with pytest.raises(psycopg2.Error, match="already closed: confirmed, tyre, soft"):
        alerted.rows("SELECT close_alert(1, 'no_fault_found')")
    assert alerted.command("alerts", "close", 1, "--outcome", "no_fault_found", "--replace").returncode == 0
    assert alerted.rows(OUTCOMES) == [("X", "closed", "no_fault_found")]


def test_one_feeds_missing_lake_object_fails_that_feed_and_not_the_plan(alerted):
    alerted.drop(
        "tyres/new.csv", flown("T1", "....", 0).assign(time=lambda rows: rows["time"] - pd.Timedelta("5h"))
    )
    for file in (alerted.workspace.lake / "recordings").rglob("*.parquet"):
        file.unlink()
    with pytest.raises(Exception, match="tyres"):
        alerted.night(train=False)
    latest = (
        "SELECT feed, status FROM stages WHERE stage = 'plan' AND run_id = (SELECT max(run_id) FROM runs)"
    )
    assert set(alerted.rows(latest)) == {(None, "succeeded"), ("tyres", "failed")}


@pytest.fixture
def flaps(site):
    write_feed(site.workspace, "flaps", offset_system.FEED)
    return site


def test_a_grave_finding_is_told_though_the_alert_that_it_joins_has_calmed(flaps):
    flaps.drop("flaps/a.csv", angles("X", "...xxx", -3))
    plan_night(flaps)
    flaps.drop("flaps/b.csv", angles("X", "!" + "." * 12, -2))
    for _ in range(2):
        plan_night(flaps)
        assert flaps.rows("SELECT alert_id, severity, status FROM alerts") == [(1, "urgent", "open")]


def test_a_late_grave_finding_is_told_though_a_later_alert_has_cleared(flaps):
    flaps.drop("flaps/a.csv", pd.concat([angles("X", "....", -9), angles("X", "." * 10 + "xxx", -5)]))
    plan_night(flaps)
    flaps.drop("flaps/b.csv", angles("X", "." * 18, -3))
    plan_night(flaps)
    flaps.drop("flaps/late.csv", angles("X", "!", -7))
    for _ in range(2):
        plan_night(flaps)
        assert flaps.rows("SELECT severity, status, source_file FROM alerts") == [
            ("urgent", "open", "late.csv")
        ]


def test_a_grave_finding_that_is_scored_again_is_not_withdrawn(flaps):
    flaps.drop("flaps/a.csv", angles("X", "...!" + "." * 12, -3))
    plan_night(flaps)
    flaps.drop("flaps/backlog.csv", angles("X", "..", -4))
    plan_night(flaps)
    assert flaps.rows(OUTCOMES) == [("X", "open", None)]
    flaps.rows("SELECT ack_alert(1)")
    plan_night(flaps)
    assert flaps.rows(OUTCOMES) == [("X", "closed", "cleared")]


def test_an_alert_goes_on_describing_its_grave_finding_through_a_lesser_spell(flaps):
    flaps.drop("flaps/a.csv", angles("X", "...!" + "." * 12, -3))
    plan_night(flaps)
    flaps.drop("flaps/b.csv", angles("X", "xxx", -2))
    plan_night(flaps)
    assert flaps.rows("SELECT source_file FROM alerts") == [("a.csv",)]
    flaps.rows("SELECT ack_alert(1)")
    flaps.drop("flaps/c.csv", angles("X", "." * 10 + "!", -1))
    plan_night(flaps)
    assert flaps.rows(OUTCOMES) == [("X", "open", None)]


def test_a_grave_alert_comes_back_when_a_wrong_removal_is_corrected(flaps):
    flaps.drop("flaps/a.csv", angles("X", "...!" + "." * 18, -3))
    for removal, outcome in (((), None), ((at(-2), "scheduled"), "removed"), ((), None)):
        flaps.drop("records/installations.csv", installations(("S", "X", at(-99), *removal)))
        plan_night(flaps)
        assert flaps.rows("SELECT outcome FROM alerts") == [(outcome,)]
