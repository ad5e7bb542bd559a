"""Summary statistics of each recording, so that validation and drift checks need not read its samples."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray


def summary_statistics(samples: pd.DataFrame) -> pd.DataFrame:
    """Three rows for each recording: the minimum, mean and maximum of each column.

    A recording is within a range exactly when these rows are, and their median is its mean. If every
    recording has one row, the samples are returned as they are.
    """
    slot = samples["slot"].to_numpy()
    first = np.flatnonzero(np.diff(slot, prepend=-1))
    if len(first) == len(slot):
        return samples
    columns = {name: _min_mean_max(samples[name].to_numpy(), first) for name in samples.columns.drop("slot")}
    return pd.DataFrame({"slot": np.repeat(slot[first], 3), **columns})


def content_hashes(statistics: pd.DataFrame) -> pd.Series:
    """A hash of each recording's statistics, by slot. Two real recordings never share them."""
    values = statistics.drop(columns="slot").astype(float).fillna(0)
    rows = pd.util.hash_pandas_object(values, index=False).to_numpy().view(np.int64)
    return pd.Series(rows).groupby(statistics["slot"].to_numpy()).sum().astype("Int64")


def _min_mean_max(values: NDArray[np.float64], first: NDArray[np.int64]) -> NDArray[np.float64]:
    lowest, highest = np.fmin.reduceat(values, first), np.fmax.reduceat(values, first)
    unknown = np.flatnonzero(np.isnan(values))
    known = values.copy()
    known[unknown] = 0
    ends = np.append(first, len(values))
    counts = np.diff(ends) - np.diff(np.searchsorted(unknown, ends))
    mean = np.clip(np.add.reduceat(known, first, dtype=float) / np.maximum(counts, 1), lowest, highest)
    return np.column_stack([lowest, mean, highest]).ravel()
