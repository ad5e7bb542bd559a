INSERT INTO problem (file_id, action, count, reason)
SELECT later.file_id, 'unused', count(*), format(
    'it has other values for the tail, position and time of %%s in %%s%%s, and replaces them',
    CASE count(*) WHEN 1 THEN '1 recording' ELSE count(*) || ' recordings' END, min(earlier.path),
    ' and ' || nullif(count(DISTINCT earlier.path) - 1, 0) || ' more')
FROM recording was JOIN file earlier USING (file_id)
CROSS JOIN LATERAL (
    SELECT file_id, content_hash FROM current_recording
    WHERE (position_id, observed_at) = (was.position_id, was.observed_at) AND first_file_id IS NULL OFFSET 0
) now
JOIN file later ON later.file_id = now.file_id
WHERE was.recording_id = ANY(%s::bigint[]) AND was.accepted AND NOT was.withdrawn
  AND later.file_id = ANY(%s) AND was.content_hash <> now.content_hash AND earlier.path <> later.path
GROUP BY later.file_id
