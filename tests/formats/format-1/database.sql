--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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

--
-- Name: tailwatch; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA tailwatch;


--
-- Name: SCHEMA tailwatch; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA tailwatch IS 'Tailwatch''s results, as views.';


--
-- Name: tailwatch_store; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA tailwatch_store;


--
-- Name: SCHEMA tailwatch_store; Type: COMMENT; Schema: -; Owner: -
--

COMMENT ON SCHEMA tailwatch_store IS 'The tables behind the views of the schema tailwatch. Not a stable interface.';


--
-- Name: ack_alert(integer, text, text); Type: FUNCTION; Schema: tailwatch; Owner: -
--

CREATE FUNCTION tailwatch.ack_alert(alert_id integer, note text DEFAULT NULL::text, actor text DEFAULT SESSION_USER) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $$
DECLARE
    held alert := held_alert(alert_id);
BEGIN
    UPDATE alert a SET status = 'acknowledged', snoozed_until = NULL WHERE a.alert_id = held.alert_id;
    CALL log_alert(alert_id, 'acknowledged', actor, note);
    RETURN format('Alert %s is acknowledged.', alert_id);
END $$;


--
-- Name: FUNCTION ack_alert(alert_id integer, note text, actor text); Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON FUNCTION tailwatch.ack_alert(alert_id integer, note text, actor text) IS 'Say that an alert has been seen. It opens again if it worsens.';


--
-- Name: close_alert(integer, text, text, text, text, timestamp with time zone, text); Type: FUNCTION; Schema: tailwatch; Owner: -
--

CREATE FUNCTION tailwatch.close_alert(alert_id integer, outcome text, state text DEFAULT NULL::text, note text DEFAULT NULL::text, component text DEFAULT NULL::text, done_at timestamp with time zone DEFAULT NULL::timestamp with time zone, actor text DEFAULT SESSION_USER) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $$
#variable_conflict use_variable
DECLARE
    held alert := held_alert(alert_id, may_be_closed => true);
    latest timestamptz := (SELECT greatest(present, held.last_seen_at) FROM clock);
    until_now timestamptz := (SELECT c.until FROM clock c);
    choices text;
BEGIN
    outcome := translate(lower(outcome), '- ', '__');
    IF outcome IS NULL OR outcome NOT IN ('confirmed', 'no_fault_found') THEN
        RAISE 'The outcome must be confirmed or no_fault_found, not %.', quote_nullable(outcome);
    ELSIF outcome = 'no_fault_found' AND coalesce(state, component) IS NOT NULL THEN
        RAISE 'A state or component goes with the outcome confirmed, not with no_fault_found.';
    ELSIF done_at NOT BETWEEN held.first_seen_at AND greatest(latest, now()) THEN
        RAISE 'The work must have been done between %, when the problem first showed, and now.', held.first_seen_at;
    END IF;

    IF outcome = 'confirmed' THEN
        component := coalesce(component, held.component);
        state := coalesce(state, held.state);
        SELECT string_agg(s.component || ' ' || s.state, ', ') INTO choices
        FROM component_state s WHERE s.feed = held.feed AND NOT s.is_healthy;
        -- Only the states that a feed declares can become labels. Other findings are kept as they were typed.
        IF choices IS NOT NULL AND (held.kind = 'fault' OR component <> held.component) THEN
            SELECT s.component, s.state INTO component, state
            FROM component_state s
            WHERE s.feed = held.feed AND NOT s.is_healthy AND upper(s.component) = upper(component)
              AND upper(state) IN (upper(s.state), upper(s.state_words));
            IF NOT FOUND THEN
                RAISE 'Name the component and state that were found. % knows: %.', held.feed, choices;
            END IF;
        END IF;
    END IF;

    UPDATE alert a
    SET status = 'closed', snoozed_until = NULL, closed_at = coalesce(done_at, a.closed_at, latest),
        outcome = outcome, component_found = component, state_found = state
    WHERE a.alert_id = alert_id;
    CALL log_alert(alert_id, 'closed', actor, concat_ws(': ', concat_ws(' ', outcome, component, state), note));
    -- A failure with no fault found is no failure, and the next training must see that.
    CALL refresh_feed(held.feed, until_now);
    RETURN format('Alert %s is closed: %s.', alert_id, concat_ws(', ', replace(outcome, '_', ' '), state));
END $$;


--
-- Name: FUNCTION close_alert(alert_id integer, outcome text, state text, note text, component text, done_at timestamp with time zone, actor text); Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON FUNCTION tailwatch.close_alert(alert_id integer, outcome text, state text, note text, component text, done_at timestamp with time zone, actor text) IS 'Close an alert as confirmed or no_fault_found, or give one of those outcomes to an alert that is closed.';


--
-- Name: snooze_alert(integer, date, text, text); Type: FUNCTION; Schema: tailwatch; Owner: -
--

CREATE FUNCTION tailwatch.snooze_alert(alert_id integer, until date, note text DEFAULT NULL::text, actor text DEFAULT SESSION_USER) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $$
DECLARE
    held alert := held_alert(alert_id);
    today date := (SELECT c.today FROM clock c);
BEGIN
    IF until IS NULL OR until <= today OR NOT isfinite(until) THEN
        RAISE 'An alert can be snoozed only until a day after %.', today;
    END IF;
    UPDATE alert a SET status = 'snoozed', snoozed_until = until WHERE a.alert_id = held.alert_id;
    CALL log_alert(alert_id, 'snoozed', actor, concat_ws(': ', 'until ' || until, note));
    RETURN format('Alert %s is snoozed until %s.', alert_id, until);
END $$;


--
-- Name: FUNCTION snooze_alert(alert_id integer, until date, note text, actor text); Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON FUNCTION tailwatch.snooze_alert(alert_id integer, until date, note text, actor text) IS 'Take an alert off the worklist until a day, or until it worsens.';


--
-- Name: analyse_if_grown(regclass[]); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: describe(regclass, text, jsonb, boolean); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: grant_reading(name); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: PROCEDURE grant_reading(IN reader name); Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON PROCEDURE tailwatch_store.grant_reading(IN reader name) IS 'Let a role read the views, present and future, and nothing else.';


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alert; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    CONSTRAINT alert_check CHECK (((snoozed_until IS NOT NULL) = (status = 'snoozed'::text))),
    CONSTRAINT alert_check1 CHECK (((closed_at IS NOT NULL) = (status = 'closed'::text))),
    CONSTRAINT alert_kind_check CHECK ((kind = ANY (ARRAY['life'::text, 'fault'::text]))),
    CONSTRAINT alert_outcome_check CHECK ((outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text, 'cleared'::text, 'removed'::text, 'merged'::text]))),
    CONSTRAINT alert_severity_check CHECK ((severity = ANY (ARRAY['watch'::text, 'warning'::text, 'urgent'::text]))),
    CONSTRAINT alert_status_check CHECK ((status = ANY (ARRAY['open'::text, 'acknowledged'::text, 'snoozed'::text, 'closed'::text])))
);


--
-- Name: TABLE alert; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.alert IS 'Each problem of a part, as it stands.';


--
-- Name: COLUMN alert.alert_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.alert_id IS 'The alert.';


--
-- Name: COLUMN alert.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.feed IS 'The feed''s name.';


--
-- Name: COLUMN alert.part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';


--
-- Name: COLUMN alert.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN alert.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.tail IS 'The aircraft.';


--
-- Name: COLUMN alert."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN alert.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN alert.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN alert.kind; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.kind IS 'See tailwatch.alerts.';


--
-- Name: COLUMN alert.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.state IS 'The component''s state.';


--
-- Name: COLUMN alert.severity; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';


--
-- Name: COLUMN alert.ata_chapter; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.ata_chapter IS 'The ATA chapter, from the feed.';


--
-- Name: COLUMN alert.evidence; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.evidence IS 'What the result rests on, in plain words.';


--
-- Name: COLUMN alert.action; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.action IS 'What the feed suggests doing.';


--
-- Name: COLUMN alert.first_seen_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.first_seen_at IS 'The time of the first recording that showed the problem.';


--
-- Name: COLUMN alert.last_seen_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.last_seen_at IS 'The time of the latest one.';


--
-- Name: COLUMN alert.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.scoring_id IS 'The latest result that showed it.';


--
-- Name: COLUMN alert.opening_recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.opening_recording_id IS 'The recording that opened it. Whichever part made that recording has the alert.';


--
-- Name: COLUMN alert.opened_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.opened_at IS 'When the night raised it.';


--
-- Name: COLUMN alert.status; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.status IS 'See tailwatch.alerts.';


--
-- Name: COLUMN alert.snoozed_until; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.snoozed_until IS 'The day on which a snoozed alert returns.';


--
-- Name: COLUMN alert.closed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.closed_at IS 'When the problem ended: the work was done, the part came off, or the alert cleared.';


--
-- Name: COLUMN alert.outcome; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.outcome IS 'See tailwatch.alerts.';


--
-- Name: COLUMN alert.component_found; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.component_found IS 'The component that was found at fault.';


--
-- Name: COLUMN alert.state_found; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert.state_found IS 'The state that it was found in.';


--
-- Name: held_alert(integer, boolean); Type: FUNCTION; Schema: tailwatch_store; Owner: -
--

CREATE FUNCTION tailwatch_store.held_alert(wanted integer, may_be_closed boolean DEFAULT false) RETURNS tailwatch_store.alert
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
DECLARE
    held alert;
BEGIN
    -- A night that is changing alerts holds a lock that this waits for.
    LOCK alert IN ROW EXCLUSIVE MODE;
    SELECT * INTO held FROM alert WHERE alert_id = wanted FOR UPDATE;
    IF NOT FOUND THEN
        RAISE 'There is no alert %.', wanted;
    ELSIF held.status = 'closed' AND NOT may_be_closed THEN
        RAISE 'Alert % is closed (%).', wanted, held.outcome;
    END IF;
    RETURN held;
END $$;


--
-- Name: log_alert(integer, text, text, text, integer); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

CREATE PROCEDURE tailwatch_store.log_alert(IN of_alert integer, IN what text, IN who text, IN remark text, IN by_run integer DEFAULT NULL::integer)
    LANGUAGE sql
    SET search_path TO 'tailwatch_store'
    AS $$
    INSERT INTO alert_event (alert_id, event, night, happened_at, actor, note, severity, status, run_id)
    SELECT alert_id, what, today, CASE WHEN by_run IS NULL THEN now() ELSE present END, who, nullif(remark, ''),
           severity, status, by_run
    FROM alert, clock WHERE alert_id = of_alert;
$$;


--
-- Name: note_changes(text, text[], timestamp with time zone[]); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

CREATE PROCEDURE tailwatch_store.note_changes(IN of_feed text, IN parts text[], IN moments timestamp with time zone[])
    LANGUAGE sql
    SET search_path TO 'tailwatch_store'
    AS $$
    SELECT pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    INSERT INTO part_change SELECT of_feed, part, min(at) FROM unnest(parts, moments) AS given (part, at) GROUP BY part
    ON CONFLICT (feed, part) DO UPDATE SET since = least(part_change.since, excluded.since), change_id = DEFAULT
$$;


--
-- Name: rebuild_tenures(text); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

CREATE PROCEDURE tailwatch_store.rebuild_tenures(IN of_feed text)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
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


--
-- Name: refresh_feed(text, timestamp with time zone); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

CREATE PROCEDURE tailwatch_store.refresh_feed(IN of_feed text, IN before timestamp with time zone DEFAULT 'infinity'::timestamp with time zone)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    CALL rebuild_tenures(of_feed);
    CALL analyse_if_grown('tenure');
    DELETE FROM position_state WHERE feed = of_feed;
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
        SELECT (SELECT max(observed_at) FROM recording
                WHERE position_id = p.position_id AND retired_run_id IS NULL AND accepted
                  AND observed_at < before) AS accepted_at,
               (SELECT max(observed_at) FROM recording
                WHERE position_id = p.position_id AND retired_run_id IS NULL AND NOT accepted
                  AND observed_at < least(before, now() + interval '2 days')) AS rejected_at
    ) seen
    CROSS JOIN LATERAL (
        SELECT * FROM tenure
        WHERE position_id = p.position_id AND since <= greatest(now(), seen.accepted_at) AND since < before
        ORDER BY since DESC LIMIT 1
    ) here
    -- A moved part brings its latest result along, unless it has failed since.
    LEFT JOIN LATERAL (
        SELECT scored.*
        FROM tenure t
        CROSS JOIN LATERAL (
            SELECT s.*, r.observed_at
            FROM recording r JOIN scoring s ON s.recording_id = r.recording_id AND s.retired_run_id IS NULL
            WHERE r.position_id = t.position_id AND r.retired_run_id IS NULL
              AND r.observed_at >= t.since AND r.observed_at < least(t.until, before)
            ORDER BY r.observed_at DESC LIMIT 1
        ) scored
        WHERE t.feed = of_feed AND t.part = here.part AND NOT EXISTS (
            SELECT FROM tenure failed
            WHERE failed.feed = of_feed AND failed.part = here.part AND failed.removal_reason = 'failure'
              AND failed.until BETWEEN t.until AND here.since)
        ORDER BY scored.observed_at DESC LIMIT 1
    ) latest ON true
    WHERE p.feed = of_feed AND coalesce(seen.accepted_at, seen.rejected_at) IS NOT NULL;

    -- For a week after a move, a part's own rate is still mostly that of the aircraft that it left.
    UPDATE position_state s SET use_source = 'recent flying', use_per_day = coalesce((
        SELECT earlier.use_per_day
        FROM tenure here
        CROSS JOIN LATERAL (
            SELECT recording_id FROM recording
            WHERE position_id = here.position_id AND observed_at < here.since AND retired_run_id IS NULL AND accepted
            ORDER BY observed_at DESC LIMIT 1
        ) r
        JOIN scoring c ON c.recording_id = r.recording_id AND c.retired_run_id IS NULL
        JOIN life earlier ON earlier.scoring_id = c.scoring_id AND earlier.use_per_day > 0
        WHERE here.position_id = s.position_id AND here.part = s.part
          AND here.since > s.observed_at - interval '7 days'
          AND EXISTS (SELECT FROM tenure WHERE feed = of_feed AND part = s.part AND since < here.since)
        ORDER BY here.since DESC LIMIT 1), l.use_per_day)
    FROM life l WHERE s.feed = of_feed AND l.scoring_id = s.scoring_id;

    UPDATE position_state s SET use_source = 'utilisation record', use_per_day = planned.use_per_day
    FROM life l, (
        SELECT DISTINCT ON (upper(tail), unit) upper(tail) AS tail, unit, use_per_day
        FROM utilisation, LATERAL (VALUES ('cycles', cycles_per_day), ('hours', hours_per_day)) v (unit, use_per_day)
        WHERE coalesce(feed, of_feed) = of_feed AND use_per_day IS NOT NULL ORDER BY upper(tail), unit, feed NULLS LAST
    ) planned
    WHERE s.feed = of_feed AND l.scoring_id = s.scoring_id AND (planned.tail, planned.unit) = (upper(s.tail), l.unit);

    -- Installed parts that have never sent data. A record that names no feed is matched by its part number,
    -- or, on an aircraft that no feed has heard from, by its position.
    INSERT INTO position_state (feed, tail, position, part, serial, part_number)
    SELECT of_feed, i.tail, i.position, upper(i.serial), i.serial, i.part_number
    FROM installation i
    WHERE i.installed_at < before AND coalesce(i.removed_at, 'infinity') >= before
      AND (upper(i.tail), upper(i.position)) NOT IN (
          SELECT upper(tail), upper(position) FROM position_state WHERE feed = of_feed)
      AND (i.feed = of_feed OR i.feed IS NULL
          AND NOT EXISTS (
              SELECT FROM monitored_position p
              WHERE upper(p.tail) = upper(i.tail) AND upper(p.position) = upper(i.position))
          AND (i.part_number IN (SELECT part_number FROM tenure WHERE feed = of_feed)
              OR upper(i.position) IN (SELECT upper(position) FROM monitored_position WHERE feed = of_feed)
              AND upper(i.tail) NOT IN (SELECT upper(tail) FROM monitored_position)))
    ON CONFLICT DO NOTHING;
END $$;


--
-- Name: set_default_rights(); Type: PROCEDURE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: finding; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.finding (
    scoring_id bigint NOT NULL,
    component text NOT NULL,
    state text NOT NULL,
    healthy boolean,
    probability double precision,
    onset_at timestamp with time zone,
    evidence text,
    charts jsonb,
    CONSTRAINT finding_probability_check CHECK (((probability >= (0)::double precision) AND (probability <= (1)::double precision)))
);


--
-- Name: TABLE finding; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.finding IS 'Each judgement of a component in a recording.';


--
-- Name: COLUMN finding.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN finding.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN finding.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.state IS 'The component''s state.';


--
-- Name: COLUMN finding.healthy; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.healthy IS 'Null where the model cannot tell.';


--
-- Name: COLUMN finding.probability; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.probability IS 'The model''s probability of that state, where it gives one.';


--
-- Name: COLUMN finding.onset_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.onset_at IS 'When the fault began, where that is known.';


--
-- Name: COLUMN finding.evidence; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.evidence IS 'What the result rests on, in plain words.';


--
-- Name: COLUMN finding.charts; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.finding.charts IS 'What the report draws for it.';


--
-- Name: alert_charts; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.alert_charts AS
 SELECT DISTINCT ON (a.alert_id) a.alert_id,
    d.charts
   FROM (tailwatch_store.alert a
     JOIN tailwatch_store.finding d ON (((d.scoring_id = a.scoring_id) AND ((a.component = d.component) OR (a.component = 'unit'::text)))))
  WHERE (d.charts IS NOT NULL)
  ORDER BY a.alert_id, d.component;


--
-- Name: VIEW alert_charts; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.alert_charts IS 'The pictures of the latest recording that showed each fault.';


--
-- Name: COLUMN alert_charts.alert_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_charts.alert_id IS 'The alert.';


--
-- Name: COLUMN alert_charts.charts; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_charts.charts IS 'What the report draws for it.';


--
-- Name: alert_event; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE alert_event; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.alert_event IS 'Everything that has happened to each alert.';


--
-- Name: COLUMN alert_event.event_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.event_id IS 'The event, numbered in order.';


--
-- Name: COLUMN alert_event.alert_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.alert_id IS 'The alert.';


--
-- Name: COLUMN alert_event.event; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.event IS 'From the night: opened, worsened, moved, woke, cleared, removed, merged or reopened. From a person: acknowledged, snoozed or closed.';


--
-- Name: COLUMN alert_event.night; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN alert_event.happened_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.happened_at IS 'When.';


--
-- Name: COLUMN alert_event.actor; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.actor IS 'Who: a person, or tailwatch.';


--
-- Name: COLUMN alert_event.note; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.note IS 'What they added.';


--
-- Name: COLUMN alert_event.severity; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';


--
-- Name: COLUMN alert_event.status; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.status IS 'See tailwatch.alert_events.';


--
-- Name: COLUMN alert_event.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.alert_event.run_id IS 'The run that wrote this row.';


--
-- Name: feed; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    watched_since timestamp with time zone
);


--
-- Name: TABLE feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.feed IS 'Each feed, as its file stood at its latest run.';


--
-- Name: COLUMN feed.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.feed IS 'The feed''s name.';


--
-- Name: COLUMN feed.system; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.system IS 'The kind of equipment.';


--
-- Name: COLUMN feed.simulated; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: COLUMN feed.stale_after; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.stale_after IS 'How long a position may send nothing before it counts as stale.';


--
-- Name: COLUMN feed.definition; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.definition IS 'The feed file, with its defaults filled in.';


--
-- Name: COLUMN feed.units; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.units IS 'Each channel''s unit.';


--
-- Name: COLUMN feed.retired; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.retired IS 'Its feed file is gone. Its history stays, but it is no longer monitored.';


--
-- Name: COLUMN feed.ata_chapter; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.ata_chapter IS 'The chapter that its parts'' removals count under.';


--
-- Name: COLUMN feed.life_component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.life_component IS 'The component whose alert a short life belongs to.';


--
-- Name: COLUMN feed.life_action; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.life_action IS 'What to do about a short life.';


--
-- Name: COLUMN feed.watched_since; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.feed.watched_since IS 'When it was first planned with a model. No earlier failure counts as missed.';


--
-- Name: alert_events; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW alert_events; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.alert_events IS 'Everything that has happened to each alert, with who did it and when.';


--
-- Name: COLUMN alert_events.event_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.event_id IS 'The event, numbered in order.';


--
-- Name: COLUMN alert_events.alert_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.alert_id IS 'The alert.';


--
-- Name: COLUMN alert_events.night; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN alert_events.event; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.event IS 'From the night: opened, worsened, moved, woke, cleared, removed, merged or reopened. From a person: acknowledged, snoozed or closed.';


--
-- Name: COLUMN alert_events.happened_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.happened_at IS 'When.';


--
-- Name: COLUMN alert_events.actor; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.actor IS 'Who: a person, or tailwatch.';


--
-- Name: COLUMN alert_events.note; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.note IS 'What they added.';


--
-- Name: COLUMN alert_events.severity; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.severity IS 'The alert''s severity afterwards.';


--
-- Name: COLUMN alert_events.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.status IS 'Its status afterwards.';


--
-- Name: COLUMN alert_events.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.feed IS 'The feed''s name.';


--
-- Name: COLUMN alert_events.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.tail IS 'The aircraft.';


--
-- Name: COLUMN alert_events."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN alert_events.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN alert_events.component; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN alert_events.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.run_id IS 'The run that did it. Null for a person.';


--
-- Name: COLUMN alert_events.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alert_events.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: component_state; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.component_state AS
 SELECT feed.feed,
    component.key AS component,
    listed.state,
    COALESCE(((component.value -> 'words'::text) ->> listed.state), listed.state) AS state_words,
    (listed.place = 1) AS is_healthy
   FROM tailwatch_store.feed,
    LATERAL jsonb_each((feed.definition -> 'components'::text)) component(key, value),
    LATERAL jsonb_array_elements_text((component.value -> 'states'::text)) WITH ORDINALITY listed(state, place);


--
-- Name: VIEW component_state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.component_state IS 'The states that each feed declares.';


--
-- Name: COLUMN component_state.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.component_state.feed IS 'The feed''s name.';


--
-- Name: COLUMN component_state.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.component_state.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN component_state.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.component_state.state IS 'The component''s state.';


--
-- Name: COLUMN component_state.state_words; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.component_state.state_words IS 'That state, in the feed''s words for people.';


--
-- Name: COLUMN component_state.is_healthy; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.component_state.is_healthy IS 'True for the component''s healthy state.';


--
-- Name: file; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    CONSTRAINT file_status_check CHECK ((status = ANY (ARRAY['queued'::text, 'waiting'::text, 'pending'::text, 'accepted'::text, 'quarantined'::text, 'duplicate'::text, 'superseded'::text])))
);


--
-- Name: TABLE file; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.file IS 'The ledger: each version of each file seen in the inbox.';


--
-- Name: COLUMN file.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN file.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.feed IS 'The feed''s name.';


--
-- Name: COLUMN file.path; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.path IS 'The file''s path inside its feed''s inbox folder.';


--
-- Name: COLUMN file.sha256; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.sha256 IS 'The hash of the file''s content. Null where it was not read.';


--
-- Name: COLUMN file.size_bytes; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.size_bytes IS 'The file''s size.';


--
-- Name: COLUMN file.stamp; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.stamp IS 'Its size and modification time, or its ETag. A known stamp spares the file from being read again.';


--
-- Name: COLUMN file.status; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.status IS 'See tailwatch.files.';


--
-- Name: COLUMN file.reason; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.reason IS 'Why it was not simply accepted.';


--
-- Name: COLUMN file.was_accepted; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.was_accepted IS 'Stays true when the file is superseded, so that a late copy of it is still a duplicate.';


--
-- Name: COLUMN file.reading_digest; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.reading_digest IS 'A fingerprint of the feed settings that it was read with. Null has it read again.';


--
-- Name: COLUMN file.data_rows; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.data_rows IS 'The rows of data in the file.';


--
-- Name: COLUMN file.batch_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN file.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN file.seen_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.file.seen_at IS 'When it was taken from the inbox.';


--
-- Name: recording; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    retired_run_id integer
);


--
-- Name: TABLE recording; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.recording IS 'Each recording read from a file.';


--
-- Name: COLUMN recording.recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';


--
-- Name: COLUMN recording.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.position_id IS 'The monitored position.';


--
-- Name: COLUMN recording.observed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN recording.accepted; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.accepted IS 'False where it was set aside.';


--
-- Name: COLUMN recording.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN recording.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN recording.batch_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN recording.slot; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.slot IS 'Its number inside its batch''s lake objects.';


--
-- Name: COLUMN recording.sample_count; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.sample_count IS 'Its rows in the lake.';


--
-- Name: COLUMN recording.content_hash; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.content_hash IS 'A hash of its lowest, mean and highest values, to know it again under another tail or time.';


--
-- Name: COLUMN recording.withdrawn; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.withdrawn IS 'A correction took it back. One that was only displaced returns when its rival is withdrawn.';


--
-- Name: COLUMN recording.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN recording.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.recording.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: scoring; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.scoring (
    scoring_id bigint NOT NULL,
    recording_id bigint NOT NULL,
    model_version integer NOT NULL,
    basis bigint NOT NULL,
    passed boolean,
    run_id integer NOT NULL,
    retired_run_id integer
);


--
-- Name: TABLE scoring; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.scoring IS 'Each time that a recording was scored.';


--
-- Name: COLUMN scoring.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scoring.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN scoring.recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scoring.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';


--
-- Name: COLUMN scoring.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scoring.model_version IS 'The model''s version number.';


--
-- Name: COLUMN scoring.basis; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scoring.basis IS 'The last change_id that the result takes account of, or 0 where it rests on its own recording alone.';


--
-- Name: COLUMN scoring.passed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scoring.passed IS 'False where anything was unhealthy, else null where anything was undecided, else true.';


--
-- Name: COLUMN scoring.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scoring.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN scoring.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scoring.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: alerts; Type: VIEW; Schema: tailwatch; Owner: -
--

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
    f.simulated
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
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = a.feed) AND (w.component = a.component) AND (w.state = a.state))))
  WHERE (NOT f.retired);


--
-- Name: VIEW alerts; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.alerts IS 'One lasting alert for each problem of a part, closed ones included.';


--
-- Name: COLUMN alerts.alert_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.alert_id IS 'The alert.';


--
-- Name: COLUMN alerts.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.feed IS 'The feed''s name.';


--
-- Name: COLUMN alerts.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.tail IS 'The aircraft.';


--
-- Name: COLUMN alerts."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN alerts.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN alerts.component; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.component IS 'What is at fault. unit where the readings are abnormal but point to no one component.';


--
-- Name: COLUMN alerts.severity; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';


--
-- Name: COLUMN alerts.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.status IS 'open, acknowledged, snoozed or closed.';


--
-- Name: COLUMN alerts.opened_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.opened_at IS 'When the night raised it.';


--
-- Name: COLUMN alerts.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN alerts.ata_chapter; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.ata_chapter IS 'The ATA chapter, from the feed.';


--
-- Name: COLUMN alerts.kind; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.kind IS 'life (the remaining life is short) or fault.';


--
-- Name: COLUMN alerts.state; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.state IS 'The state that the latest recordings agree on, or short life.';


--
-- Name: COLUMN alerts.state_words; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.state_words IS 'That state, in the feed''s words for people.';


--
-- Name: COLUMN alerts.evidence; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.evidence IS 'What the result rests on, in plain words.';


--
-- Name: COLUMN alerts.action; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.action IS 'What the feed suggests doing.';


--
-- Name: COLUMN alerts.first_seen_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.first_seen_at IS 'The time of the first recording that showed the problem.';


--
-- Name: COLUMN alerts.last_seen_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.last_seen_at IS 'The time of the latest one.';


--
-- Name: COLUMN alerts.snoozed_until; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.snoozed_until IS 'The day on which a snoozed alert returns.';


--
-- Name: COLUMN alerts.closed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.closed_at IS 'When the problem ended: the work was done, the part came off, or the alert cleared.';


--
-- Name: COLUMN alerts.outcome; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.outcome IS 'From a person: confirmed or no_fault_found. From the night: cleared (the readings are normal again), removed (the part came off) or merged (corrected records made it the twin of another alert).';


--
-- Name: COLUMN alerts.component_found; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.component_found IS 'The component that was found at fault.';


--
-- Name: COLUMN alerts.state_found; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.state_found IS 'The state that it was found in.';


--
-- Name: COLUMN alerts.recording_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.recording_id IS 'The latest recording that showed the problem.';


--
-- Name: COLUMN alerts.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN alerts.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.model_version IS 'The model''s version number.';


--
-- Name: COLUMN alerts.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.alerts.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: input_norm; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.input_norm (
    training_id integer NOT NULL,
    channel text NOT NULL,
    usual double precision NOT NULL,
    spread double precision NOT NULL
);


--
-- Name: TABLE input_norm; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.input_norm IS 'How each channel read in the 30 days before a training.';


--
-- Name: COLUMN input_norm.training_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_norm.training_id IS 'The training.';


--
-- Name: COLUMN input_norm.channel; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_norm.channel IS 'The channel.';


--
-- Name: COLUMN input_norm.usual; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_norm.usual IS 'The mean of its recordings in the 30 days before the last training, in its unit.';


--
-- Name: COLUMN input_norm.spread; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_norm.spread IS 'Their standard deviation.';


--
-- Name: input_shift; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE input_shift; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.input_shift IS 'How each channel has read since the last training, night by night.';


--
-- Name: COLUMN input_shift.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.feed IS 'The feed''s name.';


--
-- Name: COLUMN input_shift.night; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN input_shift.channel; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.channel IS 'The channel.';


--
-- Name: COLUMN input_shift.training_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.training_id IS 'The training.';


--
-- Name: COLUMN input_shift.newest_recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.newest_recording_id IS 'The newest recording in the sample.';


--
-- Name: COLUMN input_shift.known_recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.known_recording_id IS 'The newest that had arrived, in any feed.';


--
-- Name: COLUMN input_shift.recordings; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.recordings IS 'How many recent recordings were sampled.';


--
-- Name: COLUMN input_shift.recent; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.recent IS 'Their mean.';


--
-- Name: COLUMN input_shift.shift; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.shift IS 'Their mean distance from usual, in spreads. Each recording counts for at most 3.';


--
-- Name: COLUMN input_shift.drifted; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.input_shift.drifted IS 'The shift is above 1, over at least 30 recordings. That makes training due.';


--
-- Name: training; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    CONSTRAINT training_outcome_check CHECK ((outcome = ANY (ARRAY['promoted'::text, 'baseline'::text, 'kept'::text, 'waiting'::text])))
);


--
-- Name: TABLE training; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.training IS 'Each training of a feed, with what the gate made of it.';


--
-- Name: COLUMN training.training_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.training_id IS 'The training.';


--
-- Name: COLUMN training.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.feed IS 'The feed''s name.';


--
-- Name: COLUMN training.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN training.effective_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';


--
-- Name: COLUMN training.cause; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.cause IS 'Why it was due.';


--
-- Name: COLUMN training.outcome; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.outcome IS 'promoted (a network went live), baseline (the baseline did), kept (the live model stays) or waiting (too little data).';


