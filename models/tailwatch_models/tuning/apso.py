"""Adaptive particle swarm optimisation (APSO), with subswarms from density-peaks clustering."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.tuning.space import Point, Space

Objective = Callable[[Point], float]
Map = Callable[[Objective, list[Point]], Iterable[float]]

_FIRST_INERTIA, _LAST_INERTIA = 0.75, 0.35
_ACCELERATION = 1.494
_TOP_SPEED = 0.5
_NEIGHBOUR_SHARE = 0.2
"""The cut-off distance takes in this share of all pairs."""
_LEADER_SHARE = 0.5
_PATIENCE = 20
"""Generations that find no new point, after which the swarm has settled."""


@dataclass
class Swarm:
    """In the unit cube: (particles, dimensions), and `best_losses` (particles,)."""

    positions: Floats
    velocities: Floats
    bests: Floats
    best_losses: Floats


Steering = Callable[[Swarm, float, np.random.Generator], Floats]
"""From the swarm and the share of the budget that is spent, to new velocities."""


def leaders_of(positions: Floats, losses: Floats) -> Ints:
    """Each particle's leader, by density-peaks clustering. A leader is its own."""
    count = len(positions)
    distances = np.linalg.norm(positions[:, None] - positions, axis=2)
    cut_off = np.sort(distances, axis=None)[count + int(_NEIGHBOUR_SHARE * count * (count - 1))]
    # ρ. Of two equally dense particles, the fitter counts as denser.
    density = (distances <= cut_off).sum(axis=1) - _ranks(losses) / count
    to_denser = np.where(density > density[:, None], distances, np.inf)
    # δ is infinite for the densest, which therefore always leads.
    peaks = np.argsort(-density * to_denser.min(axis=1))[: math.ceil(_LEADER_SHARE * count)]
    leaders: Ints = to_denser.argmin(axis=1)
    leaders[peaks] = peaks
    while (leaders != leaders[leaders]).any():
        leaders = leaders[leaders]
    return leaders


def adaptive_steering(swarm: Swarm, spent: float, rng: np.random.Generator) -> Floats:
    leaders = leaders_of(swarm.bests, swarm.best_losses)
    leads = leaders == np.arange(len(leaders))
    # Weights go by rank, so that the scale and sign of the loss do not matter.
    fitness = 1 / np.sqrt(1 + _ranks(swarm.best_losses[leads]))
    guides = swarm.bests[leaders]
    guides[leads] = fitness @ swarm.bests[leads] / fitness.sum()
    pulls = _ACCELERATION * rng.random((2, *guides.shape))
    pulls[:, leads] *= rng.integers(2, size=pulls[:, leads].shape)
    inertia = _FIRST_INERTIA + spent * (_LAST_INERTIA - _FIRST_INERTIA)
    towards = np.stack([swarm.bests, guides]) - swarm.positions
    velocities: Floats = inertia * swarm.velocities + (pulls * towards).sum(axis=0)
    return velocities


def minimise(
    objective: Objective,
    space: Space,
    budget: int,
    rng: np.random.Generator,
    *,
    particles: int = 30,
    map_points: Map = map,
    steering: Steering = adaptive_steering,
) -> list[tuple[Point, float]]:
    """Up to `budget` distinct points with their losses, in the order tried. NaN counts as the worst loss.

    `map_points` evaluates each generation's new points. It ends the search by giving too few losses.
    """
    positions, elsewhere = rng.random((2, max(particles, 2), len(space)))
    swarm = Swarm(positions, (elsewhere - positions) / 2, positions.copy(), np.full(len(positions), np.inf))
    losses: dict[tuple[float, ...], float] = {}
    idle = 0
    while idle < _PATIENCE:
        keys = _values(space, swarm.positions)
        new = [key for key in dict.fromkeys(keys) if key not in losses][: budget - len(losses)]
        idle = 0 if new else idle + 1
        found = map_points(objective, [dict(zip(space, key, strict=True)) for key in new])
        losses |= {key: math.inf if math.isnan(loss) else loss for key, loss in zip(new, found, strict=False)}
        if len(losses) >= budget or not all(key in losses for key in keys):
            break
        _remember(swarm, np.array([losses[key] for key in keys]))
        _move(swarm, steering(swarm, len(losses) / budget, rng))
    return [(dict(zip(space, key, strict=True)), loss) for key, loss in losses.items()]


def _values(space: Space, positions: Floats) -> list[tuple[float, ...]]:
    axes = space.values()
    return [
        tuple(axis.at(share) for axis, share in zip(axes, row, strict=True)) for row in positions.tolist()
    ]


def _remember(swarm: Swarm, losses: Floats) -> None:
    better = losses < swarm.best_losses
    swarm.bests[better], swarm.best_losses[better] = swarm.positions[better], losses[better]


def _move(swarm: Swarm, velocities: Floats) -> None:
    """A particle that meets a wall stops there."""
    velocities = np.clip(velocities, -_TOP_SPEED, _TOP_SPEED)
    free = swarm.positions + velocities
    swarm.positions = np.clip(free, 0, 1)
    swarm.velocities = np.where(free == swarm.positions, velocities, 0)


def _ranks(losses: Floats) -> Ints:
    return losses.argsort(kind="stable").argsort()
