"""Simulated APUs: a start before each flight, from the torques on the rotor and the heat in the oil."""

import numpy as np
import pandas as pd

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.fleet import Fleet, channel
from tailwatch.datasets.simulator.inspected import InspectedUnit, UnitRun
from tailwatch_models.arrays import Floats

FEED = "sim-apu"
_COMPONENT = "apu"
_SECONDS, _STEPS_A_SECOND = 100, 5
_STARTER_ON_AT = 3

_STATES = ["normal", "oil", "ignition", "generator"]
_UNIT = InspectedUnit("APU", {_COMPONENT: _STATES}, minutes_before_departure=25, first_faulty=3)
_SENSORS = {"speed": ("%", 0.1), "egt": ("degC", 3.0), "oil_temp": ("degC", 0.3), "oil_qty": ("l", 0.03)}
"""Unit and noise."""
_TABLE = {
    "system": "apu",
    "simulated": True,
    "channels": {name: channel(unit) for name, (unit, _) in _SENSORS.items()}
    | {"ambient": channel("degC", condition=True), "altitude": channel("ft", condition=True)},
    "components": {
        _COMPONENT: {"states": _STATES, "words": {state: f"{state} fault" for state in _STATES[1:]}}
    },
    "model": {"steps": 150},
}


def deliver(fleet: Fleet, nights: range, delivery: Delivery) -> None:
    if nights.start == 0:
        delivery.feed(FEED, _TABLE)
        _UNIT.deliver_records(fleet, delivery, FEED, "APU")
        delivery.extract(FEED, "past.parquet", _recorded(fleet, _UNIT.past_runs(fleet)))
    for night in nights:
        starts = list(_UNIT.runs_on(fleet, night))
        recordings = _recorded(fleet, starts).groupby("recording")
        for (tail, time, _), (_, rows) in zip(starts, recordings, strict=True):
            delivery.extract(FEED, f"{time:%Y-%m-%d}/{tail}-{time:%H%M}.csv", rows.drop(columns="recording"))


def _recorded(fleet: Fleet, starts: list[UnitRun]) -> pd.DataFrame:
    conditions = pd.DataFrame(_conditions(fleet, start) for start in starts)
    true = _run_up({str(name): column.to_numpy() for name, column in conditions.items()})
    scatter = [
        fleet.rng(FEED, "noise", tail, time.isoformat()).normal(size=true.shape[1:])
        for tail, time, _ in starts
    ]
    readings = true + np.array(scatter) * [noise for _, noise in _SENSORS.values()]
    rows = _UNIT.rows_at_one_hertz(starts, _SECONDS)
    rows = rows.join(conditions[["ambient", "altitude"]].round(1), on="recording")
    rows[list(_SENSORS)] = readings.reshape(len(rows), -1).round(2)
    return rows.assign(speed=rows["speed"].clip(lower=0))


def _conditions(fleet: Fleet, start: UnitRun) -> dict[str, float]:
    tail, time, fault = start
    build, rng = fleet.rng(FEED, tail), fleet.rng(FEED, tail, time.isoformat())
    return {
        "ambient": rng.uniform(-10, 38),
        "altitude": rng.uniform(0, 1) ** 2 * 5000,
        "soak": rng.uniform(0, 25),
        "battery": build.normal(1, 0.01) + rng.normal(0, 0.02),
        "efficiency": build.normal(1, 0.006) + rng.normal(0, 0.003),
        "oil_level": build.normal(5.2, 0.05) + rng.normal(0, 0.15),
        **{state: rng.uniform(0.5, 1.2) if fault == (_COMPONENT, state) else 0.0 for state in _STATES[1:]},
    }


def _run_up(day: dict[str, Floats]) -> Floats:
    """The sensors as (starts, seconds, sensors), by Euler integration of the rotor and its heat.

    Speed is a share of governed speed, and torque is in that share per second. A weak igniter lights late,
    on pooled fuel. A bad generator drags. A bad oil system runs low and hot.
    """
    density = (1 - 6.9e-6 * day["altitude"]) ** 5.26 * 288 / (273 + day["ambient"])
    speed = np.zeros_like(density)
    egt, oil = day["ambient"] + 2 * day["soak"], day["ambient"] + day["soak"]
    lit_at, step, seconds = 2 + 3 * day["ignition"], 1 / _STEPS_A_SECOND, []
    for tick in range(_SECONDS * _STEPS_A_SECOND):
        time = tick * step - _STARTER_ON_AT
        if tick % _STEPS_A_SECOND == 0:
            level = day["oil_level"] - 0.3 * day["oil"] - (0.4 + 0.3 * day["oil"]) * speed
            seconds.append([100 * speed, egt, oil, level])
        if time < 0:
            continue
        starter = 0.045 * day["battery"] * np.clip(1 - speed / 0.55, 0, None)
        friction = 0.003 * np.exp(-oil / 60) * np.tanh(20 * speed)
        drag = 0.02 * density * speed**2 + friction + 0.003 * day["generator"] * speed
        torque_per_fuel = 0.045 * day["efficiency"] * (0.25 + 0.75 * speed)
        governed = (drag + 0.4 * (1 - speed)) / torque_per_fuel
        pooled = 0.25 * day["ignition"] * np.exp(-np.abs(time - lit_at) / 4)
        lit = np.clip((time - lit_at) / step, 0, 1)
        fuel = lit * np.minimum(density * (0.35 + 0.55 * speed) + pooled, governed)
        gas = day["ambient"] + 720 * fuel / (density * (0.3 + 0.7 * speed**1.5) * day["efficiency"])
        speed = speed + step * (starter + fuel * torque_per_fuel - drag)
        egt = egt + step * lit * (gas - egt) / 2.5
        oil = oil + step * (0.7 * (1 + 0.35 * day["oil"]) * speed - (oil - day["ambient"]) / 100)
    return np.array(seconds).transpose(2, 0, 1)
