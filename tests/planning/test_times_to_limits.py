"""Times to a limit in statuses, due dates and spares, and the findings that order an engine."""

import numpy as np
import pandas as pd
import pytest

from tailwatch.cli.night_summary import print_night_summary
from tailwatch.storage.feed_files import write_feed
from tailwatch_models.reliability.risk import RISK_COLUMNS, failure_risk
from tests.planning.fleet import at
from tests.planning.scripted_engines import BY_AGE, FEED, fit, night, reports
from tests.toy_system import day


@pytest.fixture
def fleet(site):
    write_feed(site.workspace, "cruise", FEED)
    return site


def limits(first_day, **cycles):
    return [reports(tail, "...", first_day, limit=left) for tail, left in cycles.items()]


def test_a_distant_limit_has_a_date_but_is_no_work_and_no_news(fleet):
    night(fleet, -9, cruise=limits(-9, A=9000, B=3000, C=1000, D=200))
    assert fleet.rows("SELECT tail, due_date, basis FROM due_dates ORDER BY 1") == [
        (tail, days and day(days - 9).date(), "EGTM limit")
        for tail, days in {"A": None, "B": 600, "C": 200, "D": 40}.items()
    ]
    assert fleet.frame("SELECT * FROM fleet_status ORDER BY tail")["status"].to_list() == [
        *("healthy", "healthy", "due", "due")
    ]
    assert fleet.rows("SELECT tail, status, state_words, action ~* 'borescope' FROM worklist") == [
        ("D", "open", "nearing limit", False),
        ("C", "forecast", "nearing limit", False),
    ]
    assert "About 200 cycles to the EGTM limit (160 to 240)." in fleet.value("SELECT evidence FROM alerts")

    write_feed(fleet.workspace, "cruise", FEED | {"alerts": {"life_below": 500}})
    night(fleet, -8, cruise=limits(-8, B=1500, C=500))
    assert fleet.rows("SELECT tail, moved_by FROM due_dates WHERE moved_days < 0") == [("C", "new data")]
    assert fleet.rows("SELECT tail FROM alerts ORDER BY 1") == [("C",), ("D",)]


def test_a_time_to_a_limit_is_carried_while_the_reference_is_renewed(fleet):
    night(fleet, -9, cruise=limits(-9, A=900, B=3000))
    night(fleet, -8, cruise=[reports("A", "?", -8, life=BY_AGE), reports("B", "?", -8, life=BY_AGE)])
    assert fleet.rows("SELECT tail, rul, carried_forward FROM worklist") == [("A", 900, True)]
    assert fleet.rows("SELECT status, reason FROM fleet_status WHERE tail = 'B'") == [
        ("unknown", "No reference.")
    ]


def test_an_engine_in_two_feeds_has_one_forecast_and_counts_once_in_spares(fleet):
    write_feed(fleet.workspace, "takeoff", FEED)
    fit(fleet, ("S1", "A", "1", at(-99)), ("S2", "B", "1", at(-99)))
    night(fleet, -9, cruise=limits(-9, A=900, B=3000), takeoff=limits(-9, A=260, B=4000))
    assert fleet.rows("SELECT feed, tail, rul FROM worklist") == [("takeoff", "A", 260)]
    spares = "SELECT installed, round(expected::numeric, 1), basis FROM spares WHERE within_days = 90"
    assert fleet.rows(spares) == [(2, 1, "limit (no Weibull fit for other failures)")]

    night(fleet, -8, cruise=[reports("A", "p", -8, limit=900), reports("B", "p", -8, limit=3000)])
    assert fleet.rows("SELECT feed, tail, state_words, rul FROM worklist ORDER BY tail") == [
        ("cruise", "A", "probe", 260),
        ("cruise", "B", "probe", None),
    ]
    fleet.value("SELECT snooze_alert(1, %s)", day(30).date())
    assert fleet.rows("SELECT status, rul FROM worklist WHERE tail = 'A'") == [("forecast", 260)]


def test_only_a_finding_that_takes_the_engine_off_orders_one(fleet):
    fit(fleet, *((f"S{tail}", tail, "1", at(-99)) for tail in "ABCD"))
    stories = [reports(tail, letter, -9, limit=4000) for tail, letter in zip("ABC", "gbv", strict=True)]
    ordered = "SELECT round(at_least::numeric, 1)::float FROM spares WHERE within_days = 30"
    night(fleet, -9, cruise=stories)
    assert fleet.value(ordered) == 1

    advice = [{"state": "vibration", "on_wing": False}]
    write_feed(fleet.workspace, "cruise", FEED | {"alerts": {"advice": advice, "life_below": 100}})
    night(fleet, -8, cruise=[reports("D", "ggg", -8, life=120)])
    assert 2 < fleet.value(ordered) < 3, "A and C are certain, and D's own life dates its removal"


def test_a_limit_that_an_on_wing_fault_brings_near_orders_no_engine(fleet):
    fit(fleet, ("S", "A", "1", at(-99)))
    night(fleet, -9, cruise=[reports("A", ".", -10, limit=4000), reports("A", "vvv", -9, onset=-9, limit=50)])
    ordered = "SELECT round(at_least) FROM spares WHERE within_days = 90"
    assert fleet.value(ordered) == 1, "so far the limit is not that of a parameter that moved"
    fleet.rows(
        """INSERT INTO tailwatch_store.trend (scoring_id, parameter, value, shift)
           SELECT scoring_id, 'EGTM', 5, -30 FROM tailwatch_store.finding WHERE NOT healthy
           RETURNING parameter"""
    )
    night(fleet, -8)
    assert fleet.value(ordered) == 0


def test_reaching_a_limit_competes_with_other_failures():
    life = {"rul_low": 200, "rul": 400, "rul_high": 800, "horizon": 5000, "use_per_day": 4}
    part = life | {"days_since_estimate": 0, "age_days": 0, "shape": 1, "scale_days": 1000}
    parts = pd.DataFrame([part, part | {"shape": np.nan, "scale_days": np.nan}])[RISK_COLUMNS]
    expected = [1 - 0.5 * np.exp(-0.1), 0.5]
    assert failure_risk(parts, 100, to_limit=True).probability() == pytest.approx(expected)


def test_an_estimate_at_the_horizon_is_worded_as_a_floor(fleet, capsys):
    write_feed(fleet.workspace, "cruise", FEED | {"alerts": {"life_below": 120}})
    night(fleet, -9, cruise=[reports("A", "...", -9, life=140)])
    print_night_summary(fleet.workspace)
    said = "ore than 125 cycles left (112 to more than 125)"
    assert f"M{said}" in fleet.value("SELECT evidence FROM alerts")
    assert f"m{said}" in " ".join(capsys.readouterr().out.split())
