"""A linear baseline of sensors on operating conditions, so that weather is not taken for a change.

sensor = the unit's own level + conditions @ slopes + noise. The slopes are shared by the fleet.
"""

from typing import NamedTuple

import numpy as np

from tailwatch_models.arrays import Ints, Mask, Reals
from tailwatch_models.signal.groups import grouped_median
from tailwatch_models.stats import SIGMAS_PER_MAD

_OUTLIER = 10
"""In scatters for a condition, and in median absolute residuals for a sensor."""


class ConditionBaseline(NamedTuple):
    """A scatter is a robust standard deviation."""

    slopes: Reals
    """[condition, sensor]"""
    residuals: Reals
    """[row, sensor]: sensors - conditions @ slopes. Each unit's own level is still in them."""
    scatter: Reals
    """[row, sensor]: of a residual within one unit, times √(1 + the row's leverage)."""
    fleet_scatter: Reals
    """The same, with the differences between units included."""
    condition_scatter: Reals
    """[condition]: within one unit."""


def fit_baseline(sensors: Reals, conditions: Reals, units: Ints, reference: Mask) -> ConditionBaseline:
    """Ridge regression within units on the `reference` rows, with winsorised residuals.

    Rows are sorted by unit, such as an engine. Readings may be NaN, but each condition needs one that is not.
    """
    _, starts, unit_of, counts = np.unique_all(units[reference])

    def centred(values: Reals) -> Reals:
        medians = grouped_median(values[reference], unit_of, range(counts.max()), starts)
        return np.asarray(values[reference] - medians[unit_of])

    condition_scatter = np.nan_to_num(_scatter(centred(conditions)))
    scale = condition_scatter + 1e-6 * _quantile(np.abs(conditions), 0.5) + 1e-9
    inputs, outputs = np.nan_to_num(centred(conditions) / scale), np.nan_to_num(centred(sensors))
    kept = (np.abs(inputs) < _OUTLIER).all(axis=1)
    inverse = np.linalg.inv(inputs[kept].T @ inputs[kept] + np.eye(len(scale)))
    fitted = np.zeros_like(outputs)
    for _ in range(3):
        limit = _OUTLIER * np.median(np.abs(outputs - fitted), axis=0)
        winsorised = fitted + (outputs - fitted).clip(-limit, limit)
        weights = inverse @ inputs[kept].T @ winsorised[kept]
        fitted = inputs @ weights
    slopes = weights / scale[:, None]

    residuals = sensors - conditions @ slopes
    within = _scatter(centred(residuals))
    deviations = np.abs(residuals[reference] - _quantile(residuals[reference], 0.5))
    overall = np.maximum(within, SIGMAS_PER_MAD * _quantile(deviations, 0.5))
    standard = np.nan_to_num((conditions - _quantile(conditions[reference], 0.5)) / scale)
    leverage = (standard @ inverse * standard).sum(axis=1, keepdims=True)
    # A channel that never moved, such as a version number, gives no scale to judge a step by.
    inflation = np.where(within > 0, (1 + leverage) ** 0.5, np.nan)
    return ConditionBaseline(slopes, residuals, inflation * within, inflation * overall, condition_scatter)


def _scatter(deviations: Reals) -> Reals:
    """From the 90th percentile: the median would be zero for a coarse sensor."""
    return _quantile(np.abs(deviations), 0.9) / 1.645


def _quantile(values: Reals, share: float) -> Reals:
    """Of each column's known values. A column with none gives NaN, without NumPy's warning."""
    empty = np.isnan(values).all(axis=0)
    quantiles = np.nanquantile(np.where(empty, 0, values), share, axis=0) if empty.size else 0
    return np.where(empty, np.nan, quantiles)
