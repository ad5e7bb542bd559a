CREATE TABLE run (
    run_id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind text NOT NULL CHECK (kind IN ('night', 'training', 'retry')),
    as_of date,
    airflow_run_id text,
    feeds text[] NOT NULL,
    status text NOT NULL DEFAULT 'running' CHECK (status IN ('running', 'succeeded', 'failed')),
    started_at timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz,
    UNIQUE (kind, airflow_run_id)
);
CALL describe('run', 'A night, or a training run.', '{
    "run_id": "The run.",
    "kind": "night, training or retry.",
    "as_of": "The last day (UTC) whose data the run could use. Null for all data.",
    "airflow_run_id": "Airflow''s name for the run. Null from the command line.",
    "feeds": "The feeds that the run set out to do.",
    "status": "running, succeeded or failed.",
    "started_at": "When it began.",
    "finished_at": "When it ended."}', teach => true);

CREATE TABLE stage (
    stage_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    run_id integer NOT NULL REFERENCES run,
    stage text NOT NULL,
    feed text,
    shard integer,
    status text NOT NULL DEFAULT 'running' CHECK (status IN ('running', 'succeeded', 'failed')),
    summary text,
    started_at timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz
);
CREATE INDEX ON stage (run_id);
CALL describe('stage', 'One attempt at a stage of a run.', '{
    "stage_id": "The attempt.",
    "stage": "records, queue, ingest, validate, train, score, plan or report.",
    "shard": "Which part of the feed''s work, where it was divided among workers.",
    "summary": "What the stage did, or why it failed."}', teach => true);

CREATE TABLE plan (
    night date PRIMARY KEY,
    until timestamptz NOT NULL,
    run_id integer NOT NULL REFERENCES run
);
CALL describe('plan', 'Each night that has been planned, with the latest run that planned it.', '{
    "night": "The day (UTC) of the night''s run, or its as-of day.",
    "until": "The plan used only what was observed before this. infinity without an as-of day."}');
INSERT INTO glossary VALUES ('night', 'The day (UTC) of the night''s run, or its as-of day.');

CREATE VIEW clock AS
SELECT until, present, (present AT TIME ZONE 'UTC')::date AS today
FROM (SELECT coalesce(max(until), 'infinity') AS until FROM plan) latest,
     least(now(), until - interval '1 microsecond') AS present;
CALL describe('clock', 'The time that the views go by. It lags while every night so far has had an as-of day.', '{
    "until": "The end of the latest as-of day, or infinity.",
    "present": "Now, or the last moment of that day.",
    "today": "Its date (UTC)."}');

CREATE TABLE feed (
    feed text PRIMARY KEY,
    system text NOT NULL,
    simulated boolean NOT NULL,
    stale_after interval NOT NULL,
    definition jsonb NOT NULL,
    units jsonb NOT NULL,
    retired boolean NOT NULL DEFAULT false,
    ata_chapter text,
    life_component text,
    life_action text,
    watched_since timestamptz
);
CALL describe('feed', 'Each feed, as its file stood at its latest run.', '{
    "stale_after": "How long a position may send nothing before it counts as stale.",
    "retired": "Its feed file is gone. Its history stays, but it is no longer monitored.",
    "units": "Each channel''s unit.",
    "definition": "The feed file, with its defaults filled in.",
    "ata_chapter": "The chapter that its parts'' removals count under.",
    "life_component": "The component whose alert a short life belongs to.",
    "life_action": "What to do about a short life.",
    "watched_since": "When it was first planned with a model. No earlier failure counts as missed."}');

CREATE VIEW component_state AS
SELECT feed, component.key AS component, listed.state,
       coalesce(component.value -> 'words' ->> listed.state, listed.state) AS state_words,
       listed.place = 1 AS is_healthy
FROM feed,
     jsonb_each(definition -> 'components') AS component,
     jsonb_array_elements_text(component.value -> 'states') WITH ORDINALITY AS listed (state, place);
CALL describe('component_state', 'The states that each feed declares.', '{
    "state": "The component''s state.",
    "is_healthy": "True for the component''s healthy state.",
    "state_words": "That state, in the feed''s words for people."}', teach => true);

CREATE TABLE batch (
    batch_id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL REFERENCES feed,
    samples_key text,
    summary_key text,
    sketch_key text,
    units jsonb NOT NULL,
    run_id integer NOT NULL REFERENCES run
);
CALL describe('batch', 'Files that were ingested together, and their lake objects.', '{
    "samples_key": "The lake object with the resampled rows. Null once it has been pruned.",
    "units": "The unit of each channel in it.",
    "sketch_key": "The lake object with each recording''s lowest, mean and highest values.",
    "summary_key": "The lake object with a row per recording, which validation judges."}');

CREATE INDEX ON batch (feed);

CREATE VIEW batch_in_other_units AS
SELECT batch_id, feed FROM batch JOIN feed USING (feed)
WHERE CASE WHEN batch.units = feed.units THEN false ELSE batch.units || feed.units <> feed.units || batch.units END;
CALL describe('batch_in_other_units', 'Batches read before their feed changed a unit. No model is given them.');

