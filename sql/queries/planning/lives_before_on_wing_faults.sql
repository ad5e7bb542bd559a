-- Where a fault that is mended on wing has moved the parameter of a time to a limit: the life before its onset.
SELECT a.feed, a.tail, a.position, l.rul, l.rul_low, l.rul_high, l.horizon, l.limit_of IS NOT NULL AS to_limit, l.by_age,
       date_part('epoch', (SELECT today FROM clock) - earlier.observed_at) / 86400 AS days_since_estimate
FROM alert a
JOIN position_state s USING (feed, part)
JOIN feed f USING (feed)
CROSS JOIN LATERAL last_judged_life(a.feed, a.part, f.life_component, a.first_seen_at - interval '1 second', true) earlier
CROSS JOIN LATERAL (SELECT * FROM judged_life WHERE scoring_id = earlier.scoring_id LIMIT 1) l
WHERE a.status <> 'closed' AND a.on_wing AND a.confirmed AND (
    SELECT count(shift) > 0 FROM trend
    WHERE scoring_id = a.scoring_id AND parameter = (SELECT limit_of FROM life WHERE scoring_id = s.life_scoring_id))
