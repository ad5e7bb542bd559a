"""The likely cause of a shift, from which parameters moved together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats, Mask
from tailwatch_models.trend.parameters import GAS_PATH, OIL, VIBRATION

BLEED, PROBE, AIR_DATA, UNNAMED, PAST_LIMIT = "bleed", "probe", "air data", "shift", "past limit"
MENDED_ON_WING = (PROBE, BLEED, AIR_DATA)
GRAVEST_FIRST = (GAS_PATH, BLEED, PAST_LIMIT, OIL, VIBRATION, UNNAMED, PROBE, AIR_DATA)
MOVED = 3
"""In standard errors."""
_FOLLOWS = 2.5
_TEMPERATURES = ("egt", "egt_margin")
_BEYOND_WANDER, _BEYOND_ANY_WASH = 2.6, 6
"""Of a move the better way, in notable shifts: 13 K and 30 K."""


@dataclass(frozen=True)
class Pattern:
    """How one group's parameters have moved. Each field has a value for each of them."""

    roles: Sequence[str]
    worse: Floats
    notable: Floats
    """The least shift that matters. In these units, EGT and fuel flow move about equally with efficiency."""
    shift: Floats
    error: Floats

    @property
    def moved(self) -> Mask:
        return np.abs(self.shift) > MOVED * self.error

    def of(self, *roles: str) -> tuple[float, float] | None:
        """The mean move of those roles' parameters, the worse way, in notable shifts, with its error."""
        own = [n for n, role in enumerate(self.roles) if role in roles and not np.isnan(self.shift[n])]
        if not own:
            return None
        moves = [self.shift[n] * (self.worse[n] or 1) / self.notable[n] for n in own]
        return sum(moves) / len(own), min(self.error[n] / self.notable[n] for n in own)


def likely_cause(group: str, pattern: Pattern, *, is_step: bool) -> str | None:
    """None for a recovery, such as a wash gives."""
    harm = np.where(pattern.worse == 0, np.abs(pattern.shift), pattern.worse * pattern.shift) / pattern.error
    if group != GAS_PATH:
        return group if (harm > MOVED).any() else None
    heat, fuel, speed = pattern.of(*_TEMPERATURES), pattern.of("fuel_flow"), pattern.of("core_speed")
    speed_z = speed[0] / speed[1] if speed else 0
    if abs(speed_z) < MOVED and (_alone(heat, fuel) or _alone(fuel, heat)):
        return PROBE
    witnesses = [move / error for move, error in filter(None, (heat, fuel))]
    if witnesses and min(witnesses) < -MOVED and max(witnesses) < MOVED:
        return PROBE if heat and heat[0] < -_BEYOND_ANY_WASH and not _follows(fuel, heat) else None
    if witnesses and max(witnesses) > _FOLLOWS and min(witnesses) > -_FOLLOWS:
        return BLEED if is_step and speed_z > _FOLLOWS else GAS_PATH
    wearing = harm[(pattern.worse != 0) & ~np.isnan(harm)]
    if len(wearing) > 2 and np.median(wearing) > 1:
        return GAS_PATH
    if (harm > MOVED).any():
        return UNNAMED
    return PROBE if len(wearing) > 2 and (wearing < -MOVED).sum() == 1 else None


def moved_together(own: Floats, sister: Floats, error: Floats) -> bool:
    """Whether the sister has made much the same move: between half of it and twice it, and no other."""
    known = ~np.isnan(own + sister + error)
    own, sister = (own / error)[known], (sister / error)[known]
    return bool(
        0.5 * own @ own < own @ sister < 2 * own @ own and (np.abs(own - sister) < 6 + np.abs(own) / 3).all()
    )


def _follows(witness: tuple[float, float] | None, suspect: tuple[float, float]) -> bool:
    return witness is not None and witness[0] * np.sign(suspect[0]) > _FOLLOWS * witness[1]


def _alone(suspect: tuple[float, float] | None, witness: tuple[float, float] | None) -> bool:
    """Whether one has moved so far that the other would surely have followed, and it has not."""
    if not suspect or not witness or -_BEYOND_WANDER < suspect[0] < MOVED * suspect[1]:
        return False
    followed = witness[0] * np.sign(suspect[0])
    return abs(witness[0]) < _FOLLOWS * witness[1] and followed + 2 * witness[1] < abs(suspect[0]) / 2
