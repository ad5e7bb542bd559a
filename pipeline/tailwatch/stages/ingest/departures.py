"""Files that will never be used: those that left the inbox first, and copies that were never finished."""

import time
from collections.abc import Mapping

from tailwatch.stages.ingest.inbox import storable
from tailwatch.storage.database import Database
from tailwatch.storage.notices import replace_notices
from tailwatch.storage.stores import StoredObject

_UNSETTLED = """
    SELECT file_id, path, stamp, status FROM file
    WHERE feed = %(feed)s AND status IN ('queued', 'waiting', 'quarantined')
    UNION ALL SELECT file_id, path, stamp, status FROM file WHERE feed = %(feed)s AND status = 'held'
    UNION ALL SELECT file_id, path, stamp, status FROM file
    WHERE feed = %(feed)s AND conflicts_with IS NOT NULL AND status = 'duplicate'
"""
_UNQUEUE = "DELETE FROM file WHERE file_id = ANY(%s::bigint[]) AND status IN ('queued', 'waiting')"
# Without its set-aside recordings, a file no longer makes a position show as rejected.
_CLOSE = """
    UPDATE file SET status = %(status)s,
        reading_digest = CASE WHEN %(status)s <> 'gone' THEN reading_digest END
    WHERE file_id = ANY(%(ids)s::bigint[]);
    UPDATE recording SET withdrawn = true,
        retired_run_id = coalesce(retired_run_id, (SELECT max(run_id) FROM run))
    WHERE file_id = ANY(%(ids)s::bigint[])
"""
_DAY = 86400


def forget_departed(database: Database, feed: str, stamps: Mapping[str, str]) -> None:
    """`stamps` has each file now in the feed's folder, by path. One that comes back is read afresh."""
    unread, gone = [], []
    for file in database.rows(_UNSETTLED, {"feed": feed}):
        if file.status in ("queued", "waiting"):
            if stamps.get(file.path) != file.stamp:
                unread.append(file.file_id)
        elif file.path not in stamps:
            gone.append(file.file_id)
    if unread:
        database.execute(_UNQUEUE, [unread])
    if gone:
        close_unused(database, gone, "gone")


def close_unused(database: Database, file_ids: list[int], status: str) -> None:
    database.execute(_CLOSE, {"ids": file_ids, "status": status})


def report_unfinished(database: Database, feed: str, unfinished: list[StoredObject]) -> None:
    stalled = [storable(found.key) for found in unfinished if found.modified_at < time.time() - _DAY]
    more = f" ({len(stalled) - 1:,} more like it)" * (len(stalled) > 1)
    notices = {
        path: f"{feed}/{path} is named as an unfinished copy and has not changed for over a day, so it is "
        f"not read{more}. Send it again, or delete it."
        for path in stalled[:1]
    }
    replace_notices(database, "unfinished", feed, notices)
