-- A row of a record file stays until its file is saved without it. Of rows with one key, the newest is in force.
CREATE TABLE installation_row (
    row_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    row_key text NOT NULL,
    feed text,
    serial text NOT NULL,
    part_number text,
    tail text NOT NULL,
    position text NOT NULL,
    installed_at timestamptz NOT NULL,
    removed_at timestamptz CHECK (removed_at >= installed_at),
    removed_at_is_day boolean NOT NULL,
    removal_reason text CHECK (removal_reason IN ('failure', 'scheduled', 'other', 'no_fault_found')),
    file_id bigint NOT NULL REFERENCES file,
    source_row bigint NOT NULL,
    run_id integer NOT NULL REFERENCES run,
    retired_run_id integer REFERENCES run
);
CALL describe('installation_row', 'Each row taken from an installations file.', '{
    "row_id": "The row, numbered in order of arrival.",
    "row_key": "What makes a later row a replacement of this one.",
    "feed": "The one feed that the row is for. Null for any feed with that tail and position.",
    "installed_at": "When the part was fitted.",
    "removed_at": "When it was removed. Null while it is on the aircraft.",
    "removed_at_is_day": "The record gave a date with no time of day.",
    "removal_reason": "failure, scheduled or other; or no_fault_found."}', teach => true);

CREATE TABLE inspection_row (
    row_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    row_key text NOT NULL,
    feed text,
    tail text NOT NULL,
    position text NOT NULL,
    component text NOT NULL,
    state text NOT NULL,
    from_time timestamptz NOT NULL,
    to_time timestamptz NOT NULL CHECK (to_time >= from_time),
    file_id bigint NOT NULL REFERENCES file,
    source_row bigint NOT NULL,
    run_id integer NOT NULL REFERENCES run,
    retired_run_id integer REFERENCES run
);
CALL describe('inspection_row', 'Each row taken from an inspections file.', '{
    "feed": "The one feed that the row is for. Null for any feed with that tail and position.",
    "from_time": "The first moment that the confirmed state holds for.",
    "to_time": "The last such moment."}', teach => true);

CREATE TABLE utilisation_row (
    row_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    row_key text NOT NULL,
    feed text,
    tail text NOT NULL,
    cycles_per_day double precision CHECK (cycles_per_day >= 0),
    hours_per_day double precision CHECK (hours_per_day BETWEEN 0 AND 24),
    file_id bigint NOT NULL REFERENCES file,
    source_row bigint NOT NULL,
    run_id integer NOT NULL REFERENCES run,
    retired_run_id integer REFERENCES run
);
CALL describe('utilisation_row', 'Each row taken from a utilisation file.', '{
    "feed": "The one feed that the row is for. Null for every feed.",
    "cycles_per_day": "The cycles that the aircraft is planned to fly each day.",
    "hours_per_day": "The hours that it is planned to fly each day."}', teach => true);

CREATE TABLE visit_row (
    row_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    row_key text NOT NULL,
    tail text NOT NULL,
    starts_at timestamptz NOT NULL,
    visit text,
    station text,
    file_id bigint NOT NULL REFERENCES file,
    source_row bigint NOT NULL,
    run_id integer NOT NULL REFERENCES run,
    retired_run_id integer REFERENCES run
);
CALL describe('visit_row', 'Each row taken from a visits file.', '{
    "starts_at": "When the aircraft goes in.",
    "visit": "What the visit is called, such as A-check.",
    "station": "Where it takes place."}', teach => true);

CREATE TABLE stock_row (
    row_id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    row_key text NOT NULL,
    part_number text NOT NULL,
    location text,
    quantity double precision NOT NULL CHECK (quantity >= 0),
    file_id bigint NOT NULL REFERENCES file,
    source_row bigint NOT NULL,
    run_id integer NOT NULL REFERENCES run,
    retired_run_id integer REFERENCES run
);
CALL describe('stock_row', 'Each row taken from a stock file.', '{
    "location": "The store.",
    "quantity": "The serviceable spares there."}', teach => true);

