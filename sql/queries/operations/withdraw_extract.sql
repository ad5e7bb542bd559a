UPDATE recording SET withdrawn = true WHERE file_id = ANY(%(files)s);
DELETE FROM held_change WHERE file_id = ANY(%(files)s);
UPDATE file SET reading_digest = NULL WHERE conflicts_with = ANY(%(files)s) AND status = 'duplicate';
UPDATE file SET status = 'duplicate', reading_digest = NULL, reason = 'its content has been withdrawn'
WHERE feed = %(feed)s AND status = 'pending' AND sha256 = %(sha256)s
