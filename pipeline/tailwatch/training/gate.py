"""The statistics of the promotion gate: what is held out, and what "worse, beyond noise" means."""

import zlib
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

HELD_OUT_SHARE = 0.2
CONFIDENCE = 0.95
RESAMPLES = 2000


def _no_recordings() -> pd.Index:
    return pd.Index([], dtype="int64", name="recording_id")


@dataclass(frozen=True)
class Split:
    groups: pd.Series = field(default_factory=pd.Series)
    """By `recording_id`, the group of each recording that there was to learn from."""
    held_out: pd.Index = field(default_factory=_no_recordings)
    unseen_by_live: pd.Index = field(default_factory=_no_recordings)
    """The held-out recordings that the live model could be judged on too."""

    def groups_among(self, recording_ids: pd.Index) -> int:
        return self.groups.loc[recording_ids].nunique()


def hold_out(groups: pd.Series, seen_by_live: pd.Index, seed: int) -> pd.Index:
    """The recordings of a fifth of the groups, first of those that the live model's gate fit never saw."""
    seen = set(groups[groups.index.isin(seen_by_live)])
    names = sorted(
        groups.unique(), key=lambda name: (name in seen, zlib.crc32(f"{name} {seed}".encode()), str(name))
    )
    count = max(1, round(HELD_OUT_SHARE * len(names))) if len(names) > 1 else 0
    return groups.index[groups.isin(names[:count])]


def hold_out_evenly(groups: pd.Series, failed: pd.Series, seen_by_live: pd.Index, seed: int) -> pd.Index:
    """A fifth of the groups with a failure, and of the others: failures are too few to leave to luck."""
    has_failure = failed[groups.index].groupby(groups).transform("any")
    ailing, others = (hold_out(groups[has_failure == flag], seen_by_live, seed) for flag in (True, False))
    return ailing.append(others)


def worse_beyond_noise(losses: pd.Series, rival_losses: pd.Series, groups: pd.Series) -> bool:
    """Whether the mean loss is above the rival's in nearly every resampling of whole groups."""
    losses = losses.reindex(rival_losses.dropna().index)
    if losses.empty:
        return False
    if not np.isfinite(losses).all():
        return True
    excess = (losses - rival_losses[losses.index]).groupby(groups[losses.index]).sum().to_numpy()
    totals = np.random.default_rng(0).choice(excess, (RESAMPLES, len(excess))).sum(axis=1)
    return bool(np.mean(totals > 0) >= CONFIDENCE)
