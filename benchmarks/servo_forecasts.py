"""Pitch and roll forecasts on held-out flights: the default, simple rivals, and the paper's forms."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from torch import Tensor, nn

from benchmarks.figures import OURS, Figure, Work
from tailwatch.systems.flight_control.flights import tracks_of
from tailwatch.systems.flight_control.method import FlightControlMethod
from tailwatch.systems.flight_control.stored import new_network
from tailwatch.systems.history import History
from tailwatch_models.arrays import Ints, Reals
from tailwatch_models.flight_control.forecasters import LastValue, LevelForecaster, NetworkForecaster
from tailwatch_models.flight_control.track import HORIZON, REPORTED_HORIZONS, Track, at

RATIO = Work("Pitch and roll forecasts, mean ratio to ridge's RMSE", target="0.90", aim="0.70", decimals=3)
RMSE = {"PTCH": Work("Pitch RMSE, degrees", decimals=3), "ROLL": Work("Roll RMSE, degrees", decimals=3)}

PUBLISHED = {
    "form": "published",
    "window": 22,
    "units": 50,
    "dense": 128,
    "batch": 32,
    "learning_rate": 0.001,
}
"""The settings that give the network of Zhang, Yang and Liu."""

_STEPS = 3200
"""As many windows as the default sees in its 800 steps of 128."""
_FIRST_ORIGIN = 21
_RIDGE_LAGS, _RIDGE_PENALTY = 8, 100

Forecast = Callable[[Track, Ints], Reals]


class Ridge:
    def __init__(self, tracks: Sequence[Track]) -> None:
        inputs = np.hstack([self._increments(track, track.every(1)) for track in tracks])
        changes = [track.future(track.every(1)) - track.means[:, None] for track in tracks]
        targets = np.nan_to_num(np.concatenate(changes, axis=2)).reshape(-1, inputs.shape[1])
        gram = inputs @ inputs.T + _RIDGE_PENALTY * np.diag(inputs.var(axis=1))
        self.weights = np.linalg.solve(gram, inputs @ targets.T).T

    def forecast(self, track: Track, origins: Ints) -> Reals:
        changes = (self.weights @ self._increments(track, origins)).reshape(-1, HORIZON, len(origins))
        return np.asarray(track.last_known(origins)[:, None] + changes)

    @staticmethod
    def _increments(track: Track, origins: Ints) -> Reals:
        recent = at(track.means, origins + np.arange(-_RIDGE_LAGS, 1)[:, None])
        return np.nan_to_num(np.diff(recent, axis=1).reshape(-1, len(origins))).astype(np.float64)


class PlainLstm(nn.Module):
    def __init__(self, channels: int, units: int) -> None:
        super().__init__()
        self.lstm, self.output = (
            nn.LSTM(channels, units, batch_first=True),
            nn.Linear(units, channels * HORIZON),
        )

    def forward(self, windows: Tensor) -> Tensor:
        outputs: Tensor = self.output(self.lstm(windows.flatten(2))[0][:, -1])
        return outputs.reshape(len(windows), HORIZON, -1)


class Comparison:
    """Each list of forecasts has one for every flight, made without it."""

    def __init__(self, method: FlightControlMethod, history: History) -> None:
        self.method = method
        self.tracks = list(tracks_of(history, history.recordings.index, method.channels))
        self.others = [[other for other in self.tracks if other is not track] for track in self.tracks]
        self.ridges: list[Forecast] = [Ridge(others).forecast for others in self.others]

    def figures(self, defaults: Sequence[LastValue], seed: int, with_rivals: bool) -> Iterator[Figure]:
        ridge = self._rmse(self.ridges)
        ours: list[Forecast] = [each.forecast for each in defaults]
        for name, forecasts in {OURS: ours, **(self._rivals(defaults, seed) if with_rivals else {})}.items():
            rmse = self._rmse(forecasts)
            yield Figure(RATIO, name, seed, float((rmse / ridge).mean()))
            for work, errors in zip(RMSE.values(), rmse.tolist(), strict=True):
                for horizon, error in zip(REPORTED_HORIZONS, errors, strict=True):
                    yield Figure(work, name, seed, error, f"{horizon} s")

    def _rivals(self, defaults: Sequence[LastValue], seed: int) -> dict[str, list[Forecast]]:
        learned = [each for each in defaults if isinstance(each, NetworkForecaster)]
        published = self._published(seed, key_weight=9)
        return {
            "its linear path alone": [replace(each, network=None).forecast for each in learned],
            "ridge": self.ridges,
            "last value": [LastValue().forecast] * len(self.tracks),
            "multi-task LSTM as published": [each.forecast for each in published],
            "the same, iterated": [_fed_back(each) for each in published],
            "the same, with no key weight": [each.forecast for each in self._published(seed, key_weight=1)],
            "plain LSTM": [each.forecast for each in self._published(seed, key_weight=1e6, plain=True)],
        }

    def _published(self, seed: int, key_weight: float, plain: bool = False) -> list[NetworkForecaster]:
        changes = {**PUBLISHED, "steps": _STEPS, "key_weight": key_weight}
        settings, channels = self.method.settings.model_copy(update=changes), len(self.method.channels)

        def network() -> nn.Module:
            return PlainLstm(channels, settings.units) if plain else new_network(settings, channels)

        config = self.method.forecaster_config(settings)
        return [LevelForecaster.trained(others, config, network, seed) for others in self.others]

    def _rmse(self, forecasts: Sequence[Forecast]) -> Reals:
        """[key, horizon]"""
        keys, errors = [self.method.channels.index(key) for key in RMSE], []
        for forecast, track in zip(forecasts, self.tracks, strict=True):
            origins = track.every(1)[_FIRST_ORIGIN:]
            errors.append(
                (forecast(track, origins) - track.future(origins))[keys][:, np.subtract(REPORTED_HORIZONS, 1)]
            )
        return np.asarray(np.sqrt(np.nanmean(np.concatenate(errors, axis=2) ** 2, axis=2)))


def _fed_back(forecaster: NetworkForecaster) -> Forecast:
    return lambda track, origins: iterated(forecaster, track, origins, HORIZON)


def iterated(forecaster: NetworkForecaster, track: Track, origins: Ints, seconds: int) -> Reals:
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
