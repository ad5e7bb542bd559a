"""Whose fault an excess is. A failed channel upsets every regression that uses it, but its own the most."""

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.flight_control.checks import CHECKS, CREEP, NUMBNESS, STILLNESS, centred
from tailwatch.systems.flight_control.departures import Departures
from tailwatch.systems.flight_control.positions import Positions
from tailwatch.systems.flight_control.relations import PLACE, Regression, Relations, seen_in
from tailwatch.systems.flight_control.running import BLOCK_SECONDS, highest
from tailwatch_models.flight_control.track import Floats

_LAGS = [STILLNESS, NUMBNESS, CREEP]
_LEAST_LAG_LEFT = 0.2
_MOST_TIMES_THE_USUAL = 10
"""A channel that moves this much more, or less, than in training is probably in another unit."""
_MOST_SPREADS = 4
"""Of a residual's root mean square over a flight."""
_MOST_LEFT_UNEXPLAINED = 0.5
_BLOCKS_BEFORE, _BLOCKS_BEFORE_STILLNESS = 1, 15


def blamed(
    flight: Positions, relations: Relations, surfaces: NDArray[np.intp], sizes: Floats, shares: Floats
) -> int:
    """The channel behind the worst excess, given each departure's size and its share of the tolerance.

    A sensor that is far out over the whole flight goes first. A surface that lags is blamed in place of
    another if it still lags without it. Residuals alone would acquit it, since the remaining channels
    tell only part of how much it should have moved.
    """
    regression, channels = relations.among(flight.usable), len(flight.usable)
    residuals = (
        centred(flight.values[:channels] - weights @ flight.values) for weights in regression.weights
    )
    scores = np.array([seen_in(view, each) for view, each in enumerate(residuals)])
    scores /= regression.spread[..., None]
    own = _rms(flight.values) / (np.sqrt(np.diag(relations.covariances[PLACE])) + 1e-9)
    own = np.where(flight.usable, own.reshape(2, -1), 1)
    times_the_usual = np.maximum(own.max(axis=0), 1 / (own.max(axis=0) + 1e-9))
    for far_out, limit in (
        (times_the_usual, _MOST_TIMES_THE_USUAL),
        (_rms(scores).max(axis=0), _MOST_SPREADS),
    ):
        if far_out.max() > limit and (channel := int(far_out.argmax())) not in surfaces:
            return channel

    worst, slot = (int(some.max(axis=(1, 2)).argmax()) for some in (shares, shares[:, _LAGS]))
    rival = _likeliest(scores, regression, int(surfaces[worst]), shares[worst])
    surface, excess = int(surfaces[slot]), shares[slot, _LAGS] > 1
    if rival == surface or rival not in surfaces or not excess.any():
        return rival
    without = relations.among(flight.usable & (np.arange(channels) != rival))
    left = Departures.of(flight, without, surfaces[[slot]]).sizes[0]
    still_lags = left[_LAGS][excess].sum() > _LEAST_LAG_LEFT * sizes[slot, _LAGS][excess].sum()
    return surface if still_lags else rival


def _likeliest(scores: Floats, regression: Regression, surface: int, shares: Floats) -> int:
    """The channel that best explains where the surface's `shares` of its tolerances [check, block] pass 1.

    `scores` are the residuals in spreads, [view, channel, second]. The largest there wins, of the channels
    whose failure would account for most of the surface's. A sensor that is merely noisy accounts for none.
    """
    excess = np.where(shares > 1, shares.astype(np.float64) ** 2, 0)
    for check, row in enumerate(excess):
        before = _BLOCKS_BEFORE_STILLNESS if check == STILLNESS else _BLOCKS_BEFORE
        row[:] = highest(row[None], before + 1, ahead=before)[0]
    energy, unexplained = np.zeros((2, scores.shape[1]))
    for view, seen in enumerate(scores):
        weights = excess[[check.view == view for check in CHECKS]].max(axis=0)
        weights = np.repeat(weights, BLOCK_SECONDS)[: seen.shape[1]]
        there, weights = seen[:, weights > 0], weights[weights > 0]
        energy += there**2 @ weights
        unexplained += (there[surface] - regression.likeness[view, surface][:, None] * there) ** 2 @ weights
    rivals = (unexplained <= _MOST_LEFT_UNEXPLAINED * energy[surface]) & (energy > 0)
    rivals[surface] = True
    return int(np.where(rivals, energy, -1).argmax())


def _rms(values: Floats) -> Floats:
    return np.asarray(np.sqrt(np.square(values).mean(axis=-1)))
