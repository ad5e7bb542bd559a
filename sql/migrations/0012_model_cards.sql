CREATE TABLE model_card (
    model_version integer PRIMARY KEY REFERENCES model,
    simulated boolean NOT NULL,
    recordings integer NOT NULL,
    parts integer NOT NULL,
    tails integer NOT NULL,
    first_observed_at timestamptz,
    last_observed_at timestamptz,
    failures integer NOT NULL,
    groups_are text NOT NULL,
    fitted_groups integer NOT NULL,
    held_out_recordings integer NOT NULL,
    refitted boolean NOT NULL,
    previous_version integer REFERENCES model,
    previous_groups integer NOT NULL,
    metric_names text[] NOT NULL,
    calibration text,
    influence_is text
);
CALL describe('model_card', 'What each model version learned from, and how it was judged.', '{
    "recordings": "See tailwatch.model_cards.",
    "failures": "See tailwatch.model_cards.",
    "parts": "The parts that made those recordings.",
    "tails": "The aircraft that made them.",
    "first_observed_at": "The time of the earliest recording.",
    "last_observed_at": "The time of the latest recording.",
    "groups_are": "What the gate holds out whole, such as engines or flights.",
    "fitted_groups": "How many of those were left to fit on.",
    "held_out_recordings": "The recordings of the held-out groups. 0 where there were too few for a gate.",
    "refitted": "Whether it was fitted again on all groups after the gate. The figures are those of the fit before.",
    "previous_version": "The version that was live when it was trained. Null where none fitted the feed.",
    "previous_groups": "The held-out groups that the previous version had not seen either. Its figures are on those alone.",
    "metric_names": "The names of its figures in the training''s held_out_metrics, in the system''s order.",
    "calibration": "How far its intervals, probabilities or tolerances held on the held-out groups.",
    "influence_is": "How the influence of the sensors was measured."}', teach => true);

CREATE TABLE label_count (
    model_version integer NOT NULL REFERENCES model,
    place integer NOT NULL,
    component text NOT NULL,
    state text NOT NULL,
    state_words text NOT NULL,
    recordings integer NOT NULL,
    held_out_recordings integer NOT NULL,
    PRIMARY KEY (model_version, place)
);
CALL describe('label_count', 'How many examples of each state each model version had.', '{
    "place": "See tailwatch.model_labels.",
    "recordings": "See tailwatch.model_labels.",
    "held_out_recordings": "See tailwatch.model_labels."}');

CREATE TABLE influence (
    model_version integer NOT NULL REFERENCES model,
    channel text NOT NULL,
    share double precision NOT NULL CHECK (share BETWEEN 0 AND 1),
    PRIMARY KEY (model_version, channel)
);
CALL describe('influence', 'How much each model version rests on each channel.',
    '{"share": "Its share of the influence of all channels, from 0 to 1."}', teach => true);

CREATE VIEW tailwatch.model_labels AS
SELECT m.feed, model_version, l.place, l.component, l.state, l.state_words, l.recordings, l.held_out_recordings, c.simulated
FROM label_count l JOIN model m USING (model_version) JOIN model_card c USING (model_version);
CALL describe('tailwatch.model_labels', 'How many examples of each of its feed''s states each model version had.', '{
    "place": "The order of the states in the feed, from 1.",
    "recordings": "The recordings confirmed to be in that state, held-out ones included.",
    "held_out_recordings": "Those that the gate held out. Its figures say nothing of a state that has none."}');

CREATE VIEW tailwatch.model_metrics AS
SELECT m.feed, model_version, named.place::integer, named.metric,
       (t.held_out_metrics -> CASE WHEN m.is_baseline THEN 'baseline' ELSE 'candidate' END -> named.metric)::float8 AS value,
       (t.held_out_metrics -> 'baseline' -> named.metric)::float8 AS baseline_value,
       (t.held_out_metrics -> 'live model' -> named.metric)::float8 AS previous_value,
       c.previous_version, c.simulated
FROM model_card c JOIN model m USING (model_version) JOIN training t USING (training_id),
     unnest(c.metric_names) WITH ORDINALITY AS named (metric, place);
CALL describe('tailwatch.model_metrics', 'Each figure of each model version on the held-out groups, beside its rivals''.', '{
    "place": "The order that the system gives its figures in, from 1.",
    "metric": "What was measured.",
    "value": "The version''s figure. Null where it could not be worked out.",
    "baseline_value": "The simple baseline''s, fitted and judged on the same groups.",
    "previous_value": "That of previous_version, on those of the held-out groups that it had not seen either."}');

CREATE VIEW tailwatch.model_influence AS
SELECT m.feed, model_version, row_number() OVER (PARTITION BY m.feed, model_version ORDER BY share DESC, channel)::integer AS place,
       i.channel, i.share, c.influence_is, c.simulated
FROM influence i JOIN model m USING (model_version) JOIN model_card c USING (model_version);
CALL describe('tailwatch.model_influence', 'How much the results of each model version rest on each channel.',
    '{"place": "1 for the version''s most influential channel."}');

CREATE VIEW tailwatch.model_cards AS
SELECT m.feed, model_version, m.model_kind, m.is_baseline,
       CASE WHEN m.live THEN 'live'
            WHEN model_version IN (SELECT model_version FROM promotion) THEN 'replaced'
            ELSE 'rejected' END AS standing,
       t.effective_at, t.cause, t.verdict, c.simulated,
       c.recordings, c.parts, c.tails, c.first_observed_at, c.last_observed_at, c.failures,
       (SELECT string_agg(format('%s, %s: %s', component, state_words, recordings), E'\n' ORDER BY place)
        FROM label_count l WHERE l.model_version = c.model_version) AS labels,
       left(encode(sha256(convert_to(t.fingerprints::text, 'UTF8')), 'hex'), 12) AS fingerprint,
       c.groups_are, c.fitted_groups, t.held_out_groups, c.held_out_recordings, t.seed, c.refitted, m.tuned,
       c.previous_version, c.previous_groups,
       (SELECT string_agg(concat(
                   metric, ': ', coalesce(to_char(value, '9.999EEEE')::float8::text, 'unknown'),
                   CASE WHEN NOT m.is_baseline THEN ', baseline ' || to_char(baseline_value, '9.999EEEE')::float8 END,
                   ', previous ' || to_char(previous_value, '9.999EEEE')::float8), E'\n' ORDER BY place)
        FROM tailwatch.model_metrics x WHERE x.model_version = c.model_version) AS metrics,
       c.calibration,
       (SELECT string_agg(format('%s %s %%', channel, round(100 * share)), ', ' ORDER BY place)
        FROM tailwatch.model_influence i WHERE i.model_version = c.model_version AND place <= 5 AND share > 0) AS top_sensors,
       c.influence_is, t.training_id, t.run_id
FROM model_card c JOIN tailwatch.models m USING (model_version) JOIN training t USING (training_id);
CALL describe('tailwatch.model_cards', 'The card of each model version: its data, split, figures, calibration and sensors.', '{
    "standing": "live, replaced, or rejected by the gate and never live.",
    "simulated": "True where it learned from a simulator, not from aircraft.",
    "recordings": "The recordings that it could learn from, held-out ones included. A system samples them where they are very many.",
    "failures": "The lives among them that ended in a removal for failure.",
    "labels": "The rows of model_labels, a line for each state.",
    "fingerprint": "A hash of the recordings, labels and feed settings that the training had.",
    "metrics": "The rows of model_metrics, a line for each figure.",
    "top_sensors": "The first five rows of model_influence."}');
