"""Three ways to forecast every channel 1 to 5 seconds ahead. Shapes are as in `mtl_lstm`, with N origins."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from tailwatch_models.flight_control.mtl_lstm import HORIZON
from tailwatch_models.loop import Schedule, train
from tailwatch_models.weights import Arrays

Floats = NDArray[np.floating[Any]]
Origins = NDArray[np.intp]

_WINDOWS_AT_ONCE = 512


@dataclass(frozen=True)
class Track:
    """A flight at 1 Hz, [seconds, C], NaN where unknown."""

    means: Floats
    last: Floats
    """The last sample of each second, for channels recorded faster than that."""

    def without(self, channels: NDArray[np.bool_]) -> "Track":
        if not channels.any():
            return self
        return Track(np.where(channels, np.nan, self.means), np.where(channels, np.nan, self.last))

    def every(self, stride: int) -> Origins:
        return np.arange(0, len(self.means), stride)

    def future(self, origins: Origins) -> Floats:
        """[N, H, C]"""
        padded = np.pad(self.means, ((0, HORIZON), (0, 0)), constant_values=np.nan)
        return np.asarray(padded[origins[:, None] + np.arange(1, HORIZON + 1)])

    def held(self, origins: Origins) -> Floats:
        """The latest known value at each origin, [N, C]."""
        held = self.means[origins]
        for channel in np.flatnonzero(np.isnan(held).any(axis=0)):
            values = self.means[:, channel]
            latest = np.maximum.accumulate(np.where(np.isnan(values), 0, np.arange(len(values))))
            held[:, channel] = values[latest[origins]]
        return held


class LastValue:
    def forecast(self, track: Track, origins: Origins) -> Floats:
        """[N, H, C], from each origin's second and those before it."""
        return np.repeat(track.held(origins)[:, None], HORIZON, axis=1)


