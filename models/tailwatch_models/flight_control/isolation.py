"""Fault isolation. A failed channel disturbs every residual that uses it, but its own the most."""

import numpy as np

from tailwatch_models.arrays import Ints, Reals
from tailwatch_models.flight_control.checks import BLOCK_SECONDS, CHECKS, CheckStatistics, median_centred
from tailwatch_models.flight_control.preprocessing import CentredFlight, without
from tailwatch_models.flight_control.regression import POSITION, ChannelCovariance, in_band
from tailwatch_models.signal.rolling import rolling_max
from tailwatch_models.stats import rms

_LAG_CHECKS = np.flatnonzero([check.detects_lag for check in CHECKS])
_MIN_REMAINING_LAG = 0.2
_MAX_SCALE_FACTOR = 10  # a channel that moves this much more, or less, than in training is in another unit
_MAX_RMS_SCORE = 4
_MAX_UNEXPLAINED = 0.5


def isolate(
    flight: CentredFlight, covariance: ChannelCovariance, surfaces: Ints, peaks: Reals, ratios: Reals
) -> int:
    """The channel behind the worst exceedance. `ratios` are the checks' `peaks` over their thresholds.

    A sensor that is far out over the whole flight comes first. A lagging surface is chosen over another
    surface if it still lags without that one. Residuals alone would clear it, since the remaining channels
    predict only part of its movement.
    """
    regression, channels = covariance.regression(flight.usable), len(flight.usable)
    residuals = (flight.values[:channels] - weights @ flight.values for weights in regression.weights)
    scores = np.array([in_band(band, median_centred(each)) for band, each in enumerate(residuals)])
    scores /= regression.std[..., None]
    scale = rms(flight.values) / (np.sqrt(np.diag(covariance.matrices[POSITION])) + 1e-9)
    scale = np.where(flight.usable, scale.reshape(2, -1), 1).max(axis=0)
    scale_factor = np.maximum(scale, 1 / (scale + 1e-9))
    for measure, limit in ((scale_factor, _MAX_SCALE_FACTOR), (rms(scores).max(axis=0), _MAX_RMS_SCORE)):
        if measure.max() > limit and (channel := int(measure.argmax())) not in surfaces:
            return channel

    worst, slot = (int(some.max(axis=(1, 2)).argmax()) for some in (ratios, ratios[:, _LAG_CHECKS]))
    suspect = _likeliest(scores, regression.correlation, int(surfaces[worst]), ratios[worst])
    lagging, exceeded = int(surfaces[slot]), ratios[slot, _LAG_CHECKS] > 1
    if suspect == lagging or suspect not in surfaces or not exceeded.any():
        return suspect
    reduced = covariance.regression(without(flight.usable, suspect))
    remaining = CheckStatistics(flight, reduced, surfaces[[slot]]).peaks[0]
    before, after = (each[_LAG_CHECKS][exceeded].sum() for each in (peaks[slot], remaining))
    return lagging if after > _MIN_REMAINING_LAG * before else suspect


def _likeliest(scores: Reals, correlation: Reals, surface: int, ratios: Reals) -> int:
    """The channel with the most residual energy where the surface's `ratios`, [check, block], pass 1.

    `scores` are standardised residuals, [band, channel, second]. A channel competes only if its failure
    would explain most of the surface's residual, which a merely noisy sensor does not.
    """
    excess = np.where(ratios > 1, ratios.astype(np.float64) ** 2, 0)
    for check, row in zip(CHECKS, excess, strict=True):
        blocks_back = 15 if check.name == "lost travel" else 1
        row[:] = rolling_max(row, blocks_back + 1, ahead=blocks_back)
    energy, unexplained = np.zeros((2, scores.shape[1]))
    for band, seen in enumerate(scores):
        weights = excess[[check.band == band for check in CHECKS]].max(axis=0)
        weights = np.repeat(weights, BLOCK_SECONDS)[: seen.shape[1]]
        there, weights = seen[:, weights > 0], weights[weights > 0]
        energy += there**2 @ weights
        unexplained += (there[surface] - correlation[band, surface][:, None] * there) ** 2 @ weights
    candidates = (unexplained <= _MAX_UNEXPLAINED * energy[surface]) & (energy > 0)
    candidates[surface] = True
    return int(np.where(candidates, energy, -1).argmax())
