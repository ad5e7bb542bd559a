UPDATE file SET status = 'superseded', reason = 'reinstated, and read again'
WHERE file_id = ANY(%(files)s);
UPDATE file SET reading_digest = NULL WHERE feed = %(feed)s AND path = %(path)s
