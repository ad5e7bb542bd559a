"""Faults to inject into a healthy surface's recorded position. Nothing else in the flight responds."""

import numpy as np
from numpy.typing import NDArray
from scipy.signal import lfilter

from tailwatch.systems.recording import Signal
from tailwatch_models.signal.rolling import true_runs

KINDS = ("biased", "runaway", "oscillating", "stuck", "sluggish")
LEAST_SECONDS = 10
_TRIES = 50
_SENSOR_NOISE = 0.02


def injected(
    signal: Signal, kind: str, size: float, airborne: tuple[float, float], rng: np.random.Generator
) -> tuple[Signal, float] | None:
    """The signal with a fault that moves it by `size` for 10 s, and the onset.

    Half of the faults last until landing, and half for 10 s to 2 min once they have reached their size.
    None where no try gets that far: a stuck or sluggish surface departs only as far as the healthy one moves.
    """
    known = ~np.isnan(signal.values)
    seconds = signal.seconds
    true = np.interp(seconds, seconds[known], signal.values[known])
    period = float(np.median(np.diff(seconds)))
    take_off, landing = airborne
    for _ in range(_TRIES):
        onset = rng.uniform(take_off + 10, landing - 30)
        since = seconds - onset
        error = _error(kind, size, true, since, period, rng) * (since >= 0) * (seconds < landing - 10)
        runs = (
            true_runs(np.abs(error) >= size * (1 - 1e-9)) if kind != "oscillating" else true_runs(since >= 0)
        )
        if len(runs := runs[np.diff(runs)[:, 0] * period >= LEAST_SECONDS]):
            end = landing if rng.random() < 0.5 else seconds[runs[0, 0]] + rng.uniform(LEAST_SECONDS, 120)
            error[seconds >= landing - 10] = error[seconds < landing - 10][-1]
            return Signal(seconds, signal.values + error * (seconds <= end)), onset
    return None


def _error(
    kind: str,
    size: float,
    true: NDArray[np.float64],
    since: NDArray[np.float64],
    period: float,
    rng: np.random.Generator,
) -> NDArray[np.float64]:
    sign, first = rng.choice([-1, 1]), np.searchsorted(since, 0)
    noise = rng.normal(0, _SENSOR_NOISE, len(true))
    match kind:
        case "biased":
            error = np.full(len(true), sign * size)
        case "runaway":
            error = sign * np.minimum(since * np.exp(rng.uniform(np.log(0.1), np.log(2))), size)
        case "oscillating":
            error = sign * size * np.sin(2 * np.pi * since / rng.uniform(2.5, 12))
        case "stuck":
            error = true[first] - true + noise
        case _:
            kept = np.exp(-period / rng.uniform(5, 60))
            error = (
                lfilter([1 - kept], [1, -kept], (true - true[first]) * (since >= 0))
                + true[first]
                - true
                + noise
            )
    return np.asarray(error)
