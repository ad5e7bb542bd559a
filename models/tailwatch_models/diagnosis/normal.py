"""What recordings normally look like under given conditions, and how far one lies from that."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tailwatch_models.diagnosis.discriminant import shrunk_covariances
from tailwatch_models.diagnosis.lesson import Floats
from tailwatch_models.weights import Arrays, under

Flags = NDArray[np.bool_]

_SEGMENTS = 10
_FOLDS = 5
_OWN_REGION_FROM = 100
"""Healthy recordings. With fewer, the scatter about every known state stands in for theirs."""
_SCREEN_SIGMAS = 4.5
_LIMIT_SIGMAS = 4.0
_LEAST_LIMIT = 1.5
"""In multiples of the median distance."""
_CONFIRMED_QUANTILE, _CONFIRMED_MARGIN = 0.995, 1.5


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

    def departure(self, deviations: Floats, faults: Floats) -> Floats:
        """The distance from what those faults (one-hot; none for healthy) would give. The limit is 1."""
        summaries = _summarise(deviations - np.tensordot(faults, self.arrays["effects"], 1))
        healthy, known = (_distance(under(self.arrays, name), summaries) for name in ("well", "known"))
        return np.where(faults.any(axis=1), known, healthy)

    def looks_healthy(self, deviations: Floats) -> Flags:
        """Within the limit, and nearer to health than to any one named fault."""
        known = under(self.arrays, "known")
        effects = [0, *self.arrays["effects"]]
        nearest = np.argmin([_distance(known, _summarise(deviations - each)) for each in effects], axis=0)
        no_faults = np.zeros((len(deviations), len(effects) - 1))
        healthy: Flags = (nearest == 0) & (self.departure(deviations, no_faults) <= 1)
        return healthy

    def sigmas(self, deviations: Floats) -> Floats:
        """Deviations in units of each point's usual scatter."""
        sigmas: Floats = deviations / self.arrays["scatter"]
        return sigmas


def fit_normal(
    seen: Observed, faults: Floats, confirmed: Flags, units: NDArray[np.int64]
) -> tuple[Normal, Flags]:
    """Also gives the recordings kept: unconfirmed ones may hide faults, and are dropped if they stand out.

    Limits come from `units` that were left out, so that a new unit is not flagged for being new.
    """

    def fitted(kept: Flags) -> Normal:
        arrays, residuals = _regress(Observed(seen.curves[kept], seen.conditions[kept]), faults[kept])
        summaries, well = _summarise(residuals), ~faults[kept].any(axis=1)
        regions = {"known": np.ones_like(well), "well": well | (well.sum() < _OWN_REGION_FROM)}
        for name, rows in regions.items():
            region = _region(summaries[rows], confirmed[kept][rows], units[kept][rows])
            arrays |= {f"{name}.{key}": array for key, array in region.items()}
        return Normal(arrays)

    kept = np.ones_like(confirmed)
    if not confirmed.all():
        # Faults that are alike would hide each other in a covariance, so medians screen them first.
        oddness = np.abs(_robust_sigmas(_summarise(_regress(seen, faults)[1]))).max(axis=1)
        kept = confirmed | (oddness <= max(_SCREEN_SIGMAS, np.median(oddness)))
        for _ in range(2):
            normal = fitted(kept)
            kept = confirmed | (normal.departure(seen.curves - normal.expected(seen.conditions), faults) <= 1)
    return fitted(kept), kept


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


def _summarise(residuals: Floats) -> Floats:
    """Each channel's mean in each segment, and its roughness: a fault would drown among all the points."""
    segments = np.array_split(residuals, min(_SEGMENTS, residuals.shape[2]), axis=2)
    roughness = np.abs(np.diff(residuals, axis=2)).mean(axis=2)
    return np.concatenate([*(segment.mean(axis=2) for segment in segments), roughness], axis=1)


def _robust_sigmas(values: Floats) -> Floats:
    offsets = values - np.median(values, axis=0)
    spread = np.maximum(1.4826 * np.median(np.abs(offsets), axis=0), 0.1 * offsets.std(axis=0))
    sigmas: Floats = offsets / (spread + 1e-6)
    return sigmas


def _region(summaries: Floats, confirmed: Flags, units: NDArray[np.int64]) -> Arrays:
    names, codes = np.unique(units, return_inverse=True)
    folds = codes % _FOLDS if len(names) > 2 else np.arange(len(codes)) * _FOLDS // len(codes)
    distances = np.empty(len(summaries))
    for fold in np.unique(folds):
        distances[folds == fold] = _distance(_ellipsoid(summaries[folds != fold]), summaries[folds == fold])
    logs = np.log(distances + 1e-3)
    spread = 1.4826 * np.median(np.abs(logs - np.median(logs)))
    limit = np.exp(np.median(logs) + max(_LIMIT_SIGMAS * spread, np.log(_LEAST_LIMIT)))
    if confirmed.any():
        limit = max(limit, _CONFIRMED_MARGIN * np.quantile(distances[confirmed], _CONFIRMED_QUANTILE))
    region = _ellipsoid(summaries)
    return region | {"whitening": region["whitening"] / limit}


def _ellipsoid(summaries: Floats) -> Arrays:
    centre = summaries.mean(axis=0)
    [covariance] = shrunk_covariances(summaries - centre, (None,))
    return {"centre": centre, "whitening": np.linalg.inv(np.linalg.cholesky(covariance))}


def _distance(region: Arrays, summaries: Floats) -> Floats:
    distances: Floats = np.linalg.norm((summaries - region["centre"]) @ region["whitening"].T, axis=1)
    return distances
