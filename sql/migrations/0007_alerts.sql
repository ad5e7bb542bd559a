CREATE TABLE alert (
    alert_id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL REFERENCES feed,
    part text NOT NULL,
    component text NOT NULL,
    tail text NOT NULL,
    position text NOT NULL,
    serial text,
    part_number text,
    kind text NOT NULL CHECK (kind IN ('life', 'fault')),
    state text NOT NULL,
    severity text NOT NULL CHECK (severity IN ('watch', 'warning', 'urgent')),
    ata_chapter text,
    evidence text NOT NULL,
    action text NOT NULL,
    first_seen_at timestamptz NOT NULL,
    last_seen_at timestamptz NOT NULL,
    scoring_id bigint NOT NULL,
    opening_recording_id bigint NOT NULL,
    opened_at timestamptz NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'acknowledged', 'snoozed', 'closed')),
    snoozed_until date CHECK ((snoozed_until IS NOT NULL) = (status = 'snoozed')),
    closed_at timestamptz CHECK ((closed_at IS NOT NULL) = (status = 'closed')),
    outcome text CHECK (outcome IN ('confirmed', 'no_fault_found', 'cleared', 'removed', 'merged')),
    component_found text,
    state_found text
);
CREATE INDEX ON alert (feed, part);
CREATE INDEX ON alert (feed) WHERE status <> 'closed';
CALL describe('alert', 'Each problem of a part, as it stands.', '{
    "alert_id": "The alert.",
    "kind": "See tailwatch.alerts.",
    "severity": "watch, warning or urgent. It never falls while the alert lasts.",
    "ata_chapter": "The ATA chapter, from the feed.",
    "action": "What the feed suggests doing.",
    "first_seen_at": "The time of the first recording that showed the problem.",
    "last_seen_at": "The time of the latest one.",
    "scoring_id": "The latest result that showed it.",
    "opening_recording_id": "The recording that opened it. Whichever part made that recording has the alert.",
    "opened_at": "When the night raised it.",
    "status": "See tailwatch.alerts.",
    "snoozed_until": "The day on which a snoozed alert returns.",
    "closed_at": "When the problem ended: the work was done, the part came off, or the alert cleared.",
    "outcome": "See tailwatch.alerts.",
    "component_found": "The component that was found at fault.",
    "state_found": "The state that it was found in."}', teach => true);

CREATE TABLE alert_event (
    event_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    alert_id integer NOT NULL REFERENCES alert,
    event text NOT NULL,
    night date NOT NULL,
    happened_at timestamptz NOT NULL,
    actor text NOT NULL,
    note text,
    severity text NOT NULL,
    status text NOT NULL,
    run_id integer REFERENCES run
);
CREATE INDEX ON alert_event (alert_id);
CREATE INDEX ON alert_event (night);
CALL describe('alert_event', 'Everything that has happened to each alert.', '{
    "event_id": "The event, numbered in order.",
    "event": "From the night: opened, worsened, moved, woke, cleared, removed, merged or reopened. From a person: acknowledged, snoozed or closed.",
    "happened_at": "When.",
    "actor": "Who: a person, or tailwatch.",
    "note": "What they added.",
    "status": "See tailwatch.alert_events."}', teach => true);

CREATE PROCEDURE log_alert(of_alert integer, what text, who text, remark text, by_run integer DEFAULT NULL)
LANGUAGE sql SET search_path = tailwatch_store AS $$
    INSERT INTO alert_event (alert_id, event, night, happened_at, actor, note, severity, status, run_id)
    SELECT alert_id, what, today, CASE WHEN by_run IS NULL THEN now() ELSE present END, who, nullif(remark, ''),
           severity, status, by_run
    FROM alert, clock WHERE alert_id = of_alert;
$$;

-- An alert belongs to a removal if it began before, and closed before the part was next fitted.
CREATE VIEW stint AS
SELECT i.row_id, i.feed, i.serial, i.part_number, i.tail, i.position, i.installed_at, i.removed_at,
       CASE WHEN bool_and(a.outcome = 'no_fault_found') AND i.removal_reason IS DISTINCT FROM 'scheduled'
           THEN 'no_fault_found' ELSE i.removal_reason END AS removal_reason,
       coalesce(i.removal_reason IN ('failure', 'no_fault_found'), false)
           OR count(a.alert_id) > 0 AND i.removal_reason IS DISTINCT FROM 'scheduled' AS unscheduled
