-- The latest results of each alert's part, wherever it was fitted, oldest first.
-- LIMIT 1 keeps each look-up on its index. A plain join may read every result ever stored.
SELECT a.alert_id, r.observed_at, l.unit, l.rul, l.rul_low, l.rul_high, l.horizon,
       CASE a.component WHEN 'unit' THEN r.passed ELSE d.healthy END AS healthy
FROM grouped_alert a
CROSS JOIN LATERAL (
    SELECT latest.*
    FROM installation_period t
    CROSS JOIN LATERAL (
        SELECT observed_at, scoring_id, passed FROM recording r JOIN scoring s USING (recording_id)
        WHERE position_id = t.position_id AND observed_at >= t.since AND observed_at < t.until
          AND r.retired_run_id IS NULL AND s.retired_run_id IS NULL
          AND recording_id NOT IN (SELECT recording_id FROM held_recording)
        ORDER BY observed_at DESC LIMIT %(length)s
    ) latest
    WHERE (t.feed, t.part) = (a.feed, a.part)
    ORDER BY observed_at DESC LIMIT %(length)s
) r
LEFT JOIN LATERAL (SELECT * FROM judged_life WHERE scoring_id = r.scoring_id LIMIT 1) l ON true
LEFT JOIN LATERAL (
    SELECT healthy FROM finding WHERE scoring_id = r.scoring_id AND component = a.component LIMIT 1
) d ON true
WHERE a.alert_id = ANY(%(alert_ids)s)
ORDER BY a.alert_id, r.observed_at
