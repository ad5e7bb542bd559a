"""Simulated vibration of a rolling bearing as it wears. The shapes and sizes are assumptions."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter

from tailwatch.systems.bearing.settings import DEFECTS, Geometry

RATE_HZ = 20_000
RPM = 2400
GEOMETRY = Geometry(rollers=11, roller_diameter=7.9, pitch_diameter=39)
_LEVEL_AT_END = 4
_HIGHEST_LEVEL = 8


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

    def background(self, number: int, rng: np.random.Generator, samples: int) -> NDArray[np.float64]:
        """AR(1) noise and the shaft's tone, with a slow drift in amplitude."""
        noise: NDArray[np.float64] = lfilter([0.87], [1, -0.4], rng.standard_normal(samples))
        tone = 0.4 * np.sin(2 * np.pi * RPM / 60 / RATE_HZ * np.arange(samples, dtype=np.float32))
        swell = 0.06 * np.sin(number / 23 + self.phase) + rng.normal(0, 0.02)
        return np.asarray(self.rms * np.exp(swell) * (noise + tone))

    def impacts(self, number: int, rng: np.random.Generator, samples: int) -> NDArray[np.float64]:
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
        ringing: NDArray[np.float64] = lfilter([1], poles, knocks)
        return ringing * float(self.rms * np.sqrt(level**2 - 1) / ringing.std())


def shaft_snapshot(
    bearings: list[Bearing], number: int, rng: np.random.Generator, samples: int, crosstalk: float = 0.3
) -> list[NDArray[np.float64]]:
    """What each bearing's sensor records: its own vibration, and a share of the others' impacts."""
    impacts = [bearing.impacts(number, rng, samples) for bearing in bearings]
    return [
        bearing.background(number, rng, samples) + (1 - crosstalk) * own + crosstalk * sum(impacts)
        for bearing, own in zip(bearings, impacts, strict=True)
    ]
