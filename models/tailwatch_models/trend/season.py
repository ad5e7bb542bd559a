"""The annual cycle in a fleet's readings, as the weights of the sine and cosine of the time of year."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.stats import SIGMAS_PER_MAD, known_median

YEAR_DAYS = 365.25
_MONTHS_PER_SAMPLE = 2
"""A part's wander lasts for months, so its monthly levels count as fewer."""


def annual_terms(days: Floats) -> Floats:
    angle = 2 * np.pi * days / YEAR_DAYS
    return np.stack([np.sin(angle), np.cos(angle)], axis=-1)


def seasonal(days: Floats, season: Floats) -> Floats:
    """`annual_terms(days) @ season`, for one parameter, at half the cost."""
    return np.asarray(np.hypot(*season) * np.cos(2 * np.pi / YEAR_DAYS * days - np.arctan2(*season)))


def fit_season(values: Floats, days: Floats, parts: Ints) -> Floats:
    """(2, P) The median of the parts' annual cycles, each fitted beside a line, shrunk where they disagree.

    Only a part with a year on record counts. With under three of those, it takes two years.
    """
    found, years = [np.full((2, values.shape[1]), np.nan)], 0.0
    for rows in np.split(np.arange(len(parts)), np.flatnonzero(np.diff(parts)) + 1):
        found.append(_own_season(values[rows], days[rows]))
        years += np.ptp(days[rows]) / YEAR_DAYS * ~np.isnan(found[-1][0])
    seasons = np.array(found)
    middle = known_median(seasons, axis=0)
    apart = known_median(np.abs(seasons - middle).reshape(-1, values.shape[1]), axis=0)
    error = (SIGMAS_PER_MAD * apart) ** 2 * np.pi / (~np.isnan(seasons))[:, 0].sum(axis=0).clip(1)
    trust = np.maximum(0, 1 - 2 * error / np.maximum((middle**2).sum(axis=0), 1e-30))
    return np.where(years >= 2, middle * trust, 0)


def _own_season(values: Floats, days: Floats) -> Floats:
    """From the median of each month's readings. NaN unless every month of the year has some."""
    season = np.full((2, values.shape[1]), np.nan)
    medians = _monthly(days, values)
    months = medians[:, 0] // (YEAR_DAYS / 12)
    terms = np.column_stack([annual_terms(medians[:, 0]), months - months[0], np.ones(len(months))])
    for column, levels in enumerate(medians[:, 1:].T):
        if len(set(months[known := ~np.isnan(levels)] % 12)) == 12:
            season[:, column] = np.linalg.lstsq(terms[known], levels[known])[0][:2]
    return season


class SeasonPosterior(NamedTuple):
    season: Floats
    season_error: float
    rate_error: float
    """Of the fleet's wear per cycle, which under a year of readings cannot tell from the season."""


def season_beside_wear(
    fleet: Sequence[tuple[Floats, Floats, Floats]], amplitude: float, rate: float
) -> SeasonPosterior:
    """Bayesian regression of each part's monthly levels, from its days, cycles and readings.

    Beforehand, each weight is 0 give or take `amplitude`, and wear is `rate` give or take as much.
    """
    tables = [np.zeros((0, 4))]
    for days, cycles, readings in fleet:
        months = _monthly(days, np.column_stack([cycles, readings]))
        months = months[~np.isnan(months[:, 2])]
        table = np.column_stack([annual_terms(months[:, 0]), months[:, 1:]])
        tables += [table - table.mean(axis=0)] if len(table) > 1 else []
    table, scales = np.vstack(tables), np.array([amplitude, amplitude, abs(rate)])
    terms, levels = table[:, :3] * scales, table[:, 3] - rate * table[:, 2]
    weights, covariance, scatter = np.zeros(3), np.eye(3), amplitude
    for _ in range(4 if len(table) else 0):
        variance = _MONTHS_PER_SAMPLE * scatter**2
        covariance = np.linalg.inv(terms.T @ terms / variance + np.eye(3))
        left = (levels - terms @ weights).clip(-3 * scatter, 3 * scatter)
        weights = covariance @ terms.T @ (terms @ weights + left) / variance
        scatter = np.hypot(
            SIGMAS_PER_MAD * np.median(np.abs(levels - terms @ weights)), amplitude / len(table)
        )
    errors = np.sqrt(np.diag(covariance)) * scales
    return SeasonPosterior(amplitude * weights[:2], float(np.hypot(*errors[:2])), float(errors[2]))


def _monthly(days: Floats, values: Floats) -> Floats:
    """The median of each month's days, and of each column."""
    firsts = np.flatnonzero(np.diff(days // (YEAR_DAYS / 12))) + 1
    return np.array(
        [known_median(each, axis=0) for each in np.split(np.column_stack([days, values]), firsts)]
    )
