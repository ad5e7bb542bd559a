"""The probability that a life ends within some days: by the model up to its horizon, then by Weibull."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import ndtr

Floats = NDArray[np.float64]

_Z = 1.6449
"""The ends of a 90 % interval, in standard deviations."""
_NEAR_HORIZON = 0.8
_LEAST_SPREAD_THERE = 0.3
"""The horizon squeezes an estimate near it against its low end, so their distance understates the spread."""


@dataclass(frozen=True)
class Risk:
    modelled: Floats
    """The probability within the model's reach."""
    hazard: Floats
    """Weibull's cumulative hazard over the remaining days. NaN where those need a fit that there is not."""
    has_model: NDArray[np.bool_]

    def probability(self, hazard_factor: ArrayLike = 1) -> Floats:
        return np.asarray(1 - (1 - self.modelled) * np.exp(-self.hazard * np.asarray(hazard_factor)))


def risk_within(parts: pd.DataFrame, days: ArrayLike) -> Risk:
    """`parts` has a life with `use_per_day` and `days_unseen`, and `age_days`, `shape` and `scale_days`.

    Any may be NaN. Days count from the start of today.
    """
    low, middle, high, horizon, rate, unseen, age, shape, scale = (
        parts[name].to_numpy(float)
        for name in (
            *("rul_low", "rul", "rul_high", "horizon", "use_per_day", "days_unseen"),
            *("age_days", "shape", "scale_days"),
        )
    )
    ahead = np.asarray(days, float)
    has_model = ~np.isnan(middle + rate)
    sight = np.where(high >= horizon, horizon, np.inf)
    with np.errstate(divide="ignore"):
        reach = np.clip(np.where(has_model, sight / rate - unseen, 0), 0, ahead)

    def hazard(start: ArrayLike, end: ArrayLike) -> Floats:
        return np.asarray(((age + end) / scale) ** shape - ((age + start) / scale) ** shape)

    modelled = _by_interval(np.clip(rate * (unseen + ahead), 0, sight), low, middle, high, horizon)
    # With even its low end at the horizon, the model gives no more than an upper bound.
    modelled = np.where(low >= horizon, np.fmin(modelled, -np.expm1(-hazard(0, reach))), modelled)
    beyond = np.where(has_model & (reach >= ahead), 0, hazard(reach, ahead))
    return Risk(np.where(has_model, modelled, 0), beyond, has_model)


def _by_interval(use: Floats, low: Floats, middle: Floats, high: Floats, horizon: Floats) -> Floats:
    """A log-normal on each side of the estimate: 5 % at the low end, 50 % there, 95 % at the high end."""
    cut_off = high >= horizon
    squeezed = cut_off & (middle >= _NEAR_HORIZON * horizon)
    use, low, middle, high = (np.log(life + horizon / 1000) for life in (use, low, middle, high))
    below = np.maximum((middle - low) / _Z, np.where(squeezed, _LEAST_SPREAD_THERE, 1e-6))
    above = np.maximum((high - middle) / _Z, np.where(cut_off, below, 1e-6))
    return np.asarray(
        ndtr(np.where(squeezed | (use < middle), (use - low) / below - _Z, (use - middle) / above))
    )
