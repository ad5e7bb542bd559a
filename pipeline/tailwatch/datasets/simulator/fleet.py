"""What every simulated system shares: the aircraft, their timetable, and the ranges of their sensors."""

import zlib
from dataclasses import dataclass

import numpy as np
import pandas as pd

FLIGHTS_PER_DAY = 5
FLIGHT_MINUTES = 90
_HOURS_BETWEEN_DEPARTURES = 3
_POSSIBLE = {
    "": (-10, 100),
    "%": (-10, 200),
    "bar": (-5, 700),
    "deg": (-180, 180),
    "deg/s": (-200, 200),
    "degC": (-90, 1500),
    "delta_degC": (-300, 300),
    "ft": (-2000, 60_000),
    "ft/min": (-30_000, 30_000),
    "g": (-50, 50),
    "kg/h": (0, 20_000),
    "kt": (-10, 600),
    "kW": (-10, 500),
    "l": (0, 50),
    "l/min": (-10, 500),
    "mm/s": (-1, 200),
    "psi": (0, 1000),
}


@dataclass(frozen=True)
class Fleet:
    """Night 0 is the first to be monitored. Negative nights are the past that models learn from."""

    aircraft: int
    seed: int
    first_night: pd.Timestamp
    """Midnight UTC at the start of night 0's flying day."""

    @property
    def tails(self) -> list[str]:
        return [f"SIM-{number:03d}" for number in range(1, self.aircraft + 1)]

    def day(self, night: int) -> pd.Timestamp:
        return self.first_night + pd.Timedelta(days=night)

    def departures(self, tail: str, night: int) -> pd.DatetimeIndex:
        first_minute = 5 * 60 + zlib.crc32(tail.encode()) % 180
        minutes = first_minute + np.arange(FLIGHTS_PER_DAY) * _HOURS_BETWEEN_DEPARTURES * 60
        return self.day(night) + pd.to_timedelta(minutes, unit="min")

    def rng(self, *keys: str | int) -> np.random.Generator:
        """A generator seeded by the keys, so that a night is the same however the nights are batched."""
        return np.random.default_rng([self.seed, *(zlib.crc32(str(key).encode()) for key in keys)])


def channel(unit: str, **more: object) -> dict[str, object]:
    """A feed's channel, with the range that is physically possible for its unit."""
    return {"unit": unit, "range": list(_POSSIBLE[unit]), **more}
