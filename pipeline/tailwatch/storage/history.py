"""Load a feed's `History`: all of it, or only what some recordings' results rest on."""

from datetime import datetime
from functools import partial
from typing import Any

import pandas as pd
import pyarrow as pa

from tailwatch.config.feed import Feed
from tailwatch.storage.database import Database
from tailwatch.storage.lake import Lake
from tailwatch.storage.samples import LakeSamples
from tailwatch.systems import system_of
from tailwatch.systems.history import History, Reach

USABLE = "batch_id NOT IN (SELECT batch_id FROM unusable_batch WHERE feed = %(feed)s)"
LABELS = """
    SELECT DISTINCT ON (r.recording_id, c.component)
           r.recording_id, r.position_id, observed_at, component, state
    FROM confirmed_state c
    JOIN recording r ON r.position_id = c.position_id AND r.observed_at BETWEEN c.from_time AND c.to_time
    WHERE c.feed = %(feed)s AND c.to_time < %(until)s AND r.accepted AND r.retired_run_id IS NULL
    ORDER BY r.recording_id, c.component, c.row_id DESC
"""

_NOT_HELD = """NOT EXISTS (
    SELECT FROM held_span h
    WHERE h.position_id = {}.position_id AND observed_at >= h.since AND observed_at < h.until)"""
_OF_PART = f"""
    SELECT r.*, t.position_id,
           CASE WHEN removal_reason = 'failure' AND until < %(until)s THEN until END AS failed_at
    FROM installation_period t CROSS JOIN LATERAL (
        SELECT recording_id, observed_at, batch_id, slot, sample_count FROM recording
        WHERE position_id = t.position_id AND accepted AND retired_run_id IS NULL AND {USABLE}
          AND observed_at >= t.since AND observed_at < t.until AND (%(held)s OR {_NOT_HELD.format("t")})
          AND {{rows}} OFFSET 0
    ) r
    WHERE t.feed = %(feed)s AND t.part = span.part AND {{rows}}
"""
# Neighbours that have since come off count too: they explain the part's past.
_WITHIN_REACH = f"""
    WITH wanted AS (
        SELECT part, min(observed_at) AS first, max(observed_at) AS last
        FROM attributed_recording WHERE recording_id = ANY(%(ids)s::bigint[]) GROUP BY part
    ), span AS (
        SELECT part, min(first) AS first, max(last) AS last FROM (
            SELECT part, first, last FROM wanted
            UNION ALL
            SELECT t.part, first, last FROM wanted w
            JOIN installation_period own ON own.feed = %(feed)s AND own.part = w.part AND own.since <= last
            JOIN monitored_position here ON here.position_id = own.position_id
            JOIN monitored_position p ON p.feed = here.feed AND upper(p.tail) = upper(here.tail)
            JOIN installation_period t ON t.position_id = p.position_id AND t.since <= last
                AND t.since < own.until AND t.until > own.since
            WHERE %(neighbours)s
        ) own_and_neighbours GROUP BY part
    )
    SELECT recording_id, tail, position, observed_at, part, failed_at, batch_id, slot, sample_count,
           NULL AS passed
    FROM span CROSS JOIN LATERAL (
        ({_OF_PART.format(rows="observed_at BETWEEN first AND last")})
        UNION ALL ({_OF_PART.format(rows="observed_at < first ORDER BY observed_at LIMIT %(earliest)s")})
        UNION ALL ({_OF_PART.format(rows="observed_at < first ORDER BY observed_at DESC LIMIT %(latest)s")})
    ) r JOIN monitored_position USING (position_id)
"""
# A recording delivered again is as flagged as it was, or exporting everything would make faults normal.
_WHOLE = f"""
    SELECT r.recording_id, tail, position, observed_at, part,
           CASE WHEN failed_at < %(until)s THEN failed_at END AS failed_at, batch_id, slot, sample_count,
           CASE WHEN s.scoring_id IS NOT NULL THEN s.passed ELSE (
               SELECT was.passed
               FROM recording again
               JOIN recording earlier USING (position_id, observed_at, content_hash)
               JOIN scoring was ON was.recording_id = earlier.recording_id AND was.retired_run_id IS NULL
               WHERE again.recording_id = r.recording_id ORDER BY earlier.recording_id DESC LIMIT 1
           ) END AS passed
    FROM attributed_recording r
    LEFT JOIN scoring s ON s.recording_id = r.recording_id AND s.retired_run_id IS NULL
    WHERE feed = %(feed)s AND observed_at < %(until)s AND {USABLE} AND {_NOT_HELD.format("r")}
"""
_TYPES = {
    **dict.fromkeys(("recording_id", "batch_id", "slot", "sample_count"), pa.int64()),
    **dict.fromkeys(("tail", "position", "part"), pa.large_string()),
    **dict.fromkeys(("observed_at", "failed_at"), pa.timestamp("us", "UTC")),
    "passed": pa.bool_(),
}
_KEYS = "SELECT batch_id, samples_key FROM batch WHERE batch_id = ANY(%s::integer[])"
# A result that tonight replaces is left out, or what is built on it would stay outdated for ever.
_MEASURED = """
    SELECT recording_id, name, value FROM scoring s JOIN measurement USING (scoring_id)
    WHERE recording_id = ANY(%s::bigint[]) AND retired_run_id IS NULL AND name = ANY(%s::text[])
      AND NOT EXISTS (
          SELECT FROM recording r JOIN installation_period t USING (position_id) JOIN part_change c USING (feed, part)
          WHERE r.recording_id = s.recording_id AND observed_at >= t.since AND observed_at < t.until
            AND observed_at >= c.since AND change_id > s.basis OFFSET 0)
"""
_NUMBERED = """
    SELECT recording_id, row_number() OVER (PARTITION BY part ORDER BY observed_at, recording_id) AS number
    FROM attributed_recording WHERE feed = %s
      AND part IN (SELECT part FROM attributed_recording WHERE recording_id = ANY(%s::bigint[]))
"""


