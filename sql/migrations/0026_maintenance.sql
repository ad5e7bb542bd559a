CREATE TABLE maintenance_row (
    row_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    row_key text NOT NULL,
    feed text,
    system text,
    ata_chapter text,
    tail text NOT NULL,
    position text,
    done_at timestamptz NOT NULL,
    done_at_is_day boolean NOT NULL,
    action text NOT NULL CHECK (action IN ('wash', 'overhaul', 'rigging', 'sensor', 'other')),
    note text,
    file_id bigint NOT NULL REFERENCES file,
    source_row bigint NOT NULL,
    run_id integer NOT NULL REFERENCES run,
    retired_run_id integer REFERENCES run
);
INSERT INTO glossary VALUES
    ('done_at', 'When the work was done. For a date with no time of day, the start of that day.'),
    ('done_at_is_day', 'The record gave a date with no time of day.');
CALL describe('maintenance_row', 'Each row taken from a maintenance file.', '{
    "feed": "The one feed that the row is for. Null for every feed of its system.",
    "system": "The system that the row states, or that its action names.",
    "ata_chapter": "The ATA chapter that the row states, in two digits.",
    "position": "The place on the aircraft. Null for every place of its system.",
    "action": "wash, overhaul, rigging, sensor or other.",
    "note": "The record''s own words."}');

CREATE TABLE feed_maintenance (
    feed text NOT NULL,
    position_id integer NOT NULL,
    part text NOT NULL,
    done_at timestamptz NOT NULL,
    done_at_is_day boolean NOT NULL,
    action text NOT NULL
);
CREATE INDEX ON feed_maintenance (feed, part, done_at);
CALL describe('feed_maintenance', 'The maintenance that reaches each feed, by the part it was done on. Rebuilt by refresh_feed.',
    '{"action": "As in maintenance_row."}');

COMMENT ON COLUMN attribution.kind IS 'installations, inspections or maintenance.';
COMMENT ON COLUMN attribution.subject IS
    'The serial of an installation or the component of an inspection, in capitals; or the row_id of maintenance.';
