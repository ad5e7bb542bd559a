"""A batch that ingest has staged in the lake, cut down to what validation needs."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from tailwatch.context import Context

_FILES = """
    SELECT f.file_id, f.data_rows, coalesce(sum(p.count), 0)::bigint AS dropped,
           coalesce((array_agg(p.reason ORDER BY p.source_row))[1], '') AS first_dropped
    FROM file f LEFT JOIN problem p ON p.file_id = f.file_id AND p.action = 'dropped'
    WHERE f.feed = %s AND f.batch_id = %s AND f.status = 'pending' GROUP BY f.file_id
"""


@dataclass(frozen=True)
class Staged:
    batch_id: int
    files: list[Any]
    """The pending ones: file_id, data_rows, dropped, first_dropped."""
    recordings: pd.DataFrame
    """Of those files, by slot, as the reader summed them up."""
    contents: pd.DataFrame
    """By slot: sample_count, content_hash."""
    extremes: pd.DataFrame
    """By slot, each recording's lowest and highest values. All its rows are in range if these are."""


def load_staged(run: Context, feed: str, batch: Any) -> Staged:
    files = run.database.rows(_FILES, [feed, batch.batch_id])
    recordings = run.lake.get_table(batch.summary_key).to_pandas()
    recordings = recordings[recordings["file_id"].isin([file.file_id for file in files])]
    return Staged(batch.batch_id, files, recordings, *digest(run.lake.get_table(batch.samples_key)))


def digest(samples: pa.Table) -> tuple[pd.DataFrame, pd.DataFrame]:
    slot = samples["slot"].to_numpy()
    first = np.flatnonzero(np.diff(slot, prepend=-1))
    counts = np.diff(first, append=len(slot))
    reductions = (np.fmin, np.fmax) if len(first) < len(slot) else (np.fmin,)
    # The first, middle and last rows are enough to tell real recordings apart.
    telling = np.array([first, first + counts // 2, first + counts - 1])
    extremes, hashes = {}, np.zeros(len(first), np.uint64)
    for name in samples.drop_columns("slot").column_names:
        values = samples[name].to_numpy()
        extremes[name] = np.concatenate([each.reduceat(values, first) for each in reductions], dtype=float)
        for row in np.nan_to_num(values[telling].astype(float)):
            hashes = hashes * np.uint64(1_000_003) ^ pd.util.hash_array(row)
    contents = {"sample_count": counts, "content_hash": hashes.view(np.int64)}
    return (
        pd.DataFrame(contents, slot[first], dtype="Int64"),
        pd.DataFrame(extremes, np.tile(slot[first], len(reductions))),
    )
