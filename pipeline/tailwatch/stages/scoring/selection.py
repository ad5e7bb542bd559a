"""Which recordings need a result tonight. Only the parts in `part_change` have their past searched."""

from collections.abc import Iterator

import pandas as pd
import pyarrow as pa

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.shards import filled
from tailwatch.stages.training.registry import ModelVersion
from tailwatch.storage.history import scope_of
from tailwatch.systems import system_of

CHUNK_SAMPLES = 400_000
MIN_SAMPLES = 16
"""The least that a recording counts towards a chunk's size."""

_TYPES = dict.fromkeys(("recording_id", "batch_id", "sample_count", "basis", "scoring_id"), pa.int64())


def due_recordings(
    run: Context, feed: Feed, live: ModelVersion, ids: tuple[int, int], replace: bool
) -> pd.DataFrame:
    """The recordings that have no result. With `replace`, also those whose part's history has changed, and
    these if another model scored them: each fitted part's latest recording, and the latest few since each
    open alert began (all of them, for a grave alert).

    Indexed by `recording_id`, with batch_id, sample_count, basis and scoring_id. The last is that of a valid
    unpublished result from any shard or earlier run, or 0.
    """
    system = system_of(feed)
    rules = feed.alerts.over(system.alerts)
    scope = scope_of(feed, run.until) | {
        "history": system.uses_history or system.uses_neighbours,
        "neighbours": system.uses_neighbours,
        "version": live.model_version,
        "replace": replace,
        # A model that the gate rejected may not rescore the recordings behind an alert.
        "evidence": rules.clear_after + rules.among if live.passed_gate else 0,
        "first": ids[0],
        "last": ids[1],
    }
    return run.database.large_frame(query("scoring/due_recordings"), scope, _TYPES).set_index("recording_id")


def chunks(sample_counts: pd.Series, batch_ids: pd.Series | int = 0) -> Iterator[pd.Series]:
    """Split recordings into chunks of bounded size. A batch is split only if it is too large for one."""
    sizes = sample_counts.sort_index().clip(lower=MIN_SAMPLES)
    batches = pd.Series(batch_ids, sizes.index)
    before = sizes.groupby(batches).cumsum() - sizes
    pieces = (piece for _, piece in sizes.groupby([batches, before // CHUNK_SAMPLES], sort=False))
    return map(pd.concat, filled(pieces, pd.Series.sum, CHUNK_SAMPLES / 2))
