-- Tables live in tailwatch_store. The schema tailwatch holds only what users query.
CREATE SCHEMA IF NOT EXISTS tailwatch;
COMMENT ON SCHEMA tailwatch IS 'Tailwatch''s results, as views.';
COMMENT ON SCHEMA tailwatch_store IS 'The tables behind the views of the schema tailwatch. Not a stable interface.';

CREATE TABLE glossary (column_name text PRIMARY KEY, meaning text NOT NULL);

INSERT INTO glossary VALUES
    ('batch_id', 'The group of files that were ingested together.'),
    ('component', 'What was judged: a component, a control surface or a sensor.'),
    ('evidence', 'What the result rests on, in plain words.'),
    ('feed', 'The feed''s name.'),
    ('file_id', 'The file, in the ledger.'),
    ('model_version', 'The model''s version number.'),
    ('observed_at', 'The recording''s start, or the flight''s time.'),
    ('part_number', 'The part number, from the installation records.'),
    ('path', 'The file''s path inside its feed''s inbox folder.'),
    ('position', 'The place on the aircraft.'),
    ('position_id', 'The monitored position.'),
    ('recording_id', 'The recording: a cycle, start, flight, snapshot or engine row.'),
    ('retired_run_id', 'The run that replaced or withdrew this row. Null while it holds.'),
    ('run_id', 'The run that wrote this row.'),
    ('scoring_id', 'One scoring of one recording.'),
    ('serial', 'The part''s serial number. Null where no installation record names one.'),
    ('simulated', 'True where the data comes from a simulator, not from an aircraft.'),
    ('source_file', 'The path of the file that this came from, inside its feed''s inbox folder.'),
    ('source_row', 'The line of the source file, from 1.'),
    ('system', 'The kind of equipment.'),
    ('tail', 'The aircraft.');

-- A column takes its comment from `meanings`, or else from the glossary. One with neither stops the migration.
-- With `teach`, the meanings join the glossary, for the views that pass these columns on.
CREATE PROCEDURE describe(relation regclass, purpose text, meanings jsonb DEFAULT '{}', teach boolean DEFAULT false)
LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
DECLARE
    name text;
    comment text;
BEGIN
    EXECUTE format('COMMENT ON %s %s IS %L',
        (SELECT CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END FROM pg_class WHERE oid = relation),
        relation, purpose);
    FOR name, comment IN
        SELECT attname, coalesce(meanings ->> attname, meaning)
        FROM pg_attribute LEFT JOIN glossary ON column_name = attname
        WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped
    LOOP
        IF comment IS NULL THEN
            RAISE 'column % of % has no comment', name, relation;
        END IF;
        EXECUTE format('COMMENT ON COLUMN %s.%I IS %L', relation, name, comment);
    END LOOP;
    IF teach THEN
        INSERT INTO glossary SELECT * FROM jsonb_each_text(meanings) ON CONFLICT DO NOTHING;
    END IF;
END $$;

CALL describe('glossary', 'Comments for columns that mean the same wherever they stand.',
    '{"column_name": "The column''s name.", "meaning": "Its comment."}');
CALL describe('migration', 'The migrations that this database has had.',
    '{"name": "The SQL file.", "sha256": "Its checksum.", "applied_at": "When it ran."}');
