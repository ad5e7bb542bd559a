"""Forecasting every channel 1 to 5 seconds ahead: by its last value, or by a network."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np
import torch
from torch import Tensor, nn

from tailwatch_models.arrays import Arrays, Ints, Mask, Progress, Reals
from tailwatch_models.flight_control.mtl_lstm import MultiTaskLstm
from tailwatch_models.flight_control.track import HORIZON, REPORTED_HORIZONS, Track
from tailwatch_models.loop import Schedule, train

_WINDOWS_AT_ONCE = 512


@dataclass(frozen=True)
class FlightForecasterConfig:
    surfaces: Mask
    key: Mask
    """The channels whose activity decides where the network runs."""
    airspeed: Mask
    task_weights: Reals
    window: int
    steps: int
    batch: int
    learning_rate: float


class LastValue:
    """The persistence forecast."""

    def forecast(self, track: Track, origins: Ints) -> Reals:
        """[C, H, N], from each origin's second and those before it."""
        return np.repeat(track.last_known(origins)[:, None], HORIZON, axis=1)

    def attention(self, track: Track, origins: Ints) -> tuple[Reals, Reals] | None:
        """Each task's mean weights over the window's seconds and over the channels, if it has any."""
        return None


class FlightForecast:
    """Forecasts from every fifth second, which between them cover the flight."""

    def __init__(self, track: Track, forecaster: LastValue) -> None:
        self.track, self.values = track, forecaster.forecast(track, track.every(HORIZON))

    def steps(self, channels: Ints) -> Reals:
        """[channel, second]: the forecast change from each second to the next; zero if unknown."""
        steps = np.diff(self.values[channels], axis=1, prepend=self.track.means[channels, None, ::HORIZON])
        steps[np.isnan(steps)] = 0
        return np.asarray(steps.swapaxes(1, 2).reshape(len(channels), -1))

    def rmse(self, channels: Ints) -> Reals:
        """[channel, reported horizon]; NaN for a channel that was never known."""
        errors = self.values[channels] - self.track[channels].future(self.track.every(HORIZON))
        errors = errors[:, np.subtract(REPORTED_HORIZONS, 1)]
        known = np.isfinite(errors)
        counts = np.where(known.any(axis=2), known.sum(axis=2), np.nan)
        return np.asarray(np.sqrt(np.square(errors).sum(axis=2, where=known) / counts))


