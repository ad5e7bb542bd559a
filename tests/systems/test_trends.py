import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tailwatch.config.feed import Channel
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.engine.trends import engine_trends
from tailwatch.systems.history import History
from tailwatch.systems.results import Results
from tailwatch.systems.trends.inputs import parameters_of, readings_of, trend_reach
from tailwatch.systems.trends.judging import TrendJudge, joined
from tailwatch.systems.trends.replay import replay_trends
from tailwatch.systems.trends.roles import role_of
from tailwatch.systems.trends.stored import monitor_from_json, monitor_to_json, state_from_json, state_to_json
from tailwatch_models.trend.monitor import TrendMonitor
from tests.trend_fleet import CHANNELS, TURBINE, WASH, day_of, shifted, twins


class Watch:
    """Those rows, with a monitor fitted to them. `work` is (flight, action) on T-0's first engine."""

    def __init__(self, rows, work=(), channels=CHANNELS):
        self.rows, self.feed = rows, parse_feed("cruise", {"system": "engine", "channels": channels})
        self.trended = engine_trends(self.feed)
        self.history = History.in_memory(rows[["tail", "position"]].assign(observed_at=rows["time"]), rows)
        done = pd.DataFrame(
            [("T-0/1", day_of(at), action) for at, action in work], columns=["part", "done_at", "action"]
        )
        self.work = done.astype({"done_at": "datetime64[us, UTC]"})
        self.readings = readings_of(self.trended, self.history, self.work)
        self.monitor = TrendMonitor.fit(parameters_of(self.trended), self.readings)

    def judged(self):
        judge = TrendJudge(self.trended, self.feed.trends, self.monitor)
        return judge.judge(self.history.recordings, self.readings, self.rows.index, {})

    def findings(self, results=None):
        faults = (results or self.judged().results).completed().faults.join(self.rows, on="recording_id")
        return faults[~faults["healthy"].fillna(True)].sort_values("flight")

    def lives(self):
        return self.judged().results.lives.join(self.rows, on="recording_id")


@pytest.mark.parametrize(
    ("sizes", "cause", "words"),
    [
        (TURBINE, "gas path", r"EGT up (19|2[01]) °C"),
        ({"EGT": 18, "FF": 35, "N2": 0.5}, "bleed", r"FF up 3\d kg/h"),
        ({"EGT": 18, "FF": 22, "N2": 0.5, "VIB": 0.9}, "gas path", r"VIB up 0\.[89]"),
        ({"EGT": 25}, "probe", r"EGT up 2[3-7] °C"),
        ({"EGT": -25}, "probe", r"EGT down 2[3-7] °C"),
        ({"FF": 60}, "probe", r"FF up [56]\d kg/h"),
        ({"VIB": 0.6}, "vibration", r"VIB up 0\.[56]"),
        ({"OILP": -6}, "oil", r"OILP down [56]"),
    ],
)
def test_a_step_is_found_at_its_third_report_with_its_onset_size_and_cause(sizes, cause, words):
    found = Watch(shifted(twins(), sizes, 150)).findings()
    assert set(found["tail"] + found["position"]) == {"T-01"}
    assert found["flight"].to_list() == list(range(152, 200))
    last = found.iloc[-1]
    assert (last["state"], last["onset_at"]) == (cause, day_of(150) + pd.Timedelta(hours=6))
    assert found["evidence"].tail(1).str.count(words).item() == 1
    assert "in one step on 2024-05-15" in last["evidence"]


def test_a_drift_is_found_while_it_is_small_and_called_gradual():
    found = Watch(
        shifted(twins(flights=300), {name: 2 * size for name, size in TURBINE.items()}, 150, over=150)
    ).findings()
    assert 160 < found["flight"].iloc[0] < 195
    assert found["state"].iloc[-1] == "gas path"
    assert "gradually" in found["evidence"].iloc[-1]


