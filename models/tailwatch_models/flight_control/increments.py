"""The default forecast: the last value, plus a ridge regression on recent changes, plus a network."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from torch import Tensor, nn

from tailwatch_models.arrays import Ints, Reals
from tailwatch_models.flight_control.forecasters import FlightForecasterConfig, NetworkForecaster
from tailwatch_models.flight_control.track import HORIZON, Track, at

_CHANGE, _LEAD, _RATE, _LEVEL = range(4)
"""The kinds of input: mean[t] - mean[t - 1], last[t] - mean[t], rate[t] and mean[t]."""
_KINDS = np.array([_CHANGE, _LEAD, _RATE, _LEVEL, _CHANGE, _CHANGE, _CHANGE, _CHANGE, _LEAD])
"""The regression's inputs: each kind at the origin, four earlier changes, and one earlier lead."""
_SCHEDULED = np.array([0, 1, 2, 4])
"""Gain scheduling: these inputs enter again times airspeed, as an aircraft responds faster at speed."""
_CLIP = np.array([12, 12, 12, 4], np.float32)  # by kind, in standard deviations
_PENALTIES, _SCHEDULED_PENALTY = np.array([10, 10, 10, 300]), 100
_BUSY_SHARE = 0.05
_SHRINKAGE = 0.5  # on unseen flights, half of the network's correction does better than all of it


class IncrementForecaster(NetworkForecaster):
    """The network learns the regression's errors. It runs only where the key channels are most active."""

    FEATURES, VALIDATION_FLIGHTS = 4, 0
    SCHEDULE_OPTIONS = {"weight_decay": 0.5, "one_cycle": True, "clip_norm": 1}

    @classmethod
    def prepared(cls, tracks: Sequence[Track], config: FlightForecasterConfig) -> Self:
        """A surface's level is no input, because rigging makes it differ between tails."""
        some = np.concatenate([_raw(track, track.every(3), cls.FEATURES) for track in tracks], axis=2)
        known = np.isfinite(some)
        counts = np.maximum(known.sum(axis=2, keepdims=True), 1)
        centre = some.sum(axis=2, where=known, keepdims=True, dtype=np.float64) / counts
        std = np.sqrt(np.square(some - centre).sum(axis=2, where=known, keepdims=True) / counts)
        gain = np.divide(1, std, out=np.zeros_like(std), where=std > 1e-9)
        gain[_LEVEL, config.surfaces] = centre[:_LEVEL] = 0
        arrays = {"centre": centre, "gain": gain, "key": config.key, "airspeed": config.airspeed}
        scaler = cls({name: array.astype(np.float32) for name, array in arrays.items()}, config.window)
        return cls(scaler.arrays | scaler._regression(tracks), config.window)

    def features(self, track: Track, seconds: Ints) -> Reals:
        return np.ascontiguousarray(self._scaled(_raw(track, seconds, self.FEATURES)).T)

    def targets(self, track: Track) -> Reals:
        origins = track.every(1)
        errors = track.future(origins) - replace(self, network=None).forecast(track, origins)
        return np.asarray(errors / self.arrays["error"])

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        return nn.functional.huber_loss(outputs, targets, reduction="none", delta=1.0)

    def forecast(self, track: Track, origins: Ints) -> Reals:
        inputs, activity = self._inputs(track, origins)
        forecasts: Reals = (self.arrays["linear"] @ inputs).reshape(-1, HORIZON, len(origins))
        if self.network is not None and (busy := activity >= self.arrays["busy"]).any():
            corrections = self._outputs(self.network, track, origins[busy]).numpy()
            forecasts[..., busy] += _SHRINKAGE * self.arrays["error"] * corrections
        forecasts += track.last_known(origins)[:, None]
        return forecasts

    def _regression(self, tracks: Sequence[Track]) -> dict[str, Reals]:
        """Ridge, from normal equations summed flight by flight: the inputs never sit in memory together."""
        channels = len(self.arrays["key"])
        penalties = np.repeat([*_PENALTIES[_KINDS], *[_SCHEDULED_PENALTY] * len(_SCHEDULED)], channels)
        gram = np.diag(penalties.astype(np.float64))
        moments, squares = np.zeros((channels * HORIZON, len(gram))), np.zeros(channels * HORIZON)
        activities = []
        for track in tracks:
            origins = track.every(1)
            inputs, activity = self._inputs(track, origins)
            changes = (track.future(origins) - track.last_known(origins)[:, None]).reshape(-1, len(origins))
            changes[np.isnan(changes)] = 0
            gram += inputs @ inputs.T
            moments += changes @ inputs.T
            squares += (changes**2).sum(axis=1)
            activities.append(activity)
        linear = np.linalg.solve(gram, moments.T).T
        variance = np.maximum(squares - (linear * moments).sum(axis=1), 0) / sum(map(len, activities))
        return {
            "linear": np.ascontiguousarray(linear, np.float32),
            "error": (np.sqrt(variance).reshape(channels, HORIZON, 1) + 1e-9).astype(np.float32),
            "busy": np.quantile(np.concatenate(activities), [1 - _BUSY_SHARE]),
        }

    def _inputs(self, track: Track, origins: Ints) -> tuple[Reals, Reals]:
        """The regression's inputs, [input, N], and the key channels' activity, [N]."""
        inputs = _raw(track, origins, len(_KINDS), room=len(_SCHEDULED))
        plain = self._scaled(inputs[: len(_KINDS)])
        np.multiply(plain[_SCHEDULED], self.arrays["airspeed"] @ plain[_LEVEL], out=inputs[len(_KINDS) :])
        activity = np.abs(plain[:, self.arrays["key"] > 0][_KINDS != _LEVEL]).sum(axis=(0, 1))
        return inputs.reshape(-1, len(origins)), activity

    def _scaled(self, raw: Reals) -> Reals:
        """Standardised and clipped, in place. NaN becomes zero."""
        raw[_LEVEL] -= self.arrays["centre"][_LEVEL]
        for values, kind in zip(raw, _KINDS, strict=False):
            values *= self.arrays["gain"][kind]
            np.copyto(values, 0, where=np.isnan(values))
            values.clip(-_CLIP[kind], _CLIP[kind], out=values)
        return raw


def _raw(track: Track, origins: Ints, count: int, room: int = 0) -> Reals:
    """[count + room, C, N]: the first `count` inputs, as `_KINDS` lists them."""
    raw = np.empty((count + room, len(track.means), len(origins)), np.float32)
    changes = np.flatnonzero(_KINDS[:count] == _CHANGE)
    means = [at(track.means, origins - lag) for lag in range(len(changes) + 1)]
    for lag, place in enumerate(changes):
        np.subtract(means[lag], means[lag + 1], out=raw[place])
    for lag, place in enumerate(np.flatnonzero(_KINDS[:count] == _LEAD)):
        np.subtract(at(track.last, origins - lag), means[lag], out=raw[place])
    raw[_RATE], raw[_LEVEL] = at(track.rate, origins), means[0]
    return raw
