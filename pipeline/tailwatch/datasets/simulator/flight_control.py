"""Simulated QAR extracts at 1 Hz. The dynamics are linear, and the aircraft does not respond to a fault."""

from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
import pyarrow as pa
from scipy.signal import lfilter

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.fleet import FLIGHT_MINUTES, FLIGHTS_PER_DAY, Fleet, channel
from tailwatch_models.arrays import Floats

FEED = "sim-flight-control"
SURFACES = ("elevator_left", "elevator_right", "aileron_left", "aileron_right", "rudder", "stabiliser")
GROUND_SECONDS = 180
"""Before take-off and after landing."""

_UNITS = {
    "deg": ("pitch", "roll", *SURFACES, "column", "wheel", "pedal", "angle_of_attack", "flap"),
    "deg/s": ("pitch_rate", "roll_rate"),
    "g": ("vertical_g", "lateral_g"),
    "kt": ("airspeed",),
    "ft": ("altitude",),
    "ft/min": ("vertical_speed",),
    "%": ("n1",),
    "": ("mach",),
}
TABLE: dict[str, Any] = {
    "system": "flight_control",
    "simulated": True,
    "layout": {"path": "{tail}_{time:%Y%m%dT%H%M%S}", "position": "1"},
    "model": {"surfaces": list(SURFACES), "steps": 80, "training_flights": 16},
    "channels": {name: channel(unit) for unit, names in _UNITS.items() for name in names}
    | {"weight_on_wheels": {"discrete": True}},
}

_PAST_TAILS, _PAST_FLIGHTS, _PAST_MINUTES = 4, 3, 45
_TAILS_PER_FAULT = 30
_FAULTS = (
    ("aileron_right", "oscillating"),
    ("elevator_left", "stuck"),
    ("stabiliser", "runaway"),
    ("rudder", "biased"),
    ("elevator_right", "sluggish"),
)
_FAULT_DEGREES = 4


@dataclass(frozen=True)
class Fault:
    surface: str
    kind: str
    onset: int
    """In seconds from the start of the file."""


def deliver(fleet: Fleet, nights: range, delivery: Delivery) -> None:
    if nights.start == 0:
        delivery.feed(FEED, TABLE)
        for tail, leg in product(fleet.tails[:_PAST_TAILS], range(_PAST_FLIGHTS)):
            _deliver_flight(fleet, tail, -1, leg, delivery)
    for night, tail, leg in product(nights, fleet.tails, range(FLIGHTS_PER_DAY)):
        _deliver_flight(fleet, tail, night, leg, delivery)


def _deliver_flight(fleet: Fleet, tail: str, night: int, leg: int, delivery: Delivery) -> None:
    """Of every thirty aircraft, the third has a servo fail on night 0 and the fifth has an elevator drift."""
    rng, flown = fleet.rng(FEED, tail, night, leg), night * FLIGHTS_PER_DAY + leg
    rigging = dict(zip(SURFACES, fleet.rng(FEED, tail).normal(0, 1, len(SURFACES)).tolist(), strict=True))
    turn, place = divmod(fleet.tails.index(tail), _TAILS_PER_FAULT)
    fault = None
    if place == 2 and flown >= 3:
        fault = Fault(*_FAULTS[turn % len(_FAULTS)], onset=int(rng.integers(900, 4000)))
    if place == 4:
        rigging["elevator_left"] += np.clip(0.35 * flown, 0, 4)
    columns = flight(rng, 60 * (FLIGHT_MINUTES if night >= 0 else _PAST_MINUTES), rigging, fault)
    name = f"{tail}/{tail}_{fleet.departures(tail, night)[leg]:%Y%m%dT%H%M%S}"
    delivery.extract(FEED, f"{name}.{'csv' if night >= 0 else 'parquet'}", pa.table(columns))


