"""The normal-behaviour model: curves = healthy + slopes · conditions + effects · faults + residuals.

Curves and deviations (curves less a healthy unit's) are (recordings, channels, points). `faults` is
(recordings, named faults), 1 where a recording has that fault. There are two envelopes of the residuals:
"well" is of healthy recordings, and "known" of all states.
"""

from dataclasses import dataclass

import numpy as np

from tailwatch_models.arrays import Arrays, Ints, Mask, Reals, prefixed, under
from tailwatch_models.classification.discriminant import shrunk_covariance
from tailwatch_models.classification.mahalanobis import distances, fit_envelope, inliers, summarise

_OWN_ENVELOPE_FROM = 100
"""Healthy recordings. With fewer, the envelope of all states stands in for theirs."""
_RARELY_FLAT = 0.002
_GROSS_IN_SCATTERS, _GROSS_SHARE = 10, 0.2


@dataclass(frozen=True)
class NormalModel:
    arrays: Arrays

    def expected(self, conditions: Reals) -> Reals:
        """The curves of a healthy unit."""
        standard = (conditions - self.arrays["condition_centre"]) / self.arrays["condition_scale"]
        return np.asarray(self.arrays["healthy"] + np.tensordot(standard, self.arrays["slopes"], 1))

    def effect(self, faults: Reals) -> Reals:
        return np.tensordot(faults, self.arrays["effects"], 1)

    def extrapolates(self, conditions: Reals) -> Mask:
        """(recordings, conditions): too far outside those of training for `expected` to hold."""
        low, high = self.arrays["condition_range"]
        return np.asarray((conditions < low) | (conditions > high))

    def frozen(self, curves: Reals) -> Mask:
        """(recordings, channels): one value throughout, in a channel that moved in training."""
        return np.asarray(_is_flat(curves) & self.arrays["moves"])

    def anomaly_score(self, deviations: Reals, faults: Reals) -> Reals:
        """The greatest of the residuals' Mahalanobis distances, each over its limit."""
        features = summarise(deviations - self.effect(faults))
        envelopes = under(self.arrays, "well"), under(self.arrays, "known")
        well, known = ((distances(each, features) / each["limits"]).max(axis=1) for each in envelopes)
        return np.asarray(np.where(faults.any(axis=1), known, well))

    def fits_without(self, deviations: Reals, faults: Reals, channels: Ints) -> Mask:
        """Whether each recording is within the limit once its channel in `channels` is left out."""
        known = under(self.arrays, "known")
        squares = distances(known, summarise(deviations - self.effect(faults))) ** 2
        rest = squares[:, 0] - squares[np.arange(len(channels)), 1 + channels]
        return np.asarray(rest <= known["limits"][0] ** 2)

    def gross(self, deviations: Reals, faults: Reals) -> Mask:
        """(recordings, channels): a tenth of the residuals are large beside both scatter and healthy peak."""
        peak = np.abs(self.arrays["healthy"]).max(axis=1, keepdims=True)
        limits = np.maximum(_GROSS_IN_SCATTERS * self.arrays["scatter"], _GROSS_SHARE * peak)
        beyond = np.abs(deviations - self.effect(faults)) > limits
        return np.asarray(beyond.mean(axis=2) >= 0.1)

    def contributions(self, deviations: Reals, faults: Reals, unnamed: Mask) -> Reals:
        """Each point's term of a matched filter for the faults' effect, or of χ² in the `unnamed` rows."""
        pattern = np.where(unnamed[:, None, None], deviations, self.effect(faults))
        return np.asarray(deviations * pattern / self.arrays["scatter"] ** 2)

    def looks_healthy(self, deviations: Reals) -> Mask:
        """Within the limit, and nearer to health than to any one named fault."""
        known, effects = under(self.arrays, "known"), self.arrays["effects"]
        to_each = [distances(known, summarise(deviations - each))[:, 0] for each in (0, *effects)]
        within = self.anomaly_score(deviations, np.zeros((len(deviations), len(effects)))) <= 1
        return np.asarray(within & (np.argmin(to_each, axis=0) == 0))

    def impute(self, deviations: Reals) -> Reals:
        """Each NaN as its conditional mean, given the rest of its recording."""
        mean, precision = self.arrays["mean_deviation"], self.arrays["precision"]
        offsets = deviations.reshape(len(deviations), len(mean)) - mean
        gaps = np.isnan(offsets)
        offsets[gaps] = 0
        for row in np.flatnonzero(gaps.any(axis=1)):
            block = precision[gaps[row]]
            offsets[row, gaps[row]] = -np.linalg.solve(block[:, gaps[row]], block @ offsets[row])
        return np.reshape(offsets + mean, deviations.shape)

    def unit_offsets(self, deviations: Reals, usable: Mask, firsts: Ints, ends: Ints) -> Reals:
        """For each range of rows, the mean deviation of those that look healthy, shrunk by n / (n + 1).

        It is 0 unless most usable rows look healthy: the few are then a fault that passed by chance.
        """
        healthy = self.looks_healthy(deviations) & usable
        masked = deviations * healthy[:, None, None]
        running = (
            np.cumulative_sum(each, axis=0, include_initial=True) for each in (masked, healthy, usable)
        )
        total, count, seen = (each[ends] - each[firsts] for each in running)
        return np.asarray(total * ((2 * count > seen) / (count + 1))[:, None, None])


