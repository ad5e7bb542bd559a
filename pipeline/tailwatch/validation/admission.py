"""Enter a judged batch's recordings, and retire those that they replace."""

import pandas as pd

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed

_POSITIONS = """
    WITH named AS (
        SELECT * FROM unnest(%(tails)s::text[], %(positions)s::text[]) WITH ORDINALITY
            AS n (tail, position, place)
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
    FROM unnest(%(files)s::bigint[], %(reasons)s::text[]) AS v (file_id, reason)
    WHERE file.file_id = v.file_id
"""
# A file saved again under its name is a correction only if it repeats at least half of the old one's
# recordings, by place and time or by content. Otherwise it is the next delivery of an export that reuses
# its name, and the old recordings stay. Even a correction leaves those before the first that it repeats,
# which a rolling window has moved past. The very same file, read again, replaces all of itself.
# OFFSET 0, here and in other queries, keeps a look-up on its index: a plain join may read the whole history.
_WITHDRAW_CORRECTED = """
    WITH pair AS (
        SELECT DISTINCT ON (old.file_id) old.file_id AS old_id, new.file_id AS new_id,
               old.sha256 = new.sha256 OR NOT old.was_accepted AS wholly
        FROM file new CROSS JOIN LATERAL (
            SELECT * FROM file WHERE feed = new.feed AND path = new.path
            UNION ALL
            SELECT * FROM file WHERE feed = new.feed AND sha256 = new.sha256 AND was_accepted OFFSET 0
        ) old
        WHERE new.file_id = ANY(%(files)s) AND old.file_id < new.file_id
          AND (old.status = 'accepted' AND new.status = 'accepted'
              OR old.status = 'superseded' AND NOT old.was_accepted)
    ), repeated AS (
        SELECT old_id, was.* FROM pair CROSS JOIN LATERAL (
            SELECT recording_id, observed_at FROM recording WHERE file_id = old_id AND (
                content_hash IN (SELECT content_hash FROM recording WHERE file_id = new_id))
            UNION
            SELECT was.recording_id, observed_at
            FROM recording was JOIN recording now USING (position_id, observed_at)
            WHERE was.file_id = old_id AND now.file_id = new_id
        ) was
    ), correction AS (
        SELECT old_id, min(observed_at) AS since FROM repeated GROUP BY old_id
        HAVING 2 * count(*) >= (SELECT count(*) FROM recording WHERE file_id = old_id)
        UNION ALL
        SELECT old_id, '-infinity' FROM pair WHERE wholly
    ), superseded AS (
        UPDATE file SET status = 'superseded', reason = 'a later file has taken its place'
        FROM pair WHERE file_id = old_id AND status = 'accepted'
    )
    UPDATE recording SET withdrawn = true FROM correction
    WHERE file_id = old_id AND observed_at >= since AND NOT withdrawn RETURNING file_id
"""
# Of recordings of one place and time, the last to arrive holds, unless it was set aside.
_CHOOSE_AMONG_RIVALS = """
    WITH ranked AS (
        SELECT r.recording_id, held, NOT r.withdrawn AND 1 = row_number() OVER (
            PARTITION BY position_id, observed_at
            ORDER BY r.withdrawn, r.accepted DESC, r.file_id DESC, r.slot DESC) AS holds
        FROM (SELECT DISTINCT position_id, observed_at FROM recording WHERE file_id = ANY(%(files)s)) moment
        CROSS JOIN LATERAL (
            SELECT recording_id, withdrawn, accepted, file_id, slot, retired_run_id IS NULL AS held
            FROM recording
            WHERE (position_id, observed_at) = (moment.position_id, moment.observed_at) OFFSET 0
        ) r
    )
    UPDATE recording SET retired_run_id = CASE WHEN retired_run_id IS NULL THEN %(run)s END
    WHERE recording_id = ANY(array(SELECT recording_id FROM ranked WHERE holds <> held))
    RETURNING recording_id
"""
_TOUCHED = """
    SELECT array_agg(part) AS parts, array_agg(since) AS moments FROM (
        SELECT part, min(observed_at) AS since FROM (
            SELECT * FROM recording WHERE file_id = ANY(%(files)s::bigint[]) AND retired_run_id IS NULL
            UNION ALL
            SELECT * FROM recording WHERE recording_id = ANY(%(displaced)s::bigint[])
        ) r
        JOIN tenure t ON t.position_id = r.position_id AND observed_at >= since AND observed_at < until
        WHERE accepted GROUP BY part
    ) touched
"""


def admit(
    run: Context, feed: Feed, batch_id: int, recordings: pd.DataFrame, reasons: dict[int, str | None]
) -> list[int]:
    """`reasons` has each file of the batch, with None for those that are not quarantined.

    Returns the recordings that it retired or brought back.
    """
    database = run.database
    places = recordings[["tail", "position"]].drop_duplicates()
    names = {"feed": feed.name, "tails": places["tail"].to_list(), "positions": places["position"].to_list()}
    places["position_id"] = [row.position_id for row in database.rows(_POSITIONS, names)]
    rows = recordings.rename_axis("slot").reset_index().merge(places, on=["tail", "position"], how="left")
    whole = dict.fromkeys(("source_row", "slot", "sample_count", "content_hash"), "Int64")
    rows = rows[["position_id", "observed_at", "accepted", "file_id", *whole]].astype(whole)
    database.copy("recording", rows.assign(batch_id=batch_id, run_id=run.run_id))
    database.execute("CALL analyse_if_grown('recording', 'file', 'monitored_position')")
    scope = {"run": run.run_id, "files": list(reasons), "reasons": list(reasons.values())}
    database.execute(_SETTLE_FILES, scope)
    corrected = {row.file_id for row in database.rows(_WITHDRAW_CORRECTED, scope)}
    displaced = database.rows(_CHOOSE_AMONG_RIVALS, scope | {"files": [*reasons, *corrected]})
    return [row.recording_id for row in displaced]


def attribute(run: Context, feed: Feed, file_ids: list[int], displaced: list[int]) -> None:
    """Credit what was admitted to its parts, and leave those parts to be scored. In `admit`'s transaction."""
    run.database.execute("CALL refresh_feed(%s)", [feed.name])
    [touched] = run.database.rows(_TOUCHED, {"files": file_ids, "displaced": displaced})
    run.database.execute("CALL note_changes(%s, %s, %s)", [feed.name, *touched])
