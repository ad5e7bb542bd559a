CREATE OR REPLACE VIEW tailwatch.fleet_status AS
SELECT s.feed, s.tail, s.position,
       CASE
           WHEN s.removed THEN 'removed'
           WHEN NOT s.passed OR a.has_fault THEN 'fault'
           WHEN l.is_due OR a.part IS NOT NULL THEN 'due'
           WHEN gap IS NOT NULL THEN gap
           WHEN s.result_status <> 'judged' THEN 'unknown'
           ELSE 'healthy'
       END AS status,
       s.last_data_at, s.serial, f.system, f.simulated, NOT s.removed AND NOT is_recent AS silent,
       CASE WHEN gap IS NULL THEN s.result_status ELSE 'not judged' END AS result_status,
       CASE gap
           WHEN 'removed' THEN 'No part is fitted.'
           WHEN 'rejected' THEN 'Its latest data could not be used.'
           WHEN 'no_data' THEN 'It has sent no data.'
           WHEN 'stale' THEN 'It has sent no recent data.'
           WHEN 'unscored' THEN CASE WHEN f.feed IN (SELECT feed FROM live_model)
               THEN 'Its latest data has not been scored.' ELSE 'Its feed has no model yet.' END
           ELSE s.reason
       END AS reason
FROM position_state s
JOIN feed f USING (feed)
CROSS JOIN coalesce(s.last_data_at >= (SELECT present FROM clock) - f.stale_after, false) AS is_recent
CROSS JOIN LATERAL (
    SELECT CASE
        WHEN s.removed THEN 'removed'
        WHEN s.last_rejected_at > coalesce(s.last_data_at, '-infinity') THEN 'rejected'
        WHEN s.last_data_at IS NULL THEN 'no_data'
        WHEN NOT is_recent THEN 'stale'
        WHEN s.scoring_id IS NULL OR s.observed_at < s.last_data_at THEN 'unscored'
    END AS gap) data
LEFT JOIN (
    SELECT feed, part, bool_or(kind = 'fault') AS has_fault FROM (
        SELECT feed, part, kind FROM alert WHERE status <> 'closed'
        UNION ALL
        SELECT same.feed, same.part, kind FROM same_part same
        JOIN alert ON (alert.feed, alert.part) = (same.other_feed, same.other_part) WHERE status <> 'closed'
    ) active GROUP BY feed, part
) a ON (a.feed, a.part) = (s.feed, s.part)
LEFT JOIN LATERAL (SELECT * FROM judged_life WHERE scoring_id = s.life_scoring_id LIMIT 1) l ON true;

CALL describe('tailwatch.fleet_status', 'The status of each monitored position.', '{
    "status": "The first that applies of: removed (no part since the last removal), fault (in the latest recording, or with an alert), due (the life may end within the horizon, or reach a limit within due_within, or has an alert), rejected (the latest data was set aside or quarantined), no_data, stale, unscored (no model yet, or no result for this part''s latest data), unknown (the latest result is no verdict), healthy.",
    "silent": "No usable data has come for the feed''s stale_after_days, or ever. A fault or a due date does not hide this.",
    "result_status": "judged where recent data has a verdict; else cannot tell, or not judged. A fault or a due date does not hide this either.",
    "reason": "Why it is not judged."}');
