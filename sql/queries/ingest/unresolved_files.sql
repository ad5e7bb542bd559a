-- Each branch has a partial index of its own.
SELECT file_id, path, stamp, status FROM file
WHERE feed = %(feed)s AND status IN ('queued', 'waiting', 'quarantined')
UNION ALL SELECT file_id, path, stamp, status FROM file WHERE feed = %(feed)s AND status = 'held'
UNION ALL SELECT file_id, path, stamp, status FROM file
WHERE feed = %(feed)s AND conflicts_with IS NOT NULL AND status = 'duplicate'