--
-- Name: COLUMN training.verdict; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.verdict IS 'The gate''s reasons.';


--
-- Name: COLUMN training.seed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.seed IS 'The random seed.';


--
-- Name: COLUMN training.fingerprints; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.fingerprints IS 'Hashes of the recordings, labels and settings that it had.';


--
-- Name: COLUMN training.held_out_groups; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.held_out_groups IS 'How many parts, flights or inspection spans the gate held out.';


--
-- Name: COLUMN training.held_out_metrics; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.held_out_metrics IS 'The candidate''s, the baseline''s and the live model''s figures on those.';


--
-- Name: COLUMN training.seconds; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.training.seconds IS 'How long it took.';


--
-- Name: drift; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW drift; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.drift IS 'How far each channel has moved since its feed was last trained.';


--
-- Name: COLUMN drift.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.feed IS 'The feed''s name.';


--
-- Name: COLUMN drift.night; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN drift.channel; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.channel IS 'The channel.';


--
-- Name: COLUMN drift.usual; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.usual IS 'The mean of its recordings in the 30 days before the last training, in its unit.';


--
-- Name: COLUMN drift.spread; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.spread IS 'Their standard deviation.';


--
-- Name: COLUMN drift.recent; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.recent IS 'Their mean.';


--
-- Name: COLUMN drift.shift; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.shift IS 'Their mean distance from usual, in spreads. Each recording counts for at most 3.';


--
-- Name: COLUMN drift.recordings; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.recordings IS 'How many recent recordings were sampled.';


--
-- Name: COLUMN drift.drifted; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.drifted IS 'The shift is above 1, over at least 30 recordings. That makes training due.';


--
-- Name: COLUMN drift.is_current; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.is_current IS 'The feed''s latest measure, with no training since.';


--
-- Name: COLUMN drift.training_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.training_id IS 'The training.';


--
-- Name: COLUMN drift.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.drift.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: life; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.life (
    scoring_id bigint NOT NULL,
    unit text NOT NULL,
    rul double precision NOT NULL,
    rul_low double precision NOT NULL,
    rul_high double precision NOT NULL,
    horizon double precision NOT NULL,
    use_per_day double precision,
    evidence text,
    CONSTRAINT life_check CHECK ((((0)::double precision <= rul_low) AND (rul_low <= rul) AND (rul <= rul_high) AND (rul_high <= horizon)))
);


--
-- Name: TABLE life; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.life IS 'Each estimate of remaining life.';


--
-- Name: COLUMN life.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN life.unit; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.unit IS 'cycles or hours.';


--
-- Name: COLUMN life.rul; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';


--
-- Name: COLUMN life.rul_low; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.rul_low IS 'The low end of its 90 % interval.';


--
-- Name: COLUMN life.rul_high; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.rul_high IS 'The high end of its 90 % interval.';


--
-- Name: COLUMN life.horizon; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.horizon IS 'The furthest that the model looks.';


--
-- Name: COLUMN life.use_per_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.use_per_day IS 'The part''s use per day, in the life''s unit.';


--
-- Name: COLUMN life.evidence; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.life.evidence IS 'What the result rests on, in plain words.';


--
-- Name: outlook; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE outlook; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.outlook IS 'Each position as it stood at the end of each night.';


--
-- Name: COLUMN outlook.night; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN outlook.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.feed IS 'The feed''s name.';


--
-- Name: COLUMN outlook.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.tail IS 'The aircraft.';


--
-- Name: COLUMN outlook."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN outlook.part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';


--
-- Name: COLUMN outlook.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN outlook.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN outlook.status; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.status IS 'As in fleet_status.';


--
-- Name: COLUMN outlook.last_data_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.last_data_at IS 'The time of the latest accepted recording from this position.';


--
-- Name: COLUMN outlook.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN outlook.observed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN outlook.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.model_version IS 'The model''s version number.';


--
-- Name: COLUMN outlook.use_per_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.use_per_day IS 'The part''s use per day, in the life''s unit.';


--
-- Name: COLUMN outlook.due_date; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';


--
-- Name: COLUMN outlook.next_visit; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.next_visit IS 'The day of the aircraft''s next planned visit.';


--
-- Name: COLUMN outlook.next_visit_name; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.next_visit_name IS 'That visit''s name and station.';


--
-- Name: COLUMN outlook.failure_probability; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';


--
-- Name: COLUMN outlook.last_safe_visit; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.last_safe_visit IS 'The last planned visit on or before due_date. Null where there is none.';


--
-- Name: COLUMN outlook.moved_days; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';


--
-- Name: COLUMN outlook.moved_by; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.outlook.moved_by IS 'What moved it most: new data, new model or utilisation.';


--
-- Name: fleet_history; Type: VIEW; Schema: tailwatch; Owner: -
--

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
    (l.rul_high >= l.horizon) AS beyond_horizon,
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
     LEFT JOIN tailwatch_store.life l USING (scoring_id));


--
-- Name: VIEW fleet_history; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.fleet_history IS 'The fleet as it was known on each night. Later data and corrections leave it alone.';


--
-- Name: COLUMN fleet_history.night; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN fleet_history.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.feed IS 'The feed''s name.';


--
-- Name: COLUMN fleet_history.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.tail IS 'The aircraft.';


--
-- Name: COLUMN fleet_history."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN fleet_history.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN fleet_history.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN fleet_history.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.status IS 'As in fleet_status.';


--
-- Name: COLUMN fleet_history.last_data_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.last_data_at IS 'The time of the latest accepted recording from this position.';


--
-- Name: COLUMN fleet_history.observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN fleet_history.unit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.unit IS 'cycles or hours.';


--
-- Name: COLUMN fleet_history.rul; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';


--
-- Name: COLUMN fleet_history.rul_low; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.rul_low IS 'The low end of its 90 % interval.';


--
-- Name: COLUMN fleet_history.rul_high; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.rul_high IS 'The high end of its 90 % interval.';


--
-- Name: COLUMN fleet_history.beyond_horizon; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';


--
-- Name: COLUMN fleet_history.use_per_day; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.use_per_day IS 'The part''s use per day, in the life''s unit.';


--
-- Name: COLUMN fleet_history.due_date; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';


--
-- Name: COLUMN fleet_history.next_visit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.next_visit IS 'The day of the aircraft''s next planned visit.';


--
-- Name: COLUMN fleet_history.next_visit_name; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.next_visit_name IS 'That visit''s name and station.';


--
-- Name: COLUMN fleet_history.failure_probability; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';


--
-- Name: COLUMN fleet_history.last_safe_visit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.last_safe_visit IS 'The last planned visit on or before due_date. Null where there is none.';


--
-- Name: COLUMN fleet_history.moved_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';


--
-- Name: COLUMN fleet_history.moved_by; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.moved_by IS 'What moved it most: new data, new model or utilisation.';


--
-- Name: COLUMN fleet_history.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.model_version IS 'The model''s version number.';


--
-- Name: COLUMN fleet_history.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_history.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: plan; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.plan (
    night date NOT NULL,
    until timestamp with time zone NOT NULL,
    run_id integer NOT NULL
);


--
-- Name: TABLE plan; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.plan IS 'Each night that has been planned, with the latest run that planned it.';


--
-- Name: COLUMN plan.night; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.plan.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN plan.until; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.plan.until IS 'The plan used only what was observed before this. infinity without an as-of day.';


--
-- Name: COLUMN plan.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.plan.run_id IS 'The run that wrote this row.';


--
-- Name: due_dates; Type: VIEW; Schema: tailwatch; Owner: -
--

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
    fleet_history.simulated
   FROM tailwatch.fleet_history
  WHERE ((fleet_history.night = ( SELECT max(plan.night) AS max
           FROM tailwatch_store.plan)) AND (fleet_history.rul IS NOT NULL));


--
-- Name: VIEW due_dates; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.due_dates IS 'Each installed part with a life estimate, against its aircraft''s visits.';


--
-- Name: COLUMN due_dates.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.feed IS 'The feed''s name.';


--
-- Name: COLUMN due_dates.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.tail IS 'The aircraft.';


--
-- Name: COLUMN due_dates."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN due_dates.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN due_dates.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN due_dates.observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN due_dates.unit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.unit IS 'cycles or hours.';


--
-- Name: COLUMN due_dates.rul; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';


--
-- Name: COLUMN due_dates.rul_low; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.rul_low IS 'The low end of its 90 % interval.';


--
-- Name: COLUMN due_dates.rul_high; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.rul_high IS 'The high end of its 90 % interval.';


--
-- Name: COLUMN due_dates.beyond_horizon; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';


--
-- Name: COLUMN due_dates.use_per_day; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.use_per_day IS 'The part''s use per day, in the life''s unit.';


--
-- Name: COLUMN due_dates.due_date; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';


--
-- Name: COLUMN due_dates.next_visit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.next_visit IS 'The day of the aircraft''s next planned visit.';


--
-- Name: COLUMN due_dates.next_visit_name; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.next_visit_name IS 'That visit''s name and station.';


--
-- Name: COLUMN due_dates.failure_probability; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';


--
-- Name: COLUMN due_dates.last_safe_visit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.last_safe_visit IS 'The last planned visit on or before due_date. Null where there is none.';


--
-- Name: COLUMN due_dates.moved_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';


--
-- Name: COLUMN due_dates.moved_by; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.moved_by IS 'What moved it most: new data, new model or utilisation.';


--
-- Name: COLUMN due_dates.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.model_version IS 'The model''s version number.';


--
-- Name: COLUMN due_dates.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.due_dates.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: clock; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.clock AS
 SELECT latest.until,
    present.present,
    ((present.present AT TIME ZONE 'UTC'::text))::date AS today
   FROM ( SELECT COALESCE(max(plan.until), 'infinity'::timestamp with time zone) AS until
           FROM tailwatch_store.plan) latest,
    LATERAL LEAST(now(), (latest.until - '00:00:00.000001'::interval)) present(present);


--
-- Name: VIEW clock; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.clock IS 'The time that the views go by. It lags while every night so far has had an as-of day.';


--
-- Name: COLUMN clock.until; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.clock.until IS 'The end of the latest as-of day, or infinity.';


--
-- Name: COLUMN clock.present; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.clock.present IS 'Now, or the last moment of that day.';


--
-- Name: COLUMN clock.today; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.clock.today IS 'Its date (UTC).';


--
-- Name: monitored_position; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.monitored_position (
    position_id integer NOT NULL,
    feed text NOT NULL,
    tail text NOT NULL,
    "position" text NOT NULL
);


--
-- Name: TABLE monitored_position; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.monitored_position IS 'Each place that a feed has had data from, spelt as it first was.';


--
-- Name: COLUMN monitored_position.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.monitored_position.position_id IS 'The monitored position.';


--
-- Name: COLUMN monitored_position.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.monitored_position.feed IS 'The feed''s name.';


--
-- Name: COLUMN monitored_position.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.monitored_position.tail IS 'The aircraft.';


--
-- Name: COLUMN monitored_position."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.monitored_position."position" IS 'The place on the aircraft.';


--
-- Name: tenure; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.tenure (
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


--
-- Name: TABLE tenure; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.tenure IS 'Each position''s whole timeline, cut wherever its part changed. Rebuilt by refresh_feed.';


--
-- Name: COLUMN tenure.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.feed IS 'The feed''s name.';


--
-- Name: COLUMN tenure.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.position_id IS 'The monitored position.';


--
-- Name: COLUMN tenure.part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';


--
-- Name: COLUMN tenure.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN tenure.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN tenure.since; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.since IS 'When the span begins. -infinity before the first record.';


--
-- Name: COLUMN tenure.until; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.until IS 'The first moment after it. infinity while it lasts.';


--
-- Name: COLUMN tenure.removal_reason; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.removal_reason IS 'failure, scheduled or other; or no_fault_found.';


--
-- Name: COLUMN tenure.certain_since; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.tenure.certain_since IS 'A day later than since, where the part before came off at an unknown time of that day.';


--
-- Name: failures; Type: VIEW; Schema: tailwatch; Owner: -
--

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
   FROM (((tailwatch_store.tenure t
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
            alert.state_found
           FROM tailwatch_store.alert
          WHERE (((alert.feed = t.feed) AND (alert.part = t.part)) AND (alert.opened_at < t.until) AND (COALESCE(alert.closed_at, 'infinity'::timestamp with time zone) >= t.until))
          ORDER BY alert.opened_at
         LIMIT 1) a ON (true))
  WHERE ((t.removal_reason = 'failure'::text) AND ((t.until >= f.watched_since) AND (t.until <= ( SELECT clock.present
           FROM tailwatch_store.clock))));


--
-- Name: VIEW failures; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.failures IS 'Each failure since its feed was first watched, with the alert that stood at the time.';


--
-- Name: COLUMN failures.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.feed IS 'The feed''s name.';


--
-- Name: COLUMN failures.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.tail IS 'The aircraft.';


--
-- Name: COLUMN failures."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN failures.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN failures.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN failures.removed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN failures.alert_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.alert_id IS 'The alert.';


--
-- Name: COLUMN failures.opened_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.opened_at IS 'When the night raised it.';


--
-- Name: COLUMN failures.caught; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.caught IS 'An alert had been raised, and still stood.';


--
-- Name: COLUMN failures.lead_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.lead_days IS 'From the alert to the removal.';


--
-- Name: COLUMN failures.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.failures.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: attributed_recording; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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
    r.sample_count
   FROM ((tailwatch_store.recording r
     JOIN tailwatch_store.monitored_position p USING (position_id))
     JOIN tailwatch_store.tenure t ON (((t.position_id = r.position_id) AND (r.observed_at >= t.since) AND (r.observed_at < t.until))))
  WHERE (r.accepted AND (r.retired_run_id IS NULL));


--
-- Name: VIEW attributed_recording; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.attributed_recording IS 'The recordings in use, each with the part that made it.';


--
-- Name: COLUMN attributed_recording.recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';


--
-- Name: COLUMN attributed_recording.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.feed IS 'The feed''s name.';


--
-- Name: COLUMN attributed_recording.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.position_id IS 'The monitored position.';


--
-- Name: COLUMN attributed_recording.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.tail IS 'The aircraft.';


--
-- Name: COLUMN attributed_recording."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN attributed_recording.part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';


--
-- Name: COLUMN attributed_recording.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN attributed_recording.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN attributed_recording.observed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN attributed_recording.failed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.failed_at IS 'When this installation of the part ended in failure.';


--
-- Name: COLUMN attributed_recording.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN attributed_recording.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN attributed_recording.batch_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN attributed_recording.slot; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.slot IS 'Its number inside its batch''s lake objects.';


--
-- Name: COLUMN attributed_recording.sample_count; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.attributed_recording.sample_count IS 'Its rows in the lake.';


--
-- Name: model; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE model; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.model IS 'The registry: each model version.';


--
-- Name: COLUMN model.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.model_version IS 'The model''s version number.';


--
-- Name: COLUMN model.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.feed IS 'The feed''s name.';


--
-- Name: COLUMN model.training_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.training_id IS 'The training.';


--
-- Name: COLUMN model.model_kind; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.model_kind IS 'The network or baseline.';


--
-- Name: COLUMN model.is_baseline; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.is_baseline IS 'True for the system''s simple baseline.';


--
-- Name: COLUMN model.passed_gate; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.passed_gate IS 'Whether the gate let it go live.';


--
-- Name: COLUMN model.signature; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.signature IS 'A hash of the channels, units and states that it fits. It scores no feed with another.';


--
-- Name: COLUMN model.tuned; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.tuned IS 'The settings that a tuner chose.';


--
-- Name: COLUMN model.manifest_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.manifest_key IS 'The lake object (JSON) that describes the model and names its weights.';


--
-- Name: COLUMN model.gate_manifest_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model.gate_manifest_key IS 'The same for the fit that the gate judged, which never saw the held-out groups.';


--
-- Name: scored_recording; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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
    f.simulated
   FROM ((((tailwatch_store.attributed_recording r
     JOIN tailwatch_store.scoring s ON (((s.recording_id = r.recording_id) AND (s.retired_run_id IS NULL))))
     JOIN tailwatch_store.file USING (file_id))
     JOIN tailwatch_store.model m USING (model_version))
     JOIN tailwatch_store.feed f ON ((f.feed = r.feed)));


--
-- Name: VIEW scored_recording; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.scored_recording IS 'The recordings in use, each with its current scoring.';


--
-- Name: COLUMN scored_recording.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN scored_recording.recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';


--
-- Name: COLUMN scored_recording.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.feed IS 'The feed''s name.';


--
-- Name: COLUMN scored_recording.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.position_id IS 'The monitored position.';


--
-- Name: COLUMN scored_recording.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.tail IS 'The aircraft.';


--
-- Name: COLUMN scored_recording."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN scored_recording.part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';


--
-- Name: COLUMN scored_recording.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN scored_recording.observed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN scored_recording.source_file; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN scored_recording.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN scored_recording.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.model_version IS 'The model''s version number.';


--
-- Name: COLUMN scored_recording.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN scored_recording.model_kind; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.model_kind IS 'The network or baseline.';


--
-- Name: COLUMN scored_recording.is_baseline; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.is_baseline IS 'True for the system''s simple baseline.';


--
-- Name: COLUMN scored_recording.simulated; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.scored_recording.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: faults; Type: VIEW; Schema: tailwatch; Owner: -
--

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
    r.simulated
   FROM ((tailwatch_store.scored_recording r
     JOIN tailwatch_store.finding d USING (scoring_id))
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = r.feed) AND (w.component = d.component) AND (w.state = d.state))));


--
-- Name: VIEW faults; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.faults IS 'The state of each component in each scored recording, healthy or not.';


--
-- Name: COLUMN faults.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.feed IS 'The feed''s name.';


--
-- Name: COLUMN faults.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.tail IS 'The aircraft.';


--
-- Name: COLUMN faults."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN faults.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN faults.component; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN faults.observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN faults.state; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.state IS 'The component''s state.';


--
-- Name: COLUMN faults.healthy; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.healthy IS 'Null where the model cannot tell.';


--
-- Name: COLUMN faults.probability; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.probability IS 'The model''s probability of that state, where it gives one.';


--
-- Name: COLUMN faults.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN faults.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.model_version IS 'The model''s version number.';


--
-- Name: COLUMN faults.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN faults.state_words; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.state_words IS 'That state, in the feed''s words for people.';


--
-- Name: COLUMN faults.onset_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.onset_at IS 'When the fault began, where that is known.';


--
-- Name: COLUMN faults.evidence; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.evidence IS 'What the result rests on, in plain words.';


--
-- Name: COLUMN faults.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN faults.recording_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';


--
-- Name: COLUMN faults.model_kind; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.model_kind IS 'The network or baseline.';


--
-- Name: COLUMN faults.is_baseline; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.is_baseline IS 'True for the system''s simple baseline.';


--
-- Name: COLUMN faults.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.faults.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: files; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW files; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.files IS 'Each version of each file seen in the inbox. Record files have the feed "records".';


--
-- Name: COLUMN files.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.feed IS 'The feed''s name.';


--
-- Name: COLUMN files.path; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.path IS 'The file''s path inside its feed''s inbox folder.';


--
-- Name: COLUMN files.sha256; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.sha256 IS 'The hash of the file''s content. Null where it was not read.';


--
-- Name: COLUMN files.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.status IS 'accepted, quarantined, duplicate or superseded; or, on the way there, queued (not yet read), waiting (still being copied) or pending (not yet validated).';


--
-- Name: COLUMN files.reason; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.reason IS 'Why it was not simply accepted.';


--
-- Name: COLUMN files.size_bytes; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.size_bytes IS 'The file''s size.';


--
-- Name: COLUMN files.data_rows; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.data_rows IS 'The rows of data in the file.';


--
-- Name: COLUMN files.seen_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.seen_at IS 'When it was taken from the inbox.';


--
-- Name: COLUMN files.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN files.file_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.files.file_id IS 'The file, in the ledger.';


--
-- Name: position_state; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    use_source text
);


--
-- Name: TABLE position_state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.position_state IS 'The part at each position, and its latest scoring. Rebuilt by refresh_feed.';


--
-- Name: COLUMN position_state.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.feed IS 'The feed''s name.';


--
-- Name: COLUMN position_state.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.tail IS 'The aircraft.';


--
-- Name: COLUMN position_state."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN position_state.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.position_id IS 'The monitored position.';


--
-- Name: COLUMN position_state.part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';


--
-- Name: COLUMN position_state.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN position_state.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN position_state.removed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.removed IS 'The last part was removed, and nothing has been recorded here since.';


--
-- Name: COLUMN position_state.last_data_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.last_data_at IS 'The time of the latest accepted recording from this position.';


--
-- Name: COLUMN position_state.last_rejected_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.last_rejected_at IS 'The time of the latest one that was set aside.';


--
-- Name: COLUMN position_state.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN position_state.observed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN position_state.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.model_version IS 'The model''s version number.';


--
-- Name: COLUMN position_state.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN position_state.passed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.passed IS 'As in scoring.';


--
-- Name: COLUMN position_state.use_per_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.use_per_day IS 'The part''s use per day, in the life''s unit.';


--
-- Name: COLUMN position_state.use_source; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.position_state.use_source IS 'Where use_per_day comes from: the utilisation record, or recent flying.';


--
-- Name: fleet_status; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.fleet_status AS
 SELECT s.feed,
    s.tail,
    s."position",
        CASE
            WHEN s.removed THEN 'removed'::text
            WHEN (NOT s.passed) THEN 'fault'::text
            WHEN ((l.rul_low < l.horizon) AND ((l.rul_high - l.rul_low) < l.horizon)) THEN 'due'::text
            WHEN (s.last_rejected_at > COALESCE(s.last_data_at, '-infinity'::timestamp with time zone)) THEN 'rejected'::text
            WHEN (s.last_data_at IS NULL) THEN 'no_data'::text
            WHEN (s.last_data_at < (( SELECT clock.present
               FROM tailwatch_store.clock) - f.stale_after)) THEN 'stale'::text
            WHEN ((s.scoring_id IS NULL) OR (s.observed_at < s.last_data_at)) THEN 'unscored'::text
            WHEN (s.passed IS NULL) THEN 'unknown'::text
            ELSE 'healthy'::text
        END AS status,
    s.last_data_at,
    s.serial,
    f.system,
    f.simulated,
    ((NOT s.removed) AND COALESCE((s.last_data_at < (( SELECT clock.present
           FROM tailwatch_store.clock) - f.stale_after)), true)) AS silent
   FROM ((tailwatch_store.position_state s
     JOIN tailwatch_store.feed f USING (feed))
     LEFT JOIN LATERAL ( SELECT life.scoring_id,
            life.unit,
            life.rul,
            life.rul_low,
            life.rul_high,
            life.horizon,
            life.use_per_day,
            life.evidence
           FROM tailwatch_store.life
          WHERE (life.scoring_id = s.scoring_id)
         LIMIT 1) l ON (true));


--
-- Name: VIEW fleet_status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.fleet_status IS 'How each monitored position stands.';


--
-- Name: COLUMN fleet_status.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.feed IS 'The feed''s name.';


--
-- Name: COLUMN fleet_status.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.tail IS 'The aircraft.';


--
-- Name: COLUMN fleet_status."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN fleet_status.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.status IS 'The first that holds of: removed (no part since the last removal), fault, due (the life may end within the horizon), rejected (the latest recording was set aside), no_data, stale, unscored (no model yet, or no result for this part''s latest data), unknown (the model cannot tell), healthy.';


--
-- Name: COLUMN fleet_status.last_data_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.last_data_at IS 'The time of the latest accepted recording from this position.';


--
-- Name: COLUMN fleet_status.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN fleet_status.system; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.system IS 'The kind of equipment.';


--
-- Name: COLUMN fleet_status.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: COLUMN fleet_status.silent; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.fleet_status.silent IS 'No usable data has come for the feed''s stale_after_days, or ever. A fault or a due date does not hide this.';


--
-- Name: inspection_row; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    CONSTRAINT inspection_row_check CHECK ((to_time >= from_time))
);


--
-- Name: TABLE inspection_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.inspection_row IS 'Each row taken from an inspections file.';


--
-- Name: COLUMN inspection_row.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN inspection_row.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN inspection_row.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.feed IS 'The one feed that the row is for. Null for any feed with that tail and position.';


--
-- Name: COLUMN inspection_row.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.tail IS 'The aircraft.';


--
-- Name: COLUMN inspection_row."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN inspection_row.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN inspection_row.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.state IS 'The component''s state.';


--
-- Name: COLUMN inspection_row.from_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.from_time IS 'The first moment that the confirmed state holds for.';


--
-- Name: COLUMN inspection_row.to_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.to_time IS 'The last such moment.';


--
-- Name: COLUMN inspection_row.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN inspection_row.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN inspection_row.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN inspection_row.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: inspection; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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
    inspection_row.retired_run_id
   FROM tailwatch_store.inspection_row
  WHERE (inspection_row.retired_run_id IS NULL)
  ORDER BY inspection_row.row_key, inspection_row.row_id DESC;


--
-- Name: VIEW inspection; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.inspection IS 'The inspection rows in force.';


--
-- Name: COLUMN inspection.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN inspection.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN inspection.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.feed IS 'The feed''s name.';


--
-- Name: COLUMN inspection.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.tail IS 'The aircraft.';


--
-- Name: COLUMN inspection."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN inspection.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN inspection.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.state IS 'The component''s state.';


--
-- Name: COLUMN inspection.from_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.from_time IS 'The first moment that the confirmed state holds for.';


--
-- Name: COLUMN inspection.to_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.to_time IS 'The last such moment.';


--
-- Name: COLUMN inspection.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN inspection.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN inspection.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN inspection.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspection.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: inspections; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.inspections AS
 SELECT i.tail,
    i."position",
    i.component,
    i.state,
    i.from_time,
    i.to_time,
    i.feed,
    f.path AS source_file,
    i.source_row
   FROM (tailwatch_store.inspection i
     JOIN tailwatch_store.file f USING (file_id));


--
-- Name: VIEW inspections; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.inspections IS 'The inspection records in force.';


--
-- Name: COLUMN inspections.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.tail IS 'The aircraft.';


--
-- Name: COLUMN inspections."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN inspections.component; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN inspections.state; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.state IS 'The component''s state.';


--
-- Name: COLUMN inspections.from_time; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.from_time IS 'The first moment that the confirmed state holds for.';


--
-- Name: COLUMN inspections.to_time; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.to_time IS 'The last such moment.';


--
-- Name: COLUMN inspections.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.feed IS 'The feed''s name.';


--
-- Name: COLUMN inspections.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN inspections.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.inspections.source_row IS 'The line of the source file, from 1.';


--
-- Name: installation_row; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    CONSTRAINT installation_row_check CHECK ((removed_at >= installed_at)),
    CONSTRAINT installation_row_removal_reason_check CHECK ((removal_reason = ANY (ARRAY['failure'::text, 'scheduled'::text, 'other'::text, 'no_fault_found'::text])))
);


--
-- Name: TABLE installation_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.installation_row IS 'Each row taken from an installations file.';


--
-- Name: COLUMN installation_row.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN installation_row.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN installation_row.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.feed IS 'The one feed that the row is for. Null for any feed with that tail and position.';


--
-- Name: COLUMN installation_row.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN installation_row.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN installation_row.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.tail IS 'The aircraft.';


--
-- Name: COLUMN installation_row."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN installation_row.installed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.installed_at IS 'When the part was fitted.';


--
-- Name: COLUMN installation_row.removed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN installation_row.removed_at_is_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.removed_at_is_day IS 'The record gave a date with no time of day.';


--
-- Name: COLUMN installation_row.removal_reason; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.removal_reason IS 'failure, scheduled or other; or no_fault_found.';


--
-- Name: COLUMN installation_row.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN installation_row.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN installation_row.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN installation_row.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: installation; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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
    installation_row.retired_run_id
   FROM tailwatch_store.installation_row
  WHERE (installation_row.retired_run_id IS NULL)
  ORDER BY installation_row.row_key, installation_row.row_id DESC;


--
-- Name: VIEW installation; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.installation IS 'The installation rows in force.';


--
-- Name: COLUMN installation.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN installation.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN installation.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.feed IS 'The feed''s name.';


--
-- Name: COLUMN installation.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN installation.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN installation.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.tail IS 'The aircraft.';


--
-- Name: COLUMN installation."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN installation.installed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.installed_at IS 'When the part was fitted.';


--
-- Name: COLUMN installation.removed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN installation.removed_at_is_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.removed_at_is_day IS 'The record gave a date with no time of day.';


--
-- Name: COLUMN installation.removal_reason; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.removal_reason IS 'failure, scheduled or other; or no_fault_found.';


--
-- Name: COLUMN installation.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN installation.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN installation.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN installation.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.installation.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: installations; Type: VIEW; Schema: tailwatch; Owner: -
--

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
    i.source_row
   FROM (tailwatch_store.installation i
     JOIN tailwatch_store.file f USING (file_id));


--
-- Name: VIEW installations; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.installations IS 'The installation records in force.';


--
-- Name: COLUMN installations.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN installations.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN installations.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.tail IS 'The aircraft.';


--
-- Name: COLUMN installations."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN installations.installed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.installed_at IS 'When the part was fitted.';


--
-- Name: COLUMN installations.removed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN installations.removal_reason; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.removal_reason IS 'failure, scheduled or other; or no_fault_found.';


--
-- Name: COLUMN installations.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.feed IS 'The feed''s name.';


--
-- Name: COLUMN installations.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN installations.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.installations.source_row IS 'The line of the source file, from 1.';


--
-- Name: measurement; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.measurement (
    scoring_id bigint NOT NULL,
    name text NOT NULL,
    value double precision,
    unit text
);


--
-- Name: TABLE measurement; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.measurement IS 'Figures to trend, and the weight that a model gave each sensor.';


--
-- Name: COLUMN measurement.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.measurement.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN measurement.name; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.measurement.name IS 'What was measured.';


--
-- Name: COLUMN measurement.value; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.measurement.value IS 'Its value.';


--
-- Name: COLUMN measurement.unit; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.measurement.unit IS 'Its unit.';


--
-- Name: measurements; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW measurements; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.measurements IS 'Figures to trend for each recording, and the weight that the model gave each sensor.';


--
-- Name: COLUMN measurements.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.feed IS 'The feed''s name.';


--
-- Name: COLUMN measurements.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.tail IS 'The aircraft.';


--
-- Name: COLUMN measurements."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN measurements.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN measurements.observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN measurements.name; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.name IS 'What was measured.';


--
-- Name: COLUMN measurements.value; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.value IS 'Its value.';


--
-- Name: COLUMN measurements.unit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.unit IS 'Its unit.';


--
-- Name: COLUMN measurements.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN measurements.recording_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';


--
-- Name: COLUMN measurements.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.model_version IS 'The model''s version number.';


--
-- Name: COLUMN measurements.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN measurements.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.measurements.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: influence; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.influence (
    model_version integer NOT NULL,
    channel text NOT NULL,
    share double precision NOT NULL,
    CONSTRAINT influence_share_check CHECK (((share >= (0)::double precision) AND (share <= (1)::double precision)))
);


--
-- Name: TABLE influence; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.influence IS 'How much each model version rests on each channel.';


--
-- Name: COLUMN influence.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.influence.model_version IS 'The model''s version number.';


