"""Whose fault an excess is. A failed channel upsets every regression that uses it, but its own the most."""

import numpy as np
from numpy.typing import NDArray

from tailwatch.systems.flight_control.checks import CHECKS, CREEP, NUMBNESS, STILLNESS, centred
from tailwatch.systems.flight_control.departures import Departures
from tailwatch.systems.flight_control.positions import Positions
from tailwatch.systems.flight_control.relations import VIEWS, Regression, Relations, seen_in
from tailwatch.systems.flight_control.running import BLOCK_SECONDS, highest
from tailwatch_models.flight_control.track import Floats

_LAGS = [STILLNESS, NUMBNESS, CREEP]
_LEAST_LAG_LEFT = 0.2
_MOST_LEFT_UNEXPLAINED = 0.5
_BLOCKS_BEFORE, _BLOCKS_BEFORE_STILLNESS = 1, 15


def blamed(
    flight: Positions, relations: Relations, surfaces: NDArray[np.intp], sizes: Floats, shares: Floats
) -> int:
    """The channel behind the worst excess, given each departure's size and its share of the tolerance.

    A surface that lags is blamed instead if it still lags without that channel. Residuals alone would
    acquit it, since the remaining channels tell only part of how much it should have moved.
    """
    worst, slot = (int(some.max(axis=(1, 2)).argmax()) for some in (shares, shares[:, _LAGS]))
    rival = _likeliest(flight, relations.among(flight.usable), int(surfaces[worst]), shares[worst])
    surface, excess = int(surfaces[slot]), shares[slot, _LAGS] > 1
    if rival == surface or not excess.any():
        return rival
    without = relations.among(flight.usable & (np.arange(len(flight.usable)) != rival))
    left = Departures.of(flight, without, surfaces[[slot]], np.zeros((1, len(flight.complete)))).sizes[0]
    return (
        surface if left[_LAGS][excess].sum() > _LEAST_LAG_LEFT * sizes[slot, _LAGS][excess].sum() else rival
    )


def _likeliest(flight: Positions, regression: Regression, surface: int, shares: Floats) -> int:
    """The channel that best explains where the surface's `shares` of its tolerances [check, block] pass 1.

    That is the one with the largest residual there, in spreads, of those whose failure would account for
    most of the surface's. A sensor that is merely noisy just then accounts for none of it.
    """
    channels = len(flight.usable)
    excess = np.where(shares > 1, shares**2, 0)
    for check, row in enumerate(excess):
        before = _BLOCKS_BEFORE_STILLNESS if check == STILLNESS else _BLOCKS_BEFORE
        row[:] = highest(row[None], before + 1, ahead=before)[0]
    energy, unexplained = np.zeros(channels), np.zeros(channels)
    for view in VIEWS:
        weights = excess[[check.view == view for check in CHECKS]].max(axis=0)
        weights = np.repeat(weights, BLOCK_SECONDS)[: len(flight.complete)]
        if not len(seconds := np.flatnonzero(weights)):
            continue
        residuals = centred(flight.values[:channels] - regression.weights[view] @ flight.values)
        scores = seen_in(view, residuals)[:, seconds] / regression.spread[view][:, None]
        energy += scores**2 @ weights[seconds]
        unexplained += (
            scores[surface] - regression.likeness[view, surface][:, None] * scores
        ) ** 2 @ weights[seconds]
    rivals = unexplained <= _MOST_LEFT_UNEXPLAINED * energy[surface]
    rivals[surface] = True
    return int(np.where(rivals & flight.usable, energy, -1).argmax())