CREATE VIEW unusable_batch AS
SELECT batch_id, feed FROM batch WHERE samples_key IS NULL UNION ALL TABLE batch_in_other_units;
CALL describe('unusable_batch', 'Batches that have been pruned, or are in other units.');

CREATE TABLE file (
    file_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL,
    path text NOT NULL,
    sha256 text,
    size_bytes bigint NOT NULL,
    stamp text NOT NULL,
    status text NOT NULL
        CHECK (status IN ('queued', 'waiting', 'pending', 'accepted', 'quarantined', 'duplicate', 'superseded')),
    reason text,
    was_accepted boolean NOT NULL DEFAULT false,
    reading_digest text,
    data_rows bigint,
    batch_id integer REFERENCES batch,
    run_id integer NOT NULL REFERENCES run,
    seen_at timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON file (feed, path);
CREATE INDEX ON file (feed, sha256);
CREATE INDEX file_by_run ON file (run_id);
CREATE INDEX ON file (feed, status, batch_id) WHERE status IN ('queued', 'waiting', 'pending', 'quarantined');
CALL describe('file', 'The ledger: each version of each file seen in the inbox.', '{
    "sha256": "The hash of the file''s content. Null where it was not read.",
    "size_bytes": "The file''s size.",
    "stamp": "Its size and modification time, or its ETag. A known stamp spares the file from being read again.",
    "status": "See tailwatch.files.",
    "reason": "Why it was not simply accepted.",
    "was_accepted": "Stays true when the file is superseded, so that a late copy of it is still a duplicate.",
    "reading_digest": "A fingerprint of the feed settings that it was read with. Null has it read again.",
    "data_rows": "The rows of data in the file.",
    "seen_at": "When it was taken from the inbox."}', teach => true);

CREATE TABLE monitored_position (
    position_id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL REFERENCES feed,
    tail text NOT NULL,
    position text NOT NULL
);
CREATE UNIQUE INDEX ON monitored_position (upper(tail), upper(position), feed);
CALL describe('monitored_position', 'Each place that a feed has had data from, spelt as it first was.');

-- This table and those of results have no foreign keys, which would triple the time of a COPY.
CREATE TABLE recording (
    recording_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    position_id integer NOT NULL,
    observed_at timestamptz NOT NULL,
    accepted boolean NOT NULL,
    file_id bigint NOT NULL,
    source_row bigint,
    batch_id integer NOT NULL,
    slot integer NOT NULL,
    sample_count integer NOT NULL,
    content_hash bigint,
    withdrawn boolean NOT NULL DEFAULT false,
    run_id integer NOT NULL,
    retired_run_id integer
);
CREATE INDEX ON recording (position_id, observed_at);
CREATE INDEX ON recording (position_id, observed_at) WHERE retired_run_id IS NULL AND NOT accepted;
-- A part's recordings are spread over every night's pages. Scoring and fingerprints read this index alone.
CREATE INDEX ON recording (position_id, observed_at) INCLUDE (recording_id, content_hash, batch_id, slot, sample_count)
    WHERE retired_run_id IS NULL AND accepted;
CREATE INDEX ON recording (file_id);
CALL describe('recording', 'Each recording read from a file.', '{
    "accepted": "False where it was set aside.",
    "content_hash": "A hash of its lowest, mean and highest values, to know it again under another tail or time.",
    "withdrawn": "A correction took it back. One that was only displaced returns when its rival is withdrawn.",
    "slot": "Its number inside its batch''s lake objects.",
    "sample_count": "Its rows in the lake."}');

CREATE TABLE problem (
    file_id bigint NOT NULL REFERENCES file,
    source_row bigint,
    column_name text,
    action text NOT NULL CHECK (action IN ('masked', 'dropped', 'set_aside', 'refused')),
    count bigint NOT NULL DEFAULT 1,
    reason text NOT NULL
);
CREATE INDEX ON problem (file_id);
CALL describe('problem', 'Damage inside a file.', '{
    "column_name": "The column at fault, where it is one.",
    "action": "See tailwatch.problems.",
    "count": "How many samples, rows or recordings had this problem.",
    "reason": "What was found, and where."}');

CREATE TABLE validation (
    run_id integer NOT NULL REFERENCES run,
    batch_id integer NOT NULL REFERENCES batch,
    expectation text NOT NULL,
    column_name text NOT NULL,
    arguments jsonb NOT NULL,
    checked integer NOT NULL,
    failed integer NOT NULL
);
CALL describe('validation', 'The result of one expectation on one batch.', '{
    "expectation": "Its type, in Great Expectations.",
    "column_name": "The channel or quality measure that it judged.",
    "arguments": "Its limits.",
    "checked": "The recordings judged.",
    "failed": "The recordings that failed it."}', teach => true);

-- Straight after a large load the planner still believes a table small. Analysing it after every load would
-- cost more as the history grows.
CREATE PROCEDURE analyse_if_grown(VARIADIC tables regclass[]) LANGUAGE plpgsql AS $$
DECLARE
    grown regclass;
BEGIN
    FOR grown IN
        SELECT oid FROM pg_class
        WHERE oid = ANY(tables) AND pg_relation_size(oid) > 1.25 * relpages * current_setting('block_size')::integer
    LOOP
        EXECUTE format('ANALYZE (SKIP_LOCKED) %s', grown);
    END LOOP;
END $$;
