"""Confirmed findings, lives and several feeds on one engine, and findings on the aircraft."""

import csv
import io
from pathlib import Path

import pandas as pd
import pytest

from tailwatch.cli.night_summary import print_night_summary
from tailwatch.operations.retirement import retire_feed
from tailwatch.stages.report.archive import latest_report
from tailwatch.storage.feed_files import write_feed
from tests.planning.fleet import at
from tests.planning.scripted_engines import BY_AGE, CANNOT_TELL, FEED, fit, night, reports
from tests.toy_system import day


@pytest.fixture
def fleet(site):
    write_feed(site.workspace, "cruise", FEED)
    return site


@pytest.fixture
def two_feeds(fleet):
    write_feed(fleet.workspace, "takeoff", FEED)
    return fleet


def events(site):
    return site.rows("SELECT alert_id, event FROM alert_events ORDER BY event_id")


def test_a_confirmed_finding_opens_an_alert_at_once_and_keeps_it_however_long_it_lasts(fleet):
    night(fleet, -30, cruise=[reports("A", "...b", -30), reports("B", "...p", -30)])
    assert fleet.rows("SELECT tail, component, severity, grave, ata_chapter, first_seen_at FROM alerts") == [
        ("A", "engine", "warning", False, "75", day(-40)),
        ("B", "engine", "watch", False, "77", day(-40)),
    ]
    said = fleet.value("SELECT evidence FROM alerts WHERE tail = 'A'")
    assert said == f"Bleed. EGT up 14 °C since {day(-40):%Y-%m-%d}."

    fleet.value("SELECT ack_alert(1)")
    later = [reports("A", "b" * 320, -29, onset=-38), reports("B", "." * 10, -29)]
    assert night(fleet, -10, cruise=later) == "1 alert; tonight 1 cleared"
    assert fleet.rows("SELECT status, first_seen_at FROM alerts WHERE tail = 'A'") == [
        ("acknowledged", day(-38))
    ]

    assert night(fleet, -9, cruise=[reports("A", "g", -9)]) == "1 alert; tonight 1 worsened"
    [(state, status, action, on_wing)] = fleet.rows(
        "SELECT state_words, status, action, on_wing FROM worklist"
    )
    assert (state, status, on_wing) == ("gas path", "open", False)
    assert action.startswith("Borescope")


def test_a_trend_and_a_life_on_one_engine_make_one_alert_whichever_comes_first(fleet):
    advice = [{"component": "life", "ata_chapter": "L"}, {"component": "engine", "ata_chapter": "E"}]
    write_feed(fleet.workspace, "cruise", FEED | {"alerts": {"advice": advice}})
    shown = "SELECT alert_id, tail, component, ata_chapter, rul FROM worklist ORDER BY 1"
    night(fleet, -9, cruise=[reports("A", "...", -9, life=20), reports("B", "..g", -9, life=200)])
    assert fleet.rows(shown) == [(1, "A", "life", "L", 20), (2, "B", "engine", "E", None)]

    night(fleet, -8, cruise=[reports("A", "ggg", -8, life=20), reports("B", "ggg", -8, life=20)])
    assert fleet.rows(shown) == [(1, "A", "engine", "E", 20), (2, "B", "engine", "E", 20)]
    for said in fleet.frame("SELECT evidence FROM alerts")["evidence"]:
        assert "EGT up 14 °C" in said
        assert "About 20 cycles left (16 to 24)." in said

    calm = [reports("A", "." * 10, -7, life=CANNOT_TELL), reports("B", "." * 10, -7, life=200)]
    assert night(fleet, -7, cruise=calm) == "1 alert; tonight 1 cleared"
    assert fleet.rows(shown) == [(1, "A", "life", "L", 20)]
    assert fleet.value("SELECT carried_forward FROM worklist")


def test_trends_alone_make_an_engine_healthy_and_clear_their_own_alert(fleet):
    night(fleet, -9, cruise=[reports("A", "g", -9), reports("B", "g", -9, life=BY_AGE)])
    calm = [reports("A", "." * 10, -8), reports("B", "." * 10, -8, life=BY_AGE)]
    assert night(fleet, -8, cruise=calm) == "0 alerts; tonight 2 cleared"
    assert fleet.rows("SELECT status FROM fleet_status") == [("healthy",)] * 2


def test_an_engines_feeds_share_one_alert_that_ends_only_when_it_has_ended_in_all(two_feeds):
    site = two_feeds
    first = night(site, -9, cruise=[reports("A", "g", -9)], takeoff=[reports("A", "v", -9)])
    assert first == "1 alert; tonight 1 opened"
    [(evidence, action)] = site.rows("SELECT evidence, action FROM alerts")
    assert "In cruise: Gas path." in evidence
    assert "In takeoff: Vibration." in evidence
    assert "Borescope" in action
    assert "trim balance" in action

    site.value("SELECT ack_alert(1)")
    night(site, -8, cruise=[reports("A", "." * 10, -8)])
    assert site.rows("SELECT alert_id, feed, state_words, status FROM worklist") == [
        (1, "takeoff", "vibration", "acknowledged")
    ]
    assert site.rows("SELECT status FROM fleet_status") == [("fault",)] * 2
    night(site, -7, takeoff=[reports("A", "." * 10, -7)])
    assert events(site) == [(1, "opened"), (1, "acknowledged"), (1, "cleared")]


