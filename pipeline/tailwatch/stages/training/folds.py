"""Which groups the promotion gate holds out: a fifth at a time, in up to five folds."""

import zlib
from dataclasses import dataclass, field

import pandas as pd

FOLDS = 5


def _no_recordings() -> pd.Index:
    return pd.Index([], dtype="int64", name="recording_id")


@dataclass(frozen=True)
class Split:
    """The first fold, which a model's card describes."""

    groups: pd.Series = field(default_factory=pd.Series)
    """By `recording_id`, the group of each recording that there was to learn from."""
    held_out: pd.Index = field(default_factory=_no_recordings)
    unseen_by_live: pd.Index = field(default_factory=_no_recordings)
    """The held-out recordings that the live model could be judged on too."""

    def groups_among(self, recording_ids: pd.Index) -> int:
        return self.groups.loc[recording_ids].nunique()


def hold_out(groups: pd.Series, seen_by_live: pd.Index, seed: int, fold: int = 0) -> pd.Index:
    """The recordings of a fifth of the groups, first of those that the live model's gate fit never saw."""
    seen = set(groups[groups.index.isin(seen_by_live)])
    names = sorted(
        groups.unique(), key=lambda name: (name in seen, zlib.crc32(f"{name} {seed}".encode()), str(name))
    )
    count = max(1, round(len(names) / FOLDS)) if len(names) > 1 else 0
    return groups.index[groups.isin(names[count + fold - 1 :: FOLDS - 1] if fold else names[:count])]


def hold_out_evenly(
    groups: pd.Series, failed: pd.Series, seen_by_live: pd.Index, seed: int, fold: int = 0
) -> pd.Index:
    """A fifth of the groups with a failure, and of the others: failures are too few to leave to luck."""
    has_failure = failed[groups.index].groupby(groups).transform("any")
    ailing, others = (
        hold_out(groups[has_failure == flag], seen_by_live, seed, fold) for flag in (True, False)
    )
    return ailing.append(others)