CREATE VIEW utilisation AS
SELECT DISTINCT ON (row_key) * FROM utilisation_row WHERE retired_run_id IS NULL ORDER BY row_key, row_id DESC;
CALL describe('utilisation', 'The utilisation rows in force.');

CREATE VIEW visit AS
SELECT DISTINCT ON (row_key) * FROM visit_row WHERE retired_run_id IS NULL ORDER BY row_key, row_id DESC;
CALL describe('visit', 'The visit rows in force.');

CREATE VIEW stock AS
SELECT DISTINCT ON (row_key) * FROM stock_row WHERE retired_run_id IS NULL ORDER BY row_key, row_id DESC;
CALL describe('stock', 'The stock rows in force.');

CREATE VIEW installation AS
SELECT DISTINCT ON (row_key) * FROM installation_row WHERE retired_run_id IS NULL ORDER BY row_key, row_id DESC;
CALL describe('installation', 'The installation rows in force.');

CREATE VIEW inspection AS
SELECT DISTINCT ON (row_key) * FROM inspection_row WHERE retired_run_id IS NULL ORDER BY row_key, row_id DESC;
CALL describe('inspection', 'The inspection rows in force.');

CREATE VIEW inspected_state AS
SELECT i.row_id, p.feed, p.position_id, s.component, s.state, i.from_time, i.to_time
FROM inspection i
JOIN monitored_position p
    ON upper(p.tail) = upper(i.tail) AND upper(p.position) = upper(i.position) AND p.feed = coalesce(i.feed, p.feed)
JOIN component_state s
    ON s.feed = p.feed AND upper(s.component) = upper(i.component)
    AND upper(i.state) IN (upper(s.state), upper(s.state_words));
CALL describe('inspected_state', 'The inspections that fit a feed, in each feed''s own spelling.');

CREATE TABLE tenure (
    feed text NOT NULL,
    position_id integer NOT NULL,
    part text NOT NULL,
    serial text,
    part_number text,
    since timestamptz NOT NULL,
    until timestamptz NOT NULL,
    removal_reason text,
    certain_since timestamptz NOT NULL,
    PRIMARY KEY (position_id, since)
);
CREATE INDEX ON tenure (feed, part);
CALL describe('tenure', 'Each position''s whole timeline, cut wherever its part changed. Rebuilt by refresh_feed.', '{
    "part": "Whose history this is: the serial in capitals, or a stand-in where no record names one.",
    "since": "When the span begins. -infinity before the first record.",
    "certain_since": "A day later than since, where the part before came off at an unknown time of that day.",
    "until": "The first moment after it. infinity while it lasts."}', teach => true);

CREATE TABLE part_change (
    feed text NOT NULL,
    part text NOT NULL,
    since timestamptz NOT NULL,
    change_id bigint GENERATED ALWAYS AS IDENTITY,
    PRIMARY KEY (feed, part)
);
CALL describe('part_change', 'Parts whose history has changed since they were scored. Scoring searches no other part''s past.', '{
    "since": "The time of the earliest recording or failure that the part has gained or lost.",
    "change_id": "Rises with each change."}');

-- The lock makes a feed's changes visible in the order of their numbers.
CREATE PROCEDURE note_changes(of_feed text, parts text[], moments timestamptz[])
LANGUAGE sql SET search_path = tailwatch_store AS $$
    SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    INSERT INTO part_change SELECT of_feed, part, min(at) FROM unnest(parts, moments) AS given (part, at) GROUP BY part
    ON CONFLICT (feed, part) DO UPDATE SET since = least(part_change.since, excluded.since), change_id = DEFAULT
$$;

-- In PL/pgSQL, because the view stint needs the alerts and so comes later.
CREATE PROCEDURE rebuild_tenures(of_feed text) LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
DECLARE
    former tenure[] := array(SELECT tenure FROM tenure WHERE feed = of_feed);
    parts text[];
    moments timestamptz[];