--
-- Name: COLUMN influence.channel; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.influence.channel IS 'The channel.';


--
-- Name: COLUMN influence.share; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.influence.share IS 'Its share of the influence of all channels, from 0 to 1.';


--
-- Name: model_card; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE model_card; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.model_card IS 'What each model version learned from, and how it was judged.';


--
-- Name: COLUMN model_card.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.model_version IS 'The model''s version number.';


--
-- Name: COLUMN model_card.simulated; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: COLUMN model_card.recordings; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.recordings IS 'See tailwatch.model_cards.';


--
-- Name: COLUMN model_card.parts; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.parts IS 'The parts that made those recordings.';


--
-- Name: COLUMN model_card.tails; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.tails IS 'The aircraft that made them.';


--
-- Name: COLUMN model_card.first_observed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.first_observed_at IS 'The time of the earliest recording.';


--
-- Name: COLUMN model_card.last_observed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.last_observed_at IS 'The time of the latest recording.';


--
-- Name: COLUMN model_card.failures; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.failures IS 'See tailwatch.model_cards.';


--
-- Name: COLUMN model_card.groups_are; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.groups_are IS 'What the gate holds out whole, such as engines or flights.';


--
-- Name: COLUMN model_card.fitted_groups; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.fitted_groups IS 'How many of those were left to fit on.';


--
-- Name: COLUMN model_card.held_out_recordings; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.held_out_recordings IS 'The recordings of the held-out groups. 0 where there were too few for a gate.';


--
-- Name: COLUMN model_card.refitted; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.refitted IS 'Whether it was fitted again on all groups after the gate. The figures are those of the fit before.';


--
-- Name: COLUMN model_card.previous_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.previous_version IS 'The version that was live when it was trained. Null where none fitted the feed.';


--
-- Name: COLUMN model_card.previous_groups; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.previous_groups IS 'The held-out groups that the previous version had not seen either. Its figures are on those alone.';


--
-- Name: COLUMN model_card.metric_names; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.metric_names IS 'The names of its figures in the training''s held_out_metrics, in the system''s order.';


--
-- Name: COLUMN model_card.calibration; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.calibration IS 'How far its intervals, probabilities or tolerances held on the held-out groups.';


--
-- Name: COLUMN model_card.influence_is; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.model_card.influence_is IS 'How the influence of the sensors was measured.';


--
-- Name: model_influence; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW model_influence; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.model_influence IS 'How much the results of each model version rest on each channel.';


--
-- Name: COLUMN model_influence.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_influence.feed IS 'The feed''s name.';


--
-- Name: COLUMN model_influence.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_influence.model_version IS 'The model''s version number.';


--
-- Name: COLUMN model_influence.place; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_influence.place IS '1 for the version''s most influential channel.';


--
-- Name: COLUMN model_influence.channel; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_influence.channel IS 'The channel.';


--
-- Name: COLUMN model_influence.share; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_influence.share IS 'Its share of the influence of all channels, from 0 to 1.';


--
-- Name: COLUMN model_influence.influence_is; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_influence.influence_is IS 'How the influence of the sensors was measured.';


--
-- Name: COLUMN model_influence.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_influence.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: model_metrics; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW model_metrics; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.model_metrics IS 'Each figure of each model version on the held-out groups, beside its rivals''.';


--
-- Name: COLUMN model_metrics.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.feed IS 'The feed''s name.';


--
-- Name: COLUMN model_metrics.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.model_version IS 'The model''s version number.';


--
-- Name: COLUMN model_metrics.place; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.place IS 'The order that the system gives its figures in, from 1.';


--
-- Name: COLUMN model_metrics.metric; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.metric IS 'What was measured.';


--
-- Name: COLUMN model_metrics.value; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.value IS 'The version''s figure. Null where it could not be worked out.';


--
-- Name: COLUMN model_metrics.baseline_value; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.baseline_value IS 'The simple baseline''s, fitted and judged on the same groups.';


--
-- Name: COLUMN model_metrics.previous_value; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.previous_value IS 'That of previous_version, on those of the held-out groups that it had not seen either.';


--
-- Name: COLUMN model_metrics.previous_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.previous_version IS 'The version that was live when it was trained. Null where none fitted the feed.';


--
-- Name: COLUMN model_metrics.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_metrics.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: promotion; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE promotion; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.promotion IS 'Each change of a feed''s live model.';


--
-- Name: COLUMN promotion.promotion_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.promotion.promotion_id IS 'The change.';


--
-- Name: COLUMN promotion.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.promotion.feed IS 'The feed''s name.';


--
-- Name: COLUMN promotion.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.promotion.model_version IS 'The model''s version number.';


--
-- Name: COLUMN promotion.replaced_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.promotion.replaced_version IS 'The version that was live before.';


--
-- Name: COLUMN promotion.action; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.promotion.action IS 'gate, or an operator''s promote or rollback.';


--
-- Name: COLUMN promotion.actor; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.promotion.actor IS 'The operating-system user who made it.';


--
-- Name: COLUMN promotion.effective_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.promotion.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';


--
-- Name: live_model; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.live_model AS
 SELECT DISTINCT ON (promotion.feed) promotion.feed,
    promotion.model_version
   FROM tailwatch_store.promotion
  ORDER BY promotion.feed, promotion.effective_at DESC, promotion.promotion_id DESC;


--
-- Name: VIEW live_model; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.live_model IS 'The version that scores each feed now.';


--
-- Name: COLUMN live_model.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.live_model.feed IS 'The feed''s name.';


--
-- Name: COLUMN live_model.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.live_model.model_version IS 'The model''s version number.';


--
-- Name: models; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW models; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.models IS 'Each model version, with what the gate made of it.';


--
-- Name: COLUMN models.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.feed IS 'The feed''s name.';


--
-- Name: COLUMN models.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.model_version IS 'The model''s version number.';


--
-- Name: COLUMN models.model_kind; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.model_kind IS 'The network or baseline.';


--
-- Name: COLUMN models.is_baseline; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.is_baseline IS 'True for the system''s simple baseline.';


--
-- Name: COLUMN models.live; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.live IS 'Whether it scores its feed now.';


--
-- Name: COLUMN models.passed_gate; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.passed_gate IS 'Whether the gate let it go live.';


--
-- Name: COLUMN models.effective_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';


--
-- Name: COLUMN models.verdict; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.verdict IS 'The gate''s reasons.';


--
-- Name: COLUMN models.held_out_groups; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.held_out_groups IS 'How many parts, flights or inspection spans the gate held out.';


--
-- Name: COLUMN models.held_out_metrics; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.held_out_metrics IS 'The candidate''s, the baseline''s and the live model''s figures on those.';


--
-- Name: COLUMN models.tuned; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.tuned IS 'The settings that a tuner chose.';


--
-- Name: COLUMN models.seed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.seed IS 'The random seed.';


--
-- Name: COLUMN models.manifest_key; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.manifest_key IS 'The lake object (JSON) that describes the model and names its weights.';


--
-- Name: COLUMN models.training_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.training_id IS 'The training.';


--
-- Name: COLUMN models.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN models.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.models.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: label_count; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.label_count (
    model_version integer NOT NULL,
    place integer NOT NULL,
    component text NOT NULL,
    state text NOT NULL,
    state_words text NOT NULL,
    recordings integer NOT NULL,
    held_out_recordings integer NOT NULL
);


--
-- Name: TABLE label_count; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.label_count IS 'How many examples of each state each model version had.';


--
-- Name: COLUMN label_count.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.label_count.model_version IS 'The model''s version number.';


--
-- Name: COLUMN label_count.place; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.label_count.place IS 'See tailwatch.model_labels.';


--
-- Name: COLUMN label_count.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.label_count.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN label_count.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.label_count.state IS 'The component''s state.';


--
-- Name: COLUMN label_count.state_words; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.label_count.state_words IS 'That state, in the feed''s words for people.';


--
-- Name: COLUMN label_count.recordings; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.label_count.recordings IS 'See tailwatch.model_labels.';


--
-- Name: COLUMN label_count.held_out_recordings; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.label_count.held_out_recordings IS 'See tailwatch.model_labels.';


--
-- Name: model_cards; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW model_cards; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.model_cards IS 'The card of each model version: its data, split, figures, calibration and sensors.';


--
-- Name: COLUMN model_cards.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.feed IS 'The feed''s name.';


--
-- Name: COLUMN model_cards.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.model_version IS 'The model''s version number.';


--
-- Name: COLUMN model_cards.model_kind; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.model_kind IS 'The network or baseline.';


--
-- Name: COLUMN model_cards.is_baseline; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.is_baseline IS 'True for the system''s simple baseline.';


--
-- Name: COLUMN model_cards.standing; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.standing IS 'live, replaced, or rejected by the gate and never live.';


--
-- Name: COLUMN model_cards.effective_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';


--
-- Name: COLUMN model_cards.cause; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.cause IS 'Why it was due.';


--
-- Name: COLUMN model_cards.verdict; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.verdict IS 'The gate''s reasons.';


--
-- Name: COLUMN model_cards.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.simulated IS 'True where it learned from a simulator, not from aircraft.';


--
-- Name: COLUMN model_cards.recordings; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.recordings IS 'The recordings that it could learn from, held-out ones included. A system samples them where they are very many.';


--
-- Name: COLUMN model_cards.parts; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.parts IS 'The parts that made those recordings.';


--
-- Name: COLUMN model_cards.tails; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.tails IS 'The aircraft that made them.';


--
-- Name: COLUMN model_cards.first_observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.first_observed_at IS 'The time of the earliest recording.';


--
-- Name: COLUMN model_cards.last_observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.last_observed_at IS 'The time of the latest recording.';


--
-- Name: COLUMN model_cards.failures; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.failures IS 'The lives among them that ended in a removal for failure.';


--
-- Name: COLUMN model_cards.labels; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.labels IS 'The rows of model_labels, a line for each state.';


--
-- Name: COLUMN model_cards.fingerprint; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.fingerprint IS 'A hash of the recordings, labels and feed settings that the training had.';


--
-- Name: COLUMN model_cards.groups_are; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.groups_are IS 'What the gate holds out whole, such as engines or flights.';


--
-- Name: COLUMN model_cards.fitted_groups; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.fitted_groups IS 'How many of those were left to fit on.';


--
-- Name: COLUMN model_cards.held_out_groups; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.held_out_groups IS 'How many parts, flights or inspection spans the gate held out.';


--
-- Name: COLUMN model_cards.held_out_recordings; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.held_out_recordings IS 'The recordings of the held-out groups. 0 where there were too few for a gate.';


--
-- Name: COLUMN model_cards.seed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.seed IS 'The random seed.';


--
-- Name: COLUMN model_cards.refitted; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.refitted IS 'Whether it was fitted again on all groups after the gate. The figures are those of the fit before.';


--
-- Name: COLUMN model_cards.tuned; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.tuned IS 'The settings that a tuner chose.';


--
-- Name: COLUMN model_cards.previous_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.previous_version IS 'The version that was live when it was trained. Null where none fitted the feed.';


--
-- Name: COLUMN model_cards.previous_groups; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.previous_groups IS 'The held-out groups that the previous version had not seen either. Its figures are on those alone.';


--
-- Name: COLUMN model_cards.metrics; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.metrics IS 'The rows of model_metrics, a line for each figure.';


--
-- Name: COLUMN model_cards.calibration; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.calibration IS 'How far its intervals, probabilities or tolerances held on the held-out groups.';


--
-- Name: COLUMN model_cards.top_sensors; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.top_sensors IS 'The first five rows of model_influence.';


--
-- Name: COLUMN model_cards.influence_is; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.influence_is IS 'How the influence of the sensors was measured.';


--
-- Name: COLUMN model_cards.training_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.training_id IS 'The training.';


--
-- Name: COLUMN model_cards.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_cards.run_id IS 'The run that wrote this row.';


--
-- Name: model_labels; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW model_labels; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.model_labels IS 'How many examples of each of its feed''s states each model version had.';


--
-- Name: COLUMN model_labels.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.feed IS 'The feed''s name.';


--
-- Name: COLUMN model_labels.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.model_version IS 'The model''s version number.';


--
-- Name: COLUMN model_labels.place; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.place IS 'The order of the states in the feed, from 1.';


--
-- Name: COLUMN model_labels.component; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN model_labels.state; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.state IS 'The component''s state.';


--
-- Name: COLUMN model_labels.state_words; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.state_words IS 'That state, in the feed''s words for people.';


--
-- Name: COLUMN model_labels.recordings; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.recordings IS 'The recordings confirmed to be in that state, held-out ones included.';


--
-- Name: COLUMN model_labels.held_out_recordings; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.held_out_recordings IS 'Those that the gate held out. Its figures say nothing of a state that has none.';


--
-- Name: COLUMN model_labels.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.model_labels.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: nights; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.nights AS
 SELECT plan.night,
    plan.run_id
   FROM tailwatch_store.plan;


--
-- Name: VIEW nights; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.nights IS 'Each night that has been planned.';


--
-- Name: COLUMN nights.night; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.nights.night IS 'The day (UTC) of the night''s run, or its as-of day.';


--
-- Name: COLUMN nights.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.nights.run_id IS 'The latest run that planned it.';


--
-- Name: inspected_state; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.inspected_state AS
 SELECT i.row_id,
    p.feed,
    p.position_id,
    s.component,
    s.state,
    i.from_time,
    i.to_time
   FROM ((tailwatch_store.inspection i
     JOIN tailwatch_store.monitored_position p ON (((upper(p.tail) = upper(i.tail)) AND (upper(p."position") = upper(i."position")) AND (p.feed = COALESCE(i.feed, p.feed)))))
     JOIN tailwatch_store.component_state s ON (((s.feed = p.feed) AND (upper(s.component) = upper(i.component)) AND ((upper(i.state) = upper(s.state)) OR (upper(i.state) = upper(s.state_words))))));


--
-- Name: VIEW inspected_state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.inspected_state IS 'The inspections that fit a feed, in each feed''s own spelling.';


--
-- Name: COLUMN inspected_state.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspected_state.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN inspected_state.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspected_state.feed IS 'The feed''s name.';


--
-- Name: COLUMN inspected_state.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspected_state.position_id IS 'The monitored position.';


--
-- Name: COLUMN inspected_state.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspected_state.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN inspected_state.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspected_state.state IS 'The component''s state.';


--
-- Name: COLUMN inspected_state.from_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspected_state.from_time IS 'The first moment that the confirmed state holds for.';


--
-- Name: COLUMN inspected_state.to_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.inspected_state.to_time IS 'The last such moment.';


--
-- Name: problem; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.problem (
    file_id bigint NOT NULL,
    source_row bigint,
    column_name text,
    action text NOT NULL,
    count bigint DEFAULT 1 NOT NULL,
    reason text NOT NULL,
    CONSTRAINT problem_action_check CHECK ((action = ANY (ARRAY['masked'::text, 'dropped'::text, 'set_aside'::text, 'refused'::text])))
);


--
-- Name: TABLE problem; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.problem IS 'Damage inside a file.';


--
-- Name: COLUMN problem.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.problem.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN problem.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.problem.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN problem.column_name; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.problem.column_name IS 'The column at fault, where it is one.';


--
-- Name: COLUMN problem.action; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.problem.action IS 'See tailwatch.problems.';


--
-- Name: COLUMN problem.count; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.problem.count IS 'How many samples, rows or recordings had this problem.';


--
-- Name: COLUMN problem.reason; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.problem.reason IS 'What was found, and where.';


--
-- Name: problems; Type: VIEW; Schema: tailwatch; Owner: -
--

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
  WHERE (f.status <> 'superseded'::text)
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
  WHERE (file.status = ANY (ARRAY['quarantined'::text, 'waiting'::text]))
UNION ALL
 SELECT f.feed,
    f.path,
    i.source_row,
    'feed'::text AS column_name,
    'unused'::text AS action,
    1 AS count,
    format('row %s is for the feed %L, and there is none of that name'::text, i.source_row, i.feed) AS reason,
    i.run_id,
    f.file_id
   FROM (tailwatch_store.installation i
     JOIN tailwatch_store.file f USING (file_id))
  WHERE ((i.feed IS NOT NULL) AND (NOT (EXISTS ( SELECT
           FROM tailwatch_store.feed
          WHERE (feed.feed = i.feed)))))
UNION ALL
 SELECT f.feed,
    f.path,
    i.source_row,
    'state'::text AS column_name,
    'unused'::text AS action,
    1 AS count,
    format('row %s labels nothing: no feed with data from %s position %s has a component %L with the state %L'::text, i.source_row, i.tail, i."position", i.component, i.state) AS reason,
    i.run_id,
    f.file_id
   FROM ((( SELECT inspection.row_id
           FROM tailwatch_store.inspection
        EXCEPT
         SELECT inspected_state.row_id
           FROM tailwatch_store.inspected_state) unfitting
     JOIN tailwatch_store.inspection_row i USING (row_id))
     JOIN tailwatch_store.file f USING (file_id));


--
-- Name: VIEW problems; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.problems IS 'What was not used as delivered, and why.';


--
-- Name: COLUMN problems.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.feed IS 'The feed''s name.';


--
-- Name: COLUMN problems.path; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.path IS 'The file''s path inside its feed''s inbox folder.';


--
-- Name: COLUMN problems.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN problems.column_name; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.column_name IS 'The column at fault, where it is one.';


--
-- Name: COLUMN problems.action; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.action IS 'masked (samples), dropped (rows), set_aside (a recording), quarantined or waiting (a file), refused (a record row) or unused (a record row that fits no feed).';


--
-- Name: COLUMN problems.count; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.count IS 'How many samples, rows or recordings had this problem.';


--
-- Name: COLUMN problems.reason; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.reason IS 'What was found, and where.';


--
-- Name: COLUMN problems.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN problems.file_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.problems.file_id IS 'The file, in the ledger.';


--
-- Name: q_value; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.q_value (
    training_id integer NOT NULL,
    q_state text NOT NULL,
    q_action text NOT NULL,
    q_value double precision NOT NULL
);


--
-- Name: TABLE q_value; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.q_value IS 'The table that a Q-learning search ended with.';


--
-- Name: COLUMN q_value.training_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.q_value.training_id IS 'The training.';


--
-- Name: COLUMN q_value.q_state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.q_value.q_state IS 'The state, such as a trend.';


--
-- Name: COLUMN q_value.q_action; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.q_value.q_action IS 'The action, such as an architecture.';


--
-- Name: COLUMN q_value.q_value; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.q_value.q_value IS 'Its learned value.';


--
-- Name: q_values; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.q_values AS
 SELECT t.feed,
    q.training_id,
    q.q_state,
    q.q_action,
    q.q_value,
    t.run_id
   FROM (tailwatch_store.q_value q
     JOIN tailwatch_store.training t USING (training_id));


--
-- Name: VIEW q_values; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.q_values IS 'The table that each Q-learning search ended with.';


--
-- Name: COLUMN q_values.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.q_values.feed IS 'The feed''s name.';


--
-- Name: COLUMN q_values.training_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.q_values.training_id IS 'The training.';


--
-- Name: COLUMN q_values.q_state; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.q_values.q_state IS 'The state, such as a trend.';


--
-- Name: COLUMN q_values.q_action; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.q_values.q_action IS 'The action, such as an architecture.';


--
-- Name: COLUMN q_values.q_value; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.q_values.q_value IS 'Its learned value.';


--
-- Name: COLUMN q_values.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.q_values.run_id IS 'The run that wrote this row.';


--
-- Name: stint; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.stint AS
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
    (COALESCE((i.removal_reason = ANY (ARRAY['failure'::text, 'no_fault_found'::text])), false) OR ((count(a.alert_id) > 0) AND (i.removal_reason IS DISTINCT FROM 'scheduled'::text))) AS unscheduled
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
            lead(installation.installed_at, 1, 'infinity'::timestamp with time zone) OVER (PARTITION BY installation.feed, (upper(installation.serial)), (upper(installation.part_number)) ORDER BY installation.installed_at) AS refitted_at
           FROM tailwatch_store.installation) i
     LEFT JOIN tailwatch_store.alert a ON (((a.part = upper(i.serial)) AND (a.feed = COALESCE(i.feed, a.feed)) AND (a.outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text, 'removed'::text])) AND (a.first_seen_at < i.removed_at) AND ((a.closed_at >= i.removed_at) AND (a.closed_at <= i.refitted_at)))))
  GROUP BY i.row_id, i.feed, i.serial, i.part_number, i.tail, i."position", i.installed_at, i.removed_at, i.removal_reason;


--
-- Name: VIEW stint; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.stint IS 'The installations in force, with what the alerts add about how each ended.';


--
-- Name: COLUMN stint.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN stint.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.feed IS 'The feed''s name.';


--
-- Name: COLUMN stint.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN stint.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN stint.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.tail IS 'The aircraft.';


--
-- Name: COLUMN stint."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN stint.installed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.installed_at IS 'When the part was fitted.';


--
-- Name: COLUMN stint.removed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN stint.removal_reason; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.removal_reason IS 'failure, scheduled or other; or no_fault_found.';


--
-- Name: COLUMN stint.unscheduled; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stint.unscheduled IS 'It came off for a failure, with no fault found, or under an alert and not on schedule.';


--
-- Name: service; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.service AS
 WITH chapter AS (
         SELECT COALESCE(upper(t.part_number), t.part) AS part_key,
            min(f_1.ata_chapter) AS ata_chapter,
            bool_or(f_1.simulated) AS simulated
           FROM (tailwatch_store.tenure t
             JOIN tailwatch_store.feed f_1 USING (feed))
          WHERE (t.serial IS NOT NULL)
          GROUP BY COALESCE(upper(t.part_number), t.part)
        )
 SELECT DISTINCT ON ((upper(s.serial)), (upper(s.part_number)), s.installed_at) s.serial,
    min(s.part_number) OVER (PARTITION BY (upper(s.part_number))) AS part_number,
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
    COALESCE(f.ata_chapter, c.ata_chapter) AS ata_chapter,
    COALESCE(f.simulated, c.simulated, false) AS simulated
   FROM (((tailwatch_store.stint s
     CROSS JOIN tailwatch_store.clock)
     LEFT JOIN tailwatch_store.feed f USING (feed))
     LEFT JOIN chapter c ON ((c.part_key = upper(COALESCE(s.part_number, s.serial)))))
  WHERE (s.installed_at <= clock.present)
  ORDER BY (upper(s.serial)), (upper(s.part_number)), s.installed_at, s.row_id DESC;


--
-- Name: VIEW service; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.service IS 'Each installation so far, once however many feeds list it.';


--
-- Name: COLUMN service.serial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN service.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN service.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.tail IS 'The aircraft.';


--
-- Name: COLUMN service."position"; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN service.installed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.installed_at IS 'When the part was fitted.';


--
-- Name: COLUMN service.flown_until; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.flown_until IS 'Its removal, or the present.';


--
-- Name: COLUMN service.removed_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN service.removal_reason; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.removal_reason IS 'failure, scheduled or other; or no_fault_found.';


--
-- Name: COLUMN service.unscheduled; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.unscheduled IS 'It came off for a failure, with no fault found, or under an alert and not on schedule.';


--
-- Name: COLUMN service.ata_chapter; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.ata_chapter IS 'The ATA chapter, from the feed.';


--
-- Name: COLUMN service.simulated; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.service.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: utilisation_row; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    CONSTRAINT utilisation_row_cycles_per_day_check CHECK ((cycles_per_day >= (0)::double precision)),
    CONSTRAINT utilisation_row_hours_per_day_check CHECK (((hours_per_day >= (0)::double precision) AND (hours_per_day <= (24)::double precision)))
);


--
-- Name: TABLE utilisation_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.utilisation_row IS 'Each row taken from a utilisation file.';


--
-- Name: COLUMN utilisation_row.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN utilisation_row.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN utilisation_row.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.feed IS 'The one feed that the row is for. Null for every feed.';


--
-- Name: COLUMN utilisation_row.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.tail IS 'The aircraft.';


--
-- Name: COLUMN utilisation_row.cycles_per_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.cycles_per_day IS 'The cycles that the aircraft is planned to fly each day.';


--
-- Name: COLUMN utilisation_row.hours_per_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.hours_per_day IS 'The hours that it is planned to fly each day.';


--
-- Name: COLUMN utilisation_row.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN utilisation_row.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN utilisation_row.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN utilisation_row.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: utilisation; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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
    utilisation_row.retired_run_id
   FROM tailwatch_store.utilisation_row
  WHERE (utilisation_row.retired_run_id IS NULL)
  ORDER BY utilisation_row.row_key, utilisation_row.row_id DESC;


--
-- Name: VIEW utilisation; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.utilisation IS 'The utilisation rows in force.';


--
-- Name: COLUMN utilisation.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN utilisation.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN utilisation.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.feed IS 'The feed''s name.';


--
-- Name: COLUMN utilisation.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.tail IS 'The aircraft.';


--
-- Name: COLUMN utilisation.cycles_per_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.cycles_per_day IS 'The cycles that the aircraft is planned to fly each day.';


--
-- Name: COLUMN utilisation.hours_per_day; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.hours_per_day IS 'The hours that it is planned to fly each day.';


--
-- Name: COLUMN utilisation.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN utilisation.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN utilisation.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN utilisation.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.utilisation.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: reliability; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.reliability AS
 SELECT totals.part_number,
    totals.months,
    totals.unit_days,
    totals.unit_hours,
    totals.removals,
    totals.unscheduled_removals,
    totals.no_fault_found,
    (totals.unit_days / (NULLIF(totals.unscheduled_removals, 0))::double precision) AS mtbur_days,
    (totals.unit_hours / (NULLIF(totals.unscheduled_removals, 0))::double precision) AS mtbur_hours,
    ((totals.no_fault_found)::double precision / (NULLIF(totals.unscheduled_removals, 0))::double precision) AS no_fault_found_rate,
    totals.simulated
   FROM ( SELECT s.part_number,
            months.months,
            sum(d.days) AS unit_days,
                CASE
                    WHEN (count(u.hours_per_day) = count(*)) THEN sum((d.days * u.hours_per_day))
                    ELSE NULL::double precision
                END AS unit_hours,
            count(s.removed_at) AS removals,
            count(*) FILTER (WHERE s.unscheduled) AS unscheduled_removals,
            count(*) FILTER (WHERE (s.removal_reason = 'no_fault_found'::text)) AS no_fault_found,
            bool_or(s.simulated) AS simulated
           FROM (((((tailwatch_store.service s
             CROSS JOIN tailwatch_store.clock)
             CROSS JOIN unnest('{1,3,6,12}'::integer[]) months(months))
             CROSS JOIN LATERAL ( SELECT ((clock.today - ((months.months)::double precision * '1 mon'::interval)) AT TIME ZONE 'UTC'::text) AS since,
                    ((clock.today)::timestamp without time zone AT TIME ZONE 'UTC'::text) AS midnight) w)
             CROSS JOIN LATERAL ( SELECT (GREATEST(date_part('epoch'::text, (LEAST(s.flown_until, w.midnight) - GREATEST(s.installed_at, w.since))), (0)::double precision) / (86400)::double precision) AS days) d)
             LEFT JOIN tailwatch_store.utilisation u ON (((upper(u.tail) = upper(s.tail)) AND (u.feed IS NULL))))
          WHERE (s.flown_until >= w.since)
          GROUP BY s.part_number, months.months) totals;


--
-- Name: VIEW reliability; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.reliability IS 'MTBUR and the no-fault-found rate of each part number over 1, 3, 6 and 12 months.';


--
-- Name: COLUMN reliability.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN reliability.months; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.months IS 'How far back from today the figures reach.';


--
-- Name: COLUMN reliability.unit_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.unit_days IS 'Days on wing, summed over the parts.';


--
-- Name: COLUMN reliability.unit_hours; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.unit_hours IS 'The same in flight hours, at the utilisation record''s rates. Null where it lacks an aircraft.';


--
-- Name: COLUMN reliability.removals; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.removals IS 'Removals for any reason.';


--
-- Name: COLUMN reliability.unscheduled_removals; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.unscheduled_removals IS 'Removals for a failure, with no fault found, or under an alert and not on schedule.';


--
-- Name: COLUMN reliability.no_fault_found; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.no_fault_found IS 'Those in which no fault was found.';


--
-- Name: COLUMN reliability.mtbur_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.mtbur_days IS 'Mean time between unscheduled removals, in days on wing. Null where there was none.';


--
-- Name: COLUMN reliability.mtbur_hours; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.mtbur_hours IS 'The same in flight hours.';


--
-- Name: COLUMN reliability.no_fault_found_rate; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.no_fault_found_rate IS 'no_fault_found as a share of unscheduled_removals.';


--
-- Name: COLUMN reliability.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.reliability.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: removal_rates; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.removal_rates AS
 SELECT levelled.ata_chapter,
    levelled.month,
    levelled.unit_days,
    levelled.unscheduled_removals,
    levelled.rate,
    levelled.alert_level,
    (levelled.rate > levelled.alert_level) AS exceeded,
    levelled.simulated
   FROM ( SELECT monthly.ata_chapter,
            monthly.month,
            monthly.unit_days,
            monthly.unscheduled_removals,
            monthly.rate,
            monthly.simulated,
                CASE
                    WHEN (count(monthly.rate) OVER earlier >= 6) THEN (avg(monthly.rate) OVER earlier + ((2)::double precision * stddev_samp(monthly.rate) OVER earlier))
                    ELSE NULL::double precision
                END AS alert_level
           FROM ( SELECT s.ata_chapter,
                    (first_day.first_day)::date AS month,
                    sum(d.days) AS unit_days,
                    count(*) FILTER (WHERE d.came_off) AS unscheduled_removals,
                    (((1000 * count(*) FILTER (WHERE d.came_off)))::double precision / NULLIF(sum(d.days), (0)::double precision)) AS rate,
                    bool_or(s.simulated) AS simulated
                   FROM ((((tailwatch_store.service s
                     CROSS JOIN tailwatch_store.clock)
                     CROSS JOIN LATERAL ( SELECT (s.installed_at AT TIME ZONE 'UTC'::text) AS since,
                            (s.flown_until AT TIME ZONE 'UTC'::text) AS upto) span)
                     CROSS JOIN LATERAL generate_series(date_trunc('month'::text, GREATEST(span.since, (clock.today - '5 years'::interval))), span.upto, '1 mon'::interval) first_day(first_day))
                     CROSS JOIN LATERAL ( SELECT (GREATEST(date_part('epoch'::text, (LEAST(span.upto, (clock.today)::timestamp without time zone, (first_day.first_day + '1 mon'::interval)) - GREATEST(span.since, first_day.first_day))), (0)::double precision) / (86400)::double precision) AS days,
                            (s.unscheduled AND (span.upto < (first_day.first_day + '1 mon'::interval))) AS came_off) d)
                  GROUP BY s.ata_chapter, first_day.first_day) monthly
          WINDOW earlier AS (PARTITION BY monthly.ata_chapter ORDER BY monthly.month RANGE BETWEEN '1 year'::interval PRECEDING AND '1 mon'::interval PRECEDING)) levelled;


--
-- Name: VIEW removal_rates; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.removal_rates IS 'Unscheduled removals for each ATA chapter and month of the last five years, against an alert level.';


--
-- Name: COLUMN removal_rates.ata_chapter; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.ata_chapter IS 'The ATA chapter, from the feed.';


--
-- Name: COLUMN removal_rates.month; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.month IS 'The month''s first day.';


