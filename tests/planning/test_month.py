"""A month of a small fleet, against values worked out from its story.

Each aircraft flies at 06, 10, 14 and 18 h. The toy model gives tread / 0.1 cycles of life, 20 % either way.

E1 has 90 cycles on day -30, so 25 (low end 20) on its 66th flight and 10 on its 81st. It swaps from A to B
on day -12 and fails on day -8. E3, on C, ends the month with 30. E4, on D, fails on day -5 with no sign.
U1, on A, is faulty from day -20 and replaced on day -17. U2, on B, looks faulty from day -8 and comes off
on day -6, and the shop finds nothing. U3 has one bad reading. Q is silent from day -12, and G always was.
"""

from math import log
from statistics import NormalDist

import pandas as pd
import pytest

from tailwatch.bundled import bundled_folder
from tailwatch.config.workspace import Settings, Workspace
from tests.planning.fleet import SOFT, TYRE, at, installations, plan_night
from tests.site import Site
from tests.toy_system import day, flights

LONG_AGO = at(-400)
ENGINES = installations(
    ("E1", "A", LONG_AGO, at(-12), "other"),
    ("E2", "B", LONG_AGO, at(-12), "other"),
    ("E1", "B", at(-12), at(-8), "failure"),
    ("E2", "A", at(-12)),
    ("E9", "B", at(-8)),
    ("E3", "C", LONG_AGO),
    ("E4", "D", LONG_AGO, at(-5), "failure"),
    ("E8", "D", at(-5)),
    ("E5", "Q", LONG_AGO),
    ("E6", "G", LONG_AGO),
).assign(feed="engines", part_number="ENG", position="1")
APUS = installations(
    ("U1", "A", LONG_AGO, at(-17), "failure"),
    ("U7", "A", at(-17)),
    ("U2", "B", LONG_AGO, at(-6), "failure"),
    ("U8", "B", at(-6)),
    ("U3", "C", LONG_AGO),
).assign(feed="apus", part_number="APU", position="APU")


def on(offset):
    return day(offset).date()


def extracts(records):
    rows = flights(["A", "B", "C", "D", "Q"], range(-30, 0), position=records["position"].iloc[0])
    rows = rows.merge(records, on=["tail", "position"])
    rows = rows[(rows["time"] > rows["installed_at"]) & ~(rows["time"] > rows["removed_at"])]
    rows = rows[(rows["tail"] != "Q") | (rows["time"] < day(-12))].sort_values("time")
    serial, time = rows["serial"], rows["time"]
    worn = serial.map({"E1": 90, "E3": 149}) - rows.groupby("serial").cumcount()
    soft = (serial == "U1") & (time > day(-20)) | (serial == "U2") & (time > day(-8))
    soft |= (serial == "U3") & (time == at(-15, 10))
    return rows.assign(tread=(worn / 10).fillna(15), pressure=rows["pressure"].mask(soft, SOFT))


def as_known(records, offset):
    known = records[records["installed_at"] < day(offset + 1)].copy()
    known.loc[known["removed_at"] > day(offset + 1), ["removed_at", "removal_reason"]] = None
    return known


@pytest.fixture(scope="module")
def month(tmp_path_factory, new_database):
    settings = Settings(database_url=new_database(), settle_seconds=0)
    site = Site(Workspace(tmp_path_factory.mktemp("month"), settings).made())
    site.toy_feed("engines", alerts={"ata_chapter": 72, "life_below": 20.4, "action": "Change the engine."})
    site.toy_feed("apus", components=TYRE, alerts={"ata_chapter": 49})
    site.drop("records/stock.csv", "part_number,location,quantity\nENG,hub,0\napu,hub,1\nAPU,line,2\n")
    visits = f"tail,starts_at,visit\nC,{on(11)} 06:00,A-check\nC,{on(20)},\nB,{on(2)},\n"
    site.drop("records/visits.csv", visits)
    for name, records in (("engines", ENGINES), ("apus", APUS)):
        site.drop(f"{name}/month.csv", extracts(records))
    for offset in range(-30, 0):
        site.drop("records/installations.csv", as_known(pd.concat([ENGINES, APUS]), offset))
        if offset == -1:
            site.drop("records/utilisation.csv", "tail,cycles_per_day\nC,2\n")
        plan_night(site, offset)
        if offset == -12:
            site.rows("SELECT ack_alert(alert_id, actor => 'planner') FROM alerts WHERE serial = 'E1'")
        if offset == -5:
            site.rows("SELECT close_alert(alert_id, 'no_fault_found') FROM alerts WHERE serial = 'U2'")
    return site


def test_each_problem_has_one_alert_that_ends_with_its_part(month):
    assert month.rows(
        """SELECT serial, tail, component, ata_chapter, severity, first_seen_at, closed_at, outcome
           FROM alerts ORDER BY first_seen_at"""
    ) == [
        ("U1", "A", "tyre", "49", "warning", at(-20, 6), at(-17), "removed"),
        ("E1", "B", "life", "72", "urgent", at(-14, 10), at(-8), "removed"),
        ("U2", "B", "tyre", "49", "warning", at(-8, 6), at(-6), "no_fault_found"),
    ]
    # As on day -9, the last night before it came off.
    [(evidence, action)] = month.rows("SELECT evidence, action FROM alerts WHERE serial = 'E1'")
    assert evidence == (
        f"Since {on(-14)}: short life. The problem shows in 23 of the last 23 recordings. "
        "About 3 cycles left (2 to 4)."
    )
    assert action == "Change the engine."


