"""Forecasting every channel 1 to 5 seconds ahead: by its last value, and by a network."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from tailwatch_models.flight_control.track import HORIZON, Floats, Origins, Track, at
from tailwatch_models.loop import Schedule, train
from tailwatch_models.weights import Arrays

_WINDOWS_AT_ONCE = 512


class LastValue:
    def forecast(self, track: Track, origins: Origins) -> Floats:
        """[C, H, N], from each origin's second and those before it."""
        return np.repeat(track.held(origins)[:, None], HORIZON, axis=1)


@dataclass(frozen=True)
class Learned(LastValue):
    """What the two forms of the network share. `arrays` holds all that is learned outside it."""

    arrays: Arrays
    window: int
    network: nn.Module | None = None
    FEATURES: ClassVar[int]

    def features(self, track: Track, seconds: Origins) -> NDArray[np.float32]:
        """[seconds, C, F]"""
        raise NotImplementedError

    def targets(self, track: Track) -> Floats:
        """What the network should give at every second, [C, H, seconds]."""
        raise NotImplementedError

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        raise NotImplementedError

    def windows(self, track: Track, origins: Origins) -> Tensor:
        """[N, T, C, F]"""
        features = self.features(track, self._seconds_before(origins).ravel().clip(0, track.seconds - 1))
        return torch.from_numpy(features.reshape(len(origins), self.window, *features.shape[1:]))

    def trained(
        self,
        network: nn.Module,
        tracks: Sequence[Track],
        task_weights: Floats,
        schedule: Schedule,
        *,
        batch: int,
        rng: np.random.Generator,
        validation: Track | None = None,
        progress: Callable[[float], None] = lambda _: None,
    ) -> Self:
        features = np.concatenate([self.features(track, track.every(1)) for track in tracks])
        targets = np.concatenate([self.targets(track).T.copy() for track in tracks], dtype=np.float32)
        origins = np.flatnonzero(np.concatenate([track.every(1) >= self.window - 1 for track in tracks]))
        weights = (task_weights / task_weights.sum()).astype(np.float32)

        def next_batch() -> list[Floats]:
            drawn = rng.choice(origins, batch)
            return [features[self._seconds_before(drawn)], targets[drawn], weights]

        def loss(windows: Tensor, wanted: Tensor, weight: Tensor) -> Tensor:
            losses = self.loss(network(windows), wanted.nan_to_num()) * wanted.isfinite()
            return losses.mean((0, 1)) @ weight

        held_out = None
        if validation is not None:
            some = validation.every(validation.seconds // _WINDOWS_AT_ONCE + 1)
            wanted = self.targets(validation).T[some].astype(np.float32)
            held_out = [self.windows(validation, some).numpy(), wanted, weights]
        train(network, loss, next_batch, schedule, validation=held_out, progress=progress)
        return replace(self, network=network)

    def _seconds_before(self, origins: Origins) -> Origins:
        return origins[:, None] + np.arange(1 - self.window, 1)

    def _outputs(self, track: Track, origins: Origins) -> Tensor:
        """[C, H, N]"""
        assert self.network is not None
        parts = np.array_split(origins, len(origins) // _WINDOWS_AT_ONCE + 1)
        with torch.inference_mode():
            return torch.cat([self.network(self.windows(track, part)) for part in parts]).permute(2, 1, 0)


class Published(Learned):
    """Values scaled to [0, 1] go in, and a sigmoid gives them out."""

    FEATURES = 1

    @classmethod
    def prepared(cls, tracks: Sequence[Track], window: int) -> Self:
        means = np.ma.masked_invalid(np.hstack([track.means for track in tracks])[:, None])
        lowest = means.min(axis=2, keepdims=True)
        span = (means.max(axis=2, keepdims=True) - lowest).filled(0)
        return cls({"lowest": lowest.filled(0), "span": np.where(span > 0, span, 1)}, window)

    def features(self, track: Track, seconds: Origins) -> NDArray[np.float32]:
        scaled = np.nan_to_num(self.scaled(track.held(seconds)[:, None]), nan=0.5)
        return np.ascontiguousarray(scaled.transpose(2, 0, 1), np.float32)

    def targets(self, track: Track) -> Floats:
        return self.scaled(track.future(track.every(1)))

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        return (outputs.sigmoid() - targets) ** 2

    def forecast(self, track: Track, origins: Origins) -> Floats:
        shares = self._outputs(track, origins).sigmoid().numpy()
        return np.asarray(self.arrays["lowest"] + shares * self.arrays["span"])

    def scaled(self, values: Floats) -> Floats:
        """Of [C, any, any]"""
        return np.asarray((values - self.arrays["lowest"]) / self.arrays["span"])


def iterated(forecaster: Learned, track: Track, origins: Origins, seconds: int) -> Floats:
    """[C, seconds, N]: each one-second forecast is fed back as if it had been measured."""
    past = max(forecaster.window, HORIZON) + 1
    rows, future = origins[:, None] + np.arange(1 - past, 1), ((0, 0), (0, 0), (0, seconds))
    means, last, rate = (
        np.pad(at(values, rows), future, constant_values=np.nan) for values in vars(track).values()
    )
    end_to_end = Track(*(values.reshape(len(values), -1) for values in (means, last, rate)))
    for now in range(past - 1, past - 1 + seconds):
        ahead = forecaster.forecast(end_to_end, np.arange(len(origins)) * (past + seconds) + now)
        means[..., now + 1] = ahead[:, 0]
        # A second ends about midway between its own mean and the next one.
        last[..., now + 1], rate[..., now + 1] = ahead[:, :2].mean(axis=1), ahead[:, 1] - ahead[:, 0]
    return means[..., past:].swapaxes(1, 2)
