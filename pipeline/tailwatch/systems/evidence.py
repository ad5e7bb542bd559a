"""The sentence and the picture that go with a verdict on a component."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.feeds.feed import Feed
from tailwatch.systems.results import Lines
from tailwatch.systems.verdicts import ABNORMAL, UNKNOWN, Verdicts, likeliest_faults
from tailwatch_models.diagnosis.lesson import Floats
from tailwatch_models.diagnosis.normal import Normal


@dataclass(frozen=True)
class Comparison:
    """Recordings beside a healthy unit in the same conditions. Arrays are (recordings, channels, points)."""

    channels: Sequence[str]
    measured: Floats
    expected: Floats
    deviations: Floats
    doubts: NDArray[np.object_]
    """Why a recording cannot be compared; empty where it can."""


def explained_faults(
    verdicts: Verdicts, comparison: Comparison, normal: Normal, feed: Feed, time_label: str
) -> pd.DataFrame:
    faults, likeliest = verdicts.faults(), likeliest_faults(verdicts.probabilities)
    owners = np.array([component for component, states in verdicts.named.items() for _ in states[1:]], object)
    sentences, charts = np.full((2, len(faults)), None, object)
    for place in np.flatnonzero(~faults["healthy"].fillna(False).to_numpy(bool)).tolist():
        row, component, state = (
            faults.index[place],
            faults["component"].iat[place],
            faults["state"].iat[place],
        )
        if state == UNKNOWN:
            sentences[place] = comparison.doubts[row] or "No one state is likely."
            continue
        # What the other components' faults account for is no evidence against this one.
        others = np.tensordot(likeliest[row] * (owners != component), normal.arrays["effects"], 1)
        gaps = comparison.deviations[row] - others
        sigmas = np.abs(gaps / normal.arrays["scatter"])
        channel = int((sigmas**2).sum(axis=1).argmax())
        name, point = comparison.channels[channel], int(sigmas[channel].argmax())
        unit = feed.channels[name].unit
        opening = "Unlike normal, and unlike any named fault. " if state == ABNORMAL else ""
        sentences[place] = (
            f"{opening}{name} is furthest from normal, reading {_off_by(gaps[channel, point], unit)}."
        )
        curves = {
            "measured": comparison.measured[row, channel],
            "expected": comparison.expected[row, channel] + others[channel],
        }
        charts[place] = [
            Lines(
                kind="lines",
                title=f"{name}, beside what a healthy {component} gives",
                x_label=time_label,
                y_label=unit,
                x=list(range(gaps.shape[1])),
                series={label: _plotted(curve) for label, curve in curves.items()},
                mark=point,
            )
        ]
    return faults.assign(evidence=sentences, charts=charts)


def _off_by(gap: float, unit: str) -> str:
    amount = np.format_float_positional(abs(gap), 3, fractional=False, trim="-")
    return " ".join(filter(None, [amount, unit, "high" if gap > 0 else "low"]))


def _plotted(curve: Floats) -> list[float | None]:
    return [None if math.isnan(value) else value for value in curve.round(4).tolist()]
