"""The probability of failure: from the remaining-life model up to its horizon, and from Weibull beyond it.

A time to a limit says nothing of other failures, so there Weibull competes with it over the same days.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import ndtr

from tailwatch_models.arrays import Floats, Mask

_ESTIMATE = ["rul_low", "rul", "rul_high", "horizon", "use_per_day", "days_since_estimate"]
RISK_COLUMNS = [*_ESTIMATE, "age_days", "shape", "scale_days"]
"""A part's remaining-life estimate, then its age and its Weibull fit. Any may be NaN."""
_Z = 1.6449
"""The ends of a 90 % interval, in standard deviations."""
# The horizon caps the estimate, so near it the distance to the low end understates sigma.
_NEAR_HORIZON, _MIN_SIGMA_NEAR_HORIZON = 0.8, 0.3
_DRAWS = 1000


class FailureRisk(NamedTuple):
    """For each part, P = 1 - (1 - modelled) × exp(-hazard)."""

    modelled: Floats
    """The probability of failure within the model's horizon."""
    hazard: Floats
    """The Weibull cumulative hazard of other failures. NaN where it is needed and there is no fit."""
    has_model: Mask

    def probability(self, hazard_factor: ArrayLike = 1) -> Floats:
        return np.asarray(1 - (1 - self.modelled) * np.exp(-self.hazard * np.asarray(hazard_factor)))

    def count_interval(self, failures_on_record: int) -> tuple[int, int]:
        """The 90 % interval of the number of failures, by Monte Carlo.

        A failure rate fitted to n failures is uncertain, so each draw scales the hazard by Gamma(n, 1 / n).
        """
        rng, n = np.random.default_rng(0), max(failures_on_record, 1)
        probabilities = self.probability(rng.gamma(n, 1 / n, (_DRAWS, 1)))
        counts = (rng.random(probabilities.shape) < probabilities).sum(axis=1)
        low, high = np.quantile(counts, [0.05, 0.95], method="inverted_cdf")
        return int(low), int(high)


def failure_risk(parts: ArrayLike, days: ArrayLike, to_limit: ArrayLike = False) -> FailureRisk:
    """Within `days` from the start of today. `parts` has a row per part, with the `RISK_COLUMNS`.

    `to_limit` is true for each estimate that is a time to a limit. With no Weibull fit, that stands alone.
    """
    low, median, high, horizon, rate, elapsed, age, shape, scale = np.asarray(parts, float).T
    ahead = np.asarray(days, float)
    has_model = ~np.isnan(median + rate)
    max_use = np.where(high >= horizon, horizon, np.inf)
    with np.errstate(divide="ignore", over="ignore"):
        modelled_days = np.clip(np.where(has_model, max_use / rate - elapsed, 0), 0, ahead)

    def hazard(start: ArrayLike, end: ArrayLike) -> Floats:
        return np.asarray(((age + end) / scale) ** shape - ((age + start) / scale) ** shape)

    modelled = _life_cdf(np.clip(rate * (elapsed + ahead), 0, max_use), low, median, high, horizon)
    # With even its low end at the horizon, the model gives no more than an upper bound.
    by_weibull = -np.expm1(-hazard(0, modelled_days))
    competes = has_model & np.asarray(to_limit, bool) & ~np.isnan(by_weibull)
    modelled = np.where((low >= horizon) & ~competes, np.fmin(modelled, by_weibull), modelled)
    beyond = np.where(has_model & (modelled_days >= ahead), 0, hazard(modelled_days, ahead))
    return FailureRisk(
        np.where(has_model, modelled, 0), np.where(competes, hazard(0, ahead), beyond), has_model
    )


def _life_cdf(use: Floats, low: Floats, median: Floats, high: Floats, horizon: Floats) -> Floats:
    """A two-piece log-normal: 5 % at the low end, 50 % at the estimate and 95 % at the high end."""
    capped = high >= horizon
    near_horizon = capped & (median >= _NEAR_HORIZON * horizon)
    use, low, median, high = (np.log(life + horizon / 1000) for life in (use, low, median, high))
    sigma_below = np.maximum((median - low) / _Z, np.where(near_horizon, _MIN_SIGMA_NEAR_HORIZON, 1e-6))
    sigma_above = np.maximum((high - median) / _Z, np.where(capped, sigma_below, 1e-6))
    z = np.where(near_horizon | (use < median), (use - low) / sigma_below - _Z, (use - median) / sigma_above)
    return np.asarray(ndtr(z))
