"""The network with all that stands around it: from an engine's flights to its life, and how sure that is."""

from dataclasses import asdict, dataclass, replace

import numpy as np
import pandas as pd

from tailwatch.errors import NotEnoughDataError
from tailwatch.feeds.feed import Feed
from tailwatch.systems.engine.flights import Flights, bounds
from tailwatch.systems.engine.lives import remaining_lives
from tailwatch.systems.engine.settings import EngineSettings
from tailwatch.systems.method import Job, Model
from tailwatch_models.engine.conditions import Floats
from tailwatch_models.engine.design import Design
from tailwatch_models.engine.ensemble import Ensemble
from tailwatch_models.engine.health import HealthGauge
from tailwatch_models.engine.learning import Lessons, Recipe
from tailwatch_models.engine.precedent import Precedent
from tailwatch_models.engine.tokens import Rows, RunningMeans

NETWORK = "attention transformer"
_FEWEST_FAILURES = 4


@dataclass(frozen=True)
class Estimator:
    channels: list[str]
    gauge: HealthGauge
    precedent: Precedent
    ensemble: Ensemble

    @classmethod
    def fit(
        cls, feed: Feed, settings: EngineSettings, flights: Flights, weight: pd.Series, job: Job
    ) -> "Estimator":
        horizon, part = settings.horizon, flights.recordings["part"]
        left = remaining_lives(flights.lives, flights.ends())
        lasted = (flights.lives["age"] + left["least"])[left["most"] < horizon].groupby(part).last()
        if len(lasted) < _FEWEST_FAILURES:
            raise NotEnoughDataError(
                f"a network needs {_FEWEST_FAILURES} engines recorded up to failure, and has {len(lasted)}"
            )
        readings = flights.readings(list(feed.channels))
        marked = np.array([channel.condition for channel in feed.channels.values()])
        indices = None if settings.published else settings.indices
        try:
            gauge = HealthGauge.fit(readings, marked, flights.lives["life"].to_numpy(), indices)
        except ValueError as error:
            raise NotEnoughDataError(str(error)) from None
        health, rows = gauge.read(readings), np.arange(len(part))
        tracks = flights.tracks(health.indices, horizon)
        precedent = Precedent.fit(health, tracks.start, horizon, gauge.conditions.sensor_swing)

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
        by_life = left["least"].fillna(np.inf).set_axis(rows).groupby(flights.lives["life"].to_numpy())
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
    def from_model(cls, model: Model) -> "Estimator":
        return cls(
            model.facts["channels"],
            HealthGauge.from_arrays(model.arrays),
            Precedent.from_arrays(model.arrays),
            Ensemble.from_arrays(Design(**model.facts["design"]), model.arrays),
        )

    @property
    def sensors(self) -> list[str]:
        return [name for name, used in zip(self.channels, self.gauge.conditions.sensors, strict=True) if used]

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
