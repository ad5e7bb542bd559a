"""Pruning a feed's old samples. Those that later results depend on are first copied to new batches."""

from datetime import date

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.training.model_files import load_model
from tailwatch.storage.database import Database
from tailwatch.storage.lake import Lake
from tailwatch.storage.queries import query
from tailwatch.systems import system_of
from tailwatch.systems.history import Reach

MAX_RECENT_SAMPLES = 20_000
"""The most recent rows kept of each part: all that an engine or a bearing needs, or hours of QAR data."""

_MODEL = "SELECT manifest_key FROM live_model JOIN model USING (feed, model_version) WHERE feed = %s"
_RELEASE = "UPDATE batch SET samples_key = NULL, summary_key = NULL, sketch_key = NULL WHERE batch_id = %s"


def release_samples(database: Database, lake: Lake, feed: Feed, before: date) -> None:
    """Drop the database's references to old batches, so that their lake objects can be deleted."""
    batches = database.rows(query("operations/prunable_batches"), {"feed": feed.name, "before": before})
    reach = _reach(database, lake, feed)
    scope = vars(reach) | {"samples": MAX_RECENT_SAMPLES, "batches": [each.batch_id for each in batches]}
    recordings = database.frame(query("operations/recordings_to_keep"), scope | {"feed": feed.name})
    of_batch = dict(iter(recordings.groupby("batch_id")))
    for batch in batches:
        in_use = of_batch.get(batch.batch_id, recordings[:0])
        needed = in_use[in_use["is_needed"]]
        if 0 < len(needed) == len(in_use):
            continue
        with database.transaction():
            if len(needed):
                keys = {
                    name: _copy_slots(lake, feed, getattr(batch, name), needed["slot"])
                    for name in ("samples_key", "sketch_key")
                }
                moved = {"batch_id": batch.batch_id, "ids": needed["recording_id"].to_list()}
                database.execute(query("operations/move_recordings"), keys | moved)
            database.execute(_RELEASE, [batch.batch_id])


def _reach(database: Database, lake: Lake, feed: Feed) -> Reach:
    system, key = system_of(feed), database.value(_MODEL, [feed.name])
    return system.method(feed).reach(load_model(lake, key)) if key and system.uses_history else Reach()


def _copy_slots(lake: Lake, feed: Feed, key: str, slots: pd.Series) -> str:
    rows = lake.get_table(key).to_pandas()
    return lake.put_frame(f"recordings/{feed.name}", rows[rows["slot"].isin(slots)])
