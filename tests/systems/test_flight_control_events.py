import numpy as np
import pandas as pd
import pytest

from tailwatch.datasets.simulator.flight_control import TABLE
from tailwatch.storage.feed_files import parse_feed
from tailwatch.systems.flight_control import SYSTEM
from tailwatch.systems.flight_control.method import FlightControlMethod
from tailwatch.systems.method import Job
from tests.systems.servo_flights import METHOD, PAST, START, abnormal, course, flown, history_of, verdicts

RUNAWAY, SWITCHED_OFF = 300, 900


@pytest.fixture(scope="module")
def model():
    return METHOD.fit_baseline(history_of(PAST), Job())


def runs_away(size, then=None):
    def change(values):
        second = values.index.to_numpy()
        moved = values + np.clip((second - RUNAWAY) / 2, 0, size) * (second < RUNAWAY + 200)
        return moved if then is None else moved.mask(second >= SWITCHED_OFF, then)

    return change


def seconds_in(row):
    return (row["onset_at"] - START).total_seconds() - len(PAST) * 86_400


@pytest.mark.parametrize("surface", ["elevator_left", "rudder", "stabiliser"])
@pytest.mark.parametrize("then", [None, 0.0, -60.0, np.nan])
def test_a_large_runaway_is_grave_and_keeps_its_onset_whatever_follows(model, surface, then):
    rows = verdicts(model, flown("away", **{surface: runs_away(11, then)}))
    assert rows["state"][~rows["healthy"].fillna(True)].to_dict() == {surface: "runaway"}
    assert rows["grave"][surface]
    assert seconds_in(rows.loc[surface]) == pytest.approx(RUNAWAY, abs=5)


def test_the_first_of_two_events_is_reported_and_the_graver_decides(model):
    def twice(values):
        return runs_away(3)(values) + 12 * (values.index >= 1100)

    row = verdicts(model, flown("twice", rudder=twice)).loc["rudder"]
    assert (row["state"], row["grave"]) == ("runaway", True)
    assert seconds_in(row) == pytest.approx(RUNAWAY, abs=5)
    assert "From 18 min 20 s" in row["evidence"]


def test_the_first_of_many_growing_events_is_reported(model):
    def growing(values):
        since = values.index.to_numpy() - RUNAWAY
        return values + (since >= 0) * (since % 100 < 20) * (4 + since / 200)

    row = verdicts(model, flown("many", rudder=growing)).loc["rudder"]
    assert seconds_in(row) == pytest.approx(RUNAWAY, abs=5)


@pytest.mark.parametrize(
    ("flight", "grave"),
    [
        (lambda: flown("small", rudder=runs_away(3)), False),
        (lambda: flown("small", ("rudder", "biased")), False),
        (lambda: flown("off", rigging={"rudder": 5}), False),
        (lambda: flown("off", rigging={"rudder": 10}), True),
        (lambda: flown("shaking", ("rudder", "oscillating")), True),
        (lambda: flown("shaking", rudder=lambda values: values + 1.5 * np.sin(values.index)), False),
        (lambda: flown("jam", rudder=lambda values: values.mask(values.index > 900, 0)), False),
        (lambda: flown("jam", rudder=lambda values: values.mask(values.index > 900, 15)), True),
    ],
)
def test_a_finding_is_grave_by_its_size_whatever_its_kind(model, flight, grave):
    row = verdicts(model, flight()).loc["rudder"]
    assert (row["healthy"], row["grave"]) == (False, grave)


EXTRAS = {name: {"unit": "deg"} for name in ("standby", "day", "constant", "blank")}
FEED = TABLE | {"channels": TABLE["channels"] | EXTRAS}
WITH_STANDBY = FlightControlMethod(parse_feed("qar", FEED | {"model": {"surfaces": ["rudder", "standby"]}}))


def with_extras(samples, day, noise):
    """The day ticks over in the third flight."""
    standby = np.random.default_rng(day).normal(0, noise, len(samples))
    ticked = (day == 2) & (samples.index > 500)
    return samples.assign(standby=standby, day=day + 1.0 * ticked, constant=60_000.1, blank=np.nan)


@pytest.fixture(scope="module", params=[0, 0.03], ids=["exact", "noisy"])
def judged(request):
    """A function from changes of one more flight to its rows."""
    past = [with_extras(samples, day, request.param) for day, samples in enumerate(PAST)]
    model = WITH_STANDBY.fit_baseline(history_of(past), Job())

    def rows(day=7, **changes):
        history = history_of([*past, with_extras(flown("next"), day, request.param).assign(**changes)])
        return WITH_STANDBY.score(model, history, pd.Index([len(past)])).faults.set_index("component")

    return rows


@pytest.mark.parametrize("day", [2, 7])
def test_what_has_never_moved_is_not_dead(judged, day):
    assert judged(day)["status"].to_dict() == {"rudder": "judged", "standby": "not judged"}


def test_a_standby_that_takes_over_is_not_at_fault(judged):
    rows = judged(
        standby=lambda it: it["standby"].mask(it.index >= SWITCHED_OFF, it["rudder"] + 8),
        rudder=lambda it: runs_away(11, then=0)(it["rudder"]),
    )
    assert abnormal(rows) == {"rudder": "runaway", "standby": "unknown"}


def test_a_standby_that_runs_away_unasked_is_at_fault(judged):
    rows = judged(standby=lambda it: runs_away(11)(it["standby"]))
    assert abnormal(rows) == {"standby": "runaway"}
    assert rows["grave"]["standby"]


def test_a_standby_that_was_needed_once_may_rest_again():
    flights = [with_extras(samples, day, noise=0) for day, samples in enumerate(PAST)]
    flights[1].loc[SWITCHED_OFF:, "standby"] = flights[1]["rudder"]
    tails = list("ABCDEF")
    model = WITH_STANDBY.fit_baseline(history_of(flights, tails), Job())
    assert course(model, flights, "standby", tails, WITH_STANDBY) == ["unknown"] * 6


@pytest.mark.parametrize(
    ("tails", "dead"), [("AAAAAABBB", 3), ("AAAAAAAAA", 4), ("ABBBBBBBB", 8), ("AAAAAAAAA", 6)]
)
def test_a_sensor_that_moved_before_or_on_another_tail_is_dead_however_much_of_the_past_it_fills(tails, dead):
    flights = [flown(number) for number in range(9)]
    flights[-dead:] = [samples.assign(n1=0.0) for samples in flights[-dead:]]
    model = METHOD.fit_baseline(history_of(flights, list(tails)), Job())
    assert course(model, flights, "n1", list(tails)) == ["dead"] * dead


@pytest.mark.parametrize("factor", [-1, 0.3, 3])
def test_no_sensors_sign_or_scale_is_blamed_on_another_channel(model, factor):
    samples, named = flown("scale"), []
    for sensor in SYSTEM.listed_only_if_faulty(METHOD.feed):
        rows = verdicts(model, samples.assign(**{sensor: factor * samples[sensor]}))
        found = rows["state"][~rows["healthy"].fillna(True)].to_dict()
        assert found in ({}, {sensor: "miscalibrated"})
        assert rows["evidence"][rows["healthy"].isna()].notna().all()
        named += found
    assert {"roll", "pitch", "column", "wheel"} <= set(named)
