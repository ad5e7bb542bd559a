"""Censored lives, estimates of lives, and the baseline that estimates them from age alone."""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Floats

COVERAGE = 0.9
LEVELS = (np.arange(40) + 0.5) / 40
"""Evenly spread quantiles, whose mean stands for the mean of a distribution."""


@dataclass(frozen=True)
class LifeBounds:
    """They are equal where the failure was seen, and `most` is infinite for a right-censored life."""

    least: Floats
    most: Floats


@dataclass(frozen=True)
class LifeEstimate:
    rul: Floats
    rul_low: Floats
    rul_high: Floats

    @classmethod
    def capped(cls, horizon: float, quantiles: Floats, low: Floats, high: Floats) -> LifeEstimate:
        """From each life's quantiles at `LEVELS`, and its interval."""
        low, high = low.clip(0, horizon), high.clip(0, horizon)
        return cls(quantiles.clip(0, horizon).mean(1).clip(low, high), low, high)


@dataclass(frozen=True)
class WeibullBaseline:
    """The posterior predictive over a grid of shapes and scales, so few failures give a wide interval."""

    ages: Floats
    hazard: Floats
    """Cumulative, at each of those ages."""

    @classmethod
    def fit(cls, entry_age: Floats, lives: LifeBounds, weight: Floats) -> WeibullBaseline:
        """Lives are left-truncated at `entry_age`, when they came on record."""
        oldest = lives.least.max() + 1
        ages = np.concatenate([[0], oldest * np.geomspace(1e-3, 4, 500)])
        scales = oldest * np.geomspace(0.03, 10, 300)[:, None]
        hazards, log_likelihoods = [], []
        for shape in np.geomspace(1, 12, 30):
            entry, least, most = ((age / scales) ** shape for age in (entry_age, lives.least, lives.most + 1))
            log_likelihoods.append((entry - least + np.log(-np.expm1(least - most))) @ weight)
            hazards.append((ages / scales) ** shape)
        log_survival = np.logaddexp.reduce(np.concatenate(log_likelihoods)[:, None] - np.concatenate(hazards))
        return cls(ages, log_survival[0] - log_survival)

    def estimate(self, age: Floats, horizon: float) -> LifeEstimate:
        # Beyond the oldest life on record, only the longest-lived fits survive, and life would seem to grow.
        age = np.minimum(age, self.ages[-1] / 4)[:, None]
        levels = np.array([*LEVELS, (1 - COVERAGE) / 2, (1 + COVERAGE) / 2])
        hazard = np.interp(age, self.ages, self.hazard) - np.log1p(-levels)
        left = np.interp(hazard, self.hazard, self.ages) - age
        return LifeEstimate.capped(horizon, left[:, :-2], left[:, -2], left[:, -1])
