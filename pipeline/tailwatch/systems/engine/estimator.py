"""An engine's whole model: health indices, out-of-distribution scores and the Transformer ensemble."""

from dataclasses import asdict, dataclass, replace

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.engine.evidence import (
    FEWEST_FAILURES,
    TOO_WIDE,
    cause_in_words,
    moved_sensors,
    too_few_failures,
)
from tailwatch.systems.engine.flights import EngineFlights, bounds
from tailwatch.systems.engine.settings import EngineSettings
from tailwatch.systems.method import Job, Model
from tailwatch.systems.results import CANNOT_TELL, JUDGED
from tailwatch_models.arrays import Floats, Ints, field_arrays, under
from tailwatch_models.engine.conditions import ConditionModel
from tailwatch_models.engine.ensemble import TransformerEnsemble
from tailwatch_models.engine.health import HealthModel
from tailwatch_models.engine.history import Drift, RunningMeans
from tailwatch_models.engine.ood import ResidualDistribution, TrendOod
from tailwatch_models.engine.presets import DEFAULT, PUBLISHED
from tailwatch_models.engine.survival import LifeEstimate
from tailwatch_models.engine.training import EngineTrainingSet, sudden_failures

NETWORK = "attention transformer"
_FEWEST_GRADUAL = 3
_OOD_LIMIT = 0.6
"""From this out-of-distribution score on, the result is "cannot tell"."""


