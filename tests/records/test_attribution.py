"""Engines at positions 1 and 2, and an APU that is also at position 1."""

import pandas as pd
import pytest

from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import open_run
from tests.planning.fleet import SOFT, TYRE, at, plan_night
from tests.toy_system import day, flights

ENGINE, APU = "tests.toy_system", "tests.records.second_system"
TAILS = ["A", "B"]


def add_feed(site, name, system, chapter, positions, soft=None):
    site.toy_feed(name, system=system, components=TYRE, alerts={"ata_chapter": chapter})
    rows = pd.concat([flights(TAILS, position=position) for position in positions]).assign(tread=15)
    is_soft = (rows["tail"] == soft) & (rows["position"] == "1") & (rows["time"] > day(-1))
    site.drop(f"{name}/a.csv", rows.assign(pressure=rows["pressure"].mask(is_soft, SOFT)))


def fitted(prefix, positions, since=-300, **columns):
    places = [(f"{prefix}{tail}{position}", tail, position) for tail in TAILS for position in positions]
    return pd.DataFrame(places, columns=["serial", "tail", "position"]).assign(
        installed_at=at(since), **columns
    )


def engine_change(engines):
    new = engines[:1].assign(serial="NEW", installed_at=at(0, 0))
    old = engines[:1].assign(removed_at=at(0, 0), removal_reason="failure")
    return pd.concat([old, engines[1:], new])


def serials(site):
    return dict(site.rows("SELECT feed, serial FROM fleet_status WHERE (tail, position) = ('A', '1')"))


def alerts(site):
    return site.rows("SELECT alert_id, feed, tail, position, serial, status FROM alerts")


@pytest.fixture
def both(site):
    add_feed(site, "engines", ENGINE, 72, "12")
    add_feed(site, "apus", APU, 49, "1", soft="A")
    return site


def test_an_engine_change_leaves_the_alert_of_another_system_at_its_position_alone(both):
    engines = fitted("E", "12", part_number="TF")
    both.drop("records/installations.csv", engines)
    plan_night(both)
    assert alerts(both) == [(1, "apus", "A", "1", None, "open")]
    assert "alerts" not in both.value("SELECT basis FROM spares WHERE within_days = 30")
    both.drop("records/installations.csv", engine_change(engines))
    plan_night(both)
    assert alerts(both) == [(1, "apus", "A", "1", None, "open")]
    assert serials(both) == {"engines": "NEW", "apus": None}
    assert both.rows("SELECT serial, ata_chapter FROM removals") == [("EA1", "72")]


@pytest.mark.parametrize(
    ("engine", "apu"),
    [
        ({"feed": "engines"}, {"feed": "apus"}),
        ({"system": ENGINE}, {"system": APU.upper()}),
        ({"ata_chapter": "71-00"}, {"ata_chapter": "49"}),
        ({"part_number": "TF"}, {"part_number": "GT", "system": [APU, None]}),
    ],
    ids=["feed", "system", "chapter", "like rows"],
)
def test_an_engine_and_an_apu_at_one_position_each_reach_their_own_feed(both, engine, apu):
    both.drop(
        "records/installations.csv", pd.concat([fitted("E", "12", **engine), fitted("U", "1", -200, **apu)])
    )
    plan_night(both)
    assert serials(both) == {"engines": "EA1", "apus": "UA1"}
    assert both.rows("SELECT * FROM problems") == []


def test_a_record_that_could_be_for_either_system_reaches_neither_until_it_says_which(both):
    engines = fitted("E", "12")
    both.drop("records/installations.csv", engines)
    plan_night(both)
    assert serials(both) == {"engines": None, "apus": None}
    assert both.rows("SELECT source_row, action FROM problems ORDER BY 1") == [(2, "unused"), (4, "unused")]
    assert "Fill in system or feed" in both.value("SELECT notice FROM notices WHERE feed = 'records'")

    both.drop("records/installations-later.csv", engine_change(engines).assign(system=ENGINE).iloc[[0, -1]])
    plan_night(both)
    both.drop("records/installations.csv", engines.assign(system=ENGINE))
    plan_night(both)
    assert serials(both) == {"engines": "NEW", "apus": None}
    assert (
        both.rows("SELECT reason FROM problems UNION SELECT notice FROM notices WHERE feed = 'records'") == []
    )


