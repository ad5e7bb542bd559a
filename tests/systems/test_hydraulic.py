import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.errors import NotEnoughDataError
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.history import History
from tailwatch.systems.hydraulic.cycle import resample_cycle
from tailwatch.systems.hydraulic.method import HydraulicMethod
from tailwatch.systems.method import Job
from tailwatch.systems.recording import Recording, Signal, Unusable
from tailwatch_models.signal.resampling import Grid

TABLE = {
    "system": "hydraulic",
    "channels": {"pressure": {"unit": "bar"}, "flow": {}, "temp": {}, "ambient": {"condition": True}},
    "components": {"pump": {"states": ["ok", "leak", "seized"]}, "valve": {"states": ["ok", "slow"]}},
    "model": {"steps": 30, "filters": 4, "dense": 8, "batch": 16},
}
FEED = parse_feed("rig", TABLE)
METHOD = HydraulicMethod(FEED)
SPANS = [("ok", "ok"), ("leak", "ok"), ("ok", "ok"), ("ok", "slow"), ("leak", "slow")] * 5


def cycles(spans, seed=0, labelled=True, change=lambda samples: samples):
    """Eight cycles in each span's (pump, valve) states."""
    rng = np.random.default_rng(seed)
    labels = pd.DataFrame(np.repeat(spans, 8, axis=0), columns=["pump", "valve"])
    pump, valve = (labels[name].to_numpy(str)[:, None] for name in labels)
    time, ambient = np.arange(60), rng.uniform(0, 30, (len(labels), 1))
    load = np.tanh((time - 20) / np.where(valve == "slow", 6, 2))
    curves = {
        "pressure": 200 - 10 * load,
        "flow": 10 + 3 * load - 2 * (pump == "leak"),
        "temp": 30 + ambient + 0 * time + 9 * (pump == "seized"),
    }
    samples = pd.DataFrame(
        {name: rng.normal(y, 0.3).ravel() for name, y in curves.items()}, labels.index.repeat(60)
    )
    samples = samples.assign(ambient=ambient.repeat(60), cycle_seconds=60.0)
    times = pd.date_range("2026-01-01", periods=len(labels), freq="h", tz="UTC")
    recordings = pd.DataFrame({"tail": "A", "position": "1", "observed_at": times})
    return History.in_memory(recordings, change(samples), labels if labelled else None)


def scored(model, history, method=METHOD):
    return method.score(model, history, history.recordings.index)


def states(model, history, method=METHOD):
    return scored(model, history, method).faults.pivot(
        index="recording_id", columns="component", values="state"
    )


@pytest.fixture(scope="module")
def model():
    return METHOD.fit(cycles(SPANS), Job())


def test_a_switch_that_moves_at_another_moment_is_no_fault():
    channels = TABLE["channels"] | {"bypass": {"discrete": True}}
    method = HydraulicMethod(parse_feed("rig", TABLE | {"channels": channels}))

    def switching_at(second):
        return lambda samples: samples.assign(bypass=1.0 * (np.arange(len(samples)) % 60 >= second))

    learned = method.fit_baseline(cycles(SPANS, change=switching_at(20)), Job())
    later = cycles([("ok", "ok")], seed=1, change=switching_at(25))
    assert (states(learned, later, method) == "ok").all(axis=None)


