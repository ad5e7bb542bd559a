-- The latest scored recordings, with any finding on the aircraft, of each tail that had one lately or is alerted.
WITH latest AS NOT MATERIALIZED (
    SELECT p.tail, p.position_id, r.*, s.scoring_id
    FROM monitored_position p
    CROSS JOIN LATERAL (
        SELECT recording_id, observed_at FROM current_recording
        WHERE position_id = p.position_id AND observed_at < (SELECT until FROM clock)
        ORDER BY observed_at DESC LIMIT %(depth)s
    ) r
    CROSS JOIN LATERAL (SELECT scoring_id FROM current_scoring WHERE recording_id = r.recording_id LIMIT 1) s
    WHERE p.feed = %(feed)s AND r.recording_id NOT IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s)
), found AS (
    SELECT position_id, max(observed_at) AS observed_at
    FROM finding CROSS JOIN LATERAL (
        SELECT position_id, observed_at FROM current_scoring JOIN current_recording USING (recording_id)
        WHERE scoring_id = finding.scoring_id AND observed_at < (SELECT until FROM clock) LIMIT 1) r
    WHERE component = 'aircraft' GROUP BY position_id
), suspect AS (
    SELECT tail FROM found JOIN monitored_position USING (position_id)
    WHERE feed = %(feed)s AND NOT EXISTS (
        SELECT FROM current_recording later
        WHERE later.position_id = found.position_id AND later.observed_at > found.observed_at
          AND later.observed_at < (SELECT until FROM clock) OFFSET %(lately)s)
    UNION
    SELECT tail FROM alert WHERE feed = %(feed)s AND position IS NULL AND status <> 'closed'
)
SELECT r.tail, r.position_id, r.recording_id, r.observed_at, r.scoring_id, d.state, d.healthy, d.grave, d.confirmed,
       d.onset_at, d.evidence,
       (SELECT count(healthy) > 0 FROM finding WHERE scoring_id = r.scoring_id AND confirmed) AS is_judged
FROM suspect
CROSS JOIN LATERAL (SELECT * FROM latest WHERE tail = suspect.tail OFFSET 0) r
LEFT JOIN LATERAL (SELECT * FROM finding WHERE (scoring_id, component) = (r.scoring_id, 'aircraft') LIMIT 1) d ON true
ORDER BY r.tail, r.observed_at, r.position_id
