from dataclasses import replace

import numpy as np
import pandas as pd
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch.errors import TailwatchError
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.apu.method import ApuMethod
from tailwatch.systems.apu.settings import usual_roles
from tailwatch.systems.apu.starts import resample_starts
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tailwatch.systems.recording import Recording, Signal, Unusable
from tailwatch.systems.swarm_search import search
from tailwatch_models.tuning.space import Integer

TABLE = {
    "system": "apu",
    "channels": {"speed": {"unit": "%"}, "egt": {"unit": "degC"}, "oil_temp": {}},
    "components": {"apu": {"states": ["normal", "oil"]}},
    "model": {"steps": 60},
}
FEED = parse_feed("apu", TABLE)
METHOD = ApuMethod(FEED)
GOOD = [(0, 0), (50, 100), (100, 100)]
"""Seconds and speed."""


def starts(corners, seconds, offset=0.0, rng=None):
    speed = np.interp(seconds, *zip(*corners, strict=True))
    curves = {"speed": speed, "egt": 700 - 5 * np.abs(speed - 40), "oil_temp": 20 + offset + speed / 5}
    noise = (lambda y: y + rng.normal(0, 0.2, len(y)) * (speed > 0)) if rng else (lambda y: y)
    signals = {name: Signal(seconds - seconds[0], noise(y)) for name, y in curves.items()}
    return resample_starts(Recording("A", "APU", None, signals), FEED)


def fleet(units, seed=0, corners=GOOD):
    """Each unit is its oil temperature's own offset, and a letter per start: n for normal, o for hot oil."""
    rng = np.random.default_rng(seed)
    rows = [(f"T{tail:02d}", own, state) for tail, (own, past) in enumerate(units) for state in past]
    found = [starts(corners, np.arange(90.0), own + 4 * (state == "o"), rng)[0] for _, own, state in rows]
    samples = pd.concat(pd.DataFrame(start.columns).rename(lambda _, n=n: n) for n, start in enumerate(found))
    times = pd.date_range("2026-01-01", periods=len(rows), freq="h", tz="UTC")
    recordings = pd.DataFrame({"tail": [row[0] for row in rows], "position": "APU", "observed_at": times})
    labels = pd.DataFrame({"apu": [{"n": "normal", "o": "oil"}[row[2]] for row in rows]})
    return History.in_memory(recordings, samples, labels)


def scored(model, history):
    return METHOD.score(model, history, history.recordings.index)


@pytest.fixture(scope="module")
def past():
    return fleet([(own, "nnnnnnoooonnnnoo") for own in np.linspace(-1, 1, 12)])


@pytest.fixture(scope="module")
def model(past):
    return METHOD.fit(past, Job())


@given(lead=st.floats(0, 300), rate=st.sampled_from([0.5, 1, 4, 10]))
def test_a_start_lies_on_the_same_grid_whatever_the_rate_and_the_wait_before_it(lead, rate):
    [start] = starts(GOOD, np.arange(-lead, 70, 1 / rate))
    np.testing.assert_allclose(start.columns["speed"][2:48], 2 * np.arange(2, 48), atol=1)
    assert start.offset_seconds == pytest.approx(lead - 0.5, abs=1)


def test_a_long_extract_gives_each_start_and_marks_those_that_did_not_complete():
    corners = [(100, 0), (115, 30), (140, 0)]  # rolls back
    corners += [(300, 0), (350, 100), (370, 100), (420, 0)]  # shut down soon after
    corners += [(900, 0), (950, 100), (1200, 100), (1201, 0), (1205, 0), (1206, 100), (1500, 100), (1550, 0)]
    corners += [(2000, 0), (2025, 50)]  # hangs
    found = starts(corners, np.arange(2100.0))
    assert [(s.offset_seconds, s.columns["aborted"][0]) for s in found] == [
        (100, 1),
        (300, 0),
        (900, 0),
        (2000, 1),
    ]
    assert found[1].columns["speed"][-1] >= 95


@pytest.mark.parametrize(
    ("seconds", "reason"),
    [(np.arange(30.0), "ends during the start, at 58 %"), (np.arange(60, 99.0), "no start")],
)
def test_a_recording_without_a_whole_start_is_set_aside(seconds, reason):
    [found] = starts(GOOD, seconds)
    assert isinstance(found, Unusable)
    assert reason in found.reason


def test_an_aborted_start_is_a_finding(model):
    results = scored(model, fleet([(0, "n")], corners=[(0, 0), (15, 30), (40, 0)]))
    assert results.faults[["state", "healthy"]].to_numpy().tolist() == [["aborted", False]]
    assert "did not complete" in results.faults["evidence"].item()
    assert set(results.measurements["name"]) == {"peak_egt", "speed_at_peak_egt"}


def test_an_aborted_start_counts_neither_for_nor_against_a_model(model):
    unit = fleet([(0, "n")], corners=[(0, 0), (15, 30), (40, 0)])
    assert METHOD.evaluate(model, unit, unit.recordings.index).errors.isna().all(axis=None)