--
-- Name: COLUMN removal_rates.unit_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.unit_days IS 'Days on wing, summed over the parts.';


--
-- Name: COLUMN removal_rates.unscheduled_removals; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.unscheduled_removals IS 'Removals for a failure, with no fault found, or under an alert and not on schedule.';


--
-- Name: COLUMN removal_rates.rate; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.rate IS 'Unscheduled removals per 1,000 unit days.';


--
-- Name: COLUMN removal_rates.alert_level; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.alert_level IS 'The mean rate of the 12 months before, plus two standard deviations. Null with fewer than 6 of them.';


--
-- Name: COLUMN removal_rates.exceeded; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.exceeded IS 'The rate is above the alert level.';


--
-- Name: COLUMN removal_rates.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removal_rates.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: removals; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.removals AS
 SELECT service.serial,
    service.part_number,
    service.ata_chapter,
    service.tail,
    service."position",
    service.installed_at,
    service.removed_at,
    service.removal_reason,
    service.unscheduled,
    ((EXTRACT(epoch FROM (service.removed_at - service.installed_at)))::double precision / (86400)::double precision) AS days_on_wing,
    service.simulated
   FROM tailwatch_store.service
  WHERE (service.removed_at IS NOT NULL);


--
-- Name: VIEW removals; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.removals IS 'Each removal of a part.';


--
-- Name: COLUMN removals.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN removals.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN removals.ata_chapter; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.ata_chapter IS 'The ATA chapter, from the feed.';


--
-- Name: COLUMN removals.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.tail IS 'The aircraft.';


--
-- Name: COLUMN removals."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN removals.installed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.installed_at IS 'When the part was fitted.';


--
-- Name: COLUMN removals.removed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN removals.removal_reason; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.removal_reason IS 'As recorded; or no_fault_found, where its alerts were closed so.';


--
-- Name: COLUMN removals.unscheduled; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.unscheduled IS 'It came off for a failure, with no fault found, or under an alert and not on schedule.';


--
-- Name: COLUMN removals.days_on_wing; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.days_on_wing IS 'From installation to removal.';


--
-- Name: COLUMN removals.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.removals.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: rul; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.rul AS
 SELECT s.feed,
    s.tail,
    s."position",
    s.serial,
    s.observed_at,
    l.unit,
    l.rul,
    l.rul_low,
    l.rul_high,
    (l.rul_high >= l.horizon) AS beyond_horizon,
        CASE
            WHEN ((l.rul_low < l.horizon) AND (s.use_per_day > (0)::double precision)) THEN (((s.observed_at AT TIME ZONE 'UTC'::text) + (LEAST((l.rul_low / s.use_per_day), (36500)::double precision) * '1 day'::interval)))::date
            ELSE NULL::date
        END AS due_date,
    s.model_version,
    s.run_id,
    s.part_number,
    l.horizon,
    l.evidence,
    m.model_kind,
    m.is_baseline,
    f.simulated,
    s.use_per_day,
    s.use_source
   FROM (((tailwatch_store.position_state s
     CROSS JOIN LATERAL ( SELECT life.scoring_id,
            life.unit,
            life.rul,
            life.rul_low,
            life.rul_high,
            life.horizon,
            life.use_per_day,
            life.evidence
           FROM tailwatch_store.life
          WHERE (life.scoring_id = s.scoring_id)
         LIMIT 1) l)
     JOIN tailwatch_store.model m USING (model_version))
     JOIN tailwatch_store.feed f ON ((f.feed = s.feed)));


--
-- Name: VIEW rul; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.rul IS 'The latest estimate of remaining life for each installed part.';


--
-- Name: COLUMN rul.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.feed IS 'The feed''s name.';


--
-- Name: COLUMN rul.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.tail IS 'The aircraft.';


--
-- Name: COLUMN rul."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN rul.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN rul.observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN rul.unit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.unit IS 'cycles or hours.';


--
-- Name: COLUMN rul.rul; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';


--
-- Name: COLUMN rul.rul_low; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.rul_low IS 'The low end of its 90 % interval.';


--
-- Name: COLUMN rul.rul_high; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.rul_high IS 'The high end of its 90 % interval.';


--
-- Name: COLUMN rul.beyond_horizon; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';


--
-- Name: COLUMN rul.due_date; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';


--
-- Name: COLUMN rul.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.model_version IS 'The model''s version number.';


--
-- Name: COLUMN rul.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN rul.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN rul.horizon; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.horizon IS 'The furthest that the model looks.';


--
-- Name: COLUMN rul.evidence; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.evidence IS 'What the result rests on, in plain words.';


--
-- Name: COLUMN rul.model_kind; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.model_kind IS 'The network or baseline.';


--
-- Name: COLUMN rul.is_baseline; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.is_baseline IS 'True for the system''s simple baseline.';


--
-- Name: COLUMN rul.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: COLUMN rul.use_per_day; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.use_per_day IS 'The part''s use per day, in the life''s unit.';


--
-- Name: COLUMN rul.use_source; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul.use_source IS 'Where use_per_day comes from: the utilisation record, or recent flying.';


--
-- Name: rul_history; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.rul_history AS
 SELECT r.feed,
    r.tail,
    r."position",
    r.serial,
    r.observed_at,
    l.unit,
    l.rul,
    l.rul_low,
    l.rul_high,
    (l.rul_high >= l.horizon) AS beyond_horizon,
    l.horizon,
    r.source_file,
    r.source_row,
    r.model_version,
    r.run_id,
    r.is_baseline,
    r.simulated
   FROM (tailwatch_store.scored_recording r
     JOIN tailwatch_store.life l USING (scoring_id));


--
-- Name: VIEW rul_history; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.rul_history IS 'The estimate of remaining life at each recording, removed parts included.';


--
-- Name: COLUMN rul_history.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.feed IS 'The feed''s name.';


--
-- Name: COLUMN rul_history.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.tail IS 'The aircraft.';


--
-- Name: COLUMN rul_history."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN rul_history.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN rul_history.observed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.observed_at IS 'The recording''s start, or the flight''s time.';


--
-- Name: COLUMN rul_history.unit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.unit IS 'cycles or hours.';


--
-- Name: COLUMN rul_history.rul; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';


--
-- Name: COLUMN rul_history.rul_low; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.rul_low IS 'The low end of its 90 % interval.';


--
-- Name: COLUMN rul_history.rul_high; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.rul_high IS 'The high end of its 90 % interval.';


--
-- Name: COLUMN rul_history.beyond_horizon; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';


--
-- Name: COLUMN rul_history.horizon; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.horizon IS 'The furthest that the model looks.';


--
-- Name: COLUMN rul_history.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN rul_history.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN rul_history.model_version; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.model_version IS 'The model''s version number.';


--
-- Name: COLUMN rul_history.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN rul_history.is_baseline; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.is_baseline IS 'True for the system''s simple baseline.';


--
-- Name: COLUMN rul_history.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.rul_history.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: run; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.run (
    run_id integer NOT NULL,
    kind text NOT NULL,
    as_of date,
    airflow_run_id text,
    feeds text[] NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    CONSTRAINT run_kind_check CHECK ((kind = ANY (ARRAY['night'::text, 'training'::text, 'retry'::text]))),
    CONSTRAINT run_status_check CHECK ((status = ANY (ARRAY['running'::text, 'succeeded'::text, 'failed'::text])))
);


--
-- Name: TABLE run; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.run IS 'A night, or a training run.';


--
-- Name: COLUMN run.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.run_id IS 'The run.';


--
-- Name: COLUMN run.kind; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.kind IS 'night, training or retry.';


--
-- Name: COLUMN run.as_of; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.as_of IS 'The last day (UTC) whose data the run could use. Null for all data.';


--
-- Name: COLUMN run.airflow_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.airflow_run_id IS 'Airflow''s name for the run. Null from the command line.';


--
-- Name: COLUMN run.feeds; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.feeds IS 'The feeds that the run set out to do.';


--
-- Name: COLUMN run.status; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.status IS 'running, succeeded or failed.';


--
-- Name: COLUMN run.started_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.started_at IS 'When it began.';


--
-- Name: COLUMN run.finished_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.run.finished_at IS 'When it ended.';


--
-- Name: runs; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW runs; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.runs IS 'Each night and training run.';


--
-- Name: COLUMN runs.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.run_id IS 'The run.';


--
-- Name: COLUMN runs.kind; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.kind IS 'night, training or retry.';


--
-- Name: COLUMN runs.as_of; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.as_of IS 'The last day (UTC) whose data the run could use. Null for all data.';


--
-- Name: COLUMN runs.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.status IS 'running, succeeded or failed.';


--
-- Name: COLUMN runs.started_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.started_at IS 'When it began.';


--
-- Name: COLUMN runs.finished_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.finished_at IS 'When it ended.';


--
-- Name: COLUMN runs.airflow_run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.airflow_run_id IS 'Airflow''s name for the run. Null from the command line.';


--
-- Name: COLUMN runs.feeds; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.runs.feeds IS 'The feeds that the run set out to do.';


--
-- Name: demand; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE demand; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.demand IS 'The latest forecast of removals for each part number.';


--
-- Name: COLUMN demand.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN demand.within_days; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.within_days IS '30, 60 or 90 days from the night.';


--
-- Name: COLUMN demand.installed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.installed IS 'How many are on aircraft.';


--
-- Name: COLUMN demand.expected; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.expected IS 'The expected number of unscheduled removals. Null where it is unknown for any installed part.';


--
-- Name: COLUMN demand.expected_low; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.expected_low IS 'The low end of its 90 % range.';


--
-- Name: COLUMN demand.expected_high; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.expected_high IS 'The high end. Null where expected is.';


--
-- Name: COLUMN demand.at_least; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.at_least IS 'The part of the expectation that is known.';


--
-- Name: COLUMN demand.parts_unknown; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.parts_unknown IS 'Installed parts that neither a model nor a Weibull life covers that far ahead.';


--
-- Name: COLUMN demand.basis; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.demand.basis IS 'What the figure rests on: any of alerts, model and Weibull; or nothing.';


--
-- Name: stock_row; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE stock_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.stock_row IS 'Each row taken from a stock file.';


--
-- Name: COLUMN stock_row.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN stock_row.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN stock_row.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN stock_row.location; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.location IS 'The store.';


--
-- Name: COLUMN stock_row.quantity; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.quantity IS 'The serviceable spares there.';


--
-- Name: COLUMN stock_row.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN stock_row.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN stock_row.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN stock_row.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: stock; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: VIEW stock; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.stock IS 'The stock rows in force.';


--
-- Name: COLUMN stock.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN stock.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN stock.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN stock.location; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.location IS 'The store.';


--
-- Name: COLUMN stock.quantity; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.quantity IS 'The serviceable spares there.';


--
-- Name: COLUMN stock.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN stock.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN stock.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN stock.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stock.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: on_hand; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.on_hand AS
 SELECT upper(stock.part_number) AS part_key,
    (sum(stock.quantity))::integer AS in_stock
   FROM tailwatch_store.stock
  GROUP BY (upper(stock.part_number));


--
-- Name: VIEW on_hand; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.on_hand IS 'The stock of each part number, over all stores.';


--
-- Name: COLUMN on_hand.part_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.on_hand.part_key IS 'The part number, in capitals.';


--
-- Name: COLUMN on_hand.in_stock; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.on_hand.in_stock IS 'Spares on hand. Null where no stock record lists the part number.';


--
-- Name: simulated_part; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.simulated_part AS
 SELECT DISTINCT upper(tenure.part_number) AS part_key
   FROM (tailwatch_store.tenure
     JOIN tailwatch_store.feed USING (feed))
  WHERE feed.simulated;


--
-- Name: VIEW simulated_part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.simulated_part IS 'The part numbers that a simulated feed has.';


--
-- Name: COLUMN simulated_part.part_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.simulated_part.part_key IS 'The part number, in capitals.';


--
-- Name: spares; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW spares; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.spares IS 'Expected removals for each part number in 30, 60 and 90 days, against stock.';


--
-- Name: COLUMN spares.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN spares.within_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.within_days IS '30, 60 or 90 days from the night.';


--
-- Name: COLUMN spares.installed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.installed IS 'How many are on aircraft.';


--
-- Name: COLUMN spares.expected; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.expected IS 'The expected number of unscheduled removals. Null where it is unknown for any installed part.';


--
-- Name: COLUMN spares.expected_low; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.expected_low IS 'The low end of its 90 % range.';


--
-- Name: COLUMN spares.expected_high; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.expected_high IS 'The high end. Null where expected is.';


--
-- Name: COLUMN spares.in_stock; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.in_stock IS 'Spares on hand. Null where no stock record lists the part number.';


--
-- Name: COLUMN spares.cover; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.cover IS 'short (stock is below the expectation), at risk (below the high end), covered, unknown, or no stock record.';


--
-- Name: COLUMN spares.at_least; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.at_least IS 'The part of the expectation that is known.';


--
-- Name: COLUMN spares.parts_unknown; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.parts_unknown IS 'Installed parts that neither a model nor a Weibull life covers that far ahead.';


--
-- Name: COLUMN spares.basis; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.basis IS 'What the figure rests on: any of alerts, model and Weibull; or nothing.';


--
-- Name: COLUMN spares.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.spares.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: stage; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: TABLE stage; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.stage IS 'One attempt at a stage of a run.';


--
-- Name: COLUMN stage.stage_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.stage_id IS 'The attempt.';


--
-- Name: COLUMN stage.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN stage.stage; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.stage IS 'records, queue, ingest, validate, train, score, plan or report.';


--
-- Name: COLUMN stage.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.feed IS 'The feed''s name.';


--
-- Name: COLUMN stage.shard; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.shard IS 'Which part of the feed''s work, where it was divided among workers.';


--
-- Name: COLUMN stage.status; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.status IS 'running, succeeded or failed.';


--
-- Name: COLUMN stage.summary; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.summary IS 'What the stage did, or why it failed.';


--
-- Name: COLUMN stage.started_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.started_at IS 'When it began.';


--
-- Name: COLUMN stage.finished_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.stage.finished_at IS 'When it ended.';


--
-- Name: stages; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW stages; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.stages IS 'The latest attempt at each stage of each run.';


--
-- Name: COLUMN stages.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN stages.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.feed IS 'The feed''s name.';


--
-- Name: COLUMN stages.stage; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.stage IS 'records, queue, ingest, validate, train, score, plan or report.';


--
-- Name: COLUMN stages.shard; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.shard IS 'Which part of the feed''s work, where it was divided among workers.';


--
-- Name: COLUMN stages.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.status IS 'running, succeeded or failed.';


--
-- Name: COLUMN stages.summary; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.summary IS 'What the stage did, or why it failed.';


--
-- Name: COLUMN stages.started_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.started_at IS 'When it began.';


--
-- Name: COLUMN stages.finished_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stages.finished_at IS 'When it ended.';


--
-- Name: stock; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.stock AS
 SELECT s.part_number,
    s.location,
    (s.quantity)::integer AS quantity,
    f.path AS source_file,
    s.source_row
   FROM (tailwatch_store.stock s
     JOIN tailwatch_store.file f USING (file_id));


--
-- Name: VIEW stock; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.stock IS 'The stock records in force.';


--
-- Name: COLUMN stock.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stock.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN stock.location; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stock.location IS 'The store.';


--
-- Name: COLUMN stock.quantity; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stock.quantity IS 'The serviceable spares there.';


--
-- Name: COLUMN stock.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stock.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN stock.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.stock.source_row IS 'The line of the source file, from 1.';


--
-- Name: track_record; Type: VIEW; Schema: tailwatch; Owner: -
--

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
                     LEFT JOIN tailwatch_store.tenure t ON (((a_1.outcome = 'removed'::text) AND ((t.feed = a_1.feed) AND (t.part = a_1.part) AND (t.until = a_1.closed_at)))))
                  WHERE ((a_1.feed = f.feed) AND (a_1.outcome IS DISTINCT FROM 'merged'::text))) judged) a)
     CROSS JOIN LATERAL ( SELECT count(*) AS failures,
            count(failures.alert_id) AS caught,
            min(failures.lead_days) AS least_lead_days,
            percentile_cont((0.5)::double precision) WITHIN GROUP (ORDER BY failures.lead_days) AS median_lead_days
           FROM tailwatch.failures
          WHERE (failures.feed = f.feed)) x);


--
-- Name: VIEW track_record; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.track_record IS 'How well the alerts of each feed have done.';


--
-- Name: COLUMN track_record.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.feed IS 'The feed''s name.';


--
-- Name: COLUMN track_record.watched_since; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.watched_since IS 'When the feed was first planned with a model.';


--
-- Name: COLUMN track_record.alerts; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.alerts IS 'Alerts raised.';


--
-- Name: COLUMN track_record.confirmed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.confirmed IS 'Those that a person confirmed, or that ended in a removal for failure.';


--
-- Name: COLUMN track_record.no_fault_found; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.no_fault_found IS 'Those in which no fault was found.';


--
-- Name: COLUMN track_record.cleared; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.cleared IS 'Those that cleared by themselves.';


--
-- Name: COLUMN track_record.confirmed_share; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.confirmed_share IS 'confirmed, as a share of confirmed and no_fault_found.';


--
-- Name: COLUMN track_record.failures; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.failures IS 'Removals for failure since watched_since.';


--
-- Name: COLUMN track_record.caught; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.caught IS 'Those with an alert standing.';


--
-- Name: COLUMN track_record.missed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.missed IS 'Those without.';


--
-- Name: COLUMN track_record.median_lead_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.median_lead_days IS 'The median time from alert to failure.';


--
-- Name: COLUMN track_record.least_lead_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.least_lead_days IS 'The shortest.';


--
-- Name: COLUMN track_record.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.track_record.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: trainings; Type: VIEW; Schema: tailwatch; Owner: -
--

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
    training.run_id
   FROM tailwatch_store.training;


--
-- Name: VIEW trainings; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.trainings IS 'Each training of a feed, whether or not it gave a model.';


--
-- Name: COLUMN trainings.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.feed IS 'The feed''s name.';


--
-- Name: COLUMN trainings.training_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.training_id IS 'The training.';


--
-- Name: COLUMN trainings.effective_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.effective_at IS 'When it took effect: the time of the run, or the end of its as-of day.';


--
-- Name: COLUMN trainings.cause; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.cause IS 'Why it was due.';


--
-- Name: COLUMN trainings.outcome; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.outcome IS 'promoted (a network went live), baseline (the baseline did), kept (the live model stays) or waiting (too little data).';


--
-- Name: COLUMN trainings.verdict; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.verdict IS 'The gate''s reasons.';


--
-- Name: COLUMN trainings.seed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.seed IS 'The random seed.';


--
-- Name: COLUMN trainings.held_out_groups; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.held_out_groups IS 'How many parts, flights or inspection spans the gate held out.';


--
-- Name: COLUMN trainings.held_out_metrics; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.held_out_metrics IS 'The candidate''s, the baseline''s and the live model''s figures on those.';


--
-- Name: COLUMN trainings.seconds; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.seconds IS 'How long it took.';


--
-- Name: COLUMN trainings.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trainings.run_id IS 'The run that wrote this row.';


--
-- Name: trial; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.trial (
    training_id integer NOT NULL,
    trial integer NOT NULL,
    tuner text NOT NULL,
    choices jsonb NOT NULL,
    loss double precision,
    seconds real NOT NULL
);


--
-- Name: TABLE trial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.trial IS 'Each point that a tuner tried.';


--
-- Name: COLUMN trial.training_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.trial.training_id IS 'The training.';


--
-- Name: COLUMN trial.trial; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.trial.trial IS 'Its number within the search.';


--
-- Name: COLUMN trial.tuner; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.trial.tuner IS 'The search method.';


--
-- Name: COLUMN trial.choices; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.trial.choices IS 'The settings tried.';


--
-- Name: COLUMN trial.loss; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.trial.loss IS 'Their validation loss. Lower is better.';


--
-- Name: COLUMN trial.seconds; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.trial.seconds IS 'How long it took.';


--
-- Name: trials; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW trials; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.trials IS 'Each point that a tuner tried.';


--
-- Name: COLUMN trials.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.feed IS 'The feed''s name.';


--
-- Name: COLUMN trials.training_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.training_id IS 'The training.';


--
-- Name: COLUMN trials.tuner; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.tuner IS 'The search method.';


--
-- Name: COLUMN trials.trial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.trial IS 'Its number within the search.';


--
-- Name: COLUMN trials.choices; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.choices IS 'The settings tried.';


--
-- Name: COLUMN trials.loss; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.loss IS 'Their validation loss. Lower is better.';


--
-- Name: COLUMN trials.seconds; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.seconds IS 'How long it took.';


--
-- Name: COLUMN trials.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.trials.run_id IS 'The run that wrote this row.';


--
-- Name: utilisation; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.utilisation AS
 SELECT u.tail,
    u.cycles_per_day,
    u.hours_per_day,
    u.feed,
    f.path AS source_file,
    u.source_row
   FROM (tailwatch_store.utilisation u
     JOIN tailwatch_store.file f USING (file_id));


--
-- Name: VIEW utilisation; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.utilisation IS 'The utilisation records in force.';


--
-- Name: COLUMN utilisation.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.utilisation.tail IS 'The aircraft.';


--
-- Name: COLUMN utilisation.cycles_per_day; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.utilisation.cycles_per_day IS 'The cycles that the aircraft is planned to fly each day.';


--
-- Name: COLUMN utilisation.hours_per_day; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.utilisation.hours_per_day IS 'The hours that it is planned to fly each day.';


--
-- Name: COLUMN utilisation.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.utilisation.feed IS 'The feed''s name.';


--
-- Name: COLUMN utilisation.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.utilisation.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN utilisation.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.utilisation.source_row IS 'The line of the source file, from 1.';


--
-- Name: batch; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.batch (
    batch_id integer NOT NULL,
    feed text NOT NULL,
    samples_key text,
    summary_key text,
    sketch_key text,
    units jsonb NOT NULL,
    run_id integer NOT NULL
);


--
-- Name: TABLE batch; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.batch IS 'Files that were ingested together, and their lake objects.';


--
-- Name: COLUMN batch.batch_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN batch.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch.feed IS 'The feed''s name.';


--
-- Name: COLUMN batch.samples_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch.samples_key IS 'The lake object with the resampled rows. Null once it has been pruned.';


--
-- Name: COLUMN batch.summary_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch.summary_key IS 'The lake object with a row per recording, which validation judges.';


--
-- Name: COLUMN batch.sketch_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch.sketch_key IS 'The lake object with each recording''s lowest, mean and highest values.';


--
-- Name: COLUMN batch.units; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch.units IS 'The unit of each channel in it.';


--
-- Name: COLUMN batch.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch.run_id IS 'The run that wrote this row.';


--
-- Name: validation; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.validation (
    run_id integer NOT NULL,
    batch_id integer NOT NULL,
    expectation text NOT NULL,
    column_name text NOT NULL,
    arguments jsonb NOT NULL,
    checked integer NOT NULL,
    failed integer NOT NULL
);


--
-- Name: TABLE validation; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.validation IS 'The result of one expectation on one batch.';


--
-- Name: COLUMN validation.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.validation.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN validation.batch_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.validation.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN validation.expectation; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.validation.expectation IS 'Its type, in Great Expectations.';


--
-- Name: COLUMN validation.column_name; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.validation.column_name IS 'The channel or quality measure that it judged.';


--
-- Name: COLUMN validation.arguments; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.validation.arguments IS 'Its limits.';


--
-- Name: COLUMN validation.checked; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.validation.checked IS 'The recordings judged.';


--
-- Name: COLUMN validation.failed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.validation.failed IS 'The recordings that failed it.';


--
-- Name: validations; Type: VIEW; Schema: tailwatch; Owner: -
--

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


--
-- Name: VIEW validations; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.validations IS 'The result of each expectation on each batch of files.';


--
-- Name: COLUMN validations.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.feed IS 'The feed''s name.';


--
-- Name: COLUMN validations.expectation; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.expectation IS 'Its type, in Great Expectations.';


--
-- Name: COLUMN validations.column_name; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.column_name IS 'The channel or quality measure that it judged.';


--
-- Name: COLUMN validations.arguments; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.arguments IS 'Its limits.';


--
-- Name: COLUMN validations.checked; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.checked IS 'The recordings judged.';


--
-- Name: COLUMN validations.failed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.failed IS 'The recordings that failed it.';


--
-- Name: COLUMN validations.batch_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN validations.run_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.validations.run_id IS 'The run that wrote this row.';


--
-- Name: visit_row; Type: TABLE; Schema: tailwatch_store; Owner: -
--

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
    retired_run_id integer
);


--
-- Name: TABLE visit_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.visit_row IS 'Each row taken from a visits file.';


--
-- Name: COLUMN visit_row.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN visit_row.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN visit_row.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.tail IS 'The aircraft.';


--
-- Name: COLUMN visit_row.starts_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.starts_at IS 'When the aircraft goes in.';


--
-- Name: COLUMN visit_row.visit; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.visit IS 'What the visit is called, such as A-check.';


--
-- Name: COLUMN visit_row.station; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.station IS 'Where it takes place.';


--
-- Name: COLUMN visit_row.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN visit_row.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN visit_row.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN visit_row.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: visit; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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
    visit_row.retired_run_id
   FROM tailwatch_store.visit_row
  WHERE (visit_row.retired_run_id IS NULL)
  ORDER BY visit_row.row_key, visit_row.row_id DESC;


--
-- Name: VIEW visit; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.visit IS 'The visit rows in force.';


--
-- Name: COLUMN visit.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.row_id IS 'The row, numbered in order of arrival.';


--
-- Name: COLUMN visit.row_key; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.row_key IS 'What makes a later row a replacement of this one.';


--
-- Name: COLUMN visit.tail; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.tail IS 'The aircraft.';


--
-- Name: COLUMN visit.starts_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.starts_at IS 'When the aircraft goes in.';


--
-- Name: COLUMN visit.visit; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.visit IS 'What the visit is called, such as A-check.';


--
-- Name: COLUMN visit.station; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.station IS 'Where it takes place.';


--
-- Name: COLUMN visit.file_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.file_id IS 'The file, in the ledger.';


--
-- Name: COLUMN visit.source_row; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.source_row IS 'The line of the source file, from 1.';


--
-- Name: COLUMN visit.run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.run_id IS 'The run that wrote this row.';


--
-- Name: COLUMN visit.retired_run_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.visit.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';


--
-- Name: visits; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.visits AS
 SELECT v.tail,
    v.starts_at,
    v.visit,
    v.station,
    f.path AS source_file,
    v.source_row
   FROM (tailwatch_store.visit v
     JOIN tailwatch_store.file f USING (file_id));


--
-- Name: VIEW visits; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.visits IS 'The planned maintenance visits.';


--
-- Name: COLUMN visits.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.visits.tail IS 'The aircraft.';


--
-- Name: COLUMN visits.starts_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.visits.starts_at IS 'When the aircraft goes in.';


--
-- Name: COLUMN visits.visit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.visits.visit IS 'What the visit is called, such as A-check.';


--
-- Name: COLUMN visits.station; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.visits.station IS 'Where it takes place.';


--
-- Name: COLUMN visits.source_file; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.visits.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';


--
-- Name: COLUMN visits.source_row; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.visits.source_row IS 'The line of the source file, from 1.';


--
-- Name: weibull_life; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.weibull_life (
    part_number text NOT NULL,
    failures integer NOT NULL,
    censored integer NOT NULL,
    shape double precision,
    scale_days double precision,
    b10_days double precision,
    median_days double precision
);


--
-- Name: TABLE weibull_life; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.weibull_life IS 'The latest Weibull fit for each part number.';


--
-- Name: COLUMN weibull_life.part_number; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.weibull_life.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN weibull_life.failures; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.weibull_life.failures IS 'Lives that ended in failure.';


--
-- Name: COLUMN weibull_life.censored; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.weibull_life.censored IS 'Lives that have not: still flying, or removed for another reason.';


--
-- Name: COLUMN weibull_life.shape; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.weibull_life.shape IS 'Weibull''s beta. Above 1 the part wears out. Null with fewer than 3 failures.';


--
-- Name: COLUMN weibull_life.scale_days; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.weibull_life.scale_days IS 'Weibull''s eta: the days on wing by which 63 % have failed.';


--
-- Name: COLUMN weibull_life.b10_days; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.weibull_life.b10_days IS 'The days on wing by which 10 % have failed.';


--
-- Name: COLUMN weibull_life.median_days; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.weibull_life.median_days IS 'The days on wing by which half have failed.';


--
-- Name: weibull_lives; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.weibull_lives AS
 SELECT w.part_number,
    w.failures,
    w.censored,
    w.shape,
    w.scale_days,
    w.b10_days,
    w.median_days,
    (s.part_key IS NOT NULL) AS simulated
   FROM (tailwatch_store.weibull_life w
     LEFT JOIN tailwatch_store.simulated_part s ON ((s.part_key = upper(w.part_number))));


--
-- Name: VIEW weibull_lives; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.weibull_lives IS 'The Weibull life of each part number, in days on wing, counting censored lives.';


--
-- Name: COLUMN weibull_lives.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN weibull_lives.failures; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.failures IS 'Lives that ended in failure.';


--
-- Name: COLUMN weibull_lives.censored; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.censored IS 'Lives that have not: still flying, or removed for another reason.';


--
-- Name: COLUMN weibull_lives.shape; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.shape IS 'Weibull''s beta. Above 1 the part wears out. Null with fewer than 3 failures.';


--
-- Name: COLUMN weibull_lives.scale_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.scale_days IS 'Weibull''s eta: the days on wing by which 63 % have failed.';


--
-- Name: COLUMN weibull_lives.b10_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.b10_days IS 'The days on wing by which 10 % have failed.';


--
-- Name: COLUMN weibull_lives.median_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.median_days IS 'The days on wing by which half have failed.';


--
-- Name: COLUMN weibull_lives.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.weibull_lives.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: whereabouts; Type: VIEW; Schema: tailwatch; Owner: -
--

CREATE VIEW tailwatch.whereabouts AS
 SELECT service.serial,
    service.part_number,
    service.tail,
    service."position",
    service.installed_at,
    service.removed_at,
    tstzrange(service.installed_at, service.removed_at) AS on_wing,
    service.simulated
   FROM tailwatch_store.service;


--
-- Name: VIEW whereabouts; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.whereabouts IS 'Which serial was where, and when.';


--
-- Name: COLUMN whereabouts.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN whereabouts.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN whereabouts.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts.tail IS 'The aircraft.';


--
-- Name: COLUMN whereabouts."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN whereabouts.installed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts.installed_at IS 'When the part was fitted.';


--
-- Name: COLUMN whereabouts.removed_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts.removed_at IS 'When it was removed. Null while it is on the aircraft.';


--
-- Name: COLUMN whereabouts.on_wing; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts.on_wing IS 'The span as a range: on_wing @> timestamptz ''2026-03-01'' finds where parts were then.';


