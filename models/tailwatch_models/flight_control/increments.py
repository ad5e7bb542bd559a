"""The default forecast: the last value, a ridge regression on recent changes, and a network's correction."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import numpy as np
from numpy.typing import NDArray
from torch import Tensor, nn

from tailwatch_models.flight_control.forecasters import Learned
from tailwatch_models.flight_control.track import HORIZON, Floats, Origins, Track, at

_CHANGE, _LEAD, _RATE, _LEVEL = range(4)
"""A channel's change in a second, how far its last sample leads its mean, its rate then, and its mean."""
_KINDS = np.array([_CHANGE, _LEAD, _RATE, _LEVEL, _CHANGE, _CHANGE, _CHANGE, _CHANGE, _LEAD])
"""Of the linear path's inputs: each kind at the origin, then earlier changes, and the lead before."""
_SCHEDULED = np.array([0, 1, 2, 4])
"""Those that come again times the airspeed, since an aircraft answers its controls faster at speed."""
_CLIP = np.array([12, 12, 12, 4], np.float32)
_PENALTIES = np.array([10, 10, 10, 300])
_SCHEDULED_PENALTY = 100
_BUSY_SHARE = 0.05
_TRUST = 0.5
"""On flights that it has not seen, half of the network's correction does better than all of it."""


class Increments(Learned):
    """The network runs only where the key channels are busiest, which is where the linear path errs most."""

    FEATURES = 4

    @classmethod
    def prepared(
        cls,
        tracks: Sequence[Track],
        window: int,
        rigged: NDArray[np.bool_],
        key: NDArray[np.bool_],
        airspeed: NDArray[np.bool_],
    ) -> Self:
        """The linear path alone. It never sees the level of a `rigged` channel, which varies by tail."""
        some = np.concatenate([_raw(track, track.every(3), cls.FEATURES) for track in tracks], axis=2)
        known = np.isfinite(some)
        counts = np.maximum(known.sum(axis=2, keepdims=True), 1)
        centre = some.sum(axis=2, where=known, keepdims=True, dtype=np.float64) / counts
        spread = np.sqrt(np.square(some - centre).sum(axis=2, where=known, keepdims=True) / counts)
        gain = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-9)
        gain[_LEVEL, rigged] = centre[:_LEVEL] = 0
        arrays = {"centre": centre, "gain": gain, "key": key, "airspeed": airspeed}
        scaler = cls({name: array.astype(np.float32) for name, array in arrays.items()}, window)
        return cls(scaler.arrays | scaler._regression(tracks), window)

    def features(self, track: Track, seconds: Origins) -> NDArray[np.float32]:
        return np.ascontiguousarray(self._scaled(_raw(track, seconds, self.FEATURES)).T)

    def targets(self, track: Track) -> Floats:
        origins = track.every(1)
        missed = track.future(origins) - replace(self, network=None).forecast(track, origins)
        return np.asarray(missed / self.arrays["error"])

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        return nn.functional.huber_loss(outputs, targets, reduction="none", delta=1.0)

    def forecast(self, track: Track, origins: Origins) -> Floats:
        inputs, bustle = self._inputs(track, origins)
        forecasts: Floats = (self.arrays["linear"] @ inputs).reshape(-1, HORIZON, len(origins))
        if self.network is not None and (busy := bustle >= self.arrays["busy"]).any():
            forecasts[..., busy] += (
                _TRUST * self.arrays["error"] * self._outputs(track, origins[busy]).numpy()
            )
        forecasts += track.held(origins)[:, None]
        return forecasts

    def _regression(self, tracks: Sequence[Track]) -> dict[str, Floats]:
        channels = len(self.arrays["key"])
        penalties = np.repeat([*_PENALTIES[_KINDS], *[_SCHEDULED_PENALTY] * len(_SCHEDULED)], channels)
        gram = np.diag(penalties.astype(np.float64))
        moments, squares = np.zeros((channels * HORIZON, len(gram))), np.zeros(channels * HORIZON)
        bustles = []
        for track in tracks:
            origins = track.every(1)
            inputs, bustle = self._inputs(track, origins)
            changes = (track.future(origins) - track.held(origins)[:, None]).reshape(-1, len(origins))
            changes[np.isnan(changes)] = 0
            gram += inputs @ inputs.T
            moments += changes @ inputs.T
            squares += (changes**2).sum(axis=1)
            bustles.append(bustle)
        linear = np.linalg.solve(gram, moments.T).T
        left = np.maximum(squares - (linear * moments).sum(axis=1), 0) / sum(map(len, bustles))
        return {
            "linear": np.ascontiguousarray(linear, np.float32),
            "error": (np.sqrt(left).reshape(channels, HORIZON, 1) + 1e-9).astype(np.float32),
            "busy": np.quantile(np.concatenate(bustles), [1 - _BUSY_SHARE]),
        }

    def _inputs(self, track: Track, origins: Origins) -> tuple[Floats, Floats]:
        """The linear path's, [input, N], and how much the key channels have just been moving, [N]."""
        inputs = _raw(track, origins, len(_KINDS), room=len(_SCHEDULED))
        plain = self._scaled(inputs[: len(_KINDS)])
        np.multiply(plain[_SCHEDULED], self.arrays["airspeed"] @ plain[_LEVEL], out=inputs[len(_KINDS) :])
        bustle = np.abs(plain[:, self.arrays["key"] > 0][_KINDS != _LEVEL]).sum(axis=(0, 1))
        return inputs.reshape(-1, len(origins)), bustle

    def _scaled(self, raw: NDArray[np.float32]) -> NDArray[np.float32]:
        """In place. What is unknown becomes zero."""
        raw[_LEVEL] -= self.arrays["centre"][_LEVEL]
        for values, kind in zip(raw, _KINDS, strict=False):
            values *= self.arrays["gain"][kind]
            np.copyto(values, 0, where=np.isnan(values))
            values.clip(-_CLIP[kind], _CLIP[kind], out=values)
        return raw


def _raw(track: Track, origins: Origins, count: int, room: int = 0) -> NDArray[np.float32]:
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
