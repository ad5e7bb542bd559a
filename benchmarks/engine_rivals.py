"""The engine paper's rivals. They see what its Transformer sees: the sensors of the last 30 flights."""

import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import torch
from sklearn.svm import SVR
from torch import Tensor, nn

from tailwatch.systems.engine.flights import EngineFlights
from tailwatch.systems.engine.method import EngineMethod
from tailwatch.systems.history import History
from tailwatch_models.arrays import Floats, Ints
from tailwatch_models.engine.health import HealthModel
from tailwatch_models.engine.history import PUBLISHED_WINDOW, Tracks
from tailwatch_models.loop import Batch, Schedule, train

_VALIDATION_ROWS, _SVR_ROWS, _BATCH = 2000, 4000, 128
_UNTIL_BEST = Schedule(steps=6000, patience=6)


@dataclass(frozen=True)
class Windows:
    """Lives are in horizons. A fifth of the training engines is kept for validation."""

    tracks: Tracks
    lives: Floats
    training: Ints
    validation: Ints
    test: Floats

    @classmethod
    def of(cls, method: EngineMethod, training: History, test: History, wanted: pd.Index) -> Windows:
        channels, horizon = list(method.feed.channels), method.settings.horizon
        known = EngineFlights.of_whole_engines(training, training.recordings.index)
        asked = EngineFlights.of_whole_engines(test, wanted)
        life = known.lives["life"].to_numpy()
        marked = np.array([channel.condition for channel in method.feed.channels.values()])
        health = HealthModel.fit(known.readings(channels), marked, life, indices=None)
        tracks, test_tracks = (
            flights.tracks(health.read(flights.readings(channels)).indices, horizon)
            for flights in (known, asked)
        )
        lives = known.remaining()["least"].clip(upper=horizon).to_numpy() / horizon
        held_out = np.flatnonzero(life % 5 == 0)
        validation = held_out[:: 1 + len(held_out) // _VALIDATION_ROWS]
        windows = test_tracks.window(asked.lives.index.get_indexer(wanted))
        return cls(tracks, lives, np.flatnonzero(life % 5), validation, windows)

    def batch(self, rows: Ints) -> Batch:
        return self.tracks.window(rows).astype(np.float32), self.lives[rows].astype(np.float32)


Rival = Callable[[Windows, int], tuple[Floats, float]]


class _Lstm(nn.Module):
    def __init__(self, sensors: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(sensors, 48, num_layers=2, batch_first=True)
        self.output = nn.Linear(48, 1)

    def forward(self, windows: Tensor) -> Tensor:
        return torch.as_tensor(self.output(self.lstm(windows)[0][:, -1])[:, 0])


class _Cnn(nn.Module):
    def __init__(self, sensors: int) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            *(nn.Conv1d(sensors, 32, 5, padding=2), nn.ReLU(), nn.AvgPool1d(2)),
            *(nn.Conv1d(32, 32, 5, padding=2), nn.ReLU(), nn.AvgPool1d(3)),
            *(nn.Flatten(), nn.Linear(32 * PUBLISHED_WINDOW // 6, 64), nn.ReLU(), nn.Linear(64, 1)),
        )

    def forward(self, windows: Tensor) -> Tensor:
        return torch.as_tensor(self.layers(windows.mT)[:, 0])


def svr(windows: Windows, seed: int) -> tuple[Floats, float]:
    """The test lives, and the CPU seconds of the fit that did best on validation."""
    rows = np.random.default_rng(seed).permutation(windows.training)[:_SVR_ROWS]
    inputs, checks = (_thirds(windows.tracks.window(each)) for each in (rows, windows.validation))
    fits = []
    for penalty in (0.3, 1, 3):
        began = time.process_time()
        machine = SVR(C=penalty, epsilon=0.05).fit(inputs, windows.lives[rows])
        seconds = time.process_time() - began
        fits.append((machine.score(checks, windows.lives[windows.validation]), seconds, machine))
    _, seconds, machine = max(fits, key=lambda fit: fit[0])
    return machine.predict(_thirds(windows.test)), seconds


def cnn(windows: Windows, seed: int) -> tuple[Floats, float]:
    return _trained_to_its_best(_Cnn, windows, seed)


def lstm(windows: Windows, seed: int) -> tuple[Floats, float]:
    return _trained_to_its_best(_Lstm, windows, seed)


def _thirds(windows: Floats) -> Floats:
    return np.hstack([third.mean(1) for third in np.split(windows, 3, axis=1)])


def _trained_to_its_best(
    kind: Callable[[int], nn.Module], windows: Windows, seed: int
) -> tuple[Floats, float]:
    """The test lives, and the CPU seconds up to the least validation error."""
    torch.manual_seed(seed)
    network, rng, began = kind(windows.test.shape[2]), np.random.default_rng(seed), time.process_time()
    checks = []

    def loss(inputs: Tensor, lives: Tensor) -> Tensor:
        error = nn.functional.mse_loss(network(inputs), lives)
        if not network.training:
            checks.append((float(error), time.process_time() - began))
        return error

    def next_batch() -> Batch:
        return windows.batch(rng.choice(windows.training, _BATCH))

    train(network, loss, next_batch, _UNTIL_BEST, validation=windows.batch(windows.validation))
    with torch.inference_mode():
        return network(torch.from_numpy(windows.test).float()).double().numpy(), min(checks)[1]
