import json
from dataclasses import replace
from itertools import product

import numpy as np
import pandas as pd
import pytest

from benchmarks.servo_forecasts import PUBLISHED
from tailwatch.config.workspace import Workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.importers import dashlink
from tailwatch.datasets.simulator.flight_control import SURFACES
from tailwatch.errors import NotEnoughDataError
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.storage.feed_files import load_feed
from tailwatch.systems.flight_control.method import FlightControlMethod
from tailwatch.systems.method import Job
from tests.systems.servo_flights import (
    METHOD,
    ONSET,
    PAST,
    START,
    abnormal,
    flown,
    from_onset,
    history_of,
    method_with,
    verdicts,
)


@pytest.fixture(scope="module")
def network():
    return METHOD.fit(history_of(PAST), Job())


@pytest.fixture(scope="module")
def baseline():
    return METHOD.fit_baseline(history_of(PAST), Job())


@pytest.fixture(params=["network", "baseline"])
def model(request):
    return request.getfixturevalue(request.param)


def test_healthy_flights_with_turbulence_and_control_checks_pass(model):
    for seed in range(20, 24):
        rows = verdicts(model, flown(seed))
        assert rows["healthy"].to_dict() == dict.fromkeys(SURFACES, True)


@pytest.mark.parametrize(
    ("surface", "kind", "seconds_late"),
    [
        ("rudder", "biased", 1),
        ("stabiliser", "runaway", 5),
        ("aileron_right", "oscillating", 8),
        ("elevator_left", "stuck", None),
    ],
)
def test_a_fault_is_found_and_named_on_its_own_surface(model, surface, kind, seconds_late):
    rows = verdicts(model, flown("faulty", (surface, kind)))
    assert abnormal(rows) == {surface: kind}
    late = (rows["onset_at"][surface] - START).total_seconds() - len(PAST) * 86_400 - ONSET
    assert abs(late) <= seconds_late if seconds_late else late > -15


def test_a_sluggish_surface_is_found_once_it_has_to_move(network):
    assert abnormal(verdicts(network, flown("slow", ("elevator_right", "sluggish")))).keys() == {
        "elevator_right"
    }


def test_a_finding_has_measured_against_expected_and_both_attention_pictures(network):
    lines, alpha, beta = verdicts(network, flown("faulty", ("rudder", "biased")))["charts"]["rudder"]
    gap = np.array(lines["series"]["measured"], float) - np.array(lines["series"]["expected"], float)
    after = np.array(lines["x"]) > lines["mark"]
    assert [np.nanmedian(gap[~after]), np.nanmedian(gap[after])] == pytest.approx([0, 4], abs=0.3)
    assert alpha["rows"] == beta["rows"] == ["rudder", "pitch", "roll"]
    assert np.sum(alpha["values"], axis=1) == pytest.approx(1, abs=0.02)
    assert beta["columns"] == METHOD.channels
    json.dumps([lines, alpha, beta, network.facts], allow_nan=False)


def test_a_new_tail_is_not_flagged_for_its_rigging_but_is_for_a_fault(model):
    rigging = {"elevator_left": 3, "aileron_right": -3, "column": 30}
    first, second = flown("new", rigging=rigging), flown("newer", ("rudder", "biased"), rigging)
    assert abnormal(verdicts(model, first, tail="B")) == {}
    assert abnormal(verdicts(model, first, second, tail="B")) == {"rudder": "biased"}


def test_an_offset_from_take_off_is_a_bias_and_one_that_grows_is_a_drift(network):
    assert abnormal(verdicts(network, flown("off", rigging={"rudder": 3}))) == {"rudder": "biased"}
    drifting = [flown(size, rigging={"elevator_left": size}) for size in np.arange(0.4, 3, 0.4)]
    assert abnormal(verdicts(network, *drifting[:2])) == {}
    assert abnormal(verdicts(network, *drifting)) == {"elevator_left": "drift"}


