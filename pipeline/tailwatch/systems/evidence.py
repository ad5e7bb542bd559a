"""The sentence and the picture that go with a verdict on a component."""

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.comparison import Comparison
from tailwatch.systems.results import ABNORMAL, Lines
from tailwatch.systems.verdicts import UNKNOWN, Verdicts, likeliest_faults
from tailwatch_models.classification.lesson import Floats
from tailwatch_models.classification.normal import Normal
from tailwatch_models.classification.sensor_error import SensorErrors

_ATYPICAL_BELOW = 0.75
_GRAVE_FROM = 2
"""Sensors that are grossly off. One alone may itself have failed."""


def explained_faults(
    verdicts: Verdicts,
    comparison: Comparison,
    sensors: SensorErrors,
    normal: Normal,
    feed: Feed,
    time_label: str,
) -> pd.DataFrame:
    faults, likeliest = verdicts.faults(), likeliest_faults(verdicts.probabilities)
    owners = np.array([component for component, states in verdicts.named.items() for _ in states[1:]], object)
    states, components = faults["state"].to_numpy(object), faults["component"].to_numpy(object)
    sentences, charts = np.full((2, len(faults)), None, object)
    unknown = states == UNKNOWN
    doubts, withheld = verdicts.doubts[faults.index], np.concatenate(list(verdicts.withheld.values()))
    sentences[unknown] = np.where(doubts == "", withheld, doubts)[unknown]
    for component, (healthy, *_) in verdicts.named.items():
        places = np.flatnonzero((components == component) & ~unknown & (states != healthy))
        rows = faults.index.to_numpy()[places]
        # What the other components' faults account for is no evidence against this one.
        others = np.tensordot(likeliest[rows] * (owners != component), normal.arrays["effects"], 1)
        gaps = comparison.deviations[rows] - others
        # A named fault shows where the gap is like its mean effect. Chance may leave a wider one elsewhere.
        own = np.tensordot(likeliest[rows] * (owners == component), normal.arrays["effects"], 1)
        sought = np.where((states[places] == ABNORMAL)[:, None, None], gaps, own)
        strengths = gaps * sought / normal.arrays["scatter"] ** 2
        lone = sensors.significant[rows] & (states[places] == ABNORMAL)
        channels = np.where(lone, sensors.channels[rows], strengths.sum(axis=2).argmax(axis=1))
        clearest = np.arange(len(rows)), channels
        points = strengths[clearest].argmax(axis=1)
        measured = _plotted(comparison.measured[rows, channels])
        expected = _plotted(comparison.expected[rows, channels] + others[clearest])
        for turn, (place, channel, point) in enumerate(zip(places, channels, points.tolist(), strict=True)):
            name = comparison.channels[channel]
            unit = feed.channels[name].unit
            opening = "Unlike normal, and unlike any named fault. " if states[place] == ABNORMAL else ""
            reading = _off_by(gaps[turn, channel, point], unit)
            sentences[place] = f"{opening}It shows most in {name}, which reads {reading}."
            if states[place] != ABNORMAL and verdicts.trust[component][rows[turn]] < _ATYPICAL_BELOW:
                sentences[place] += " It is unlike the confirmed examples, so the state may be another."
            if lone[turn]:
                sentences[place] += f" Only {name} disagrees with the other sensors, so check it first."
            charts[place] = [
                Lines(
                    kind="lines",
                    title=f"{name}, beside what a healthy {component} gives",
                    x_label=time_label,
                    y_label=unit,
                    x=list(range(gaps.shape[2])),
                    series={"measured": measured[turn], "expected": expected[turn]},
                    mark=point,
                )
            ]
    gross = normal.gross(comparison.deviations, likeliest).sum(axis=1) >= _GRAVE_FROM
    grave = (gross & ~sensors.significant)[faults.index] & (states == ABNORMAL)
    return faults.assign(evidence=sentences, charts=charts, grave=grave)


def _off_by(gap: float, unit: str) -> str:
    amount = np.format_float_positional(abs(gap), 3, fractional=False, trim="-")
    return " ".join(filter(None, [amount, unit, "high" if gap > 0 else "low"]))


def _plotted(curves: Floats) -> list[list[float | None]]:
    values = curves.round(4).astype(object)
    values[np.isnan(curves)] = None
    return list(values.tolist())
