import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tailwatch_models.tuning import q_learning
from tailwatch_models.tuning.q_learning import q_learn

BEST = {"falling": 0, "steady": 2, "rising": 3}


def distance_from_best(state, action):
    return 2.0 * abs(action - BEST[state])


def test_each_state_learns_its_own_best_action():
    learned = q_learn(distance_from_best, list(BEST), range(4), np.random.default_rng(0))
    assert learned.greedy() == learned.best_tried() == BEST


def test_q_settles_where_the_bellman_equation_holds(monkeypatch):
    monkeypatch.setattr(q_learning, "RATE", 0.5)
    monkeypatch.setattr(q_learning, "DISCOUNT", 0.5)
    learned = q_learn(lambda *_: 1.0, ["only"], ["only"], np.random.default_rng(0))
    assert learned.q_table["only"]["only"] == pytest.approx(math.exp(-1) / (1 - 0.5))


@settings(max_examples=20, derandomize=True, deadline=None)
@given(budget=st.integers(1, 40), seed=st.integers(0, 1000))
def test_a_budget_buys_that_many_different_trials(budget, seed):
    tried = []

    def loss(state, action):
        tried.append((state, action))
        return distance_from_best(state, action)

    rng = np.random.default_rng(seed)
    learned = q_learn(loss, list(BEST), range(24), rng, should_stop=lambda: len(tried) == budget)
    assert len(tried) == budget
    assert list(learned.losses) == tried


def test_a_trial_that_gives_nan_is_never_the_best():
    learned = q_learn(lambda _, action: action or math.nan, ["only"], range(3), np.random.default_rng(0))
    assert learned.greedy() == learned.best_tried() == {"only": 1}
