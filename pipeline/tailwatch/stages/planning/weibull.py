"""The Weibull life of each part number, in days on wing."""

from datetime import datetime, time
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.optimize import minimize_scalar

from tailwatch.config.workspace import Settings
from tailwatch.storage.database import Database

FEWEST_FAILURES = 3
_SHAPES = (0.1, 30)
_LEAST_GAIN = 3
"""In log-likelihood, from leaving out the time before the first removal. Whole records show it once in 20."""
_DAY = pd.Timedelta(days=1)
_FITTED_TOGETHER = 30 * _DAY

FITTED = "upper(serial) || E'\\n' || upper(tail) || E'\\n' || upper(position) AS fitted"
"""The key that `fit_lives` gives its installed parts."""

# A life runs through all of a serial's installations up to a failure.
# Counting to midnight makes a night repeatable.
_INSTALLATIONS = f"""
    SELECT part_number, upper(tail) AS tail, upper(position) AS position, installed_at, removed_at,
           greatest(coalesce(removed_at, today), installed_at) AS flown_until,
           coalesce(removal_reason = 'failure', false) AS failed,
           upper(serial) || E'\\n' || count(*) FILTER (WHERE removal_reason = 'failure') OVER (
               PARTITION BY part_number, upper(serial) ORDER BY installed_at
               ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS life,
           {FITTED}
    FROM time_on_wing, clock WHERE part_number IS NOT NULL ORDER BY part_number, life, installed_at
"""
_COLUMNS = ["part_number", "failures", "censored", "shape", "scale_days", "complete_since"]


class Weibull(NamedTuple):
    shape: float = np.nan
    scale: float = np.nan
    log_likelihood: float = np.nan


def fit_lives(database: Database, settings: Settings) -> pd.DataFrame:
    """Store each part number's fit. Returns the installed parts, each with its age and that fit."""
    spans = database.frame(_INSTALLATIONS)
    spans["days"] = pd.to_timedelta(spans["flown_until"] - spans["installed_at"]) / _DAY
    spans["age_days"] = spans.groupby(["part_number", "life"])["days"].cumsum()
    day, zone = settings.records_complete_since, settings.records_timezone
    stated = pd.Timestamp(datetime.combine(day, time(), zone)).tz_convert("UTC") if day else None
    rows = []
    for part_number, own in spans.groupby("part_number"):
        since = stated or _complete_since(own)
        seen = own if since is None else own[own["flown_until"] >= since]
        failures = (seen["failed"] & (seen["age_days"] > 0)).sum()
        rows.append((part_number, failures, seen["life"].nunique() - failures, *_fit(own, since)[:2], since))
    fits = pd.DataFrame(rows, columns=_COLUMNS)
    fits["complete_since_inferred"] = fits["complete_since"].notna() & (stated is None)
    for column, share in (("b10_days", 0.1), ("median_days", 0.5)):
        fits[column] = fits["scale_days"] * (-np.log1p(-share)) ** (1 / fits["shape"])
    database.execute("DELETE FROM weibull_life")
    database.copy("weibull_life", fits)
    installed = spans.loc[spans["removed_at"].isna(), ["part_number", "age_days", "fitted"]]
    return installed.join(fits.set_index("part_number"), on="part_number")


def fit_weibull(
    days: NDArray[np.float64], failed: NDArray[np.bool_], entered: ArrayLike = 0
) -> tuple[float, float]:
    """Shape and scale by maximum likelihood. NaN where the lives cannot tell.

    Lives that have not failed are censored. Each is left-truncated at the age when it `entered` the record.
    """
    return _maximise(days, failed, entered)[:2]


def _maximise(days: NDArray[np.float64], failed: NDArray[np.bool_], entered: ArrayLike) -> Weibull:
    failures, longest = failed.sum(), days.max(initial=0)
    entries = np.asarray(entered, np.float64)
    if failures < FEWEST_FAILURES or not (days > entries).any():
        return Weibull()
    ends, entries = days / longest, entries / longest
    log_ages = np.log(ends[failed]).sum()

    def exposure(shape: float) -> float:
        return float((ends**shape - entries**shape).sum())

    def cost(log_shape: float) -> float:
        """Minus the log-likelihood at the best scale, less a constant."""
        shape = np.exp(log_shape)
        return float(failures * np.log(longest * exposure(shape) / shape) - (shape - 1) * log_ages)

    best = minimize_scalar(cost, bounds=np.log(_SHAPES), method="bounded", options={"xatol": 1e-8})
    shape = float(np.exp(best.x))
    if np.isclose(shape, _SHAPES, rtol=1e-3).any():
        return Weibull()
    return Weibull(shape, longest * (exposure(shape) / failures) ** (1 / shape), -best.fun)


def _fit(spans: pd.DataFrame, since: pd.Timestamp | None) -> Weibull:
    """From the flying and the failures since then."""
    watched = spans["days"]
    if since is not None:
        watched = watched.clip(upper=(spans["flown_until"] - since) / _DAY)
    age = spans["age_days"].to_numpy(float)
    seen = (age > 0) & (watched >= 0).to_numpy()
    entered = np.maximum(age - watched.to_numpy(float), 0)
    return _maximise(age[seen], spans["failed"].to_numpy(bool)[seen], entered[seen])


def _complete_since(spans: pd.DataFrame) -> pd.Timestamp | None:
    """Where the records plainly leave out older removals, the date from which they have them all.

    That is after the last installation that no removal on record precedes.
    """
    first_removal = spans["removed_at"].min()
    if pd.isna(first_removal):
        return None
    earlier = spans[spans["installed_at"] < first_removal]
    since: pd.Timestamp = earlier["installed_at"].max()
    if earlier.empty or since == earlier["installed_at"].min():
        return None
    # An aircraft's positions are filled together. One that was filled later had a part before, now unlisted.
    begun = earlier.groupby(["tail", "position"])["installed_at"].min().groupby("tail")
    spread = (begun.max() - begun.min())[begun.size() > 1]
    if (spread > _FITTED_TOGETHER).sum() > max(len(spread) / 2, 1):
        return since
    gain = _fit(spans, since).log_likelihood - _fit(spans, None).log_likelihood
    return since if gain > _LEAST_GAIN else None
