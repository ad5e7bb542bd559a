UPDATE file SET reading_digest = NULL
WHERE feed = %s AND (status = 'held' OR status = 'accepted' AND file_id IN (
    SELECT file_id FROM problem WHERE column_name = 'overlap' OR action = 'held'))
