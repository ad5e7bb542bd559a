"""The first half of training a diagnoser: which recordings it can use, and what is normal among them."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.errors import NotEnoughDataError
from tailwatch.systems.curves import bridged, lacking
from tailwatch.systems.examples import Examples, States
from tailwatch_models.classification.clusters import fit_clusters
from tailwatch_models.classification.lesson import UNLABELLED, Flags, named_under
from tailwatch_models.classification.normal import Observed, fit_normal
from tailwatch_models.classification.region import summarise
from tailwatch_models.weights import Arrays

_RECORDINGS_TO_FIT = 15


@dataclass(frozen=True)
class NormalFit:
    arrays: Arrays
    named: States
    examples: Examples
    """Those that can be used. `targets` and `kept` have a row for each."""
    targets: NDArray[np.int64]
    """A column per component: a state's place in `named`, or `UNLABELLED`."""
    kept: Flags
    """False for an unconfirmed recording that stands out from the rest."""


def learn_normal(seen: Observed, examples: Examples, parts: pd.Series, states: States) -> NormalFit:
    """`seen` has a row for each example."""
    ids, usable = examples.labels.index, np.asarray(~lacking(seen).any(axis=1))
    named = examples.only(ids[usable]).nameable(states)
    targets = np.column_stack(
        [pd.Index(named[name]).get_indexer(pd.Index(examples.labels[name])) for name in named]
    )
    # A fault that cannot be named yet must not pass for normal.
    usable &= ((targets != UNLABELLED) == examples.labels.notna().to_numpy()).all(axis=1)
    require_recordings(int(usable.sum()), _RECORDINGS_TO_FIT)
    targets, examples, parts = targets[usable], examples.only(ids[usable]), parts.loc[ids[usable]]

    seen = Observed(bridged(seen.curves[usable]), seen.conditions[usable])
    units = pd.factorize(parts if parts.nunique() > 2 else examples.groups)[0]
    faults = np.hstack(
        [
            np.eye(len(named[name]))[truth.clip(min=0), 1:]
            for name, truth in zip(named, targets.T, strict=True)
        ]
    )
    confirmed, well = examples.confirmed.to_numpy(bool), ~faults.any(axis=1)
    normal, kept = fit_normal(seen, faults, confirmed, units)
    arrays = named_under(normal.arrays, "normal")
    if not confirmed[well].all():
        summaries = summarise((seen.curves - normal.expected(seen.conditions))[well])
        clusters = fit_clusters(summaries, pd.factorize(parts)[0][well], confirmed[well])
        arrays |= named_under(clusters, "clusters")
    return NormalFit(arrays, named, examples, targets, kept)


def require_recordings(count: int, least: int) -> None:
    if count < least:
        raise NotEnoughDataError(
            f"Learning what is normal takes {least} usable recordings, and there are {count}."
        )
