CREATE VIEW alert_closure AS
WITH closed AS NOT MATERIALIZED (SELECT * FROM alert WHERE outcome IN ('confirmed', 'no_fault_found'))
SELECT feed, part, closed_at, group_id, false AS of_aircraft FROM closed WHERE position IS NOT NULL
UNION
SELECT t.feed, t.part, a.closed_at, a.group_id, a.position IS NULL
FROM closed a
JOIN (TABLE feed_pair UNION ALL SELECT feed, feed FROM feed) pair USING (feed)
JOIN monitored_position p ON (p.feed, upper(p.tail)) = (pair.other_feed, upper(a.tail))
JOIN installation_period t ON t.position_id = p.position_id AND t.since < a.closed_at AND t.until >= a.closed_at
WHERE CASE
    -- Work on the aircraft is no word on an engine's own finding, so that engine keeps its reference.
    WHEN a.position IS NULL THEN NOT EXISTS (
        SELECT FROM alert own
        WHERE (own.feed, own.part, own.kind) = (t.feed, t.part, 'fault')
          AND own.first_seen_at <= a.closed_at AND coalesce(own.closed_at, 'infinity') > a.closed_at)
    ELSE t.feed <> a.feed AND upper(p.position) = upper(a.position) AND (t.serial IS NULL OR a.serial IS NULL)
END
UNION
SELECT t.feed, t.part, a.closed_at, a.group_id, false
FROM closed a JOIN feed_pair pair USING (feed) JOIN installation_period t ON (t.feed, t.part) = (pair.other_feed, upper(a.serial));

CALL describe('alert_closure', 'Each time that a person closed an alert, for each feed and part whose reference that renews.', '{
    "group_id": "The alert, as users know it.",
    "of_aircraft": "The alert was on the aircraft that the part was fitted to."}');
