CREATE OR REPLACE VIEW tailwatch.failures AS
SELECT t.feed, p.tail, p.position, t.serial, t.part_number, t.until AS removed_at, a.alert_id, a.opened_at,
       a.alert_id IS NOT NULL AS caught, date_part('epoch', t.until - a.opened_at) / 86400 AS lead_days, f.simulated
FROM installation_period t
JOIN monitored_position p USING (position_id)
JOIN feed f ON f.feed = t.feed
LEFT JOIN LATERAL (
    SELECT head.alert_id, head.opened_at FROM alert own JOIN alert head ON head.alert_id = own.group_id
    WHERE own.feed = ANY(t.feed || array(SELECT other_feed FROM feed_pair WHERE feed = t.feed)) AND own.part = t.part
      AND own.opened_at < t.until AND coalesce(own.closed_at, 'infinity') >= t.until
    ORDER BY head.opened_at LIMIT 1
) a ON true
WHERE t.removal_reason = 'failure' AND t.until BETWEEN f.watched_since AND (SELECT present FROM clock);

CALL describe('tailwatch.failures', 'Each failure since its feed was first watched, with the alert that was open at the time.', '{
    "caught": "An alert had been raised, and was not yet closed.",
    "lead_days": "From the alert to the removal."}');
