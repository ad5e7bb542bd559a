"""What recordings normally look like under given conditions, and how far one lies from that."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.classification.discriminant import shrunk_covariance
from tailwatch_models.classification.lesson import Flags, Floats
from tailwatch_models.classification.region import departure, distances, fit_region, summarise, unremarkable
from tailwatch_models.weights import Arrays, under

_OWN_REGION_FROM = 100
"""Healthy recordings. With fewer, the scatter about every known state stands in for theirs."""
_RARELY = 0.002
_GROSS_IN_SCATTERS, _GROSS_SHARE = 10, 0.2


@dataclass(frozen=True)
class Observed:
    curves: Floats
    """(recordings, channels, points)"""
    conditions: Floats
    """(recordings, conditions)"""


@dataclass(frozen=True)
class Normal:
    """Curves are a linear function of the conditions, plus the mean effect of each named fault."""

    arrays: Arrays

    def expected(self, conditions: Floats) -> Floats:
        """The curves of a healthy unit."""
        standard = (conditions - self.arrays["condition_centre"]) / self.arrays["condition_scale"]
        curves: Floats = self.arrays["healthy"] + np.tensordot(standard, self.arrays["slopes"], 1)
        return curves

    def unfamiliar(self, conditions: Floats) -> Flags:
        """(recordings, conditions): too far outside those of training for `expected` to hold."""
        low, high = self.arrays["condition_range"]
        outside: Flags = (conditions < low) | (conditions > high)
        return outside

    def frozen(self, curves: Floats) -> Flags:
        """(recordings, channels): one value throughout, in a channel that moved in training."""
        return np.asarray(_is_flat(curves) & self.arrays["moves"])

    def departure(self, deviations: Floats, faults: Floats) -> Floats:
        """The distance from what those faults (one-hot; none for healthy) would give. The limit is 1."""
        summaries = summarise(deviations - np.tensordot(faults, self.arrays["effects"], 1))
        healthy, known = (departure(under(self.arrays, name), summaries) for name in ("well", "known"))
        return np.where(faults.any(axis=1), known, healthy)

    def known_without(self, deviations: Floats, faults: Floats, channels: NDArray[np.int64]) -> Flags:
        """Whether each recording is within the limit for those faults, once that channel is left out."""
        known = under(self.arrays, "known")
        squares = (
            distances(known, summarise(deviations - np.tensordot(faults, self.arrays["effects"], 1))) ** 2
        )
        rest = squares[:, 0] - squares[np.arange(len(channels)), 1 + channels]
        return np.asarray(rest <= known["limits"][0] ** 2)

    def gross(self, deviations: Floats, faults: Floats) -> Flags:
        """(recordings, channels): far from what those faults give, by scatter and by the channel's size."""
        size = np.abs(self.arrays["healthy"]).max(axis=1, keepdims=True)
        limits = np.maximum(_GROSS_IN_SCATTERS * self.arrays["scatter"], _GROSS_SHARE * size)
        beyond = np.abs(deviations - np.tensordot(faults, self.arrays["effects"], 1)) > limits
        return np.asarray(beyond.mean(axis=2) >= 0.1)

    def looks_healthy(self, deviations: Floats) -> Flags:
        """Within the limit, and nearer to health than to any one named fault."""
        known = under(self.arrays, "known")
        effects = [0, *self.arrays["effects"]]
        nearest = np.argmin(
            [distances(known, summarise(deviations - each))[:, 0] for each in effects], axis=0
        )
        no_faults = np.zeros((len(deviations), len(effects) - 1))
        healthy: Flags = (nearest == 0) & (self.departure(deviations, no_faults) <= 1)
        return healthy

    def completed(self, deviations: Floats) -> Floats:
        """Each unknown point as its expectation, given the rest of its recording."""
        mean, precision = self.arrays["mean_deviation"], self.arrays["precision"]
        offsets = deviations.reshape(len(deviations), len(mean)) - mean
        gaps = np.isnan(offsets)
        offsets[gaps] = 0
        for row in np.flatnonzero(gaps.any(axis=1)):
            pull = precision[gaps[row]]
            offsets[row, gaps[row]] = -np.linalg.solve(pull[:, gaps[row]], pull @ offsets[row])
        return np.reshape(offsets + mean, deviations.shape)


def fit_normal(
    seen: Observed, faults: Floats, confirmed: Flags, units: NDArray[np.int64]
) -> tuple[Normal, Flags]:
    """Also gives the recordings kept. Unconfirmed ones may hide faults, so those that stand out go."""

    def fitted(kept: Flags) -> Normal:
        arrays, residuals = _regress(Observed(seen.curves[kept], seen.conditions[kept]), faults[kept])
        summaries, well = summarise(residuals), ~faults[kept].any(axis=1)
        regions = {"known": np.ones_like(well), "well": well | (well.sum() < _OWN_REGION_FROM)}
        for name, rows in regions.items():
            region = fit_region(summaries[rows], confirmed[kept][rows], units[kept][rows])
            arrays |= {f"{name}.{key}": array for key, array in region.items()}
        return Normal(arrays)

    kept = np.ones_like(confirmed)
    if not confirmed.all():
        kept = confirmed | unremarkable(summarise(_regress(seen, faults)[1]))
        for _ in range(2):
            normal = fitted(kept)
            kept = confirmed | (normal.departure(seen.curves - normal.expected(seen.conditions), faults) <= 1)
    normal = fitted(kept)
    deviations = (seen.curves - normal.expected(seen.conditions))[kept].reshape(kept.sum(), -1)
    mean = deviations.mean(axis=0)
    precision = np.linalg.inv(shrunk_covariance(deviations - mean))
    moves = _is_flat(seen.curves[kept]).mean(axis=0) <= _RARELY
    return Normal(normal.arrays | {"mean_deviation": mean, "precision": precision, "moves": moves}), kept


def _is_flat(curves: Floats) -> Flags:
    low, high = np.fmin.reduce(curves, axis=2), np.fmax.reduce(curves, axis=2)
    return np.asarray(np.isclose(low, high, rtol=1e-12, atol=1e-12))


def _regress(seen: Observed, faults: Floats) -> tuple[Arrays, Floats]:
    low, centre, high = np.quantile(seen.conditions, [0.002, 0.5, 0.998], axis=0)
    slack = 0.02 * np.abs(centre) + 1e-6
    scale, margin = seen.conditions.std(axis=0) + slack, (high - low) / 2 + slack
    design = np.column_stack([np.ones(len(faults)), (seen.conditions - centre) / scale, faults])
    ridge = np.diag([0, *[1] * len(centre), *[1e-6] * faults.shape[1]])
    terms = np.tensordot(np.linalg.solve(design.T @ design + ridge, design.T), seen.curves, 1)
    residuals = seen.curves - np.tensordot(design, terms, 1)
    scatter = residuals.std(axis=0)
    return {
        "condition_centre": centre,
        "condition_scale": scale,
        "condition_range": np.stack([low - margin, high + margin]),
        "healthy": terms[0],
        "slopes": terms[1 : 1 + len(centre)],
        "effects": terms[1 + len(centre) :],
        "scatter": scatter + 0.1 * scatter.mean(axis=1, keepdims=True) + 1e-6,
    }, residuals
