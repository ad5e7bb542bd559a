"""Recordings as arrays of one shape, with short gaps bridged and long ones owned up to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.turns import begins_a_run
from tailwatch_models.classification.lesson import Floats
from tailwatch_models.classification.normal import Observed

_MOST_MISSING = 0.25
_FEWEST_POINTS = 4


@dataclass(frozen=True)
class View:
    """The part of each recording that a model looks at."""

    channels: Sequence[str]
    conditions: Sequence[str]
    points: int

    def observe(self, samples: pd.DataFrame, ids: pd.Index) -> Observed:
        """NaN where a value is unknown, or lies past the recording's end."""
        columns = [*self.channels, *self.conditions]
        firsts = np.flatnonzero(begins_a_run(samples.index.array))
        lengths, rows = np.diff(firsts, append=len(samples)), ids.get_indexer(samples.index[firsts])
        firsts, lengths, rows = (array[rows >= 0] for array in (firsts, lengths, rows))
        inside = np.arange(self.points) < lengths[:, None]
        sources = np.where(inside, firsts[:, None] + np.arange(self.points), 0)
        values = np.full((len(ids), len(columns), self.points), np.nan)
        for place, name in enumerate(columns):
            if name in samples:
                values[rows, place] = np.where(inside, samples[name].to_numpy(float)[sources], np.nan)
        curves, conditions = np.split(values, [len(self.channels)], axis=1)
        return Observed(curves, known_mean(conditions))

    def narrowed(self, samples: pd.DataFrame, ids: pd.Index) -> View:
        """Without the end that many recordings do not reach, and the channels that most of them lack."""
        points = min(self.points, int(samples.groupby(level=0).size().quantile(0.2))) if len(samples) else 0
        if points >= _FEWEST_POINTS:
            absent = lacking(View(self.channels, self.conditions, points).observe(samples, ids)).mean(axis=0)
            usual = {name for name, share in zip(self.names, absent, strict=True) if share < 0.5}
            if channels := [name for name in self.channels if name in usual]:
                return View(channels, [name for name in self.conditions if name in usual], points)
        raise NotEnoughDataError("Most recordings are too short, or have long gaps in every channel.")

    @property
    def names(self) -> list[str]:
        return [*self.channels, *self.conditions]


def known_mean(curves: Floats) -> Floats:
    """Over the points; NaN where none is known."""
    counts = np.isfinite(curves).sum(axis=-1)
    return np.asarray(np.nansum(curves, axis=-1) / np.where(counts, counts, np.nan))


def lacking(seen: Observed) -> NDArray[np.bool_]:
    """(recordings, channels then conditions): too little of it is known to bridge the gaps."""
    return np.hstack([np.isnan(seen.curves).mean(axis=2) > _MOST_MISSING, np.isnan(seen.conditions)])


def bridged(curves: Floats) -> Floats:
    """Gaps filled before there is a model to do it: along the mean curve, at their neighbours' level."""
    known, points = np.isfinite(curves), np.arange(curves.shape[2])
    typical = np.nansum(curves, axis=0) / known.sum(axis=0).clip(min=1)
    offsets = curves - typical
    for row, channel in np.argwhere(~known.all(axis=2)):
        here = known[row, channel]
        offsets[row, channel] = np.interp(points, points[here], offsets[row, channel, here])
    filled: Floats = typical + offsets
    return filled
