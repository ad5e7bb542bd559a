CREATE OR REPLACE VIEW tailwatch.washes AS
SELECT w.feed, p.tail, p.position, t.serial, w.done_at, side.parameter, side.unit, side.before, side.after,
       side.after - side.before AS change,
       (side.before - side.after) * nullif((latest.worse ->> side.parameter)::float8, 0) AS gain,
       side.reports_before, side.reports_after, f.simulated
FROM feed_maintenance w
JOIN monitored_position p USING (position_id)
JOIN feed f ON f.feed = w.feed
JOIN installation_period t ON t.position_id = w.position_id AND w.done_at >= t.since AND w.done_at < t.until
-- Other work on the part ends the reports that count. Minor work at the time of the wash does not.
CROSS JOIN LATERAL (
    SELECT greatest(t.since, max(o.done_at + o.done_at_is_day::integer * interval '1 day')
               FILTER (WHERE o.done_at <= w.done_at)) AS since,
           least(t.until, min(o.done_at) FILTER (WHERE o.done_at >= w.done_at)) AS until
    FROM feed_maintenance o
    WHERE (o.feed, o.part) = (w.feed, w.part) AND (o.done_at <> w.done_at OR o.action NOT IN ('wash', 'other'))
) span
LEFT JOIN LATERAL (
    SELECT parameter, min(unit) AS unit,
           count(*) FILTER (WHERE NOT is_after) AS reports_before, count(*) FILTER (WHERE is_after) AS reports_after,
           CASE WHEN count(*) FILTER (WHERE NOT is_after) >= 5 THEN
               percentile_cont(0.5) WITHIN GROUP (ORDER BY value - expected) FILTER (WHERE NOT is_after) END AS before,
           CASE WHEN count(*) FILTER (WHERE is_after) >= 5 THEN
               percentile_cont(0.5) WITHIN GROUP (ORDER BY value - expected) FILTER (WHERE is_after) END AS after
    FROM ((SELECT recording_id, false AS is_after FROM current_recording
           WHERE position_id = w.position_id AND observed_at >= span.since AND observed_at < w.done_at
           ORDER BY observed_at DESC LIMIT 15)
          UNION ALL
          (SELECT recording_id, true FROM current_recording
           WHERE position_id = w.position_id AND observed_at < span.until
             AND observed_at >= w.done_at + w.done_at_is_day::integer * interval '1 day'
           ORDER BY observed_at LIMIT 15)) near
    CROSS JOIN LATERAL (
        SELECT trend.* FROM current_scoring JOIN trend USING (scoring_id)
        WHERE recording_id = near.recording_id AND expected IS NOT NULL OFFSET 0) trended
    GROUP BY parameter
) side ON true
LEFT JOIN (SELECT DISTINCT ON (feed) feed, worse FROM trend_baseline ORDER BY feed, baseline_id DESC) latest ON latest.feed = w.feed
WHERE w.action = 'wash';

CALL describe('tailwatch.washes', 'What each wash on record did to each trended parameter.', '{
    "parameter": "The trended parameter. Null, in a wash''s only row, where it has no trends on either side.",
    "before": "The median delta of up to 15 reports before the wash, back to the part''s last move or other maintenance. Null with fewer than 5.",
    "after": "The same after it. The day of a wash with no time of day counts on neither side.",
    "change": "after - before.",
    "gain": "The change, signed so that an improvement is positive: a margin up, or EGT or fuel flow down. Null where neither its role nor the fleet''s wear says which way is better.",
    "reports_before": "How many reports before rests on.",
    "reports_after": "How many reports after rests on."}');
