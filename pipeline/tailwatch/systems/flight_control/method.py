"""Learning a feed's normal flights, and judging forecasts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import torch
from torch import nn

from tailwatch.config.feed import Feed
from tailwatch.systems.flight_control.calibration import Example, calibrated, healthy
from tailwatch.systems.flight_control.evaluation import errors_on
from tailwatch.systems.flight_control.explanation import explained
from tailwatch.systems.flight_control.flights import (
    FLIGHTS_PER_TAIL,
    drawn,
    learnable,
    require_flights,
    training_flights,
)
from tailwatch.systems.flight_control.forecasts import HORIZONS, Forecasts
from tailwatch.systems.flight_control.lapses import Fallbacks
from tailwatch.systems.flight_control.monitor import Monitor, new_network
from tailwatch.systems.flight_control.positions import Positions
from tailwatch.systems.flight_control.rigging import FleetRigging
from tailwatch.systems.flight_control.scoring import REACH, Scorer
from tailwatch.systems.flight_control.sensors import Habits
from tailwatch.systems.flight_control.settings import Settings, modelled_channels, settings_of
from tailwatch.systems.flight_control.standby import resting_surfaces
from tailwatch.systems.grouping import ENOUGH_GROUPS
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import Evaluation, Explanation, Job, Method, Model
from tailwatch.systems.results import Results
from tailwatch_models.flight_control.forecasters import LastValue, Learned, Published
from tailwatch_models.flight_control.increments import Increments
from tailwatch_models.flight_control.track import Floats, Track
from tailwatch_models.loop import Schedule


class ServoMonitoring(Method):
    def __init__(self, feed: Feed) -> None:
        self.feed, self.settings, self.channels = feed, settings_of(feed), modelled_channels(feed)

    def groups(self, history: History) -> pd.Series:
        if _has_many_tails(history):
            return history.recordings["tail"].loc[learnable(history)]
        recording_ids = drawn(history, learnable(history), 2 * self.settings.training_flights, seed=0)
        return pd.Series(recording_ids.astype(str), recording_ids)

    def fit(self, history: History, job: Job) -> Model:
        settings = Settings.model_validate({**self.settings.model_dump(), **job.tuned})
        monitor, tracks = self._calibrated(history, settings, job, linear=settings.form == "increments")
        torch.manual_seed(job.seed)
        network = new_network(settings, len(self.channels))
        forecaster = trained(
            network, tracks, self.channels, settings, _task_weights(self.channels, settings), job
        )
        monitor = replace(monitor, forecaster=forecaster)
        weights = [monitor.attention(track, track.every(track.seconds // 50 + 1)) for track in tracks]
        alpha, beta = (np.mean([pair[side] for pair in weights if pair], axis=0).round(4) for side in (0, 1))
        attention = {
            task: {
                "seconds": over_time.tolist(),
                "channels": dict(zip(self.channels, over_channels.tolist(), strict=True)),
            }
            for task, over_time, over_channels in zip(self.channels, alpha, beta, strict=True)
        }
        return monitor.as_model({"flights": len(tracks), "attention": attention})

    def fit_baseline(self, history: History, job: Job) -> Model:
        monitor, tracks = self._calibrated(history, self.settings, job, linear=False)
        return monitor.as_model({"flights": len(tracks)})

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        """A flight's loss is its forecasts' RMSE as a share of the last value's, weighted as in training."""
        if _has_many_tails(history):
            latest = history.recordings.loc[recording_ids].groupby("tail").tail(FLIGHTS_PER_TAIL)
            recording_ids = latest.index
        monitor = Monitor.of(model)
        weights = _task_weights(monitor.channels, self.settings)
        scorer = Scorer(monitor, self.feed, history, recording_ids)
        losses, squares, errors = [], [], []
        for flight in scorer.flights():
            own, last = (
                Forecasts.of(flight.track, forecaster).rmse(np.arange(len(weights))).T
                for forecaster in (monitor.forecaster, LastValue())
            )
            shares = np.divide(own, last, out=np.ones_like(own), where=last > 0)
            losses.append(np.average(np.minimum(shares, 10).mean(axis=0), weights=weights))
            squares.append(pd.DataFrame(own**2, HORIZONS, monitor.channels))
            errors.append(errors_on(flight, scorer, self.settings))
        rmse = pd.concat(squares).groupby(level=0).mean() ** 0.5
        metrics = {
            f"{name} forecast RMSE at {horizon} s": float(error)
            for name in self.settings.key
            for horizon, error in rmse[name].dropna().items()
        }
        return Evaluation(
            pd.Series(losses, recording_ids),
            {"forecast error, as a share of the last value's": float(np.mean(losses)), **metrics},
            pd.DataFrame(errors, recording_ids, dtype=float),
        )

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        return Scorer(Monitor.of(model), self.feed, history, recording_ids).results()

    def reach(self, model: Model) -> Reach:
        return REACH

    def explain(self, model: Model, history: History, recording_ids: pd.Index) -> Explanation:
        groups_are = "tails" if _has_many_tails(history) else "flights"
        return explained(Monitor.of(model), history, recording_ids, groups_are)

    def _calibrated(
        self, history: History, settings: Settings, job: Job, linear: bool
    ) -> tuple[Monitor, list[Track]]:
        """A monitor that lacks only its forecaster, and the healthy flights that it learned from."""
        tracks, parts = training_flights(history, self.channels, settings.training_flights, job.seed)
        means = [track.means for track in tracks]
        surfaces = np.array([self.channels.index(name) for name in settings.surfaces])
        standbys, stopped = resting_surfaces(means, parts, surfaces, settings.least_fault)
        habits = Habits.learned(means, parts, standbys)
        fallbacks = Fallbacks.learned(means, surfaces, settings.least_fault)
        numbers = np.arange(len(self.channels))
        usable = np.array(
            [
                Positions.of(each, np.isin(numbers, list(habits.failures(each))), fallbacks).usable
                for each in means
            ]
        )
        known = (usable.mean(axis=0) > 0.5) & habits.moves & ~np.isin(numbers, [*standbys, *stopped])
        whole = np.flatnonzero(usable[:, known].all(axis=1)).tolist()
        require_flights(len(whole))
        flights = [Example.of(tracks[number].without(~known), parts[number], fallbacks) for number in whole]
        flights = healthy(flights, surfaces, settings.least_fault)

        def fit_forecaster(some: Sequence[Track]) -> LastValue:
            return _untrained(some, self.channels, settings) if linear else LastValue()

        detector = calibrated(flights, surfaces, fallbacks, settings.least_fault, fit_forecaster)
        learned_from = sorted({flight.part for flight in flights})
        fleet = FleetRigging.learned(
            [flight.positions.level for flight in flights],
            [flight.track.seconds for flight in flights],
            [flight.part for flight in flights],
        )
        monitor = Monitor(settings, self.channels, learned_from, habits, detector, fleet, LastValue())
        return monitor, [flight.track for flight in flights]