def fit_normal(
    curves: Reals, conditions: Reals, faults: Reals, confirmed: Mask, units: Ints
) -> tuple[NormalModel, Mask]:
    """Also gives the recordings kept. Unconfirmed ones may hide faults, so their outliers are trimmed."""

    def fit_on(kept: Mask) -> tuple[NormalModel, Reals]:
        arrays, residuals = _regress(curves[kept], conditions[kept], faults[kept])
        features, well = summarise(residuals), ~faults[kept].any(axis=1)
        for name, rows in (("known", np.ones_like(well)), ("well", well | (well.sum() < _OWN_ENVELOPE_FROM))):
            arrays |= prefixed(fit_envelope(features[rows], confirmed[kept][rows], units[kept][rows]), name)
        return NormalModel(arrays), curves - NormalModel(arrays).expected(conditions)

    kept = np.ones_like(confirmed)
    if not confirmed.all():
        kept = confirmed | inliers(summarise(_regress(curves, conditions, faults)[1]))
        for _ in range(2):
            normal, deviations = fit_on(kept)
            kept = confirmed | (normal.anomaly_score(deviations, faults) <= 1)
    normal, deviations = fit_on(kept)
    deviations = deviations[kept].reshape(kept.sum(), -1)
    mean = deviations.mean(axis=0)
    precision = np.linalg.inv(shrunk_covariance(deviations - mean))
    moves = _is_flat(curves[kept]).mean(axis=0) <= _RARELY_FLAT
    return NormalModel(normal.arrays | {"mean_deviation": mean, "precision": precision, "moves": moves}), kept


def _is_flat(curves: Reals) -> Mask:
    low, high = np.fmin.reduce(curves, axis=2), np.fmax.reduce(curves, axis=2)
    return np.asarray(np.isclose(low, high, rtol=1e-12, atol=1e-12))


def _regress(curves: Reals, conditions: Reals, faults: Reals) -> tuple[Arrays, Reals]:
    """Ridge regression of every point on the conditions and faults, with its residuals."""
    low, centre, high = np.quantile(conditions, [0.002, 0.5, 0.998], axis=0)
    slack = 0.02 * np.abs(centre) + 1e-6
    scale, margin = conditions.std(axis=0) + slack, (high - low) / 2 + slack
    design = np.column_stack([np.ones(len(faults)), (conditions - centre) / scale, faults])
    ridge = np.diag([0, *[1] * len(centre), *[1e-6] * faults.shape[1]])
    terms = np.tensordot(np.linalg.solve(design.T @ design + ridge, design.T), curves, 1)
    residuals = curves - np.tensordot(design, terms, 1)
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