--
-- Name: COLUMN whereabouts.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.whereabouts.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: worklist; Type: VIEW; Schema: tailwatch; Owner: -
--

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
    (l.rul_high >= l.horizon) AS beyond_horizon,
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
    f.simulated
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
     LEFT JOIN LATERAL ( SELECT life.scoring_id,
            life.unit,
            life.rul,
            life.rul_low,
            life.rul_high,
            life.horizon,
            life.use_per_day,
            life.evidence
           FROM tailwatch_store.life
          WHERE (life.scoring_id = d.scoring_id)
         LIMIT 1) l ON (true))
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = i.feed) AND (w.component = i.component) AND (w.state = i.state))))
  WHERE (NOT f.retired)
  ORDER BY (row_number() OVER (ORDER BY (array_position('{urgent,warning,watch}'::text[], i.severity)), d.due_date NULLS FIRST, i.alert_id, i.tail, i.feed, i."position"));


--
-- Name: VIEW worklist; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON VIEW tailwatch.worklist IS 'What needs work: alerts that are not snoozed or closed, then parts that have a due date but no alert yet.';


--
-- Name: COLUMN worklist.priority; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.priority IS 'The order to read it in: by severity, then faults, then due date.';


--
-- Name: COLUMN worklist.alert_id; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.alert_id IS 'The alert. Null for a forecast.';


--
-- Name: COLUMN worklist.feed; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.feed IS 'The feed''s name.';


--
-- Name: COLUMN worklist.tail; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.tail IS 'The aircraft.';


--
-- Name: COLUMN worklist."position"; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist."position" IS 'The place on the aircraft.';


--
-- Name: COLUMN worklist.serial; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.serial IS 'The part''s serial number. Null where no installation record names one.';


--
-- Name: COLUMN worklist.part_number; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.part_number IS 'The part number, from the installation records.';


--
-- Name: COLUMN worklist.component; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN worklist.ata_chapter; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.ata_chapter IS 'The ATA chapter, from the feed.';


--
-- Name: COLUMN worklist.severity; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';


--
-- Name: COLUMN worklist.status; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.status IS 'open or acknowledged; or forecast, where there is no alert yet.';


--
-- Name: COLUMN worklist.kind; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.kind IS 'life or fault.';


--
-- Name: COLUMN worklist.state_words; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.state_words IS 'The problem, in the feed''s words for people.';


--
-- Name: COLUMN worklist.due_date; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.due_date IS 'The day (UTC) on which rul_low runs out at use_per_day. Null where even rul_low is at the horizon, or the part is not in use.';


--
-- Name: COLUMN worklist.days_left; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.days_left IS 'From today to due_date. Negative is overdue.';


--
-- Name: COLUMN worklist.unit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.unit IS 'cycles or hours.';


--
-- Name: COLUMN worklist.rul; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.rul IS 'The remaining useful life at observed_at, in that unit. It stops at the horizon.';


--
-- Name: COLUMN worklist.rul_low; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.rul_low IS 'The low end of its 90 % interval.';


--
-- Name: COLUMN worklist.rul_high; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.rul_high IS 'The high end of its 90 % interval.';


--
-- Name: COLUMN worklist.beyond_horizon; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.beyond_horizon IS 'The interval reaches the horizon, so the life may be longer than these figures.';


--
-- Name: COLUMN worklist.next_visit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.next_visit IS 'The day of the aircraft''s next planned visit.';


--
-- Name: COLUMN worklist.next_visit_name; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.next_visit_name IS 'That visit''s name and station.';


--
-- Name: COLUMN worklist.failure_probability; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.failure_probability IS 'The probability that the part''s life ends before next_visit. Null where it is unknown.';


--
-- Name: COLUMN worklist.last_safe_visit; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.last_safe_visit IS 'The last planned visit on or before due_date. Null where there is none.';


--
-- Name: COLUMN worklist.moved_days; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.moved_days IS 'How far due_date has moved since the night before, where that is a lot. Negative is earlier.';


--
-- Name: COLUMN worklist.moved_by; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.moved_by IS 'What moved it most: new data, new model or utilisation.';


--
-- Name: COLUMN worklist.in_stock; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.in_stock IS 'Spares on hand. Null where no stock record lists the part number.';


--
-- Name: COLUMN worklist.evidence; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.evidence IS 'What the result rests on, in plain words.';


--
-- Name: COLUMN worklist.action; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.action IS 'What the feed suggests doing.';


--
-- Name: COLUMN worklist.opened_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.opened_at IS 'When the night raised it.';


--
-- Name: COLUMN worklist.last_data_at; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.last_data_at IS 'The time of the latest accepted recording from this position.';


--
-- Name: COLUMN worklist.system; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.system IS 'The kind of equipment.';


--
-- Name: COLUMN worklist.simulated; Type: COMMENT; Schema: tailwatch; Owner: -
--

COMMENT ON COLUMN tailwatch.worklist.simulated IS 'True where the data comes from a simulator, not from an aircraft.';


--
-- Name: alert_alert_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.alert ALTER COLUMN alert_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.alert_alert_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: alert_event_event_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.alert_event ALTER COLUMN event_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.alert_event_event_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: batch_batch_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.batch ALTER COLUMN batch_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.batch_batch_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: batch_in_other_units; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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


--
-- Name: VIEW batch_in_other_units; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.batch_in_other_units IS 'Batches read before their feed changed a unit. No model is given them.';


--
-- Name: COLUMN batch_in_other_units.batch_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch_in_other_units.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN batch_in_other_units.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.batch_in_other_units.feed IS 'The feed''s name.';


--
-- Name: confirmed_state; Type: VIEW; Schema: tailwatch_store; Owner: -
--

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
     JOIN tailwatch_store.tenure t ON ((((t.feed = a.feed) AND (t.part = a.part)) AND (t.since <= a.last_seen_at) AND (t.until > a.first_seen_at))))
     JOIN tailwatch_store.component_state s ON (((s.feed = a.feed) AND
        CASE a.outcome
            WHEN 'confirmed'::text THEN ((s.component = a.component_found) AND (s.state = a.state_found))
            WHEN 'no_fault_found'::text THEN (s.is_healthy AND ((a.component = s.component) OR (a.component = 'unit'::text)))
            ELSE NULL::boolean
        END)));


--
-- Name: VIEW confirmed_state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.confirmed_state IS 'The spans that label recordings: inspections, and the outcomes of alerts.';


--
-- Name: COLUMN confirmed_state.row_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.confirmed_state.row_id IS 'The inspection row, or minus the alert''s number.';


--
-- Name: COLUMN confirmed_state.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.confirmed_state.feed IS 'The feed''s name.';


--
-- Name: COLUMN confirmed_state.position_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.confirmed_state.position_id IS 'The monitored position.';


--
-- Name: COLUMN confirmed_state.component; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.confirmed_state.component IS 'What was judged: a component, a control surface or a sensor.';


--
-- Name: COLUMN confirmed_state.state; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.confirmed_state.state IS 'The component''s state.';


--
-- Name: COLUMN confirmed_state.from_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.confirmed_state.from_time IS 'The first moment that the confirmed state holds for.';


--
-- Name: COLUMN confirmed_state.to_time; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.confirmed_state.to_time IS 'The last such moment.';


--
-- Name: file_file_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.file ALTER COLUMN file_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.file_file_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: glossary; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.glossary (
    column_name text NOT NULL,
    meaning text NOT NULL
);


--
-- Name: TABLE glossary; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.glossary IS 'Comments for columns that mean the same wherever they stand.';


--
-- Name: COLUMN glossary.column_name; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.glossary.column_name IS 'The column''s name.';


--
-- Name: COLUMN glossary.meaning; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.glossary.meaning IS 'Its comment.';


