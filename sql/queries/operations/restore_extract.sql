UPDATE file SET status = 'accepted', reason = NULL, superseded_by = NULL
WHERE file_id = ANY(%(files)s::bigint[]);
UPDATE recording SET withdrawn = false WHERE file_id = ANY(%(files)s::bigint[])
