DELETE FROM outlook WHERE night = (SELECT today FROM clock);
WITH coming AS (
    SELECT tail_key, array_agg((starts_at AT TIME ZONE %(zone)s)::date ORDER BY flies_until) AS days,
           array_agg(flies_until ORDER BY flies_until) AS moments,
           (array_agg(name ORDER BY flies_until))[1] AS next_name
    FROM coming_visit GROUP BY 1
)
INSERT INTO outlook
SELECT (SELECT today FROM clock), feed, s.tail, position, s.part, s.serial, s.part_number, f.status,
       s.last_data_at, s.life_scoring_id, coalesce(s.life_observed_at, s.observed_at),
       coalesce(r.model_version, s.model_version), s.use_per_day, r.due_date,
       v.days[1], v.next_name, NULL,
       (SELECT max(day) FROM unnest(v.days, v.moments) AS planned (day, flies_until)
        WHERE r.due_date IS NOT NULL
          AND s.use_per_day * date_part('epoch', flies_until - s.life_observed_at) / 86400 <= r.rul_low)
FROM position_state s
JOIN tailwatch.fleet_status f USING (feed, tail, position)
LEFT JOIN tailwatch.rul r USING (feed, tail, position)
LEFT JOIN coming v ON v.tail_key = upper(s.tail);

UPDATE outlook o SET sooner_feed = soonest.feed
FROM (
    SELECT DISTINCT ON (same.feed, same.tail, same.position) same.feed AS of_feed, same.tail, same.position, other.feed
    FROM (SELECT feed, tail, position, other_feed, other_part FROM same_part
          UNION SELECT feed, tail, position, feed, part FROM same_part) same
    JOIN outlook other ON (other.night, other.feed, other.part) = ((SELECT today FROM clock), other_feed, other_part)
    CROSS JOIN LATERAL (SELECT is_due, rul_low FROM judged_life WHERE scoring_id = other.scoring_id LIMIT 1) l
    ORDER BY same.feed, same.tail, same.position, l.is_due DESC, other.due_date, l.rul_low, other.feed
) soonest
WHERE (o.night, o.feed, o.tail, o.position) = ((SELECT today FROM clock), of_feed, soonest.tail, soonest.position)
  AND soonest.feed <> o.feed
