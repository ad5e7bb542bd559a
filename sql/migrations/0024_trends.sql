CREATE TABLE trend_baseline (
    baseline_id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    feed text NOT NULL,
    signature text NOT NULL,
    effective_at timestamptz NOT NULL,
    recordings bigint NOT NULL,
    fitted jsonb NOT NULL,
    worse jsonb NOT NULL,
    run_id integer NOT NULL
);
CALL describe('trend_baseline', 'What each feed''s trends are judged against, as learned from its own recordings.', '{
    "baseline_id": "The fit.",
    "signature": "A hash of the parameters and conditions that it is for.",
    "effective_at": "The present of the run that fitted it.",
    "recordings": "How many the feed had then.",
    "fitted": "The regression on the conditions, and the scatter, wander and wear of sound parts.",
    "worse": "By parameter: 1 where a rise is worse, -1 where a fall is, and 0 where either may be."}');

CREATE TABLE trend (
    scoring_id bigint NOT NULL,
    parameter text NOT NULL,
    unit text,
    value double precision NOT NULL,
    expected double precision,
    smoothed double precision,
    shift double precision
);
CREATE INDEX ON trend (scoring_id);
CALL describe('trend', 'Each trended parameter of each scoring.', '{
    "parameter": "The channel or figure that is trended.",
    "unit": "Its unit.",
    "value": "As measured.",
    "expected": "What the fleet''s typical part reads in that recording''s conditions. Null where a condition is unknown.",
    "smoothed": "The recent level of value - expected, from this recording and earlier ones, without wild readings.",
    "shift": "Where the parameter is part of an open finding: how far it has moved from its reference, in its unit."}',
    teach => true);

CREATE TABLE trend_state (scoring_id bigint PRIMARY KEY, state jsonb NOT NULL);
CALL describe('trend_state', 'What a part''s next recording is judged from. A scoring with nothing to remember has no row.',
    '{"state": "Each open shift with its onset and reference, and each reference that was renewed lately."}');

ALTER TABLE finding ADD confirmed boolean NOT NULL DEFAULT false;
COMMENT ON COLUMN finding.confirmed IS 'It already rests on several recordings, so it opens an alert by itself.';

ALTER TABLE life ADD limit_of text, ADD due_within double precision, ADD distorted_since timestamptz;
COMMENT ON COLUMN life.limit_of IS 'For a time to a limit, the parameter that will reach it first. Null for a model''s life.';
COMMENT ON COLUMN life.due_within IS 'The part is due once rul_low is below this. Null where that is the horizon.';
COMMENT ON COLUMN life.distorted_since IS 'The onset of a probe, bleed or air data fault that is still open.';
