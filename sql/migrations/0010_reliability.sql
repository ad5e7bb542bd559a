CREATE VIEW service AS
WITH chapter AS (
    SELECT coalesce(upper(t.part_number), t.part) AS part_key, min(f.ata_chapter) AS ata_chapter,
           bool_or(f.simulated) AS simulated
    FROM tenure t JOIN feed f USING (feed) WHERE t.serial IS NOT NULL GROUP BY 1
)
SELECT DISTINCT ON (upper(s.serial), upper(s.part_number), s.installed_at)
       s.serial, min(s.part_number) OVER (PARTITION BY upper(s.part_number)) AS part_number, s.tail, s.position,
       s.installed_at, least(s.removed_at, present) AS flown_until,
       CASE WHEN s.removed_at <= present THEN s.removed_at END AS removed_at,
       CASE WHEN s.removed_at <= present THEN s.removal_reason END AS removal_reason,
       s.unscheduled AND s.removed_at <= present AS unscheduled,
       coalesce(f.ata_chapter, c.ata_chapter) AS ata_chapter, coalesce(f.simulated, c.simulated, false) AS simulated
FROM stint s
CROSS JOIN clock
LEFT JOIN feed f USING (feed)
LEFT JOIN chapter c ON c.part_key = upper(coalesce(s.part_number, s.serial))
WHERE s.installed_at <= present
ORDER BY upper(s.serial), upper(s.part_number), s.installed_at, s.row_id DESC;
CALL describe('service', 'Each installation so far, once however many feeds list it.',
    '{"flown_until": "Its removal, or the present."}');

CREATE VIEW tailwatch.whereabouts AS
SELECT serial, part_number, tail, position, installed_at, removed_at,
       tstzrange(installed_at, removed_at) AS on_wing, simulated
FROM service;
CALL describe('tailwatch.whereabouts', 'Which serial was where, and when.',
    '{"on_wing": "The span as a range: on_wing @> timestamptz ''2026-03-01'' finds where parts were then."}');

CREATE VIEW tailwatch.removals AS
SELECT serial, part_number, ata_chapter, tail, position, installed_at, removed_at, removal_reason, unscheduled,
       extract(epoch FROM removed_at - installed_at)::double precision / 86400 AS days_on_wing, simulated
FROM service WHERE removed_at IS NOT NULL;
CALL describe('tailwatch.removals', 'Each removal of a part.', '{
    "removal_reason": "As recorded; or no_fault_found, where its alerts were closed so.",
    "days_on_wing": "From installation to removal."}');

CREATE VIEW tailwatch.reliability AS
SELECT part_number, months, unit_days, unit_hours, removals, unscheduled_removals, no_fault_found,
       unit_days / nullif(unscheduled_removals, 0) AS mtbur_days,
       unit_hours / nullif(unscheduled_removals, 0) AS mtbur_hours,
       no_fault_found::double precision / nullif(unscheduled_removals, 0) AS no_fault_found_rate, simulated
FROM (
    SELECT s.part_number, months, sum(days) AS unit_days,
           CASE WHEN count(u.hours_per_day) = count(*) THEN sum(days * u.hours_per_day) END AS unit_hours,
           count(s.removed_at) AS removals, count(*) FILTER (WHERE s.unscheduled) AS unscheduled_removals,
           count(*) FILTER (WHERE s.removal_reason = 'no_fault_found') AS no_fault_found,
           bool_or(s.simulated) AS simulated
    FROM service s
    CROSS JOIN clock
    CROSS JOIN unnest('{1,3,6,12}'::integer[]) AS months
    CROSS JOIN LATERAL (
        SELECT (today - months * interval '1 month') AT TIME ZONE 'UTC' AS since,
               today::timestamp AT TIME ZONE 'UTC' AS midnight) w
    CROSS JOIN LATERAL (
        SELECT greatest(date_part('epoch', least(s.flown_until, midnight) - greatest(s.installed_at, since)), 0) / 86400
            AS days) d
    LEFT JOIN utilisation u ON upper(u.tail) = upper(s.tail) AND u.feed IS NULL
    WHERE s.flown_until >= since
    GROUP BY s.part_number, months
) totals;
CALL describe('tailwatch.reliability', 'MTBUR and the no-fault-found rate of each part number over 1, 3, 6 and 12 months.', '{
    "months": "How far back from today the figures reach.",
    "unit_days": "Days on wing, summed over the parts.",
    "unit_hours": "The same in flight hours, at the utilisation record''s rates. Null where it lacks an aircraft.",
    "removals": "Removals for any reason.",
    "unscheduled_removals": "Removals for a failure, with no fault found, or under an alert and not on schedule.",
    "no_fault_found": "Those in which no fault was found.",
    "mtbur_days": "Mean time between unscheduled removals, in days on wing. Null where there was none.",
    "mtbur_hours": "The same in flight hours.",
    "no_fault_found_rate": "no_fault_found as a share of unscheduled_removals."}', teach => true);

