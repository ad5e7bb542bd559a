"""The checks on a channel's residuals. Each gives a size, [channel, second], in the channel's unit."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import uniform_filter1d

from tailwatch.systems.flight_control.residuals import MOVEMENT, POSITION
from tailwatch.systems.flight_control.running import held, highest, lasting_steps, since, span, steady
from tailwatch_models.flight_control.forecasters import Floats

CHANGE_SECONDS = 30
_SWING_SECONDS = 13
_CREEP_SECONDS = 25
_STILL_SECONDS = 120
_LEAD_SECONDS = 10
"""How long before a movement its cause or its answer may begin."""


class Residuals:
    """A channel's position, and what the other channels leave unexplained of it and of its movement."""

    def __init__(self, measured: Floats, position: Floats, movement: Floats) -> None:
        self.measured, self.position, self.movement = measured, position, movement
        self.expected = measured - position
        self.offset = held(position)
        self.steady_measured, self.steady_expected = steady(measured), steady(self.expected)


def _offset(residuals: Residuals) -> Floats:
    return residuals.offset


def _lasting(residuals: Residuals) -> Floats:
    return np.repeat(held(residuals.position[:, ::8], 61), 8, axis=1)[:, : residuals.position.shape[1]]


def _change(residuals: Residuals) -> Floats:
    return since(residuals.offset, CHANGE_SECONDS)


def _jump(residuals: Residuals) -> Floats:
    position, movement = residuals.position, residuals.movement
    return np.asarray(np.abs([lasting_steps(position), lasting_steps(movement.cumsum(axis=1))]).min(axis=0))


def _shaking(residuals: Residuals) -> Floats:
    """The amplitude of a sine wave is √2 times its median size."""
    return np.asarray(2**0.5 * held(np.abs(residuals.movement), 15))


def _swing(residuals: Residuals) -> Floats:
    """An oscillation too slow to surprise the forecast, in both the position and its residual."""
    both = np.stack([residuals.measured, residuals.position])
    return np.asarray(2**0.5 * held(np.abs(both - uniform_filter1d(both, _SWING_SECONDS)).min(axis=0), 15))


def _uncaused(residuals: Residuals) -> Floats:
    """Travel beyond all that was expected, either way. Lone steps are left to `_jump`.

    The regression errs most when the expected position moves, so this is tighter than `_change` at rest.
    """
    steps = since(residuals.steady_measured, 1)
    beside = np.abs(np.roll(steps, 1, axis=1)) + np.abs(np.roll(steps, -1, axis=1))
    travel = np.abs(since(np.cumsum(steps * (np.abs(steps) <= 2 * beside), axis=1), CHANGE_SECONDS))
    excess = travel - span(residuals.steady_expected, CHANGE_SECONDS + _LEAD_SECONDS)
    return np.asarray(np.minimum(np.maximum(excess, 0), np.abs(_change(residuals))))


def _stillness(residuals: Residuals) -> Floats:
    """Expected travel beyond three times the real one: a regression is seldom wrong by such a factor."""
    travel = span(residuals.steady_measured, _STILL_SECONDS + _LEAD_SECONDS)
    return np.asarray(np.maximum(np.abs(since(residuals.steady_expected, _STILL_SECONDS)) - 3 * travel, 0))


def _creep(residuals: Residuals) -> Floats:
    """Travel one way with no pause, up to the offset around then. A healthy servo arrives, and rests."""
    unbroken = span(np.sign(since(residuals.measured, 2)), _CREEP_SECONDS) == 0
    offset = highest(np.abs(residuals.offset), 2 * _CREEP_SECONDS)
    return np.asarray(np.minimum(np.abs(since(residuals.measured, _CREEP_SECONDS)), offset) * unbroken)


@dataclass(frozen=True)
class Check:
    departure: Callable[[Residuals], Floats]
    view: int
    """Whose spreads it is measured in."""
    wording: str
    brief: bool = False
    """It sees the channels' disagreement within a second, so is allowed for that."""
    least: float = 1
    """Its tightest tolerance, in `least_fault`s."""


CHECKS = (
    Check(_offset, POSITION, "stayed {size} from where the other channels put it"),
    Check(_lasting, POSITION, "stayed {size} from where the other channels put it, for minutes"),
    Check(_change, POSITION, "moved {size} more or less than expected within 30 s"),
    Check(_jump, MOVEMENT, "jumped {size} beyond its forecast", brief=True),
    Check(_shaking, MOVEMENT, "kept moving {size} a second beyond its forecast", brief=True),
    Check(_swing, POSITION, "kept swinging {size} either side of its expected position", brief=True),
    Check(_uncaused, POSITION, "moved {size} within 30 s with no sign of it in other channels", least=4 / 3),
    Check(_stillness, POSITION, "fell at least {size} short of the move expected of it within 2 minutes"),
    Check(_creep, POSITION, "crept {size} without a pause, while away from where the other channels put it"),
)
OFFSET, JUMP, SHAKING, SWING, UNCAUSED, STILLNESS, CREEP = 0, 3, 4, 5, 6, 7, 8
