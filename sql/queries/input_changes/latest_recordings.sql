-- For each position of those aircraft, up to 500 new recordings and the 30 before them. None is held.
WITH candidate AS NOT MATERIALIZED (
    SELECT * FROM current_recording r WHERE observed_at < %(until)s AND NOT EXISTS (
        SELECT FROM held_span h
        WHERE h.position_id = r.position_id AND observed_at >= h.since AND observed_at < h.until)
)
SELECT recording_id, is_new FROM monitored_position p
LEFT JOIN unnest(%(positions)s::integer[], %(moments)s::timestamptz[]) AS new (position_id, since) USING (position_id)
CROSS JOIN LATERAL (
    (SELECT recording_id, true AS is_new FROM candidate WHERE position_id = p.position_id AND observed_at >= new.since
     ORDER BY observed_at DESC LIMIT 500)
    UNION ALL
    (SELECT recording_id, false FROM candidate
     WHERE position_id = p.position_id AND observed_at < coalesce(new.since, 'infinity')
     ORDER BY observed_at DESC LIMIT 30)
) r WHERE feed = %(feed)s AND upper(tail) = ANY(%(tails)s::text[])
