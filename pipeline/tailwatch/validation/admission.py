"""Enter a judged batch's recordings, and retire those that they replace."""

import pandas as pd

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed

_POSITIONS = """
    WITH named AS (
        SELECT * FROM unnest(%(tails)s::text[], %(positions)s::text[]) WITH ORDINALITY AS n (tail, position, place)
    ), added AS (
        INSERT INTO monitored_position (feed, tail, position)
        SELECT %(feed)s, tail, position FROM named ORDER BY place ON CONFLICT DO NOTHING RETURNING *
    )
    SELECT p.position_id
    FROM named n JOIN (TABLE added UNION ALL SELECT * FROM monitored_position WHERE feed = %(feed)s) p
        ON upper(p.tail) = upper(n.tail) AND upper(p.position) = upper(n.position)
    ORDER BY n.place
"""
_SETTLE_FILES = """
    UPDATE file SET status = CASE WHEN v.reason IS NULL THEN 'accepted' ELSE 'quarantined' END,
                    reason = v.reason, was_accepted = v.reason IS NULL
    FROM unnest(%(files)s::bigint[], %(reasons)s::text[]) AS v (file_id, reason) WHERE file.file_id = v.file_id
"""
# Of recordings of one place and time, the last to arrive holds, but a set-aside one never displaces a good one.
_RETIRE_REPEATS = """
    UPDATE recording SET retired_run_id = %(run)s
    FROM (
        SELECT r.recording_id, row_number() OVER (
            PARTITION BY position_id, observed_at ORDER BY r.accepted DESC, r.file_id DESC, r.slot DESC)
        FROM (SELECT DISTINCT position_id, observed_at FROM recording WHERE file_id = ANY(%(files)s)) moment
        JOIN recording r USING (position_id, observed_at)
        WHERE r.retired_run_id IS NULL
    ) ranked
    WHERE recording.recording_id = ranked.recording_id AND row_number > 1
"""
# A file saved again under its name is a correction only if it repeats at least half of the old one's times.
# Otherwise it is the next delivery of an export that reuses its name, and the old recordings stay.
# Even a correction leaves those before its own first, which a rolling window has moved past.
_RETIRE_CORRECTED = """
    WITH pair AS (
        SELECT old.file_id AS old_id, new.file_id AS new_id
        FROM file new JOIN file old ON (old.feed, old.path) = (new.feed, new.path) AND old.file_id < new.file_id
        WHERE new.file_id = ANY(%(files)s) AND new.status = 'accepted' AND old.status = 'accepted'
    ), moment AS (
        SELECT old_id, observed_at,
               count(*) FILTER (WHERE file_id = old_id) AS before, count(*) FILTER (WHERE file_id = new_id) AS after
        FROM pair JOIN recording ON file_id = ANY(ARRAY[old_id, new_id]) GROUP BY old_id, observed_at
    ), correction AS (
        SELECT old_id, min(observed_at) FILTER (WHERE after > 0) AS since
        FROM moment GROUP BY old_id HAVING 2 * sum(least(before, after)) >= sum(before)
    ), retired AS (
        UPDATE recording SET retired_run_id = %(run)s FROM correction
        WHERE file_id = old_id AND observed_at >= since AND retired_run_id IS NULL
    )
    UPDATE file SET status = 'superseded', reason = 'a later file has its name' FROM pair WHERE file_id = old_id;

    UPDATE recording r SET retired_run_id = %(run)s
    FROM file new JOIN file old ON (old.feed, old.path) = (new.feed, new.path) AND old.file_id < new.file_id
    WHERE new.file_id = ANY(%(files)s) AND NOT old.was_accepted
      AND r.file_id = old.file_id AND r.retired_run_id IS NULL
"""


def admit(
    run: Context, feed: Feed, batch_id: int, recordings: pd.DataFrame, reasons: dict[int, str | None]
) -> None:
    """`reasons` has each file of the batch, with None for those that are not quarantined."""
    database = run.database
    places = recordings[["tail", "position"]].drop_duplicates()
    names = {"feed": feed.name, "tails": places["tail"].to_list(), "positions": places["position"].to_list()}
    places["position_id"] = [row.position_id for row in database.rows(_POSITIONS, names)]
    rows = recordings.rename_axis("slot").reset_index().merge(places, on=["tail", "position"], how="left")
    columns = ["position_id", "observed_at", "accepted", "file_id", "source_row", "slot", "sample_count"]
    database.copy(
        "recording",
        rows[columns].astype({"source_row": "Int64"}).assign(batch_id=batch_id, run_id=run.run_id),
    )
    # Straight after a first large load the planner still believes these tables empty.
    database.execute("ANALYZE (SKIP_LOCKED) recording, file, monitored_position")
    scope = {"run": run.run_id, "files": list(reasons), "reasons": list(reasons.values())}
    for statement in (_SETTLE_FILES, _RETIRE_CORRECTED, _RETIRE_REPEATS):
        database.execute(statement, scope)
    database.execute("CALL refresh_feed(%s)", [feed.name])
