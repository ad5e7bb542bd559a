-- The recordings of one side of each pair of versions.
SELECT old_id, new_id, recording_id, position_id, observed_at, accepted,
       coalesce(content_hash, recording_id) AS content,
       (recording_id, new_id) IN (SELECT recording_id, file_id FROM held_change) AS is_held
FROM unnest(%(old)s::bigint[], %(new)s::bigint[], %(side)s::bigint[]) AS pair (old_id, new_id, side_id)
CROSS JOIN LATERAL (SELECT * FROM recording WHERE file_id = side_id OFFSET 0) r
