"""Training, tuning and using the forecaster of a bearing's smoothed singular spectrum entropy."""

import time
from collections.abc import Callable
from dataclasses import asdict, fields

import numpy as np
import pandas as pd

from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.bearing.settings import ForecastSettings
from tailwatch.systems.history import History
from tailwatch.systems.method import Job, Model, Trial, Tuning
from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.bearing.forecaster import (
    AHEAD,
    ARCHITECTURES,
    TRENDS,
    Architecture,
    Forecaster,
    ForecasterConfig,
)
from tailwatch_models.bearing.series import accuracy, window_rows, with_random_drift
from tailwatch_models.loop import Schedule
from tailwatch_models.tuning.q_learning import q_learn

NETWORK = "three-trend LSTM"
BASELINE = "last value"

LEAST_PAST = 10
"""Snapshots that a bearing must have before its entropy is forecast."""

_TRAINING_RUN = 24
_LEAST_WINDOWS = 50
_MOST_WINDOWS = 10_000
_VALIDATION_SHARE = 1 / 3


def config_of(settings: ForecastSettings) -> ForecasterConfig:
    return ForecasterConfig(*(getattr(settings, field.name) for field in fields(ForecasterConfig)))


def stored_config(model: Model) -> ForecasterConfig:
    return ForecasterConfig(**model.facts["design"])


def load_windows(history: History, ends: Ints, width: int) -> Floats:
    rows = window_rows(ends, np.asarray(history.recordings.groupby("part").cumcount()), width)
    needed, places = np.unique(rows, return_inverse=True)
    entropy = history.samples(history.recordings.index[needed])["spectrum_entropy"].to_numpy(np.float64)
    return entropy[places]


def sampled(ends: Ints, seed: int) -> Ints:
    """At most 10,000, at random."""
    return np.sort(np.random.default_rng(seed).permutation(ends)[:_MOST_WINDOWS])


def forecast(model: Model, past: Floats) -> Floats:
    config = stored_config(model)
    if model.kind == BASELINE:
        return config.last_value(past)
    return Forecaster.restore(config, model.arrays, model.facts["architectures"]).forecast(past)


def fit_baseline(settings: ForecastSettings) -> Model:
    return Model(BASELINE, {}, {"design": asdict(config_of(settings))})


def fit(history: History, settings: ForecastSettings, job: Job) -> Model:
    forecaster, fit_trend = _prepared(history, _training_ends(history, job.seed), settings, job.seed)
    architectures = {trend: list(job.tuned.get(trend, (settings.layers, settings.units))) for trend in TRENDS}
    for done, (trend, (layers, units)) in enumerate(architectures.items()):
        fit_trend(trend, (layers, units), job.part(done / len(TRENDS), (done + 1) / len(TRENDS)))
    facts = {"design": asdict(forecaster.config), "architectures": architectures}
    return Model(NETWORK, forecaster.arrays(), facts)


def validation_loss(
    history: History, settings: ForecastSettings, seed: int
) -> Callable[[str, Architecture], float]:
    """What a search minimises: one trend's RMSE over the last value's, on the last third of each part."""
    config = config_of(settings)
    ends = _training_ends(history, seed)
    part = history.recordings["part"].iloc[ends]
    later = pd.Series(ends).groupby(part.to_numpy()).rank(pct=True).to_numpy() > 1 - _VALIDATION_SHARE
    if (~later).sum() < _LEAST_WINDOWS * (1 - _VALIDATION_SHARE) / 2:
        raise NotEnoughDataError("the bearings' records are too short to keep a part of each for validation")
    forecaster, fit_trend = _prepared(history, ends[~later], settings, seed)
    held_out = load_windows(history, ends[later], config.reach + AHEAD)
    trends = forecaster.trends(held_out[:, :-AHEAD])

    def loss(trend: str, architecture: Architecture) -> float:
        own = held_out[trends == trend]
        if not len(own):
            return 1.0
        fit_trend(trend, architecture, Job(seed))
        past, actual = own[:, :-AHEAD], config.smoothed_future(own)[:, -1]
        found = accuracy(actual, forecaster.forecast(past)[:, -1], config.last_value(past)[:, -1])
        return found.get("ratio_to_last_value", 1.0)

    return loss


def tune(history: History, settings: ForecastSettings, job: Job, seconds: float) -> Tuning:
    began = time.monotonic()
    loss = validation_loss(history, settings, job.seed)
    trials: list[Trial] = []

    def timed_loss(trend: str, architecture: Architecture) -> float:
        started = time.monotonic()
        found = loss(trend, architecture)
        choices = {"trend": trend, "layers": architecture[0], "units": architecture[1]}
        trials.append(Trial(choices, found, time.monotonic() - started))
        job.progress(min(1, max(len(trials) / len(TRENDS) / len(ARCHITECTURES), (started - began) / seconds)))
        return found

    def out_of_time() -> bool:
        return bool(trials) and time.monotonic() - began >= seconds

    rng = np.random.default_rng(job.seed)
    learned = q_learn(timed_loss, TRENDS, ARCHITECTURES, rng, should_stop=out_of_time)
    best = learned.greedy() if settings.choose == "highest_q" else learned.best_tried()
    q_table = {
        trend: {f"{layers}x{units}": value for (layers, units), value in row.items()}
        for trend, row in learned.q_table.items()
    }
    return Tuning("Q-learning", {trend: list(choice) for trend, choice in best.items()}, trials, q_table)


def _training_ends(history: History, seed: int) -> Ints:
    ends = np.flatnonzero(history.recordings.groupby("part").cumcount() >= _TRAINING_RUN - 1)
    if len(ends) < _LEAST_WINDOWS:
        raise NotEnoughDataError(
            f"the forecaster needs {_LEAST_WINDOWS} runs of {_TRAINING_RUN} snapshots of one bearing, "
            f"and has {len(ends)}"
        )
    return sampled(ends, seed)


def _prepared(
    history: History, ends: Ints, settings: ForecastSettings, seed: int
) -> tuple[Forecaster, Callable[[str, Architecture, Job], None]]:
    """A forecaster without its LSTMs, and a function that trains one of them."""
    config = config_of(settings)
    windows = load_windows(history, ends, config.reach + AHEAD)
    if settings.wander:
        windows = with_random_drift(windows, 2 * _MOST_WINDOWS, np.random.default_rng(seed))
    forecaster = Forecaster.prepare(config, windows, settings.slope_threshold)
    adam = settings.optimiser == "adam"
    schedule = Schedule(settings.steps, settings.learning_rate, settings.optimiser, one_cycle=adam)

    def fit_trend(trend: str, architecture: Architecture, job: Job) -> None:
        forecaster.fit_trend(trend, architecture, windows, schedule, settings.batch, job.seed, job.progress)

    return forecaster, fit_trend