def test_a_swapped_engine_takes_its_alert_along(month):
    assert month.rows(
        "SELECT night, event, status, actor FROM alert_events WHERE serial = 'E1' ORDER BY event_id"
    ) == [
        (on(-14), "opened", "open", "tailwatch"),
        (on(-12), "moved", "open", "tailwatch"),
        (on(-12), "acknowledged", "acknowledged", "planner"),
        (on(-10), "worsened", "open", "tailwatch"),
        (on(-8), "removed", "closed", "tailwatch"),
    ]


def test_the_worklist_dates_a_part_by_the_utilisation_record_and_sets_it_against_visits(month):
    [item] = month.frame("SELECT * FROM worklist").itertuples()
    assert (item.serial, item.status, item.in_stock, item.next_visit_name) == ("E3", "forecast", 0, "A-check")
    # 24 cycles at 2 a day from 18 h on day -1. At 4 a day, they had run out on day 5.
    assert (item.due_date, item.next_visit, item.last_safe_visit) == (on(11), on(11), on(11))
    assert (item.moved_days, item.moved_by) == (6, "utilisation")
    assert month.value("SELECT due_date FROM rul WHERE serial = 'E3'") == on(11)
    life = NormalDist(log(30), log(30 / 24) / NormalDist().inv_cdf(0.95))
    assert item.failure_probability == pytest.approx(life.cdf(log(2 * 11.5)), rel=0.02)


def test_spares_past_the_horizon_are_unknown_without_a_weibull_life(month):
    assert month.rows(
        """SELECT part_number, installed, expected, parts_unknown, in_stock, cover
           FROM spares WHERE within_days = 30 ORDER BY 1"""
    ) == [("APU", 3, None, 3, 3, "unknown"), ("ENG", 6, None, 5, 0, "short")]
    assert month.rows("SELECT part_number, failures, censored, shape FROM weibull_lives ORDER BY 1") == [
        ("APU", 1, 4, None),
        ("ENG", 2, 6, None),
    ]


@pytest.mark.parametrize("months", [1, 3, 6, 12])
def test_mtbur_counts_no_fault_found_as_unscheduled_and_a_swap_as_not(month, months):
    days = (day(-1) - (day(-1) - pd.DateOffset(months=months))).days
    assert month.rows(
        """SELECT part_number, removals, unscheduled_removals, mtbur_days, no_fault_found_rate
           FROM reliability WHERE months = %s ORDER BY 1""",
        months,
    ) == [("APU", 2, 2, pytest.approx(3 * days / 2), 0.5), ("ENG", 4, 2, pytest.approx(6 * days / 2), 0)]


def test_our_own_record_counts_catches_misses_and_lead_times(month):
    assert month.rows(
        """SELECT feed, alerts, confirmed, no_fault_found, failures, missed, median_lead_days
           FROM track_record ORDER BY 1"""
    ) == [
        ("apus", 2, 1, 1, 1, 0, pytest.approx(2 + 2 / 24)),
        ("engines", 1, 1, 0, 2, 1, pytest.approx(5 + 2 / 24)),
    ]


def test_running_the_night_again_or_backfilling_changes_nothing(month):
    views = (
        "alerts",
        "alert_events",
        "worklist",
        "spares",
        "fleet_history",
        "reliability",
        "removal_rates",
        "drift",
    )

    def seen():
        return {view: sorted(month.rows(f"SELECT * FROM {view}"), key=repr) for view in views}

    before = seen()
    for offset in (-1, -13):
        assert plan_night(month, offset) == "0 alerts; no change"
        assert seen() == before


ANSWERS = {
    "chapters_over_alert_level": (
        "ata_chapter, min(month) FROM answer GROUP BY 1",
        # Two removals are too few for a month that is not over.
        [
            (chapter, on(first).replace(day=1))
            for chapter, first in (("49", -17), ("72", -8))
            if on(first).month != on(-1).month
        ],
    ),
    "dates_that_moved": ("serial, moved_days, moved_by FROM answer", [("E3", 6, "utilisation")]),
    "fleet_on_a_past_night": (
        "tail, serial, status, due_date FROM answer WHERE status <> 'healthy'",
        [("B", "E1", "due", on(-9)), ("G", "E6", "no_data", None), ("Q", "E5", "stale", None)],
    ),
    "least_reliable_parts": ("part_number, no_fault_found_rate FROM answer", [("APU", 0.5), ("ENG", 0)]),
    "live_models_against_baselines": (
        "feed, metric, value < baseline_value FROM answer",
        [("apus", "mean error", True), ("engines", "mean error", True)],
    ),
    "missed_failures": ("serial, status FROM answer", [("E4", "healthy")]),
    "no_fault_found": ("serial, times FROM answer", [("U2", 1)]),
    "serials_on_a_day": ("serial FROM answer WHERE tail = 'A'", [("E1",), ("U7",)]),
    "silent_aircraft": ("tail, last_data_at FROM answer", [("G", None), ("Q", at(-13, 18))]),
    "spares_at_risk": ("part_number, within_days, cover FROM answer", [("ENG", 30, "short")]),
    "work_by_visit": ("tail, visit_date, work FROM answer", [("C", on(11), "engines 1 life")]),
    "due_before_next_visit": ("* FROM answer", []),
    "gain_from_washes": ("* FROM answer", []),
    "new_this_morning": ("* FROM answer", []),
}


@pytest.mark.parametrize(
    "file", sorted((bundled_folder("sql") / "queries").glob("*.sql")), ids=lambda file: file.stem
)
def test_each_ready_question_gets_the_right_answer(month, file):
    columns, expected = ANSWERS[file.stem]
    assert (
        month.rows(f"WITH answer AS ({file.read_text().rstrip().rstrip(';')}) SELECT {columns} ORDER BY 1")
        == expected
    )
