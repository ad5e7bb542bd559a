"""Forecasts of each bearing's last third from models trained on what precedes it, and the search for them."""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view

from tailwatch.feeds.feed import Feed
from tailwatch.systems.bearing.entropy import accuracy, validation_loss
from tailwatch.systems.bearing.method import BearingMethod
from tailwatch.systems.bearing.settings import Forecasting
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tailwatch_models.bearing.forecaster import AHEAD, ARCHITECTURES, Architecture
from tailwatch_models.bearing.trend import TRENDS, trailing_means
from tailwatch_models.tuning.q_learning import q_learn

Records = list[tuple[Feed, History]]

_LSTM_ALONE = {"linear_lags": 0, "wander": False, "smoothed_input": True}
_VARIANTS: dict[str, dict[str, Any]] = {
    "default": {},
    "its linear path alone": {"steps": 1, "learning_rate": 1e-12},
    "plain LSTM": _LSTM_ALONE | {"lags": 12, "slope_threshold": 1e9, "steps": 500, "learning_rate": 0.02},
    "as published": _LSTM_ALONE
    | {"lags": 4, "outputs": 1, "slope_threshold": 7e-6}
    | {"optimiser": "sgd", "steps": 2000, "batch": 1, "learning_rate": 0.001},
}
_LINEAR_LAGS = 12
_SEARCH_SEEDS = 30


def compare_forecasts(records: Records, seeds: int) -> pd.DataFrame:
    rows = []
    for feed, history in records:
        past = _first_two_thirds(history)
        last_third = history.recordings.drop(past.recordings.index).groupby("part")
        for (name, forecast), seed in product(_VARIANTS.items(), range(seeds)):
            method = BearingMethod(feed.model_copy(update={"model": feed.model | {"forecast": forecast}}))
            model = method.fit(past, Job(seed))
            for part, tested in last_third:
                metrics = method.evaluate(model, history, tested.index).metrics
                rows.append({"model": name, "seed": seed, "part": part, **metrics})
        method = BearingMethod(feed)
        for part, tested in last_third:
            last_value = method.evaluate(method.fit_baseline(past, Job()), history, tested.index).metrics
            linear = _linear(
                history, history.recordings.index[history.recordings["part"] == part], len(tested)
            )
            rows.append({"model": f"linear on {_LINEAR_LAGS} lags", "seed": 0, "part": part, **linear})
            rows.append({"model": "last value", "seed": 0, "part": part, **last_value})
    found = pd.DataFrame(rows)
    means = found.groupby("model", sort=False)[["ratio_to_last_value", "nse", "mape_percent"]].mean()
    ratios = [found.pivot_table("ratio_to_last_value", "model", by) for by in ("seed", "part")]
    return means.join(ratios[0].add_prefix("seed ")).join(ratios[1])


def compare_tuners(records: Records) -> pd.DataFrame:
    """Random search gets as many fits as Q-learning made, spread evenly over the trends."""
    rows = []
    for (_, history), (name, forecast) in product(
        records, {"default": {}, "LSTMs alone": _LSTM_ALONE}.items()
    ):
        loss = cache(
            validation_loss(_first_two_thirds(history), Forecasting.model_validate(forecast), seed=0)
        )
        for budget, seed in product((18, 72), range(_SEARCH_SEEDS)):
            rng = np.random.default_rng(seed)
            learned = q_learn(loss, TRENDS, ARCHITECTURES, rng, budget=budget)
            shares = np.array_split(np.arange(len(learned.losses)), len(TRENDS))
            at_random = [
                min(
                    loss(trend, ARCHITECTURES[drawn])
                    for drawn in rng.permutation(len(ARCHITECTURES))[: len(share)]
                )
                for trend, share in zip(TRENDS, shares, strict=True)
            ]
            rows.append(
                {
                    "networks": name,
                    "budget": budget,
                    "fits": len(learned.losses),
                    "Q-learning, least loss": _mean_loss(loss, learned.best_tried()),
                    "Q-learning, highest Q": _mean_loss(loss, learned.greedy()),
                    "random search": np.mean(at_random),
                    "untuned": _mean_loss(
                        loss, dict.fromkeys(TRENDS, (Forecasting().layers, Forecasting().units))
                    ),
                }
            )
    return pd.DataFrame(rows).groupby(["networks", "budget"], sort=False).mean()


def _mean_loss(loss: Callable[[str, Architecture], float], chosen: dict[str, Architecture]) -> float:
    return float(np.mean([loss(trend, architecture) for trend, architecture in chosen.items()]))


def _first_two_thirds(history: History) -> History:
    share = history.recordings.groupby("part")["observed_at"].rank(pct=True)
    return history.only(share.index[share <= 2 / 3])


def _linear(history: History, recording_ids: pd.Index, tested: int) -> dict[str, float]:
    """Least squares on one bearing's smoothed values, for the change over the next four snapshots."""
    entropy = history.samples(recording_ids)["spectrum_entropy"].to_numpy()
    windows = sliding_window_view(trailing_means(entropy, Forecasting().smoothing), _LINEAR_LAGS + AHEAD)
    last, actual = windows[:, _LINEAR_LAGS - 1], windows[:, -1]
    lags = windows[:, :_LINEAR_LAGS] - last[:, None]
    weights = np.linalg.lstsq(lags[:-tested], (actual - last)[:-tested])[0]
    return accuracy(actual[-tested:], (last + lags @ weights)[-tested:], last[-tested:])
