"""Simulated engines: a cruise report per flight, with wear far faster than a real engine's.

Flights are numbered along each position's timetable, from 0 at the start of night 0.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.datasets.delivery import Delivery, InstallationRow
from tailwatch.datasets.simulator.fleet import FLIGHTS_PER_DAY, Fleet, channel

FEED = "sim-engine"
_POSITIONS = ("1", "2")
_USUAL_LIFE = 600
_PAST_ENGINES = 24
_AIRCRAFT_WITH_A_PAST = 6
_RECENT_PAST = 40
"""The other aircraft have only so many past flights on record: their engines are left-truncated."""

_CONDITIONS = {  # unit, mean, standard deviation
    "altitude": ("ft", 35_000, 2_000),
    "mach": ("", 0.78, 0.015),
    "tat": ("degC", -25, 6),
    "n1": ("%", 86, 2),
}
_SENSORS = {  # unit, normal, noise; in units of noise: each condition's effect, then each way of wearing out
    "egt": ("degC", 620, 3, (1, 0.5, 5, 6), (9, 12)),
    "n2": ("%", 92, 0.12, (0, 0.5, 6, 5), (6, -7)),
    "fuel_flow": ("kg/h", 1_150, 7, (-12, 3, 2, 9), (6, 7)),
    "t3": ("degC", 440, 1.5, (0, 0.5, 7, 6), (8, -2)),
    "ps3": ("psi", 125, 0.7, (-14, 2, -2, 8), (-4, -6)),
    "oil_temp": ("degC", 95, 1.5, (0.5, 0, 2, 1), (0, 2)),
    "oil_pressure": ("psi", 45, 0.8, (0, 0, -0.5, 1), (0, 0)),
    "vibration": ("", 0.6, 0.08, (0, 0, 0, 0.5), (1, 4)),
}
_TABLE = {
    "system": "engine",
    "simulated": True,
    "channels": {name: channel(unit, condition=True) for name, (unit, *_) in _CONDITIONS.items()}
    | {name: channel(unit) for name, (unit, *_) in _SENSORS.items()},
    "model": {"horizon": 125, "members": 2},
}


@dataclass(frozen=True)
class _Engine:
    serial: str
    tail: str
    position: str
    flights: range
    life: int
    """In cycles. It is more than its flights where the engine comes off on schedule."""


def deliver(fleet: Fleet, nights: range, delivery: Delivery) -> None:
    first, stop = nights.start * FLIGHTS_PER_DAY, nights.stop * FLIGHTS_PER_DAY
    engines = [
        engine for tail in fleet.tails for at in _POSITIONS for engine in _engines(fleet, tail, at, stop)
    ]
    if nights.start == 0:
        delivery.feed(FEED, _TABLE)
        with_a_past = fleet.tails[:_AIRCRAFT_WITH_A_PAST]
        past = [
            _reports(fleet, engine, engine.flights.start if engine.tail in with_a_past else -_RECENT_PAST, 0)
            for engine in engines
            if engine.flights.start < 0
        ]
        delivery.extract(FEED, "past.parquet", pd.concat(past))
    flying = [engine for engine in engines if engine.flights.stop > first]
    flown = pd.concat(_reports(fleet, engine, first, stop) for engine in flying)
    for night, rows in flown.groupby(flown.index // FLIGHTS_PER_DAY):
        delivery.extract(FEED, f"{fleet.day(int(str(night))):%Y-%m-%d}.csv", rows)
    installations = pd.DataFrame(
        _installation(fleet, engine, stop) for engine in (flying if first else engines)
    )
    delivery.records("installations", f"{FEED}-{nights.start:05d}", installations)


def _engines(fleet: Fleet, tail: str, position: str, stop: int) -> Iterator[_Engine]:
    """The engines that this position carries, in order, up to flight `stop`."""
    number = fleet.tails.index(tail)
    positions_with_a_past = min(fleet.aircraft, _AIRCRAFT_WITH_A_PAST) * len(_POSITIONS)
    earlier = _PAST_ENGINES // positions_with_a_past if number < _AIRCRAFT_WITH_A_PAST else 0

    def life_and_flights(turn: int) -> tuple[int, int]:
        rng = fleet.rng(FEED, "life", tail, position, turn)
        life = round(_USUAL_LIFE * rng.lognormal(0, 0.18))
        return life, round(life * rng.uniform(0.6, 0.9)) if turn and rng.random() < 0.15 else life

    life, rng = life_and_flights(0)[0], fleet.rng(FEED, "age", tail, position)
    worn = number % 10 == 0 and position == _POSITIONS[-1]
    age = life - rng.integers(24, 32) if worn else round(life * rng.uniform(0.1, 0.6))
    start = -int(age) - sum(life_and_flights(turn)[1] for turn in range(-earlier, 0))
    for turn in count(-earlier):
        if start >= stop:
            return
        life, flights = life_and_flights(turn)
        serial = f"ESN-{number + 1:03d}{position}{turn + earlier:02d}"
        yield _Engine(serial, tail, position, range(start, start + flights), life)
        start += flights


def _departures(fleet: Fleet, tail: str, flights: NDArray[np.int64]) -> pd.DatetimeIndex:
    nights, turns = np.divmod(flights, FLIGHTS_PER_DAY)
    return fleet.departures(tail, 0)[turns] + pd.to_timedelta(nights, unit="D")


def _reports(fleet: Fleet, engine: _Engine, first: int, stop: int) -> pd.DataFrame:
    """The engine's flights from `first` up to `stop`, indexed by their number."""
    flights = np.arange(max(first, engine.flights.start), min(stop, engine.flights.stop))
    cycle = flights - engine.flights.start + 1
    _, normal, noise, effects, modes = (np.array(column) for column in zip(*_SENSORS.values(), strict=True))
    _, usual, spread = (np.array(column) for column in zip(*_CONDITIONS.values(), strict=True))

    rng = fleet.rng(FEED, engine.serial)
    build = rng.normal(0, 0.7, len(_SENSORS))
    at_failure = modes @ rng.dirichlet([0.5, 0.5]) * rng.normal(1, 0.05)
    wear = 0.15 * cycle / engine.life + 0.85 * np.exp((cycle - engine.life) / rng.uniform(70, 90))
    draws = rng.normal(size=(engine.life, len(_CONDITIONS) + len(_SENSORS)))[cycle - 1]
    operating, scatter = np.hsplit(draws, [len(_CONDITIONS)])
    sensors = normal + noise * (build + operating @ effects.T + np.outer(wear, at_failure) + scatter)

    readings = np.hstack([usual + spread * operating, sensors]).round(3)
    time = _departures(fleet, engine.tail, flights)
    keys = {"tail": engine.tail, "position": engine.position, "time": time, "cycle": cycle}
    channels = dict(zip([*_CONDITIONS, *_SENSORS], readings.T, strict=True))
    return pd.DataFrame({**keys, **channels}, index=flights)


def _installation(fleet: Fleet, engine: _Engine, stop: int) -> InstallationRow:
    """An engine is changed two hours after its last departure."""
    last_flights = np.array([engine.flights.start, engine.flights.stop]) - 1
    fitted, removed = _departures(fleet, engine.tail, last_flights) + pd.Timedelta(hours=2)
    row = InstallationRow(FEED, engine.serial, "SIM-ENGINE", engine.tail, engine.position, fitted.isoformat())
    if engine.flights.stop > stop:
        return row
    reason = "failure" if len(engine.flights) == engine.life else "scheduled"
    return row._replace(removed_at=removed.isoformat(), removal_reason=reason)
