"""Forecasts of each bearing's last third from models trained on what precedes it, and the search for them."""

import itertools
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view

from benchmarks.bearing_data import Records
from benchmarks.figures import OURS, Figure, Work
from tailwatch.systems.bearing.forecasting import validation_loss
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.bearing.settings import ForecastSettings
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tailwatch_models.arrays import Floats
from tailwatch_models.bearing.forecaster import AHEAD, ARCHITECTURES, TRENDS, Architecture
from tailwatch_models.bearing.series import accuracy, moving_average
from tailwatch_models.tuning.q_learning import q_learn

RATIO = "ratio_to_last_value"
FLOOR = "floor set by the entropy's white noise"

_LSTM_ALONE: dict[str, Any] = {"linear_lags": 0, "wander": False, "smoothed_input": True}
_PUBLISHED = (
    _LSTM_ALONE
    | {"lags": 4, "outputs": 1, "slope_threshold": 7e-6, "choose": "highest_q"}
    | {"optimiser": "sgd", "steps": 2000, "batch": 1, "learning_rate": 0.001}
)
"""The paper's method, as `[model.forecast]` settings."""
_VARIANTS: dict[str, dict[str, Any]] = {
    OURS: {},
    "without its LSTMs": {"steps": 1, "learning_rate": 1e-12},
    "plain LSTM": _LSTM_ALONE | {"lags": 12, "slope_threshold": 1e9, "steps": 500, "learning_rate": 0.02},
    "as published, untuned": _PUBLISHED,
}
_LINEAR_LAGS = 12
_SEARCH_FITS = 18
_SEARCH = Work(f"Validation ratio after a search of {_SEARCH_FITS} fits", decimals=3)


def forecast_metrics(records: Records, seeds: range, rival_seeds: range) -> pd.DataFrame:
    """A row per model, seed and part."""
    rows = []
    for feed, history in records:
        past = _first_two_thirds(history)
        last_third = history.recordings.drop(past.recordings.index).groupby("part")
        models = {("last value", 0): BearingMethod(feed).fit_baseline(past, Job())}
        for name, forecast in _VARIANTS.items():
            method = BearingMethod(feed.model_copy(update={"model": feed.model | {"forecast": forecast}}))
            for seed in seeds if name == OURS else rival_seeds:
                models[name, seed] = method.fit(past, Job(seed))
        for part, tested in last_third:
            found = {
                key: BearingMethod(feed).evaluate(model, history, tested.index).metrics
                for key, model in models.items()
            }
            entropy = history.samples(history.recordings.query("part == @part").index)["spectrum_entropy"]
            found[f"linear on {_LINEAR_LAGS} lags", 0] = _linear(entropy.to_numpy(), len(tested))
            least = _least_rmse(entropy.to_numpy()[-len(tested) :])
            found[FLOOR, 0] = {RATIO: least / found["last value", 0]["entropy_rmse"]}
            rows += [
                {"model": name, "seed": seed, "part": part} | each for (name, seed), each in found.items()
            ]
    return pd.DataFrame(rows)


def search_figures(records: Records, seeds: range) -> Iterator[Figure]:
    for case, forecast in {"default networks": {}, "LSTMs alone": _LSTM_ALONE}.items():
        settings = ForecastSettings.model_validate(forecast)
        losses = [cache(validation_loss(_first_two_thirds(history), settings, 0)) for _, history in records]
        for seed in seeds:
            found = pd.DataFrame([_searches(loss, np.random.default_rng(seed)) for loss in losses]).mean()
            yield from (Figure(_SEARCH, str(name), seed, value, case) for name, value in found.items())


def _searches(loss: Callable[[str, Architecture], float], rng: np.random.Generator) -> dict[str, float]:
    fits = itertools.count()
    learned = q_learn(loss, TRENDS, ARCHITECTURES, rng, should_stop=lambda: next(fits) == _SEARCH_FITS)
    at_random = {}
    for trend in TRENDS:
        drawn = rng.permutation(len(ARCHITECTURES))[: _SEARCH_FITS // len(TRENDS)]
        at_random[trend] = min((loss(trend, ARCHITECTURES[each]), ARCHITECTURES[each]) for each in drawn)[1]
    chosen = {
        OURS: learned.best_tried(),
        "Q-learning's highest Q, as published": learned.greedy(),
        "random search": at_random,
        "untuned": dict.fromkeys(TRENDS, (ForecastSettings().layers, ForecastSettings().units)),
    }
    return {name: float(np.mean([loss(*choice) for choice in each.items()])) for name, each in chosen.items()}


def _first_two_thirds(history: History) -> History:
    share = history.recordings.groupby("part")["observed_at"].rank(pct=True)
    return history.only(share.index[share <= 2 / 3])


def _linear(entropy: Floats, tested: int) -> dict[str, float]:
    """Least squares on one bearing's smoothed values, for the change over the next four snapshots."""
    windows = sliding_window_view(moving_average(entropy, ForecastSettings().smoothing), _LINEAR_LAGS + AHEAD)
    last, actual = windows[:, _LINEAR_LAGS - 1], windows[:, -1]
    lags = windows[:, :_LINEAR_LAGS] - last[:, None]
    weights = np.linalg.lstsq(lags[:-tested], (actual - last)[:-tested])[0]
    return accuracy(actual[-tested:], (last + lags @ weights)[-tested:], last[-tested:])


def _least_rmse(entropy: Floats) -> float:
    """That of a forecast which knew all but the white noise of the snapshots to come.

    In a random walk with white noise, the noise's variance is minus the covariance of successive steps.
    """
    steps = np.diff(entropy)
    variance = max(-float(np.mean(steps[1:] * steps[:-1])), 0)
    return float(np.sqrt(AHEAD * variance)) / ForecastSettings().smoothing
