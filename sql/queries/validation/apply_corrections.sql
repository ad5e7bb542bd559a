UPDATE file SET status = 'superseded', reason = 'a later file has taken its place', superseded_by = new_id
FROM unnest(%(old)s::bigint[], %(new)s::bigint[]) AS pair (old_id, new_id)
WHERE file_id = old_id AND status = 'accepted';
UPDATE file SET reading_digest = NULL
WHERE conflicts_with = ANY(%(old)s::bigint[]) AND status = 'duplicate';
UPDATE recording SET withdrawn = true WHERE file_id = ANY(%(wholly)s::bigint[]) AND NOT withdrawn;
UPDATE recording SET withdrawn = true WHERE recording_id = ANY(%(withdrawn)s::bigint[])
