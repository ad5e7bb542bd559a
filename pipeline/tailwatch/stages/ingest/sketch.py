"""A batch's samples as three rows a recording, so that validation and drift need not read them all."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray


def sketch_of(samples: pd.DataFrame) -> pd.DataFrame:
    """Each recording's lowest, mean and highest values, in the samples' own columns.

    All its rows are in range exactly when these are, and their median is its mean. Samples of one row a
    recording are their own sketch.
    """
    slot = samples["slot"].to_numpy()
    first = np.flatnonzero(np.diff(slot, prepend=-1))
    if len(first) == len(slot):
        return samples
    columns = {name: _three_rows(samples[name].to_numpy(), first) for name in samples.columns.drop("slot")}
    return pd.DataFrame({"slot": np.repeat(slot[first], 3), **columns})


def content_hashes(sketch: pd.DataFrame) -> pd.Series:
    """By slot. Real recordings do not share their extremes and means."""
    values = sketch.drop(columns="slot").astype(float).fillna(0)
    rows = pd.util.hash_pandas_object(values, index=False).to_numpy().view(np.int64)
    return pd.Series(rows).groupby(sketch["slot"].to_numpy()).sum().astype("Int64")


def _three_rows(values: NDArray[np.float64], first: NDArray[np.int64]) -> NDArray[np.float64]:
    lowest, highest = np.fmin.reduceat(values, first), np.fmax.reduceat(values, first)
    unknown = np.flatnonzero(np.isnan(values))
    known = values.copy()
    known[unknown] = 0
    ends = np.append(first, len(values))
    counts = np.diff(ends) - np.diff(np.searchsorted(unknown, ends))
    mean = np.clip(np.add.reduceat(known, first, dtype=float) / np.maximum(counts, 1), lowest, highest)
    return np.column_stack([lowest, mean, highest]).ravel()
