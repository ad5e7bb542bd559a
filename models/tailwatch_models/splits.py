"""Group k-fold splits: the groups are put in an order, and dealt to the folds in turn.

The order decides the kind of split. Strata that stand together in it are spread evenly over the folds.
scikit-learn's group splitters do not serve: they refuse fewer groups than folds, as a small fleet has,
stratify on one label only, and deal differently whenever a group is added.
"""

import zlib
from collections.abc import Container, Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from tailwatch_models.arrays import Ints, Mask


def deal_folds(groups: ArrayLike, order: ArrayLike, folds: int) -> Ints:
    """Each row's fold: the place of its group in `order`, modulo `folds`. `order` has every group once."""
    names = np.asarray(order)
    places = np.argsort(names)
    return np.asarray(places[np.searchsorted(names[places], np.asarray(groups))] % folds, np.int64)


def hashed_order[Name: Hashable](names: Iterable[Name], seed: int, last: Container[Name] = ()) -> list[Name]:
    """Shuffled by a hash of name and seed, with those in `last` at the end.

    Two groups keep their order whatever others are added, on any machine and in any release. The promotion
    gate relies on that to hold out groups that a live model never saw, so the hash must not change.
    """
    return sorted(names, key=lambda name: (name in last, zlib.crc32(f"{name} {seed}".encode()), str(name)))


def stratified_order(groups: Ints, strata: Sequence[Mask], rng: np.random.Generator) -> Ints:
    """Groups 0 to n - 1, shuffled, then sorted by the strata that they have a row in: the rarest first.

    Each stratum is a mask of rows. Strata may overlap, as the classes of several tasks do.
    """
    count = groups.max() + 1
    has_a_row = [np.bincount(groups, rows, count) > 0 for rows in strata]
    return np.lexsort([rng.permutation(count), *sorted(has_a_row, key=np.count_nonzero, reverse=True)])
