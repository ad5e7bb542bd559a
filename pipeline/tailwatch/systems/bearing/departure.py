"""How far each snapshot lies from its own bearing's earlier normal."""

import math
from itertools import pairwise

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.systems.bearing.normal import Floats, learn_normal, learning_ages
from tailwatch.systems.bearing.settings import Settings
from tailwatch.systems.bearing.snapshot import ENTROPIES, LINES

INDICATORS = ["rms", "kurtosis", *LINES]
"""Lines are judged as multiples of the envelope's floor. All are judged as logarithms."""
SCORES = [f"{name}_score" for name in INDICATORS]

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


def with_departures(snapshots: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """To snapshots ordered by part and time, add, each from itself and its part's earlier ones alone:

    SCORES, score   0 at normal and 1 at the threshold, and their highest; NaN where nothing can be compared
    departs         the score is 1 or more
    same_shape      whatever its RMS, the waveform is like its normal
    learning        it is among the part's first snapshots at this speed, which give the normal
    normal_rms      and normal_kurtosis: NaN until the part has run in at this speed
    limit_rms, severe_rms
    """
    rms, kurtosis = snapshots["rms"].to_numpy(), snapshots["kurtosis"].to_numpy()
    lines, floor = snapshots[LINES].to_numpy(), snapshots[["envelope_floor"]].to_numpy()
    values = np.column_stack([np.log(np.column_stack([rms, kurtosis, lines / floor])), snapshots[ENTROPIES]])
    records = snapshots.groupby(["part", _speed_bands(snapshots)], dropna=False)
    record, age = records.ngroup().to_numpy(), records.cumcount().to_numpy()
    (normal, scatter, _), scores = _against_own_past(values, record, age, settings)
    same_entropies = (np.abs(values - normal) < _SCATTERS * scatter)[:, -len(ENTROPIES) :].all(axis=1)
    normal_rms, normal_kurtosis = np.exp(normal[:, :2].T)
    limit_rms, severe_rms = _limits(normal_rms, settings)
    score = np.fmax.reduce(scores, axis=1)
    found = {
        **dict(zip(SCORES, scores.T, strict=True)),
        "score": score,
        "departs": score >= 1,
        "same_shape": same_entropies & ~(scores[:, 1:] >= 1).any(axis=1),
        "learning": age < learning_ages(settings.run_in)[-1],
        "normal_rms": normal_rms,
        "normal_kurtosis": normal_kurtosis,
        "limit_rms": limit_rms,
        "severe_rms": severe_rms,
    }
    return pd.concat([snapshots, pd.DataFrame(found, snapshots.index)], axis=1)


def _speed_bands(snapshots: pd.DataFrame) -> pd.Series:
    """Vibration grows with speed, so each band of speeds has a normal of its own. So has unknown speed."""
    rpm = snapshots["shaft_rpm"].where(snapshots["shaft_rpm"] > 0)
    return ((rpm / rpm.groupby(snapshots["part"]).transform("first")).apply(np.log) / _SPEED_BAND).round()


def _limits(normal_rms: Floats, settings: Settings) -> tuple[Floats, Floats]:
    limit = (
        np.full_like(normal_rms, settings.limit_rms)
        if settings.limit_rms
        else normal_rms * settings.limit_ratio
    )
    return limit, np.fmin(limit, normal_rms * (limit / normal_rms) ** _SEVERE_SHARE)


def _against_own_past(
    values: Floats, record: NDArray[np.integer], age: NDArray[np.integer], settings: Settings
) -> tuple[Floats, Floats]:
    """A record is one part at one speed. Its normal leaves out what departed, once there was one."""
    ages = learning_ages(settings.run_in)
    normals, scores = np.empty((3, *values.shape)), np.empty((len(values), len(INDICATORS)))
    usual = np.full((record.max() + 1, ages[-1], values.shape[1]), np.nan)
    for start, stop in pairwise([0, *ages, math.inf]):
        rows = np.flatnonzero((age >= start) & (age < stop))
        learned = learn_normal(usual[:, : max(start, settings.run_in)], settings.run_in)[:, record[rows]]
        normals[:, rows], scores[rows] = learned, _scores(values[rows], learned, settings)
        if start:
            rows = rows[~(scores[rows] >= 1).any(axis=1) & ~np.isnan(scores[rows, 0])]
        if stop <= ages[-1]:
            usual[record[rows], age[rows]] = values[rows]
    return normals, scores


def _scores(measures: Floats, learned: Floats, settings: Settings) -> Floats:
    """A strong defect line, or an RMS at the feed's limit, departs even where it has always been there."""
    values, (normal, scatter, count) = measures[:, : len(INDICATORS)], learned[..., : len(INDICATORS)]
    # A young bearing is still settling, so it gets nearly twice the allowance at first.
    youth = settings.run_in * (1 / count - 1 / learning_ages(settings.run_in)[-1])
    ceiling = np.tile(_MOST_NORMAL + _LEAST_RISE, (len(values), 1))
    ceiling[:, 0], ceiling[:, 1] = np.log(_limits(np.exp(normal[:, 0]), settings)[1]), np.nan
    threshold = np.fmin(normal + np.maximum(_SCATTERS * scatter, _LEAST_RISE * (1 + youth)), ceiling)
    zero = np.where(normal < threshold, np.fmin(normal, _MOST_NORMAL), threshold - _LEAST_RISE)
    scores: Floats = (values - zero) / (threshold - zero)
    scores[values[:, 0] < normal[:, 0] + _TOO_QUIET] = np.nan
    return scores
