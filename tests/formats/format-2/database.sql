


SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;


CREATE SCHEMA tailwatch;



COMMENT ON SCHEMA tailwatch IS 'Tailwatch''s results, as views.';



CREATE SCHEMA tailwatch_store;



COMMENT ON SCHEMA tailwatch_store IS 'The tables behind the views of the schema tailwatch. Not a stable interface.';



CREATE FUNCTION tailwatch.accept_input_change(feed text, note text, actor text DEFAULT SESSION_USER) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $_$
DECLARE
    of_feed ALIAS FOR $1;
    why ALIAS FOR $2;
    accepted integer[];
    parts text[];
    moments timestamptz[];
    planned_until timestamptz;
BEGIN
    IF btrim(coalesce(why, '')) = '' THEN
        RAISE 'Give a note that says why the change is real.';
    END IF;
    -- Waits for any night that is planning.
    LOCK alert IN ROW EXCLUSIVE MODE;
    PERFORM pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    accepted := array(SELECT h.change_id FROM held_span h WHERE h.feed = of_feed AND until = 'infinity');
    IF cardinality(accepted) = 0 THEN
        RAISE 'No change in the input of % is being held. The view input_changes lists them.', of_feed;
    END IF;

    UPDATE input_change SET accepted_at = now(), accepted_by = actor, note = why,
        accepted_until = (SELECT max(last_data_at) FROM position_state s WHERE s.feed = of_feed),
        accepted_training_id = (SELECT max(training_id) FROM training t WHERE t.feed = of_feed)
    WHERE change_id = ANY(accepted);
    WITH released AS (DELETE FROM held_span WHERE change_id = ANY(accepted) RETURNING position_id, since)
    SELECT array_agg(t.part), array_agg(r.since) INTO parts, moments
    FROM released r JOIN installation_period t ON t.position_id = r.position_id AND t.until > r.since;
    DELETE FROM notice n WHERE n.kind = 'input change' AND n.feed = of_feed;
    CALL note_changes(of_feed, parts, moments);
    SELECT until INTO planned_until FROM clock;
    CALL refresh_feed(of_feed, planned_until);
    RETURN format('The change in %s is accepted. Its results count from now, and the next night trains the feed again.', of_feed);
END $_$;



COMMENT ON FUNCTION tailwatch.accept_input_change(feed text, note text, actor text) IS 'Say that a change on most of the fleet is real, so that its results count.';



CREATE FUNCTION tailwatch.ack_alert(alert_id integer, note text DEFAULT NULL::text, actor text DEFAULT SESSION_USER) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $$
DECLARE
    target alert := lock_alert(alert_id);
BEGIN
    UPDATE alert a SET status = 'acknowledged', snoozed_until = NULL WHERE a.alert_id = target.alert_id;
    CALL log_alert(alert_id, 'acknowledged', actor, note);
    RETURN format('Alert %s is acknowledged.', alert_id);
END $$;



COMMENT ON FUNCTION tailwatch.ack_alert(alert_id integer, note text, actor text) IS 'Say that an alert has been seen. It opens again if it worsens.';



CREATE FUNCTION tailwatch.close_alert(alert_id integer, outcome text, state text DEFAULT NULL::text, note text DEFAULT NULL::text, component text DEFAULT NULL::text, done_at timestamp with time zone DEFAULT NULL::timestamp with time zone, actor text DEFAULT SESSION_USER, replace boolean DEFAULT false) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $$
#variable_conflict use_variable
DECLARE
    target alert := lock_alert(alert_id, may_be_closed => true);
    latest timestamptz := (SELECT greatest(present, target.last_seen_at) FROM clock);
    until_now timestamptz := (SELECT c.until FROM clock c);
    choices text;
BEGIN
    outcome := translate(lower(outcome), '- ', '__');
    IF outcome IS NULL OR outcome NOT IN ('confirmed', 'no_fault_found') THEN
        RAISE 'The outcome must be confirmed or no_fault_found, not %.', quote_nullable(outcome);
    ELSIF outcome = 'no_fault_found' AND coalesce(state, component) IS NOT NULL THEN
        RAISE 'A state or component goes with the outcome confirmed, not with no_fault_found.';
    ELSIF done_at NOT BETWEEN target.first_seen_at AND greatest(latest, now()) THEN
        RAISE 'The work must have been done between %, when the problem first showed, and now.', target.first_seen_at;
    END IF;

    IF target.outcome IN ('confirmed', 'no_fault_found') AND replace IS NOT TRUE THEN
        RAISE 'Alert % is already closed: %. To change that finding, add --replace, or replace => true in SQL.',
            alert_id, concat_ws(', ', replace(target.outcome, '_', ' '), target.component_found, target.state_found);
    END IF;

    IF outcome = 'confirmed' THEN
        component := coalesce(component, target.component);
        state := coalesce(state, target.state);
        SELECT string_agg(s.component || ' ' || s.state, ', ') INTO choices
        FROM component_state s WHERE s.feed = target.feed AND NOT s.is_healthy;
        -- Only the states that a feed declares can become labels. Other findings are kept as they were typed.
        IF choices IS NOT NULL AND (target.kind = 'fault' OR component <> target.component) THEN
            SELECT s.component, s.state INTO component, state
            FROM component_state s
            WHERE s.feed = target.feed AND NOT s.is_healthy AND upper(s.component) = upper(component)
              AND upper(state) IN (upper(s.state), upper(s.state_words));
            IF NOT FOUND THEN
                RAISE 'Name the component and state that were found. % knows: %.', target.feed, choices;
            END IF;
        END IF;
    END IF;

    UPDATE alert a
    SET status = 'closed', snoozed_until = NULL, closed_at = coalesce(done_at, a.closed_at, latest),
        outcome = outcome, component_found = component, state_found = state
    WHERE a.alert_id = alert_id;
    CALL log_alert(alert_id, 'closed', actor, concat_ws(': ', concat_ws(' ', outcome, component, state), note));
    -- no_fault_found reclassifies a removal for failure, which the next training must see.
    CALL refresh_feed(target.feed, until_now);
    RETURN format('Alert %s is closed: %s.', alert_id, concat_ws(', ', replace(outcome, '_', ' '), state));
END $$;



COMMENT ON FUNCTION tailwatch.close_alert(alert_id integer, outcome text, state text, note text, component text, done_at timestamp with time zone, actor text, replace boolean) IS 'Close an alert as confirmed or no_fault_found, or give one of those outcomes to an alert that the night closed.';



CREATE FUNCTION tailwatch.snooze_alert(alert_id integer, until date, note text DEFAULT NULL::text, actor text DEFAULT SESSION_USER) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $$
DECLARE
    target alert := lock_alert(alert_id);
    today date := (SELECT c.today FROM clock c);
BEGIN
    IF until IS NULL OR until <= today OR NOT isfinite(until) THEN
        RAISE 'An alert can be snoozed only until a day after %.', today;
    END IF;
    UPDATE alert a SET status = 'snoozed', snoozed_until = until WHERE a.alert_id = target.alert_id;
    CALL log_alert(alert_id, 'snoozed', actor, concat_ws(': ', 'until ' || until, note));
    RETURN format('Alert %s is snoozed until %s.', alert_id, until);
END $$;



COMMENT ON FUNCTION tailwatch.snooze_alert(alert_id integer, until date, note text, actor text) IS 'Take an alert off the worklist until a day, or until it worsens.';



CREATE PROCEDURE tailwatch_store.analyse_if_grown(VARIADIC tables regclass[])
    LANGUAGE plpgsql
    AS $$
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



CREATE FUNCTION tailwatch_store.confirmed_labels(of_feed text, before timestamp with time zone) RETURNS TABLE(recording_id bigint, position_id integer, observed_at timestamp with time zone, component text, state text)
    LANGUAGE sql STABLE
    AS $$
    SELECT DISTINCT ON (r.recording_id, c.component) r.recording_id, r.position_id, observed_at, component, state
    FROM confirmed_state c
    JOIN current_recording r ON r.position_id = c.position_id AND r.observed_at BETWEEN c.from_time AND c.to_time
    WHERE c.feed = of_feed AND c.to_time < before
    ORDER BY r.recording_id, c.component, c.row_id DESC
$$;



CREATE PROCEDURE tailwatch_store.describe(IN relation regclass, IN purpose text, IN meanings jsonb DEFAULT '{}'::jsonb, IN teach boolean DEFAULT false)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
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



CREATE PROCEDURE tailwatch_store.grant_reading(IN reader name)
    LANGUAGE plpgsql
    AS $$
BEGIN
    -- A restored dump has PostgreSQL's default again, which lets anyone call a function.
    REVOKE ALL ON ALL FUNCTIONS IN SCHEMA tailwatch FROM PUBLIC;
    EXECUTE format('GRANT USAGE ON SCHEMA tailwatch TO %I', reader);
    EXECUTE format('GRANT SELECT ON ALL TABLES IN SCHEMA tailwatch TO %I', reader);
    EXECUTE format('ALTER DEFAULT PRIVILEGES IN SCHEMA tailwatch GRANT SELECT ON TABLES TO %I', reader);
END $$;



COMMENT ON PROCEDURE tailwatch_store.grant_reading(IN reader name) IS 'Let a role read the views, present and future, and nothing else.';



CREATE FUNCTION tailwatch_store.hours_until(totals double precision[], days double precision) RETURNS double precision
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT totals[367 - ceil(days)::integer] * (1 - ceil(days) + days) + totals[368 - ceil(days)::integer] * (ceil(days) - days)
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;


CREATE TABLE tailwatch_store.file (
    file_id bigint NOT NULL,
    feed text NOT NULL,
    path text NOT NULL,
    sha256 text,
    size_bytes bigint NOT NULL,
    stamp text NOT NULL,
    status text NOT NULL,
    reason text,
    was_accepted boolean DEFAULT false NOT NULL,
    reading_digest text,
    data_rows bigint,
    batch_id integer,
    run_id integer NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    raw_path bytea,
    superseded_by bigint,
    conflicts_with bigint,
    CONSTRAINT file_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'waiting'::text, 'pending'::text, 'accepted'::text, 'quarantined'::text, 'duplicate'::text, 'superseded'::text, 'held'::text, 'withdrawn'::text, 'dismissed'::text, 'gone'::text])))
);



COMMENT ON TABLE tailwatch_store.file IS 'The ledger: each version of each file seen in the inbox.';



COMMENT ON COLUMN tailwatch_store.file.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.file.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.file.path IS 'The file''s path inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch_store.file.sha256 IS 'The hash of the file''s content. Null where it was not read.';



COMMENT ON COLUMN tailwatch_store.file.size_bytes IS 'The file''s size.';



COMMENT ON COLUMN tailwatch_store.file.stamp IS 'Its size and modification time, or its ETag. A known stamp spares the file from being read again.';



COMMENT ON COLUMN tailwatch_store.file.status IS 'See tailwatch.files.';



COMMENT ON COLUMN tailwatch_store.file.reason IS 'Why it was not simply accepted.';



COMMENT ON COLUMN tailwatch_store.file.was_accepted IS 'Stays true when the file is superseded, so that a late copy of it is still a duplicate.';



COMMENT ON COLUMN tailwatch_store.file.reading_digest IS 'A fingerprint of the feed settings that it was read with. Null has it read again.';



COMMENT ON COLUMN tailwatch_store.file.data_rows IS 'The rows of data in the file.';



COMMENT ON COLUMN tailwatch_store.file.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.file.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.file.seen_at IS 'When it was taken from the inbox.';



COMMENT ON COLUMN tailwatch_store.file.raw_path IS 'The bytes of a path that is not UTF-8. Null for any other.';



COMMENT ON COLUMN tailwatch_store.file.superseded_by IS 'The later file that took its place.';



COMMENT ON COLUMN tailwatch_store.file.conflicts_with IS 'A file with the same content, whose path gives another tail, position or time.';



CREATE FUNCTION tailwatch_store.known_file(of_feed text, of_path text, digest text, ignored_statuses text[]) RETURNS SETOF tailwatch_store.file
    LANGUAGE sql STABLE
    AS $$
    SELECT * FROM (
        SELECT * FROM file WHERE feed = of_feed AND path = of_path AND status <> ALL(ignored_statuses)
        ORDER BY file_id DESC LIMIT 1
    ) latest
    WHERE reading_digest IS NOT NULL AND (status NOT IN ('quarantined', 'held') OR reading_digest = digest)
$$;



CREATE FUNCTION tailwatch_store.last_judged_life(of_feed text, of_part text, of_life text, up_to timestamp with time zone, or_by_age boolean) RETURNS TABLE(scoring_id bigint, observed_at timestamp with time zone)
    LANGUAGE sql STABLE
    AS $$
    SELECT scoring_id, observed_at FROM (
        SELECT decided.* FROM installation_period t CROSS JOIN LATERAL (
            SELECT c.scoring_id, r.observed_at, l.counts AS has_life
            FROM current_recording r
            CROSS JOIN LATERAL (SELECT scoring_id FROM current_scoring WHERE recording_id = r.recording_id LIMIT 1) c
            LEFT JOIN LATERAL (
                SELECT result_status = 'judged' AND (or_by_age OR NOT by_age) AS counts
                FROM life WHERE scoring_id = c.scoring_id LIMIT 1) l ON true
            WHERE r.position_id = t.position_id
              AND r.observed_at >= t.since AND r.observed_at < t.until AND r.observed_at <= up_to
              AND NOT EXISTS (
                  SELECT FROM held_span h
                  WHERE h.position_id = r.position_id AND r.observed_at >= h.since AND r.observed_at < h.until)
              AND (l.counts OR (SELECT healthy FROM finding WHERE (scoring_id, component) = (c.scoring_id, of_life)))
            ORDER BY r.observed_at DESC LIMIT 1
        ) decided
        WHERE (t.feed, t.part) = (of_feed, of_part) AND NOT EXISTS (
            SELECT FROM installation_period failed
            WHERE (failed.feed, failed.part) = (of_feed, of_part) AND failed.removal_reason = 'failure'
              AND failed.until BETWEEN t.until AND up_to)
        ORDER BY observed_at DESC LIMIT 1
    ) latest WHERE has_life
$$;



CREATE TABLE tailwatch_store.alert (
    alert_id integer NOT NULL,
    feed text NOT NULL,
    part text NOT NULL,
    component text NOT NULL,
    tail text NOT NULL,
    "position" text NOT NULL,
    serial text,
    part_number text,
    kind text NOT NULL,
    state text NOT NULL,
    severity text NOT NULL,
    ata_chapter text,
    evidence text NOT NULL,
    action text NOT NULL,
    first_seen_at timestamp with time zone NOT NULL,
    last_seen_at timestamp with time zone NOT NULL,
    scoring_id bigint NOT NULL,
    opening_recording_id bigint NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    snoozed_until date,
    closed_at timestamp with time zone,
    outcome text,
    component_found text,
    state_found text,
    grave boolean DEFAULT false NOT NULL,
    CONSTRAINT alert_check CHECK (((snoozed_until IS NOT NULL) = (status = 'snoozed'::text))),
    CONSTRAINT alert_check1 CHECK (((closed_at IS NOT NULL) = (status = 'closed'::text))),
    CONSTRAINT alert_kind_check CHECK ((kind = ANY (ARRAY['life'::text, 'fault'::text]))),
    CONSTRAINT alert_outcome_check CHECK ((outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text, 'cleared'::text, 'removed'::text, 'merged'::text, 'withdrawn'::text, 'retired'::text]))),
    CONSTRAINT alert_severity_check CHECK ((severity = ANY (ARRAY['watch'::text, 'warning'::text, 'urgent'::text]))),
    CONSTRAINT alert_status_check CHECK ((status = ANY (ARRAY['open'::text, 'acknowledged'::text, 'snoozed'::text, 'closed'::text])))
);



COMMENT ON TABLE tailwatch_store.alert IS 'Each problem of a part, as it stands.';



COMMENT ON COLUMN tailwatch_store.alert.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch_store.alert.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.alert.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.alert.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.alert.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.alert."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.alert.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.alert.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.alert.kind IS 'See tailwatch.alerts.';



COMMENT ON COLUMN tailwatch_store.alert.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.alert.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';



COMMENT ON COLUMN tailwatch_store.alert.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch_store.alert.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch_store.alert.action IS 'What the feed suggests doing.';



COMMENT ON COLUMN tailwatch_store.alert.first_seen_at IS 'The time of the first recording that showed the problem.';



COMMENT ON COLUMN tailwatch_store.alert.last_seen_at IS 'The time of the latest one.';



COMMENT ON COLUMN tailwatch_store.alert.scoring_id IS 'The latest result that showed it.';



COMMENT ON COLUMN tailwatch_store.alert.opening_recording_id IS 'The recording that opened it. Whichever part made that recording has the alert.';



COMMENT ON COLUMN tailwatch_store.alert.opened_at IS 'When the night raised it.';



COMMENT ON COLUMN tailwatch_store.alert.status IS 'See tailwatch.alerts.';



COMMENT ON COLUMN tailwatch_store.alert.snoozed_until IS 'The day on which a snoozed alert returns.';



COMMENT ON COLUMN tailwatch_store.alert.closed_at IS 'When the problem ended: the work was done, the part came off, or the alert cleared.';



COMMENT ON COLUMN tailwatch_store.alert.outcome IS 'See tailwatch.alerts.';



COMMENT ON COLUMN tailwatch_store.alert.component_found IS 'The component that was found at fault.';



COMMENT ON COLUMN tailwatch_store.alert.state_found IS 'The state that it was found in.';



COMMENT ON COLUMN tailwatch_store.alert.grave IS 'A grave finding is among its evidence, so normal readings clear it only once a person has seen it.';



CREATE FUNCTION tailwatch_store.lock_alert(wanted integer, may_be_closed boolean DEFAULT false) RETURNS tailwatch_store.alert
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
DECLARE
    target alert;
BEGIN
    -- Waits for any night that is changing alerts.
    LOCK alert IN ROW EXCLUSIVE MODE;
    SELECT * INTO target FROM alert WHERE alert_id = wanted FOR UPDATE;
    IF NOT FOUND THEN
        RAISE 'There is no alert %.', wanted;
    ELSIF target.status = 'closed' AND NOT may_be_closed THEN
        RAISE 'Alert % is closed (%).', wanted, target.outcome;
    END IF;
    RETURN target;
END $$;



CREATE PROCEDURE tailwatch_store.log_alert(IN of_alert integer, IN what text, IN who text, IN remark text, IN by_run integer DEFAULT NULL::integer)
    LANGUAGE sql
    SET search_path TO 'tailwatch_store'
    AS $$
    INSERT INTO alert_event (alert_id, event, night, happened_at, actor, note, severity, status, run_id)
    SELECT alert_id, what, today, CASE WHEN by_run IS NULL THEN now() ELSE present END, who, nullif(remark, ''),
           severity, status, by_run
    FROM alert, clock WHERE alert_id = of_alert;
$$;



CREATE PROCEDURE tailwatch_store.note_changes(IN of_feed text, IN parts text[], IN moments timestamp with time zone[])
    LANGUAGE sql
    SET search_path TO 'tailwatch_store'
    AS $$
    SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    INSERT INTO part_change SELECT of_feed, part, min(at) FROM unnest(parts, moments) AS given (part, at) GROUP BY part
    ON CONFLICT (feed, part) DO UPDATE SET since = least(part_change.since, excluded.since), change_id = DEFAULT
$$;



CREATE PROCEDURE tailwatch_store.rebuild_installation_periods(IN of_feed text)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
DECLARE
    former installation_period[] := array(SELECT installation_period FROM installation_period WHERE feed = of_feed);
    parts text[];
    moments timestamptz[];
BEGIN
    DELETE FROM installation_period WHERE feed = of_feed;
    WITH fitted AS (
        SELECT p.position_id, i.*
        FROM classified_installation i JOIN feed_installation reached USING (row_id)
        JOIN monitored_position p ON upper(p.tail) = upper(i.tail) AND upper(p.position) = upper(i.position)
        WHERE p.feed = of_feed AND reached.feed = of_feed AND i.removed_at IS DISTINCT FROM i.installed_at
    ), change AS (
        SELECT DISTINCT ON (position_id, since) *
        FROM (
            SELECT position_id, installed_at AS since, serial, part_number, removal_reason FROM fitted
            UNION ALL
            -- Where a removal has no time of day, that day's recordings are the removed part's until another is fitted.
            SELECT position_id, coalesce((
                SELECT max(r.observed_at) + interval '1 microsecond' FROM recording r
                WHERE gone.removed_at_is_day AND r.position_id = gone.position_id AND r.retired_run_id IS NULL
                  AND r.observed_at >= gone.removed_at AND r.observed_at < least(gone.removed_at + interval '1 day', refitted_at)
                ), removed_at), NULL, NULL, NULL
            FROM (SELECT *, lead(installed_at) OVER (PARTITION BY position_id ORDER BY installed_at) AS refitted_at
                  FROM fitted) gone
            WHERE removed_at <= coalesce(refitted_at, 'infinity')
            UNION ALL
            SELECT position_id, '-infinity', NULL, NULL, NULL FROM monitored_position WHERE feed = of_feed
        ) AS every_change
        ORDER BY position_id, since, serial NULLS LAST
    )
    INSERT INTO installation_period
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
        JOIN installation_period now ON now.position_id = was.position_id AND now.part <> was.part
            AND now.since < was.until AND now.until > was.since
        CROSS JOIN LATERAL (
            SELECT observed_at FROM current_recording
            WHERE position_id = now.position_id
              AND observed_at >= greatest(was.since, now.since) AND observed_at < least(was.until, now.until)
            ORDER BY observed_at LIMIT 1
        ) moved
        UNION ALL
        -- A failure starts a new life, so a failure that was added or removed is a change too.
        SELECT part, until
        FROM (SELECT * FROM unnest(former) UNION ALL SELECT * FROM installation_period WHERE feed = of_feed) either
        WHERE removal_reason = 'failure' GROUP BY part, position_id, until HAVING count(*) = 1
    ) changed (part, moment);
    CALL note_changes(of_feed, parts, moments);
END $$;



CREATE PROCEDURE tailwatch_store.refresh_feed(IN of_feed text, IN before timestamp with time zone DEFAULT 'infinity'::timestamp with time zone)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
DECLARE
    had_life text[];
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    CALL store_feed_installations(of_feed);
    CALL rebuild_installation_periods(of_feed);
    CALL analyse_if_grown('installation_period');
    WITH former AS (DELETE FROM position_state WHERE feed = of_feed RETURNING part, life_scoring_id)
    SELECT array(SELECT part FROM former WHERE life_scoring_id IS NOT NULL) INTO had_life;
    IF (SELECT retired FROM feed WHERE feed = of_feed) THEN
        RETURN;
    END IF;

    INSERT INTO position_state
    SELECT of_feed, p.tail, p.position, p.position_id, here.part, here.serial, here.part_number,
           here.serial IS NULL AND here.since > greatest(seen.accepted_at, seen.rejected_at),
           seen.accepted_at, seen.rejected_at,
           latest.scoring_id, latest.observed_at, latest.model_version, latest.run_id, latest.passed
    FROM monitored_position p
    CROSS JOIN LATERAL (
        SELECT (SELECT max(observed_at) FROM current_recording
                WHERE position_id = p.position_id AND observed_at < before) AS accepted_at,
               (SELECT max(observed_at) FROM recording
                WHERE position_id = p.position_id AND retired_run_id IS NULL AND NOT accepted
                  AND observed_at < least(before, now() + interval '2 days')) AS rejected_at
    ) seen
    CROSS JOIN LATERAL (
        SELECT * FROM installation_period
        WHERE position_id = p.position_id AND since <= greatest(now(), seen.accepted_at) AND since < before
        ORDER BY since DESC LIMIT 1
    ) here
    -- A moved part brings its latest result along, unless it has failed since.
    LEFT JOIN LATERAL (
        SELECT scored.*
        FROM installation_period t
        CROSS JOIN LATERAL (
            SELECT s.*, r.observed_at
            FROM current_recording r JOIN current_scoring s USING (recording_id)
            WHERE r.position_id = t.position_id
              AND r.observed_at >= t.since AND r.observed_at < least(t.until, before)
            ORDER BY r.observed_at DESC LIMIT 1
        ) scored
        WHERE t.feed = of_feed AND t.part = here.part AND NOT EXISTS (
            SELECT FROM installation_period failed
            WHERE failed.feed = of_feed AND failed.part = here.part AND failed.removal_reason = 'failure'
              AND failed.until BETWEEN t.until AND here.since)
        ORDER BY scored.observed_at DESC LIMIT 1
    ) latest ON true
    WHERE p.feed = of_feed AND coalesce(seen.accepted_at, seen.rejected_at) IS NOT NULL;
    CALL refresh_verdicts(of_feed, had_life);

    -- For a week after a move, a part's own rate mostly reflects its old aircraft, so use the previous part's.
    UPDATE position_state s SET use_source = 'recent flying', use_per_day = coalesce((
        SELECT earlier.use_per_day
        FROM installation_period here
        CROSS JOIN LATERAL (
            SELECT recording_id FROM current_recording
            WHERE position_id = here.position_id AND observed_at < here.since
            ORDER BY observed_at DESC LIMIT 1
        ) r
        JOIN current_scoring c USING (recording_id)
        JOIN life earlier ON earlier.scoring_id = c.scoring_id AND earlier.use_per_day > 0
        WHERE here.position_id = s.position_id AND here.part = s.part
          AND here.since > s.observed_at - interval '7 days'
          AND EXISTS (SELECT FROM installation_period WHERE feed = of_feed AND part = s.part AND since < here.since)
        ORDER BY here.since DESC LIMIT 1), l.use_per_day)
    FROM life l WHERE s.feed = of_feed AND l.scoring_id = coalesce(s.life_scoring_id, s.scoring_id);

    UPDATE position_state s SET use_source = 'utilisation record', use_per_day = planned.use_per_day
    FROM life l, planned_use planned
    WHERE s.feed = of_feed AND l.scoring_id = coalesce(s.life_scoring_id, s.scoring_id)
      AND (planned.feed, planned.tail, planned.unit) = (of_feed, upper(s.tail), l.unit);

    -- Installed parts that have never sent data.
    INSERT INTO position_state (feed, tail, position, part, serial, part_number)
    SELECT of_feed, i.tail, i.position, upper(i.serial), i.serial, i.part_number
    FROM feed_installation reached JOIN installation_row i USING (row_id)
    WHERE reached.feed = of_feed AND i.installed_at < before AND coalesce(i.removed_at, 'infinity') >= before
      AND (upper(i.tail), upper(i.position)) NOT IN (
          SELECT upper(tail), upper(position) FROM position_state WHERE feed = of_feed)
    ON CONFLICT DO NOTHING;
END $$;



CREATE PROCEDURE tailwatch_store.refresh_verdicts(IN of_feed text, IN had_life text[])
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
DECLARE
    of_life text := (SELECT life_component FROM feed WHERE feed = of_feed);
BEGIN
    UPDATE position_state SET result_status = 'judged' WHERE feed = of_feed AND passed IS NOT NULL;

    UPDATE position_state s SET (result_status, reason) = (
        SELECT result_status, reason FROM (
            SELECT result_status, evidence, '' FROM life WHERE scoring_id = s.scoring_id
            UNION ALL
            SELECT result_status, evidence, component FROM finding WHERE scoring_id = s.scoring_id
            UNION ALL
            VALUES ('not judged', 'Its system gave no verdict on the latest recording.', NULL)
        ) result (result_status, reason, component)
        WHERE result_status <> 'judged' ORDER BY result_status, component LIMIT 1)
    WHERE feed = of_feed AND passed IS NULL AND scoring_id IS NOT NULL;

    UPDATE position_state s SET passed = NULL, result_status = 'cannot tell', reason = h.reason
    FROM held_recording h JOIN scoring c USING (recording_id)
    WHERE s.feed = of_feed AND h.feed = of_feed AND c.scoring_id = s.scoring_id;

    UPDATE position_state s SET life_scoring_id = s.scoring_id, life_observed_at = s.observed_at
    WHERE feed = of_feed
      AND (SELECT result_status = 'judged' FROM life WHERE scoring_id = s.scoring_id)
      AND (passed IS NOT NULL OR (SELECT recording_id FROM scoring WHERE scoring_id = s.scoring_id) NOT IN (
          SELECT recording_id FROM held_recording WHERE feed = of_feed));

    -- Where the latest recording gave no judged life, carry the last one forward.
    UPDATE position_state s SET (life_scoring_id, life_observed_at) = (
        SELECT * FROM last_judged_life(of_feed, s.part, of_life, s.observed_at, true))
    WHERE feed = of_feed AND life_scoring_id IS NULL AND scoring_id IS NOT NULL
      AND (part = ANY(had_life) OR result_status = 'cannot tell' AND (
          EXISTS (SELECT FROM life WHERE scoring_id = s.scoring_id)
          OR EXISTS (SELECT FROM finding WHERE (scoring_id, component) = (s.scoring_id, of_life))));

    -- Drop it once a later life is from age alone and shows no concern: no reading could ever replace it.
    UPDATE position_state s SET life_scoring_id = NULL, life_observed_at = NULL
    WHERE feed = of_feed AND life_scoring_id <> scoring_id
      AND EXISTS (
          SELECT FROM scored_recording r
          WHERE (r.feed, r.part) = (of_feed, s.part) AND r.observed_at > s.life_observed_at AND r.observed_at <= s.observed_at
            AND (SELECT by_age AND result_status = 'not judged' FROM life WHERE scoring_id = r.scoring_id) OFFSET 0);

    -- For a part with an alert, a life from age alone never replaces a shorter one from the sensors.
    UPDATE position_state s SET life_scoring_id = sensed.scoring_id, life_observed_at = sensed.observed_at
    FROM (
        SELECT p.position_id, p.observed_at, p.part, p.life_observed_at, aged.rul_low, aged.use_per_day
        FROM position_state p LEFT JOIN LATERAL (SELECT * FROM life WHERE scoring_id = p.life_scoring_id LIMIT 1) aged ON true
        WHERE p.feed = of_feed AND aged.by_age IS NOT false
          AND p.part IN (SELECT part FROM alert WHERE (feed, component) = (of_feed, of_life) AND status <> 'closed')
        OFFSET 0
    ) alerted
    CROSS JOIN LATERAL last_judged_life(of_feed, alerted.part, of_life, alerted.observed_at, false) sensed
    CROSS JOIN LATERAL (SELECT rul_low, horizon FROM life WHERE scoring_id = sensed.scoring_id LIMIT 1) l
    WHERE s.feed = of_feed AND s.position_id = alerted.position_id AND l.rul_low < l.horizon
      AND (l.rul_low > alerted.rul_low
          + coalesce(alerted.use_per_day, 0) * date_part('epoch', alerted.life_observed_at - sensed.observed_at) / 86400) IS NOT true;

    -- An unreadable file has no recordings, so look for tails in its path to find whose data was rejected.
    UPDATE position_state s SET last_rejected_at = greatest(s.last_rejected_at, unread.seen_at)
    FROM (
        SELECT p.position_id, max(f.seen_at) AS seen_at
        FROM (
            SELECT run_id, seen_at, ' ' || regexp_replace(upper(path), '[^[:alnum:]]+', ' ', 'g') || ' ' AS words
            FROM file JOIN feed USING (feed)
            WHERE feed = of_feed AND status = 'quarantined' AND seen_at > now() - stale_after OFFSET 0
        ) f
        JOIN (
            SELECT position_id, last_data_at, regexp_replace(upper(tail), '[^[:alnum:]]+', ' ', 'g') AS words
            FROM position_state WHERE feed = of_feed OFFSET 0
        ) p ON strpos(f.words, ' ' || p.words || ' ') > 0 OR strpos(f.words, ' ' || replace(p.words, ' ', '') || ' ') > 0
        WHERE NOT EXISTS (
            SELECT FROM recording r
            WHERE (r.position_id, r.observed_at) = (p.position_id, p.last_data_at) AND r.run_id >= f.run_id)
        GROUP BY p.position_id
    ) unread
    WHERE s.feed = of_feed AND s.position_id = unread.position_id;
END $$;



CREATE PROCEDURE tailwatch_store.respell_tails(IN former text[], IN better text[])
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $_$
DECLARE
    statement text;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('refresh ' || feed, 0)) FROM (SELECT feed FROM feed ORDER BY feed) f;
    FOR statement IN
        SELECT format('UPDATE %1$I SET %2$I = %3$s FROM unnest($1, $2) AS s (was, becomes) WHERE %4$s',
                      relname, attname, spelling, condition)
        FROM pg_class c
        JOIN pg_attribute ON attrelid = c.oid
        JOIN (VALUES
            ('tail', 'becomes', 'tail = was'),
            ('part', 'becomes || substr(part, length(was) + 1)', $is$starts_with(part, was || '/')$is$),
            ('row_key',
             $to$left(substr(replace('|' || row_key || '|', upper('|' || was || '|'), upper('|' || becomes || '|')), 2), -1)$to$,
             'tail = was')
        ) AS respelt (column_name, spelling, condition) ON column_name = attname
        WHERE relnamespace = 'tailwatch_store'::regnamespace AND relkind = 'r'
          AND (attname <> 'row_key' OR c.oid IN (SELECT attrelid FROM pg_attribute WHERE attname = 'tail'))
        ORDER BY attname
    LOOP
        EXECUTE statement USING former, better;
    END LOOP;
END $_$;



CREATE PROCEDURE tailwatch_store.retire_feed(IN of_feed text, IN who text, IN remark text)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
DECLARE
    ended integer;
BEGIN
    LOCK alert IN ROW EXCLUSIVE MODE;
    UPDATE feed SET retired = true, retired_on_purpose = true WHERE feed = of_feed;
    FOR ended IN
        UPDATE alert SET status = 'closed', snoozed_until = NULL, outcome = 'retired',
                         closed_at = (SELECT greatest(present, last_seen_at) FROM clock)
        WHERE feed = of_feed AND status <> 'closed' RETURNING alert_id
    LOOP
        CALL log_alert(ended, 'retired', who, remark);
    END LOOP;
    DELETE FROM notice WHERE feed = of_feed;
    CALL refresh_feed(of_feed);
END $$;



COMMENT ON PROCEDURE tailwatch_store.retire_feed(IN of_feed text, IN who text, IN remark text) IS 'End a feed on purpose, and close its alerts. Its history stays.';



CREATE PROCEDURE tailwatch_store.set_default_rights()
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
DECLARE
    reader name := left(current_database(), 56) || '_reader';
BEGIN
    REVOKE ALL ON FUNCTION tailwatch.ack_alert, tailwatch.snooze_alert, tailwatch.close_alert FROM PUBLIC;
    BEGIN
        IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = reader) THEN
            EXECUTE format('CREATE ROLE %I NOLOGIN', reader);
        END IF;
        CALL grant_reading(reader);
    EXCEPTION WHEN insufficient_privilege THEN
        RAISE NOTICE 'The role % was not made. Once an administrator has, CALL tailwatch_store.grant_reading.', reader;
    END;
END $$;



CREATE PROCEDURE tailwatch_store.store_feed_installations(IN of_feed text)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
DECLARE
    latest numeric := (
        SELECT sum(hashtextextended(input, 0)) FROM (
            SELECT (row_id, tail, system, ata_chapter)::text FROM installation_row WHERE retired_run_id IS NULL
            UNION ALL SELECT (feed, system, ata_chapter)::text FROM feed
            UNION ALL SELECT (feed, tail, position)::text FROM monitored_position
            UNION ALL SELECT attribution::text FROM attribution
            UNION ALL SELECT to_regclass('installation_feed')::oid::text  -- An upgrade makes the views anew.
        ) inputs (input));
BEGIN
    IF latest = (SELECT digest FROM feed_installation_basis WHERE feed = of_feed) THEN
        RETURN;
    END IF;
    DELETE FROM feed_installation WHERE feed = of_feed;
    INSERT INTO feed_installation SELECT feed, row_id FROM installation_feed WHERE feed = of_feed;
    INSERT INTO feed_installation_basis VALUES (of_feed, latest) ON CONFLICT (feed) DO UPDATE SET digest = latest;
    CALL analyse_if_grown('feed_installation');
END $$;



CREATE FUNCTION tailwatch_store.unit_chapter(ata_chapter text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT regexp_replace(lpad(substring(ata_chapter FROM '\d{1,2}'), 2, '0'), '7[01]', '72')
$$;



CREATE TABLE tailwatch_store.finding (
    scoring_id bigint NOT NULL,
    component text NOT NULL,
    state text NOT NULL,
    healthy boolean,
    probability double precision,
    onset_at timestamp with time zone,
    evidence text,
    charts jsonb,
    result_status text DEFAULT 'judged'::text NOT NULL,
    grave boolean DEFAULT false NOT NULL,
    CONSTRAINT finding_probability_check CHECK (((probability >= (0)::double precision) AND (probability <= (1)::double precision))),
    CONSTRAINT finding_result_status_check CHECK ((result_status = ANY (ARRAY['judged'::text, 'cannot tell'::text, 'not judged'::text])))
);



COMMENT ON TABLE tailwatch_store.finding IS 'Each judgement of a component in a recording.';



COMMENT ON COLUMN tailwatch_store.finding.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.finding.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.finding.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.finding.healthy IS 'Null where the model cannot tell.';



COMMENT ON COLUMN tailwatch_store.finding.probability IS 'The model''s probability of that state, where it gives one.';



COMMENT ON COLUMN tailwatch_store.finding.onset_at IS 'When the fault began, where that is known.';



COMMENT ON COLUMN tailwatch_store.finding.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch_store.finding.charts IS 'What the report draws for it.';



COMMENT ON COLUMN tailwatch_store.finding.result_status IS 'judged; cannot tell (the method looked, and has no verdict); or not judged (it had no means to look).';



COMMENT ON COLUMN tailwatch_store.finding.grave IS 'This one finding opens an urgent alert.';



CREATE VIEW tailwatch.alert_charts AS
 SELECT DISTINCT ON (a.alert_id) a.alert_id,
    d.charts
   FROM (tailwatch_store.alert a
     JOIN tailwatch_store.finding d ON (((d.scoring_id = a.scoring_id) AND ((a.component = d.component) OR (a.component = 'unit'::text)))))
  WHERE (d.charts IS NOT NULL)
  ORDER BY a.alert_id, d.component;



COMMENT ON VIEW tailwatch.alert_charts IS 'The charts of the latest recording that showed each fault.';



COMMENT ON COLUMN tailwatch.alert_charts.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch.alert_charts.charts IS 'What the report draws for it.';



CREATE TABLE tailwatch_store.alert_event (
    event_id bigint NOT NULL,
    alert_id integer NOT NULL,
    event text NOT NULL,
    night date NOT NULL,
    happened_at timestamp with time zone NOT NULL,
    actor text NOT NULL,
    note text,
    severity text NOT NULL,
    status text NOT NULL,
    run_id integer
);



COMMENT ON TABLE tailwatch_store.alert_event IS 'Everything that has happened to each alert.';



COMMENT ON COLUMN tailwatch_store.alert_event.event_id IS 'The event, numbered in order.';



COMMENT ON COLUMN tailwatch_store.alert_event.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch_store.alert_event.event IS 'From the night: opened, worsened, moved, woke, cleared, removed, merged or reopened. From a person: acknowledged, snoozed or closed.';



COMMENT ON COLUMN tailwatch_store.alert_event.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch_store.alert_event.happened_at IS 'When.';



COMMENT ON COLUMN tailwatch_store.alert_event.actor IS 'Who: a person, or tailwatch.';



COMMENT ON COLUMN tailwatch_store.alert_event.note IS 'What they added.';



COMMENT ON COLUMN tailwatch_store.alert_event.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';



COMMENT ON COLUMN tailwatch_store.alert_event.status IS 'See tailwatch.alert_events.';



COMMENT ON COLUMN tailwatch_store.alert_event.run_id IS 'The run that wrote this row.';



CREATE TABLE tailwatch_store.feed (
    feed text NOT NULL,
    system text NOT NULL,
    simulated boolean NOT NULL,
    stale_after interval NOT NULL,
    definition jsonb NOT NULL,
    units jsonb NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    ata_chapter text,
    life_component text,
    life_action text,
    watched_since timestamp with time zone,
    retired_on_purpose boolean DEFAULT false NOT NULL
);



COMMENT ON TABLE tailwatch_store.feed IS 'Each feed, as its file stood at its latest run.';



COMMENT ON COLUMN tailwatch_store.feed.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.feed.system IS 'The kind of equipment.';



COMMENT ON COLUMN tailwatch_store.feed.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch_store.feed.stale_after IS 'How long a position may send nothing before it counts as stale.';



COMMENT ON COLUMN tailwatch_store.feed.definition IS 'The feed file, with its defaults filled in.';



COMMENT ON COLUMN tailwatch_store.feed.units IS 'Each channel''s unit.';



COMMENT ON COLUMN tailwatch_store.feed.retired IS 'No longer monitored: a person retired it, or its file is gone and it has no work left.';



COMMENT ON COLUMN tailwatch_store.feed.ata_chapter IS 'The chapter that its parts'' removals count under.';



COMMENT ON COLUMN tailwatch_store.feed.life_component IS 'The component whose alert a short life belongs to.';



COMMENT ON COLUMN tailwatch_store.feed.life_action IS 'What to do about a short life.';



COMMENT ON COLUMN tailwatch_store.feed.watched_since IS 'When it was first planned with a model. No earlier failure counts as missed.';



COMMENT ON COLUMN tailwatch_store.feed.retired_on_purpose IS 'A person retired it, so its missing file needs no notice.';



CREATE VIEW tailwatch.alert_events AS
 SELECT e.event_id,
    e.alert_id,
    e.night,
    e.event,
    e.happened_at,
    e.actor,
    e.note,
    e.severity,
    e.status,
    a.feed,
    a.tail,
    a."position",
    a.serial,
    a.component,
    e.run_id,
    f.simulated
   FROM ((tailwatch_store.alert_event e
     JOIN tailwatch_store.alert a USING (alert_id))
     JOIN tailwatch_store.feed f USING (feed));



COMMENT ON VIEW tailwatch.alert_events IS 'Everything that has happened to each alert, with who did it and when.';



COMMENT ON COLUMN tailwatch.alert_events.event_id IS 'The event, numbered in order.';



COMMENT ON COLUMN tailwatch.alert_events.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch.alert_events.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch.alert_events.event IS 'From the night: opened, worsened, moved, woke, cleared, withdrawn, removed, merged or reopened. From a person: acknowledged, snoozed, closed or retired.';



COMMENT ON COLUMN tailwatch.alert_events.happened_at IS 'When.';



COMMENT ON COLUMN tailwatch.alert_events.actor IS 'Who: a person, or tailwatch.';



COMMENT ON COLUMN tailwatch.alert_events.note IS 'What they added.';



COMMENT ON COLUMN tailwatch.alert_events.severity IS 'The alert''s severity afterwards.';



COMMENT ON COLUMN tailwatch.alert_events.status IS 'Its status afterwards.';



COMMENT ON COLUMN tailwatch.alert_events.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.alert_events.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.alert_events."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.alert_events.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.alert_events.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch.alert_events.run_id IS 'The run that did it. Null for a person.';



COMMENT ON COLUMN tailwatch.alert_events.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch_store.component_state AS
 SELECT feed.feed,
    component.key AS component,
    listed.state,
    COALESCE(((component.value -> 'words'::text) ->> listed.state), listed.state) AS state_words,
    (listed.place = 1) AS is_healthy
   FROM tailwatch_store.feed,
    LATERAL jsonb_each((feed.definition -> 'components'::text)) component(key, value),
    LATERAL jsonb_array_elements_text((component.value -> 'states'::text)) WITH ORDINALITY listed(state, place);



COMMENT ON VIEW tailwatch_store.component_state IS 'The states that each feed declares.';



COMMENT ON COLUMN tailwatch_store.component_state.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.component_state.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.component_state.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.component_state.state_words IS 'That state, in the feed''s words for people.';



COMMENT ON COLUMN tailwatch_store.component_state.is_healthy IS 'True for the component''s healthy state.';



CREATE TABLE tailwatch_store.recording (
    recording_id bigint NOT NULL,
    position_id integer NOT NULL,
    observed_at timestamp with time zone NOT NULL,
    accepted boolean NOT NULL,
    file_id bigint NOT NULL,
    source_row bigint,
    batch_id integer NOT NULL,
    slot integer NOT NULL,
    sample_count integer NOT NULL,
    content_hash bigint,
    withdrawn boolean DEFAULT false NOT NULL,
    run_id integer NOT NULL,
    retired_run_id integer,
    missing_share real,
    source_samples bigint,
    first_file_id bigint
);



COMMENT ON TABLE tailwatch_store.recording IS 'Each recording read from a file.';



COMMENT ON COLUMN tailwatch_store.recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.recording.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.recording.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.recording.accepted IS 'False where it was set aside.';



COMMENT ON COLUMN tailwatch_store.recording.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.recording.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.recording.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.recording.slot IS 'Its number inside its batch''s lake objects.';



COMMENT ON COLUMN tailwatch_store.recording.sample_count IS 'Its rows in the lake.';



COMMENT ON COLUMN tailwatch_store.recording.content_hash IS 'A hash of its lowest, mean and highest values, to know it again under another tail or time.';



COMMENT ON COLUMN tailwatch_store.recording.withdrawn IS 'A correction took it back. One that was only displaced returns when its rival is withdrawn.';



COMMENT ON COLUMN tailwatch_store.recording.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.recording.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.recording.missing_share IS 'The share of its values that is unknown.';



COMMENT ON COLUMN tailwatch_store.recording.source_samples IS 'Its samples before resampling, where its system counts them, or else after.';



COMMENT ON COLUMN tailwatch_store.recording.first_file_id IS 'Where its file was only read again: the file_id under which that first came.';



CREATE TABLE tailwatch_store.scoring (
    scoring_id bigint NOT NULL,
    recording_id bigint NOT NULL,
    model_version integer NOT NULL,
    basis bigint NOT NULL,
    passed boolean,
    run_id integer NOT NULL,
    retired_run_id integer
);



COMMENT ON TABLE tailwatch_store.scoring IS 'Each time that a recording was scored.';



COMMENT ON COLUMN tailwatch_store.scoring.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.scoring.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.scoring.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.scoring.basis IS 'The last change_id that the result takes account of, or 0 where it rests on its own recording alone.';



COMMENT ON COLUMN tailwatch_store.scoring.passed IS 'False where anything was unhealthy, else null where anything was undecided, else true.';



COMMENT ON COLUMN tailwatch_store.scoring.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.scoring.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



CREATE VIEW tailwatch.alerts AS
 SELECT a.alert_id,
    a.feed,
    a.tail,
    a."position",
    a.serial,
    a.component,
    a.severity,
    a.status,
    a.opened_at,
    a.part_number,
    a.ata_chapter,
    a.kind,
    a.state,
    COALESCE(w.state_words, a.state) AS state_words,
    a.evidence,
    a.action,
    a.first_seen_at,
    a.last_seen_at,
    a.snoozed_until,
    a.closed_at,
    a.outcome,
    a.component_found,
    a.state_found,
    s.recording_id,
    s.path AS source_file,
    s.model_version,
    f.simulated,
    a.grave
   FROM (((tailwatch_store.alert a
     JOIN tailwatch_store.feed f USING (feed))
     LEFT JOIN LATERAL ( SELECT scoring.recording_id,
            scoring.model_version,
            file.path
           FROM ((tailwatch_store.scoring
             JOIN tailwatch_store.recording USING (recording_id))
             JOIN tailwatch_store.file USING (file_id))
          WHERE (scoring.scoring_id = a.scoring_id)
         LIMIT 1) s ON (true))
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = a.feed) AND (w.component = a.component) AND (w.state = a.state))));



COMMENT ON VIEW tailwatch.alerts IS 'One lasting alert for each problem of a part, closed ones included.';



COMMENT ON COLUMN tailwatch.alerts.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch.alerts.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.alerts.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.alerts."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.alerts.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.alerts.component IS 'What is at fault. unit where the readings are abnormal but point to no one component.';



COMMENT ON COLUMN tailwatch.alerts.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';



COMMENT ON COLUMN tailwatch.alerts.status IS 'open, acknowledged, snoozed or closed.';



COMMENT ON COLUMN tailwatch.alerts.opened_at IS 'When the night raised it.';



COMMENT ON COLUMN tailwatch.alerts.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.alerts.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch.alerts.kind IS 'life (the remaining life is short) or fault.';



COMMENT ON COLUMN tailwatch.alerts.state IS 'The state that the latest recordings agree on, or short life.';



COMMENT ON COLUMN tailwatch.alerts.state_words IS 'That state, in the feed''s words for people.';



COMMENT ON COLUMN tailwatch.alerts.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch.alerts.action IS 'What the feed suggests doing.';



COMMENT ON COLUMN tailwatch.alerts.first_seen_at IS 'The time of the first recording that showed the problem.';



COMMENT ON COLUMN tailwatch.alerts.last_seen_at IS 'The time of the latest one.';



COMMENT ON COLUMN tailwatch.alerts.snoozed_until IS 'The day on which a snoozed alert returns.';



COMMENT ON COLUMN tailwatch.alerts.closed_at IS 'When the problem ended: the work was done, the part came off, or the alert cleared.';



COMMENT ON COLUMN tailwatch.alerts.outcome IS 'From a person: confirmed, no_fault_found or retired (with its feed). From the night: cleared (the readings are normal again), withdrawn (another model finds its recordings normal, or they were withdrawn), removed (the part came off) or merged (corrected records made it a duplicate of another alert).';



COMMENT ON COLUMN tailwatch.alerts.component_found IS 'The component that was found at fault.';



COMMENT ON COLUMN tailwatch.alerts.state_found IS 'The state that it was found in.';



COMMENT ON COLUMN tailwatch.alerts.recording_id IS 'The latest recording that showed the problem.';



COMMENT ON COLUMN tailwatch.alerts.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.alerts.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.alerts.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.alerts.grave IS 'A grave finding is among its evidence, so normal readings clear it only once a person has seen it.';



CREATE TABLE tailwatch_store.input_norm (
    training_id integer NOT NULL,
    channel text NOT NULL,
    usual double precision NOT NULL,
    spread double precision NOT NULL
);



COMMENT ON TABLE tailwatch_store.input_norm IS 'How each channel read in the 30 days before a training.';



COMMENT ON COLUMN tailwatch_store.input_norm.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch_store.input_norm.channel IS 'The channel.';



COMMENT ON COLUMN tailwatch_store.input_norm.usual IS 'The mean of its recordings in the 30 days before the last training, in its unit.';



COMMENT ON COLUMN tailwatch_store.input_norm.spread IS 'Their standard deviation.';



CREATE TABLE tailwatch_store.input_shift (
    feed text NOT NULL,
    night date NOT NULL,
    channel text NOT NULL,
    training_id integer NOT NULL,
    newest_recording_id bigint NOT NULL,
    known_recording_id bigint NOT NULL,
    recordings integer NOT NULL,
    recent double precision NOT NULL,
    shift double precision NOT NULL,
    drifted boolean NOT NULL
);



COMMENT ON TABLE tailwatch_store.input_shift IS 'How each channel has read since the last training, night by night.';



COMMENT ON COLUMN tailwatch_store.input_shift.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.input_shift.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch_store.input_shift.channel IS 'The channel.';



COMMENT ON COLUMN tailwatch_store.input_shift.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch_store.input_shift.newest_recording_id IS 'The newest recording in the sample.';



COMMENT ON COLUMN tailwatch_store.input_shift.known_recording_id IS 'The newest that had arrived, in any feed.';



COMMENT ON COLUMN tailwatch_store.input_shift.recordings IS 'How many recent recordings were sampled.';



COMMENT ON COLUMN tailwatch_store.input_shift.recent IS 'Their mean.';



COMMENT ON COLUMN tailwatch_store.input_shift.shift IS 'Their mean distance from usual, in spreads. Each recording counts for at most 3.';



COMMENT ON COLUMN tailwatch_store.input_shift.drifted IS 'The shift is above 1, over at least 30 recordings. That makes training due.';



CREATE TABLE tailwatch_store.training (
    training_id integer NOT NULL,
    feed text NOT NULL,
    run_id integer NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    cause text NOT NULL,
    outcome text NOT NULL,
    verdict text NOT NULL,
    seed integer NOT NULL,
    fingerprints jsonb NOT NULL,
    held_out_groups integer NOT NULL,
    held_out_metrics jsonb NOT NULL,
    seconds real NOT NULL,
    folds integer,
    trials integer,
    failed boolean DEFAULT false NOT NULL,
    CONSTRAINT training_outcome_check CHECK ((outcome = ANY (ARRAY['promoted'::text, 'baseline'::text, 'kept'::text, 'waiting'::text])))
);



COMMENT ON TABLE tailwatch_store.training IS 'Each training of a feed, with what the gate made of it.';



COMMENT ON COLUMN tailwatch_store.training.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch_store.training.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.training.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.training.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';



COMMENT ON COLUMN tailwatch_store.training.cause IS 'Why it was due.';



COMMENT ON COLUMN tailwatch_store.training.outcome IS 'promoted (a network went live), baseline (the baseline did), kept (the live model stays) or waiting (too little data).';



COMMENT ON COLUMN tailwatch_store.training.verdict IS 'The gate''s reasons.';



COMMENT ON COLUMN tailwatch_store.training.seed IS 'The random seed.';



COMMENT ON COLUMN tailwatch_store.training.fingerprints IS 'Hashes of the recordings, labels and settings that it had.';



COMMENT ON COLUMN tailwatch_store.training.held_out_groups IS 'How many parts, flights or inspection spans the gate held out.';



COMMENT ON COLUMN tailwatch_store.training.held_out_metrics IS 'The candidate''s, the baseline''s and the live model''s figures on those.';



COMMENT ON COLUMN tailwatch_store.training.seconds IS 'How long it took.';



COMMENT ON COLUMN tailwatch_store.training.folds IS 'See tailwatch.trainings.';



COMMENT ON COLUMN tailwatch_store.training.trials IS 'See tailwatch.trainings.';



COMMENT ON COLUMN tailwatch_store.training.failed IS 'See tailwatch.trainings.';



CREATE VIEW tailwatch.drift AS
 SELECT s.feed,
    s.night,
    s.channel,
    n.usual,
    n.spread,
    s.recent,
    s.shift,
    s.recordings,
    s.drifted,
    ((s.night = ( SELECT max(input_shift.night) AS max
           FROM tailwatch_store.input_shift
          WHERE (input_shift.feed = s.feed))) AND (s.training_id = ( SELECT max(training.training_id) AS max
           FROM tailwatch_store.training
          WHERE (training.feed = s.feed)))) AS is_current,
    s.training_id,
    f.simulated
   FROM ((tailwatch_store.input_shift s
     JOIN tailwatch_store.input_norm n USING (training_id, channel))
     JOIN tailwatch_store.feed f USING (feed));



COMMENT ON VIEW tailwatch.drift IS 'How far each channel has moved since its feed was last trained.';



COMMENT ON COLUMN tailwatch.drift.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.drift.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch.drift.channel IS 'The channel.';



COMMENT ON COLUMN tailwatch.drift.usual IS 'The mean of its recordings in the 30 days before the last training, in its unit.';



COMMENT ON COLUMN tailwatch.drift.spread IS 'Their standard deviation.';



COMMENT ON COLUMN tailwatch.drift.recent IS 'Their mean.';



COMMENT ON COLUMN tailwatch.drift.shift IS 'Their mean distance from usual, in spreads. Each recording counts for at most 3.';



COMMENT ON COLUMN tailwatch.drift.recordings IS 'How many recent recordings were sampled.';



COMMENT ON COLUMN tailwatch.drift.drifted IS 'The shift is above 1, over at least 30 recordings. That makes training due.';



COMMENT ON COLUMN tailwatch.drift.is_current IS 'It is the feed''s latest measurement, and the feed has not been trained since.';



COMMENT ON COLUMN tailwatch.drift.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch.drift.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE TABLE tailwatch_store.life (
    scoring_id bigint NOT NULL,
    unit text NOT NULL,
    rul double precision,
    rul_low double precision,
    rul_high double precision,
    horizon double precision NOT NULL,
    use_per_day double precision,
    evidence text,
    result_status text DEFAULT 'judged'::text NOT NULL,
    by_age boolean DEFAULT false NOT NULL,
    CONSTRAINT life_check CHECK ((((0)::double precision <= rul_low) AND (rul_low <= rul) AND (rul <= rul_high) AND (rul_high <= horizon))),
    CONSTRAINT life_check1 CHECK (((result_status <> 'judged'::text) OR (((rul + rul_low) + rul_high) IS NOT NULL))),
    CONSTRAINT life_result_status_check CHECK ((result_status = ANY (ARRAY['judged'::text, 'cannot tell'::text, 'not judged'::text])))
);



COMMENT ON TABLE tailwatch_store.life IS 'Each estimate of remaining life. Only the figures of a judged one are used.';



COMMENT ON COLUMN tailwatch_store.life.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.life.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch_store.life.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';



COMMENT ON COLUMN tailwatch_store.life.rul_low IS 'The low end of its 90 % interval.';



COMMENT ON COLUMN tailwatch_store.life.rul_high IS 'The high end of its 90 % interval.';



COMMENT ON COLUMN tailwatch_store.life.horizon IS 'The furthest that the model looks.';



COMMENT ON COLUMN tailwatch_store.life.use_per_day IS 'The part''s use per day, in the life''s unit.';



COMMENT ON COLUMN tailwatch_store.life.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch_store.life.result_status IS 'judged; cannot tell (the method looked, and has no verdict); or not judged (it had no means to look).';



COMMENT ON COLUMN tailwatch_store.life.by_age IS 'It rests on age and on no sensor, so it can warn but not reassure.';



CREATE VIEW tailwatch_store.judged_life AS
 SELECT life.scoring_id,
    life.unit,
    life.rul,
    life.rul_low,
    life.rul_high,
    life.horizon,
    (life.rul_high >= life.horizon) AS beyond_horizon,
    life.use_per_day,
    life.evidence
   FROM tailwatch_store.life
  WHERE (life.result_status = 'judged'::text);



COMMENT ON VIEW tailwatch_store.judged_life IS 'The estimates of remaining life whose figures may be used.';



COMMENT ON COLUMN tailwatch_store.judged_life.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.judged_life.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch_store.judged_life.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';



COMMENT ON COLUMN tailwatch_store.judged_life.rul_low IS 'The low end of its 90 % interval.';



COMMENT ON COLUMN tailwatch_store.judged_life.rul_high IS 'The high end of its 90 % interval.';



COMMENT ON COLUMN tailwatch_store.judged_life.horizon IS 'The furthest that the model looks.';



COMMENT ON COLUMN tailwatch_store.judged_life.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';



COMMENT ON COLUMN tailwatch_store.judged_life.use_per_day IS 'The part''s use per day, in the life''s unit.';



COMMENT ON COLUMN tailwatch_store.judged_life.evidence IS 'What the result rests on, in plain words.';



CREATE TABLE tailwatch_store.outlook (
    night date NOT NULL,
    feed text NOT NULL,
    tail text NOT NULL,
    "position" text NOT NULL,
    part text,
    serial text,
    part_number text,
    status text NOT NULL,
    last_data_at timestamp with time zone,
    scoring_id bigint,
    observed_at timestamp with time zone,
    model_version integer,
    use_per_day double precision,
    due_date date,
    next_visit date,
    next_visit_name text,
    failure_probability double precision,
    last_safe_visit date,
    moved_days integer,
    moved_by text
);



COMMENT ON TABLE tailwatch_store.outlook IS 'Each position as it stood at the end of each night.';



COMMENT ON COLUMN tailwatch_store.outlook.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch_store.outlook.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.outlook.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.outlook."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.outlook.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.outlook.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.outlook.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.outlook.status IS 'As in fleet_status.';



COMMENT ON COLUMN tailwatch_store.outlook.last_data_at IS 'The time of the latest accepted recording from this position.';



COMMENT ON COLUMN tailwatch_store.outlook.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.outlook.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.outlook.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.outlook.use_per_day IS 'The part''s use per day, in the life''s unit.';



COMMENT ON COLUMN tailwatch_store.outlook.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';



COMMENT ON COLUMN tailwatch_store.outlook.next_visit IS 'The day of the aircraft''s next planned visit.';



COMMENT ON COLUMN tailwatch_store.outlook.next_visit_name IS 'That visit''s name and station.';



COMMENT ON COLUMN tailwatch_store.outlook.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';



COMMENT ON COLUMN tailwatch_store.outlook.last_safe_visit IS 'The last planned visit on or before due_date. Null where there is none.';



COMMENT ON COLUMN tailwatch_store.outlook.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';



COMMENT ON COLUMN tailwatch_store.outlook.moved_by IS 'What moved it most: new data, new model or utilisation.';



CREATE VIEW tailwatch.fleet_history AS
 SELECT o.night,
    o.feed,
    o.tail,
    o."position",
    o.serial,
    o.part_number,
    o.status,
    o.last_data_at,
    o.observed_at,
    l.unit,
    l.rul,
    l.rul_low,
    l.rul_high,
    l.beyond_horizon,
    o.use_per_day,
    o.due_date,
    o.next_visit,
    o.next_visit_name,
    o.failure_probability,
    o.last_safe_visit,
    o.moved_days,
    o.moved_by,
    o.model_version,
    f.simulated
   FROM ((tailwatch_store.outlook o
     JOIN tailwatch_store.feed f USING (feed))
     LEFT JOIN tailwatch_store.judged_life l USING (scoring_id));



COMMENT ON VIEW tailwatch.fleet_history IS 'The fleet as it was known on each night. Later data and corrections leave it alone.';



COMMENT ON COLUMN tailwatch.fleet_history.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch.fleet_history.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.fleet_history.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.fleet_history."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.fleet_history.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.fleet_history.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.fleet_history.status IS 'As in fleet_status.';



COMMENT ON COLUMN tailwatch.fleet_history.last_data_at IS 'The time of the latest accepted recording from this position.';



COMMENT ON COLUMN tailwatch.fleet_history.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch.fleet_history.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch.fleet_history.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';



COMMENT ON COLUMN tailwatch.fleet_history.rul_low IS 'The low end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.fleet_history.rul_high IS 'The high end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.fleet_history.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';



COMMENT ON COLUMN tailwatch.fleet_history.use_per_day IS 'The part''s use per day, in the life''s unit.';



COMMENT ON COLUMN tailwatch.fleet_history.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';



COMMENT ON COLUMN tailwatch.fleet_history.next_visit IS 'The day of the aircraft''s next planned visit.';



COMMENT ON COLUMN tailwatch.fleet_history.next_visit_name IS 'That visit''s name and station.';



COMMENT ON COLUMN tailwatch.fleet_history.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';



COMMENT ON COLUMN tailwatch.fleet_history.last_safe_visit IS 'The last planned visit that begins before rul_low runs out. Null where there is none.';



COMMENT ON COLUMN tailwatch.fleet_history.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';



COMMENT ON COLUMN tailwatch.fleet_history.moved_by IS 'What moved it most: new data, new model or utilisation.';



COMMENT ON COLUMN tailwatch.fleet_history.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.fleet_history.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE TABLE tailwatch_store.plan (
    night date NOT NULL,
    until timestamp with time zone NOT NULL,
    run_id integer NOT NULL
);



COMMENT ON TABLE tailwatch_store.plan IS 'Each night that has been planned, with the latest run that planned it.';



COMMENT ON COLUMN tailwatch_store.plan.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch_store.plan.until IS 'The plan used only what was observed before this. infinity without an as-of day.';



COMMENT ON COLUMN tailwatch_store.plan.run_id IS 'The run that wrote this row.';



CREATE VIEW tailwatch.due_dates AS
 SELECT fleet_history.feed,
    fleet_history.tail,
    fleet_history."position",
    fleet_history.serial,
    fleet_history.part_number,
    fleet_history.observed_at,
    fleet_history.unit,
    fleet_history.rul,
    fleet_history.rul_low,
    fleet_history.rul_high,
    fleet_history.beyond_horizon,
    fleet_history.use_per_day,
    fleet_history.due_date,
    fleet_history.next_visit,
    fleet_history.next_visit_name,
    fleet_history.failure_probability,
    fleet_history.last_safe_visit,
    fleet_history.moved_days,
    fleet_history.moved_by,
    fleet_history.model_version,
    fleet_history.simulated,
    (fleet_history.observed_at < fleet_history.last_data_at) AS carried_forward
   FROM tailwatch.fleet_history
  WHERE ((fleet_history.night = ( SELECT max(plan.night) AS max
           FROM tailwatch_store.plan)) AND (fleet_history.rul IS NOT NULL));



COMMENT ON VIEW tailwatch.due_dates IS 'Each installed part with a life estimate, against its aircraft''s visits.';



COMMENT ON COLUMN tailwatch.due_dates.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.due_dates.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.due_dates."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.due_dates.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.due_dates.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.due_dates.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch.due_dates.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch.due_dates.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';



COMMENT ON COLUMN tailwatch.due_dates.rul_low IS 'The low end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.due_dates.rul_high IS 'The high end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.due_dates.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';



COMMENT ON COLUMN tailwatch.due_dates.use_per_day IS 'The part''s use per day, in the life''s unit.';



COMMENT ON COLUMN tailwatch.due_dates.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';



COMMENT ON COLUMN tailwatch.due_dates.next_visit IS 'The day of the aircraft''s next planned visit.';



COMMENT ON COLUMN tailwatch.due_dates.next_visit_name IS 'That visit''s name and station.';



COMMENT ON COLUMN tailwatch.due_dates.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';



COMMENT ON COLUMN tailwatch.due_dates.last_safe_visit IS 'The last planned visit that begins before rul_low runs out. Null where there is none.';



COMMENT ON COLUMN tailwatch.due_dates.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';



COMMENT ON COLUMN tailwatch.due_dates.moved_by IS 'What moved it most: new data, new model or utilisation.';



COMMENT ON COLUMN tailwatch.due_dates.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.due_dates.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.due_dates.carried_forward IS 'The figures are from an earlier recording, at observed_at, since the latest gave none.';



CREATE VIEW tailwatch_store.clock AS
 SELECT latest.until,
    present.present,
    ((present.present AT TIME ZONE 'UTC'::text))::date AS today
   FROM ( SELECT COALESCE(max(plan.until), 'infinity'::timestamp with time zone) AS until
           FROM tailwatch_store.plan) latest,
    LATERAL LEAST(now(), (latest.until - '00:00:00.000001'::interval)) present(present);



COMMENT ON VIEW tailwatch_store.clock IS 'The time that the views go by. It lags while every night so far has had an as-of day.';



COMMENT ON COLUMN tailwatch_store.clock.until IS 'The end of the latest as-of day, or infinity.';



COMMENT ON COLUMN tailwatch_store.clock.present IS 'Now, or the last moment of that day.';



COMMENT ON COLUMN tailwatch_store.clock.today IS 'Its date (UTC).';



CREATE TABLE tailwatch_store.installation_period (
    feed text NOT NULL,
    position_id integer NOT NULL,
    part text NOT NULL,
    serial text,
    part_number text,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone NOT NULL,
    removal_reason text,
    certain_since timestamp with time zone NOT NULL
);



COMMENT ON TABLE tailwatch_store.installation_period IS 'Each position''s whole timeline, cut wherever its part changed. Rebuilt by refresh_feed.';



COMMENT ON COLUMN tailwatch_store.installation_period.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.installation_period.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.installation_period.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.installation_period.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.installation_period.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.installation_period.since IS 'When the span begins. -infinity before the first record.';



COMMENT ON COLUMN tailwatch_store.installation_period.until IS 'The first moment after it. infinity while it lasts.';



COMMENT ON COLUMN tailwatch_store.installation_period.removal_reason IS 'failure, scheduled or other; or no_fault_found.';



COMMENT ON COLUMN tailwatch_store.installation_period.certain_since IS 'A day later than since, where the part before came off at an unknown time of that day.';



CREATE TABLE tailwatch_store.monitored_position (
    position_id integer NOT NULL,
    feed text NOT NULL,
    tail text NOT NULL,
    "position" text NOT NULL
);



COMMENT ON TABLE tailwatch_store.monitored_position IS 'Each place that a feed has had data from, spelt as it first was.';



COMMENT ON COLUMN tailwatch_store.monitored_position.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.monitored_position.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.monitored_position.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.monitored_position."position" IS 'The place on the aircraft.';



CREATE VIEW tailwatch.failures AS
 SELECT t.feed,
    p.tail,
    p."position",
    t.serial,
    t.part_number,
    t.until AS removed_at,
    a.alert_id,
    a.opened_at,
    (a.alert_id IS NOT NULL) AS caught,
    (date_part('epoch'::text, (t.until - a.opened_at)) / (86400)::double precision) AS lead_days,
    f.simulated
   FROM (((tailwatch_store.installation_period t
     JOIN tailwatch_store.monitored_position p USING (position_id))
     JOIN tailwatch_store.feed f ON ((f.feed = t.feed)))
     LEFT JOIN LATERAL ( SELECT alert.alert_id,
            alert.feed,
            alert.part,
            alert.component,
            alert.tail,
            alert."position",
            alert.serial,
            alert.part_number,
            alert.kind,
            alert.state,
            alert.severity,
            alert.ata_chapter,
            alert.evidence,
            alert.action,
            alert.first_seen_at,
            alert.last_seen_at,
            alert.scoring_id,
            alert.opening_recording_id,
            alert.opened_at,
            alert.status,
            alert.snoozed_until,
            alert.closed_at,
            alert.outcome,
            alert.component_found,
            alert.state_found,
            alert.grave
           FROM tailwatch_store.alert
          WHERE (((alert.feed = t.feed) AND (alert.part = t.part)) AND (alert.opened_at < t.until) AND (COALESCE(alert.closed_at, 'infinity'::timestamp with time zone) >= t.until))
          ORDER BY alert.opened_at
         LIMIT 1) a ON (true))
  WHERE ((t.removal_reason = 'failure'::text) AND ((t.until >= f.watched_since) AND (t.until <= ( SELECT clock.present
           FROM tailwatch_store.clock))));



COMMENT ON VIEW tailwatch.failures IS 'Each failure since its feed was first watched, with the alert that was open at the time.';



COMMENT ON COLUMN tailwatch.failures.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.failures.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.failures."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.failures.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.failures.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.failures.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch.failures.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch.failures.opened_at IS 'When the night raised it.';



COMMENT ON COLUMN tailwatch.failures.caught IS 'An alert had been raised, and was not yet closed.';



COMMENT ON COLUMN tailwatch.failures.lead_days IS 'From the alert to the removal.';



COMMENT ON COLUMN tailwatch.failures.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE TABLE tailwatch_store.batch (
    batch_id integer NOT NULL,
    feed text NOT NULL,
    samples_key text,
    summary_key text,
    sketch_key text,
    units jsonb NOT NULL,
    run_id integer NOT NULL
);



COMMENT ON TABLE tailwatch_store.batch IS 'Files that were ingested together, and their lake objects.';



COMMENT ON COLUMN tailwatch_store.batch.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.batch.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.batch.samples_key IS 'The lake object with the resampled rows. Null once it has been pruned.';



COMMENT ON COLUMN tailwatch_store.batch.summary_key IS 'The lake object with a row per recording, which validation judges.';



COMMENT ON COLUMN tailwatch_store.batch.sketch_key IS 'The lake object with each recording''s lowest, mean and highest values.';



COMMENT ON COLUMN tailwatch_store.batch.units IS 'The unit of each channel in it.';



COMMENT ON COLUMN tailwatch_store.batch.run_id IS 'The run that wrote this row.';



CREATE VIEW tailwatch_store.batch_in_other_units AS
 SELECT batch.batch_id,
    batch.feed
   FROM (tailwatch_store.batch
     JOIN tailwatch_store.feed USING (feed))
  WHERE
        CASE
            WHEN (batch.units = feed.units) THEN false
            ELSE ((batch.units || feed.units) <> (feed.units || batch.units))
        END;



COMMENT ON VIEW tailwatch_store.batch_in_other_units IS 'Batches read before their feed changed a unit. No model is given them.';



COMMENT ON COLUMN tailwatch_store.batch_in_other_units.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.batch_in_other_units.feed IS 'The feed''s name.';



CREATE VIEW tailwatch_store.unusable_batch AS
 SELECT batch.batch_id,
    batch.feed
   FROM tailwatch_store.batch
  WHERE (batch.samples_key IS NULL)
UNION ALL
 SELECT batch_in_other_units.batch_id,
    batch_in_other_units.feed
   FROM tailwatch_store.batch_in_other_units;



COMMENT ON VIEW tailwatch_store.unusable_batch IS 'Batches that have been pruned, or are in other units.';



COMMENT ON COLUMN tailwatch_store.unusable_batch.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.unusable_batch.feed IS 'The feed''s name.';



CREATE VIEW tailwatch_store.current_recording AS
 SELECT recording.recording_id,
    recording.position_id,
    recording.observed_at,
    recording.file_id,
    recording.source_row,
    recording.batch_id,
    recording.slot,
    recording.sample_count,
    recording.content_hash,
    recording.first_file_id,
    (NOT (recording.batch_id IN ( SELECT unusable_batch.batch_id
           FROM tailwatch_store.unusable_batch))) AS is_usable
   FROM tailwatch_store.recording
  WHERE (recording.accepted AND (recording.retired_run_id IS NULL));



COMMENT ON VIEW tailwatch_store.current_recording IS 'The recordings in use: accepted, and neither replaced nor withdrawn.';



COMMENT ON COLUMN tailwatch_store.current_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.current_recording.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.current_recording.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.current_recording.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.current_recording.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.current_recording.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.current_recording.slot IS 'Its number inside its batch''s lake objects.';



COMMENT ON COLUMN tailwatch_store.current_recording.sample_count IS 'Its rows in the lake.';



COMMENT ON COLUMN tailwatch_store.current_recording.content_hash IS 'A hash of its summary statistics, which finds it again under another tail or time.';



COMMENT ON COLUMN tailwatch_store.current_recording.first_file_id IS 'As in recording.';



COMMENT ON COLUMN tailwatch_store.current_recording.is_usable IS 'Its samples are still in the lake, and in the units that its feed declares.';



CREATE VIEW tailwatch_store.attributed_recording AS
 SELECT r.recording_id,
    p.feed,
    r.position_id,
    p.tail,
    p."position",
    t.part,
    t.serial,
    t.part_number,
    r.observed_at,
        CASE
            WHEN (t.removal_reason = 'failure'::text) THEN t.until
            ELSE NULL::timestamp with time zone
        END AS failed_at,
    r.file_id,
    r.source_row,
    r.batch_id,
    r.slot,
    r.sample_count,
    r.is_usable
   FROM ((tailwatch_store.current_recording r
     JOIN tailwatch_store.monitored_position p USING (position_id))
     JOIN tailwatch_store.installation_period t ON (((t.position_id = r.position_id) AND (r.observed_at >= t.since) AND (r.observed_at < t.until))));



COMMENT ON VIEW tailwatch_store.attributed_recording IS 'The recordings in use, each with the part that made it.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.attributed_recording."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.failed_at IS 'When this installation of the part ended in failure.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.slot IS 'Its number inside its batch''s lake objects.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.sample_count IS 'Its rows in the lake.';



COMMENT ON COLUMN tailwatch_store.attributed_recording.is_usable IS 'Its samples are still in the lake, and in the units that its feed declares.';



CREATE VIEW tailwatch_store.current_scoring AS
 SELECT scoring.scoring_id,
    scoring.recording_id,
    scoring.model_version,
    scoring.basis,
    scoring.passed,
    scoring.run_id
   FROM tailwatch_store.scoring
  WHERE (scoring.retired_run_id IS NULL);



COMMENT ON VIEW tailwatch_store.current_scoring IS 'Each recording''s latest published scoring.';



COMMENT ON COLUMN tailwatch_store.current_scoring.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.current_scoring.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.current_scoring.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.current_scoring.basis IS 'As in scoring.';



COMMENT ON COLUMN tailwatch_store.current_scoring.passed IS 'As in scoring.';



COMMENT ON COLUMN tailwatch_store.current_scoring.run_id IS 'The run that wrote this row.';



CREATE TABLE tailwatch_store.held_span (
    feed text NOT NULL,
    position_id integer NOT NULL,
    since timestamp with time zone NOT NULL,
    until timestamp with time zone DEFAULT 'infinity'::timestamp with time zone NOT NULL,
    reason text NOT NULL,
    change_id integer
);



COMMENT ON TABLE tailwatch_store.held_span IS 'Spans in which a position''s input is in doubt. Their results count as "cannot tell", and nothing learns from them.';



COMMENT ON COLUMN tailwatch_store.held_span.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.held_span.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.held_span.since IS 'The first moment in doubt.';



COMMENT ON COLUMN tailwatch_store.held_span.until IS 'The first moment after that. infinity while the doubt lasts.';



COMMENT ON COLUMN tailwatch_store.held_span.reason IS 'Why.';



COMMENT ON COLUMN tailwatch_store.held_span.change_id IS 'The change that put it in doubt.';



CREATE TABLE tailwatch_store.model (
    model_version integer NOT NULL,
    feed text NOT NULL,
    training_id integer NOT NULL,
    model_kind text NOT NULL,
    is_baseline boolean NOT NULL,
    passed_gate boolean NOT NULL,
    signature text NOT NULL,
    tuned jsonb NOT NULL,
    manifest_key text NOT NULL,
    gate_manifest_key text NOT NULL
);



COMMENT ON TABLE tailwatch_store.model IS 'The registry: each model version.';



COMMENT ON COLUMN tailwatch_store.model.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.model.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.model.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch_store.model.model_kind IS 'The network or baseline.';



COMMENT ON COLUMN tailwatch_store.model.is_baseline IS 'True for the system''s simple baseline.';



COMMENT ON COLUMN tailwatch_store.model.passed_gate IS 'Whether the gate let it go live.';



COMMENT ON COLUMN tailwatch_store.model.signature IS 'A hash of the channels, units and states that it fits. It scores no feed with another.';



COMMENT ON COLUMN tailwatch_store.model.tuned IS 'The settings that a tuner chose.';



COMMENT ON COLUMN tailwatch_store.model.manifest_key IS 'The lake object (JSON) that describes the model and names its weights.';



COMMENT ON COLUMN tailwatch_store.model.gate_manifest_key IS 'The same for the fit that the gate judged, which never saw the held-out groups.';



CREATE VIEW tailwatch_store.scored_recording AS
 SELECT s.scoring_id,
    r.recording_id,
    r.feed,
    r.position_id,
    r.tail,
    r."position",
    r.part,
    r.serial,
    r.observed_at,
    file.path AS source_file,
    r.source_row,
    s.model_version,
    s.run_id,
    m.model_kind,
    m.is_baseline,
    f.simulated,
    (EXISTS ( SELECT
           FROM tailwatch_store.held_span h
          WHERE ((h.position_id = r.position_id) AND (r.observed_at >= h.since) AND (r.observed_at < h.until)))) AS input_in_doubt
   FROM ((((tailwatch_store.attributed_recording r
     JOIN tailwatch_store.current_scoring s USING (recording_id))
     JOIN tailwatch_store.file USING (file_id))
     JOIN tailwatch_store.model m USING (model_version))
     JOIN tailwatch_store.feed f ON ((f.feed = r.feed)));



COMMENT ON VIEW tailwatch_store.scored_recording IS 'The recordings in use, each with its current scoring.';



COMMENT ON COLUMN tailwatch_store.scored_recording.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.scored_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.scored_recording.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.scored_recording.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.scored_recording.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.scored_recording."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.scored_recording.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.scored_recording.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.scored_recording.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.scored_recording.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch_store.scored_recording.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.scored_recording.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.scored_recording.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.scored_recording.model_kind IS 'The network or baseline.';



COMMENT ON COLUMN tailwatch_store.scored_recording.is_baseline IS 'True for the system''s simple baseline.';



COMMENT ON COLUMN tailwatch_store.scored_recording.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch_store.scored_recording.input_in_doubt IS 'It lies in a held_span.';



CREATE VIEW tailwatch.faults AS
 SELECT r.feed,
    r.tail,
    r."position",
    r.serial,
    d.component,
    r.observed_at,
    d.state,
    d.healthy,
    d.probability,
    r.source_file,
    r.model_version,
    r.run_id,
    COALESCE(w.state_words, d.state) AS state_words,
    d.onset_at,
    d.evidence,
    r.source_row,
    r.recording_id,
    r.model_kind,
    r.is_baseline,
    r.simulated,
    d.result_status,
    d.grave,
    r.input_in_doubt
   FROM ((tailwatch_store.scored_recording r
     JOIN tailwatch_store.finding d USING (scoring_id))
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = r.feed) AND (w.component = d.component) AND (w.state = d.state))));



COMMENT ON VIEW tailwatch.faults IS 'The state of each component in each scored recording, healthy or not.';



COMMENT ON COLUMN tailwatch.faults.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.faults.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.faults."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.faults.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.faults.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch.faults.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch.faults.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch.faults.healthy IS 'Null where the model cannot tell.';



COMMENT ON COLUMN tailwatch.faults.probability IS 'The model''s probability of that state, where it gives one.';



COMMENT ON COLUMN tailwatch.faults.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.faults.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.faults.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.faults.state_words IS 'That state, in the feed''s words for people.';



COMMENT ON COLUMN tailwatch.faults.onset_at IS 'When the fault began, where that is known.';



COMMENT ON COLUMN tailwatch.faults.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch.faults.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch.faults.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch.faults.model_kind IS 'The network or baseline.';



COMMENT ON COLUMN tailwatch.faults.is_baseline IS 'True for the system''s simple baseline.';



COMMENT ON COLUMN tailwatch.faults.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.faults.result_status IS 'judged; cannot tell (the method looked, and has no verdict); or not judged (it had no means to look).';



COMMENT ON COLUMN tailwatch.faults.grave IS 'This one finding opens an urgent alert.';



COMMENT ON COLUMN tailwatch.faults.input_in_doubt IS 'The feed''s input had changed on most of the fleet, so no alert, date or demand rests on this.';



CREATE TABLE tailwatch_store.feed_event (
    event_id bigint NOT NULL,
    feed text NOT NULL,
    event text NOT NULL,
    happened_at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    note text
);



COMMENT ON TABLE tailwatch_store.feed_event IS 'Each time that a feed was retired or came back.';



COMMENT ON COLUMN tailwatch_store.feed_event.event_id IS 'The event, numbered in order.';



COMMENT ON COLUMN tailwatch_store.feed_event.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.feed_event.event IS 'retired or revived.';



COMMENT ON COLUMN tailwatch_store.feed_event.happened_at IS 'When.';



COMMENT ON COLUMN tailwatch_store.feed_event.actor IS 'Who: a person, or tailwatch.';



COMMENT ON COLUMN tailwatch_store.feed_event.note IS 'What they added.';



CREATE VIEW tailwatch.feed_events AS
 SELECT feed_event.event_id,
    feed_event.feed,
    feed_event.event,
    feed_event.happened_at,
    feed_event.actor,
    feed_event.note
   FROM tailwatch_store.feed_event;



COMMENT ON VIEW tailwatch.feed_events IS 'Each time that a feed was retired or came back, with who did it and why.';



COMMENT ON COLUMN tailwatch.feed_events.event_id IS 'The event, numbered in order.';



COMMENT ON COLUMN tailwatch.feed_events.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.feed_events.event IS 'retired, by a person; or revived, by the first run that found its file again.';



COMMENT ON COLUMN tailwatch.feed_events.happened_at IS 'When.';



COMMENT ON COLUMN tailwatch.feed_events.actor IS 'Who: a person, or tailwatch.';



COMMENT ON COLUMN tailwatch.feed_events.note IS 'What they added.';



CREATE TABLE tailwatch_store.file_event (
    event_id bigint NOT NULL,
    file_id bigint NOT NULL,
    event text NOT NULL,
    happened_at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    note text
);



COMMENT ON TABLE tailwatch_store.file_event IS 'What people have decided about files.';



COMMENT ON COLUMN tailwatch_store.file_event.event_id IS 'The event, numbered in order.';



COMMENT ON COLUMN tailwatch_store.file_event.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.file_event.event IS 'withdrawn, reinstated, dismissed or confirmed.';



COMMENT ON COLUMN tailwatch_store.file_event.happened_at IS 'When.';



COMMENT ON COLUMN tailwatch_store.file_event.actor IS 'Who.';



COMMENT ON COLUMN tailwatch_store.file_event.note IS 'What they added.';



CREATE VIEW tailwatch.file_events AS
 SELECT e.event_id,
    f.feed,
    f.path,
    e.event,
    e.happened_at,
    e.actor,
    e.note,
    f.file_id
   FROM (tailwatch_store.file_event e
     JOIN tailwatch_store.file f USING (file_id));



COMMENT ON VIEW tailwatch.file_events IS 'What people have decided about files, with who did it, when and why.';



COMMENT ON COLUMN tailwatch.file_events.event_id IS 'The event, numbered in order.';



COMMENT ON COLUMN tailwatch.file_events.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.file_events.path IS 'The file''s path inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.file_events.event IS 'withdrawn, reinstated, dismissed or confirmed.';



COMMENT ON COLUMN tailwatch.file_events.happened_at IS 'When.';



COMMENT ON COLUMN tailwatch.file_events.actor IS 'Who.';



COMMENT ON COLUMN tailwatch.file_events.note IS 'What they added.';



COMMENT ON COLUMN tailwatch.file_events.file_id IS 'The file, in the ledger.';



CREATE VIEW tailwatch.files AS
 SELECT file.feed,
    file.path,
    file.sha256,
    file.status,
    file.reason,
    file.size_bytes,
    file.data_rows,
    file.seen_at,
    file.run_id,
    file.file_id
   FROM tailwatch_store.file;



COMMENT ON VIEW tailwatch.files IS 'Each version of each file seen in the inbox. Record files have the feed "records".';



COMMENT ON COLUMN tailwatch.files.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.files.path IS 'The file''s path inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.files.sha256 IS 'The hash of the file''s content. Null where it was not read.';



COMMENT ON COLUMN tailwatch.files.status IS 'accepted, quarantined, duplicate, superseded or held (it waits to be confirmed); withdrawn or dismissed, by a person; gone (it left the inbox without having been used); or, on the way there, queued (not yet read), waiting (still being copied) or pending (not yet validated).';



COMMENT ON COLUMN tailwatch.files.reason IS 'Why it was not simply accepted.';



COMMENT ON COLUMN tailwatch.files.size_bytes IS 'The file''s size.';



COMMENT ON COLUMN tailwatch.files.data_rows IS 'The rows of data in the file.';



COMMENT ON COLUMN tailwatch.files.seen_at IS 'When it was taken from the inbox.';



COMMENT ON COLUMN tailwatch.files.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.files.file_id IS 'The file, in the ledger.';



CREATE TABLE tailwatch_store.promotion (
    promotion_id integer NOT NULL,
    feed text NOT NULL,
    model_version integer NOT NULL,
    replaced_version integer,
    action text NOT NULL,
    actor text NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    CONSTRAINT promotion_action_check CHECK ((action = ANY (ARRAY['gate'::text, 'promote'::text, 'rollback'::text])))
);



COMMENT ON TABLE tailwatch_store.promotion IS 'Each change of a feed''s live model.';



COMMENT ON COLUMN tailwatch_store.promotion.promotion_id IS 'The change.';



COMMENT ON COLUMN tailwatch_store.promotion.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.promotion.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.promotion.replaced_version IS 'The version that was live before.';



COMMENT ON COLUMN tailwatch_store.promotion.action IS 'gate, or an operator''s promote or rollback.';



COMMENT ON COLUMN tailwatch_store.promotion.actor IS 'The operating-system user who made it.';



COMMENT ON COLUMN tailwatch_store.promotion.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';



CREATE VIEW tailwatch_store.live_model AS
 SELECT DISTINCT ON (promotion.feed) promotion.feed,
    promotion.model_version
   FROM tailwatch_store.promotion
  ORDER BY promotion.feed, promotion.effective_at DESC, promotion.promotion_id DESC;



COMMENT ON VIEW tailwatch_store.live_model IS 'The version that scores each feed now.';



COMMENT ON COLUMN tailwatch_store.live_model.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.live_model.model_version IS 'The model''s version number.';



CREATE TABLE tailwatch_store.position_state (
    feed text NOT NULL,
    tail text NOT NULL,
    "position" text NOT NULL,
    position_id integer,
    part text,
    serial text,
    part_number text,
    removed boolean DEFAULT false NOT NULL,
    last_data_at timestamp with time zone,
    last_rejected_at timestamp with time zone,
    scoring_id bigint,
    observed_at timestamp with time zone,
    model_version integer,
    run_id integer,
    passed boolean,
    use_per_day double precision,
    use_source text,
    result_status text DEFAULT 'not judged'::text NOT NULL,
    reason text,
    life_scoring_id bigint,
    life_observed_at timestamp with time zone
);



COMMENT ON TABLE tailwatch_store.position_state IS 'The part at each position, and its latest scoring. Rebuilt by refresh_feed.';



COMMENT ON COLUMN tailwatch_store.position_state.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.position_state.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.position_state."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.position_state.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.position_state.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.position_state.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.position_state.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.position_state.removed IS 'The last part was removed, and nothing has been recorded here since.';



COMMENT ON COLUMN tailwatch_store.position_state.last_data_at IS 'The time of the latest accepted recording from this position.';



COMMENT ON COLUMN tailwatch_store.position_state.last_rejected_at IS 'The time of the latest one that was set aside.';



COMMENT ON COLUMN tailwatch_store.position_state.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.position_state.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.position_state.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.position_state.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.position_state.passed IS 'As in scoring.';



COMMENT ON COLUMN tailwatch_store.position_state.use_per_day IS 'The part''s use per day, in the life''s unit.';



COMMENT ON COLUMN tailwatch_store.position_state.use_source IS 'Where use_per_day comes from: the utilisation record, or recent flying.';



COMMENT ON COLUMN tailwatch_store.position_state.result_status IS 'judged; cannot tell (the method looked, and has no verdict); or not judged (it had no means to look).';



COMMENT ON COLUMN tailwatch_store.position_state.reason IS 'Why the latest scoring is not judged.';



COMMENT ON COLUMN tailwatch_store.position_state.life_scoring_id IS 'The scoring with the part''s last judged life. It is an earlier one where the latest has none.';



COMMENT ON COLUMN tailwatch_store.position_state.life_observed_at IS 'The time of that scoring''s recording.';



CREATE VIEW tailwatch.fleet_status AS
 SELECT s.feed,
    s.tail,
    s."position",
        CASE
            WHEN s.removed THEN 'removed'::text
            WHEN ((NOT s.passed) OR a.has_fault) THEN 'fault'::text
            WHEN ((l.rul_low < l.horizon) OR (a.part IS NOT NULL)) THEN 'due'::text
            WHEN (data.gap IS NOT NULL) THEN data.gap
            WHEN (s.result_status <> 'judged'::text) THEN 'unknown'::text
            ELSE 'healthy'::text
        END AS status,
    s.last_data_at,
    s.serial,
    f.system,
    f.simulated,
    ((NOT s.removed) AND (NOT is_recent.is_recent)) AS silent,
        CASE
            WHEN (data.gap IS NULL) THEN s.result_status
            ELSE 'not judged'::text
        END AS result_status,
        CASE data.gap
            WHEN 'removed'::text THEN 'No part is fitted.'::text
            WHEN 'rejected'::text THEN 'Its latest data could not be used.'::text
            WHEN 'no_data'::text THEN 'It has sent no data.'::text
            WHEN 'stale'::text THEN 'It has sent no recent data.'::text
            WHEN 'unscored'::text THEN
            CASE
                WHEN (f.feed IN ( SELECT live_model.feed
                   FROM tailwatch_store.live_model)) THEN 'Its latest data has not been scored.'::text
                ELSE 'Its feed has no model yet.'::text
            END
            ELSE s.reason
        END AS reason
   FROM (((((tailwatch_store.position_state s
     JOIN tailwatch_store.feed f USING (feed))
     CROSS JOIN LATERAL COALESCE((s.last_data_at >= (( SELECT clock.present
           FROM tailwatch_store.clock) - f.stale_after)), false) is_recent(is_recent))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN s.removed THEN 'removed'::text
                    WHEN (s.last_rejected_at > COALESCE(s.last_data_at, '-infinity'::timestamp with time zone)) THEN 'rejected'::text
                    WHEN (s.last_data_at IS NULL) THEN 'no_data'::text
                    WHEN (NOT is_recent.is_recent) THEN 'stale'::text
                    WHEN ((s.scoring_id IS NULL) OR (s.observed_at < s.last_data_at)) THEN 'unscored'::text
                    ELSE NULL::text
                END AS gap) data)
     LEFT JOIN ( SELECT alert.feed,
            alert.part,
            bool_or((alert.kind = 'fault'::text)) AS has_fault
           FROM tailwatch_store.alert
          WHERE (alert.status <> 'closed'::text)
          GROUP BY alert.feed, alert.part) a ON (((a.feed = s.feed) AND (a.part = s.part))))
     LEFT JOIN LATERAL ( SELECT judged_life.scoring_id,
            judged_life.unit,
            judged_life.rul,
            judged_life.rul_low,
            judged_life.rul_high,
            judged_life.horizon,
            judged_life.beyond_horizon,
            judged_life.use_per_day,
            judged_life.evidence
           FROM tailwatch_store.judged_life
          WHERE (judged_life.scoring_id = s.life_scoring_id)
         LIMIT 1) l ON (true));



COMMENT ON VIEW tailwatch.fleet_status IS 'The status of each monitored position.';



COMMENT ON COLUMN tailwatch.fleet_status.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.fleet_status.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.fleet_status."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.fleet_status.status IS 'The first that applies of: removed (no part since the last removal), fault (in the latest recording, or with an alert), due (the life may end within the horizon, or has an alert), rejected (the latest data was set aside or quarantined), no_data, stale, unscored (no model yet, or no result for this part''s latest data), unknown (the latest result is no verdict), healthy.';



COMMENT ON COLUMN tailwatch.fleet_status.last_data_at IS 'The time of the latest accepted recording from this position.';



COMMENT ON COLUMN tailwatch.fleet_status.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.fleet_status.system IS 'The kind of equipment.';



COMMENT ON COLUMN tailwatch.fleet_status.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.fleet_status.silent IS 'No usable data has come for the feed''s stale_after_days, or ever. A fault or a due date does not hide this.';



COMMENT ON COLUMN tailwatch.fleet_status.result_status IS 'judged where recent data has a verdict; else cannot tell, or not judged. A fault or a due date does not hide this either.';



COMMENT ON COLUMN tailwatch.fleet_status.reason IS 'Why it is not judged.';



CREATE TABLE tailwatch_store.gate_check (
    training_id integer NOT NULL,
    place integer NOT NULL,
    rival text NOT NULL,
    measure text NOT NULL,
    groups integer NOT NULL,
    value double precision,
    rival_value double precision,
    bound double precision NOT NULL,
    margin double precision NOT NULL,
    outcome text NOT NULL,
    CONSTRAINT gate_check_outcome_check CHECK ((outcome = ANY (ARRAY['passed'::text, 'unproven'::text, 'worse'::text])))
);



COMMENT ON TABLE tailwatch_store.gate_check IS 'Each comparison that the gate made of a candidate, over all of its folds.';



COMMENT ON COLUMN tailwatch_store.gate_check.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch_store.gate_check.place IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.rival IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.measure IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.groups IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.value IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.rival_value IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.bound IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.margin IS 'See tailwatch.gate_checks.';



COMMENT ON COLUMN tailwatch_store.gate_check.outcome IS 'See tailwatch.gate_checks.';



CREATE VIEW tailwatch.gate_checks AS
 SELECT t.feed,
    c.training_id,
    m.model_version,
    c.place,
    c.rival,
    c.measure,
    c.groups,
    c.value,
    c.rival_value,
    c.bound,
    c.margin,
    c.outcome
   FROM ((tailwatch_store.gate_check c
     JOIN tailwatch_store.training t USING (training_id))
     JOIN ( SELECT model.training_id,
            model.model_version
           FROM tailwatch_store.model
          WHERE (NOT model.is_baseline)) m USING (training_id));



COMMENT ON VIEW tailwatch.gate_checks IS 'Each comparison that the gate made of a candidate, over all of its folds.';



COMMENT ON COLUMN tailwatch.gate_checks.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.gate_checks.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch.gate_checks.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.gate_checks.place IS 'The order of the checks, from 1.';



COMMENT ON COLUMN tailwatch.gate_checks.rival IS 'baseline, live model, or limit for a fixed one.';



COMMENT ON COLUMN tailwatch.gate_checks.measure IS 'loss, tail_loss, missed, false_alert, cannot_tell or uncovered.';



COMMENT ON COLUMN tailwatch.gate_checks.groups IS 'The held-out groups that it applies to.';



COMMENT ON COLUMN tailwatch.gate_checks.value IS 'The candidate''s mean over those groups.';



COMMENT ON COLUMN tailwatch.gate_checks.rival_value IS 'The rival''s, or the limit.';



COMMENT ON COLUMN tailwatch.gate_checks.bound IS 'How much worse the candidate could be, with 95 % confidence. For tail_loss and limits, the difference as measured.';



COMMENT ON COLUMN tailwatch.gate_checks.margin IS 'How much worse it is allowed to be.';



COMMENT ON COLUMN tailwatch.gate_checks.outcome IS 'passed, worse (shown to be worse) or unproven (neither is shown).';



CREATE TABLE tailwatch_store.input_change (
    change_id integer NOT NULL,
    feed text NOT NULL,
    since timestamp with time zone NOT NULL,
    subject text NOT NULL,
    what_changed text NOT NULL,
    signature jsonb NOT NULL,
    run_id integer NOT NULL,
    accepted_at timestamp with time zone,
    accepted_by text,
    note text,
    accepted_until timestamp with time zone,
    accepted_training_id integer
);



COMMENT ON TABLE tailwatch_store.input_change IS 'Changes that most of a fleet showed at once.';



COMMENT ON COLUMN tailwatch_store.input_change.change_id IS 'The change.';



COMMENT ON COLUMN tailwatch_store.input_change.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.input_change.since IS 'The time of the first recording that showed it.';



COMMENT ON COLUMN tailwatch_store.input_change.subject IS 'The channels that changed, or else the result that most parts turned to.';



COMMENT ON COLUMN tailwatch_store.input_change.what_changed IS 'What was found.';



COMMENT ON COLUMN tailwatch_store.input_change.signature IS 'What tells a changed recording from one that reads as before.';



COMMENT ON COLUMN tailwatch_store.input_change.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.input_change.accepted_at IS 'When a person said that the change is real.';



COMMENT ON COLUMN tailwatch_store.input_change.accepted_by IS 'Who did.';



COMMENT ON COLUMN tailwatch_store.input_change.note IS 'Why.';



COMMENT ON COLUMN tailwatch_store.input_change.accepted_until IS 'The time of the feed''s latest recording then.';



COMMENT ON COLUMN tailwatch_store.input_change.accepted_training_id IS 'The feed''s latest training then. Another is due.';



CREATE VIEW tailwatch.input_changes AS
 SELECT c.change_id,
    c.feed,
    c.subject,
    c.what_changed,
    c.since,
        CASE
            WHEN (c.accepted_at IS NOT NULL) THEN 'accepted'::text
            WHEN (held.aircraft > 0) THEN 'held'::text
            ELSE 'ended'::text
        END AS status,
    held.aircraft,
    c.accepted_at,
    c.accepted_by,
    c.note,
    f.simulated
   FROM ((tailwatch_store.input_change c
     JOIN tailwatch_store.feed f USING (feed))
     CROSS JOIN LATERAL ( SELECT count(DISTINCT upper(monitored_position.tail)) AS aircraft
           FROM (tailwatch_store.held_span h
             JOIN tailwatch_store.monitored_position USING (position_id))
          WHERE ((h.change_id = c.change_id) AND (h.until = 'infinity'::timestamp with time zone))) held);



COMMENT ON VIEW tailwatch.input_changes IS 'Changes that most of a fleet showed at once, and what became of each.';



COMMENT ON COLUMN tailwatch.input_changes.change_id IS 'The change.';



COMMENT ON COLUMN tailwatch.input_changes.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.input_changes.subject IS 'The channels that changed, or else the result that most parts turned to.';



COMMENT ON COLUMN tailwatch.input_changes.what_changed IS 'What was found.';



COMMENT ON COLUMN tailwatch.input_changes.since IS 'The time of the first recording that showed it.';



COMMENT ON COLUMN tailwatch.input_changes.status IS 'held; ended (later data reads as before); or accepted.';



COMMENT ON COLUMN tailwatch.input_changes.aircraft IS 'How many aircraft are still held.';



COMMENT ON COLUMN tailwatch.input_changes.accepted_at IS 'When a person said that the change is real.';



COMMENT ON COLUMN tailwatch.input_changes.accepted_by IS 'Who did.';



COMMENT ON COLUMN tailwatch.input_changes.note IS 'Why.';



COMMENT ON COLUMN tailwatch.input_changes.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE TABLE tailwatch_store.inspection_row (
    row_id bigint NOT NULL,
    row_key text NOT NULL,
    feed text,
    tail text NOT NULL,
    "position" text NOT NULL,
    component text NOT NULL,
    state text NOT NULL,
    from_time timestamp with time zone NOT NULL,
    to_time timestamp with time zone NOT NULL,
    file_id bigint NOT NULL,
    source_row bigint NOT NULL,
    run_id integer NOT NULL,
    retired_run_id integer,
    system text,
    CONSTRAINT inspection_row_check CHECK ((to_time >= from_time))
);



COMMENT ON TABLE tailwatch_store.inspection_row IS 'Each row taken from an inspections file.';



COMMENT ON COLUMN tailwatch_store.inspection_row.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.inspection_row.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.inspection_row.feed IS 'The one feed that the row is for. Null for every feed of its system.';



COMMENT ON COLUMN tailwatch_store.inspection_row.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.inspection_row."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.inspection_row.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.inspection_row.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.inspection_row.from_time IS 'The first moment that the confirmed state holds for.';



COMMENT ON COLUMN tailwatch_store.inspection_row.to_time IS 'The last such moment.';



COMMENT ON COLUMN tailwatch_store.inspection_row.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.inspection_row.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.inspection_row.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.inspection_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.inspection_row.system IS 'The system that the row states.';



CREATE VIEW tailwatch_store.inspection AS
 SELECT DISTINCT ON (inspection_row.row_key) inspection_row.row_id,
    inspection_row.row_key,
    inspection_row.feed,
    inspection_row.tail,
    inspection_row."position",
    inspection_row.component,
    inspection_row.state,
    inspection_row.from_time,
    inspection_row.to_time,
    inspection_row.file_id,
    inspection_row.source_row,
    inspection_row.run_id,
    inspection_row.retired_run_id,
    inspection_row.system
   FROM tailwatch_store.inspection_row
  WHERE (inspection_row.retired_run_id IS NULL)
  ORDER BY inspection_row.row_key, inspection_row.row_id DESC;



COMMENT ON VIEW tailwatch_store.inspection IS 'The inspection rows in force.';



COMMENT ON COLUMN tailwatch_store.inspection.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.inspection.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.inspection.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.inspection.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.inspection."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.inspection.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.inspection.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.inspection.from_time IS 'The first moment that the confirmed state holds for.';



COMMENT ON COLUMN tailwatch_store.inspection.to_time IS 'The last such moment.';



COMMENT ON COLUMN tailwatch_store.inspection.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.inspection.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.inspection.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.inspection.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.inspection.system IS 'The kind of equipment.';



CREATE VIEW tailwatch.inspections AS
 SELECT i.tail,
    i."position",
    i.component,
    i.state,
    i.from_time,
    i.to_time,
    i.feed,
    f.path AS source_file,
    i.source_row,
    i.system
   FROM (tailwatch_store.inspection i
     JOIN tailwatch_store.file f USING (file_id));



COMMENT ON VIEW tailwatch.inspections IS 'The inspection records in force.';



COMMENT ON COLUMN tailwatch.inspections.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.inspections."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.inspections.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch.inspections.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch.inspections.from_time IS 'The first moment that the confirmed state holds for.';



COMMENT ON COLUMN tailwatch.inspections.to_time IS 'The last such moment.';



COMMENT ON COLUMN tailwatch.inspections.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.inspections.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.inspections.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch.inspections.system IS 'The system that the row states.';



CREATE TABLE tailwatch_store.attribution (
    kind text NOT NULL,
    subject text NOT NULL,
    position_key text NOT NULL,
    system text NOT NULL
);



COMMENT ON TABLE tailwatch_store.attribution IS 'The system that records were for while that was clear. It stands when another system takes the same position name.';



COMMENT ON COLUMN tailwatch_store.attribution.kind IS 'installations or inspections.';



COMMENT ON COLUMN tailwatch_store.attribution.subject IS 'The serial of an installation, or the component of an inspection, in capitals.';



COMMENT ON COLUMN tailwatch_store.attribution.position_key IS 'The position, in capitals.';



COMMENT ON COLUMN tailwatch_store.attribution.system IS 'The kind of equipment.';



CREATE TABLE tailwatch_store.installation_row (
    row_id bigint NOT NULL,
    row_key text NOT NULL,
    feed text,
    serial text NOT NULL,
    part_number text,
    tail text NOT NULL,
    "position" text NOT NULL,
    installed_at timestamp with time zone NOT NULL,
    removed_at timestamp with time zone,
    removed_at_is_day boolean NOT NULL,
    removal_reason text,
    file_id bigint NOT NULL,
    source_row bigint NOT NULL,
    run_id integer NOT NULL,
    retired_run_id integer,
    system text,
    ata_chapter text,
    CONSTRAINT installation_row_check CHECK ((removed_at >= installed_at)),
    CONSTRAINT installation_row_removal_reason_check CHECK ((removal_reason = ANY (ARRAY['failure'::text, 'scheduled'::text, 'other'::text, 'no_fault_found'::text])))
);



COMMENT ON TABLE tailwatch_store.installation_row IS 'Each row taken from an installations file.';



COMMENT ON COLUMN tailwatch_store.installation_row.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.installation_row.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.installation_row.feed IS 'The one feed that the row is for. Null for every feed of its system.';



COMMENT ON COLUMN tailwatch_store.installation_row.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.installation_row.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.installation_row.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.installation_row."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.installation_row.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch_store.installation_row.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch_store.installation_row.removed_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.installation_row.removal_reason IS 'failure, scheduled or other; or no_fault_found.';



COMMENT ON COLUMN tailwatch_store.installation_row.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.installation_row.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.installation_row.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.installation_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.installation_row.system IS 'The system that the row states.';



COMMENT ON COLUMN tailwatch_store.installation_row.ata_chapter IS 'The ATA chapter that the row states, in two digits.';



CREATE VIEW tailwatch_store.installation AS
 SELECT DISTINCT ON (installation_row.row_key) installation_row.row_id,
    installation_row.row_key,
    installation_row.feed,
    installation_row.serial,
    installation_row.part_number,
    installation_row.tail,
    installation_row."position",
    installation_row.installed_at,
    installation_row.removed_at,
    installation_row.removed_at_is_day,
    installation_row.removal_reason,
    installation_row.file_id,
    installation_row.source_row,
    installation_row.run_id,
    installation_row.retired_run_id,
    installation_row.system,
    installation_row.ata_chapter
   FROM tailwatch_store.installation_row
  WHERE (installation_row.retired_run_id IS NULL)
  ORDER BY installation_row.row_key, installation_row.row_id DESC;



COMMENT ON VIEW tailwatch_store.installation IS 'The installation rows in force.';



COMMENT ON COLUMN tailwatch_store.installation.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.installation.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.installation.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.installation.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.installation.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.installation.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.installation."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.installation.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch_store.installation.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch_store.installation.removed_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.installation.removal_reason IS 'failure, scheduled or other; or no_fault_found.';



COMMENT ON COLUMN tailwatch_store.installation.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.installation.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.installation.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.installation.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.installation.system IS 'The kind of equipment.';



COMMENT ON COLUMN tailwatch_store.installation.ata_chapter IS 'The ATA chapter, from the feed.';



CREATE VIEW tailwatch_store.installation_system AS
 WITH watcher AS MATERIALIZED (
         SELECT DISTINCT upper(monitored_position."position") AS position_key,
            feed.system,
            tailwatch_store.unit_chapter(feed.ata_chapter) AS chapter
           FROM (tailwatch_store.monitored_position
             JOIN tailwatch_store.feed USING (feed))
        ), given AS (
         SELECT i.row_id,
            i.feed,
            i.serial,
            i.part_number,
            i.tail,
            i."position",
            i.installed_at,
            i.removed_at,
            i.removed_at_is_day,
            i.removal_reason,
            i.ata_chapter,
            i.file_id,
            i.source_row,
            (upper(i.tail) COLLATE "C") AS tail_key,
            (upper(i."position") COLLATE "C") AS position_key,
            COALESCE(i.removed_at, 'infinity'::timestamp with time zone) AS ends_at,
                CASE
                    WHEN (i.feed IS NULL) THEN i.system
                    ELSE f.system
                END AS stated,
            (num_nonnulls(i.feed, i.system, i.ata_chapter) = 0) AS is_bare,
            (COALESCE(upper(i.part_number), max(upper(i.part_number)) OVER (PARTITION BY (upper(i.serial) COLLATE "C")), ('serial '::text || upper(i.serial))) COLLATE "C") AS likeness
           FROM (tailwatch_store.installation i
             LEFT JOIN tailwatch_store.feed f USING (feed))
        ), beside AS (
         SELECT given.row_id,
            given.feed,
            given.serial,
            given.part_number,
            given.tail,
            given."position",
            given.installed_at,
            given.removed_at,
            given.removed_at_is_day,
            given.removal_reason,
            given.ata_chapter,
            given.file_id,
            given.source_row,
            given.tail_key,
            given.position_key,
            given.ends_at,
            given.stated,
            given.is_bare,
            given.likeness,
            (given.is_bare AND COALESCE(((max(given.ends_at) OVER (place ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) > given.installed_at) OR (lead(given.installed_at) OVER place < given.ends_at)), false)) AS shares_place
           FROM given
          WINDOW place AS (PARTITION BY given.tail_key, given.position_key, given.is_bare ORDER BY given.installed_at, given.ends_at)
        ), typed AS MATERIALIZED (
         SELECT beside.row_id,
            beside.feed,
            beside.serial,
            beside.part_number,
            beside.tail,
            beside."position",
            beside.installed_at,
            beside.removed_at,
            beside.removed_at_is_day,
            beside.removal_reason,
            beside.ata_chapter,
            beside.file_id,
            beside.source_row,
            beside.tail_key,
            beside.position_key,
            beside.ends_at,
            beside.stated,
            beside.is_bare,
            beside.likeness,
            beside.shares_place,
            (avg((beside.shares_place)::integer) OVER (PARTITION BY beside.likeness, beside.position_key) < 0.5) AS has_place_alone,
            COALESCE(beside.ata_chapter, max(beside.ata_chapter) OVER (PARTITION BY beside.likeness)) AS chapter
           FROM beside
        ), clue AS MATERIALIZED (
         SELECT t.row_id,
            t.feed,
            t.serial,
            t.part_number,
            t.tail,
            t."position",
            t.installed_at,
            t.removed_at,
            t.removed_at_is_day,
            t.removal_reason,
            t.ata_chapter,
            t.file_id,
            t.source_row,
            t.tail_key,
            t.position_key,
            t.ends_at,
            t.stated,
            t.is_bare,
            t.likeness,
            t.shares_place,
            t.has_place_alone,
            t.chapter,
            c.candidates,
            a.system AS remembered,
                CASE
                    WHEN (t.has_place_alone AND (cardinality(c.candidates) = 1)) THEN c.candidates[1]
                    ELSE NULL::text
                END AS by_position,
                CASE
                    WHEN (t.has_place_alone AND (cardinality(c.candidates) > 1)) THEN ( SELECT min(f.system) AS min
                       FROM (tailwatch_store.monitored_position p
                         JOIN tailwatch_store.feed f USING (feed))
                      WHERE ((upper(p.tail) = upper(t.tail)) AND (upper(p."position") = upper(t."position")))
                     HAVING (count(DISTINCT f.system) = 1))
                    ELSE NULL::text
                END AS by_tail
           FROM ((typed t
             LEFT JOIN ( SELECT w.position_key,
                    COALESCE(named.chapter, ''::text) AS chapter_key,
                    COALESCE(array_agg(DISTINCT w.system) FILTER (WHERE (w.chapter = tailwatch_store.unit_chapter(named.chapter))), array_agg(DISTINCT w.system) FILTER (WHERE ((w.chapter IS NULL) OR (named.chapter IS NULL)))) AS candidates
                   FROM watcher w,
                    ( SELECT DISTINCT typed.chapter
                           FROM typed) named
                  GROUP BY w.position_key, named.chapter) c ON (((c.position_key = t.position_key) AND (c.chapter_key = COALESCE(t.chapter, ''::text)))))
             LEFT JOIN tailwatch_store.attribution a ON (((a.kind = 'installations'::text) AND (a.subject = upper(t.serial)) AND (a.position_key = upper(t."position")))))
        ), weighed AS (
         SELECT clue.row_id,
            clue.feed,
            clue.serial,
            clue.part_number,
            clue.tail,
            clue."position",
            clue.installed_at,
            clue.removed_at,
            clue.removed_at_is_day,
            clue.removal_reason,
            clue.ata_chapter,
            clue.file_id,
            clue.source_row,
            clue.tail_key,
            clue.position_key,
            clue.ends_at,
            clue.stated,
            clue.is_bare,
            clue.likeness,
            clue.shares_place,
            clue.has_place_alone,
            clue.chapter,
            clue.candidates,
            clue.remembered,
            clue.by_position,
            clue.by_tail,
                CASE
                    WHEN (min(clue.stated) OVER alike = max(clue.stated) OVER alike) THEN min(clue.stated) OVER alike
                    ELSE NULL::text
                END AS like_stated,
            ((4 * count(clue.stated) OVER alike) >= count(*) OVER alike) AS is_often_stated,
            array_remove(ARRAY[clue.by_position,
                CASE
                    WHEN ((min(clue.by_position) OVER alike = max(clue.by_position) OVER alike) AND ((4 * count(clue.by_position) OVER alike) >= count(clue.candidates) OVER alike)) THEN min(clue.by_position) OVER alike
                    ELSE NULL::text
                END, clue.remembered,
                CASE
                    WHEN (min(clue.remembered) OVER alike = max(clue.remembered) OVER alike) THEN min(clue.remembered) OVER alike
                    ELSE NULL::text
                END,
                CASE
                    WHEN ((min(clue.by_tail) OVER alike = max(clue.by_tail) OVER alike) AND ((4 * count(clue.by_tail) OVER alike) >= count(clue.candidates) OVER alike)) THEN min(clue.by_tail) OVER alike
                    ELSE NULL::text
                END], NULL::text) AS inferences
           FROM clue
          WINDOW alike AS (PARTITION BY clue.likeness)
        ), placed AS (
         SELECT weighed.row_id,
            weighed.feed,
            weighed.serial,
            weighed.part_number,
            weighed.tail,
            weighed."position",
            weighed.installed_at,
            weighed.removed_at,
            weighed.removed_at_is_day,
            weighed.removal_reason,
            weighed.ata_chapter,
            weighed.file_id,
            weighed.source_row,
            weighed.tail_key,
            weighed.position_key,
            weighed.ends_at,
            weighed.stated,
            weighed.is_bare,
            weighed.likeness,
            weighed.shares_place,
            weighed.has_place_alone,
            weighed.chapter,
            weighed.candidates,
            weighed.remembered,
            weighed.by_position,
            weighed.by_tail,
            weighed.like_stated,
            weighed.is_often_stated,
            weighed.inferences,
                CASE
                    WHEN ((weighed.feed IS NOT NULL) OR (weighed.stated IS NOT NULL)) THEN weighed.stated
                    WHEN ((NOT weighed.is_often_stated) AND (weighed.inferences[1] = ANY (weighed.candidates))) THEN weighed.inferences[1]
                    WHEN ((weighed.like_stated = ANY (weighed.candidates)) OR (NOT (weighed.like_stated IN ( SELECT watcher.system
                       FROM watcher))) OR ((weighed.like_stated IS NOT NULL) AND (weighed.candidates IS NULL))) THEN weighed.like_stated
                    WHEN ((weighed.inferences[1] = ANY (weighed.candidates)) OR ((weighed.candidates IS NULL) AND (weighed.chapter IS NULL))) THEN weighed.inferences[1]
                    WHEN (NOT (weighed.position_key IN ( SELECT watcher.position_key
                       FROM watcher))) THEN weighed.inferences[1]
                    ELSE NULL::text
                END AS system
           FROM weighed
        ), checked AS (
         SELECT placed.row_id,
            placed.feed,
            placed.serial,
            placed.part_number,
            placed.tail,
            placed."position",
            placed.installed_at,
            placed.removed_at,
            placed.removed_at_is_day,
            placed.removal_reason,
            placed.ata_chapter,
            placed.file_id,
            placed.source_row,
            placed.tail_key,
            placed.position_key,
            placed.ends_at,
            placed.stated,
            placed.is_bare,
            placed.likeness,
            placed.shares_place,
            placed.has_place_alone,
            placed.chapter,
            placed.candidates,
            placed.remembered,
            placed.by_position,
            placed.by_tail,
            placed.like_stated,
            placed.is_often_stated,
            placed.inferences,
            placed.system,
            COALESCE(((placed.stated IS NULL) AND (placed.system IS NOT NULL) AND (max(placed.ends_at) OVER (PARTITION BY placed.tail_key, placed.position_key, placed.system ORDER BY placed.installed_at, placed.ends_at, placed.row_id ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) > placed.installed_at)), false) AS place_is_taken
           FROM placed
        )
 SELECT checked.row_id,
    checked.feed,
    checked.serial,
    checked.part_number,
    checked.tail,
    checked."position",
    checked.installed_at,
    checked.removed_at,
    checked.removed_at_is_day,
    checked.removal_reason,
    checked.chapter AS ata_chapter,
    checked.file_id,
    checked.source_row,
        CASE
            WHEN (NOT checked.place_is_taken) THEN checked.system
            ELSE NULL::text
        END AS system,
    (checked.stated IS NOT NULL) AS is_stated,
        CASE
            WHEN (checked.place_is_taken OR ((checked.feed IS NULL) AND (checked.system IS NULL))) THEN checked.candidates
            ELSE NULL::text[]
        END AS unclear_among
   FROM checked;



COMMENT ON VIEW tailwatch_store.installation_system IS 'The installation rows in force, each with the one system that it is for.';



COMMENT ON COLUMN tailwatch_store.installation_system.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.installation_system.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.installation_system.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.installation_system.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.installation_system.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.installation_system."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.installation_system.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch_store.installation_system.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch_store.installation_system.removed_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.installation_system.removal_reason IS 'failure, scheduled or other; or no_fault_found.';



COMMENT ON COLUMN tailwatch_store.installation_system.ata_chapter IS 'The chapter that the row states, or that other rows state for its part number.';



COMMENT ON COLUMN tailwatch_store.installation_system.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.installation_system.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.installation_system.system IS 'From the first rule that decides: its feed or system; those of like rows; the one system with its position name and chapter; the system that it was for before; the one system with data from its tail and position. Null where none does.';



COMMENT ON COLUMN tailwatch_store.installation_system.is_stated IS 'The row itself names its feed or system.';



COMMENT ON COLUMN tailwatch_store.installation_system.unclear_among IS 'Where its system is unclear, the systems that have its position name.';



CREATE VIEW tailwatch.installations AS
 SELECT i.serial,
    i.part_number,
    i.tail,
    i."position",
    i.installed_at,
    i.removed_at,
    i.removal_reason,
    i.feed,
    f.path AS source_file,
    i.source_row,
    i.system,
    i.ata_chapter
   FROM (tailwatch_store.installation_system i
     JOIN tailwatch_store.file f USING (file_id));



COMMENT ON VIEW tailwatch.installations IS 'The installation records in force.';



COMMENT ON COLUMN tailwatch.installations.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.installations.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.installations.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.installations."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.installations.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch.installations.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch.installations.removal_reason IS 'failure, scheduled or other; or no_fault_found.';



COMMENT ON COLUMN tailwatch.installations.feed IS 'The one feed that the row names. Null for every feed of its system.';



COMMENT ON COLUMN tailwatch.installations.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.installations.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch.installations.system IS 'The one system that the row is for, as it states or as the records make clear. Null where nothing tells.';



COMMENT ON COLUMN tailwatch.installations.ata_chapter IS 'The chapter that the row states, or that other rows state for its part number.';



CREATE TABLE tailwatch_store.measurement (
    scoring_id bigint NOT NULL,
    name text NOT NULL,
    value double precision,
    unit text
);



COMMENT ON TABLE tailwatch_store.measurement IS 'Figures to trend, and the weight that a model gave each sensor.';



COMMENT ON COLUMN tailwatch_store.measurement.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.measurement.name IS 'What was measured.';



COMMENT ON COLUMN tailwatch_store.measurement.value IS 'Its value.';



COMMENT ON COLUMN tailwatch_store.measurement.unit IS 'Its unit.';



CREATE VIEW tailwatch.measurements AS
 SELECT r.feed,
    r.tail,
    r."position",
    r.serial,
    r.observed_at,
    m.name,
    m.value,
    m.unit,
    r.source_file,
    r.recording_id,
    r.model_version,
    r.run_id,
    r.simulated
   FROM (tailwatch_store.scored_recording r
     JOIN tailwatch_store.measurement m USING (scoring_id));



COMMENT ON VIEW tailwatch.measurements IS 'Figures to trend for each recording, and the weight that the model gave each sensor.';



COMMENT ON COLUMN tailwatch.measurements.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.measurements.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.measurements."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.measurements.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.measurements.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch.measurements.name IS 'What was measured.';



COMMENT ON COLUMN tailwatch.measurements.value IS 'Its value.';



COMMENT ON COLUMN tailwatch.measurements.unit IS 'Its unit.';



COMMENT ON COLUMN tailwatch.measurements.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.measurements.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch.measurements.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.measurements.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.measurements.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE TABLE tailwatch_store.influence (
    model_version integer NOT NULL,
    channel text NOT NULL,
    share double precision NOT NULL,
    CONSTRAINT influence_share_check CHECK (((share >= (0)::double precision) AND (share <= (1)::double precision)))
);



COMMENT ON TABLE tailwatch_store.influence IS 'How much each model version rests on each channel.';



COMMENT ON COLUMN tailwatch_store.influence.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.influence.channel IS 'The channel.';



COMMENT ON COLUMN tailwatch_store.influence.share IS 'Its share of the influence of all channels, from 0 to 1.';



CREATE TABLE tailwatch_store.model_card (
    model_version integer NOT NULL,
    simulated boolean NOT NULL,
    recordings integer NOT NULL,
    parts integer NOT NULL,
    tails integer NOT NULL,
    first_observed_at timestamp with time zone,
    last_observed_at timestamp with time zone,
    failures integer NOT NULL,
    groups_are text NOT NULL,
    fitted_groups integer NOT NULL,
    held_out_recordings integer NOT NULL,
    refitted boolean NOT NULL,
    previous_version integer,
    previous_groups integer NOT NULL,
    metric_names text[] NOT NULL,
    calibration text,
    influence_is text
);



COMMENT ON TABLE tailwatch_store.model_card IS 'What each model version learned from, and how it was judged.';



COMMENT ON COLUMN tailwatch_store.model_card.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.model_card.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch_store.model_card.recordings IS 'See tailwatch.model_cards.';



COMMENT ON COLUMN tailwatch_store.model_card.parts IS 'The parts that made those recordings.';



COMMENT ON COLUMN tailwatch_store.model_card.tails IS 'The aircraft that made them.';



COMMENT ON COLUMN tailwatch_store.model_card.first_observed_at IS 'The time of the earliest recording.';



COMMENT ON COLUMN tailwatch_store.model_card.last_observed_at IS 'The time of the latest recording.';



COMMENT ON COLUMN tailwatch_store.model_card.failures IS 'See tailwatch.model_cards.';



COMMENT ON COLUMN tailwatch_store.model_card.groups_are IS 'What the gate holds out whole, such as engines or flights.';



COMMENT ON COLUMN tailwatch_store.model_card.fitted_groups IS 'How many of those were left to fit on.';



COMMENT ON COLUMN tailwatch_store.model_card.held_out_recordings IS 'The recordings of the held-out groups. 0 where there were too few for a gate.';



COMMENT ON COLUMN tailwatch_store.model_card.refitted IS 'Whether it was fitted again on all groups after the gate. The figures are those of the fit before.';



COMMENT ON COLUMN tailwatch_store.model_card.previous_version IS 'The version that was live when it was trained. Null where none fitted the feed.';



COMMENT ON COLUMN tailwatch_store.model_card.previous_groups IS 'The held-out groups that the previous version had not seen either. Its figures are on those alone.';



COMMENT ON COLUMN tailwatch_store.model_card.metric_names IS 'The names of its figures in the training''s held_out_metrics, in the system''s order.';



COMMENT ON COLUMN tailwatch_store.model_card.calibration IS 'How far its intervals, probabilities or tolerances held on the held-out groups.';



COMMENT ON COLUMN tailwatch_store.model_card.influence_is IS 'How the influence of the sensors was measured.';



CREATE VIEW tailwatch.model_influence AS
 SELECT m.feed,
    i.model_version,
    (row_number() OVER (PARTITION BY m.feed, i.model_version ORDER BY i.share DESC, i.channel))::integer AS place,
    i.channel,
    i.share,
    c.influence_is,
    c.simulated
   FROM ((tailwatch_store.influence i
     JOIN tailwatch_store.model m USING (model_version))
     JOIN tailwatch_store.model_card c USING (model_version));



COMMENT ON VIEW tailwatch.model_influence IS 'How much the results of each model version depend on each channel.';



COMMENT ON COLUMN tailwatch.model_influence.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.model_influence.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.model_influence.place IS '1 for the version''s most influential channel.';



COMMENT ON COLUMN tailwatch.model_influence.channel IS 'The channel.';



COMMENT ON COLUMN tailwatch.model_influence.share IS 'Its share of the influence of all channels, from 0 to 1.';



COMMENT ON COLUMN tailwatch.model_influence.influence_is IS 'How the influence of the sensors was measured.';



COMMENT ON COLUMN tailwatch.model_influence.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch.model_metrics AS
 SELECT m.feed,
    c.model_version,
    (named.place)::integer AS place,
    named.metric,
    (((t.held_out_metrics ->
        CASE
            WHEN m.is_baseline THEN 'baseline'::text
            ELSE 'candidate'::text
        END) -> named.metric))::double precision AS value,
    (((t.held_out_metrics -> 'baseline'::text) -> named.metric))::double precision AS baseline_value,
    (((t.held_out_metrics -> 'live model'::text) -> named.metric))::double precision AS previous_value,
    c.previous_version,
    c.simulated
   FROM ((tailwatch_store.model_card c
     JOIN tailwatch_store.model m USING (model_version))
     JOIN tailwatch_store.training t USING (training_id)),
    LATERAL unnest(c.metric_names) WITH ORDINALITY named(metric, place);



COMMENT ON VIEW tailwatch.model_metrics IS 'Each metric of each model version on the held-out groups, beside the baseline''s and the previous version''s.';



COMMENT ON COLUMN tailwatch.model_metrics.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.model_metrics.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.model_metrics.place IS 'The order that the system gives its figures in, from 1.';



COMMENT ON COLUMN tailwatch.model_metrics.metric IS 'What was measured.';



COMMENT ON COLUMN tailwatch.model_metrics.value IS 'The version''s figure. Null where it could not be worked out.';



COMMENT ON COLUMN tailwatch.model_metrics.baseline_value IS 'The simple baseline''s, fitted and judged on the same groups.';



COMMENT ON COLUMN tailwatch.model_metrics.previous_value IS 'That of previous_version, on those of the held-out groups that it had not seen either.';



COMMENT ON COLUMN tailwatch.model_metrics.previous_version IS 'The version that was live when it was trained. Null where none fitted the feed.';



COMMENT ON COLUMN tailwatch.model_metrics.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch.models AS
 SELECT m.feed,
    m.model_version,
    m.model_kind,
    m.is_baseline,
    (live.model_version IS NOT NULL) AS live,
    m.passed_gate,
    t.effective_at,
    t.verdict,
    t.held_out_groups,
    t.held_out_metrics,
    m.tuned,
    t.seed,
    m.manifest_key,
    t.training_id,
    t.run_id,
    f.simulated
   FROM (((tailwatch_store.model m
     JOIN tailwatch_store.training t USING (training_id))
     JOIN tailwatch_store.feed f ON ((f.feed = m.feed)))
     LEFT JOIN tailwatch_store.live_model live USING (model_version));



COMMENT ON VIEW tailwatch.models IS 'Each model version, with the gate''s verdict.';



COMMENT ON COLUMN tailwatch.models.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.models.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.models.model_kind IS 'The network or baseline.';



COMMENT ON COLUMN tailwatch.models.is_baseline IS 'True for the system''s simple baseline.';



COMMENT ON COLUMN tailwatch.models.live IS 'Whether it scores its feed now.';



COMMENT ON COLUMN tailwatch.models.passed_gate IS 'Whether the gate let it go live.';



COMMENT ON COLUMN tailwatch.models.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';



COMMENT ON COLUMN tailwatch.models.verdict IS 'The gate''s reasons.';



COMMENT ON COLUMN tailwatch.models.held_out_groups IS 'How many parts, flights or inspection spans the gate held out.';



COMMENT ON COLUMN tailwatch.models.held_out_metrics IS 'The candidate''s, the baseline''s and the live model''s figures on those.';



COMMENT ON COLUMN tailwatch.models.tuned IS 'The settings that a tuner chose.';



COMMENT ON COLUMN tailwatch.models.seed IS 'The random seed.';



COMMENT ON COLUMN tailwatch.models.manifest_key IS 'The lake object (JSON) that describes the model and names its weights.';



COMMENT ON COLUMN tailwatch.models.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch.models.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.models.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE TABLE tailwatch_store.label_count (
    model_version integer NOT NULL,
    place integer NOT NULL,
    component text NOT NULL,
    state text NOT NULL,
    state_words text NOT NULL,
    recordings integer NOT NULL,
    held_out_recordings integer NOT NULL
);



COMMENT ON TABLE tailwatch_store.label_count IS 'How many examples of each state each model version had.';



COMMENT ON COLUMN tailwatch_store.label_count.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.label_count.place IS 'See tailwatch.model_labels.';



COMMENT ON COLUMN tailwatch_store.label_count.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.label_count.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.label_count.state_words IS 'That state, in the feed''s words for people.';



COMMENT ON COLUMN tailwatch_store.label_count.recordings IS 'See tailwatch.model_labels.';



COMMENT ON COLUMN tailwatch_store.label_count.held_out_recordings IS 'See tailwatch.model_labels.';



CREATE VIEW tailwatch.model_cards AS
 SELECT m.feed,
    c.model_version,
    m.model_kind,
    m.is_baseline,
        CASE
            WHEN m.live THEN 'live'::text
            WHEN (c.model_version IN ( SELECT promotion.model_version
               FROM tailwatch_store.promotion)) THEN 'replaced'::text
            ELSE 'rejected'::text
        END AS standing,
    t.effective_at,
    t.cause,
    t.verdict,
    c.simulated,
    c.recordings,
    c.parts,
    c.tails,
    c.first_observed_at,
    c.last_observed_at,
    c.failures,
    ( SELECT string_agg(format('%s, %s: %s'::text, l.component, l.state_words, l.recordings), '
'::text ORDER BY l.place) AS string_agg
           FROM tailwatch_store.label_count l
          WHERE (l.model_version = c.model_version)) AS labels,
    "left"(encode(sha256(convert_to((t.fingerprints)::text, 'UTF8'::name)), 'hex'::text), 12) AS fingerprint,
    c.groups_are,
    c.fitted_groups,
    t.held_out_groups,
    c.held_out_recordings,
    t.seed,
    c.refitted,
    m.tuned,
    c.previous_version,
    c.previous_groups,
    ( SELECT string_agg(concat(x.metric, ': ', COALESCE(((to_char(x.value, '9.999EEEE'::text))::double precision)::text, 'unknown'::text),
                CASE
                    WHEN (NOT m.is_baseline) THEN (', baseline '::text || (to_char(x.baseline_value, '9.999EEEE'::text))::double precision)
                    ELSE NULL::text
                END, (', previous '::text || (to_char(x.previous_value, '9.999EEEE'::text))::double precision)), '
'::text ORDER BY x.place) AS string_agg
           FROM tailwatch.model_metrics x
          WHERE (x.model_version = c.model_version)) AS metrics,
    c.calibration,
    ( SELECT string_agg(format('%s %s %%'::text, i.channel, round(((100)::double precision * i.share))), ', '::text ORDER BY i.place) AS string_agg
           FROM tailwatch.model_influence i
          WHERE ((i.model_version = c.model_version) AND (i.place <= 5) AND (i.share > (0)::double precision))) AS top_sensors,
    c.influence_is,
    t.training_id,
    t.run_id
   FROM ((tailwatch_store.model_card c
     JOIN tailwatch.models m USING (model_version))
     JOIN tailwatch_store.training t USING (training_id));



COMMENT ON VIEW tailwatch.model_cards IS 'The card of each model version: its data, split, figures, calibration and sensors.';



COMMENT ON COLUMN tailwatch.model_cards.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.model_cards.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.model_cards.model_kind IS 'The network or baseline.';



COMMENT ON COLUMN tailwatch.model_cards.is_baseline IS 'True for the system''s simple baseline.';



COMMENT ON COLUMN tailwatch.model_cards.standing IS 'live, replaced, or rejected by the gate and never live.';



COMMENT ON COLUMN tailwatch.model_cards.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';



COMMENT ON COLUMN tailwatch.model_cards.cause IS 'Why it was due.';



COMMENT ON COLUMN tailwatch.model_cards.verdict IS 'The gate''s reasons.';



COMMENT ON COLUMN tailwatch.model_cards.simulated IS 'True where it learned from a simulator, not from aircraft.';



COMMENT ON COLUMN tailwatch.model_cards.recordings IS 'The recordings that it could learn from, held-out ones included. A system samples them where they are very many.';



COMMENT ON COLUMN tailwatch.model_cards.parts IS 'The parts that made those recordings.';



COMMENT ON COLUMN tailwatch.model_cards.tails IS 'The aircraft that made them.';



COMMENT ON COLUMN tailwatch.model_cards.first_observed_at IS 'The time of the earliest recording.';



COMMENT ON COLUMN tailwatch.model_cards.last_observed_at IS 'The time of the latest recording.';



COMMENT ON COLUMN tailwatch.model_cards.failures IS 'The lives among them that ended in a removal for failure.';



COMMENT ON COLUMN tailwatch.model_cards.labels IS 'The rows of model_labels, a line for each state.';



COMMENT ON COLUMN tailwatch.model_cards.fingerprint IS 'A hash of the recordings, labels and feed settings that the training had.';



COMMENT ON COLUMN tailwatch.model_cards.groups_are IS 'What the gate holds out whole, such as engines or flights.';



COMMENT ON COLUMN tailwatch.model_cards.fitted_groups IS 'How many of those were left to fit on.';



COMMENT ON COLUMN tailwatch.model_cards.held_out_groups IS 'How many parts, flights or inspection spans the gate held out.';



COMMENT ON COLUMN tailwatch.model_cards.held_out_recordings IS 'The recordings of the held-out groups. 0 where there were too few for a gate.';



COMMENT ON COLUMN tailwatch.model_cards.seed IS 'The random seed.';



COMMENT ON COLUMN tailwatch.model_cards.refitted IS 'Whether it was fitted again on all groups after the gate. The figures are those of the fit before.';



COMMENT ON COLUMN tailwatch.model_cards.tuned IS 'The settings that a tuner chose.';



COMMENT ON COLUMN tailwatch.model_cards.previous_version IS 'The version that was live when it was trained. Null where none fitted the feed.';



COMMENT ON COLUMN tailwatch.model_cards.previous_groups IS 'The held-out groups that the previous version had not seen either. Its figures are on those alone.';



COMMENT ON COLUMN tailwatch.model_cards.metrics IS 'The rows of model_metrics, a line for each figure.';



COMMENT ON COLUMN tailwatch.model_cards.calibration IS 'How far its intervals, probabilities or tolerances held on the held-out groups.';



COMMENT ON COLUMN tailwatch.model_cards.top_sensors IS 'The first five rows of model_influence.';



COMMENT ON COLUMN tailwatch.model_cards.influence_is IS 'How the influence of the sensors was measured.';



COMMENT ON COLUMN tailwatch.model_cards.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch.model_cards.run_id IS 'The run that wrote this row.';



CREATE VIEW tailwatch.model_labels AS
 SELECT m.feed,
    l.model_version,
    l.place,
    l.component,
    l.state,
    l.state_words,
    l.recordings,
    l.held_out_recordings,
    c.simulated
   FROM ((tailwatch_store.label_count l
     JOIN tailwatch_store.model m USING (model_version))
     JOIN tailwatch_store.model_card c USING (model_version));



COMMENT ON VIEW tailwatch.model_labels IS 'How many examples of each of its feed''s states each model version had.';



COMMENT ON COLUMN tailwatch.model_labels.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.model_labels.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.model_labels.place IS 'The order of the states in the feed, from 1.';



COMMENT ON COLUMN tailwatch.model_labels.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch.model_labels.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch.model_labels.state_words IS 'That state, in the feed''s words for people.';



COMMENT ON COLUMN tailwatch.model_labels.recordings IS 'The recordings confirmed to be in that state, held-out ones included.';



COMMENT ON COLUMN tailwatch.model_labels.held_out_recordings IS 'Those that the gate held out. Its figures say nothing of a state that has none.';



COMMENT ON COLUMN tailwatch.model_labels.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch.nights AS
 SELECT plan.night,
    plan.run_id
   FROM tailwatch_store.plan;



COMMENT ON VIEW tailwatch.nights IS 'Each night that has been planned.';



COMMENT ON COLUMN tailwatch.nights.night IS 'The day (UTC) of the night''s run, or its as-of day.';



COMMENT ON COLUMN tailwatch.nights.run_id IS 'The latest run that planned it.';



CREATE TABLE tailwatch_store.held_change (
    recording_id bigint NOT NULL,
    file_id bigint NOT NULL,
    rival_id bigint
);



COMMENT ON TABLE tailwatch_store.held_change IS 'Recordings that a later file would take out of use. They stay until a person confirms it.';



COMMENT ON COLUMN tailwatch_store.held_change.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.held_change.file_id IS 'The later file.';



COMMENT ON COLUMN tailwatch_store.held_change.rival_id IS 'Its less complete recording of the same place and time. Null where it has none.';



CREATE TABLE tailwatch_store.run (
    run_id integer NOT NULL,
    kind text NOT NULL,
    as_of date,
    airflow_run_id text,
    feeds text[] NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    lock_key bigint,
    closed_at timestamp with time zone,
    CONSTRAINT run_kind_check CHECK ((kind = ANY (ARRAY['night'::text, 'training'::text, 'retry'::text, 'files'::text]))),
    CONSTRAINT run_status_check CHECK ((status = ANY (ARRAY['running'::text, 'succeeded'::text, 'failed'::text])))
);



COMMENT ON TABLE tailwatch_store.run IS 'A night, or a training run.';



COMMENT ON COLUMN tailwatch_store.run.run_id IS 'The run.';



COMMENT ON COLUMN tailwatch_store.run.kind IS 'night, training or retry; or files, for a person''s command.';



COMMENT ON COLUMN tailwatch_store.run.as_of IS 'The last day (UTC) whose data the run could use. Null for all data.';



COMMENT ON COLUMN tailwatch_store.run.airflow_run_id IS 'Airflow''s name for the run. Null from the command line.';



COMMENT ON COLUMN tailwatch_store.run.feeds IS 'The feeds that the run set out to do.';



COMMENT ON COLUMN tailwatch_store.run.status IS 'running, succeeded or failed.';



COMMENT ON COLUMN tailwatch_store.run.started_at IS 'When it began.';



COMMENT ON COLUMN tailwatch_store.run.finished_at IS 'When it ended.';



COMMENT ON COLUMN tailwatch_store.run.lock_key IS 'The advisory lock that its process holds while it lives. Null under Airflow.';



COMMENT ON COLUMN tailwatch_store.run.closed_at IS 'When it last ended. Unlike finished_at, it is kept while a cleared run goes on.';



CREATE VIEW tailwatch_store.unconfirmed_change AS
 SELECT f.feed,
    f.path,
    h.file_id,
    h.recording_id,
    h.rival_id,
    p.tail,
    r.observed_at,
    f.seen_at
   FROM (((tailwatch_store.held_change h
     JOIN tailwatch_store.file f USING (file_id))
     CROSS JOIN LATERAL ( SELECT recording.recording_id,
            recording.position_id,
            recording.observed_at,
            recording.accepted,
            recording.file_id,
            recording.source_row,
            recording.batch_id,
            recording.slot,
            recording.sample_count,
            recording.content_hash,
            recording.withdrawn,
            recording.run_id,
            recording.retired_run_id,
            recording.missing_share,
            recording.source_samples,
            recording.first_file_id
           FROM tailwatch_store.recording
          WHERE (recording.recording_id = h.recording_id)
         LIMIT 1) r)
     JOIN tailwatch_store.monitored_position p USING (position_id))
  WHERE ((r.retired_run_id IS NULL) AND (( SELECT recording.withdrawn
           FROM tailwatch_store.recording
          WHERE (recording.recording_id = h.rival_id)) IS NOT TRUE));



COMMENT ON VIEW tailwatch_store.unconfirmed_change IS 'The held changes that no later delivery has resolved.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.path IS 'The file''s path inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.rival_id IS 'As in held_change.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.unconfirmed_change.seen_at IS 'When it was taken from the inbox.';



CREATE VIEW tailwatch_store.file_notice AS
 SELECT 'held'::text AS kind,
    file.feed,
    file.path AS subject,
    format('%s/%s is held back: %s'::text, file.feed, file.path, file.reason) AS notice,
    file.seen_at AS since
   FROM tailwatch_store.file
  WHERE (file.status = 'held'::text)
UNION ALL
 SELECT 'held'::text AS kind,
    unconfirmed_change.feed,
    unconfirmed_change.path AS subject,
    format('%s/%s lacks all or part of %s earlier recording%s (%s; %s to %s). Nothing has been taken away. If that was meant, run `tailwatch files confirm %s --feed %1$s`; if not, `tailwatch files dismiss %8$s --feed %1$s`.'::text, unconfirmed_change.feed, unconfirmed_change.path, count(DISTINCT unconfirmed_change.recording_id),
        CASE
            WHEN (count(DISTINCT unconfirmed_change.recording_id) > 1) THEN 's'::text
            ELSE NULL::text
        END,
        CASE
            WHEN (count(DISTINCT unconfirmed_change.tail) > 3) THEN (count(DISTINCT unconfirmed_change.tail) || ' aircraft'::text)
            ELSE string_agg(DISTINCT unconfirmed_change.tail, ', '::text)
        END, (min((unconfirmed_change.observed_at AT TIME ZONE 'UTC'::text)))::date, (max((unconfirmed_change.observed_at AT TIME ZONE 'UTC'::text)))::date,
        CASE
            WHEN (unconfirmed_change.path ~ '^[\w./-]+$'::text) THEN unconfirmed_change.path
            ELSE (('"'::text || unconfirmed_change.path) || '"'::text)
        END) AS notice,
    min(unconfirmed_change.seen_at) AS since
   FROM tailwatch_store.unconfirmed_change
  GROUP BY unconfirmed_change.feed, unconfirmed_change.path
UNION ALL
 SELECT 'waiting'::text AS kind,
    f.feed,
    min(f.path) AS subject,
    format('%s/%s%s could not be read in two runs or more, since %s: %s'::text, f.feed, min(f.path), ((' and '::text || NULLIF((count(*) - 1), 0)) || ' more'::text), (min((f.seen_at AT TIME ZONE 'UTC'::text)))::date, (array_agg(f.reason ORDER BY f.path))[1]) AS notice,
    min(f.seen_at) AS since
   FROM (tailwatch_store.file f
     JOIN tailwatch_store.run USING (run_id))
  WHERE ((f.status = 'waiting'::text) AND (f.seen_at < run.started_at))
  GROUP BY f.feed
UNION ALL
 SELECT 'conflict'::text AS kind,
    f.feed,
    min(f.path) AS subject,
    format('%s/%s has the same content as %s, whose path gives another tail, position or time, so it is not used%s. Run `tailwatch files withdraw%s` on the original if that is misfiled, or else `tailwatch files dismiss` on the copy.'::text, f.feed, min(f.path), (array_agg(original.path ORDER BY f.path))[1], ((' ('::text || NULLIF((count(DISTINCT f.path) - 1), 0)) || ' more like it)'::text), (array_agg(
        CASE
            WHEN (original.status = 'superseded'::text) THEN (' --file-id '::text || original.file_id)
            ELSE NULL::text
        END ORDER BY f.path))[1]) AS notice,
    min(f.seen_at) AS since
   FROM (tailwatch_store.file f
     JOIN tailwatch_store.file original ON ((original.file_id = f.conflicts_with)))
  WHERE ((f.status = 'duplicate'::text) AND (original.status <> 'withdrawn'::text))
  GROUP BY f.feed;



COMMENT ON VIEW tailwatch_store.file_notice IS 'The notices that follow from the ledger as it stands.';



COMMENT ON COLUMN tailwatch_store.file_notice.kind IS 'held, waiting or conflict.';



COMMENT ON COLUMN tailwatch_store.file_notice.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.file_notice.subject IS 'The file, or the first of them.';



COMMENT ON COLUMN tailwatch_store.file_notice.notice IS 'What was found, and what to do.';



COMMENT ON COLUMN tailwatch_store.file_notice.since IS 'When the file was first seen.';



CREATE TABLE tailwatch_store.notice (
    kind text NOT NULL,
    feed text NOT NULL,
    subject text NOT NULL,
    notice text NOT NULL,
    since timestamp with time zone NOT NULL
);



COMMENT ON TABLE tailwatch_store.notice IS 'What stands between the inputs and the plan, for as long as it does.';



COMMENT ON COLUMN tailwatch_store.notice.kind IS 'The check that raised it.';



COMMENT ON COLUMN tailwatch_store.notice.feed IS 'The feed, or records, or inbox.';



COMMENT ON COLUMN tailwatch_store.notice.subject IS 'What it is about, such as a file or a channel.';



COMMENT ON COLUMN tailwatch_store.notice.notice IS 'What was found, and what to do.';



COMMENT ON COLUMN tailwatch_store.notice.since IS 'When it was first raised.';



CREATE VIEW tailwatch.notices AS
 SELECT notice.kind,
    notice.feed,
    notice.subject,
    notice.notice,
    notice.since
   FROM tailwatch_store.notice
UNION ALL
 SELECT file_notice.kind,
    file_notice.feed,
    file_notice.subject,
    file_notice.notice,
    file_notice.since
   FROM tailwatch_store.file_notice
  WHERE (NOT (file_notice.feed IN ( SELECT feed.feed
           FROM tailwatch_store.feed
          WHERE feed.retired)));



COMMENT ON VIEW tailwatch.notices IS 'Warnings about the inputs that someone must look at. Each is on the report''s first screen until it is resolved.';



COMMENT ON COLUMN tailwatch.notices.kind IS 'The check that raised it.';



COMMENT ON COLUMN tailwatch.notices.feed IS 'The feed, or records, or inbox.';



COMMENT ON COLUMN tailwatch.notices.subject IS 'What it is about, such as a file or a channel.';



COMMENT ON COLUMN tailwatch.notices.notice IS 'What was found, and what to do.';



COMMENT ON COLUMN tailwatch.notices.since IS 'When it was first raised.';



CREATE VIEW tailwatch_store.inspection_fit AS
 SELECT fitting.row_id,
    fitting.feed,
    fitting.position_id,
    fitting.tail,
    fitting."position",
    fitting.component,
    fitting.state,
    fitting.from_time,
    fitting.to_time,
    fitting.system,
    fitting.remembered,
    fitting.systems_differ,
    (COALESCE(((fitting.system = fitting.remembered) AND fitting.systems_differ), false) OR (NOT fitting.systems_differ)) AS applies
   FROM ( SELECT i.row_id,
            p.feed,
            p.position_id,
            p.tail,
            p."position",
            s.component,
            s.state,
            i.from_time,
            i.to_time,
            f.system,
            a.system AS remembered,
            (min(f.system) OVER own <> max(f.system) OVER own) AS systems_differ
           FROM ((((tailwatch_store.inspection i
             JOIN tailwatch_store.monitored_position p ON (((upper(p.tail) = upper(i.tail)) AND (upper(p."position") = upper(i."position")) AND (p.feed = COALESCE(i.feed, p.feed)))))
             JOIN tailwatch_store.feed f ON (((f.feed = p.feed) AND ((i.feed IS NOT NULL) OR (f.system = COALESCE(i.system, f.system))))))
             JOIN tailwatch_store.component_state s ON (((s.feed = p.feed) AND (upper(s.component) = upper(i.component)) AND ((upper(i.state) = upper(s.state)) OR (upper(i.state) = upper(s.state_words))))))
             LEFT JOIN tailwatch_store.attribution a ON (((a.kind = 'inspections'::text) AND (a.subject = upper(i.component)) AND (a.position_key = upper(i."position")))))
          WINDOW own AS (PARTITION BY i.row_id)) fitting;



COMMENT ON VIEW tailwatch_store.inspection_fit IS 'Each inspection, paired with each feed that has its place, component and state.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.inspection_fit."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.from_time IS 'The first moment that the confirmed state holds for.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.to_time IS 'The last such moment.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.system IS 'The kind of equipment.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.remembered IS 'The system that such inspections were for while that was clear.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.systems_differ IS 'It fits feeds of more than one system.';



COMMENT ON COLUMN tailwatch_store.inspection_fit.applies IS 'This feed is of the one system that the inspection is for.';



CREATE TABLE tailwatch_store.problem (
    file_id bigint NOT NULL,
    source_row bigint,
    column_name text,
    action text NOT NULL,
    count bigint DEFAULT 1 NOT NULL,
    reason text NOT NULL,
    CONSTRAINT problem_action_check CHECK ((action = ANY (ARRAY['masked'::text, 'dropped'::text, 'set_aside'::text, 'refused'::text, 'unused'::text, 'held'::text])))
);



COMMENT ON TABLE tailwatch_store.problem IS 'Damage inside a file.';



COMMENT ON COLUMN tailwatch_store.problem.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.problem.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.problem.column_name IS 'The column at fault, where it is one.';



COMMENT ON COLUMN tailwatch_store.problem.action IS 'See tailwatch.problems.';



COMMENT ON COLUMN tailwatch_store.problem.count IS 'How many samples, rows or recordings had this problem.';



COMMENT ON COLUMN tailwatch_store.problem.reason IS 'What was found, and where.';



CREATE VIEW tailwatch_store.unplaced_record AS
 SELECT i.file_id,
    i.source_row,
    'system'::text AS column_name,
    (i.unclear_among IS NOT NULL) AS is_unclear,
        CASE
            WHEN (cardinality(i.unclear_among) > 1) THEN format('row %s reaches no feed: %s on %s could be for %s, which each have a position %s. Fill in system or feed'::text, i.source_row, i.serial, i.tail, array_to_string(i.unclear_among, ' or '::text), i."position")
            WHEN (i.unclear_among IS NOT NULL) THEN format('row %s reaches no feed: %s shares %s position %s with another part. Fill in system or feed, or the other part''s removal'::text, i.source_row, i.serial, i.tail, i."position")
            ELSE format('row %s reaches no feed: %s is for %s, and the feed with data from %s position %s is not'::text, i.source_row, i.serial, COALESCE(('the system '::text || quote_literal(i.system)), ('ATA chapter '::text || i.ata_chapter)), i.tail, i."position")
        END AS reason
   FROM (tailwatch_store.installation_system i
     JOIN ( SELECT upper(monitored_position.tail) AS tail_key,
            upper(monitored_position."position") AS position_key,
            array_agg(feed.system) AS systems,
            bool_or((monitored_position.position_id IN ( SELECT installation_period.position_id
                   FROM tailwatch_store.installation_period
                  WHERE (installation_period.serial IS NOT NULL)))) AS has_records
           FROM (tailwatch_store.monitored_position
             JOIN tailwatch_store.feed USING (feed))
          GROUP BY (upper(monitored_position.tail)), (upper(monitored_position."position"))) place ON (((place.tail_key = upper(i.tail)) AND (place.position_key = upper(i."position")))))
  WHERE ((i.unclear_among IS NOT NULL) OR ((i.feed IS NULL) AND ((i.system = ANY (place.systems)) IS NOT TRUE) AND ((NOT place.has_records) OR (upper(i.part_number) IN ( SELECT upper(installation_period.part_number) AS upper
           FROM tailwatch_store.installation_period)))))
UNION ALL
 SELECT i.file_id,
    i.source_row,
    'feed'::text AS column_name,
    false AS is_unclear,
    format('row %s is for the feed %L, and there is none of that name'::text, i.source_row, i.feed) AS reason
   FROM tailwatch_store.installation i
  WHERE ((i.feed IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM tailwatch_store.feed
          WHERE (feed.feed = i.feed)))))
UNION ALL
 SELECT i.file_id,
    i.source_row,
        CASE
            WHEN (unfitting.systems IS NULL) THEN 'state'::text
            ELSE 'system'::text
        END AS column_name,
    (unfitting.systems IS NOT NULL) AS is_unclear,
        CASE
            WHEN (unfitting.systems IS NULL) THEN format('row %s labels nothing: no feed with data from %s position %s has a component %L with the state %L'::text, i.source_row, i.tail, i."position", i.component, i.state)
            ELSE format('row %s labels nothing: %s on %s position %s could be for %s. Fill in system or feed'::text, i.source_row, i.component, i.tail, i."position", unfitting.systems)
        END AS reason
   FROM (( SELECT either.row_id,
            string_agg(DISTINCT either.system, ' or '::text) AS systems
           FROM ( SELECT inspection.row_id,
                    NULL::text AS system,
                    false AS applies
                   FROM tailwatch_store.inspection
                UNION ALL
                 SELECT inspection_fit.row_id,
                    inspection_fit.system,
                    inspection_fit.applies
                   FROM tailwatch_store.inspection_fit) either
          GROUP BY either.row_id
         HAVING (NOT bool_or(either.applies))) unfitting
     JOIN tailwatch_store.inspection_row i USING (row_id));



COMMENT ON VIEW tailwatch_store.unplaced_record IS 'The record rows in force that seem meant for a feed, and reach none.';



COMMENT ON COLUMN tailwatch_store.unplaced_record.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.unplaced_record.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.unplaced_record.column_name IS 'The column to correct.';



COMMENT ON COLUMN tailwatch_store.unplaced_record.is_unclear IS 'It could be for a watched system, and nothing says whether it is.';



COMMENT ON COLUMN tailwatch_store.unplaced_record.reason IS 'Why, and what to do.';



CREATE VIEW tailwatch.problems AS
 SELECT f.feed,
    f.path,
    p.source_row,
    p.column_name,
    p.action,
    p.count,
    p.reason,
    f.run_id,
    f.file_id
   FROM (tailwatch_store.problem p
     JOIN tailwatch_store.file f USING (file_id))
  WHERE (f.status <> ALL (ARRAY['superseded'::text, 'withdrawn'::text, 'dismissed'::text, 'gone'::text]))
UNION ALL
 SELECT file.feed,
    file.path,
    NULL::bigint AS source_row,
    NULL::text AS column_name,
    file.status AS action,
    1 AS count,
    file.reason,
    file.run_id,
    file.file_id
   FROM tailwatch_store.file
  WHERE (file.status = ANY (ARRAY['quarantined'::text, 'held'::text, 'waiting'::text]))
UNION ALL
 SELECT f.feed,
    f.path,
    u.source_row,
    u.column_name,
    'unused'::text AS action,
    1 AS count,
    u.reason,
    f.run_id,
    f.file_id
   FROM (tailwatch_store.unplaced_record u
     JOIN tailwatch_store.file f USING (file_id));



COMMENT ON VIEW tailwatch.problems IS 'What was not used as delivered, and why.';



COMMENT ON COLUMN tailwatch.problems.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.problems.path IS 'The file''s path inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.problems.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch.problems.column_name IS 'The column at fault, where it is one.';



COMMENT ON COLUMN tailwatch.problems.action IS 'masked (samples), dropped (rows), set_aside (a recording), quarantined or waiting (a file), refused (a record row), held (a doubtful file or record row, until it is confirmed) or unused (a column, or a record row that reaches no feed).';



COMMENT ON COLUMN tailwatch.problems.count IS 'How many samples, rows or recordings had this problem.';



COMMENT ON COLUMN tailwatch.problems.reason IS 'What was found, and where.';



COMMENT ON COLUMN tailwatch.problems.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.problems.file_id IS 'The file, in the ledger.';



CREATE TABLE tailwatch_store.q_value (
    training_id integer NOT NULL,
    q_state text NOT NULL,
    q_action text NOT NULL,
    q_value double precision NOT NULL
);



COMMENT ON TABLE tailwatch_store.q_value IS 'The table that a Q-learning search ended with.';



COMMENT ON COLUMN tailwatch_store.q_value.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch_store.q_value.q_state IS 'The state, such as a trend.';



COMMENT ON COLUMN tailwatch_store.q_value.q_action IS 'The action, such as an architecture.';



COMMENT ON COLUMN tailwatch_store.q_value.q_value IS 'Its learned value.';



CREATE VIEW tailwatch.q_values AS
 SELECT t.feed,
    q.training_id,
    q.q_state,
    q.q_action,
    q.q_value,
    t.run_id
   FROM (tailwatch_store.q_value q
     JOIN tailwatch_store.training t USING (training_id));



COMMENT ON VIEW tailwatch.q_values IS 'The table that each Q-learning search ended with.';



COMMENT ON COLUMN tailwatch.q_values.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.q_values.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch.q_values.q_state IS 'The state, such as a trend.';



COMMENT ON COLUMN tailwatch.q_values.q_action IS 'The action, such as an architecture.';



COMMENT ON COLUMN tailwatch.q_values.q_value IS 'Its learned value.';



COMMENT ON COLUMN tailwatch.q_values.run_id IS 'The run that wrote this row.';



CREATE TABLE tailwatch_store.feed_installation (
    feed text NOT NULL,
    row_id bigint NOT NULL
);



COMMENT ON TABLE tailwatch_store.feed_installation IS 'The view installation_feed, as each feed last stored it. Rebuilt by refresh_feed.';



COMMENT ON COLUMN tailwatch_store.feed_installation.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.feed_installation.row_id IS 'An installation row that reaches the feed.';



CREATE VIEW tailwatch_store.classified_installation AS
 SELECT i.row_id,
    i.feed,
    i.serial,
    i.part_number,
    i.tail,
    i."position",
    i.installed_at,
    i.removed_at,
        CASE
            WHEN (bool_and((a.outcome = 'no_fault_found'::text)) AND (i.removal_reason IS DISTINCT FROM 'scheduled'::text)) THEN 'no_fault_found'::text
            ELSE i.removal_reason
        END AS removal_reason,
    (COALESCE((i.removal_reason = ANY (ARRAY['failure'::text, 'no_fault_found'::text])), false) OR ((count(a.alert_id) > 0) AND (i.removal_reason IS DISTINCT FROM 'scheduled'::text))) AS unscheduled,
    i.removed_at_is_day,
    i.ata_chapter
   FROM (( SELECT installation.row_id,
            installation.row_key,
            installation.feed,
            installation.serial,
            installation.part_number,
            installation.tail,
            installation."position",
            installation.installed_at,
            installation.removed_at,
            installation.removed_at_is_day,
            installation.removal_reason,
            installation.file_id,
            installation.source_row,
            installation.run_id,
            installation.retired_run_id,
            installation.system,
            installation.ata_chapter,
            lead(installation.installed_at, 1, 'infinity'::timestamp with time zone) OVER (PARTITION BY installation.feed, (upper(installation.serial)), (upper(installation.part_number)) ORDER BY installation.installed_at) AS refitted_at
           FROM tailwatch_store.installation) i
     LEFT JOIN ((tailwatch_store.feed_installation reached
     JOIN tailwatch_store.installation_row r USING (row_id))
     JOIN tailwatch_store.alert a ON (((a.feed = reached.feed) AND (a.part = upper(r.serial))))) ON (((reached.row_id = i.row_id) AND (a.outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text, 'removed'::text])) AND (a.first_seen_at < i.removed_at) AND ((a.closed_at >= i.removed_at) AND (a.closed_at <= i.refitted_at)))))
  GROUP BY i.row_id, i.feed, i.serial, i.part_number, i.tail, i."position", i.installed_at, i.removed_at, i.removal_reason, i.removed_at_is_day, i.ata_chapter;



COMMENT ON VIEW tailwatch_store.classified_installation IS 'The installations in force, with what the alerts add about how each ended.';



COMMENT ON COLUMN tailwatch_store.classified_installation.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.classified_installation.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.classified_installation.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.classified_installation.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.classified_installation.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.classified_installation."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.classified_installation.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch_store.classified_installation.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch_store.classified_installation.removal_reason IS 'failure, scheduled or other; or no_fault_found.';



COMMENT ON COLUMN tailwatch_store.classified_installation.unscheduled IS 'It came off for a failure, with no fault found, or under an alert and not on schedule.';



COMMENT ON COLUMN tailwatch_store.classified_installation.removed_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.classified_installation.ata_chapter IS 'The ATA chapter, from the feed.';



CREATE TABLE tailwatch_store.utilisation_row (
    row_id bigint NOT NULL,
    row_key text NOT NULL,
    feed text,
    tail text NOT NULL,
    cycles_per_day double precision,
    hours_per_day double precision,
    file_id bigint NOT NULL,
    source_row bigint NOT NULL,
    run_id integer NOT NULL,
    retired_run_id integer,
    month date,
    date date,
    hours double precision,
    cycles double precision,
    CONSTRAINT utilisation_row_cycles_per_day_check CHECK ((cycles_per_day >= (0)::double precision)),
    CONSTRAINT utilisation_row_hours_per_day_check CHECK (((hours_per_day >= (0)::double precision) AND (hours_per_day <= (24)::double precision)))
);



COMMENT ON TABLE tailwatch_store.utilisation_row IS 'Each row taken from a utilisation file.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.feed IS 'The one feed that the row is for. Null for every feed.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.cycles_per_day IS 'The cycles that the aircraft is planned to fly each day, or flew each day then.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.hours_per_day IS 'The same in hours.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.month IS 'The first day of the month that was flown. Null, with date, in a row that is a plan.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.date IS 'The day that was flown.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.hours IS 'The hours flown in that month or on that day.';



COMMENT ON COLUMN tailwatch_store.utilisation_row.cycles IS 'The cycles flown then.';



CREATE VIEW tailwatch_store.utilisation AS
 SELECT DISTINCT ON (utilisation_row.row_key) utilisation_row.row_id,
    utilisation_row.row_key,
    utilisation_row.feed,
    utilisation_row.tail,
    utilisation_row.cycles_per_day,
    utilisation_row.hours_per_day,
    utilisation_row.file_id,
    utilisation_row.source_row,
    utilisation_row.run_id,
    utilisation_row.retired_run_id,
    utilisation_row.month,
    utilisation_row.date,
    utilisation_row.hours,
    utilisation_row.cycles
   FROM tailwatch_store.utilisation_row
  WHERE (utilisation_row.retired_run_id IS NULL)
  ORDER BY utilisation_row.row_key, utilisation_row.row_id DESC;



COMMENT ON VIEW tailwatch_store.utilisation IS 'The utilisation rows in force.';



COMMENT ON COLUMN tailwatch_store.utilisation.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.utilisation.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.utilisation.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.utilisation.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.utilisation.cycles_per_day IS 'The cycles that the aircraft is planned to fly each day.';



COMMENT ON COLUMN tailwatch_store.utilisation.hours_per_day IS 'The hours that it is planned to fly each day.';



COMMENT ON COLUMN tailwatch_store.utilisation.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.utilisation.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.utilisation.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.utilisation.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.utilisation.month IS 'The month that was flown.';



COMMENT ON COLUMN tailwatch_store.utilisation.date IS 'The day that was flown.';



COMMENT ON COLUMN tailwatch_store.utilisation.hours IS 'The hours flown then.';



COMMENT ON COLUMN tailwatch_store.utilisation.cycles IS 'The cycles flown then.';



CREATE VIEW tailwatch_store.flown_period AS
 SELECT dated.tail_key,
    dated.feed,
    dated.since,
    dated.until,
    COALESCE(dated.hours_per_day, (dated.hours / (flown.days)::double precision)) AS hours_per_day,
    COALESCE(dated.cycles_per_day, (dated.cycles / (flown.days)::double precision)) AS cycles_per_day,
    ((COALESCE(dated.hours, dated.cycles) IS NOT NULL) AND (flown.days < (dated.month_end - dated.month))) AS is_unfinished
   FROM ( SELECT upper(u.tail) AS tail_key,
            u.feed,
            u.month,
            u.hours_per_day,
            u.cycles_per_day,
            u.hours,
            u.cycles,
            span.since,
            span.month_end,
            ((r.started_at AT TIME ZONE 'UTC'::text))::date AS read_on,
            lead(span.since, 1, COALESCE(span.month_end, (span.since + 1))) OVER (PARTITION BY (upper(u.tail)), u.feed ORDER BY span.since, u.month) AS until
           FROM (tailwatch_store.utilisation u
             JOIN tailwatch_store.run r USING (run_id)),
            LATERAL ( SELECT COALESCE(u.date, u.month) AS since,
                    ((u.month + '1 mon'::interval))::date AS month_end) span
          WHERE (span.since IS NOT NULL)) dated,
    LATERAL ( SELECT
                CASE
                    WHEN (dated.month IS NULL) THEN (dated.until - dated.since)
                    ELSE GREATEST((LEAST(dated.month_end, dated.read_on) - dated.month), 1)
                END AS days) flown
  WHERE (dated.until > dated.since);



COMMENT ON VIEW tailwatch_store.flown_period IS 'What each aircraft really flew, by the utilisation rows with a month or date.';



COMMENT ON COLUMN tailwatch_store.flown_period.tail_key IS 'The tail, in capitals.';



COMMENT ON COLUMN tailwatch_store.flown_period.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.flown_period.since IS 'The period''s first day.';



COMMENT ON COLUMN tailwatch_store.flown_period.until IS 'The first day after it.';



COMMENT ON COLUMN tailwatch_store.flown_period.hours_per_day IS 'The hours flown on each of its days.';



COMMENT ON COLUMN tailwatch_store.flown_period.cycles_per_day IS 'The same in cycles.';



COMMENT ON COLUMN tailwatch_store.flown_period.is_unfinished IS 'Its rates come from the totals of a month that had not ended.';



CREATE VIEW tailwatch_store.hours_flown AS
 WITH dated AS (
         SELECT flown_period.tail_key,
            flown_period.feed,
            flown_period.since,
            flown_period.until,
            flown_period.hours_per_day,
            flown_period.cycles_per_day,
            flown_period.is_unfinished
           FROM tailwatch_store.flown_period
          WHERE ((flown_period.feed IS NULL) AND (flown_period.hours_per_day IS NOT NULL))
        ), usual AS (
         SELECT DISTINCT ON (either.tail_key) either.tail_key,
            either.hours_per_day
           FROM ( SELECT upper(utilisation.tail) AS tail_key,
                    utilisation.hours_per_day,
                    true AS is_plan
                   FROM tailwatch_store.utilisation
                  WHERE ((utilisation.feed IS NULL) AND (utilisation.month IS NULL) AND (utilisation.date IS NULL) AND (utilisation.hours_per_day IS NOT NULL))
                UNION ALL
                 SELECT dated.tail_key,
                    (sum((dated.hours_per_day * ((dated.until - dated.since))::double precision)) / (sum((dated.until - dated.since)))::double precision),
                    false
                   FROM dated
                  GROUP BY dated.tail_key) either
          ORDER BY either.tail_key, either.is_plan DESC
        ), daily AS (
         SELECT usual.tail_key,
            day.day,
            sum(COALESCE(flown.hours_per_day, usual.hours_per_day)) OVER (PARTITION BY usual.tail_key ORDER BY day.day) AS total
           FROM ((usual
             CROSS JOIN generate_series('-367'::integer, 1) day(day))
             LEFT JOIN ( SELECT dated.tail_key,
                    day_1.day,
                    dated.hours_per_day
                   FROM dated,
                    tailwatch_store.clock,
                    LATERAL generate_series(GREATEST((dated.since - clock.today), '-367'::integer), LEAST(((dated.until - clock.today) - 1), 1)) day_1(day)) flown USING (tail_key, day))
        )
 SELECT daily.tail_key,
    array_agg(daily.total ORDER BY daily.day) AS totals
   FROM daily
  GROUP BY daily.tail_key;



COMMENT ON VIEW tailwatch_store.hours_flown IS 'Each aircraft''s flight hours over the last year, for hours_until to look up.';



COMMENT ON COLUMN tailwatch_store.hours_flown.tail_key IS 'The tail, in capitals.';



COMMENT ON COLUMN tailwatch_store.hours_flown.totals IS 'The running total at each midnight (UTC). The 367th began today.';



CREATE TABLE tailwatch_store.weibull_life (
    part_number text NOT NULL,
    failures integer NOT NULL,
    censored integer NOT NULL,
    shape double precision,
    scale_days double precision,
    b10_days double precision,
    median_days double precision,
    complete_since timestamp with time zone,
    complete_since_inferred boolean DEFAULT false NOT NULL
);



COMMENT ON TABLE tailwatch_store.weibull_life IS 'The latest Weibull fit for each part number.';



COMMENT ON COLUMN tailwatch_store.weibull_life.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.weibull_life.failures IS 'Lives that ended in failure.';



COMMENT ON COLUMN tailwatch_store.weibull_life.censored IS 'Lives that have not: still flying, or removed for another reason.';



COMMENT ON COLUMN tailwatch_store.weibull_life.shape IS 'Weibull''s beta. Above 1 the part wears out. Null with fewer than 3 failures.';



COMMENT ON COLUMN tailwatch_store.weibull_life.scale_days IS 'Weibull''s eta: the days on wing by which 63 % have failed.';



COMMENT ON COLUMN tailwatch_store.weibull_life.b10_days IS 'The days on wing by which 10 % have failed.';



COMMENT ON COLUMN tailwatch_store.weibull_life.median_days IS 'The days on wing by which half have failed.';



COMMENT ON COLUMN tailwatch_store.weibull_life.complete_since IS 'Removals are on record from then on, and only flying since then counts. Null where they all are.';



COMMENT ON COLUMN tailwatch_store.weibull_life.complete_since_inferred IS 'The records themselves show that date. Otherwise it is the setting records_complete_since.';



CREATE VIEW tailwatch_store.time_on_wing AS
 WITH watched AS (
         SELECT feed_installation.row_id,
            min(feed.ata_chapter) AS ata_chapter,
            bool_or(feed.simulated) AS simulated
           FROM (tailwatch_store.feed_installation
             JOIN tailwatch_store.feed USING (feed))
          GROUP BY feed_installation.row_id
        )
 SELECT DISTINCT ON ((upper(s.serial)), (upper(s.part_number)), s.installed_at) s.serial,
    min(s.part_number) OVER alike AS part_number,
    s.tail,
    s."position",
    s.installed_at,
    LEAST(s.removed_at, clock.present) AS flown_until,
        CASE
            WHEN (s.removed_at <= clock.present) THEN s.removed_at
            ELSE NULL::timestamp with time zone
        END AS removed_at,
        CASE
            WHEN (s.removed_at <= clock.present) THEN s.removal_reason
            ELSE NULL::text
        END AS removal_reason,
    (s.unscheduled AND (s.removed_at <= clock.present)) AS unscheduled,
    COALESCE(s.ata_chapter, max(s.ata_chapter) FILTER (WHERE (s.part_number IS NOT NULL)) OVER alike, w.ata_chapter) AS ata_chapter,
    COALESCE(w.simulated, false) AS simulated,
    GREATEST(s.installed_at, l.complete_since) AS counted_since
   FROM (((tailwatch_store.classified_installation s
     CROSS JOIN tailwatch_store.clock)
     LEFT JOIN watched w USING (row_id))
     LEFT JOIN tailwatch_store.weibull_life l ON ((upper(l.part_number) = upper(s.part_number))))
  WHERE (s.installed_at <= clock.present)
  WINDOW alike AS (PARTITION BY (upper(s.part_number)))
  ORDER BY (upper(s.serial)), (upper(s.part_number)), s.installed_at, s.row_id DESC;



COMMENT ON VIEW tailwatch_store.time_on_wing IS 'Each installation so far, once however many feeds list it.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.time_on_wing."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.flown_until IS 'Its removal, or the present.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.removal_reason IS 'failure, scheduled or other; or no_fault_found.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.unscheduled IS 'It came off for a failure, with no fault found, or under an alert and not on schedule.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch_store.time_on_wing.counted_since IS 'Its installation, or the later date from which its part number''s removals are all on record.';



CREATE VIEW tailwatch.reliability AS
 SELECT summed.part_number,
    summed.months,
    summed.unit_days,
    summed.unit_hours,
    summed.removals,
    summed.unscheduled_removals,
    summed.no_fault_found,
    (summed.unit_days / (NULLIF(summed.unscheduled_removals, 0))::double precision) AS mtbur_days,
    (summed.unit_hours / (NULLIF(summed.unscheduled_removals, 0))::double precision) AS mtbur_hours,
    ((summed.no_fault_found)::double precision / (NULLIF(summed.unscheduled_removals, 0))::double precision) AS no_fault_found_rate,
    summed.simulated
   FROM ( SELECT s.part_number,
            months.months,
            sum((days_ago.began - days_ago.ended)) AS unit_days,
                CASE
                    WHEN (count(h.tail_key) = count(*)) THEN sum((tailwatch_store.hours_until(h.totals, days_ago.ended) - tailwatch_store.hours_until(h.totals, days_ago.began)))
                    ELSE NULL::double precision
                END AS unit_hours,
            count(s.removed_at) AS removals,
            count(*) FILTER (WHERE s.unscheduled) AS unscheduled_removals,
            count(*) FILTER (WHERE (s.removal_reason = 'no_fault_found'::text)) AS no_fault_found,
            bool_or(s.simulated) AS simulated
           FROM (((((tailwatch_store.time_on_wing s
             CROSS JOIN tailwatch_store.clock)
             CROSS JOIN unnest('{1,3,6,12}'::integer[]) months(months))
             CROSS JOIN LATERAL ( SELECT GREATEST(((clock.today - ((months.months)::double precision * '1 mon'::interval)) AT TIME ZONE 'UTC'::text), s.counted_since) AS since,
                    ((clock.today)::timestamp without time zone AT TIME ZONE 'UTC'::text) AS midnight) w)
             CROSS JOIN LATERAL ( SELECT (GREATEST(date_part('epoch'::text, (w.midnight - w.since)), (0)::double precision) / (86400)::double precision) AS began,
                    (GREATEST(date_part('epoch'::text, (w.midnight - s.flown_until)), (0)::double precision) / (86400)::double precision) AS ended) days_ago)
             LEFT JOIN tailwatch_store.hours_flown h ON ((h.tail_key = upper(s.tail))))
          WHERE (s.flown_until >= w.since)
          GROUP BY s.part_number, months.months) summed;



COMMENT ON VIEW tailwatch.reliability IS 'MTBUR and the no-fault-found rate of each part number over 1, 3, 6 and 12 months.';



COMMENT ON COLUMN tailwatch.reliability.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.reliability.months IS 'How far back from today the figures reach.';



COMMENT ON COLUMN tailwatch.reliability.unit_days IS 'Days on wing, summed over the parts.';



COMMENT ON COLUMN tailwatch.reliability.unit_hours IS 'The same in flight hours, from the utilisation records. Null where they lack an aircraft.';



COMMENT ON COLUMN tailwatch.reliability.removals IS 'Removals for any reason.';



COMMENT ON COLUMN tailwatch.reliability.unscheduled_removals IS 'Removals for a failure, with no fault found, or under an alert and not on schedule.';



COMMENT ON COLUMN tailwatch.reliability.no_fault_found IS 'Those in which no fault was found.';



COMMENT ON COLUMN tailwatch.reliability.mtbur_days IS 'Mean time between unscheduled removals, in days on wing. Null where there was none.';



COMMENT ON COLUMN tailwatch.reliability.mtbur_hours IS 'The same in flight hours.';



COMMENT ON COLUMN tailwatch.reliability.no_fault_found_rate IS 'no_fault_found as a share of unscheduled_removals.';



COMMENT ON COLUMN tailwatch.reliability.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch.removal_rates AS
 SELECT levelled.ata_chapter,
    levelled.month,
    levelled.unit_days,
    levelled.unscheduled_removals,
    levelled.rate,
    levelled.alert_level,
        CASE
            WHEN levelled.finished THEN (levelled.rate > levelled.alert_level)
            WHEN ((levelled.unscheduled_removals >= 3) AND (((1000 * levelled.unscheduled_removals))::double precision > (levelled.alert_level * (levelled.unit_days + (levelled.days_to_come)::double precision)))) THEN true
            ELSE NULL::boolean
        END AS exceeded,
    levelled.simulated,
    levelled.finished
   FROM ( SELECT monthly.ata_chapter,
            monthly.month,
            monthly.finished,
            monthly.unit_days,
            monthly.days_to_come,
            monthly.unscheduled_removals,
            monthly.rate,
            monthly.simulated,
                CASE
                    WHEN (count(monthly.rate) OVER earlier >= 6) THEN (avg(monthly.rate) OVER earlier + ((2)::double precision * stddev_samp(monthly.rate) OVER earlier))
                    ELSE NULL::double precision
                END AS alert_level
           FROM ( SELECT s.ata_chapter,
                    (first_day.first_day)::date AS month,
                    (d.days_left <= 0) AS finished,
                    sum(d.days) AS unit_days,
                    (count(*) FILTER (WHERE (s.removed_at IS NULL)) * d.days_left) AS days_to_come,
                    count(*) FILTER (WHERE d.came_off) AS unscheduled_removals,
                    (((1000 * count(*) FILTER (WHERE d.came_off)))::double precision / NULLIF(sum(d.days), (0)::double precision)) AS rate,
                    bool_or(s.simulated) AS simulated
                   FROM ((((tailwatch_store.time_on_wing s
                     CROSS JOIN tailwatch_store.clock)
                     CROSS JOIN LATERAL ( SELECT (s.counted_since AT TIME ZONE 'UTC'::text) AS since,
                            (s.flown_until AT TIME ZONE 'UTC'::text) AS upto) span)
                     CROSS JOIN LATERAL generate_series(date_trunc('month'::text, GREATEST(span.since, (clock.today - '5 years'::interval))), span.upto, '1 mon'::interval) first_day(first_day))
                     CROSS JOIN LATERAL ( SELECT (GREATEST(date_part('epoch'::text, (LEAST(span.upto, (clock.today)::timestamp without time zone, (first_day.first_day + '1 mon'::interval)) - GREATEST(span.since, first_day.first_day))), (0)::double precision) / (86400)::double precision) AS days,
                            (s.unscheduled AND (span.upto < (first_day.first_day + '1 mon'::interval))) AS came_off,
                            (((first_day.first_day + '1 mon'::interval))::date - clock.today) AS days_left) d)
                  WHERE (span.upto >= span.since)
                  GROUP BY s.ata_chapter, first_day.first_day, d.days_left) monthly
          WINDOW earlier AS (PARTITION BY monthly.ata_chapter ORDER BY monthly.month RANGE BETWEEN '1 year'::interval PRECEDING AND '1 mon'::interval PRECEDING)) levelled;



COMMENT ON VIEW tailwatch.removal_rates IS 'Unscheduled removals for each ATA chapter and month of the last five years, against an alert level.';



COMMENT ON COLUMN tailwatch.removal_rates.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch.removal_rates.month IS 'The month''s first day.';



COMMENT ON COLUMN tailwatch.removal_rates.unit_days IS 'Days on wing, summed over the parts.';



COMMENT ON COLUMN tailwatch.removal_rates.unscheduled_removals IS 'Removals for a failure, with no fault found, or under an alert and not on schedule.';



COMMENT ON COLUMN tailwatch.removal_rates.rate IS 'Unscheduled removals per 1,000 unit days. In an unfinished month, of its days so far.';



COMMENT ON COLUMN tailwatch.removal_rates.alert_level IS 'The mean rate of the 12 months before, plus two standard deviations. Null with fewer than 6 of them.';



COMMENT ON COLUMN tailwatch.removal_rates.exceeded IS 'The rate is above the alert level. Null in an unfinished month, until it has three removals or more and would exceed with no further one.';



COMMENT ON COLUMN tailwatch.removal_rates.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.removal_rates.finished IS 'The month is over.';



CREATE VIEW tailwatch.removals AS
 SELECT time_on_wing.serial,
    time_on_wing.part_number,
    time_on_wing.ata_chapter,
    time_on_wing.tail,
    time_on_wing."position",
    time_on_wing.installed_at,
    time_on_wing.removed_at,
    time_on_wing.removal_reason,
    time_on_wing.unscheduled,
    ((EXTRACT(epoch FROM (time_on_wing.removed_at - time_on_wing.installed_at)))::double precision / (86400)::double precision) AS days_on_wing,
    time_on_wing.simulated
   FROM tailwatch_store.time_on_wing
  WHERE (time_on_wing.removed_at IS NOT NULL);



COMMENT ON VIEW tailwatch.removals IS 'Each removal of a part.';



COMMENT ON COLUMN tailwatch.removals.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.removals.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.removals.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch.removals.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.removals."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.removals.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch.removals.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch.removals.removal_reason IS 'As recorded; or no_fault_found, where its alerts were closed so.';



COMMENT ON COLUMN tailwatch.removals.unscheduled IS 'It came off for a failure, with no fault found, or under an alert and not on schedule.';



COMMENT ON COLUMN tailwatch.removals.days_on_wing IS 'From installation to removal.';



COMMENT ON COLUMN tailwatch.removals.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch.rul AS
 SELECT s.feed,
    s.tail,
    s."position",
    s.serial,
    COALESCE(s.life_observed_at, s.observed_at) AS observed_at,
    l.unit,
    j.rul,
    j.rul_low,
    j.rul_high,
    j.beyond_horizon,
        CASE
            WHEN ((j.rul_low < j.horizon) AND (s.use_per_day > (0)::double precision)) THEN (((s.life_observed_at AT TIME ZONE 'UTC'::text) + (LEAST((j.rul_low / s.use_per_day), (36500)::double precision) * '1 day'::interval)))::date
            ELSE NULL::date
        END AS due_date,
    c.model_version,
    c.run_id,
    s.part_number,
    l.horizon,
    l.evidence,
    m.model_kind,
    m.is_baseline,
    f.simulated,
    s.use_per_day,
    s.use_source,
        CASE
            WHEN (s.life_scoring_id = s.scoring_id) THEN 'judged'::text
            ELSE COALESCE(NULLIF(s.result_status, 'judged'::text), 'cannot tell'::text)
        END AS result_status,
        CASE
            WHEN (s.life_scoring_id IS DISTINCT FROM s.scoring_id) THEN COALESCE(s.reason, ( SELECT life.evidence
               FROM tailwatch_store.life
              WHERE (life.scoring_id = s.scoring_id)), 'The latest recording gave no life.'::text)
            ELSE NULL::text
        END AS reason,
    COALESCE((s.life_scoring_id <> s.scoring_id), false) AS carried_forward
   FROM (((((tailwatch_store.position_state s
     CROSS JOIN LATERAL ( SELECT life.scoring_id,
            life.unit,
            life.rul,
            life.rul_low,
            life.rul_high,
            life.horizon,
            life.use_per_day,
            life.evidence,
            life.result_status,
            life.by_age
           FROM tailwatch_store.life
          WHERE (life.scoring_id = COALESCE(s.life_scoring_id, s.scoring_id))
         LIMIT 1) l)
     CROSS JOIN LATERAL ( SELECT scoring.model_version,
            scoring.run_id
           FROM tailwatch_store.scoring
          WHERE (scoring.scoring_id = l.scoring_id)
         LIMIT 1) c)
     LEFT JOIN LATERAL ( SELECT judged_life.scoring_id,
            judged_life.unit,
            judged_life.rul,
            judged_life.rul_low,
            judged_life.rul_high,
            judged_life.horizon,
            judged_life.beyond_horizon,
            judged_life.use_per_day,
            judged_life.evidence
           FROM tailwatch_store.judged_life
          WHERE (judged_life.scoring_id = s.life_scoring_id)
         LIMIT 1) j ON (true))
     JOIN tailwatch_store.model m ON ((m.model_version = c.model_version)))
     JOIN tailwatch_store.feed f ON ((f.feed = s.feed)));



COMMENT ON VIEW tailwatch.rul IS 'The last judged estimate of remaining life for each installed part. The figures are null where there is none.';



COMMENT ON COLUMN tailwatch.rul.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.rul.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.rul."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.rul.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.rul.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch.rul.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch.rul.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';



COMMENT ON COLUMN tailwatch.rul.rul_low IS 'The low end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.rul.rul_high IS 'The high end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.rul.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';



COMMENT ON COLUMN tailwatch.rul.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';



COMMENT ON COLUMN tailwatch.rul.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.rul.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.rul.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.rul.horizon IS 'The furthest that the model looks.';



COMMENT ON COLUMN tailwatch.rul.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch.rul.model_kind IS 'The network or baseline.';



COMMENT ON COLUMN tailwatch.rul.is_baseline IS 'True for the system''s simple baseline.';



COMMENT ON COLUMN tailwatch.rul.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.rul.use_per_day IS 'The part''s use per day, in the life''s unit.';



COMMENT ON COLUMN tailwatch.rul.use_source IS 'Where use_per_day comes from: the utilisation record, or recent flying.';



COMMENT ON COLUMN tailwatch.rul.result_status IS 'That of the latest recording: judged, cannot tell or not judged.';



COMMENT ON COLUMN tailwatch.rul.reason IS 'Why the latest recording gave no judged life.';



COMMENT ON COLUMN tailwatch.rul.carried_forward IS 'The figures are from an earlier recording, at observed_at, since the latest gave none.';



CREATE VIEW tailwatch.rul_history AS
 SELECT r.feed,
    r.tail,
    r."position",
    r.serial,
    r.observed_at,
    l.unit,
    j.rul,
    j.rul_low,
    j.rul_high,
    (j.rul_high >= l.horizon) AS beyond_horizon,
    l.horizon,
    r.source_file,
    r.source_row,
    r.model_version,
    r.run_id,
    r.is_baseline,
    r.simulated,
    l.result_status,
    l.evidence,
    r.input_in_doubt
   FROM ((tailwatch_store.scored_recording r
     JOIN tailwatch_store.life l USING (scoring_id))
     LEFT JOIN LATERAL ( SELECT l.rul,
            l.rul_low,
            l.rul_high
          WHERE (l.result_status = 'judged'::text)) j ON (true));



COMMENT ON VIEW tailwatch.rul_history IS 'The estimate of remaining life at each recording, removed parts included. The figures are null unless it is judged.';



COMMENT ON COLUMN tailwatch.rul_history.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.rul_history.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.rul_history."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.rul_history.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.rul_history.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch.rul_history.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch.rul_history.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';



COMMENT ON COLUMN tailwatch.rul_history.rul_low IS 'The low end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.rul_history.rul_high IS 'The high end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.rul_history.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';



COMMENT ON COLUMN tailwatch.rul_history.horizon IS 'The furthest that the model looks.';



COMMENT ON COLUMN tailwatch.rul_history.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.rul_history.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch.rul_history.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch.rul_history.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.rul_history.is_baseline IS 'True for the system''s simple baseline.';



COMMENT ON COLUMN tailwatch.rul_history.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.rul_history.result_status IS 'judged; cannot tell (the method looked, and has no verdict); or not judged (it had no means to look).';



COMMENT ON COLUMN tailwatch.rul_history.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch.rul_history.input_in_doubt IS 'The feed''s input had changed on most of the fleet, so no alert, date or demand rests on this.';



CREATE VIEW tailwatch.runs AS
 SELECT run.run_id,
    run.kind,
    run.as_of,
    run.status,
    run.started_at,
    run.finished_at,
    run.airflow_run_id,
    run.feeds
   FROM tailwatch_store.run;



COMMENT ON VIEW tailwatch.runs IS 'Each night and training run.';



COMMENT ON COLUMN tailwatch.runs.run_id IS 'The run.';



COMMENT ON COLUMN tailwatch.runs.kind IS 'night, training or retry; or files, for a person''s command.';



COMMENT ON COLUMN tailwatch.runs.as_of IS 'The last day (UTC) whose data the run could use. Null for all data.';



COMMENT ON COLUMN tailwatch.runs.status IS 'running, succeeded or failed.';



COMMENT ON COLUMN tailwatch.runs.started_at IS 'When it began.';



COMMENT ON COLUMN tailwatch.runs.finished_at IS 'When it ended.';



COMMENT ON COLUMN tailwatch.runs.airflow_run_id IS 'Airflow''s name for the run. Null from the command line.';



COMMENT ON COLUMN tailwatch.runs.feeds IS 'The feeds that the run set out to do.';



CREATE TABLE tailwatch_store.demand (
    part_number text NOT NULL,
    within_days integer NOT NULL,
    installed integer NOT NULL,
    expected double precision,
    expected_low integer NOT NULL,
    expected_high integer,
    at_least double precision NOT NULL,
    parts_unknown integer NOT NULL,
    basis text NOT NULL
);



COMMENT ON TABLE tailwatch_store.demand IS 'The latest forecast of removals for each part number.';



COMMENT ON COLUMN tailwatch_store.demand.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.demand.within_days IS '30, 60 or 90 days from the night.';



COMMENT ON COLUMN tailwatch_store.demand.installed IS 'How many are on aircraft.';



COMMENT ON COLUMN tailwatch_store.demand.expected IS 'The expected number of unscheduled removals. Null where it is unknown for any installed part.';



COMMENT ON COLUMN tailwatch_store.demand.expected_low IS 'The low end of its 90 % range.';



COMMENT ON COLUMN tailwatch_store.demand.expected_high IS 'The high end. Null where expected is.';



COMMENT ON COLUMN tailwatch_store.demand.at_least IS 'The part of the expectation that is known.';



COMMENT ON COLUMN tailwatch_store.demand.parts_unknown IS 'Installed parts that neither a model nor a Weibull life covers that far ahead.';



COMMENT ON COLUMN tailwatch_store.demand.basis IS 'What the figure rests on: any of alerts, model and Weibull; or nothing.';



CREATE TABLE tailwatch_store.stock_row (
    row_id bigint NOT NULL,
    row_key text NOT NULL,
    part_number text NOT NULL,
    location text,
    quantity double precision NOT NULL,
    file_id bigint NOT NULL,
    source_row bigint NOT NULL,
    run_id integer NOT NULL,
    retired_run_id integer,
    CONSTRAINT stock_row_quantity_check CHECK ((quantity >= (0)::double precision))
);



COMMENT ON TABLE tailwatch_store.stock_row IS 'Each row taken from a stock file.';



COMMENT ON COLUMN tailwatch_store.stock_row.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.stock_row.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.stock_row.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.stock_row.location IS 'The store.';



COMMENT ON COLUMN tailwatch_store.stock_row.quantity IS 'The serviceable spares there.';



COMMENT ON COLUMN tailwatch_store.stock_row.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.stock_row.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.stock_row.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.stock_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



CREATE VIEW tailwatch_store.stock AS
 SELECT DISTINCT ON (stock_row.row_key) stock_row.row_id,
    stock_row.row_key,
    stock_row.part_number,
    stock_row.location,
    stock_row.quantity,
    stock_row.file_id,
    stock_row.source_row,
    stock_row.run_id,
    stock_row.retired_run_id
   FROM tailwatch_store.stock_row
  WHERE (stock_row.retired_run_id IS NULL)
  ORDER BY stock_row.row_key, stock_row.row_id DESC;



COMMENT ON VIEW tailwatch_store.stock IS 'The stock rows in force.';



COMMENT ON COLUMN tailwatch_store.stock.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.stock.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.stock.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.stock.location IS 'The store.';



COMMENT ON COLUMN tailwatch_store.stock.quantity IS 'The serviceable spares there.';



COMMENT ON COLUMN tailwatch_store.stock.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.stock.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.stock.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.stock.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



CREATE VIEW tailwatch_store.on_hand AS
 SELECT upper(stock.part_number) AS part_key,
    (sum(stock.quantity))::integer AS in_stock
   FROM tailwatch_store.stock
  GROUP BY (upper(stock.part_number));



COMMENT ON VIEW tailwatch_store.on_hand IS 'The stock of each part number, over all stores.';



COMMENT ON COLUMN tailwatch_store.on_hand.part_key IS 'The part number, in capitals.';



COMMENT ON COLUMN tailwatch_store.on_hand.in_stock IS 'Spares on hand. Null where no stock record lists the part number.';



CREATE VIEW tailwatch_store.simulated_part AS
 SELECT DISTINCT upper(installation_period.part_number) AS part_key
   FROM (tailwatch_store.installation_period
     JOIN tailwatch_store.feed USING (feed))
  WHERE feed.simulated;



COMMENT ON VIEW tailwatch_store.simulated_part IS 'The part numbers that a simulated feed has.';



COMMENT ON COLUMN tailwatch_store.simulated_part.part_key IS 'The part number, in capitals.';



CREATE VIEW tailwatch.spares AS
 SELECT d.part_number,
    d.within_days,
    d.installed,
    d.expected,
    d.expected_low,
    d.expected_high,
    h.in_stock,
        CASE
            WHEN (h.in_stock IS NULL) THEN 'no stock record'::text
            WHEN (round((d.at_least)::numeric, 1) > (h.in_stock)::numeric) THEN 'short'::text
            WHEN (d.expected IS NULL) THEN 'unknown'::text
            WHEN (d.expected_high > h.in_stock) THEN 'at risk'::text
            ELSE 'covered'::text
        END AS cover,
    d.at_least,
    d.parts_unknown,
    d.basis,
    (s.part_key IS NOT NULL) AS simulated
   FROM ((tailwatch_store.demand d
     LEFT JOIN tailwatch_store.on_hand h ON ((h.part_key = upper(d.part_number))))
     LEFT JOIN tailwatch_store.simulated_part s ON ((s.part_key = upper(d.part_number))));



COMMENT ON VIEW tailwatch.spares IS 'Expected removals for each part number in 30, 60 and 90 days, against stock.';



COMMENT ON COLUMN tailwatch.spares.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.spares.within_days IS '30, 60 or 90 days from the night.';



COMMENT ON COLUMN tailwatch.spares.installed IS 'How many are on aircraft.';



COMMENT ON COLUMN tailwatch.spares.expected IS 'The expected number of unscheduled removals. Null where it is unknown for any installed part.';



COMMENT ON COLUMN tailwatch.spares.expected_low IS 'The low end of its 90 % range.';



COMMENT ON COLUMN tailwatch.spares.expected_high IS 'The high end. Null where expected is.';



COMMENT ON COLUMN tailwatch.spares.in_stock IS 'Spares on hand. Null where no stock record lists the part number.';



COMMENT ON COLUMN tailwatch.spares.cover IS 'short (stock is below the expectation), at risk (below the high end), covered, unknown, or no stock record.';



COMMENT ON COLUMN tailwatch.spares.at_least IS 'The part of the expectation that is known.';



COMMENT ON COLUMN tailwatch.spares.parts_unknown IS 'Installed parts that neither a model nor a Weibull life covers that far ahead.';



COMMENT ON COLUMN tailwatch.spares.basis IS 'What the figure rests on: any of alerts, model and Weibull; or nothing.';



COMMENT ON COLUMN tailwatch.spares.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE TABLE tailwatch_store.stage (
    stage_id bigint NOT NULL,
    run_id integer NOT NULL,
    stage text NOT NULL,
    feed text,
    shard integer,
    status text DEFAULT 'running'::text NOT NULL,
    summary text,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT stage_status_check CHECK ((status = ANY (ARRAY['running'::text, 'succeeded'::text, 'failed'::text])))
);



COMMENT ON TABLE tailwatch_store.stage IS 'One attempt at a stage of a run.';



COMMENT ON COLUMN tailwatch_store.stage.stage_id IS 'The attempt.';



COMMENT ON COLUMN tailwatch_store.stage.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.stage.stage IS 'records, queue, ingest, validate, train, score, plan or report.';



COMMENT ON COLUMN tailwatch_store.stage.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.stage.shard IS 'Which part of the feed''s work, where it was divided among workers.';



COMMENT ON COLUMN tailwatch_store.stage.status IS 'running, succeeded or failed.';



COMMENT ON COLUMN tailwatch_store.stage.summary IS 'What the stage did, or why it failed.';



COMMENT ON COLUMN tailwatch_store.stage.started_at IS 'When it began.';



COMMENT ON COLUMN tailwatch_store.stage.finished_at IS 'When it ended.';



CREATE VIEW tailwatch.stages AS
 SELECT DISTINCT ON (stage.run_id, stage.stage, stage.feed, stage.shard) stage.run_id,
    stage.feed,
    stage.stage,
    stage.shard,
    stage.status,
    stage.summary,
    stage.started_at,
    stage.finished_at
   FROM tailwatch_store.stage
  ORDER BY stage.run_id, stage.stage, stage.feed, stage.shard, stage.stage_id DESC;



COMMENT ON VIEW tailwatch.stages IS 'The latest attempt at each stage of each run.';



COMMENT ON COLUMN tailwatch.stages.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.stages.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.stages.stage IS 'records, queue, ingest, validate, train, score, plan or report.';



COMMENT ON COLUMN tailwatch.stages.shard IS 'Which part of the feed''s work, where it was divided among workers.';



COMMENT ON COLUMN tailwatch.stages.status IS 'running, succeeded or failed.';



COMMENT ON COLUMN tailwatch.stages.summary IS 'What the stage did, or why it failed.';



COMMENT ON COLUMN tailwatch.stages.started_at IS 'When it began.';



COMMENT ON COLUMN tailwatch.stages.finished_at IS 'When it ended.';



CREATE VIEW tailwatch.stock AS
 SELECT s.part_number,
    s.location,
    (s.quantity)::integer AS quantity,
    f.path AS source_file,
    s.source_row
   FROM (tailwatch_store.stock s
     JOIN tailwatch_store.file f USING (file_id));



COMMENT ON VIEW tailwatch.stock IS 'The stock records in force.';



COMMENT ON COLUMN tailwatch.stock.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.stock.location IS 'The store.';



COMMENT ON COLUMN tailwatch.stock.quantity IS 'The serviceable spares there.';



COMMENT ON COLUMN tailwatch.stock.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.stock.source_row IS 'The line of the source file, from 1.';



CREATE VIEW tailwatch.track_record AS
 SELECT f.feed,
    f.watched_since,
    a.alerts,
    a.confirmed,
    a.no_fault_found,
    a.cleared,
    ((a.confirmed)::double precision / (NULLIF((a.confirmed + a.no_fault_found), 0))::double precision) AS confirmed_share,
    x.failures,
    x.caught,
    (x.failures - x.caught) AS missed,
    x.median_lead_days,
    x.least_lead_days,
    f.simulated
   FROM ((tailwatch_store.feed f
     CROSS JOIN LATERAL ( SELECT count(*) AS alerts,
            count(*) FILTER (WHERE (judged.verdict = ANY (ARRAY['confirmed'::text, 'failure'::text]))) AS confirmed,
            count(*) FILTER (WHERE (judged.verdict = 'no_fault_found'::text)) AS no_fault_found,
            count(*) FILTER (WHERE (judged.verdict = 'cleared'::text)) AS cleared
           FROM ( SELECT COALESCE(t.removal_reason, a_1.outcome) AS verdict
                   FROM (tailwatch_store.alert a_1
                     LEFT JOIN tailwatch_store.installation_period t ON (((a_1.outcome = 'removed'::text) AND ((t.feed = a_1.feed) AND (t.part = a_1.part) AND (t.until = a_1.closed_at)))))
                  WHERE ((a_1.feed = f.feed) AND (a_1.outcome IS DISTINCT FROM 'merged'::text))) judged) a)
     CROSS JOIN LATERAL ( SELECT count(*) AS failures,
            count(failures.alert_id) AS caught,
            min(failures.lead_days) AS least_lead_days,
            percentile_cont((0.5)::double precision) WITHIN GROUP (ORDER BY failures.lead_days) AS median_lead_days
           FROM tailwatch.failures
          WHERE (failures.feed = f.feed)) x);



COMMENT ON VIEW tailwatch.track_record IS 'How well the alerts of each feed have done.';



COMMENT ON COLUMN tailwatch.track_record.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.track_record.watched_since IS 'When the feed was first planned with a model.';



COMMENT ON COLUMN tailwatch.track_record.alerts IS 'Alerts raised.';



COMMENT ON COLUMN tailwatch.track_record.confirmed IS 'Those that a person confirmed, or that ended in a removal for failure.';



COMMENT ON COLUMN tailwatch.track_record.no_fault_found IS 'Those in which no fault was found.';



COMMENT ON COLUMN tailwatch.track_record.cleared IS 'Those that cleared by themselves.';



COMMENT ON COLUMN tailwatch.track_record.confirmed_share IS 'confirmed, as a share of confirmed and no_fault_found.';



COMMENT ON COLUMN tailwatch.track_record.failures IS 'Removals for failure since watched_since.';



COMMENT ON COLUMN tailwatch.track_record.caught IS 'Those that had an alert at the time.';



COMMENT ON COLUMN tailwatch.track_record.missed IS 'Those without.';



COMMENT ON COLUMN tailwatch.track_record.median_lead_days IS 'The median time from alert to failure.';



COMMENT ON COLUMN tailwatch.track_record.least_lead_days IS 'The shortest.';



COMMENT ON COLUMN tailwatch.track_record.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch.trainings AS
 SELECT training.feed,
    training.training_id,
    training.effective_at,
    training.cause,
    training.outcome,
    training.verdict,
    training.seed,
    training.held_out_groups,
    training.held_out_metrics,
    training.seconds,
    training.run_id,
    training.folds,
    training.trials,
    training.failed
   FROM tailwatch_store.training;



COMMENT ON VIEW tailwatch.trainings IS 'Each training of a feed, whether or not it gave a model.';



COMMENT ON COLUMN tailwatch.trainings.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.trainings.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch.trainings.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';



COMMENT ON COLUMN tailwatch.trainings.cause IS 'Why it was due.';



COMMENT ON COLUMN tailwatch.trainings.outcome IS 'promoted (a network went live), baseline (the baseline did), kept (the live model stays) or waiting (too little data).';



COMMENT ON COLUMN tailwatch.trainings.verdict IS 'The gate''s reasons.';



COMMENT ON COLUMN tailwatch.trainings.seed IS 'The random seed.';



COMMENT ON COLUMN tailwatch.trainings.held_out_groups IS 'How many parts, flights or inspection spans the gate held out in its first fold.';



COMMENT ON COLUMN tailwatch.trainings.held_out_metrics IS 'The candidate''s, the baseline''s and the live model''s figures on those.';



COMMENT ON COLUMN tailwatch.trainings.seconds IS 'How long it took.';



COMMENT ON COLUMN tailwatch.trainings.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.trainings.folds IS 'How many times the candidate was fitted and judged, each time on other held-out groups.';



COMMENT ON COLUMN tailwatch.trainings.trials IS 'How many trials the tuner finished. Null where no tuning was asked for.';



COMMENT ON COLUMN tailwatch.trainings.failed IS 'True where the network raised an error or diverged. The next night tries again.';



CREATE TABLE tailwatch_store.trial (
    training_id integer NOT NULL,
    trial integer NOT NULL,
    tuner text NOT NULL,
    choices jsonb NOT NULL,
    loss double precision,
    seconds real NOT NULL
);



COMMENT ON TABLE tailwatch_store.trial IS 'Each point that a tuner tried.';



COMMENT ON COLUMN tailwatch_store.trial.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch_store.trial.trial IS 'Its number within the search.';



COMMENT ON COLUMN tailwatch_store.trial.tuner IS 'The search method.';



COMMENT ON COLUMN tailwatch_store.trial.choices IS 'The settings tried.';



COMMENT ON COLUMN tailwatch_store.trial.loss IS 'Their validation loss. Lower is better.';



COMMENT ON COLUMN tailwatch_store.trial.seconds IS 'How long it took.';



CREATE VIEW tailwatch.trials AS
 SELECT t.feed,
    r.training_id,
    r.tuner,
    r.trial,
    r.choices,
    r.loss,
    r.seconds,
    t.run_id
   FROM (tailwatch_store.trial r
     JOIN tailwatch_store.training t USING (training_id));



COMMENT ON VIEW tailwatch.trials IS 'Each point that a tuner tried.';



COMMENT ON COLUMN tailwatch.trials.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.trials.training_id IS 'The training.';



COMMENT ON COLUMN tailwatch.trials.tuner IS 'The search method.';



COMMENT ON COLUMN tailwatch.trials.trial IS 'Its number within the search.';



COMMENT ON COLUMN tailwatch.trials.choices IS 'The settings tried.';



COMMENT ON COLUMN tailwatch.trials.loss IS 'Their validation loss. Lower is better.';



COMMENT ON COLUMN tailwatch.trials.seconds IS 'How long it took.';



COMMENT ON COLUMN tailwatch.trials.run_id IS 'The run that wrote this row.';



CREATE TABLE tailwatch_store.unused (
    feed text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    path text NOT NULL,
    digest text NOT NULL,
    run_id integer NOT NULL,
    CONSTRAINT unused_kind_check CHECK ((kind = ANY (ARRAY['column'::text, 'sheet'::text, 'line'::text, 'file'::text, 'key'::text])))
);



COMMENT ON TABLE tailwatch_store.unused IS 'What the extracts hold, or their feed sets, and reading does not use.';



COMMENT ON COLUMN tailwatch_store.unused.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.unused.kind IS 'See tailwatch.unused.';



COMMENT ON COLUMN tailwatch_store.unused.name IS 'Its title, or the key as the feed writes it.';



COMMENT ON COLUMN tailwatch_store.unused.path IS 'The first file in which it went unused.';



COMMENT ON COLUMN tailwatch_store.unused.digest IS 'Of the feed''s channels and layout at the time.';



COMMENT ON COLUMN tailwatch_store.unused.run_id IS 'The run that wrote this row.';



CREATE VIEW tailwatch.unused AS
 SELECT unused.feed,
    unused.kind,
    unused.name,
    unused.path AS source_file,
    unused.run_id
   FROM tailwatch_store.unused;



COMMENT ON VIEW tailwatch.unused IS 'The parts of extracts, and the feed keys, that reading does not use. The list starts afresh when the feed''s channels or layout change.';



COMMENT ON COLUMN tailwatch.unused.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.unused.kind IS 'column, sheet, line (of totals), file (in a zip archive) or key (of the feed).';



COMMENT ON COLUMN tailwatch.unused.name IS 'Its title, or the key as the feed writes it.';



COMMENT ON COLUMN tailwatch.unused.source_file IS 'The first file in which it went unused.';



COMMENT ON COLUMN tailwatch.unused.run_id IS 'The run that wrote this row.';



CREATE VIEW tailwatch.utilisation AS
 SELECT u.tail,
    u.cycles_per_day,
    u.hours_per_day,
    u.feed,
    f.path AS source_file,
    u.source_row,
    u.month,
    u.date,
    u.hours,
    u.cycles
   FROM (tailwatch_store.utilisation u
     JOIN tailwatch_store.file f USING (file_id));



COMMENT ON VIEW tailwatch.utilisation IS 'The utilisation records in force.';



COMMENT ON COLUMN tailwatch.utilisation.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.utilisation.cycles_per_day IS 'The cycles that the aircraft is planned to fly each day, or flew each day then.';



COMMENT ON COLUMN tailwatch.utilisation.hours_per_day IS 'The same in hours.';



COMMENT ON COLUMN tailwatch.utilisation.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.utilisation.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.utilisation.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch.utilisation.month IS 'The first day of the month that was flown. Null, with date, in a row that is a plan.';



COMMENT ON COLUMN tailwatch.utilisation.date IS 'The day that was flown.';



COMMENT ON COLUMN tailwatch.utilisation.hours IS 'The hours flown in that month or on that day.';



COMMENT ON COLUMN tailwatch.utilisation.cycles IS 'The cycles flown then.';



CREATE TABLE tailwatch_store.validation (
    run_id integer NOT NULL,
    batch_id integer NOT NULL,
    expectation text NOT NULL,
    column_name text NOT NULL,
    arguments jsonb NOT NULL,
    checked integer NOT NULL,
    failed integer NOT NULL
);



COMMENT ON TABLE tailwatch_store.validation IS 'The result of one expectation on one batch.';



COMMENT ON COLUMN tailwatch_store.validation.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.validation.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.validation.expectation IS 'Its type, in Great Expectations.';



COMMENT ON COLUMN tailwatch_store.validation.column_name IS 'The channel or quality measure that it judged.';



COMMENT ON COLUMN tailwatch_store.validation.arguments IS 'Its limits.';



COMMENT ON COLUMN tailwatch_store.validation.checked IS 'The recordings judged.';



COMMENT ON COLUMN tailwatch_store.validation.failed IS 'The recordings that failed it.';



CREATE VIEW tailwatch.validations AS
 SELECT b.feed,
    v.expectation,
    v.column_name,
    v.arguments,
    v.checked,
    v.failed,
    v.batch_id,
    v.run_id
   FROM (tailwatch_store.validation v
     JOIN tailwatch_store.batch b USING (batch_id));



COMMENT ON VIEW tailwatch.validations IS 'The result of each expectation on each batch of files.';



COMMENT ON COLUMN tailwatch.validations.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.validations.expectation IS 'Its type, in Great Expectations.';



COMMENT ON COLUMN tailwatch.validations.column_name IS 'The channel or quality measure that it judged.';



COMMENT ON COLUMN tailwatch.validations.arguments IS 'Its limits.';



COMMENT ON COLUMN tailwatch.validations.checked IS 'The recordings judged.';



COMMENT ON COLUMN tailwatch.validations.failed IS 'The recordings that failed it.';



COMMENT ON COLUMN tailwatch.validations.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch.validations.run_id IS 'The run that wrote this row.';



CREATE TABLE tailwatch_store.visit_row (
    row_id bigint NOT NULL,
    row_key text NOT NULL,
    tail text NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    visit text,
    station text,
    file_id bigint NOT NULL,
    source_row bigint NOT NULL,
    run_id integer NOT NULL,
    retired_run_id integer,
    starts_at_is_day boolean DEFAULT false NOT NULL
);



COMMENT ON TABLE tailwatch_store.visit_row IS 'Each row taken from a visits file.';



COMMENT ON COLUMN tailwatch_store.visit_row.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.visit_row.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.visit_row.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.visit_row.starts_at IS 'When the aircraft goes in.';



COMMENT ON COLUMN tailwatch_store.visit_row.visit IS 'What the visit is called, such as A-check.';



COMMENT ON COLUMN tailwatch_store.visit_row.station IS 'Where it takes place.';



COMMENT ON COLUMN tailwatch_store.visit_row.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.visit_row.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.visit_row.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.visit_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.visit_row.starts_at_is_day IS 'The record gave a date with no time of day.';



CREATE VIEW tailwatch_store.visit AS
 SELECT DISTINCT ON (visit_row.row_key) visit_row.row_id,
    visit_row.row_key,
    visit_row.tail,
    visit_row.starts_at,
    visit_row.visit,
    visit_row.station,
    visit_row.file_id,
    visit_row.source_row,
    visit_row.run_id,
    visit_row.retired_run_id,
    visit_row.starts_at_is_day
   FROM tailwatch_store.visit_row
  WHERE (visit_row.retired_run_id IS NULL)
  ORDER BY visit_row.row_key, visit_row.row_id DESC;



COMMENT ON VIEW tailwatch_store.visit IS 'The visit rows in force.';



COMMENT ON COLUMN tailwatch_store.visit.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.visit.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.visit.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.visit.starts_at IS 'When the aircraft goes in.';



COMMENT ON COLUMN tailwatch_store.visit.visit IS 'What the visit is called, such as A-check.';



COMMENT ON COLUMN tailwatch_store.visit.station IS 'Where it takes place.';



COMMENT ON COLUMN tailwatch_store.visit.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.visit.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.visit.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.visit.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



COMMENT ON COLUMN tailwatch_store.visit.starts_at_is_day IS 'The record gave a date with no time of day.';



CREATE VIEW tailwatch.visits AS
 SELECT v.tail,
    v.starts_at,
    v.visit,
    v.station,
    f.path AS source_file,
    v.source_row
   FROM (tailwatch_store.visit v
     JOIN tailwatch_store.file f USING (file_id));



COMMENT ON VIEW tailwatch.visits IS 'The planned maintenance visits.';



COMMENT ON COLUMN tailwatch.visits.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.visits.starts_at IS 'When the aircraft goes in.';



COMMENT ON COLUMN tailwatch.visits.visit IS 'What the visit is called, such as A-check.';



COMMENT ON COLUMN tailwatch.visits.station IS 'Where it takes place.';



COMMENT ON COLUMN tailwatch.visits.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.visits.source_row IS 'The line of the source file, from 1.';



CREATE VIEW tailwatch.weibull_lives AS
 SELECT w.part_number,
    w.failures,
    w.censored,
    w.shape,
    w.scale_days,
    w.b10_days,
    w.median_days,
    (s.part_key IS NOT NULL) AS simulated,
    w.complete_since,
    w.complete_since_inferred
   FROM (tailwatch_store.weibull_life w
     LEFT JOIN tailwatch_store.simulated_part s ON ((s.part_key = upper(w.part_number))));



COMMENT ON VIEW tailwatch.weibull_lives IS 'The Weibull life of each part number, in days on wing, counting censored and left-truncated lives.';



COMMENT ON COLUMN tailwatch.weibull_lives.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.weibull_lives.failures IS 'Lives that ended in failure.';



COMMENT ON COLUMN tailwatch.weibull_lives.censored IS 'Lives that have not: still flying, or removed for another reason.';



COMMENT ON COLUMN tailwatch.weibull_lives.shape IS 'Weibull''s beta. Above 1 the part wears out. Null with fewer than 3 failures.';



COMMENT ON COLUMN tailwatch.weibull_lives.scale_days IS 'Weibull''s eta: the days on wing by which 63 % have failed.';



COMMENT ON COLUMN tailwatch.weibull_lives.b10_days IS 'The days on wing by which 10 % have failed.';



COMMENT ON COLUMN tailwatch.weibull_lives.median_days IS 'The days on wing by which half have failed.';



COMMENT ON COLUMN tailwatch.weibull_lives.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.weibull_lives.complete_since IS 'Removals are on record from then on, and only flying since then counts. Null where they all are.';



COMMENT ON COLUMN tailwatch.weibull_lives.complete_since_inferred IS 'The records themselves show that date. Otherwise it is the setting records_complete_since.';



CREATE VIEW tailwatch.whereabouts AS
 SELECT time_on_wing.serial,
    time_on_wing.part_number,
    time_on_wing.tail,
    time_on_wing."position",
    time_on_wing.installed_at,
    time_on_wing.removed_at,
    tstzrange(time_on_wing.installed_at, time_on_wing.removed_at) AS on_wing,
    time_on_wing.simulated
   FROM tailwatch_store.time_on_wing;



COMMENT ON VIEW tailwatch.whereabouts IS 'Which serial was where, and when.';



COMMENT ON COLUMN tailwatch.whereabouts.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.whereabouts.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.whereabouts.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.whereabouts."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.whereabouts.installed_at IS 'When the part was fitted.';



COMMENT ON COLUMN tailwatch.whereabouts.removed_at IS 'When it was removed. Null while it is on the aircraft.';



COMMENT ON COLUMN tailwatch.whereabouts.on_wing IS 'The span as a range: on_wing @> timestamptz ''2026-03-01'' finds where parts were then.';



COMMENT ON COLUMN tailwatch.whereabouts.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



CREATE VIEW tailwatch.worklist AS
 WITH tonight AS NOT MATERIALIZED (
         SELECT outlook.night,
            outlook.feed,
            outlook.tail,
            outlook."position",
            outlook.part,
            outlook.serial,
            outlook.part_number,
            outlook.status,
            outlook.last_data_at,
            outlook.scoring_id,
            outlook.observed_at,
            outlook.model_version,
            outlook.use_per_day,
            outlook.due_date,
            outlook.next_visit,
            outlook.next_visit_name,
            outlook.failure_probability,
            outlook.last_safe_visit,
            outlook.moved_days,
            outlook.moved_by
           FROM tailwatch_store.outlook
          WHERE (outlook.night = ( SELECT max(plan.night) AS max
                   FROM tailwatch_store.plan))
        ), item AS (
         SELECT alert.alert_id,
            alert.feed,
            alert.tail,
            alert."position",
            alert.serial,
            alert.part_number,
            alert.component,
            alert.kind,
            alert.state,
            alert.severity,
            alert.status,
            alert.ata_chapter,
            alert.evidence,
            alert.action,
            alert.opened_at
           FROM tailwatch_store.alert
          WHERE (alert.status = ANY (ARRAY['open'::text, 'acknowledged'::text]))
        UNION ALL
         SELECT NULL::integer,
            o_1.feed,
            o_1.tail,
            o_1."position",
            o_1.serial,
            o_1.part_number,
            f_1.life_component,
            'life'::text,
            'wearing'::text,
            'watch'::text,
            'forecast'::text,
            f_1.ata_chapter,
            NULL::text,
            f_1.life_action,
            NULL::timestamp with time zone
           FROM (tonight o_1
             JOIN tailwatch_store.feed f_1 USING (feed))
          WHERE ((o_1.due_date IS NOT NULL) AND (NOT (EXISTS ( SELECT
                   FROM tailwatch_store.alert a
                  WHERE (((a.feed = o_1.feed) AND (a.part = o_1.part) AND (a.component = f_1.life_component)) AND ((a.status <> 'closed'::text) OR ((a.outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text])) AND (a.closed_at >= o_1.observed_at))))
                 OFFSET 0))))
        )
 SELECT row_number() OVER (ORDER BY (array_position('{urgent,warning,watch}'::text[], i.severity)), d.due_date NULLS FIRST, i.alert_id, i.tail, i.feed, i."position") AS priority,
    i.alert_id,
    i.feed,
    i.tail,
    i."position",
    i.serial,
    i.part_number,
    i.component,
    i.ata_chapter,
    i.severity,
    i.status,
    i.kind,
    COALESCE(w.state_words, i.state) AS state_words,
    d.due_date,
    (d.due_date - ( SELECT clock.today
           FROM tailwatch_store.clock)) AS days_left,
    l.unit,
    l.rul,
    l.rul_low,
    l.rul_high,
    l.beyond_horizon,
    o.next_visit,
    o.next_visit_name,
    d.failure_probability,
    d.last_safe_visit,
    d.moved_days,
    d.moved_by,
    ((( SELECT jsonb_object_agg(on_hand.part_key, on_hand.in_stock) AS jsonb_object_agg
           FROM tailwatch_store.on_hand) ->> upper(i.part_number)))::integer AS in_stock,
    COALESCE(i.evidence, l.evidence) AS evidence,
    i.action,
    i.opened_at,
    o.last_data_at,
    f.system,
    f.simulated,
        CASE
            WHEN (l.rul IS NOT NULL) THEN o.observed_at
            ELSE NULL::timestamp with time zone
        END AS estimated_at,
    ((l.rul IS NOT NULL) AND (o.observed_at < o.last_data_at)) AS carried_forward
   FROM (((((item i
     LEFT JOIN tailwatch_store.feed f USING (feed))
     LEFT JOIN tonight o ON (((o.feed = i.feed) AND (o.tail = i.tail) AND (o."position" = i."position"))))
     LEFT JOIN LATERAL ( SELECT o.night,
            o.feed,
            o.tail,
            o."position",
            o.part,
            o.serial,
            o.part_number,
            o.status,
            o.last_data_at,
            o.scoring_id,
            o.observed_at,
            o.model_version,
            o.use_per_day,
            o.due_date,
            o.next_visit,
            o.next_visit_name,
            o.failure_probability,
            o.last_safe_visit,
            o.moved_days,
            o.moved_by
          WHERE (i.component = f.life_component)) d ON (true))
     LEFT JOIN LATERAL ( SELECT judged_life.scoring_id,
            judged_life.unit,
            judged_life.rul,
            judged_life.rul_low,
            judged_life.rul_high,
            judged_life.horizon,
            judged_life.beyond_horizon,
            judged_life.use_per_day,
            judged_life.evidence
           FROM tailwatch_store.judged_life
          WHERE (judged_life.scoring_id = d.scoring_id)
         LIMIT 1) l ON (true))
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = i.feed) AND (w.component = i.component) AND (w.state = i.state))))
  WHERE (NOT f.retired)
  ORDER BY (row_number() OVER (ORDER BY (array_position('{urgent,warning,watch}'::text[], i.severity)), d.due_date NULLS FIRST, i.alert_id, i.tail, i.feed, i."position"));



COMMENT ON VIEW tailwatch.worklist IS 'What needs work: alerts that are not snoozed or closed, then parts that have a due date but no alert yet.';



COMMENT ON COLUMN tailwatch.worklist.priority IS 'The order to read it in: by severity, then faults, then due date.';



COMMENT ON COLUMN tailwatch.worklist.alert_id IS 'The alert. Null for a forecast.';



COMMENT ON COLUMN tailwatch.worklist.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.worklist.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.worklist."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.worklist.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.worklist.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.worklist.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch.worklist.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch.worklist.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';



COMMENT ON COLUMN tailwatch.worklist.status IS 'open or acknowledged; or forecast, where there is no alert yet.';



COMMENT ON COLUMN tailwatch.worklist.kind IS 'life or fault.';



COMMENT ON COLUMN tailwatch.worklist.state_words IS 'The problem, in the feed''s words for people.';



COMMENT ON COLUMN tailwatch.worklist.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';



COMMENT ON COLUMN tailwatch.worklist.days_left IS 'From today to due_date. Negative is overdue.';



COMMENT ON COLUMN tailwatch.worklist.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch.worklist.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';



COMMENT ON COLUMN tailwatch.worklist.rul_low IS 'The low end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.worklist.rul_high IS 'The high end of its 90 % interval.';



COMMENT ON COLUMN tailwatch.worklist.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';



COMMENT ON COLUMN tailwatch.worklist.next_visit IS 'The day of the aircraft''s next planned visit.';



COMMENT ON COLUMN tailwatch.worklist.next_visit_name IS 'That visit''s name and station.';



COMMENT ON COLUMN tailwatch.worklist.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';



COMMENT ON COLUMN tailwatch.worklist.last_safe_visit IS 'The last planned visit that begins before rul_low runs out. Null where there is none.';



COMMENT ON COLUMN tailwatch.worklist.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';



COMMENT ON COLUMN tailwatch.worklist.moved_by IS 'What moved it most: new data, new model or utilisation.';



COMMENT ON COLUMN tailwatch.worklist.in_stock IS 'Spares on hand. Null where no stock record lists the part number.';



COMMENT ON COLUMN tailwatch.worklist.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch.worklist.action IS 'What the feed suggests doing.';



COMMENT ON COLUMN tailwatch.worklist.opened_at IS 'When the night raised it.';



COMMENT ON COLUMN tailwatch.worklist.last_data_at IS 'The time of the latest accepted recording from this position.';



COMMENT ON COLUMN tailwatch.worklist.system IS 'The kind of equipment.';



COMMENT ON COLUMN tailwatch.worklist.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.worklist.estimated_at IS 'The time of the recording that the life is from.';



COMMENT ON COLUMN tailwatch.worklist.carried_forward IS 'That is not the latest recording, which gave no judged life.';



CREATE TABLE tailwatch_store.aircraft (
    tail text NOT NULL,
    from_records boolean NOT NULL
);



COMMENT ON TABLE tailwatch_store.aircraft IS 'The one spelling under which each aircraft is stored.';



COMMENT ON COLUMN tailwatch_store.aircraft.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.aircraft.from_records IS 'A record file has named it.';



ALTER TABLE tailwatch_store.alert ALTER COLUMN alert_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.alert_alert_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.alert_event ALTER COLUMN event_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.alert_event_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.batch ALTER COLUMN batch_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.batch_batch_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE VIEW tailwatch_store.coming_visit AS
 SELECT upper(visit.tail) AS tail_key,
    visit.starts_at,
    latest.flies_until,
    NULLIF(concat_ws(' at '::text, visit.visit, visit.station), ''::text) AS name
   FROM tailwatch_store.visit,
    tailwatch_store.clock,
    LATERAL ( SELECT (visit.starts_at +
                CASE
                    WHEN visit.starts_at_is_day THEN '1 day'::interval
                    ELSE '00:00:00'::interval
                END) AS flies_until) latest
  WHERE (latest.flies_until > clock.present);



COMMENT ON VIEW tailwatch_store.coming_visit IS 'The visits that are still to begin.';



COMMENT ON COLUMN tailwatch_store.coming_visit.tail_key IS 'The tail, in capitals.';



COMMENT ON COLUMN tailwatch_store.coming_visit.starts_at IS 'When the aircraft goes in.';



COMMENT ON COLUMN tailwatch_store.coming_visit.flies_until IS 'When the visit begins, or the end of its day where the record gives no time.';



COMMENT ON COLUMN tailwatch_store.coming_visit.name IS 'The visit''s name and station.';



CREATE VIEW tailwatch_store.inspected_state AS
 SELECT inspection_fit.row_id,
    inspection_fit.feed,
    inspection_fit.position_id,
    inspection_fit.component,
    inspection_fit.state,
    inspection_fit.from_time,
    inspection_fit.to_time
   FROM tailwatch_store.inspection_fit
  WHERE inspection_fit.applies;



COMMENT ON VIEW tailwatch_store.inspected_state IS 'The inspections that reach a feed, in each feed''s own spelling.';



COMMENT ON COLUMN tailwatch_store.inspected_state.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.inspected_state.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.inspected_state.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.inspected_state.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.inspected_state.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.inspected_state.from_time IS 'The first moment that the confirmed state holds for.';



COMMENT ON COLUMN tailwatch_store.inspected_state.to_time IS 'The last such moment.';



CREATE VIEW tailwatch_store.confirmed_state AS
 SELECT inspected_state.row_id,
    inspected_state.feed,
    inspected_state.position_id,
    inspected_state.component,
    inspected_state.state,
    inspected_state.from_time,
    inspected_state.to_time
   FROM tailwatch_store.inspected_state
UNION ALL
 SELECT (- a.alert_id) AS row_id,
    a.feed,
    t.position_id,
    s.component,
    s.state,
    GREATEST(a.first_seen_at, t.since) AS from_time,
    LEAST(a.last_seen_at, a.closed_at, (t.until - '00:00:00.000001'::interval)) AS to_time
   FROM ((tailwatch_store.alert a
     JOIN tailwatch_store.installation_period t ON ((((t.feed = a.feed) AND (t.part = a.part)) AND (t.since <= a.last_seen_at) AND (t.until > a.first_seen_at))))
     JOIN tailwatch_store.component_state s ON (((s.feed = a.feed) AND
        CASE a.outcome
            WHEN 'confirmed'::text THEN ((s.component = a.component_found) AND (s.state = a.state_found))
            WHEN 'no_fault_found'::text THEN (s.is_healthy AND ((a.component = s.component) OR (a.component = 'unit'::text)))
            ELSE NULL::boolean
        END)));



COMMENT ON VIEW tailwatch_store.confirmed_state IS 'The spans that label recordings: inspections, and the outcomes of alerts.';



COMMENT ON COLUMN tailwatch_store.confirmed_state.row_id IS 'The inspection row, or minus the alert''s number.';



COMMENT ON COLUMN tailwatch_store.confirmed_state.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.confirmed_state.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.confirmed_state.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.confirmed_state.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.confirmed_state.from_time IS 'The first moment that the confirmed state holds for.';



COMMENT ON COLUMN tailwatch_store.confirmed_state.to_time IS 'The last such moment.';



CREATE TABLE tailwatch_store.definitions (
    sha256 text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);



COMMENT ON TABLE tailwatch_store.definitions IS 'One row: the views and routines that this database has.';



COMMENT ON COLUMN tailwatch_store.definitions.sha256 IS 'The checksum of their files.';



COMMENT ON COLUMN tailwatch_store.definitions.applied_at IS 'When they were applied.';



CREATE VIEW tailwatch_store.evidence_recording AS
 SELECT r.recording_id
   FROM tailwatch_store.recording r
  WHERE (( SELECT (NOT current_scoring.passed)
           FROM tailwatch_store.current_scoring
          WHERE (current_scoring.recording_id = r.recording_id)) OR (EXISTS ( SELECT
           FROM (tailwatch_store.alert a
             JOIN tailwatch_store.installation_period t USING (feed, part))
          WHERE ((a.status <> 'closed'::text) AND (t.position_id = r.position_id) AND (r.observed_at >= t.since) AND (r.observed_at < t.until)))));



COMMENT ON VIEW tailwatch_store.evidence_recording IS 'Recordings that show a fault, or are of a part with an alert.';



COMMENT ON COLUMN tailwatch_store.evidence_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



ALTER TABLE tailwatch_store.feed_event ALTER COLUMN event_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.feed_event_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.feed_installation_basis (
    feed text NOT NULL,
    digest numeric NOT NULL
);



COMMENT ON TABLE tailwatch_store.feed_installation_basis IS 'What each feed''s rows of feed_installation were worked out from.';



COMMENT ON COLUMN tailwatch_store.feed_installation_basis.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.feed_installation_basis.digest IS 'Of the installation rows, feeds, positions and attributions at the time.';



ALTER TABLE tailwatch_store.file_event ALTER COLUMN event_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.file_event_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.file ALTER COLUMN file_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.file_file_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.glossary (
    column_name text NOT NULL,
    meaning text NOT NULL
);



COMMENT ON TABLE tailwatch_store.glossary IS 'Comments for columns that mean the same wherever they stand.';



COMMENT ON COLUMN tailwatch_store.glossary.column_name IS 'The column''s name.';



COMMENT ON COLUMN tailwatch_store.glossary.meaning IS 'Its comment.';



CREATE VIEW tailwatch_store.held_recording AS
 SELECT h.feed,
    r.recording_id,
    h.reason
   FROM (tailwatch_store.held_span h
     CROSS JOIN LATERAL ( SELECT recording.recording_id
           FROM tailwatch_store.recording
          WHERE ((recording.position_id = h.position_id) AND (recording.observed_at >= h.since) AND (recording.observed_at < h.until))
         OFFSET 0) r);



COMMENT ON VIEW tailwatch_store.held_recording IS 'The recordings whose input is in doubt.';



COMMENT ON COLUMN tailwatch_store.held_recording.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.held_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.held_recording.reason IS 'Why.';



ALTER TABLE tailwatch_store.input_change ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.input_change_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.input_watch (
    feed text NOT NULL,
    history_until timestamp with time zone NOT NULL,
    history_recording_id bigint NOT NULL,
    recording_id bigint NOT NULL,
    scoring_id bigint NOT NULL
);



COMMENT ON TABLE tailwatch_store.input_watch IS 'How far each feed has been searched for changes.';



COMMENT ON COLUMN tailwatch_store.input_watch.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.input_watch.history_until IS 'The time of the latest recording that the feed had when the watch began.';



COMMENT ON COLUMN tailwatch_store.input_watch.history_recording_id IS 'The last recording that it had then.';



COMMENT ON COLUMN tailwatch_store.input_watch.recording_id IS 'The last recording searched.';



COMMENT ON COLUMN tailwatch_store.input_watch.scoring_id IS 'The last scoring searched.';



ALTER TABLE tailwatch_store.inspection_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.inspection_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE VIEW tailwatch_store.installation_feed AS
 WITH watched AS MATERIALIZED (
         SELECT upper(monitored_position.tail) AS tail_key,
            upper(monitored_position."position") AS position_key,
            monitored_position.feed,
            feed.system
           FROM (tailwatch_store.monitored_position
             JOIN tailwatch_store.feed USING (feed))
        ), of_system AS MATERIALIZED (
         SELECT f.feed,
            f.system,
            i.row_id,
            i.is_stated,
            (i.feed IS NOT NULL) AS names_feed,
            upper(i.tail) AS tail_key,
            upper(i."position") AS position_key,
            upper(i.part_number) AS part_key,
            ((upper(i.tail), upper(i."position"), f.feed) IN ( SELECT watched.tail_key,
                    watched.position_key,
                    watched.feed
                   FROM watched)) AS has_data
           FROM (tailwatch_store.installation_system i
             JOIN tailwatch_store.feed f ON (((f.system = i.system) AND (f.feed = COALESCE(i.feed, f.feed)))))
        )
 SELECT of_system.feed,
    of_system.row_id
   FROM of_system
  WHERE (of_system.names_feed OR of_system.has_data OR ((NOT ((of_system.tail_key, of_system.position_key, of_system.system) IN ( SELECT watched.tail_key,
            watched.position_key,
            watched.system
           FROM watched))) AND (((of_system.feed, of_system.part_key) IN ( SELECT DISTINCT of_system_1.feed,
            of_system_1.part_key
           FROM of_system of_system_1
          WHERE (of_system_1.has_data AND (of_system_1.part_key IS NOT NULL)))) OR (((of_system.feed, of_system.position_key) IN ( SELECT watched.feed,
            watched.position_key
           FROM watched)) AND (of_system.is_stated OR (NOT (of_system.tail_key IN ( SELECT watched.tail_key
           FROM watched))))))));



COMMENT ON VIEW tailwatch_store.installation_feed IS 'Each installation row in force, once for each feed that it reaches.';



COMMENT ON COLUMN tailwatch_store.installation_feed.feed IS 'The feed that it reaches, whether or not that feed has had data from the place.';



COMMENT ON COLUMN tailwatch_store.installation_feed.row_id IS 'The row, numbered in order of arrival.';



ALTER TABLE tailwatch_store.installation_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.installation_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.migration (
    name text NOT NULL,
    sha256 text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);



COMMENT ON TABLE tailwatch_store.migration IS 'The migrations that this database has had.';



COMMENT ON COLUMN tailwatch_store.migration.name IS 'The SQL file.';



COMMENT ON COLUMN tailwatch_store.migration.sha256 IS 'Its checksum.';



COMMENT ON COLUMN tailwatch_store.migration.applied_at IS 'When it ran.';



ALTER TABLE tailwatch_store.model ALTER COLUMN model_version ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.model_model_version_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.monitored_position ALTER COLUMN position_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.monitored_position_position_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.part_change (
    feed text NOT NULL,
    part text NOT NULL,
    since timestamp with time zone NOT NULL,
    change_id bigint NOT NULL
);



COMMENT ON TABLE tailwatch_store.part_change IS 'Parts whose history has changed since they were scored. Scoring searches no other part''s past.';



COMMENT ON COLUMN tailwatch_store.part_change.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.part_change.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.part_change.since IS 'The time of the earliest recording or failure that the part has gained or lost.';



COMMENT ON COLUMN tailwatch_store.part_change.change_id IS 'Rises with each change.';



ALTER TABLE tailwatch_store.part_change ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.part_change_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE VIEW tailwatch_store.planned_use AS
 SELECT DISTINCT ON (given.tail_key, f.feed, given.unit) given.tail_key AS tail,
    f.feed,
    given.unit,
    given.use_per_day
   FROM (( SELECT upper(utilisation.tail) AS tail_key,
            utilisation.feed,
            v.unit,
            v.use_per_day,
            true AS is_plan
           FROM tailwatch_store.utilisation,
            LATERAL ( VALUES ('cycles'::text,utilisation.cycles_per_day), ('hours'::text,utilisation.hours_per_day)) v(unit, use_per_day)
          WHERE ((utilisation.month IS NULL) AND (utilisation.date IS NULL) AND (v.use_per_day IS NOT NULL))
        UNION ALL
         SELECT lately.tail_key,
            lately.feed,
            lately.unit,
            (sum((lately.use_per_day * (lately.days)::double precision)) / (sum(lately.days))::double precision),
            false
           FROM ( SELECT flown_period.tail_key,
                    flown_period.feed,
                    v.unit,
                    v.use_per_day,
                    (flown_period.until - GREATEST(flown_period.since, (max(flown_period.until) OVER (PARTITION BY flown_period.tail_key, flown_period.feed, v.unit) - 28))) AS days
                   FROM tailwatch_store.flown_period,
                    ( SELECT clock.today
                           FROM tailwatch_store.clock) now,
                    LATERAL ( VALUES ('cycles'::text,flown_period.cycles_per_day), ('hours'::text,flown_period.hours_per_day)) v(unit, use_per_day)
                  WHERE ((flown_period.since <= now.today) AND (flown_period.until > (now.today - 90)) AND (v.use_per_day IS NOT NULL) AND (flown_period.is_unfinished IS NOT TRUE))) lately
          WHERE (lately.days > 0)
          GROUP BY lately.tail_key, lately.feed, lately.unit
         HAVING (sum(lately.use_per_day) > (0)::double precision)) given
     JOIN tailwatch_store.feed f ON ((f.feed = COALESCE(given.feed, f.feed))))
  ORDER BY given.tail_key, f.feed, given.unit, given.feed, given.is_plan DESC;



COMMENT ON VIEW tailwatch_store.planned_use IS 'The rate at which each aircraft uses up lives: as planned, or else as in its last four weeks on record, if those are recent.';



COMMENT ON COLUMN tailwatch_store.planned_use.tail IS 'The tail, in capitals.';



COMMENT ON COLUMN tailwatch_store.planned_use.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.planned_use.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch_store.planned_use.use_per_day IS 'That unit per day.';



ALTER TABLE tailwatch_store.promotion ALTER COLUMN promotion_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.promotion_promotion_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.recording ALTER COLUMN recording_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.recording_recording_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.run ALTER COLUMN run_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.run_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.schema_object (
    kind text NOT NULL,
    name text NOT NULL,
    digest text NOT NULL
);



COMMENT ON TABLE tailwatch_store.schema_object IS 'The schema as Tailwatch left it, which doctor compares with what is there.';



COMMENT ON COLUMN tailwatch_store.schema_object.kind IS 'view, routine, table, column or index.';



COMMENT ON COLUMN tailwatch_store.schema_object.name IS 'Its name, with its schema or table.';



COMMENT ON COLUMN tailwatch_store.schema_object.digest IS 'The hash of its definition.';



ALTER TABLE tailwatch_store.scoring ALTER COLUMN scoring_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.scoring_scoring_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.stage ALTER COLUMN stage_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.stage_stage_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.stock_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.stock_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.training ALTER COLUMN training_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.training_training_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.unpublished_scoring (
    scoring_id bigint NOT NULL,
    feed text NOT NULL,
    recording_id bigint NOT NULL,
    model_version integer NOT NULL,
    basis bigint NOT NULL,
    passed boolean
);



COMMENT ON TABLE tailwatch_store.unpublished_scoring IS 'Scorings whose results are written, but show nowhere until their feed is published.';



COMMENT ON COLUMN tailwatch_store.unpublished_scoring.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.unpublished_scoring.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.unpublished_scoring.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.unpublished_scoring.model_version IS 'The model''s version number.';



COMMENT ON COLUMN tailwatch_store.unpublished_scoring.basis IS 'As in scoring.';



COMMENT ON COLUMN tailwatch_store.unpublished_scoring.passed IS 'As in scoring.';



CREATE VIEW tailwatch_store.usable_recording AS
 SELECT current_recording.recording_id,
    current_recording.position_id,
    current_recording.observed_at,
    current_recording.file_id,
    current_recording.source_row,
    current_recording.batch_id,
    current_recording.slot,
    current_recording.sample_count,
    current_recording.content_hash,
    current_recording.first_file_id,
    current_recording.is_usable
   FROM tailwatch_store.current_recording
  WHERE current_recording.is_usable;



COMMENT ON VIEW tailwatch_store.usable_recording IS 'The recordings in use whose samples can be given to a model.';



COMMENT ON COLUMN tailwatch_store.usable_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch_store.usable_recording.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.usable_recording.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch_store.usable_recording.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.usable_recording.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.usable_recording.batch_id IS 'The group of files that were ingested together.';



COMMENT ON COLUMN tailwatch_store.usable_recording.slot IS 'Its number inside its batch''s lake objects.';



COMMENT ON COLUMN tailwatch_store.usable_recording.sample_count IS 'Its rows in the lake.';



COMMENT ON COLUMN tailwatch_store.usable_recording.content_hash IS 'A hash of its summary statistics, which finds it again under another tail or time.';



COMMENT ON COLUMN tailwatch_store.usable_recording.first_file_id IS 'As in recording.';



COMMENT ON COLUMN tailwatch_store.usable_recording.is_usable IS 'Its samples are still in the lake, and in the units that its feed declares.';



ALTER TABLE tailwatch_store.utilisation_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.utilisation_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



ALTER TABLE tailwatch_store.visit_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.visit_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



COPY tailwatch_store.aircraft (tail, from_records) FROM stdin;
SIM-003	t
SIM-001	f
SIM-002	f
SIM-004	f
SIM-005	f
SIM-006	f
\.



COPY tailwatch_store.alert (alert_id, feed, part, component, tail, "position", serial, part_number, kind, state, severity, ata_chapter, evidence, action, first_seen_at, last_seen_at, scoring_id, opening_recording_id, opened_at, status, snoozed_until, closed_at, outcome, component_found, state_found, grave) FROM stdin;
1	sim-engine	SIM-001/2	life	SIM-001	2	\N	\N	life	short life	warning	72	Since 2027-01-07: short life. The problem shows in 10 of the last 10 recordings. About 25 cycles left (1 to 82). No one sensor has clearly moved: this rests on all of them together, and on age.	Borescope the engine, and plan its removal.	2027-01-07 05:58:00+00	2027-01-08 17:58:00+00	82	20	2027-01-09 23:25:17.12866+00	open	\N	\N	\N	\N	\N	f
2	sim-hydraulic	HYD-0003	pump	SIM-003	green	HYD-0003	SIM-HYDRAULIC	fault	leaking	warning	29	Since 2027-01-08: leaking. The problem shows in 4 of the last 4 recordings. It shows most in pump_pressure, which reads 1.53 bar low. The network weighed most: system_pressure, pump_pressure.	Test the component, and check the fluid and the filters.	2027-01-08 08:28:00+00	2027-01-08 17:28:00+00	137	136	2027-01-09 23:25:17.12866+00	open	\N	\N	\N	\N	\N	f
\.



COPY tailwatch_store.alert_event (event_id, alert_id, event, night, happened_at, actor, note, severity, status, run_id) FROM stdin;
1	1	opened	2027-01-09	2027-01-09 23:25:17.12866+00	tailwatch	\N	warning	open	2
2	2	opened	2027-01-09	2027-01-09 23:25:17.12866+00	tailwatch	\N	warning	open	2
\.



COPY tailwatch_store.attribution (kind, subject, position_key, system) FROM stdin;
installations	BRG-0032	2	bearing
installations	ESN-003200	2	engine
installations	ESN-003102	1	engine
installations	HYD-0003	GREEN	hydraulic
installations	BRG-0031	1	bearing
installations	ESN-003201	2	engine
installations	ESN-003202	2	engine
installations	APU-0003	APU	apu
\.



COPY tailwatch_store.batch (batch_id, feed, samples_key, summary_key, sketch_key, units, run_id) FROM stdin;
1	sim-apu	recordings/sim-apu/7635437338f59a8fdd5ab652685a6c33aa42be078b334cc226beb2b70800af9c.parquet	recordings/sim-apu/1f2ebc722cded47273d1daff564af7954172207a17ff0848143b984a42e31f59.parquet	recordings/sim-apu/f6250c1bdf33e211e2b5312b3bd93829f1eed2db2fb4a13c4366cd2abbd6d595.parquet	{"egt": "degC", "speed": "%", "ambient": "degC", "oil_qty": "l", "altitude": "ft", "oil_temp": "degC"}	1
2	sim-bearing	recordings/sim-bearing/fd57e4e4e60a13598fcfdd6ac508724ff09b39172a299c0bbbaa361a089ffd23.parquet	recordings/sim-bearing/01fc506bb4221d5e7d5342713e4fdd699f730019a574fe84ba70757f9e835df8.parquet	recordings/sim-bearing/fd57e4e4e60a13598fcfdd6ac508724ff09b39172a299c0bbbaa361a089ffd23.parquet	{"free_end": "g", "drive_end": "g"}	1
3	sim-engine	recordings/sim-engine/11c57b1c8a59c0fa3a91e12106db4d515e1b2b48ebf21fb0d9700936f0d0f6ab.parquet	recordings/sim-engine/962741e54d024ca4dd5fedaf1052112416f16fb7ace799153c65e1ee426f7351.parquet	recordings/sim-engine/11c57b1c8a59c0fa3a91e12106db4d515e1b2b48ebf21fb0d9700936f0d0f6ab.parquet	{"n1": "%", "n2": "%", "t3": "degC", "egt": "degC", "ps3": "psi", "tat": "degC", "mach": "", "altitude": "ft", "oil_temp": "degC", "fuel_flow": "kg/h", "vibration": "", "oil_pressure": "psi"}	1
4	sim-flight-control	recordings/sim-flight-control/e98ade5f37c8cfc3a7c4472b598c58d55b6a412b9ab0a92f3dd38269aedd6727.parquet	recordings/sim-flight-control/6094da34db4975d6d25f48bf9aca8fd670aa8e87750e828d8367c5b8c13e6581.parquet	recordings/sim-flight-control/ebbe03a98eea35110176c7f31b170c79ea86a5b7c5a2091c2803c75b3cf2b1be.parquet	{"n1": "%", "flap": "deg", "mach": "", "roll": "deg", "pedal": "deg", "pitch": "deg", "wheel": "deg", "column": "deg", "rudder": "deg", "airspeed": "kt", "altitude": "ft", "lateral_g": "g", "roll_rate": "deg/s", "pitch_rate": "deg/s", "stabiliser": "deg", "vertical_g": "g", "aileron_left": "deg", "aileron_right": "deg", "elevator_left": "deg", "elevator_right": "deg", "vertical_speed": "ft/min", "angle_of_attack": "deg", "weight_on_wheels": ""}	1
5	sim-hydraulic	recordings/sim-hydraulic/bbcbbc9c9e1f113391bf86def81fab69585afc945a2362b71bdbd4b662a40996.parquet	recordings/sim-hydraulic/5ff565e1f9296a1e6b5d19f4919b7cb4dea49ab788306a4b69093c3126c1e52d.parquet	recordings/sim-hydraulic/77123eeaa39b2aad4901cb338f6ec772e25ff3d7d4e89f6bc14c21b2bee13c7e.parquet	{"pump_pressure": "bar", "system_pressure": "bar"}	1
\.



COPY tailwatch_store.definitions (sha256, applied_at) FROM stdin;
49b499bd8da888431d95a175125a5e76505275ca265ee31427229c03b3f1bc92	2027-01-09 23:25:05.329073+00
\.



COPY tailwatch_store.demand (part_number, within_days, installed, expected, expected_low, expected_high, at_least, parts_unknown, basis) FROM stdin;
SIM-APU	30	1	\N	0	\N	0	1	nothing
SIM-APU	60	1	\N	0	\N	0	1	nothing
SIM-APU	90	1	\N	0	\N	0	1	nothing
SIM-BEARING	30	2	\N	0	\N	0	2	nothing
SIM-BEARING	60	2	\N	0	\N	0	2	nothing
SIM-BEARING	90	2	\N	0	\N	0	2	nothing
SIM-ENGINE	30	2	\N	0	\N	0.09999043493669268	2	model
SIM-ENGINE	60	2	\N	0	\N	0.09999043493669268	2	model
SIM-ENGINE	90	2	\N	0	\N	0.09999043493669268	2	model
SIM-HYDRAULIC	30	1	1	1	1	1	0	alerts
SIM-HYDRAULIC	60	1	1	1	1	1	0	alerts
SIM-HYDRAULIC	90	1	1	1	1	1	0	alerts
\.



COPY tailwatch_store.feed (feed, system, simulated, stale_after, definition, units, retired, ata_chapter, life_component, life_action, watched_since, retired_on_purpose) FROM stdin;
sim-engine	engine	t	2 days	{"name": "sim-engine", "model": {"width": 16, "horizon": 125, "members": 1}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "engine", "channels": {"n1": {"unit": "%", "range": [-10.0, 200.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "n2": {"unit": "%", "range": [-10.0, 200.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "t3": {"unit": "degC", "range": [-90.0, 1500.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "egt": {"unit": "degC", "range": [-90.0, 1500.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "ps3": {"unit": "psi", "range": [0.0, 1000.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "tat": {"unit": "degC", "range": [-90.0, 1500.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "mach": {"unit": "", "range": [-10.0, 100.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "altitude": {"unit": "ft", "range": [-2000.0, 60000.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "oil_temp": {"unit": "degC", "range": [-90.0, 1500.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "fuel_flow": {"unit": "kg/h", "range": [0.0, 20000.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "vibration": {"unit": "", "range": [-10.0, 100.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "oil_pressure": {"unit": "psi", "range": [0.0, 1000.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {}, "stale_after_days": 2.0}	{"n1": "%", "n2": "%", "t3": "degC", "egt": "degC", "ps3": "psi", "tat": "degC", "mach": "", "altitude": "ft", "oil_temp": "degC", "fuel_flow": "kg/h", "vibration": "", "oil_pressure": "psi"}	f	72	life	Borescope the engine, and plan its removal.	2027-01-09 23:25:17.12866+00	f
sim-apu	apu	t	2 days	{"name": "sim-apu", "model": {"steps": 150, "members": 1, "window_seconds": 30}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "apu", "channels": {"egt": {"unit": "degC", "range": [-90.0, 1500.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "speed": {"unit": "%", "range": [-10.0, 200.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "ambient": {"unit": "degC", "range": [-90.0, 1500.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "oil_qty": {"unit": "l", "range": [0.0, 50.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "altitude": {"unit": "ft", "range": [-2000.0, 60000.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "oil_temp": {"unit": "degC", "range": [-90.0, 1500.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"apu": {"words": {"oil": "oil fault", "ignition": "ignition fault", "generator": "generator fault"}, "states": ["normal", "oil", "ignition", "generator"]}}, "stale_after_days": 2.0}	{"egt": "degC", "speed": "%", "ambient": "degC", "oil_qty": "l", "altitude": "ft", "oil_temp": "degC"}	f	49	life	Troubleshoot the APU, and watch its next start.	2027-01-09 23:25:17.12866+00	f
sim-bearing	bearing	t	2 days	{"name": "sim-bearing", "model": {"rpm": 2400, "geometry": {"rollers": 11, "pitch_diameter": 39.0, "contact_degrees": 0, "roller_diameter": 7.9}, "hours_per_snapshot": 3.75}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": "24", "clear_after": 10, "life_component": "life"}, "layout": {"path": "{tail}/{time:%Y-%m-%d_%H%M}", "aliases": {}, "columns": [], "decimal": null, "rate_hz": 20000.0, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "bearing", "channels": {"free_end": {"unit": "g", "range": [-50.0, 50.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": "2", "condition": false}, "drive_end": {"unit": "g", "range": [-50.0, 50.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": "1", "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"bearing": {"words": {"early": "early wear", "severe": "severe wear", "steady": "running normally"}, "states": ["steady", "early", "severe"]}}, "stale_after_days": 2.0}	{"free_end": "g", "drive_end": "g"}	f	24	bearing	Inspect the bearing and its lubricant, and plan its replacement.	2027-01-09 23:25:17.12866+00	f
sim-flight-control	flight_control	t	2 days	{"name": "sim-flight-control", "model": {"dense": 4, "steps": 100, "units": 4, "surfaces": ["elevator_left", "elevator_right", "aileron_left", "aileron_right", "rudder", "stabiliser"], "training_flights": 16}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": "{tail}_{time:%Y%m%dT%H%M%S}", "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": "1", "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "flight_control", "channels": {"n1": {"unit": "%", "range": [-10.0, 200.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "flap": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "mach": {"unit": "", "range": [-10.0, 100.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "roll": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "pedal": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "pitch": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "wheel": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "column": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "rudder": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "airspeed": {"unit": "kt", "range": [-10.0, 600.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "altitude": {"unit": "ft", "range": [-2000.0, 60000.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "lateral_g": {"unit": "g", "range": [-50.0, 50.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "roll_rate": {"unit": "deg/s", "range": [-200.0, 200.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "pitch_rate": {"unit": "deg/s", "range": [-200.0, 200.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "stabiliser": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "vertical_g": {"unit": "g", "range": [-50.0, 50.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "aileron_left": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "aileron_right": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "elevator_left": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "elevator_right": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "vertical_speed": {"unit": "ft/min", "range": [-30000.0, 30000.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "angle_of_attack": {"unit": "deg", "range": [-180.0, 180.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "weight_on_wheels": {"unit": "", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": true, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {}, "stale_after_days": 2.0}	{"n1": "%", "flap": "deg", "mach": "", "roll": "deg", "pedal": "deg", "pitch": "deg", "wheel": "deg", "column": "deg", "rudder": "deg", "airspeed": "kt", "altitude": "ft", "lateral_g": "g", "roll_rate": "deg/s", "pitch_rate": "deg/s", "stabiliser": "deg", "vertical_g": "g", "aileron_left": "deg", "aileron_right": "deg", "elevator_left": "deg", "elevator_right": "deg", "vertical_speed": "ft/min", "angle_of_attack": "deg", "weight_on_wheels": ""}	f	27	life	Test the surface's actuator and its position sensor.	2027-01-09 23:25:17.12866+00	f
sim-hydraulic	hydraulic	t	2 days	{"name": "sim-hydraulic", "model": {"batch": 32, "dense": 16, "steps": 100, "filters": 8, "members": 1, "cycle_seconds": 60}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "hydraulic", "channels": {"pump_pressure": {"unit": "bar", "range": [-5.0, 700.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "system_pressure": {"unit": "bar", "range": [-5.0, 700.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"pump": {"words": {}, "states": ["normal", "leaking"]}, "valve": {"words": {}, "states": ["normal", "slow"]}, "cooler": {"words": {}, "states": ["normal", "fouled"]}, "accumulator": {"words": {}, "states": ["normal", "low precharge"]}}, "stale_after_days": 2.0}	{"pump_pressure": "bar", "system_pressure": "bar"}	f	29	life	Test the component, and check the fluid and the filters.	2027-01-09 23:25:17.12866+00	f
\.



COPY tailwatch_store.feed_event (event_id, feed, event, happened_at, actor, note) FROM stdin;
\.



COPY tailwatch_store.feed_installation (feed, row_id) FROM stdin;
sim-apu	8
sim-bearing	7
sim-bearing	6
sim-engine	4
sim-engine	3
sim-engine	2
sim-engine	1
sim-hydraulic	5
\.



COPY tailwatch_store.feed_installation_basis (feed, digest) FROM stdin;
sim-apu	-13867613263938151978
sim-bearing	-13867613263938151978
sim-engine	-13867613263938151978
sim-flight-control	-13867613263938151978
sim-hydraulic	-13867613263938151978
\.



COPY tailwatch_store.file (file_id, feed, path, sha256, size_bytes, stamp, status, reason, was_accepted, reading_digest, data_rows, batch_id, run_id, seen_at, raw_path, superseded_by, conflicts_with) FROM stdin;
1	records	inspections-sim-hydraulic.csv	d916afec2ba42c9d5dd87ffda7e42eb2750e62b5764623aef142ea4dfd1b11e0	501	501-1799537003605600280	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
2	records	stock-sim.csv	4bc6e99a15e80f21a43b635705e3152ad8bf4c3df529e338f99a4d662297b754	86	86-1799537003605888939	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
3	records	installations-sim-engine-00000.csv	53ba072874a293d3ac7b171837372629e49238fc81d000131afc64b41b0580be	507	507-1799537003606149051	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
4	records	installations-sim-hydraulic.csv	e3920585271c75cfe0bc5046e6d647d469b61fa003c222ec96c68549fa530ba5	188	188-1799537003606363840	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	1	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
5	records	installations-sim-bearing.csv	102f0dbf8f958dce885b84916d7733d41938683e9ff1c3fae5ff607d2bde8144	267	267-1799537003606623753	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	2	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
6	records	visits-sim.csv	44590601038ea347d7f340e95ca114d24fb0777b6a5cbbca706f088558e5e9cb	228	228-1799537003606877265	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
7	records	inspections-sim-apu.csv	21a9a3c3f5194a26c4360ce87f884eb0930b39e8cd787d87a0950725c41dc444	452	452-1799537003607145429	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
8	records	installations-sim-apu.csv	019cbc2e0b66f262bbcf20c039f70f7849fc7051a3be6a18882474e88d781af0	174	174-1799537003607358835	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	1	\N	1	2027-01-09 23:25:06.486404+00	\N	\N	\N
13	sim-bearing	SIM-003/2027-01-07_0623.csv	7fa818d59734aed97faa10aa60343eb8195c467a31e0f8c64031c7739ec02867	261176	261176-1799537003539880636	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-09 23:25:07.943582+00	\N	\N	\N
14	sim-bearing	SIM-003/2027-01-07_1523.csv	ac57fd9dd4b5933a9aa164e452d02bc00fc7059317703b70510c610034d89c77	261131	261131-1799537003544382303	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-09 23:25:07.943582+00	\N	\N	\N
15	sim-bearing	SIM-003/2027-01-08_0623.csv	30e93ea3a3a919bfe00999c0ed8e5f66bc731f17b71caa627dce6686a9585a5c	261103	261103-1799537003548817152	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-09 23:25:07.943582+00	\N	\N	\N
9	sim-apu	2027-01-08/SIM-003-0813.csv	a7c16c563f3d56c33561bcf88b22da7e430d1ddba18e77cbc13e3dc3469d7561	8031	8031-1799537003526899076	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-09 23:25:07.873238+00	\N	\N	\N
10	sim-apu	2027-01-08/SIM-003-1113.csv	d55cc034161395400e92bf10aeb65ce507be68f0a772c838160923d4d20c6ea6	7731	7731-1799537003527341022	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-09 23:25:07.873238+00	\N	\N	\N
11	sim-apu	2027-01-08/SIM-003-1413.csv	bd1ca7cfb43be3cb13f7f5728a045afd9e52424519087e28b22ad128870a9465	7832	7832-1799537003527775923	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-09 23:25:07.873238+00	\N	\N	\N
17	sim-engine	2027-01-07.csv	0ba8fb4bb230f885f916f2ee041daa3747117b5a4fe4b813739ec66728477b7b	8264	8264-1799537003560208915	accepted	\N	t	2b76426765791ee6927ace25ad8c80a28e7adfc42ff34f7e61d3866c03d664c7	60	3	1	2027-01-09 23:25:08.012315+00	\N	\N	\N
18	sim-engine	2027-01-08.csv	6ed1e1f5cb379cc9b13633b0350359375825c20b18fd11e2ce6e3ecdd9b8516c	8248	8248-1799537003560654821	accepted	\N	t	2b76426765791ee6927ace25ad8c80a28e7adfc42ff34f7e61d3866c03d664c7	60	3	1	2027-01-09 23:25:08.012315+00	\N	\N	\N
19	sim-flight-control	SIM-003/SIM-003_20270108T173800.csv	39e63e92a26d6d84907daafd4a1ccccc04ffa7ef76a48e4faa657520eb4a8699	238280	238280-1799537003577421083	accepted	\N	t	012de556b52f427b912f84365e95a4d8c51eaef6d48b96969dcd70f99bfb33f8	1299	4	1	2027-01-09 23:25:08.084074+00	\N	\N	\N
20	sim-hydraulic	2027-01-08/SIM-003-0828.csv	d3128190b4263de90b20c9efc004c760a45de01a12a659ea51607ded1b00331a	619149	619149-1799537003590381434	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-09 23:25:08.155879+00	\N	\N	\N
21	sim-hydraulic	2027-01-08/SIM-003-1128.csv	6914078ce6307189ff3196d970acd45fd8fdfa67b75c55f0373120134fd2853a	618915	618915-1799537003594954375	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-09 23:25:08.155879+00	\N	\N	\N
22	sim-hydraulic	2027-01-08/SIM-003-1428.csv	b295513bcba0e598be61664b1f5656c26c19200ea6d26ee76cd1877fd23c7b47	619181	619181-1799537003599588294	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-09 23:25:08.155879+00	\N	\N	\N
16	sim-bearing	SIM-003/2027-01-08_1523.csv	7f52fabd51f4f64d924becbd73b6b48c4bb2e76673eef1239f43a8ab97e0d382	261586	261586-1799537003553202040	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-09 23:25:07.943582+00	\N	\N	\N
12	sim-apu	2027-01-08/SIM-003-1713.csv	44821a42c2a9c914eb1389a915f3c2a67184c47e0f9fdd0c396361558121222e	8019	8019-1799537003528209677	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-09 23:25:07.873238+00	\N	\N	\N
23	sim-hydraulic	2027-01-08/SIM-003-1728.csv	1001ea8cc1c62b9b10b980fa74357bc4b3d986743a95d4ac4577b49106475313	619403	619403-1799537003604158343	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-09 23:25:08.155879+00	\N	\N	\N
\.



COPY tailwatch_store.file_event (event_id, file_id, event, happened_at, actor, note) FROM stdin;
\.



COPY tailwatch_store.finding (scoring_id, component, state, healthy, probability, onset_at, evidence, charts, result_status, grave) FROM stdin;
1	apu	normal	t	0.9996239429255577	\N	\N	\N	judged	f
2	apu	normal	t	0.9997818532480389	\N	\N	\N	judged	f
3	apu	normal	t	0.9994266620120027	\N	\N	\N	judged	f
4	apu	normal	t	0.9999205641599338	\N	\N	\N	judged	f
5	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f
7	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f
9	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f
11	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f
6	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f
8	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f
10	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f
12	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f
133	elevator_left	normal	t	\N	\N	\N	\N	judged	f
133	elevator_right	normal	t	\N	\N	\N	\N	judged	f
133	aileron_left	normal	t	\N	\N	\N	\N	judged	f
133	aileron_right	normal	t	\N	\N	\N	\N	judged	f
133	rudder	normal	t	\N	\N	\N	\N	judged	f
133	stabiliser	normal	t	\N	\N	\N	\N	judged	f
134	pump	leaking	f	0.9954232446368936	\N	It shows most in system_pressure, which reads 1.54 bar low. The network weighed most: pump_pressure, system_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 27.0, "title": "system_pressure, beside what a healthy pump gives", "series": {"expected": [205.2977, 205.2915, 205.2898, 205.2977, 205.3013, 205.2907, 205.2975, 205.3002, 205.2947, 205.2948, 198.6964, 196.9043, 196.551, 196.3909, 196.329, 196.2959, 196.2805, 196.2887, 196.2728, 196.2714, 201.2143, 202.5709, 202.8382, 202.9462, 203.0017, 203.0219, 203.0257, 203.039, 203.0476, 203.0392, 199.7414, 198.8387, 198.6611, 198.5885, 198.5528, 198.5444, 198.5316, 198.5268, 198.5313, 198.5228, 204.3096, 205.8722, 206.1831, 206.3169, 206.3821, 206.4042, 206.423, 206.4194, 206.4237, 206.4198, 202.3007, 201.1739, 200.9609, 200.8515, 200.818, 200.7989, 200.792, 200.7866, 200.792, 200.7884], "measured": [203.9725, 203.8967, 203.9039, 203.9579, 204.0569, 203.8814, 204.0238, 204.0425, 204.1031, 204.0593, 198.172, 195.6817, 194.9478, 194.7086, 194.5588, 194.485, 194.5216, 194.6501, 194.4193, 194.4561, 198.8348, 200.5759, 201.2191, 201.5109, 201.4308, 201.6541, 201.6372, 201.5033, 201.698, 201.6046, 198.5539, 197.3939, 197.1867, 196.8021, 196.9175, 196.8221, 196.8617, 196.8963, 196.906, 196.7646, 202.0876, 204.0632, 204.7697, 205.0295, 205.1007, 205.2276, 205.1505, 205.1108, 205.1723, 205.3238, 201.5602, 199.8822, 199.6249, 199.4108, 199.1741, 199.2953, 199.1556, 199.4048, 199.1253, 199.2584]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f
135	pump	leaking	f	0.9758171046095331	\N	It shows most in system_pressure, which reads 1.18 bar low. The network weighed most: pump_pressure, system_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 25.0, "title": "system_pressure, beside what a healthy pump gives", "series": {"expected": [205.2977, 205.2915, 205.2898, 205.2977, 205.3013, 205.2907, 205.2975, 205.3002, 205.2947, 205.2948, 198.6964, 196.9043, 196.551, 196.3909, 196.329, 196.2959, 196.2805, 196.2887, 196.2728, 196.2714, 201.2143, 202.5709, 202.8382, 202.9462, 203.0017, 203.0219, 203.0257, 203.039, 203.0476, 203.0392, 199.7414, 198.8387, 198.6611, 198.5885, 198.5528, 198.5444, 198.5316, 198.5268, 198.5313, 198.5228, 204.3096, 205.8722, 206.1831, 206.3169, 206.3821, 206.4042, 206.423, 206.4194, 206.4237, 206.4198, 202.3007, 201.1739, 200.9609, 200.8515, 200.818, 200.7989, 200.792, 200.7866, 200.792, 200.7884], "measured": [204.1384, 204.1276, 204.2457, 204.3747, 204.4005, 204.1549, 204.2474, 204.3106, 204.1383, 204.4428, 198.1141, 196.0159, 195.4286, 195.2382, 194.9037, 195.023, 195.1382, 194.9738, 195.0068, 194.9764, 199.7166, 201.2227, 201.6539, 201.7794, 202.1011, 201.8372, 201.9233, 201.9996, 201.9909, 202.0021, 198.8225, 197.7263, 197.4731, 197.3676, 197.4979, 197.2741, 197.3848, 197.358, 197.2795, 197.4446, 202.7289, 204.7335, 205.0411, 205.3138, 205.4536, 205.399, 205.4051, 205.3343, 205.3944, 205.3432, 201.6051, 200.1431, 199.912, 199.7493, 199.6241, 199.7682, 199.5738, 199.5154, 199.6416, 199.5639]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f
136	pump	leaking	f	0.9781953766279324	\N	It shows most in pump_pressure, which reads 1.19 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 14.0, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.4878, 205.4849, 205.4893, 205.484, 205.4808, 205.4823, 205.4893, 205.4918, 205.4887, 205.4826, 203.933, 201.3747, 200.2252, 199.7105, 199.4994, 199.3993, 199.362, 199.3365, 199.3304, 199.3337, 200.4914, 202.3956, 203.267, 203.6556, 203.8207, 203.888, 203.918, 203.9364, 203.9429, 203.9425, 203.1705, 201.8974, 201.318, 201.0597, 200.9496, 200.9051, 200.8888, 200.8751, 200.8664, 200.8652, 202.2218, 204.4611, 205.466, 205.9192, 206.098, 206.1888, 206.229, 206.2419, 206.2496, 206.2523, 205.2886, 203.6848, 202.9663, 202.653, 202.5077, 202.4456, 202.4255, 202.417, 202.409, 202.4094], "measured": [204.6701, 204.6279, 204.7558, 204.61, 204.5908, 204.7143, 204.7073, 204.7406, 204.5562, 204.6726, 202.7534, 200.169, 199.0007, 198.7297, 198.3115, 198.3348, 198.3289, 198.324, 198.2571, 198.2617, 199.6206, 201.52, 202.4597, 202.6108, 202.8952, 202.8416, 203.0424, 203.1441, 202.9336, 203.135, 202.0046, 200.8551, 200.1559, 200.1254, 199.8274, 199.8692, 199.881, 199.8048, 199.9304, 199.8308, 201.4988, 203.8485, 204.822, 205.2444, 205.3802, 205.3583, 205.4009, 205.43, 205.6056, 205.4527, 204.2535, 202.6428, 201.9444, 201.6117, 201.6032, 201.4975, 201.4371, 201.4686, 201.3558, 201.3409]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f
137	pump	leaking	f	0.9928836480486032	\N	It shows most in pump_pressure, which reads 1.53 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 12.0, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.4878, 205.4849, 205.4893, 205.484, 205.4808, 205.4823, 205.4893, 205.4918, 205.4887, 205.4826, 203.933, 201.3747, 200.2252, 199.7105, 199.4994, 199.3993, 199.362, 199.3365, 199.3304, 199.3337, 200.4914, 202.3956, 203.267, 203.6556, 203.8207, 203.888, 203.918, 203.9364, 203.9429, 203.9425, 203.1705, 201.8974, 201.318, 201.0597, 200.9496, 200.9051, 200.8888, 200.8751, 200.8664, 200.8652, 202.2218, 204.4611, 205.466, 205.9192, 206.098, 206.1888, 206.229, 206.2419, 206.2496, 206.2523, 205.2886, 203.6848, 202.9663, 202.653, 202.5077, 202.4456, 202.4255, 202.417, 202.409, 202.4094], "measured": [204.4066, 204.2948, 204.254, 204.4047, 204.4064, 204.2779, 204.4662, 204.3521, 204.553, 204.521, 202.8589, 200.1191, 198.6914, 198.3262, 198.2891, 198.0005, 198.0915, 197.9118, 197.929, 198.0223, 198.9891, 201.2595, 202.2291, 202.5004, 202.7131, 202.7972, 202.8706, 202.8296, 202.9942, 202.962, 202.0224, 200.6052, 200.0118, 199.881, 199.7335, 199.7566, 199.5298, 199.807, 199.5116, 199.4889, 200.9375, 203.5744, 204.4266, 205.0724, 205.2006, 205.2498, 205.1836, 205.2146, 205.1013, 205.1833, 204.2349, 202.528, 201.766, 201.4356, 201.3109, 201.2514, 201.2968, 201.316, 201.2457, 201.2603]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f
134	valve	normal	t	0.996047630615398	\N	\N	\N	judged	f
135	valve	normal	t	0.9945390979142499	\N	\N	\N	judged	f
136	valve	normal	t	0.9800429109746115	\N	\N	\N	judged	f
137	valve	normal	t	0.9797662853357937	\N	\N	\N	judged	f
134	accumulator	normal	t	0.9948377454718074	\N	\N	\N	judged	f
135	accumulator	normal	t	0.9972307538821095	\N	\N	\N	judged	f
136	accumulator	normal	t	0.9948151385551668	\N	\N	\N	judged	f
137	accumulator	normal	t	0.9995155057470745	\N	\N	\N	judged	f
134	cooler	normal	t	0.6331375036918947	\N	\N	\N	judged	f
135	cooler	normal	t	0.7500818546433937	\N	\N	\N	judged	f
136	cooler	normal	t	0.9447181888426254	\N	\N	\N	judged	f
137	cooler	normal	t	0.5742244807202423	\N	\N	\N	judged	f
\.



COPY tailwatch_store.gate_check (training_id, place, rival, measure, groups, value, rival_value, bound, margin, outcome) FROM stdin;
\.



COPY tailwatch_store.glossary (column_name, meaning) FROM stdin;
batch_id	The group of files that were ingested together.
component	What was judged: a component, a control surface or a sensor.
evidence	What the result rests on, in plain words.
feed	The feed's name.
file_id	The file, in the ledger.
model_version	The model's version number.
observed_at	The recording's start, or the flight's time.
part_number	The part number, from the installation records.
path	The file's path inside its feed's inbox folder.
position	The place on the aircraft.
position_id	The monitored position.
recording_id	The recording: a cycle, start, flight, snapshot or engine row.
retired_run_id	The run that replaced or withdrew this row. Null while it holds.
run_id	The run that wrote this row.
scoring_id	One scoring of one recording.
serial	The part's serial number. Null where no installation record names one.
simulated	True where the data comes from a simulator, not from an aircraft.
source_file	The path of the file that this came from, inside its feed's inbox folder.
source_row	The line of the source file, from 1.
system	The kind of equipment.
tail	The aircraft.
as_of	The last day (UTC) whose data the run could use. Null for all data.
feeds	The feeds that the run set out to do.
status	running, succeeded or failed.
started_at	When it began.
finished_at	When it ended.
airflow_run_id	Airflow's name for the run. Null from the command line.
shard	Which part of the feed's work, where it was divided among workers.
stage	records, queue, ingest, validate, train, score, plan or report.
summary	What the stage did, or why it failed.
stage_id	The attempt.
night	The day (UTC) of the night's run, or its as-of day.
state	The component's state.
is_healthy	True for the component's healthy state.
state_words	That state, in the feed's words for people.
stamp	Its size and modification time, or its ETag. A known stamp spares the file from being read again.
reason	Why it was not simply accepted.
sha256	The hash of the file's content. Null where it was not read.
seen_at	When it was taken from the inbox.
data_rows	The rows of data in the file.
size_bytes	The file's size.
was_accepted	Stays true when the file is superseded, so that a late copy of it is still a duplicate.
reading_digest	A fingerprint of the feed settings that it was read with. Null has it read again.
failed	The recordings that failed it.
checked	The recordings judged.
arguments	Its limits.
column_name	The channel or quality measure that it judged.
expectation	Its type, in Great Expectations.
row_id	The row, numbered in order of arrival.
row_key	What makes a later row a replacement of this one.
removed_at	When it was removed. Null while it is on the aircraft.
installed_at	When the part was fitted.
removal_reason	failure, scheduled or other; or no_fault_found.
removed_at_is_day	The record gave a date with no time of day.
to_time	The last such moment.
from_time	The first moment that the confirmed state holds for.
hours_per_day	The hours that it is planned to fly each day.
cycles_per_day	The cycles that the aircraft is planned to fly each day.
visit	What the visit is called, such as A-check.
station	Where it takes place.
starts_at	When the aircraft goes in.
location	The store.
quantity	The serviceable spares there.
part	Whose history this is: the serial in capitals, or a stand-in where no record names one.
since	When the span begins. -infinity before the first record.
until	The first moment after it. infinity while it lasts.
certain_since	A day later than since, where the part before came off at an unknown time of that day.
seed	The random seed.
cause	Why it was due.
outcome	promoted (a network went live), baseline (the baseline did), kept (the live model stays) or waiting (too little data).
seconds	How long it took.
verdict	The gate's reasons.
training_id	The training.
effective_at	When it took effect: the time of the run, or the end of its as-of day.
fingerprints	Hashes of the recordings, labels and settings that it had.
held_out_groups	How many parts, flights or inspection spans the gate held out.
held_out_metrics	The candidate's, the baseline's and the live model's figures on those.
tuned	The settings that a tuner chose.
signature	A hash of the channels, units and states that it fits. It scores no feed with another.
model_kind	The network or baseline.
is_baseline	True for the system's simple baseline.
passed_gate	Whether the gate let it go live.
manifest_key	The lake object (JSON) that describes the model and names its weights.
gate_manifest_key	The same for the fit that the gate judged, which never saw the held-out groups.
loss	Their validation loss. Lower is better.
trial	Its number within the search.
tuner	The search method.
choices	The settings tried.
q_state	The state, such as a trend.
q_value	Its learned value.
q_action	The action, such as an architecture.
rul	The remaining useful life at observed_at, in that unit. It stops at the horizon.
unit	cycles or hours.
horizon	The furthest that the model looks.
rul_low	The low end of its 90 % interval.
rul_high	The high end of its 90 % interval.
use_per_day	The part's use per day, in the life's unit.
charts	What the report draws for it.
healthy	Null where the model cannot tell.
onset_at	When the fault began, where that is known.
probability	The model's probability of that state, where it gives one.
passed	As in scoring.
removed	The last part was removed, and nothing has been recorded here since.
use_source	Where use_per_day comes from: the utilisation record, or recent flying.
last_data_at	The time of the latest accepted recording from this position.
last_rejected_at	The time of the latest one that was set aside.
due_date	The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.
beyond_horizon	The interval reaches the horizon, so the life may be longer than these figures.
action	What the feed suggests doing.
alert_id	The alert.
severity	watch, warning or urgent. It never falls while the alert lasts.
closed_at	When the problem ended: the work was done, the part came off, or the alert cleared.
opened_at	When the night raised it.
ata_chapter	The ATA chapter, from the feed.
state_found	The state that it was found in.
last_seen_at	The time of the latest one.
first_seen_at	The time of the first recording that showed the problem.
snoozed_until	The day on which a snoozed alert returns.
component_found	The component that was found at fault.
opening_recording_id	The recording that opened it. Whichever part made that recording has the alert.
note	What they added.
actor	Who: a person, or tailwatch.
event	From the night: opened, worsened, moved, woke, cleared, removed, merged or reopened. From a person: acknowledged, snoozed or closed.
event_id	The event, numbered in order.
happened_at	When.
unscheduled	It came off for a failure, with no fault found, or under an alert and not on schedule.
moved_by	What moved it most: new data, new model or utilisation.
moved_days	How far due_date has moved since the night before, where that is a lot. Negative is earlier.
next_visit	The day of the aircraft's next planned visit.
next_visit_name	That visit's name and station.
failure_probability	The probability that the part's life ends before next_visit. Null where it is unknown.
shape	Weibull's beta. Above 1 the part wears out. Null with fewer than 3 failures.
b10_days	The days on wing by which 10 % have failed.
censored	Lives that have not: still flying, or removed for another reason.
failures	Lives that ended in failure.
scale_days	Weibull's eta: the days on wing by which 63 % have failed.
median_days	The days on wing by which half have failed.
basis	What the figure rests on: any of alerts, model and Weibull; or nothing.
at_least	The part of the expectation that is known.
expected	The expected number of unscheduled removals. Null where it is unknown for any installed part.
installed	How many are on aircraft.
within_days	30, 60 or 90 days from the night.
expected_low	The low end of its 90 % range.
expected_high	The high end. Null where expected is.
parts_unknown	Installed parts that neither a model nor a Weibull life covers that far ahead.
in_stock	Spares on hand. Null where no stock record lists the part number.
part_key	The part number, in capitals.
usual	The mean of its recordings in the 30 days before the last training, in its unit.
spread	Their standard deviation.
channel	The channel.
shift	Their mean distance from usual, in spreads. Each recording counts for at most 3.
recent	Their mean.
drifted	The shift is above 1, over at least 30 recordings. That makes training due.
recordings	How many recent recordings were sampled.
known_recording_id	The newest that had arrived, in any feed.
newest_recording_id	The newest recording in the sample.
months	How far back from today the figures reach.
removals	Removals for any reason.
unit_days	Days on wing, summed over the parts.
mtbur_days	Mean time between unscheduled removals, in days on wing. Null where there was none.
unit_hours	The same in flight hours, at the utilisation record's rates. Null where it lacks an aircraft.
mtbur_hours	The same in flight hours.
no_fault_found	Those in which no fault was found.
no_fault_found_rate	no_fault_found as a share of unscheduled_removals.
unscheduled_removals	Removals for a failure, with no fault found, or under an alert and not on schedule.
parts	The parts that made those recordings.
tails	The aircraft that made them.
refitted	Whether it was fitted again on all groups after the gate. The figures are those of the fit before.
groups_are	What the gate holds out whole, such as engines or flights.
calibration	How far its intervals, probabilities or tolerances held on the held-out groups.
influence_is	How the influence of the sensors was measured.
metric_names	The names of its figures in the training's held_out_metrics, in the system's order.
fitted_groups	How many of those were left to fit on.
previous_groups	The held-out groups that the previous version had not seen either. Its figures are on those alone.
last_observed_at	The time of the latest recording.
previous_version	The version that was live when it was trained. Null where none fitted the feed.
first_observed_at	The time of the earliest recording.
held_out_recordings	The recordings of the held-out groups. 0 where there were too few for a gate.
share	Its share of the influence of all channels, from 0 to 1.
by_age	It rests on age and on no sensor, so it can warn but not reassure.
result_status	judged; cannot tell (the method looked, and has no verdict); or not judged (it had no means to look).
grave	This one finding opens an urgent alert.
last_safe_visit	The last planned visit that begins before rul_low runs out. Null where there is none.
complete_since	Removals are on record from then on, and only flying since then counts. Null where they all are.
complete_since_inferred	The records themselves show that date. Otherwise it is the setting records_complete_since.
kind	night, training or retry; or files, for a person's command.
slot	Its number inside its batch's lake objects.
is_usable	Its samples are still in the lake, and in the units that its feed declares.
content_hash	A hash of its summary statistics, which finds it again under another tail or time.
sample_count	Its rows in the lake.
first_file_id	As in recording.
\.



COPY tailwatch_store.held_change (recording_id, file_id, rival_id) FROM stdin;
\.



COPY tailwatch_store.held_span (feed, position_id, since, until, reason, change_id) FROM stdin;
\.



COPY tailwatch_store.influence (model_version, channel, share) FROM stdin;
\.



COPY tailwatch_store.input_change (change_id, feed, since, subject, what_changed, signature, run_id, accepted_at, accepted_by, note, accepted_until, accepted_training_id) FROM stdin;
\.



COPY tailwatch_store.input_norm (training_id, channel, usual, spread) FROM stdin;
\.



COPY tailwatch_store.input_shift (feed, night, channel, training_id, newest_recording_id, known_recording_id, recordings, recent, shift, drifted) FROM stdin;
\.



COPY tailwatch_store.input_watch (feed, history_until, history_recording_id, recording_id, scoring_id) FROM stdin;
sim-apu	2027-01-08 17:13:02+00	12	137	137
sim-bearing	2027-01-08 15:23:00+00	8	137	137
sim-engine	2027-01-08 19:45:00+00	132	137	137
sim-flight-control	2027-01-08 17:41:00+00	133	137	137
sim-hydraulic	2027-01-08 17:28:00+00	137	137	137
\.



COPY tailwatch_store.inspection_row (row_id, row_key, feed, tail, "position", component, state, from_time, to_time, file_id, source_row, run_id, retired_run_id, system) FROM stdin;
1	SIM-HYDRAULIC|SIM-003|GREEN|PUMP|2027-01-05 00:00:00+00:00	sim-hydraulic	SIM-003	green	pump	normal	2027-01-05 00:00:00+00	2027-01-06 23:59:59+00	1	2	1	\N	\N
2	SIM-HYDRAULIC|SIM-003|GREEN|VALVE|2027-01-05 00:00:00+00:00	sim-hydraulic	SIM-003	green	valve	normal	2027-01-05 00:00:00+00	2027-01-06 23:59:59+00	1	3	1	\N	\N
3	SIM-HYDRAULIC|SIM-003|GREEN|ACCUMULATOR|2027-01-05 00:00:00+00:00	sim-hydraulic	SIM-003	green	accumulator	normal	2027-01-05 00:00:00+00	2027-01-06 23:59:59+00	1	4	1	\N	\N
4	SIM-HYDRAULIC|SIM-003|GREEN|COOLER|2027-01-05 00:00:00+00:00	sim-hydraulic	SIM-003	green	cooler	normal	2027-01-05 00:00:00+00	2027-01-06 23:59:59+00	1	5	1	\N	\N
5	SIM-APU|SIM-003|APU|APU|2026-12-30 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2026-12-30 00:00:00+00	2026-12-31 23:59:59+00	7	2	1	\N	\N
6	SIM-APU|SIM-003|APU|APU|2027-01-01 00:00:00+00:00	sim-apu	SIM-003	APU	apu	oil	2027-01-01 00:00:00+00	2027-01-02 23:59:59+00	7	3	1	\N	\N
7	SIM-APU|SIM-003|APU|APU|2027-01-03 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2027-01-03 00:00:00+00	2027-01-04 23:59:59+00	7	4	1	\N	\N
8	SIM-APU|SIM-003|APU|APU|2027-01-05 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2027-01-05 00:00:00+00	2027-01-06 23:59:59+00	7	5	1	\N	\N
\.



COPY tailwatch_store.installation_period (feed, position_id, part, serial, part_number, since, until, removal_reason, certain_since) FROM stdin;
sim-apu	3	SIM-003/APU	\N	\N	-infinity	2026-08-16 00:00:00+00	\N	-infinity
sim-apu	3	APU-0003	APU-0003	SIM-APU	2026-08-16 00:00:00+00	infinity	\N	2026-08-16 00:00:00+00
sim-bearing	1	SIM-003/1	\N	\N	-infinity	2026-12-16 00:00:00+00	\N	-infinity
sim-bearing	1	BRG-0031	BRG-0031	SIM-BEARING	2026-12-16 00:00:00+00	infinity	\N	2026-12-16 00:00:00+00
sim-bearing	2	SIM-003/2	\N	\N	-infinity	2026-12-16 00:00:00+00	\N	-infinity
sim-bearing	2	BRG-0032	BRG-0032	SIM-BEARING	2026-12-16 00:00:00+00	infinity	\N	2026-12-16 00:00:00+00
sim-engine	4	SIM-001/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	5	SIM-001/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	6	SIM-002/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	7	SIM-002/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	8	SIM-003/1	\N	\N	-infinity	2026-12-06 10:38:00+00	\N	-infinity
sim-engine	8	ESN-003102	ESN-003102	SIM-ENGINE	2026-12-06 10:38:00+00	infinity	\N	2026-12-06 10:38:00+00
sim-engine	9	SIM-003/2	\N	\N	-infinity	2026-04-11 13:38:00+00	\N	-infinity
sim-engine	9	ESN-003200	ESN-003200	SIM-ENGINE	2026-04-11 13:38:00+00	2026-08-20 13:38:00+00	scheduled	2026-04-11 13:38:00+00
sim-engine	9	ESN-003201	ESN-003201	SIM-ENGINE	2026-08-20 13:38:00+00	2026-12-26 13:38:00+00	failure	2026-08-20 13:38:00+00
sim-engine	9	ESN-003202	ESN-003202	SIM-ENGINE	2026-12-26 13:38:00+00	infinity	\N	2026-12-26 13:38:00+00
sim-engine	10	SIM-004/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	11	SIM-004/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	12	SIM-005/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	13	SIM-005/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	14	SIM-006/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	15	SIM-006/2	\N	\N	-infinity	infinity	\N	-infinity
sim-flight-control	16	SIM-003/1	\N	\N	-infinity	infinity	\N	-infinity
sim-hydraulic	17	SIM-003/green	\N	\N	-infinity	2026-08-16 00:00:00+00	\N	-infinity
sim-hydraulic	17	HYD-0003	HYD-0003	SIM-HYDRAULIC	2026-08-16 00:00:00+00	infinity	\N	2026-08-16 00:00:00+00
\.



COPY tailwatch_store.installation_row (row_id, row_key, feed, serial, part_number, tail, "position", installed_at, removed_at, removed_at_is_day, removal_reason, file_id, source_row, run_id, retired_run_id, system, ata_chapter) FROM stdin;
1	SIM-ENGINE|ESN-003102|SIM-003|1|2026-12-06 10:38:00+00:00	sim-engine	ESN-003102	SIM-ENGINE	SIM-003	1	2026-12-06 10:38:00+00	\N	f	\N	3	2	1	\N	\N	\N
2	SIM-ENGINE|ESN-003200|SIM-003|2|2026-04-11 13:38:00+00:00	sim-engine	ESN-003200	SIM-ENGINE	SIM-003	2	2026-04-11 13:38:00+00	2026-08-20 13:38:00+00	f	scheduled	3	3	1	\N	\N	\N
3	SIM-ENGINE|ESN-003201|SIM-003|2|2026-08-20 13:38:00+00:00	sim-engine	ESN-003201	SIM-ENGINE	SIM-003	2	2026-08-20 13:38:00+00	2026-12-26 13:38:00+00	f	failure	3	4	1	\N	\N	\N
4	SIM-ENGINE|ESN-003202|SIM-003|2|2026-12-26 13:38:00+00:00	sim-engine	ESN-003202	SIM-ENGINE	SIM-003	2	2026-12-26 13:38:00+00	\N	f	\N	3	5	1	\N	\N	\N
5	SIM-HYDRAULIC|HYD-0003|SIM-003|GREEN|2026-08-16 00:00:00+00:00	sim-hydraulic	HYD-0003	SIM-HYDRAULIC	SIM-003	green	2026-08-16 00:00:00+00	\N	f	\N	4	2	1	\N	\N	\N
6	SIM-BEARING|BRG-0031|SIM-003|1|2026-12-16 00:00:00+00:00	sim-bearing	BRG-0031	SIM-BEARING	SIM-003	1	2026-12-16 00:00:00+00	\N	f	\N	5	2	1	\N	\N	\N
7	SIM-BEARING|BRG-0032|SIM-003|2|2026-12-16 00:00:00+00:00	sim-bearing	BRG-0032	SIM-BEARING	SIM-003	2	2026-12-16 00:00:00+00	\N	f	\N	5	3	1	\N	\N	\N
8	SIM-APU|APU-0003|SIM-003|APU|2026-08-16 00:00:00+00:00	sim-apu	APU-0003	SIM-APU	SIM-003	APU	2026-08-16 00:00:00+00	\N	f	\N	8	2	1	\N	\N	\N
\.



COPY tailwatch_store.label_count (model_version, place, component, state, state_words, recordings, held_out_recordings) FROM stdin;
\.



COPY tailwatch_store.life (scoring_id, unit, rul, rul_low, rul_high, horizon, use_per_day, evidence, result_status, by_age) FROM stdin;
33	cycles	125	125	125	125	5	\N	judged	f
34	cycles	124.9	114.8	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
35	cycles	125	125	125	125	5	\N	judged	f
36	cycles	125	125	125	125	5	\N	judged	f
37	cycles	125	125	125	125	5	\N	judged	f
93	cycles	125	125	125	125	5	\N	judged	f
94	cycles	125	125	125	125	5	\N	judged	f
95	cycles	125	125	125	125	5	\N	judged	f
96	cycles	125	125	125	125	5	\N	judged	f
97	cycles	125	125	125	125	5	\N	judged	f
38	cycles	125	125	125	125	5	\N	judged	f
39	cycles	125	125	125	125	5	\N	judged	f
40	cycles	125	125	125	125	5	\N	judged	f
41	cycles	125	125	125	125	5	\N	judged	f
42	cycles	125	125	125	125	5	\N	judged	f
98	cycles	125	125	125	125	5	\N	judged	f
99	cycles	125	125	125	125	5	\N	judged	f
100	cycles	125	125	125	125	5	\N	judged	f
101	cycles	125	125	125	125	5	\N	judged	f
102	cycles	125	125	125	125	5	\N	judged	f
13	cycles	125	125	125	125	5	\N	judged	f
14	cycles	125	125	125	125	5	\N	judged	f
15	cycles	125	125	125	125	5	\N	judged	f
16	cycles	125	125	125	125	5	\N	judged	f
17	cycles	125	125	125	125	5	\N	judged	f
73	cycles	125	125	125	125	5	\N	judged	f
74	cycles	125	125	125	125	5	\N	judged	f
75	cycles	125	125	125	125	5	\N	judged	f
76	cycles	125	125	125	125	5	\N	judged	f
77	cycles	125	125	125	125	5	\N	judged	f
18	cycles	48	13.6	116.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
19	cycles	39.1	8.3	103.9	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
20	cycles	36.1	6.5	100.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
21	cycles	31.1	3.4	94.2	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
22	cycles	28.9	2.6	89.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
78	cycles	28.7	2.6	87.8	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
79	cycles	30.3	3.7	89.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
80	cycles	31.5	4.1	92.7	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
81	cycles	28.3	2.6	86.6	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
82	cycles	25.4	1	82.3	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
23	cycles	125	125	125	125	5	\N	judged	f
24	cycles	125	125	125	125	5	\N	judged	f
25	cycles	125	125	125	125	5	\N	judged	f
26	cycles	125	125	125	125	5	\N	judged	f
27	cycles	125	125	125	125	5	\N	judged	f
83	cycles	125	125	125	125	5	\N	judged	f
84	cycles	125	125	125	125	5	\N	judged	f
85	cycles	125	125	125	125	5	\N	judged	f
86	cycles	125	125	125	125	5	\N	judged	f
87	cycles	125	125	125	125	5	\N	judged	f
28	cycles	125	125	125	125	5	\N	judged	f
29	cycles	125	125	125	125	5	\N	judged	f
30	cycles	125	125	125	125	5	\N	judged	f
31	cycles	125	125	125	125	5	\N	judged	f
32	cycles	125	125	125	125	5	\N	judged	f
88	cycles	125	125	125	125	5	\N	judged	f
89	cycles	125	125	125	125	5	\N	judged	f
90	cycles	125	125	125	125	5	\N	judged	f
91	cycles	125	125	125	125	5	\N	judged	f
92	cycles	125	125	125	125	5	\N	judged	f
43	cycles	125	125	125	125	5	\N	judged	f
44	cycles	125	125	125	125	5	\N	judged	f
45	cycles	125	125	125	125	5	\N	judged	f
46	cycles	125	125	125	125	5	\N	judged	f
47	cycles	125	125	125	125	5	\N	judged	f
103	cycles	125	125	125	125	5	\N	judged	f
104	cycles	125	125	125	125	5	\N	judged	f
105	cycles	125	125	125	125	5	\N	judged	f
106	cycles	125	125	125	125	5	\N	judged	f
107	cycles	125	125	125	125	5	\N	judged	f
48	cycles	125	125	125	125	5	\N	judged	f
49	cycles	125	125	125	125	5	\N	judged	f
50	cycles	125	125	125	125	5	\N	judged	f
51	cycles	125	125	125	125	5	\N	judged	f
52	cycles	125	125	125	125	5	\N	judged	f
108	cycles	125	125	125	125	5	\N	judged	f
109	cycles	125	125	125	125	5	\N	judged	f
110	cycles	125	125	125	125	5	\N	judged	f
111	cycles	125	125	125	125	5	\N	judged	f
112	cycles	125	125	125	125	5	\N	judged	f
53	cycles	125	125	125	125	5	\N	judged	f
54	cycles	125	125	125	125	5	\N	judged	f
55	cycles	125	125	125	125	5	\N	judged	f
56	cycles	125	125	125	125	5	\N	judged	f
57	cycles	125	125	125	125	5	\N	judged	f
113	cycles	125	125	125	125	5	\N	judged	f
114	cycles	125	125	125	125	5	\N	judged	f
115	cycles	125	125	125	125	5	\N	judged	f
116	cycles	125	125	125	125	5	\N	judged	f
117	cycles	125	125	125	125	5	\N	judged	f
58	cycles	125	125	125	125	5	\N	judged	f
59	cycles	125	119.3	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
60	cycles	125	125	125	125	5	\N	judged	f
61	cycles	125	125	125	125	5	\N	judged	f
62	cycles	125	125	125	125	5	\N	judged	f
118	cycles	125	125	125	125	5	\N	judged	f
119	cycles	125	125	125	125	5	\N	judged	f
120	cycles	125	125	125	125	5	\N	judged	f
121	cycles	125	125	125	125	5	\N	judged	f
122	cycles	125	125	125	125	5	\N	judged	f
63	cycles	125	125	125	125	5	\N	judged	f
64	cycles	125	125	125	125	5	\N	judged	f
65	cycles	125	125	125	125	5	\N	judged	f
66	cycles	125	125	125	125	5	\N	judged	f
67	cycles	125	125	125	125	5	\N	judged	f
123	cycles	125	125	125	125	5	\N	judged	f
124	cycles	125	125	125	125	5	\N	judged	f
125	cycles	125	125	125	125	5	\N	judged	f
126	cycles	125	125	125	125	5	\N	judged	f
127	cycles	125	125	125	125	5	\N	judged	f
68	cycles	125	125	125	125	5	\N	judged	f
69	cycles	125	125	125	125	5	\N	judged	f
70	cycles	125	125	125	125	5	\N	judged	f
71	cycles	125	125	125	125	5	\N	judged	f
72	cycles	125	123.4	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
128	cycles	124.9	115.6	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
129	cycles	124.4	96	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
130	cycles	124.5	101.3	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
131	cycles	124.4	96.8	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
132	cycles	124.6	102.9	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f
\.



COPY tailwatch_store.measurement (scoring_id, name, value, unit) FROM stdin;
1	start_time	55.626418750576725	s
2	start_time	48.72032640949555	s
3	start_time	47.7545704845815	s
4	start_time	49.58602711157455	s
1	peak_egt	896.817	degC
2	peak_egt	885.7759	degC
3	peak_egt	863.8319	degC
4	peak_egt	869.4955	degC
1	speed_at_peak_egt	35.8538	%
2	speed_at_peak_egt	37.42878	%
3	speed_at_peak_egt	39.520100000000006	%
4	speed_at_peak_egt	39.364999999999995	%
1	oil_temp	51.63388	degC
2	oil_temp	50.73026	degC
3	oil_temp	31.083199999999998	degC
4	oil_temp	41.6306	degC
1	oil_qty	4.875064	l
2	oil_qty	4.806588	l
3	oil_qty	4.4443	l
4	oil_qty	4.621	l
5	rms	0.17173549069855823	g
7	rms	0.17947672367902567	g
9	rms	0.18780010402197722	g
11	rms	0.19755004346020458	g
6	rms	0.09468996164758704	g
8	rms	0.09570108228128567	g
10	rms	0.09807185944140775	g
12	rms	0.1005079257747319	g
5	envelope_outer	0.0949228259223433	g
7	envelope_outer	0.10237960678694034	g
9	envelope_outer	0.11402030451757854	g
11	envelope_outer	0.11962146346625518	g
6	envelope_outer	0.01947860402509175	g
8	envelope_outer	0.020319770522793178	g
10	envelope_outer	0.023761503996404598	g
12	envelope_outer	0.025401245014453722	g
5	envelope_inner	0.04558501111489158	g
7	envelope_inner	0.04713362881174709	g
9	envelope_inner	0.05115030139692599	g
11	envelope_inner	0.05929350640475189	g
6	envelope_inner	0.009961930539848897	g
8	envelope_inner	0.009765582531598255	g
10	envelope_inner	0.01276305241493468	g
12	envelope_inner	0.013553878133222041	g
5	envelope_roller	0.004732002800835992	g
7	envelope_roller	0.005581284729571128	g
9	envelope_roller	0.005338675978350163	g
11	envelope_roller	0.008252830183663653	g
6	envelope_roller	0.0024005205390769534	g
8	envelope_roller	0.0025276053358074453	g
10	envelope_roller	0.002280096782177445	g
12	envelope_roller	0.002852734161878904	g
5	envelope_floor	0.003442041685824894	g
7	envelope_floor	0.0033495636526687236	g
9	envelope_floor	0.003728514603493647	g
11	envelope_floor	0.003921011742956483	g
6	envelope_floor	0.0015952897663882447	g
8	envelope_floor	0.0015490336728981357	g
10	envelope_floor	0.0016745922223467859	g
12	envelope_floor	0.0017097322629506936	g
5	kurtosis	8.229465266743826	
7	kurtosis	8.51837596678609	
9	kurtosis	9.683692704810342	
11	kurtosis	9.8698376487286	
6	kurtosis	3.464360149910555	
8	kurtosis	3.566789098740906	
10	kurtosis	3.733444376727644	
12	kurtosis	3.68168461466963	
5	spectrum_entropy	2.196939863164226	nats
7	spectrum_entropy	2.188379565607268	nats
9	spectrum_entropy	2.180053677152633	nats
11	spectrum_entropy	2.1674965871411236	nats
6	spectrum_entropy	2.2440073432260204	nats
8	spectrum_entropy	2.2489476392542094	nats
10	spectrum_entropy	2.2511498025255454	nats
12	spectrum_entropy	2.2431372184977474	nats
5	permutation_entropy	0.9920832155222337	
7	permutation_entropy	0.9909861021285731	
9	permutation_entropy	0.9889977838204173	
11	permutation_entropy	0.9876702573231092	
6	permutation_entropy	0.998881097878033	
8	permutation_entropy	0.9986373354496949	
10	permutation_entropy	0.9983044487695656	
12	permutation_entropy	0.9982863120488291	
5	shaft_rpm	2400	rpm
7	shaft_rpm	2400	rpm
9	shaft_rpm	2400	rpm
11	shaft_rpm	2400	rpm
6	shaft_rpm	2400	rpm
8	shaft_rpm	2400	rpm
10	shaft_rpm	2400	rpm
12	shaft_rpm	2400	rpm
133	elevator_left largest departure	22.60085940361023	% of tolerance
133	elevator_right largest departure	23.272307217121124	% of tolerance
133	aileron_left largest departure	18.599820137023926	% of tolerance
133	aileron_right largest departure	18.290473520755768	% of tolerance
133	rudder largest departure	23.83817285299301	% of tolerance
133	stabiliser largest departure	19.385284185409546	% of tolerance
133	pitch forecast RMSE at 1 s	0.04595822785106053	deg
133	pitch forecast RMSE at 3 s	0.15467241056752873	deg
133	pitch forecast RMSE at 5 s	0.2881917982967919	deg
133	roll forecast RMSE at 1 s	0.2818631950470531	deg
133	roll forecast RMSE at 3 s	1.0639262524091413	deg
133	roll forecast RMSE at 5 s	2.0521261838790714	deg
133	pitch mean on a reference flight	6.098620414733887	deg
133	roll mean on a reference flight	1.0546122789382935	deg
133	elevator_left mean on a reference flight	3.0890393257141113	deg
133	elevator_right mean on a reference flight	4.092348098754883	deg
133	aileron_left mean on a reference flight	0.9946512579917908	deg
133	aileron_right mean on a reference flight	-1.705000877380371	deg
133	rudder mean on a reference flight	1.5997211933135986	deg
133	stabiliser mean on a reference flight	3.2784931659698486	deg
133	column mean on a reference flight	1.7830836772918701	deg
133	wheel mean on a reference flight	0.35940760374069214	deg
133	pedal mean on a reference flight	-0.013076992705464363	deg
133	angle_of_attack mean on a reference flight	3.4368858337402344	deg
133	flap mean on a reference flight	1.0316746234893799	deg
133	pitch_rate mean on a reference flight	0.03366576507687569	deg/s
133	roll_rate mean on a reference flight	0.1002427488565445	deg/s
133	vertical_g mean on a reference flight	1.005577802658081	g
133	lateral_g mean on a reference flight	-0.00025905788061209023	g
133	airspeed mean on a reference flight	237.37826538085938	kt
133	altitude mean on a reference flight	11492.5263671875	ft
133	vertical_speed mean on a reference flight	1292.65380859375	ft/min
133	n1 mean on a reference flight	85.33261108398438	%
133	mach mean on a reference flight	0.4613786041736603	
134	weight_pump_pressure	0.6129390597343445	share
135	weight_pump_pressure	0.5926320552825928	share
136	weight_pump_pressure	0.443062424659729	share
137	weight_pump_pressure	0.3924683630466461	share
134	weight_system_pressure	0.3870609700679779	share
135	weight_system_pressure	0.4073679745197296	share
136	weight_system_pressure	0.556937575340271	share
137	weight_system_pressure	0.6075316667556763	share
\.



COPY tailwatch_store.migration (name, sha256, applied_at) FROM stdin;
0001_comments.sql	987c96f09d35e05ae022abb337ea1b3754de546e264c09201cc17335c522ac4c	2027-01-09 23:25:05.329073+00
0002_ledger.sql	a8f4e54956f0756dfa7c9ceb5a5a150f81e513af0e274cea6b0d8dc173397674	2027-01-09 23:25:05.329073+00
0003_records.sql	67c234b0ea56b126e99585d7e6ed4cecdb5970cbc889c39930e7afc352dc0e04	2027-01-09 23:25:05.329073+00
0004_models.sql	b4f6161cd93af2de6e4c1cdedaf2980d60ea10baf334db6d87de981a92cb7844	2027-01-09 23:25:05.329073+00
0005_results.sql	cea68e402e0085ad26bf9d2d6cd06345d6bc0e51ccd874e5279f46f30e6538c6	2027-01-09 23:25:05.329073+00
0006_views.sql	bdcf94d5ecef8f143ca868cd3e73b246fbff789a79cc20cee860ef9c9035060f	2027-01-09 23:25:05.329073+00
0007_alerts.sql	1d4ddb475b6cb238205b64ccdb3d434f1924ffbe0b76795c0544ea0f29db6759	2027-01-09 23:25:05.329073+00
0008_alert_actions.sql	f1865946d6d836329472c803dfb4a9dc6bee88f435f401b8fa1ceb7200b58cf4	2027-01-09 23:25:05.329073+00
0009_plan.sql	b729d5f94cfee054977e00320e8c0d63a10f5120641cadc15ce5c025aaed04aa	2027-01-09 23:25:05.329073+00
0010_reliability.sql	348420d78975035cf2147d554953c7cfbcd2d4a81ff258f7bc51a60040f8a476	2027-01-09 23:25:05.329073+00
0011_reader.sql	3cbc0bcaa555d9dd20685d659514f674150df3e0916a540c24bda62908b249a8	2027-01-09 23:25:05.329073+00
0012_model_cards.sql	b020324486fda9d7670e286453f577cd22f3ab3097867885f9da8f8670e63282	2027-01-09 23:25:05.329073+00
0013_definitions.sql	419c6bb7b0799e489df3e32a52eedcb6d10b64d1d979c638ff09a4f48f1d85a6	2027-01-09 23:25:05.329073+00
0014_result_status.sql	77bd1aa05b9bf454b0b9cf18b5520acf1f38321328d8005b2e2d3b5df9d9433c	2027-01-09 23:25:05.329073+00
0015_record_columns.sql	a8c0569ef678168f0a7cfd7994d544e4c87084a8954fa5587030e77ef6d699c6	2027-01-09 23:25:05.329073+00
0016_gate_checks.sql	45d5a5cd1eb5b33ffaeb50913f8be6fac5e806a21d029e76733d0078923682c1	2027-01-09 23:25:05.329073+00
0017_input_changes.sql	219fc6ca90e66c8e4f59e49c599cbaa0a6a0d2e4ad24d2185b0e42d5377f600b	2027-01-09 23:25:05.329073+00
0018_files_and_tails.sql	ed84511fd2a5ac8cd7deb14327b3bf5de83770c41028766bf9bd409775b017ad	2027-01-09 23:25:05.329073+00
0019_operations.sql	c13860d2de26fbc926a5861da1f94456bc0da7f2b23478ce8df3f28a667b3233	2027-01-09 23:25:05.329073+00
0020_feed_installations.sql	07694dd4080efc5252b172bac760175b011a3e73cb6dc0aa6561aff74f61b70e	2027-01-09 23:25:05.329073+00
0021_unused.sql	07d612bb648d89c3bcaaec635fef23468de7f3257f92a6dd665ae5c60487add8	2027-01-09 23:25:05.329073+00
0022_feed_events_and_sizes.sql	a4d871ffff87a6249a6b34baad106e911bbdf6b4fabc5b83d376706e265c3dc2	2027-01-09 23:25:05.329073+00
0023_installation_period.sql	d8fccfdf9475e3b7560aaf6c337caebe110507d5dd9f04b27a4d31d910d9cf0e	2027-01-09 23:25:05.329073+00
\.



COPY tailwatch_store.model (model_version, feed, training_id, model_kind, is_baseline, passed_gate, signature, tuned, manifest_key, gate_manifest_key) FROM stdin;
1	sim-apu	1	two-layer LSTM	f	t	971d6b2e0ef816d6866ef8673e32bd8dca77d498d36752bfad56863cb060a738	{}	models/sim-apu/21fde5632427b144071f7c1f30c5a324ce7caa0581745af1120e751c0c1e4d97.json	models/sim-apu/56bdb64f1adedd2b576b443babeaea2c30bd3870dcc7c981e5b0a1ccea32757c.json
2	sim-bearing	2	three-trend LSTM	f	t	5bbb1689359bb757b046b83632264cc20517cab46b83ec21647c1f46510eb6f4	{}	models/sim-bearing/0fd3a46cf5fd89516d3455ca225690c2533d580f9ab6586af8b7dff3930a9e18.json	models/sim-bearing/254266ecd61e4d5453c7e2439f63a7acd6aad2f29969d9c4a9ca4fc759ab3721.json
3	sim-engine	3	attention transformer	f	t	ad4d72e54dc7922c2aa408ef64ad2b10e527c6f64fee1431ec02cedf08961a44	{}	models/sim-engine/8efd2f66f9308570e3fcc6e31b9b8581e377d090ebf1c22e109a0fc9e3a5b814.json	models/sim-engine/df247f2aadb7b764b43d8c3450e2b2b05aef54b2b357594d5110006b5385d0e4.json
4	sim-hydraulic	4	attention multi-task CNN	f	t	32dc22bb6db3fb94b40e8978398d560711899316586407dafecd1c3fdc509b45	{}	models/sim-hydraulic/f5615ba7020bee2d9403f73805df8b21fedaa181cfd5c57374c30b24502afae9.json	models/sim-hydraulic/e7eb8981f2084a936dc552b0a0f0c129ef25aa4486b8d83330cf26b3c9dad6bc.json
5	sim-flight-control	5	multi-task LSTM	f	t	25c3832826da07d85630224a8f9fa11b92e384b3659db113a7d719726f794550	{}	models/sim-flight-control/0f5e1534ee2a4c11410d99cf78183281bc244820546b78e3d161c37a9c3528ec.json	models/sim-flight-control/b2020c05a61e6c9ad6e3163dccf014332f4ebb198b559cc0361fbc49ca6913b6.json
\.



COPY tailwatch_store.model_card (model_version, simulated, recordings, parts, tails, first_observed_at, last_observed_at, failures, groups_are, fitted_groups, held_out_recordings, refitted, previous_version, previous_groups, metric_names, calibration, influence_is) FROM stdin;
\.



COPY tailwatch_store.monitored_position (position_id, feed, tail, "position") FROM stdin;
1	sim-bearing	SIM-003	1
2	sim-bearing	SIM-003	2
3	sim-apu	SIM-003	APU
4	sim-engine	SIM-001	1
5	sim-engine	SIM-001	2
6	sim-engine	SIM-002	1
7	sim-engine	SIM-002	2
8	sim-engine	SIM-003	1
9	sim-engine	SIM-003	2
10	sim-engine	SIM-004	1
11	sim-engine	SIM-004	2
12	sim-engine	SIM-005	1
13	sim-engine	SIM-005	2
14	sim-engine	SIM-006	1
15	sim-engine	SIM-006	2
16	sim-flight-control	SIM-003	1
17	sim-hydraulic	SIM-003	green
\.



COPY tailwatch_store.notice (kind, feed, subject, notice, since) FROM stdin;
\.



COPY tailwatch_store.outlook (night, feed, tail, "position", part, serial, part_number, status, last_data_at, scoring_id, observed_at, model_version, use_per_day, due_date, next_visit, next_visit_name, failure_probability, last_safe_visit, moved_days, moved_by) FROM stdin;
2027-01-09	sim-engine	SIM-003	1	ESN-003102	ESN-003102	SIM-ENGINE	healthy	2027-01-08 17:38:00+00	97	2027-01-08 17:38:00+00	3	5	\N	2027-02-14	line check	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-003	2	ESN-003202	ESN-003202	SIM-ENGINE	healthy	2027-01-08 17:38:00+00	102	2027-01-08 17:38:00+00	3	5	\N	2027-02-14	line check	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-001	1	SIM-001/1	\N	\N	healthy	2027-01-08 17:58:00+00	77	2027-01-08 17:58:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-001	2	SIM-001/2	\N	\N	due	2027-01-08 17:58:00+00	82	2027-01-08 17:58:00+00	3	5	2027-01-08	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-002	1	SIM-002/1	\N	\N	healthy	2027-01-08 18:24:00+00	87	2027-01-08 18:24:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-002	2	SIM-002/2	\N	\N	healthy	2027-01-08 18:24:00+00	92	2027-01-08 18:24:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-004	1	SIM-004/1	\N	\N	healthy	2027-01-08 19:45:00+00	107	2027-01-08 19:45:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-004	2	SIM-004/2	\N	\N	healthy	2027-01-08 19:45:00+00	112	2027-01-08 19:45:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-005	1	SIM-005/1	\N	\N	healthy	2027-01-08 18:31:00+00	117	2027-01-08 18:31:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-005	2	SIM-005/2	\N	\N	healthy	2027-01-08 18:31:00+00	122	2027-01-08 18:31:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-006	1	SIM-006/1	\N	\N	healthy	2027-01-08 18:37:00+00	127	2027-01-08 18:37:00+00	3	5	\N	\N	\N	\N	\N	\N	\N
2027-01-09	sim-engine	SIM-006	2	SIM-006/2	\N	\N	due	2027-01-08 18:37:00+00	132	2027-01-08 18:37:00+00	3	5	2027-01-29	\N	\N	\N	\N	\N	\N
2027-01-09	sim-flight-control	SIM-003	1	SIM-003/1	\N	\N	healthy	2027-01-08 17:41:00+00	\N	2027-01-08 17:41:00+00	5	\N	\N	2027-02-14	line check	\N	\N	\N	\N
2027-01-09	sim-apu	SIM-003	APU	APU-0003	APU-0003	SIM-APU	healthy	2027-01-08 17:13:02+00	\N	2027-01-08 17:13:02+00	1	\N	\N	2027-02-14	line check	\N	\N	\N	\N
2027-01-09	sim-bearing	SIM-003	1	BRG-0031	BRG-0031	SIM-BEARING	unknown	2027-01-08 15:23:00+00	\N	2027-01-08 15:23:00+00	2	\N	\N	2027-02-14	line check	\N	\N	\N	\N
2027-01-09	sim-bearing	SIM-003	2	BRG-0032	BRG-0032	SIM-BEARING	unknown	2027-01-08 15:23:00+00	\N	2027-01-08 15:23:00+00	2	\N	\N	2027-02-14	line check	\N	\N	\N	\N
2027-01-09	sim-hydraulic	SIM-003	green	HYD-0003	HYD-0003	SIM-HYDRAULIC	fault	2027-01-08 17:28:00+00	\N	2027-01-08 17:28:00+00	4	\N	\N	2027-02-14	line check	\N	\N	\N	\N
\.



COPY tailwatch_store.part_change (feed, part, since, change_id) FROM stdin;
\.



COPY tailwatch_store.plan (night, until, run_id) FROM stdin;
2027-01-09	infinity	2
\.



COPY tailwatch_store.position_state (feed, tail, "position", position_id, part, serial, part_number, removed, last_data_at, last_rejected_at, scoring_id, observed_at, model_version, run_id, passed, use_per_day, use_source, result_status, reason, life_scoring_id, life_observed_at) FROM stdin;
sim-engine	SIM-003	1	8	ESN-003102	ESN-003102	SIM-ENGINE	f	2027-01-08 17:38:00+00	\N	97	2027-01-08 17:38:00+00	3	2	t	5	recent flying	judged	\N	97	2027-01-08 17:38:00+00
sim-apu	SIM-003	APU	3	APU-0003	APU-0003	SIM-APU	f	2027-01-08 17:13:02+00	\N	4	2027-01-08 17:13:02+00	1	2	t	\N	\N	judged	\N	\N	\N
sim-bearing	SIM-003	1	1	BRG-0031	BRG-0031	SIM-BEARING	f	2027-01-08 15:23:00+00	\N	11	2027-01-08 15:23:00+00	2	2	\N	\N	\N	cannot tell	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	\N
sim-bearing	SIM-003	2	2	BRG-0032	BRG-0032	SIM-BEARING	f	2027-01-08 15:23:00+00	\N	12	2027-01-08 15:23:00+00	2	2	\N	\N	\N	cannot tell	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	\N
sim-engine	SIM-003	2	9	ESN-003202	ESN-003202	SIM-ENGINE	f	2027-01-08 17:38:00+00	\N	102	2027-01-08 17:38:00+00	3	2	t	5	recent flying	judged	\N	102	2027-01-08 17:38:00+00
sim-engine	SIM-001	1	4	SIM-001/1	\N	\N	f	2027-01-08 17:58:00+00	\N	77	2027-01-08 17:58:00+00	3	2	t	5	recent flying	judged	\N	77	2027-01-08 17:58:00+00
sim-engine	SIM-001	2	5	SIM-001/2	\N	\N	f	2027-01-08 17:58:00+00	\N	82	2027-01-08 17:58:00+00	3	2	t	5	recent flying	judged	\N	82	2027-01-08 17:58:00+00
sim-engine	SIM-002	1	6	SIM-002/1	\N	\N	f	2027-01-08 18:24:00+00	\N	87	2027-01-08 18:24:00+00	3	2	t	5	recent flying	judged	\N	87	2027-01-08 18:24:00+00
sim-engine	SIM-002	2	7	SIM-002/2	\N	\N	f	2027-01-08 18:24:00+00	\N	92	2027-01-08 18:24:00+00	3	2	t	5	recent flying	judged	\N	92	2027-01-08 18:24:00+00
sim-engine	SIM-004	1	10	SIM-004/1	\N	\N	f	2027-01-08 19:45:00+00	\N	107	2027-01-08 19:45:00+00	3	2	t	5	recent flying	judged	\N	107	2027-01-08 19:45:00+00
sim-engine	SIM-004	2	11	SIM-004/2	\N	\N	f	2027-01-08 19:45:00+00	\N	112	2027-01-08 19:45:00+00	3	2	t	5	recent flying	judged	\N	112	2027-01-08 19:45:00+00
sim-engine	SIM-005	1	12	SIM-005/1	\N	\N	f	2027-01-08 18:31:00+00	\N	117	2027-01-08 18:31:00+00	3	2	t	5	recent flying	judged	\N	117	2027-01-08 18:31:00+00
sim-engine	SIM-005	2	13	SIM-005/2	\N	\N	f	2027-01-08 18:31:00+00	\N	122	2027-01-08 18:31:00+00	3	2	t	5	recent flying	judged	\N	122	2027-01-08 18:31:00+00
sim-engine	SIM-006	1	14	SIM-006/1	\N	\N	f	2027-01-08 18:37:00+00	\N	127	2027-01-08 18:37:00+00	3	2	t	5	recent flying	judged	\N	127	2027-01-08 18:37:00+00
sim-engine	SIM-006	2	15	SIM-006/2	\N	\N	f	2027-01-08 18:37:00+00	\N	132	2027-01-08 18:37:00+00	3	2	t	5	recent flying	judged	\N	132	2027-01-08 18:37:00+00
sim-flight-control	SIM-003	1	16	SIM-003/1	\N	\N	f	2027-01-08 17:41:00+00	\N	133	2027-01-08 17:41:00+00	5	2	t	\N	\N	judged	\N	\N	\N
sim-hydraulic	SIM-003	green	17	HYD-0003	HYD-0003	SIM-HYDRAULIC	f	2027-01-08 17:28:00+00	\N	137	2027-01-08 17:28:00+00	4	2	f	\N	\N	judged	\N	\N	\N
\.



COPY tailwatch_store.problem (file_id, source_row, column_name, action, count, reason) FROM stdin;
\.



COPY tailwatch_store.promotion (promotion_id, feed, model_version, replaced_version, action, actor, effective_at) FROM stdin;
1	sim-apu	1	\N	gate	root	2027-01-09 23:23:49.320656+00
2	sim-bearing	2	\N	gate	root	2027-01-09 23:24:11.444977+00
3	sim-engine	3	\N	gate	root	2027-01-09 23:24:53.119165+00
4	sim-hydraulic	4	\N	gate	root	2027-01-09 23:25:00.050982+00
5	sim-flight-control	5	\N	gate	root	2027-01-09 23:25:03.251779+00
\.



COPY tailwatch_store.q_value (training_id, q_state, q_action, q_value) FROM stdin;
\.



COPY tailwatch_store.recording (recording_id, position_id, observed_at, accepted, file_id, source_row, batch_id, slot, sample_count, content_hash, withdrawn, run_id, retired_run_id, missing_share, source_samples, first_file_id) FROM stdin;
1	1	2027-01-07 06:23:00+00	t	13	2	2	0	1	-7054693900985733669	f	1	\N	0	1	\N
2	2	2027-01-07 06:23:00+00	t	13	2	2	1	1	6488533481299060326	f	1	\N	0	1	\N
3	1	2027-01-07 15:23:00+00	t	14	2	2	2	1	2658533460882657472	f	1	\N	0	1	\N
4	2	2027-01-07 15:23:00+00	t	14	2	2	3	1	4587195201665126303	f	1	\N	0	1	\N
5	1	2027-01-08 06:23:00+00	t	15	2	2	4	1	-5411558108282089227	f	1	\N	0	1	\N
6	2	2027-01-08 06:23:00+00	t	15	2	2	5	1	1639176600588726764	f	1	\N	0	1	\N
7	1	2027-01-08 15:23:00+00	t	16	2	2	6	1	-2076927917171115251	f	1	\N	0	1	\N
8	2	2027-01-08 15:23:00+00	t	16	2	2	7	1	-4279535933689097113	f	1	\N	0	1	\N
9	3	2027-01-08 08:13:02+00	t	9	4	1	0	97	4287798918687529932	f	1	\N	0	97	\N
10	3	2027-01-08 11:13:02+00	t	10	4	1	1	97	3670202403272257128	f	1	\N	0	97	\N
11	3	2027-01-08 14:13:02+00	t	11	4	1	2	97	1386167677358445220	f	1	\N	0	97	\N
12	3	2027-01-08 17:13:02+00	t	12	4	1	3	97	4022187345896035181	f	1	\N	0	97	\N
13	4	2027-01-07 05:58:00+00	t	17	2	3	0	1	7671716538180932698	f	1	\N	0	1	\N
14	4	2027-01-07 08:58:00+00	t	17	3	3	1	1	-4055827936169529901	f	1	\N	0	1	\N
15	4	2027-01-07 11:58:00+00	t	17	4	3	2	1	-1065235121076943679	f	1	\N	0	1	\N
16	4	2027-01-07 14:58:00+00	t	17	5	3	3	1	-745924877015798349	f	1	\N	0	1	\N
17	4	2027-01-07 17:58:00+00	t	17	6	3	4	1	-2055713731107748304	f	1	\N	0	1	\N
18	5	2027-01-07 05:58:00+00	t	17	7	3	5	1	4252146540439867852	f	1	\N	0	1	\N
19	5	2027-01-07 08:58:00+00	t	17	8	3	6	1	-267077241502222526	f	1	\N	0	1	\N
20	5	2027-01-07 11:58:00+00	t	17	9	3	7	1	-2702372761872748224	f	1	\N	0	1	\N
21	5	2027-01-07 14:58:00+00	t	17	10	3	8	1	-9080026744390700844	f	1	\N	0	1	\N
22	5	2027-01-07 17:58:00+00	t	17	11	3	9	1	-8385824672361184626	f	1	\N	0	1	\N
23	6	2027-01-07 06:24:00+00	t	17	12	3	10	1	8253140851933613713	f	1	\N	0	1	\N
24	6	2027-01-07 09:24:00+00	t	17	13	3	11	1	2832116005993852366	f	1	\N	0	1	\N
25	6	2027-01-07 12:24:00+00	t	17	14	3	12	1	-5899612514440658237	f	1	\N	0	1	\N
26	6	2027-01-07 15:24:00+00	t	17	15	3	13	1	-8918436021630964646	f	1	\N	0	1	\N
27	6	2027-01-07 18:24:00+00	t	17	16	3	14	1	9163206342472579738	f	1	\N	0	1	\N
28	7	2027-01-07 06:24:00+00	t	17	17	3	15	1	738285919950398308	f	1	\N	0	1	\N
29	7	2027-01-07 09:24:00+00	t	17	18	3	16	1	6396065044508888445	f	1	\N	0	1	\N
30	7	2027-01-07 12:24:00+00	t	17	19	3	17	1	-2317183590282806848	f	1	\N	0	1	\N
31	7	2027-01-07 15:24:00+00	t	17	20	3	18	1	-6606949891572582717	f	1	\N	0	1	\N
32	7	2027-01-07 18:24:00+00	t	17	21	3	19	1	925646933045221646	f	1	\N	0	1	\N
33	8	2027-01-07 05:38:00+00	t	17	22	3	20	1	8015811477004065068	f	1	\N	0	1	\N
34	8	2027-01-07 08:38:00+00	t	17	23	3	21	1	-7104313676352214856	f	1	\N	0	1	\N
35	8	2027-01-07 11:38:00+00	t	17	24	3	22	1	-6735151039631458853	f	1	\N	0	1	\N
36	8	2027-01-07 14:38:00+00	t	17	25	3	23	1	-2382477576024334178	f	1	\N	0	1	\N
37	8	2027-01-07 17:38:00+00	t	17	26	3	24	1	-1211552139077647749	f	1	\N	0	1	\N
38	9	2027-01-07 05:38:00+00	t	17	27	3	25	1	6471845446767164382	f	1	\N	0	1	\N
39	9	2027-01-07 08:38:00+00	t	17	28	3	26	1	8608462558795305398	f	1	\N	0	1	\N
40	9	2027-01-07 11:38:00+00	t	17	29	3	27	1	6618691596240215239	f	1	\N	0	1	\N
41	9	2027-01-07 14:38:00+00	t	17	30	3	28	1	3560355313234217143	f	1	\N	0	1	\N
42	9	2027-01-07 17:38:00+00	t	17	31	3	29	1	-383369601343112444	f	1	\N	0	1	\N
43	10	2027-01-07 07:45:00+00	t	17	32	3	30	1	8524474742365833869	f	1	\N	0	1	\N
44	10	2027-01-07 10:45:00+00	t	17	33	3	31	1	4499358166725243523	f	1	\N	0	1	\N
45	10	2027-01-07 13:45:00+00	t	17	34	3	32	1	-6081360481236863183	f	1	\N	0	1	\N
46	10	2027-01-07 16:45:00+00	t	17	35	3	33	1	1953545955422612274	f	1	\N	0	1	\N
47	10	2027-01-07 19:45:00+00	t	17	36	3	34	1	-6453805903581605733	f	1	\N	0	1	\N
48	11	2027-01-07 07:45:00+00	t	17	37	3	35	1	-3132549453103967126	f	1	\N	0	1	\N
49	11	2027-01-07 10:45:00+00	t	17	38	3	36	1	5845968046780398274	f	1	\N	0	1	\N
50	11	2027-01-07 13:45:00+00	t	17	39	3	37	1	-8359740835525341640	f	1	\N	0	1	\N
51	11	2027-01-07 16:45:00+00	t	17	40	3	38	1	-7762194281542681970	f	1	\N	0	1	\N
52	11	2027-01-07 19:45:00+00	t	17	41	3	39	1	-4893575345977605970	f	1	\N	0	1	\N
53	12	2027-01-07 06:31:00+00	t	17	42	3	40	1	-9083606347620129435	f	1	\N	0	1	\N
54	12	2027-01-07 09:31:00+00	t	17	43	3	41	1	-4011604990085010105	f	1	\N	0	1	\N
55	12	2027-01-07 12:31:00+00	t	17	44	3	42	1	2753186097231931816	f	1	\N	0	1	\N
56	12	2027-01-07 15:31:00+00	t	17	45	3	43	1	8966451272363675081	f	1	\N	0	1	\N
57	12	2027-01-07 18:31:00+00	t	17	46	3	44	1	-1751445031664817109	f	1	\N	0	1	\N
58	13	2027-01-07 06:31:00+00	t	17	47	3	45	1	7829858372315040872	f	1	\N	0	1	\N
59	13	2027-01-07 09:31:00+00	t	17	48	3	46	1	2803276648588989396	f	1	\N	0	1	\N
60	13	2027-01-07 12:31:00+00	t	17	49	3	47	1	5989486988469041387	f	1	\N	0	1	\N
61	13	2027-01-07 15:31:00+00	t	17	50	3	48	1	5837609513567816199	f	1	\N	0	1	\N
62	13	2027-01-07 18:31:00+00	t	17	51	3	49	1	2572193614877699225	f	1	\N	0	1	\N
63	14	2027-01-07 06:37:00+00	t	17	52	3	50	1	-8809412928810342968	f	1	\N	0	1	\N
64	14	2027-01-07 09:37:00+00	t	17	53	3	51	1	-1878555616429754904	f	1	\N	0	1	\N
65	14	2027-01-07 12:37:00+00	t	17	54	3	52	1	4051348346628743116	f	1	\N	0	1	\N
66	14	2027-01-07 15:37:00+00	t	17	55	3	53	1	-7557502260507009058	f	1	\N	0	1	\N
67	14	2027-01-07 18:37:00+00	t	17	56	3	54	1	-2169291969766335707	f	1	\N	0	1	\N
68	15	2027-01-07 06:37:00+00	t	17	57	3	55	1	5533802581291062009	f	1	\N	0	1	\N
69	15	2027-01-07 09:37:00+00	t	17	58	3	56	1	5088465662085969016	f	1	\N	0	1	\N
70	15	2027-01-07 12:37:00+00	t	17	59	3	57	1	-1566788317945327228	f	1	\N	0	1	\N
71	15	2027-01-07 15:37:00+00	t	17	60	3	58	1	1503813213354837483	f	1	\N	0	1	\N
72	15	2027-01-07 18:37:00+00	t	17	61	3	59	1	-3453470853153597436	f	1	\N	0	1	\N
73	4	2027-01-08 05:58:00+00	t	18	2	3	60	1	7663195999421912728	f	1	\N	0	1	\N
74	4	2027-01-08 08:58:00+00	t	18	3	3	61	1	3299839668565885889	f	1	\N	0	1	\N
75	4	2027-01-08 11:58:00+00	t	18	4	3	62	1	7230963904830298016	f	1	\N	0	1	\N
76	4	2027-01-08 14:58:00+00	t	18	5	3	63	1	-8908384132105798089	f	1	\N	0	1	\N
77	4	2027-01-08 17:58:00+00	t	18	6	3	64	1	5579276979598470060	f	1	\N	0	1	\N
78	5	2027-01-08 05:58:00+00	t	18	7	3	65	1	2008130677231445016	f	1	\N	0	1	\N
79	5	2027-01-08 08:58:00+00	t	18	8	3	66	1	5880728277964574356	f	1	\N	0	1	\N
80	5	2027-01-08 11:58:00+00	t	18	9	3	67	1	-8982210523523395735	f	1	\N	0	1	\N
81	5	2027-01-08 14:58:00+00	t	18	10	3	68	1	-4140678042938589560	f	1	\N	0	1	\N
82	5	2027-01-08 17:58:00+00	t	18	11	3	69	1	-2041522968641334545	f	1	\N	0	1	\N
83	6	2027-01-08 06:24:00+00	t	18	12	3	70	1	7237338710813398398	f	1	\N	0	1	\N
84	6	2027-01-08 09:24:00+00	t	18	13	3	71	1	4931346914802445083	f	1	\N	0	1	\N
85	6	2027-01-08 12:24:00+00	t	18	14	3	72	1	6580734557298034830	f	1	\N	0	1	\N
86	6	2027-01-08 15:24:00+00	t	18	15	3	73	1	-1487867034971217661	f	1	\N	0	1	\N
87	6	2027-01-08 18:24:00+00	t	18	16	3	74	1	701133751764758193	f	1	\N	0	1	\N
88	7	2027-01-08 06:24:00+00	t	18	17	3	75	1	-5755791578807221116	f	1	\N	0	1	\N
89	7	2027-01-08 09:24:00+00	t	18	18	3	76	1	-9059776434707465512	f	1	\N	0	1	\N
90	7	2027-01-08 12:24:00+00	t	18	19	3	77	1	8906983102227203248	f	1	\N	0	1	\N
91	7	2027-01-08 15:24:00+00	t	18	20	3	78	1	810723698366436788	f	1	\N	0	1	\N
92	7	2027-01-08 18:24:00+00	t	18	21	3	79	1	2823284895686183745	f	1	\N	0	1	\N
93	8	2027-01-08 05:38:00+00	t	18	22	3	80	1	-5687751170118404222	f	1	\N	0	1	\N
94	8	2027-01-08 08:38:00+00	t	18	23	3	81	1	6193552981401508192	f	1	\N	0	1	\N
95	8	2027-01-08 11:38:00+00	t	18	24	3	82	1	-6978914270296480045	f	1	\N	0	1	\N
96	8	2027-01-08 14:38:00+00	t	18	25	3	83	1	-6735847145353032115	f	1	\N	0	1	\N
97	8	2027-01-08 17:38:00+00	t	18	26	3	84	1	4358667171243073792	f	1	\N	0	1	\N
98	9	2027-01-08 05:38:00+00	t	18	27	3	85	1	2901166474750513129	f	1	\N	0	1	\N
99	9	2027-01-08 08:38:00+00	t	18	28	3	86	1	6338993740818232234	f	1	\N	0	1	\N
100	9	2027-01-08 11:38:00+00	t	18	29	3	87	1	-2511394462935655092	f	1	\N	0	1	\N
101	9	2027-01-08 14:38:00+00	t	18	30	3	88	1	-1324616234150411034	f	1	\N	0	1	\N
102	9	2027-01-08 17:38:00+00	t	18	31	3	89	1	-7945417562879081381	f	1	\N	0	1	\N
103	10	2027-01-08 07:45:00+00	t	18	32	3	90	1	5877820145225699439	f	1	\N	0	1	\N
104	10	2027-01-08 10:45:00+00	t	18	33	3	91	1	-8022688295841162788	f	1	\N	0	1	\N
105	10	2027-01-08 13:45:00+00	t	18	34	3	92	1	-7324941271845228007	f	1	\N	0	1	\N
106	10	2027-01-08 16:45:00+00	t	18	35	3	93	1	6758117761143497993	f	1	\N	0	1	\N
107	10	2027-01-08 19:45:00+00	t	18	36	3	94	1	-4637493105043327125	f	1	\N	0	1	\N
108	11	2027-01-08 07:45:00+00	t	18	37	3	95	1	-4207442236407520551	f	1	\N	0	1	\N
109	11	2027-01-08 10:45:00+00	t	18	38	3	96	1	-3596518968786796759	f	1	\N	0	1	\N
110	11	2027-01-08 13:45:00+00	t	18	39	3	97	1	3755616491236190091	f	1	\N	0	1	\N
111	11	2027-01-08 16:45:00+00	t	18	40	3	98	1	4382311944586476991	f	1	\N	0	1	\N
112	11	2027-01-08 19:45:00+00	t	18	41	3	99	1	1976579815365189940	f	1	\N	0	1	\N
113	12	2027-01-08 06:31:00+00	t	18	42	3	100	1	4891791567961981328	f	1	\N	0	1	\N
114	12	2027-01-08 09:31:00+00	t	18	43	3	101	1	-1711430589041853367	f	1	\N	0	1	\N
115	12	2027-01-08 12:31:00+00	t	18	44	3	102	1	-6238897030364849930	f	1	\N	0	1	\N
116	12	2027-01-08 15:31:00+00	t	18	45	3	103	1	-6298172380707918340	f	1	\N	0	1	\N
117	12	2027-01-08 18:31:00+00	t	18	46	3	104	1	-3785614704927873491	f	1	\N	0	1	\N
118	13	2027-01-08 06:31:00+00	t	18	47	3	105	1	8819379034564125400	f	1	\N	0	1	\N
119	13	2027-01-08 09:31:00+00	t	18	48	3	106	1	2153073683959846438	f	1	\N	0	1	\N
120	13	2027-01-08 12:31:00+00	t	18	49	3	107	1	-6736422418874306243	f	1	\N	0	1	\N
121	13	2027-01-08 15:31:00+00	t	18	50	3	108	1	-4730430259717970557	f	1	\N	0	1	\N
122	13	2027-01-08 18:31:00+00	t	18	51	3	109	1	6128629451093470140	f	1	\N	0	1	\N
123	14	2027-01-08 06:37:00+00	t	18	52	3	110	1	-895970086074907766	f	1	\N	0	1	\N
124	14	2027-01-08 09:37:00+00	t	18	53	3	111	1	-4964784721484102265	f	1	\N	0	1	\N
125	14	2027-01-08 12:37:00+00	t	18	54	3	112	1	2201059614206628618	f	1	\N	0	1	\N
126	14	2027-01-08 15:37:00+00	t	18	55	3	113	1	-2512468551248407177	f	1	\N	0	1	\N
127	14	2027-01-08 18:37:00+00	t	18	56	3	114	1	-1670526909159836180	f	1	\N	0	1	\N
128	15	2027-01-08 06:37:00+00	t	18	57	3	115	1	8276764132153206082	f	1	\N	0	1	\N
129	15	2027-01-08 09:37:00+00	t	18	58	3	116	1	-6502771533492093306	f	1	\N	0	1	\N
130	15	2027-01-08 12:37:00+00	t	18	59	3	117	1	8680398119298404610	f	1	\N	0	1	\N
131	15	2027-01-08 15:37:00+00	t	18	60	3	118	1	-4851005518711005998	f	1	\N	0	1	\N
132	15	2027-01-08 18:37:00+00	t	18	61	3	119	1	7818641679467892706	f	1	\N	0	1	\N
133	16	2027-01-08 17:41:00+00	t	19	182	4	0	1119	7797642215628164045	f	1	\N	0.00015541827	1119	\N
134	17	2027-01-08 08:28:00+00	t	20	2	5	0	60	-7753514507592378132	f	1	\N	0	6000	\N
135	17	2027-01-08 11:28:00+00	t	21	2	5	1	60	6573334417426568313	f	1	\N	0	6000	\N
136	17	2027-01-08 14:28:00+00	t	22	2	5	2	60	-356929071236366547	f	1	\N	0	6000	\N
137	17	2027-01-08 17:28:00+00	t	23	2	5	3	60	-6237156878145909176	f	1	\N	0	6000	\N
\.



COPY tailwatch_store.run (run_id, kind, as_of, airflow_run_id, feeds, status, started_at, finished_at, lock_key, closed_at) FROM stdin;
1	night	\N	\N	{sim-apu,sim-bearing,sim-engine,sim-flight-control,sim-hydraulic}	succeeded	2027-01-09 23:25:06.419475+00	2027-01-09 23:25:13.748188+00	3242441831992769617	2027-01-09 23:25:13.748188+00
2	night	\N	\N	{sim-apu,sim-bearing,sim-engine,sim-flight-control,sim-hydraulic}	succeeded	2027-01-09 23:25:14.015661+00	2027-01-09 23:25:18.720168+00	3796419832615461082	2027-01-09 23:25:18.720168+00
\.



COPY tailwatch_store.schema_object (kind, name, digest) FROM stdin;
view	tailwatch_store.clock	17461c4d3a9b8cdb78b9c165fe9bf383
view	tailwatch_store.component_state	925b9052f37dd6d73da7acd359ee9767
view	tailwatch_store.current_scoring	7c956dbb4bc3f1ceba58bf2eb1cc76cb
view	tailwatch_store.held_recording	ea38bbe5a06c78c073a1655b182c94e1
view	tailwatch.alert_charts	696402659eb0c1db81c5249d779ab832
view	tailwatch.alert_events	491b7cb4e28af6670f604ba72b931025
view	tailwatch.drift	72eb90ec969ebe881b2bdbcdea81e067
view	tailwatch.feed_events	5b319a1d222ebde0d61daee891b5ba1d
view	tailwatch.file_events	33d48774c52c0464b5a2fa6ad83be7e5
view	tailwatch.files	36257d575613acebb593c159d92bccda
view	tailwatch_store.judged_life	ef78f9d6a6a2f3f1829d672d28688a70
view	tailwatch_store.live_model	3e23c895975460931145400a9e06a68a
view	tailwatch.gate_checks	9b93100df557bdad18fa538d9f27f8b4
view	tailwatch.input_changes	431c272b89ea6d8ca63424dd086945ce
view	tailwatch_store.inspection	2208740a7006ecf30012f8eb2c9215db
view	tailwatch.model_metrics	ea33d529bd69c127a9e22cb86fdbf197
view	tailwatch.model_influence	f15e36ff42fdb60e22e498329fb6d335
view	tailwatch.model_labels	f7fa7a5d8155b29ce4bfdc683bcd6da9
view	tailwatch.nights	5fe3f03f17771ac8ad77323153e4c832
view	tailwatch.q_values	d0b6a0002db32d663da0b9310f3adc57
view	tailwatch.runs	553a1a67001507e7dd2680fa71e35673
view	tailwatch_store.simulated_part	c883fe581e738353b4b8c0219d1dcfc2
view	tailwatch.stages	55410f6209b2e8a48b244e4b2509c637
view	tailwatch_store.stock	cddcb0550f0f23dda1ad0481aa486e20
view	tailwatch_store.batch_in_other_units	89a88f738703d6327b684d37ad796048
view	tailwatch_store.installation	d3db2eb5a93b3da8111ddb5ba7d24583
view	tailwatch_store.visit	0bdabac8c9c6f639ae9f42511545432b
view	tailwatch_store.unconfirmed_change	2b27446e2552befddc5a962a973155a0
view	tailwatch_store.utilisation	a0a97d60a5213bb83964ac8e4378884e
view	tailwatch.trainings	3c0afec0167f24d1903ca15ae45de152
view	tailwatch.trials	65837375799d7cac6abe75855641df13
view	tailwatch.unused	6f38445f0a56286efc7abbc831c962a1
view	tailwatch.validations	0898fe0f01ea936ead9c677d5f8186fb
view	tailwatch.failures	4c6c810ff7c0020c84698fd7d69b9f4d
view	tailwatch.alerts	44b14ede4f0f049749461a1d16393158
view	tailwatch_store.evidence_recording	36536f381dd3a072475ee8eae5ba07f0
view	tailwatch.fleet_history	78ab4c4b6ffe1db563e9a8817aa07bd4
view	tailwatch.rul	6d4f2841dc02f0588703a0e3d42b0b40
view	tailwatch.fleet_status	bc6790e756d3280f3842e1b31955271c
view	tailwatch.models	dd5c7a57f111e198894cf896a41920fe
view	tailwatch.inspections	889d207d7a816585267f093530046033
view	tailwatch_store.inspection_fit	b3f7ad7ad04eab6418e7a8b7d99dcf20
view	tailwatch.weibull_lives	0d9201f60bfe3d7beb4e611413127b49
view	tailwatch.stock	79d05043f0bd5ec11f849e7e956525af
view	tailwatch_store.on_hand	7e85b4aeb577dbfd2dd5cee124026842
view	tailwatch_store.unusable_batch	27250e46f2f0819fe2ea63f839ba541b
view	tailwatch_store.classified_installation	6c882964f090901aa1be8bf2066b3ad0
view	tailwatch_store.installation_system	dd1d932a7a7fb5b524c31f0837b0d830
view	tailwatch_store.coming_visit	2f67a341694df2b82c72726a6f94f343
view	tailwatch.visits	a840f5c8cf1b7bdcb5c22d3260561781
view	tailwatch_store.file_notice	0a3bd47481764449c22f97489f6318bf
view	tailwatch_store.flown_period	931e6958eb8f67d11705306ba55bc0b4
view	tailwatch.utilisation	4249d208a187082f153ccc16c03f6e0d
view	tailwatch.track_record	6de080e86bb6bed88b9435006e008824
view	tailwatch.due_dates	921b8bf080a06d4c51621e68850aa398
view	tailwatch.model_cards	9c0a5e85791f48ca613c4217294e9e39
view	tailwatch_store.inspected_state	bdb2a55f384763c8cdcd5f4077c100cb
view	tailwatch.spares	087e79e91ac213e782eb1c24a31b317c
view	tailwatch.worklist	8aa8743a0c200416927a76b3a5e1ba8c
view	tailwatch_store.current_recording	f14131f13f2e28c175f0f0e030693d42
view	tailwatch_store.time_on_wing	0b033610a43d4f70b9e3d917d37c272d
view	tailwatch.installations	16860cfefee240d208a0242fd409961f
view	tailwatch_store.installation_feed	d77d6dfcb731307f4693841841f8899e
view	tailwatch_store.unplaced_record	73f9f2eed58da935856dee8b4530319a
view	tailwatch.notices	2ba86c8fd2084fcb1cc0cd3f97b489c6
view	tailwatch_store.hours_flown	72afe3cf056ad3c62dd4e39e3873ca17
view	tailwatch_store.planned_use	13f3e56e9da31721b6b5625f410c7456
view	tailwatch_store.confirmed_state	b766bef1ac09a4f7c14d15ec9558970d
view	tailwatch_store.attributed_recording	f4418c2ecfc7cd9b1f404275e5a9a83e
view	tailwatch_store.usable_recording	f17868b8aabf321f980ab1c311beefce
view	tailwatch.removal_rates	d8dcbef176e015ad38757168610e65f0
view	tailwatch.removals	07b20cf53aebabc307a518c5d75650e3
view	tailwatch.whereabouts	2751a976feac5e3d89a48b409c7835a3
view	tailwatch.problems	cc564f4f37841fec2dee0084839665db
view	tailwatch.reliability	20afa60c3c5f6006f4019606dc799520
view	tailwatch_store.scored_recording	a06b41710e3d72864c84692685ef7948
view	tailwatch.faults	f0c58f3051e464096dd7a45ad5c68ff7
view	tailwatch.measurements	1495a5afbd7ff21693795d0edf50a2ca
view	tailwatch.rul_history	74d2ad475fec09aef180f76e1e36c7a1
routine	tailwatch.accept_input_change	e735c48280dcb8c5c639730a40f2538e
routine	tailwatch.ack_alert	53008e520a37b112d50346baf799c706
routine	tailwatch.close_alert	bde683ff4b413c517c9e671cd443e3b1
routine	tailwatch.snooze_alert	8d1239ca0e5f7e65e8447273c9ce1648
routine	tailwatch_store.analyse_if_grown	830bb969566e8fbb597d5d4b4f360243
routine	tailwatch_store.confirmed_labels	2cdda0ddd199eac31710865e34540465
routine	tailwatch_store.grant_reading	a1d0a2d249c077d7097588baf1aeafff
routine	tailwatch_store.hours_until	19211713a5a9e98f7833011b35972114
routine	tailwatch_store.known_file	0f0d4d5c3e69eae9e2976a3a1f707fee
routine	tailwatch_store.last_judged_life	368b010433fc80477f0719bd41cbfc99
routine	tailwatch_store.lock_alert	69e63e1e4564e423adff9ec1aa959d42
routine	tailwatch_store.log_alert	6662d89a46dece318cab32d7f5c780c7
routine	tailwatch_store.note_changes	68565d961ad530a70482f519e433fbe2
routine	tailwatch_store.rebuild_installation_periods	ec6c174b30eb874b7fcbc39935dd34e3
routine	tailwatch_store.refresh_feed	c143ef01f8d729ffede1799fc40d3fcf
routine	tailwatch_store.refresh_verdicts	6b6a880751f5f968096a51b2d1c6407f
routine	tailwatch_store.respell_tails	72f4187d82caccd31527b53656709d85
routine	tailwatch_store.retire_feed	a19579a917ea9bd7c76198a7e39863ae
routine	tailwatch_store.set_default_rights	022b34451d13e8e20a081a5b13121a22
routine	tailwatch_store.store_feed_installations	3a998305cac8c7202364e643bcf39432
routine	tailwatch_store.unit_chapter	e4a83fac785dab87bf3caf3039cb5687
table	tailwatch_store.migration	
index	tailwatch_store.migration_pkey	
table	tailwatch_store.glossary	
index	tailwatch_store.glossary_pkey	
index	tailwatch_store.run_pkey	
index	tailwatch_store.run_kind_airflow_run_id_key	
index	tailwatch_store.stage_pkey	
table	tailwatch_store.stage	
index	tailwatch_store.stage_run_id_idx	
index	tailwatch_store.plan_pkey	
table	tailwatch_store.plan	
index	tailwatch_store.feed_pkey	
index	tailwatch_store.batch_pkey	
table	tailwatch_store.batch	
index	tailwatch_store.batch_feed_idx	
index	tailwatch_store.file_pkey	
index	tailwatch_store.file_feed_path_idx	
index	tailwatch_store.file_feed_sha256_idx	
index	tailwatch_store.file_by_run	
index	tailwatch_store.file_feed_status_batch_id_idx	
index	tailwatch_store.monitored_position_pkey	
table	tailwatch_store.monitored_position	
index	tailwatch_store.monitored_position_upper_upper1_feed_idx	
index	tailwatch_store.recording_pkey	
index	tailwatch_store.recording_position_id_observed_at_idx	
index	tailwatch_store.recording_position_id_observed_at_idx1	
index	tailwatch_store.recording_position_id_observed_at_recording_id_content_hash_idx	
index	tailwatch_store.recording_file_id_idx	
index	tailwatch_store.problem_file_id_idx	
table	tailwatch_store.validation	
index	tailwatch_store.installation_row_pkey	
index	tailwatch_store.inspection_row_pkey	
index	tailwatch_store.utilisation_row_pkey	
index	tailwatch_store.visit_row_pkey	
index	tailwatch_store.stock_row_pkey	
table	tailwatch_store.stock_row	
table	tailwatch_store.part_change	
index	tailwatch_store.part_change_pkey	
index	tailwatch_store.training_pkey	
index	tailwatch_store.model_pkey	
table	tailwatch_store.model	
index	tailwatch_store.promotion_pkey	
table	tailwatch_store.promotion	
index	tailwatch_store.trial_pkey	
table	tailwatch_store.trial	
index	tailwatch_store.q_value_pkey	
table	tailwatch_store.q_value	
table	tailwatch_store.scoring	
index	tailwatch_store.scoring_pkey	
index	tailwatch_store.scoring_recording_id_idx	
table	tailwatch_store.unpublished_scoring	
index	tailwatch_store.unpublished_scoring_pkey	
index	tailwatch_store.unpublished_scoring_recording_id_idx	
index	tailwatch_store.life_pkey	
index	tailwatch_store.finding_pkey	
table	tailwatch_store.measurement	
index	tailwatch_store.measurement_pkey	
index	tailwatch_store.position_state_pkey	
index	tailwatch_store.alert_pkey	
index	tailwatch_store.alert_feed_part_idx	
index	tailwatch_store.alert_feed_idx	
index	tailwatch_store.alert_event_pkey	
table	tailwatch_store.alert_event	
index	tailwatch_store.alert_event_alert_id_idx	
index	tailwatch_store.alert_event_night_idx	
table	tailwatch_store.outlook	
index	tailwatch_store.outlook_pkey	
index	tailwatch_store.weibull_life_pkey	
table	tailwatch_store.demand	
index	tailwatch_store.demand_pkey	
index	tailwatch_store.input_norm_pkey	
table	tailwatch_store.input_norm	
index	tailwatch_store.input_shift_pkey	
table	tailwatch_store.input_shift	
index	tailwatch_store.model_card_pkey	
table	tailwatch_store.model_card	
index	tailwatch_store.label_count_pkey	
table	tailwatch_store.label_count	
index	tailwatch_store.influence_pkey	
table	tailwatch_store.influence	
table	tailwatch_store.definitions	
table	tailwatch_store.notice	
index	tailwatch_store.notice_pkey	
table	tailwatch_store.life	
table	tailwatch_store.finding	
index	tailwatch_store.finding_scoring_id_idx	
table	tailwatch_store.position_state	
index	tailwatch_store.held_span_pkey	
table	tailwatch_store.alert	
table	tailwatch_store.feed	
table	tailwatch_store.installation_row	
table	tailwatch_store.inspection_row	
table	tailwatch_store.attribution	
index	tailwatch_store.attribution_pkey	
table	tailwatch_store.utilisation_row	
table	tailwatch_store.visit_row	
table	tailwatch_store.weibull_life	
table	tailwatch_store.problem	
table	tailwatch_store.training	
index	tailwatch_store.gate_check_pkey	
table	tailwatch_store.gate_check	
index	tailwatch_store.input_change_pkey	
table	tailwatch_store.input_change	
table	tailwatch_store.held_span	
index	tailwatch_store.input_watch_pkey	
table	tailwatch_store.input_watch	
table	tailwatch_store.file	
index	tailwatch_store.file_feed_status_idx	
index	tailwatch_store.file_feed_idx	
index	tailwatch_store.file_event_pkey	
table	tailwatch_store.file_event	
index	tailwatch_store.file_event_file_id_idx	
index	tailwatch_store.held_change_pkey	
table	tailwatch_store.held_change	
index	tailwatch_store.held_change_rival_id_idx	
table	tailwatch_store.aircraft	
index	tailwatch_store.aircraft_pkey	
table	tailwatch_store.run	
table	tailwatch_store.schema_object	
index	tailwatch_store.schema_object_pkey	
table	tailwatch_store.feed_installation	
index	tailwatch_store.feed_installation_pkey	
table	tailwatch_store.feed_installation_basis	
index	tailwatch_store.feed_installation_basis_pkey	
table	tailwatch_store.unused	
index	tailwatch_store.unused_pkey	
table	tailwatch_store.feed_event	
index	tailwatch_store.feed_event_pkey	
table	tailwatch_store.recording	
table	tailwatch_store.installation_period	
index	tailwatch_store.installation_period_pkey	
index	tailwatch_store.installation_period_feed_part_idx	
column	tailwatch_store.migration.name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.migration.sha256	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.migration.applied_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.glossary.column_name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.glossary.meaning	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stage.stage_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.stage.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.stage.stage	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stage.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stage.shard	157db7df530023575515d366c9b672e8
column	tailwatch_store.stage.status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stage.summary	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stage.started_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.stage.finished_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.plan.night	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.plan.until	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.plan.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.batch.batch_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.batch.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.batch.samples_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.batch.summary_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.batch.sketch_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.batch.units	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.batch.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.monitored_position.position_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.monitored_position.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.monitored_position.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.monitored_position.position	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.validation.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.validation.batch_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.validation.expectation	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.validation.column_name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.validation.arguments	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.validation.checked	157db7df530023575515d366c9b672e8
column	tailwatch_store.validation.failed	157db7df530023575515d366c9b672e8
column	tailwatch_store.stock_row.row_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.stock_row.row_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stock_row.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stock_row.location	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.stock_row.quantity	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.stock_row.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.stock_row.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.stock_row.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.stock_row.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.part_change.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.part_change.part	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.part_change.since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.part_change.change_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.model.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.model.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.model.training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.model.model_kind	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.model.is_baseline	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.model.passed_gate	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.model.signature	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.model.tuned	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.model.manifest_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.model.gate_manifest_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.promotion.promotion_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.promotion.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.promotion.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.promotion.replaced_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.promotion.action	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.promotion.actor	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.promotion.effective_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.trial.training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.trial.trial	157db7df530023575515d366c9b672e8
column	tailwatch_store.trial.tuner	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.trial.choices	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.trial.loss	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.trial.seconds	4bca24304861acde5770fdbe3cc2503b
column	tailwatch_store.q_value.training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.q_value.q_state	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.q_value.q_action	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.q_value.q_value	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.scoring.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.scoring.recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.scoring.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.scoring.basis	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.scoring.passed	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.scoring.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.scoring.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.unpublished_scoring.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.unpublished_scoring.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.unpublished_scoring.recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.unpublished_scoring.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.unpublished_scoring.basis	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.unpublished_scoring.passed	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.measurement.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.measurement.name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.measurement.value	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.measurement.unit	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert_event.event_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.alert_event.alert_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.alert_event.event	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert_event.night	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.alert_event.happened_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.alert_event.actor	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert_event.note	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert_event.severity	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert_event.status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert_event.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.outlook.night	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.outlook.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.position	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.part	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.serial	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.last_data_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.outlook.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.outlook.observed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.outlook.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.outlook.use_per_day	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.outlook.due_date	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.outlook.next_visit	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.outlook.next_visit_name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.outlook.failure_probability	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.outlook.last_safe_visit	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.outlook.moved_days	157db7df530023575515d366c9b672e8
column	tailwatch_store.outlook.moved_by	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.demand.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.demand.within_days	157db7df530023575515d366c9b672e8
column	tailwatch_store.demand.installed	157db7df530023575515d366c9b672e8
column	tailwatch_store.demand.expected	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.demand.expected_low	157db7df530023575515d366c9b672e8
column	tailwatch_store.demand.expected_high	157db7df530023575515d366c9b672e8
column	tailwatch_store.demand.at_least	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.demand.parts_unknown	157db7df530023575515d366c9b672e8
column	tailwatch_store.demand.basis	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_norm.training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.input_norm.channel	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_norm.usual	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.input_norm.spread	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.input_shift.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_shift.night	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.input_shift.channel	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_shift.training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.input_shift.newest_recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.input_shift.known_recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.input_shift.recordings	157db7df530023575515d366c9b672e8
column	tailwatch_store.input_shift.recent	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.input_shift.shift	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.input_shift.drifted	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.model_card.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.simulated	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.model_card.recordings	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.parts	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.tails	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.first_observed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.model_card.last_observed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.model_card.failures	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.groups_are	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.model_card.fitted_groups	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.held_out_recordings	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.refitted	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.model_card.previous_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.previous_groups	157db7df530023575515d366c9b672e8
column	tailwatch_store.model_card.metric_names	a5b6c7aec22eec94d8bb631f0d5704a6
column	tailwatch_store.model_card.calibration	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.model_card.influence_is	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.label_count.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.label_count.place	157db7df530023575515d366c9b672e8
column	tailwatch_store.label_count.component	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.label_count.state	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.label_count.state_words	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.label_count.recordings	157db7df530023575515d366c9b672e8
column	tailwatch_store.label_count.held_out_recordings	157db7df530023575515d366c9b672e8
column	tailwatch_store.influence.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.influence.channel	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.influence.share	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.definitions.sha256	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.definitions.applied_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.notice.kind	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.notice.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.notice.subject	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.notice.notice	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.notice.since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.life.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.life.unit	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.life.rul	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.life.rul_low	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.life.rul_high	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.life.horizon	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.life.use_per_day	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.life.evidence	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.life.result_status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.life.by_age	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.finding.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.finding.component	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.finding.state	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.finding.healthy	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.finding.probability	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.finding.onset_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.finding.evidence	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.finding.charts	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.finding.result_status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.finding.grave	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.position_state.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.position	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.position_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.position_state.part	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.serial	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.removed	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.position_state.last_data_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.position_state.last_rejected_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.position_state.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.position_state.observed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.position_state.model_version	157db7df530023575515d366c9b672e8
column	tailwatch_store.position_state.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.position_state.passed	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.position_state.use_per_day	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.position_state.use_source	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.result_status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.reason	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.position_state.life_scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.position_state.life_observed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.alert.alert_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.alert.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.part	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.component	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.position	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.serial	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.kind	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.state	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.severity	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.ata_chapter	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.evidence	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.action	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.first_seen_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.alert.last_seen_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.alert.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.alert.opening_recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.alert.opened_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.alert.status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.snoozed_until	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.alert.closed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.alert.outcome	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.component_found	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.state_found	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.alert.grave	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.feed.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed.system	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed.simulated	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.feed.stale_after	d2e16d3f793e62737a6cdf2d54b0d9c1
column	tailwatch_store.feed.definition	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.feed.units	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.feed.retired	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.feed.ata_chapter	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed.life_component	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed.life_action	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed.watched_since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.feed.retired_on_purpose	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.installation_row.row_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.installation_row.row_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.serial	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.position	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.installed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.installation_row.removed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.installation_row.removed_at_is_day	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.installation_row.removal_reason	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.installation_row.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.installation_row.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.installation_row.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.installation_row.system	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_row.ata_chapter	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.inspection_row.row_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.inspection_row.row_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.inspection_row.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.inspection_row.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.inspection_row.position	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.inspection_row.component	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.inspection_row.state	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.inspection_row.from_time	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.inspection_row.to_time	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.inspection_row.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.inspection_row.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.inspection_row.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.inspection_row.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.inspection_row.system	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.attribution.kind	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.attribution.subject	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.attribution.position_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.attribution.system	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.utilisation_row.row_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.utilisation_row.row_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.utilisation_row.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.utilisation_row.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.utilisation_row.cycles_per_day	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.utilisation_row.hours_per_day	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.utilisation_row.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.utilisation_row.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.utilisation_row.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.utilisation_row.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.utilisation_row.month	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.utilisation_row.date	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.utilisation_row.hours	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.utilisation_row.cycles	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.visit_row.row_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.visit_row.row_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.visit_row.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.visit_row.starts_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.visit_row.visit	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.visit_row.station	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.visit_row.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.visit_row.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.visit_row.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.visit_row.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.visit_row.starts_at_is_day	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.weibull_life.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.weibull_life.failures	157db7df530023575515d366c9b672e8
column	tailwatch_store.weibull_life.censored	157db7df530023575515d366c9b672e8
column	tailwatch_store.weibull_life.shape	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.weibull_life.scale_days	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.weibull_life.b10_days	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.weibull_life.median_days	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.weibull_life.complete_since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.weibull_life.complete_since_inferred	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.problem.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.problem.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.problem.column_name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.problem.action	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.problem.count	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.problem.reason	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.training.training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.training.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.training.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.training.effective_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.training.cause	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.training.outcome	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.training.verdict	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.training.seed	157db7df530023575515d366c9b672e8
column	tailwatch_store.training.fingerprints	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.training.held_out_groups	157db7df530023575515d366c9b672e8
column	tailwatch_store.training.held_out_metrics	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.training.seconds	4bca24304861acde5770fdbe3cc2503b
column	tailwatch_store.training.folds	157db7df530023575515d366c9b672e8
column	tailwatch_store.training.trials	157db7df530023575515d366c9b672e8
column	tailwatch_store.training.failed	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.gate_check.training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.gate_check.place	157db7df530023575515d366c9b672e8
column	tailwatch_store.gate_check.rival	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.gate_check.measure	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.gate_check.groups	157db7df530023575515d366c9b672e8
column	tailwatch_store.gate_check.value	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.gate_check.rival_value	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.gate_check.bound	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.gate_check.margin	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.gate_check.outcome	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_change.change_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.input_change.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_change.since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.input_change.subject	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_change.what_changed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_change.signature	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.input_change.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.input_change.accepted_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.input_change.accepted_by	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_change.note	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_change.accepted_until	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.input_change.accepted_training_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.held_span.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.held_span.position_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.held_span.since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.held_span.until	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.held_span.reason	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.held_span.change_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.input_watch.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.input_watch.history_until	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.input_watch.history_recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.input_watch.recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.input_watch.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file.path	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file.sha256	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file.size_bytes	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file.stamp	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file.status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file.reason	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file.was_accepted	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.file.reading_digest	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file.data_rows	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file.batch_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.file.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.file.seen_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.file.raw_path	916268636c08cedd4e8d48a437701291
column	tailwatch_store.file.superseded_by	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file.conflicts_with	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file_event.event_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file_event.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.file_event.event	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file_event.happened_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.file_event.actor	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.file_event.note	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.held_change.recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.held_change.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.held_change.rival_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.aircraft.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.aircraft.from_records	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.run.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.run.kind	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.run.as_of	5fc732311905cb27e82d67f4f6511f7f
column	tailwatch_store.run.airflow_run_id	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.run.feeds	a5b6c7aec22eec94d8bb631f0d5704a6
column	tailwatch_store.run.status	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.run.started_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.run.finished_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.run.lock_key	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.run.closed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.schema_object.kind	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.schema_object.name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.schema_object.digest	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_installation.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_installation.row_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.feed_installation_basis.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_installation_basis.digest	49057168d24dc9566533ec48326ced2c
column	tailwatch_store.unused.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.unused.kind	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.unused.name	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.unused.path	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.unused.digest	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.unused.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.feed_event.event_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.feed_event.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_event.event	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_event.happened_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.feed_event.actor	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_event.note	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.recording.recording_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.recording.position_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.recording.observed_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.recording.accepted	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.recording.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.recording.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.recording.batch_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.recording.slot	157db7df530023575515d366c9b672e8
column	tailwatch_store.recording.sample_count	157db7df530023575515d366c9b672e8
column	tailwatch_store.recording.content_hash	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.recording.withdrawn	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.recording.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.recording.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.recording.missing_share	4bca24304861acde5770fdbe3cc2503b
column	tailwatch_store.recording.source_samples	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.recording.first_file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.installation_period.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.position_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.installation_period.part	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.serial	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.installation_period.until	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.installation_period.removal_reason	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.certain_since	78a4814f9534f1fcc5c04078c5611170
\.



COPY tailwatch_store.scoring (scoring_id, recording_id, model_version, basis, passed, run_id, retired_run_id) FROM stdin;
1	9	1	3	t	2	\N
2	10	1	3	t	2	\N
3	11	1	3	t	2	\N
4	12	1	3	t	2	\N
5	1	2	2	\N	2	\N
6	2	2	2	\N	2	\N
7	3	2	2	\N	2	\N
8	4	2	2	\N	2	\N
9	5	2	2	\N	2	\N
10	6	2	2	\N	2	\N
11	7	2	2	\N	2	\N
12	8	2	2	\N	2	\N
13	13	3	8	t	2	\N
14	14	3	8	t	2	\N
15	15	3	8	t	2	\N
16	16	3	8	t	2	\N
17	17	3	8	t	2	\N
18	18	3	9	t	2	\N
19	19	3	9	t	2	\N
20	20	3	9	t	2	\N
21	21	3	9	t	2	\N
22	22	3	9	t	2	\N
23	23	3	11	t	2	\N
24	24	3	11	t	2	\N
25	25	3	11	t	2	\N
26	26	3	11	t	2	\N
27	27	3	11	t	2	\N
28	28	3	6	t	2	\N
29	29	3	6	t	2	\N
30	30	3	6	t	2	\N
31	31	3	6	t	2	\N
32	32	3	6	t	2	\N
33	33	3	15	t	2	\N
34	34	3	15	t	2	\N
35	35	3	15	t	2	\N
36	36	3	15	t	2	\N
37	37	3	15	t	2	\N
38	38	3	13	t	2	\N
39	39	3	13	t	2	\N
40	40	3	13	t	2	\N
41	41	3	13	t	2	\N
42	42	3	13	t	2	\N
43	43	3	12	t	2	\N
44	44	3	12	t	2	\N
45	45	3	12	t	2	\N
46	46	3	12	t	2	\N
47	47	3	12	t	2	\N
48	48	3	14	t	2	\N
49	49	3	14	t	2	\N
50	50	3	14	t	2	\N
51	51	3	14	t	2	\N
52	52	3	14	t	2	\N
53	53	3	5	t	2	\N
54	54	3	5	t	2	\N
55	55	3	5	t	2	\N
56	56	3	5	t	2	\N
57	57	3	5	t	2	\N
58	58	3	7	t	2	\N
59	59	3	7	t	2	\N
60	60	3	7	t	2	\N
61	61	3	7	t	2	\N
62	62	3	7	t	2	\N
63	63	3	16	t	2	\N
64	64	3	16	t	2	\N
65	65	3	16	t	2	\N
66	66	3	16	t	2	\N
67	67	3	16	t	2	\N
68	68	3	10	t	2	\N
69	69	3	10	t	2	\N
70	70	3	10	t	2	\N
71	71	3	10	t	2	\N
72	72	3	10	t	2	\N
73	73	3	8	t	2	\N
74	74	3	8	t	2	\N
75	75	3	8	t	2	\N
76	76	3	8	t	2	\N
77	77	3	8	t	2	\N
78	78	3	9	t	2	\N
79	79	3	9	t	2	\N
80	80	3	9	t	2	\N
81	81	3	9	t	2	\N
82	82	3	9	t	2	\N
83	83	3	11	t	2	\N
84	84	3	11	t	2	\N
85	85	3	11	t	2	\N
86	86	3	11	t	2	\N
87	87	3	11	t	2	\N
88	88	3	6	t	2	\N
89	89	3	6	t	2	\N
90	90	3	6	t	2	\N
91	91	3	6	t	2	\N
92	92	3	6	t	2	\N
93	93	3	15	t	2	\N
94	94	3	15	t	2	\N
95	95	3	15	t	2	\N
96	96	3	15	t	2	\N
97	97	3	15	t	2	\N
98	98	3	13	t	2	\N
99	99	3	13	t	2	\N
100	100	3	13	t	2	\N
101	101	3	13	t	2	\N
102	102	3	13	t	2	\N
103	103	3	12	t	2	\N
104	104	3	12	t	2	\N
105	105	3	12	t	2	\N
106	106	3	12	t	2	\N
107	107	3	12	t	2	\N
108	108	3	14	t	2	\N
109	109	3	14	t	2	\N
110	110	3	14	t	2	\N
111	111	3	14	t	2	\N
112	112	3	14	t	2	\N
113	113	3	5	t	2	\N
114	114	3	5	t	2	\N
115	115	3	5	t	2	\N
116	116	3	5	t	2	\N
117	117	3	5	t	2	\N
118	118	3	7	t	2	\N
119	119	3	7	t	2	\N
120	120	3	7	t	2	\N
121	121	3	7	t	2	\N
122	122	3	7	t	2	\N
123	123	3	16	t	2	\N
124	124	3	16	t	2	\N
125	125	3	16	t	2	\N
126	126	3	16	t	2	\N
127	127	3	16	t	2	\N
128	128	3	10	t	2	\N
129	129	3	10	t	2	\N
130	130	3	10	t	2	\N
131	131	3	10	t	2	\N
132	132	3	10	t	2	\N
133	133	5	17	t	2	\N
134	134	4	0	f	2	\N
135	135	4	0	f	2	\N
136	136	4	0	f	2	\N
137	137	4	0	f	2	\N
\.



COPY tailwatch_store.stage (stage_id, run_id, stage, feed, shard, status, summary, started_at, finished_at) FROM stdin;
1	1	records	\N	\N	succeeded	8 files: 8 accepted	2027-01-09 23:25:06.459444+00	2027-01-09 23:25:07.813354+00
2	1	queue	sim-apu	\N	succeeded	new files in 1 shard	2027-01-09 23:25:07.849073+00	2027-01-09 23:25:07.887238+00
3	1	queue	sim-bearing	\N	succeeded	new files in 1 shard	2027-01-09 23:25:07.922253+00	2027-01-09 23:25:07.957492+00
4	1	queue	sim-engine	\N	succeeded	new files in 1 shard	2027-01-09 23:25:07.991049+00	2027-01-09 23:25:08.025862+00
5	1	queue	sim-flight-control	\N	succeeded	new files in 1 shard	2027-01-09 23:25:08.060563+00	2027-01-09 23:25:08.094979+00
6	1	queue	sim-hydraulic	\N	succeeded	new files in 1 shard	2027-01-09 23:25:08.133795+00	2027-01-09 23:25:08.170416+00
7	1	ingest	sim-apu	1	succeeded	4 files: 4 read	2027-01-09 23:25:08.25146+00	2027-01-09 23:25:08.476594+00
8	1	ingest	sim-bearing	1	succeeded	4 files: 4 read	2027-01-09 23:25:08.340166+00	2027-01-09 23:25:08.556727+00
10	1	validate	sim-bearing	\N	succeeded	8 recordings: 8 accepted	2027-01-09 23:25:08.707291+00	2027-01-09 23:25:09.357065+00
9	1	validate	sim-apu	\N	succeeded	4 recordings: 4 accepted	2027-01-09 23:25:08.61693+00	2027-01-09 23:25:09.457725+00
11	1	score	sim-bearing	\N	succeeded	no model to score with	2027-01-09 23:25:09.607149+00	2027-01-09 23:25:09.628002+00
12	1	score	sim-apu	\N	succeeded	no model to score with	2027-01-09 23:25:09.74717+00	2027-01-09 23:25:09.768393+00
13	1	ingest	sim-engine	1	succeeded	2 files: 2 read	2027-01-09 23:25:09.8246+00	2027-01-09 23:25:09.976728+00
14	1	ingest	sim-flight-control	1	succeeded	1 file: 1 read	2027-01-09 23:25:09.944387+00	2027-01-09 23:25:10.1306+00
15	1	validate	sim-engine	\N	succeeded	120 recordings: 120 accepted	2027-01-09 23:25:10.126539+00	2027-01-09 23:25:11.016716+00
17	1	score	sim-engine	\N	succeeded	no model to score with	2027-01-09 23:25:11.267997+00	2027-01-09 23:25:11.288241+00
16	1	validate	sim-flight-control	\N	succeeded	1 recording: 1 accepted	2027-01-09 23:25:10.317102+00	2027-01-09 23:25:11.5087+00
18	1	ingest	sim-hydraulic	1	succeeded	4 files: 4 read	2027-01-09 23:25:11.432629+00	2027-01-09 23:25:11.67884+00
19	1	score	sim-flight-control	\N	succeeded	no model to score with	2027-01-09 23:25:11.687809+00	2027-01-09 23:25:11.714702+00
20	1	validate	sim-hydraulic	\N	succeeded	4 recordings: 4 accepted	2027-01-09 23:25:11.798916+00	2027-01-09 23:25:12.21246+00
21	1	score	sim-hydraulic	\N	succeeded	no model to score with	2027-01-09 23:25:12.372945+00	2027-01-09 23:25:12.382912+00
22	1	plan	\N	\N	succeeded	0 alerts; no change	2027-01-09 23:25:12.458858+00	2027-01-09 23:25:13.252583+00
23	1	report	\N	\N	succeeded	/workspace/reports/2027-01-09/index.html	2027-01-09 23:25:13.274521+00	2027-01-09 23:25:13.714169+00
24	2	records	\N	\N	succeeded	no new files	2027-01-09 23:25:14.044639+00	2027-01-09 23:25:14.07755+00
25	2	queue	sim-apu	\N	succeeded	no new files	2027-01-09 23:25:14.108934+00	2027-01-09 23:25:14.140137+00
26	2	queue	sim-bearing	\N	succeeded	no new files	2027-01-09 23:25:14.175941+00	2027-01-09 23:25:14.200414+00
27	2	queue	sim-engine	\N	succeeded	no new files	2027-01-09 23:25:14.230276+00	2027-01-09 23:25:14.258971+00
28	2	queue	sim-flight-control	\N	succeeded	no new files	2027-01-09 23:25:14.286418+00	2027-01-09 23:25:14.315258+00
29	2	queue	sim-hydraulic	\N	succeeded	no new files	2027-01-09 23:25:14.341241+00	2027-01-09 23:25:14.368542+00
30	2	validate	sim-apu	\N	succeeded	nothing new	2027-01-09 23:25:14.433145+00	2027-01-09 23:25:14.451797+00
31	2	validate	sim-bearing	\N	succeeded	nothing new	2027-01-09 23:25:14.477281+00	2027-01-09 23:25:14.49274+00
32	2	score	sim-apu	1	succeeded	4 recordings scored	2027-01-09 23:25:14.665108+00	2027-01-09 23:25:14.852119+00
34	2	score	sim-apu	\N	succeeded	4 recordings published, by version 1 (two-layer LSTM)	2027-01-09 23:25:14.949319+00	2027-01-09 23:25:15.102115+00
35	2	validate	sim-engine	\N	succeeded	nothing new	2027-01-09 23:25:15.221754+00	2027-01-09 23:25:15.243761+00
33	2	score	sim-bearing	1	succeeded	8 recordings scored	2027-01-09 23:25:14.853182+00	2027-01-09 23:25:15.327016+00
37	2	score	sim-bearing	\N	succeeded	8 recordings published, by version 2 (three-trend LSTM)	2027-01-09 23:25:15.590116+00	2027-01-09 23:25:15.754897+00
36	2	score	sim-engine	1	succeeded	120 recordings scored	2027-01-09 23:25:15.515824+00	2027-01-09 23:25:15.814149+00
38	2	validate	sim-flight-control	\N	succeeded	nothing new	2027-01-09 23:25:15.893429+00	2027-01-09 23:25:15.925997+00
39	2	score	sim-engine	\N	succeeded	120 recordings published, by version 3 (attention transformer)	2027-01-09 23:25:15.96661+00	2027-01-09 23:25:16.175605+00
41	2	validate	sim-hydraulic	\N	succeeded	nothing new	2027-01-09 23:25:16.312013+00	2027-01-09 23:25:16.33811+00
40	2	score	sim-flight-control	1	succeeded	1 recording scored	2027-01-09 23:25:16.159987+00	2027-01-09 23:25:16.428675+00
43	2	score	sim-flight-control	\N	succeeded	1 recording published, by version 5 (multi-task LSTM)	2027-01-09 23:25:16.612395+00	2027-01-09 23:25:16.753821+00
42	2	score	sim-hydraulic	1	succeeded	4 recordings scored	2027-01-09 23:25:16.530512+00	2027-01-09 23:25:16.78476+00
44	2	score	sim-hydraulic	\N	succeeded	4 recordings published, by version 4 (attention multi-task CNN)	2027-01-09 23:25:16.884832+00	2027-01-09 23:25:17.03297+00
45	2	plan	\N	\N	succeeded	2 alerts; tonight 2 opened	2027-01-09 23:25:17.111835+00	2027-01-09 23:25:18.355624+00
46	2	report	\N	\N	succeeded	/workspace/reports/2027-01-09/index.html	2027-01-09 23:25:18.393897+00	2027-01-09 23:25:18.678796+00
\.



COPY tailwatch_store.stock_row (row_id, row_key, part_number, location, quantity, file_id, source_row, run_id, retired_run_id) FROM stdin;
1	SIM-ENGINE|	SIM-ENGINE	\N	1	2	2	1	\N
2	SIM-APU|	SIM-APU	\N	0	2	3	1	\N
3	SIM-HYDRAULIC|	SIM-HYDRAULIC	\N	2	2	4	1	\N
4	SIM-BEARING|	SIM-BEARING	\N	4	2	5	1	\N
\.



COPY tailwatch_store.training (training_id, feed, run_id, effective_at, cause, outcome, verdict, seed, fingerprints, held_out_groups, held_out_metrics, seconds, folds, trials, failed) FROM stdin;
1	sim-apu	1	2027-01-09 23:23:49.281783+00	asked for	promoted	the candidate is no worse than the baseline on 13 held-out groups	0	{"count": 780, "labels": "282ea061", "settings": "a76859cf04097f7e2299ca36b1a2dac794dbd4a229ce356dc763defff617b66e", "recordings": "1492cd82a"}	13	{"baseline": {"share of apu states right": 1.0, "share of recordings abnormal": 0.0}, "candidate": {"share of apu states right": 1.0, "share of recordings abnormal": 0.0}}	6.657574	1	\N	f
2	sim-bearing	1	2027-01-09 23:24:11.396168+00	asked for	promoted	the candidate is no worse than the baseline on 10 held-out groups	0	{"count": 576, "labels": "0", "settings": "6b4bede5ad212530de2f43d189f30fba2dce64e6ccf3785cdfca6744beb2ca92", "recordings": "595114c44"}	2	{"baseline": {"entropy_rmse": 0.0007353616341860768, "mean_error_percent": 0.02603137374083075, "ratio_to_last_value": 1.0, "nash_sutcliffe_efficiency": 0.45877527838736487}, "candidate": {"entropy_rmse": 0.0005356624556965519, "mean_error_percent": 0.017720968108051655, "ratio_to_last_value": 0.7284340531165203, "nash_sutcliffe_efficiency": 0.7128174112494348}}	28.71136	4	\N	f
3	sim-engine	1	2027-01-09 23:24:53.0911+00	asked for	promoted	the candidate is no worse than the baseline on 23 held-out groups	0	{"count": 16332, "labels": "ffffffff0b11bfd3", "settings": "ae74fb897bbfd27dea23bce5916f7985013f81280ae4fe672cfecc3d2c5ffcf6", "recordings": "ffffffc333c22c71"}	7	{"baseline": {"RMSE in cycles": 19.540129812881894, "interval width in cycles": 26.92143083037581, "share of lives inside their interval, on all flights": 0.9719175076788065}, "candidate": {"RMSE in cycles": 4.8418641289771225, "interval width in cycles": 9.144308559246182, "share of lives inside their interval, on all flights": 0.9995612110574813}}	61.22153	3	\N	f
4	sim-hydraulic	1	2027-01-09 23:25:00.01004+00	asked for	promoted	the candidate is no worse than the baseline on 13 held-out groups	0	{"count": 780, "labels": "1987dffa61", "settings": "a11d986fdfea54fa9b0ac9ba2279025fbc9dbfdfe4ea928cf0bae4abf5d316b2", "recordings": "9effb4312"}	13	{"baseline": {"share of all states right": 0.9923076923076923, "share of pump states right": 0.9923076923076923, "share of valve states right": 0.9923076923076923, "share of cooler states right": 0.9923076923076923, "share of recordings abnormal": 0.007692307692307693, "share of accumulator states right": 0.9923076923076923}, "candidate": {"share of all states right": 0.9903846153846154, "share of pump states right": 0.9846153846153847, "share of valve states right": 0.9923076923076923, "share of cooler states right": 0.9923076923076923, "share of recordings abnormal": 0.007692307692307693, "share of accumulator states right": 0.9923076923076923}}	4.3909497	1	\N	f
5	sim-flight-control	1	2027-01-09 23:25:03.204015+00	asked for	promoted	the candidate is no worse than the baseline on 13 held-out groups	0	{"count": 72, "labels": "0", "settings": "3c8d10ff8ee691312e3cdac37ddf57b25678ac3f34daca119b34495b9aa3c309", "recordings": "fffffffd01eb574f"}	6	{"baseline": {"roll forecast RMSE at 1 s": 0.7417595989506017, "roll forecast RMSE at 3 s": 2.118294726953057, "roll forecast RMSE at 5 s": 3.349842196240325, "pitch forecast RMSE at 1 s": 0.11177067249077818, "pitch forecast RMSE at 3 s": 0.30733377592040834, "pitch forecast RMSE at 5 s": 0.4667731187839518, "forecast error, as a share of the last value's": 1.0}, "candidate": {"roll forecast RMSE at 1 s": 0.36014469181566117, "roll forecast RMSE at 3 s": 1.3493657903227592, "roll forecast RMSE at 5 s": 2.3346798485461444, "pitch forecast RMSE at 1 s": 0.06053536007219498, "pitch forecast RMSE at 3 s": 0.22217380070879306, "pitch forecast RMSE at 5 s": 0.38044057647493895, "forecast error, as a share of the last value's": 0.731998945274689}}	43.74532	2	\N	f
\.



COPY tailwatch_store.trial (training_id, trial, tuner, choices, loss, seconds) FROM stdin;
\.



COPY tailwatch_store.unpublished_scoring (scoring_id, feed, recording_id, model_version, basis, passed) FROM stdin;
\.



COPY tailwatch_store.unused (feed, kind, name, path, digest, run_id) FROM stdin;
sim-flight-control	column	air_temperature	SIM-003/SIM-003_20270108T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	fuel_flow	SIM-003/SIM-003_20270108T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	ground_speed	SIM-003/SIM-003_20270108T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	heading	SIM-003/SIM-003_20270108T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	latitude	SIM-003/SIM-003_20270108T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	longitude	SIM-003/SIM-003_20270108T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-hydraulic	column	accumulator_pressure	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	actuator_pressure	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	ambient	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	case_drain_flow	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	case_drain_temp	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	cooler_inlet_temp	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	cooler_outlet_temp	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	cooler_pressure_drop	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	filter_pressure_drop	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	motor_power	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	pump_vibration	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	reservoir_level	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	reservoir_temp	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	return_pressure	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	supply_flow	2027-01-08/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
\.



COPY tailwatch_store.utilisation_row (row_id, row_key, feed, tail, cycles_per_day, hours_per_day, file_id, source_row, run_id, retired_run_id, month, date, hours, cycles) FROM stdin;
\.



COPY tailwatch_store.validation (run_id, batch_id, expectation, column_name, arguments, checked, failed) FROM stdin;
1	2	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	8	0
1	2	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	8	0
1	2	expect_column_values_to_be_between	loudness	{"column": "loudness", "min_value": 1}	8	0
1	2	expect_column_values_to_be_between	clipped_share	{"column": "clipped_share", "max_value": 0.02}	8	0
1	1	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	4	0
1	1	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	4	0
1	1	expect_column_values_to_be_between	sample_period	{"column": "sample_period", "max_value": 8}	4	0
1	1	expect_column_values_to_be_between	speed	{"column": "speed", "max_value": 200.0002, "min_value": -10.0002}	4	0
1	1	expect_column_values_to_be_between	egt	{"column": "egt", "max_value": 1500.0015, "min_value": -90.0015}	4	0
1	1	expect_column_values_to_be_between	oil_temp	{"column": "oil_temp", "max_value": 1500.0015, "min_value": -90.0015}	4	0
1	1	expect_column_values_to_be_between	oil_qty	{"column": "oil_qty", "max_value": 50.00005, "min_value": -0.000049999999999999996}	4	0
1	1	expect_column_values_to_be_between	ambient	{"column": "ambient", "max_value": 1500.0015, "min_value": -90.0015}	4	0
1	1	expect_column_values_to_be_between	altitude	{"column": "altitude", "max_value": 60000.06, "min_value": -2000.06}	4	0
1	3	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	120	0
1	3	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	120	0
1	3	expect_column_values_to_be_between	cycle	{"column": "cycle", "max_value": 200000, "min_value": 0}	120	0
1	3	expect_column_values_to_be_between	altitude	{"column": "altitude", "max_value": 60000.06, "min_value": -2000.06}	120	0
1	3	expect_column_values_to_be_between	mach	{"column": "mach", "max_value": 100.0001, "min_value": -10.0001}	120	0
1	3	expect_column_values_to_be_between	tat	{"column": "tat", "max_value": 1500.0015, "min_value": -90.0015}	120	0
1	3	expect_column_values_to_be_between	n1	{"column": "n1", "max_value": 200.0002, "min_value": -10.0002}	120	0
1	3	expect_column_values_to_be_between	egt	{"column": "egt", "max_value": 1500.0015, "min_value": -90.0015}	120	0
1	3	expect_column_values_to_be_between	n2	{"column": "n2", "max_value": 200.0002, "min_value": -10.0002}	120	0
1	3	expect_column_values_to_be_between	fuel_flow	{"column": "fuel_flow", "max_value": 20000.02, "min_value": -0.02}	120	0
1	3	expect_column_values_to_be_between	t3	{"column": "t3", "max_value": 1500.0015, "min_value": -90.0015}	120	0
1	3	expect_column_values_to_be_between	ps3	{"column": "ps3", "max_value": 1000.001, "min_value": -0.001}	120	0
1	3	expect_column_values_to_be_between	oil_temp	{"column": "oil_temp", "max_value": 1500.0015, "min_value": -90.0015}	120	0
1	3	expect_column_values_to_be_between	oil_pressure	{"column": "oil_pressure", "max_value": 1000.001, "min_value": -0.001}	120	0
1	3	expect_column_values_to_be_between	vibration	{"column": "vibration", "max_value": 100.0001, "min_value": -10.0001}	120	0
1	4	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	1	0
1	4	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	1	0
1	4	expect_column_values_to_be_between	airborne_seconds	{"column": "airborne_seconds", "min_value": 60}	1	0
1	4	expect_column_values_to_be_between	pitch	{"column": "pitch", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	roll	{"column": "roll", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	elevator_left	{"column": "elevator_left", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	elevator_right	{"column": "elevator_right", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	aileron_left	{"column": "aileron_left", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	aileron_right	{"column": "aileron_right", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	rudder	{"column": "rudder", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	stabiliser	{"column": "stabiliser", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	column	{"column": "column", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	wheel	{"column": "wheel", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	pedal	{"column": "pedal", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	angle_of_attack	{"column": "angle_of_attack", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	flap	{"column": "flap", "max_value": 180.00018, "min_value": -180.00018}	1	0
1	4	expect_column_values_to_be_between	pitch_rate	{"column": "pitch_rate", "max_value": 200.0002, "min_value": -200.0002}	1	0
1	4	expect_column_values_to_be_between	roll_rate	{"column": "roll_rate", "max_value": 200.0002, "min_value": -200.0002}	1	0
1	4	expect_column_values_to_be_between	vertical_g	{"column": "vertical_g", "max_value": 50.00005, "min_value": -50.00005}	1	0
1	4	expect_column_values_to_be_between	lateral_g	{"column": "lateral_g", "max_value": 50.00005, "min_value": -50.00005}	1	0
1	4	expect_column_values_to_be_between	airspeed	{"column": "airspeed", "max_value": 600.0006, "min_value": -10.0006}	1	0
1	4	expect_column_values_to_be_between	altitude	{"column": "altitude", "max_value": 60000.06, "min_value": -2000.06}	1	0
1	4	expect_column_values_to_be_between	vertical_speed	{"column": "vertical_speed", "max_value": 30000.03, "min_value": -30000.03}	1	0
1	4	expect_column_values_to_be_between	n1	{"column": "n1", "max_value": 200.0002, "min_value": -10.0002}	1	0
1	4	expect_column_values_to_be_between	mach	{"column": "mach", "max_value": 100.0001, "min_value": -10.0001}	1	0
1	5	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	4	0
1	5	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	4	0
1	5	expect_column_values_to_be_between	sample_count	{"column": "sample_count", "min_value": 10}	4	0
1	5	expect_column_values_to_be_between	pump_pressure	{"column": "pump_pressure", "max_value": 700.0007, "min_value": -5.0007}	4	0
1	5	expect_column_values_to_be_between	system_pressure	{"column": "system_pressure", "max_value": 700.0007, "min_value": -5.0007}	4	0
\.



COPY tailwatch_store.visit_row (row_id, row_key, tail, starts_at, visit, station, file_id, source_row, run_id, retired_run_id, starts_at_is_day) FROM stdin;
1	SIM-003|2027-02-14 23:00:00+00:00	SIM-003	2027-02-14 23:00:00+00	line check	\N	6	2	1	\N	f
2	SIM-003|2027-02-21 23:00:00+00:00	SIM-003	2027-02-21 23:00:00+00	A-check	\N	6	3	1	\N	f
3	SIM-003|2027-02-28 23:00:00+00:00	SIM-003	2027-02-28 23:00:00+00	line check	\N	6	4	1	\N	f
4	SIM-003|2027-03-07 23:00:00+00:00	SIM-003	2027-03-07 23:00:00+00	line check	\N	6	5	1	\N	f
\.



COPY tailwatch_store.weibull_life (part_number, failures, censored, shape, scale_days, b10_days, median_days, complete_since, complete_since_inferred) FROM stdin;
SIM-APU	0	1	\N	\N	\N	\N	\N	f
SIM-BEARING	0	2	\N	\N	\N	\N	\N	f
SIM-ENGINE	1	3	\N	\N	\N	\N	\N	f
SIM-HYDRAULIC	0	1	\N	\N	\N	\N	\N	f
\.



SELECT pg_catalog.setval('tailwatch_store.alert_alert_id_seq', 2, true);



SELECT pg_catalog.setval('tailwatch_store.alert_event_event_id_seq', 2, true);



SELECT pg_catalog.setval('tailwatch_store.batch_batch_id_seq', 5, true);



SELECT pg_catalog.setval('tailwatch_store.feed_event_event_id_seq', 1, false);



SELECT pg_catalog.setval('tailwatch_store.file_event_event_id_seq', 1, false);



SELECT pg_catalog.setval('tailwatch_store.file_file_id_seq', 23, true);



SELECT pg_catalog.setval('tailwatch_store.input_change_change_id_seq', 1, false);



SELECT pg_catalog.setval('tailwatch_store.inspection_row_row_id_seq', 8, true);



SELECT pg_catalog.setval('tailwatch_store.installation_row_row_id_seq', 8, true);



SELECT pg_catalog.setval('tailwatch_store.model_model_version_seq', 100, false);



SELECT pg_catalog.setval('tailwatch_store.monitored_position_position_id_seq', 17, true);



SELECT pg_catalog.setval('tailwatch_store.part_change_change_id_seq', 18, true);



SELECT pg_catalog.setval('tailwatch_store.promotion_promotion_id_seq', 100, false);



SELECT pg_catalog.setval('tailwatch_store.recording_recording_id_seq', 137, true);



SELECT pg_catalog.setval('tailwatch_store.run_run_id_seq', 2, true);



SELECT pg_catalog.setval('tailwatch_store.scoring_scoring_id_seq', 137, true);



SELECT pg_catalog.setval('tailwatch_store.stage_stage_id_seq', 46, true);



SELECT pg_catalog.setval('tailwatch_store.stock_row_row_id_seq', 4, true);



SELECT pg_catalog.setval('tailwatch_store.training_training_id_seq', 100, false);



SELECT pg_catalog.setval('tailwatch_store.utilisation_row_row_id_seq', 1, false);



SELECT pg_catalog.setval('tailwatch_store.visit_row_row_id_seq', 4, true);



ALTER TABLE ONLY tailwatch_store.aircraft
    ADD CONSTRAINT aircraft_pkey PRIMARY KEY (tail);



ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_pkey PRIMARY KEY (event_id);



ALTER TABLE ONLY tailwatch_store.alert
    ADD CONSTRAINT alert_pkey PRIMARY KEY (alert_id);



ALTER TABLE ONLY tailwatch_store.attribution
    ADD CONSTRAINT attribution_pkey PRIMARY KEY (kind, subject, position_key);



ALTER TABLE ONLY tailwatch_store.batch
    ADD CONSTRAINT batch_pkey PRIMARY KEY (batch_id);



ALTER TABLE ONLY tailwatch_store.demand
    ADD CONSTRAINT demand_pkey PRIMARY KEY (part_number, within_days);



ALTER TABLE ONLY tailwatch_store.feed_event
    ADD CONSTRAINT feed_event_pkey PRIMARY KEY (event_id);



ALTER TABLE ONLY tailwatch_store.feed_installation_basis
    ADD CONSTRAINT feed_installation_basis_pkey PRIMARY KEY (feed);



ALTER TABLE ONLY tailwatch_store.feed_installation
    ADD CONSTRAINT feed_installation_pkey PRIMARY KEY (feed, row_id);



ALTER TABLE ONLY tailwatch_store.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (feed);



ALTER TABLE ONLY tailwatch_store.file_event
    ADD CONSTRAINT file_event_pkey PRIMARY KEY (event_id);



ALTER TABLE ONLY tailwatch_store.file
    ADD CONSTRAINT file_pkey PRIMARY KEY (file_id);



ALTER TABLE ONLY tailwatch_store.finding
    ADD CONSTRAINT finding_pkey PRIMARY KEY (scoring_id, component);



ALTER TABLE ONLY tailwatch_store.gate_check
    ADD CONSTRAINT gate_check_pkey PRIMARY KEY (training_id, place);



ALTER TABLE ONLY tailwatch_store.glossary
    ADD CONSTRAINT glossary_pkey PRIMARY KEY (column_name);



ALTER TABLE ONLY tailwatch_store.held_change
    ADD CONSTRAINT held_change_pkey PRIMARY KEY (recording_id, file_id);



ALTER TABLE ONLY tailwatch_store.held_span
    ADD CONSTRAINT held_span_pkey PRIMARY KEY (position_id, since);



ALTER TABLE ONLY tailwatch_store.influence
    ADD CONSTRAINT influence_pkey PRIMARY KEY (model_version, channel);



ALTER TABLE ONLY tailwatch_store.input_change
    ADD CONSTRAINT input_change_pkey PRIMARY KEY (change_id);



ALTER TABLE ONLY tailwatch_store.input_norm
    ADD CONSTRAINT input_norm_pkey PRIMARY KEY (training_id, channel);



ALTER TABLE ONLY tailwatch_store.input_shift
    ADD CONSTRAINT input_shift_pkey PRIMARY KEY (feed, night, channel);



ALTER TABLE ONLY tailwatch_store.input_watch
    ADD CONSTRAINT input_watch_pkey PRIMARY KEY (feed);



ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_pkey PRIMARY KEY (row_id);



ALTER TABLE ONLY tailwatch_store.installation_period
    ADD CONSTRAINT installation_period_pkey PRIMARY KEY (position_id, since);



ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_pkey PRIMARY KEY (row_id);



ALTER TABLE ONLY tailwatch_store.label_count
    ADD CONSTRAINT label_count_pkey PRIMARY KEY (model_version, place);



ALTER TABLE ONLY tailwatch_store.life
    ADD CONSTRAINT life_pkey PRIMARY KEY (scoring_id);



ALTER TABLE ONLY tailwatch_store.measurement
    ADD CONSTRAINT measurement_pkey PRIMARY KEY (scoring_id, name);



ALTER TABLE ONLY tailwatch_store.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (name);



ALTER TABLE ONLY tailwatch_store.model_card
    ADD CONSTRAINT model_card_pkey PRIMARY KEY (model_version);



ALTER TABLE ONLY tailwatch_store.model
    ADD CONSTRAINT model_pkey PRIMARY KEY (model_version);



ALTER TABLE ONLY tailwatch_store.monitored_position
    ADD CONSTRAINT monitored_position_pkey PRIMARY KEY (position_id);



ALTER TABLE ONLY tailwatch_store.notice
    ADD CONSTRAINT notice_pkey PRIMARY KEY (kind, feed, subject);



ALTER TABLE ONLY tailwatch_store.outlook
    ADD CONSTRAINT outlook_pkey PRIMARY KEY (night, feed, tail, "position");



ALTER TABLE ONLY tailwatch_store.part_change
    ADD CONSTRAINT part_change_pkey PRIMARY KEY (feed, part);



ALTER TABLE ONLY tailwatch_store.plan
    ADD CONSTRAINT plan_pkey PRIMARY KEY (night);



ALTER TABLE ONLY tailwatch_store.position_state
    ADD CONSTRAINT position_state_pkey PRIMARY KEY (feed, tail, "position");



ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_pkey PRIMARY KEY (promotion_id);



ALTER TABLE ONLY tailwatch_store.q_value
    ADD CONSTRAINT q_value_pkey PRIMARY KEY (training_id, q_state, q_action);



ALTER TABLE ONLY tailwatch_store.recording
    ADD CONSTRAINT recording_pkey PRIMARY KEY (recording_id);



ALTER TABLE ONLY tailwatch_store.run
    ADD CONSTRAINT run_kind_airflow_run_id_key UNIQUE (kind, airflow_run_id);



ALTER TABLE ONLY tailwatch_store.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (run_id);



ALTER TABLE ONLY tailwatch_store.schema_object
    ADD CONSTRAINT schema_object_pkey PRIMARY KEY (kind, name);



ALTER TABLE ONLY tailwatch_store.scoring
    ADD CONSTRAINT scoring_pkey PRIMARY KEY (scoring_id);



ALTER TABLE ONLY tailwatch_store.stage
    ADD CONSTRAINT stage_pkey PRIMARY KEY (stage_id);



ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_pkey PRIMARY KEY (row_id);



ALTER TABLE ONLY tailwatch_store.training
    ADD CONSTRAINT training_pkey PRIMARY KEY (training_id);



ALTER TABLE ONLY tailwatch_store.trial
    ADD CONSTRAINT trial_pkey PRIMARY KEY (training_id, trial);



ALTER TABLE ONLY tailwatch_store.unpublished_scoring
    ADD CONSTRAINT unpublished_scoring_pkey PRIMARY KEY (scoring_id);



ALTER TABLE ONLY tailwatch_store.unused
    ADD CONSTRAINT unused_pkey PRIMARY KEY (feed, kind, name);



ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_pkey PRIMARY KEY (row_id);



ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_pkey PRIMARY KEY (row_id);



ALTER TABLE ONLY tailwatch_store.weibull_life
    ADD CONSTRAINT weibull_life_pkey PRIMARY KEY (part_number);



CREATE INDEX alert_event_alert_id_idx ON tailwatch_store.alert_event USING btree (alert_id);



CREATE INDEX alert_event_night_idx ON tailwatch_store.alert_event USING btree (night);



CREATE INDEX alert_feed_idx ON tailwatch_store.alert USING btree (feed) WHERE (status <> 'closed'::text);



CREATE INDEX alert_feed_part_idx ON tailwatch_store.alert USING btree (feed, part);



CREATE INDEX batch_feed_idx ON tailwatch_store.batch USING btree (feed);



CREATE INDEX file_by_run ON tailwatch_store.file USING btree (run_id);



CREATE INDEX file_event_file_id_idx ON tailwatch_store.file_event USING btree (file_id);



CREATE INDEX file_feed_idx ON tailwatch_store.file USING btree (feed) WHERE (conflicts_with IS NOT NULL);



CREATE INDEX file_feed_path_idx ON tailwatch_store.file USING btree (feed, path);



CREATE INDEX file_feed_sha256_idx ON tailwatch_store.file USING btree (feed, sha256);



CREATE INDEX file_feed_status_batch_id_idx ON tailwatch_store.file USING btree (feed, status, batch_id) WHERE (status = ANY (ARRAY['queued'::text, 'waiting'::text, 'pending'::text, 'quarantined'::text]));



CREATE INDEX file_feed_status_idx ON tailwatch_store.file USING btree (feed, status) WHERE (status = ANY (ARRAY['held'::text, 'withdrawn'::text]));



CREATE INDEX finding_scoring_id_idx ON tailwatch_store.finding USING btree (scoring_id) WHERE grave;



CREATE INDEX held_change_rival_id_idx ON tailwatch_store.held_change USING btree (rival_id);



CREATE INDEX installation_period_feed_part_idx ON tailwatch_store.installation_period USING btree (feed, part);



CREATE UNIQUE INDEX monitored_position_upper_upper1_feed_idx ON tailwatch_store.monitored_position USING btree (upper(tail), upper("position"), feed);



CREATE INDEX problem_file_id_idx ON tailwatch_store.problem USING btree (file_id);



CREATE INDEX recording_file_id_idx ON tailwatch_store.recording USING btree (file_id);



CREATE INDEX recording_position_id_observed_at_idx ON tailwatch_store.recording USING btree (position_id, observed_at);



CREATE INDEX recording_position_id_observed_at_idx1 ON tailwatch_store.recording USING btree (position_id, observed_at) WHERE ((retired_run_id IS NULL) AND (NOT accepted));



CREATE INDEX recording_position_id_observed_at_recording_id_content_hash_idx ON tailwatch_store.recording USING btree (position_id, observed_at) INCLUDE (recording_id, content_hash, batch_id, slot, sample_count) WHERE ((retired_run_id IS NULL) AND accepted);



CREATE UNIQUE INDEX scoring_recording_id_idx ON tailwatch_store.scoring USING btree (recording_id) WHERE (retired_run_id IS NULL);



CREATE INDEX stage_run_id_idx ON tailwatch_store.stage USING btree (run_id);



CREATE INDEX unpublished_scoring_recording_id_idx ON tailwatch_store.unpublished_scoring USING btree (recording_id);



ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES tailwatch_store.alert(alert_id);



ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.alert
    ADD CONSTRAINT alert_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.batch
    ADD CONSTRAINT batch_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.batch
    ADD CONSTRAINT batch_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.file
    ADD CONSTRAINT file_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES tailwatch_store.batch(batch_id);



ALTER TABLE ONLY tailwatch_store.file_event
    ADD CONSTRAINT file_event_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.file
    ADD CONSTRAINT file_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.gate_check
    ADD CONSTRAINT gate_check_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);



ALTER TABLE ONLY tailwatch_store.held_change
    ADD CONSTRAINT held_change_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.held_span
    ADD CONSTRAINT held_span_change_id_fkey FOREIGN KEY (change_id) REFERENCES tailwatch_store.input_change(change_id);



ALTER TABLE ONLY tailwatch_store.held_span
    ADD CONSTRAINT held_span_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.held_span
    ADD CONSTRAINT held_span_position_id_fkey FOREIGN KEY (position_id) REFERENCES tailwatch_store.monitored_position(position_id);



ALTER TABLE ONLY tailwatch_store.influence
    ADD CONSTRAINT influence_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);



ALTER TABLE ONLY tailwatch_store.input_change
    ADD CONSTRAINT input_change_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.input_change
    ADD CONSTRAINT input_change_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.input_norm
    ADD CONSTRAINT input_norm_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);



ALTER TABLE ONLY tailwatch_store.input_shift
    ADD CONSTRAINT input_shift_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.input_shift
    ADD CONSTRAINT input_shift_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);



ALTER TABLE ONLY tailwatch_store.input_watch
    ADD CONSTRAINT input_watch_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.label_count
    ADD CONSTRAINT label_count_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);



ALTER TABLE ONLY tailwatch_store.model_card
    ADD CONSTRAINT model_card_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);



ALTER TABLE ONLY tailwatch_store.model_card
    ADD CONSTRAINT model_card_previous_version_fkey FOREIGN KEY (previous_version) REFERENCES tailwatch_store.model(model_version);



ALTER TABLE ONLY tailwatch_store.model
    ADD CONSTRAINT model_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.model
    ADD CONSTRAINT model_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);



ALTER TABLE ONLY tailwatch_store.monitored_position
    ADD CONSTRAINT monitored_position_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.plan
    ADD CONSTRAINT plan_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.problem
    ADD CONSTRAINT problem_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);



ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_replaced_version_fkey FOREIGN KEY (replaced_version) REFERENCES tailwatch_store.model(model_version);



ALTER TABLE ONLY tailwatch_store.q_value
    ADD CONSTRAINT q_value_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);



ALTER TABLE ONLY tailwatch_store.stage
    ADD CONSTRAINT stage_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.training
    ADD CONSTRAINT training_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.training
    ADD CONSTRAINT training_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.trial
    ADD CONSTRAINT trial_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);



ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.validation
    ADD CONSTRAINT validation_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES tailwatch_store.batch(batch_id);



ALTER TABLE ONLY tailwatch_store.validation
    ADD CONSTRAINT validation_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);




