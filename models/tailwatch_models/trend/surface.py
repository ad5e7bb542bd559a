"""What the fleet's typical part reads: a polynomial of the conditions, plus an annual cycle."""

import math
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

import numpy as np

from tailwatch_models.arrays import Floats, Ints, Mask
from tailwatch_models.stats import known_median
from tailwatch_models.trend.season import annual_terms, fit_season

_ROWS_PER_TERM, _MOST_TERMS = 30, 130
_SLOPE_RIDGE, _CURVATURE_RIDGE = 0.01, 1.0
_BEYOND_RANGE = 1.0
"""Nothing is expected of a condition that lies this many times its usual range outside that range."""
_HUBER = 2


@dataclass(frozen=True)
class Surface:
    """Shapes: C conditions, T terms, P parameters."""

    lowest: Floats
    highest: Floats
    """(C) The usual range. Curvature stops at its ends. NaN for a condition that is not used."""
    powers: Floats
    """(T, C)"""
    weights: Floats
    """(T, P)"""
    intercept: Floats
    season: Floats
    """(2, P) The sine and cosine of the time of year, for what the conditions leave unexplained."""

    @classmethod
    def fit(cls, values: Floats, conditions: Floats, days: Floats, parts: Ints) -> Surface:
        """Rows are sorted by part, then time.

        The polynomial is fitted to the changes between a part's consecutive rows, which are free of its
        build, its wear and its washes.
        """
        lowest, highest = np.transpose([_usual_range(each) for each in conditions.T]).reshape(2, -1)
        count = values.shape[1]
        powers = _powers(~np.isnan(lowest), len(values))
        flat = cls(
            lowest, highest, powers, np.zeros((len(powers), count)), np.zeros(count), np.zeros((2, count))
        )
        terms, usable = flat._terms(conditions)
        steps, changes = np.diff(terms, axis=0), np.diff(values, axis=0)
        follows = (parts[1:] == parts[:-1]) & usable[1:] & usable[:-1]
        ridge = np.diag(np.where(powers.sum(axis=1) > 1, _CURVATURE_RIDGE, _SLOPE_RIDGE))
        weights = np.column_stack([_huber(steps[follows], each[follows], ridge) for each in changes.T])
        left = np.where(usable[:, None], values - terms @ weights, np.nan)
        season = fit_season(left, days, parts)
        intercept = known_median(left - annual_terms(days) @ season, axis=0)
        return replace(flat, weights=weights, intercept=intercept, season=season)

    def expected(self, conditions: Floats, days: Floats) -> Floats:
        terms, usable = self._terms(conditions)
        whole: Floats = self.intercept + terms @ self.weights + annual_terms(days) @ self.season
        return np.where(usable[:, None], whole, np.nan)

    @property
    def responses(self) -> Floats:
        """(conditions in use, P) How far each parameter moves with half of each condition's range."""
        is_odd_power = (self.powers % 2 == 1) & (self.powers == self.powers.sum(axis=1, keepdims=True))
        return np.asarray((is_odd_power.T @ self.weights)[~np.isnan(self.lowest)])

    def levelled_with(self, earlier: Floats, conditions: Floats, days: Floats) -> Surface:
        """At the level of what was expected earlier, where that is known, so that a new fit makes no step."""
        rows = ~np.isnan(earlier).all(axis=1)
        if not rows.any():
            return self
        gap = earlier[rows] - self.expected(conditions[rows], days[rows])
        return replace(self, intercept=self.intercept + np.nan_to_num(known_median(gap, axis=0)))

    def _terms(self, conditions: Floats) -> tuple[Floats, Mask]:
        """The terms, and which rows have all their conditions, and near enough to the usual range."""
        used = ~np.isnan(self.lowest)
        scaled = ((2 * conditions - self.lowest - self.highest) / (self.highest - self.lowest))[:, used]
        usable = (np.abs(scaled) <= 1 + 2 * _BEYOND_RANGE).all(axis=1)
        scaled = np.where(usable[:, None], scaled, 0).T
        within = scaled.clip(-1, 1)
        terms = np.empty((len(self.powers), len(conditions)))
        for term, powers in zip(terms, self.powers[:, used].astype(int), strict=True):
            factors = np.repeat(np.arange(len(powers)), powers)
            term[:] = (scaled if len(factors) == 1 else within)[factors].prod(axis=0)
        return terms.T, usable


def _usual_range(readings: Floats) -> tuple[float, float]:
    """Without the wildest readings, but with both states of a switch, however rare one is."""
    known = readings[~np.isnan(readings)]
    if len(known) < len(readings) / 2 or not np.ptp(known):
        return math.nan, math.nan
    lowest, highest = np.quantile(known, [0.005, 0.995])
    return (lowest, highest) if lowest < highest else (known.min(), known.max())


def _powers(used: Mask, rows: int) -> Floats:
    """Up to the third degree, or as far as there are rows to support."""
    powers: list[Ints] = []
    for degree in (1, 2, 3):
        terms = list(combinations_with_replacement(np.flatnonzero(used), degree))
        if degree > 1 and len(powers) + len(terms) > min(_MOST_TERMS, rows / _ROWS_PER_TERM):
            break
        powers += [np.bincount(term, minlength=len(used)) for term in terms]
    return np.array(powers, float).reshape(len(powers), len(used))


def _huber(terms: Floats, targets: Floats, ridge: Floats) -> Floats:
    """Ridge regression with Huber's loss, by refitting to winsorised targets."""
    known = ~np.isnan(targets)
    if not known.all():
        terms, targets = terms[known], targets[known]
    if not len(targets):
        return np.zeros(terms.shape[1])
    inverse, fitted = np.linalg.inv(terms.T @ terms + ridge), np.zeros(len(targets))
    for _ in range(6):
        reach = _HUBER * np.quantile(np.abs(targets - fitted), 0.9) / 1.645
        weights: Floats = inverse @ (terms.T @ (fitted + (targets - fitted).clip(-reach, reach)))
        fitted = terms @ weights
    return weights
