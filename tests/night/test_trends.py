from itertools import product

import numpy as np
import pandas as pd
import pytest

from tailwatch.operations.backtest.outcomes import backtest
from tailwatch.operations.retention import prune_workspace
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed, write_feed
from tailwatch.systems.engine.method import EngineMethod
from tailwatch.systems.results import Results
from tests.trend_fleet import CHANNELS, TURBINE, day_of, shifted, twins

ALERTS = "SELECT tail, position, state FROM alerts WHERE status <> 'closed' ORDER BY 1, 2"


def start(site, rows, channels=CHANNELS):
    write_feed(site.workspace, "cruise", {"system": "engine", "channels": channels})
    return lambda first, end: fly(site, rows, first, end)


def fly(site, rows, first, end):
    """Deliver those flights, and run the night after the last."""
    flown = rows[rows["flight"].between(first, end - 1)].drop(columns="flight")
    site.drop(f"cruise/{first}.csv", flown)
    site.night(as_of=day_of(end - 1).date())


def test_with_no_failure_on_record_a_step_is_alerted_the_night_of_its_third_report(site):
    flights = start(site, shifted(shifted(twins(), TURBINE, 100), {"TAT": 9}, 60, tail="T-3", positions="12"))
    flights(0, 102)
    assert site.rows(ALERTS) == [("T-3", None, "air data")]
    assert site.rows("SELECT status, count(*) FROM fleet_status GROUP BY 1") == [("healthy", 12)]
    flights(102, 104)
    assert site.rows(ALERTS) == [("T-0", "1", "gas path"), ("T-3", None, "air data")]

    trends = site.frame(
        "SELECT * FROM trends WHERE (tail, position, parameter) = ('T-0', '1', 'EGT') ORDER BY observed_at"
    )
    assert len(trends) == 104
    assert trends["delta"].to_numpy() == pytest.approx(trends["value"] - trends["expected"])
    before = trends[10:100]
    assert before["value"].std() > 20 > 4 > before["delta"].std() > 1.5 > before["smoothed"].std()
    assert trends["shift"].dropna().to_list() == pytest.approx([20, 20], abs=4)


def test_an_alert_outlasts_new_baselines_pruning_and_a_change_of_channels(site):
    flights = start(site, shifted(twins(aircraft=2, flights=800), TURBINE, 60))
    flights(0, 80)
    flights(80, 720)
    prune_workspace(site.workspace, pd.Timestamp.now().date() + pd.Timedelta(days=1), ["cruise"])
    start(site, None, {"OILP": CHANNELS["OILP"]} | CHANNELS | {"VIB": {"role": "none"}})
    flights(720, 800)
    assert site.rows("SELECT alert_id, status, first_seen_at::date FROM alerts") == [
        (1, "open", day_of(60).date())
    ]
    assert "gas path" in site.value(
        "SELECT state FROM faults WHERE tail = 'T-0' AND position = '1' ORDER BY observed_at DESC LIMIT 1"
    )
    levels = site.frame(
        "SELECT delta FROM trends WHERE (tail, position, parameter) = ('T-1', '1', 'FF') ORDER BY observed_at"
    )
    assert levels["delta"][720:].mean() == pytest.approx(levels["delta"][:80].mean(), abs=4)


def test_an_alert_outlasts_taking_its_channel_out_of_the_trends(site):
    flights = start(site, shifted(twins(aircraft=2), {"OILP": -8}, 60))
    flights(0, 80)
    start(site, None, CHANNELS | {"OILP": {"unit": "psi", "role": "none"}})
    flights(80, 120)
    assert site.rows(ALERTS) == [("T-0", "1", "oil")]


def test_closing_an_alert_renews_the_reference_so_only_a_further_step_opens_another(site):
    flights = start(site, shifted(shifted(twins(aircraft=2), TURBINE, 60), TURBINE, 150))
    flights(0, 80)
    site.value("SELECT close_alert(1, 'no_fault_found')")
    flights(80, 140)
    assert site.rows(ALERTS) == []
    flights(140, 160)
    assert site.rows("SELECT first_seen_at::date FROM alerts WHERE status = 'open'") == [
        (day_of(150).date(),)
    ]


def test_a_record_that_comes_late_explains_the_step_and_ends_its_alert(site):
    flights = start(site, shifted(twins(aircraft=2), {"EGT": 25}, 60))
    flights(0, 100)
    assert site.rows(ALERTS) == [("T-0", "1", "probe")]
    site.drop("records/maintenance.csv", f"tail,position,date,action\nT-0,1,{day_of(60):%Y-%m-%d},sensor\n")
    flights(100, 102)
    assert site.rows(ALERTS) == []


def test_a_finding_follows_its_serial_to_another_aircraft_whose_new_engine_is_no_step(site):
    rows = shifted(twins(aircraft=2), TURBINE, 60)
    swapped = (rows["flight"] >= 100) & (rows["position"] == "1")
    flights = start(
        site, rows.assign(tail=rows["tail"].mask(swapped, rows["tail"].map({"T-0": "T-1", "T-1": "T-0"})))
    )
    day = f"{day_of(100):%Y-%m-%d}"
    fitted = [f"A,T-0,2020-01-01,{day}", f"B,T-1,2020-01-01,{day}", f"A,T-1,{day},", f"B,T-0,{day},"]
    site.drop(
        "records/installations.csv",
        "position,part_number,serial,tail,installed_at,removed_at\n"
        + "".join(f"1,E,{each}\n" for each in fitted),
    )
    flights(0, 90)
    flights(90, 150)
    assert site.rows("SELECT tail, serial, status FROM alerts") == [("T-1", "A", "open")]


