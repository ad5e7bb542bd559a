"""The settings of a simulated airline, and what is to befall its engines."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal

import numpy as np
import pandas as pd

type Cause = Literal[
    "turbine distress", "slow distress", "compressor damage", "bleed valve", "EGT probe", "fan imbalance",
    "oil pressure", "TAT probe", "sudden failure", "scheduled removal", "swap",
]  # fmt: skip

MENDED_BY: dict[Cause, str] = {
    "bleed valve": "rigging",
    "EGT probe": "sensor",
    "TAT probe": "sensor",
    "fan imbalance": "other",
    "oil pressure": "other",
}
_DAYS_TO_GROW: dict[Cause, tuple[int, int]] = {
    "turbine distress": (60, 120),
    "slow distress": (200, 300),
    "fan imbalance": (30, 70),
    "oil pressure": (40, 80),
}
_DAYS_TO_MEND = (20, 60)
_LEAST_DAYS_SEEN = 10
"""No step begins nearer than this to the last day."""


@dataclass(frozen=True)
class Faults:
    number: int
    size: float = 0
    """When full-grown, in °C of cruise EGT; or in units of vibration, psi of oil pressure or °C of TAT."""


@dataclass(frozen=True)
class Event:
    """It takes effect before the first flight of `day`, on the engine that is then at `place`."""

    cause: Cause
    place: tuple[int, int]
    """The aircraft and the position, each counted from 0."""
    day: int
    size: float = 0
    days_to_grow: int = 0
    """0 for a step. Turbine distress ends in a removal once it is full-grown."""
    mended_on: int | None = None
    is_mending_on_record: bool = True
    other_place: tuple[int, int] | None = None
    """Of a swap."""


def _usual_faults() -> dict[Cause, Faults]:
    return {
        "turbine distress": Faults(4, 32),
        "slow distress": Faults(2, 20),
        "compressor damage": Faults(2, 14),
        "bleed valve": Faults(2, 15),
        "EGT probe": Faults(2, 16),
        "fan imbalance": Faults(2, 1.0),
        "oil pressure": Faults(2, 7),
        "TAT probe": Faults(1, 4),
        "sudden failure": Faults(1),
        "scheduled removal": Faults(4),
        "swap": Faults(2),
    }


@dataclass(frozen=True)
class Airline:
    """With `events` given, more `days` leave the earlier days as they were."""

    seed: int = 0
    aircraft: int = 30
    engines_per_aircraft: int = 2
    tail_prefix: str = "SIM-"
    first_tail: int = 1
    first_day: date = date(2024, 1, 1)
    days: int = 730
    flights_per_day: int = 4
    reporting_share: float = 0.55
    wild_share: float = 0.005
    noise: float = 1
    """Scales the scatter from flight to flight. At 1, EGT's is 3 °C, of which both engines share a part."""
    wander: float = 1
    """Scales a sound engine's slow wander and its small jumps. At 1, EGT's are each about 1.3 °C."""
    starting_margins: tuple[float, float] = (12, 70)
    """The range of the engines' EGT margins on the first day, when clean and at mid-season, in °C."""
    given_margins: Mapping[tuple[int, int], float] = field(default_factory=dict)
    """By aircraft and position, the starting margins that are not drawn from that range."""
    season: float = 4
    """How far the margin is below its yearly mean in late July, in °C."""
    wear_rate: float = 5
    """°C of margin lost for good per 1,000 cycles."""
    wear_spread: float = 0.3
    """The standard deviation of that rate's logarithm, between engines."""
    run_in: float = 5
    """°C of margin that a fresh engine loses besides, in its first 1,500 cycles or so."""
    wash_interval: int | None = 150
    """In days, give or take a fifth. None for engines that neither foul nor are washed."""
    wash_gain: float = 7
    """°C of margin that a usual wash regains."""
    wash_spread: float = 0.3
    washes_on_record: float = 0.8
    faults: Mapping[Cause, Faults] = field(default_factory=_usual_faults)
    """Each falls on a place of its own. Its size varies by about 15 %."""
    quiet_days: int = 120
    """No fault begins before this day."""
    mended_share: float = 0.5
    """Of the faults that can be mended on wing."""
    mendings_on_record: float = 0.7
    events: tuple[Event, ...] | None = None
    """What happens, in place of a draw from `faults`."""

    def tail(self, aircraft: int) -> str:
        return f"{self.tail_prefix}{self.first_tail + aircraft:03d}"

    def midnight(self, day: int) -> pd.Timestamp:
        return pd.Timestamp(self.first_day, tz="UTC") + pd.Timedelta(days=day)

    def rng(self, *keys: str | int) -> np.random.Generator:
        return np.random.default_rng([self.seed, *(zlib.crc32(str(key).encode()) for key in keys)])


def events_of(airline: Airline) -> list[Event]:
    """In order of time."""
    events = _draw_events(airline) if airline.events is None else airline.events
    return sorted((event for event in events if event.day < airline.days), key=lambda event: event.day)


def _draw_events(airline: Airline) -> list[Event]:
    rng = airline.rng("events")
    engines = airline.engines_per_aircraft
    free = [divmod(int(place), engines) for place in rng.permutation(airline.aircraft * engines)]
    events = []
    for cause, faults in airline.faults.items():
        for _ in range(faults.number):
            if len(free) < 1 + (cause == "swap"):
                raise ValueError(f"{airline.aircraft} aircraft have too few engines for so many faults.")
            days_to_grow = int(rng.integers(*_DAYS_TO_GROW[cause])) if cause in _DAYS_TO_GROW else 0
            last_day = airline.days - max(_LEAST_DAYS_SEEN, days_to_grow * 3 // 4)
            if last_day <= airline.quiet_days:
                raise ValueError(f"{airline.days} days are too few for {cause} after the quiet days.")
            day = int(rng.integers(airline.quiet_days, last_day))
            sign = rng.choice([-1, 1]) if cause in ("EGT probe", "TAT probe") else 1
            is_mended = cause in MENDED_BY and rng.random() < airline.mended_share
            events.append(
                Event(
                    cause,
                    free.pop(),
                    day,
                    float(sign * faults.size * rng.lognormal(0, 0.15)),
                    days_to_grow,
                    day + days_to_grow + int(rng.integers(*_DAYS_TO_MEND)) if is_mended else None,
                    rng.random() < airline.mendings_on_record,
                    free.pop() if cause == "swap" else None,
                )
            )
    return events
