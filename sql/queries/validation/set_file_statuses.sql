UPDATE file SET status = CASE WHEN v.reason IS NULL THEN 'accepted' ELSE 'quarantined' END,
                reason = v.reason, was_accepted = v.reason IS NULL
FROM unnest(%s::bigint[], %s::text[]) AS v (file_id, reason)
WHERE file.file_id = v.file_id