@dataclass(frozen=True)
class Learned(LastValue):
    """What the two forms of the network share. `arrays` holds all that is learned outside it."""

    arrays: Arrays
    window: int
    network: nn.Module | None = None
    FEATURES: ClassVar[int]

    def features(self, track: Track) -> NDArray[np.float32]:
        """[seconds, C, F]"""
        raise NotImplementedError

    def targets(self, track: Track) -> Floats:
        """What the network should give at every second, [seconds, H, C]."""
        raise NotImplementedError

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        raise NotImplementedError

    def windows(self, features: NDArray[np.float32], origins: Origins) -> NDArray[np.float32]:
        return features.take(origins[:, None] + np.arange(1 - self.window, 1), axis=0, mode="clip")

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
        features = np.concatenate([self.features(track) for track in tracks])
        targets = np.concatenate([self.targets(track) for track in tracks], dtype=np.float32)
        origins = np.flatnonzero(np.concatenate([track.every(1) >= self.window - 1 for track in tracks]))
        weights = (task_weights / task_weights.sum()).astype(np.float32)

        def next_batch() -> list[Floats]:
            drawn = rng.choice(origins, batch)
            return [self.windows(features, drawn), targets[drawn], weights]

        def loss(windows: Tensor, wanted: Tensor, weight: Tensor) -> Tensor:
            return (self.loss(network(windows), wanted.nan_to_num()) * wanted.isfinite()).mean(
                (0, 1)
            ) @ weight

        held_out = None
        if validation is not None:
            some = validation.every(len(validation.means) // _WINDOWS_AT_ONCE + 1)
            wanted = self.targets(validation)[some].astype(np.float32)
            held_out = [self.windows(self.features(validation), some), wanted, weights]
        train(network, loss, next_batch, schedule, validation=held_out, progress=progress)
        return replace(self, network=network)

    def _outputs(self, features: NDArray[np.float32], origins: Origins) -> Tensor:
        assert self.network is not None
        parts = np.array_split(origins, len(origins) // _WINDOWS_AT_ONCE + 1)
        with torch.inference_mode():
            return torch.cat([self.network(torch.from_numpy(self.windows(features, part))) for part in parts])


class Published(Learned):
    """Values scaled to [0, 1] go in, and a sigmoid gives them out."""

    FEATURES = 1

    @classmethod
    def prepared(cls, tracks: Sequence[Track], window: int) -> Self:
        means = np.ma.masked_invalid(np.concatenate([track.means for track in tracks]))
        span = (means.max(axis=0) - means.min(axis=0)).filled(0)
        return cls({"lowest": means.min(axis=0).filled(0), "span": np.where(span > 0, span, 1)}, window)

    def features(self, track: Track) -> NDArray[np.float32]:
        return np.nan_to_num(self.scaled(track.held(track.every(1))), nan=0.5).astype(np.float32)[..., None]

    def targets(self, track: Track) -> Floats:
        return self.scaled(track.future(track.every(1)))

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        return (outputs.sigmoid() - targets) ** 2

    def forecast(self, track: Track, origins: Origins) -> Floats:
        shares = self._outputs(self.features(track), origins).sigmoid().numpy()
        return np.asarray(self.arrays["lowest"] + shares * self.arrays["span"])

    def scaled(self, values: Floats) -> Floats:
        return np.asarray((values - self.arrays["lowest"]) / self.arrays["span"])


class Increments(Learned):
    """The last value, plus a ridge regression on recent changes, plus what the network adds to that."""

    FEATURES = 3
    _CLIP = np.array([12, 12, 4], np.float32)
    _LAGS = (5, 2, 1)
    _PENALTIES = (10, 10, 300)
    _TRUST = 0.5
    """On flights that it has not seen, half of the network's correction does better than all of it."""

    @classmethod
    def prepared(cls, tracks: Sequence[Track], window: int, rigged: NDArray[np.bool_]) -> Self:
        """The linear path alone. It never sees the level of a `rigged` channel, which varies by tail."""
        raw = np.ma.masked_invalid(np.concatenate([_raw_features(track)[::3] for track in tracks]))
        spread = raw.std(axis=0).filled(0)
        gain = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-9)
        gain[rigged, 2] = 0
        centre = raw.mean(axis=0).filled(0) * [0, 0, 1]
        arrays = {"centre": centre.astype(np.float32), "gain": gain.astype(np.float32)}
        scaler = cls(arrays, window)
        gram = np.diag(np.repeat(cls._PENALTIES, np.multiply(cls._LAGS, len(rigged)))).astype(np.float64)
        moments, squares = np.zeros((len(gram), HORIZON * len(rigged))), np.zeros(HORIZON * len(rigged))
        for track in tracks:
            origins = track.every(1)
            inputs = scaler._lagged(scaler.features(track), origins)
            changes = np.nan_to_num(track.future(origins) - track.held(origins)[:, None]).reshape(
                len(origins), -1
            )
            gram += inputs.T @ inputs
            moments += inputs.T @ changes
            squares += (changes**2).sum(axis=0)
        linear = np.linalg.solve(gram, moments)
        left = np.maximum(squares - (linear * moments).sum(axis=0), 0) / sum(
            len(each.means) for each in tracks
        )
        error = np.sqrt(left).reshape(HORIZON, -1) + 1e-9
        return cls({**arrays, "linear": np.ascontiguousarray(linear, np.float32), "error": error}, window)

    def features(self, track: Track) -> NDArray[np.float32]:
        scaled = (_raw_features(track) - self.arrays["centre"]) * self.arrays["gain"]
        scaled[np.isnan(scaled)] = 0
        return np.asarray(scaled.clip(-self._CLIP, self._CLIP))

    def targets(self, track: Track) -> Floats:
        origins = track.every(1)
        missed = track.future(origins) - replace(self, network=None).forecast(track, origins)
        return np.asarray(missed / self.arrays["error"])

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        return nn.functional.huber_loss(outputs, targets, reduction="none", delta=1.0)

    def forecast(self, track: Track, origins: Origins) -> Floats:
        features = self.features(track)
        change = (self._lagged(features, origins) @ self.arrays["linear"]).reshape(len(origins), HORIZON, -1)
        if self.network is not None:
            change += self._outputs(features, origins).numpy() * self.arrays["error"] * self._TRUST
        return np.asarray(track.held(origins)[:, None] + change)

    def _lagged(self, features: NDArray[np.float32], origins: Origins) -> NDArray[np.float32]:
        earlier = [features.take(origins - lag, axis=0, mode="clip") for lag in range(max(self._LAGS))]
        return np.hstack(
            [earlier[lag][..., kind] for kind, lags in enumerate(self._LAGS) for lag in range(lags)]
        )


def _raw_features(track: Track) -> NDArray[np.float32]:
    """Each channel's change in the second, how far its last sample leads its mean, and its level."""
    change = np.diff(track.means, axis=0, prepend=track.means[:1])
    return np.stack([change, track.last - track.means, track.means], axis=2, dtype=np.float32)


def iterated(forecaster: Learned, track: Track, origins: Origins, seconds: int) -> Floats:
    """[N, seconds, C]: each one-second forecast is fed back as if it had been measured."""
    past = max(forecaster.window, HORIZON) + 1
    rows = origins[:, None] + np.arange(1 - past, 1)
    means, last = (
        np.pad(values.take(rows, axis=0, mode="clip"), ((0, 0), (0, seconds), (0, 0)), constant_values=np.nan)
        for values in (track.means, track.last)
    )
    end_to_end = Track(means.reshape(-1, means.shape[2]), last.reshape(-1, means.shape[2]))
    for now in range(past - 1, past - 1 + seconds):
        ahead = forecaster.forecast(end_to_end, np.arange(len(origins)) * (past + seconds) + now)
        means[:, now + 1] = ahead[:, 0]
        # A second ends about midway between its own mean and the next one.
        last[:, now + 1] = ahead[:, :2].mean(axis=1)
    return means[:, past:]
