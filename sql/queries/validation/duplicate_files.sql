-- Each pending file whose content has come under another path. At its own path, it would be a correction undone.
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
) pair WHERE path <> copy_path