@pytest.mark.parametrize("seed", range(3))
def test_a_sound_fleet_with_wild_readings_has_no_finding(seed):
    rows = twins(flights=500, seed=seed)
    wild = np.random.default_rng(seed).random(len(rows)) < 0.005
    watch = Watch(rows.assign(EGT=rows["EGT"] + 90 * wild, VIB=rows["VIB"] + 3 * wild))
    assert watch.findings().empty
    assert watch.judged().results.passed(rows.index[rows["flight"] >= 10]).all(skipna=False)


def test_no_engine_is_called_healthy_before_it_has_a_reference_or_without_a_reading():
    rows = twins()
    rows.loc[100, "TAT"] = np.nan
    passed = Watch(rows).judged().results.passed(rows.index)
    assert passed[rows["flight"] < 10].isna().all()
    assert passed[99:102].isna().to_list() == [False, True, False]


def test_a_wrong_air_temperature_is_the_aircrafts_fault_and_neither_engines():
    found = Watch(shifted(twins(), {"TAT": 9}, 150, positions="12")).findings()
    assert set(zip(found["component"], found["state"], strict=True)) == {("aircraft", "air data")}
    assert found["flight"].to_list() == list(range(152, 200))


@pytest.mark.parametrize("positions", ["1", "12"])
@pytest.mark.parametrize("times", [1, 2.5])
def test_a_wash_that_is_not_on_record_is_no_fault(positions, times):
    wash = {name: times * size for name, size in WASH.items()}
    assert Watch(shifted(twins(), wash, 120, positions=positions)).findings().empty


def test_an_open_shift_outlasts_every_window_and_a_wash():
    rows = shifted(shifted(twins(flights=1000), TURBINE, 100), WASH, 300)
    assert Watch(rows, [(300, "wash")]).findings()["flight"].to_list() == list(range(102, 1000))


def test_wear_does_not_cancel_a_probe_that_reads_low():
    rows = shifted(twins(flights=900), {"EGT": -16}, 100)
    found = Watch(rows.assign(EGT=rows["EGT"] + 0.012 * rows["flight"])).findings()
    assert (found["flight"].iloc[-1], found["state"].iloc[-1]) == (899, "probe")


@pytest.mark.parametrize("sizes", [TURBINE, {"EGT": -25}, {"VIB": 0.6}])
def test_a_finding_ends_when_the_readings_return_and_the_return_is_none(sizes):
    found = Watch(shifted(twins(flights=400), sizes, 100, until=160)).findings()
    assert 160 <= found["flight"].max() < 170


@pytest.mark.parametrize("action", ["sensor", "rigging", "overhaul"])
@pytest.mark.parametrize("dated", [150, 146])
def test_work_on_record_explains_a_step_though_it_is_dated_two_days_early(action, dated):
    assert Watch(shifted(twins(), {"EGT": 25}, 150), [(dated, action)]).findings().empty


@pytest.mark.parametrize(
    ("sizes", "action", "last"),
    [
        (TURBINE, "overhaul", 149),
        (TURBINE, "closed", 149),
        (TURBINE, "sensor", 199),
        (TURBINE, "other", 199),
        ({"EGT": 25}, "sensor", 149),
        ({"VIB": 0.6}, "wash", 199),
    ],
)
def test_work_ends_only_a_finding_that_it_could_mend(sizes, action, last):
    assert Watch(shifted(twins(), sizes, 100), [(150, action)]).findings()["flight"].max() == last


def test_a_faulty_probe_does_not_hide_later_damage():
    found = Watch(shifted(shifted(twins(), {"EGT": -25}, 80), TURBINE, 150)).findings().set_index("flight")
    assert found["state"][[149, 199]].to_list() == ["probe", "gas path"]


def test_a_reading_that_stops_changing_is_a_faulty_probe_unless_it_is_coarse():
    rows = twins().round({"EGT": 0}).assign(VIB=lambda each: (2 * each["VIB"]).round() / 2)
    frozen = (rows["tail"] + rows["position"] == "T-01") & (rows["flight"] >= 150)
    found = Watch(rows.assign(EGT=rows["EGT"].mask(frozen, 600))).findings()
    assert set(found["tail"] + found["position"] + found["state"]) == {"T-01probe"}
    assert found["flight"].iloc[0] < 157
    assert "EGT has read the same on every recording since 2024-05-15" in found["evidence"].iloc[-1]


