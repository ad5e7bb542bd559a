-- LIMIT 1 keeps each look-up of a life on the index. A plain join may read every life ever estimated.
CREATE OR REPLACE VIEW tailwatch.rul AS
SELECT s.feed, s.tail, s.position, s.serial, coalesce(s.life_observed_at, s.observed_at) AS observed_at,
       l.unit, j.rul, j.rul_low, j.rul_high, j.beyond_horizon,
       CASE WHEN j.rul_low < j.horizon AND s.use_per_day > 0 THEN
           (s.life_observed_at AT TIME ZONE 'UTC' + least(j.rul_low / s.use_per_day, 36500) * interval '1 day')::date
       END AS due_date,
       c.model_version, c.run_id, s.part_number, l.horizon, l.evidence, m.model_kind, m.is_baseline, f.simulated,
       s.use_per_day, s.use_source,
       CASE WHEN s.life_scoring_id = s.scoring_id THEN 'judged'
            ELSE coalesce(nullif(s.result_status, 'judged'), 'cannot tell') END AS result_status,
       CASE WHEN s.life_scoring_id IS DISTINCT FROM s.scoring_id THEN coalesce(
           s.reason, (SELECT evidence FROM life WHERE scoring_id = s.scoring_id), 'The latest recording gave no life.')
       END AS reason,
       coalesce(s.life_scoring_id <> s.scoring_id, false) AS carried_forward,
       life_basis(l.limit_of, l.by_age, m.model_kind) AS basis
FROM position_state s
CROSS JOIN LATERAL (SELECT * FROM life WHERE scoring_id = coalesce(s.life_scoring_id, s.scoring_id) LIMIT 1) l
CROSS JOIN LATERAL (SELECT model_version, run_id FROM scoring WHERE scoring_id = l.scoring_id LIMIT 1) c
LEFT JOIN LATERAL (SELECT * FROM judged_life WHERE scoring_id = s.life_scoring_id LIMIT 1) j ON true
JOIN model m ON m.model_version = c.model_version
JOIN feed f ON f.feed = s.feed;

CALL describe('tailwatch.rul', 'The last judged estimate of remaining life for each installed part. The figures are null where there is none.', '{
    "result_status": "That of the latest recording: judged, cannot tell or not judged.",
    "basis": "What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.",
    "reason": "Why the latest recording gave no judged life.",
    "carried_forward": "The figures are from an earlier recording, at observed_at, since the latest gave none."}');
