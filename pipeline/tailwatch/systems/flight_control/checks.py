"""The checks on a surface. Each gives a size, [surface, second], in the surface's unit."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tailwatch.systems.flight_control.relations import MOVEMENT, PLACE, TRAVEL
from tailwatch.systems.flight_control.running import held, highest, mean, since, span
from tailwatch_models.flight_control.track import Floats

TRAVEL_SECONDS = 30
_BRIEF_SECONDS = 12
_SHIFT_SECONDS, _MEAN_SECONDS = 50, 41
_SWING_SECONDS = 13
_CREEP_SECONDS = 25
_STILL_SECONDS = 120
_LASTING_SECONDS = 480
_LEAD_SECONDS = 10
"""How long before a movement its cause or its answer may begin."""


class Motion:
    """What the surfaces did, where each view expected them, and their movement beyond the forecast."""

    def __init__(self, measured: Floats, expected: Floats, surprise: Floats) -> None:
        self.measured, self.expected, self.surprise = measured, expected, surprise
        self.residual = centred(measured - expected[PLACE])
        self.offset = mean(held(self.residual), 5)
        self.steady = held(measured)
        self.strayed = held(measured - expected[TRAVEL])
        self.smooth, self.smooth_strayed = mean(self.steady, 9), mean(self.strayed, 9)
        self.unexplained = measured - expected[MOVEMENT]
        self.steady_unexplained = held(self.unexplained)
        self.moves = np.abs(since(measured, 1))
        self.expected_moves = np.abs(since(expected[MOVEMENT], 1))
        steps = since(self.steady, 1)
        sizes = np.abs(steps)
        around = mean(sizes, 3)
        self.sudden = 2 * sizes - 3 * around
        """Each second's step, less those of the seconds either side."""
        lone = sizes > 2 * around
        uncaused = np.maximum(_uncaused(self.steady, self.strayed, 1), 0)
        self.stepped = np.cumsum(np.copysign(uncaused, steps) * lone, axis=1)
        """The sum so far of the lone steps, as far as they had no cause."""