@pytest.mark.parametrize("sizes", [{"EGT": 30}, {"EGT": 100}, {"EGT": 50, "FF": 90, "N2": 1.2}])
def test_a_large_step_keeps_its_cause(sizes):
    found = Watch(shifted(twins(flights=400), sizes, 100)).findings()
    assert set(found["state"]) == {"bleed" if "FF" in sizes else "probe"}


@pytest.mark.parametrize("misread", [-20, -40, -650])
def test_a_probe_that_reads_low_does_not_end_a_finding_in_the_gas_path(misread):
    found = Watch(shifted(shifted(twins(), TURBINE, 80), {"EGT": misread}, 130)).findings()
    assert found["flight"].to_list() == list(range(82, 200))


def test_a_pickup_that_dies_does_not_end_a_finding_of_vibration():
    rows = shifted(twins(), {"VIB": 0.6}, 80)
    dead = (rows["tail"] + rows["position"] == "T-01") & (rows["flight"] >= 130)
    found = Watch(rows.assign(VIB=rows["VIB"].mask(dead, 0))).findings()
    assert (found["flight"].to_list(), set(found["state"])) == (list(range(82, 200)), {"vibration"})


@pytest.mark.parametrize(
    ("sizes", "cause"), [(TURBINE, "gas path"), ({"OILP": -8}, "oil"), ({"VIB": 1}, "vibration")]
)
def test_damage_to_both_engines_is_not_put_down_to_the_air_data(sizes, cause):
    found = Watch(shifted(twins(), sizes, 150, positions="12")).findings().query("flight == 199")
    assert (found["position"] + found["state"]).sort_values().to_list() == [f"1{cause}", f"2{cause}"]
    assert not found["evidence"].str.contains("have not moved").any()


@pytest.mark.parametrize("action", ["sensor", "rigging", "overhaul"])
def test_no_work_explains_gross_damage(action):
    damage = {name: 2 * size for name, size in TURBINE.items()}
    found = Watch(shifted(twins(), damage, 152), [(150, action)]).findings()
    assert (found["flight"].to_list(), set(found["state"])) == (list(range(154, 200)), {"gas path"})


def test_vibration_and_oil_alone_make_no_engine_healthy():
    rows = twins()
    rows.loc[150:199, ["EGT", "FF", "N2"]] = np.nan
    assert Watch(rows).judged().results.passed(rows.index)[150:200].isna().all()


def test_a_limit_that_only_the_hottest_flights_pass_is_a_finding():
    rows = twins(aircraft=1).assign(N1=lambda each: each["N1"] + 10 * (each["flight"] % 6 == 0))
    rows["EGT"] += 110 * (rows["flight"] % 6 == 0)
    found = Watch(rows, channels=CHANNELS | {"EGT": {"unit": "degC", "high_limit": 680}}).findings()
    assert "past limit" in set(found["state"])


def test_an_engine_that_joins_far_from_the_fleet_is_a_finding():
    found = Watch(shifted(twins(aircraft=10), {"VIB": 3}, 0)).findings()
    assert set(found["tail"] + found["position"] + found["state"]) == {"T-01vibration"}
    assert "against the fleet" in found["evidence"].iloc[0]


def test_one_engine_with_one_wandering_channel_is_watched_night_by_night():
    rows = twins(aircraft=1, flights=400).query("position == '1'")
    rng = np.random.default_rng(3)
    rows = rows.assign(EGTM=55 + rng.uniform(-3, 3, 16).repeat(25) + rng.normal(0, 0.9, 400))
    watch = Watch(shifted(rows, {"EGTM": -20}, 350), channels={"EGTM": {"unit": "delta_degC"}})
    found = watch.findings(replay_trends(watch.feed, watch.trended, watch.history, watch.work))
    assert found["flight"].to_list() == list(range(352, 400))


