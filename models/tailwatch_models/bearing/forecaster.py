"""RL-3S-LSTM (Li, Chen, Tang and Wang): a smoothed series is forecast by the LSTM for its current trend.

A window is a row of unsmoothed values: `ForecasterConfig.reach` of the past, then, in training, `AHEAD` more.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn

from tailwatch_models.arrays import Arrays, Floats, Progress, Strings
from tailwatch_models.bearing.linear_path import current_level, fit_ridge, regressors
from tailwatch_models.bearing.series import moving_average
from tailwatch_models.loop import Batch, Schedule, load_arrays, to_arrays, train

AHEAD = 4
TRENDS = ("falling", "steady", "rising")

Architecture = tuple[int, int]
"""Layers and units."""
ARCHITECTURES = [(layers, units) for layers in (1, 2, 3) for units in range(3, 11)]

_TREND_WINDOW = 4


def slopes(past: Floats, smoothing: int) -> Floats:
    """By least squares, through each row's last four smoothed values."""
    steps = np.arange(_TREND_WINDOW) - (_TREND_WINDOW - 1) / 2
    smoothed = moving_average(past[:, -(_TREND_WINDOW + smoothing - 1) :], smoothing)
    return np.asarray(smoothed @ (steps / (steps @ steps)))


def trend_of(slope: Floats, threshold: float) -> Strings:
    return np.select([slope < -threshold, slope > threshold], ["falling", "rising"], "steady")


