"""Pitch and roll forecasts on held-out flights: the default, the paper's forms, and its two studies."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn

from tailwatch.systems.flight_control.flights import tracks_of
from tailwatch.systems.flight_control.method import ServoMonitoring, trained
from tailwatch.systems.flight_control.monitor import HORIZONS
from tailwatch.systems.history import History
from tailwatch.systems.method import Job
from tailwatch_models.flight_control.forecasters import Floats, LastValue, Learned, Published, Track, iterated
from tailwatch_models.flight_control.mtl_lstm import HORIZON, MultiTaskLstm

PUBLISHED = {"form": "published", "window": 22, "units": 50, "dense": 128, "dropout": 0.3}
TRAINING = {"batch": 32, "learning_rate": 0.001, "steps": 3200}
"""As many windows as the default sees in its 800 steps of 128."""
KEY_WEIGHTS = (1, 3, 5, 7, 9)
KEYS = ("PTCH", "ROLL")


class PlainLstm(nn.Module):
    def __init__(self, channels: int, units: int) -> None:
        super().__init__()
        self.lstm, self.output = nn.LSTM(channels, units, batch_first=True), nn.Linear(units, HORIZON)

    def forward(self, windows: Tensor) -> Tensor:
        outputs: Tensor = self.output(self.lstm(windows.flatten(2))[0][:, -1])
        return outputs[..., None]


class Errors:
    """Pooled over every second of the held-out flights that has a whole window before it."""

    def __init__(self, method: ServoMonitoring, history: History) -> None:
        self.channels, ids = method.channels, history.recordings.index
        self.tracks = dict(zip(ids, tracks_of(history, ids, self.channels), strict=True))
        self.squares: dict[tuple[str, str, str], list[Floats]] = defaultdict(list)

    def others(self, held_out: int) -> list[Track]:
        return [track for number, track in self.tracks.items() if number != held_out]

    def add(
        self,
        row: str,
        held_out: int,
        forecaster: LastValue,
        keys: Sequence[str] = KEYS,
        fed_back: bool = False,
    ) -> None:
        track = self.tracks[held_out]
        origins = track.every(1)[21:]
        if fed_back and isinstance(forecaster, Learned):
            forecasts = iterated(forecaster, track, origins, HORIZON)
        else:
            forecasts = forecaster.forecast(track, origins)
        pair = np.stack([forecasts, track.future(origins)])[:, :, np.subtract(HORIZONS, 1)]
        logs = np.log1p(Published.prepared(self.others(held_out), 1).scaled(pair).clip(0))
        for key in keys:
            for measure, (forecast, truth) in {"RMSE": pair, "RMSLE": logs}.items():
                self.squares[row, measure, key].append((forecast - truth)[..., self.channels.index(key)] ** 2)

    def table(self) -> pd.DataFrame:
        rows: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
        for (row, measure, key), squares in sorted(self.squares.items(), key=lambda item: item[0][1:]):
            errors = np.sqrt(np.nanmean(np.concatenate(squares), axis=0))
            rows[measure, row] |= {f"{key} {ahead} s": it for ahead, it in zip(HORIZONS, errors, strict=True)}
        return pd.DataFrame(rows).T


def defaults(
    method: ServoMonitoring, history: History, fitted: Sequence[tuple[int, int, LastValue]]
) -> pd.DataFrame:
    errors = Errors(method, history)
    for seed, held_out, forecaster in fitted:
        errors.add(f"default, seed {seed}", held_out, forecaster)
        if seed == 0 and isinstance(forecaster, Learned):
            errors.add("default, iterated", held_out, forecaster, fed_back=True)
            errors.add("its linear path alone", held_out, replace(forecaster, network=None))
            errors.add("last value", held_out, LastValue())
    return errors.table()


def published(method: ServoMonitoring, history: History) -> pd.DataFrame:
    errors, channels = Errors(method, history), method.channels
    settings = method.settings.model_copy(update=PUBLISHED | TRAINING)
    shape = (len(channels), 1, settings.window, settings.units, settings.dense, settings.dropout)

    def fitted(network: nn.Module, held_out: int, weights: Floats) -> Learned:
        return trained(network, errors.others(held_out), channels, settings, weights, Job())

    for held_out in errors.tracks:
        torch.manual_seed(0)
        for key in KEYS:
            only = np.isin(channels, key).astype(float)
            errors.add(
                "plain LSTM",
                held_out,
                fitted(PlainLstm(len(channels), settings.units), held_out, only),
                [key],
            )
            errors.add("single task", held_out, fitted(MultiTaskLstm(*shape, tasks=1), held_out, only), [key])
        for weight in KEY_WEIGHTS:
            torch.manual_seed(0)
            forecaster = fitted(
                MultiTaskLstm(*shape), held_out, np.where(np.isin(channels, KEYS), weight, 1.0)
            )
            errors.add(f"as published, key weight {weight}", held_out, forecaster)
        errors.add(f"key weight {KEY_WEIGHTS[-1]}, iterated", held_out, forecaster, fed_back=True)
    return errors.table()