CREATE VIEW tailwatch.removal_rates AS
SELECT ata_chapter, month, unit_days, unscheduled_removals, rate, alert_level, rate > alert_level AS exceeded, simulated
FROM (
    SELECT *, CASE WHEN count(rate) OVER earlier >= 6
                   THEN avg(rate) OVER earlier + 2 * stddev_samp(rate) OVER earlier END AS alert_level
    FROM (
        SELECT s.ata_chapter, first_day::date AS month, sum(days) AS unit_days,
               count(*) FILTER (WHERE came_off) AS unscheduled_removals,
               1000 * count(*) FILTER (WHERE came_off) / nullif(sum(days), 0) AS rate, bool_or(s.simulated) AS simulated
        FROM service s
        CROSS JOIN clock
        CROSS JOIN LATERAL (
            SELECT s.installed_at AT TIME ZONE 'UTC' AS since, s.flown_until AT TIME ZONE 'UTC' AS upto) span
        CROSS JOIN generate_series(
            date_trunc('month', greatest(since, today - interval '5 years')), upto, interval '1 month') AS first_day
        CROSS JOIN LATERAL (
            SELECT greatest(date_part('epoch',
                       least(upto, today, first_day + interval '1 month') - greatest(since, first_day)), 0) / 86400 AS days,
                   s.unscheduled AND upto < first_day + interval '1 month' AS came_off) d
        GROUP BY s.ata_chapter, first_day
    ) monthly
    WINDOW earlier AS (
        PARTITION BY ata_chapter ORDER BY month RANGE BETWEEN interval '12 months' PRECEDING AND interval '1 month' PRECEDING)
) levelled;
CALL describe('tailwatch.removal_rates', 'Unscheduled removals for each ATA chapter and month of the last five years, against an alert level.', '{
    "month": "The month''s first day.",
    "rate": "Unscheduled removals per 1,000 unit days.",
    "alert_level": "The mean rate of the 12 months before, plus two standard deviations. Null with fewer than 6 of them.",
    "exceeded": "The rate is above the alert level."}');

CREATE VIEW tailwatch.failures AS
SELECT t.feed, p.tail, p.position, t.serial, t.part_number, t.until AS removed_at, a.alert_id, a.opened_at,
       a.alert_id IS NOT NULL AS caught, date_part('epoch', t.until - a.opened_at) / 86400 AS lead_days, f.simulated
FROM tenure t
JOIN monitored_position p USING (position_id)
JOIN feed f ON f.feed = t.feed
LEFT JOIN LATERAL (
    SELECT * FROM alert
    WHERE (feed, part) = (t.feed, t.part) AND opened_at < t.until AND coalesce(closed_at, 'infinity') >= t.until
    ORDER BY opened_at LIMIT 1
) a ON true
WHERE t.removal_reason = 'failure' AND t.until BETWEEN f.watched_since AND (SELECT present FROM clock);
CALL describe('tailwatch.failures', 'Each failure since its feed was first watched, with the alert that stood at the time.', '{
    "caught": "An alert had been raised, and still stood.",
    "lead_days": "From the alert to the removal."}');

CREATE VIEW tailwatch.track_record AS
SELECT f.feed, f.watched_since, a.alerts, a.confirmed, a.no_fault_found, a.cleared,
       a.confirmed::double precision / nullif(a.confirmed + a.no_fault_found, 0) AS confirmed_share,
       x.failures, x.caught, x.failures - x.caught AS missed, x.median_lead_days, x.least_lead_days, f.simulated
FROM feed f
CROSS JOIN LATERAL (
    SELECT count(*) AS alerts, count(*) FILTER (WHERE verdict IN ('confirmed', 'failure')) AS confirmed,
           count(*) FILTER (WHERE verdict = 'no_fault_found') AS no_fault_found,
           count(*) FILTER (WHERE verdict = 'cleared') AS cleared
    FROM (
        SELECT coalesce(t.removal_reason, a.outcome) AS verdict
        FROM alert a
        LEFT JOIN tenure t ON a.outcome = 'removed' AND (t.feed, t.part, t.until) = (a.feed, a.part, a.closed_at)
        WHERE a.feed = f.feed AND a.outcome IS DISTINCT FROM 'merged'
    ) judged
) a
CROSS JOIN LATERAL (
    SELECT count(*) AS failures, count(alert_id) AS caught, min(lead_days) AS least_lead_days,
           percentile_cont(0.5) WITHIN GROUP (ORDER BY lead_days) AS median_lead_days
    FROM tailwatch.failures WHERE feed = f.feed
) x;
CALL describe('tailwatch.track_record', 'How well the alerts of each feed have done.', '{
    "watched_since": "When the feed was first planned with a model.",
    "alerts": "Alerts raised.",
    "confirmed": "Those that a person confirmed, or that ended in a removal for failure.",
    "no_fault_found": "Those in which no fault was found.",
    "cleared": "Those that cleared by themselves.",
    "confirmed_share": "confirmed, as a share of confirmed and no_fault_found.",
    "failures": "Removals for failure since watched_since.",
    "caught": "Those with an alert standing.",
    "missed": "Those without.",
    "median_lead_days": "The median time from alert to failure.",
    "least_lead_days": "The shortest."}');