def centred(residuals: Floats) -> Floats:
    """On the flight's own median, which takes out a tail's rigging."""
    some = np.sort(residuals[:, ::8], axis=1)
    return np.asarray(residuals - some[:, some.shape[1] // 2, None])


def _offset(motion: Motion) -> Floats:
    return np.abs(motion.offset)


def _lasting(motion: Motion) -> Floats:
    stride = _LASTING_SECONDS // 8
    lasting = np.abs(held(motion.offset[:, ::stride]))
    return np.repeat(lasting, stride, axis=1)[:, : motion.offset.shape[1]]


def _uncaused(measured: Floats, residual: Floats, seconds: int) -> Floats:
    """How far both moved one way. This ignores the regression's errors when the expected place moves."""
    first, second = since(measured, seconds), since(residual, seconds)
    return np.asarray(np.maximum(np.minimum(first, second), -np.maximum(first, second)))


def _leap(motion: Motion) -> Floats:
    """A servo takes time to get there, so this holds even in a manoeuvre that excuses a jump."""
    return np.asarray(np.minimum(motion.sudden, _uncaused(motion.steady, motion.steady_unexplained, 1)))


def _jump(motion: Motion) -> Floats:
    return _uncaused(motion.steady, motion.steady_unexplained, 2)


def _lurch(motion: Motion) -> Floats:
    return _uncaused(motion.smooth, motion.smooth_strayed, _BRIEF_SECONDS)


def _wander(motion: Motion) -> Floats:
    return _uncaused(motion.smooth, motion.smooth_strayed, TRAVEL_SECONDS)


def _shift(motion: Motion) -> Floats:
    """Between long means, which show a step through the shaking of rough air."""
    return _uncaused(mean(motion.steady, _MEAN_SECONDS), mean(motion.strayed, _MEAN_SECONDS), _SHIFT_SECONDS)


def _ramp(motion: Motion) -> Floats:
    """Without lone steps, so that a reading which is known to step is still held to its tolerance here."""
    return _uncaused(motion.steady - motion.stepped, motion.strayed - motion.stepped, TRAVEL_SECONDS)


def _shaking(motion: Motion) -> Floats:
    """The amplitude of a sine wave is √2 times its median size."""
    unexplained = np.minimum(np.abs(since(motion.unexplained, 1)), np.abs(motion.surprise))
    return np.asarray(2**0.5 * held(np.minimum(motion.moves, unexplained)))


def _swing(motion: Motion) -> Floats:
    """An oscillation too slow to surprise the forecast, in both the position and its residual."""
    own = np.abs(motion.measured - motion.stepped - mean(motion.steady - motion.stepped, _SWING_SECONDS))
    residual = np.abs(motion.unexplained - mean(motion.steady_unexplained, _SWING_SECONDS))
    return np.asarray(2**0.5 * held(np.minimum(own, residual)))


def _stillness(motion: Motion) -> Floats:
    """Expected travel beyond three times the real one: a regression is seldom wrong by such a factor."""
    travel = span(motion.steady, _STILL_SECONDS + _LEAD_SECONDS)
    return np.asarray(np.abs(since(held(motion.expected[PLACE]), _STILL_SECONDS)) - 3 * travel)


def _numbness(motion: Motion) -> Floats:
    """The same of movement to and fro, in five seconds' worth."""
    return np.asarray(5 * (mean(held(motion.expected_moves), 31) - 3 * mean(motion.moves, 35)))


def _creep(motion: Motion) -> Floats:
    """Travel one way with no pause, up to the offset around then. A healthy servo arrives, and rests."""
    unbroken = np.abs(mean(np.sign(since(motion.measured, 2)), _CREEP_SECONDS)) == 1
    travel = _CREEP_SECONDS * np.abs(mean(since(motion.measured, 1), _CREEP_SECONDS))
    offset = highest(np.abs(motion.offset), 2 * _CREEP_SECONDS, ahead=_CREEP_SECONDS // 2)
    return np.asarray(np.minimum(travel, offset) * unbroken)


@dataclass(frozen=True)
class Check:
    departure: Callable[[Motion], Floats]
    view: int
    """In which it is decided whose fault an excess is."""
    wording: str
    of_a_step: float = 0
    """How much of a lone step it sees."""
    telling: float = 1
    """How well it tells a fault's kind and time: its weight when one excess is chosen to report."""
    least: float = 1
    """Its tightest tolerance, in `least_fault`s."""


_UNCAUSED = "with no sign of it in other channels"
CHECKS = (
    Check(_offset, PLACE, "stayed {size} from where the other channels put it", of_a_step=1, telling=0.8),
    Check(
        _lasting,
        PLACE,
        "stayed {size} from where the other channels put it, for minutes",
        of_a_step=0.5,
        telling=0.1,
    ),
    Check(_leap, MOVEMENT, f"leapt {{size}} within a second {_UNCAUSED}", of_a_step=1, telling=0.3),
    Check(_jump, MOVEMENT, f"jumped {{size}} {_UNCAUSED}", of_a_step=1),
    Check(_lurch, TRAVEL, f"moved {{size}} within {_BRIEF_SECONDS} s {_UNCAUSED}", of_a_step=1),
    Check(_wander, TRAVEL, f"moved {{size}} within {TRAVEL_SECONDS} s {_UNCAUSED}", of_a_step=1),
    Check(_shift, TRAVEL, f"moved {{size}} within {_SHIFT_SECONDS} s {_UNCAUSED}", of_a_step=1, telling=0.3),
    Check(_ramp, TRAVEL, f"ran {{size}} within {TRAVEL_SECONDS} s {_UNCAUSED}", telling=0.5),
    Check(_shaking, MOVEMENT, "kept moving {size} a second beyond its forecast", telling=2.5),
    Check(_swing, MOVEMENT, "kept swinging {size} either side of its expected position", telling=2.5),
    Check(_stillness, TRAVEL, "fell at least {size} short of the move expected of it in 2 minutes", least=2),
    Check(_numbness, MOVEMENT, "kept falling {size} short of the movement expected of it in 5 s", least=2),
    Check(
        _creep,
        TRAVEL,
        "crept {size} without a pause, while away from where the other channels put it",
        telling=1.5,
    ),
)
OFFSET, LEAP, JUMP, RAMP, SHAKING, SWING, STILLNESS, NUMBNESS, CREEP = map(
    [check.departure for check in CHECKS].index,
    (_offset, _leap, _jump, _ramp, _shaking, _swing, _stillness, _numbness, _creep),
)
