"""Of files with one content, only the first counts, whichever worker read it first."""

from functools import cache
from typing import Any

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.inbox import storable, tells_otherwise, told_by
from tailwatch.storage.stores import open_store

# An earlier content coming back to its own path is a correction undone, not a repeat.
_TWINS = """
    SELECT * FROM (
        SELECT DISTINCT ON (copy.file_id) copy.file_id, copy.path AS copy_path,
               original.file_id AS original_id, original.path, original.status, original.reading_digest
        FROM file copy CROSS JOIN LATERAL (
            SELECT * FROM file WHERE (feed, sha256) = (copy.feed, copy.sha256) OFFSET 0
        ) original
        WHERE copy.feed = %s AND copy.status = 'pending'
          AND (original.was_accepted AND original.status <> 'withdrawn' OR original.status = 'pending')
        ORDER BY copy.file_id, original.status = 'accepted' DESC,
                 CASE WHEN original.was_accepted THEN -original.file_id ELSE original.file_id END
    ) twin WHERE path <> copy_path
"""
_IN_USE = "SELECT EXISTS (SELECT FROM recording WHERE file_id = %s AND accepted AND NOT withdrawn)"
_MARK = """
    UPDATE file SET status = 'duplicate', reason = 'the same content as ' || original,
                    conflicts_with = conflict
    FROM unnest(%(ids)s::bigint[], %(paths)s::text[], %(conflicts)s::bigint[])
        AS twin (id, original, conflict)
    WHERE file_id = id;
    DELETE FROM problem WHERE file_id = ANY(%(ids)s::bigint[])
"""


def mark_duplicates(run: Context, feed: Feed) -> int:
    """A moved file takes its original's place, if its path now says otherwise or it is to be read again."""

    @cache
    def in_inbox() -> set[str]:
        return {storable(found.key) for found in open_store(run.workspace.inbox / feed.name).list()}

    def replaces(twin: Any) -> bool:
        if twin.status == "superseded":
            # Its original was misfiled, if that has since been corrected away.
            return conflict(twin) is not None and not run.database.value(_IN_USE, [twin.original_id])
        differs = told_by(twin.path, feed.layout) != told_by(twin.copy_path, feed.layout)
        is_outdated = differs or twin.reading_digest is None
        return twin.status == "accepted" and is_outdated and twin.path not in in_inbox()

    def conflict(twin: Any) -> int | None:
        return twin.original_id if tells_otherwise(twin.copy_path, twin.path, feed.layout) else None

    copies = [twin for twin in run.database.rows(_TWINS, [feed.name]) if not replaces(twin)]
    marks = {"ids": [twin.file_id for twin in copies], "paths": [twin.path for twin in copies]}
    run.database.execute(_MARK, marks | {"conflicts": [conflict(twin) for twin in copies]})
    return len(copies)
