import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch_models.engine.age_alone import AgeAlone
from tailwatch_models.engine.calibration import fit_margins, margin_at
from tailwatch_models.engine.censoring import Guesses
from tailwatch_models.engine.conditions import Conditions
from tailwatch_models.engine.design import Design
from tailwatch_models.engine.estimate import Bounds
from tailwatch_models.engine.health import HealthGauge
from tailwatch_models.engine.tokens import RunningMeans


def test_age_alone_recovers_a_known_law_from_censored_lives_that_joined_late():
    rng = np.random.default_rng(0)
    lives, joined = 200 * rng.weibull(4, 900), rng.uniform(0, 200, 900)
    lives, joined = lives[lives > joined], joined[lives > joined]
    seen_until = joined + rng.uniform(0, 120, len(lives))
    bounds = Bounds(np.minimum(lives, seen_until), np.where(lives < seen_until, lives, np.inf))
    estimate = AgeAlone.fit(joined, bounds, np.ones(len(lives))).estimate(np.array([100.0]), 500)
    truth = 200 * rng.weibull(4, 100_000)
    left = truth[truth > 100] - 100
    assert estimate.rul[0] == pytest.approx(left.mean(), abs=6)
    assert [estimate.low[0], estimate.high[0]] == pytest.approx(np.quantile(left, [0.05, 0.95]), abs=10)


def test_age_alone_is_unsure_after_one_failure():
    law = AgeAlone.fit(np.zeros(1), Bounds(np.array([200.0]), np.array([200.0])), np.ones(1))
    estimate = law.estimate(np.array([0.0]), 1000)
    assert estimate.low[0] < 100
    assert estimate.high[0] > 300


@pytest.mark.parametrize("discrete", [True, False])
def test_the_conditions_effect_is_removed_and_wear_is_kept(discrete):
    rng = np.random.default_rng(0)
    wear = np.tile(np.linspace(0, 5, 100), 10)
    load = rng.choice([0.0, 3, 4, 10], 1000) if discrete else rng.uniform(0, 10, 1000)
    effect = 100 * np.sin(load) if discrete else 3 * load**2
    readings = np.column_stack([load, effect + wear + rng.normal(0, 0.3, 1000), np.ones(1000)])
    conditions = Conditions.fit(readings, np.array([True, False, False]), wear > 0)
    assert len(conditions.regimes) == (4 if discrete else 1)
    assert conditions.sensors.tolist() == [False, True, False]
    assert np.std(conditions.departures(readings).shifts[:, 0] - wear) < 0.4


def test_steady_wear_is_not_mistaken_for_regimes():
    wear = np.tile(np.linspace(0, 5, 100), 10)
    assert len(Conditions.fit(np.outer(wear, [1, 2]), np.zeros(2, bool), wear > 0).regimes) == 1


def test_the_first_health_index_finds_wear_under_far_larger_shared_noise():
    rng = np.random.default_rng(0)
    wear = np.tile(np.linspace(0, 5, 100), 10)
    readings = rng.normal(0, 50, (1000, 1)) + np.outer(wear, [1, -1, 0]) + rng.normal(0, 0.3, (1000, 3))
    gauge = HealthGauge.fit(readings, np.zeros(3, bool), np.arange(1000) // 100, indices=3)
    [index] = HealthGauge.from_arrays(gauge.to_arrays()).read(readings).indices.T
    assert abs(np.corrcoef(index, wear)[0, 1]) > 0.97


def test_intervals_are_calibrated_for_short_and_long_lives_alike():
    rng = np.random.default_rng(0)
    life = rng.random(20_000)
    misses = np.abs(rng.logistic(0, 0.5 + life))
    covered = misses <= margin_at(life, fit_margins(life, misses, engines=500))
    assert [covered[life < 0.3].mean(), covered[life > 0.7].mean()] == pytest.approx([0.9, 0.9], abs=0.04)


def test_a_censored_life_gets_a_guessed_end_only_within_the_horizon_and_a_failure_keeps_its_own():
    design = Design(horizon=100, oldest=300, density=1, published=False, width=4, members=1)
    guesses = Guesses(design, design.warp(np.array([20.0, 500, 20])), np.full(3, 1e-9))
    known = Bounds(np.full(3, 30.0), np.array([np.inf, np.inf, 35]))
    lives = guesses.complete(known, np.arange(3), np.random.default_rng(0))
    assert lives.least == pytest.approx([50, 130, 30])
    assert lives.most == pytest.approx([50, np.inf, 35])


@given(st.lists(st.floats(-100, 100) | st.just(np.nan), min_size=1, max_size=20), st.integers(0, 19))
def test_a_running_mean_is_the_mean_of_what_is_known(values, start):
    start = min(start, len(values))
    known = [value for value in values[start:] if not np.isnan(value)]
    mean, count = RunningMeans(np.array(values)[:, None]).over(np.array([start]), np.array([len(values)]))
    assert count.item() == len(known)
    assert mean.item() == pytest.approx(np.mean(known or [0]), abs=1e-9)
