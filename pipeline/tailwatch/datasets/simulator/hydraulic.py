"""Simulated hydraulics: a one-minute load test before each flight, sampled at 100, 10 and 1 Hz."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.signal import lfilter

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.channels import channel
from tailwatch.datasets.simulator.fleet import Fleet
from tailwatch.datasets.simulator.inspected_past import Fault, installations, past_spans, present_fault

FEED = "sim-hydraulic"
_POSITION = "green"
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
_STATES = {
    "pump": ["normal", "leaking"],
    "valve": ["normal", "slow"],
    "accumulator": ["normal", "low precharge"],
    "cooler": ["normal", "fouled"],
}
_FAULTS = [(component, state) for component, states in _STATES.items() for state in states[1:]]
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
        delivery.records("installations", FEED, installations(fleet, FEED, _POSITION, "HYD"))
        _deliver_past(fleet, delivery)
    for night in nights:
        for tail in fleet.tails:
            fault = present_fault(fleet, tail, _FAULTS, first_faulty=2)
            for start in _starts(fleet, tail, night):
                rows = _at_own_rates(_cycle(fleet, tail, start, fault), start)
                path = f"{start:%Y-%m-%d}/{tail}-{start:%H%M}.csv"
                delivery.extract(FEED, path, rows.assign(tail=tail, position=_POSITION))


def _deliver_past(fleet: Fleet, delivery: Delivery) -> None:
    """As one-second means, which is all that training reads."""
    spans = list(past_spans(fleet, _FAULTS))
    tests = [
        (span, start) for span in spans for night in span.nights for start in _starts(fleet, span.tail, night)
    ]
    means = [
        [
            values.reshape(_SECONDS, -1).mean(axis=1)
            for values in _cycle(fleet, span.tail, start, span.fault).values()
        ]
        for span, start in tests
    ]
    keys = pd.DataFrame([(span.tail, start) for span, start in tests], columns=["tail", "time"])
    rows = keys.loc[keys.index.repeat(_SECONDS)].reset_index(names="recording").assign(position=_POSITION)
    rows["time"] += pd.to_timedelta(rows.index % _SECONDS, unit="s")
    rows[list(_SENSORS)] = np.hstack(means).T
    delivery.extract(FEED, "past.parquet", rows)
    found = [span.inspection(fleet, name, states[0]) for span in spans for name, states in _STATES.items()]
    delivery.records("inspections", FEED, pd.DataFrame(found).assign(position=_POSITION, feed=FEED))


def _starts(fleet: Fleet, tail: str, night: int) -> pd.DatetimeIndex:
    return fleet.departures(tail, night) - pd.Timedelta(minutes=10)


def _lagged(values: NDArray[np.float64], seconds: float) -> NDArray[np.float64]:
    keep = np.exp(-1 / (seconds * _RATE))
    return np.asarray(values[0] + lfilter([1 - keep], [1, -keep], values - values[0]))


def _cycle(
    fleet: Fleet, tail: str, start: pd.Timestamp, fault: Fault | None
) -> dict[str, NDArray[np.float64]]:
    """A pressure-compensated pump feeds a valve and an accumulator. Its losses heat the fluid."""
    build, rng = fleet.rng(FEED, tail), fleet.rng(FEED, tail, start.isoformat())
    wear = dict.fromkeys(_STATES, 0.0) | ({fault[0]: rng.uniform(0.6, 1.2)} if fault else {})
    wear = {component: amount + rng.normal(0, 0.04) for component, amount in wear.items()}
    ambient = rng.uniform(-5, 35)
    cooling = 0.6 - 0.3 * wear["cooler"]
    reservoir = ambient + (12 + 3 * wear["pump"]) / cooling + rng.normal(0, 1.5)
    viscosity = np.exp((45 - reservoir) / 60)

    demand = 30 * _lagged(_LOAD, 0.15 + 0.6 * wear["valve"])
    pumped = _lagged(demand, 1.2 - 0.7 * wear["accumulator"])
    leak = (1 + 1.5 * wear["pump"]) * (1 + 0.01 * pumped) / viscosity
    pump = 207 - 0.25 * (pumped + 3 * leak)
    system = pump - 0.1 * pumped * viscosity - (0.3 + 0.8 * wear["accumulator"]) * (demand - pumped)
    power = 1 + pump * (pumped + leak) / 520
    inlet = reservoir + 0.5 * _lagged(power, 15)
    true = {
        "pump_pressure": pump,
        "system_pressure": system,
        "actuator_pressure": 10 + system * demand / 36,
        "accumulator_pressure": _lagged(system, 0.4),
        "return_pressure": 3.5 + 0.05 * demand * viscosity,
        "cooler_pressure_drop": (0.3 + 0.02 * pumped) * viscosity * (1 + 0.4 * wear["cooler"]),
        "motor_power": power,
        "supply_flow": demand,
        "case_drain_flow": leak,
        "reservoir_temp": reservoir + 0.2 * _lagged(power, 60),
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


def _at_own_rates(readings: dict[str, NDArray[np.float64]], start: pd.Timestamp) -> pd.DataFrame:
    cells = np.full((len(_LOAD), len(readings)), np.nan)
    for column, values in enumerate(readings.values()):
        cells[:: len(_LOAD) // len(values), column] = values
    rows = pd.DataFrame(cells, columns=list(readings))
    rows.insert(0, "time", pd.date_range(start, periods=len(rows), freq=f"{1000 // _RATE}ms", unit="ms"))
    return rows
