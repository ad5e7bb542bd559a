"""How an engine feed learns and scores."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from tailwatch.config.alerting import LIFE_SHARE
from tailwatch.config.feed import Feed
from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.engine.evidence import BY_AGE, FEWEST_FAILURES, too_few_failures
from tailwatch.systems.engine.flights import EngineFlights, bounds, rows_to_load
from tailwatch.systems.engine.settings import EngineSettings
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import TRENDS_ALONE, Evaluation, Explanation, Job, Method, Model, Tuning
from tailwatch.systems.results import JUDGED, Results
from tailwatch.systems.swarm_search import search
from tailwatch.wording import counted
from tailwatch_models.arrays import field_arrays, under
from tailwatch_models.engine.survival import WeibullBaseline
from tailwatch_models.tuning.space import Integer, Real, Space

if TYPE_CHECKING:
    from tailwatch.systems.engine.estimator import Estimator

BASELINE = "age alone"
RMSE = "RMSE in cycles"
_LAST_SHARE = 0.25
"""Of the horizon. A model's card gives the coverage this near to failure apart."""
_AGE_ROWS = 40
"""Enough to check a cycle count, and to give the recent use."""
_FAILURES_TO_CALIBRATE = 10
"""With fewer, a 90 % interval is rough, and the gate must fit a network for each failure in turn."""
_EXPLAINED_ENGINES, _EXPLAINED_FLIGHTS = 60, 300
_SPACE: Space = {
    "width": Integer(16, 48),
    "learning_rate": Real(0.002, 0.02, log=True),
    "stretch": Real(0.3, 2),
    "blur": Real(0.3, 3, log=True),
}


