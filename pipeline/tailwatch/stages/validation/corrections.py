"""What a later file takes away from earlier ones, and what it may take only once a person confirms it."""

from collections import Counter

import pandas as pd
import pyarrow as pa

from tailwatch.storage.database import Database

WITHDRAWN, KEPT = "withdrawn by a correction", "kept until a file is confirmed"

# The very same file, read again, replaces all of itself. So does any file that follows a quarantined one.
_VERSIONS = """
    SELECT DISTINCT ON (old.file_id) old.file_id AS old_id, new.file_id AS new_id,
           old.sha256 = new.sha256 OR NOT old.was_accepted AS wholly
    FROM file new CROSS JOIN LATERAL (
        SELECT * FROM file WHERE feed = new.feed AND path = new.path
        UNION ALL
        SELECT * FROM file WHERE feed = new.feed AND sha256 = new.sha256 AND was_accepted OFFSET 0
    ) old
    WHERE new.file_id = ANY(%s::bigint[]) AND old.file_id < new.file_id
      AND (old.status = 'accepted' AND new.status = 'accepted'
          OR old.status = 'superseded' AND NOT old.was_accepted)
    ORDER BY old.file_id, new.file_id
"""
_RECORDINGS = """
    SELECT old_id, new_id, recording_id, position_id, observed_at, accepted,
           coalesce(content_hash, recording_id) AS content,
           (recording_id, new_id) IN (SELECT recording_id, file_id FROM held_change) AS is_held
    FROM unnest(%(old)s::bigint[], %(new)s::bigint[]) AS pair (old_id, new_id)
    CROSS JOIN LATERAL (SELECT * FROM recording WHERE file_id = {} OFFSET 0) r
"""
_TYPES = {
    **dict.fromkeys(("old_id", "new_id", "recording_id", "position_id", "content"), pa.int64()),
    **dict.fromkeys(("accepted", "is_held"), pa.bool_()),
    "observed_at": pa.timestamp("us", "UTC"),
}
_EVIDENCE = "SELECT array(SELECT recording_id FROM evidence_recording WHERE recording_id = ANY(%s::bigint[]))"
_APPLY = """
    UPDATE file SET status = 'superseded', reason = 'a later file has taken its place', superseded_by = new_id
    FROM unnest(%(old)s::bigint[], %(new)s::bigint[]) AS pair (old_id, new_id)
    WHERE file_id = old_id AND status = 'accepted';
    UPDATE file SET reading_digest = NULL
    WHERE conflicts_with = ANY(%(old)s::bigint[]) AND status = 'duplicate';
    UPDATE recording SET withdrawn = true WHERE file_id = ANY(%(wholly)s::bigint[]) AND NOT withdrawn;
    UPDATE recording SET withdrawn = true WHERE recording_id = ANY(%(withdrawn)s::bigint[])
"""
# Recordings of an earlier release have neither measure, and are compared by their stored rows.
_HOLD_LESS_COMPLETE = """
    INSERT INTO held_change
    SELECT was.recording_id, now.file_id, now.recording_id
    FROM recording was CROSS JOIN LATERAL (
        SELECT *, coalesce(
            source_samples * (1 - missing_share) / nullif(was.source_samples * (1 - was.missing_share), 0),
            sample_count::float8 / nullif(was.sample_count, 0)) AS share
        FROM recording
        WHERE (position_id, observed_at) = (was.position_id, was.observed_at) AND accepted AND NOT withdrawn
          AND coalesce(first_file_id, file_id) > coalesce(was.first_file_id, was.file_id) OFFSET 0
    ) now JOIN file later ON later.file_id = now.file_id
    WHERE was.recording_id = ANY(%s::bigint[]) AND was.accepted AND NOT was.withdrawn AND share < 0.999
      AND CASE WHEN share < 0.5 THEN true
          ELSE EXISTS (SELECT FROM evidence_recording WHERE recording_id = was.recording_id) END
      AND was.batch_id NOT IN (SELECT batch_id FROM batch_in_other_units)
      AND later.sha256 <> (SELECT sha256 FROM file WHERE file_id = was.file_id)
      AND (later.feed, later.sha256) NOT IN (
          SELECT feed, sha256 FROM file JOIN file_event USING (file_id) WHERE event = 'confirmed')
    ON CONFLICT DO NOTHING RETURNING recording_id
"""
_MOMENT, _PLACE = ["old_id", "position_id", "observed_at"], ["old_id", "position_id"]
_CONTENT = ["old_id", "content"]


