"""The resampled rows of chosen recordings, gathered from their batches in the lake."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from tailwatch.storage.lake import Lake

_READERS = 4
"""Objects are read in parallel: a part's history has one for each night, and S3 has a high latency."""


@dataclass(frozen=True)
class LakeSamples:
    lake: Lake
    places: pd.DataFrame
    """`batch_id` and `slot`, by `recording_id`."""
    keys: Mapping[int, str]
    channels: Sequence[str] = ()
    """Columns to give as NaN where a batch is from before they were added."""

    def __call__(self, recording_ids: pd.Index) -> pd.DataFrame:
        wanted = self.places.loc[recording_ids]
        wanted = wanted.assign(order=np.arange(len(wanted))).sort_values(["batch_id", "slot"])
        batch_ids, firsts = np.unique(wanted["batch_id"], return_index=True)
        with ThreadPoolExecutor(_READERS) as pool:
            found = list(
                pool.map(self._read_batch, batch_ids, np.split(wanted["slot"].to_numpy(), firsts[1:]))
            )
        pieces = [piece for piece, _ in found]
        stored_lengths = np.concatenate([np.empty(0, np.int64), *(lengths for _, lengths in found)])
        order = np.argsort(wanted["order"].to_numpy())
        starts, lengths = (np.cumsum(stored_lengths) - stored_lengths)[order], stored_lengths[order]
        table = pa.concat_tables(pieces, promote_options="permissive") if pieces else pa.table({})
        rows = _take_ranges(table, starts, lengths).to_pandas(ignore_metadata=True, use_threads=False)
        samples: pd.DataFrame = rows.set_axis(recording_ids.repeat(lengths).rename("recording_id"))
        return samples.assign(**{name: np.nan for name in self.channels if name not in samples})

    def _read_batch(self, batch_id: int, slots: NDArray[np.int64]) -> tuple[pa.Table, NDArray[np.int64]]:
        """The rows of those slots, and how many each has."""
        batch = self.lake.get_table(self.keys[batch_id])
        stored = batch["slot"].to_numpy()
        first, end = np.searchsorted(stored, slots), np.searchsorted(stored, slots, "right")
        return _take_ranges(batch.drop_columns("slot"), first, end - first), end - first


def _take_ranges(table: pa.Table, starts: NDArray[np.int64], lengths: NDArray[np.int64]) -> pa.Table:
    """Rows `start:start + length` for each pair, concatenated. No copy is made of the whole table."""
    offsets = starts - (np.cumsum(lengths) - lengths)
    if lengths.sum() == len(table) and not offsets.any():
        return table
    return table.take(np.arange(lengths.sum()) + np.repeat(offsets, lengths))
