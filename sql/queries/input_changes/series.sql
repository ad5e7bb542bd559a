-- Each chosen recording with its results: its life, and its findings other than healthy ones.
-- A time to a limit counts as a whole life: it moves with seasons, washes and the limit itself, all over the fleet.
SELECT r.recording_id, r.position_id, upper(tail) AS tail, observed_at, batch_id, slot,
       CASE WHEN is_usable THEN sketch_key END AS sketch_key, s.model_version, h.change_id,
       (SELECT CASE WHEN limit_of IS NULL THEN rul_low / horizon ELSE 1 END
        FROM judged_life WHERE scoring_id = s.scoring_id) AS life,
       array(SELECT 'cannot tell' FROM life WHERE scoring_id = s.scoring_id AND result_status = 'cannot tell'
             UNION
             SELECT CASE WHEN healthy IS NULL THEN 'cannot tell' WHEN state = 'abnormal' THEN state
                         ELSE component || ': ' || state END
             FROM finding WHERE scoring_id = s.scoring_id AND healthy IS NOT TRUE AND result_status <> 'not judged'
       ) AS findings
FROM current_recording r JOIN monitored_position USING (position_id) JOIN batch USING (batch_id)
LEFT JOIN LATERAL (SELECT * FROM current_scoring WHERE recording_id = r.recording_id LIMIT 1) s ON true
LEFT JOIN held_span h ON h.position_id = r.position_id AND observed_at >= h.since AND observed_at < h.until
WHERE r.recording_id = ANY(%s::bigint[]) ORDER BY r.position_id, observed_at
