-- A file that is only read again keeps its place in the order of arrival, so it undoes no later correction.
SELECT new.file_id,
       (SELECT coalesce(first_file_id, file_id) FROM recording WHERE file_id = old.file_id LIMIT 1)
FROM file new
CROSS JOIN LATERAL (SELECT * FROM file WHERE (feed, path) = (new.feed, new.path) OFFSET 0) old
WHERE new.file_id = ANY(%s::bigint[]) AND old.status = 'accepted' AND old.sha256 = new.sha256
