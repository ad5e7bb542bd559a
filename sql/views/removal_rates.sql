-- The rate over a month's first days is mostly noise. So an unfinished month exceeds its alert level only if it
-- has three removals or more, and would still exceed it at the month's end with no further removal.
CREATE OR REPLACE VIEW tailwatch.removal_rates AS
SELECT ata_chapter, month, unit_days, unscheduled_removals, rate, alert_level,
       CASE WHEN finished THEN rate > alert_level
            WHEN unscheduled_removals >= 3 AND 1000 * unscheduled_removals > alert_level * (unit_days + days_to_come) THEN true
       END AS exceeded,
       simulated, finished
FROM (
    SELECT *, CASE WHEN count(rate) OVER earlier >= 6
                   THEN avg(rate) OVER earlier + 2 * stddev_samp(rate) OVER earlier END AS alert_level
    FROM (
        SELECT s.ata_chapter, first_day::date AS month, days_left <= 0 AS finished, sum(days) AS unit_days,
               count(*) FILTER (WHERE s.removed_at IS NULL) * days_left AS days_to_come,
               count(*) FILTER (WHERE came_off) AS unscheduled_removals,
               1000 * count(*) FILTER (WHERE came_off) / nullif(sum(days), 0) AS rate, bool_or(s.simulated) AS simulated
        FROM time_on_wing s
        CROSS JOIN clock
        CROSS JOIN LATERAL (
            SELECT s.counted_since AT TIME ZONE 'UTC' AS since, s.flown_until AT TIME ZONE 'UTC' AS upto) span
        CROSS JOIN generate_series(
            date_trunc('month', greatest(since, today - interval '5 years')), upto, interval '1 month') AS first_day
        CROSS JOIN LATERAL (
            SELECT greatest(date_part('epoch',
                       least(upto, today, first_day + interval '1 month') - greatest(since, first_day)), 0) / 86400 AS days,
                   s.unscheduled AND upto < first_day + interval '1 month' AS came_off,
                   (first_day + interval '1 month')::date - today AS days_left) d
        WHERE upto >= since
        GROUP BY s.ata_chapter, first_day, days_left
    ) monthly
    WINDOW earlier AS (
        PARTITION BY ata_chapter ORDER BY month RANGE BETWEEN interval '12 months' PRECEDING AND interval '1 month' PRECEDING)
) levelled;

CALL describe('tailwatch.removal_rates', 'Unscheduled removals for each ATA chapter and month of the last five years, against an alert level.', '{
    "month": "The month''s first day.",
    "rate": "Unscheduled removals per 1,000 unit days. In an unfinished month, of its days so far.",
    "alert_level": "The mean rate of the 12 months before, plus two standard deviations. Null with fewer than 6 of them.",
    "exceeded": "The rate is above the alert level. Null in an unfinished month, until it has three removals or more and would exceed with no further one.",
    "finished": "The month is over."}');
