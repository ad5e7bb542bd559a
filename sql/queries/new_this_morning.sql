-- What is new, worse or cleared this morning?
SELECT e.event, e.alert_id, e.tail, e.position, e.feed, e.component, e.severity, a.evidence, e.simulated
FROM tailwatch.alert_events e JOIN tailwatch.alerts a USING (alert_id)
WHERE e.night = (SELECT max(night) FROM tailwatch.nights) AND e.run_id IS NOT NULL
ORDER BY e.event, e.alert_id;
