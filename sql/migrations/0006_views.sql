-- LIMIT 1 keeps each look-up of a life on the index. A plain join may read every life ever estimated.
CREATE VIEW tailwatch.rul AS
SELECT s.feed, s.tail, s.position, s.serial, s.observed_at, l.unit, l.rul, l.rul_low, l.rul_high,
       l.rul_high >= l.horizon AS beyond_horizon,
       CASE WHEN l.rul_low < l.horizon AND s.use_per_day > 0 THEN
           (s.observed_at AT TIME ZONE 'UTC' + least(l.rul_low / s.use_per_day, 36500) * interval '1 day')::date
       END AS due_date,
       s.model_version, s.run_id, s.part_number, l.horizon, l.evidence, m.model_kind, m.is_baseline, f.simulated,
       s.use_per_day, s.use_source
FROM position_state s
CROSS JOIN LATERAL (SELECT * FROM life WHERE scoring_id = s.scoring_id LIMIT 1) l
JOIN model m USING (model_version)
JOIN feed f ON f.feed = s.feed;
CALL describe('tailwatch.rul', 'The latest estimate of remaining life for each installed part.', '{
    "beyond_horizon": "The interval reaches the horizon, so the life may be longer than these figures.",
    "due_date": "The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use."}',
    teach => true);

CREATE VIEW scored_recording AS
SELECT s.scoring_id, r.recording_id, r.feed, r.position_id, r.tail, r.position, r.part, r.serial, r.observed_at,
       file.path AS source_file, r.source_row, s.model_version, s.run_id, m.model_kind, m.is_baseline, f.simulated
FROM attributed_recording r
JOIN scoring s ON s.recording_id = r.recording_id AND s.retired_run_id IS NULL
JOIN file USING (file_id)
JOIN model m USING (model_version)
JOIN feed f ON f.feed = r.feed;
CALL describe('scored_recording', 'The recordings in use, each with its current scoring.');

CREATE VIEW tailwatch.rul_history AS
SELECT r.feed, r.tail, r.position, r.serial, r.observed_at, l.unit, l.rul, l.rul_low, l.rul_high,
       l.rul_high >= l.horizon AS beyond_horizon, l.horizon, r.source_file, r.source_row,
       r.model_version, r.run_id, r.is_baseline, r.simulated
FROM scored_recording r JOIN life l USING (scoring_id);
CALL describe('tailwatch.rul_history', 'The estimate of remaining life at each recording, removed parts included.');

CREATE VIEW tailwatch.faults AS
SELECT r.feed, r.tail, r.position, r.serial, d.component, r.observed_at, d.state, d.healthy, d.probability,
       r.source_file, r.model_version, r.run_id, coalesce(w.state_words, d.state) AS state_words,
       d.onset_at, d.evidence, r.source_row, r.recording_id, r.model_kind, r.is_baseline, r.simulated
FROM scored_recording r
JOIN finding d USING (scoring_id)
LEFT JOIN component_state w ON (w.feed, w.component, w.state) = (r.feed, d.component, d.state);
CALL describe('tailwatch.faults', 'The state of each component in each scored recording, healthy or not.');

CREATE VIEW tailwatch.measurements AS
SELECT r.feed, r.tail, r.position, r.serial, r.observed_at, m.name, m.value, m.unit, r.source_file,
       r.recording_id, r.model_version, r.run_id, r.simulated
FROM scored_recording r JOIN measurement m USING (scoring_id);
CALL describe('tailwatch.measurements', 'Figures to trend for each recording, and the weight that the model gave each sensor.',
    '{"name": "What was measured.", "value": "Its value.", "unit": "Its unit."}');

CREATE VIEW tailwatch.fleet_status AS
SELECT s.feed, s.tail, s.position,
       CASE
           WHEN s.removed THEN 'removed'
           WHEN NOT s.passed THEN 'fault'
           WHEN l.rul_low < l.horizon AND l.rul_high - l.rul_low < l.horizon THEN 'due'
           WHEN s.last_rejected_at > coalesce(s.last_data_at, '-infinity') THEN 'rejected'
           WHEN s.last_data_at IS NULL THEN 'no_data'
           WHEN s.last_data_at < (SELECT present FROM clock) - f.stale_after THEN 'stale'
           WHEN s.scoring_id IS NULL OR s.observed_at < s.last_data_at THEN 'unscored'
           WHEN s.passed IS NULL THEN 'unknown'
           ELSE 'healthy'
       END AS status,
       s.last_data_at, s.serial, f.system, f.simulated,
       NOT s.removed AND coalesce(s.last_data_at < (SELECT present FROM clock) - f.stale_after, true) AS silent
FROM position_state s
JOIN feed f USING (feed)
LEFT JOIN LATERAL (SELECT * FROM life WHERE scoring_id = s.scoring_id LIMIT 1) l ON true;
CALL describe('tailwatch.fleet_status', 'How each monitored position stands.', '{
    "status": "The first that holds of: removed (no part since the last removal), fault, due (the life may end within the horizon), rejected (the latest recording was set aside), no_data, stale, unscored (no model yet, or no result for this part''s latest data), unknown (the model cannot tell), healthy.",
    "silent": "No usable data has come for the feed''s stale_after_days, or ever. A fault or a due date does not hide this."}');

CREATE VIEW tailwatch.files AS
SELECT feed, path, sha256, status, reason, size_bytes, data_rows, seen_at, run_id, file_id FROM file;
CALL describe('tailwatch.files', 'Each version of each file seen in the inbox. Record files have the feed "records".', '{
    "status": "accepted, quarantined, duplicate or superseded; or, on the way there, queued (not yet read), waiting (still being copied) or pending (not yet validated)."}');

