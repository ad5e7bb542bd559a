"""The resampled rows of chosen recordings, gathered from their batches in the lake."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
from numpy.typing import NDArray

from tailwatch.storage.lake import Lake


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
        slots = wanted["slot"].to_numpy()
        starts, lengths = np.zeros((2, len(wanted)), np.int64)
        pieces, gathered = [], 0
        for batch_id, chosen in wanted.groupby("batch_id").indices.items():
            batch = self.lake.get_table(self.keys[int(batch_id)])  # type: ignore[call-overload]
            stored = batch["slot"].to_numpy()
            chosen = chosen[np.argsort(slots[chosen])]
            first, end = (np.searchsorted(stored, slots[chosen], side) for side in ("left", "right"))
            lengths[chosen] = end - first
            starts[chosen] = gathered + np.cumsum(end - first) - (end - first)
            pieces.append(_taken(batch.drop_columns("slot"), first, end - first))
            gathered += len(pieces[-1])
        table = pa.concat_tables(pieces, promote_options="permissive") if pieces else pa.table({})
        rows = _taken(table, starts, lengths).to_pandas(ignore_metadata=True, use_threads=False)
        samples: pd.DataFrame = rows.set_axis(recording_ids.repeat(lengths).rename("recording_id"))
        return samples.assign(**{name: np.nan for name in self.channels if name not in samples})


def _taken(table: pa.Table, starts: NDArray[np.int64], lengths: NDArray[np.int64]) -> pa.Table:
    """Those runs of rows, one after another. Nothing is copied where that is the whole table."""
    jumps = starts - (np.cumsum(lengths) - lengths)
    if lengths.sum() == len(table) and not jumps.any():
        return table
    return table.take(np.arange(lengths.sum()) + np.repeat(jumps, lengths))
