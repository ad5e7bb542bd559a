"""How far sound parts' readings vary: scatter, wear, wander and washes, learned with no labels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tailwatch_models.arrays import Floats
from tailwatch_models.stats import SIGMAS_PER_MAD, known_median
from tailwatch_models.trend.contrasts import SCALES, Contrast, contrast
from tailwatch_models.trend.flatlines import repeat_shares
from tailwatch_models.trend.parameters import GAS_PATH, Parameter
from tailwatch_models.trend.readings import PartSeries
from tailwatch_models.trend.windows import Sums, despiked, fit_lines

LEAST_IN_SCATTERS = 1.5
_EARLY = 60
"""Wear is measured over so many readings after a part's first and after each wash, before faults grow."""
_AROUND_WASH = 15
_PRIOR_READINGS, _PRIOR_WANDER = 500, 1 / 3
"""Wander is first taken to be this share of the least shift, with the weight of so many readings."""
_PRIOR_WEAR = 200
"""Wear is first taken to be a least shift in so many readings, give or take as much."""
_SEASON_READINGS = 250
"""An unknown season may move a temperature by a least shift in so many."""
_FEWEST_TO_AGREE, _AGREEING = 5, 0.85
_FEWEST_IN_FLEET = 10


@dataclass(frozen=True)
class Variation:
    """Of C columns: the parameters, then the gas path index, their mean in scatters the worse way."""

    usual: Floats
    """(P) The median reading."""
    repeats: Floats
    """(P) How often a reading equals the one before, in the median part."""
    worse: Floats
    """(C) 1, -1, or 0 for either way."""
    index_weights: Floats
    """(P)"""
    scatter: Floats
    """(C) From one reading to the next. NaN for a parameter that never moves."""
    wear: Floats
    wear_error: Floats
    """(C) For each reading."""
    wash: Floats
    """(C) The usual change at a wash."""
    bias: Floats
    """(scales, C) The median contrast less what wear and washes explain, where that is the better way."""
    wander: Floats
    """(scales, C) The standard deviation of a contrast, beyond what scatter gives."""
    fleet_level: Floats
    fleet_spread: Floats
    """(C) Between parts. NaN for a small fleet."""

    @classmethod
    def fit(
        cls, parameters: Sequence[Parameter], fleet: Sequence[PartSeries], *, is_young: bool
    ) -> Variation:
        """`is_young` with under a year on record, which cannot tell a temperature's season from a drift."""
        values = np.vstack([part.values for part in fleet])
        scatter = _scatter([part.delta for part in fleet], values)
        cleaned = [despiked(part.delta, scatter) for part in fleet]
        shown = _worse_way(cleaned, scatter)
        worse = np.array([each.traits.worse for each in parameters], float)
        worse = np.where(np.isnan(worse), shown, worse)
        in_index = np.array([each.traits.group == GAS_PATH for each in parameters]) & (worse != 0)
        in_index &= (np.isnan(values).mean(axis=0) < 0.5) & ~np.isnan(scatter)
        weights = np.where(in_index & (in_index.sum() > 1), worse / scatter / max(in_index.sum(), 1), 0)

        cleaned = [with_index(each, weights) for each in cleaned]
        index = [with_index(part.delta, weights)[:, -1:] for part in fleet]
        scatter = np.append(scatter, _scatter(index, np.vstack(index)))
        level, spread = _fleet_levels(cleaned, scatter)
        unknown = dict.fromkeys(("wear", "wear_error", "bias", "wander"), np.zeros(0))
        fitted = cls(
            usual=known_median(values, axis=0),
            repeats=np.median([repeat_shares(part.values) for part in fleet], axis=0),
            worse=np.append(worse, 1),
            index_weights=weights,
            scatter=scatter,
            wash=_wash(cleaned, fleet),
            fleet_level=level,
            fleet_spread=spread,
            **unknown,
        )
        least = fitted.least([replace(each, least_shift=None) for each in parameters])
        wear, wear_error = _wear(cleaned, fleet, fitted.worse * least / _PRIOR_WEAR, least / _PRIOR_WEAR)
        is_temperature = [each.traits.degrees > 0 for each in parameters]
        is_seasonal = is_young & np.append(is_temperature, any(is_temperature))
        wear_error = np.hypot(wear_error, is_seasonal * least / _SEASON_READINGS)
        worn = replace(fitted, wear=wear, wear_error=wear_error)
        return worn._with_wander(cleaned, fleet, _PRIOR_WANDER * least)

    def notable(self, parameters: Sequence[Parameter]) -> Floats:
        """(P) The least shift that matters, by role alone."""
        readings = zip(parameters, self.usual, self.scatter[:-1], strict=True)
        return np.array([each.notable_shift(usual, scatter) for each, usual, scatter in readings])

    def least(self, parameters: Sequence[Parameter]) -> Floats:
        """(C) The smallest shift that is worth a finding."""
        stated = np.array([each.least_shift for each in parameters], float)
        usual = np.maximum(self.notable(parameters), LEAST_IN_SCATTERS * self.scatter[:-1])
        least = np.where(np.isnan(stated), usual, stated)
        return np.append(least, np.nan_to_num(least) @ np.abs(self.index_weights))

    def usual_shift(self, found: Contrast) -> Floats:
        """What wear and washes would give."""
        return self.wear * found.lag + self.wash * found.washes

    def _with_wander(self, cleaned: list[Floats], fleet: Sequence[PartSeries], prior: Floats) -> Variation:
        """From the narrower side of each contrast: faults widen only one side, and washes only the other."""
        sums, bias, wander = [Sums(each) for each in cleaned], [], []
        for scale in SCALES:
            stride, errors = max(1, scale.recent // 2), []
            for own, part in zip(sums, fleet, strict=True):
                found = contrast(own, np.arange(0, len(part.days), stride), 0, part.last_wash, scale)
                errors.append((found.shift - self.usual_shift(found))[found.lag[:, 0] >= scale.gap])
            middle, deviation, counts = np.transpose(
                list(map(_narrower_side, np.vstack(errors).T, self.worse, strict=True))
            )
            noise = self.scatter**2 * (1 / scale.recent + 1 / scale.reference)
            seen = np.maximum(deviation**2 - noise, 0)
            weight = counts * stride / (counts * stride + max(_PRIOR_READINGS, 5 * scale.gap))
            bias.append(weight * middle)
            wander.append(np.sqrt(weight * seen + (1 - weight) * np.maximum(prior**2, 2 * seen)))
        return replace(self, bias=np.array(bias), wander=np.maximum.accumulate(wander))


def with_index(values: Floats, weights: Floats) -> Floats:
    used = weights != 0
    index = values[:, used] @ weights[used] if used.any() else np.full(len(values), np.nan)
    return np.column_stack([values, index])


def _scatter(series: list[Floats], values: Floats) -> Floats:
    """From consecutive differences. It is never below half of a coarse sensor's step."""
    found = []
    changes = np.abs(np.vstack([np.diff(each, axis=0) for each in series]))
    for change, readings in zip(changes.T, values.T, strict=True):
        change, steps = change[~np.isnan(change)], np.diff(np.unique(readings[~np.isnan(readings)].round(9)))
        if len(change) and len(steps):
            measured = np.quantile(change, 0.9) / 1.645 / 2**0.5 * (1 + 1.5 / len(change) ** 0.5)
            found.append(max(measured, steps.min() / 2))
        else:
            found.append(np.nan)
    return np.array(found)


def _worse_way(cleaned: list[Floats], scatter: Floats) -> Floats:
    """The way that nearly all parts have moved over their records, or 0."""
    moves = [
        known_median(each[-20:], 0) - known_median(each[:20], 0) for each in cleaned if len(each) >= _EARLY
    ]
    if len(moves) < _FEWEST_TO_AGREE:
        return np.zeros(len(scatter))
    middle = known_median(np.array(moves), axis=0)
    agree = (np.sign(moves) == np.sign(middle)).mean(axis=0) >= _AGREEING
    return np.where(agree & (np.abs(middle) > scatter / 2), np.sign(middle), 0)


def _wear(
    cleaned: list[Floats], fleet: Sequence[PartSeries], prior: Floats, spread: Floats
) -> tuple[Floats, Floats]:
    """The posterior mean and standard deviation of the slope, from the median of the early windows'."""
    slopes = [np.full((1, len(prior)), np.nan)]
    for values, part in zip(cleaned, fleet, strict=True):
        edges = np.append(np.unique(part.last_wash), len(values))
        if len(first := edges[:-1][np.diff(edges) >= _EARLY]):
            rows = np.arange(len(values), dtype=float)
            slopes.append(
                np.column_stack([fit_lines(rows, y, first, first + _EARLY).slope for y in values.T])
            )
    found = np.vstack(slopes)
    middle, count = known_median(found, axis=0), (~np.isnan(found)).sum(axis=0)
    between = (SIGMAS_PER_MAD * known_median(np.abs(found - middle), axis=0)) ** 2
    variance = (between * np.pi / 2 + _FEWEST_TO_AGREE * spread**2 / count.clip(1)) / count.clip(1)
    trust = np.nan_to_num(spread**2 / (spread**2 + variance))
    return prior + trust * np.nan_to_num(middle - prior), spread * np.sqrt(1 - trust)


def _wash(cleaned: list[Floats], fleet: Sequence[PartSeries]) -> Floats:
    changes = [
        known_median(values[row : row + _AROUND_WASH], 0) - known_median(values[row - _AROUND_WASH : row], 0)
        for values, part in zip(cleaned, fleet, strict=True)
        for row in np.unique(part.last_wash)
        if _AROUND_WASH <= row <= len(values) - _AROUND_WASH
    ]
    return np.nan_to_num(known_median(np.array(changes), 0)) if changes else np.zeros(cleaned[0].shape[1])


def _fleet_levels(cleaned: list[Floats], scatter: Floats) -> tuple[Floats, Floats]:
    """The middle and the spread of the parts' first levels. The spread covers a second population too."""
    levels = np.array([known_median(each[:_AROUND_WASH], axis=0) for each in cleaned])
    middle = known_median(levels, axis=0)
    if len(levels) < _FEWEST_IN_FLEET:
        return middle, np.nan * middle
    far = np.quantile(np.nan_to_num(np.abs(levels - middle)), 0.9, axis=0, method="lower") / 1.645
    return middle, np.hypot(far * (1 + 5 / len(levels)), scatter / 2)


def _narrower_side(errors: Floats, worse: float) -> tuple[float, float, int]:
    """The bias; the standard deviation of the normal distribution that covers that side's tail; the count."""
    known = errors[~np.isnan(errors)]
    if not len(known):
        return 0, 0, 0
    quantiles = np.quantile(known, [0.023, 0.16, 0.5, 0.84, 0.977])
    bias = quantiles[2] if worse * quantiles[2] < 0 else 0
    far_low, low, _, high, far_high = quantiles - bias
    return bias, max(0, min(max(-low, -far_low / 2), max(high, far_high / 2))), len(known)
