"""The adaptive particle swarm beside plain PSO and random search, at equal budgets.

    python -m benchmarks.apso DATA_FOLDER [--seeds N] [--apu-seeds N]

DATA_FOLDER holds apu/, as for `benchmarks.apu`.
"""

import argparse
import math
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.apu import load_starts
from tailwatch.progress import tracked
from tailwatch.systems.apu.method import ApuMethod
from tailwatch.systems.swarm_search import PARTICLES, Experiment, experiment_on
from tailwatch_models.arrays import Floats
from tailwatch_models.tuning.apso import Objective, Steering, Swarm, adaptive_steering, minimise
from tailwatch_models.tuning.space import Real, Space

_FUNCTION_BUDGET, _FUNCTION_PARTICLES = 6000, 30
_APU_BUDGET = 24

Row = dict[str, object]


def schaffer(x: list[float]) -> float:
    radius = math.hypot(*x)
    return 0.5 + (math.sin(radius) ** 2 - 0.5) / (1 + 0.001 * radius**2) ** 2


def griewank(x: list[float]) -> float:
    waves = math.prod(math.cos(value / math.sqrt(axis)) for axis, value in enumerate(x, 1))
    return 1 + math.hypot(*x) ** 2 / 4000 - waves


def plain_steering(first: float, last: float, swarm: Swarm, spent: float, rng: np.random.Generator) -> Floats:
    """Every particle follows its own best and the swarm's. Inertia goes from `first` to `last`."""
    own, social = 1.494 * rng.random((2, *swarm.positions.shape))
    best = swarm.bests[swarm.best_losses.argmin()]
    pull = own * (swarm.bests - swarm.positions) + social * (best - swarm.positions)
    return np.asarray((first + spent * (last - first)) * swarm.velocities + pull)


_SWARMS: dict[str, Steering] = {
    "APSO": adaptive_steering,
    "PSO, standard constants": partial(plain_steering, 0.729, 0.729),
    "PSO, APSO's falling inertia": partial(plain_steering, 0.75, 0.35),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=30)
    parser.add_argument("--apu-seeds", type=int, default=3)
    arguments = parser.parse_args()
    rows = [
        {"task": function.__name__, "seed": seed, **row}
        for seed in tracked(range(arguments.seeds), "Test functions")
        for function, dimensions, reach in ((schaffer, 2, 100), (griewank, 10, 600))
        for row in _on_function(function, dimensions, reach, seed)
    ]
    if arguments.apu_seeds:
        feed, training, _ = load_starts(arguments.data)
        method = ApuMethod(feed)
        for seed in tracked(range(arguments.apu_seeds), "APU widths"):
            found = _on_widths(experiment_on(method, training, seed, method.quick_trials), seed)
            rows += [{"task": "APU widths", "seed": seed, **row} for row in found]
    for task, table in pd.DataFrame(rows).groupby("task", sort=False):
        least = table.pivot(index="seed", columns="search", values="loss")
        summary = pd.concat([least, least.agg(["mean", "median", "std"])])
        print(f"\n{task}: the least loss found\n{summary.to_string(float_format='{:.5f}'.format)}")


def _on_function(
    function: Callable[[list[float]], float], dimensions: int, reach: float, seed: int
) -> Iterator[Row]:
    """The optimum is moved off the centre, which a search that averages its leaders would favour."""
    shifts = np.random.default_rng([1, seed]).uniform(-0.4, 0.4, dimensions).tolist()
    space = {str(axis): Real(reach * (shift - 1), reach * (shift + 1)) for axis, shift in enumerate(shifts)}

    def objective(point: dict[str, float]) -> float:
        return function(list(point.values()))

    return _searches(objective, space, _FUNCTION_BUDGET, _FUNCTION_PARTICLES, seed, _SWARMS)


def _on_widths(experiment: Experiment, seed: int) -> Iterator[Row]:
    loss = cache(lambda choices: experiment(dict(choices)).loss)
    yield {"search": "default widths", "loss": loss(())}
    swarms = {"APSO": _SWARMS["APSO"]}
    yield from _searches(
        lambda point: loss(tuple(point.items())), ApuMethod.search_space, _APU_BUDGET, PARTICLES, seed, swarms
    )


def _searches(
    objective: Objective, space: Space, budget: int, particles: int, seed: int, swarms: dict[str, Steering]
) -> Iterator[Row]:
    """One generation as large as the budget is a random search."""
    searches = {name: (steering, particles) for name, steering in swarms.items()}
    for name, (steering, size) in (searches | {"random": (adaptive_steering, budget)}).items():
        tried = minimise(
            objective, space, budget, np.random.default_rng(seed), particles=size, steering=steering
        )
        yield {"search": name, "loss": min(loss for _, loss in tried)}


if __name__ == "__main__":
    main()