@dataclass(frozen=True)
class NetworkForecaster(LastValue, ABC):
    """A subclass is one `form`: the network's inputs, targets and loss, and a preset for its training."""

    arrays: Arrays
    """All that is fitted outside the network."""
    window: int
    network: nn.Module | None = None

    FEATURES: ClassVar[int]
    SCHEDULE_OPTIONS: ClassVar[dict[str, Any]]
    VALIDATION_FLIGHTS: ClassVar[int]
    """1 to hold out the last flight for early stopping, or 0."""

    @classmethod
    @abstractmethod
    def prepared(cls, tracks: Sequence[Track], config: FlightForecasterConfig) -> Self:
        """Fits `arrays`. The result forecasts as well as it can without a network."""

    @abstractmethod
    def features(self, track: Track, seconds: Ints) -> Reals:
        """[seconds, C, F]"""

    @abstractmethod
    def targets(self, track: Track) -> Reals:
        """[C, H, seconds]"""

    @abstractmethod
    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        """Element by element."""

    @classmethod
    def trained(
        cls,
        tracks: Sequence[Track],
        config: FlightForecasterConfig,
        new_network: Callable[[], nn.Module],
        seed: int,
        progress: Progress = lambda _: None,
    ) -> Self:
        torch.manual_seed(seed)
        rng, split = np.random.default_rng(seed), len(tracks) - cls.VALIDATION_FLIGHTS
        training = tracks[:split]
        network, fitted = new_network(), cls.prepared(training, config)
        features = np.concatenate([fitted.features(track, track.every(1)) for track in training])
        targets = np.concatenate([fitted.targets(track).T.copy() for track in training], dtype=np.float32)
        origins = np.flatnonzero(np.concatenate([track.every(1) >= fitted.window - 1 for track in training]))
        weights = (config.task_weights / config.task_weights.sum()).astype(np.float32)

        def next_batch() -> list[Reals]:
            drawn = rng.choice(origins, config.batch)
            return [features[fitted._window_seconds(drawn)], targets[drawn], weights]

        def loss(windows: Tensor, wanted: Tensor, weight: Tensor) -> Tensor:
            losses = fitted.loss(network(windows), wanted.nan_to_num()) * wanted.isfinite()
            return losses.mean((0, 1)) @ weight

        validation = None
        for track in tracks[split:]:
            some = track.every(track.seconds // _WINDOWS_AT_ONCE + 1)
            wanted = fitted.targets(track).T[some].astype(np.float32)
            validation = [fitted._windows(track, some).numpy(), wanted, weights]
        schedule = Schedule(config.steps, config.learning_rate, **cls.SCHEDULE_OPTIONS)
        train(network, loss, next_batch, schedule, validation=validation, progress=progress)
        return replace(fitted, network=network)

    def attention(self, track: Track, origins: Ints) -> tuple[Reals, Reals] | None:
        if not isinstance(self.network, MultiTaskLstm):
            return None
        with torch.inference_mode():
            alpha, beta = self.network.attention(self._windows(track, origins))
        return alpha.mean(dim=0).double().numpy(), beta.mean(dim=0).double().numpy()

    def _window_seconds(self, origins: Ints) -> Ints:
        return origins[:, None] + np.arange(1 - self.window, 1)

    def _windows(self, track: Track, origins: Ints) -> Tensor:
        """[N, T, C, F]"""
        features = self.features(track, self._window_seconds(origins).ravel().clip(0, track.seconds - 1))
        return torch.from_numpy(features.reshape(len(origins), self.window, *features.shape[1:]))

    def _outputs(self, network: nn.Module, track: Track, origins: Ints) -> Tensor:
        """[C, H, N]"""
        parts = np.array_split(origins, len(origins) // _WINDOWS_AT_ONCE + 1)
        with torch.inference_mode():
            return torch.cat([network(self._windows(track, part)) for part in parts]).permute(2, 1, 0)


class LevelForecaster(NetworkForecaster):
    """The published form: min-max scaled values in, a sigmoid out, squared error, and early stopping."""

    FEATURES, VALIDATION_FLIGHTS = 1, 1
    SCHEDULE_OPTIONS = {}

    @classmethod
    def prepared(cls, tracks: Sequence[Track], config: FlightForecasterConfig) -> Self:
        means = np.ma.masked_invalid(np.hstack([track.means for track in tracks])[:, None])
        lowest = means.min(axis=2, keepdims=True)
        span = (means.max(axis=2, keepdims=True) - lowest).filled(0)
        return cls({"lowest": lowest.filled(0), "span": np.where(span > 0, span, 1)}, config.window)

    def features(self, track: Track, seconds: Ints) -> Reals:
        scaled = np.nan_to_num(self._scaled(track.last_known(seconds)[:, None]), nan=0.5)
        return np.ascontiguousarray(scaled.transpose(2, 0, 1), np.float32)

    def targets(self, track: Track) -> Reals:
        return self._scaled(track.future(track.every(1)))

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        return (outputs.sigmoid() - targets) ** 2

    def forecast(self, track: Track, origins: Ints) -> Reals:
        if self.network is None:
            return super().forecast(track, origins)
        scaled = self._outputs(self.network, track, origins).sigmoid().numpy()
        return np.asarray(self.arrays["lowest"] + scaled * self.arrays["span"])

    def _scaled(self, values: Reals) -> Reals:
        return np.asarray((values - self.arrays["lowest"]) / self.arrays["span"])
