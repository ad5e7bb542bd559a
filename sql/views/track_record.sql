CREATE OR REPLACE VIEW tailwatch.track_record AS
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
        FROM grouped_alert a
        LEFT JOIN installation_period t ON a.outcome = 'removed' AND (t.feed, t.part, t.until) = (a.feed, a.part, a.closed_at)
        WHERE a.alert_id IN (SELECT group_id FROM alert WHERE feed = f.feed) AND a.outcome IS DISTINCT FROM 'merged'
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
    "caught": "Those that had an alert at the time.",
    "missed": "Those without.",
    "median_lead_days": "The median time from alert to failure.",
    "least_lead_days": "The shortest."}');
