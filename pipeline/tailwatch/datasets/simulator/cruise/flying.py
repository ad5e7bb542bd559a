"""Flies the airline: each flight's conditions, and what its engines read in them.

A turbofan's corrected parameters depend on its corrected fan speed, N1/√θ, and little else. θ and δ are the
inlet's total temperature and pressure over those of a standard day at sea level.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.datasets.simulator.cruise import records
from tailwatch.datasets.simulator.cruise.airline import Airline, Event, events_of
from tailwatch.datasets.simulator.cruise.engines import (
    NEW_MARGIN,
    PARAMETERS,
    Floats,
    deviations,
    growth,
    mount_engines,
)

_KELVIN = 273.15
_SCATTER = np.array([2.6, 0.5, 0.09, 0.07, 0.7, 1.3, 2.2])
_SHARED_SCATTER = np.array([1.5, 0.35, 0.05, 0.01, 0.15, 0.9, 1.5])
_DECIMALS = {"N1": 1, "EGT": 0, "N2": 1, "FF": 0, "VIB": 2, "OILP": 1, "OILT": 0, "EGTM": 1}
_MARGIN_PER_TAT = 3.0
"""A margin is worked out for a hot day, so a TAT that reads high flatters it."""
_HOTTEST_DAY_OF_YEAR = 205


@dataclass(frozen=True)
class Flown:
    reports: pd.DataFrame
    """A row per aircraft and flight that reported, by time: tail, time, ALT, MACH, TAT and ANTI_ICE, and
    for position 1: ESN_1, CSN_1, N1_1, EGT_1, N2_1, FF_1, VIB_1, OILP_1, OILT_1 and EGTM_1."""
    margins: pd.DataFrame
    """For each row of `reports`, EGTM_1 and so on without scatter, wild readings or faults of probes."""
    installations: pd.DataFrame
    maintenance: pd.DataFrame
    truth: pd.DataFrame
    """A row per fault: tail, position, serial, cause, began, ended, size, and shape ("step" or "drift")."""


@dataclass(frozen=True)
class _Air:
    altitude: Floats
    mach: Floats
    tat: Floats
    anti_ice: NDArray[np.bool_]
    theta: Floats
    delta: Floats
    corrected_n1: Floats


def fly(airline: Airline) -> Flown:
    events = events_of(airline)
    engines = mount_engines(airline, events)
    real, misread = (np.stack(each) for each in zip(*(deviations(airline, e) for e in engines), strict=True))
    mounted = np.zeros((airline.aircraft, airline.engines_per_aircraft, airline.days), dtype=int)
    for number, engine in enumerate(engines):
        for each in engine.installations:
            mounted[*each.place, max(each.first_day, 0) : each.removed_on] = number
    serials = np.array([engine.serial for engine in engines])
    fitted = np.array([engine.installations[0].first_day for engine in engines])

    reports, margins = [], []
    flights = airline.days * airline.flights_per_day
    for aircraft in range(airline.aircraft):
        flight = np.flatnonzero(airline.rng("reports", aircraft).random(flights) < airline.reporting_share)
        day = flight // airline.flights_per_day
        summer = np.cos(2 * np.pi * (day + airline.midnight(0).day_of_year - _HOTTEST_DAY_OF_YEAR) / 365.25)
        air = _air(airline, aircraft, summer)
        tat_error = _tat_error(airline, aircraft, events)[day]
        report = _air_data(airline, aircraft, flight, air, tat_error)
        shared = _SHARED_SCATTER * airline.rng("shared", aircraft).normal(size=(len(day), len(PARAMETERS)))
        margin = {}
        for position in range(airline.engines_per_aircraft):
            at, label = mounted[aircraft, position, day], position + 1
            deviation = real[at, day]
            deviation[:, -1] += NEW_MARGIN - airline.season * summer
            margin[f"EGTM_{label}"] = deviation[:, -1].copy()
            deviation += (
                misread[at, day] + airline.noise * shared + _scatter(airline, aircraft, position, len(day))
            )
            deviation[:, -1] += _MARGIN_PER_TAT * tat_error
            report[f"ESN_{label}"] = serials[at]
            report[f"CSN_{label}"] = flight - fitted[at] * airline.flights_per_day + 1
            readings = _readings(air, deviation, airline.rng("thrust", aircraft, position))
            report |= {f"{name}_{label}": readings[name].round(digits) for name, digits in _DECIMALS.items()}
        reports.append(pd.DataFrame(report))
        margins.append(pd.DataFrame(margin))
    whole = pd.concat(reports, ignore_index=True).sort_values(["time", "tail"])
    return Flown(
        whole.reset_index(drop=True),
        pd.concat(margins, ignore_index=True).loc[whole.index].reset_index(drop=True),
        records.installations(airline, engines),
        records.maintenance(airline, engines, events),
        records.truth(airline, engines, events),
    )


def _air(airline: Airline, aircraft: int, summer: Floats) -> _Air:
    level, speed, warmth, weight, cloud = airline.rng("air", aircraft).normal(size=(len(summer), 5)).T
    altitude = np.clip(np.round(34.5 + 2.8 * level), 24, 41) * 1000
    mach = np.clip(0.775 + 0.012 * speed + 0.004 * (altitude - 35_000) / 1000, 0.66, 0.82)
    standard = np.maximum(288.15 - 0.0019812 * altitude, 216.65)
    static_pressure = (standard / 288.15) ** 5.2559 * np.exp(-np.maximum(altitude - 36_089, 0) / 20_806)
    ram = 1 + 0.2 * mach**2
    total = (standard + 3 + 6 * summer + 4 * warmth) * ram
    corrected_n1 = 91.5 + 0.75 * (altitude - 35_000) / 1000 + 45 * (mach - 0.775) + 1.7 * weight
    return _Air(
        altitude, mach, total - _KELVIN, cloud > 1.6, total / 288.15, static_pressure * ram**3.5, corrected_n1
    )


def _tat_error(airline: Airline, aircraft: int, events: list[Event]) -> Floats:
    faults = [event for event in events if event.cause == "TAT probe" and event.place[0] == aircraft]
    return sum((fault.size * growth(fault, airline.days) for fault in faults), np.zeros(airline.days))


def _air_data(
    airline: Airline, aircraft: int, flight: NDArray[np.intp], air: _Air, tat_error: Floats
) -> dict[str, object]:
    """As recorded: each aircraft's instruments have small offsets of their own."""
    rng = airline.rng("air data", aircraft)
    altitude, mach, tat = rng.normal(0, [40, 0.0015, 0.35])
    day, turn = np.divmod(flight, airline.flights_per_day)
    hours = 24 * day + 6 + 17 * (turn + rng.uniform(0.1, 0.9, len(flight))) / airline.flights_per_day
    return {
        "tail": airline.tail(aircraft),
        "time": airline.midnight(0) + pd.to_timedelta((hours * 3600).astype(int), unit="s"),
        "ALT": (air.altitude + altitude).round(),
        "MACH": (air.mach + mach).round(3),
        "TAT": (air.tat + tat + tat_error).round(1),
        "ANTI_ICE": air.anti_ice.astype(int),
    }


