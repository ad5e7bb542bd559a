"""Where a hydraulic or APU model must not be sure: a sensor that is off, and faults that pass for normal."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.history import History
from tailwatch.systems.hydraulic.method import HydraulicMethod
from tailwatch.systems.method import Job
from tests.systems import test_apu as apu

METHOD = HydraulicMethod(
    parse_feed(
        "rig",
        {
            "system": "hydraulic",
            "channels": {name: {} for name in ("pressure", "flow", "power", "temp")},
            "components": {"pump": {"states": ["ok", "leak"]}, "cooler": {"states": ["ok", "fouled"]}},
        },
    )
)


def rigs(units, seed=0, labelled=False, build=0.0, change=lambda samples: samples):
    """Each unit is a letter per cycle: `.` healthy, `l` a leak, `f` a fouled cooler, `w` warm.

    A leak takes 3 % of the flow, and draws a little more power. `build` is how much units differ.
    """
    rng = np.random.default_rng(seed)
    letters = np.array(list("".join(units)))[:, None]
    tails = np.repeat(np.arange(len(units)), [len(unit) for unit in units])
    load, leak = np.tanh((np.arange(60) - 20) / 2), letters == "l"
    curves = {
        "pressure": 200 - 10 * load - 0.2 * leak,
        "flow": (30 + 3 * load) * (1 - 0.03 * leak),
        "power": 20 + 2 * load + 0.3 * leak,
        "temp": 40 + load + 3 * np.isin(letters, ["f", "w"]),
    }
    noisy = {
        name: rng.normal(y + rng.normal(0, build, (len(units), 1))[tails], 0.3).ravel()
        for name, y in curves.items()
    }
    samples = pd.DataFrame(noisy, np.arange(len(tails)).repeat(60)).assign(cycle_seconds=60.0)
    times = pd.date_range("2026-01-01", periods=len(tails), freq="h", tz="UTC")
    recordings = pd.DataFrame(
        {"tail": [f"T{tail:02d}" for tail in tails], "position": "1", "observed_at": times}
    )
    labels = pd.DataFrame(
        {"pump": np.where(leak[:, 0], "leak", "ok"), "cooler": np.where(letters[:, 0] == "f", "fouled", "ok")}
    )
    return History.in_memory(recordings, change(samples), labels if labelled else None)


def faults(model, history, method=METHOD):
    return method.score(model, history, history.recordings.index).completed().faults


def as_scored(model, history, method=METHOD):
    ids = history.recordings.index
    passed = method.score(model, history, ids).passed(ids)
    return replace(history, recordings=history.recordings.assign(passed=passed))


def scaled(**gains):
    return lambda samples: samples.assign(**{name: samples[name] * gain for name, gain in gains.items()})


@pytest.fixture(scope="module")
def model():
    return METHOD.fit_baseline(rigs(["....llll....ffff"] * 12, labelled=True), Job())


@pytest.mark.parametrize("gain", [0.9, 0.97, 1.03, 1.1])
@pytest.mark.parametrize("sensor", ["flow", "power", "pressure"])
def test_a_sensor_that_is_a_few_per_cent_off_is_named_or_changes_no_state(model, sensor, gain):
    new = rigs(["....llllffff"], seed=1, labelled=True, change=scaled(**{sensor: gain}))
    found = faults(model, new)
    other = found[found["state"] != new.labels.to_numpy().ravel("F")]
    assert set(other["state"]) <= {"unknown", "abnormal"}
    assert other["evidence"].str.contains(rf"{sensor}\b.* disagrees with the other sensors").all()
    assert not found["grave"].any()


def test_a_sensor_in_doubt_withholds_only_the_component_that_rests_on_it():
    past = rigs(["....llll....ffff"] * 12, labelled=True, build=0.05)
    found = faults(METHOD.fit_baseline(past, Job()), rigs(["f" * 12], seed=1, change=scaled(flow=0.97)))
    states = found.pivot(index="recording_id", columns="component", values="state").query(
        "pump != 'abnormal'"
    )
    assert set(zip(states["pump"], states["cooler"], strict=True)) == {("unknown", "fouled")}


def test_sound_sensors_and_a_unit_that_leaks_from_its_first_cycle_get_their_states(model):
    new = rigs(["....llllffff" * 4, "llll"], seed=2, labelled=True)
    assert list(faults(model, new)["state"]) == list(new.labels.to_numpy().ravel("F"))


def test_a_gross_departure_is_grave_in_two_sensors_but_not_in_one(model):
    for gains, grave in (({"pressure": 0.5, "flow": 0.2}, True), ({"pressure": 0.5}, False)):
        found = faults(model, rigs(["."], change=scaled(**gains)))
        assert set(zip(found["state"], found["grave"], strict=True)) == {("abnormal", grave)}


@pytest.mark.parametrize(
    "units",
    [
        ["." * 12] * 5 + ["l" * 12] * 5,
        ["." * 12] * 3 + ["l" * 12] * 7,
        ["." * 12] * 7 + ["l" * 12] * 3,
        ["." * 40 + "l" * 60],
    ],
)
def test_a_fault_in_much_of_an_unlabelled_past_is_not_called_healthy_even_after_retraining(units):
    past, new = rigs(units), rigs(["llll"], seed=1)
    first = METHOD.fit(past, Job())
    for each in (first, METHOD.fit(as_scored(first, past), Job())):
        assert not faults(each, new)["healthy"].any()
        reasons = faults(each, past).query("state == 'unknown'")["evidence"]
        assert len(reasons) > 0
        assert reasons.str.contains("2 distinct groups, which differ most in flow").all()


def test_one_inspection_settles_which_group_is_healthy():
    past = rigs(["." * 12] * 5 + ["l" * 12] * 5, labelled=True)
    past = replace(past, labels=past.labels.head(4).reindex(past.labels.index))
    new = rigs(["....", "llll"], seed=1)
    for state in ("unknown", "abnormal"):
        model = METHOD.fit(past, Job())
        assert list(faults(model, new)["state"][:8]) == ["ok"] * 4 + [state] * 4
        past = as_scored(model, past)


@pytest.mark.parametrize("seed", range(4))
def test_units_of_different_build_warm_cycles_and_a_slow_drift_are_no_distinct_groups(seed):
    rng = np.random.default_rng(seed)
    pasts = [
        rigs(["." * 20] * (3 + seed), seed, build=1),
        rigs(["." * 32], seed),
        rigs(["".join(rng.choice([".", "w"], 30)) for _ in range(4)], seed),
        rigs(
            ["." * 100],
            seed,
            change=lambda samples: samples.assign(temp=samples["temp"] + samples.index / 30),
        ),
    ]
    for past in pasts:
        assert "unknown" not in set(faults(METHOD.fit(past, Job()), past)["state"])


@pytest.fixture(scope="module")
def healthy_apus():
    past = apu.fleet([(own, "n" * 10) for own in np.linspace(-0.3, 0.3, 10)])
    return replace(past, labels=past.labels[[]])


def test_a_fault_in_half_of_the_apus_is_not_called_healthy():
    past = apu.fleet([(0, "n" * 10), (0, "o" * 10)] * 4)
    model = apu.METHOD.fit(replace(past, labels=past.labels[[]]), Job())
    assert set(faults(model, apu.fleet([(0, "oooo")], seed=1), apu.METHOD)["state"]) <= {
        "unknown",
        "abnormal",
    }


def test_a_few_passing_starts_of_an_apu_that_was_always_faulty_are_no_offset_and_are_not_learned(
    healthy_apus,
):
    model = apu.METHOD.fit(healthy_apus, Job())
    unit = apu.fleet([(0.3, "oonoooonooooonoooooo")], seed=1)
    ids = unit.recordings.index
    own = apu.METHOD.diagnose(model, unit, ids).comparison.deviations
    np.testing.assert_allclose(own, apu.METHOD.compare(model, unit.samples(ids), ids).deviations)

    whole = apu.fleet([(0, "n" * 20)] * 3 + [(0.3, "oonoooonooooonoooooo")])
    whole = as_scored(model, replace(whole, labels=whole.labels[[]]), apu.METHOD)
    assert set(whole.recordings["tail"][apu.METHOD.groups(whole).index]) == {"T00", "T01", "T02"}


def test_an_apus_standing_fault_outlasts_retraining_rollback_and_pruning(healthy_apus):
    models = [apu.METHOD.fit(healthy_apus, Job())]
    whole = apu.fleet([(0, "n" * 30)] * 4 + [(0, "n" * 4 + "o" * 60)], seed=1)
    whole, ids = replace(whole, labels=whole.labels[[]]), whole.recordings.index
    pruned = whole.only(ids[:136].append(ids[-3:]))
    for history in (whole, pruned):
        models.append(apu.METHOD.fit(as_scored(models[-1], history, apu.METHOD), Job()))
    for model in models:
        for history in (whole, pruned):
            assert apu.METHOD.score(model, history, ids[-1:]).faults["state"].item() == "abnormal"


@pytest.mark.parametrize(
    ("egts", "states", "grave"),
    [
        ([20], ["unknown"], False),
        ([20, 20], ["unknown", "aborted"], False),
        ([500], ["aborted"], False),
        ([950], ["aborted"], True),
    ],
)
def test_dry_motoring_is_no_finding_and_only_a_hot_start_is_grave(healthy_apus, egts, states, grave):
    attempts = apu.fleet([(0, "n" * len(egts))], corners=[(0, 0), (15, 30), (40, 0)])
    samples = attempts.samples(attempts.recordings.index)
    samples["egt"] = 20 + (np.array(egts)[samples.index] - 20) * samples["speed"] / 30
    found = faults(
        apu.METHOD.fit(healthy_apus, Job()), History.in_memory(attempts.recordings, samples), apu.METHOD
    )
    assert (list(found["state"]), found["grave"].any()) == (states, grave)
    assert ("dry motoring" in found["evidence"].iloc[0]) == (egts[0] == 20)
