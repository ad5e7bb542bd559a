"""Which engine is where on each day, and how far each is from a new one."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter

from tailwatch.datasets.simulator.cruise.airline import Airline, Cause, Event

type Floats = NDArray[np.float64]

PARAMETERS = ("EGT", "FF", "N2", "VIB", "OILP", "OILT", "EGTM")
"""Deviations are in this order: °C, %, % rpm, units, psi, °C and °C."""
MARGIN_PER_EGT = 1.25
"""An engine runs hotter at take-off, so each °C in cruise costs more than one of margin."""
NEW_MARGIN = 80


def _signature(
    egt: float = 0, ff: float = 0, n2: float = 0, vib: float = 0, oilp: float = 0, oilt: float = 0
) -> Floats:
    return np.array([egt, ff, n2, vib, oilp, oilt, -MARGIN_PER_EGT * egt])


_WEAR = _signature(egt=1, ff=0.085, n2=-0.008) / MARGIN_PER_EGT
_FOULING = _signature(egt=1, ff=0.11, n2=0.012) / MARGIN_PER_EGT
_SIGNATURES: dict[Cause, Floats] = {
    "turbine distress": _signature(egt=1, ff=0.1, n2=-0.035),
    "slow distress": _signature(egt=1, ff=0.1, n2=-0.03),
    "compressor damage": _signature(egt=1, ff=0.11, n2=0.005),
    "bleed valve": _signature(egt=1, ff=0.2, n2=0.03),
    "EGT probe": _signature(egt=1),
    "fan imbalance": _signature(vib=1),
    "oil pressure": _signature(oilp=-1, oilt=0.5),
}
_VIBRATION_FROM_DAMAGE = _signature(vib=0.035)
_BUILD = np.array([3, 0.6, 0.2, 0.15, 1.8, 2.5, 0])
_WANDER = np.array([1.3, 0.17, 0.04, 0.035, 0.3, 0.6, 0.8])
_WANDER_DAYS = 25
_JUMPS_PER_DAY = 1.5 / 365
_JUMP_DAYS = 150
_RUN_IN_CYCLES = 600


@dataclass
class Installation:
    place: tuple[int, int]
    first_day: int
    """Negative for an engine that was fitted before the simulation begins."""
    removed_on: int | None = None
    reason: str | None = None


@dataclass
class Engine:
    serial: str
    installations: list[Installation]
    starting_margin: float
    faults: list[Event] = field(default_factory=list)

    def place_on(self, day: int) -> tuple[int, int] | None:
        for each in self.installations:
            if each.first_day <= day and (each.removed_on is None or day < each.removed_on):
                return each.place
        return None


def mount_engines(airline: Airline, events: list[Event]) -> list[Engine]:
    """Every engine that flies, with its installations and its faults."""
    engines: list[Engine] = []
    mounted: dict[tuple[int, int], Engine] = {}

    def fit(place: tuple[int, int], day: int, margin: float) -> None:
        earlier = sum(engine.installations[0].place == place for engine in engines) if day >= 0 else 0
        serial = f"{700_000 + (airline.first_tail + place[0]) * 100 + (place[1] + 1) * 10 + earlier}"
        mounted[place] = Engine(serial, [Installation(place, day)], margin)
        engines.append(mounted[place])

    def remove(place: tuple[int, int], day: int, reason: str) -> Engine:
        last = mounted[place].installations[-1]
        last.removed_on, last.reason = day, reason
        return mounted[place]

    for aircraft in range(airline.aircraft):
        for position in range(airline.engines_per_aircraft):
            rng = airline.rng("first engine", aircraft, position)
            margin = airline.given_margins.get((aircraft, position), rng.uniform(*airline.starting_margins))
            cycles = max(NEW_MARGIN - margin, 5) * rng.uniform(120, 180)
            fit((aircraft, position), -round(cycles / airline.flights_per_day), margin)

    endings = [
        Event("sudden failure", event.place, event.day + event.days_to_grow)
        for event in events
        if event.cause == "turbine distress" and event.day + event.days_to_grow < airline.days
    ]
    for event in sorted([*events, *endings], key=lambda event: event.day):
        if event.other_place:
            pair = (event.place, event.other_place)
            for engine, place in zip(
                [remove(at, event.day, "other") for at in pair], pair[::-1], strict=True
            ):
                engine.installations.append(Installation(place, event.day))
                mounted[place] = engine
        elif event.cause in ("sudden failure", "scheduled removal"):
            remove(event.place, event.day, "failure" if event.cause == "sudden failure" else "scheduled")
            fit(event.place, event.day, NEW_MARGIN + airline.rng("fresh", *event.place).normal(0, 4))
        elif event.cause in _SIGNATURES:
            mounted[event.place].faults.append(event)
    return engines


def washes_of(airline: Airline, engine: Engine) -> list[tuple[int, bool]]:
    """The day of each wash, and whether it is on record. The first precedes the engine's reports."""
    if airline.wash_interval is None:
        return []
    rng = airline.rng("washes", engine.serial)
    fitted = engine.installations[0].first_day
    day = fitted if fitted >= 0 else -int(rng.integers(1, airline.wash_interval + 1))
    washes = [(day, False)]
    while (day := day + round(airline.wash_interval * rng.uniform(0.8, 1.2))) < airline.days:
        washes.append((day, rng.random() < airline.washes_on_record))
    return washes