def test_each_start_has_its_trend_figures(model):
    figures = scored(model, fleet([(0, "n")])).measurements.set_index("name")["value"].to_dict()
    expected = {"start_time": 47.5, "peak_egt": 700, "speed_at_peak_egt": 40, "oil_temp": 38}
    assert figures == pytest.approx(expected, abs=1.2)


def test_units_that_are_new_or_faulty_from_their_first_start_are_judged_rightly(model, past):
    new = fleet([(0.3, "oooooooonnnn"), (-0.5, "n"), (0.5, "nnnnoo")], seed=1)
    for each in (model, METHOD.fit_baseline(past, Job())):
        assert list(scored(each, new).faults["state"]) == list(new.labels["apu"])


def test_a_units_own_healthy_starts_take_away_its_offset(model):
    unit = fleet([(1, "nnnnnnnnnoooooon")], seed=1)
    oil = METHOD.diagnose(model, unit, unit.recordings.index).comparison.deviations[:, 2].mean(axis=1)
    assert (oil[0], oil[-1]) == pytest.approx((1, 0.1), abs=0.15)


def test_a_result_depends_on_neither_later_starts_nor_other_units_nor_labels(model):
    whole = fleet([(-1, "nnnnnn"), (1, "nnnonnoooo")], seed=1)
    ids = whole.recordings.index[6:11]
    alone = replace(whole.only(ids), labels=pd.DataFrame(index=ids))
    pd.testing.assert_frame_equal(*(METHOD.score(model, h, ids[2:]).faults for h in (whole, alone)))


def test_a_result_needs_no_more_of_the_past_than_the_method_reaches_for(model):
    whole = fleet([(1, "n" * 20 + "oooonnoo")], seed=1)
    ids, reach = whole.recordings.index, METHOD.reach(model)
    cut = whole.only(ids[: reach.earliest].append(ids[-2 - reach.latest :]))
    assert len(cut.recordings) < len(ids)
    pd.testing.assert_frame_equal(*(METHOD.score(model, h, ids[-2:]).faults for h in (whole, cut)))


def test_a_new_fault_and_a_repair_each_show_at_the_first_start(model):
    unit = fleet([(0, "nnnnnnoooooonn")], seed=2)
    assert list(scored(model, unit).faults["state"]) == list(unit.labels["apu"])


@pytest.mark.parametrize("reading", [np.nan, 30.0])
@pytest.mark.parametrize("channel", ["egt", "oil_temp"])
def test_with_a_sensor_missing_or_stuck_no_state_is_named(model, channel, reading):
    unit = fleet([(0, "nnoo")], seed=1)
    broken = History.in_memory(
        unit.recordings, unit.samples(unit.recordings.index).assign(**{channel: reading})
    )
    assert set(scored(model, broken).faults["state"]) <= {"unknown", "abnormal"}


def test_a_start_unlike_every_known_state_is_abnormal(model):
    slow = fleet([(0, "nn")], corners=[(0, 0), (70, 100), (100, 100)])
    assert set(scored(model, slow).faults["state"]) == {"abnormal"}


def test_the_published_form_trains_and_scores(past):
    model = METHOD.fit(past, Job(0, {"published": True, "steps": 5}))
    assert model.facts["settings"]["scaling"] == "range"
    assert len(scored(model, past).faults) == len(past.recordings)


@pytest.mark.parametrize(
    ("channels", "message"),
    [({"n1": {}}, r"\[model.roles\]"), ({"speed": {"unit": "rpm"}}, "governed_speed")],
)
def test_a_feed_without_a_usable_speed_is_refused(channels, message):
    with pytest.raises(TailwatchError, match=message):
        parse_feed("apu", TABLE | {"channels": channels})


def test_a_search_tries_the_defaults_first_keeps_the_best_and_leaves_no_worker(past):
    before = psutil.Process().children()
    tuning = search(METHOD, past, Job(), 300, {"first_width": Integer(2, 4)}, {"members": 1, "steps": 5})
    assert tuning.trials[0].choices == {}
    assert sorted(trial.choices["first_width"] for trial in tuning.trials[1:]) == [2, 3, 4]
    assert tuning.best == min(tuning.trials, key=lambda trial: trial.loss).choices
    assert psutil.Process().children() == before


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_search_with_no_time_keeps_the_last_choices(past):
    tuning = search(METHOD, past, Job(0, {"first_width": 7}), 0.001, {"first_width": Integer(2, 40)}, {})
    assert (tuning.best, tuning.trials) == ({"first_width": 7}, [])


def test_a_role_is_drafted_whatever_punctuation_its_channel_has():
    names = ["N1%", "EGT", "APU/EGT", "Oil Temp", "oil_qty"]
    assert usual_roles(names) == {"speed": "N1%", "egt": "APU/EGT", "oil_temp": "Oil Temp"}