def flight(
    rng: np.random.Generator, seconds: int, rigging: dict[str, float], fault: Fault | None = None
) -> dict[str, Floats]:
    """From gate to gate, with a control check before take-off and columns that the feed does not list."""
    time = np.arange(seconds, dtype=np.float64)
    progress = (time - GROUND_SECONDS) / (seconds - 2 * GROUND_SECONDS)
    airborne = (progress >= 0) & (progress < 1)

    def red_noise(spread: float, tau: float) -> Floats:
        """AR(1) noise with that standard deviation and time constant."""
        kept = np.exp(-1 / tau)
        return np.asarray(lfilter([np.sqrt(1 - kept**2)], [1, -kept], rng.normal(0, spread, seconds)))

    phases = [-0.01, 0, 0.04, rng.uniform(0.18, 0.26), rng.uniform(0.7, 0.78), 0.92, 1, 1.01]
    top, cruise = rng.uniform(24_000, 36_000), rng.uniform(265, 295)
    altitude = np.interp(progress, phases, [0, 0, 4000, top, top, 4000, 0, 0])
    speed = (
        np.interp(progress, phases, [0, 150, 230, cruise, cruise, 200, 135, 0]) + red_noise(2, 90) * airborne
    )
    flap = np.interp(progress, [0.02, 0.025, 0.92, 0.925, 0.96, 0.965], [10, 0, 0, 15, 15, 35])
    climb = np.gradient(altitude) * 60
    roughness = airborne * (0.25 + np.exp(-altitude / 4000) + 1.5 * (red_noise(1, 400) > 1.6))
    gust, slowness = red_noise(1, 2) * roughness, airborne * (250 / np.maximum(speed, 130)) ** 2
    check = np.sin(time / 2) * (np.abs(time - GROUND_SECONDS / 2) < 20)

    column = red_noise(0.6, 4) * roughness + 1.5 * slowness - 0.3 * gust + 10 * check
    wheel = 3 * red_noise(1, 3) * roughness + _low_pass(red_noise(3, 20), 4) * airborne + 50 * check
    pedal = red_noise(0.5, 5) * roughness + 10 * check
    pitch_rate = _low_pass(0.6 * (column - 1.5 * slowness) + 0.2 * gust, 2) * airborne
    roll_rate = _low_pass(0.35 * wheel + 0.4 * red_noise(1, 2) * roughness, 1.5) * airborne
    attack = 3 * slowness - 0.1 * flap * airborne + 0.4 * gust + _low_pass(pitch_rate, 3)
    columns = {
        "pitch": attack - 0.4 * gust + _low_pass(climb / 500, 8) + 5 * _low_pass(pitch_rate, 10),
        "roll": 12 * _low_pass(roll_rate, 12),
        "elevator_left": 2 * column,
        "elevator_right": 2 * column,
        "aileron_left": 0.4 * wheel,
        "aileron_right": -0.4 * wheel,
        "rudder": 1.5 * pedal + 0.1 * roll_rate,
        "stabiliser": _low_pass(2 * slowness - 0.05 * flap, 5) + rng.normal(0, 0.15),
        "column": column,
        "wheel": wheel,
        "pedal": pedal,
        "angle_of_attack": attack,
        "flap": flap,
        "pitch_rate": pitch_rate,
        "roll_rate": roll_rate,
        "vertical_g": 1 + 0.1 * pitch_rate + 0.05 * gust + red_noise(0.005, 1),
        "lateral_g": 0.02 * pedal * airborne + red_noise(0.005, 2),
        "airspeed": speed,
        "altitude": altitude + 10 * _low_pass(pitch_rate, 20) + red_noise(3, 5),
        "vertical_speed": climb + 900 * _low_pass(pitch_rate, 10) + red_noise(20, 2),
        "n1": _low_pass(np.where(airborne, 75 + climb / 120, 25), 6) + red_noise(0.5, 30),
        "mach": speed / 661 * np.exp(altitude / 50_000) + red_noise(0.001, 20) * airborne,
    }
    if fault:
        columns[fault.surface] = _faulty(columns[fault.surface], fault)
    for name in (*SURFACES, "column", "wheel", "pedal"):
        columns[name] = columns[name] + rigging.get(name, 0) + rng.normal(0, 0.04, seconds)
    columns["vertical_g"][rng.random(seconds) < 0.002] = -3.375  # A dropout, as in DASHlink's flights.
    others = {
        "heading": np.cumsum(columns["roll"]) / 15 % 360,
        "ground_speed": speed * np.exp(altitude / 62_000),
        "air_temperature": 15 - altitude / 505 + red_noise(0.5, 200),
        "fuel_flow": 30 * columns["n1"],
        "latitude": 48 + np.cumsum(speed) / 3e5,
        "longitude": 9 + np.cumsum(speed) / 4e5,
    }
    rounded = {name: values.round(3) for name, values in (columns | others).items()}
    return {"time": time, **rounded, "weight_on_wheels": 1.0 - airborne}


def _low_pass(values: Floats, tau: float) -> Floats:
    return np.asarray(lfilter([1 / tau], [1, 1 / tau - 1], values))


def _faulty(healthy: Floats, fault: Fault) -> Floats:
    after = healthy[fault.onset :]
    since = np.arange(len(after))
    traces = {
        "biased": after + _FAULT_DEGREES,
        "runaway": after + np.minimum(0.3 * since, 2 * _FAULT_DEGREES),
        "oscillating": after + _FAULT_DEGREES * np.sin(2 * np.pi * since / 4.6),
        "stuck": np.full(len(after), after[0]),
        "sluggish": after[0] + _low_pass(after - after[0], 60),
    }
    return np.concatenate([healthy[: fault.onset], traces[fault.kind]])
