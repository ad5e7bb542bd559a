"""The network with all that stands around it: from an engine's flights to its life, and how sure that is."""

from dataclasses import asdict, dataclass, replace

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.engine.evidence import TOO_WIDE, cause_in_words, moved_sensors
from tailwatch.systems.engine.flights import Flights, bounds
from tailwatch.systems.engine.lives import remaining_lives
from tailwatch.systems.engine.settings import EngineSettings
from tailwatch.systems.method import Job, Model
from tailwatch.systems.results import CANNOT_TELL, JUDGED
from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.design import Design
from tailwatch_models.engine.drift import Drift
from tailwatch_models.engine.ensemble import Ensemble
from tailwatch_models.engine.estimate import Estimate
from tailwatch_models.engine.health import Cause, HealthGauge
from tailwatch_models.engine.learning import Lessons, Recipe
from tailwatch_models.engine.precedent import Precedent
from tailwatch_models.engine.sudden import sudden_failures
from tailwatch_models.engine.tokens import Rows, RunningMeans

NETWORK = "attention transformer"
_FEWEST_FAILURES, _FEWEST_GRADUAL = 4, 3
_TOO_DOUBTFUL = 0.6


def lives_frame(estimate: Estimate) -> pd.DataFrame:
    return pd.DataFrame({"rul": estimate.rul, "rul_low": estimate.low, "rul_high": estimate.high})


@dataclass(frozen=True)
class Estimator:
    channels: list[str]
    gauge: HealthGauge
    precedent: Precedent
    ensemble: Ensemble

    @classmethod
    def fit(
        cls, feed: Feed, settings: EngineSettings, flights: Flights, weight: pd.Series, job: Job
    ) -> Estimator:
        horizon, part, life = settings.horizon, flights.recordings["part"], flights.lives["life"]
        left = remaining_lives(flights.lives, flights.ends())
        if (failures := part[left["most"] < horizon].nunique()) < _FEWEST_FAILURES:
            raise NotEnoughDataError(
                f"a network needs {_FEWEST_FAILURES} engines recorded up to failure, and has {failures}"
            )
        readings = flights.readings(list(feed.channels))
        marked = np.array([channel.condition for channel in feed.channels.values()])
        indices = None if settings.published else settings.indices
        try:
            gauge = HealthGauge.fit(readings, marked, life.to_numpy(), indices)
        except ValueError as error:
            raise NotEnoughDataError(str(error)) from None
        health, rows = gauge.read(readings), np.arange(len(part))
        tracks = flights.tracks(health.indices, horizon)
        precedent = Precedent.fit(health, tracks.start, horizon, gauge.conditions.sensor_swing)
        sudden = sudden_failures(health.indices, tracks.start, bounds(left), horizon)
        left["most"] = left["most"].mask(life.isin(life.iloc[sudden]), np.inf)
        lasted = (flights.lives["age"] + left["least"])[left["most"] < horizon].groupby(part).last()
        if len(lasted) < _FEWEST_GRADUAL:
            raise NotEnoughDataError(
                f"a network needs {_FEWEST_GRADUAL} failures that showed in the sensors beforehand, "
                f"and has {len(lasted)}"
            )

        oldest = float(flights.lives["age"].quantile(0.999)) + 1
        density = float(np.median(tracks.density(rows, horizon)))
        design = Design(horizon, oldest, density, settings.published, settings.width, settings.members)
        recipe = Recipe.suited_to(
            lasted.to_numpy(),
            part.nunique() - len(lasted),
            steps=settings.steps,
            learning_rate=settings.learning_rate,
            cut_share=settings.cut_share,
            stretch=settings.stretch,
            blur=settings.blur,
        )
        weight = weight * left["least"].notna()
        by_life = left["least"].fillna(np.inf).set_axis(rows).groupby(life.to_numpy())
        last = by_life.transform("idxmin").to_numpy()
        lessons = Lessons(bounds(left), weight.to_numpy(), pd.factorize(part)[0], last)
        ensemble = Ensemble.fit(design, recipe, tracks, lessons, job.seed, job.progress)
        return cls(list(feed.channels), gauge, precedent, ensemble)

    def to_model(self, baseline: Model) -> Model:
        """It carries the baseline along, for the flights of which the network can say nothing."""
        arrays = (
            baseline.arrays | self.gauge.to_arrays() | self.precedent.to_arrays() | self.ensemble.to_arrays()
        )
        facts = {"design": asdict(self.ensemble.design), "channels": self.channels}
        return Model(NETWORK, arrays, baseline.facts | facts)

    @classmethod
    def from_model(cls, model: Model) -> Estimator:
        return cls(
            model.facts["channels"],
            HealthGauge.from_arrays(model.arrays),
            Precedent.from_arrays(model.arrays),
            Ensemble.from_arrays(Design(**model.facts["design"]), model.arrays),
        )

    @property
    def sensors(self) -> list[str]:
        return [name for name, used in zip(self.channels, self.gauge.conditions.sensors, strict=True) if used]

    def lives(self, flights: Flights, rows: Rows, feed: Feed, by_age: Estimate) -> pd.DataFrame:
        """For each of those rows: rul, rul_low, rul_high, status and evidence."""
        horizon, readings = self.ensemble.design.horizon, flights.readings(self.channels)
        health = self.gauge.read(readings)
        tracks = flights.tracks(health.indices, horizon)
        doubt = self.precedent.doubt(health, rows, tracks.start[rows], horizon)
        estimate = self.ensemble.estimate(tracks, rows, doubt.whole)

        short, evidence = estimate.low < horizon, np.full(len(rows), None)
        start = tracks.start[rows[short]]
        drift = Drift.of(health.shifts, rows[short], start, horizon)
        sensors = [(name, feed.channels[name].unit) for name in self.sensors]
        evidence[short] = moved_sensors(drift, self.gauge.scatter, sensors, rows[short] - start + 1)

        doubted = doubt.whole >= _TOO_DOUBTFUL
        lost = doubted | (estimate.high - estimate.low >= horizon)
        evidence[lost] = TOO_WIDE
        by_flight = lost & (doubt.of_flights > doubt.of_trend)
        causes = self.gauge.causes(readings[doubt.worst_flight[by_flight]])
        evidence[by_flight] = [cause_in_words(cause, self.channels) for cause in causes]
        by_trend = lost & ~by_flight & (doubt.of_trend > 0)
        evidence[by_trend] = [
            cause_in_words(Cause("trend", [sensor]), self.sensors) for sensor in doubt.oddest_sensor[by_trend]
        ]
        lives = lives_frame(estimate)
        lives[doubted] = lives_frame(by_age).assign(rul_low=0.0, rul_high=float(horizon))
        return lives.assign(status=np.where(lost, CANNOT_TELL, JUDGED), evidence=evidence)

    def influence(self, flights: Flights, rows: Rows) -> dict[str, float]:
        """By sensor, how far those lives move when it reads as the fleet's mean would."""
        health = self.gauge.read(flights.readings(self.channels))
        tracks = flights.tracks(health.indices, self.ensemble.design.horizon)

        def lives(indices: Floats) -> Floats:
            muted = replace(tracks, indices=RunningMeans(indices))
            return self.ensemble.estimate(muted, rows, np.zeros(len(rows))).rul

        whole = lives(health.indices)
        return {
            name: float(np.abs(lives(health.indices - np.outer(deviation, blend)) - whole).mean())
            for name, deviation, blend in zip(
                self.sensors, health.deviations.T, self.gauge.blends, strict=True
            )
        }