def test_earlier_flights_are_not_read_again_once_their_results_are_stored(network):
    history = history_of([*PAST, *(flown(size, rigging={"rudder": size}) for size in (0.5, 1, 1.5, 2))])
    earlier, tonight = np.split(history.recordings.index.to_numpy(), [-1])
    stored = METHOD.score(network, history, pd.Index(earlier)).measurements
    stored, read = stored.pivot(index="recording_id", columns="name", values="value"), []
    remembering = replace(
        history,
        load=lambda wanted: read.extend(wanted) or history.load(wanted),
        measured=lambda wanted, names: stored.reindex(index=wanted, columns=names),
    )
    afresh, remembered = (
        METHOD.score(network, each, pd.Index(tonight)).faults for each in (history, remembering)
    )
    assert abnormal(remembered.set_index("component")) == {"rudder": "drift"}
    pd.testing.assert_frame_equal(afresh.drop(columns="charts"), remembered.drop(columns="charts"))
    assert read == tonight.tolist()


def test_a_faulty_first_flight_is_no_reference_for_the_next(network):
    faulty = flown("first", rudder=lambda values: values + 8 * (values.index > 100))
    assert abnormal(verdicts(network, faulty, flown("second"), tail="B")) == {}


@pytest.mark.parametrize(
    ("channel", "change", "state"),
    [
        ("column", lambda values: values * np.nan, "dead"),
        ("wheel", lambda values: 18 + (values > values.median()), "dead"),
        ("airspeed", from_onset(lambda values: values[ONSET]), "frozen"),
        ("aileron_left", from_onset(lambda _: np.nan), "dead"),
    ],
)
def test_a_failed_sensor_is_a_finding_and_the_others_are_still_watched(network, channel, change, state):
    assert abnormal(verdicts(network, flown("sensor", **{channel: change}))) == {channel: state}
    rows = verdicts(network, flown("sensor", ("rudder", "runaway"), **{channel: change}))
    assert abnormal(rows) == {channel: state, "rudder": "runaway"}


def test_a_biased_sensor_is_not_blamed_on_a_surface(network):
    rows = verdicts(network, flown("sensor", column=from_onset(lambda values: values + 10)))
    assert abnormal(rows) == {"column": "unknown"}


@pytest.mark.parametrize(
    ("factor", "state"), [(57.3, "miscalibrated"), (2, "unknown"), (1 / 57.3, "miscalibrated")]
)
def test_a_rescaled_sensor_neither_accuses_a_surface_nor_hides_its_fault(network, factor, state):
    assert abnormal(verdicts(network, flown("unit", column=lambda values: factor * values))) == {
        "column": state
    }
    faulty = flown("unit", ("elevator_left", "biased"), column=lambda values: factor * values)
    found = abnormal(verdicts(network, faulty))
    assert found == {"column": state, "elevator_left": "biased", "elevator_right": "unknown"}


def test_one_degree_for_half_a_minute_is_found_but_a_leap_for_two_seconds_is_not(network):
    def raised(size, seconds):
        return lambda values: values + size * values.index.isin(range(ONSET, ONSET + seconds))

    assert abnormal(verdicts(network, flown("small", rudder=raised(1, 30)))) == {"rudder": "biased"}
    assert abnormal(verdicts(network, flown("small", rudder=raised(20, 2)))) == {}


def test_a_reading_that_drops_out_to_one_value_is_excused_and_still_watched_closely():
    def dropping_out(*starts, bias=0):
        def change(values):
            dropped = values.index.isin([start + second for start in starts for second in range(60)])
            return (values + bias * (values.index >= ONSET)).mask(dropped, 3.8)

        return change

    def judged(change):
        return abnormal(verdicts(model, flown("lapse", stabiliser=change)))

    past = [flown(number, stabiliser=dropping_out(100 * number + 400)) for number in range(6)]
    model = METHOD.fit_baseline(history_of(past), Job())
    assert judged(dropping_out(400)) == {}
    assert judged(dropping_out(400, bias=1.2)) == {"stabiliser": "biased"}
    assert judged(dropping_out(*range(400, 1000, 100))) == {"stabiliser": "unknown"}