def deviations(airline: Airline, engine: Engine) -> tuple[Floats, Floats]:
    """By day and parameter: how far the engine is from a new one, and how far its probes misread that."""
    days = np.arange(airline.days)
    rng = airline.rng("engine", engine.serial)
    fitted = engine.installations[0].first_day
    age = np.maximum(days - fitted, 0) * airline.flights_per_day
    worn = airline.wear_rate * rng.lognormal(0, airline.wear_spread) * age / 1000
    worn -= airline.run_in * np.expm1(-age / _RUN_IN_CYCLES)
    worn += NEW_MARGIN - engine.starting_margin - worn[0]
    real = _BUILD * rng.normal(size=len(PARAMETERS)) + _wander(airline, engine)
    real += np.outer(worn, _WEAR) + np.outer(_fouling(airline, engine), _FOULING)
    misread = np.zeros_like(real)
    for fault in engine.faults:
        signature = _SIGNATURES[fault.cause]
        if fault.cause == "compressor damage" and airline.rng("damage", engine.serial).random() < 0.6:
            signature = signature + _VIBRATION_FROM_DAMAGE
        affected = misread if fault.cause == "EGT probe" else real
        affected += np.outer(fault.size * growth(fault, airline.days), signature)
    return real, misread


def growth(fault: Event, days: int) -> Floats:
    """On each day, the share of its size that a fault has reached."""
    day = np.arange(days)
    share = np.clip((day - fault.day + 1) / max(fault.days_to_grow, 1), 0, 1)
    if fault.cause == "turbine distress":
        share = np.expm1(2 * share) / np.expm1(2)
    return share if fault.mended_on is None else share * (day < fault.mended_on)


def _fouling(airline: Airline, engine: Engine) -> Floats:
    """°C of margin. Dirt builds up fastest on a clean compressor, and a wash takes it all away."""
    if airline.wash_interval is None:
        return np.zeros(airline.days)
    washed = np.array([day for day, _ in washes_of(airline, engine)])
    gains = airline.wash_gain * airline.rng("fouling", engine.serial).lognormal(
        0, airline.wash_spread, len(washed)
    )
    days = np.arange(airline.days)
    last = np.maximum(np.searchsorted(washed, days, side="right") - 1, 0)
    since = np.maximum(days - washed[last], 0) / airline.wash_interval
    return np.asarray(gains[last] * np.expm1(-since) / np.expm1(-1))


def _wander(airline: Airline, engine: Engine) -> Floats:
    """An AR(1) process, plus rare jumps that fade. The margin follows EGT, and wanders a little by itself."""
    shape = (airline.days, len(PARAMETERS))
    shocks = airline.rng("wander", engine.serial).normal(size=shape)
    kept = np.exp(-1 / _WANDER_DAYS)
    shocks[1:] *= np.sqrt(1 - kept**2)
    jumps = airline.rng("jump sizes", engine.serial).normal(size=shape)
    jumps *= airline.rng("jump days", engine.serial).random(shape) < _JUMPS_PER_DAY
    level = lfilter([1], [1, -kept], shocks, axis=0) + lfilter(
        [1], [1, -np.exp(-1 / _JUMP_DAYS)], jumps, axis=0
    )
    wander: Floats = airline.wander * _WANDER * level
    wander[:, -1] -= MARGIN_PER_EGT * wander[:, 0]
    return wander