class TrendLstm(nn.Module):
    def __init__(self, layers: int, units: int, outputs: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(1, units, layers, batch_first=True)
        self.head = nn.Linear(units, outputs)

    def forward(self, past: Tensor) -> Tensor:
        """(batch, lags) to (batch, outputs)."""
        hidden, _ = self.lstm(past.unsqueeze(-1))
        return torch.as_tensor(self.head(hidden[:, -1]))


@dataclass(frozen=True)
class ForecasterConfig:
    """These are the `[model.forecast]` settings of the same names. A model stores them."""

    smoothing: int
    lags: int
    outputs: int
    smoothed_input: bool
    linear_lags: int
    """0 for the LSTMs alone: no linear path, and no averaging with the current level."""

    @property
    def inputs(self) -> int:
        return max(self.lags, self.linear_lags)

    @property
    def reach(self) -> int:
        for_inputs = self.inputs + (self.smoothing - 1 if self.smoothed_input else 0)
        return max(for_inputs, _TREND_WINDOW + self.smoothing - 1)

    def network_series(self, windows: Floats) -> Floats:
        return moving_average(windows, self.smoothing) if self.smoothed_input else windows

    def smoothed_future(self, windows: Floats) -> Floats:
        """The last `AHEAD` trailing means of whole windows."""
        return moving_average(windows[:, -(AHEAD + self.smoothing - 1) :], self.smoothing)

    def last_value(self, past: Floats) -> Floats:
        """The baseline's forecast."""
        return np.repeat(moving_average(past[:, -self.smoothing :], self.smoothing), AHEAD, axis=1)


class Forecaster:
    def __init__(self, config: ForecasterConfig, shared: Arrays) -> None:
        self.config = config
        self.shared = shared
        """What all trends have in common: the slope threshold, the scaler and the linear path."""
        self.networks: dict[str, TrendLstm] = {}

    @classmethod
    def prepare(cls, config: ForecasterConfig, windows: Floats, slope_threshold: float | None) -> Forecaster:
        """Fit all but the LSTMs."""
        if slope_threshold is None:
            slope_threshold = float(np.quantile(np.abs(slopes(windows[:, :-AHEAD], config.smoothing)), 1 / 3))
        series = config.network_series(windows)
        scaler = np.array([series.mean(), series.std() + 1e-9])
        forecaster = cls(config, {"slope_threshold": np.array([slope_threshold]), "scaler": scaler})
        if config.linear_lags:
            past, future = forecaster._examples(windows)
            forecaster.shared["linear_path"] = fit_ridge(past[:, -config.linear_lags :], future)
        return forecaster

    @classmethod
    def restore(
        cls, config: ForecasterConfig, arrays: Arrays, architectures: Mapping[str, Architecture]
    ) -> Self:
        forecaster = cls(config, {name: array for name, array in arrays.items() if "." not in name})
        for trend, architecture in architectures.items():
            forecaster.networks[trend] = TrendLstm(*architecture, config.outputs)
            load_arrays(forecaster.networks[trend], arrays, trend)
        return forecaster

    def arrays(self) -> Arrays:
        arrays = dict(self.shared)
        for trend, network in self.networks.items():
            arrays |= to_arrays(network, trend)
        return arrays

    def trends(self, past: Floats) -> Strings:
        return trend_of(slopes(past, self.config.smoothing), float(self.shared["slope_threshold"][0]))

    def fit_trend(
        self,
        trend: str,
        architecture: Architecture,
        windows: Floats,
        schedule: Schedule,
        batch: int,
        seed: int,
        progress: Progress = lambda _: None,
    ) -> None:
        """Train that trend's LSTM afresh on its windows, or on all of them if it has none."""
        own = windows[self.trends(windows[:, :-AHEAD]) == trend]
        past, future = self._examples(own if len(own) else windows)
        inputs = past[:, -self.config.lags :].astype(np.float32)
        residuals = (future - self._linear(past)).astype(np.float32)
        rng = np.random.default_rng(seed)
        torch.manual_seed(seed)
        network = self.networks[trend] = TrendLstm(*architecture, self.config.outputs)
        if self.config.linear_lags:
            nn.init.zeros_(network.head.weight)
            nn.init.zeros_(network.head.bias)

        def next_batch() -> Batch:
            rows = rng.integers(len(inputs), size=batch)
            return inputs[rows], residuals[rows]

        def loss(past: Tensor, future: Tensor) -> Tensor:
            errors = network(past) - future
            # A trailing mean's error is the running sum of the errors in the values that enter it.
            errors = errors if self.config.smoothed_input else errors.cumsum(dim=1)
            return nn.functional.huber_loss(errors, torch.zeros_like(errors), delta=5.0)

        train(network, loss, next_batch, schedule, progress=progress)

    def forecast(self, past: Floats) -> Floats:
        """The next `AHEAD` trailing means of each row."""
        config, trends = self.config, self.trends(past)
        series = config.network_series(past)
        known = series.shape[1]
        while series.shape[1] < known + AHEAD:
            recent = series[:, -config.inputs :]
            centre, scale = self._centre_and_scale(recent)
            scaled = (recent - centre) / scale
            future = self._linear(scaled)
            for trend in np.unique(trends):
                inputs = torch.tensor(scaled[trends == trend, -config.lags :], dtype=torch.float32)
                with torch.no_grad():
                    future[trends == trend] += self.networks[trend](inputs).numpy()
            if config.linear_lags:
                # Left out of training, or the LSTMs would learn to undo it on the added drifts.
                future = (future + current_level(scaled)) / 2
            series = np.hstack([series, centre + scale * future])
        series = series[:, : known + AHEAD]
        return series[:, known:] if config.smoothed_input else config.smoothed_future(series)

    def _linear(self, past: Floats) -> Floats:
        if not self.config.linear_lags:
            return np.zeros((len(past), self.config.outputs))
        return np.asarray(regressors(past[:, -self.config.linear_lags :]) @ self.shared["linear_path"])

    def _centre_and_scale(self, recent: Floats) -> tuple[Floats, Floats]:
        """Taken from the window itself, they let one network serve any level and swing."""
        if not self.config.linear_lags:
            return self.shared["scaler"][:1], self.shared["scaler"][1:]
        centre = recent[:, -_TREND_WINDOW:].mean(axis=1, keepdims=True)
        return centre, recent.std(axis=1, keepdims=True) + 1e-6

    def _examples(self, windows: Floats) -> tuple[Floats, Floats]:
        series = self.config.network_series(windows)
        past = series[:, -AHEAD - self.config.inputs : -AHEAD]
        future = series[:, -AHEAD:][:, : self.config.outputs]
        centre, scale = self._centre_and_scale(past)
        return (past - centre) / scale, (future - centre) / scale