--
-- Name: inspection_row_row_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.inspection_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.inspection_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: installation_row_row_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.installation_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.installation_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: migration; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.migration (
    name text NOT NULL,
    sha256 text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: TABLE migration; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.migration IS 'The migrations that this database has had.';


--
-- Name: COLUMN migration.name; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.migration.name IS 'The SQL file.';


--
-- Name: COLUMN migration.sha256; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.migration.sha256 IS 'Its checksum.';


--
-- Name: COLUMN migration.applied_at; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.migration.applied_at IS 'When it ran.';


--
-- Name: model_model_version_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.model ALTER COLUMN model_version ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.model_model_version_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: monitored_position_position_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.monitored_position ALTER COLUMN position_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.monitored_position_position_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: part_change; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.part_change (
    feed text NOT NULL,
    part text NOT NULL,
    since timestamp with time zone NOT NULL,
    change_id bigint NOT NULL
);


--
-- Name: TABLE part_change; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.part_change IS 'Parts whose history has changed since they were scored. Scoring searches no other part''s past.';


--
-- Name: COLUMN part_change.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.part_change.feed IS 'The feed''s name.';


--
-- Name: COLUMN part_change.part; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.part_change.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';


--
-- Name: COLUMN part_change.since; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.part_change.since IS 'The time of the earliest recording or failure that the part has gained or lost.';


--
-- Name: COLUMN part_change.change_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.part_change.change_id IS 'Rises with each change.';


--
-- Name: part_change_change_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.part_change ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.part_change_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: promotion_promotion_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.promotion ALTER COLUMN promotion_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.promotion_promotion_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: recording_recording_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.recording ALTER COLUMN recording_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.recording_recording_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: run_run_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.run ALTER COLUMN run_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.run_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: scoring_scoring_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.scoring ALTER COLUMN scoring_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.scoring_scoring_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: stage_stage_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.stage ALTER COLUMN stage_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.stage_stage_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: stock_row_row_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.stock_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.stock_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: training_training_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.training ALTER COLUMN training_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.training_training_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: unpublished_scoring; Type: TABLE; Schema: tailwatch_store; Owner: -
--

CREATE TABLE tailwatch_store.unpublished_scoring (
    scoring_id bigint NOT NULL,
    feed text NOT NULL,
    recording_id bigint NOT NULL,
    model_version integer NOT NULL,
    basis bigint NOT NULL,
    passed boolean
);


--
-- Name: TABLE unpublished_scoring; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON TABLE tailwatch_store.unpublished_scoring IS 'Scorings whose results are written, but show nowhere until their feed is published.';


--
-- Name: COLUMN unpublished_scoring.scoring_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unpublished_scoring.scoring_id IS 'One scoring of one recording.';


--
-- Name: COLUMN unpublished_scoring.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unpublished_scoring.feed IS 'The feed''s name.';


--
-- Name: COLUMN unpublished_scoring.recording_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unpublished_scoring.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';


--
-- Name: COLUMN unpublished_scoring.model_version; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unpublished_scoring.model_version IS 'The model''s version number.';


--
-- Name: COLUMN unpublished_scoring.basis; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unpublished_scoring.basis IS 'As in scoring.';


--
-- Name: COLUMN unpublished_scoring.passed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unpublished_scoring.passed IS 'As in scoring.';


--
-- Name: unusable_batch; Type: VIEW; Schema: tailwatch_store; Owner: -
--

CREATE VIEW tailwatch_store.unusable_batch AS
 SELECT batch.batch_id,
    batch.feed
   FROM tailwatch_store.batch
  WHERE (batch.samples_key IS NULL)
UNION ALL
 SELECT batch_in_other_units.batch_id,
    batch_in_other_units.feed
   FROM tailwatch_store.batch_in_other_units;


--
-- Name: VIEW unusable_batch; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON VIEW tailwatch_store.unusable_batch IS 'Batches that have been pruned, or are in other units.';


--
-- Name: COLUMN unusable_batch.batch_id; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unusable_batch.batch_id IS 'The group of files that were ingested together.';


--
-- Name: COLUMN unusable_batch.feed; Type: COMMENT; Schema: tailwatch_store; Owner: -
--

COMMENT ON COLUMN tailwatch_store.unusable_batch.feed IS 'The feed''s name.';


--
-- Name: utilisation_row_row_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.utilisation_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.utilisation_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: visit_row_row_id_seq; Type: SEQUENCE; Schema: tailwatch_store; Owner: -
--

ALTER TABLE tailwatch_store.visit_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.visit_row_row_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: alert; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.alert (alert_id, feed, part, component, tail, "position", serial, part_number, kind, state, severity, ata_chapter, evidence, action, first_seen_at, last_seen_at, scoring_id, opening_recording_id, opened_at, status, snoozed_until, closed_at, outcome, component_found, state_found) FROM stdin;
1	sim-engine	SIM-001/2	life	SIM-001	2	\N	\N	life	short life	warning	72	Since 2026-12-31: short life. The problem shows in 10 of the last 10 recordings. About 25 cycles left (1 to 81). No one sensor has clearly moved: this rests on all of them together, and on age.	Borescope the engine, and plan its removal.	2026-12-31 05:58:00+00	2027-01-01 17:58:00+00	82	20	2027-01-02 18:19:10.025195+00	open	\N	\N	\N	\N	\N
2	sim-hydraulic	HYD-0003	pump	SIM-003	green	HYD-0003	SIM-HYDRAULIC	fault	leaking	warning	29	Since 2027-01-01: leaking. The problem shows in 4 of the last 4 recordings. It shows most in system_pressure, which reads 0.908 bar low. The network weighed most: system_pressure, pump_pressure.	Test the component, and check the fluid and the filters.	2027-01-01 08:28:00+00	2027-01-01 17:28:00+00	136	136	2027-01-02 18:19:10.025195+00	open	\N	\N	\N	\N	\N
\.


--
-- Data for Name: alert_event; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.alert_event (event_id, alert_id, event, night, happened_at, actor, note, severity, status, run_id) FROM stdin;
1	1	opened	2027-01-02	2027-01-02 18:19:10.025195+00	tailwatch	\N	warning	open	2
2	2	opened	2027-01-02	2027-01-02 18:19:10.025195+00	tailwatch	\N	warning	open	2
\.


--
-- Data for Name: batch; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.batch (batch_id, feed, samples_key, summary_key, sketch_key, units, run_id) FROM stdin;
1	sim-apu	recordings/sim-apu/31b15833dd210c64b3fe4097862dbd07b0ae7afe598894ab402a30da74d2d9e1.parquet	recordings/sim-apu/3908bdf5aefff16178ea4e604a8b352c869658e9d7876d559f66ef8951353c78.parquet	recordings/sim-apu/d8c1520da246966e4a60386f5cd89ef2feda0a42fcee7363a9dc3e4f6adc7c61.parquet	{"egt": "degC", "speed": "%", "ambient": "degC", "oil_qty": "l", "altitude": "ft", "oil_temp": "degC"}	1
2	sim-bearing	recordings/sim-bearing/11c9866f0199a224dcad8587f44daf1c09fc8c700ea7f25db415ffc3ecf9aff6.parquet	recordings/sim-bearing/13cf74766c116274c73322a4b5b0c24b4d99249f8380dae503c11e8e3f5b33f0.parquet	recordings/sim-bearing/11c9866f0199a224dcad8587f44daf1c09fc8c700ea7f25db415ffc3ecf9aff6.parquet	{"free_end": "g", "drive_end": "g"}	1
3	sim-engine	recordings/sim-engine/11c57b1c8a59c0fa3a91e12106db4d515e1b2b48ebf21fb0d9700936f0d0f6ab.parquet	recordings/sim-engine/a779e55fe4e97856d7c63d6ad79c98c8296bb5511c4e3ec2d5f0ccd42b13b7c1.parquet	recordings/sim-engine/11c57b1c8a59c0fa3a91e12106db4d515e1b2b48ebf21fb0d9700936f0d0f6ab.parquet	{"n1": "%", "n2": "%", "t3": "degC", "egt": "degC", "ps3": "psi", "tat": "degC", "mach": "", "altitude": "ft", "oil_temp": "degC", "fuel_flow": "kg/h", "vibration": "", "oil_pressure": "psi"}	1
4	sim-flight-control	recordings/sim-flight-control/e98ade5f37c8cfc3a7c4472b598c58d55b6a412b9ab0a92f3dd38269aedd6727.parquet	recordings/sim-flight-control/95ff0ff0d6fa29af8812854da8122c8878f05da2ca3ad1ce8f28b4009276d223.parquet	recordings/sim-flight-control/ebbe03a98eea35110176c7f31b170c79ea86a5b7c5a2091c2803c75b3cf2b1be.parquet	{"n1": "%", "flap": "deg", "mach": "", "roll": "deg", "pedal": "deg", "pitch": "deg", "wheel": "deg", "column": "deg", "rudder": "deg", "airspeed": "kt", "altitude": "ft", "lateral_g": "g", "roll_rate": "deg/s", "pitch_rate": "deg/s", "stabiliser": "deg", "vertical_g": "g", "aileron_left": "deg", "aileron_right": "deg", "elevator_left": "deg", "elevator_right": "deg", "vertical_speed": "ft/min", "angle_of_attack": "deg", "weight_on_wheels": ""}	1
5	sim-hydraulic	recordings/sim-hydraulic/ac8f3be5cf0af7d00db9bdee810dad5ac2814af4d3360744fa2aaccbf1a5e084.parquet	recordings/sim-hydraulic/02817a5e1d95d8cfd07b429bb6fa950d84974a331066c41884e31c7ff9b6ad2c.parquet	recordings/sim-hydraulic/11cf0f9962f3d72ebab9096fd3cc3c89f66d8baa711a32b348784cb6ba20e42d.parquet	{"pump_pressure": "bar", "system_pressure": "bar"}	1
\.


--
-- Data for Name: demand; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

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


--
-- Data for Name: feed; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.feed (feed, system, simulated, stale_after, definition, units, retired, ata_chapter, life_component, life_action, watched_since) FROM stdin;
sim-engine	engine	t	7 days	{"name": "sim-engine", "model": {"width": 16, "horizon": 125, "members": 1}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": "utf-8-sig", "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "engine", "channels": {"n1": {"unit": "%", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "n2": {"unit": "%", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "t3": {"unit": "degC", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "egt": {"unit": "degC", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "ps3": {"unit": "psi", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "tat": {"unit": "degC", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "mach": {"unit": "", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "altitude": {"unit": "ft", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "oil_temp": {"unit": "degC", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "fuel_flow": {"unit": "kg/h", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "vibration": {"unit": "", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "oil_pressure": {"unit": "psi", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {}, "stale_after_days": 7.0}	{"n1": "%", "n2": "%", "t3": "degC", "egt": "degC", "ps3": "psi", "tat": "degC", "mach": "", "altitude": "ft", "oil_temp": "degC", "fuel_flow": "kg/h", "vibration": "", "oil_pressure": "psi"}	f	72	life	Borescope the engine, and plan its removal.	2027-01-02 18:19:10.025195+00
sim-flight-control	flight_control	t	7 days	{"name": "sim-flight-control", "model": {"steps": 80, "surfaces": ["elevator_left", "elevator_right", "aileron_left", "aileron_right", "rudder", "stabiliser"], "training_flights": 16}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": "{tail}_{time:%Y%m%dT%H%M%S}", "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": "utf-8-sig", "position": "1", "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "flight_control", "channels": {"n1": {"unit": "%", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "flap": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "mach": {"unit": "", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "roll": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "pedal": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "pitch": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "wheel": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "column": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "rudder": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "airspeed": {"unit": "kt", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "altitude": {"unit": "ft", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "lateral_g": {"unit": "g", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "roll_rate": {"unit": "deg/s", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "pitch_rate": {"unit": "deg/s", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "stabiliser": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "vertical_g": {"unit": "g", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "aileron_left": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "aileron_right": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "elevator_left": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "elevator_right": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "vertical_speed": {"unit": "ft/min", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "angle_of_attack": {"unit": "deg", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "weight_on_wheels": {"unit": "", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": true, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {}, "stale_after_days": 7.0}	{"n1": "%", "flap": "deg", "mach": "", "roll": "deg", "pedal": "deg", "pitch": "deg", "wheel": "deg", "column": "deg", "rudder": "deg", "airspeed": "kt", "altitude": "ft", "lateral_g": "g", "roll_rate": "deg/s", "pitch_rate": "deg/s", "stabiliser": "deg", "vertical_g": "g", "aileron_left": "deg", "aileron_right": "deg", "elevator_left": "deg", "elevator_right": "deg", "vertical_speed": "ft/min", "angle_of_attack": "deg", "weight_on_wheels": ""}	f	27	life	Test the surface's actuator and its position sensor.	2027-01-02 18:19:10.025195+00
sim-apu	apu	t	7 days	{"name": "sim-apu", "model": {"steps": 150, "members": 1, "window_seconds": 30}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": "utf-8-sig", "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "apu", "channels": {"egt": {"unit": "degC", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "speed": {"unit": "%", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "ambient": {"unit": "degC", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "oil_qty": {"unit": "l", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "altitude": {"unit": "ft", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true}, "oil_temp": {"unit": "degC", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"apu": {"words": {"oil": "oil fault", "ignition": "ignition fault", "generator": "generator fault"}, "states": ["normal", "oil", "ignition", "generator"]}}, "stale_after_days": 7.0}	{"egt": "degC", "speed": "%", "ambient": "degC", "oil_qty": "l", "altitude": "ft", "oil_temp": "degC"}	f	49	life	Troubleshoot the APU, and watch its next start.	2027-01-02 18:19:10.025195+00
sim-bearing	bearing	t	7 days	{"name": "sim-bearing", "model": {"rpm": 2400, "geometry": {"rollers": 11, "pitch_diameter": 39.0, "contact_degrees": 0, "roller_diameter": 7.9}, "hours_per_snapshot": 3.75}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": "24", "clear_after": 10, "life_component": "life"}, "layout": {"path": "{tail}/{time:%Y-%m-%d_%H%M}", "aliases": {}, "columns": [], "decimal": null, "rate_hz": 20000.0, "encoding": "utf-8-sig", "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "bearing", "channels": {"free_end": {"unit": "g", "range": [-50.0, 50.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": "2", "condition": false}, "drive_end": {"unit": "g", "range": [-50.0, 50.0], "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": "1", "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"bearing": {"words": {"early": "early wear", "severe": "severe wear", "steady": "running normally"}, "states": ["steady", "early", "severe"]}}, "stale_after_days": 7.0}	{"free_end": "g", "drive_end": "g"}	f	24	bearing	Inspect the bearing and its lubricant, and plan its replacement.	2027-01-02 18:19:10.025195+00
sim-hydraulic	hydraulic	t	7 days	{"name": "sim-hydraulic", "model": {"batch": 32, "dense": 16, "steps": 100, "filters": 8, "members": 1, "cycle_seconds": 60}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": "utf-8-sig", "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "hydraulic", "channels": {"pump_pressure": {"unit": "bar", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}, "system_pressure": {"unit": "bar", "range": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"pump": {"words": {}, "states": ["normal", "leaking"]}, "valve": {"words": {}, "states": ["normal", "slow"]}, "cooler": {"words": {}, "states": ["normal", "fouled"]}, "accumulator": {"words": {}, "states": ["normal", "low precharge"]}}, "stale_after_days": 7.0}	{"pump_pressure": "bar", "system_pressure": "bar"}	f	29	life	Test the component, and check the fluid and the filters.	2027-01-02 18:19:10.025195+00
\.


--
-- Data for Name: file; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.file (file_id, feed, path, sha256, size_bytes, stamp, status, reason, was_accepted, reading_digest, data_rows, batch_id, run_id, seen_at) FROM stdin;
1	records	inspections-sim-hydraulic.csv	19567f62126f5eae901103baf61f0e3b8a7c25b8f94e951e95b8cd4161c8159e	501	501-1798913918151021533	accepted	\N	t	UTC None utf-8-sig	4	\N	1	2027-01-02 18:19:05.787838+00
2	records	stock-sim.csv	4bc6e99a15e80f21a43b635705e3152ad8bf4c3df529e338f99a4d662297b754	86	86-1798913918151078048	accepted	\N	t	UTC None utf-8-sig	4	\N	1	2027-01-02 18:19:05.787838+00
3	records	installations-sim-engine-00000.csv	536923ae58e4d237a84b2f9d04d970e4a3b1eb3516cec9c4a5b958a314891568	507	507-1798913918151137037	accepted	\N	t	UTC None utf-8-sig	4	\N	1	2027-01-02 18:19:05.787838+00
4	records	installations-sim-hydraulic.csv	6d2410c9f501d24587fcd530d06d5b4d35eef3e913f6e9063e1c796812d040b9	188	188-1798913918151185830	accepted	\N	t	UTC None utf-8-sig	1	\N	1	2027-01-02 18:19:05.787838+00
5	records	installations-sim-bearing.csv	1c10fa1ea6982cc8f83f130068418327ee1ab810ebfaac4d26f005ba74b31819	267	267-1798913918151232600	accepted	\N	t	UTC None utf-8-sig	2	\N	1	2027-01-02 18:19:05.787838+00
6	records	visits-sim.csv	cd3a7f6d1ea302dba8c226e0d5db40e2ce2b6532fbbecb7f68e6255eb8f12ad2	228	228-1798913918151293532	accepted	\N	t	UTC None utf-8-sig	4	\N	1	2027-01-02 18:19:05.787838+00
7	records	inspections-sim-apu.csv	4099fa0ab7967c95d59ae82d01b45d5c98e90a5eb014edb0763a8f95a14af7a0	452	452-1798913918151349166	accepted	\N	t	UTC None utf-8-sig	4	\N	1	2027-01-02 18:19:05.787838+00
8	records	installations-sim-apu.csv	c7b6abf50c8010fe43f17b060ca1be1f39bc8bff55ae3076334214b72ea5395d	174	174-1798913918151395525	accepted	\N	t	UTC None utf-8-sig	1	\N	1	2027-01-02 18:19:05.787838+00
9	sim-apu	2027-01-01/SIM-003-0813.csv	8e9c52a1526c9bc51b7ba7f19deb9c939737938ac682d1de9ea8277233eea307	7825	7825-1798913918125326061	accepted	\N	t	59f2ce9c45b871c12d0b346f6ce9865da4bd8e8f59713760a825a29120ba369e	100	1	1	2027-01-02 18:19:06.141396+00
10	sim-apu	2027-01-01/SIM-003-1113.csv	4bc0e5b9e0de076decaafc4f957596b6de7a8708e3668afd2502b20ef1a62a73	8019	8019-1798913918125408845	accepted	\N	t	59f2ce9c45b871c12d0b346f6ce9865da4bd8e8f59713760a825a29120ba369e	100	1	1	2027-01-02 18:19:06.141396+00
11	sim-apu	2027-01-01/SIM-003-1413.csv	0f807c778700c38b2cf156fee22de4096d580191c55948fc0624dcf39605f36e	7897	7897-1798913918125482386	accepted	\N	t	59f2ce9c45b871c12d0b346f6ce9865da4bd8e8f59713760a825a29120ba369e	100	1	1	2027-01-02 18:19:06.141396+00
13	sim-bearing	SIM-003/2026-12-31_0623.csv	7fa818d59734aed97faa10aa60343eb8195c467a31e0f8c64031c7739ec02867	261176	261176-1798913918132890535	accepted	\N	t	b138cda923203d8ef82173602faea1c557de9a55d8ca503fb1b96efddcdf1bf4	20480	2	1	2027-01-02 18:19:06.205222+00
14	sim-bearing	SIM-003/2026-12-31_1523.csv	ac57fd9dd4b5933a9aa164e452d02bc00fc7059317703b70510c610034d89c77	261131	261131-1798913918133858780	accepted	\N	t	b138cda923203d8ef82173602faea1c557de9a55d8ca503fb1b96efddcdf1bf4	20480	2	1	2027-01-02 18:19:06.205222+00
15	sim-bearing	SIM-003/2027-01-01_0623.csv	30e93ea3a3a919bfe00999c0ed8e5f66bc731f17b71caa627dce6686a9585a5c	261103	261103-1798913918134676959	accepted	\N	t	b138cda923203d8ef82173602faea1c557de9a55d8ca503fb1b96efddcdf1bf4	20480	2	1	2027-01-02 18:19:06.205222+00
17	sim-engine	2026-12-31.csv	c1cc77f04b5355882c47a4dad389e5b8e052acb00227a5534ea6693fb4fb624d	8264	8264-1798913918136628641	accepted	\N	t	00aaa6afce54a2e5746624f2206f01036b78b7ad2b7705fe62bab748c4ad3c5a	60	3	1	2027-01-02 18:19:06.258994+00
18	sim-engine	2027-01-01.csv	17aec3afe49d269b91b1958d92899bd77e878b79b99aab48d2986f12c3056a11	8248	8248-1798913918136705837	accepted	\N	t	00aaa6afce54a2e5746624f2206f01036b78b7ad2b7705fe62bab748c4ad3c5a	60	3	1	2027-01-02 18:19:06.258994+00
19	sim-flight-control	SIM-003/SIM-003_20270101T173800.csv	39e63e92a26d6d84907daafd4a1ccccc04ffa7ef76a48e4faa657520eb4a8699	238280	238280-1798913918139139042	accepted	\N	t	cb6ab26eb751560b90d53ba2f2a670014210b3644d7fcf403a6c1daa00130578	1299	4	1	2027-01-02 18:19:06.306669+00
20	sim-hydraulic	2027-01-01/SIM-003-0828.csv	a2662a474854ec9af8ab78a4d8b77934f3d1aa9c5ee55379b5228ef4be1cc30e	619892	619892-1798913918140863423	accepted	\N	t	8b9dd041ef8a9462a36bda0821ab28d91db28d658a4cc902ea94a63d31c3b57b	6000	5	1	2027-01-02 18:19:06.354211+00
21	sim-hydraulic	2027-01-01/SIM-003-1128.csv	1bcfae79ba54ecb2c0c840122db54d520ec5b08492735dd916453008c7cf9eb6	619799	619799-1798913918141471687	accepted	\N	t	8b9dd041ef8a9462a36bda0821ab28d91db28d658a4cc902ea94a63d31c3b57b	6000	5	1	2027-01-02 18:19:06.354211+00
22	sim-hydraulic	2027-01-01/SIM-003-1428.csv	1e15996dc3f63105ee00d4d321712ffb7cc1d9053fd7ac096edf42c40726dab5	619437	619437-1798913918147450398	accepted	\N	t	8b9dd041ef8a9462a36bda0821ab28d91db28d658a4cc902ea94a63d31c3b57b	6000	5	1	2027-01-02 18:19:06.354211+00
23	sim-hydraulic	2027-01-01/SIM-003-1728.csv	0c761b462810c262461a3382854043b017a2a573ae0b8cb817a791773e281070	619180	619180-1798913918149366657	accepted	\N	t	8b9dd041ef8a9462a36bda0821ab28d91db28d658a4cc902ea94a63d31c3b57b	6000	5	1	2027-01-02 18:19:06.354211+00
12	sim-apu	2027-01-01/SIM-003-1713.csv	750a2d0094f03a1759812f06e12df491123270431cbcc040d52a698d89ac606f	7638	7638-1798913918125546302	accepted	\N	t	59f2ce9c45b871c12d0b346f6ce9865da4bd8e8f59713760a825a29120ba369e	100	1	1	2027-01-02 18:19:06.141396+00
16	sim-bearing	SIM-003/2027-01-01_1523.csv	7f52fabd51f4f64d924becbd73b6b48c4bb2e76673eef1239f43a8ab97e0d382	261586	261586-1798913918135522109	accepted	\N	t	b138cda923203d8ef82173602faea1c557de9a55d8ca503fb1b96efddcdf1bf4	20480	2	1	2027-01-02 18:19:06.205222+00
\.


--
-- Data for Name: finding; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.finding (scoring_id, component, state, healthy, probability, onset_at, evidence, charts) FROM stdin;
1	apu	normal	t	0.9993933516439786	\N	\N	\N
2	apu	normal	t	0.999897601392378	\N	\N	\N
3	apu	normal	t	0.9998069929577069	\N	\N	\N
4	apu	normal	t	0.9977732483499491	\N	\N	\N
5	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N
7	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N
9	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N
11	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N
6	bearing	run-in	t	\N	\N	Vibration is raised, but its source is position 1, where it is stronger.	\N
8	bearing	run-in	t	\N	\N	Vibration is raised, but its source is position 1, where it is stronger.	\N
10	bearing	run-in	t	\N	\N	Vibration is raised, but its source is position 1, where it is stronger.	\N
12	bearing	run-in	t	\N	\N	Vibration is raised, but its source is position 1, where it is stronger.	\N
133	pump	leaking	f	0.8409232596655578	\N	It shows most in pump_pressure, which reads 2.38 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59], "kind": "lines", "mark": 19, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.505, 205.5037, 205.4976, 205.5127, 205.5041, 205.5036, 205.5101, 205.505, 205.5109, 205.4992, 203.9611, 201.4102, 200.2485, 199.7357, 199.5205, 199.4258, 199.3858, 199.3577, 199.3505, 199.3492, 200.5104, 202.4196, 203.2908, 203.6791, 203.8391, 203.9115, 203.9407, 203.9501, 203.9594, 203.9646, 203.2001, 201.924, 201.339, 201.0833, 200.978, 200.9266, 200.9039, 200.8962, 200.8895, 200.894, 202.2316, 204.4704, 205.4873, 205.9431, 206.1219, 206.2054, 206.2497, 206.2639, 206.2722, 206.2753, 205.3151, 203.7121, 202.9913, 202.6785, 202.5301, 202.4704, 202.4459, 202.4341, 202.4284, 202.4314], "measured": [203.6504, 203.7079, 203.7275, 203.7593, 203.7209, 203.5926, 203.603, 203.6148, 203.7293, 203.6661, 201.9446, 199.3264, 197.952, 197.5031, 197.3252, 197.2501, 197.1074, 196.9902, 196.966, 196.9731, 198.4071, 200.3888, 201.3237, 201.7072, 201.9993, 202.0264, 201.972, 202.0401, 202.0725, 202.1099, 201.1804, 199.8714, 199.1459, 198.8846, 198.8048, 198.8869, 198.8382, 198.52, 198.6215, 198.7043, 200.1262, 202.6277, 203.6696, 204.1783, 204.3166, 204.4241, 204.4294, 204.6252, 204.5632, 204.5069, 203.4836, 201.6902, 200.9706, 200.577, 200.5155, 200.4671, 200.3286, 200.4488, 200.4464, 200.3431]}, "x_label": "sixtieths of the cycle", "y_label": "bar"}]
134	pump	leaking	f	0.9638262654962126	\N	It shows most in pump_pressure, which reads 2.31 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59], "kind": "lines", "mark": 19, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.505, 205.5037, 205.4976, 205.5127, 205.5041, 205.5036, 205.5101, 205.505, 205.5109, 205.4992, 203.9611, 201.4102, 200.2485, 199.7357, 199.5205, 199.4258, 199.3858, 199.3577, 199.3505, 199.3492, 200.5104, 202.4196, 203.2908, 203.6791, 203.8391, 203.9115, 203.9407, 203.9501, 203.9594, 203.9646, 203.2001, 201.924, 201.339, 201.0833, 200.978, 200.9266, 200.9039, 200.8962, 200.8895, 200.894, 202.2316, 204.4704, 205.4873, 205.9431, 206.1219, 206.2054, 206.2497, 206.2639, 206.2722, 206.2753, 205.3151, 203.7121, 202.9913, 202.6785, 202.5301, 202.4704, 202.4459, 202.4341, 202.4284, 202.4314], "measured": [203.8582, 203.6936, 203.6954, 203.8191, 203.747, 203.8654, 203.7314, 203.7177, 203.6414, 203.8487, 202.0938, 199.3479, 198.228, 197.6114, 197.4216, 197.2529, 197.2544, 197.2276, 197.2326, 197.0383, 198.3818, 200.4798, 201.3722, 201.9297, 202.0866, 202.1714, 202.1404, 202.0653, 202.1165, 202.1529, 201.3667, 200.004, 199.3061, 198.9828, 199.0719, 198.7742, 198.826, 198.8607, 198.8322, 198.9047, 200.3519, 202.7828, 203.9005, 204.2179, 204.5091, 204.4969, 204.7386, 204.6557, 204.655, 204.5857, 203.6129, 201.8742, 201.0991, 200.7314, 200.5965, 200.5624, 200.4544, 200.5943, 200.5188, 200.4734]}, "x_label": "sixtieths of the cycle", "y_label": "bar"}]
135	pump	leaking	f	0.9885935466378882	\N	It shows most in pump_pressure, which reads 1.64 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59], "kind": "lines", "mark": 15, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.505, 205.5037, 205.4976, 205.5127, 205.5041, 205.5036, 205.5101, 205.505, 205.5109, 205.4992, 203.9611, 201.4102, 200.2485, 199.7357, 199.5205, 199.4258, 199.3858, 199.3577, 199.3505, 199.3492, 200.5104, 202.4196, 203.2908, 203.6791, 203.8391, 203.9115, 203.9407, 203.9501, 203.9594, 203.9646, 203.2001, 201.924, 201.339, 201.0833, 200.978, 200.9266, 200.9039, 200.8962, 200.8895, 200.894, 202.2316, 204.4704, 205.4873, 205.9431, 206.1219, 206.2054, 206.2497, 206.2639, 206.2722, 206.2753, 205.3151, 203.7121, 202.9913, 202.6785, 202.5301, 202.4704, 202.4459, 202.4341, 202.4284, 202.4314], "measured": [204.1536, 204.1139, 204.0305, 203.9518, 204.2259, 204.2479, 204.2121, 204.1975, 204.2516, 204.206, 202.6216, 200.0956, 198.6743, 198.138, 197.9443, 197.783, 197.8956, 197.7398, 197.9429, 197.7459, 198.9599, 201.0859, 201.8788, 202.3542, 202.4918, 202.4766, 202.6326, 202.5126, 202.6628, 202.6087, 201.9166, 200.494, 199.8678, 199.5559, 199.4882, 199.404, 199.3744, 199.5345, 199.4096, 199.3614, 200.7076, 203.2183, 204.2366, 204.704, 204.7918, 204.9857, 205.0575, 205.0199, 204.9961, 205.0267, 204.0625, 202.3768, 201.5565, 201.1893, 201.0006, 201.0542, 201.1296, 201.1084, 201.0264, 201.1141]}, "x_label": "sixtieths of the cycle", "y_label": "bar"}]
136	pump	leaking	f	0.9543113884546961	\N	It shows most in system_pressure, which reads 0.908 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59], "kind": "lines", "mark": 9, "title": "system_pressure, beside what a healthy pump gives", "series": {"expected": [205.3162, 205.3153, 205.3146, 205.3199, 205.317, 205.3174, 205.3168, 205.314, 205.3129, 205.3179, 198.7418, 196.9129, 196.5566, 196.4001, 196.3271, 196.2951, 196.2786, 196.279, 196.2724, 196.2705, 201.1981, 202.572, 202.8374, 202.9545, 203.0141, 203.0416, 203.0454, 203.0499, 203.0519, 203.0496, 199.7691, 198.8536, 198.6657, 198.5843, 198.5627, 198.5489, 198.5357, 198.5344, 198.5322, 198.5296, 204.2828, 205.8679, 206.1959, 206.3322, 206.3879, 206.4309, 206.4379, 206.4407, 206.4427, 206.4402, 202.3454, 201.1847, 200.9697, 200.8684, 200.8272, 200.8113, 200.7998, 200.791, 200.7934, 200.7891], "measured": [204.4822, 204.6189, 204.5129, 204.5831, 204.5673, 204.6176, 204.5073, 204.4446, 204.4854, 204.4095, 196.663, 195.6589, 195.6793, 195.7644, 195.8083, 195.7984, 195.6683, 195.7807, 195.7768, 195.7581, 201.558, 202.4488, 202.2937, 202.256, 202.4155, 202.2401, 202.342, 202.2594, 202.2969, 202.2624, 198.3584, 197.8516, 197.8589, 197.8118, 197.8465, 197.994, 197.9579, 197.7356, 197.8742, 197.9917, 204.7938, 205.6761, 205.461, 205.6604, 205.4405, 205.6606, 205.5006, 205.6405, 205.629, 205.7313, 200.7194, 200.173, 200.1269, 200.026, 200.1589, 200.0077, 200.197, 200.1801, 200.1655, 200.232]}, "x_label": "sixtieths of the cycle", "y_label": "bar"}]
133	valve	normal	t	0.9903546116017283	\N	\N	\N
134	valve	normal	t	0.9904250529444417	\N	\N	\N
135	valve	normal	t	0.9986763372656551	\N	\N	\N
136	valve	normal	t	0.998512202644282	\N	\N	\N
133	accumulator	normal	t	0.9982520007575484	\N	\N	\N
134	accumulator	normal	t	0.9948366106331497	\N	\N	\N
135	accumulator	normal	t	0.9995029972035679	\N	\N	\N
136	accumulator	normal	t	0.994381830505185	\N	\N	\N
133	cooler	normal	t	0.9490976037079237	\N	\N	\N
134	cooler	normal	t	0.8178751346498012	\N	\N	\N
135	cooler	normal	t	0.9564157449373079	\N	\N	\N
136	cooler	normal	t	0.8959460780818189	\N	\N	\N
137	elevator_left	normal	t	\N	\N	\N	\N
137	elevator_right	normal	t	\N	\N	\N	\N
137	aileron_left	normal	t	\N	\N	\N	\N
137	aileron_right	normal	t	\N	\N	\N	\N
137	rudder	normal	t	\N	\N	\N	\N
137	stabiliser	normal	t	\N	\N	\N	\N
\.


--
-- Data for Name: glossary; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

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
kind	night, training or retry.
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
last_safe_visit	The last planned visit on or before due_date. Null where there is none.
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
\.


--
-- Data for Name: influence; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.influence (model_version, channel, share) FROM stdin;
\.


--
-- Data for Name: input_norm; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.input_norm (training_id, channel, usual, spread) FROM stdin;
\.


--
-- Data for Name: input_shift; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.input_shift (feed, night, channel, training_id, newest_recording_id, known_recording_id, recordings, recent, shift, drifted) FROM stdin;
\.


--
-- Data for Name: inspection_row; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.inspection_row (row_id, row_key, feed, tail, "position", component, state, from_time, to_time, file_id, source_row, run_id, retired_run_id) FROM stdin;
1	SIM-HYDRAULIC|SIM-003|GREEN|PUMP|2026-12-29 00:00:00+00:00	sim-hydraulic	SIM-003	green	pump	normal	2026-12-29 00:00:00+00	2026-12-30 23:59:59+00	1	2	1	\N
2	SIM-HYDRAULIC|SIM-003|GREEN|VALVE|2026-12-29 00:00:00+00:00	sim-hydraulic	SIM-003	green	valve	normal	2026-12-29 00:00:00+00	2026-12-30 23:59:59+00	1	3	1	\N
3	SIM-HYDRAULIC|SIM-003|GREEN|ACCUMULATOR|2026-12-29 00:00:00+00:00	sim-hydraulic	SIM-003	green	accumulator	normal	2026-12-29 00:00:00+00	2026-12-30 23:59:59+00	1	4	1	\N
4	SIM-HYDRAULIC|SIM-003|GREEN|COOLER|2026-12-29 00:00:00+00:00	sim-hydraulic	SIM-003	green	cooler	normal	2026-12-29 00:00:00+00	2026-12-30 23:59:59+00	1	5	1	\N
5	SIM-APU|SIM-003|APU|APU|2026-12-23 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2026-12-23 00:00:00+00	2026-12-24 23:59:59+00	7	2	1	\N
6	SIM-APU|SIM-003|APU|APU|2026-12-25 00:00:00+00:00	sim-apu	SIM-003	APU	apu	oil	2026-12-25 00:00:00+00	2026-12-26 23:59:59+00	7	3	1	\N
7	SIM-APU|SIM-003|APU|APU|2026-12-27 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2026-12-27 00:00:00+00	2026-12-28 23:59:59+00	7	4	1	\N
8	SIM-APU|SIM-003|APU|APU|2026-12-29 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2026-12-29 00:00:00+00	2026-12-30 23:59:59+00	7	5	1	\N
\.


--
-- Data for Name: installation_row; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.installation_row (row_id, row_key, feed, serial, part_number, tail, "position", installed_at, removed_at, removed_at_is_day, removal_reason, file_id, source_row, run_id, retired_run_id) FROM stdin;
1	SIM-ENGINE|ESN-003102|SIM-003|1|2026-11-29 10:38:00+00:00	sim-engine	ESN-003102	SIM-ENGINE	SIM-003	1	2026-11-29 10:38:00+00	\N	f	\N	3	2	1	\N
2	SIM-ENGINE|ESN-003200|SIM-003|2|2026-04-04 13:38:00+00:00	sim-engine	ESN-003200	SIM-ENGINE	SIM-003	2	2026-04-04 13:38:00+00	2026-08-13 13:38:00+00	f	scheduled	3	3	1	\N
3	SIM-ENGINE|ESN-003201|SIM-003|2|2026-08-13 13:38:00+00:00	sim-engine	ESN-003201	SIM-ENGINE	SIM-003	2	2026-08-13 13:38:00+00	2026-12-19 13:38:00+00	f	failure	3	4	1	\N
4	SIM-ENGINE|ESN-003202|SIM-003|2|2026-12-19 13:38:00+00:00	sim-engine	ESN-003202	SIM-ENGINE	SIM-003	2	2026-12-19 13:38:00+00	\N	f	\N	3	5	1	\N
5	SIM-HYDRAULIC|HYD-0003|SIM-003|GREEN|2026-08-09 00:00:00+00:00	sim-hydraulic	HYD-0003	SIM-HYDRAULIC	SIM-003	green	2026-08-09 00:00:00+00	\N	f	\N	4	2	1	\N
6	SIM-BEARING|BRG-0031|SIM-003|1|2026-12-09 00:00:00+00:00	sim-bearing	BRG-0031	SIM-BEARING	SIM-003	1	2026-12-09 00:00:00+00	\N	f	\N	5	2	1	\N
7	SIM-BEARING|BRG-0032|SIM-003|2|2026-12-09 00:00:00+00:00	sim-bearing	BRG-0032	SIM-BEARING	SIM-003	2	2026-12-09 00:00:00+00	\N	f	\N	5	3	1	\N
8	SIM-APU|APU-0003|SIM-003|APU|2026-08-09 00:00:00+00:00	sim-apu	APU-0003	SIM-APU	SIM-003	APU	2026-08-09 00:00:00+00	\N	f	\N	8	2	1	\N
\.


--
-- Data for Name: label_count; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.label_count (model_version, place, component, state, state_words, recordings, held_out_recordings) FROM stdin;
\.


--
-- Data for Name: life; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.life (scoring_id, unit, rul, rul_low, rul_high, horizon, use_per_day, evidence) FROM stdin;
33	cycles	125	125	125	125	5	\N
34	cycles	124.9	115.5	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
35	cycles	125	125	125	125	5	\N
36	cycles	125	125	125	125	5	\N
37	cycles	125	125	125	125	5	\N
93	cycles	125	125	125	125	5	\N
94	cycles	125	125	125	125	5	\N
95	cycles	125	125	125	125	5	\N
96	cycles	125	125	125	125	5	\N
97	cycles	125	125	125	125	5	\N
38	cycles	125	125	125	125	5	\N
39	cycles	125	125	125	125	5	\N
40	cycles	125	125	125	125	5	\N
41	cycles	125	125	125	125	5	\N
42	cycles	125	125	125	125	5	\N
98	cycles	125	125	125	125	5	\N
99	cycles	125	125	125	125	5	\N
100	cycles	125	125	125	125	5	\N
101	cycles	125	125	125	125	5	\N
102	cycles	125	125	125	125	5	\N
13	cycles	125	125	125	125	5	\N
14	cycles	125	125	125	125	5	\N
15	cycles	125	125	125	125	5	\N
16	cycles	125	125	125	125	5	\N
17	cycles	125	125	125	125	5	\N
73	cycles	125	125	125	125	5	\N
74	cycles	125	125	125	125	5	\N
75	cycles	125	125	125	125	5	\N
76	cycles	125	125	125	125	5	\N
77	cycles	125	125	125	125	5	\N
18	cycles	47.3	13.3	115	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
19	cycles	38.7	8.2	102.6	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
20	cycles	35.8	6.4	98.8	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
21	cycles	30.9	3.4	93.2	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
22	cycles	28.7	2.6	87.8	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
78	cycles	28.4	2.6	86.4	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
79	cycles	30	3.7	87.7	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
80	cycles	31.1	4	91.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
81	cycles	28	2.5	85.2	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
82	cycles	25.3	1.1	80.8	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
23	cycles	125	125	125	125	5	\N
24	cycles	125	125	125	125	5	\N
25	cycles	125	125	125	125	5	\N
26	cycles	125	125	125	125	5	\N
27	cycles	125	125	125	125	5	\N
83	cycles	125	125	125	125	5	\N
84	cycles	125	125	125	125	5	\N
85	cycles	125	125	125	125	5	\N
86	cycles	125	125	125	125	5	\N
87	cycles	125	125	125	125	5	\N
28	cycles	125	125	125	125	5	\N
29	cycles	125	125	125	125	5	\N
30	cycles	125	125	125	125	5	\N
31	cycles	125	125	125	125	5	\N
32	cycles	125	125	125	125	5	\N
88	cycles	125	125	125	125	5	\N
89	cycles	125	125	125	125	5	\N
90	cycles	125	125	125	125	5	\N
91	cycles	125	125	125	125	5	\N
92	cycles	125	125	125	125	5	\N
43	cycles	125	125	125	125	5	\N
44	cycles	125	125	125	125	5	\N
45	cycles	125	125	125	125	5	\N
46	cycles	125	125	125	125	5	\N
47	cycles	125	125	125	125	5	\N
103	cycles	125	125	125	125	5	\N
104	cycles	125	125	125	125	5	\N
105	cycles	125	125	125	125	5	\N
106	cycles	125	125	125	125	5	\N
107	cycles	125	125	125	125	5	\N
48	cycles	125	125	125	125	5	\N
49	cycles	125	125	125	125	5	\N
50	cycles	125	125	125	125	5	\N
51	cycles	125	125	125	125	5	\N
52	cycles	125	125	125	125	5	\N
108	cycles	125	125	125	125	5	\N
109	cycles	125	125	125	125	5	\N
110	cycles	125	125	125	125	5	\N
111	cycles	125	125	125	125	5	\N
112	cycles	125	125	125	125	5	\N
53	cycles	125	125	125	125	5	\N
54	cycles	125	125	125	125	5	\N
55	cycles	125	125	125	125	5	\N
56	cycles	125	125	125	125	5	\N
57	cycles	125	125	125	125	5	\N
113	cycles	125	125	125	125	5	\N
114	cycles	125	125	125	125	5	\N
115	cycles	125	125	125	125	5	\N
116	cycles	125	125	125	125	5	\N
117	cycles	125	125	125	125	5	\N
58	cycles	125	125	125	125	5	\N
59	cycles	125	119.5	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
60	cycles	125	125	125	125	5	\N
61	cycles	125	125	125	125	5	\N
62	cycles	125	125	125	125	5	\N
118	cycles	125	125	125	125	5	\N
119	cycles	125	125	125	125	5	\N
120	cycles	125	125	125	125	5	\N
121	cycles	125	125	125	125	5	\N
122	cycles	125	125	125	125	5	\N
63	cycles	125	125	125	125	5	\N
64	cycles	125	125	125	125	5	\N
65	cycles	125	125	125	125	5	\N
66	cycles	125	125	125	125	5	\N
67	cycles	125	125	125	125	5	\N
123	cycles	125	125	125	125	5	\N
124	cycles	125	125	125	125	5	\N
125	cycles	125	125	125	125	5	\N
126	cycles	125	125	125	125	5	\N
127	cycles	125	125	125	125	5	\N
68	cycles	125	125	125	125	5	\N
69	cycles	125	125	125	125	5	\N
70	cycles	125	125	125	125	5	\N
71	cycles	125	125	125	125	5	\N
72	cycles	125	123.3	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
128	cycles	124.9	113.9	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
129	cycles	124.4	96.2	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
130	cycles	124.6	103.1	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
131	cycles	124.4	97.6	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
132	cycles	124.7	106.1	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.
\.


--
-- Data for Name: measurement; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.measurement (scoring_id, name, value, unit) FROM stdin;
1	start_time	50.86914646296911	s
2	start_time	56.94069618174762	s
3	start_time	54.87834033094592	s
4	start_time	53.2687265917603	s
1	peak_egt	875.4162600000001	degC
2	peak_egt	886.2103199999999	degC
3	peak_egt	858.0112	degC
4	peak_egt	891.5987	degC
1	speed_at_peak_egt	38.88289	%
2	speed_at_peak_egt	37.8483	%
3	speed_at_peak_egt	41.9952	%
4	speed_at_peak_egt	39.1316	%
1	oil_temp	31.121964000000002	degC
2	oil_temp	41.998296	degC
3	oil_temp	21.178943999999998	degC
4	oil_temp	56.505340000000004	degC
1	oil_qty	4.797386	l
2	oil_qty	5.078532	l
3	oil_qty	4.800064000000001	l
4	oil_qty	4.785259999999999	l
5	rms	0.17173549069855823	g
7	rms	0.17947672367902567	g
9	rms	0.18780010402197722	g
11	rms	0.19755004346020458	g
6	rms	0.09468996164758704	g
8	rms	0.09570108228128567	g
10	rms	0.09807185944140775	g
12	rms	0.1005079257747319	g
5	envelope_outer	0.09492282101666023	g
7	envelope_outer	0.10237961133531957	g
9	envelope_outer	0.11402030451757854	g
11	envelope_outer	0.11962147125183578	g
6	envelope_outer	0.01947860402509175	g
8	envelope_outer	0.020319770522793178	g
10	envelope_outer	0.023761503996404598	g
12	envelope_outer	0.025401246160217633	g
5	envelope_inner	0.04558501111489158	g
7	envelope_inner	0.04713362634184762	g
9	envelope_inner	0.05115030139692599	g
11	envelope_inner	0.059293512294873243	g
6	envelope_inner	0.009961929809472605	g
8	envelope_inner	0.009765582904128899	g
10	envelope_inner	0.01276305241493468	g
12	envelope_inner	0.013553878133222041	g
5	envelope_roller	0.004732002416434385	g
7	envelope_roller	0.005581286359114527	g
9	envelope_roller	0.0053386756376309534	g
11	envelope_roller	0.008252831065295415	g
6	envelope_roller	0.0024005208232324	g
8	envelope_roller	0.0025276056056759174	g
10	envelope_roller	0.0022800969816195627	g
12	envelope_roller	0.0028527344806939772	g
5	envelope_floor	0.0034420423464027556	g
7	envelope_floor	0.003349563788431882	g
9	envelope_floor	0.003728513383845949	g
11	envelope_floor	0.003921012438818684	g
6	envelope_floor	0.0015952905502927956	g
8	envelope_floor	0.0015490331591533346	g
10	envelope_floor	0.0016745917471218527	g
12	envelope_floor	0.0017097325954203706	g
5	kurtosis	8.229465266743825	
7	kurtosis	8.51837596678609	
9	kurtosis	9.68369270481035	
11	kurtosis	9.869837648728604	
6	kurtosis	3.464360149910555	
8	kurtosis	3.5667890987409003	
10	kurtosis	3.7334443767276486	
12	kurtosis	3.6816846146696274	
5	spectrum_entropy	2.1969398631642254	nats
7	spectrum_entropy	2.1883795656072684	nats
9	spectrum_entropy	2.1800536771526335	nats
11	spectrum_entropy	2.167496587141124	nats
6	spectrum_entropy	2.24400734322602	nats
8	spectrum_entropy	2.2489476392542094	nats
10	spectrum_entropy	2.2511498025255454	nats
12	spectrum_entropy	2.243137218497748	nats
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
133	weight_pump_pressure	0.33369481563568115	share
134	weight_pump_pressure	0.3520505130290985	share
135	weight_pump_pressure	0.386966735124588	share
136	weight_pump_pressure	0.4682720899581909	share
133	weight_system_pressure	0.6663051843643188	share
134	weight_system_pressure	0.6479494571685791	share
135	weight_system_pressure	0.6130332350730896	share
136	weight_system_pressure	0.5317279100418091	share
137	elevator_left largest departure	22.18688726425171	% of tolerance
137	elevator_right largest departure	23.40635061264038	% of tolerance
137	aileron_left largest departure	18.29324960708618	% of tolerance
137	aileron_right largest departure	18.290473520755768	% of tolerance
137	rudder largest departure	23.98228496313095	% of tolerance
137	stabiliser largest departure	18.714559078216553	% of tolerance
137	pitch forecast RMSE at 1 s	0.045332392309998755	deg
137	pitch forecast RMSE at 3 s	0.15337806009838956	deg
137	pitch forecast RMSE at 5 s	0.28652061742200957	deg
137	roll forecast RMSE at 1 s	0.2845160507292697	deg
137	roll forecast RMSE at 3 s	1.0680778652582912	deg
137	roll forecast RMSE at 5 s	2.066541495924823	deg
137	pitch mean on a reference flight	6.098620414733887	deg
137	roll mean on a reference flight	1.0546122789382935	deg
137	elevator_left mean on a reference flight	3.0890393257141113	deg
137	elevator_right mean on a reference flight	4.092348098754883	deg
137	aileron_left mean on a reference flight	0.9946512579917908	deg
137	aileron_right mean on a reference flight	-1.705000877380371	deg
137	rudder mean on a reference flight	1.5997211933135986	deg
137	stabiliser mean on a reference flight	3.2784931659698486	deg
137	column mean on a reference flight	1.7830836772918701	deg
137	wheel mean on a reference flight	0.35940760374069214	deg
137	pedal mean on a reference flight	-0.013076992705464363	deg
137	angle_of_attack mean on a reference flight	3.4368858337402344	deg
137	flap mean on a reference flight	1.0316746234893799	deg
137	pitch_rate mean on a reference flight	0.03366576507687569	deg/s
137	roll_rate mean on a reference flight	0.1002427488565445	deg/s
137	vertical_g mean on a reference flight	1.005577802658081	g
137	lateral_g mean on a reference flight	-0.00025905788061209023	g
137	airspeed mean on a reference flight	237.37826538085938	kt
137	altitude mean on a reference flight	11492.5263671875	ft
137	vertical_speed mean on a reference flight	1292.65380859375	ft/min
137	n1 mean on a reference flight	85.33261108398438	%
137	mach mean on a reference flight	0.4613786041736603	
\.


--
-- Data for Name: migration; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.migration (name, sha256, applied_at) FROM stdin;
0001_comments.sql	987c96f09d35e05ae022abb337ea1b3754de546e264c09201cc17335c522ac4c	2027-01-02 18:19:05.29205+00
0002_ledger.sql	a8f4e54956f0756dfa7c9ceb5a5a150f81e513af0e274cea6b0d8dc173397674	2027-01-02 18:19:05.29205+00
0003_records.sql	67c234b0ea56b126e99585d7e6ed4cecdb5970cbc889c39930e7afc352dc0e04	2027-01-02 18:19:05.29205+00
0004_models.sql	b4f6161cd93af2de6e4c1cdedaf2980d60ea10baf334db6d87de981a92cb7844	2027-01-02 18:19:05.29205+00
0005_results.sql	cea68e402e0085ad26bf9d2d6cd06345d6bc0e51ccd874e5279f46f30e6538c6	2027-01-02 18:19:05.29205+00
0006_views.sql	bdcf94d5ecef8f143ca868cd3e73b246fbff789a79cc20cee860ef9c9035060f	2027-01-02 18:19:05.29205+00
0007_alerts.sql	1d4ddb475b6cb238205b64ccdb3d434f1924ffbe0b76795c0544ea0f29db6759	2027-01-02 18:19:05.29205+00
0008_alert_actions.sql	f1865946d6d836329472c803dfb4a9dc6bee88f435f401b8fa1ceb7200b58cf4	2027-01-02 18:19:05.29205+00
0009_plan.sql	b729d5f94cfee054977e00320e8c0d63a10f5120641cadc15ce5c025aaed04aa	2027-01-02 18:19:05.29205+00
0010_reliability.sql	348420d78975035cf2147d554953c7cfbcd2d4a81ff258f7bc51a60040f8a476	2027-01-02 18:19:05.29205+00
0011_reader.sql	3cbc0bcaa555d9dd20685d659514f674150df3e0916a540c24bda62908b249a8	2027-01-02 18:19:05.29205+00
0012_model_cards.sql	b020324486fda9d7670e286453f577cd22f3ab3097867885f9da8f8670e63282	2027-01-02 18:19:05.29205+00
\.


--
-- Data for Name: model; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.model (model_version, feed, training_id, model_kind, is_baseline, passed_gate, signature, tuned, manifest_key, gate_manifest_key) FROM stdin;
1	sim-apu	1	two-layer LSTM	f	f	971d6b2e0ef816d6866ef8673e32bd8dca77d498d36752bfad56863cb060a738	{}	models/sim-apu/f40ba23407b9e9238d88fa6dfc6eb602c11ac35a16d4b272c6c4ac8d5d7fdeb3.json	models/sim-apu/75af5070a7d5d6159ce715c529db9a8c39dd2d4f187d8fe72cbd1f18cb762f78.json
2	sim-apu	1	SVM	t	t	971d6b2e0ef816d6866ef8673e32bd8dca77d498d36752bfad56863cb060a738	{}	models/sim-apu/df1387e1a41ef33770a11c8f38568984a730b5f7fb7301ce1355913726ccad5e.json	models/sim-apu/732b7037dcc875fa3d41c839c306ab45dfe7dc67e8464b6972c00be67a5191f5.json
3	sim-bearing	2	three-trend LSTM	f	t	5bbb1689359bb757b046b83632264cc20517cab46b83ec21647c1f46510eb6f4	{}	models/sim-bearing/22ae61d3984f4be7907d2850b7dbb52cab5214f5ad78c7a75cf509495ffc1eb7.json	models/sim-bearing/4651988e4c23fa65d329f9e078342bb3a17a308b7f2adba414fcc9fb9e80a16e.json
4	sim-hydraulic	3	attention multi-task CNN	f	t	32dc22bb6db3fb94b40e8978398d560711899316586407dafecd1c3fdc509b45	{}	models/sim-hydraulic/21057c15903bd697de5469a4db297232ce2b4840f2fdda4903f120da303725e2.json	models/sim-hydraulic/41b991fa0776253a7198dba9f53bb28b83df0d30bd0310a49165e25ce77c97c0.json
5	sim-engine	4	attention transformer	f	t	ad4d72e54dc7922c2aa408ef64ad2b10e527c6f64fee1431ec02cedf08961a44	{}	models/sim-engine/4925874a1f0622984fac9e0b9ef13d975a5ca3923c121a0c4088ecd9eb508564.json	models/sim-engine/7d6d3d2cfe13fb6d2daf446e3f63f3f9af61fd2c3580a3615e4f442e4635b0d5.json
6	sim-flight-control	5	multi-task LSTM	f	t	25c3832826da07d85630224a8f9fa11b92e384b3659db113a7d719726f794550	{}	models/sim-flight-control/05bf7511dde8b6317b34b97d3d96bb07c290d0c3698d51efed645a15fdd6dda9.json	models/sim-flight-control/65947f35dcc7e961f4800d2fc05bfdf14053f82d05a1beab199d5160f1a42c01.json
\.


--
-- Data for Name: model_card; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.model_card (model_version, simulated, recordings, parts, tails, first_observed_at, last_observed_at, failures, groups_are, fitted_groups, held_out_recordings, refitted, previous_version, previous_groups, metric_names, calibration, influence_is) FROM stdin;
\.


--
-- Data for Name: monitored_position; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.monitored_position (position_id, feed, tail, "position") FROM stdin;
1	sim-apu	SIM-003	APU
2	sim-bearing	SIM-003	1
3	sim-bearing	SIM-003	2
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


--
-- Data for Name: outlook; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.outlook (night, feed, tail, "position", part, serial, part_number, status, last_data_at, scoring_id, observed_at, model_version, use_per_day, due_date, next_visit, next_visit_name, failure_probability, last_safe_visit, moved_days, moved_by) FROM stdin;
2027-01-02	sim-engine	SIM-003	1	ESN-003102	ESN-003102	SIM-ENGINE	healthy	2027-01-01 17:38:00+00	97	2027-01-01 17:38:00+00	5	5	\N	2027-02-07	line check	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-003	2	ESN-003202	ESN-003202	SIM-ENGINE	healthy	2027-01-01 17:38:00+00	102	2027-01-01 17:38:00+00	5	5	\N	2027-02-07	line check	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-001	1	SIM-001/1	\N	\N	healthy	2027-01-01 17:58:00+00	77	2027-01-01 17:58:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-001	2	SIM-001/2	\N	\N	due	2027-01-01 17:58:00+00	82	2027-01-01 17:58:00+00	5	5	2027-01-01	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-002	1	SIM-002/1	\N	\N	healthy	2027-01-01 18:24:00+00	87	2027-01-01 18:24:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-002	2	SIM-002/2	\N	\N	healthy	2027-01-01 18:24:00+00	92	2027-01-01 18:24:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-004	1	SIM-004/1	\N	\N	healthy	2027-01-01 19:45:00+00	107	2027-01-01 19:45:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-004	2	SIM-004/2	\N	\N	healthy	2027-01-01 19:45:00+00	112	2027-01-01 19:45:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-005	1	SIM-005/1	\N	\N	healthy	2027-01-01 18:31:00+00	117	2027-01-01 18:31:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-005	2	SIM-005/2	\N	\N	healthy	2027-01-01 18:31:00+00	122	2027-01-01 18:31:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-006	1	SIM-006/1	\N	\N	healthy	2027-01-01 18:37:00+00	127	2027-01-01 18:37:00+00	5	5	\N	\N	\N	\N	\N	\N	\N
2027-01-02	sim-engine	SIM-006	2	SIM-006/2	\N	\N	due	2027-01-01 18:37:00+00	132	2027-01-01 18:37:00+00	5	5	2027-01-22	\N	\N	\N	\N	\N	\N
2027-01-02	sim-flight-control	SIM-003	1	SIM-003/1	\N	\N	healthy	2027-01-01 17:41:00+00	137	2027-01-01 17:41:00+00	6	\N	\N	2027-02-07	line check	\N	\N	\N	\N
2027-01-02	sim-apu	SIM-003	APU	APU-0003	APU-0003	SIM-APU	healthy	2027-01-01 17:13:02+00	4	2027-01-01 17:13:02+00	1	\N	\N	2027-02-07	line check	\N	\N	\N	\N
2027-01-02	sim-bearing	SIM-003	1	BRG-0031	BRG-0031	SIM-BEARING	unknown	2027-01-01 15:23:00+00	11	2027-01-01 15:23:00+00	3	\N	\N	2027-02-07	line check	\N	\N	\N	\N
2027-01-02	sim-bearing	SIM-003	2	BRG-0032	BRG-0032	SIM-BEARING	healthy	2027-01-01 15:23:00+00	12	2027-01-01 15:23:00+00	3	\N	\N	2027-02-07	line check	\N	\N	\N	\N
2027-01-02	sim-hydraulic	SIM-003	green	HYD-0003	HYD-0003	SIM-HYDRAULIC	fault	2027-01-01 17:28:00+00	136	2027-01-01 17:28:00+00	4	\N	\N	2027-02-07	line check	\N	\N	\N	\N
\.


--
-- Data for Name: part_change; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.part_change (feed, part, since, change_id) FROM stdin;
\.


--
-- Data for Name: plan; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.plan (night, until, run_id) FROM stdin;
2027-01-02	infinity	2
\.


--
-- Data for Name: position_state; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.position_state (feed, tail, "position", position_id, part, serial, part_number, removed, last_data_at, last_rejected_at, scoring_id, observed_at, model_version, run_id, passed, use_per_day, use_source) FROM stdin;
sim-apu	SIM-003	APU	1	APU-0003	APU-0003	SIM-APU	f	2027-01-01 17:13:02+00	\N	4	2027-01-01 17:13:02+00	1	2	t	\N	\N
sim-bearing	SIM-003	1	2	BRG-0031	BRG-0031	SIM-BEARING	f	2027-01-01 15:23:00+00	\N	11	2027-01-01 15:23:00+00	3	2	\N	\N	\N
sim-bearing	SIM-003	2	3	BRG-0032	BRG-0032	SIM-BEARING	f	2027-01-01 15:23:00+00	\N	12	2027-01-01 15:23:00+00	3	2	t	\N	\N
sim-engine	SIM-003	1	8	ESN-003102	ESN-003102	SIM-ENGINE	f	2027-01-01 17:38:00+00	\N	97	2027-01-01 17:38:00+00	5	2	t	5	recent flying
sim-engine	SIM-003	2	9	ESN-003202	ESN-003202	SIM-ENGINE	f	2027-01-01 17:38:00+00	\N	102	2027-01-01 17:38:00+00	5	2	t	5	recent flying
sim-engine	SIM-001	1	4	SIM-001/1	\N	\N	f	2027-01-01 17:58:00+00	\N	77	2027-01-01 17:58:00+00	5	2	t	5	recent flying
sim-engine	SIM-001	2	5	SIM-001/2	\N	\N	f	2027-01-01 17:58:00+00	\N	82	2027-01-01 17:58:00+00	5	2	t	5	recent flying
sim-engine	SIM-002	1	6	SIM-002/1	\N	\N	f	2027-01-01 18:24:00+00	\N	87	2027-01-01 18:24:00+00	5	2	t	5	recent flying
sim-engine	SIM-002	2	7	SIM-002/2	\N	\N	f	2027-01-01 18:24:00+00	\N	92	2027-01-01 18:24:00+00	5	2	t	5	recent flying
sim-engine	SIM-004	1	10	SIM-004/1	\N	\N	f	2027-01-01 19:45:00+00	\N	107	2027-01-01 19:45:00+00	5	2	t	5	recent flying
sim-engine	SIM-004	2	11	SIM-004/2	\N	\N	f	2027-01-01 19:45:00+00	\N	112	2027-01-01 19:45:00+00	5	2	t	5	recent flying
sim-engine	SIM-005	1	12	SIM-005/1	\N	\N	f	2027-01-01 18:31:00+00	\N	117	2027-01-01 18:31:00+00	5	2	t	5	recent flying
sim-engine	SIM-005	2	13	SIM-005/2	\N	\N	f	2027-01-01 18:31:00+00	\N	122	2027-01-01 18:31:00+00	5	2	t	5	recent flying
sim-engine	SIM-006	1	14	SIM-006/1	\N	\N	f	2027-01-01 18:37:00+00	\N	127	2027-01-01 18:37:00+00	5	2	t	5	recent flying
sim-engine	SIM-006	2	15	SIM-006/2	\N	\N	f	2027-01-01 18:37:00+00	\N	132	2027-01-01 18:37:00+00	5	2	t	5	recent flying
sim-flight-control	SIM-003	1	16	SIM-003/1	\N	\N	f	2027-01-01 17:41:00+00	\N	137	2027-01-01 17:41:00+00	6	2	t	\N	\N
sim-hydraulic	SIM-003	green	17	HYD-0003	HYD-0003	SIM-HYDRAULIC	f	2027-01-01 17:28:00+00	\N	136	2027-01-01 17:28:00+00	4	2	f	\N	\N
\.


--
-- Data for Name: problem; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.problem (file_id, source_row, column_name, action, count, reason) FROM stdin;
\.


--
-- Data for Name: promotion; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.promotion (promotion_id, feed, model_version, replaced_version, action, actor, effective_at) FROM stdin;
1	sim-apu	2	\N	gate	root	2027-01-02 18:18:50.62216+00
2	sim-bearing	3	\N	gate	root	2027-01-02 18:18:52.300296+00
3	sim-hydraulic	4	\N	gate	root	2027-01-02 18:18:55.287584+00
4	sim-engine	5	\N	gate	root	2027-01-02 18:19:02.41125+00
5	sim-flight-control	6	\N	gate	root	2027-01-02 18:19:04.184986+00
100	sim-apu	1	2	promote	root	2027-01-02 18:19:08.326815+00
\.


--
-- Data for Name: q_value; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.q_value (training_id, q_state, q_action, q_value) FROM stdin;
\.


--
-- Data for Name: recording; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.recording (recording_id, position_id, observed_at, accepted, file_id, source_row, batch_id, slot, sample_count, content_hash, withdrawn, run_id, retired_run_id) FROM stdin;
1	1	2027-01-01 08:13:02+00	t	9	4	1	0	97	-2153413779719227192	f	1	\N
2	1	2027-01-01 11:13:02+00	t	10	4	1	1	97	6360002155166237237	f	1	\N
3	1	2027-01-01 14:13:02+00	t	11	4	1	2	97	3628980021393961512	f	1	\N
4	1	2027-01-01 17:13:02+00	t	12	4	1	3	97	5627738294357062026	f	1	\N
5	2	2026-12-31 06:23:00+00	t	13	2	2	0	1	1447520555705320477	f	1	\N
6	3	2026-12-31 06:23:00+00	t	13	2	2	1	1	-925541073384365399	f	1	\N
7	2	2026-12-31 15:23:00+00	t	14	2	2	2	1	-2923443972110307785	f	1	\N
8	3	2026-12-31 15:23:00+00	t	14	2	2	3	1	4910019996704201787	f	1	\N
9	2	2027-01-01 06:23:00+00	t	15	2	2	4	1	-7022851020540238659	f	1	\N
10	3	2027-01-01 06:23:00+00	t	15	2	2	5	1	2556261084126352505	f	1	\N
11	2	2027-01-01 15:23:00+00	t	16	2	2	6	1	1551479917321885988	f	1	\N
12	3	2027-01-01 15:23:00+00	t	16	2	2	7	1	-4537522494058311586	f	1	\N
13	4	2026-12-31 05:58:00+00	t	17	2	3	0	1	7671716538180932698	f	1	\N
14	4	2026-12-31 08:58:00+00	t	17	3	3	1	1	-4055827936169529901	f	1	\N
15	4	2026-12-31 11:58:00+00	t	17	4	3	2	1	-1065235121076943679	f	1	\N
16	4	2026-12-31 14:58:00+00	t	17	5	3	3	1	-745924877015798349	f	1	\N
17	4	2026-12-31 17:58:00+00	t	17	6	3	4	1	-2055713731107748304	f	1	\N
18	5	2026-12-31 05:58:00+00	t	17	7	3	5	1	4252146540439867852	f	1	\N
19	5	2026-12-31 08:58:00+00	t	17	8	3	6	1	-267077241502222526	f	1	\N
20	5	2026-12-31 11:58:00+00	t	17	9	3	7	1	-2702372761872748224	f	1	\N
21	5	2026-12-31 14:58:00+00	t	17	10	3	8	1	-9080026744390700844	f	1	\N
22	5	2026-12-31 17:58:00+00	t	17	11	3	9	1	-8385824672361184626	f	1	\N
23	6	2026-12-31 06:24:00+00	t	17	12	3	10	1	8253140851933613713	f	1	\N
24	6	2026-12-31 09:24:00+00	t	17	13	3	11	1	2832116005993852366	f	1	\N
25	6	2026-12-31 12:24:00+00	t	17	14	3	12	1	-5899612514440658237	f	1	\N
26	6	2026-12-31 15:24:00+00	t	17	15	3	13	1	-8918436021630964646	f	1	\N
27	6	2026-12-31 18:24:00+00	t	17	16	3	14	1	9163206342472579738	f	1	\N
28	7	2026-12-31 06:24:00+00	t	17	17	3	15	1	738285919950398308	f	1	\N
29	7	2026-12-31 09:24:00+00	t	17	18	3	16	1	6396065044508888445	f	1	\N
30	7	2026-12-31 12:24:00+00	t	17	19	3	17	1	-2317183590282806848	f	1	\N
31	7	2026-12-31 15:24:00+00	t	17	20	3	18	1	-6606949891572582717	f	1	\N
32	7	2026-12-31 18:24:00+00	t	17	21	3	19	1	925646933045221646	f	1	\N
33	8	2026-12-31 05:38:00+00	t	17	22	3	20	1	8015811477004065068	f	1	\N
34	8	2026-12-31 08:38:00+00	t	17	23	3	21	1	-7104313676352214856	f	1	\N
35	8	2026-12-31 11:38:00+00	t	17	24	3	22	1	-6735151039631458853	f	1	\N
36	8	2026-12-31 14:38:00+00	t	17	25	3	23	1	-2382477576024334178	f	1	\N
37	8	2026-12-31 17:38:00+00	t	17	26	3	24	1	-1211552139077647749	f	1	\N
38	9	2026-12-31 05:38:00+00	t	17	27	3	25	1	6471845446767164382	f	1	\N
39	9	2026-12-31 08:38:00+00	t	17	28	3	26	1	8608462558795305398	f	1	\N
40	9	2026-12-31 11:38:00+00	t	17	29	3	27	1	6618691596240215239	f	1	\N
41	9	2026-12-31 14:38:00+00	t	17	30	3	28	1	3560355313234217143	f	1	\N
42	9	2026-12-31 17:38:00+00	t	17	31	3	29	1	-383369601343112444	f	1	\N
43	10	2026-12-31 07:45:00+00	t	17	32	3	30	1	8524474742365833869	f	1	\N
44	10	2026-12-31 10:45:00+00	t	17	33	3	31	1	4499358166725243523	f	1	\N
45	10	2026-12-31 13:45:00+00	t	17	34	3	32	1	-6081360481236863183	f	1	\N
46	10	2026-12-31 16:45:00+00	t	17	35	3	33	1	1953545955422612274	f	1	\N
47	10	2026-12-31 19:45:00+00	t	17	36	3	34	1	-6453805903581605733	f	1	\N
48	11	2026-12-31 07:45:00+00	t	17	37	3	35	1	-3132549453103967126	f	1	\N
49	11	2026-12-31 10:45:00+00	t	17	38	3	36	1	5845968046780398274	f	1	\N
50	11	2026-12-31 13:45:00+00	t	17	39	3	37	1	-8359740835525341640	f	1	\N
51	11	2026-12-31 16:45:00+00	t	17	40	3	38	1	-7762194281542681970	f	1	\N
52	11	2026-12-31 19:45:00+00	t	17	41	3	39	1	-4893575345977605970	f	1	\N
53	12	2026-12-31 06:31:00+00	t	17	42	3	40	1	-9083606347620129435	f	1	\N
54	12	2026-12-31 09:31:00+00	t	17	43	3	41	1	-4011604990085010105	f	1	\N
55	12	2026-12-31 12:31:00+00	t	17	44	3	42	1	2753186097231931816	f	1	\N
56	12	2026-12-31 15:31:00+00	t	17	45	3	43	1	8966451272363675081	f	1	\N
57	12	2026-12-31 18:31:00+00	t	17	46	3	44	1	-1751445031664817109	f	1	\N
58	13	2026-12-31 06:31:00+00	t	17	47	3	45	1	7829858372315040872	f	1	\N
59	13	2026-12-31 09:31:00+00	t	17	48	3	46	1	2803276648588989396	f	1	\N
60	13	2026-12-31 12:31:00+00	t	17	49	3	47	1	5989486988469041387	f	1	\N
61	13	2026-12-31 15:31:00+00	t	17	50	3	48	1	5837609513567816199	f	1	\N
62	13	2026-12-31 18:31:00+00	t	17	51	3	49	1	2572193614877699225	f	1	\N
63	14	2026-12-31 06:37:00+00	t	17	52	3	50	1	-8809412928810342968	f	1	\N
64	14	2026-12-31 09:37:00+00	t	17	53	3	51	1	-1878555616429754904	f	1	\N
65	14	2026-12-31 12:37:00+00	t	17	54	3	52	1	4051348346628743116	f	1	\N
66	14	2026-12-31 15:37:00+00	t	17	55	3	53	1	-7557502260507009058	f	1	\N
67	14	2026-12-31 18:37:00+00	t	17	56	3	54	1	-2169291969766335707	f	1	\N
68	15	2026-12-31 06:37:00+00	t	17	57	3	55	1	5533802581291062009	f	1	\N
69	15	2026-12-31 09:37:00+00	t	17	58	3	56	1	5088465662085969016	f	1	\N
70	15	2026-12-31 12:37:00+00	t	17	59	3	57	1	-1566788317945327228	f	1	\N
71	15	2026-12-31 15:37:00+00	t	17	60	3	58	1	1503813213354837483	f	1	\N
72	15	2026-12-31 18:37:00+00	t	17	61	3	59	1	-3453470853153597436	f	1	\N
73	4	2027-01-01 05:58:00+00	t	18	2	3	60	1	7663195999421912728	f	1	\N
74	4	2027-01-01 08:58:00+00	t	18	3	3	61	1	3299839668565885889	f	1	\N
75	4	2027-01-01 11:58:00+00	t	18	4	3	62	1	7230963904830298016	f	1	\N
76	4	2027-01-01 14:58:00+00	t	18	5	3	63	1	-8908384132105798089	f	1	\N
77	4	2027-01-01 17:58:00+00	t	18	6	3	64	1	5579276979598470060	f	1	\N
78	5	2027-01-01 05:58:00+00	t	18	7	3	65	1	2008130677231445016	f	1	\N
79	5	2027-01-01 08:58:00+00	t	18	8	3	66	1	5880728277964574356	f	1	\N
80	5	2027-01-01 11:58:00+00	t	18	9	3	67	1	-8982210523523395735	f	1	\N
81	5	2027-01-01 14:58:00+00	t	18	10	3	68	1	-4140678042938589560	f	1	\N
82	5	2027-01-01 17:58:00+00	t	18	11	3	69	1	-2041522968641334545	f	1	\N
83	6	2027-01-01 06:24:00+00	t	18	12	3	70	1	7237338710813398398	f	1	\N
84	6	2027-01-01 09:24:00+00	t	18	13	3	71	1	4931346914802445083	f	1	\N
85	6	2027-01-01 12:24:00+00	t	18	14	3	72	1	6580734557298034830	f	1	\N
86	6	2027-01-01 15:24:00+00	t	18	15	3	73	1	-1487867034971217661	f	1	\N
87	6	2027-01-01 18:24:00+00	t	18	16	3	74	1	701133751764758193	f	1	\N
88	7	2027-01-01 06:24:00+00	t	18	17	3	75	1	-5755791578807221116	f	1	\N
89	7	2027-01-01 09:24:00+00	t	18	18	3	76	1	-9059776434707465512	f	1	\N
90	7	2027-01-01 12:24:00+00	t	18	19	3	77	1	8906983102227203248	f	1	\N
91	7	2027-01-01 15:24:00+00	t	18	20	3	78	1	810723698366436788	f	1	\N
92	7	2027-01-01 18:24:00+00	t	18	21	3	79	1	2823284895686183745	f	1	\N
93	8	2027-01-01 05:38:00+00	t	18	22	3	80	1	-5687751170118404222	f	1	\N
94	8	2027-01-01 08:38:00+00	t	18	23	3	81	1	6193552981401508192	f	1	\N
95	8	2027-01-01 11:38:00+00	t	18	24	3	82	1	-6978914270296480045	f	1	\N
96	8	2027-01-01 14:38:00+00	t	18	25	3	83	1	-6735847145353032115	f	1	\N
97	8	2027-01-01 17:38:00+00	t	18	26	3	84	1	4358667171243073792	f	1	\N
98	9	2027-01-01 05:38:00+00	t	18	27	3	85	1	2901166474750513129	f	1	\N
99	9	2027-01-01 08:38:00+00	t	18	28	3	86	1	6338993740818232234	f	1	\N
100	9	2027-01-01 11:38:00+00	t	18	29	3	87	1	-2511394462935655092	f	1	\N
101	9	2027-01-01 14:38:00+00	t	18	30	3	88	1	-1324616234150411034	f	1	\N
102	9	2027-01-01 17:38:00+00	t	18	31	3	89	1	-7945417562879081381	f	1	\N
103	10	2027-01-01 07:45:00+00	t	18	32	3	90	1	5877820145225699439	f	1	\N
104	10	2027-01-01 10:45:00+00	t	18	33	3	91	1	-8022688295841162788	f	1	\N
105	10	2027-01-01 13:45:00+00	t	18	34	3	92	1	-7324941271845228007	f	1	\N
106	10	2027-01-01 16:45:00+00	t	18	35	3	93	1	6758117761143497993	f	1	\N
107	10	2027-01-01 19:45:00+00	t	18	36	3	94	1	-4637493105043327125	f	1	\N
108	11	2027-01-01 07:45:00+00	t	18	37	3	95	1	-4207442236407520551	f	1	\N
109	11	2027-01-01 10:45:00+00	t	18	38	3	96	1	-3596518968786796759	f	1	\N
110	11	2027-01-01 13:45:00+00	t	18	39	3	97	1	3755616491236190091	f	1	\N
111	11	2027-01-01 16:45:00+00	t	18	40	3	98	1	4382311944586476991	f	1	\N
112	11	2027-01-01 19:45:00+00	t	18	41	3	99	1	1976579815365189940	f	1	\N
113	12	2027-01-01 06:31:00+00	t	18	42	3	100	1	4891791567961981328	f	1	\N
114	12	2027-01-01 09:31:00+00	t	18	43	3	101	1	-1711430589041853367	f	1	\N
115	12	2027-01-01 12:31:00+00	t	18	44	3	102	1	-6238897030364849930	f	1	\N
116	12	2027-01-01 15:31:00+00	t	18	45	3	103	1	-6298172380707918340	f	1	\N
117	12	2027-01-01 18:31:00+00	t	18	46	3	104	1	-3785614704927873491	f	1	\N
118	13	2027-01-01 06:31:00+00	t	18	47	3	105	1	8819379034564125400	f	1	\N
119	13	2027-01-01 09:31:00+00	t	18	48	3	106	1	2153073683959846438	f	1	\N
120	13	2027-01-01 12:31:00+00	t	18	49	3	107	1	-6736422418874306243	f	1	\N
121	13	2027-01-01 15:31:00+00	t	18	50	3	108	1	-4730430259717970557	f	1	\N
122	13	2027-01-01 18:31:00+00	t	18	51	3	109	1	6128629451093470140	f	1	\N
123	14	2027-01-01 06:37:00+00	t	18	52	3	110	1	-895970086074907766	f	1	\N
124	14	2027-01-01 09:37:00+00	t	18	53	3	111	1	-4964784721484102265	f	1	\N
125	14	2027-01-01 12:37:00+00	t	18	54	3	112	1	2201059614206628618	f	1	\N
126	14	2027-01-01 15:37:00+00	t	18	55	3	113	1	-2512468551248407177	f	1	\N
127	14	2027-01-01 18:37:00+00	t	18	56	3	114	1	-1670526909159836180	f	1	\N
128	15	2027-01-01 06:37:00+00	t	18	57	3	115	1	8276764132153206082	f	1	\N
129	15	2027-01-01 09:37:00+00	t	18	58	3	116	1	-6502771533492093306	f	1	\N
130	15	2027-01-01 12:37:00+00	t	18	59	3	117	1	8680398119298404610	f	1	\N
131	15	2027-01-01 15:37:00+00	t	18	60	3	118	1	-4851005518711005998	f	1	\N
132	15	2027-01-01 18:37:00+00	t	18	61	3	119	1	7818641679467892706	f	1	\N
133	16	2027-01-01 17:41:00+00	t	19	182	4	0	1119	7797642215628164045	f	1	\N
134	17	2027-01-01 08:28:00+00	t	20	2	5	0	60	6906248852294883698	f	1	\N
135	17	2027-01-01 11:28:00+00	t	21	2	5	1	60	-8364066465563253222	f	1	\N
136	17	2027-01-01 14:28:00+00	t	22	2	5	2	60	5333174060431756704	f	1	\N
137	17	2027-01-01 17:28:00+00	t	23	2	5	3	60	7580674961916178577	f	1	\N
\.


--
-- Data for Name: run; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.run (run_id, kind, as_of, airflow_run_id, feeds, status, started_at, finished_at) FROM stdin;
1	night	\N	\N	{sim-apu,sim-bearing,sim-engine,sim-flight-control,sim-hydraulic}	succeeded	2027-01-02 18:19:05.755295+00	2027-01-02 18:19:08.256445+00
2	night	\N	\N	{sim-apu,sim-bearing,sim-engine,sim-flight-control,sim-hydraulic}	succeeded	2027-01-02 18:19:08.36008+00	2027-01-02 18:19:10.441002+00
\.


--
-- Data for Name: scoring; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.scoring (scoring_id, recording_id, model_version, basis, passed, run_id, retired_run_id) FROM stdin;
1	1	1	1	t	2	\N
2	2	1	1	t	2	\N
3	3	1	1	t	2	\N
4	4	1	1	t	2	\N
13	13	5	8	t	2	\N
14	14	5	8	t	2	\N
15	15	5	8	t	2	\N
16	16	5	8	t	2	\N
17	17	5	8	t	2	\N
18	18	5	9	t	2	\N
19	19	5	9	t	2	\N
20	20	5	9	t	2	\N
21	21	5	9	t	2	\N
22	22	5	9	t	2	\N
23	23	5	11	t	2	\N
24	24	5	11	t	2	\N
25	25	5	11	t	2	\N
26	26	5	11	t	2	\N
27	27	5	11	t	2	\N
28	28	5	6	t	2	\N
29	29	5	6	t	2	\N
30	30	5	6	t	2	\N
31	31	5	6	t	2	\N
32	32	5	6	t	2	\N
33	33	5	15	t	2	\N
34	34	5	15	t	2	\N
35	35	5	15	t	2	\N
36	36	5	15	t	2	\N
37	37	5	15	t	2	\N
38	38	5	13	t	2	\N
39	39	5	13	t	2	\N
40	40	5	13	t	2	\N
41	41	5	13	t	2	\N
42	42	5	13	t	2	\N
43	43	5	12	t	2	\N
44	44	5	12	t	2	\N
45	45	5	12	t	2	\N
46	46	5	12	t	2	\N
47	47	5	12	t	2	\N
48	48	5	14	t	2	\N
49	49	5	14	t	2	\N
50	50	5	14	t	2	\N
51	51	5	14	t	2	\N
52	52	5	14	t	2	\N
53	53	5	5	t	2	\N
54	54	5	5	t	2	\N
55	55	5	5	t	2	\N
56	56	5	5	t	2	\N
57	57	5	5	t	2	\N
58	58	5	7	t	2	\N
59	59	5	7	t	2	\N
60	60	5	7	t	2	\N
61	61	5	7	t	2	\N
62	62	5	7	t	2	\N
63	63	5	16	t	2	\N
64	64	5	16	t	2	\N
65	65	5	16	t	2	\N
66	66	5	16	t	2	\N
67	67	5	16	t	2	\N
68	68	5	10	t	2	\N
69	69	5	10	t	2	\N
70	70	5	10	t	2	\N
71	71	5	10	t	2	\N
72	72	5	10	t	2	\N
73	73	5	8	t	2	\N
74	74	5	8	t	2	\N
75	75	5	8	t	2	\N
76	76	5	8	t	2	\N
77	77	5	8	t	2	\N
78	78	5	9	t	2	\N
79	79	5	9	t	2	\N
80	80	5	9	t	2	\N
81	81	5	9	t	2	\N
82	82	5	9	t	2	\N
83	83	5	11	t	2	\N
84	84	5	11	t	2	\N
85	85	5	11	t	2	\N
86	86	5	11	t	2	\N
87	87	5	11	t	2	\N
88	88	5	6	t	2	\N
89	89	5	6	t	2	\N
90	90	5	6	t	2	\N
91	91	5	6	t	2	\N
92	92	5	6	t	2	\N
93	93	5	15	t	2	\N
94	94	5	15	t	2	\N
95	95	5	15	t	2	\N
96	96	5	15	t	2	\N
97	97	5	15	t	2	\N
98	98	5	13	t	2	\N
99	99	5	13	t	2	\N
100	100	5	13	t	2	\N
101	101	5	13	t	2	\N
102	102	5	13	t	2	\N
103	103	5	12	t	2	\N
104	104	5	12	t	2	\N
105	105	5	12	t	2	\N
106	106	5	12	t	2	\N
107	107	5	12	t	2	\N
108	108	5	14	t	2	\N
109	109	5	14	t	2	\N
110	110	5	14	t	2	\N
111	111	5	14	t	2	\N
112	112	5	14	t	2	\N
113	113	5	5	t	2	\N
114	114	5	5	t	2	\N
115	115	5	5	t	2	\N
116	116	5	5	t	2	\N
117	117	5	5	t	2	\N
118	118	5	7	t	2	\N
119	119	5	7	t	2	\N
120	120	5	7	t	2	\N
121	121	5	7	t	2	\N
122	122	5	7	t	2	\N
123	123	5	16	t	2	\N
124	124	5	16	t	2	\N
125	125	5	16	t	2	\N
126	126	5	16	t	2	\N
127	127	5	16	t	2	\N
128	128	5	10	t	2	\N
129	129	5	10	t	2	\N
130	130	5	10	t	2	\N
131	131	5	10	t	2	\N
132	132	5	10	t	2	\N
5	5	3	3	\N	2	\N
6	6	3	3	t	2	\N
7	7	3	3	\N	2	\N
8	8	3	3	t	2	\N
9	9	3	3	\N	2	\N
10	10	3	3	t	2	\N
11	11	3	3	\N	2	\N
12	12	3	3	t	2	\N
133	134	4	0	f	2	\N
134	135	4	0	f	2	\N
135	136	4	0	f	2	\N
136	137	4	0	f	2	\N
137	133	6	17	t	2	\N
\.


--
-- Data for Name: stage; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.stage (stage_id, run_id, stage, feed, shard, status, summary, started_at, finished_at) FROM stdin;
1	1	records	\N	\N	succeeded	8 files: 8 accepted	2027-01-02 18:19:05.773165+00	2027-01-02 18:19:06.112348+00
2	1	queue	sim-apu	\N	succeeded	new files in 1 shard	2027-01-02 18:19:06.128503+00	2027-01-02 18:19:06.150435+00
3	1	queue	sim-bearing	\N	succeeded	new files in 1 shard	2027-01-02 18:19:06.172308+00	2027-01-02 18:19:06.212794+00
4	1	queue	sim-engine	\N	succeeded	new files in 1 shard	2027-01-02 18:19:06.23588+00	2027-01-02 18:19:06.264724+00
5	1	queue	sim-flight-control	\N	succeeded	new files in 1 shard	2027-01-02 18:19:06.287922+00	2027-01-02 18:19:06.312729+00
6	1	queue	sim-hydraulic	\N	succeeded	new files in 1 shard	2027-01-02 18:19:06.335989+00	2027-01-02 18:19:06.360548+00
7	1	ingest	sim-apu	1	succeeded	4 files: 4 read	2027-01-02 18:19:06.404175+00	2027-01-02 18:19:06.530298+00
8	1	ingest	sim-bearing	1	succeeded	4 files: 4 read	2027-01-02 18:19:06.436407+00	2027-01-02 18:19:06.586296+00
9	1	ingest	sim-engine	1	succeeded	2 files: 2 read	2027-01-02 18:19:06.623264+00	2027-01-02 18:19:06.682066+00
10	1	ingest	sim-flight-control	1	succeeded	1 file: 1 read	2027-01-02 18:19:06.657977+00	2027-01-02 18:19:06.733648+00
11	1	ingest	sim-hydraulic	1	succeeded	4 files: 4 read	2027-01-02 18:19:06.74205+00	2027-01-02 18:19:06.85415+00
12	1	validate	sim-apu	\N	succeeded	4 recordings: 4 accepted	2027-01-02 18:19:06.81996+00	2027-01-02 18:19:06.974028+00
13	1	validate	sim-bearing	\N	succeeded	8 recordings: 8 accepted	2027-01-02 18:19:06.934196+00	2027-01-02 18:19:07.118366+00
14	1	validate	sim-engine	\N	succeeded	120 recordings: 120 accepted	2027-01-02 18:19:07.073077+00	2027-01-02 18:19:07.267778+00
15	1	validate	sim-flight-control	\N	succeeded	1 recording: 1 accepted	2027-01-02 18:19:07.220631+00	2027-01-02 18:19:07.454129+00
17	1	score	sim-apu	\N	succeeded	no model to score with	2027-01-02 18:19:07.551529+00	2027-01-02 18:19:07.570296+00
16	1	validate	sim-hydraulic	\N	succeeded	4 recordings: 4 accepted	2027-01-02 18:19:07.376433+00	2027-01-02 18:19:07.576438+00
18	1	score	sim-bearing	\N	succeeded	no model to score with	2027-01-02 18:19:07.629067+00	2027-01-02 18:19:07.641039+00
19	1	score	sim-engine	\N	succeeded	no model to score with	2027-01-02 18:19:07.688395+00	2027-01-02 18:19:07.702042+00
20	1	score	sim-flight-control	\N	succeeded	no model to score with	2027-01-02 18:19:07.724216+00	2027-01-02 18:19:07.739632+00
21	1	score	sim-hydraulic	\N	succeeded	no model to score with	2027-01-02 18:19:07.752418+00	2027-01-02 18:19:07.766074+00
22	1	plan	\N	\N	succeeded	0 alerts; no change	2027-01-02 18:19:07.805361+00	2027-01-02 18:19:08.024353+00
23	1	report	\N	\N	succeeded	/workspace/reports/2027-01-02/index.html	2027-01-02 18:19:08.040196+00	2027-01-02 18:19:08.230921+00
24	2	records	\N	\N	succeeded	no new files	2027-01-02 18:19:08.37352+00	2027-01-02 18:19:08.380889+00
25	2	queue	sim-apu	\N	succeeded	no new files	2027-01-02 18:19:08.405855+00	2027-01-02 18:19:08.416689+00
26	2	queue	sim-bearing	\N	succeeded	no new files	2027-01-02 18:19:08.435616+00	2027-01-02 18:19:08.44561+00
27	2	queue	sim-engine	\N	succeeded	no new files	2027-01-02 18:19:08.470651+00	2027-01-02 18:19:08.480685+00
28	2	queue	sim-flight-control	\N	succeeded	no new files	2027-01-02 18:19:08.503796+00	2027-01-02 18:19:08.525843+00
29	2	queue	sim-hydraulic	\N	succeeded	no new files	2027-01-02 18:19:08.541947+00	2027-01-02 18:19:08.557874+00
30	2	validate	sim-apu	\N	succeeded	nothing new	2027-01-02 18:19:08.599929+00	2027-01-02 18:19:08.611371+00
31	2	validate	sim-bearing	\N	succeeded	nothing new	2027-01-02 18:19:08.602528+00	2027-01-02 18:19:08.620054+00
32	2	validate	sim-engine	\N	succeeded	nothing new	2027-01-02 18:19:08.705895+00	2027-01-02 18:19:08.720905+00
33	2	validate	sim-flight-control	\N	succeeded	nothing new	2027-01-02 18:19:08.776938+00	2027-01-02 18:19:08.796071+00
34	2	validate	sim-hydraulic	\N	succeeded	nothing new	2027-01-02 18:19:08.847647+00	2027-01-02 18:19:08.858593+00
35	2	score	sim-apu	1	succeeded	4 recordings scored	2027-01-02 18:19:08.893015+00	2027-01-02 18:19:09.027215+00
36	2	score	sim-bearing	1	succeeded	8 recordings scored	2027-01-02 18:19:09.00013+00	2027-01-02 18:19:09.266092+00
37	2	score	sim-engine	1	succeeded	120 recordings scored	2027-01-02 18:19:09.115824+00	2027-01-02 18:19:09.270037+00
39	2	score	sim-hydraulic	1	succeeded	4 recordings scored	2027-01-02 18:19:09.366005+00	2027-01-02 18:19:09.470095+00
38	2	score	sim-flight-control	1	succeeded	1 recording scored	2027-01-02 18:19:09.352457+00	2027-01-02 18:19:09.502179+00
40	2	score	sim-apu	\N	succeeded	4 recordings published, by version 1 (two-layer LSTM)	2027-01-02 18:19:09.542037+00	2027-01-02 18:19:09.622216+00
41	2	score	sim-engine	\N	succeeded	120 recordings published, by version 5 (attention transformer)	2027-01-02 18:19:09.602086+00	2027-01-02 18:19:09.678123+00
42	2	score	sim-bearing	\N	succeeded	8 recordings published, by version 3 (three-trend LSTM)	2027-01-02 18:19:09.724154+00	2027-01-02 18:19:09.786061+00
43	2	score	sim-hydraulic	\N	succeeded	4 recordings published, by version 4 (attention multi-task CNN)	2027-01-02 18:19:09.739628+00	2027-01-02 18:19:09.790316+00
44	2	score	sim-flight-control	\N	succeeded	1 recording published, by version 6 (multi-task LSTM)	2027-01-02 18:19:09.90275+00	2027-01-02 18:19:09.966019+00
45	2	plan	\N	\N	succeeded	2 alerts; tonight 2 opened	2027-01-02 18:19:10.01507+00	2027-01-02 18:19:10.283905+00
46	2	report	\N	\N	succeeded	/workspace/reports/2027-01-02/index.html	2027-01-02 18:19:10.307137+00	2027-01-02 18:19:10.424608+00
\.


--
-- Data for Name: stock_row; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.stock_row (row_id, row_key, part_number, location, quantity, file_id, source_row, run_id, retired_run_id) FROM stdin;
1	SIM-ENGINE|	SIM-ENGINE	\N	1	2	2	1	\N
2	SIM-APU|	SIM-APU	\N	0	2	3	1	\N
3	SIM-HYDRAULIC|	SIM-HYDRAULIC	\N	2	2	4	1	\N
4	SIM-BEARING|	SIM-BEARING	\N	4	2	5	1	\N
\.


--
-- Data for Name: tenure; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.tenure (feed, position_id, part, serial, part_number, since, until, removal_reason, certain_since) FROM stdin;
sim-apu	1	SIM-003/APU	\N	\N	-infinity	2026-08-09 00:00:00+00	\N	-infinity
sim-apu	1	APU-0003	APU-0003	SIM-APU	2026-08-09 00:00:00+00	infinity	\N	2026-08-09 00:00:00+00
sim-bearing	2	SIM-003/1	\N	\N	-infinity	2026-12-09 00:00:00+00	\N	-infinity
sim-bearing	2	BRG-0031	BRG-0031	SIM-BEARING	2026-12-09 00:00:00+00	infinity	\N	2026-12-09 00:00:00+00
sim-bearing	3	SIM-003/2	\N	\N	-infinity	2026-12-09 00:00:00+00	\N	-infinity
sim-bearing	3	BRG-0032	BRG-0032	SIM-BEARING	2026-12-09 00:00:00+00	infinity	\N	2026-12-09 00:00:00+00
sim-engine	4	SIM-001/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	5	SIM-001/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	6	SIM-002/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	7	SIM-002/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	8	SIM-003/1	\N	\N	-infinity	2026-11-29 10:38:00+00	\N	-infinity
sim-engine	8	ESN-003102	ESN-003102	SIM-ENGINE	2026-11-29 10:38:00+00	infinity	\N	2026-11-29 10:38:00+00
sim-engine	9	SIM-003/2	\N	\N	-infinity	2026-04-04 13:38:00+00	\N	-infinity
sim-engine	9	ESN-003200	ESN-003200	SIM-ENGINE	2026-04-04 13:38:00+00	2026-08-13 13:38:00+00	scheduled	2026-04-04 13:38:00+00
sim-engine	9	ESN-003201	ESN-003201	SIM-ENGINE	2026-08-13 13:38:00+00	2026-12-19 13:38:00+00	failure	2026-08-13 13:38:00+00
sim-engine	9	ESN-003202	ESN-003202	SIM-ENGINE	2026-12-19 13:38:00+00	infinity	\N	2026-12-19 13:38:00+00
sim-engine	10	SIM-004/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	11	SIM-004/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	12	SIM-005/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	13	SIM-005/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	14	SIM-006/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	15	SIM-006/2	\N	\N	-infinity	infinity	\N	-infinity
sim-flight-control	16	SIM-003/1	\N	\N	-infinity	infinity	\N	-infinity
sim-hydraulic	17	SIM-003/green	\N	\N	-infinity	2026-08-09 00:00:00+00	\N	-infinity
sim-hydraulic	17	HYD-0003	HYD-0003	SIM-HYDRAULIC	2026-08-09 00:00:00+00	infinity	\N	2026-08-09 00:00:00+00
\.


--
-- Data for Name: training; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.training (training_id, feed, run_id, effective_at, cause, outcome, verdict, seed, fingerprints, held_out_groups, held_out_metrics, seconds) FROM stdin;
1	sim-apu	1	2027-01-02 18:18:50.574324+00	asked for	baseline	the candidate is worse than the baseline on 13 held-out groups	0	{"count": 780, "labels": "fffffffe0479e708", "settings": "20d746d5f8f92de6f3c6d01416d4852b19900d1b40e4635689b9f1d3aa959eef", "recordings": "fffffff8e498b41d"}	13	{"baseline": {"share of apu states right": 1.0, "share of recordings abnormal": 0.0}, "candidate": {"share of apu states right": 0.9923076923076923, "share of recordings abnormal": 0.0}}	3.5854387
2	sim-bearing	1	2027-01-02 18:18:52.276537+00	asked for	promoted	the candidate is no worse than the baseline on 2 held-out groups	0	{"count": 576, "labels": "0", "settings": "6b4bede5ad212530de2f43d189f30fba2dce64e6ccf3785cdfca6744beb2ca92", "recordings": "ffffffff5d30834f"}	2	{"baseline": {"entropy_rmse": 0.0007353616341861295, "mean_error_percent": 0.02603137374083216, "ratio_to_last_value": 1.0, "nash_sutcliffe_efficiency": 0.45877527838738563}, "candidate": {"entropy_rmse": 0.0005356624556964607, "mean_error_percent": 0.017720968109857887, "ratio_to_last_value": 0.7284340531163441, "nash_sutcliffe_efficiency": 0.7128174112495846}}	5.1565475
3	sim-hydraulic	1	2027-01-02 18:18:55.271465+00	asked for	promoted	the candidate is no worse than the baseline on 13 held-out groups	0	{"count": 780, "labels": "1b4a178503", "settings": "6f768d4895b129a9e9a8aa42941eaeba898f53140cdded01a41ff0581ff36920", "recordings": "90b9d11ac"}	13	{"baseline": {"share of all states right": 0.9884615384615385, "share of pump states right": 0.9692307692307692, "share of valve states right": 1.0, "share of cooler states right": 0.9846153846153847, "share of recordings abnormal": 0.0, "share of accumulator states right": 1.0}, "candidate": {"share of all states right": 0.9846153846153847, "share of pump states right": 0.9692307692307692, "share of valve states right": 1.0, "share of cooler states right": 0.9692307692307692, "share of recordings abnormal": 0.0, "share of accumulator states right": 1.0}}	2.7212543
4	sim-engine	1	2027-01-02 18:19:02.39999+00	asked for	promoted	the candidate is no worse than the baseline on 7 held-out groups	0	{"count": 16332, "labels": "7b9acf00", "settings": "160d885e38476c61607e5355c582e3f3996529e580415cab9f7d40568c20c9e0", "recordings": "ffffffe6e92c4cb1"}	7	{"baseline": {"RMSE in cycles": 19.540129812881894, "interval width in cycles": 26.92143083037581, "share of lives inside their interval, on all flights": 0.9719175076788065}, "candidate": {"RMSE in cycles": 4.914740598617794, "interval width in cycles": 8.947525385502065, "share of lives inside their interval, on all flights": 0.998683633172444}}	11.116473
5	sim-flight-control	1	2027-01-02 18:19:04.166596+00	asked for	promoted	the candidate is no worse than the baseline on 6 held-out groups	0	{"count": 72, "labels": "0", "settings": "f182ddf94ff711a4a09e586c777ee1ef9950377616e302460f77660a4501644e", "recordings": "ffffffff681d0aca"}	6	{"baseline": {"roll forecast RMSE at 1 s": 0.7528705863916259, "roll forecast RMSE at 3 s": 2.141876254553224, "roll forecast RMSE at 5 s": 3.383233085552941, "pitch forecast RMSE at 1 s": 0.10889952796486199, "pitch forecast RMSE at 3 s": 0.29831112895790385, "pitch forecast RMSE at 5 s": 0.45003767908426856, "forecast error, as a share of the last value's": 1.0}, "candidate": {"roll forecast RMSE at 1 s": 0.36321999091477636, "roll forecast RMSE at 3 s": 1.37262615227804, "roll forecast RMSE at 5 s": 2.3254755883531075, "pitch forecast RMSE at 1 s": 0.06042345159753788, "pitch forecast RMSE at 3 s": 0.2177617231037655, "pitch forecast RMSE at 5 s": 0.36928011783458164, "forecast error, as a share of the last value's": 0.7332233721952433}}	8.651746
\.


--
-- Data for Name: trial; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.trial (training_id, trial, tuner, choices, loss, seconds) FROM stdin;
\.


--
-- Data for Name: unpublished_scoring; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.unpublished_scoring (scoring_id, feed, recording_id, model_version, basis, passed) FROM stdin;
\.


--
-- Data for Name: utilisation_row; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.utilisation_row (row_id, row_key, feed, tail, cycles_per_day, hours_per_day, file_id, source_row, run_id, retired_run_id) FROM stdin;
\.


--
-- Data for Name: validation; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.validation (run_id, batch_id, expectation, column_name, arguments, checked, failed) FROM stdin;
1	1	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	4	0
1	1	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	4	0
1	1	expect_column_values_to_be_between	sample_period	{"column": "sample_period", "max_value": 8}	4	0
1	2	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	8	0
1	2	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	8	0
1	2	expect_column_values_to_be_between	loudness	{"column": "loudness", "min_value": 1}	8	0
1	2	expect_column_values_to_be_between	clipped_share	{"column": "clipped_share", "max_value": 0.02}	8	0
1	3	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	120	0
1	3	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	120	0
1	3	expect_column_values_to_be_between	cycle	{"column": "cycle", "max_value": 200000, "min_value": 0}	120	0
1	4	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	1	0
1	4	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	1	0
1	4	expect_column_values_to_be_between	airborne_seconds	{"column": "airborne_seconds", "min_value": 60}	1	0
1	5	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	4	0
1	5	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	4	0
1	5	expect_column_values_to_be_between	sample_count	{"column": "sample_count", "min_value": 10}	4	0
\.


--
-- Data for Name: visit_row; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.visit_row (row_id, row_key, tail, starts_at, visit, station, file_id, source_row, run_id, retired_run_id) FROM stdin;
1	SIM-003|2027-02-07 23:00:00+00:00	SIM-003	2027-02-07 23:00:00+00	line check	\N	6	2	1	\N
2	SIM-003|2027-02-14 23:00:00+00:00	SIM-003	2027-02-14 23:00:00+00	A-check	\N	6	3	1	\N
3	SIM-003|2027-02-21 23:00:00+00:00	SIM-003	2027-02-21 23:00:00+00	line check	\N	6	4	1	\N
4	SIM-003|2027-02-28 23:00:00+00:00	SIM-003	2027-02-28 23:00:00+00	line check	\N	6	5	1	\N
\.


--
-- Data for Name: weibull_life; Type: TABLE DATA; Schema: tailwatch_store; Owner: -
--

COPY tailwatch_store.weibull_life (part_number, failures, censored, shape, scale_days, b10_days, median_days) FROM stdin;
SIM-APU	0	1	\N	\N	\N	\N
SIM-BEARING	0	2	\N	\N	\N	\N
SIM-ENGINE	1	3	\N	\N	\N	\N
SIM-HYDRAULIC	0	1	\N	\N	\N	\N
\.


--
-- Name: alert_alert_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.alert_alert_id_seq', 2, true);


--
-- Name: alert_event_event_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.alert_event_event_id_seq', 2, true);


--
-- Name: batch_batch_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.batch_batch_id_seq', 5, true);


--
-- Name: file_file_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.file_file_id_seq', 23, true);


--
-- Name: inspection_row_row_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.inspection_row_row_id_seq', 8, true);


--
-- Name: installation_row_row_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.installation_row_row_id_seq', 8, true);


--
-- Name: model_model_version_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.model_model_version_seq', 100, false);


--
-- Name: monitored_position_position_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.monitored_position_position_id_seq', 17, true);


--
-- Name: part_change_change_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.part_change_change_id_seq', 18, true);


--
-- Name: promotion_promotion_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.promotion_promotion_id_seq', 100, true);


--
-- Name: recording_recording_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.recording_recording_id_seq', 137, true);


--
-- Name: run_run_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.run_run_id_seq', 2, true);


--
-- Name: scoring_scoring_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.scoring_scoring_id_seq', 137, true);


--
-- Name: stage_stage_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.stage_stage_id_seq', 46, true);


--
-- Name: stock_row_row_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.stock_row_row_id_seq', 4, true);


--
-- Name: training_training_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.training_training_id_seq', 100, false);


--
-- Name: utilisation_row_row_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.utilisation_row_row_id_seq', 1, false);


--
-- Name: visit_row_row_id_seq; Type: SEQUENCE SET; Schema: tailwatch_store; Owner: -
--

SELECT pg_catalog.setval('tailwatch_store.visit_row_row_id_seq', 4, true);


--
-- Name: alert_event alert_event_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_pkey PRIMARY KEY (event_id);


--
-- Name: alert alert_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.alert
    ADD CONSTRAINT alert_pkey PRIMARY KEY (alert_id);


--
-- Name: batch batch_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.batch
    ADD CONSTRAINT batch_pkey PRIMARY KEY (batch_id);


--
-- Name: demand demand_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.demand
    ADD CONSTRAINT demand_pkey PRIMARY KEY (part_number, within_days);


--
-- Name: feed feed_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.feed
    ADD CONSTRAINT feed_pkey PRIMARY KEY (feed);


--
-- Name: file file_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.file
    ADD CONSTRAINT file_pkey PRIMARY KEY (file_id);


--
-- Name: finding finding_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.finding
    ADD CONSTRAINT finding_pkey PRIMARY KEY (scoring_id, component);


--
-- Name: glossary glossary_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.glossary
    ADD CONSTRAINT glossary_pkey PRIMARY KEY (column_name);


--
-- Name: influence influence_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.influence
    ADD CONSTRAINT influence_pkey PRIMARY KEY (model_version, channel);


--
-- Name: input_norm input_norm_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.input_norm
    ADD CONSTRAINT input_norm_pkey PRIMARY KEY (training_id, channel);


--
-- Name: input_shift input_shift_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.input_shift
    ADD CONSTRAINT input_shift_pkey PRIMARY KEY (feed, night, channel);


--
-- Name: inspection_row inspection_row_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_pkey PRIMARY KEY (row_id);


--
-- Name: installation_row installation_row_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_pkey PRIMARY KEY (row_id);


--
-- Name: label_count label_count_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.label_count
    ADD CONSTRAINT label_count_pkey PRIMARY KEY (model_version, place);


--
-- Name: life life_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.life
    ADD CONSTRAINT life_pkey PRIMARY KEY (scoring_id);


--
-- Name: measurement measurement_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.measurement
    ADD CONSTRAINT measurement_pkey PRIMARY KEY (scoring_id, name);


--
-- Name: migration migration_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.migration
    ADD CONSTRAINT migration_pkey PRIMARY KEY (name);


--
-- Name: model_card model_card_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.model_card
    ADD CONSTRAINT model_card_pkey PRIMARY KEY (model_version);


--
-- Name: model model_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.model
    ADD CONSTRAINT model_pkey PRIMARY KEY (model_version);


--
-- Name: monitored_position monitored_position_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.monitored_position
    ADD CONSTRAINT monitored_position_pkey PRIMARY KEY (position_id);


--
-- Name: outlook outlook_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.outlook
    ADD CONSTRAINT outlook_pkey PRIMARY KEY (night, feed, tail, "position");


--
-- Name: part_change part_change_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.part_change
    ADD CONSTRAINT part_change_pkey PRIMARY KEY (feed, part);


--
-- Name: plan plan_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.plan
    ADD CONSTRAINT plan_pkey PRIMARY KEY (night);


--
-- Name: position_state position_state_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.position_state
    ADD CONSTRAINT position_state_pkey PRIMARY KEY (feed, tail, "position");


--
-- Name: promotion promotion_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_pkey PRIMARY KEY (promotion_id);


--
-- Name: q_value q_value_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.q_value
    ADD CONSTRAINT q_value_pkey PRIMARY KEY (training_id, q_state, q_action);


--
-- Name: recording recording_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.recording
    ADD CONSTRAINT recording_pkey PRIMARY KEY (recording_id);


--
-- Name: run run_kind_airflow_run_id_key; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.run
    ADD CONSTRAINT run_kind_airflow_run_id_key UNIQUE (kind, airflow_run_id);


--
-- Name: run run_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.run
    ADD CONSTRAINT run_pkey PRIMARY KEY (run_id);


--
-- Name: scoring scoring_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.scoring
    ADD CONSTRAINT scoring_pkey PRIMARY KEY (scoring_id);


--
-- Name: stage stage_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.stage
    ADD CONSTRAINT stage_pkey PRIMARY KEY (stage_id);


--
-- Name: stock_row stock_row_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_pkey PRIMARY KEY (row_id);


--
-- Name: tenure tenure_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.tenure
    ADD CONSTRAINT tenure_pkey PRIMARY KEY (position_id, since);


--
-- Name: training training_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.training
    ADD CONSTRAINT training_pkey PRIMARY KEY (training_id);


--
-- Name: trial trial_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.trial
    ADD CONSTRAINT trial_pkey PRIMARY KEY (training_id, trial);


--
-- Name: unpublished_scoring unpublished_scoring_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.unpublished_scoring
    ADD CONSTRAINT unpublished_scoring_pkey PRIMARY KEY (scoring_id);


--
-- Name: utilisation_row utilisation_row_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_pkey PRIMARY KEY (row_id);


--
-- Name: visit_row visit_row_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_pkey PRIMARY KEY (row_id);


--
-- Name: weibull_life weibull_life_pkey; Type: CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.weibull_life
    ADD CONSTRAINT weibull_life_pkey PRIMARY KEY (part_number);


--
-- Name: alert_event_alert_id_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX alert_event_alert_id_idx ON tailwatch_store.alert_event USING btree (alert_id);


--
-- Name: alert_event_night_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX alert_event_night_idx ON tailwatch_store.alert_event USING btree (night);


--
-- Name: alert_feed_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX alert_feed_idx ON tailwatch_store.alert USING btree (feed) WHERE (status <> 'closed'::text);


--
-- Name: alert_feed_part_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX alert_feed_part_idx ON tailwatch_store.alert USING btree (feed, part);


--
-- Name: batch_feed_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX batch_feed_idx ON tailwatch_store.batch USING btree (feed);


--
-- Name: file_by_run; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX file_by_run ON tailwatch_store.file USING btree (run_id);


--
-- Name: file_feed_path_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX file_feed_path_idx ON tailwatch_store.file USING btree (feed, path);


--
-- Name: file_feed_sha256_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX file_feed_sha256_idx ON tailwatch_store.file USING btree (feed, sha256);


--
-- Name: file_feed_status_batch_id_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX file_feed_status_batch_id_idx ON tailwatch_store.file USING btree (feed, status, batch_id) WHERE (status = ANY (ARRAY['queued'::text, 'waiting'::text, 'pending'::text, 'quarantined'::text]));


--
-- Name: monitored_position_upper_upper1_feed_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE UNIQUE INDEX monitored_position_upper_upper1_feed_idx ON tailwatch_store.monitored_position USING btree (upper(tail), upper("position"), feed);


--
-- Name: problem_file_id_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX problem_file_id_idx ON tailwatch_store.problem USING btree (file_id);


--
-- Name: recording_file_id_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX recording_file_id_idx ON tailwatch_store.recording USING btree (file_id);


--
-- Name: recording_position_id_observed_at_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX recording_position_id_observed_at_idx ON tailwatch_store.recording USING btree (position_id, observed_at);


--
-- Name: recording_position_id_observed_at_idx1; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX recording_position_id_observed_at_idx1 ON tailwatch_store.recording USING btree (position_id, observed_at) WHERE ((retired_run_id IS NULL) AND (NOT accepted));


--
-- Name: recording_position_id_observed_at_recording_id_content_hash_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX recording_position_id_observed_at_recording_id_content_hash_idx ON tailwatch_store.recording USING btree (position_id, observed_at) INCLUDE (recording_id, content_hash, batch_id, slot, sample_count) WHERE ((retired_run_id IS NULL) AND accepted);


--
-- Name: scoring_recording_id_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE UNIQUE INDEX scoring_recording_id_idx ON tailwatch_store.scoring USING btree (recording_id) WHERE (retired_run_id IS NULL);


--
-- Name: stage_run_id_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX stage_run_id_idx ON tailwatch_store.stage USING btree (run_id);


--
-- Name: tenure_feed_part_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX tenure_feed_part_idx ON tailwatch_store.tenure USING btree (feed, part);


--
-- Name: unpublished_scoring_recording_id_idx; Type: INDEX; Schema: tailwatch_store; Owner: -
--

CREATE INDEX unpublished_scoring_recording_id_idx ON tailwatch_store.unpublished_scoring USING btree (recording_id);


--
-- Name: alert_event alert_event_alert_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES tailwatch_store.alert(alert_id);


--
-- Name: alert_event alert_event_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: alert alert_feed_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.alert
    ADD CONSTRAINT alert_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);


--
-- Name: batch batch_feed_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.batch
    ADD CONSTRAINT batch_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);


--
-- Name: batch batch_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.batch
    ADD CONSTRAINT batch_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: file file_batch_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.file
    ADD CONSTRAINT file_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES tailwatch_store.batch(batch_id);


--
-- Name: file file_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.file
    ADD CONSTRAINT file_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: influence influence_model_version_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.influence
    ADD CONSTRAINT influence_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);


--
-- Name: input_norm input_norm_training_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.input_norm
    ADD CONSTRAINT input_norm_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);


--
-- Name: input_shift input_shift_feed_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.input_shift
    ADD CONSTRAINT input_shift_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);


--
-- Name: input_shift input_shift_training_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.input_shift
    ADD CONSTRAINT input_shift_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);


--
-- Name: inspection_row inspection_row_file_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);


--
-- Name: inspection_row inspection_row_retired_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: inspection_row inspection_row_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.inspection_row
    ADD CONSTRAINT inspection_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: installation_row installation_row_file_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);


--
-- Name: installation_row installation_row_retired_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: installation_row installation_row_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.installation_row
    ADD CONSTRAINT installation_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: label_count label_count_model_version_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.label_count
    ADD CONSTRAINT label_count_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);


--
-- Name: model_card model_card_model_version_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.model_card
    ADD CONSTRAINT model_card_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);


--
-- Name: model_card model_card_previous_version_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.model_card
    ADD CONSTRAINT model_card_previous_version_fkey FOREIGN KEY (previous_version) REFERENCES tailwatch_store.model(model_version);


--
-- Name: model model_feed_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.model
    ADD CONSTRAINT model_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);


--
-- Name: model model_training_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.model
    ADD CONSTRAINT model_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);


--
-- Name: monitored_position monitored_position_feed_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.monitored_position
    ADD CONSTRAINT monitored_position_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);


--
-- Name: plan plan_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.plan
    ADD CONSTRAINT plan_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: problem problem_file_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.problem
    ADD CONSTRAINT problem_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);


--
-- Name: promotion promotion_feed_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);


--
-- Name: promotion promotion_model_version_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_model_version_fkey FOREIGN KEY (model_version) REFERENCES tailwatch_store.model(model_version);


--
-- Name: promotion promotion_replaced_version_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.promotion
    ADD CONSTRAINT promotion_replaced_version_fkey FOREIGN KEY (replaced_version) REFERENCES tailwatch_store.model(model_version);


--
-- Name: q_value q_value_training_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.q_value
    ADD CONSTRAINT q_value_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);


--
-- Name: stage stage_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.stage
    ADD CONSTRAINT stage_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: stock_row stock_row_file_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);


--
-- Name: stock_row stock_row_retired_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: stock_row stock_row_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.stock_row
    ADD CONSTRAINT stock_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: training training_feed_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.training
    ADD CONSTRAINT training_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);


--
-- Name: training training_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.training
    ADD CONSTRAINT training_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: trial trial_training_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.trial
    ADD CONSTRAINT trial_training_id_fkey FOREIGN KEY (training_id) REFERENCES tailwatch_store.training(training_id);


--
-- Name: utilisation_row utilisation_row_file_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);


--
-- Name: utilisation_row utilisation_row_retired_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: utilisation_row utilisation_row_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.utilisation_row
    ADD CONSTRAINT utilisation_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: validation validation_batch_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.validation
    ADD CONSTRAINT validation_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES tailwatch_store.batch(batch_id);


--
-- Name: validation validation_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.validation
    ADD CONSTRAINT validation_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: visit_row visit_row_file_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);


--
-- Name: visit_row visit_row_retired_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);


--
-- Name: visit_row visit_row_run_id_fkey; Type: FK CONSTRAINT; Schema: tailwatch_store; Owner: -
--

ALTER TABLE ONLY tailwatch_store.visit_row
    ADD CONSTRAINT visit_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);


--
-- PostgreSQL database dump complete
--


