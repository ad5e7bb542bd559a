UPDATE file SET (status, reason, sha256, data_rows, batch_id, reading_digest, run_id) =
    (e.status, e.reason, e.sha256, e.data_rows, %(batch)s, %(digest)s, %(run)s)
FROM unnest(%(ids)s::bigint[], %(statuses)s::text[], %(reasons)s::text[], %(hashes)s::text[],
            %(rows)s::bigint[]) AS e (file_id, status, reason, sha256, data_rows)
WHERE file.file_id = e.file_id;

UPDATE file old
SET status = 'superseded', reason = 'read again; it was ' || old.status || ' because ' || old.reason
FROM file new
WHERE new.file_id = ANY(%(ids)s::bigint[]) AND new.status <> 'waiting'
  AND old.status IN ('quarantined', 'held')
  AND (old.feed, old.path) = (new.feed, new.path) AND old.file_id < new.file_id;

UPDATE file SET conflicts_with = NULL
WHERE feed = %(feed)s AND conflicts_with IS NOT NULL
  AND path IN (SELECT path FROM file WHERE file_id = ANY(%(ids)s::bigint[]) AND status <> 'waiting')
