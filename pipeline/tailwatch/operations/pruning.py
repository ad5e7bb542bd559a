"""Releasing a feed's old samples, after storing apart those that its parts' next results rest on."""

from datetime import date

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.training.model_files import load_model
from tailwatch.storage.database import Database
from tailwatch.storage.history import USABLE
from tailwatch.storage.lake import Lake
from tailwatch.systems import system_of
from tailwatch.systems.history import Reach

MOST_RECENT_SAMPLES = 20_000
"""Of each part's recent past. That is all that an engine or a bearing needs, and a few hours of QAR data."""

_MODEL = "SELECT manifest_key FROM live_model JOIN model USING (feed, model_version) WHERE feed = %s"
# What a model may still learn from stays: labelled recordings, and the lives of failed parts.
_RELEASABLE = """
    SELECT batch_id, samples_key, sketch_key FROM batch
    WHERE feed = %(feed)s AND samples_key IS NOT NULL
      AND batch_id NOT IN (
          SELECT batch_id FROM file WHERE status IN ('pending', 'held') AND batch_id IS NOT NULL)
      AND batch_id NOT IN (
          SELECT r.batch_id FROM attributed_recording r
          WHERE r.feed = %(feed)s AND (
              r.observed_at >= %(before)s
              OR (r.feed, r.part) IN (SELECT feed, part FROM installation_period WHERE removal_reason = 'failure')
              OR NOT EXISTS (
                  SELECT FROM scoring s WHERE s.recording_id = r.recording_id AND s.retired_run_id IS NULL)
              OR EXISTS (
                  SELECT FROM confirmed_state c
                  WHERE c.position_id = r.position_id AND r.observed_at BETWEEN c.from_time AND c.to_time)))
"""
# Recordings in other units or in doubt are counted apart, since no other result rests on them.
_RECORDINGS = f"""
    SELECT recording_id, batch_id, slot, is_needed FROM (
        SELECT recording_id, batch_id, slot,
               row_number() OVER (PARTITION BY part, is_usable, is_held ORDER BY observed_at) <= %(earliest)s
               OR sum(sample_count) OVER newest <= %(samples)s AND coalesce(
                   row_number() OVER newest <= %(latest)s,
                   %(earliest)s > 0
                       OR part IN (SELECT part FROM alert WHERE feed = %(feed)s AND status <> 'closed')
               ) AS is_needed
        FROM attributed_recording JOIN batch USING (batch_id, feed), LATERAL (
            SELECT {USABLE} AS is_usable,
                   recording_id IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s) AS is_held
        ) standing
        WHERE feed = %(feed)s AND samples_key IS NOT NULL
        WINDOW newest AS (
            PARTITION BY part, is_usable, is_held ORDER BY observed_at DESC ROWS UNBOUNDED PRECEDING)
    ) ranked WHERE batch_id = ANY(%(batches)s::integer[])
"""
_MOVE = """
    WITH kept AS (
        INSERT INTO batch (feed, samples_key, sketch_key, units, run_id)
        SELECT feed, %(samples_key)s, %(sketch_key)s, units, run_id FROM batch WHERE batch_id = %(batch_id)s
        RETURNING batch_id
    )
    UPDATE recording SET batch_id = (TABLE kept) WHERE recording_id = ANY(%(ids)s::bigint[])
"""
_RELEASE = "UPDATE batch SET samples_key = NULL, summary_key = NULL, sketch_key = NULL WHERE batch_id = %s"


def release_samples(database: Database, lake: Lake, feed: Feed, before: date) -> None:
    """The lake objects of a released batch are then no longer referred to."""
    batches = database.rows(_RELEASABLE, {"feed": feed.name, "before": before})
    reach = _reach(database, lake, feed)
    scope = vars(reach) | {"samples": MOST_RECENT_SAMPLES, "batches": [each.batch_id for each in batches]}
    recordings = database.frame(_RECORDINGS, scope | {"feed": feed.name})
    of_batch = dict(iter(recordings.groupby("batch_id")))
    for batch in batches:
        in_use = of_batch.get(batch.batch_id, recordings[:0])
        needed = in_use[in_use["is_needed"]]
        if 0 < len(needed) == len(in_use):
            continue
        with database.transaction():
            if len(needed):
                keys = {
                    name: _stored_apart(lake, feed, getattr(batch, name), needed["slot"])
                    for name in ("samples_key", "sketch_key")
                }
                database.execute(_MOVE, batch._asdict() | keys | {"ids": needed["recording_id"].to_list()})
            database.execute(_RELEASE, [batch.batch_id])


def _reach(database: Database, lake: Lake, feed: Feed) -> Reach:
    system, key = system_of(feed), database.value(_MODEL, [feed.name])
    return system.method(feed).reach(load_model(lake, key)) if key and system.uses_history else Reach()


def _stored_apart(lake: Lake, feed: Feed, key: str, slots: pd.Series) -> str:
    rows = lake.get_table(key).to_pandas()
    return lake.put_frame(f"recordings/{feed.name}", rows[rows["slot"].isin(slots)])
