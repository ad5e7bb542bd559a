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
_UNEXPLAINED = 0.1
"""As a share of a move's sum of squares."""
_TEMPERATURES = ("egt", "egt_margin")
_BEYOND_WANDER, BEYOND_ANY_WASH = 2.6, 6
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
    # Wear drifts too, and need not show in the fuel flow as much as damage does.
    share = 1 / 2 if is_step else 1 / 6
    speed_z = speed[0] / speed[1] if speed else 0
    if abs(speed_z) < MOVED and (_alone(heat, fuel, share) or _alone(fuel, heat, share)):
        return PROBE
    witnesses = [move / error for move, error in filter(None, (heat, fuel))]
    if witnesses and min(witnesses) < -MOVED and max(witnesses) < MOVED:
        return PROBE if heat and heat[0] < -BEYOND_ANY_WASH and not _follows(fuel, heat) else None
    if witnesses and max(witnesses) > _FOLLOWS and min(witnesses) > -_FOLLOWS:
        return BLEED if is_step and speed_z > _FOLLOWS else GAS_PATH
    wearing = harm[(pattern.worse != 0) & ~np.isnan(harm)]
    if len(wearing) > 2 and np.median(wearing) > 1:
        return GAS_PATH
    if (harm > MOVED).any():
        return UNNAMED
    return PROBE if len(wearing) > 2 and (wearing < -MOVED).sum() == 1 else None


def share_of(own: Pattern, sister: Floats) -> float:
    """How much of the part's move its sister has made, by least squares. NaN with no sister."""
    known = ~np.isnan(own.shift + sister + own.error)
    ours, theirs = (own.shift / own.error)[known], (sister / own.error)[known]
    return float(ours @ theirs / (ours @ ours)) if ours.any() else np.nan


def moved_together(own: Pattern, sister: Floats) -> bool:
    """Whether the sister has made much the same move: between half of it and twice it, and no other."""
    differs = np.abs(own.shift - sister) > 6 * own.error + np.abs(own.shift) / 3
    return 0.5 < share_of(own, sister) < 2 and not differs.any()


def fits_a_condition(own: Pattern, responses: Floats) -> bool:
    """Whether a wrong reading of one condition, by no more than half its range, would give that move.

    A margin is left out: it is worked out from the conditions, so it errs with them in a way of its own.
    """
    used = ~np.isnan(own.shift) & (np.array(own.roles) != "egt_margin")
    move, responses = (own.shift / own.error)[used], (responses / own.error)[:, used]
    errors = (responses @ move / np.maximum((responses**2).sum(axis=1), 1e-12)).clip(-1, 1)
    unexplained = ((move - errors[:, None] * responses) ** 2).sum(axis=1)
    return bool((unexplained < _UNEXPLAINED * (move @ move)).any())


def is_damage(own: Pattern) -> bool:
    """EGT and fuel flow are both worse, and the core is no faster, as it would seem with a wrong TAT."""
    heat, fuel, speed = own.of(*_TEMPERATURES), own.of("fuel_flow"), own.of("core_speed")
    both_worse = all(each and each[0] > _FOLLOWS * each[1] for each in (heat, fuel))
    return both_worse and not (speed and speed[0] > _FOLLOWS * speed[1])


def is_gross(own: Pattern) -> bool:
    """Worse than any maintenance could leave an engine."""
    heat, fuel = own.of(*_TEMPERATURES), own.of("fuel_flow")
    return bool(heat and fuel and heat[0] > BEYOND_ANY_WASH and fuel[0] > BEYOND_ANY_WASH / 2)


def _follows(witness: tuple[float, float] | None, suspect: tuple[float, float]) -> bool:
    return witness is not None and witness[0] * np.sign(suspect[0]) > _FOLLOWS * witness[1]


def _alone(suspect: tuple[float, float] | None, witness: tuple[float, float] | None, share: float) -> bool:
    """Whether one has moved so far that the other would follow by that share, and it has not."""
    if not suspect or not witness or -_BEYOND_WANDER < suspect[0] < MOVED * suspect[1]:
        return False
    followed = witness[0] * np.sign(suspect[0])
    return abs(witness[0]) < _FOLLOWS * witness[1] and followed + 2 * witness[1] < share * abs(suspect[0])
