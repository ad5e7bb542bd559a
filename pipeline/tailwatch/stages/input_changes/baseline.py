"""How a fleet's sensors follow its conditions, so that weather is not taken for a change in the input."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tailwatch.stages.input_changes.series import InputSeries

_FEWEST, _MOST = 5, 15
"""Recordings of each position."""
_WILD = 10
"""In median absolute residuals."""


@dataclass(frozen=True)
class Baseline:
    """Frames have the series' rows and a column per sensor."""

    slopes: pd.DataFrame
    """A row per condition."""
    residuals: pd.DataFrame
    """The sensors, less the conditions' effect."""
    scatter: pd.DataFrame
    """What chance gives a residual within one position. It is wider in conditions unlike the baseline's."""
    fleet_scatter: pd.DataFrame
    """The same, with the differences between positions."""
    condition_scatter: pd.Series


def fit_baseline(series: InputSeries) -> Baseline:
    """Least squares within positions, on the oldest recordings of each, before any new change."""
    by_position = series.recordings.groupby("position_id")
    old = (~series.recordings["is_new"]).groupby(series.positions).transform("sum")
    rows = (by_position.cumcount() < old.clip(_FEWEST, _MOST)).to_numpy()
    positions = series.positions[rows]

    def centred(frame: pd.DataFrame) -> pd.DataFrame:
        return frame[rows] - frame[rows].groupby(positions).transform("median")

    conditions = series.conditions.dropna(axis=1, how="all")
    condition_scatter = _scatter(centred(conditions)).fillna(0)
    scale = condition_scatter + 1e-6 * conditions.abs().median() + 1e-9
    inputs, outputs = (centred(conditions) / scale).fillna(0), centred(series.sensors).fillna(0)
    kept = (inputs.abs() < _WILD).all(axis=1).to_numpy()
    inverse = np.linalg.inv(inputs[kept].T @ inputs[kept] + np.eye(len(scale)))
    fitted = 0 * outputs
    for _ in range(3):
        limit = _WILD * (outputs - fitted).abs().median()
        tamed = fitted + (outputs - fitted).clip(-limit, limit, axis=1)
        terms = inverse @ inputs[kept].to_numpy().T @ tamed[kept].to_numpy()
        fitted = pd.DataFrame(inputs.to_numpy() @ terms, outputs.index, outputs.columns)
    slopes = pd.DataFrame(terms, scale.index, outputs.columns).div(scale, axis=0)

    residuals = residuals_of(series, slopes)
    within = _scatter(centred(residuals))
    overall = np.maximum(within, 1.4826 * (residuals[rows] - residuals[rows].median()).abs().median())
    standard = ((conditions - conditions[rows].median()) / scale).fillna(0).to_numpy()
    widening = np.sqrt(1 + (standard @ inverse * standard).sum(axis=1))
    # A channel that never moved, such as a version number, gives no scale to judge a step by.
    scatter, fleet_scatter = (
        pd.DataFrame(np.outer(widening, np.where(within > 0, each, np.nan)), columns=residuals.columns)
        for each in (within, overall)
    )
    return Baseline(slopes, residuals, scatter, fleet_scatter, condition_scatter)


def residuals_of(series: InputSeries, slopes: pd.DataFrame) -> pd.DataFrame:
    conditions = series.conditions.reindex(columns=slopes.index)
    return series.sensors.reindex(columns=slopes.columns).sub(conditions.to_numpy() @ slopes.to_numpy())


def _scatter(deviations: pd.DataFrame) -> pd.Series:
    """A standard deviation from the 90th percentile, which suits coarse sensors and wild readings alike."""
    return deviations.abs().quantile(0.9) / 1.645
