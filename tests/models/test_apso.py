import math

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tailwatch_models.tuning.apso import leaders_of, minimise
from tailwatch_models.tuning.space import Integer, Real

SPACE = {"width": Integer(1, 64), "rate": Real(1e-5, 1, log=True), "shift": Real(-3, 3)}


def bowl(point):
    return (
        ((point["width"] - 12) / 10) ** 2 + (math.log10(point["rate"]) + 3) ** 2 + (point["shift"] - 1) ** 2
    )


def test_the_swarm_finds_the_bottom_of_a_bowl():
    best, loss = min(minimise(bowl, SPACE, 1500, np.random.default_rng(0), particles=12), key=lambda t: t[1])
    assert best["width"] == 12
    assert loss < 1e-3


@given(seed=st.integers(0, 999), budget=st.integers(1, 60), particles=st.integers(1, 12))
def test_points_stay_in_the_space_and_the_budget_and_follow_from_the_seed(seed, budget, particles):
    tried, again = (
        minimise(bowl, SPACE, budget, np.random.default_rng(seed), particles=particles) for _ in "12"
    )
    assert tried == again
    assert 0 < len(tried) <= budget
    assert all(axis.low <= point[name] <= axis.high for point, _ in tried for name, axis in SPACE.items())


def test_no_point_is_evaluated_twice_and_a_small_space_ends_the_search():
    asked = []
    minimise(
        lambda point: asked.append(point["n"]) or 1.0, {"n": Integer(1, 3)}, 500, np.random.default_rng(0)
    )
    assert sorted(asked) == [1, 2, 3]


def test_a_map_that_falls_short_ends_the_search_and_nan_is_the_worst_loss():
    tried = minimise(bowl, SPACE, 99, np.random.default_rng(0), map_points=lambda _, points: [math.nan, 2.0])
    assert [loss for _, loss in tried] == [math.inf, 2.0]


def test_each_particle_follows_a_leader_in_its_own_cluster():
    rng = np.random.default_rng(0)
    cluster = np.arange(30) % 3
    leaders = leaders_of(cluster[:, None] / 2 + rng.normal(0, 0.01, (30, 2)), rng.random(30))
    assert (cluster[leaders] == cluster).all()
    assert (leaders[leaders] == leaders).all()
    assert len(set(leaders)) == 15