@dataclass(frozen=True)
class Estimator:
    channels: list[str]
    health: HealthModel
    trend_ood: TrendOod
    ensemble: TransformerEnsemble

    @classmethod
    def fit(cls, feed: Feed, settings: EngineSettings, flights: EngineFlights, job: Job) -> Estimator:
        horizon, part, life = settings.horizon, flights.recordings["part"], flights.lives["life"]
        left, preset = flights.remaining(), PUBLISHED if settings.published else DEFAULT
        if (failures := part[left["most"] < horizon].nunique()) < FEWEST_FAILURES:
            raise NotEnoughDataError(too_few_failures(failures))
        readings = flights.readings(list(feed.channels))
        marked = np.array([channel.condition for channel in feed.channels.values()])
        indices = settings.indices if preset.health_indices else None
        try:
            model = HealthModel.fit(readings, marked, life.to_numpy(), indices)
        except ValueError as error:
            raise NotEnoughDataError(str(error)) from None
        health, rows = model.read(readings), np.arange(len(part))
        tracks = flights.tracks(health.indices, horizon)
        trend_ood = TrendOod.fit(health.drift(rows, tracks.start, horizon), model.conditions.sensor_swing)
        sudden = sudden_failures(health.indices, tracks.start, bounds(left), horizon)
        left["most"] = left["most"].mask(life.isin(life.iloc[sudden]), np.inf)
        ages = (flights.lives["age"] + left["least"])[left["most"] < horizon].groupby(part).last().to_numpy()
        if len(ages) < _FEWEST_GRADUAL:
            raise NotEnoughDataError(
                f"a network needs {_FEWEST_GRADUAL} failures that showed in the sensors beforehand, "
                f"and has {len(ages)}"
            )

        weight = (flights.recordings["weight"] * left["least"].notna()).to_numpy()
        last = left["least"].fillna(np.inf).set_axis(rows).groupby(life.to_numpy()).transform("idxmin")
        data = EngineTrainingSet(tracks, bounds(left), weight, pd.factorize(part)[0], last.to_numpy(), ages)
        oldest = float(flights.lives["age"].quantile(0.999)) + 1
        density = float(np.median(tracks.density(rows, horizon)))
        config = preset.model(horizon, oldest, density, settings.width, settings.members)
        steps = settings.steps or min(400 + 25 * len(ages) + 10 * (part.nunique() - len(ages)), 1800)
        training = preset.training(
            config, steps, settings.learning_rate, settings.cut_share, settings.stretch, settings.blur
        )
        ensemble = TransformerEnsemble.fit(training, data, job.seed, job.progress)
        return cls(list(feed.channels), model, trend_ood, ensemble)

    def to_model(self, baseline: Model) -> Model:
        """It carries the baseline along, for the flights of which the network can say nothing."""
        health, config = self.health, self.ensemble.config
        arrays = field_arrays(gauge=health, conditions=health.conditions, flight=health.distribution)
        arrays |= field_arrays(**vars(self.trend_ood)) | self.ensemble.to_arrays() | baseline.arrays
        stored = asdict(config) | {"published": isinstance(config, PUBLISHED.model)}
        return Model(NETWORK, arrays, baseline.facts | {"design": stored, "channels": self.channels})

    @classmethod
    def from_model(cls, model: Model) -> Estimator:
        arrays, stored = model.arrays, dict(model.facts["design"])
        config = (PUBLISHED if stored.pop("published") else DEFAULT).model(**stored)
        flight, *trend = (
            ResidualDistribution(**under(arrays, key)) for key in ("flight", "levels", "changes")
        )
        health = HealthModel(ConditionModel(**under(arrays, "conditions")), flight, **under(arrays, "gauge"))
        ensemble = TransformerEnsemble.from_arrays(config, arrays)
        return cls(model.facts["channels"], health, TrendOod(*trend), ensemble)

    @property
    def sensors(self) -> list[str]:
        return [self.channels[number] for number in np.flatnonzero(self.health.conditions.sensors)]

    def lives(self, flights: EngineFlights, rows: Ints, feed: Feed, by_age: LifeEstimate) -> pd.DataFrame:
        """For each of those rows: rul, rul_low, rul_high, status and evidence."""
        horizon, readings = self.ensemble.config.horizon, flights.readings(self.channels)
        health = self.health.read(readings)
        tracks = flights.tracks(health.indices, horizon)
        start = tracks.start[rows]
        flight_ood, worst_flight = health.recent_ood(rows, start)
        trend_ood, worst_sensor = self.trend_ood.score(health.drift(rows, start, horizon))
        ood = 1 - (1 - flight_ood) * (1 - trend_ood)
        estimate = self.ensemble.estimate(tracks, rows, ood)

        short, evidence = estimate.rul_low < horizon, np.full(len(rows), None)
        drift = Drift.of(health.shifts, rows[short], start[short], horizon)
        sensors = [(name, feed.channels[name].unit) for name in self.sensors]
        evidence[short] = moved_sensors(drift, self.health.scatter, sensors, (rows - start + 1)[short])

        unsure = (ood >= _OOD_LIMIT) | (estimate.rul_high - estimate.rul_low >= horizon)
        evidence[unsure] = TOO_WIDE
        by_flight = unsure & (flight_ood > trend_ood)
        causes = self.health.ood_causes(readings[worst_flight[by_flight]])
        evidence[by_flight] = [cause_in_words(cause, self.channels) for cause in causes]
        by_trend = unsure & ~by_flight & (trend_ood > 0)
        evidence[by_trend] = [
            cause_in_words(("trend", [each]), self.sensors) for each in worst_sensor[by_trend]
        ]
        lives = pd.DataFrame(vars(estimate))
        lives[ood >= _OOD_LIMIT] = pd.DataFrame(
            {"rul": by_age.rul, "rul_low": 0.0, "rul_high": float(horizon)}
        )
        return lives.assign(status=np.where(unsure, CANNOT_TELL, JUDGED), evidence=evidence)

    def influence(self, flights: EngineFlights, rows: Ints) -> dict[str, float]:
        """By occlusion: how far those lives move when each sensor reads as the fleet's mean would."""
        health = self.health.read(flights.readings(self.channels))
        tracks = flights.tracks(health.indices, self.ensemble.config.horizon)

        def lives(indices: Floats) -> Floats:
            occluded = replace(tracks, indices=RunningMeans(indices))
            return self.ensemble.estimate(occluded, rows, np.zeros(len(rows))).rul

        whole = lives(health.indices)
        return {
            name: float(np.abs(lives(health.indices - np.outer(residual, blend)) - whole).mean())
            for name, residual, blend in zip(
                self.sensors, health.residuals.T, self.health.blends, strict=True
            )
        }
