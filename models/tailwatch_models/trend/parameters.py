"""What a trended parameter's role says of it: which way is worse, and how large a shift matters."""

from dataclasses import dataclass
from typing import NamedTuple

GAS_PATH, VIBRATION, OIL = "gas path", "vibration", "oil"
"""The groups of parameters that are judged together. Each is also the name of a cause."""


class Traits(NamedTuple):
    group: str
    worse: int | None
    """1 where a rise is worse, -1 where a fall is, 0 where either is, and None where the fleet must show."""
    degrees: float = 0
    share: float = 0
    """The least shift that matters: so many kelvins, or this share of the usual reading."""


ROLES = {
    "egt": Traits(GAS_PATH, 1, degrees=5),
    "egt_margin": Traits(GAS_PATH, -1, degrees=5),
    # A loss of efficiency that adds 5 K to the EGT adds about 0.5 % to the fuel flow.
    "fuel_flow": Traits(GAS_PATH, 1, share=0.005),
    "core_speed": Traits(GAS_PATH, 0, share=0.003),
    "start_time": Traits(GAS_PATH, 1, share=0.05),
    "other": Traits(GAS_PATH, None),
    "vibration": Traits(VIBRATION, 1, share=0.25),
    "oil_pressure": Traits(OIL, 0, share=0.04),
    "oil_temperature": Traits(OIL, 1, degrees=4),
    "oil_quantity": Traits(OIL, -1, share=0.25),
}


@dataclass(frozen=True)
class Parameter:
    name: str
    role: str = "other"
    per_kelvin: float = 1
    """Of its unit, if it is a temperature."""
    least_shift: float | None = None
    low_limit: float | None = None
    high_limit: float | None = None

    @property
    def traits(self) -> Traits:
        return ROLES[self.role]

    @property
    def limits(self) -> list[tuple[float, int]]:
        """Each with the way that a reading goes to pass it."""
        sides = ((self.low_limit, -1), (self.high_limit, 1))
        return [(limit, way) for limit, way in sides if limit is not None]

    def notable_shift(self, usual_reading: float, scatter: float) -> float:
        """By its role alone; 0 where that says nothing.

        A fuel flow or speed that scatters about zero is a deviation already, and is taken to be in per cent.
        """
        is_deviation = self.role in ("fuel_flow", "core_speed") and abs(usual_reading) < 10 * scatter < 30
        return self.traits.degrees * self.per_kelvin + self.traits.share * (
            100 if is_deviation else abs(usual_reading)
        )
