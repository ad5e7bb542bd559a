"""Masking the dropouts and spikes that a feed does not list. Steps and oscillations are left alone."""

from functools import partial

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.flight_control.runs import runs_of
from tailwatch.systems.recording import Signal

_LONGEST_DROPOUT = 8
_NEIGHBOURS = np.arange(-7, 8)
_STEPS_IN_A_SPIKE = 12


def without_glitches(signal: Signal) -> Signal:
    if not len(signal.values):
        return signal
    faster_than_1_hz = len(signal.values) > 1.5 * (signal.seconds[-1] - signal.seconds[0])
    for find in (_dropouts, partial(_spikes, longest=2 if faster_than_1_hz else 1)):
        known = ~np.isnan(signal.values)
        readings = signal.values if known.all() else signal.values[known]
        if len(readings) >= len(_NEIGHBOURS) and len(glitches := find(readings)):
            signal = Signal(signal.seconds, signal.values.copy())
            signal.values[np.flatnonzero(known)[glitches]] = np.nan
    return signal


def _dropouts(values: NDArray[np.float64]) -> NDArray[np.intp]:
    """Brief, scattered visits to one extreme value, each by a leap across half of the channel's travel."""
    dropped = np.zeros(len(values), bool)
    for extreme in (values.min(), values.max()):
        there = values == extreme
        if not 3 <= np.count_nonzero(there) <= len(values) / 4:
            continue
        starts, stops = runs_of(there).T
        if len(starts) < 3 or there[starts[0] : stops[-1]].mean() > 0.25:
            continue
        if np.median(np.abs(values[starts - 1] - extreme)) > np.ptp(values[~there]) / 2:
            dropped[there] = np.repeat(stops - starts <= _LONGEST_DROPOUT, stops - starts)
    return dropped.nonzero()[0]


def _spikes(values: NDArray[np.float64], longest: int) -> NDArray[np.intp]:
    """Samples that leave and return, by far more than the channel moves just then."""
    steps = np.abs(values[1:] - values[:-1])
    stride = len(values) // 500 + 1
    some_values, some_steps = np.sort(values[::stride]), np.sort(steps[::stride])
    some_steps = some_steps[some_steps.searchsorted(0, side="right") :]
    if not len(some_steps):
        return np.empty(0, np.intp)
    twentieth = len(some_values) // 20
    travel = some_values[-1 - twentieth] - some_values[twentieth]
    least = max(travel / 2, _STEPS_IN_A_SPIKE * some_steps[len(some_steps) // 2])
    if not len(leaps := (steps > least).nonzero()[0]):
        return np.empty(0, np.intp)
    suspects = np.concatenate([leaps, leaps + 1])[:, None]
    around = np.sort(values.take(suspects + np.arange(-longest, longest + 1), mode="clip"))[:, longest]
    # A spike's own steps, and those of one neighbour, are the four largest.
    activity = np.sort(steps.take(suspects + _NEIGHBOURS, mode="clip"))[:, -5]
    away = np.abs(values[suspects[:, 0]] - around)
    spikes: NDArray[np.intp] = suspects[away > np.maximum(least, _STEPS_IN_A_SPIKE * activity), 0]
    return spikes