CREATE VIEW tailwatch.problems AS
SELECT f.feed, f.path, p.source_row, p.column_name, p.action, p.count, p.reason, f.run_id, f.file_id
FROM problem p JOIN file f USING (file_id)
WHERE f.status <> 'superseded'
UNION ALL
SELECT feed, path, NULL, NULL, status, 1, reason, run_id, file_id FROM file WHERE status IN ('quarantined', 'waiting')
UNION ALL
SELECT f.feed, f.path, i.source_row, 'feed', 'unused', 1,
       format('row %s is for the feed %L, and there is none of that name', i.source_row, i.feed), i.run_id, f.file_id
FROM installation i JOIN file f USING (file_id)
WHERE i.feed IS NOT NULL AND NOT EXISTS (SELECT FROM feed WHERE feed.feed = i.feed)
UNION ALL
SELECT f.feed, f.path, i.source_row, 'state', 'unused', 1,
       format('row %s labels nothing: no feed with data from %s position %s has a component %L with the state %L',
           i.source_row, i.tail, i.position, i.component, i.state),
       i.run_id, f.file_id
-- With NOT EXISTS the planner, expecting few rows, would compare every inspection with every other.
FROM (SELECT row_id FROM inspection EXCEPT SELECT row_id FROM inspected_state) unfitting
JOIN inspection_row i USING (row_id) JOIN file f USING (file_id);
CALL describe('tailwatch.problems', 'What was not used as delivered, and why.', '{
    "column_name": "The column at fault, where it is one.",
    "action": "masked (samples), dropped (rows), set_aside (a recording), quarantined or waiting (a file), refused (a record row) or unused (a record row that fits no feed).",
    "count": "How many samples, rows or recordings had this problem.",
    "reason": "What was found, and where."}');

CREATE VIEW tailwatch.validations AS
SELECT b.feed, v.expectation, v.column_name, v.arguments, v.checked, v.failed, v.batch_id, v.run_id
FROM validation v JOIN batch b USING (batch_id);
CALL describe('tailwatch.validations', 'The result of each expectation on each batch of files.',
    '{"column_name": "The channel or quality measure that it judged."}');

CREATE VIEW tailwatch.installations AS
SELECT i.serial, i.part_number, i.tail, i.position, i.installed_at, i.removed_at, i.removal_reason, i.feed,
       f.path AS source_file, i.source_row
FROM installation i JOIN file f USING (file_id);
CALL describe('tailwatch.installations', 'The installation records in force.');

CREATE VIEW tailwatch.inspections AS
SELECT i.tail, i.position, i.component, i.state, i.from_time, i.to_time, i.feed, f.path AS source_file, i.source_row
FROM inspection i JOIN file f USING (file_id);
CALL describe('tailwatch.inspections', 'The inspection records in force.');

CREATE VIEW tailwatch.utilisation AS
SELECT u.tail, u.cycles_per_day, u.hours_per_day, u.feed, f.path AS source_file, u.source_row
FROM utilisation u JOIN file f USING (file_id);
CALL describe('tailwatch.utilisation', 'The utilisation records in force.');

CREATE VIEW tailwatch.visits AS
SELECT v.tail, v.starts_at, v.visit, v.station, f.path AS source_file, v.source_row
FROM visit v JOIN file f USING (file_id);
CALL describe('tailwatch.visits', 'The planned maintenance visits.');

CREATE VIEW tailwatch.stock AS
SELECT s.part_number, s.location, s.quantity::integer, f.path AS source_file, s.source_row
FROM stock s JOIN file f USING (file_id);
CALL describe('tailwatch.stock', 'The stock records in force.');

CREATE VIEW tailwatch.models AS
SELECT m.feed, m.model_version, m.model_kind, m.is_baseline, live.model_version IS NOT NULL AS live, m.passed_gate,
       t.effective_at, t.verdict, t.held_out_groups, t.held_out_metrics, m.tuned, t.seed, m.manifest_key,
       t.training_id, t.run_id, f.simulated
FROM model m
JOIN training t USING (training_id)
JOIN feed f ON f.feed = m.feed
LEFT JOIN live_model live USING (model_version);
CALL describe('tailwatch.models', 'Each model version, with what the gate made of it.',
    '{"live": "Whether it scores its feed now."}');

CREATE VIEW tailwatch.trainings AS
SELECT feed, training_id, effective_at, cause, outcome, verdict, seed, held_out_groups, held_out_metrics, seconds, run_id
FROM training;
CALL describe('tailwatch.trainings', 'Each training of a feed, whether or not it gave a model.');

CREATE VIEW tailwatch.trials AS
SELECT t.feed, training_id, r.tuner, r.trial, r.choices, r.loss, r.seconds, t.run_id
FROM trial r JOIN training t USING (training_id);
CALL describe('tailwatch.trials', 'Each point that a tuner tried.');

CREATE VIEW tailwatch.q_values AS
SELECT t.feed, training_id, q.q_state, q.q_action, q.q_value, t.run_id FROM q_value q JOIN training t USING (training_id);
CALL describe('tailwatch.q_values', 'The table that each Q-learning search ended with.');

CREATE VIEW tailwatch.runs AS
SELECT run_id, kind, as_of, status, started_at, finished_at, airflow_run_id, feeds FROM run;
CALL describe('tailwatch.runs', 'Each night and training run.', '{"run_id": "The run."}');

CREATE VIEW tailwatch.stages AS
SELECT DISTINCT ON (run_id, stage, feed, shard) run_id, feed, stage, shard, status, summary, started_at, finished_at
FROM stage ORDER BY run_id, stage, feed, shard, stage_id DESC;
CALL describe('tailwatch.stages', 'The latest attempt at each stage of each run.');
