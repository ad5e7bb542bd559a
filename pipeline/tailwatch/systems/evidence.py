"""The sentence and the picture that go with a verdict on a component."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.feeds.feed import Feed
from tailwatch.systems.results import Lines
from tailwatch.systems.verdicts import ABNORMAL, UNKNOWN, Verdicts
from tailwatch_models.diagnosis.lesson import Floats


@dataclass(frozen=True)
class Comparison:
    """Recordings beside a healthy unit in the same conditions. Arrays are (recordings, channels, points)."""

    channels: Sequence[str]
    measured: Floats
    expected: Floats
    deviations: Floats
    sigmas: Floats
    doubts: NDArray[np.object_]
    """Why a recording cannot be compared; empty where it can."""


def explained_faults(verdicts: Verdicts, comparison: Comparison, feed: Feed, time_label: str) -> pd.DataFrame:
    faults = verdicts.faults()
    sentences = np.full(len(verdicts.ids), "", object)
    charts = np.full(len(verdicts.ids), None, object)
    unhealthy = ~faults["healthy"].fillna(True).to_numpy(bool)
    for row in faults.index[unhealthy].unique():
        sentences[row], chart = _furthest(comparison, row, feed, time_label)
        charts[row] = [chart]
    rows, states = faults.index.to_numpy(), faults["state"].to_numpy()
    evidence = np.full(len(faults), None, object)
    evidence[unhealthy] = sentences[rows[unhealthy]]
    evidence[states == ABNORMAL] = (
        "Unlike normal, and unlike any named fault. " + evidence[states == ABNORMAL]
    )
    evidence[states == UNKNOWN] = [
        doubt or "No one state is likely." for doubt in verdicts.doubts[rows[states == UNKNOWN]]
    ]
    shown = charts[rows]
    shown[~unhealthy] = None
    return faults.assign(evidence=evidence, charts=shown)


def _furthest(comparison: Comparison, row: int, feed: Feed, time_label: str) -> tuple[str, Lines]:
    sigmas = np.abs(comparison.sigmas[row])
    channel = int((sigmas**2).sum(axis=1).argmax())
    point = int(sigmas[channel].argmax())
    name, gap = comparison.channels[channel], comparison.deviations[row, channel, point]
    unit = feed.channels[name].unit
    amount = f"{np.format_float_positional(abs(gap), 3, fractional=False, trim='-')} {unit}".strip()
    curves = {"measured": comparison.measured[row, channel], "healthy": comparison.expected[row, channel]}
    chart = Lines(
        kind="lines",
        title=f"{name} beside a healthy unit",
        x_label=time_label,
        y_label=unit,
        x=list(range(sigmas.shape[1])),
        series={
            label: [None if math.isnan(value) else value for value in y.round(4).tolist()]
            for label, y in curves.items()
        },
        mark=point,
    )
    return f"{name} is furthest from normal, reading {amount} {'high' if gap > 0 else 'low'}.", chart
