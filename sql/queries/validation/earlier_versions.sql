-- An earlier version is replaced wholly if its content is the same, or if it was never accepted.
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
