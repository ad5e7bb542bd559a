"""Enter a judged batch's recordings, and retire those that they replace."""

from collections import Counter

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.validation.corrections import KEPT, apply_corrections, hold_less_complete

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
# A file that is only read again keeps its place in the order of arrival, behind whatever has corrected it.
_FIRST_READ = """
    SELECT new.file_id,
           (SELECT coalesce(first_file_id, file_id) FROM recording WHERE file_id = old.file_id LIMIT 1)
    FROM file new
    CROSS JOIN LATERAL (SELECT * FROM file WHERE (feed, path) = (new.feed, new.path) OFFSET 0) old
    WHERE new.file_id = ANY(%s::bigint[]) AND old.status = 'accepted' AND old.sha256 = new.sha256
"""
# Of recordings of one place and time, the last to arrive holds, unless it was set aside or held back.
# OFFSET 0, here and in other queries, keeps a look-up on its index: a plain join may read the whole history.
_CHOOSE_AMONG_RIVALS = """
    WITH held_rival AS (
        SELECT rival_id FROM held_change WHERE rival_id IS NOT NULL
    ), ranked AS (
        SELECT r.recording_id, held, NOT r.withdrawn AND 1 = row_number() OVER (
            PARTITION BY position_id, observed_at
            ORDER BY r.withdrawn, r.accepted DESC, r.recording_id IN (SELECT rival_id FROM held_rival),
                     coalesce(r.first_file_id, r.file_id) DESC, r.file_id DESC, r.slot DESC) AS holds
        FROM (SELECT DISTINCT position_id, observed_at FROM recording WHERE file_id = ANY(%(files)s)) moment
        CROSS JOIN LATERAL (
            SELECT recording_id, withdrawn, accepted, file_id, first_file_id, slot,
                   retired_run_id IS NULL AS held
            FROM recording
            WHERE (position_id, observed_at) = (moment.position_id, moment.observed_at) OFFSET 0
        ) r
    )
    UPDATE recording SET retired_run_id = CASE WHEN retired_run_id IS NULL THEN %(run)s END
    WHERE recording_id = ANY(array(SELECT recording_id FROM ranked WHERE holds <> held))
    RETURNING recording_id
"""
_OVERWRITTEN = """
    INSERT INTO problem (file_id, action, count, reason)
    SELECT later.file_id, 'unused', count(*), format(
        'it has other values for the tail, position and time of %%s in %%s%%s, and replaces them',
        CASE count(*) WHEN 1 THEN '1 recording' ELSE count(*) || ' recordings' END, min(earlier.path),
        ' and ' || nullif(count(DISTINCT earlier.path) - 1, 0) || ' more')
    FROM recording was JOIN file earlier USING (file_id)
    CROSS JOIN LATERAL (
        SELECT file_id, content_hash FROM recording
        WHERE (position_id, observed_at) = (was.position_id, was.observed_at)
          AND retired_run_id IS NULL AND accepted AND first_file_id IS NULL OFFSET 0
    ) now
    JOIN file later ON later.file_id = now.file_id
    WHERE was.recording_id = ANY(%s::bigint[]) AND was.accepted AND NOT was.withdrawn
      AND later.file_id = ANY(%s) AND was.content_hash <> now.content_hash AND earlier.path <> later.path
    GROUP BY later.file_id
"""
_TOUCHED = """
    SELECT array_agg(part) AS parts, array_agg(since) AS moments FROM (
        SELECT part, min(observed_at) AS since FROM (
            SELECT * FROM recording WHERE file_id = ANY(%(files)s::bigint[]) AND retired_run_id IS NULL
            UNION ALL
            SELECT * FROM recording WHERE recording_id = ANY(%(displaced)s::bigint[])
        ) r
        JOIN installation_period t ON t.position_id = r.position_id AND observed_at >= since AND observed_at < until
        WHERE accepted GROUP BY part
    ) touched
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
    counts = rows["sample_count"]
    rows = rows.assign(source_samples=counts, sample_count=rows.get("stored_rows", counts))
    rows["first_file_id"] = rows["file_id"].map(dict(database.rows(_FIRST_READ, [list(reasons)])))
    whole = dict.fromkeys(
        ("source_row", "slot", "sample_count", "source_samples", "content_hash", "first_file_id"), "Int64"
    )
    rows = rows[["position_id", "observed_at", "accepted", "file_id", "missing_share", *whole]].astype(whole)
    database.copy("recording", rows.assign(batch_id=batch_id, run_id=run.run_id))
    database.execute("CALL analyse_if_grown('recording', 'file', 'monitored_position')")
    database.execute(_SETTLE_FILES, {"files": list(reasons), "reasons": list(reasons.values())})


def settle(run: Context, file_ids: list[int]) -> tuple[set[int], Counter[str]]:
    """Let those files replace what they repeat or correct.

    Returns the recordings that went out of use or came back, and how many met each fate.
    """
    changed = choose_among_rivals(run, file_ids)
    held = hold_less_complete(run.database, changed) if changed else 0
    corrected, fates = apply_corrections(run.database, file_ids)
    if held or corrected:
        changed ^= choose_among_rivals(run, [*file_ids, *corrected])
    return changed, fates + Counter({KEPT: held})


def choose_among_rivals(run: Context, file_ids: list[int]) -> set[int]:
    """At the places and times of those files. Returns the recordings that went out of use or came back."""
    scope = {"run": run.run_id, "files": file_ids}
    return {row.recording_id for row in run.database.rows(_CHOOSE_AMONG_RIVALS, scope)}


def report_overwritten(run: Context, file_ids: list[int], displaced: set[int]) -> None:
    """Two files that disagree may be a correction, or one of them may name the wrong aircraft."""
    if displaced:
        run.database.execute(_OVERWRITTEN, [list(displaced), file_ids])


def attribute(run: Context, feed: str, file_ids: list[int], changed: set[int]) -> None:
    """Credit what was admitted to its parts, and leave those parts to be scored. In `admit`'s transaction."""
    run.database.execute("CALL refresh_feed(%s)", [feed])
    [touched] = run.database.rows(_TOUCHED, {"files": file_ids, "displaced": list(changed)})
    run.database.execute("CALL note_changes(%s, %s, %s)", [feed, *touched])
