"""How an engine feed learns and scores."""

from dataclasses import asdict

import numpy as np
import pandas as pd

from tailwatch.errors import NotEnoughDataError
from tailwatch.feeds.feed import Feed
from tailwatch.systems.engine.evidence import BY_AGE, CANNOT_TELL, moved_sensors
from tailwatch.systems.engine.flights import Flights
from tailwatch.systems.engine.lives import remaining_lives
from tailwatch.systems.engine.settings import EngineSettings
from tailwatch.systems.history import History
from tailwatch.systems.method import Evaluation, Job, Method, Model, Tuning
from tailwatch.systems.results import Results
from tailwatch.systems.swarm_search import search
from tailwatch_models.engine.age_alone import AgeAlone
from tailwatch_models.engine.design import Design
from tailwatch_models.engine.ensemble import Ensemble
from tailwatch_models.engine.estimate import Bounds, Estimate
from tailwatch_models.engine.health import HealthGauge
from tailwatch_models.engine.learning import Lessons, Recipe
from tailwatch_models.engine.tokens import Rows, RunningMeans
from tailwatch_models.tuning.space import Integer, Real, Space

NETWORK, BASELINE = "attention transformer", "age alone"
_FEWEST_FAILURES = 4
_DOUBTED_FLIGHTS = 3
"""One strange flight widens the interval. After this many in a row, nothing is claimed."""
_SPACE: Space = {
    "width": Integer(16, 48),
    "learning_rate": Real(0.002, 0.02, log=True),
    "stretch": Real(0, 0.3),
    "blur": Real(0.3, 3, log=True),
}


