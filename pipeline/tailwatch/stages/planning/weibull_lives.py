"""The Weibull life of each part number, in days on wing, from the installation records."""

from datetime import datetime, time

import numpy as np
import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.workspace import Settings
from tailwatch.storage.database import Database
from tailwatch_models.reliability.weibull import Weibull, fit_weibull

_MIN_LIKELIHOOD_GAIN = 3
"""In log-likelihood, from truncating at the inferred date. Complete records exceed it once in 20."""
_DAY = pd.Timedelta(days=1)
_FITTED_TOGETHER = 30 * _DAY
_COLUMNS = ["part_number", "complete_since", "failures", "censored", "shape", "scale_days"]


def fit_weibull_lives(database: Database, settings: Settings) -> pd.DataFrame:
    """Store each part number's fit. Returns the installed parts, each with its age and that fit."""
    spans = database.frame(query("planning/installations"))
    spans["days"] = pd.to_timedelta(spans["flown_until"] - spans["installed_at"]) / _DAY
    spans["age_days"] = spans.groupby(["part_number", "life"])["days"].cumsum()
    day, zone = settings.records_complete_since, settings.records_timezone
    stated = pd.Timestamp(datetime.combine(day, time(), zone)).tz_convert("UTC") if day else None
    rows = []
    for part_number, own in spans.groupby("part_number"):
        since = stated or _infer_complete_since(own)
        seen = own if since is None else own[own["flown_until"] >= since]
        failures = (seen["failed"] & (seen["age_days"] > 0)).sum()
        rows.append((part_number, since, failures, seen["life"].nunique() - failures, *_fit(own, since)[:2]))
    fits = pd.DataFrame(rows, columns=_COLUMNS)
    fits["complete_since_inferred"] = fits["complete_since"].notna() & (stated is None)
    for column, share in (("b10_days", 0.1), ("median_days", 0.5)):
        fits[column] = fits["scale_days"] * (-np.log1p(-share)) ** (1 / fits["shape"])
    database.execute("DELETE FROM weibull_life")
    database.copy("weibull_life", fits)
    installed = spans.loc[spans["removed_at"].isna(), ["part_number", "age_days", "installation_key"]]
    return installed.join(fits.set_index("part_number"), on="part_number")


def _fit(spans: pd.DataFrame, since: pd.Timestamp | None) -> Weibull:
    """Each life is left-truncated at the age that it had on that date."""
    observed = spans["days"]
    if since is not None:
        observed = observed.clip(upper=(spans["flown_until"] - since) / _DAY)
    age = spans["age_days"].to_numpy(float)
    seen = (age > 0) & (observed >= 0).to_numpy()
    entry_age = np.maximum(age - observed.to_numpy(float), 0)
    return fit_weibull(age[seen], spans["failed"].to_numpy(bool)[seen], entry_age[seen])


def _infer_complete_since(spans: pd.DataFrame) -> pd.Timestamp | None:
    """The last installation before the first removal, if the records seem to omit earlier removals."""
    earlier = spans[spans["installed_at"] < spans["removed_at"].min()]
    since: pd.Timestamp = earlier["installed_at"].max()
    if earlier.empty or since == earlier["installed_at"].min():
        return None
    # An aircraft's positions are filled together, so one whose records begin later had an unlisted part.
    begun = earlier.groupby(["tail", "position"])["installed_at"].min().groupby("tail")
    spread = (begun.max() - begun.min())[begun.size() > 1]
    if (spread > _FITTED_TOGETHER).sum() > max(len(spread) / 2, 1):
        return since
    gain = _fit(spans, since).log_likelihood - _fit(spans, None).log_likelihood
    return since if gain > _MIN_LIKELIHOOD_GAIN else None
