CREATE TABLE training (
    training_id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL REFERENCES feed,
    run_id integer NOT NULL REFERENCES run,
    effective_at timestamptz NOT NULL,
    cause text NOT NULL,
    outcome text NOT NULL CHECK (outcome IN ('promoted', 'baseline', 'kept', 'waiting')),
    verdict text NOT NULL,
    seed integer NOT NULL,
    fingerprints jsonb NOT NULL,
    held_out_groups integer NOT NULL,
    held_out_metrics jsonb NOT NULL,
    seconds real NOT NULL
);
CALL describe('training', 'Each training of a feed, with what the gate made of it.', '{
    "training_id": "The training.",
    "effective_at": "When it took effect: the time of the run, or the end of its as-of day.",
    "cause": "Why it was due.",
    "outcome": "promoted (a network went live), baseline (the baseline did), kept (the live model stays) or waiting (too little data).",
    "verdict": "The gate''s reasons.",
    "seed": "The random seed.",
    "fingerprints": "Hashes of the recordings, labels and settings that it had.",
    "held_out_groups": "How many parts, flights or inspection spans the gate held out.",
    "held_out_metrics": "The candidate''s, the baseline''s and the live model''s figures on those.",
    "seconds": "How long it took."}', teach => true);

CREATE TABLE model (
    model_version integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL REFERENCES feed,
    training_id integer NOT NULL REFERENCES training,
    model_kind text NOT NULL,
    is_baseline boolean NOT NULL,
    passed_gate boolean NOT NULL,
    signature text NOT NULL,
    tuned jsonb NOT NULL,
    manifest_key text NOT NULL,
    gate_manifest_key text NOT NULL
);
CALL describe('model', 'The registry: each model version.', '{
    "model_kind": "The network or baseline.",
    "is_baseline": "True for the system''s simple baseline.",
    "passed_gate": "Whether the gate let it go live.",
    "signature": "A hash of the channels, units and states that it fits. It scores no feed with another.",
    "tuned": "The settings that a tuner chose.",
    "manifest_key": "The lake object (JSON) that describes the model and names its weights.",
    "gate_manifest_key": "The same for the fit that the gate judged, which never saw the held-out groups."}',
    teach => true);

CREATE TABLE promotion (
    promotion_id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL REFERENCES feed,
    model_version integer NOT NULL REFERENCES model,
    replaced_version integer REFERENCES model,
    action text NOT NULL CHECK (action IN ('gate', 'promote', 'rollback')),
    actor text NOT NULL,
    effective_at timestamptz NOT NULL
);
CALL describe('promotion', 'Each change of a feed''s live model.', '{
    "promotion_id": "The change.",
    "replaced_version": "The version that was live before.",
    "action": "gate, or an operator''s promote or rollback.",
    "actor": "The operating-system user who made it."}');

CREATE VIEW live_model AS
SELECT DISTINCT ON (feed) feed, model_version FROM promotion ORDER BY feed, effective_at DESC, promotion_id DESC;
CALL describe('live_model', 'The version that scores each feed now.');

CREATE TABLE trial (
    training_id integer NOT NULL REFERENCES training,
    trial integer NOT NULL,
    tuner text NOT NULL,
    choices jsonb NOT NULL,
    loss double precision,
    seconds real NOT NULL,
    PRIMARY KEY (training_id, trial)
);
CALL describe('trial', 'Each point that a tuner tried.', '{
    "trial": "Its number within the search.",
    "tuner": "The search method.",
    "choices": "The settings tried.",
    "loss": "Their validation loss. Lower is better."}', teach => true);

CREATE TABLE q_value (
    training_id integer NOT NULL REFERENCES training,
    q_state text NOT NULL,
    q_action text NOT NULL,
    q_value double precision NOT NULL,
    PRIMARY KEY (training_id, q_state, q_action)
);
CALL describe('q_value', 'The table that a Q-learning search ended with.', '{
    "q_state": "The state, such as a trend.",
    "q_action": "The action, such as an architecture.",
    "q_value": "Its learned value."}', teach => true);
