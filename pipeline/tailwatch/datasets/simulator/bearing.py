"""Simulated bearings: the two of a generator in each aircraft, recorded twice a day.

Snapshots are numbered from 0 at the start of night 0. A worn bearing stays on, and gets worse.
The shapes and sizes of its vibration are assumptions.
"""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.signal import lfilter

from tailwatch.datasets.delivery import Delivery, InstallationRow
from tailwatch.datasets.simulator.fleet import FLIGHT_MINUTES, FLIGHTS_PER_DAY, Fleet, channel
from tailwatch.progress import tracked
from tailwatch.systems.bearing.settings import DEFECTS, Geometry
from tailwatch_models.arrays import Floats

FEED = "sim-bearing"
RATE_HZ = 20_000
RPM = 2400
GEOMETRY = Geometry(rollers=11, roller_diameter=7.9, pitch_diameter=39)
_LEVEL_AT_END = 4
_HIGHEST_LEVEL = 8
_CROSSTALK = 0.3
_SAMPLES = 20_480
_CHANNELS = {"drive_end": "1", "free_end": "2"}
_RECORDED_FLIGHTS = (0, 3)
_PAST_NIGHTS = 22
_AIRCRAFT_WITH_A_PAST = 6
_MEAN_SNAPSHOTS_TO_ONSET = 6000
_WORDS = {"steady": "running normally", "early": "early wear", "severe": "severe wear"}
_TABLE = {
    "system": "bearing",
    "simulated": True,
    "channels": {name: channel("g", position=at) for name, at in _CHANNELS.items()},
    "components": {"bearing": {"states": list(_WORDS), "words": _WORDS}},
    "alerts": {"ata_chapter": "24"},
    "layout": {"path": "{tail}/{time:%Y-%m-%d_%H%M}", "rate_hz": RATE_HZ},
    "model": {
        "rpm": RPM,
        "geometry": GEOMETRY.model_dump(),
        "hours_per_snapshot": FLIGHTS_PER_DAY * FLIGHT_MINUTES / 60 / len(_RECORDED_FLIGHTS),
    },
}


@dataclass(frozen=True)
class Bearing:
    rms: float
    """When healthy, in g."""
    ringing_hz: float
    defect: str
    onset: float
    """The number of the snapshot at which the defect appears."""
    lasts: float
    """Snapshots from then until the RMS is about four times normal."""
    first_spall: float
    """The rise in RMS that comes early and then levels off, as a share of normal."""
    gentleness: float
    """The exponent of time in that rise: near 0 it is a step, and at 1 a ramp."""
    sharpness: float
    """The exponent of time in the rest of the rise: the higher, the later and more sudden."""
    phase: float

    @classmethod
    def drawn(cls, rng: np.random.Generator, onset: float, lasts: float) -> Bearing:
        return cls(
            rms=rng.uniform(0.08, 0.14),
            ringing_hz=rng.uniform(3000, 5500),
            defect=str(rng.choice(list(DEFECTS))),
            onset=onset,
            lasts=lasts,
            first_spall=rng.uniform(0.1, 2),
            gentleness=rng.uniform(0.05, 1),
            sharpness=float(np.exp(rng.uniform(np.log(1.5), np.log(30)))),
            phase=rng.uniform(0, 2 * np.pi),
        )

    def background(self, number: int, rng: np.random.Generator, samples: int) -> Floats:
        """AR(1) noise and the shaft's tone, with a slow drift in amplitude."""
        noise: Floats = lfilter([0.87], [1, -0.4], rng.standard_normal(samples))
        tone = 0.4 * np.sin(2 * np.pi * RPM / 60 / RATE_HZ * np.arange(samples, dtype=np.float32))
        swell = 0.06 * np.sin(number / 23 + self.phase) + rng.normal(0, 0.02)
        return np.asarray(self.rms * np.exp(swell) * (noise + tone))

    def impacts(self, number: int, rng: np.random.Generator, samples: int) -> Floats:
        """An impulse train at the defect frequency, through the housing's resonance."""
        if number <= self.onset:
            return np.zeros(samples)
        worn = min((number - self.onset) / self.lasts, 2)
        rise = (
            self.first_spall * worn**self.gentleness
            + (_LEVEL_AT_END - 1 - self.first_spall) * worn**self.sharpness
        )
        # A spall's edges are rolled smooth and then break up again.
        level = min(1 + rise * np.exp(0.25 * np.sin(14 * worn + self.phase)), _HIGHEST_LEVEL)
        period = RATE_HZ / (GEOMETRY.orders()[self.defect] * RPM / 60) * rng.uniform(1, 1.01)
        passes = np.arange(rng.uniform(0, period), samples, period)
        times = (passes + rng.normal(0, 0.01 * period, len(passes))).clip(0, samples - 1).astype(int)
        # A defect that moves goes in and out of the load zone: once a turn of the shaft, or of the cage.
        turns = {"outer": 0, "inner": 1, "roller": 0.4}[self.defect] * RPM / 60 * times / RATE_HZ
        knocks = np.zeros(samples)
        knocks[times] = (1 + 0.5 * np.cos(2 * np.pi * turns)) * rng.lognormal(0, 0.2, len(times))
        decay = 0.92
        poles = [1, -2 * decay * np.cos(2 * np.pi * self.ringing_hz / RATE_HZ), decay**2]
        ringing: Floats = lfilter([1], poles, knocks)
        return ringing * float(self.rms * np.sqrt(level**2 - 1) / ringing.std())


