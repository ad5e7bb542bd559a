SELECT feed, tail, position, l.rul, l.rul_low, l.rul_high, l.horizon, o.use_per_day,
       l.limit_of IS NOT NULL AS to_limit, l.by_age,
       upper(serial) || E'\n' || upper(tail) || E'\n' || upper(position) AS installation_key,
       date_part('epoch', night - observed_at) / 86400 AS days_since_estimate,
       date_part('epoch', v.flies_until - night) / 86400 AS days_to_visit
FROM outlook o JOIN judged_life l USING (scoring_id)
LEFT JOIN (SELECT tail_key, min(flies_until) AS flies_until FROM coming_visit GROUP BY 1) v
    ON v.tail_key = upper(o.tail)
WHERE night = (SELECT today FROM clock)
ORDER BY due_date, feed, tail, position
