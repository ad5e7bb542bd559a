-- A sample of each position's latest recordings, among those that the latest training did not see.
SELECT recording_id, r.batch_id, r.slot, sketch_key, max(recording_id) OVER () AS newest_recording_id
FROM position_state p
CROSS JOIN LATERAL (
    SELECT * FROM current_recording WHERE position_id = p.position_id AND observed_at < (SELECT until FROM clock)
    ORDER BY observed_at DESC
    LIMIT 1 + %(size)s / (SELECT greatest(count(*), 1) FROM position_state WHERE feed = %(feed)s)
) r JOIN batch USING (batch_id)
WHERE p.feed = %(feed)s AND r.is_usable AND (r.observed_at >= %(until)s::timestamptz
    OR (SELECT run_id FROM recording WHERE recording_id = r.recording_id) > %(run_id)s)
ORDER BY md5(r.position_id || ' ' || r.observed_at) LIMIT %(size)s