def with_margin(rows, seed=0):
    """It falls 0.01 °C a cycle, and reaches zero at `zero_at`."""
    rng = np.random.default_rng(seed)
    zero_at = 9000 + rng.uniform(2000, 4000, len(rows)).round()[rows.groupby(["tail", "position"]).ngroup()]
    return rows.assign(zero_at=zero_at, EGTM=0.01 * (zero_at - rows["cycle"]) + rng.normal(0, 2, len(rows)))


MARGIN = CHANNELS | {"EGTM": {"unit": "delta_degC", "low_limit": 0}}


def test_the_time_to_a_limit_holds_the_truth_in_a_useful_interval():
    lives = Watch(with_margin(twins(aircraft=10, flights=800)), channels=MARGIN).lives().query("flight > 400")
    true = lives["zero_at"] - lives["cycle"]
    assert true.between(lives["rul_low"], lives["rul_high"]).mean() > 0.85
    assert ((lives["rul_high"] - lives["rul_low"]) / true).median() < 0.4
    assert set(lives["limit_of"]) == {"EGTM"}
    assert lives["use_per_day"].to_numpy() == pytest.approx(4)


def test_a_high_limit_mirrors_a_low_one():
    rows = with_margin(twins())
    low = Watch(rows, channels=MARGIN).lives()
    mirrored = CHANNELS | {"ITT": {"unit": "degC", "high_limit": 900}}
    high = Watch(rows.assign(ITT=900 - rows["EGTM"]), channels=mirrored).lives()
    assert high["rul_low"].to_numpy() == pytest.approx(low["rul_low"].to_numpy(), abs=0.2)


@pytest.mark.parametrize(("sizes", "share"), [({"EGT": 14, "EGTM": -14}, 1), (TURBINE | {"EGTM": -14}, 0.3)])
def test_damage_shortens_the_time_to_a_limit_and_a_faulty_probe_does_not(sizes, share):
    rows = twins(aircraft=3, flights=800)
    rows["EGTM"] = 36 - 0.02 * rows["flight"] + np.random.default_rng(0).normal(0, 1, len(rows))
    last = Watch(shifted(rows, sizes, 750), channels=MARGIN).lives().query("flight == 799 and tail == 'T-0'")
    assert last["rul"].iloc[0] == pytest.approx(share * 2000, rel=0.2)


def test_a_reading_past_its_limit_is_a_finding_unless_its_probe_is_at_fault():
    channels = CHANNELS | {
        "OILP": {"unit": "psi", "low_limit": 47},
        "EGT": {"unit": "degC", "high_limit": 700},
    }
    assert set(Watch(twins(), channels=channels).findings()["state"]) == {"past limit"}
    channels["OILP"] = CHANNELS["OILP"]
    found = Watch(shifted(twins(), {"EGT": 200}, 150), channels=channels).findings()
    assert set(found["state"]) == {"probe"}


@pytest.mark.parametrize(
    ("model_low", "status", "limit_low", "is_distorted", "stands"),
    [
        (125, "judged", 3000, False, 3000),
        (40, "judged", 3000, False, 40),
        (40, "judged", 10, False, 10),
        (0, "cannot tell", 3000, False, 0),
        (0, "cannot tell", 90, False, 90),
        (40, "judged", 3000, True, 3000),
    ],
)
def test_one_life_stands_of_the_models_and_the_time_to_a_limit(
    model_low, status, limit_low, is_distorted, stands
):
    def life(low, horizon, **more):
        figures = {"rul_low": low, "rul": low, "rul_high": low, "horizon": horizon}
        return Results(pd.DataFrame([{"recording_id": 1, **figures, **more}]))

    limit = life(limit_low, 5000, status="judged", distorted_since=day_of(0) if is_distorted else pd.NaT)
    assert joined(life(model_low, 125, status=status), limit).lives["rul_low"].to_list() == [stands]


