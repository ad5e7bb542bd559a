-- A file that was touched but not changed gets no new version: the known one takes its stamp.
WITH again AS (DELETE FROM file WHERE file_id = ANY(%(ids)s::bigint[]) RETURNING file_id, stamp)
UPDATE file SET stamp = again.stamp
FROM again JOIN unnest(%(ids)s::bigint[], %(known)s::bigint[]) AS pair (file_id, known_id) USING (file_id)
WHERE file.file_id = known_id
