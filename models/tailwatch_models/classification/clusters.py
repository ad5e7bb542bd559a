"""Divisive clustering of unlabelled recordings, of which one cluster may be a lasting fault.

It works on slow features (slow feature analysis): the directions of greatest total variance relative to the
variance between a part's successive recordings. Faults last, whereas a warm or a cold start comes and goes.
"""

from itertools import combinations

import numpy as np
from scipy import linalg, special

from tailwatch_models.arrays import Arrays, Ints, Mask, Reals
from tailwatch_models.classification.discriminant import shrunk_covariance

_SLOW_FEATURES, _BEYOND_CHANCE = 4, 1.5
_FEWEST, _LEAST_SHARE = 8, 0.05
"""The fewest recordings in a cluster: as a count, and as a share of all."""
_SEPARATION = 3.75
"""Ashman's D. Halving a normal distribution gives 2.7, and a uniform one 3.5."""
_MOST_BETWEEN = 0.06
"""The share of recordings in the middle fifth between two clusters. A steady drift puts 10 % there."""
_MOST_SWITCHING = 0.4
"""How often a part changes cluster, as a share of what chance would give."""
_CROSSING = 0.7
"""The share of the distance between two clusters that a unit must move, to count as having crossed."""
_SIGNIFICANCE = 0.01
_OVERWHELMING = 0.75
"""A cluster with this share of the past is taken to be healthy."""
_FEWEST_CONFIRMED = 3


def fit_clusters(features: Reals, parts: Ints, healthy: Mask) -> Arrays:
    """Empty where all can be taken for healthy. Rows go by part, then time; `healthy` is by inspection."""
    values = features.reshape(len(features), -1)
    if np.sum(np.diff(parts) == 0) < 2 * _FEWEST:
        return {}
    slowness, axes, noise = _slow_features(values, parts)
    # Few recordings have slow features by chance. The same rows, shuffled, give the null level.
    by_chance = _slow_features(np.random.default_rng(0).permutation(values), parts)[0].max()
    if not (axes := axes[:, slowness > _BEYOND_CHANCE * by_chance][:, -_SLOW_FEATURES:]).size:
        return {}
    slow, fewest = values @ axes, max(_FEWEST, _LEAST_SHARE * len(values))
    clusters, waiting = [], [np.arange(len(values))]
    while waiting:
        rows = waiting.pop()
        if (side := _split(slow[rows], parts[rows], fewest)) is None:
            clusters.append(rows)
        else:
            waiting += [rows[side], rows[~side]]
    shares = np.array([len(rows) for rows in clusters]) / len(values)
    confirmed = np.array([healthy[rows].sum() >= _FEWEST_CONFIRMED for rows in clusters])
    if (trusted := confirmed | (shares >= _OVERWHELMING)).all():
        return {}
    centres = np.stack([slow[rows].mean(axis=0) for rows in clusters])
    levels = np.stack([features[rows].mean(axis=0) for rows in clusters])
    differences = np.ptp(levels, axis=0) / np.sqrt(np.diag(noise)).reshape(levels.shape[1:])
    return {"axes": axes, "centres": centres, "trusted": trusted, "differences": differences.max(axis=1)}


def in_untrusted_cluster(arrays: Arrays, features: Reals) -> Mask:
    slow = features.reshape(len(features), -1) @ arrays["axes"]
    nearest = np.linalg.norm(slow[:, None] - arrays["centres"], axis=2).argmin(axis=1)
    return np.asarray(~arrays["trusted"][nearest])


def _slow_features(values: Reals, parts: Ints) -> tuple[Reals, Reals, Reals]:
    """Ratios of variance, rising; their axes; and the covariance from one recording to the next."""
    noise = shrunk_covariance(np.diff(values, axis=0)[np.diff(parts) == 0] / np.sqrt(2))
    slowness, axes = linalg.eigh(np.cov(values.T), noise)
    return slowness, axes, noise


def _split(slow: Reals, parts: Ints, fewest: float) -> Mask | None:
    """The best-separated split in two that passes every test. Each starting axis is refined by LDA."""
    if len(slow) < 2 * fewest:
        return None
    centred = slow - slow.mean(axis=0)
    axes = np.linalg.svd(centred, full_matrices=False)[2]
    starts = [*axes, *(one + sign * other for one, other in combinations(axes, 2) for sign in (1, -1))]
    precision = np.linalg.inv(np.cov(centred.T) + 1e-6 * np.eye(len(axes)))
    best, widest = None, _SEPARATION
    for axis in starts:
        for _ in range(5):
            along = centred @ axis
            side = _otsu(along, int(fewest))
            axis = precision @ centred[side].mean(axis=0)
        one, other = along[side], along[~side]
        gap, middle = one.mean() - other.mean(), (one.mean() + other.mean()) / 2
        separation = gap / np.sqrt((one.var() + other.var()) / 2 + 1e-12)
        distinct = separation > widest and np.mean(np.abs(along - middle) < gap / 10) < _MOST_BETWEEN
        if not (distinct and _persists(side, parts)):
            continue
        if _has_crossed(along, side, parts) or _exceeds_unit_variation(centred @ axes.T, side, parts):
            best, widest = side, separation
    return best


def _otsu(values: Reals, fewest: int) -> Mask:
    """Otsu's threshold, with at least `fewest` on each side. The values have a mean of 0."""
    order = np.argsort(values)
    below = np.arange(fewest, len(values) - fewest + 1)
    between = np.cumsum(values[order])[below - 1] ** 2 / (below * (len(values) - below))
    return np.asarray(np.argsort(order) >= below[between.argmax()])


def _persists(side: Mask, parts: Ints) -> bool:
    switches = np.diff(side)[np.diff(parts) == 0]
    return bool(switches.sum() < _MOST_SWITCHING * 2 * side.var() * len(switches))


def _has_crossed(along: Reals, side: Mask, parts: Ints) -> bool:
    """Whether some unit has moved from one cluster to the other."""
    gap = along[side].mean() - along[~side].mean()
    sides = ((along[side & (parts == part)], along[~side & (parts == part)]) for part in np.unique(parts))
    return any(
        min(len(one), len(other)) >= _FEWEST and one.mean() - other.mean() > _CROSSING * gap
        for one, other in sides
    )


def _exceeds_unit_variation(components: Reals, side: Mask, parts: Ints) -> bool:
    """Hotelling's T² on the units' means in the leading components, Bonferroni-corrected for all splits.

    Units differ in build, so a few of them may fall into two lots by chance.
    """
    members = parts == np.unique(parts)[:, None]
    weights = members / members.sum(axis=1, keepdims=True)
    means, high = weights @ components, (weights @ side > 0.5).astype(float)
    units, log_tests = len(means), np.log(means.shape[1]) + (len(means) - 1) * np.log(2)
    if min(high.sum(), units - high.sum()) < 2:
        return False
    for used in range(1, min(means.shape[1], units - 2) + 1):
        design = np.column_stack([np.ones(units), means[:, :used]])
        unexplained = np.var(high - design @ np.linalg.lstsq(design, high)[0]) / high.var()
        p_value = special.betainc((units - used - 1) / 2, used / 2, unexplained)
        if p_value <= _SIGNIFICANCE * np.exp(-log_tests):
            return True
    return False
