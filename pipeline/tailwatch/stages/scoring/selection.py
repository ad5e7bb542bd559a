"""Which recordings need a result tonight. Only the parts in `part_change` have their past searched."""

from collections.abc import Iterator
from typing import Any

import pandas as pd
import pyarrow as pa

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.shards import filled
from tailwatch.storage.history import USABLE, scope_of
from tailwatch.systems import system_of

CHUNK_SAMPLES = 400_000
LEAST_SAMPLES = 16
"""What a recording counts as, however short it is."""

_DUE = f"""
    WITH changed_span AS (
        SELECT position_id, greatest(t.since, c.since) AS since, t.until, change_id
        FROM part_change c JOIN installation_period t USING (feed, part) WHERE feed = %(feed)s AND t.until > c.since
    ), affected_span AS (
        TABLE changed_span
        UNION ALL
        SELECT beside.position_id, since, 'infinity', change_id
        FROM changed_span JOIN monitored_position p USING (position_id)
        JOIN monitored_position beside ON beside.feed = p.feed AND upper(beside.tail) = upper(p.tail)
        WHERE %(neighbours)s
    ), candidate AS (
        SELECT r.*, CASE WHEN %(history)s THEN change_id ELSE 0 END AS basis, false AS needs_live_model
        FROM affected_span a CROSS JOIN LATERAL (
            SELECT recording_id, batch_id, sample_count FROM recording
            WHERE position_id = a.position_id AND accepted AND retired_run_id IS NULL AND {USABLE}
              AND observed_at >= a.since AND observed_at < least(a.until, %(until)s) OFFSET 0
        ) r
        UNION ALL (
            SELECT DISTINCT ON (part) recording_id, batch_id, sample_count, 0, true
            FROM installation_period t CROSS JOIN LATERAL (
                SELECT recording_id, batch_id, sample_count, observed_at FROM recording
                WHERE position_id = t.position_id AND accepted AND retired_run_id IS NULL AND {USABLE}
                  AND observed_at >= t.since AND observed_at < least(t.until, %(until)s)
                ORDER BY observed_at DESC LIMIT 1
            ) r
            WHERE t.feed = %(feed)s AND part IN (
                SELECT part FROM installation_period WHERE feed = %(feed)s AND until >= least(now(), %(until)s))
            ORDER BY part, observed_at DESC)
        UNION ALL
        SELECT recording_id, batch_id, sample_count, 0, true
        FROM alert a JOIN installation_period t USING (feed, part) CROSS JOIN LATERAL (
            SELECT recording_id, batch_id, sample_count FROM recording
            WHERE position_id = t.position_id AND accepted AND retired_run_id IS NULL AND {USABLE}
              AND observed_at >= greatest(t.since, a.first_seen_at)
              AND observed_at < least(t.until, %(until)s)
            ORDER BY observed_at DESC LIMIT CASE WHEN NOT (a.grave AND %(evidence)s > 0) THEN %(evidence)s END
        ) r
        WHERE a.feed = %(feed)s AND a.status <> 'closed'
    ), due AS (
        SELECT recording_id, batch_id, sample_count, greatest(max(c.basis), s.basis) AS basis
        FROM candidate c LEFT JOIN LATERAL (
            SELECT basis, model_version FROM scoring
            WHERE recording_id = c.recording_id AND retired_run_id IS NULL LIMIT 1
        ) s ON true
        WHERE recording_id BETWEEN %(first)s AND %(last)s
        GROUP BY recording_id, batch_id, sample_count, s.basis, s.model_version
        HAVING s.basis IS NULL OR %(replace)s AND (
            s.basis < max(c.basis) OR bool_or(needs_live_model) AND s.model_version <> %(version)s)
    )
    SELECT due.*, coalesce(written.scoring_id, 0) AS scoring_id
    FROM due LEFT JOIN LATERAL (
        SELECT min(scoring_id) AS scoring_id FROM unpublished_scoring u
        WHERE (u.recording_id, u.basis, u.model_version) = (due.recording_id, due.basis, %(version)s)
    ) written ON true
    ORDER BY recording_id
"""
_TYPES = dict.fromkeys(("recording_id", "batch_id", "sample_count", "basis", "scoring_id"), pa.int64())


def due_recordings(run: Context, feed: Feed, live: Any, ids: tuple[int, int], replace: bool) -> pd.DataFrame:
    """The unscored; with `replace` also those whose past has changed, and where another model
    scored them, each fitted part's latest and the latest evidence for each alert, or all of a grave one's.

    By `recording_id`: batch_id, sample_count, basis, and the `scoring_id` of an unpublished result that is
    still right, from any shard or earlier run, or 0.
    """
    system = system_of(feed)
    rules = feed.alerts.over(system.alerts)
    scope = scope_of(feed, run.until) | {
        "history": system.uses_history or system.uses_neighbours,
        "neighbours": system.uses_neighbours,
        "version": live.model_version,
        "replace": replace,
        # A model that the gate rejected may not take an alert's evidence away.
        "evidence": rules.clear_after + rules.among if live.passed_gate else 0,
        "first": ids[0],
        "last": ids[1],
    }
    return run.database.large_frame(_DUE, scope, _TYPES).set_index("recording_id")


def chunks(sample_counts: pd.Series, batch_ids: pd.Series | int = 0) -> Iterator[pd.Series]:
    """Runs of ids of bounded size, with what each counts as. A lake object is cut only if it is too large."""
    sizes = sample_counts.sort_index().clip(lower=LEAST_SAMPLES)
    batches = pd.Series(batch_ids, sizes.index)
    before = sizes.groupby(batches).cumsum() - sizes
    pieces = (piece for _, piece in sizes.groupby([batches, before // CHUNK_SAMPLES], sort=False))
    return map(pd.concat, filled(pieces, pd.Series.sum, CHUNK_SAMPLES / 2))
