"""The flight controls' `Method`."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.flight_control import evaluation, flights
from tailwatch.systems.flight_control.scoring import REACH, FlightScorer
from tailwatch.systems.flight_control.settings import FlightControlSettings, modelled_channels, settings_of
from tailwatch.systems.flight_control.stored import FORMS, as_model, monitor_of, new_network
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import (
    ENOUGH_GROUPS,
    Evaluation,
    Explanation,
    Job,
    Method,
    Model,
    require_examples,
)
from tailwatch.systems.results import Results
from tailwatch_models.flight_control.calibration import MIN_FLIGHTS, Calibration, FitForecaster
from tailwatch_models.flight_control.forecasters import FlightForecasterConfig, LastValue
from tailwatch_models.flight_control.monitor import ServoMonitor
from tailwatch_models.flight_control.track import Track


class FlightControlMethod(Method):
    def __init__(self, feed: Feed) -> None:
        self.feed, self.settings, self.channels = feed, settings_of(feed), modelled_channels(feed)

    def groups(self, history: History) -> pd.Series:
        if _has_many_tails(history):
            return history.recordings["tail"].loc[flights.learnable(history)]
        count = 2 * self.settings.training_flights
        recording_ids = flights.sample_flights(history, flights.learnable(history), count, seed=0)
        return pd.Series(recording_ids.astype(str), recording_ids)

    def fit(self, history: History, job: Job) -> Model:
        settings = FlightControlSettings.model_validate({**self.settings.model_dump(), **job.tuned})
        form, config = FORMS[settings.form], self.forecaster_config(settings)
        monitor, tracks = self._calibrated(history, settings, job, lambda some: form.prepared(some, config))
        network = partial(new_network, settings, len(self.channels))
        forecaster = form.trained(tracks, config, network, job.seed, job.progress)
        weights = [forecaster.attention(track, track.every(track.seconds // 50 + 1)) for track in tracks]
        alpha, beta = (
            np.mean([pair[side] for pair in weights if pair], axis=0).round(4).tolist() for side in (0, 1)
        )
        attention = {
            task: {"seconds": over_time, "channels": dict(zip(self.channels, over_channels, strict=True))}
            for task, over_time, over_channels in zip(self.channels, alpha, beta, strict=True)
        }
        facts = {"flights": len(tracks), "attention": attention}
        return as_model(replace(monitor, forecaster=forecaster), settings, facts)

    def fit_baseline(self, history: History, job: Job) -> Model:
        monitor, tracks = self._calibrated(history, self.settings, job, lambda _: LastValue())
        return as_model(monitor, self.settings, {"flights": len(tracks)})

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        if _has_many_tails(history):
            by_tail = history.recordings.loc[recording_ids].groupby("tail")
            recording_ids = by_tail.tail(flights.FLIGHTS_PER_TAIL).index
        scorer = FlightScorer(monitor_of(model), self.feed, history, recording_ids)
        return evaluation.evaluate(scorer, self.settings)

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        return FlightScorer(monitor_of(model), self.feed, history, recording_ids).results()

    def reach(self, model: Model) -> Reach:
        return REACH

    def explain(self, model: Model, history: History, recording_ids: pd.Index) -> Explanation:
        monitor = monitor_of(model)
        modelled = np.flatnonzero(monitor.detector.modelled).tolist()
        return Explanation(
            "tails" if _has_many_tails(history) else "flights",
            evaluation.margins(monitor, history, recording_ids) if len(recording_ids) else "",
            {monitor.channels[channel]: monitor.detector.importance(channel) for channel in modelled},
            "the growth of the surfaces' unexplained variance when the channel is left out",
        )

    def forecaster_config(self, settings: FlightControlSettings) -> FlightForecasterConfig:
        return FlightForecasterConfig(
            surfaces=np.isin(self.channels, settings.surfaces),
            key=np.isin(self.channels, settings.key or self.channels),
            airspeed=np.isin(self.channels, [settings.airspeed or ""]),
            task_weights=settings.task_weights(self.channels),
            **settings.model_dump(include={"window", "steps", "batch", "learning_rate"}),
        )

    def _calibrated(
        self, history: History, settings: FlightControlSettings, job: Job, fit_forecaster: FitForecaster
    ) -> tuple[ServoMonitor, list[Track]]:
        """A monitor that forecasts the last value, and the healthy flights that it learned from."""
        tracks, parts = flights.training_flights(history, self.channels, settings.training_flights, job.seed)
        surfaces = np.array([self.channels.index(name) for name in settings.surfaces])
        calibration = Calibration(tracks, parts, surfaces, settings.least_fault)
        require_examples(len(calibration.flights), MIN_FLIGHTS, flights.SOUND_FLIGHTS)
        monitor = calibration.monitor(self.channels, settings.key, settings.fleet_limit, fit_forecaster)
        return monitor, [flight.track for flight in calibration.flights]


def _has_many_tails(history: History) -> bool:
    return history.recordings["tail"].nunique() >= ENOUGH_GROUPS