class EngineMethod(Method):
    def __init__(self, feed: Feed) -> None:
        self.feed = feed
        self.settings = EngineSettings.model_validate(feed.model)

    def groups(self, history: History) -> pd.Series:
        if history.recordings["failed_at"].isna().all():
            raise NotEnoughDataError(
                "no engine with flights on record has been removed for failure: "
                "list past removals in records/installations.csv"
            )
        return history.recordings["part"]

    def fit(self, history: History, job: Job) -> Model:
        settings = self.settings.model_copy(update=job.tuned)
        flights, weight = Flights.to_learn_from(history, job.seed)
        left = remaining_lives(flights.lives, flights.ends())
        part = flights.recordings["part"]
        failures = part[left["most"] < settings.horizon].nunique()
        if failures < _FEWEST_FAILURES:
            raise NotEnoughDataError(
                f"a network needs {_FEWEST_FAILURES} engines recorded up to failure, and has {failures}"
            )
        readings = flights.samples[list(self.feed.channels)].to_numpy(float)
        marked = np.array([channel.condition for channel in self.feed.channels.values()])
        indices = None if settings.published else settings.indices
        try:
            gauge = HealthGauge.fit(readings, marked, flights.lives["life"].to_numpy(), indices)
        except ValueError as error:
            raise NotEnoughDataError(str(error)) from None
        oldest = float(flights.lives["age"].quantile(0.999)) + 1
        tracks = flights.tracks(gauge.read(readings), settings.horizon)
        density = float(np.median(tracks.density(np.arange(len(part)), settings.horizon)))
        design = Design(
            settings.horizon, oldest, density, settings.published, settings.width, settings.members
        )
        recipe = Recipe(
            steps=settings.steps or min(200 + 10 * failures, 1000),
            learning_rate=settings.learning_rate,
            cut_share=settings.cut_share,
            stretch=settings.stretch,
            blur=settings.blur / failures**0.5,
        )
        lessons = Lessons(_bounds(left), (weight * left["least"].notna()).to_numpy(), pd.factorize(part)[0])
        ensemble = Ensemble.fit(design, recipe, tracks, lessons, job.seed, job.progress)
        facts = {"design": asdict(design), "channels": list(self.feed.channels)}
        return Model(NETWORK, gauge.to_arrays() | ensemble.to_arrays(), self._facts(flights) | facts)

    def fit_baseline(self, history: History, job: Job) -> Model:
        flights, weight = Flights.to_learn_from(history, job.seed)
        ends = flights.ends()
        weight = weight.groupby(flights.lives["life"]).first()
        law = AgeAlone.fit(ends["joined"].to_numpy(), _bounds(ends), weight.to_numpy())
        return Model(BASELINE, asdict(law), self._facts(flights))

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        part = history.recordings["part"]
        flights = Flights.load(history, part.isin(part[recording_ids]))
        horizon = self.settings.horizon
        left = remaining_lives(flights.lives, flights.ends()).loc[recording_ids].dropna().clip(upper=horizon)
        estimate, _ = self._estimate(model, flights, flights.lives.index.get_indexer(left.index))
        least, most = left["least"], left["most"]
        error = estimate.rul - np.clip(estimate.rul, least, most)
        exact = (least == most).to_numpy()
        metrics = {}
        if exact.any():
            metrics = {
                "rmse": float(np.sqrt((error[exact] ** 2).mean())),
                "coverage": float(least.between(estimate.low, estimate.high)[exact].mean()),
                "width": float((estimate.high - estimate.low)[exact].mean()),
            }
        return Evaluation(pd.Series(error**2, left.index), metrics)

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        flights = Flights.leading_to(history, recording_ids, model.facts["horizon"])
        rows = flights.lives.index.get_indexer(recording_ids)
        estimate, evidence = self._estimate(model, flights, rows)
        use_per_day = flights.lives["use_per_day"].iloc[rows].fillna(model.facts["use_per_day"] or np.nan)
        lives = {
            "recording_id": recording_ids,
            "unit": "cycles",
            "rul": estimate.rul.round(1),
            "rul_low": estimate.low.round(1),
            "rul_high": estimate.high.round(1),
            "horizon": float(model.facts["horizon"]),
            "use_per_day": use_per_day.to_numpy(),
            "evidence": pd.array(evidence, "str"),
        }
        return Results(lives=pd.DataFrame(lives))

    def tune(self, history: History, job: Job, seconds: float) -> Tuning | None:
        if self.settings.published:
            return None
        return search(self, history, job, seconds, _SPACE, {"members": 1})

    def _facts(self, flights: Flights) -> dict[str, object]:
        use = flights.lives["use_per_day"].dropna()
        return {"horizon": self.settings.horizon, "use_per_day": float(use.median()) if len(use) else None}

    def _estimate(self, model: Model, flights: Flights, rows: Rows) -> tuple[Estimate, list[str | None]]:
        horizon = model.facts["horizon"]
        if model.kind == BASELINE:
            age = flights.lives["age"].to_numpy()[rows]
            return AgeAlone(**model.arrays).estimate(age, horizon), [BY_AGE] * len(rows)
        gauge, channels = HealthGauge.from_arrays(model.arrays), model.facts["channels"]
        health = gauge.read(flights.samples[channels].to_numpy(float))
        tracks = flights.tracks(health, horizon)
        start = tracks.start[rows]
        latest = np.maximum(start, rows + 1 - _DOUBTED_FLIGHTS)
        doubt = RunningMeans(health.doubt[:, None]).over(latest, rows + 1)[0][:, 0]
        ensemble = Ensemble.from_arrays(Design(**model.facts["design"]), model.arrays)
        estimate = ensemble.estimate(tracks, rows, doubt)

        sensors = [
            (name, self.feed.channels[name].unit) for name in np.array(channels)[gauge.conditions.sensors]
        ]
        evidence = np.full(len(rows), None)
        short = estimate.low < horizon
        evidence[short] = moved_sensors(
            health.shifts, gauge.scatter, sensors, rows[short], start[short], horizon
        )
        evidence[doubt >= 0.5] = CANNOT_TELL
        return estimate, evidence.tolist()


def _bounds(frame: pd.DataFrame) -> Bounds:
    return Bounds(frame["least"].to_numpy(), frame["most"].to_numpy())
