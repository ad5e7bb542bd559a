CREATE VIEW unconfirmed_change AS
SELECT f.feed, f.path, h.file_id, h.recording_id, h.rival_id, p.tail, r.observed_at, f.seen_at
FROM held_change h
JOIN file f USING (file_id)
CROSS JOIN LATERAL (SELECT * FROM recording WHERE recording_id = h.recording_id LIMIT 1) r
JOIN monitored_position p USING (position_id)
WHERE r.retired_run_id IS NULL AND (SELECT withdrawn FROM recording WHERE recording_id = h.rival_id) IS NOT TRUE;

CALL describe('unconfirmed_change', 'The held changes that no later delivery has resolved.',
    '{"rival_id": "As in held_change."}');
