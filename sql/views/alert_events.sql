CREATE OR REPLACE VIEW tailwatch.alert_events AS
SELECT e.event_id, e.alert_id, e.night, e.event, e.happened_at, e.actor, e.note, e.severity, e.status,
       a.feed, a.tail, a.position, a.serial, a.component, e.run_id, f.simulated
FROM alert_event e JOIN grouped_alert a USING (alert_id) JOIN feed f USING (feed);

CALL describe('tailwatch.alert_events', 'Everything that has happened to each alert, with who did it and when.', '{
    "event": "From the night: opened, worsened, moved, woke, cleared, withdrawn, removed, merged or reopened. From a person: acknowledged, snoozed, closed or retired.",
    "severity": "The alert''s severity afterwards.",
    "status": "Its status afterwards.",
    "run_id": "The run that did it. Null for a person."}');
