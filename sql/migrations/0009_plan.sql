CREATE TABLE outlook (
    night date NOT NULL,
    feed text NOT NULL,
    tail text NOT NULL,
    position text NOT NULL,
    part text,
    serial text,
    part_number text,
    status text NOT NULL,
    last_data_at timestamptz,
    scoring_id bigint,
    observed_at timestamptz,
    model_version integer,
    use_per_day double precision,
    due_date date,
    next_visit date,
    next_visit_name text,
    failure_probability double precision,
    last_safe_visit date,
    moved_days integer,
    moved_by text,
    PRIMARY KEY (night, feed, tail, position)
);
CALL describe('outlook', 'Each position as it stood at the end of each night.', '{
    "status": "As in fleet_status.",
    "next_visit": "The day of the aircraft''s next planned visit.",
    "next_visit_name": "That visit''s name and station.",
    "failure_probability": "The probability that the part''s life ends before next_visit. Null where it is unknown.",
    "last_safe_visit": "The last planned visit on or before due_date. Null where there is none.",
    "moved_days": "How far due_date has moved since the night before, where that is a lot. Negative is earlier.",
    "moved_by": "What moved it most: new data, new model or utilisation."}', teach => true);

CREATE TABLE weibull_life (
    part_number text PRIMARY KEY,
    failures integer NOT NULL,
    censored integer NOT NULL,
    shape double precision,
    scale_days double precision,
    b10_days double precision,
    median_days double precision
);
CALL describe('weibull_life', 'The latest Weibull fit for each part number.', '{
    "failures": "Lives that ended in failure.",
    "censored": "Lives that have not: still flying, or removed for another reason.",
    "shape": "Weibull''s beta. Above 1 the part wears out. Null with fewer than 3 failures.",
    "scale_days": "Weibull''s eta: the days on wing by which 63 % have failed.",
    "b10_days": "The days on wing by which 10 % have failed.",
    "median_days": "The days on wing by which half have failed."}', teach => true);

CREATE TABLE demand (
    part_number text NOT NULL,
    within_days integer NOT NULL,
    installed integer NOT NULL,
    expected double precision,
    expected_low integer NOT NULL,
    expected_high integer,
    at_least double precision NOT NULL,
    parts_unknown integer NOT NULL,
    basis text NOT NULL,
    PRIMARY KEY (part_number, within_days)
);
CALL describe('demand', 'The latest forecast of removals for each part number.', '{
    "within_days": "30, 60 or 90 days from the night.",
    "installed": "How many are on aircraft.",
    "expected": "The expected number of unscheduled removals. Null where it is unknown for any installed part.",
    "expected_low": "The low end of its 90 % range.",
    "expected_high": "The high end. Null where expected is.",
    "at_least": "The part of the expectation that is known.",
    "parts_unknown": "Installed parts that neither a model nor a Weibull life covers that far ahead.",
    "basis": "What the figure rests on: any of alerts, model and Weibull; or nothing."}', teach => true);

CREATE VIEW on_hand AS
SELECT upper(part_number) AS part_key, sum(quantity)::integer AS in_stock FROM stock GROUP BY 1;
CALL describe('on_hand', 'The stock of each part number, over all stores.', '{
    "part_key": "The part number, in capitals.",
    "in_stock": "Spares on hand. Null where no stock record lists the part number."}', teach => true);

CREATE VIEW simulated_part AS
SELECT DISTINCT upper(part_number) AS part_key FROM tenure JOIN feed USING (feed) WHERE simulated;
CALL describe('simulated_part', 'The part numbers that a simulated feed has.');

CREATE VIEW tailwatch.nights AS SELECT night, run_id FROM plan;
CALL describe('tailwatch.nights', 'Each night that has been planned.', '{"run_id": "The latest run that planned it."}');

