CREATE OR REPLACE VIEW tailwatch.alerts AS
SELECT a.alert_id, a.feed, a.tail, a.position, a.serial, a.component, a.severity, a.status, a.opened_at,
       a.part_number, a.ata_chapter, a.kind, a.state, coalesce(w.state_words, a.state) AS state_words, a.evidence,
       a.action, a.first_seen_at, a.last_seen_at, a.snoozed_until, a.closed_at, a.outcome, a.component_found,
       a.state_found, s.recording_id, s.path AS source_file, s.model_version, f.simulated, a.grave, a.on_wing
FROM grouped_alert a
JOIN feed f USING (feed)
LEFT JOIN LATERAL (
    SELECT recording_id, model_version, path
    FROM scoring JOIN recording USING (recording_id) JOIN file USING (file_id) WHERE scoring_id = a.scoring_id LIMIT 1
) s ON true
LEFT JOIN component_state w ON (w.feed, w.component, w.state) = (a.feed, a.component, a.state);

CALL describe('tailwatch.alerts', 'One lasting alert for each problem of a part, closed ones included.', '{
    "kind": "life (the remaining life is short) or fault.",
    "status": "open, acknowledged, snoozed or closed.",
    "outcome": "From a person: confirmed, no_fault_found or retired (with its feed). From the night: cleared (the readings are normal again), withdrawn (another model finds its recordings normal, or they were withdrawn), removed (the part came off) or merged (corrected records made it a duplicate of another alert).",
    "state": "The state that the latest recordings agree on, short life, or nearing limit.",
    "feed": "The feed whose result gives the words. The evidence has each feed that shows the problem.",
    "position": "The place on the aircraft. Null for an alert on the aircraft itself.",
    "first_seen_at": "The time of the first recording that showed the problem, or the onset of a trend finding.",
    "on_wing": "It is mended without taking the part off, so it orders no spare.",
    "component": "What is at fault. unit where the readings are abnormal but point to no one component.",
    "grave": "A grave finding is among its evidence, so normal readings clear it only once a person has seen it.",
    "recording_id": "The latest recording that showed the problem."}');
