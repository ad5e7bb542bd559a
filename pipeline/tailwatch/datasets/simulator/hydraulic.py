"""Simulated hydraulics: a one-minute load test before each flight, sampled at 100, 10 and 1 Hz."""

import numpy as np
import pandas as pd
from scipy.signal import lfilter

from tailwatch.datasets.delivery import Delivery, multirate_columns
from tailwatch.datasets.simulator.fleet import Fleet, channel
from tailwatch.datasets.simulator.inspected import InspectedUnit, UnitRun
from tailwatch_models.arrays import Floats

FEED = "sim-hydraulic"
_SECONDS, _RATE = 60, 100
_LOAD = np.repeat([0.1, 0.9, 0.3, 0.7, 0.0, 0.5], _SECONDS * _RATE // 6)
"""The share of the pump's flow that the test demands."""

_SENSORS = {  # unit, samples a second, noise
    "pump_pressure": ("bar", 100, 0.8),
    "system_pressure": ("bar", 100, 0.8),
    "actuator_pressure": ("bar", 100, 0.8),
    "accumulator_pressure": ("bar", 100, 0.8),
    "return_pressure": ("bar", 100, 0.05),
    "cooler_pressure_drop": ("bar", 100, 0.03),
    "motor_power": ("kW", 100, 0.1),
    "supply_flow": ("l/min", 10, 0.2),
    "case_drain_flow": ("l/min", 10, 0.05),
    "reservoir_temp": ("degC", 1, 0.1),
    "case_drain_temp": ("degC", 1, 0.1),
    "cooler_inlet_temp": ("degC", 1, 0.1),
    "cooler_outlet_temp": ("degC", 1, 0.1),
    "pump_vibration": ("mm/s", 1, 0.04),
    "reservoir_level": ("%", 1, 0.2),
    "filter_pressure_drop": ("bar", 1, 0.02),
    "ambient": ("degC", 1, 0.1),
}
_MILLISECONDS = {name: np.arange(0, 1000 * _SECONDS, 1000 // rate) for name, (_, rate, _) in _SENSORS.items()}
_STATES = {
    "pump": ["normal", "leaking"],
    "valve": ["normal", "slow"],
    "accumulator": ["normal", "low precharge"],
    "cooler": ["normal", "fouled"],
}
_UNIT = InspectedUnit("green", _STATES, minutes_before_departure=10, first_faulty=2)
_TABLE = {
    "system": "hydraulic",
    "simulated": True,
    "channels": {name: channel(unit) for name, (unit, *_) in _SENSORS.items()}
    | {"ambient": channel("degC", condition=True)},
    "components": {component: {"states": states} for component, states in _STATES.items()},
    "model": {"cycle_seconds": _SECONDS, "members": 2, "steps": 100, "batch": 32},
}


def deliver(fleet: Fleet, nights: range, delivery: Delivery) -> None:
    if nights.start == 0:
        delivery.feed(FEED, _TABLE)
        _UNIT.deliver_records(fleet, delivery, FEED, "HYD")
        delivery.extract(FEED, "past.parquet", _past(fleet))
    for night in nights:
        for test in _UNIT.runs_on(fleet, night):
            rows = pd.DataFrame(multirate_columns(_MILLISECONDS, _cycle(fleet, test)))
            rows["time"] = (test.time + pd.to_timedelta(rows["time"], unit="ms")).dt.as_unit("ms")
            path = f"{test.time:%Y-%m-%d}/{test.tail}-{test.time:%H%M}.csv"
            delivery.extract(FEED, path, rows.assign(tail=test.tail, position=_UNIT.position))


def _past(fleet: Fleet) -> pd.DataFrame:
    """The past tests as one-second means, which is all that training reads."""
    tests = _UNIT.past_runs(fleet)
    means = [
        [each.reshape(_SECONDS, -1).mean(axis=1) for each in _cycle(fleet, test).values()] for test in tests
    ]
    rows = _UNIT.rows_at_one_hertz(tests, _SECONDS)
    rows[list(_SENSORS)] = np.hstack(means).T
    return rows


def _low_pass(values: Floats, seconds: float) -> Floats:
    """A first-order lag with that time constant."""
    keep = np.exp(-1 / (seconds * _RATE))
    return np.asarray(values[0] + lfilter([1 - keep], [1, -keep], values - values[0]))


def _cycle(fleet: Fleet, test: UnitRun) -> dict[str, Floats]:
    """A pressure-compensated pump feeds a valve and an accumulator. Its losses heat the fluid."""
    build, rng = fleet.rng(FEED, test.tail), fleet.rng(FEED, test.tail, test.time.isoformat())
    wear = dict.fromkeys(_STATES, 0.0) | ({test.fault[0]: rng.uniform(0.6, 1.2)} if test.fault else {})
    wear = {component: amount + rng.normal(0, 0.04) for component, amount in wear.items()}
    ambient = rng.uniform(-5, 35)
    cooling = 0.6 - 0.3 * wear["cooler"]
    reservoir = ambient + (12 + 3 * wear["pump"]) / cooling + rng.normal(0, 1.5)
    viscosity = np.exp((45 - reservoir) / 60)

    demand = 30 * _low_pass(_LOAD, 0.15 + 0.6 * wear["valve"])
    pumped = _low_pass(demand, 1.2 - 0.7 * wear["accumulator"])
    leak = (1 + 1.5 * wear["pump"]) * (1 + 0.01 * pumped) / viscosity
    pump = 207 - 0.25 * (pumped + 3 * leak)
    system = pump - 0.1 * pumped * viscosity - (0.3 + 0.8 * wear["accumulator"]) * (demand - pumped)
    power = 1 + pump * (pumped + leak) / 520
    inlet = reservoir + 0.5 * _low_pass(power, 15)
    true = {
        "pump_pressure": pump,
        "system_pressure": system,
        "actuator_pressure": 10 + system * demand / 36,
        "accumulator_pressure": _low_pass(system, 0.4),
        "return_pressure": 3.5 + 0.05 * demand * viscosity,
        "cooler_pressure_drop": (0.3 + 0.02 * pumped) * viscosity * (1 + 0.4 * wear["cooler"]),
        "motor_power": power,
        "supply_flow": demand,
        "case_drain_flow": leak,
        "reservoir_temp": reservoir + 0.2 * _low_pass(power, 60),
        "case_drain_temp": inlet + 4 * leak,
        "cooler_inlet_temp": inlet,
        "cooler_outlet_temp": inlet - cooling * (inlet - ambient),
        "pump_vibration": 0.8 + 0.02 * pumped + 0.3 * wear["pump"],
        "reservoir_level": 70 + 0.07 * reservoir - 0.05 * pumped - 2 * wear["accumulator"] + rng.normal(),
        "filter_pressure_drop": 0.04 * pumped * viscosity,
        "ambient": np.full(len(_LOAD), ambient),
    }
    readings = {}
    for name, (_, rate, noise) in _SENSORS.items():
        samples = true[name][:: _RATE // rate] + build.normal(0, 0.2 * noise) + rng.normal(0, 0.3 * noise)
        readings[name] = (samples + rng.normal(0, noise, len(samples))).round(3)
    return readings