@settings(max_examples=8)
@given(st.lists(st.integers(1, 749), max_size=5, unique=True), st.integers(0, 99))
def test_nights_that_see_only_their_reach_and_a_stored_state_agree_with_one_pass(cuts, seed):
    rows = shifted(shifted(twins(2, 750, seed), {"EGT": -25}, 30, until=700), TURBINE, 680, positions="2")
    watch = Watch(shifted(rows, WASH | {"EGT": -16}, 400, tail="T-1"), [(300, "wash")])
    monitor = monitor_from_json(json.loads(monitor_to_json(watch.monitor)), watch.trended)
    judge, recordings = TrendJudge(watch.trended, watch.feed.trends, monitor), watch.history.recordings
    flight, stored, nights = rows["flight"][recordings.index], {}, []
    for first, end in zip([0, *sorted(cuts)], [*sorted(cuts), 750], strict=True):
        seen = flight.between(first - trend_reach(watch.trended), end - 1).to_numpy()
        states = {
            part: state_from_json(json.loads(each), watch.trended, monitor) for part, each in stored.items()
        }
        night = judge.judge(
            recordings[seen], watch.readings.only(seen), flight.index[seen & (flight >= first)], states
        )
        stored |= {
            recordings["part"][at]: state_to_json(each, watch.trended) for at, each in night.states.items()
        }
        nights.append(night.results.faults)
    ordered = [
        each.sort_values(["recording_id", "component"], ignore_index=True)
        for each in (pd.concat(nights), watch.judged().results.faults)
    ]
    pd.testing.assert_frame_equal(*ordered, check_dtype=False)


@pytest.mark.filterwarnings("error")
@given(st.integers(0, 10_000), st.sampled_from([0, 0.1, 0.6]), st.integers(1, 3), st.integers(20, 90))
def test_gaps_dead_channels_and_huge_readings_break_nothing(seed, gaps, aircraft, flights):
    rng = np.random.default_rng(seed)
    rows = with_margin(
        shifted(twins(aircraft, flights, seed), {"EGT": 1e4, "OILP": -40}, rng.integers(flights))
    )
    rows[rng.choice(list(MARGIN))] = rng.choice([0, np.nan])
    rows[list(MARGIN)] = rows[list(MARGIN)].mask(rng.random((len(rows), len(MARGIN))) < gaps)
    watch = Watch(rows, [(rng.integers(flights), "wash"), (rng.integers(flights), "sensor")], MARGIN)
    if watch.monitor:
        results = watch.judged().results
        assert set(results.faults["recording_id"]) == set(rows.index)
        assert results.lives.dropna(subset="rul").eval("0 <= rul_low <= rul <= rul_high <= horizon").all()


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("EGT", "egt"), ("ENG_ITT", "egt"), ("EGT Margin", "egt_margin"), ("EGTHDM", "egt_margin"),
        ("fuel_flow", "fuel_flow"), ("WF", "fuel_flow"), ("N2", "core_speed"), ("N1_VIB", "vibration"),
        ("Oil Press", "oil_pressure"), ("OIT", "oil_temperature"), ("T24", "other"), ("fuel_temp", "other"),
    ],
)  # fmt: skip
def test_a_usual_name_gives_a_role_and_a_stated_one_outranks_it(name, role):
    assert role_of(name, Channel()) == role
    assert role_of(name, Channel(role="vibration")) == "vibration"


def test_a_young_fleets_summer_is_not_taken_for_wear():
    rows = with_margin(twins(aircraft=10, flights=380))
    rows["EGTM"] += 20 + 6 * np.cos(2 * np.pi * rows["flight"] / 730)
    watch = Watch(rows, channels=MARGIN)
    assert watch.findings().empty
    lives = watch.lives().query("flight == 379")
    true = (lives["zero_at"] + 1400 - lives["cycle"]).clip(upper=5000)
    assert (lives["rul_high"] >= true).mean() >= 0.85
