"""The two-parameter Weibull distribution, fitted to right-censored and left-truncated lives."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import minimize_scalar

from tailwatch_models.arrays import Floats, Mask

MIN_FAILURES = 3
_SHAPE_BOUNDS = (0.1, 30)


class Weibull(NamedTuple):
    """Survival is exp(-(t / scale)^shape). All NaN where there is no fit."""

    shape: float = np.nan
    scale: float = np.nan
    log_likelihood: float = np.nan
    """Up to a term that depends only on the number of failures."""


# scipy.stats.weibull_min.fit allows censoring, but not truncation.
def fit_weibull(ages: Floats, failed: Mask, entry_ages: ArrayLike = 0) -> Weibull:
    """By maximum likelihood. Each life is observed from its entry age, and is censored unless it failed."""
    failures, longest = failed.sum(), ages.max(initial=0)
    entries = np.asarray(entry_ages, np.float64)
    if failures < MIN_FAILURES or not (ages > entries).any():
        return Weibull()
    ends, entries = ages / longest, entries / longest
    log_ages = np.log(ends[failed]).sum()

    def exposure(shape: float) -> float:
        return float((ends**shape - entries**shape).sum())

    def cost(log_shape: float) -> float:
        """The negative profile log-likelihood: the scale takes its best value for this shape."""
        shape = np.exp(log_shape)
        return float(failures * np.log(longest * exposure(shape) / shape) - (shape - 1) * log_ages)

    best = minimize_scalar(cost, bounds=np.log(_SHAPE_BOUNDS), method="bounded", options={"xatol": 1e-8})
    shape = float(np.exp(best.x))
    if np.isclose(shape, _SHAPE_BOUNDS, rtol=1e-3).any():
        return Weibull()
    return Weibull(shape, longest * (exposure(shape) / failures) ** (1 / shape), -best.fun)