BEGIN
    DELETE FROM tenure WHERE feed = of_feed;
    WITH fitted AS (
        SELECT p.position_id, i.*, removed_at_is_day
        FROM stint i JOIN installation_row USING (row_id)
        JOIN monitored_position p ON upper(p.tail) = upper(i.tail) AND upper(p.position) = upper(i.position)
        WHERE p.feed = of_feed AND coalesce(i.feed, of_feed) = of_feed
          AND i.removed_at IS DISTINCT FROM i.installed_at
    ), change AS (
        SELECT DISTINCT ON (position_id, since) *
        FROM (
            SELECT position_id, installed_at AS since, serial, part_number, removal_reason FROM fitted
            UNION ALL
            -- Until another part is fitted, what was recorded on the day of a removal is the removed part's.
            SELECT position_id, coalesce((
                SELECT max(r.observed_at) + interval '1 microsecond' FROM recording r
                WHERE gone.removed_at_is_day AND r.position_id = gone.position_id AND r.retired_run_id IS NULL
                  AND r.observed_at >= gone.removed_at AND r.observed_at < least(gone.removed_at + interval '1 day', refitted_at)
                ), removed_at), NULL, NULL, NULL
            FROM (SELECT *, lead(installed_at) OVER (PARTITION BY position_id ORDER BY installed_at) AS refitted_at
                  FROM fitted) gone
            WHERE removed_at IS NOT NULL
            UNION ALL
            SELECT position_id, '-infinity', NULL, NULL, NULL FROM monitored_position WHERE feed = of_feed
        ) AS every_change
        ORDER BY position_id, since, serial NULLS LAST
    )
    INSERT INTO tenure
    SELECT of_feed, position_id,
           coalesce(upper(serial), tail || '/' || position
               || CASE WHEN isfinite(since) THEN '@' || (since AT TIME ZONE 'UTC') ELSE '' END),
           serial, part_number, since,
           lead(since, 1, 'infinity') OVER (PARTITION BY position_id ORDER BY since), removal_reason,
           since + CASE WHEN (position_id, since) IN (SELECT position_id, removed_at FROM fitted WHERE removed_at_is_day)
               THEN interval '1 day' ELSE interval '0' END
    FROM change JOIN monitored_position USING (position_id);

    SELECT array_agg(part), array_agg(moment) INTO parts, moments FROM (
        SELECT unnest(ARRAY[was.part, now.part]), moved.observed_at
        FROM unnest(former) was
        JOIN tenure now ON now.position_id = was.position_id AND now.part <> was.part
            AND now.since < was.until AND now.until > was.since
        CROSS JOIN LATERAL (
            SELECT observed_at FROM recording
            WHERE position_id = now.position_id AND accepted AND retired_run_id IS NULL
              AND observed_at >= greatest(was.since, now.since) AND observed_at < least(was.until, now.until)
            ORDER BY observed_at LIMIT 1
        ) moved
        UNION ALL
        -- A part starts a new life after a failure, so one that is only in the old or the new timeline counts too.
        SELECT part, until
        FROM (SELECT * FROM unnest(former) UNION ALL SELECT * FROM tenure WHERE feed = of_feed) either
        WHERE removal_reason = 'failure' GROUP BY part, position_id, until HAVING count(*) = 1
    ) changed (part, moment);
    CALL note_changes(of_feed, parts, moments);
END $$;

CREATE VIEW attributed_recording AS
SELECT r.recording_id, p.feed, r.position_id, p.tail, p.position, t.part, t.serial, t.part_number, r.observed_at,
       CASE WHEN t.removal_reason = 'failure' THEN t.until END AS failed_at,
       r.file_id, r.source_row, r.batch_id, r.slot, r.sample_count
FROM recording r
JOIN monitored_position p USING (position_id)
JOIN tenure t ON t.position_id = r.position_id AND r.observed_at >= t.since AND r.observed_at < t.until
WHERE r.accepted AND r.retired_run_id IS NULL;
CALL describe('attributed_recording', 'The recordings in use, each with the part that made it.', '{
    "failed_at": "When this installation of the part ended in failure.",
    "slot": "Its number inside its batch''s lake objects.",
    "sample_count": "Its rows in the lake."}');