class EngineMethod(Method):
    must_help = True

    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        self.settings = EngineSettings.model_validate(feed.model)

    def groups(self, history: History) -> pd.Series:
        return history.recordings["part"]

    def fit(self, history: History, job: Job) -> Model:
        if (failures := _failed_engines(history)) < FEWEST_FAILURES:
            raise NotEnoughDataError(too_few_failures(failures))
        flights = EngineFlights.to_learn_from(history, job.seed)
        estimator = _estimator().fit(self.feed, self.settings.model_copy(update=job.tuned), flights, job)
        return estimator.to_model(self._age_alone(flights))

    def fit_baseline(self, history: History, job: Job) -> Model:
        if not _failed_engines(history):
            return Model(TRENDS_ALONE, {})
        return self._age_alone(EngineFlights.to_learn_from(history, job.seed))

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        if model.kind == TRENDS_ALONE:
            return Evaluation(pd.Series(dtype=float), {})
        judged = self._judged(model, EngineFlights.of_whole_engines(history, recording_ids), recording_ids)
        errors = errors_of(judged, self.settings.horizon, self.feed.alerts.life_below)
        judged = judged[judged["least"].notna()]
        losses = (judged["rul"] - judged["rul"].clip(judged["least"], judged["most"])) ** 2
        exact = judged["least"] == judged["most"]
        if not exact.any():
            return Evaluation(losses, {}, errors)
        metrics = {
            RMSE: losses[exact].mean() ** 0.5,
            "share of lives inside their interval, on all flights": judged["covered"][exact].mean(),
            "interval width in cycles": (judged["rul_high"] - judged["rul_low"])[exact].mean(),
        }
        return Evaluation(losses, {name: float(value) for name, value in metrics.items()}, errors)

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        if model.kind == TRENDS_ALONE:
            return Results()
        flights = EngineFlights.leading_to(history, recording_ids, model.facts["horizon"])
        lives = self._lives(model, flights, recording_ids).round(1).astype({"evidence": "str"})
        lives = lives.assign(
            unit="cycles",
            horizon=float(model.facts["horizon"]),
            use_per_day=flights.lives["use_per_day"].fillna(model.facts["use_per_day"] or np.nan),
            by_age=model.kind == BASELINE,
        )
        return Results(lives=lives.rename_axis("recording_id").reset_index())

    def too_soon(self, history: History) -> str | None:
        if not FEWEST_FAILURES < (failures := _failed_engines(history)) < _FAILURES_TO_CALIBRATE:
            return None
        return (
            f"nights try one from {_FAILURES_TO_CALIBRATE} failed engines, and there are {failures}. "
            "`tailwatch train` tries one now, which takes minutes"
        )

    def reach(self, model: Model) -> Reach:
        if model.kind == TRENDS_ALONE:
            return Reach()
        return Reach(latest=rows_to_load(model.facts["horizon"]) if model.kind != BASELINE else _AGE_ROWS)

    def explain(self, model: Model, history: History, recording_ids: pd.Index) -> Explanation:
        """From the last horizon before each failure, as other flights mostly read "more than" it."""
        if model.kind == TRENDS_ALONE:
            return Explanation("engines")
        recordings, horizon = history.recordings.loc[recording_ids], self.settings.horizon
        failed = recordings["part"][recordings["failed_at"].notna()]
        failed = failed[failed.isin(failed.unique()[:_EXPLAINED_ENGINES])]
        ending = pd.DataFrame()
        if len(failed):
            flights = EngineFlights.of_whole_engines(history, failed.index)
            ending = self._judged(model, flights, failed.groupby(failed).tail(horizon).index)
            ending = ending[(ending["least"] == ending["most"]) & (ending["most"] < horizon)]
        calibration = _coverage_in_words(ending, failed, horizon)
        if model.kind == BASELINE:
            return Explanation("engines", calibration, {"cycle": 1}, "this model uses age and no sensor")
        if ending.empty:
            return Explanation("engines", calibration)
        rows = flights.lives.index.get_indexer(ending.index[:: 1 + len(ending) // _EXPLAINED_FLIGHTS])
        influence = _estimator().from_model(model).influence(flights, rows)
        how = "how far the lives of failing engines move when that sensor is made to read normal"
        return Explanation("engines", calibration, influence, how)

    def tune(self, history: History, job: Job, seconds: float) -> Tuning | None:
        space = {name: axis for name, axis in _SPACE.items() if name not in self.feed.model}
        if self.settings.published or not space:
            return None
        return search(self, history, job, seconds, space, {"members": 1})

    def _age_alone(self, flights: EngineFlights) -> Model:
        ends, use = flights.ends(), flights.lives["use_per_day"].dropna()
        weight = flights.recordings["weight"].groupby(flights.lives["life"]).first()
        weibull = WeibullBaseline.fit(ends["joined"].to_numpy(), bounds(ends), weight.to_numpy())
        facts = {"horizon": self.settings.horizon, "use_per_day": float(use.median()) if len(use) else None}
        return Model(BASELINE, field_arrays(age=weibull), facts)

    def _judged(self, model: Model, flights: EngineFlights, recording_ids: pd.Index) -> pd.DataFrame:
        """By recording, what was said of its life beside the `least` and `most` that it was, capped alike."""
        left = flights.remaining().loc[recording_ids]
        judged = left.clip(upper=self.settings.horizon).join(self._lives(model, flights, left.index))
        return judged.assign(
            life=flights.lives["life"], covered=judged["least"].between(judged["rul_low"], judged["rul_high"])
        )

    def _lives(self, model: Model, flights: EngineFlights, recording_ids: pd.Index) -> pd.DataFrame:
        """By recording: rul, rul_low, rul_high, status and evidence."""
        horizon, rows = model.facts["horizon"], flights.lives.index.get_indexer(recording_ids)
        weibull = WeibullBaseline(**under(model.arrays, "age"))
        by_age = weibull.estimate(flights.lives["age"].to_numpy()[rows], horizon)
        if model.kind == BASELINE:
            return pd.DataFrame(vars(by_age), recording_ids).assign(status=JUDGED, evidence=BY_AGE)
        return _estimator().from_model(model).lives(flights, rows, self.feed, by_age).set_axis(recording_ids)


def _failed_engines(history: History) -> int:
    return history.recordings["part"][history.recordings["failed_at"].notna()].nunique()


def _estimator() -> type[Estimator]:
    """Imported only for a network: torch takes longer to load than a night without one takes to run."""
    from tailwatch.systems.engine.estimator import Estimator

    return Estimator


def errors_of(lives: pd.DataFrame, horizon: float, life_below: float | None) -> pd.DataFrame:
    """As in `Evaluation.errors`. Each row has its `life`, and the `least` and `most` left, up to the horizon.

    Coverage counts only within a horizon of failure: "more than the horizon" is true of nearly all else.
    """
    threshold, judged = life_below or LIFE_SHARE * horizon, lives["status"] == JUDGED
    low, least, most = lives["rul_low"], lives["least"], lives["most"]
    short = judged & (low <= threshold) & (low < horizon)
    # An alert stands through flights that get no verdict.
    warned = short.astype(float).where(judged).groupby(lives["life"]).ffill() == 1
    outside = (most < low) | (least > lives["rul_high"])
    errors = {
        "missed": (~warned).where(most <= min(threshold, horizon) / 2),
        "false_alert": short.where(least >= horizon),
        "uncovered": outside.where(judged & (most < horizon)),
        "cannot_tell": ~judged,
    }
    return pd.DataFrame(errors).astype(float)


def _coverage_in_words(ending: pd.DataFrame, part: pd.Series, horizon: int) -> str:
    if ending.empty:
        return "No held-out engine was recorded up to its failure, so the intervals could not be checked."
    engines, near = counted(part[ending.index].nunique(), "held-out engine"), round(_LAST_SHARE * horizon)
    last = ending["covered"][ending["most"] < near]
    return (
        f"Over the last {horizon} cycles of {engines}, the 90 % interval held the true life on "
        f"{100 * ending['covered'].mean():.0f} % of flights"
        + (f", and on {100 * last.mean():.0f} % with under {near} cycles left." if len(last) else ".")
    )