CREATE VIEW tailwatch.fleet_history AS
SELECT o.night, o.feed, o.tail, o.position, o.serial, o.part_number, o.status, o.last_data_at, o.observed_at,
       l.unit, l.rul, l.rul_low, l.rul_high, l.rul_high >= l.horizon AS beyond_horizon, o.use_per_day, o.due_date,
       o.next_visit, o.next_visit_name, o.failure_probability, o.last_safe_visit, o.moved_days, o.moved_by,
       o.model_version, f.simulated
FROM outlook o JOIN feed f USING (feed) LEFT JOIN life l USING (scoring_id);
CALL describe('tailwatch.fleet_history', 'The fleet as it was known on each night. Later data and corrections leave it alone.',
    '{"status": "As in fleet_status."}');

CREATE VIEW tailwatch.due_dates AS
SELECT feed, tail, position, serial, part_number, observed_at, unit, rul, rul_low, rul_high, beyond_horizon,
       use_per_day, due_date, next_visit, next_visit_name, failure_probability, last_safe_visit, moved_days, moved_by,
       model_version, simulated
FROM tailwatch.fleet_history WHERE night = (SELECT max(night) FROM plan) AND rul IS NOT NULL;
CALL describe('tailwatch.due_dates', 'Each installed part with a life estimate, against its aircraft''s visits.');

-- OFFSET 0 and the outer join to feed stop PostgreSQL from expecting no rows, and so choosing nested loops.
CREATE VIEW tailwatch.worklist AS
WITH tonight AS NOT MATERIALIZED (
    SELECT * FROM outlook WHERE night = (SELECT max(night) FROM plan)
), item AS (
    SELECT alert_id, feed, tail, position, serial, part_number, component, kind, state, severity, status, ata_chapter,
           evidence, action, opened_at
    FROM alert WHERE status IN ('open', 'acknowledged')
    UNION ALL
    SELECT NULL, o.feed, o.tail, o.position, o.serial, o.part_number, f.life_component, 'life', 'wearing', 'watch',
           'forecast', f.ata_chapter, NULL, f.life_action, NULL
    FROM tonight o JOIN feed f USING (feed)
    WHERE o.due_date IS NOT NULL AND NOT EXISTS (
        SELECT FROM alert a
        WHERE (a.feed, a.part, a.component) = (o.feed, o.part, f.life_component)
          AND (a.status <> 'closed' OR a.outcome IN ('confirmed', 'no_fault_found') AND a.closed_at >= o.observed_at)
        OFFSET 0)
)
SELECT row_number() OVER (
           ORDER BY array_position('{urgent,warning,watch}', i.severity), d.due_date NULLS FIRST, i.alert_id,
                    i.tail, i.feed, i.position) AS priority,
       i.alert_id, i.feed, i.tail, i.position, i.serial, i.part_number, i.component, i.ata_chapter, i.severity,
       i.status, i.kind, coalesce(w.state_words, i.state) AS state_words, d.due_date,
       d.due_date - (SELECT today FROM clock) AS days_left, l.unit, l.rul, l.rul_low, l.rul_high,
       l.rul_high >= l.horizon AS beyond_horizon, o.next_visit, o.next_visit_name, d.failure_probability,
       d.last_safe_visit, d.moved_days, d.moved_by,
       -- Looked up, not joined: the planner guesses few items, and would scan the whole stock for each.
       ((SELECT jsonb_object_agg(part_key, in_stock) FROM on_hand) ->> upper(i.part_number))::integer AS in_stock,
       coalesce(i.evidence, l.evidence) AS evidence,
       i.action, i.opened_at, o.last_data_at, f.system, f.simulated
FROM item i
LEFT JOIN feed f USING (feed)
LEFT JOIN tonight o ON (o.feed, o.tail, o.position) = (i.feed, i.tail, i.position)
LEFT JOIN LATERAL (SELECT o.* WHERE i.component = f.life_component) d ON true
LEFT JOIN LATERAL (SELECT * FROM life WHERE scoring_id = d.scoring_id LIMIT 1) l ON true
LEFT JOIN component_state w ON (w.feed, w.component, w.state) = (i.feed, i.component, i.state)
WHERE NOT f.retired
ORDER BY priority;
CALL describe('tailwatch.worklist', 'What needs work: alerts that are not snoozed or closed, then parts that have a due date but no alert yet.', '{
    "priority": "The order to read it in: by severity, then faults, then due date.",
    "alert_id": "The alert. Null for a forecast.",
    "kind": "life or fault.",
    "state_words": "The problem, in the feed''s words for people.",
    "status": "open or acknowledged; or forecast, where there is no alert yet.",
    "days_left": "From today to due_date. Negative is overdue."}');