def test_the_card_counts_held_out_findings_and_names_what_the_surfaces_follow(model):
    history = history_of([flown("unseen"), flown("faulty", ("rudder", "biased"))])
    card = METHOD.explain(model, history, history.recordings.index)
    assert "on 1 of 2 held-out flights" in card.calibration
    assert max(card.influence, key=card.influence.get) == "pedal"


def test_a_flight_with_a_long_gap_is_unknown_and_never_healthy(model):
    samples = flown("gap")
    samples.loc[400:700] = np.nan
    rows = verdicts(model, samples)
    assert abnormal(rows) == dict.fromkeys(SURFACES, "unknown")
    assert rows["healthy"].isna().all()


def test_a_flight_unlike_any_in_training_is_not_called_healthy(network):
    rows = verdicts(network, flown("wild").pipe(lambda samples: 10 * samples))
    assert rows["healthy"].isna().all()


def test_a_first_night_learns_past_its_faulty_flights():
    faulty = [
        flown("one", stabiliser=from_onset(lambda values: values - 35)),
        flown("two", ("rudder", "biased")),
    ]
    history = history_of([*PAST, *faulty])
    model = METHOD.fit_baseline(history, Job())
    rows = METHOD.score(model, history, history.recordings.index).faults
    assert model.facts["flights"] == len(PAST)
    assert rows.loc[~rows["healthy"], ["recording_id", "component"]].to_numpy().tolist() == [
        [6, "stabiliser"],
        [7, "rudder"],
    ]


@pytest.mark.parametrize("kind", ["oscillating", "stuck", "sluggish", "runaway", "biased"])
def test_a_fault_on_two_flights_of_a_first_night_is_not_learned_as_normal(kind):
    history = history_of([*PAST, *(flown(seed, ("aileron_right", kind)) for seed in ("one", "two"))])
    model = METHOD.fit_baseline(history, Job())
    assert model.facts["flights"] == len(PAST)


def test_flagged_and_unscored_flights_are_not_learned_from():
    passed = pd.array([True, True, False, True, None, True], "boolean")
    assert METHOD.groups(history_of(PAST, passed=passed)).index.tolist() == [0, 1, 3, 5]
    with pytest.raises(NotEnoughDataError, match="takes 3 flights"):
        METHOD.groups(history_of(PAST, passed=pd.array([True, True, *[False] * 4], "boolean")))


def test_the_network_forecasts_better_than_the_last_value(network, baseline):
    history = history_of([flown("unseen")])
    losses = [METHOD.evaluate(model, history, pd.Index([0])).losses[0] for model in (network, baseline)]
    assert losses[0] < 0.85 < losses[1]


def test_the_same_seed_gives_the_same_model(network):
    again = METHOD.fit(history_of(PAST), Job())
    assert all(np.array_equal(array, again.arrays[name]) for name, array in network.arrays.items())


def test_the_published_form_is_a_setting_and_a_live_model_keeps_its_own():
    published = method_with(**PUBLISHED).fit(history_of(PAST[:3]), Job())
    assert published.arrays["network.over_channels.weight_ih_l0"].shape[1] == 22
    assert verdicts(published, flown("faulty", ("rudder", "biased")))["state"]["rudder"] == "biased"


def test_a_first_night_on_the_real_flights_reports_only_tail_666(site, public_data):
    dashlink.deliver(public_data / "dashlink", Delivery(site.workspace))
    feed = site.workspace.feeds / "dashlink.toml"
    feed.write_text(feed.read_text().replace("[model]", "[model]\nsteps = 20"))
    site.night()
    assert site.value("SELECT count(*) FROM faults WHERE tail = '652' AND healthy") == 30
    found = dict(site.rows("SELECT component, onset_at FROM faults WHERE healthy IS NOT true"))
    assert found.keys() == {"PTRM", "AIL_2"}
    assert site.rows("SELECT tail, component FROM faults WHERE grave") == [("666", "PTRM")]
    assert found["PTRM"] == pd.Timestamp("2004-02-02 06:31Z") + pd.Timedelta(seconds=1289)


