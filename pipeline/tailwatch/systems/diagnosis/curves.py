"""Recordings as arrays of one shape, and their deviations from a healthy unit in the same conditions."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.history import run_starts
from tailwatch_models.arrays import Ints, Mask, Objects, Reals
from tailwatch_models.classification.normal import NormalModel
from tailwatch_models.stats import known_mean

_MOST_MISSING = 0.25
_FEWEST_POINTS = 4


@dataclass(frozen=True)
class Comparison:
    """Curves are (recordings, channels, points)."""

    channels: Sequence[str]
    measured: Reals
    expected: Reals
    deviations: Reals
    """Measured less expected, with gaps imputed."""
    reasons: Objects
    """Why a recording cannot be judged; empty where it can."""

    @property
    def usable(self) -> Mask:
        return np.asarray(self.reasons == "")

    def only(self, rows: Ints) -> Comparison:
        measured, expected, deviations = self.measured[rows], self.expected[rows], self.deviations[rows]
        return Comparison(self.channels, measured, expected, deviations, self.reasons[rows])


@dataclass(frozen=True)
class InputSpec:
    """The part of each recording that a model reads. The fields are stored in the model's facts."""

    channels: Sequence[str]
    conditions: Sequence[str]
    points: int

    def read(self, samples: pd.DataFrame, ids: pd.Index) -> tuple[Reals, Reals]:
        """The curves, and each condition's mean. NaN where a value is unknown or past the recording's end."""
        columns = [*self.channels, *self.conditions]
        firsts = run_starts(samples.index.array)
        lengths, rows = np.diff(firsts, append=len(samples)), ids.get_indexer(samples.index[firsts])
        firsts, lengths, rows = (array[rows >= 0] for array in (firsts, lengths, rows))
        inside = np.arange(self.points) < lengths[:, None]
        sources = np.where(inside, firsts[:, None] + np.arange(self.points), 0)
        values = np.full((len(ids), len(columns), self.points), np.nan)
        for place, name in enumerate(columns):
            if name in samples:
                values[rows, place] = np.where(inside, samples[name].to_numpy(float)[sources], np.nan)
        curves, conditions = np.split(values, [len(self.channels)], axis=1)
        return curves, known_mean(conditions)

    def narrowed(self, samples: pd.DataFrame, ids: pd.Index) -> InputSpec:
        """To the length that four in five recordings reach, and the channels that most of them have."""
        points = min(self.points, int(samples.groupby(level=0).size().quantile(0.2))) if len(samples) else 0
        if points >= _FEWEST_POINTS:
            absent = missing(*InputSpec(self.channels, self.conditions, points).read(samples, ids))
            usual = np.array([*self.channels, *self.conditions])[absent.mean(axis=0) < 0.5]
            if channels := [name for name in self.channels if name in usual]:
                return InputSpec(channels, [name for name in self.conditions if name in usual], points)
        raise NotEnoughDataError("Most recordings are too short, or have long gaps in every channel.")

    def compare(self, normal: NormalModel, samples: pd.DataFrame, ids: pd.Index) -> Comparison:
        curves, conditions = self.read(samples, ids)
        reasons, names = np.full(len(ids), "", object), [*self.channels, *self.conditions]
        set_reasons(
            reasons, normal.extrapolates(conditions), self.conditions, "Unlike anything in training: {}."
        )
        set_reasons(reasons, missing(curves, conditions), names, "Too little was recorded of {}.")
        expected = normal.expected(conditions)
        deviations = normal.impute(np.where((reasons == "")[:, None, None], curves - expected, 0))
        return Comparison(self.channels, curves, expected, deviations, reasons)


def missing(curves: Reals, conditions: Reals) -> Mask:
    """(recordings, channels then conditions): too little of it is known to fill the gaps."""
    return np.hstack([np.isnan(curves).mean(axis=2) > _MOST_MISSING, np.isnan(conditions)])


def set_reasons(reasons: Objects, flags: Mask, names: Sequence[str], reason: str) -> None:
    """`flags` is (recordings, names). The flagged names go in the reason's braces."""
    for row in np.flatnonzero(flags.any(axis=1)):
        reasons[row] = reason.format(", ".join(np.array(names)[flags[row]]))
