-- A row may have been refused, or a file held, only because of rows that have been withdrawn since.
UPDATE file SET reading_digest = NULL
WHERE feed = %s AND (status = 'held' OR status = 'accepted' AND file_id IN (
    SELECT file_id FROM problem WHERE action IN ('refused', 'held')))
