"""A sixth system in one file: tyres, with a pressure that follows temperature and a tread that wears."""

import numpy as np
import pandas as pd

from tailwatch.configuration import Section
from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.declaration import System
from tailwatch.systems.method import Evaluation, Explanation, Method, Model, Trial, Tuning
from tailwatch.systems.results import Results

FEED = {
    "system": "tests.toy_system",
    "channels": {
        "pressure": {"unit": "bar", "range": [0, 30]},
        "ambient": {"unit": "degC", "condition": True},
        "tread": {"unit": "mm", "range": [0, 20]},
        "brake": {"unit": "degC", "range": [-60, 1500]},
    },
}
WEAR_PER_FLIGHT = 0.1


class TyreSettings(Section):
    horizon: float = 50
    bias: float = 0
    broken: bool = False


class TyreMethod(Method):
    def __init__(self, feed):
        self.settings = TyreSettings(**feed.model)

    def groups(self, history):
        if len(history.recordings) < 5:
            raise NotEnoughDataError("fewer than 5 flights")
        return history.recordings["part"][history.presumed_normal()]

    def fit(self, history, job):
        if self.settings.broken:
            raise FloatingPointError("training diverged")
        rows = history.samples(history.presumed_normal()).dropna()
        slope = np.polyfit(rows["ambient"], rows["pressure"], 1)[0]
        level = np.median(rows["pressure"] - slope * rows["ambient"]) + self.settings.bias
        return Model("line", {"line": np.array([slope, level])}, {"horizon": self.settings.horizon})

    def fit_baseline(self, history, job):
        level = history.samples(history.presumed_normal())["pressure"].median()
        return Model("median", {"line": np.array([0, level])}, {"horizon": self.settings.horizon})

    def tune(self, history, job, seconds):
        choice = {"parts": history.recordings["part"].nunique()}
        return Tuning("count", choice, [Trial(choice, 1.0, 0.0)], {"only": {"count": 1.0}})

    def evaluate(self, model, history, recording_ids):
        errors = self._shortfall(model, history.samples(recording_ids)).abs().dropna()
        return Evaluation(errors, {"mean error": errors.mean()})

    def explain(self, model, history, recording_ids):
        if recording_ids.empty:
            return Explanation(groups_are="tyres")
        rows = history.samples(recording_ids)
        within = (self._shortfall(model, rows).abs() < 2).mean()
        slope = model.arrays["line"][0]
        return Explanation(
            groups_are="tyres",
            calibration=f"{100 * within:.0f} % of flights were within the tolerance of 2 bar.",
            influence={"pressure": rows["pressure"].std(), "ambient": abs(slope) * rows["ambient"].std()},
            influence_is="the spread that it gives the shortfall",
        )

    def score(self, model, history, recording_ids):
        rows = history.samples(recording_ids)
        shortfall = self._shortfall(model, rows)
        healthy = (shortfall < 2).astype("boolean").mask(shortfall.isna())
        state = healthy.map({True: "normal", False: "soft"}).fillna("unknown")
        faults = pd.DataFrame(
            {"component": "tyre", "state": state, "healthy": healthy, "probability": np.nan}
        )
        left, horizon = rows["tread"].dropna() / WEAR_PER_FLIGHT, model.facts["horizon"]
        lives = pd.DataFrame({"rul": left, "rul_low": 0.8 * left, "rul_high": 1.2 * left}).clip(upper=horizon)
        lives = lives.assign(unit="cycles", horizon=horizon, use_per_day=4.0)
        return Results(lives.reset_index(), faults.reset_index())

    def _shortfall(self, model, rows):
        return np.polyval(model.arrays["line"], rows["ambient"]) - rows["pressure"]


SYSTEM = System(settings=TyreSettings, method=TyreMethod, uses_history=True, target_settings=("horizon",))


def day(offset):
    """Midnight UTC, that many days from today."""
    return pd.Timestamp.now("UTC").normalize() + pd.Timedelta(days=offset)


def flights(tails=("T1", "T2", "T3", "T4", "T5"), days=range(-4, 0), tread=12.0, position="L", seed=0):
    """An extract of healthy tyres: four flights a day."""
    rng = np.random.default_rng(seed)
    times = [day(offset) + pd.Timedelta(hours=hour) for offset in days for hour in (6, 10, 14, 18)]
    rows = pd.MultiIndex.from_product([tails, [position], times], names=["tail", "position", "time"])
    rows = rows.to_frame(index=False)
    rows["ambient"] = rng.uniform(-10, 35, len(rows)).round(1)
    rows["pressure"] = (13 + 0.04 * rows["ambient"] + rng.normal(0, 0.02, len(rows))).round(3)
    rows["tread"] = (tread - WEAR_PER_FLIGHT * rows.groupby("tail").cumcount()).round(2)
    rows["brake"] = rng.uniform(100, 300, len(rows)).round()
    return rows