def _scatter(airline: Airline, aircraft: int, position: int, reports: int) -> Floats:
    """A wild report, as one taken before the engine has settled, has ten times the scatter."""
    scatter = _SCATTER * airline.rng("scatter", aircraft, position).normal(size=(reports, len(PARAMETERS)))
    is_wild = airline.rng("wild", aircraft, position).random((reports, 1)) < airline.wild_share
    return np.asarray(scatter * np.where(is_wild, 10, airline.noise))


def _readings(air: _Air, deviation: Floats, rng: np.random.Generator) -> dict[str, Floats]:
    off = dict(zip(PARAMETERS, deviation.T, strict=True))
    corrected_n1 = air.corrected_n1 + rng.normal(0, 0.12, len(deviation))
    power, ram = (corrected_n1 - 91.5) / 10, air.mach - 0.775
    thin_air = np.log(0.35 / air.delta)  # low Reynolds numbers and fixed offtakes cost efficiency
    egt = (985 + 88 * power + 11 * power**2 - 60 * ram + 14 * thin_air) * air.theta**0.91
    fuel_flow = 3500 * np.exp(0.33 * power + 0.012 * power**2 - 0.25 * ram + 0.03 * thin_air)
    n2 = (99 + 3.6 * power + 0.3 * power**2 + 0.4 * thin_air) * np.sqrt(air.theta) + 0.15 * air.anti_ice
    oil_temperature = 92 + 0.45 * (air.tat + 22) + 1.3 * (n2 - 92) + 9 * thin_air
    return {
        "N1": corrected_n1 * np.sqrt(air.theta),
        "EGT": egt - _KELVIN + 9 * air.anti_ice + off["EGT"],
        "N2": n2 + off["N2"],
        "FF": fuel_flow * air.delta * air.theta**0.62 * (1 + 0.014 * air.anti_ice + off["FF"] / 100),
        "VIB": np.maximum(0.75 + 0.15 * power + 0.1 * power**2 + off["VIB"], 0),
        "OILP": 47 + 1.1 * (n2 - 92) - 0.12 * (oil_temperature - 92) + off["OILP"],
        "OILT": oil_temperature + off["OILT"],
        "EGTM": off["EGTM"],
    }
