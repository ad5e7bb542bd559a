"""Adaptive thresholds: max(floor, √Σ weight × activity²), for each surface and check."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tailwatch_models.arrays import Reals
from tailwatch_models.flight_control.checks import CHECKS

_TIMES_RMS, _TIMES_MEDIAN_PEAK, _TIMES_WORST_PEAK, _TIMES_LARGEST_STEP = 7, 2, 1.5, 1.7
_MANOEUVRE_MARGIN = 1.5  # on every term but the constant: the rare large residuals come in manoeuvres
_NOISE_FLOOR = 0.13  # times `least_fault`. Without it, the quietest seconds would decide the weights
_ITERATIONS = 40


class HeldOutStatistics(NamedTuple):
    """What is kept of a flight's `CheckStatistics`, from a regression that was fitted without it."""

    peaks: Reals
    activity: Reals
    largest_step: Reals


@dataclass(frozen=True)
class AdaptiveThresholds:
    weights: Reals
    """[surface, check, term]"""
    floor: Reals
    """[surface, check]"""

    @classmethod
    def fit(
        cls, flights: Sequence[HeldOutStatistics], least_fault: float, robust: bool
    ) -> AdaptiveThresholds:
        """`robust` is for flights that may hold a fault: only the median flight counts, not the worst."""
        rms = cls(_variance_weights(flights, _NOISE_FLOOR * least_fault), np.zeros((1, 1)))
        peaks = np.array([(flight.peaks / rms.at(flight.activity)).max(axis=2) for flight in flights])
        steps = np.array([flight.largest_step for flight in flights])
        factors = _TIMES_MEDIAN_PEAK * np.median(peaks, axis=0)
        if not robust:
            factors = np.maximum(factors, _TIMES_WORST_PEAK * peaks.max(axis=0)).clip(_TIMES_RMS)
        step = _TIMES_LARGEST_STEP * (np.median(steps, axis=0) if robust else steps.max(axis=0))
        step_floor = np.outer(step, [check.step_response for check in CHECKS])
        floor = np.maximum([least_fault * check.floor for check in CHECKS], step_floor)
        weights = rms.weights * factors[..., None] ** 2
        weights[..., 1:] *= _MANOEUVRE_MARGIN**2
        return cls(weights.astype(np.float32), floor.astype(np.float32))

    def at(self, activity: Reals) -> Reals:
        """[surface, check, block]"""
        return np.asarray(np.maximum(np.sqrt(self.weights @ activity**2), self.floor[..., None]))


def _variance_weights(flights: Sequence[HeldOutStatistics], noise_floor: float) -> Reals:
    """Maximum likelihood for variance = Σ weight × activity², with weights ≥ 0, by multiplicative updates."""
    squares = np.maximum(np.concatenate([flight.peaks for flight in flights], axis=2), noise_floor) ** 2
    terms = np.concatenate([flight.activity for flight in flights], axis=2) ** 2 + 1e-12
    weights = np.repeat(0.1 * squares.mean(axis=2, keepdims=True), terms.shape[1], axis=2)
    weights /= terms.mean(axis=2)[:, None] + noise_floor**4
    for _ in range(_ITERATIONS):
        inverse = 1 / (weights @ terms)
        weights *= ((squares * inverse**2) @ terms.swapaxes(1, 2)) / (inverse @ terms.swapaxes(1, 2))
        weights = np.maximum(weights, 1e-12)
    return np.asarray(weights)