CREATE VIEW tailwatch.spares AS
SELECT d.part_number, d.within_days, d.installed, d.expected, d.expected_low, d.expected_high, h.in_stock,
       CASE
           WHEN h.in_stock IS NULL THEN 'no stock record'
           WHEN round(d.at_least::numeric, 1) > h.in_stock THEN 'short'
           WHEN d.expected IS NULL THEN 'unknown'
           WHEN d.expected_high > h.in_stock THEN 'at risk'
           ELSE 'covered'
       END AS cover,
       d.at_least, d.parts_unknown, d.basis, s.part_key IS NOT NULL AS simulated
FROM demand d
LEFT JOIN on_hand h ON h.part_key = upper(d.part_number)
LEFT JOIN simulated_part s ON s.part_key = upper(d.part_number);
CALL describe('tailwatch.spares', 'Expected removals for each part number in 30, 60 and 90 days, against stock.', '{
    "cover": "short (stock is below the expectation), at risk (below the high end), covered, unknown, or no stock record."}');

CREATE VIEW tailwatch.weibull_lives AS
SELECT w.*, s.part_key IS NOT NULL AS simulated
FROM weibull_life w LEFT JOIN simulated_part s ON s.part_key = upper(w.part_number);
CALL describe('tailwatch.weibull_lives', 'The Weibull life of each part number, in days on wing, counting censored lives.');

CREATE TABLE input_norm (
    training_id integer NOT NULL REFERENCES training,
    channel text NOT NULL,
    usual double precision NOT NULL,
    spread double precision NOT NULL,
    PRIMARY KEY (training_id, channel)
);
CALL describe('input_norm', 'How each channel read in the 30 days before a training.', '{
    "channel": "The channel.",
    "usual": "The mean of its recordings in the 30 days before the last training, in its unit.",
    "spread": "Their standard deviation."}', teach => true);

CREATE TABLE input_shift (
    feed text NOT NULL REFERENCES feed,
    night date NOT NULL,
    channel text NOT NULL,
    training_id integer NOT NULL REFERENCES training,
    newest_recording_id bigint NOT NULL,
    known_recording_id bigint NOT NULL,
    recordings integer NOT NULL,
    recent double precision NOT NULL,
    shift double precision NOT NULL,
    drifted boolean NOT NULL,
    PRIMARY KEY (feed, night, channel)
);
CALL describe('input_shift', 'How each channel has read since the last training, night by night.', '{
    "newest_recording_id": "The newest recording in the sample.",
    "known_recording_id": "The newest that had arrived, in any feed.",
    "recordings": "How many recent recordings were sampled.",
    "recent": "Their mean.",
    "shift": "Their mean distance from usual, in spreads. Each recording counts for at most 3.",
    "drifted": "The shift is above 1, over at least 30 recordings. That makes training due."}', teach => true);

CREATE VIEW tailwatch.drift AS
SELECT s.feed, s.night, s.channel, n.usual, n.spread, s.recent, s.shift, s.recordings, s.drifted,
       s.night = (SELECT max(night) FROM input_shift WHERE feed = s.feed)
           AND s.training_id = (SELECT max(training_id) FROM training WHERE feed = s.feed) AS is_current,
       s.training_id, f.simulated
FROM input_shift s JOIN input_norm n USING (training_id, channel) JOIN feed f USING (feed);
CALL describe('tailwatch.drift', 'How far each channel has moved since its feed was last trained.',
    '{"is_current": "The feed''s latest measure, with no training since."}');
