CREATE OR REPLACE VIEW tailwatch.reported_serials AS
SELECT feed, tail, position, reported_serial, serial, min(observed_at) AS first_at, max(observed_at) AS last_at,
       count(*) AS reports
FROM (
    SELECT *, count(*) FILTER (WHERE is_change) OVER (PARTITION BY feed, tail, position ORDER BY observed_at) AS run
    FROM (
        SELECT p.feed, p.tail, p.position, r.observed_at, r.reported_serial, t.serial,
               (r.reported_serial, t.since) IS DISTINCT FROM (lag(r.reported_serial) OVER place, lag(t.since) OVER place)
                   AS is_change
        FROM recording r
        JOIN monitored_position p USING (position_id)
        JOIN installation_period t ON t.position_id = r.position_id AND r.observed_at >= t.since AND r.observed_at < t.until
        WHERE r.accepted AND r.retired_run_id IS NULL AND r.reported_serial IS NOT NULL
        WINDOW place AS (PARTITION BY p.feed, p.tail, p.position ORDER BY r.observed_at)
    ) report
) numbered
GROUP BY feed, tail, position, run, reported_serial, serial;

CALL describe('tailwatch.reported_serials', 'The serial numbers that reports give, beside those of the installation records: a row for each run of a position''s reports in which neither changes.', '{
    "reported_serial": "As the reports spell it.",
    "serial": "The part that the records put there, to which the reports are credited. Null where they have none.",
    "first_at": "The first report of the run.",
    "last_at": "Its last.",
    "reports": "How many it has."}');
