-- share = known values in the new recording / in the old one. Where those counts are null, it compares stored rows.
INSERT INTO held_change
SELECT was.recording_id, now.file_id, now.recording_id
FROM recording was CROSS JOIN LATERAL (
    SELECT *, coalesce(
        source_samples * (1 - missing_share) / nullif(was.source_samples * (1 - was.missing_share), 0),
        sample_count::float8 / nullif(was.sample_count, 0)) AS share
    FROM recording
    WHERE (position_id, observed_at) = (was.position_id, was.observed_at) AND accepted AND NOT withdrawn
      AND coalesce(first_file_id, file_id) > coalesce(was.first_file_id, was.file_id) OFFSET 0
) now JOIN file later ON later.file_id = now.file_id
WHERE was.recording_id = ANY(%s::bigint[]) AND was.accepted AND NOT was.withdrawn AND share < 0.999
  AND CASE WHEN share < 0.5 THEN true
      ELSE EXISTS (SELECT FROM evidence_recording WHERE recording_id = was.recording_id) END
  AND was.batch_id NOT IN (SELECT batch_id FROM batch_in_other_units)
  AND later.sha256 <> (SELECT sha256 FROM file WHERE file_id = was.file_id)
  AND (later.feed, later.sha256) NOT IN (
      SELECT feed, sha256 FROM file JOIN file_event USING (file_id) WHERE event = 'confirmed')
ON CONFLICT DO NOTHING RETURNING recording_id
