"""From a model's inference to each component's reported state, with a sentence and a chart as evidence."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.diagnosis.curves import Comparison
from tailwatch.systems.diagnosis.examples import States
from tailwatch.systems.results import ABNORMAL, Lines, chart_points
from tailwatch_models.arrays import Ints, Objects, Reals, under
from tailwatch_models.classification.clusters import in_untrusted_cluster
from tailwatch_models.classification.diagnoser import Diagnoser, Inference
from tailwatch_models.classification.mahalanobis import summarise

UNKNOWN = "unknown"

_LEAST_PROBABILITY = 0.5
_ATYPICAL_BELOW = 0.75
_GRAVE_FROM = 2
"""Sensors that are grossly off. One alone may itself have failed."""
_SENSOR = "The state rests on {}, which disagrees with the other sensors. Check that sensor."
_CLUSTERS = (
    "The past falls into {} distinct groups, which differ most in {}, and this one is not known to be "
    "healthy. Inspect a unit that reads like this, and add what you find to the inspections record."
)


@dataclass(frozen=True)
class Findings:
    """A model's findings on some recordings. Its tables are (recordings, components)."""

    ids: pd.Index
    named: States
    samples: pd.DataFrame
    diagnoser: Diagnoser
    fleet_deviations: Reals
    comparison: Comparison
    """With each part's own normal."""
    inference: Inference

    @cached_property
    def reasons(self) -> Objects:
        """Why a state is `UNKNOWN`; empty where it is not. Of those set here, a later one prevails."""
        inference, channels = self.inference, self.comparison.channels
        reasons = np.full(inference.states.shape, "", object)
        reasons[self._highest_probability() < _LEAST_PROBABILITY] = "No one state is likely."
        if clusters := under(self.diagnoser.arrays, "clusters"):
            untrusted = in_untrusted_cluster(clusters, summarise(self.fleet_deviations))
            most_different = channels[int(clusters["differences"].argmax())]
            reason = _CLUSTERS.format(len(clusters["trusted"]), most_different)
            reasons[untrusted[:, None] & (inference.states == 0)] = reason
        for row, column in np.argwhere(inference.overturned).tolist():
            reasons[row, column] = _SENSOR.format(channels[int(inference.sensors.channels[row])])
        reasons[inference.anomaly_scores > 1] = ""
        return np.where(self.comparison.usable[:, None], reasons, self.comparison.reasons[:, None])

    @cached_property
    def likeliest(self) -> Objects:
        columns = zip(self.named.values(), self.inference.states.T, strict=True)
        return np.column_stack([np.array(names, object)[states] for names, states in columns])

    @cached_property
    def states(self) -> Objects:
        states = np.where(self.inference.anomaly_scores[:, None] > 1, ABNORMAL, self.likeliest)
        return np.where(self.reasons == "", states, UNKNOWN)

    @cached_property
    def probability(self) -> Reals:
        """As reported: discounted, and NaN where no state is named."""
        discounted = self._highest_probability() * self.inference.discounts
        return np.where(self.states == self.likeliest, discounted, np.nan)

    def faults(self, feed: Feed, time_label: str) -> pd.DataFrame:
        """As in `Results.faults`, but indexed by each recording's place in `ids`."""
        inference, abnormal, unknown = self.inference, self.states == ABNORMAL, self.states == UNKNOWN
        healthy = ~(abnormal | unknown) & (inference.states == 0)
        gross = self.diagnoser.normal.gross(self.comparison.deviations, inference.faults)
        grave = (gross.sum(axis=1) >= _GRAVE_FROM) & ~inference.sensors.significant
        sentences, charts = np.full((2, *healthy.shape), None)
        sentences[unknown] = self.reasons[unknown]
        for column in range(len(self.named)):
            rows = np.flatnonzero(~(healthy | unknown)[:, column])
            evidence = self._evidence(rows, column, feed, time_label)
            for row, (sentence, chart) in zip(rows, evidence, strict=True):
                sentences[row, column], charts[row, column] = sentence, [chart]
        columns, places = np.divmod(np.arange(healthy.size), len(self.ids))
        table = {
            "recording_id": self.ids[places],
            "component": np.array(list(self.named))[columns],
            "state": self.states.ravel("F"),
            "healthy": pd.arrays.BooleanArray(healthy.ravel("F"), unknown.ravel("F")),
            "probability": self.probability.ravel("F"),
            "evidence": sentences.ravel("F"),
            "charts": charts.ravel("F"),
            "grave": (grave[:, None] & abnormal).ravel("F"),
        }
        return pd.DataFrame(table, places)

    def _highest_probability(self) -> Reals:
        return np.column_stack([each.max(axis=1) for each in self.inference.probabilities])

    def _evidence(self, rows: Ints, column: int, feed: Feed, time_label: str) -> Iterator[tuple[str, Lines]]:
        """For those unhealthy recordings of one component: the channel and point that show it most."""
        normal, sensors = self.diagnoser.normal, self.inference.sensors
        comparison, faults = self.comparison.only(rows), self.inference.faults[rows]
        own = np.repeat(np.arange(len(self.named)), np.subtract(self.diagnoser.sizes, 1)) == column
        abnormal = self.states[rows, column] == ABNORMAL
        # What the other components' faults account for is no evidence against this one.
        others = normal.effect(faults * ~own)
        gaps, expected = comparison.deviations - others, comparison.expected + others
        contributions = normal.contributions(gaps, faults * own, abnormal)
        lone = sensors.significant[rows] & abnormal
        channels = np.where(lone, sensors.channels[rows], contributions.sum(axis=2).argmax(axis=1))
        for place, channel in enumerate(channels):
            name, point = comparison.channels[channel], int(contributions[place, channel].argmax())
            unit = feed.channels[name].unit
            sentence = f"It shows most in {name}, which reads {_off_by(gaps[place, channel, point], unit)}."
            if abnormal[place]:
                sentence = f"Unlike normal, and unlike any named fault. {sentence}"
            elif self.inference.discounts[rows[place], column] < _ATYPICAL_BELOW:
                sentence += " It is unlike the confirmed examples, so the state may be another."
            if lone[place]:
                sentence += f" Only {name} disagrees with the other sensors, so check it first."
            curves = {"measured": comparison.measured[place, channel], "expected": expected[place, channel]}
            chart = Lines(
                kind="lines",
                title=f"{name}, beside what a healthy {list(self.named)[column]} gives",
                x_label=time_label,
                y_label=unit,
                x=list(range(gaps.shape[2])),
                series={label: chart_points(curve, 4) for label, curve in curves.items()},
                mark=point,
            )
            yield sentence, chart


def _off_by(gap: float, unit: str) -> str:
    amount = np.format_float_positional(abs(gap), 3, fractional=False, trim="-")
    return " ".join(filter(None, [amount, unit, "high" if gap > 0 else "low"]))
