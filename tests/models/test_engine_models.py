import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tailwatch_models.engine.conditions import ConditionModel
from tailwatch_models.engine.ensemble import fit_margins, margin_at
from tailwatch_models.engine.health import HealthModel
from tailwatch_models.engine.history import RunningMeans
from tailwatch_models.engine.survival import LifeBounds, WeibullBaseline
from tailwatch_models.engine.training import impute_ends


def test_age_alone_recovers_a_known_distribution_from_censored_lives_that_joined_late():
    rng = np.random.default_rng(0)
    lives, joined = 200 * rng.weibull(4, 900), rng.uniform(0, 200, 900)
    lives, joined = lives[lives > joined], joined[lives > joined]
    seen_until = joined + rng.uniform(0, 120, len(lives))
    bounds = LifeBounds(np.minimum(lives, seen_until), np.where(lives < seen_until, lives, np.inf))
    estimate = WeibullBaseline.fit(joined, bounds, np.ones(len(lives))).estimate(np.array([100.0]), 500)
    truth = 200 * rng.weibull(4, 100_000)
    left = truth[truth > 100] - 100
    assert estimate.rul[0] == pytest.approx(left.mean(), abs=6)
    assert [estimate.rul_low[0], estimate.rul_high[0]] == pytest.approx(
        np.quantile(left, [0.05, 0.95]), abs=10
    )


def test_age_alone_is_unsure_after_one_failure():
    weibull = WeibullBaseline.fit(np.zeros(1), LifeBounds(np.array([200.0]), np.array([200.0])), np.ones(1))
    estimate = weibull.estimate(np.array([0.0]), 1000)
    assert estimate.rul_low[0] < 100
    assert estimate.rul_high[0] > 300


@pytest.mark.parametrize("discrete", [True, False])
def test_the_conditions_effect_is_removed_and_wear_is_kept(discrete):
    rng = np.random.default_rng(0)
    wear = np.tile(np.linspace(0, 5, 100), 10)
    load = rng.choice([0.0, 3, 4, 10], 1000) if discrete else rng.uniform(0, 10, 1000)
    effect = 100 * np.sin(load) if discrete else 3 * load**2
    readings = np.column_stack([load, effect + wear + rng.normal(0, 0.3, 1000), np.ones(1000)])
    conditions = ConditionModel.fit(readings, np.array([True, False, False]), wear > 0)
    assert len(conditions.regimes) == (4 if discrete else 1)
    assert conditions.sensors.tolist() == [False, True, False]
    assert np.std(conditions.residuals(readings).shifts[:, 0] - wear) < 0.4


def test_steady_wear_is_not_mistaken_for_regimes():
    wear = np.tile(np.linspace(0, 5, 100), 10)
    assert len(ConditionModel.fit(np.outer(wear, [1, 2]), np.zeros(2, bool), wear > 0).regimes) == 1


def test_the_first_health_index_finds_wear_under_far_larger_shared_noise():
    rng = np.random.default_rng(0)
    wear = np.tile(np.linspace(0, 5, 100), 10)
    readings = rng.normal(0, 50, (1000, 1)) + np.outer(wear, [1, -1, 0]) + rng.normal(0, 0.3, (1000, 3))
    model = HealthModel.fit(readings, np.zeros(3, bool), np.arange(1000) // 100, indices=3)
    [index] = model.read(readings).indices.T
    assert abs(np.corrcoef(index, wear)[0, 1]) > 0.97


def test_intervals_are_calibrated_for_short_and_long_lives_alike():
    rng = np.random.default_rng(0)
    life = rng.random(20_000)
    misses = np.abs(rng.logistic(0, 0.5 + life))
    covered = misses <= margin_at(life, fit_margins(life, misses, engines=500))
    assert [covered[life < 0.3].mean(), covered[life > 0.7].mean()] == pytest.approx([0.9, 0.9], abs=0.04)


def test_a_censored_life_gets_an_imputed_end_only_within_the_horizon_and_a_failure_keeps_its_own():
    known = LifeBounds(np.full(3, 30.0), np.array([np.inf, np.inf, 35]))
    lives = impute_ends(known, np.array([20.0, 500, 20]), horizon=100)
    assert lives.least == pytest.approx([50, 130, 30])
    assert lives.most == pytest.approx([50, np.inf, 35])


@given(st.lists(st.floats(-100, 100) | st.just(np.nan), min_size=1, max_size=20), st.integers(0, 19))
def test_a_running_mean_is_the_mean_of_what_is_known(values, start):
    start = min(start, len(values))
    known = [value for value in values[start:] if not np.isnan(value)]
    mean, count = RunningMeans(np.array(values)[:, None]).over(np.array([start]), np.array([len(values)]))
    assert count.item() == len(known)
    assert mean.item() == pytest.approx(np.mean(known or [0]), abs=1e-9)
