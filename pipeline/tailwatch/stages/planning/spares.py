"""The demand for spares: expected removals of each part number."""

import numpy as np
import pandas as pd

from tailwatch.bundled import query
from tailwatch.storage.database import Database
from tailwatch_models.reliability.risk import RISK_COLUMNS, FailureRisk, failure_risk

WITHIN_DAYS = (30, 60, 90)


def forecast_removals(database: Database, installed: pd.DataFrame, lives: pd.DataFrame) -> None:
    """From `fit_weibull_lives` and `store_due_dates`. A fault with no life estimate is a certain removal."""
    key = "installation_key"
    lives = _as_if_mended(database, lives)
    parts = installed.merge(lives.drop_duplicates(key), on=key, how="left")
    faulty = database.frame(query("planning/parts_to_remove"))
    sensed = lives[key][~(lives["to_limit"] | lives["by_age"])]
    dated = faulty["has_own_life"] & faulty[key].isin(lives[key])
    dated |= faulty["has_short_life"] & faulty[key].isin(sensed)
    parts["faulty"] = parts[key].isin(faulty[key][~dated])
    rows = [
        {"part_number": part_number, "within_days": days, **_demand(own, days)}
        for part_number, own in parts.groupby("part_number")
        for days in WITHIN_DAYS
    ]
    database.execute("DELETE FROM demand")
    if rows:
        database.copy("demand", pd.DataFrame(rows).astype({"expected_high": "Int64"}))


def _as_if_mended(database: Database, lives: pd.DataFrame) -> pd.DataFrame:
    """A limit that such a fault brings near, as an unbalanced fan does the vibration's, orders no spare."""
    place = ["feed", "tail", "position"]
    earlier = database.frame(query("planning/lives_before_on_wing_faults")).drop_duplicates(place)
    if earlier.empty:
        return lives
    mended = lives.drop(columns=earlier.columns.drop(place)).merge(earlier, on=place)
    lives = pd.concat([lives, mended], ignore_index=True).drop_duplicates(place, keep="last")
    days_left = lives["rul_low"] / lives["use_per_day"].astype(float) - lives["days_since_estimate"]
    return lives.loc[days_left.mask(lives["rul_low"] >= lives["horizon"]).sort_values().index]


def _demand(parts: pd.DataFrame, days: int) -> dict[str, object]:
    to_limit = parts["to_limit"].to_numpy(bool, na_value=False)
    modelled, hazard, has_model = failure_risk(parts[RISK_COLUMNS], days, to_limit)
    faulty = parts["faulty"].to_numpy()
    unknown = np.isnan(hazard) & ~faulty
    known = FailureRisk(np.where(faulty, 1, modelled), np.where(faulty | unknown, 0, hazard), has_model)
    low, high = known.count_interval(parts["failures"].iloc[0])
    at_least = float(known.probability().sum())
    limit = "limit" if parts["shape"].notna().any() else "limit (no Weibull fit for other failures)"
    estimated = has_model & ~faulty
    sources = {
        "alerts": faulty,
        "model": estimated & ~to_limit,
        limit: estimated & to_limit,
        "Weibull": known.hazard > 0,
    }
    return {
        "installed": len(parts),
        "expected": None if unknown.any() else at_least,
        "expected_low": low,
        "expected_high": None if unknown.any() else high,
        "at_least": at_least,
        "parts_unknown": unknown.sum(),
        "basis": ", ".join(name for name, used in sources.items() if used.any()) or "nothing",
    }