def test_a_persons_closing_holds_for_every_feed_of_the_engine(two_feeds):
    site = two_feeds
    night(site, -9, cruise=[reports("A", "g", -9)], takeoff=[reports("A", ".", -9), reports("B", ".", -9)])
    site.value("SELECT close_alert(1, 'no_fault_found', done_at => %s)", at(-9, 12))
    renewed = [("cruise", "A/1", at(-9, 12)), ("takeoff", "A/1", at(-9, 12))]
    assert site.rows("SELECT feed, part, closed_at FROM tailwatch_store.alert_closure ORDER BY 1") == renewed
    assert (
        site.rows("SELECT feed, part, since FROM tailwatch_store.part_change WHERE part = 'A/1' ORDER BY 1")
        == renewed
    )

    late = reports("A", "g", -9).assign(time=at(-9, 6))
    assert night(site, -8, takeoff=[late]) == "0 alerts; no change"
    assert night(site, -7, takeoff=[reports("A", "g", -7)]) == "1 alert; tonight 1 opened"
    assert site.value("SELECT first_seen_at FROM alerts WHERE status = 'open'") == day(-7)


def test_two_alerts_that_prove_to_be_of_one_engine_are_merged(two_feeds):
    site = two_feeds
    fitted = pd.DataFrame({"serial": ["S1", "S2"], "feed": ["cruise", "takeoff"]})
    fitted = fitted.assign(part_number="P", tail="A", position="1", installed_at=at(-99))
    site.drop("records/installations.csv", fitted)
    assert night(site, -9, cruise=[reports("A", "g", -9)], takeoff=[reports("A", "g", -9)]).startswith(
        "2 alerts"
    )
    site.drop("records/installations.csv", fitted.assign(serial="S1"))
    assert night(site, -8) == "1 alert; tonight 1 merged"
    assert night(site, -7) == "1 alert; no change"
    assert site.rows("SELECT alert_id, outcome FROM alerts ORDER BY 1") == [(1, None), (2, "merged")]
    assert "In takeoff" in site.value("SELECT evidence FROM worklist")


def test_retiring_one_feed_leaves_the_alert_to_the_other(two_feeds):
    night(two_feeds, -9, cruise=[reports("A", "g", -9)], takeoff=[reports("A", "g", -9)])
    assert "0 alerts closed" in retire_feed(two_feeds.workspace, "cruise", None)
    assert two_feeds.rows("SELECT alert_id, feed FROM worklist") == [(1, "takeoff")]
    assert events(two_feeds) == [(1, "opened")]


def test_an_alert_on_the_aircraft_outlasts_its_engines_and_clears_after_ten_flights(two_feeds, capsys):
    site = two_feeds
    fit(
        site,
        ("S1", "A", "1", at(-99), at(-8), "scheduled"),
        ("S2", "A", "2", at(-99)),
        ("S3", "A", "1", at(-8)),
    )
    flights = [reports("A", "..", -9, air=1), reports("A", "..", -9, position="2")]
    for feed in ("cruise", "takeoff"):
        site.drop(f"{feed}/first.csv", pd.concat(flights))
    site.night(as_of=day(-9).date())
    nowhere = [("A", None, None, "aircraft")]
    assert site.rows("SELECT tail, position, serial, component FROM worklist") == nowhere
    assert (
        site.rows("SELECT DISTINCT tail, position, serial, component FROM faults WHERE NOT healthy")
        == nowhere
    )
    assert site.rows("SELECT DISTINCT status FROM fleet_status") == [("healthy",)]
    assert site.value("SELECT max(at_least) FROM spares") == 0
    page = Path(latest_report(site.workspace))
    print_night_summary(site.workspace)
    summary = page.with_name("summary.txt").read_text()
    assert "A, Aircraft, air data" in summary
    assert "Aircraft: warning, air data" in page.read_text()
    assert "2 positions monitored on 1 aircraft: 2 healthy" in summary
    assert "None" not in page.read_text().partition('id="models"')[0] + summary + capsys.readouterr().out
    [row] = csv.DictReader(io.StringIO(page.with_name("worklist.csv").read_text()))
    assert (row["position"], row["serial"], row["ata_chapter"]) == ("", "", "34")

    def flown(first_day, story):
        both = [reports("A", story, first_day), reports("A", "." * len(story), first_day, position="2")]
        return night(site, first_day, cruise=both, takeoff=both)

    assert flown(-7, "????" + "." * 9) == "1 alert; no change"
    assert flown(-6, ".") == "0 alerts; tonight 1 cleared"


def test_closing_an_aircrafts_alert_renews_its_engines_but_for_one_with_a_finding_of_its_own(fleet):
    night(fleet, -9, cruise=[reports("A", ".", -9, air=1), reports("A", "v", -9, position="2")])
    alert_id = fleet.value("SELECT alert_id FROM alerts WHERE position IS NULL")
    fleet.value("SELECT close_alert(%s, 'confirmed')", alert_id)
    assert fleet.rows("SELECT part FROM tailwatch_store.alert_closure") == [("A/1",)]
    assert night(fleet, -8) == "1 alert; no change"
