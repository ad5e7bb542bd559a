-- A rate of zero is taken only from a plan: an aircraft that has not flown lately will fly again.
CREATE VIEW planned_use AS
SELECT DISTINCT ON (tail_key, f.feed, unit) tail_key AS tail, f.feed, unit, use_per_day
FROM (
    SELECT upper(tail) AS tail_key, feed, unit, use_per_day, true AS is_plan
    FROM utilisation, LATERAL (VALUES ('cycles', cycles_per_day), ('hours', hours_per_day)) v (unit, use_per_day)
    WHERE month IS NULL AND date IS NULL AND use_per_day IS NOT NULL
    UNION ALL
    SELECT tail_key, feed, unit, sum(use_per_day * days) / sum(days), false
    FROM (
        SELECT tail_key, feed, unit, use_per_day,
               until - greatest(since, max(until) OVER (PARTITION BY tail_key, feed, unit) - 28) AS days
        FROM flown_period, (SELECT today FROM clock) now,
             LATERAL (VALUES ('cycles', cycles_per_day), ('hours', hours_per_day)) v (unit, use_per_day)
        WHERE since <= today AND until > today - 90 AND use_per_day IS NOT NULL AND is_unfinished IS NOT true
    ) lately
    WHERE days > 0 GROUP BY tail_key, feed, unit HAVING sum(use_per_day) > 0
) given
JOIN feed f ON f.feed = coalesce(given.feed, f.feed)
ORDER BY tail_key, f.feed, unit, given.feed NULLS LAST, is_plan DESC;

CALL describe('planned_use', 'The rate at which each aircraft uses up lives: as planned, or else as in its last four weeks on record, if those are recent.', '{
    "tail": "The tail, in capitals.",
    "unit": "cycles or hours.",
    "use_per_day": "That unit per day."}');
