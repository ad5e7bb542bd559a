"""Q-learning as a tuner: it learns, for each state, which of a finite set of actions has the least loss."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np

EXPLORATION = (0.9, 0.7, 0.5, 0.3, 0.1)
"""The chance ε of a random action in each round. A round has 100ε trials."""
RATE, DISCOUNT = 0.1, 0.001


@dataclass(frozen=True)
class QLearningResult[State: Hashable, Action: Hashable]:
    q_table: dict[State, dict[Action, float]]
    losses: dict[tuple[State, Action], float]
    """Of each pair that was tried, in the order of first trial."""

    def greedy(self) -> dict[State, Action]:
        """The action of highest Q in each state. After few trials, that is largely Q's random start."""
        return {state: max(row, key=row.__getitem__) for state, row in self.q_table.items()}

    def best_tried(self) -> dict[State, Action]:
        """The action of least loss in each state that was reached."""
        return dict(sorted(self.losses, key=self.losses.__getitem__, reverse=True))


def q_learn[State: Hashable, Action: Hashable](
    loss: Callable[[State, Action], float],
    states: Sequence[State],
    actions: Sequence[Action],
    rng: np.random.Generator,
    *,
    should_stop: Callable[[], bool] = lambda: False,
) -> QLearningResult[State, Action]:
    """Visit the states in turn. The reward is exp(−loss), so losses should be positive and of order 1.

    `loss` is called once for each pair, unless `should_stop` ends the search. A NaN counts as the worst loss.
    """
    q = rng.random((len(states), len(actions)))
    losses: dict[tuple[State, Action], float] = {}
    explorations = [chance for chance in EXPLORATION for _ in range(round(100 * chance))]
    for trial, chance in enumerate(explorations):
        row, next_row = trial % len(states), (trial + 1) % len(states)
        column = int(rng.integers(len(actions)) if rng.random() < chance else q[row].argmax())
        pair = states[row], actions[column]
        if pair not in losses:
            if should_stop():
                break
            found = loss(*pair)
            losses[pair] = math.inf if math.isnan(found) else found
        q[row, column] += RATE * (math.exp(-losses[pair]) + DISCOUNT * q[next_row].max() - q[row, column])
    table = {
        state: dict(zip(actions, map(float, row), strict=True)) for state, row in zip(states, q, strict=True)
    }
    return QLearningResult(table, losses)