FROM (
    SELECT *, lead(installed_at, 1, 'infinity') OVER (
        PARTITION BY feed, upper(serial), upper(part_number) ORDER BY installed_at) AS refitted_at
    FROM installation
) i
LEFT JOIN alert a
    ON a.part = upper(i.serial) AND a.feed = coalesce(i.feed, a.feed)
    AND a.outcome IN ('confirmed', 'no_fault_found', 'removed')
    AND a.first_seen_at < i.removed_at AND a.closed_at BETWEEN i.removed_at AND i.refitted_at
GROUP BY i.row_id, i.feed, i.serial, i.part_number, i.tail, i.position, i.installed_at, i.removed_at, i.removal_reason;
CALL describe('stint', 'The installations in force, with what the alerts add about how each ended.', '{
    "unscheduled": "It came off for a failure, with no fault found, or under an alert and not on schedule."}', teach => true);

-- Where both label a recording, the higher row_id wins, so an inspection record outranks a closed alert.
CREATE VIEW confirmed_state AS
TABLE inspected_state
UNION ALL
SELECT -a.alert_id, a.feed, t.position_id, s.component, s.state, greatest(a.first_seen_at, t.since),
       least(a.last_seen_at, a.closed_at, t.until - interval '1 microsecond')
FROM alert a
JOIN tenure t ON (t.feed, t.part) = (a.feed, a.part) AND t.since <= a.last_seen_at AND t.until > a.first_seen_at
JOIN component_state s ON s.feed = a.feed AND CASE a.outcome
    WHEN 'confirmed' THEN (s.component, s.state) = (a.component_found, a.state_found)
    WHEN 'no_fault_found' THEN s.is_healthy AND a.component IN (s.component, 'unit')
END;
CALL describe('confirmed_state', 'The spans that label recordings: inspections, and the outcomes of alerts.',
    '{"row_id": "The inspection row, or minus the alert''s number."}');

CREATE VIEW tailwatch.alerts AS
SELECT a.alert_id, a.feed, a.tail, a.position, a.serial, a.component, a.severity, a.status, a.opened_at,
       a.part_number, a.ata_chapter, a.kind, a.state, coalesce(w.state_words, a.state) AS state_words, a.evidence,
       a.action, a.first_seen_at, a.last_seen_at, a.snoozed_until, a.closed_at, a.outcome, a.component_found,
       a.state_found, s.recording_id, s.path AS source_file, s.model_version, f.simulated
FROM alert a
JOIN feed f USING (feed)
LEFT JOIN LATERAL (
    SELECT recording_id, model_version, path
    FROM scoring JOIN recording USING (recording_id) JOIN file USING (file_id) WHERE scoring_id = a.scoring_id LIMIT 1
) s ON true
LEFT JOIN component_state w ON (w.feed, w.component, w.state) = (a.feed, a.component, a.state)
WHERE NOT f.retired;
CALL describe('tailwatch.alerts', 'One lasting alert for each problem of a part, closed ones included.', '{
    "kind": "life (the remaining life is short) or fault.",
    "status": "open, acknowledged, snoozed or closed.",
    "outcome": "From a person: confirmed or no_fault_found. From the night: cleared (the readings are normal again), removed (the part came off) or merged (corrected records made it the twin of another alert).",
    "state": "The state that the latest recordings agree on, or short life.",
    "component": "What is at fault. unit where the readings are abnormal but point to no one component.",
    "recording_id": "The latest recording that showed the problem."}');

CREATE VIEW tailwatch.alert_events AS
SELECT e.event_id, e.alert_id, e.night, e.event, e.happened_at, e.actor, e.note, e.severity, e.status,
       a.feed, a.tail, a.position, a.serial, a.component, e.run_id, f.simulated
FROM alert_event e JOIN alert a USING (alert_id) JOIN feed f USING (feed);
CALL describe('tailwatch.alert_events', 'Everything that has happened to each alert, with who did it and when.', '{
    "severity": "The alert''s severity afterwards.",
    "status": "Its status afterwards.",
    "run_id": "The run that did it. Null for a person."}');

CREATE VIEW tailwatch.alert_charts AS
SELECT DISTINCT ON (a.alert_id) a.alert_id, d.charts
FROM alert a JOIN finding d ON d.scoring_id = a.scoring_id AND a.component IN (d.component, 'unit')
WHERE d.charts IS NOT NULL ORDER BY a.alert_id, d.component;
CALL describe('tailwatch.alert_charts', 'The pictures of the latest recording that showed each fault.');