def trained(
    network: nn.Module,
    tracks: list[Track],
    channels: list[str],
    settings: Settings,
    task_weights: Floats,
    job: Job,
) -> Learned:
    """The published form stops early, by a flight that it keeps back. The default anneals on all."""
    schedule = Schedule(settings.steps, settings.learning_rate, weight_decay=0.5, one_cycle=True, clip_norm=1)
    validation = None
    if settings.form == "published":
        schedule = Schedule(settings.steps, settings.learning_rate)
        *tracks, validation = tracks
    return _untrained(tracks, channels, settings).trained(
        network,
        tracks,
        task_weights,
        schedule,
        batch=settings.batch,
        rng=np.random.default_rng(job.seed),
        validation=validation,
        progress=job.progress,
    )


def _has_many_tails(history: History) -> bool:
    return history.recordings["tail"].nunique() >= ENOUGH_GROUPS


def _untrained(tracks: Sequence[Track], channels: list[str], settings: Settings) -> Learned:
    if settings.form == "published":
        return Published.prepared(tracks, settings.window)
    roles = (settings.surfaces, settings.key or channels, [settings.airspeed or ""])
    return Increments.prepared(tracks, settings.window, *(np.isin(channels, names) for names in roles))


def _task_weights(channels: list[str], settings: Settings) -> Floats:
    return np.where(np.isin(channels, settings.key), settings.key_weight, 1.0)
