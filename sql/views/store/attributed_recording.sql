CREATE VIEW attributed_recording AS
SELECT r.recording_id, p.feed, r.position_id, p.tail, p.position, t.part, t.serial, t.part_number, r.observed_at,
       CASE WHEN t.removal_reason = 'failure' THEN t.until END AS failed_at,
       r.file_id, r.source_row, r.batch_id, r.slot, r.sample_count, r.is_usable
FROM current_recording r
JOIN monitored_position p USING (position_id)
JOIN installation_period t ON t.position_id = r.position_id AND r.observed_at >= t.since AND r.observed_at < t.until;

CALL describe('attributed_recording', 'The recordings in use, each with the part that made it.', '{
    "failed_at": "When this installation of the part ended in failure."}');