@pytest.fixture
def real_flights(public_data, tmp_path):
    workspace = Workspace.open(tmp_path)
    dashlink.deliver(public_data / "dashlink", Delivery(workspace))
    method = FlightControlMethod(load_feed(workspace, "dashlink"))
    files = sorted(tmp_path.glob("inbox/dashlink/652_*"))
    flights = [read_extract(file.read_bytes(), file.name, method.feed).samples for file in files]
    return method, history_of(flights)


@pytest.mark.parametrize("flights_held_out", [1, 2])
def test_each_real_flight_passes_when_it_is_held_out(real_flights, flights_held_out):
    method, history = real_flights
    for first in range(5):
        held_out = pd.Index(np.arange(first, first + flights_held_out) % 5)
        model = method.fit(history.only(history.recordings.index.drop(held_out)), Job(tuned={"steps": 1}))
        assert abnormal(method.score(model, history, held_out).faults) == {}
    for start in range(-300, -60, 40):
        samples = history.samples(held_out[:1]).copy()
        samples.iloc[start : start + 60] = np.nan
        assert abnormal(method.score(model, history_of([samples]), pd.Index([0])).faults) == {}
    for sensor, factor in product(("ROLL", "LATG"), (-1, 1 / 3, 3)):
        samples = history.samples(held_out[:1])
        samples = samples.assign(**factor * samples.filter(like=sensor))
        rows = method.score(model, history_of([samples]), pd.Index([0])).faults
        assert set(rows["component"][~rows["healthy"].fillna(True)]) <= {sensor}
    without_roll = replace(history, load=lambda wanted: history.load(wanted).assign(ROLL=np.nan))
    assert set(abnormal(method.score(model, without_roll, held_out).faults).values()) == {"dead"}


def test_a_real_runaway_is_grave_on_a_first_night_though_the_actuator_was_then_switched_off(real_flights):
    method, history = real_flights
    flights = [history.samples(pd.Index([number])).reset_index(drop=True) for number in range(5)]
    second = flights[-1].index.to_numpy()
    away = flights[-1]["ELEV_1"] + np.clip((second - 500) / 3, 0, 11) * (second < 760)
    flights[-1]["ELEV_1"] = away.mask(second >= 1900, -3)
    history = history_of(flights)
    rows = method.score(method.fit_baseline(history, Job()), history, history.recordings.index).faults
    [row] = rows[rows["state"] != "normal"].to_dict("records")
    assert (row["component"], row["state"], row["grave"]) == ("ELEV_1", "runaway", True)
    assert (row["onset_at"] - START).total_seconds() - 4 * 86_400 == pytest.approx(500, abs=5)


def test_a_fleet_is_held_out_by_tail_and_judged_on_each_tails_latest_flights(baseline):
    history = history_of([PAST[0][:100]] * 60, [f"T{number // 6}" for number in range(60)])
    groups = METHOD.groups(history)
    assert groups.value_counts().tolist() == [6] * 10
    assert METHOD.evaluate(baseline, history, groups.index[:6]).losses.index.tolist() == [2, 3, 4, 5]


def test_a_reading_beyond_single_precision_is_a_finding_on_its_own_surface(network):
    assert abnormal(
        verdicts(network, flown("wild", rudder=from_onset(lambda values: 1e300 * values)))
    ).keys() == {"rudder"}


def test_flaps_that_rest_through_a_fragment_of_cruise_are_neither_dead_nor_cleared(network):
    rows = verdicts(network, flown("cruise")[500:800])
    assert abnormal(rows) == {"flap": "unknown"}
    assert "too short" in rows["evidence"]["flap"]


def test_an_offset_on_a_fragment_of_a_flight_is_neither_a_finding_nor_normal(network):
    assert abnormal(verdicts(network, flown("off", rigging={"rudder": 3})[:600])) == {"rudder": "unknown"}
