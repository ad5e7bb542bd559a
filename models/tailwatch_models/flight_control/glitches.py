"""Masking spikes and brief dropouts in a raw channel. Steps and oscillations are left alone."""

from functools import partial

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.signal.rolling import true_runs

_MAX_DROPOUT_SAMPLES = 8
_NEIGHBOURS = np.arange(-7, 8)
_MIN_SPIKE_STEPS = 12  # a spike's height, in typical sample-to-sample steps


def without_glitches(seconds: Floats, values: Floats) -> Floats:
    """With NaN at each glitch. The input is not changed."""
    faster_than_1_hz = len(values) > 0 and len(values) > 1.5 * (seconds[-1] - seconds[0])
    for find in (_dropouts, partial(_spikes, max_samples=2 if faster_than_1_hz else 1)):
        known = ~np.isnan(values)
        readings = values if known.all() else values[known]
        if len(readings) >= len(_NEIGHBOURS) and len(glitches := find(readings)):
            values = values.copy()
            values[np.flatnonzero(known)[glitches]] = np.nan
    return values


def _dropouts(values: Floats) -> Ints:
    """Brief, scattered runs at the minimum or maximum, entered by a jump of over half the channel's range."""
    dropped = np.zeros(len(values), bool)
    for extreme in (values.min(), values.max()):
        there = values == extreme
        if not 3 <= np.count_nonzero(there) <= len(values) / 4:
            continue
        starts, stops = true_runs(there).T
        if len(starts) < 3 or there[starts[0] : stops[-1]].mean() > 0.25:
            continue
        if np.median(np.abs(values[starts - 1] - extreme)) > np.ptp(values[~there]) / 2:
            dropped[there] = np.repeat(stops - starts <= _MAX_DROPOUT_SAMPLES, stops - starts)
    return dropped.nonzero()[0]


def _spikes(values: Floats, max_samples: int) -> Ints:
    """Samples far from the local median, against both the channel's 5-95 % range and the steps nearby."""
    steps = np.abs(values[1:] - values[:-1])
    stride = len(values) // 500 + 1
    some_values, some_steps = np.sort(values[::stride]), np.sort(steps[::stride])
    some_steps = some_steps[some_steps.searchsorted(0, side="right") :]
    if not len(some_steps):
        return np.empty(0, np.intp)
    twentieth = len(some_values) // 20
    travel = some_values[-1 - twentieth] - some_values[twentieth]
    least = max(travel / 2, _MIN_SPIKE_STEPS * some_steps[len(some_steps) // 2])
    if not len(jumps := (steps > least).nonzero()[0]):
        return np.empty(0, np.intp)
    suspects = np.concatenate([jumps, jumps + 1])[:, None]
    nearby = values.take(suspects + np.arange(-max_samples, max_samples + 1), mode="clip")
    height = np.abs(values[suspects[:, 0]] - np.sort(nearby)[:, max_samples])
    # The four largest steps may be those of this spike and of one neighbour.
    local_step = np.sort(steps.take(suspects + _NEIGHBOURS, mode="clip"))[:, -5]
    return np.asarray(suspects[height > np.maximum(least, _MIN_SPIKE_STEPS * local_step), 0])