@given(
    st.lists(st.floats(-1e3, 1e3) | st.just(np.nan), min_size=12, max_size=12), st.sampled_from([1, 2, 3, 4])
)
def test_a_block_is_the_mean_of_its_unmasked_samples(values, rate):
    means = Grid(np.round(np.arange(12) / rate, 6), np.arange(12 / rate + 1)).means(np.array(values))
    expected = pd.Series(values).groupby(np.arange(12) // rate).mean()
    np.testing.assert_allclose(means, expected, atol=1e-9)


def test_sensors_at_any_rate_become_sixty_points_and_only_real_gaps_stay_unknown():
    def signal(rate, lost=()):
        seconds = np.arange(0, 120, 1 / rate)
        seconds = seconds[~np.isin(seconds // 10, lost)]
        return Signal(seconds, seconds)

    once = Signal(np.zeros(1), np.array([15.0]))
    signals = {"pressure": signal(100), "flow": signal(10, lost=[3]), "temp": signal(0.2), "ambient": once}
    [cycle] = resample_cycle(Recording("A", "1", None, signals), FEED)
    np.testing.assert_allclose(cycle.columns["pressure"], np.arange(0, 120, 2) + 0.995)
    assert list(np.flatnonzero(np.isnan(cycle.columns["flow"]))) == [15, 16, 17, 18, 19]
    np.testing.assert_allclose(cycle.columns["temp"], np.arange(0, 120, 2), atol=4)
    assert set(cycle.columns["ambient"]) == {15}
    assert isinstance(
        resample_cycle(Recording("A", "1", None, dict.fromkeys(signals, once)), FEED)[0], Unusable
    )


def test_network_and_baseline_both_name_the_states_of_new_cycles(model):
    new = cycles(SPANS[:5], seed=1)
    for each in (model, METHOD.fit_baseline(cycles(SPANS), Job())):
        assert (states(each, new) == new.labels).mean(axis=None) > 0.97
        assert METHOD.evaluate(each, new, new.recordings.index).losses.mean() < 0.03
        assert scored(each, new).faults["probability"].median() > 0.9


def test_the_gate_hears_of_missed_faults_false_alerts_and_results_without_a_verdict(model):
    def errors(spans, labelled_as, change=lambda samples: samples):
        new = replace(cycles(spans, seed=1, change=change), labels=cycles(labelled_as).labels)
        return METHOD.evaluate(model, new, new.recordings.index).errors.mean().fillna(-1).to_dict()

    well, leak, seized = [("ok", "ok")], [("leak", "ok")], [("seized", "ok")]
    assert errors(well, well) == {"missed": -1, "false_alert": 0, "cannot_tell": 0}
    assert errors(leak, leak) == errors(seized, seized) == {"missed": 0, "false_alert": 0, "cannot_tell": 0}
    assert errors(well, leak)["missed"] == errors(leak, well)["false_alert"] == 1
    assert errors(leak, leak, lambda samples: samples.assign(flow=np.nan)) == {
        "missed": 1,
        "false_alert": 0,
        "cannot_tell": 1,
    }


def test_a_fault_comes_with_sensor_weights_a_sentence_and_a_picture(model):
    results = scored(model, cycles([("leak", "ok")], seed=1))
    np.testing.assert_allclose(results.measurements.groupby("recording_id")["value"].sum(), 1, rtol=1e-5)
    pump, valve = (results.faults.set_index("component").loc[name].iloc[0] for name in ("pump", "valve"))
    assert pump["evidence"].startswith("It shows most in flow")
    assert "low. The network weighed most" in pump["evidence"]
    assert json.loads(json.dumps(pump["charts"], allow_nan=False))[0]["title"].startswith("flow")
    assert pd.isna(valve["evidence"])


def test_each_of_two_faults_has_its_own_evidence(model):
    evidence = scored(model, cycles([("leak", "slow")], seed=1)).faults.set_index("component")["evidence"]
    assert evidence.str.extract(r"most in (\w+)", expand=False).groupby(level=0).agg(set).to_dict() == {
        "pump": {"flow"},
        "valve": {"pressure"},
    }


def test_the_same_seed_gives_the_same_model_and_stored_facts_are_enough_to_score(model):
    again = METHOD.fit(cycles(SPANS), Job())
    assert all(np.array_equal(array, again.arrays[name]) for name, array in model.arrays.items())
    stored = replace(model, facts=json.loads(json.dumps(model.facts, sort_keys=True, allow_nan=False)))
    edited = HydraulicMethod(parse_feed("rig", TABLE | {"model": {"published": True}}))
    new = cycles(SPANS[:5], seed=1)
    assert states(stored, new, edited).equals(states(model, new))


@pytest.mark.parametrize(
    ("change", "named"),
    [({"flow": np.nan}, "flow"), ({"ambient": 80.0}, "ambient"), ({"cycle_seconds": 30.0}, "cycle_seconds")],
)
def test_with_a_dead_sensor_or_strange_conditions_it_cannot_tell(model, change, named):
    faults = scored(model, cycles([("leak", "ok")], change=lambda samples: samples.assign(**change))).faults
    assert set(faults["state"]) == {"unknown"}
    assert faults["healthy"].isna().all()
    assert faults["evidence"].str.contains(named).all()


def test_a_frozen_sensor_at_a_likely_value_gives_unknown_and_one_at_zero_stays_a_finding(model):
    def frozen(samples):
        return samples.assign(temp=samples["temp"].groupby(level=0).transform("mean"))

    faults = scored(model, cycles([("ok", "ok")], change=frozen)).faults
    assert set(zip(faults["state"], faults["evidence"], strict=True)) == {
        ("unknown", "The reading never changed: temp.")
    }
    stopped = cycles([("ok", "ok")], change=lambda samples: samples.assign(flow=0.0))
    assert set(scored(model, stopped).faults["state"]) == {"abnormal"}


def test_the_card_gives_calibration_and_the_channels_that_results_rest_on(model):
    new = cycles(SPANS[:5], seed=1)
    for each in (model, METHOD.fit_baseline(cycles(SPANS), Job())):
        card = METHOD.explain(each, new, new.recordings.index)
        assert min(card.influence["flow"], card.influence["pressure"]) > 5 * card.influence["temp"]
        assert "0 of 80 were wrong" in card.calibration
    assert METHOD.explain(model, new, new.recordings.index[:0]).influence == {}


def test_a_few_masked_samples_change_no_verdict(model):
    holed = cycles(SPANS[:5], 1, change=lambda s: s.mask(np.random.default_rng(0).random(s.shape) < 0.05))
    assert states(model, holed).equals(states(model, cycles(SPANS[:5], 1)))


def test_a_fault_is_abnormal_until_enough_spans_confirm_it():
    seized, new = [("seized", "ok"), ("ok", "ok")], cycles([("seized", "ok")], seed=1)
    for confirmed, expected in ((0, "abnormal"), (2, "abnormal"), (4, "seized")):
        model = METHOD.fit_baseline(cycles(SPANS + seized * confirmed), Job())
        assert set(states(model, new)["pump"]) == {expected}


def test_without_labels_or_components_it_learns_normal_despite_the_faults_in_its_past():
    method = HydraulicMethod(parse_feed("rig", TABLE | {"components": {}}))
    past = cycles([("ok", "ok")] * 17 + [("leak", "ok")] * 3, labelled=False)
    model = method.fit(past, Job())
    assert (states(model, cycles([("ok", "ok")] * 10, seed=1), method)["hydraulic"] == "normal").mean() > 0.97
    faults = scored(model, cycles([("leak", "ok"), ("ok", "slow")], seed=1), method).faults
    assert set(zip(faults["state"], faults["healthy"], strict=True)) == {("abnormal", False)}
    assert set(method.explain(model, past, past.recordings.index).influence) == {"pressure", "flow", "temp"}


def test_confirmed_faults_alone_are_enough_and_a_component_may_have_no_labels():
    past = cycles([("leak", "ok"), ("ok", "ok"), ("ok", "ok")] * 6)
    model = METHOD.fit_baseline(replace(past, labels=past.labels.where(past.labels == "leak")), Job())
    new = cycles([("leak", "ok"), ("ok", "ok")], seed=1)
    assert (states(model, new) == new.labels).mean(axis=None) > 0.9


def test_unlabelled_cycles_are_not_taken_for_healthy_where_labels_suffice():
    past = cycles(SPANS + [("leak", "ok")] * 30)
    past = replace(past, labels=past.labels.iloc[: 8 * len(SPANS)].reindex(past.labels.index))
    assert len(METHOD.groups(past)) == 8 * len(SPANS)


def test_too_few_cycles_say_how_many_are_needed():
    with pytest.raises(NotEnoughDataError, match="30 usable recordings, and there are 8"):
        METHOD.groups(cycles(SPANS[:1]))


def test_daily_snapshots_are_no_cycle():
    daily = Signal(86400.0 * np.arange(20), np.ones(20))
    [found] = resample_cycle(Recording("A", "1", None, dict.fromkeys(FEED.channels, daily)), FEED)
    assert 'system = "engine"' in found.reason


def test_a_findings_chart_is_in_seconds_whatever_the_cycles_length():
    history = cycles(SPANS, change=lambda samples: samples.assign(cycle_seconds=30.0))
    [chart] = scored(METHOD.fit_baseline(history, Job()), history).faults["charts"].dropna().iloc[0]
    assert (chart["x_label"], chart["x"][:3], chart["x"][-1]) == ("seconds into the cycle", [0, 0.5, 1], 29.5)
    assert chart["mark"] in chart["x"]
