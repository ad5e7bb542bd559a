-- For each position, every recording since a change, and the last few before it that are not held.
SELECT array_agg(recording_id) FROM monitored_position p CROSS JOIN LATERAL (
    SELECT recording_id FROM current_recording
    WHERE position_id = p.position_id AND observed_at >= %(since)s AND observed_at < %(until)s
    UNION ALL
    (SELECT recording_id FROM current_recording
     WHERE position_id = p.position_id AND observed_at < %(since)s AND observed_at < %(until)s AND NOT EXISTS (
         SELECT FROM held_span h
         WHERE h.position_id = p.position_id AND observed_at >= h.since AND observed_at < h.until)
     ORDER BY observed_at DESC LIMIT %(before)s)
) r WHERE feed = %(feed)s
