"""How far each snapshot of one bearing lies from that bearing's own earlier normal."""

import math

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.systems.bearing.settings import Settings
from tailwatch.systems.bearing.snapshot import LINES

Floats = NDArray[np.float64]

INDICATORS = ["rms", "kurtosis", *LINES]
"""Lines are judged as multiples of the envelope's floor. All are judged as logarithms."""
SCORES = [f"{name}_score" for name in INDICATORS]
ADDED = [f"{name}_added" for name in INDICATORS]

CLEAR_LINE = 3.0
"""A line this many times the floor is more than noise gives."""

# A departure must be large beside the bearing's own scatter, and large in itself:
# healthy bearings drift by tenths with temperature and grease, however steady they are from hour to hour.
_SCATTERS = 4.0
_LEAST_RISE = np.log([1.5, 2.0, *[2.0] * len(LINES)])
_MOST_NORMAL = np.log([math.inf, math.inf, *[CLEAR_LINE] * len(LINES)])
_SEVERE_SHARE = 2 / 3
"""Of the way from normal to the limit, in decibels."""
_TOO_QUIET = math.log(1 / 4)
_SPEED_BAND = math.log(1.1)
_RELEARN_GROWTH = 1.25


def departures(features: pd.DataFrame, settings: Settings) -> dict[str, Floats]:
    """For one part's snapshots in time order, each from itself and earlier ones alone:

    SCORES        0 at normal and 1 at the threshold; NaN where there is nothing to compare with
    ADDED         what a defect has added, in terms that can be compared between sensors
    normal_rms    NaN until the part has run in at this speed
    limit_rms, severe_rms
    """
    rms, kurtosis = features["rms"].to_numpy(), features["kurtosis"].to_numpy()
    lines, floor = features[LINES].to_numpy(), features[["envelope_floor"]].to_numpy()
    values = np.log(np.column_stack([rms, kurtosis, lines / floor]))
    normal, scores = np.empty_like(values), np.empty_like(values)
    bands = _speed_bands(features["shaft_rpm"].to_numpy())
    for band in np.unique(bands):
        rows = bands == band
        normal[rows], scores[rows] = _against_own_past(values[rows], settings)
    normal_rms, normal_kurtosis = np.exp(normal[:, :2].T)
    limit_rms, severe_rms = _limits(normal_rms, settings)
    added = [rms**2 - normal_rms**2, (kurtosis - normal_kurtosis) * rms**4, *(lines**2 - floor**2).T]
    return {
        **dict(zip(SCORES, scores.T, strict=True)),
        **dict(zip(ADDED, np.nan_to_num(added), strict=True)),
        "normal_rms": normal_rms,
        "limit_rms": limit_rms,
        "severe_rms": severe_rms,
    }


def _speed_bands(rpm: Floats) -> Floats:
    """Vibration grows with speed, so each band of speeds has a normal of its own. So has unknown speed."""
    turning = rpm > 0
    bands = np.full(len(rpm), np.inf)
    bands[turning] = np.round(np.log(rpm[turning] / rpm[turning][:1]) / _SPEED_BAND)
    return bands


def _limits(normal_rms: Floats, settings: Settings) -> tuple[Floats, Floats]:
    limit = (
        np.full_like(normal_rms, settings.limit_rms)
        if settings.limit_rms
        else normal_rms * settings.limit_ratio
    )
    return limit, np.fmin(limit, normal_rms * (limit / normal_rms) ** _SEVERE_SHARE)


def _against_own_past(values: Floats, settings: Settings) -> tuple[Floats, Floats]:
    """The normal is learned again each time the record has grown by a quarter, without what departed."""
    normals, scores = np.empty_like(values), np.empty_like(values)
    usual = np.ones(len(values), bool)
    start = 0
    while start < len(values):
        block = slice(start, max(settings.run_in, math.ceil(start * _RELEARN_GROWTH)))
        normal, rise = _normal_and_rise(values[:start][usual[:start]], settings.run_in)
        normals[block] = normal
        scores[block] = _scores(values[block], normal, rise, settings)
        if start:
            usual[block] = ~(scores[block] >= 1).any(axis=1) & ~np.isnan(scores[block, 0])
        start = block.stop
    return normals, scores


def _normal_and_rise(past: Floats, run_in: int) -> tuple[Floats, Floats]:
    normal, rise = np.full((2, past.shape[1]), np.nan)
    for index, column in enumerate(past.T):
        if len(known := column[~np.isnan(column)]) >= run_in:
            normal[index] = np.median(known)
            # From steps, not from levels: a past that has wandered must not excuse a jump.
            scatter = 1.05 * np.median(np.abs(np.diff(known)))
            # A young bearing is still settling, so it gets up to twice the allowance.
            rise[index] = max(_SCATTERS * scatter, _LEAST_RISE[index] * (1 + run_in / len(known)))
    return normal, rise


def _scores(values: Floats, normal: Floats, rise: Floats, settings: Settings) -> Floats:
    """A strong defect line, or an RMS at the feed's limit, departs even where it has always been there."""
    severe = float(np.log(_limits(np.exp(normal[:1]), settings)[1][0]))
    ceiling = np.array([severe, math.nan, *(_MOST_NORMAL + _LEAST_RISE)[2:]])
    threshold = np.fmin(normal + rise, ceiling)
    zero = np.where(normal < threshold, np.fmin(normal, _MOST_NORMAL), threshold - _LEAST_RISE)
    scores: Floats = (values - zero) / (threshold - zero)
    scores[values[:, 0] < normal[0] + _TOO_QUIET] = np.nan
    return scores
