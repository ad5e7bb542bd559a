-- The set-aside recordings are withdrawn too, so that their positions stop showing as rejected.
UPDATE file SET status = %(status)s,
    reading_digest = CASE WHEN %(status)s <> 'gone' THEN reading_digest END
WHERE file_id = ANY(%(ids)s::bigint[]);
UPDATE recording SET withdrawn = true,
    retired_run_id = coalesce(retired_run_id, (SELECT max(run_id) FROM run))
WHERE file_id = ANY(%(ids)s::bigint[])