def test_a_limit_that_is_added_gives_a_life_that_night(site):
    rows = twins(aircraft=3)
    flights = start(site, rows.assign(OILP=rows["OILP"] - 0.005 * rows["flight"]))
    flights(0, 200)
    assert site.rows("SELECT * FROM rul") == []
    start(site, None, CHANNELS | {"OILP": {"unit": "psi", "low_limit": 40}})
    site.night(as_of=day_of(199).date())
    lives = site.frame("SELECT basis, rul_low, rul, rul_high, due_date FROM rul")
    assert set(lives["basis"]) == {"OILP limit"}
    assert lives.eval("rul_low < 1600 < rul_high").all()
    assert lives["due_date"].notna().all()


def test_a_fleet_in_another_unit_for_a_night_leaves_no_alert_behind(site):
    rows = twins()
    flights = start(
        site, rows.assign(EGT=rows["EGT"].mask(rows["flight"].between(100, 107), rows["EGT"] * 1.8 + 32))
    )
    flights(0, 100)
    flights(100, 108)
    assert site.rows("SELECT kind FROM notices") == [("input change",)]
    flights(108, 130)
    assert site.rows("SELECT * FROM alerts") == []
    assert site.rows("SELECT status, count(*) FROM fleet_status GROUP BY 1") == [("healthy", 12)]


def test_recordings_scored_before_there_was_a_baseline_gain_their_trends(site):
    flights = start(site, twins(aircraft=1))
    flights(0, 4)
    assert site.rows("SELECT DISTINCT status, reason FROM fleet_status") == [
        ("unknown", "Trends need 20 recordings of the fleet.")
    ]
    flights(4, 30)
    assert site.value("SELECT count(*) FROM trends WHERE parameter = 'EGT'") == 60
    with connect(site.workspace) as database:
        assert database.value("SELECT count(*) FROM scoring") == 60


def test_the_backtest_counts_trend_alerts_and_their_notice(site):
    rows = shifted(shifted(twins(aircraft=3), TURBINE, 150), {"TAT": 9}, 120, tail="T-1", positions="12")
    header = "serial,part_number,tail,position,installed_at,removed_at,removal_reason"
    site.drop("records/installations.csv", f"{header}\nA,E,T-0,1,2020-01-01,{day_of(200):%Y-%m-%d},failure\n")
    start(site, rows)(0, 200)
    result = backtest(site.workspace, load_feed(site.workspace, "cruise"))
    assert sorted(zip(result.alerts["state"], result.alerts["verdict"], strict=True)) == [
        ("air data", "undecided"),
        ("gas path", "failure"),
    ]
    assert result.failures["lead"].to_list() == [2 * (199 - 153)]


def test_an_apu_whose_starts_grow_slower_is_alerted_from_its_trend(site):
    channels = {"speed": {"unit": "%"}, "egt": {"unit": "degC"}, "oat": {"unit": "degC", "condition": True}}
    write_feed(site.workspace, "apu", {"system": "apu", "layout": {"position": "1"}, "channels": channels})
    rng, seconds, starts = np.random.default_rng(0), np.arange(-3, 80), []
    for tail, number in product("ABC", range(90)):
        oat = rng.normal(15, 8)
        takes = 42 - 0.2 * oat + rng.normal(0, 0.5) + (tail == "A") * 0.2 * max(number - 50, 0)
        speed = 100 * np.clip(seconds / takes, 0, 1)
        egt = oat + (600 + rng.normal(0, 5)) * np.sin(speed / 40) + rng.normal(0, 1, len(seconds))
        time = day_of(number) + pd.to_timedelta(seconds + 60, "s")
        starts.append(pd.DataFrame({"tail": tail, "time": time, "speed": speed, "egt": egt, "oat": oat}))
    site.drop("apu/starts.csv", pd.concat(starts))
    site.night(as_of=day_of(89).date())
    [(tail, evidence)] = site.rows("SELECT tail, evidence FROM alerts")
    assert (tail, "Start time up" in evidence, "gradually" in evidence) == ("A", True, True)
    scatter = site.rows(
        "SELECT stddev(value) AS a, stddev(delta) AS b FROM trends WHERE tail = 'B' GROUP BY parameter"
    )
    assert [delta < 0.7 * value for value, delta in scatter] == [True, True]


def test_a_model_that_takes_a_faulty_probe_for_wear_orders_no_engine(site, monkeypatch):
    def by_egt(self, model, history, recording_ids):
        rows = history.samples(recording_ids)
        left = np.where(rows["EGT"] - 2 * rows["TAT"] - 11 * (rows["N1"] - 84) > 700, 10, 125)
        figures = {"rul_low": left, "rul": left, "rul_high": left, "horizon": 125, "use_per_day": 4}
        return Results(pd.DataFrame({"recording_id": recording_ids, "unit": "cycles", **figures}))

    monkeypatch.setattr(EngineMethod, "score", by_egt)
    start(site, shifted(twins(aircraft=2), {"EGT": 100}, 60))(0, 80)
    assert site.rows("SELECT component, state_words, due_date FROM worklist") == [("engine", "probe", None)]
    life = "SELECT rul_low, carried_forward, observed_at::date FROM rul WHERE (tail, position) = ('T-0', '1')"
    assert site.rows(life) == [(125, True, day_of(59).date())]
