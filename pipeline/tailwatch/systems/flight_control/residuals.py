"""What the other channels leave unexplained of each channel.

A forecast from a surface's own past follows a stuck or biased surface, so there are two views of a flight:
each channel's position, and its movement beyond the forecast. In both, a channel is regressed on all others.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import uniform_filter1d

from tailwatch.systems.flight_control.runs import runs_of
from tailwatch_models.flight_control.forecasters import Floats, LastValue, Track
from tailwatch_models.flight_control.mtl_lstm import HORIZON

POSITION, MOVEMENT = 0, 1
ROLL_OUT_SECONDS = 15
"""The air-ground switch may trip this long after touchdown, with the controls already thrown over."""

_LONGEST_BRIDGE = 5
_MOST_GAPS = 0.05
_RIDGE = 1e-3


@dataclass(frozen=True)
class Views:
    values: Floats
    """[view, channel, second], zero in seconds that are not `complete`. Positions are less their `level`."""
    level: Floats
    usable: NDArray[np.bool_]
    """The channels that were recorded throughout, but for gaps that all share."""
    complete: NDArray[np.bool_]
    forecasts: Floats
    """From every fifth second, which covers every second."""

    @classmethod
    def of(cls, track: Track, forecaster: LastValue) -> "Views":
        origins = track.every(HORIZON)
        forecasts = forecaster.forecast(track, origins)
        steps = np.diff(forecasts, axis=1, prepend=track.held(origins)[:, None])
        positions = _positions(track.means)
        usable = _usable(positions)
        complete = np.asarray(usable.any() & ~np.isnan(positions[usable]).any(axis=0))
        level = np.where(usable, positions.sum(axis=1, where=complete) / max(complete.sum(), 1), np.nan)
        values = np.zeros((2, *positions.shape), np.float32)
        values[POSITION] = positions - level[:, None]
        values[MOVEMENT, :, 1:] = np.subtract(
            np.diff(positions), steps.reshape(-1, len(level))[: len(complete) - 1].T
        )
        values[np.isnan(values) | ~np.outer(usable, complete)] = 0
        return cls(values, level, usable, complete, forecasts)


@dataclass(frozen=True)
class Regression:
    """Of each usable channel on the other usable ones, in one view."""

    weights: Floats
    """Times the view's values, these give the residuals."""
    spread: Floats
    """Of each residual; infinite for a channel that is left out."""

    @classmethod
    def given(cls, covariance: Floats, usable: NDArray[np.bool_]) -> "Regression":
        among = np.ix_(usable, usable)
        precision = np.linalg.inv(covariance[among] + np.diag(_RIDGE * np.diag(covariance)[usable] + 1e-12))
        weights, spread = np.zeros(covariance.shape, np.float32), np.full(len(usable), np.inf)
        weights[among] = precision / np.diag(precision)[:, None]
        spread[usable] = np.diag(precision) ** -0.5
        return cls(weights, spread)

    def residuals(self, views: Views, view: int, channels: NDArray[np.intp]) -> Floats:
        """[channel, second]. Centring on the flight's own median takes out a tail's rigging."""
        residuals = self.weights[channels] @ views.values[view]
        if view == POSITION and views.complete.any():
            residuals -= (
                np.median(residuals[:, views.complete][:, ::4], axis=1, keepdims=True) * views.complete
            )
        return np.asarray(residuals)


def activity(views: Views, covariances: Floats, witnesses: NDArray[np.bool_]) -> Floats:
    """How far from calm cruise the `witnesses` are at each second: manoeuvres and turbulence."""
    if not witnesses.any():
        return np.zeros(len(views.complete))
    spreads = np.sqrt(np.diagonal(covariances, axis1=1, axis2=2)[:, witnesses, None], dtype=np.float32) + 1e-9
    sizes = np.minimum(np.abs(views.values[:, witnesses]) / spreads, 8).mean(axis=(0, 1))
    return np.asarray(uniform_filter1d(sizes, 21))


def usable_channels(means: Floats) -> NDArray[np.bool_]:
    return _usable(_positions(means))


def _positions(means: Floats) -> Floats:
    return np.stack([_bridged(values) for values in means[: max(len(means) - ROLL_OUT_SECONDS, 1)].T.copy()])


def _usable(positions: Floats) -> NDArray[np.bool_]:
    unknown = np.isnan(positions)
    recorded = ~unknown.all(axis=0)
    return np.asarray(np.count_nonzero(unknown & recorded, axis=1) < _MOST_GAPS * recorded.sum())


def _bridged(values: Floats) -> Floats:
    unknown = np.isnan(values)
    if unknown.all() or not unknown.any():
        return values
    gaps, lengths = np.flatnonzero(unknown), np.diff(runs_of(unknown))[:, 0]
    short = gaps[np.repeat(lengths <= _LONGEST_BRIDGE, lengths)]
    bridged = values.copy()
    bridged[short] = np.interp(short, np.flatnonzero(~unknown), values[~unknown])
    return bridged