def hold_less_complete(database: Database, displaced: set[int]) -> int:
    """Keep a recording whose rival has under half of its values, or any fewer if it is evidence."""
    return len(set(database.rows(_HOLD_LESS_COMPLETE, [list(displaced)])))


def apply_corrections(database: Database, file_ids: list[int]) -> tuple[list[int], Counter[str]]:
    """Returns the earlier versions of those files, and the fates of the recordings that were left out."""
    versions = database.rows(_VERSIONS, [file_ids])
    if not versions:
        return [], Counter()
    edited = [version for version in versions if not version.wholly]
    pairs = {"old": [each.old_id for each in edited], "new": [each.new_id for each in edited]}
    old, new = (
        database.large_frame(_RECORDINGS.format(side), pairs, _TYPES) for side in ("old_id", "new_id")
    )
    replaced, omitted = _compared(old, new)
    is_most = omitted.groupby(old["old_id"]).transform("mean") > 0.5
    evidence = database.value(_EVIDENCE, [old["recording_id"][omitted].to_list()])
    held = omitted & old["accepted"] & (is_most | old["recording_id"].isin(evidence))
    database.copy(
        "held_change", old.loc[held, ["recording_id", "new_id"]].rename(columns={"new_id": "file_id"})
    )
    changes = {
        "old": [each.old_id for each in versions],
        "new": [each.new_id for each in versions],
        "wholly": [each.old_id for each in versions if each.wholly],
        "withdrawn": old["recording_id"][(replaced | omitted) & ~held].to_list(),
    }
    database.execute(_APPLY, changes)
    fates = Counter({WITHDRAWN: int((omitted & old["accepted"] & ~held).sum()), KEPT: int(held.sum())})
    return [each.old_id for each in versions], fates


def _compared(old: pd.DataFrame, new: pd.DataFrame) -> tuple[pd.Series[bool], pd.Series[bool]]:
    """Which of the old recordings the new version replaces, and which it leaves out.

    A file saved again is a correction only if it repeats at least half of the old one, or is at least half
    repeats. Otherwise it is the next delivery of an export that reuses its name, and the old recordings stay.
    So do those that a rolling window has moved past.
    """
    by_file = old["old_id"]
    usable = new[new["accepted"]]
    repeated = _among(old, new, _MOMENT)
    # Values that recur, as from a stuck sensor, do not identify a recording.
    moved = _among(old, usable[~_among(usable, old, [*_MOMENT, "content"])], _CONTENT)
    moved &= ~old.duplicated(_CONTENT, keep=False)
    repeats_half = (repeated | moved).groupby(by_file).transform("mean") >= 0.5
    moved &= repeats_half
    share_of_repeats = by_file.map(_among(new, old, _MOMENT).groupby(new["old_id"]).mean())
    is_correction = repeats_half | (share_of_repeats >= 0.5)

    since = old["observed_at"].where(repeated | moved).groupby(by_file).transform("min")
    # A window of each aircraft's last flights begins at another time for each.
    window = old.join(new.groupby(_PLACE)["observed_at"].agg(["min", "max"]), on=_PLACE)
    has_moved_on = window["max"] > old.groupby(_PLACE)["observed_at"].transform("max")
    passed = (old["observed_at"] < since) | has_moved_on & (old["observed_at"] < window["min"])
    is_cut_down = (share_of_repeats == 1) & ~repeats_half

    replaced = moved | _among(old, usable, _MOMENT)
    in_question = is_correction & ~old["is_held"]
    return in_question & replaced, in_question & ~replaced & (is_cut_down | ~passed)


def _among(rows: pd.DataFrame, others: pd.DataFrame, columns: list[str]) -> pd.Series[bool]:
    found = rows[columns].merge(others[columns].drop_duplicates(), how="left", indicator=True)
    return (found["_merge"] == "both").set_axis(rows.index)