def test_a_feed_keeps_its_records_and_alerts_when_another_system_takes_its_position_name(site):
    add_feed(site, "engines", ENGINE, 72, "1", soft="A")
    engines = fitted("E", "1", part_number="TF")
    site.drop("records/installations.csv", engines)
    soft = {"component": "tyre", "state": "soft", "from_time": at(-1), "to_time": at(0, 0)}
    site.drop("records/inspections.csv", engines[["tail", "position"]][:1].assign(**soft))
    plan_night(site)
    add_feed(site, "apus", APU, 49, "1")
    plan_night(site)
    assert alerts(site) == [(1, "engines", "A", "1", "EA1", "open")]
    assert site.rows("SELECT feed FROM tailwatch_store.confirmed_state") == [("engines",)]
    site.drop("records/installations.csv", engine_change(engines))
    plan_night(site)
    assert serials(site) == {"engines": "NEW", "apus": None}


def test_an_alerts_finding_counts_for_the_removal_of_its_own_part_alone(site):
    add_feed(site, "engines", ENGINE, 72, "1", soft="A")
    engines = fitted("E", "1", part_number="TF", system=ENGINE)
    brakes = fitted("E", "1", -200, part_number="BR", system="brakes")
    site.drop("records/installations.csv", pd.concat([engines, brakes]))
    plan_night(site)
    site.rows("SELECT close_alert(1, 'no_fault_found')")
    off = pd.concat([engines[:1], brakes[:1]]).assign(removed_at=at(0, 0), removal_reason="failure")
    site.drop("records/installations-off.csv", off)
    run_stage(site.workspace, open_run(site.workspace, "night").run_id, "take_records")
    assert site.rows("SELECT part_number, removal_reason, ata_chapter FROM removals ORDER BY 1") == [
        ("BR", "failure", None),
        ("TF", "no_fault_found", "72"),
    ]


def test_an_inspection_that_fits_two_systems_labels_neither(both):
    rows = {"tail": "A", "position": "1", "component": "tyre", "state": "soft", "system": [None, APU]}
    both.drop(
        "records/inspections.csv", pd.DataFrame(rows).assign(from_time=[at(-2), at(-1)], to_time=at(0, 0))
    )
    plan_night(both)
    assert both.rows("SELECT feed, from_time FROM tailwatch_store.confirmed_state") == [("apus", at(-1))]
    assert "Fill in system or feed" in both.value("SELECT reason FROM problems")


def test_feeds_of_one_system_share_a_record_and_an_unwatched_part_reaches_none(site):
    add_feed(site, "cruise", ENGINE, 72, "12")
    add_feed(site, "takeoff", ENGINE, 72, "12")
    others = [
        fitted("U", "1", -400, part_number="GT"),
        fitted("B", "1", -9, part_number="BR", ata_chapter=32),
        fitted("X", "2", -400, part_number="TF", system="engien", removed_at=at(-300))[:1],
    ]
    site.drop("records/installations.csv", pd.concat([fitted("E", "12", part_number="TF"), *others]))
    plan_night(site)
    assert serials(site) == {"cruise": "EA1", "takeoff": "EA1"}
    assert site.rows("SELECT source_row FROM problems WHERE action = 'unused' ORDER BY 1") == [
        (6,),
        (7,),
        (10,),
    ]


def test_an_aircraft_that_only_the_apu_feed_has_heard_from_lacks_engine_data(both):
    both.drop("apus/c.csv", flights(["C"], position="1", seed=1).assign(tread=15))
    engines = fitted("E", "12", part_number="TF")
    both.drop("records/installations.csv", pd.concat([engines, engines[:1].assign(tail="C", serial="EC1")]))
    plan_night(both)
    assert both.rows("SELECT feed, serial, status FROM fleet_status WHERE tail = 'C' ORDER BY 1") == [
        ("apus", None, "healthy"),
        ("engines", "EC1", "no_data"),
    ]
