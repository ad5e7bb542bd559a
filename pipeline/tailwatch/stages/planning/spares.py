"""Expected removals for each part number."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tailwatch.stages.planning.risk import Risk, risk_within
from tailwatch.stages.planning.weibull import FITTED
from tailwatch.storage.database import Database

WITHIN_DAYS = (30, 60, 90)
_DRAWS = 1000

_FAULTY = f"""
    SELECT {FITTED}, component = life_component AS has_own_life FROM alert JOIN feed USING (feed)
    WHERE status <> 'closed' AND kind = 'fault' AND severity <> 'watch'
"""


def forecast_removals(database: Database, installed: pd.DataFrame, lives: pd.DataFrame) -> None:
    """From what `fit_lives` and `take_outlook` give. A fault that no life dates counts as a removal."""
    parts = installed.merge(lives.drop_duplicates("fitted"), on="fitted", how="left")
    faulty = database.frame(_FAULTY)
    dated = faulty["has_own_life"].fillna(False) & faulty["fitted"].isin(lives["fitted"])
    parts["faulty"] = parts["fitted"].isin(faulty["fitted"][~dated])
    rows = [
        {"part_number": part_number, "within_days": days, **_demand(own, days)}
        for part_number, own in parts.groupby("part_number")
        for days in WITHIN_DAYS
    ]
    database.execute("DELETE FROM demand")
    if rows:
        database.copy("demand", pd.DataFrame(rows).astype({"expected_high": "Int64"}))


def _demand(parts: pd.DataFrame, days: int) -> dict[str, object]:
    risk, faulty = risk_within(parts, days), parts["faulty"].to_numpy()
    unknown = np.isnan(risk.hazard) & ~faulty
    known = replace(
        risk, modelled=np.where(faulty, 1, risk.modelled), hazard=np.where(faulty | unknown, 0, risk.hazard)
    )
    low, high = _range(known, parts["failures"].iloc[0])
    at_least = float(known.probability().sum())
    sources = {"alerts": faulty, "model": risk.has_model & ~faulty, "Weibull": known.hazard > 0}
    return {
        "installed": len(parts),
        "expected": None if unknown.any() else at_least,
        "expected_low": low,
        "expected_high": None if unknown.any() else high,
        "at_least": at_least,
        "parts_unknown": unknown.sum(),
        "basis": ", ".join(name for name, used in sources.items() if used.any()) or "nothing",
    }


def _range(risk: Risk, failures: int) -> tuple[int, int]:
    """Chance, and the doubt in a failure rate that rests on so few failures."""
    rng, evidence = np.random.default_rng(0), max(failures, 1)
    probabilities = risk.probability(rng.gamma(evidence, 1 / evidence, (_DRAWS, 1)))
    removals = (rng.random(probabilities.shape) < probabilities).sum(axis=1)
    low, high = np.quantile(removals, [0.05, 0.95], method="inverted_cdf")
    return int(low), int(high)
