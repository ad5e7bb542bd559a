from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from tailwatch.errors import NotEnoughDataError
from tailwatch.stages.training.gate import run_gate
from tailwatch.systems.engine.method import BASELINE, EngineMethod
from tailwatch.systems.method import Job
from tailwatch.systems.results import JUDGED
from tests.systems.test_engine import BRIEF, HORIZON, history_of, method_for, scored


def airline(gradual, sudden, on_wing, seed=0):
    """Old engines on long lives. Only those that fail gradually show any wear."""
    rng, frames = np.random.default_rng(seed), []
    for number in range(gradual + sudden + on_wing):
        flights, failed = rng.integers(200, 400), number < gradual + sudden
        left, load = np.arange(flights)[::-1], rng.normal(size=flights)
        wear = np.clip(1 - left / (2 * HORIZON), 0, 1) * (number < gradual)
        sensors = np.outer(load, [20, 10, 30, 1]) + np.outer(wear, [15, -8, 6, 0]) + rng.normal(0, 0.5, 4)
        frame = pd.DataFrame(sensors + rng.normal(size=sensors.shape), columns=["egt", "n2", "fuel", "oil"])
        time = pd.Timestamp("2030-01-01", tz="UTC") - pd.to_timedelta(left * 6, unit="h")
        frame = frame.assign(load=load, flat=7.0, cycle=rng.integers(2000, 9000) - left, observed_at=time)
        frame["left"], frame["wear"] = left if failed else np.inf, wear
        frame["failed_at"] = pd.Series(time[-1] if failed else pd.NaT, frame.index, time.dtype)
        frames.append(frame.assign(tail=f"{seed}-{number:02d}", position="1"))
    return pd.concat(frames, ignore_index=True)


def contest_of_oracle(rows, said, **options):
    """Its candidate knows each life that shows in the sensors, but for what is `said` instead."""

    class Oracle(EngineMethod):
        def fit(self, history, job):
            return replace(self.fit_baseline(history, job), kind="oracle")

        def _lives(self, model, flights, recording_ids):
            if model.kind == BASELINE:
                return super()._lives(model, flights, recording_ids)
            life = rows["left"].where(rows["wear"] > 0, HORIZON).clip(upper=HORIZON)[recording_ids]
            return pd.DataFrame({"rul": life, "rul_low": life, "rul_high": life}).assign(
                **{"status": JUDGED} | said
            )

    return run_gate(Oracle(method_for().feed), history_of(rows), None, Job(), **options)


def test_a_sudden_failure_among_five_gradual_ones_casts_no_doubt_on_sound_engines():
    network = method_for(members=5, steps=400).fit(history_of(airline(5, 1, 14)), Job())
    unseen = airline(3, 0, 10, seed=1)
    lives = scored(network, unseen)
    assert (lives["status"] == JUDGED).mean() > 0.99
    assert (lives["rul_low"][np.isinf(unseen["left"])] > HORIZON / 2).mean() > 0.99
    assert lives["covered"][unseen["left"] < HORIZON].mean() > 0.8


def test_failures_that_gave_no_warning_teach_no_network():
    with pytest.raises(NotEnoughDataError, match="showed in the sensors"):
        method_for().fit(history_of(airline(1, 5, 14)), BRIEF)


@pytest.mark.parametrize(
    ("said", "words"),
    [
        ({"rul_low": 0, "rul_high": HORIZON, "status": "cannot tell"}, "cannot tell"),
        ({"rul_low": HORIZON, "rul_high": HORIZON}, "outside their interval"),
        ({"rul_low": 1}, "false alerts"),
    ],
    ids=["always unsure", "intervals of no width", "every engine due"],
)
def test_exact_estimates_are_not_promoted_with_intervals_that_would_mislead(said, words):
    contest = contest_of_oracle(airline(5, 1, 14), said)
    assert contest.outcome == "baseline"
    assert words in contest.verdict


@pytest.mark.parametrize(("sudden", "outcome"), [(0, "promoted"), (1, "promoted"), (3, "baseline")])
def test_six_failures_earn_a_sound_network_unless_too_many_gave_no_warning(sudden, outcome):
    contest = contest_of_oracle(airline(6 - sudden, sudden, 14), {})
    assert contest.outcome == outcome, contest.verdict


def test_a_network_that_only_matches_age_alone_is_not_promoted():
    class Echo(EngineMethod):
        def fit(self, history, job):
            return self.fit_baseline(history, job)

    contest = run_gate(Echo(method_for().feed), history_of(airline(6, 0, 14)), None, Job())
    assert contest.outcome == "baseline"
    assert [check.outcome for check in contest.checks if check.measure == "gain"] == ["unproven"]


@pytest.mark.parametrize(("failures", "outcome"), [(9, "baseline"), (10, "promoted")])
def test_a_night_tries_a_first_network_from_ten_failures(failures, outcome):
    contest = contest_of_oracle(airline(failures, 0, 14), {}, is_routine=True)
    assert contest.outcome == outcome
    assert ("`tailwatch train` tries one now" in contest.verdict) == (outcome == "baseline")