def load_history(database: Database, lake: Lake, feed: Feed, until: datetime | None = None) -> History:
    """All that was observed before `until`, less the recordings whose input is in doubt."""
    scope = scope_of(feed, until)
    labels = database.frame(LABELS, scope).pivot(index="recording_id", columns="component", values="state")
    return _loaded(database, lake, feed, database.large_frame(_WHOLE, scope, _TYPES), labels)


def load_history_of(
    database: Database,
    lake: Lake,
    feed: Feed,
    recording_ids: pd.Index,
    reach: Reach,
    until: datetime | None = None,
    held: bool = True,
) -> History:
    """Those recordings, and as much of their parts' and neighbours' past as their results rest on.

    It has no labels and no verdicts, on which a result may not rest. Without `held`, it has no
    recording whose input is in doubt.
    """
    scope = scope_of(feed, until) | {
        "ids": recording_ids.to_list(),
        "held": held,
        "earliest": reach.earliest,
        "latest": reach.latest,
        "neighbours": system_of(feed).uses_neighbours,
    }
    recordings = database.large_frame(_WITHIN_REACH, scope, _TYPES).drop_duplicates("recording_id")
    return _loaded(database, lake, feed, recordings, pd.DataFrame())


def scope_of(feed: Feed, until: datetime | None) -> dict[str, Any]:
    return {"feed": feed.name, "until": until or "infinity"}


def _loaded(database: Database, lake: Lake, feed: Feed, rows: pd.DataFrame, labels: pd.DataFrame) -> History:
    recordings = rows.sort_values(["part", "observed_at", "recording_id"]).set_index("recording_id")
    places = pd.DataFrame({name: recordings.pop(name) for name in ("batch_id", "slot")})
    keys = dict(database.rows(_KEYS, [places["batch_id"].unique().tolist()]))
    states = labels.reindex(columns=list(feed.components)).astype("str").rename_axis(columns=None)
    samples = LakeSamples(lake, places, keys, list(feed.channels))
    measured, numbered = partial(_measured, database), partial(_numbered, database, feed)
    return History(recordings, states.reindex(recordings.index), samples, measured, numbered)


def _numbered(database: Database, feed: Feed, recording_ids: pd.Index) -> pd.Series:
    rows = database.frame(_NUMBERED, [feed.name, recording_ids.to_list()])
    return rows.set_index("recording_id")["number"][recording_ids]


def _measured(database: Database, recording_ids: pd.Index, names: list[str]) -> pd.DataFrame:
    rows = database.frame(_MEASURED, [recording_ids.to_list(), names])
    values = rows.pivot(index="recording_id", columns="name", values="value")
    return values.reindex(columns=names).astype(float)
