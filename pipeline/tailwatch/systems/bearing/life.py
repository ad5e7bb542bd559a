"""Operating hours until a degrading bearing's RMS reaches the feed's limit."""

import numpy as np
import pandas as pd

from tailwatch.systems.bearing.settings import Settings
from tailwatch.systems.bearing.stages import held_from_onset
from tailwatch.systems.bearing.trailing import trailing_median

_PAUSE = 3
"""A gap this many times the usual one is a pause."""
_USUAL_OF = 15
_AT_NORMAL = 0.25
_LEAST_GROWTH = 0.1
_INTERVAL_FACTOR = 10
"""Either way. Wear stalls and surges by no law that holds from one bearing to the next."""
_RECENT_USE = 30


def operating_hours(table: pd.DataFrame, settings: Settings) -> pd.Series:
    """Since the part's first snapshot. A pause counts as one usual gap."""
    part = table["part"]
    gaps: pd.Series[float] = table["observed_at"].groupby(part).diff().dt.total_seconds() / 3600
    if settings.hours_per_snapshot:
        gaps = gaps.mask(gaps.notna(), settings.hours_per_snapshot)
    else:
        usual = trailing_median(gaps, part, _USUAL_OF).groupby(part).shift()
        gaps = gaps.mask(gaps > _PAUSE * usual, usual)
    return gaps.fillna(0).groupby(part).cumsum()


def lives(table: pd.DataFrame, settings: Settings) -> pd.DataFrame:
    """From whole `staged` records with their `hours`, a row for each wanted snapshot that is flagged.

    The RMS is taken to go on growing at its mean rate, in decibels, since the part was last at its normal.
    """
    part, hours, horizon = table["part"], table["hours"], settings.horizon_hours
    level = trailing_median(table["rms"], part, settings.persistence)
    # A bearing that was damaged on arrival has no normal yet: its first level stands in.
    normal = table["normal_rms"].fillna(level.groupby(part).transform("first"))
    limit = table["limit_rms"].fillna(normal * settings.limit_ratio)

    at_normal = trailing_median(table["score"], part, settings.persistence) < _AT_NORMAL
    growing_for = hours - held_from_onset(hours.where(at_normal).groupby(part).ffill().fillna(0), table)
    grown = (level / normal).apply(np.log).clip(lower=_LEAST_GROWTH)
    to_go = (limit / level).apply(np.log).clip(lower=0)
    estimate = growing_for * to_go / grown

    recent = table[["hours", "observed_at"]].groupby(part)
    since = recent.shift(_RECENT_USE).fillna(recent.transform("first"))
    days = (table["observed_at"] - since["observed_at"]).dt.total_seconds() / 86_400
    found = pd.DataFrame(
        {
            "unit": "hours",
            "rul": estimate.clip(upper=horizon),
            "rul_low": (estimate / _INTERVAL_FACTOR).clip(upper=horizon),
            "rul_high": (estimate * _INTERVAL_FACTOR).clip(upper=horizon),
            "horizon": horizon,
            "use_per_day": (hours - since["hours"]) / days,
        }
    )
    given = table["flagged"] & table["wanted"]
    evidence = [
        f"RMS is {now:.3g}, against a normal of {usual:.3g} and a limit of {most:.3g}."
        for now, usual, most in zip(level[given], normal[given], limit[given], strict=True)
    ]
    return found[given].assign(evidence=evidence)