def deliver(fleet: Fleet, nights: range, delivery: Delivery) -> None:
    if nights.start == 0:
        delivery.feed(FEED, _TABLE)
        installed_at = fleet.day(-_PAST_NIGHTS).isoformat()
        installations = pd.DataFrame(
            InstallationRow(FEED, f"BRG-{number:03d}{position}", "SIM-BEARING", tail, position, installed_at)
            for number, tail in enumerate(fleet.tails, 1)
            for position in _CHANNELS.values()
        )
        delivery.records("installations", FEED, installations)
    for index, tail in enumerate(tracked(fleet.tails, "Simulating bearings")):
        bearings = [_bearing(fleet, tail, position) for position in _CHANNELS.values()]
        with_a_past = nights.start == 0 and index < _AIRCRAFT_WITH_A_PAST
        for night in range(-_PAST_NIGHTS if with_a_past else nights.start, nights.stop):
            departures = fleet.departures(tail, night)
            for turn, flight in enumerate(_RECORDED_FLIGHTS):
                number = night * len(_RECORDED_FLIGHTS) + turn
                waves = shaft_snapshot(bearings, number, fleet.rng(FEED, tail, number), _SAMPLES)
                rows = pa.table([wave.round(3) for wave in waves], names=list(_CHANNELS))
                time = departures[flight] + pd.Timedelta(minutes=FLIGHT_MINUTES / 2)
                ending = "parquet" if night < 0 else "csv"
                delivery.extract(FEED, f"{tail}/{time:%Y-%m-%d_%H%M}.{ending}", rows)


def _bearing(fleet: Fleet, tail: str, position: str) -> Bearing:
    rng = fleet.rng(FEED, "bearing", tail, position)
    if tail == fleet.tails[:3][-1] and position == "1":
        return replace(Bearing.drawn(rng, onset=-18, lasts=60), first_spall=1.0)
    onset = 10 + rng.exponential(_MEAN_SNAPSHOTS_TO_ONSET)
    return Bearing.drawn(rng, onset, lasts=rng.uniform(40, 200))


def shaft_snapshot(
    bearings: list[Bearing], number: int, rng: np.random.Generator, samples: int
) -> list[Floats]:
    """What each bearing's sensor records: its own vibration, and a share of the others' impacts."""
    impacts = [bearing.impacts(number, rng, samples) for bearing in bearings]
    return [
        bearing.background(number, rng, samples) + (1 - _CROSSTALK) * own + _CROSSTALK * sum(impacts)
        for bearing, own in zip(bearings, impacts, strict=True)
    ]
