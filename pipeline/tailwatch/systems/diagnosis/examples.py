"""Which recordings a classifier of component states learns from, and which states it may name."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import pandas as pd

from tailwatch.systems.history import History
from tailwatch.systems.method import coarsest_groups

States = Mapping[str, Sequence[str]]
"""By component, the healthy state first."""

GROUPS_TO_NAME = 4
EXAMPLES_TO_NAME = 12
_LABELS_SUFFICE_FROM = 200
_UNLABELLED_BLOCK = 10
_MOST_EXAMPLES = 6000
_NEIGHBOURHOOD, _FLAGGED_NEIGHBOURS = 9, 3


@dataclass(frozen=True)
class Examples:
    labels: pd.DataFrame
    """By `recording_id`, a state per component: confirmed, presumed healthy, or NA."""
    confirmed: pd.Series
    """Whether an inspection covers the recording."""
    groups: pd.Series

    def only(self, ids: pd.Index) -> Examples:
        return Examples(self.labels.loc[ids], self.confirmed.loc[ids], self.groups.loc[ids])

    def thinned(self) -> Examples:
        """At most `_MOST_EXAMPLES`, dropping only from the commonest combinations of states."""
        shuffled = self.labels.sample(frac=1, random_state=0)
        ranks = shuffled.groupby(list(shuffled.columns), dropna=False).cumcount()
        kept = ranks.sort_values(kind="stable").index[:_MOST_EXAMPLES]
        return self.only(self.labels.index[self.labels.index.isin(kept)])

    def has_enough(self, component: str, state: str) -> bool:
        groups = self.groups[self.labels[component].isin([state])]
        return len(groups) >= EXAMPLES_TO_NAME and groups.nunique() >= GROUPS_TO_NAME

    def nameable(self, states: States) -> dict[str, list[str]]:
        """Each component's healthy state, then the faults with enough examples to learn and to validate."""
        return {
            component: [healthy]
            + [fault for fault in faults if all(self.has_enough(component, s) for s in (healthy, fault))]
            for component, (healthy, *faults) in states.items()
        }


def choose_examples(history: History, states: States) -> Examples:
    """The labelled recordings, and the presumed healthy ones too where labels or healthy labels are few."""
    labels = history.labels.reindex(columns=list(states)).astype("str")
    labelled, parts = labels.notna().any(axis=1), history.recordings["part"]
    blocks = parts + "#" + (parts.groupby(parts).cumcount() // _UNLABELLED_BLOCK).astype(str)
    # A span is a run of constant labels on one part. An unlabelled recording ends it.
    keys = history.labels[labelled].fillna("").assign(_part=parts[labelled])
    runs = (keys != keys.shift()).any(axis=1).cumsum().astype(str).reindex(parts.index)
    spans = (runs + "#" + (~labelled).cumsum().astype(str)).where(labelled, blocks)

    def examples_of(chosen: pd.Series) -> Examples:
        return Examples(labels[chosen], labelled[chosen], coarsest_groups(parts[chosen], spans[chosen]))

    examples = examples_of(labelled)
    lacking = [name for name, (healthy, *_) in states.items() if not examples.has_enough(name, healthy)]
    if labelled.sum() < _LABELS_SUFFICE_FROM or labels[lacking].notna().any(axis=None):
        presumed = _presumed_healthy(history)
        for component in lacking:
            labels.loc[presumed & labels[component].isna(), component] = states[component][0]
        examples = examples_of(labelled | presumed)
    return examples


def _presumed_healthy(history: History) -> pd.Series:
    """Those that the live model has passed, unless several neighbours were flagged: mild faults slip through.

    Until a model has passed some, it is all of them, so that the next clustering sees every cluster again.
    """
    passed, parts = history.recordings["passed"].astype("boolean"), history.recordings["part"]
    flagged = ~passed.fillna(True).astype(bool)
    if not passed.any() and flagged.sum() < passed.isna().sum():
        return pd.Series(True, passed.index)
    nearby = flagged.groupby(parts, sort=False).rolling(_NEIGHBOURHOOD, 1, center=True).sum().droplevel(0)
    return passed.fillna(False).astype(bool) & (nearby.reindex(passed.index) < _FLAGGED_NEIGHBOURS)
