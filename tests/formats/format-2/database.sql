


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
    target record := lock_alert(alert_id);
BEGIN
    UPDATE alert a SET status = 'acknowledged', snoozed_until = NULL WHERE a.group_id = target.alert_id AND a.status <> 'closed';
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
    target record := lock_alert(alert_id, may_be_closed => true);
    latest timestamptz := (SELECT greatest(present, target.last_seen_at) FROM clock);
    until_now timestamptz := (SELECT c.until FROM clock c);
    choices text;
    touched record;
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
    SET status = 'closed', snoozed_until = NULL, closed_at = coalesce(done_at, target.closed_at, latest),
        outcome = outcome, component_found = component, state_found = state
    WHERE a.group_id = alert_id;
    CALL log_alert(alert_id, 'closed', actor, concat_ws(': ', concat_ws(' ', outcome, component, state), note));
    FOR touched IN
        SELECT a.feed, array_agg(a.part) FILTER (WHERE a.closed_at IS NOT NULL) AS parts,
               array_agg(least(a.closed_at, target.closed_at)) FILTER (WHERE a.closed_at IS NOT NULL) AS moments
        FROM (SELECT c.feed, c.part, c.closed_at FROM alert_closure c WHERE c.group_id = alert_id
              UNION ALL SELECT own.feed, NULL, NULL FROM alert own WHERE own.group_id = alert_id) a
        GROUP BY a.feed ORDER BY a.feed
    LOOP
        -- The closing renews those parts' references, so their results since then are out of date.
        CALL note_changes(touched.feed, touched.parts, touched.moments);
        -- no_fault_found reclassifies a removal for failure, which the next training must see.
        CALL refresh_feed(touched.feed, until_now);
    END LOOP;
    RETURN format('Alert %s is closed: %s.', alert_id, concat_ws(', ', replace(outcome, '_', ' '), state));
END $$;



COMMENT ON FUNCTION tailwatch.close_alert(alert_id integer, outcome text, state text, note text, component text, done_at timestamp with time zone, actor text, replace boolean) IS 'Close an alert as confirmed or no_fault_found, or give one of those outcomes to an alert that the night closed.';



CREATE FUNCTION tailwatch.snooze_alert(alert_id integer, until date, note text DEFAULT NULL::text, actor text DEFAULT SESSION_USER) RETURNS text
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO 'tailwatch_store', 'pg_temp'
    AS $$
DECLARE
    target record := lock_alert(alert_id);
    today date := (SELECT c.today FROM clock c);
BEGIN
    IF until IS NULL OR until <= today OR NOT isfinite(until) THEN
        RAISE 'An alert can be snoozed only until a day after %.', today;
    END IF;
    UPDATE alert a SET status = 'snoozed', snoozed_until = until WHERE a.group_id = target.alert_id AND a.status <> 'closed';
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
              AND (l.counts OR (
                  SELECT healthy AND NOT confirmed FROM finding WHERE (scoring_id, component) = (c.scoring_id, of_life)))
            ORDER BY r.observed_at DESC LIMIT 1
        ) decided
        WHERE (t.feed, t.part) = (of_feed, of_part) AND NOT EXISTS (
            SELECT FROM installation_period failed
            WHERE (failed.feed, failed.part) = (of_feed, of_part) AND failed.removal_reason = 'failure'
              AND failed.until BETWEEN t.until AND up_to)
        ORDER BY observed_at DESC LIMIT 1
    ) latest WHERE has_life
$$;



CREATE FUNCTION tailwatch_store.life_basis(limit_of text, by_age boolean, model_kind text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT coalesce(limit_of || ' limit', CASE WHEN by_age THEN 'age alone' WHEN NOT by_age THEN model_kind END)
$$;



CREATE FUNCTION tailwatch_store.lock_alert(wanted integer, may_be_closed boolean DEFAULT false) RETURNS record
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    AS $$
DECLARE
    target record;
BEGIN
    -- Waits for any night that is changing alerts.
    LOCK alert IN ROW EXCLUSIVE MODE;
    PERFORM FROM alert WHERE group_id = wanted ORDER BY alert_id FOR UPDATE;
    SELECT * INTO target FROM grouped_alert WHERE alert_id = wanted;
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
    FROM grouped_alert, clock WHERE alert_id = of_alert;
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
    CALL store_feed_maintenance(of_feed);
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
            SELECT result_status, evidence, '', by_age FROM life WHERE scoring_id = s.scoring_id
            UNION ALL
            SELECT result_status, evidence, component, false FROM finding WHERE scoring_id = s.scoring_id
            UNION ALL
            VALUES ('not judged', 'Its system gave no verdict on the latest recording.', NULL, true)
        ) result (result_status, reason, component, says_little)
        WHERE result_status <> 'judged' ORDER BY result_status, says_little, component LIMIT 1)
    WHERE feed = of_feed AND passed IS NULL AND scoring_id IS NOT NULL;

    UPDATE position_state s SET passed = NULL, result_status = 'cannot tell', reason = h.reason
    FROM held_recording h JOIN scoring c USING (recording_id)
    WHERE s.feed = of_feed AND h.feed = of_feed AND c.scoring_id = s.scoring_id;

    UPDATE position_state s SET life_scoring_id = s.scoring_id, life_observed_at = s.observed_at
    WHERE feed = of_feed
      AND (SELECT result_status = 'judged' FROM life WHERE scoring_id = s.scoring_id)
      AND (passed IS NOT NULL OR (SELECT recording_id FROM scoring WHERE scoring_id = s.scoring_id) NOT IN (
          SELECT recording_id FROM held_recording WHERE feed = of_feed));

    -- Where the latest recording gave no judged life, carry the last one forward that no fault distorted.
    UPDATE position_state s SET (life_scoring_id, life_observed_at) = (
        SELECT * FROM last_judged_life(of_feed, s.part, of_life, least(
            s.observed_at, (SELECT distorted_since - interval '1 second' FROM life WHERE scoring_id = s.scoring_id)), true))
    WHERE feed = of_feed AND life_scoring_id IS NULL AND scoring_id IS NOT NULL
      AND (part = ANY(had_life) OR (SELECT distorted_since IS NOT NULL FROM life WHERE scoring_id = s.scoring_id)
          OR result_status = 'cannot tell' AND (
          EXISTS (SELECT FROM life WHERE scoring_id = s.scoring_id)
          OR EXISTS (SELECT FROM finding WHERE (scoring_id, component) = (s.scoring_id, of_life))));

    -- Drop a model's once a later life is from age alone and shows no concern: no reading could ever replace it.
    UPDATE position_state s SET life_scoring_id = NULL, life_observed_at = NULL
    WHERE feed = of_feed AND life_scoring_id <> scoring_id
      AND (SELECT limit_of IS NULL FROM life WHERE scoring_id = s.life_scoring_id)
      AND EXISTS (
          SELECT FROM scored_recording r
          WHERE (r.feed, r.part) = (of_feed, s.part) AND r.observed_at > s.life_observed_at AND r.observed_at <= s.observed_at
            AND (SELECT by_age AND result_status = 'not judged' FROM life WHERE scoring_id = r.scoring_id) OFFSET 0);

    -- Likewise once its source has gone: its limit is no longer set, or a model that gives no life has taken over.
    UPDATE position_state s SET life_scoring_id = NULL, life_observed_at = NULL
    WHERE feed = of_feed AND life_scoring_id <> scoring_id AND result_status = 'judged' AND (
        SELECT CASE WHEN l.limit_of IS NULL
            THEN c.model_version <> s.model_version AND NOT EXISTS (SELECT FROM life WHERE scoring_id = s.scoring_id)
                AND EXISTS (SELECT FROM finding WHERE scoring_id = s.scoring_id AND confirmed)
            ELSE f.definition -> 'channels' -> l.limit_of @> '{"low_limit": null, "high_limit": null}' END
        FROM life l JOIN scoring c USING (scoring_id), feed f WHERE l.scoring_id = s.life_scoring_id AND f.feed = of_feed);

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
        WITH closed AS (
            UPDATE alert SET status = 'closed', snoozed_until = NULL, outcome = 'retired',
                             closed_at = (SELECT greatest(present, last_seen_at) FROM clock)
            WHERE feed = of_feed AND status <> 'closed' RETURNING group_id)
        SELECT group_id FROM closed
        EXCEPT SELECT group_id FROM alert WHERE feed <> of_feed AND status <> 'closed' ORDER BY 1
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
            UNION ALL SELECT attribution::text FROM attribution WHERE kind = 'installations'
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



CREATE PROCEDURE tailwatch_store.store_feed_maintenance(IN of_feed text)
    LANGUAGE plpgsql
    SET search_path TO 'tailwatch_store'
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
DECLARE
    parts text[];
    moments timestamptz[];
BEGIN
    IF NOT EXISTS (SELECT FROM maintenance_row) THEN
        RETURN;
    END IF;
    WITH done AS MATERIALIZED (
        SELECT position_id, done_at, done_at_is_day, action FROM maintenance_fit WHERE applies AND feed = of_feed
    ), latest AS (
        SELECT DISTINCT feed, position_id, part, done_at, done_at_is_day, action
        FROM done JOIN installation_period USING (position_id) WHERE done_at >= since AND done_at < until
    ), former AS (
        SELECT * FROM feed_maintenance WHERE feed = of_feed
    ), gone AS (
        DELETE FROM feed_maintenance m USING (TABLE former EXCEPT TABLE latest) g
        WHERE (m.feed, m.position_id, m.part, m.done_at, m.done_at_is_day, m.action)
            = (g.feed, g.position_id, g.part, g.done_at, g.done_at_is_day, g.action)
        RETURNING m.part, m.done_at
    ), added AS (
        INSERT INTO feed_maintenance TABLE latest EXCEPT TABLE former RETURNING part, done_at
    )
    SELECT array_agg(part), array_agg(done_at) INTO parts, moments FROM (TABLE gone UNION ALL TABLE added) changed;
    IF parts IS NOT NULL THEN
        CALL note_changes(of_feed, parts, moments);
        CALL analyse_if_grown('feed_maintenance');
    END IF;
END $$;



CREATE FUNCTION tailwatch_store.unit_chapter(ata_chapter text) RETURNS text
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT regexp_replace(lpad(substring(ata_chapter FROM '\d{1,2}'), 2, '0'), '7[01]', '72')
$$;



CREATE TABLE tailwatch_store.alert (
    alert_id integer NOT NULL,
    feed text NOT NULL,
    part text NOT NULL,
    component text NOT NULL,
    tail text NOT NULL,
    "position" text,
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
    group_id integer DEFAULT currval((pg_get_serial_sequence('tailwatch_store.alert'::text, 'alert_id'::text))::regclass) NOT NULL,
    confirmed boolean DEFAULT false NOT NULL,
    on_wing boolean DEFAULT false NOT NULL,
    causes text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT alert_check CHECK (((snoozed_until IS NOT NULL) = (status = 'snoozed'::text))),
    CONSTRAINT alert_check1 CHECK (((closed_at IS NOT NULL) = (status = 'closed'::text))),
    CONSTRAINT alert_kind_check CHECK ((kind = ANY (ARRAY['life'::text, 'fault'::text]))),
    CONSTRAINT alert_outcome_check CHECK ((outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text, 'cleared'::text, 'removed'::text, 'merged'::text, 'withdrawn'::text, 'retired'::text]))),
    CONSTRAINT alert_severity_check CHECK ((severity = ANY (ARRAY['watch'::text, 'warning'::text, 'urgent'::text]))),
    CONSTRAINT alert_status_check CHECK ((status = ANY (ARRAY['open'::text, 'acknowledged'::text, 'snoozed'::text, 'closed'::text])))
);



COMMENT ON TABLE tailwatch_store.alert IS 'Each problem of a part, as one feed finds it in one component. Users see grouped_alert.';



COMMENT ON COLUMN tailwatch_store.alert.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch_store.alert.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.alert.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.alert.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.alert.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.alert."position" IS 'The place on the aircraft. Null for an alert on the aircraft itself.';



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



COMMENT ON COLUMN tailwatch_store.alert.group_id IS 'The alert that users see it as part of: the first row of its group.';



COMMENT ON COLUMN tailwatch_store.alert.confirmed IS 'It quotes a finding that already rests on several recordings.';



COMMENT ON COLUMN tailwatch_store.alert.on_wing IS 'It is mended on wing, so it orders no spare.';



COMMENT ON COLUMN tailwatch_store.alert.causes IS 'The states that it has reported at warning or worse. Only a new one is news.';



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
    confirmed boolean DEFAULT false NOT NULL,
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



COMMENT ON COLUMN tailwatch_store.finding.confirmed IS 'It already rests on several recordings, so it opens an alert by itself.';



CREATE VIEW tailwatch_store.grouped_alert AS
 SELECT head.alert_id,
    shown.feed,
    shown.part,
    shown.tail,
    shown."position",
    shown.serial,
    shown.part_number,
    shown.component,
    shown.kind,
    shown.state,
    shown.ata_chapter,
    shown.scoring_id,
    whole.severity,
    whole.grave,
    told.evidence,
    told.action,
    shown.status,
    shown.snoozed_until,
    head.opened_at,
    whole.first_seen_at,
    whole.last_seen_at,
    whole.closed_at,
        CASE
            WHEN (whole.closed_at IS NOT NULL) THEN whole.outcome
            ELSE NULL::text
        END AS outcome,
    shown.component_found,
    shown.state_found,
    told.on_wing,
    shown.confirmed
   FROM (((tailwatch_store.alert head
     CROSS JOIN LATERAL ( SELECT ('{urgent,warning,watch}'::text[])[min(array_position('{urgent,warning,watch}'::text[], alert.severity))] AS severity,
            bool_or(alert.grave) AS grave,
            min(alert.first_seen_at) AS first_seen_at,
            max(alert.last_seen_at) AS last_seen_at,
                CASE
                    WHEN bool_and((alert.status = 'closed'::text)) THEN max(alert.closed_at)
                    ELSE NULL::timestamp with time zone
                END AS closed_at,
            (array_agg(alert.outcome ORDER BY (alert.outcome = 'merged'::text), alert.closed_at DESC, alert.alert_id))[1] AS outcome
           FROM tailwatch_store.alert
          WHERE (alert.group_id = head.alert_id)) whole)
     CROSS JOIN LATERAL ( SELECT (array_agg(speaking.alert_id ORDER BY speaking.place))[1] AS shown_id,
            bool_and(speaking.on_wing) AS on_wing,
            string_agg((
                CASE
                    WHEN speaking.names_feed THEN (('In '::text || speaking.feed) || ': '::text)
                    ELSE ''::text
                END || speaking.evidence), ' '::text ORDER BY speaking.feed, speaking.place) AS evidence,
            string_agg(speaking.action, ' '::text ORDER BY speaking.place) FILTER (WHERE (speaking.is_new_action AND ((speaking.place = 1) OR (speaking.kind = 'fault'::text) OR (NOT speaking.is_covered)))) AS action
           FROM ( SELECT alert.alert_id,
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
                    alert.grave,
                    alert.group_id,
                    alert.confirmed,
                    alert.on_wing,
                    alert.causes,
                    gravity.gravity,
                    row_number() OVER (ORDER BY alert.kind, gravity.gravity, alert.on_wing, alert.alert_id) AS place,
                    (row_number() OVER (PARTITION BY alert.action ORDER BY alert.kind, gravity.gravity, alert.on_wing, alert.alert_id) = 1) AS is_new_action,
                    ((min(alert.feed) OVER () <> max(alert.feed) OVER ()) AND (row_number() OVER (PARTITION BY alert.feed ORDER BY alert.kind, gravity.gravity, alert.on_wing, alert.alert_id) = 1)) AS names_feed,
                    bool_or(((alert.kind = 'fault'::text) AND (NOT alert.on_wing) AND (alert.severity <> 'watch'::text))) OVER () AS is_covered
                   FROM tailwatch_store.alert,
                    LATERAL array_position('{urgent,warning,watch}'::text[], alert.severity) gravity(gravity)
                  WHERE ((alert.group_id = head.alert_id) AND ((alert.status <> 'closed'::text) OR (whole.closed_at IS NOT NULL)))) speaking) told)
     CROSS JOIN LATERAL ( SELECT alert.alert_id,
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
            alert.grave,
            alert.group_id,
            alert.confirmed,
            alert.on_wing,
            alert.causes
           FROM tailwatch_store.alert
          WHERE (alert.alert_id = told.shown_id)
         LIMIT 1) shown)
  WHERE (head.group_id = head.alert_id);



COMMENT ON VIEW tailwatch_store.grouped_alert IS 'Each alert as users see it: the rows of one group as one.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.alert_id IS 'The alert.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.grouped_alert."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.component IS 'What was judged: a component, a control surface or a sensor.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.kind IS 'night, training or retry; or files, for a person''s command.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.state IS 'The component''s state.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.grave IS 'As in alert.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.action IS 'What the feed suggests doing.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.status IS 'running, succeeded or failed.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.snoozed_until IS 'The day on which a snoozed alert returns.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.opened_at IS 'When the night raised it.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.first_seen_at IS 'The time of the first recording that showed the problem.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.last_seen_at IS 'The time of the latest one.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.closed_at IS 'When the problem ended: the work was done, the part came off, or the alert cleared.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.outcome IS 'promoted (a network went live), baseline (the baseline did), kept (the live model stays) or waiting (too little data).';



COMMENT ON COLUMN tailwatch_store.grouped_alert.component_found IS 'The component that was found at fault.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.state_found IS 'The state that it was found in.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.on_wing IS 'All that it reports is mended on wing.';



COMMENT ON COLUMN tailwatch_store.grouped_alert.confirmed IS 'As in alert.';



CREATE VIEW tailwatch.alert_charts AS
 SELECT DISTINCT ON (a.alert_id) a.alert_id,
    d.charts
   FROM (tailwatch_store.grouped_alert a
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
    retired_on_purpose boolean DEFAULT false NOT NULL,
    one_alert_per_part boolean DEFAULT false NOT NULL,
    limit_action text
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



COMMENT ON COLUMN tailwatch_store.feed.one_alert_per_part IS 'Its system gives a part one alert, over all its components and feeds.';



COMMENT ON COLUMN tailwatch_store.feed.limit_action IS 'What it suggests for a part that is nearing a limit.';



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
     JOIN tailwatch_store.grouped_alert a USING (alert_id))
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
    first_file_id bigint,
    reported_serial text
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



COMMENT ON COLUMN tailwatch_store.recording.reported_serial IS 'The serial number that its row gives. The installation records decide whose it is.';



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
    a.grave,
    a.on_wing
   FROM (((tailwatch_store.grouped_alert a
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



COMMENT ON COLUMN tailwatch.alerts.feed IS 'The feed whose result gives the words. The evidence has each feed that shows the problem.';



COMMENT ON COLUMN tailwatch.alerts.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.alerts."position" IS 'The place on the aircraft. Null for an alert on the aircraft itself.';



COMMENT ON COLUMN tailwatch.alerts.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.alerts.component IS 'What is at fault. unit where the readings are abnormal but point to no one component.';



COMMENT ON COLUMN tailwatch.alerts.severity IS 'watch, warning or urgent. It never falls while the alert lasts.';



COMMENT ON COLUMN tailwatch.alerts.status IS 'open, acknowledged, snoozed or closed.';



COMMENT ON COLUMN tailwatch.alerts.opened_at IS 'When the night raised it.';



COMMENT ON COLUMN tailwatch.alerts.part_number IS 'The part number, from the installation records.';



COMMENT ON COLUMN tailwatch.alerts.ata_chapter IS 'The ATA chapter, from the feed.';



COMMENT ON COLUMN tailwatch.alerts.kind IS 'life (the remaining life is short) or fault.';



COMMENT ON COLUMN tailwatch.alerts.state IS 'The state that the latest recordings agree on, short life, or nearing limit.';



COMMENT ON COLUMN tailwatch.alerts.state_words IS 'That state, in the feed''s words for people.';



COMMENT ON COLUMN tailwatch.alerts.evidence IS 'What the result rests on, in plain words.';



COMMENT ON COLUMN tailwatch.alerts.action IS 'What the feed suggests doing.';



COMMENT ON COLUMN tailwatch.alerts.first_seen_at IS 'The time of the first recording that showed the problem, or the onset of a trend finding.';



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



COMMENT ON COLUMN tailwatch.alerts.on_wing IS 'It is mended without taking the part off, so it orders no spare.';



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
    limit_of text,
    due_within double precision,
    distorted_since timestamp with time zone,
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



COMMENT ON COLUMN tailwatch_store.life.limit_of IS 'For a time to a limit, the parameter that will reach it first. Null for a model''s life.';



COMMENT ON COLUMN tailwatch_store.life.due_within IS 'The part is due once rul_low is below this. Null where that is the horizon.';



COMMENT ON COLUMN tailwatch_store.life.distorted_since IS 'The onset of a probe, bleed or air data fault that is still open.';



CREATE VIEW tailwatch_store.judged_life AS
 SELECT life.scoring_id,
    life.unit,
    life.rul,
    life.rul_low,
    life.rul_high,
    life.horizon,
    (life.rul_high >= life.horizon) AS beyond_horizon,
    life.use_per_day,
    life.evidence,
    life.by_age,
    life.limit_of,
    LEAST(life.due_within, life.horizon) AS due_within,
    (life.rul_low < LEAST(life.due_within, life.horizon)) AS is_due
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



COMMENT ON COLUMN tailwatch_store.judged_life.by_age IS 'It rests on age and on no sensor, so it can warn but not reassure.';



COMMENT ON COLUMN tailwatch_store.judged_life.limit_of IS 'As in life.';



COMMENT ON COLUMN tailwatch_store.judged_life.due_within IS 'The horizon, or less for a time to a limit.';



COMMENT ON COLUMN tailwatch_store.judged_life.is_due IS 'The low end is below that.';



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
    moved_by text,
    sooner_feed text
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



COMMENT ON COLUMN tailwatch_store.outlook.sooner_feed IS 'Another feed of the same part, whose life ends soonest. Null where this one''s does.';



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
    f.simulated,
    tailwatch_store.life_basis(l.limit_of, l.by_age, m.model_kind) AS basis
   FROM (((tailwatch_store.outlook o
     JOIN tailwatch_store.feed f USING (feed))
     LEFT JOIN tailwatch_store.judged_life l USING (scoring_id))
     LEFT JOIN tailwatch_store.model m ON ((m.model_version = o.model_version)));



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



COMMENT ON COLUMN tailwatch.fleet_history.basis IS 'What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.';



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
    (fleet_history.observed_at < fleet_history.last_data_at) AS carried_forward,
    fleet_history.basis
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



COMMENT ON COLUMN tailwatch.due_dates.basis IS 'What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.';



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



CREATE VIEW tailwatch_store.feed_pair AS
 SELECT f.feed,
    other.feed AS other_feed
   FROM (tailwatch_store.feed f
     JOIN tailwatch_store.feed other ON (((other.system = f.system) AND (other.feed <> f.feed))))
  WHERE (f.one_alert_per_part OR other.one_alert_per_part);



COMMENT ON VIEW tailwatch_store.feed_pair IS 'Each two feeds that give one answer for a part that both watch, in both orders.';



COMMENT ON COLUMN tailwatch_store.feed_pair.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.feed_pair.other_feed IS 'The other of the two.';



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
     LEFT JOIN LATERAL ( SELECT head.alert_id,
            head.opened_at
           FROM (tailwatch_store.alert own
             JOIN tailwatch_store.alert head ON ((head.alert_id = own.group_id)))
          WHERE ((own.feed = ANY ((t.feed || ARRAY( SELECT feed_pair.other_feed
                   FROM tailwatch_store.feed_pair
                  WHERE (feed_pair.feed = t.feed))))) AND (own.part = t.part) AND (own.opened_at < t.until) AND (COALESCE(own.closed_at, 'infinity'::timestamp with time zone) >= t.until))
          ORDER BY head.opened_at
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
    (NOT (recording.batch_id IN ( SELECT batch.batch_id
           FROM tailwatch_store.batch
          WHERE (batch.samples_key IS NULL)
        UNION ALL
         SELECT batch_in_other_units.batch_id
           FROM tailwatch_store.batch_in_other_units))) AS is_usable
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
    own."position",
    own.serial,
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
   FROM (((tailwatch_store.scored_recording r
     JOIN tailwatch_store.finding d USING (scoring_id))
     LEFT JOIN LATERAL ( SELECT r."position",
            r.serial
          WHERE (d.component <> 'aircraft'::text)) own ON (true))
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = r.feed) AND (w.component = d.component) AND (w.state = d.state))));



COMMENT ON VIEW tailwatch.faults IS 'The state of each component in each scored recording, healthy or not.';



COMMENT ON COLUMN tailwatch.faults.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.faults.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.faults."position" IS 'The place on the aircraft. Null, like serial, for a finding on the aircraft itself.';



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



CREATE VIEW tailwatch_store.same_part AS
 SELECT s.feed,
    s.tail,
    s."position",
    s.part,
    other.feed AS other_feed,
    other.part AS other_part
   FROM ((tailwatch_store.feed_pair pair
     JOIN tailwatch_store.position_state s USING (feed))
     JOIN tailwatch_store.position_state other ON (((other.feed = pair.other_feed) AND (upper(other.tail) = upper(s.tail)) AND (upper(other."position") = upper(s."position")))))
  WHERE ((upper(s.serial) = upper(other.serial)) IS NOT FALSE);



COMMENT ON VIEW tailwatch_store.same_part IS 'Each installed part, once for each other feed that watches it too.';



COMMENT ON COLUMN tailwatch_store.same_part.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.same_part.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.same_part."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.same_part.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.same_part.other_feed IS 'The other of the two.';



COMMENT ON COLUMN tailwatch_store.same_part.other_part IS 'The part, as the other feed knows it.';



CREATE VIEW tailwatch.fleet_status AS
 SELECT s.feed,
    s.tail,
    s."position",
        CASE
            WHEN s.removed THEN 'removed'::text
            WHEN ((NOT s.passed) OR a.has_fault) THEN 'fault'::text
            WHEN (l.is_due OR (a.part IS NOT NULL)) THEN 'due'::text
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
     LEFT JOIN ( SELECT active.feed,
            active.part,
            bool_or((active.kind = 'fault'::text)) AS has_fault
           FROM ( SELECT alert.feed,
                    alert.part,
                    alert.kind
                   FROM tailwatch_store.alert
                  WHERE (alert.status <> 'closed'::text)
                UNION ALL
                 SELECT same.feed,
                    same.part,
                    alert.kind
                   FROM (tailwatch_store.same_part same
                     JOIN tailwatch_store.alert ON (((alert.feed = same.other_feed) AND (alert.part = same.other_part))))
                  WHERE (alert.status <> 'closed'::text)) active
          GROUP BY active.feed, active.part) a ON (((a.feed = s.feed) AND (a.part = s.part))))
     LEFT JOIN LATERAL ( SELECT judged_life.scoring_id,
            judged_life.unit,
            judged_life.rul,
            judged_life.rul_low,
            judged_life.rul_high,
            judged_life.horizon,
            judged_life.beyond_horizon,
            judged_life.use_per_day,
            judged_life.evidence,
            judged_life.by_age,
            judged_life.limit_of,
            judged_life.due_within,
            judged_life.is_due
           FROM tailwatch_store.judged_life
          WHERE (judged_life.scoring_id = s.life_scoring_id)
         LIMIT 1) l ON (true));



COMMENT ON VIEW tailwatch.fleet_status IS 'The status of each monitored position.';



COMMENT ON COLUMN tailwatch.fleet_status.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.fleet_status.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.fleet_status."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.fleet_status.status IS 'The first that applies of: removed (no part since the last removal), fault (in the latest recording, or with an alert), due (the life may end within the horizon, or reach a limit within due_within, or has an alert), rejected (the latest data was set aside or quarantined), no_data, stale, unscored (no model yet, or no result for this part''s latest data), unknown (the latest result is no verdict), healthy.';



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



COMMENT ON COLUMN tailwatch.gate_checks.measure IS 'loss, tail_loss, gain, missed, false_alert, cannot_tell or uncovered.';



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



COMMENT ON COLUMN tailwatch_store.attribution.kind IS 'installations, inspections or maintenance.';



COMMENT ON COLUMN tailwatch_store.attribution.subject IS 'The serial of an installation or the component of an inspection, in capitals; or the row_id of maintenance.';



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



CREATE TABLE tailwatch_store.maintenance_row (
    row_id bigint NOT NULL,
    row_key text NOT NULL,
    feed text,
    system text,
    ata_chapter text,
    tail text NOT NULL,
    "position" text,
    done_at timestamp with time zone NOT NULL,
    done_at_is_day boolean NOT NULL,
    action text NOT NULL,
    note text,
    file_id bigint NOT NULL,
    source_row bigint NOT NULL,
    run_id integer NOT NULL,
    retired_run_id integer,
    CONSTRAINT maintenance_row_action_check CHECK ((action = ANY (ARRAY['wash'::text, 'overhaul'::text, 'rigging'::text, 'sensor'::text, 'other'::text])))
);



COMMENT ON TABLE tailwatch_store.maintenance_row IS 'Each row taken from a maintenance file.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.feed IS 'The one feed that the row is for. Null for every feed of its system.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.system IS 'The system that the row states, or that its action names.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.ata_chapter IS 'The ATA chapter that the row states, in two digits.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.maintenance_row."position" IS 'The place on the aircraft. Null for every place of its system.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.done_at IS 'When the work was done. For a date with no time of day, the start of that day.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.done_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.action IS 'wash, overhaul, rigging, sensor or other.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.note IS 'The record''s own words.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.maintenance_row.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



CREATE VIEW tailwatch_store.maintenance_record AS
 SELECT DISTINCT ON ((maintenance_row.row_key COLLATE "C")) maintenance_row.row_id,
    maintenance_row.row_key,
    maintenance_row.feed,
    maintenance_row.system,
    maintenance_row.ata_chapter,
    maintenance_row.tail,
    maintenance_row."position",
    maintenance_row.done_at,
    maintenance_row.done_at_is_day,
    maintenance_row.action,
    maintenance_row.note,
    maintenance_row.file_id,
    maintenance_row.source_row,
    maintenance_row.run_id,
    maintenance_row.retired_run_id
   FROM tailwatch_store.maintenance_row
  WHERE (maintenance_row.retired_run_id IS NULL)
  ORDER BY (maintenance_row.row_key COLLATE "C"), maintenance_row.row_id DESC;



COMMENT ON VIEW tailwatch_store.maintenance_record IS 'The maintenance rows in force.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.row_key IS 'What makes a later row a replacement of this one.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.system IS 'The kind of equipment.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.ata_chapter IS 'As in maintenance_row.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch_store.maintenance_record."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.done_at IS 'When the work was done. For a date with no time of day, the start of that day.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.done_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.action IS 'As in maintenance_row.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.note IS 'As in maintenance_row.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.file_id IS 'The file, in the ledger.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch_store.maintenance_record.retired_run_id IS 'The run that replaced or withdrew this row. Null while it holds.';



CREATE VIEW tailwatch_store.maintenance_fit AS
 WITH watcher AS MATERIALIZED (
         SELECT feed.feed,
            feed.system,
            tailwatch_store.unit_chapter(feed.ata_chapter) AS chapter
           FROM tailwatch_store.feed
        ), place AS MATERIALIZED (
         SELECT monitored_position.feed,
            monitored_position.position_id,
            upper(monitored_position.tail) AS tail_key,
            upper(monitored_position."position") AS position_key
           FROM tailwatch_store.monitored_position
        ), spelling AS MATERIALIZED (
         SELECT given."position",
            (upper(given."position") || regexp_split_to_array(upper(given."position"), ' *([,&+]| AND ) *'::text)) AS position_keys
           FROM ( SELECT DISTINCT maintenance_row."position"
                   FROM tailwatch_store.maintenance_row
                  WHERE (maintenance_row.retired_run_id IS NULL)) given
        ), fitting AS (
         SELECT m.row_id,
            p.feed,
            p.position_id,
            m.done_at,
            m.done_at_is_day,
            m.action,
            f.system,
                CASE
                    WHEN ((m.action = 'wash'::text) AND (f.chapter = '72'::text)) THEN 1
                    WHEN (f.system = a.system) THEN 2
                    ELSE 3
                END AS preference
           FROM ((((tailwatch_store.maintenance_record m
             LEFT JOIN spelling s USING ("position"))
             JOIN place p ON (((p.tail_key = upper(m.tail)) AND ((m."position" IS NULL) OR (p.position_key = ANY (s.position_keys))))))
             JOIN watcher f ON (((f.feed = p.feed) AND
                CASE
                    WHEN (m.feed IS NOT NULL) THEN (f.feed = m.feed)
                    WHEN (m.system IS NOT NULL) THEN (f.system = m.system)
                    WHEN (((m.ata_chapter >= '70'::text) AND (m.ata_chapter <= '80'::text)) OR ((m.ata_chapter = '34'::text) AND (m."position" IS NULL))) THEN COALESCE(((f.chapter = m.ata_chapter) OR (f.chapter = '72'::text)), true)
                    ELSE COALESCE((f.chapter = m.ata_chapter), true)
                END)))
             LEFT JOIN tailwatch_store.attribution a ON (((a.kind = 'maintenance'::text) AND (a.subject = (m.row_id)::text))))
        )
 SELECT fitting.row_id,
    fitting.feed,
    fitting.position_id,
    fitting.done_at,
    fitting.done_at_is_day,
    fitting.action,
    fitting.system,
    (min(fitting.system) OVER own <> max(fitting.system) OVER own) AS systems_differ,
    ((fitting.system = first_value(fitting.system) OVER preferred) AND ((min(fitting.preference) OVER own < 3) OR (min(fitting.system) OVER own = max(fitting.system) OVER own))) AS applies
   FROM fitting
  WINDOW own AS (PARTITION BY fitting.row_id), preferred AS (PARTITION BY fitting.row_id ORDER BY fitting.preference);



COMMENT ON VIEW tailwatch_store.maintenance_fit IS 'Each maintenance row, paired with each monitored position that it could be for.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.row_id IS 'The row, numbered in order of arrival.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.done_at IS 'When the work was done. For a date with no time of day, the start of that day.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.done_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.action IS 'As in maintenance_row.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.system IS 'The kind of equipment.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.systems_differ IS 'It fits feeds of more than one system.';



COMMENT ON COLUMN tailwatch_store.maintenance_fit.applies IS 'This feed is of the one system that the row is for.';



CREATE VIEW tailwatch.maintenance AS
 SELECT m.tail,
    m."position",
    m.done_at,
    m.action,
    m.note,
    COALESCE(reached.system, m.system) AS system,
    m.ata_chapter,
    COALESCE(reached.feeds, '{}'::text[]) AS feeds,
    m.done_at_is_day,
    f.path AS source_file,
    m.source_row
   FROM ((tailwatch_store.maintenance_record m
     JOIN tailwatch_store.file f USING (file_id))
     LEFT JOIN ( SELECT maintenance_fit.row_id,
            min(maintenance_fit.system) AS system,
            array_agg(DISTINCT maintenance_fit.feed) AS feeds
           FROM tailwatch_store.maintenance_fit
          WHERE maintenance_fit.applies
          GROUP BY maintenance_fit.row_id) reached USING (row_id));



COMMENT ON VIEW tailwatch.maintenance IS 'The maintenance records in force.';



COMMENT ON COLUMN tailwatch.maintenance.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.maintenance."position" IS 'The place on the aircraft. Null for every place of its system.';



COMMENT ON COLUMN tailwatch.maintenance.done_at IS 'When the work was done. For a date with no time of day, the start of that day.';



COMMENT ON COLUMN tailwatch.maintenance.action IS 'wash, overhaul, rigging, sensor or other.';



COMMENT ON COLUMN tailwatch.maintenance.note IS 'The record''s own words.';



COMMENT ON COLUMN tailwatch.maintenance.system IS 'The system that it is for. Null where that is not known.';



COMMENT ON COLUMN tailwatch.maintenance.ata_chapter IS 'The ATA chapter that the row states.';



COMMENT ON COLUMN tailwatch.maintenance.feeds IS 'The feeds that it reaches. Where there is none, the view problems says why.';



COMMENT ON COLUMN tailwatch.maintenance.done_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch.maintenance.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.maintenance.source_row IS 'The line of the source file, from 1.';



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
            recording.first_file_id,
            recording.reported_serial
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
     JOIN tailwatch_store.inspection_row i USING (row_id))
UNION ALL
 SELECT m.file_id,
    m.source_row,
        CASE
            WHEN (unfitting.systems IS NULL) THEN 'position'::text
            ELSE 'system'::text
        END AS column_name,
    (unfitting.systems IS NOT NULL) AS is_unclear,
        CASE
            WHEN (unfitting.systems IS NULL) THEN format('row %s reaches no feed: no feed%s has data from %s'::text, m.source_row, COALESCE((' named '::text || quote_literal(m.feed)), (' of the system '::text || quote_literal(m.system)), (' of ATA chapter '::text || m.ata_chapter)), place.place)
            ELSE format('row %s reaches no feed: the work on %s could be for %s. Fill in system or feed'::text, m.source_row, place.place, unfitting.systems)
        END AS reason
   FROM (( SELECT either.row_id,
            string_agg(DISTINCT either.system, ' or '::text) AS systems
           FROM ( SELECT maintenance_record.row_id,
                    NULL::text AS system,
                    false AS applies
                   FROM tailwatch_store.maintenance_record
                UNION ALL
                 SELECT maintenance_fit.row_id,
                    maintenance_fit.system,
                    maintenance_fit.applies
                   FROM tailwatch_store.maintenance_fit) either
          GROUP BY either.row_id
         HAVING (NOT bool_or(either.applies))) unfitting
     JOIN tailwatch_store.maintenance_row m USING (row_id)),
    LATERAL concat(m.tail, (' position '::text || m."position")) place(place);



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



CREATE VIEW tailwatch.reported_serials AS
 SELECT numbered.feed,
    numbered.tail,
    numbered."position",
    numbered.reported_serial,
    numbered.serial,
    min(numbered.observed_at) AS first_at,
    max(numbered.observed_at) AS last_at,
    count(*) AS reports
   FROM ( SELECT report.feed,
            report.tail,
            report."position",
            report.observed_at,
            report.reported_serial,
            report.serial,
            report.is_change,
            count(*) FILTER (WHERE report.is_change) OVER (PARTITION BY report.feed, report.tail, report."position" ORDER BY report.observed_at) AS run
           FROM ( SELECT p.feed,
                    p.tail,
                    p."position",
                    r.observed_at,
                    r.reported_serial,
                    t.serial,
                    ((r.reported_serial IS DISTINCT FROM lag(r.reported_serial) OVER place) OR (t.since IS DISTINCT FROM lag(t.since) OVER place)) AS is_change
                   FROM ((tailwatch_store.recording r
                     JOIN tailwatch_store.monitored_position p USING (position_id))
                     JOIN tailwatch_store.installation_period t ON (((t.position_id = r.position_id) AND (r.observed_at >= t.since) AND (r.observed_at < t.until))))
                  WHERE (r.accepted AND (r.retired_run_id IS NULL) AND (r.reported_serial IS NOT NULL))
                  WINDOW place AS (PARTITION BY p.feed, p.tail, p."position" ORDER BY r.observed_at)) report) numbered
  GROUP BY numbered.feed, numbered.tail, numbered."position", numbered.run, numbered.reported_serial, numbered.serial;



COMMENT ON VIEW tailwatch.reported_serials IS 'The serial numbers that reports give, beside those of the installation records: a row for each run of a position''s reports in which neither changes.';



COMMENT ON COLUMN tailwatch.reported_serials.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.reported_serials.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.reported_serials."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.reported_serials.reported_serial IS 'As the reports spell it.';



COMMENT ON COLUMN tailwatch.reported_serials.serial IS 'The part that the records put there, to which the reports are credited. Null where they have none.';



COMMENT ON COLUMN tailwatch.reported_serials.first_at IS 'The first report of the run.';



COMMENT ON COLUMN tailwatch.reported_serials.last_at IS 'Its last.';



COMMENT ON COLUMN tailwatch.reported_serials.reports IS 'How many it has.';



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
    COALESCE((s.life_scoring_id <> s.scoring_id), false) AS carried_forward,
    tailwatch_store.life_basis(l.limit_of, l.by_age, m.model_kind) AS basis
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
            life.by_age,
            life.limit_of,
            life.due_within,
            life.distorted_since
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
            judged_life.evidence,
            judged_life.by_age,
            judged_life.limit_of,
            judged_life.due_within,
            judged_life.is_due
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



COMMENT ON COLUMN tailwatch.rul.basis IS 'What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.';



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
    r.input_in_doubt,
    tailwatch_store.life_basis(l.limit_of, l.by_age, r.model_kind) AS basis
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



COMMENT ON COLUMN tailwatch.rul_history.basis IS 'What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.';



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



COMMENT ON COLUMN tailwatch_store.demand.basis IS 'What the figure rests on: any of alerts, model, limit and Weibull; or nothing.';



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



COMMENT ON COLUMN tailwatch.spares.basis IS 'What the figure rests on: any of alerts, model, limit and Weibull; or nothing.';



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
                   FROM (tailwatch_store.grouped_alert a_1
                     LEFT JOIN tailwatch_store.installation_period t ON (((a_1.outcome = 'removed'::text) AND ((t.feed = a_1.feed) AND (t.part = a_1.part) AND (t.until = a_1.closed_at)))))
                  WHERE ((a_1.alert_id IN ( SELECT alert.group_id
                           FROM tailwatch_store.alert
                          WHERE (alert.feed = f.feed))) AND (a_1.outcome IS DISTINCT FROM 'merged'::text))) judged) a)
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



CREATE TABLE tailwatch_store.trend (
    scoring_id bigint NOT NULL,
    parameter text NOT NULL,
    unit text,
    value double precision NOT NULL,
    expected double precision,
    smoothed double precision,
    shift double precision
);



COMMENT ON TABLE tailwatch_store.trend IS 'Each trended parameter of each scoring.';



COMMENT ON COLUMN tailwatch_store.trend.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.trend.parameter IS 'The channel or figure that is trended.';



COMMENT ON COLUMN tailwatch_store.trend.unit IS 'Its unit.';



COMMENT ON COLUMN tailwatch_store.trend.value IS 'As measured.';



COMMENT ON COLUMN tailwatch_store.trend.expected IS 'What the fleet''s typical part reads in that recording''s conditions. Null where a condition is unknown.';



COMMENT ON COLUMN tailwatch_store.trend.smoothed IS 'The recent level of value - expected, from this recording and earlier ones, without wild readings.';



COMMENT ON COLUMN tailwatch_store.trend.shift IS 'Where the parameter is part of an open finding: how far it has moved from its reference, in its unit.';



CREATE VIEW tailwatch.trends AS
 SELECT r.feed,
    r.tail,
    r."position",
    r.serial,
    r.observed_at,
    t.parameter,
    t.unit,
    t.value,
    t.expected,
    (t.value - t.expected) AS delta,
    t.smoothed,
    t.shift,
    r.source_file,
    r.source_row,
    r.recording_id,
    r.run_id,
    r.simulated,
    r.input_in_doubt
   FROM (tailwatch_store.scored_recording r
     JOIN tailwatch_store.trend t USING (scoring_id));



COMMENT ON VIEW tailwatch.trends IS 'Each parameter of each recording, beside what its conditions explain.';



COMMENT ON COLUMN tailwatch.trends.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.trends.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.trends."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.trends.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.trends.observed_at IS 'The recording''s start, or the flight''s time.';



COMMENT ON COLUMN tailwatch.trends.parameter IS 'The channel or figure that is trended.';



COMMENT ON COLUMN tailwatch.trends.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch.trends.value IS 'As measured.';



COMMENT ON COLUMN tailwatch.trends.expected IS 'The expected number of unscheduled removals. Null where it is unknown for any installed part.';



COMMENT ON COLUMN tailwatch.trends.delta IS 'value - expected. It includes the part''s own offset from the fleet.';



COMMENT ON COLUMN tailwatch.trends.smoothed IS 'The recent level of value - expected, from this recording and earlier ones, without wild readings.';



COMMENT ON COLUMN tailwatch.trends.shift IS 'Their mean distance from usual, in spreads. Each recording counts for at most 3.';



COMMENT ON COLUMN tailwatch.trends.source_file IS 'The path of the file that this came from, inside its feed''s inbox folder.';



COMMENT ON COLUMN tailwatch.trends.source_row IS 'The line of the source file, from 1.';



COMMENT ON COLUMN tailwatch.trends.recording_id IS 'The recording: a cycle, start, flight, snapshot or engine row.';



COMMENT ON COLUMN tailwatch.trends.run_id IS 'The run that wrote this row.';



COMMENT ON COLUMN tailwatch.trends.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



COMMENT ON COLUMN tailwatch.trends.input_in_doubt IS 'The feed''s input had changed on most of the fleet, so no alert, date or demand rests on this.';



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



CREATE TABLE tailwatch_store.feed_maintenance (
    feed text NOT NULL,
    position_id integer NOT NULL,
    part text NOT NULL,
    done_at timestamp with time zone NOT NULL,
    done_at_is_day boolean NOT NULL,
    action text NOT NULL
);



COMMENT ON TABLE tailwatch_store.feed_maintenance IS 'The maintenance that reaches each feed, by the part it was done on. Rebuilt by refresh_feed.';



COMMENT ON COLUMN tailwatch_store.feed_maintenance.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.feed_maintenance.position_id IS 'The monitored position.';



COMMENT ON COLUMN tailwatch_store.feed_maintenance.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.feed_maintenance.done_at IS 'When the work was done. For a date with no time of day, the start of that day.';



COMMENT ON COLUMN tailwatch_store.feed_maintenance.done_at_is_day IS 'The record gave a date with no time of day.';



COMMENT ON COLUMN tailwatch_store.feed_maintenance.action IS 'As in maintenance_row.';



CREATE TABLE tailwatch_store.trend_baseline (
    baseline_id integer NOT NULL,
    feed text NOT NULL,
    signature text NOT NULL,
    effective_at timestamp with time zone NOT NULL,
    recordings bigint NOT NULL,
    fitted jsonb NOT NULL,
    worse jsonb NOT NULL,
    run_id integer NOT NULL
);



COMMENT ON TABLE tailwatch_store.trend_baseline IS 'What each feed''s trends are judged against, as learned from its own recordings.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.baseline_id IS 'The fit.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.signature IS 'A hash of the parameters and conditions that it is for.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.effective_at IS 'The present of the run that fitted it.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.recordings IS 'How many the feed had then.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.fitted IS 'The regression on the conditions, and the scatter, wander and wear of sound parts.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.worse IS 'By parameter: 1 where a rise is worse, -1 where a fall is, and 0 where either may be.';



COMMENT ON COLUMN tailwatch_store.trend_baseline.run_id IS 'The run that wrote this row.';



CREATE VIEW tailwatch.washes AS
 SELECT w.feed,
    p.tail,
    p."position",
    t.serial,
    w.done_at,
    side.parameter,
    side.unit,
    side.before,
    side.after,
    (side.after - side.before) AS change,
    ((side.before - side.after) * NULLIF(((latest.worse ->> side.parameter))::double precision, (0)::double precision)) AS gain,
    side.reports_before,
    side.reports_after,
    f.simulated
   FROM ((((((tailwatch_store.feed_maintenance w
     JOIN tailwatch_store.monitored_position p USING (position_id))
     JOIN tailwatch_store.feed f ON ((f.feed = w.feed)))
     JOIN tailwatch_store.installation_period t ON (((t.position_id = w.position_id) AND (w.done_at >= t.since) AND (w.done_at < t.until))))
     CROSS JOIN LATERAL ( SELECT GREATEST(t.since, max((o.done_at + (((o.done_at_is_day)::integer)::double precision * '1 day'::interval))) FILTER (WHERE (o.done_at <= w.done_at))) AS since,
            LEAST(t.until, min(o.done_at) FILTER (WHERE (o.done_at >= w.done_at))) AS until
           FROM tailwatch_store.feed_maintenance o
          WHERE (((o.feed = w.feed) AND (o.part = w.part)) AND ((o.done_at <> w.done_at) OR (o.action <> ALL (ARRAY['wash'::text, 'other'::text]))))) span)
     LEFT JOIN LATERAL ( SELECT trended.parameter,
            min(trended.unit) AS unit,
            count(*) FILTER (WHERE (NOT near.is_after)) AS reports_before,
            count(*) FILTER (WHERE near.is_after) AS reports_after,
                CASE
                    WHEN (count(*) FILTER (WHERE (NOT near.is_after)) >= 5) THEN percentile_cont((0.5)::double precision) WITHIN GROUP (ORDER BY (trended.value - trended.expected)) FILTER (WHERE (NOT near.is_after))
                    ELSE NULL::double precision
                END AS before,
                CASE
                    WHEN (count(*) FILTER (WHERE near.is_after) >= 5) THEN percentile_cont((0.5)::double precision) WITHIN GROUP (ORDER BY (trended.value - trended.expected)) FILTER (WHERE near.is_after)
                    ELSE NULL::double precision
                END AS after
           FROM ((( SELECT current_recording.recording_id,
                    false AS is_after
                   FROM tailwatch_store.current_recording
                  WHERE ((current_recording.position_id = w.position_id) AND (current_recording.observed_at >= span.since) AND (current_recording.observed_at < w.done_at))
                  ORDER BY current_recording.observed_at DESC
                 LIMIT 15)
                UNION ALL
                ( SELECT current_recording.recording_id,
                    true
                   FROM tailwatch_store.current_recording
                  WHERE ((current_recording.position_id = w.position_id) AND (current_recording.observed_at < span.until) AND (current_recording.observed_at >= (w.done_at + (((w.done_at_is_day)::integer)::double precision * '1 day'::interval))))
                  ORDER BY current_recording.observed_at
                 LIMIT 15)) near
             CROSS JOIN LATERAL ( SELECT trend.scoring_id,
                    trend.parameter,
                    trend.unit,
                    trend.value,
                    trend.expected,
                    trend.smoothed,
                    trend.shift
                   FROM (tailwatch_store.current_scoring
                     JOIN tailwatch_store.trend USING (scoring_id))
                  WHERE ((current_scoring.recording_id = near.recording_id) AND (trend.expected IS NOT NULL))
                 OFFSET 0) trended)
          GROUP BY trended.parameter) side ON (true))
     LEFT JOIN ( SELECT DISTINCT ON (trend_baseline.feed) trend_baseline.feed,
            trend_baseline.worse
           FROM tailwatch_store.trend_baseline
          ORDER BY trend_baseline.feed, trend_baseline.baseline_id DESC) latest ON ((latest.feed = w.feed)))
  WHERE (w.action = 'wash'::text);



COMMENT ON VIEW tailwatch.washes IS 'What each wash on record did to each trended parameter.';



COMMENT ON COLUMN tailwatch.washes.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.washes.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.washes."position" IS 'The place on the aircraft.';



COMMENT ON COLUMN tailwatch.washes.serial IS 'The part''s serial number. Null where no installation record names one.';



COMMENT ON COLUMN tailwatch.washes.done_at IS 'When the work was done. For a date with no time of day, the start of that day.';



COMMENT ON COLUMN tailwatch.washes.parameter IS 'The trended parameter. Null, in a wash''s only row, where it has no trends on either side.';



COMMENT ON COLUMN tailwatch.washes.unit IS 'cycles or hours.';



COMMENT ON COLUMN tailwatch.washes.before IS 'The median delta of up to 15 reports before the wash, back to the part''s last move or other maintenance. Null with fewer than 5.';



COMMENT ON COLUMN tailwatch.washes.after IS 'The same after it. The day of a wash with no time of day counts on neither side.';



COMMENT ON COLUMN tailwatch.washes.change IS 'after - before.';



COMMENT ON COLUMN tailwatch.washes.gain IS 'The change, signed so that an improvement is positive: a margin up, or EGT or fuel flow down. Null where neither its role nor the fleet''s wear says which way is better.';



COMMENT ON COLUMN tailwatch.washes.reports_before IS 'How many reports before rests on.';



COMMENT ON COLUMN tailwatch.washes.reports_after IS 'How many reports after rests on.';



COMMENT ON COLUMN tailwatch.washes.simulated IS 'True where the data comes from a simulator, not from an aircraft.';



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
            outlook.moved_by,
            outlook.sooner_feed
           FROM tailwatch_store.outlook
          WHERE (outlook.night = ( SELECT max(plan.night) AS max
                   FROM tailwatch_store.plan))
        ), item AS (
         SELECT grouped_alert.alert_id,
            grouped_alert.feed,
            grouped_alert.tail,
            grouped_alert."position",
            grouped_alert.serial,
            grouped_alert.part_number,
            grouped_alert.component,
            grouped_alert.kind,
            grouped_alert.state,
            grouped_alert.severity,
            grouped_alert.status,
            grouped_alert.ata_chapter,
            grouped_alert.evidence,
            grouped_alert.action,
            grouped_alert.opened_at,
            grouped_alert.on_wing,
            grouped_alert.confirmed
           FROM tailwatch_store.grouped_alert
          WHERE (grouped_alert.alert_id IN ( SELECT alert.group_id
                   FROM tailwatch_store.alert
                  WHERE (alert.status = ANY (ARRAY['open'::text, 'acknowledged'::text]))))
        UNION ALL
         SELECT NULL::integer,
            o_1.feed,
            o_1.tail,
            o_1."position",
            o_1.serial,
            o_1.part_number,
            f_1.life_component,
            'life'::text,
                CASE
                    WHEN (l_1.limit_of IS NULL) THEN 'wearing'::text
                    ELSE 'nearing limit'::text
                END AS "case",
            'watch'::text,
            'forecast'::text,
            f_1.ata_chapter,
            NULL::text,
                CASE
                    WHEN (l_1.limit_of IS NULL) THEN f_1.life_action
                    ELSE f_1.limit_action
                END AS limit_action,
            NULL::timestamp with time zone,
            false,
            false
           FROM ((tonight o_1
             JOIN tailwatch_store.feed f_1 USING (feed))
             CROSS JOIN LATERAL ( SELECT judged_life.scoring_id,
                    judged_life.unit,
                    judged_life.rul,
                    judged_life.rul_low,
                    judged_life.rul_high,
                    judged_life.horizon,
                    judged_life.beyond_horizon,
                    judged_life.use_per_day,
                    judged_life.evidence,
                    judged_life.by_age,
                    judged_life.limit_of,
                    judged_life.due_within,
                    judged_life.is_due
                   FROM tailwatch_store.judged_life
                  WHERE (judged_life.scoring_id = o_1.scoring_id)
                 LIMIT 1) l_1)
          WHERE ((o_1.due_date IS NOT NULL) AND (o_1.sooner_feed IS NULL) AND l_1.is_due AND (NOT (EXISTS ( SELECT
                   FROM tailwatch_store.alert a
                  WHERE (((a.feed = o_1.feed) AND (a.part = o_1.part)) AND (a.component = f_1.life_component) AND ((a.status <> 'closed'::text) OR ((a.outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text])) AND (a.closed_at >= o_1.observed_at))))
                 OFFSET 0))) AND (NOT ((o_1.feed, o_1.part) IN ( SELECT watching.feed,
                    watching.part
                   FROM (( SELECT position_state.feed,
                            position_state.part,
                            position_state.feed,
                            position_state.part
                           FROM (tailwatch_store.position_state
                             JOIN tailwatch_store.feed USING (feed))
                          WHERE feed.one_alert_per_part
                        UNION ALL
                         SELECT same_part.feed,
                            same_part.part,
                            same_part.other_feed,
                            same_part.other_part
                           FROM tailwatch_store.same_part) watching(feed, part, other_feed, other_part)
                     JOIN tailwatch_store.alert a ON (((a.feed = watching.other_feed) AND (a.part = watching.other_part))))
                  WHERE ((a.status = ANY (ARRAY['open'::text, 'acknowledged'::text])) OR ((a.kind = 'life'::text) AND ((a.status = 'snoozed'::text) OR ((a.outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text])) AND (a.closed_at >= ( SELECT position_state.life_observed_at
                           FROM tailwatch_store.position_state
                          WHERE ((position_state.feed = watching.feed) AND (position_state.part = watching.part))
                         LIMIT 1))))))))))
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
    v.next_visit,
    v.next_visit_name,
    d.failure_probability,
    d.last_safe_visit,
    d.moved_days,
    d.moved_by,
    ((( SELECT jsonb_object_agg(on_hand.part_key, on_hand.in_stock) AS jsonb_object_agg
           FROM tailwatch_store.on_hand) ->> upper(i.part_number)))::integer AS in_stock,
    COALESCE(i.evidence, l.evidence) AS evidence,
    i.action,
    i.opened_at,
    COALESCE(d.last_data_at, o.last_data_at, aircraft.last_data_at) AS last_data_at,
    f.system,
    f.simulated,
        CASE
            WHEN (l.rul IS NOT NULL) THEN d.observed_at
            ELSE NULL::timestamp with time zone
        END AS estimated_at,
    ((l.rul IS NOT NULL) AND (d.observed_at < d.last_data_at)) AS carried_forward,
    ( SELECT tailwatch_store.life_basis(l.limit_of, l.by_age, model.model_kind) AS life_basis
           FROM tailwatch_store.model
          WHERE (model.model_version = d.model_version)) AS basis,
    i.on_wing,
    (i.confirmed OR (i.state = 'nearing limit'::text)) AS from_trends
   FROM (((((((item i
     LEFT JOIN tailwatch_store.feed f USING (feed))
     LEFT JOIN tonight o ON (((o.feed = i.feed) AND (o.tail = i.tail) AND (o."position" = i."position"))))
     LEFT JOIN LATERAL ( SELECT tonight.night,
            tonight.feed,
            tonight.tail,
            tonight."position",
            tonight.part,
            tonight.serial,
            tonight.part_number,
            tonight.status,
            tonight.last_data_at,
            tonight.scoring_id,
            tonight.observed_at,
            tonight.model_version,
            tonight.use_per_day,
            tonight.due_date,
            tonight.next_visit,
            tonight.next_visit_name,
            tonight.failure_probability,
            tonight.last_safe_visit,
            tonight.moved_days,
            tonight.moved_by,
            tonight.sooner_feed
           FROM tonight
          WHERE ((i."position" IS NULL) AND ((tonight.feed = i.feed) AND (tonight.tail = i.tail)))
          ORDER BY tonight.last_data_at DESC NULLS LAST
         LIMIT 1) aircraft ON (true))
     CROSS JOIN LATERAL ( SELECT COALESCE(o.next_visit, aircraft.next_visit) AS "coalesce",
            COALESCE(o.next_visit_name, aircraft.next_visit_name) AS "coalesce") v(next_visit, next_visit_name))
     LEFT JOIN LATERAL ( SELECT soonest.night,
            soonest.feed,
            soonest.tail,
            soonest."position",
            soonest.part,
            soonest.serial,
            soonest.part_number,
            soonest.status,
            soonest.last_data_at,
            soonest.scoring_id,
            soonest.observed_at,
            soonest.model_version,
            soonest.use_per_day,
            soonest.due_date,
            soonest.next_visit,
            soonest.next_visit_name,
            soonest.failure_probability,
            soonest.last_safe_visit,
            soonest.moved_days,
            soonest.moved_by,
            soonest.sooner_feed
           FROM tonight soonest
          WHERE (((soonest.feed = COALESCE(o.sooner_feed, o.feed)) AND (soonest.tail = o.tail)) AND (upper(soonest."position") = upper(o."position")) AND ((i.component = f.life_component) OR (f.one_alert_per_part AND ( SELECT judged_life.is_due
                   FROM tailwatch_store.judged_life
                  WHERE (judged_life.scoring_id = soonest.scoring_id)))))
         LIMIT 1) d ON (true))
     LEFT JOIN LATERAL ( SELECT judged_life.scoring_id,
            judged_life.unit,
            judged_life.rul,
            judged_life.rul_low,
            judged_life.rul_high,
            judged_life.horizon,
            judged_life.beyond_horizon,
            judged_life.use_per_day,
            judged_life.evidence,
            judged_life.by_age,
            judged_life.limit_of,
            judged_life.due_within,
            judged_life.is_due
           FROM tailwatch_store.judged_life
          WHERE (judged_life.scoring_id = d.scoring_id)
         LIMIT 1) l ON (true))
     LEFT JOIN tailwatch_store.component_state w ON (((w.feed = i.feed) AND (w.component = i.component) AND (w.state = i.state))))
  WHERE (NOT f.retired)
  ORDER BY (row_number() OVER (ORDER BY (array_position('{urgent,warning,watch}'::text[], i.severity)), d.due_date NULLS FIRST, i.alert_id, i.tail, i.feed, i."position"));



COMMENT ON VIEW tailwatch.worklist IS 'What needs work: alerts that are not snoozed or closed, then parts that are due but have no alert yet.';



COMMENT ON COLUMN tailwatch.worklist.priority IS 'The order to read it in: by severity, then faults, then due date.';



COMMENT ON COLUMN tailwatch.worklist.alert_id IS 'The alert. Null for a forecast.';



COMMENT ON COLUMN tailwatch.worklist.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch.worklist.tail IS 'The aircraft.';



COMMENT ON COLUMN tailwatch.worklist."position" IS 'The place on the aircraft. Null for an alert on the aircraft itself.';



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



COMMENT ON COLUMN tailwatch.worklist.basis IS 'What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.';



COMMENT ON COLUMN tailwatch.worklist.on_wing IS 'It is mended without taking the part off, so it orders no spare.';



COMMENT ON COLUMN tailwatch.worklist.from_trends IS 'It is a trend finding or a time to a limit, and so rests on no model.';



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



CREATE VIEW tailwatch_store.alert_closure AS
 WITH closed AS NOT MATERIALIZED (
         SELECT alert.alert_id,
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
            alert.grave,
            alert.group_id,
            alert.confirmed,
            alert.on_wing,
            alert.causes
           FROM tailwatch_store.alert
          WHERE (alert.outcome = ANY (ARRAY['confirmed'::text, 'no_fault_found'::text]))
        )
 SELECT closed.feed,
    closed.part,
    closed.closed_at,
    closed.group_id,
    false AS of_aircraft
   FROM closed
  WHERE (closed."position" IS NOT NULL)
UNION
 SELECT t.feed,
    t.part,
    a.closed_at,
    a.group_id,
    (a."position" IS NULL) AS of_aircraft
   FROM (((closed a
     JOIN ( SELECT feed_pair.feed,
            feed_pair.other_feed
           FROM tailwatch_store.feed_pair
        UNION ALL
         SELECT feed.feed,
            feed.feed
           FROM tailwatch_store.feed) pair USING (feed))
     JOIN tailwatch_store.monitored_position p ON (((p.feed = pair.other_feed) AND (upper(p.tail) = upper(a.tail)))))
     JOIN tailwatch_store.installation_period t ON (((t.position_id = p.position_id) AND (t.since < a.closed_at) AND (t.until >= a.closed_at))))
  WHERE
        CASE
            WHEN (a."position" IS NULL) THEN (NOT (EXISTS ( SELECT
               FROM tailwatch_store.alert own
              WHERE (((own.feed = t.feed) AND (own.part = t.part) AND (own.kind = 'fault'::text)) AND (own.first_seen_at <= a.closed_at) AND (COALESCE(own.closed_at, 'infinity'::timestamp with time zone) > a.closed_at)))))
            ELSE ((t.feed <> a.feed) AND (upper(p."position") = upper(a."position")) AND ((t.serial IS NULL) OR (a.serial IS NULL)))
        END
UNION
 SELECT t.feed,
    t.part,
    a.closed_at,
    a.group_id,
    false AS of_aircraft
   FROM ((closed a
     JOIN tailwatch_store.feed_pair pair USING (feed))
     JOIN tailwatch_store.installation_period t ON (((t.feed = pair.other_feed) AND (t.part = upper(a.serial)))));



COMMENT ON VIEW tailwatch_store.alert_closure IS 'Each time that a person closed an alert, for each feed and part whose reference that renews.';



COMMENT ON COLUMN tailwatch_store.alert_closure.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.alert_closure.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.alert_closure.closed_at IS 'When the problem ended: the work was done, the part came off, or the alert cleared.';



COMMENT ON COLUMN tailwatch_store.alert_closure.group_id IS 'The alert, as users know it.';



COMMENT ON COLUMN tailwatch_store.alert_closure.of_aircraft IS 'The alert was on the aircraft that the part was fitted to.';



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



CREATE VIEW tailwatch_store.confirmed_state AS
 SELECT inspection_fit.row_id,
    inspection_fit.feed,
    inspection_fit.position_id,
    inspection_fit.component,
    inspection_fit.state,
    inspection_fit.from_time,
    inspection_fit.to_time
   FROM tailwatch_store.inspection_fit
  WHERE inspection_fit.applies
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



CREATE VIEW tailwatch_store.maintenance_event AS
 SELECT feed_maintenance.feed,
    feed_maintenance.part,
    feed_maintenance.done_at,
    feed_maintenance.action,
    feed_maintenance.done_at_is_day AS is_day
   FROM tailwatch_store.feed_maintenance;



COMMENT ON VIEW tailwatch_store.maintenance_event IS 'The work done on each part, once for each feed that it reaches.';



COMMENT ON COLUMN tailwatch_store.maintenance_event.feed IS 'The feed''s name.';



COMMENT ON COLUMN tailwatch_store.maintenance_event.part IS 'Whose history this is: the serial in capitals, or a stand-in where no record names one.';



COMMENT ON COLUMN tailwatch_store.maintenance_event.done_at IS 'When the work was done. For a date with no time of day, the start of that day.';



COMMENT ON COLUMN tailwatch_store.maintenance_event.action IS 'wash, overhaul, rigging, sensor or other.';



COMMENT ON COLUMN tailwatch_store.maintenance_event.is_day IS 'The record gave no time of day, so that day''s recordings may be from before the work or after.';



ALTER TABLE tailwatch_store.maintenance_row ALTER COLUMN row_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.maintenance_row_row_id_seq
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



ALTER TABLE tailwatch_store.trend_baseline ALTER COLUMN baseline_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME tailwatch_store.trend_baseline_baseline_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);



CREATE TABLE tailwatch_store.trend_state (
    scoring_id bigint NOT NULL,
    state jsonb NOT NULL
);



COMMENT ON TABLE tailwatch_store.trend_state IS 'What a part''s next recording is judged from. A scoring with nothing to remember has no row.';



COMMENT ON COLUMN tailwatch_store.trend_state.scoring_id IS 'One scoring of one recording.';



COMMENT ON COLUMN tailwatch_store.trend_state.state IS 'Each open shift with its onset and reference, and each reference that was renewed lately.';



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



COPY tailwatch_store.alert (alert_id, feed, part, component, tail, "position", serial, part_number, kind, state, severity, ata_chapter, evidence, action, first_seen_at, last_seen_at, scoring_id, opening_recording_id, opened_at, status, snoozed_until, closed_at, outcome, component_found, state_found, grave, group_id, confirmed, on_wing, causes) FROM stdin;
1	sim-engine	SIM-001/2	engine	SIM-001	2	\N	\N	fault	gas path	warning	72	Gas path. egt up 21 °C, ps3 down 2.8 psi and fuel_flow up 33 kg/h, against the fleet, from its first recording on 2027-01-08. The aircraft's other positions have not moved.	Borescope the compressor, combustor and turbine, and be ready to change the engine.	2027-01-08 05:58:00+00	2027-01-09 17:58:00+00	82	81	2027-01-10 03:39:55.142161+00	open	\N	\N	\N	\N	\N	f	1	t	f	{"gas path"}
3	sim-hydraulic	HYD-0003	pump	SIM-003	green	HYD-0003	SIM-HYDRAULIC	fault	leaking	warning	29	Since 2027-01-09: leaking. The problem shows in 4 of the last 4 recordings. It shows most in pump_pressure, which reads 1.69 bar low. The network weighed most: system_pressure, pump_pressure.	Test the component, and check the fluid and the filters.	2027-01-09 08:28:00+00	2027-01-09 17:28:00+00	137	136	2027-01-10 03:39:55.142161+00	open	\N	\N	\N	\N	\N	f	3	f	f	{leaking}
2	sim-engine	SIM-001/2	life	SIM-001	2	\N	\N	life	short life	warning	72	Since 2027-01-08: short life. The problem shows in 10 of the last 10 recordings. About 25 cycles left (1 to 82). No one sensor has clearly moved: this rests on all of them together, and on age.	Borescope the engine, and plan its removal.	2027-01-08 05:58:00+00	2027-01-09 17:58:00+00	82	20	2027-01-10 03:39:55.142161+00	open	\N	\N	\N	\N	\N	f	1	f	f	{"short life"}
\.



COPY tailwatch_store.alert_event (event_id, alert_id, event, night, happened_at, actor, note, severity, status, run_id) FROM stdin;
1	1	opened	2027-01-10	2027-01-10 03:39:55.142161+00	tailwatch	\N	warning	open	2
2	3	opened	2027-01-10	2027-01-10 03:39:55.142161+00	tailwatch	\N	warning	open	2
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
1	sim-apu	recordings/sim-apu/30c7e707b476002854469d39765c96128d22627786aa30cecb1c0af4f4ed1884.parquet	recordings/sim-apu/2fa648abab5cb92fced8e825acac92b36c794f2180cc5e33992a551718c5f26a.parquet	recordings/sim-apu/555e8f4044756e2be94ecf6553d527b26752955ed6e700d277c36c89a60bac7e.parquet	{"egt": "degC", "speed": "%", "ambient": "degC", "oil_qty": "l", "altitude": "ft", "oil_temp": "degC"}	1
2	sim-bearing	recordings/sim-bearing/fd57e4e4e60a13598fcfdd6ac508724ff09b39172a299c0bbbaa361a089ffd23.parquet	recordings/sim-bearing/341e3ae9999650f52d45ad614c3722da48b6458b8db91dee2b736c2cff804281.parquet	recordings/sim-bearing/fd57e4e4e60a13598fcfdd6ac508724ff09b39172a299c0bbbaa361a089ffd23.parquet	{"free_end": "g", "drive_end": "g"}	1
3	sim-engine	recordings/sim-engine/11c57b1c8a59c0fa3a91e12106db4d515e1b2b48ebf21fb0d9700936f0d0f6ab.parquet	recordings/sim-engine/eb9fdd2a94d8c4ad30c008ddb4b8a253cc7cfe4f1aca7fc1492e047fafee5d9b.parquet	recordings/sim-engine/11c57b1c8a59c0fa3a91e12106db4d515e1b2b48ebf21fb0d9700936f0d0f6ab.parquet	{"n1": "%", "n2": "%", "t3": "degC", "egt": "degC", "ps3": "psi", "tat": "degC", "mach": "", "altitude": "ft", "oil_temp": "degC", "fuel_flow": "kg/h", "vibration": "", "oil_pressure": "psi"}	1
4	sim-flight-control	recordings/sim-flight-control/e98ade5f37c8cfc3a7c4472b598c58d55b6a412b9ab0a92f3dd38269aedd6727.parquet	recordings/sim-flight-control/83b5eb7124d4ce2b6cf638801c03c258971aba67576e9141968d8012df07317a.parquet	recordings/sim-flight-control/ebbe03a98eea35110176c7f31b170c79ea86a5b7c5a2091c2803c75b3cf2b1be.parquet	{"n1": "%", "flap": "deg", "mach": "", "roll": "deg", "pedal": "deg", "pitch": "deg", "wheel": "deg", "column": "deg", "rudder": "deg", "airspeed": "kt", "altitude": "ft", "lateral_g": "g", "roll_rate": "deg/s", "pitch_rate": "deg/s", "stabiliser": "deg", "vertical_g": "g", "aileron_left": "deg", "aileron_right": "deg", "elevator_left": "deg", "elevator_right": "deg", "vertical_speed": "ft/min", "angle_of_attack": "deg", "weight_on_wheels": ""}	1
5	sim-hydraulic	recordings/sim-hydraulic/365d6b356f1a15df01fc05b3040b5e96b632cc4d0315b984292b9a007e4d5679.parquet	recordings/sim-hydraulic/34029b36416d4ee8b3eb1e9c0889b414d1a9520f6505b68c50d2b80b42f29273.parquet	recordings/sim-hydraulic/14ddce0bef6b2398977738ea0509b93d596b9aa1fc574792343ea618707fee4f.parquet	{"pump_pressure": "bar", "system_pressure": "bar"}	1
\.



COPY tailwatch_store.definitions (sha256, applied_at) FROM stdin;
47ee4b0e062911da527280ec0dbe336eb19f156df04a6e8f57f71aef4506dc2d	2027-01-10 03:39:38.895481+00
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



COPY tailwatch_store.feed (feed, system, simulated, stale_after, definition, units, retired, ata_chapter, life_component, life_action, watched_since, retired_on_purpose, one_alert_per_part, limit_action) FROM stdin;
sim-apu	apu	t	2 days	{"name": "sim-apu", "model": {"steps": 150, "members": 1, "window_seconds": 30}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "apu", "trends": {"horizon": 5000, "due_within": 1000}, "channels": {"egt": {"role": null, "unit": "degC", "range": [-90.0, 1500.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "speed": {"role": null, "unit": "%", "range": [-10.0, 200.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "ambient": {"role": null, "unit": "degC", "range": [-90.0, 1500.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true, "low_limit": null, "high_limit": null, "least_shift": null}, "oil_qty": {"role": null, "unit": "l", "range": [0.0, 50.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "altitude": {"role": null, "unit": "ft", "range": [-2000.0, 60000.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true, "low_limit": null, "high_limit": null, "least_shift": null}, "oil_temp": {"role": null, "unit": "degC", "range": [-90.0, 1500.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"apu": {"words": {"oil": "oil fault", "ignition": "ignition fault", "generator": "generator fault"}, "states": ["normal", "oil", "ignition", "generator"]}}, "stale_after_days": 2.0}	{"egt": "degC", "speed": "%", "ambient": "degC", "oil_qty": "l", "altitude": "ft", "oil_temp": "degC"}	f	49	life	Troubleshoot the APU, and watch its next start.	2027-01-10 03:39:55.142161+00	f	t	Plan the APU's removal before it reaches the limit.
sim-bearing	bearing	t	2 days	{"name": "sim-bearing", "model": {"rpm": 2400, "geometry": {"rollers": 11, "pitch_diameter": 39.0, "contact_degrees": 0, "roller_diameter": 7.9}, "hours_per_snapshot": 3.75}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": "24", "clear_after": 10, "life_component": "life"}, "layout": {"path": "{tail}/{time:%Y-%m-%d_%H%M}", "aliases": {}, "columns": [], "decimal": null, "rate_hz": 20000.0, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "bearing", "trends": {"horizon": 5000, "due_within": 1000}, "channels": {"free_end": {"role": null, "unit": "g", "range": [-50.0, 50.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": "2", "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "drive_end": {"role": null, "unit": "g", "range": [-50.0, 50.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": "1", "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"bearing": {"words": {"early": "early wear", "severe": "severe wear", "steady": "running normally"}, "states": ["steady", "early", "severe"]}}, "stale_after_days": 2.0}	{"free_end": "g", "drive_end": "g"}	f	24	bearing	Inspect the bearing and its lubricant, and plan its replacement.	2027-01-10 03:39:55.142161+00	f	f	Inspect the bearing and its lubricant, and plan its replacement.
sim-engine	engine	t	2 days	{"name": "sim-engine", "model": {"width": 16, "horizon": 125, "members": 1}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "engine", "trends": {"horizon": 5000, "due_within": 1000}, "channels": {"n1": {"role": null, "unit": "%", "range": [-10.0, 200.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true, "low_limit": null, "high_limit": null, "least_shift": null}, "n2": {"role": null, "unit": "%", "range": [-10.0, 200.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "t3": {"role": null, "unit": "degC", "range": [-90.0, 1500.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "egt": {"role": null, "unit": "degC", "range": [-90.0, 1500.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "ps3": {"role": null, "unit": "psi", "range": [0.0, 1000.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "tat": {"role": null, "unit": "degC", "range": [-90.0, 1500.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true, "low_limit": null, "high_limit": null, "least_shift": null}, "mach": {"role": null, "unit": "", "range": [-10.0, 100.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true, "low_limit": null, "high_limit": null, "least_shift": null}, "altitude": {"role": null, "unit": "ft", "range": [-2000.0, 60000.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": true, "low_limit": null, "high_limit": null, "least_shift": null}, "oil_temp": {"role": null, "unit": "degC", "range": [-90.0, 1500.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "fuel_flow": {"role": null, "unit": "kg/h", "range": [0.0, 20000.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "vibration": {"role": null, "unit": "", "range": [-10.0, 100.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "oil_pressure": {"role": null, "unit": "psi", "range": [0.0, 1000.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {}, "stale_after_days": 2.0}	{"n1": "%", "n2": "%", "t3": "degC", "egt": "degC", "ps3": "psi", "tat": "degC", "mach": "", "altitude": "ft", "oil_temp": "degC", "fuel_flow": "kg/h", "vibration": "", "oil_pressure": "psi"}	f	72	life	Borescope the engine, and plan its removal.	2027-01-10 03:39:55.142161+00	f	t	Restore the margin, as by a wash, or plan a removal before it reaches the limit.
sim-flight-control	flight_control	t	2 days	{"name": "sim-flight-control", "model": {"dense": 4, "steps": 100, "units": 4, "surfaces": ["elevator_left", "elevator_right", "aileron_left", "aileron_right", "rudder", "stabiliser"], "training_flights": 16}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": "{tail}_{time:%Y%m%dT%H%M%S}", "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": "1", "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "flight_control", "trends": {"horizon": 5000, "due_within": 1000}, "channels": {"n1": {"role": null, "unit": "%", "range": [-10.0, 200.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "flap": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "mach": {"role": null, "unit": "", "range": [-10.0, 100.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "roll": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "pedal": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "pitch": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "wheel": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "column": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "rudder": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "airspeed": {"role": null, "unit": "kt", "range": [-10.0, 600.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "altitude": {"role": null, "unit": "ft", "range": [-2000.0, 60000.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "lateral_g": {"role": null, "unit": "g", "range": [-50.0, 50.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "roll_rate": {"role": null, "unit": "deg/s", "range": [-200.0, 200.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "pitch_rate": {"role": null, "unit": "deg/s", "range": [-200.0, 200.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "stabiliser": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "vertical_g": {"role": null, "unit": "g", "range": [-50.0, 50.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "aileron_left": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "aileron_right": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "elevator_left": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "elevator_right": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "vertical_speed": {"role": null, "unit": "ft/min", "range": [-30000.0, 30000.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "angle_of_attack": {"role": null, "unit": "deg", "range": [-180.0, 180.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "weight_on_wheels": {"role": null, "unit": "", "range": null, "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": true, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {}, "stale_after_days": 2.0}	{"n1": "%", "flap": "deg", "mach": "", "roll": "deg", "pedal": "deg", "pitch": "deg", "wheel": "deg", "column": "deg", "rudder": "deg", "airspeed": "kt", "altitude": "ft", "lateral_g": "g", "roll_rate": "deg/s", "pitch_rate": "deg/s", "stabiliser": "deg", "vertical_g": "g", "aileron_left": "deg", "aileron_right": "deg", "elevator_left": "deg", "elevator_right": "deg", "vertical_speed": "ft/min", "angle_of_attack": "deg", "weight_on_wheels": ""}	f	27	life	Test the surface's actuator and its position sensor.	2027-01-10 03:39:55.142161+00	f	f	Test the surface's actuator and its position sensor.
sim-hydraulic	hydraulic	t	2 days	{"name": "sim-hydraulic", "model": {"batch": 32, "dense": 16, "steps": 100, "filters": 8, "members": 1, "cycle_seconds": 60}, "alerts": {"among": 5, "action": "Inspect the part.", "advice": [], "life_below": null, "open_after": 3, "ata_chapter": null, "clear_after": 10, "life_component": "life"}, "layout": {"path": null, "aliases": {}, "columns": [], "decimal": null, "rate_hz": null, "encoding": null, "position": null, "timezone": "UTC", "separator": null, "date_order": null, "time_format": null}, "limits": {"masked_share": 0.25, "missing_share": 0.25, "set_aside_share": 0.5}, "system": "hydraulic", "trends": {"horizon": 5000, "due_within": 1000}, "channels": {"pump_pressure": {"role": null, "unit": "bar", "range": [-5.0, 700.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}, "system_pressure": {"role": null, "unit": "bar", "range": [-5.0, 700.0], "title": null, "words": {}, "aliases": [], "invalid": [], "discrete": false, "optional": false, "position": null, "condition": false, "low_limit": null, "high_limit": null, "least_shift": null}}, "training": {"max_age_days": 30.0, "tune_seconds": 180.0}, "simulated": true, "components": {"pump": {"words": {}, "states": ["normal", "leaking"]}, "valve": {"words": {}, "states": ["normal", "slow"]}, "cooler": {"words": {}, "states": ["normal", "fouled"]}, "accumulator": {"words": {}, "states": ["normal", "low precharge"]}}, "stale_after_days": 2.0}	{"pump_pressure": "bar", "system_pressure": "bar"}	f	29	life	Test the component, and check the fluid and the filters.	2027-01-10 03:39:55.142161+00	f	f	Test the component, and check the fluid and the filters.
\.



COPY tailwatch_store.feed_event (event_id, feed, event, happened_at, actor, note) FROM stdin;
\.



COPY tailwatch_store.feed_installation (feed, row_id) FROM stdin;
sim-apu	8
sim-bearing	6
sim-bearing	7
sim-engine	1
sim-engine	2
sim-engine	3
sim-engine	4
sim-hydraulic	5
\.



COPY tailwatch_store.feed_installation_basis (feed, digest) FROM stdin;
sim-apu	-8659850311303686439
sim-bearing	-8659850311303686439
sim-flight-control	-8659850311303686439
sim-engine	-8659850311303686439
sim-hydraulic	-8659850311303686439
\.



COPY tailwatch_store.feed_maintenance (feed, position_id, part, done_at, done_at_is_day, action) FROM stdin;
\.



COPY tailwatch_store.file (file_id, feed, path, sha256, size_bytes, stamp, status, reason, was_accepted, reading_digest, data_rows, batch_id, run_id, seen_at, raw_path, superseded_by, conflicts_with) FROM stdin;
1	records	inspections-sim-hydraulic.csv	1fe49e64eaf80a30c6ef5c982a1a9a183e91840104283beee2b26bf689fb8c78	501	501-1799552248195113792	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
2	records	stock-sim.csv	4bc6e99a15e80f21a43b635705e3152ad8bf4c3df529e338f99a4d662297b754	86	86-1799552248195255600	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
3	records	installations-sim-engine-00000.csv	8247203a61d19c77fcfb7c22589ed04c14b2906be383e4e38fa36e7f8947f11d	507	507-1799552248195388316	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
4	records	installations-sim-hydraulic.csv	b1ef3c1e0640991d1661618666613421d1a3444458fae2f100156858d1238248	188	188-1799552248195507156	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	1	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
5	records	installations-sim-bearing.csv	ae5d7ab450091319d89c80a10ccfcd869464d17c703205082c9babb598477a28	267	267-1799552248195616555	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	2	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
6	records	visits-sim.csv	3a5e2f00066bd8b050f17078facccb15a7e18b7541fb70a2be2ff5689541bc35	228	228-1799552248195734545	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
7	records	inspections-sim-apu.csv	047ec1264df2a24be1892037381a69d41be020d380b72fe3db4937011d5b0c44	452	452-1799552248195865278	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	4	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
8	records	installations-sim-apu.csv	cbe112fd81792ab3320d687989d6cae084c9829d37464f11b250648cea6f88da	174	174-1799552248196027977	accepted	\N	t	UTC None None 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a	1	\N	1	2027-01-10 03:39:40.292291+00	\N	\N	\N
9	sim-apu	2027-01-09/SIM-003-0813.csv	51c6e3be76726f97e6ce0f219b902c1e0a3e45780a6edcc01579f6e41492e308	7610	7610-1799552248149839531	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-10 03:39:42.069297+00	\N	\N	\N
10	sim-apu	2027-01-09/SIM-003-1113.csv	aba8552dc85299ab74f1db76767bf09ff1dace3c30de59e9caa89249303f7045	8041	8041-1799552248150115042	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-10 03:39:42.069297+00	\N	\N	\N
11	sim-apu	2027-01-09/SIM-003-1413.csv	c0e8c30ea3b9612a343a74a3c336f469e53647a820ed3f8ecbf45f265f0b534c	7831	7831-1799552248150323709	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-10 03:39:42.069297+00	\N	\N	\N
13	sim-bearing	SIM-003/2027-01-08_0623.csv	7fa818d59734aed97faa10aa60343eb8195c467a31e0f8c64031c7739ec02867	261176	261176-1799552248158041949	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-10 03:39:42.162773+00	\N	\N	\N
14	sim-bearing	SIM-003/2027-01-08_1523.csv	ac57fd9dd4b5933a9aa164e452d02bc00fc7059317703b70510c610034d89c77	261131	261131-1799552248160288242	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-10 03:39:42.162773+00	\N	\N	\N
15	sim-bearing	SIM-003/2027-01-09_0623.csv	30e93ea3a3a919bfe00999c0ed8e5f66bc731f17b71caa627dce6686a9585a5c	261103	261103-1799552248162390215	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-10 03:39:42.162773+00	\N	\N	\N
17	sim-engine	2027-01-08.csv	211c31615d817791476a8fe74b6c8bd5a3ac0d48f7860b18b501979c60b070d1	8264	8264-1799552248169677127	accepted	\N	t	2b76426765791ee6927ace25ad8c80a28e7adfc42ff34f7e61d3866c03d664c7	60	3	1	2027-01-10 03:39:42.2205+00	\N	\N	\N
18	sim-engine	2027-01-09.csv	4dadba9f646190709e3484212dec54f86d9bb0343bbaa4e9db2e0e8ee2ac7f3b	8248	8248-1799552248169915531	accepted	\N	t	2b76426765791ee6927ace25ad8c80a28e7adfc42ff34f7e61d3866c03d664c7	60	3	1	2027-01-10 03:39:42.2205+00	\N	\N	\N
19	sim-flight-control	SIM-003/SIM-003_20270109T173800.csv	39e63e92a26d6d84907daafd4a1ccccc04ffa7ef76a48e4faa657520eb4a8699	238280	238280-1799552248179001208	accepted	\N	t	012de556b52f427b912f84365e95a4d8c51eaef6d48b96969dcd70f99bfb33f8	1299	4	1	2027-01-10 03:39:42.292827+00	\N	\N	\N
20	sim-hydraulic	2027-01-09/SIM-003-0828.csv	5b324bff93ea8e9450a77716eba5907847f03f09a817bdaab006dca8665fdf2f	619742	619742-1799552248187337304	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-10 03:39:42.354558+00	\N	\N	\N
21	sim-hydraulic	2027-01-09/SIM-003-1128.csv	daaf1677b9abae9bce3e39723fb46f0eabb47a03a266293a7c88c75c261cebc2	619676	619676-1799552248189821707	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-10 03:39:42.354558+00	\N	\N	\N
22	sim-hydraulic	2027-01-09/SIM-003-1428.csv	92af76fcf67f856066df8dd27c12c1a8f96ee9d2537fffbad687867f079a0b5c	619247	619247-1799552248192079659	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-10 03:39:42.354558+00	\N	\N	\N
12	sim-apu	2027-01-09/SIM-003-1713.csv	3cca864380726569543677454f49bac949b916a1151a961849bc9b66f3b53698	8019	8019-1799552248150523251	accepted	\N	t	9d34249e30034c136b11841ff050352b7f81485d7e405b66dc8b9076d88a54ce	100	1	1	2027-01-10 03:39:42.069297+00	\N	\N	\N
16	sim-bearing	SIM-003/2027-01-09_1523.csv	7f52fabd51f4f64d924becbd73b6b48c4bb2e76673eef1239f43a8ab97e0d382	261586	261586-1799552248164524221	accepted	\N	t	d4508732782864efc631ae1559952d1c9405c49afdc41da5de0e909a63d6bea0	20480	2	1	2027-01-10 03:39:42.162773+00	\N	\N	\N
23	sim-hydraulic	2027-01-09/SIM-003-1728.csv	a55b1b9f9cc2b3ec5a53482957c97951c308d109737de4f98d79d1a5c12498e6	619776	619776-1799552248194245878	accepted	\N	t	9ce54a69d2c1b85dd42b21e677ffd2257a0b0336d463e3f081ce00339eb2575b	6000	5	1	2027-01-10 03:39:42.354558+00	\N	\N	\N
\.



COPY tailwatch_store.file_event (event_id, file_id, event, happened_at, actor, note) FROM stdin;
\.



COPY tailwatch_store.finding (scoring_id, component, state, healthy, probability, onset_at, evidence, charts, result_status, grave, confirmed) FROM stdin;
1	apu	normal	t	0.9995027900053537	\N	\N	\N	judged	f	f
2	apu	normal	t	0.9999456435153978	\N	\N	\N	judged	f	f
3	apu	normal	t	0.9999335319243725	\N	\N	\N	judged	f	f
4	apu	normal	t	0.9999577094824637	\N	\N	\N	judged	f	f
5	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f	f
7	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f	f
9	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f	f
11	bearing	unknown	\N	\N	\N	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	cannot tell	f	f
6	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f	f
8	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f	f
10	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f	f
12	bearing	unknown	\N	\N	\N	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	cannot tell	f	f
1	start trend	unknown	\N	\N	\N	Trends need 20 recordings of the fleet.	\N	not judged	f	f
2	start trend	unknown	\N	\N	\N	Trends need 20 recordings of the fleet.	\N	not judged	f	f
3	start trend	unknown	\N	\N	\N	Trends need 20 recordings of the fleet.	\N	not judged	f	f
4	start trend	unknown	\N	\N	\N	Trends need 20 recordings of the fleet.	\N	not judged	f	f
133	elevator_left	normal	t	\N	\N	\N	\N	judged	f	f
133	elevator_right	normal	t	\N	\N	\N	\N	judged	f	f
133	aileron_left	normal	t	\N	\N	\N	\N	judged	f	f
133	aileron_right	normal	t	\N	\N	\N	\N	judged	f	f
133	rudder	normal	t	\N	\N	\N	\N	judged	f	f
133	stabiliser	normal	t	\N	\N	\N	\N	judged	f	f
33	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
34	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
35	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
36	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
37	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
93	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
94	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
95	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
96	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
97	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
38	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
39	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
40	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
41	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
42	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
98	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
99	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
100	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
101	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
102	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
13	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
14	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
15	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
16	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
17	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
73	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
74	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
75	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
76	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
77	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
18	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
19	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
20	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
21	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
22	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
78	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
79	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
80	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
81	engine	gas path	f	\N	2027-01-08 05:58:00+00	egt up 21 °C, ps3 down 2.8 psi and fuel_flow up 32 kg/h, against the fleet, from its first recording on 2027-01-08. The aircraft's other positions have not moved.	\N	judged	f	t
82	engine	gas path	f	\N	2027-01-08 05:58:00+00	egt up 21 °C, ps3 down 2.8 psi and fuel_flow up 33 kg/h, against the fleet, from its first recording on 2027-01-08. The aircraft's other positions have not moved.	\N	judged	f	t
23	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
24	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
25	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
26	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
27	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
83	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
84	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
85	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
86	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
87	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
28	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
29	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
30	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
31	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
32	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
88	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
89	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
90	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
91	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
92	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
43	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
44	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
45	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
46	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
47	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
103	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
104	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
105	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
106	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
107	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
48	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
49	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
50	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
51	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
52	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
108	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
109	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
110	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
111	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
112	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
53	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
54	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
55	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
56	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
57	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
113	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
114	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
115	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
116	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
117	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
58	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
59	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
60	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
61	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
62	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
118	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
119	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
120	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
121	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
122	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
63	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
64	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
65	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
66	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
67	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
123	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
124	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
125	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
126	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
127	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
68	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
69	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
70	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
71	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
72	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
128	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
129	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
130	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
131	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
132	engine	unknown	\N	\N	\N	Its trends need about ten recordings since it was fitted or worked on.	\N	not judged	f	t
134	pump	leaking	f	0.9838892363593168	\N	It shows most in pump_pressure, which reads 1.75 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 16.0, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.4972, 205.4901, 205.4903, 205.4922, 205.4928, 205.4918, 205.4939, 205.4943, 205.4959, 205.4867, 203.9458, 201.3937, 200.239, 199.7206, 199.5068, 199.4076, 199.3785, 199.3495, 199.3388, 199.3407, 200.5033, 202.4002, 203.278, 203.6646, 203.8242, 203.8963, 203.9316, 203.9386, 203.9498, 203.949, 203.1768, 201.9093, 201.3275, 201.0672, 200.9631, 200.9129, 200.8958, 200.8859, 200.8743, 200.8758, 202.2259, 204.4565, 205.4723, 205.924, 206.108, 206.1945, 206.2354, 206.248, 206.2627, 206.261, 205.2967, 203.6944, 202.9773, 202.6652, 202.5169, 202.4574, 202.4317, 202.428, 202.411, 202.4193], "measured": [204.1467, 204.1323, 204.12, 204.133, 204.1575, 204.2205, 204.2148, 204.2002, 203.9839, 203.992, 202.6203, 199.7794, 198.6076, 198.0882, 197.8932, 197.7935, 197.632, 197.7092, 197.6835, 197.7455, 198.8175, 200.8615, 201.7708, 202.0701, 202.3576, 202.5214, 202.4638, 202.4837, 202.5081, 202.5233, 201.6361, 200.3133, 199.7555, 199.4082, 199.2835, 199.301, 199.4691, 199.2706, 199.2903, 199.2431, 200.6475, 202.9434, 204.2788, 204.7401, 204.604, 204.6766, 204.9674, 204.9242, 205.0028, 204.8866, 203.875, 202.2882, 201.5679, 201.1276, 201.1502, 200.8911, 201.013, 200.9552, 200.8488, 200.794]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f	f
135	pump	leaking	f	0.9839239380826862	\N	It shows most in pump_pressure, which reads 1.77 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 15.0, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.4972, 205.4901, 205.4903, 205.4922, 205.4928, 205.4918, 205.4939, 205.4943, 205.4959, 205.4867, 203.9458, 201.3937, 200.239, 199.7206, 199.5068, 199.4076, 199.3785, 199.3495, 199.3388, 199.3407, 200.5033, 202.4002, 203.278, 203.6646, 203.8242, 203.8963, 203.9316, 203.9386, 203.9498, 203.949, 203.1768, 201.9093, 201.3275, 201.0672, 200.9631, 200.9129, 200.8958, 200.8859, 200.8743, 200.8758, 202.2259, 204.4565, 205.4723, 205.924, 206.108, 206.1945, 206.2354, 206.248, 206.2627, 206.261, 205.2967, 203.6944, 202.9773, 202.6652, 202.5169, 202.4574, 202.4317, 202.428, 202.411, 202.4193], "measured": [204.2108, 204.3508, 204.2256, 204.2572, 204.2048, 204.2868, 204.3643, 204.2393, 204.3616, 204.2384, 202.6511, 199.8738, 198.7196, 198.2287, 197.9701, 197.6341, 197.9045, 197.737, 197.7889, 197.859, 199.0177, 201.0736, 201.8712, 202.398, 202.6356, 202.582, 202.6775, 202.6001, 202.7136, 202.5362, 201.9246, 200.5101, 199.8273, 199.572, 199.5435, 199.4313, 199.3437, 199.4209, 199.4555, 199.4685, 200.9085, 203.2376, 204.2789, 204.7886, 205.179, 204.9933, 205.0267, 204.9652, 204.9907, 205.0176, 203.9786, 202.2437, 201.5188, 201.2284, 201.21, 201.0384, 201.0105, 200.9486, 200.9186, 201.1179]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f	f
136	pump	leaking	f	0.9960576550976987	\N	It shows most in pump_pressure, which reads 1.55 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 16.0, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.4972, 205.4901, 205.4903, 205.4922, 205.4928, 205.4918, 205.4939, 205.4943, 205.4959, 205.4867, 203.9458, 201.3937, 200.239, 199.7206, 199.5068, 199.4076, 199.3785, 199.3495, 199.3388, 199.3407, 200.5033, 202.4002, 203.278, 203.6646, 203.8242, 203.8963, 203.9316, 203.9386, 203.9498, 203.949, 203.1768, 201.9093, 201.3275, 201.0672, 200.9631, 200.9129, 200.8958, 200.8859, 200.8743, 200.8758, 202.2259, 204.4565, 205.4723, 205.924, 206.108, 206.1945, 206.2354, 206.248, 206.2627, 206.261, 205.2967, 203.6944, 202.9773, 202.6652, 202.5169, 202.4574, 202.4317, 202.428, 202.411, 202.4193], "measured": [204.2688, 204.2644, 204.149, 204.2977, 204.0631, 204.1995, 204.1125, 204.2002, 204.2626, 204.3342, 202.7968, 199.912, 198.8612, 198.2634, 198.1122, 197.9667, 197.8257, 197.9422, 197.7372, 197.8645, 198.873, 200.8805, 201.8727, 202.3067, 202.5478, 202.5826, 202.6684, 202.6737, 202.63, 202.5446, 201.943, 200.502, 199.8011, 199.721, 199.6368, 199.589, 199.592, 199.465, 199.5741, 199.465, 200.7464, 203.1247, 204.2527, 204.5566, 204.8965, 205.0113, 204.9867, 204.9666, 205.1074, 205.1252, 204.0957, 202.4178, 201.6365, 201.2167, 201.1839, 201.0655, 201.1171, 200.9294, 201.0556, 201.0255]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f	f
137	pump	leaking	f	0.9848624836094723	\N	It shows most in pump_pressure, which reads 1.69 bar low. The network weighed most: system_pressure, pump_pressure.	[{"x": [0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 11.0, 12.0, 13.0, 14.0, 15.0, 16.0, 17.0, 18.0, 19.0, 20.0, 21.0, 22.0, 23.0, 24.0, 25.0, 26.0, 27.0, 28.0, 29.0, 30.0, 31.0, 32.0, 33.0, 34.0, 35.0, 36.0, 37.0, 38.0, 39.0, 40.0, 41.0, 42.0, 43.0, 44.0, 45.0, 46.0, 47.0, 48.0, 49.0, 50.0, 51.0, 52.0, 53.0, 54.0, 55.0, 56.0, 57.0, 58.0, 59.0], "kind": "lines", "mark": 19.0, "title": "pump_pressure, beside what a healthy pump gives", "series": {"expected": [205.4972, 205.4901, 205.4903, 205.4922, 205.4928, 205.4918, 205.4939, 205.4943, 205.4959, 205.4867, 203.9458, 201.3937, 200.239, 199.7206, 199.5068, 199.4076, 199.3785, 199.3495, 199.3388, 199.3407, 200.5033, 202.4002, 203.278, 203.6646, 203.8242, 203.8963, 203.9316, 203.9386, 203.9498, 203.949, 203.1768, 201.9093, 201.3275, 201.0672, 200.9631, 200.9129, 200.8958, 200.8859, 200.8743, 200.8758, 202.2259, 204.4565, 205.4723, 205.924, 206.108, 206.1945, 206.2354, 206.248, 206.2627, 206.261, 205.2967, 203.6944, 202.9773, 202.6652, 202.5169, 202.4574, 202.4317, 202.428, 202.411, 202.4193], "measured": [204.4099, 204.2485, 204.3662, 204.3192, 204.1546, 204.2627, 204.3822, 204.1901, 204.2772, 204.2655, 202.5078, 199.7998, 198.6276, 198.1337, 197.9732, 197.8129, 197.8659, 197.7455, 197.6334, 197.6495, 198.846, 201.0573, 202.0498, 202.4081, 202.5717, 202.5792, 202.6695, 202.611, 202.6226, 202.6774, 201.9031, 200.3463, 199.9115, 199.635, 199.4387, 199.3314, 199.3887, 199.4162, 199.1702, 199.4762, 200.7889, 203.2317, 204.2742, 204.7228, 204.739, 204.9478, 205.1346, 205.1844, 205.0014, 205.0905, 204.0032, 202.2462, 201.5257, 201.2639, 201.0974, 201.0692, 200.9848, 200.9005, 201.1157, 201.0632]}, "x_label": "seconds into the cycle", "y_label": "bar"}]	judged	f	f
134	valve	normal	t	0.9908472844099667	\N	\N	\N	judged	f	f
135	valve	normal	t	0.9994251746004081	\N	\N	\N	judged	f	f
136	valve	normal	t	0.9996380840229995	\N	\N	\N	judged	f	f
137	valve	normal	t	0.9994194898903759	\N	\N	\N	judged	f	f
134	accumulator	normal	t	0.9994746808330248	\N	\N	\N	judged	f	f
135	accumulator	normal	t	0.9995021247349501	\N	\N	\N	judged	f	f
136	accumulator	normal	t	0.9993979673576759	\N	\N	\N	judged	f	f
137	accumulator	normal	t	0.9995026753467562	\N	\N	\N	judged	f	f
134	cooler	normal	t	0.957266566837233	\N	\N	\N	judged	f	f
135	cooler	normal	t	0.9408480143804678	\N	\N	\N	judged	f	f
136	cooler	normal	t	0.9596729973549223	\N	\N	\N	judged	f	f
137	cooler	normal	t	0.9530220966729666	\N	\N	\N	judged	f	f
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
value	As measured.
smoothed	The recent level of value - expected, from this recording and earlier ones, without wild readings.
parameter	The channel or figure that is trended.
done_at	When the work was done. For a date with no time of day, the start of that day.
done_at_is_day	The record gave a date with no time of day.
basis	What the figure rests on: any of alerts, model, limit and Weibull; or nothing.
other_feed	The other of the two.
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
sim-apu	2027-01-09 17:13:02+00	4	137	137
sim-bearing	2027-01-09 15:23:00+00	12	137	137
sim-engine	2027-01-09 19:45:00+00	132	137	137
sim-flight-control	2027-01-09 17:41:00+00	133	137	137
sim-hydraulic	2027-01-09 17:28:00+00	137	137	137
\.



COPY tailwatch_store.inspection_row (row_id, row_key, feed, tail, "position", component, state, from_time, to_time, file_id, source_row, run_id, retired_run_id, system) FROM stdin;
1	SIM-HYDRAULIC|SIM-003|GREEN|PUMP|2027-01-06 00:00:00+00:00	sim-hydraulic	SIM-003	green	pump	normal	2027-01-06 00:00:00+00	2027-01-07 23:59:59+00	1	2	1	\N	\N
2	SIM-HYDRAULIC|SIM-003|GREEN|VALVE|2027-01-06 00:00:00+00:00	sim-hydraulic	SIM-003	green	valve	normal	2027-01-06 00:00:00+00	2027-01-07 23:59:59+00	1	3	1	\N	\N
3	SIM-HYDRAULIC|SIM-003|GREEN|ACCUMULATOR|2027-01-06 00:00:00+00:00	sim-hydraulic	SIM-003	green	accumulator	normal	2027-01-06 00:00:00+00	2027-01-07 23:59:59+00	1	4	1	\N	\N
4	SIM-HYDRAULIC|SIM-003|GREEN|COOLER|2027-01-06 00:00:00+00:00	sim-hydraulic	SIM-003	green	cooler	normal	2027-01-06 00:00:00+00	2027-01-07 23:59:59+00	1	5	1	\N	\N
5	SIM-APU|SIM-003|APU|APU|2026-12-31 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2026-12-31 00:00:00+00	2027-01-01 23:59:59+00	7	2	1	\N	\N
6	SIM-APU|SIM-003|APU|APU|2027-01-02 00:00:00+00:00	sim-apu	SIM-003	APU	apu	oil	2027-01-02 00:00:00+00	2027-01-03 23:59:59+00	7	3	1	\N	\N
7	SIM-APU|SIM-003|APU|APU|2027-01-04 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2027-01-04 00:00:00+00	2027-01-05 23:59:59+00	7	4	1	\N	\N
8	SIM-APU|SIM-003|APU|APU|2027-01-06 00:00:00+00:00	sim-apu	SIM-003	APU	apu	normal	2027-01-06 00:00:00+00	2027-01-07 23:59:59+00	7	5	1	\N	\N
\.



COPY tailwatch_store.installation_period (feed, position_id, part, serial, part_number, since, until, removal_reason, certain_since) FROM stdin;
sim-apu	1	SIM-003/APU	\N	\N	-infinity	2026-08-17 00:00:00+00	\N	-infinity
sim-apu	1	APU-0003	APU-0003	SIM-APU	2026-08-17 00:00:00+00	infinity	\N	2026-08-17 00:00:00+00
sim-bearing	2	SIM-003/1	\N	\N	-infinity	2026-12-17 00:00:00+00	\N	-infinity
sim-bearing	2	BRG-0031	BRG-0031	SIM-BEARING	2026-12-17 00:00:00+00	infinity	\N	2026-12-17 00:00:00+00
sim-bearing	3	SIM-003/2	\N	\N	-infinity	2026-12-17 00:00:00+00	\N	-infinity
sim-bearing	3	BRG-0032	BRG-0032	SIM-BEARING	2026-12-17 00:00:00+00	infinity	\N	2026-12-17 00:00:00+00
sim-engine	4	SIM-001/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	5	SIM-001/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	6	SIM-002/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	7	SIM-002/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	8	SIM-003/1	\N	\N	-infinity	2026-12-07 10:38:00+00	\N	-infinity
sim-engine	8	ESN-003102	ESN-003102	SIM-ENGINE	2026-12-07 10:38:00+00	infinity	\N	2026-12-07 10:38:00+00
sim-engine	9	SIM-003/2	\N	\N	-infinity	2026-04-12 13:38:00+00	\N	-infinity
sim-engine	9	ESN-003200	ESN-003200	SIM-ENGINE	2026-04-12 13:38:00+00	2026-08-21 13:38:00+00	scheduled	2026-04-12 13:38:00+00
sim-engine	9	ESN-003201	ESN-003201	SIM-ENGINE	2026-08-21 13:38:00+00	2026-12-27 13:38:00+00	failure	2026-08-21 13:38:00+00
sim-engine	9	ESN-003202	ESN-003202	SIM-ENGINE	2026-12-27 13:38:00+00	infinity	\N	2026-12-27 13:38:00+00
sim-engine	10	SIM-004/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	11	SIM-004/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	12	SIM-005/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	13	SIM-005/2	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	14	SIM-006/1	\N	\N	-infinity	infinity	\N	-infinity
sim-engine	15	SIM-006/2	\N	\N	-infinity	infinity	\N	-infinity
sim-flight-control	16	SIM-003/1	\N	\N	-infinity	infinity	\N	-infinity
sim-hydraulic	17	SIM-003/green	\N	\N	-infinity	2026-08-17 00:00:00+00	\N	-infinity
sim-hydraulic	17	HYD-0003	HYD-0003	SIM-HYDRAULIC	2026-08-17 00:00:00+00	infinity	\N	2026-08-17 00:00:00+00
\.



COPY tailwatch_store.installation_row (row_id, row_key, feed, serial, part_number, tail, "position", installed_at, removed_at, removed_at_is_day, removal_reason, file_id, source_row, run_id, retired_run_id, system, ata_chapter) FROM stdin;
1	SIM-ENGINE|ESN-003102|SIM-003|1|2026-12-07 10:38:00+00:00	sim-engine	ESN-003102	SIM-ENGINE	SIM-003	1	2026-12-07 10:38:00+00	\N	f	\N	3	2	1	\N	\N	\N
2	SIM-ENGINE|ESN-003200|SIM-003|2|2026-04-12 13:38:00+00:00	sim-engine	ESN-003200	SIM-ENGINE	SIM-003	2	2026-04-12 13:38:00+00	2026-08-21 13:38:00+00	f	scheduled	3	3	1	\N	\N	\N
3	SIM-ENGINE|ESN-003201|SIM-003|2|2026-08-21 13:38:00+00:00	sim-engine	ESN-003201	SIM-ENGINE	SIM-003	2	2026-08-21 13:38:00+00	2026-12-27 13:38:00+00	f	failure	3	4	1	\N	\N	\N
4	SIM-ENGINE|ESN-003202|SIM-003|2|2026-12-27 13:38:00+00:00	sim-engine	ESN-003202	SIM-ENGINE	SIM-003	2	2026-12-27 13:38:00+00	\N	f	\N	3	5	1	\N	\N	\N
5	SIM-HYDRAULIC|HYD-0003|SIM-003|GREEN|2026-08-17 00:00:00+00:00	sim-hydraulic	HYD-0003	SIM-HYDRAULIC	SIM-003	green	2026-08-17 00:00:00+00	\N	f	\N	4	2	1	\N	\N	\N
6	SIM-BEARING|BRG-0031|SIM-003|1|2026-12-17 00:00:00+00:00	sim-bearing	BRG-0031	SIM-BEARING	SIM-003	1	2026-12-17 00:00:00+00	\N	f	\N	5	2	1	\N	\N	\N
7	SIM-BEARING|BRG-0032|SIM-003|2|2026-12-17 00:00:00+00:00	sim-bearing	BRG-0032	SIM-BEARING	SIM-003	2	2026-12-17 00:00:00+00	\N	f	\N	5	3	1	\N	\N	\N
8	SIM-APU|APU-0003|SIM-003|APU|2026-08-17 00:00:00+00:00	sim-apu	APU-0003	SIM-APU	SIM-003	APU	2026-08-17 00:00:00+00	\N	f	\N	8	2	1	\N	\N	\N
\.



COPY tailwatch_store.label_count (model_version, place, component, state, state_words, recordings, held_out_recordings) FROM stdin;
\.



COPY tailwatch_store.life (scoring_id, unit, rul, rul_low, rul_high, horizon, use_per_day, evidence, result_status, by_age, limit_of, due_within, distorted_since) FROM stdin;
33	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
34	cycles	124.9	114.8	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
35	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
36	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
37	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
93	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
94	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
95	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
96	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
97	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
38	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
39	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
40	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
41	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
42	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
98	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
99	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
100	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
101	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
102	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
13	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
14	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
15	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
16	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
17	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
73	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
74	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
75	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
76	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
77	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
18	cycles	48	13.6	116.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
19	cycles	39.1	8.3	103.9	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
20	cycles	36.1	6.5	100.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
21	cycles	31.1	3.4	94.2	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
22	cycles	28.9	2.6	89.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
78	cycles	28.7	2.6	87.8	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
79	cycles	30.3	3.7	89.1	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
80	cycles	31.5	4.1	92.7	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
81	cycles	28.3	2.6	86.6	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
82	cycles	25.4	1	82.3	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
23	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
24	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
25	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
26	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
27	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
83	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
84	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
85	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
86	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
87	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
28	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
29	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
30	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
31	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
32	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
88	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
89	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
90	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
91	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
92	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
43	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
44	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
45	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
46	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
47	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
103	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
104	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
105	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
106	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
107	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
48	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
49	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
50	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
51	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
52	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
108	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
109	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
110	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
111	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
112	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
53	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
54	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
55	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
56	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
57	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
113	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
114	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
115	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
116	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
117	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
58	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
59	cycles	125	119.3	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
60	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
61	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
62	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
118	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
119	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
120	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
121	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
122	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
63	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
64	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
65	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
66	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
67	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
123	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
124	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
125	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
126	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
127	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
68	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
69	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
70	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
71	cycles	125	125	125	125	5	\N	judged	f	\N	\N	\N
72	cycles	125	123.4	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
128	cycles	124.9	115.6	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
129	cycles	124.4	96	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
130	cycles	124.5	101.3	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
131	cycles	124.4	96.8	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
132	cycles	124.6	102.9	125	125	5	No one sensor has clearly moved: this rests on all of them together, and on age.	judged	f	\N	\N	\N
\.



COPY tailwatch_store.maintenance_row (row_id, row_key, feed, system, ata_chapter, tail, "position", done_at, done_at_is_day, action, note, file_id, source_row, run_id, retired_run_id) FROM stdin;
\.



COPY tailwatch_store.measurement (scoring_id, name, value, unit) FROM stdin;
1	start_time	48.206566371372155	s
2	start_time	55.0201588877855	s
3	start_time	51.62288380384368	s
4	start_time	56.64645371501716	s
1	peak_egt	851.74465	degC
2	peak_egt	892.8846	degC
3	peak_egt	894.64598	degC
4	peak_egt	877.89263	degC
1	speed_at_peak_egt	36.75006	%
2	speed_at_peak_egt	38.6432	%
3	speed_at_peak_egt	36.97269	%
4	speed_at_peak_egt	37.44426	%
1	oil_temp	9.867491999999999	degC
2	oil_temp	54.873216	degC
3	oil_temp	50.838195999999996	degC
4	oil_temp	36.585864	degC
1	oil_qty	4.839874	l
2	oil_qty	4.739736	l
3	oil_qty	5.030304	l
4	oil_qty	4.8280259999999995	l
1	ambient	-6.200000000000001	degC
2	ambient	24.900000000000002	degC
3	ambient	35	degC
4	ambient	16.599999999999998	degC
1	altitude	97	ft
2	altitude	4239.900000000001	ft
3	altitude	1079.1000000000001	ft
4	altitude	4568.5	ft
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
134	weight_pump_pressure	0.19657853245735168	share
135	weight_pump_pressure	0.1865893453359604	share
136	weight_pump_pressure	0.24173623323440552	share
137	weight_pump_pressure	0.19639013707637787	share
134	weight_system_pressure	0.8034214973449707	share
135	weight_system_pressure	0.8134106397628784	share
136	weight_system_pressure	0.7582637071609497	share
137	weight_system_pressure	0.8036097884178162	share
\.



COPY tailwatch_store.migration (name, sha256, applied_at) FROM stdin;
0001_comments.sql	987c96f09d35e05ae022abb337ea1b3754de546e264c09201cc17335c522ac4c	2027-01-10 03:39:38.895481+00
0002_ledger.sql	a8f4e54956f0756dfa7c9ceb5a5a150f81e513af0e274cea6b0d8dc173397674	2027-01-10 03:39:38.895481+00
0003_records.sql	67c234b0ea56b126e99585d7e6ed4cecdb5970cbc889c39930e7afc352dc0e04	2027-01-10 03:39:38.895481+00
0004_models.sql	b4f6161cd93af2de6e4c1cdedaf2980d60ea10baf334db6d87de981a92cb7844	2027-01-10 03:39:38.895481+00
0005_results.sql	cea68e402e0085ad26bf9d2d6cd06345d6bc0e51ccd874e5279f46f30e6538c6	2027-01-10 03:39:38.895481+00
0006_views.sql	bdcf94d5ecef8f143ca868cd3e73b246fbff789a79cc20cee860ef9c9035060f	2027-01-10 03:39:38.895481+00
0007_alerts.sql	1d4ddb475b6cb238205b64ccdb3d434f1924ffbe0b76795c0544ea0f29db6759	2027-01-10 03:39:38.895481+00
0008_alert_actions.sql	f1865946d6d836329472c803dfb4a9dc6bee88f435f401b8fa1ceb7200b58cf4	2027-01-10 03:39:38.895481+00
0009_plan.sql	b729d5f94cfee054977e00320e8c0d63a10f5120641cadc15ce5c025aaed04aa	2027-01-10 03:39:38.895481+00
0010_reliability.sql	348420d78975035cf2147d554953c7cfbcd2d4a81ff258f7bc51a60040f8a476	2027-01-10 03:39:38.895481+00
0011_reader.sql	3cbc0bcaa555d9dd20685d659514f674150df3e0916a540c24bda62908b249a8	2027-01-10 03:39:38.895481+00
0012_model_cards.sql	b020324486fda9d7670e286453f577cd22f3ab3097867885f9da8f8670e63282	2027-01-10 03:39:38.895481+00
0013_definitions.sql	419c6bb7b0799e489df3e32a52eedcb6d10b64d1d979c638ff09a4f48f1d85a6	2027-01-10 03:39:38.895481+00
0014_result_status.sql	77bd1aa05b9bf454b0b9cf18b5520acf1f38321328d8005b2e2d3b5df9d9433c	2027-01-10 03:39:38.895481+00
0015_record_columns.sql	a8c0569ef678168f0a7cfd7994d544e4c87084a8954fa5587030e77ef6d699c6	2027-01-10 03:39:38.895481+00
0016_gate_checks.sql	45d5a5cd1eb5b33ffaeb50913f8be6fac5e806a21d029e76733d0078923682c1	2027-01-10 03:39:38.895481+00
0017_input_changes.sql	219fc6ca90e66c8e4f59e49c599cbaa0a6a0d2e4ad24d2185b0e42d5377f600b	2027-01-10 03:39:38.895481+00
0018_files_and_tails.sql	ed84511fd2a5ac8cd7deb14327b3bf5de83770c41028766bf9bd409775b017ad	2027-01-10 03:39:38.895481+00
0019_operations.sql	c13860d2de26fbc926a5861da1f94456bc0da7f2b23478ce8df3f28a667b3233	2027-01-10 03:39:38.895481+00
0020_feed_installations.sql	07694dd4080efc5252b172bac760175b011a3e73cb6dc0aa6561aff74f61b70e	2027-01-10 03:39:38.895481+00
0021_unused.sql	07d612bb648d89c3bcaaec635fef23468de7f3257f92a6dd665ae5c60487add8	2027-01-10 03:39:38.895481+00
0022_feed_events_and_sizes.sql	a4d871ffff87a6249a6b34baad106e911bbdf6b4fabc5b83d376706e265c3dc2	2027-01-10 03:39:38.895481+00
0023_installation_period.sql	d8fccfdf9475e3b7560aaf6c337caebe110507d5dd9f04b27a4d31d910d9cf0e	2027-01-10 03:39:38.895481+00
0024_trends.sql	5be90780386f13309652de6238733aea05ed131f4ad5999b872514ee1c3a8e86	2027-01-10 03:39:38.895481+00
0025_reported_serial.sql	f68cd45ff0496509700bbd3e1efcf9f3f6b59745e190d5360711a56dbbff6f18	2027-01-10 03:39:38.895481+00
0026_maintenance.sql	93c02648345e18dd4a345156ac4cc6bf5f1b78df6d8064b7f3d8959366a880c9	2027-01-10 03:39:38.895481+00
0027_alert_groups.sql	3aafc8b15f1a78c71ddc4403958f3f27490cf53b6a37e4d1e5dba4d37fbd89b8	2027-01-10 03:39:38.895481+00
\.



COPY tailwatch_store.model (model_version, feed, training_id, model_kind, is_baseline, passed_gate, signature, tuned, manifest_key, gate_manifest_key) FROM stdin;
1	sim-apu	1	two-layer LSTM	f	t	971d6b2e0ef816d6866ef8673e32bd8dca77d498d36752bfad56863cb060a738	{}	models/sim-apu/ae2de873b9c8fe88f50f7634d8b8c2a43a8373aad80d3d2ac56d253424160200.json	models/sim-apu/cc3f349d8df0ec372b4096e47f8f3d4a403fc5b854bab8b7015acf4eee385086.json
2	sim-bearing	2	three-trend LSTM	f	t	5bbb1689359bb757b046b83632264cc20517cab46b83ec21647c1f46510eb6f4	{}	models/sim-bearing/eae330d1b39ba837721286f55d94b89a1bee5b2d2849e08eeea1b56c64c848c3.json	models/sim-bearing/5c62d799e4615ae6d62b2bfad667218f454fc634d86f3becd859783e6c0e2179.json
3	sim-engine	3	attention transformer	f	t	ad4d72e54dc7922c2aa408ef64ad2b10e527c6f64fee1431ec02cedf08961a44	{}	models/sim-engine/5141aca7a8885d0447f6378fee5de54e88ae41ca8add213566bb80c37cd77a71.json	models/sim-engine/46904992e944167c81cbd472b4b17af44484fc2e8e2cfde6754b3771637586aa.json
4	sim-flight-control	4	multi-task LSTM	f	t	25c3832826da07d85630224a8f9fa11b92e384b3659db113a7d719726f794550	{}	models/sim-flight-control/b1a35edbd798660aaaf763f2c6072c7bc34618088ab4d31c05b696d35e256d69.json	models/sim-flight-control/aa941ecfa8c44d5ec425f74fdfec8f0185ea64af805447b898a8fa2147a6627f.json
5	sim-hydraulic	5	attention multi-task CNN	f	t	32dc22bb6db3fb94b40e8978398d560711899316586407dafecd1c3fdc509b45	{}	models/sim-hydraulic/4c77d4d22440795462a07308cc44e398d0f7dc245ba9685c84d492fec77b8d55.json	models/sim-hydraulic/bcdc810c5b341928effbb08e2895b21a8adf71cd044f6cbf4a113f2a7f08e32b.json
\.



COPY tailwatch_store.model_card (model_version, simulated, recordings, parts, tails, first_observed_at, last_observed_at, failures, groups_are, fitted_groups, held_out_recordings, refitted, previous_version, previous_groups, metric_names, calibration, influence_is) FROM stdin;
\.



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



COPY tailwatch_store.notice (kind, feed, subject, notice, since) FROM stdin;
\.



COPY tailwatch_store.outlook (night, feed, tail, "position", part, serial, part_number, status, last_data_at, scoring_id, observed_at, model_version, use_per_day, due_date, next_visit, next_visit_name, failure_probability, last_safe_visit, moved_days, moved_by, sooner_feed) FROM stdin;
2027-01-10	sim-engine	SIM-003	1	ESN-003102	ESN-003102	SIM-ENGINE	healthy	2027-01-09 17:38:00+00	97	2027-01-09 17:38:00+00	3	5	\N	2027-02-15	line check	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-003	2	ESN-003202	ESN-003202	SIM-ENGINE	healthy	2027-01-09 17:38:00+00	102	2027-01-09 17:38:00+00	3	5	\N	2027-02-15	line check	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-001	1	SIM-001/1	\N	\N	healthy	2027-01-09 17:58:00+00	77	2027-01-09 17:58:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-001	2	SIM-001/2	\N	\N	fault	2027-01-09 17:58:00+00	82	2027-01-09 17:58:00+00	3	5	2027-01-09	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-002	1	SIM-002/1	\N	\N	healthy	2027-01-09 18:24:00+00	87	2027-01-09 18:24:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-002	2	SIM-002/2	\N	\N	healthy	2027-01-09 18:24:00+00	92	2027-01-09 18:24:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-004	1	SIM-004/1	\N	\N	healthy	2027-01-09 19:45:00+00	107	2027-01-09 19:45:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-004	2	SIM-004/2	\N	\N	healthy	2027-01-09 19:45:00+00	112	2027-01-09 19:45:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-005	1	SIM-005/1	\N	\N	healthy	2027-01-09 18:31:00+00	117	2027-01-09 18:31:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-005	2	SIM-005/2	\N	\N	healthy	2027-01-09 18:31:00+00	122	2027-01-09 18:31:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-006	1	SIM-006/1	\N	\N	healthy	2027-01-09 18:37:00+00	127	2027-01-09 18:37:00+00	3	5	\N	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-engine	SIM-006	2	SIM-006/2	\N	\N	due	2027-01-09 18:37:00+00	132	2027-01-09 18:37:00+00	3	5	2027-01-30	\N	\N	\N	\N	\N	\N	\N
2027-01-10	sim-flight-control	SIM-003	1	SIM-003/1	\N	\N	healthy	2027-01-09 17:41:00+00	\N	2027-01-09 17:41:00+00	4	\N	\N	2027-02-15	line check	\N	\N	\N	\N	\N
2027-01-10	sim-apu	SIM-003	APU	APU-0003	APU-0003	SIM-APU	healthy	2027-01-09 17:13:02+00	\N	2027-01-09 17:13:02+00	1	\N	\N	2027-02-15	line check	\N	\N	\N	\N	\N
2027-01-10	sim-bearing	SIM-003	1	BRG-0031	BRG-0031	SIM-BEARING	unknown	2027-01-09 15:23:00+00	\N	2027-01-09 15:23:00+00	2	\N	\N	2027-02-15	line check	\N	\N	\N	\N	\N
2027-01-10	sim-bearing	SIM-003	2	BRG-0032	BRG-0032	SIM-BEARING	unknown	2027-01-09 15:23:00+00	\N	2027-01-09 15:23:00+00	2	\N	\N	2027-02-15	line check	\N	\N	\N	\N	\N
2027-01-10	sim-hydraulic	SIM-003	green	HYD-0003	HYD-0003	SIM-HYDRAULIC	fault	2027-01-09 17:28:00+00	\N	2027-01-09 17:28:00+00	5	\N	\N	2027-02-15	line check	\N	\N	\N	\N	\N
\.



COPY tailwatch_store.part_change (feed, part, since, change_id) FROM stdin;
\.



COPY tailwatch_store.plan (night, until, run_id) FROM stdin;
2027-01-10	infinity	2
\.



COPY tailwatch_store.position_state (feed, tail, "position", position_id, part, serial, part_number, removed, last_data_at, last_rejected_at, scoring_id, observed_at, model_version, run_id, passed, use_per_day, use_source, result_status, reason, life_scoring_id, life_observed_at) FROM stdin;
sim-engine	SIM-003	1	8	ESN-003102	ESN-003102	SIM-ENGINE	f	2027-01-09 17:38:00+00	\N	97	2027-01-09 17:38:00+00	3	2	t	5	recent flying	judged	\N	97	2027-01-09 17:38:00+00
sim-engine	SIM-003	2	9	ESN-003202	ESN-003202	SIM-ENGINE	f	2027-01-09 17:38:00+00	\N	102	2027-01-09 17:38:00+00	3	2	t	5	recent flying	judged	\N	102	2027-01-09 17:38:00+00
sim-engine	SIM-001	1	4	SIM-001/1	\N	\N	f	2027-01-09 17:58:00+00	\N	77	2027-01-09 17:58:00+00	3	2	t	5	recent flying	judged	\N	77	2027-01-09 17:58:00+00
sim-apu	SIM-003	APU	1	APU-0003	APU-0003	SIM-APU	f	2027-01-09 17:13:02+00	\N	4	2027-01-09 17:13:02+00	1	2	t	\N	\N	judged	\N	\N	\N
sim-bearing	SIM-003	1	2	BRG-0031	BRG-0031	SIM-BEARING	f	2027-01-09 15:23:00+00	\N	11	2027-01-09 15:23:00+00	2	2	\N	\N	\N	cannot tell	Vibration is high in this snapshot, but that has not lasted long enough to be called wear.	\N	\N
sim-bearing	SIM-003	2	3	BRG-0032	BRG-0032	SIM-BEARING	f	2027-01-09 15:23:00+00	\N	12	2027-01-09 15:23:00+00	2	2	\N	\N	\N	cannot tell	Vibration is raised, but its source is position 1, where it is stronger. That could hide a lesser defect here.	\N	\N
sim-engine	SIM-001	2	5	SIM-001/2	\N	\N	f	2027-01-09 17:58:00+00	\N	82	2027-01-09 17:58:00+00	3	2	f	5	recent flying	judged	\N	82	2027-01-09 17:58:00+00
sim-engine	SIM-002	1	6	SIM-002/1	\N	\N	f	2027-01-09 18:24:00+00	\N	87	2027-01-09 18:24:00+00	3	2	t	5	recent flying	judged	\N	87	2027-01-09 18:24:00+00
sim-engine	SIM-002	2	7	SIM-002/2	\N	\N	f	2027-01-09 18:24:00+00	\N	92	2027-01-09 18:24:00+00	3	2	t	5	recent flying	judged	\N	92	2027-01-09 18:24:00+00
sim-engine	SIM-004	1	10	SIM-004/1	\N	\N	f	2027-01-09 19:45:00+00	\N	107	2027-01-09 19:45:00+00	3	2	t	5	recent flying	judged	\N	107	2027-01-09 19:45:00+00
sim-engine	SIM-004	2	11	SIM-004/2	\N	\N	f	2027-01-09 19:45:00+00	\N	112	2027-01-09 19:45:00+00	3	2	t	5	recent flying	judged	\N	112	2027-01-09 19:45:00+00
sim-engine	SIM-005	1	12	SIM-005/1	\N	\N	f	2027-01-09 18:31:00+00	\N	117	2027-01-09 18:31:00+00	3	2	t	5	recent flying	judged	\N	117	2027-01-09 18:31:00+00
sim-engine	SIM-005	2	13	SIM-005/2	\N	\N	f	2027-01-09 18:31:00+00	\N	122	2027-01-09 18:31:00+00	3	2	t	5	recent flying	judged	\N	122	2027-01-09 18:31:00+00
sim-engine	SIM-006	1	14	SIM-006/1	\N	\N	f	2027-01-09 18:37:00+00	\N	127	2027-01-09 18:37:00+00	3	2	t	5	recent flying	judged	\N	127	2027-01-09 18:37:00+00
sim-engine	SIM-006	2	15	SIM-006/2	\N	\N	f	2027-01-09 18:37:00+00	\N	132	2027-01-09 18:37:00+00	3	2	t	5	recent flying	judged	\N	132	2027-01-09 18:37:00+00
sim-flight-control	SIM-003	1	16	SIM-003/1	\N	\N	f	2027-01-09 17:41:00+00	\N	133	2027-01-09 17:41:00+00	4	2	t	\N	\N	judged	\N	\N	\N
sim-hydraulic	SIM-003	green	17	HYD-0003	HYD-0003	SIM-HYDRAULIC	f	2027-01-09 17:28:00+00	\N	137	2027-01-09 17:28:00+00	5	2	f	\N	\N	judged	\N	\N	\N
\.



COPY tailwatch_store.problem (file_id, source_row, column_name, action, count, reason) FROM stdin;
\.



COPY tailwatch_store.promotion (promotion_id, feed, model_version, replaced_version, action, actor, effective_at) FROM stdin;
1	sim-apu	1	\N	gate	root	2027-01-10 03:37:52.571585+00
2	sim-bearing	2	\N	gate	root	2027-01-10 03:38:22.360746+00
3	sim-engine	3	\N	gate	root	2027-01-10 03:39:23.969124+00
4	sim-flight-control	4	\N	gate	root	2027-01-10 03:39:32.705301+00
5	sim-hydraulic	5	\N	gate	root	2027-01-10 03:39:37.053233+00
\.



COPY tailwatch_store.q_value (training_id, q_state, q_action, q_value) FROM stdin;
\.



COPY tailwatch_store.recording (recording_id, position_id, observed_at, accepted, file_id, source_row, batch_id, slot, sample_count, content_hash, withdrawn, run_id, retired_run_id, missing_share, source_samples, first_file_id, reported_serial) FROM stdin;
1	1	2027-01-09 08:13:02+00	t	9	4	1	0	97	5996094506748513337	f	1	\N	0	97	\N	\N
2	1	2027-01-09 11:13:02+00	t	10	4	1	1	97	-5269618732843310540	f	1	\N	0	97	\N	\N
3	1	2027-01-09 14:13:02+00	t	11	4	1	2	97	-4638099846789914001	f	1	\N	0	97	\N	\N
4	1	2027-01-09 17:13:02+00	t	12	4	1	3	97	-1452020483118833745	f	1	\N	0	97	\N	\N
5	2	2027-01-08 06:23:00+00	t	13	2	2	0	1	-7054693900985733669	f	1	\N	0	1	\N	\N
6	3	2027-01-08 06:23:00+00	t	13	2	2	1	1	6488533481299060326	f	1	\N	0	1	\N	\N
7	2	2027-01-08 15:23:00+00	t	14	2	2	2	1	2658533460882657472	f	1	\N	0	1	\N	\N
8	3	2027-01-08 15:23:00+00	t	14	2	2	3	1	4587195201665126303	f	1	\N	0	1	\N	\N
9	2	2027-01-09 06:23:00+00	t	15	2	2	4	1	-5411558108282089227	f	1	\N	0	1	\N	\N
10	3	2027-01-09 06:23:00+00	t	15	2	2	5	1	1639176600588726764	f	1	\N	0	1	\N	\N
11	2	2027-01-09 15:23:00+00	t	16	2	2	6	1	-2076927917171115251	f	1	\N	0	1	\N	\N
12	3	2027-01-09 15:23:00+00	t	16	2	2	7	1	-4279535933689097113	f	1	\N	0	1	\N	\N
13	4	2027-01-08 05:58:00+00	t	17	2	3	0	1	7671716538180932698	f	1	\N	0	1	\N	\N
14	4	2027-01-08 08:58:00+00	t	17	3	3	1	1	-4055827936169529901	f	1	\N	0	1	\N	\N
15	4	2027-01-08 11:58:00+00	t	17	4	3	2	1	-1065235121076943679	f	1	\N	0	1	\N	\N
16	4	2027-01-08 14:58:00+00	t	17	5	3	3	1	-745924877015798349	f	1	\N	0	1	\N	\N
17	4	2027-01-08 17:58:00+00	t	17	6	3	4	1	-2055713731107748304	f	1	\N	0	1	\N	\N
18	5	2027-01-08 05:58:00+00	t	17	7	3	5	1	4252146540439867852	f	1	\N	0	1	\N	\N
19	5	2027-01-08 08:58:00+00	t	17	8	3	6	1	-267077241502222526	f	1	\N	0	1	\N	\N
20	5	2027-01-08 11:58:00+00	t	17	9	3	7	1	-2702372761872748224	f	1	\N	0	1	\N	\N
21	5	2027-01-08 14:58:00+00	t	17	10	3	8	1	-9080026744390700844	f	1	\N	0	1	\N	\N
22	5	2027-01-08 17:58:00+00	t	17	11	3	9	1	-8385824672361184626	f	1	\N	0	1	\N	\N
23	6	2027-01-08 06:24:00+00	t	17	12	3	10	1	8253140851933613713	f	1	\N	0	1	\N	\N
24	6	2027-01-08 09:24:00+00	t	17	13	3	11	1	2832116005993852366	f	1	\N	0	1	\N	\N
25	6	2027-01-08 12:24:00+00	t	17	14	3	12	1	-5899612514440658237	f	1	\N	0	1	\N	\N
26	6	2027-01-08 15:24:00+00	t	17	15	3	13	1	-8918436021630964646	f	1	\N	0	1	\N	\N
27	6	2027-01-08 18:24:00+00	t	17	16	3	14	1	9163206342472579738	f	1	\N	0	1	\N	\N
28	7	2027-01-08 06:24:00+00	t	17	17	3	15	1	738285919950398308	f	1	\N	0	1	\N	\N
29	7	2027-01-08 09:24:00+00	t	17	18	3	16	1	6396065044508888445	f	1	\N	0	1	\N	\N
30	7	2027-01-08 12:24:00+00	t	17	19	3	17	1	-2317183590282806848	f	1	\N	0	1	\N	\N
31	7	2027-01-08 15:24:00+00	t	17	20	3	18	1	-6606949891572582717	f	1	\N	0	1	\N	\N
32	7	2027-01-08 18:24:00+00	t	17	21	3	19	1	925646933045221646	f	1	\N	0	1	\N	\N
33	8	2027-01-08 05:38:00+00	t	17	22	3	20	1	8015811477004065068	f	1	\N	0	1	\N	\N
34	8	2027-01-08 08:38:00+00	t	17	23	3	21	1	-7104313676352214856	f	1	\N	0	1	\N	\N
35	8	2027-01-08 11:38:00+00	t	17	24	3	22	1	-6735151039631458853	f	1	\N	0	1	\N	\N
36	8	2027-01-08 14:38:00+00	t	17	25	3	23	1	-2382477576024334178	f	1	\N	0	1	\N	\N
37	8	2027-01-08 17:38:00+00	t	17	26	3	24	1	-1211552139077647749	f	1	\N	0	1	\N	\N
38	9	2027-01-08 05:38:00+00	t	17	27	3	25	1	6471845446767164382	f	1	\N	0	1	\N	\N
39	9	2027-01-08 08:38:00+00	t	17	28	3	26	1	8608462558795305398	f	1	\N	0	1	\N	\N
40	9	2027-01-08 11:38:00+00	t	17	29	3	27	1	6618691596240215239	f	1	\N	0	1	\N	\N
41	9	2027-01-08 14:38:00+00	t	17	30	3	28	1	3560355313234217143	f	1	\N	0	1	\N	\N
42	9	2027-01-08 17:38:00+00	t	17	31	3	29	1	-383369601343112444	f	1	\N	0	1	\N	\N
43	10	2027-01-08 07:45:00+00	t	17	32	3	30	1	8524474742365833869	f	1	\N	0	1	\N	\N
44	10	2027-01-08 10:45:00+00	t	17	33	3	31	1	4499358166725243523	f	1	\N	0	1	\N	\N
45	10	2027-01-08 13:45:00+00	t	17	34	3	32	1	-6081360481236863183	f	1	\N	0	1	\N	\N
46	10	2027-01-08 16:45:00+00	t	17	35	3	33	1	1953545955422612274	f	1	\N	0	1	\N	\N
47	10	2027-01-08 19:45:00+00	t	17	36	3	34	1	-6453805903581605733	f	1	\N	0	1	\N	\N
48	11	2027-01-08 07:45:00+00	t	17	37	3	35	1	-3132549453103967126	f	1	\N	0	1	\N	\N
49	11	2027-01-08 10:45:00+00	t	17	38	3	36	1	5845968046780398274	f	1	\N	0	1	\N	\N
50	11	2027-01-08 13:45:00+00	t	17	39	3	37	1	-8359740835525341640	f	1	\N	0	1	\N	\N
51	11	2027-01-08 16:45:00+00	t	17	40	3	38	1	-7762194281542681970	f	1	\N	0	1	\N	\N
52	11	2027-01-08 19:45:00+00	t	17	41	3	39	1	-4893575345977605970	f	1	\N	0	1	\N	\N
53	12	2027-01-08 06:31:00+00	t	17	42	3	40	1	-9083606347620129435	f	1	\N	0	1	\N	\N
54	12	2027-01-08 09:31:00+00	t	17	43	3	41	1	-4011604990085010105	f	1	\N	0	1	\N	\N
55	12	2027-01-08 12:31:00+00	t	17	44	3	42	1	2753186097231931816	f	1	\N	0	1	\N	\N
56	12	2027-01-08 15:31:00+00	t	17	45	3	43	1	8966451272363675081	f	1	\N	0	1	\N	\N
57	12	2027-01-08 18:31:00+00	t	17	46	3	44	1	-1751445031664817109	f	1	\N	0	1	\N	\N
58	13	2027-01-08 06:31:00+00	t	17	47	3	45	1	7829858372315040872	f	1	\N	0	1	\N	\N
59	13	2027-01-08 09:31:00+00	t	17	48	3	46	1	2803276648588989396	f	1	\N	0	1	\N	\N
60	13	2027-01-08 12:31:00+00	t	17	49	3	47	1	5989486988469041387	f	1	\N	0	1	\N	\N
61	13	2027-01-08 15:31:00+00	t	17	50	3	48	1	5837609513567816199	f	1	\N	0	1	\N	\N
62	13	2027-01-08 18:31:00+00	t	17	51	3	49	1	2572193614877699225	f	1	\N	0	1	\N	\N
63	14	2027-01-08 06:37:00+00	t	17	52	3	50	1	-8809412928810342968	f	1	\N	0	1	\N	\N
64	14	2027-01-08 09:37:00+00	t	17	53	3	51	1	-1878555616429754904	f	1	\N	0	1	\N	\N
65	14	2027-01-08 12:37:00+00	t	17	54	3	52	1	4051348346628743116	f	1	\N	0	1	\N	\N
66	14	2027-01-08 15:37:00+00	t	17	55	3	53	1	-7557502260507009058	f	1	\N	0	1	\N	\N
67	14	2027-01-08 18:37:00+00	t	17	56	3	54	1	-2169291969766335707	f	1	\N	0	1	\N	\N
68	15	2027-01-08 06:37:00+00	t	17	57	3	55	1	5533802581291062009	f	1	\N	0	1	\N	\N
69	15	2027-01-08 09:37:00+00	t	17	58	3	56	1	5088465662085969016	f	1	\N	0	1	\N	\N
70	15	2027-01-08 12:37:00+00	t	17	59	3	57	1	-1566788317945327228	f	1	\N	0	1	\N	\N
71	15	2027-01-08 15:37:00+00	t	17	60	3	58	1	1503813213354837483	f	1	\N	0	1	\N	\N
72	15	2027-01-08 18:37:00+00	t	17	61	3	59	1	-3453470853153597436	f	1	\N	0	1	\N	\N
73	4	2027-01-09 05:58:00+00	t	18	2	3	60	1	7663195999421912728	f	1	\N	0	1	\N	\N
74	4	2027-01-09 08:58:00+00	t	18	3	3	61	1	3299839668565885889	f	1	\N	0	1	\N	\N
75	4	2027-01-09 11:58:00+00	t	18	4	3	62	1	7230963904830298016	f	1	\N	0	1	\N	\N
76	4	2027-01-09 14:58:00+00	t	18	5	3	63	1	-8908384132105798089	f	1	\N	0	1	\N	\N
77	4	2027-01-09 17:58:00+00	t	18	6	3	64	1	5579276979598470060	f	1	\N	0	1	\N	\N
78	5	2027-01-09 05:58:00+00	t	18	7	3	65	1	2008130677231445016	f	1	\N	0	1	\N	\N
79	5	2027-01-09 08:58:00+00	t	18	8	3	66	1	5880728277964574356	f	1	\N	0	1	\N	\N
80	5	2027-01-09 11:58:00+00	t	18	9	3	67	1	-8982210523523395735	f	1	\N	0	1	\N	\N
81	5	2027-01-09 14:58:00+00	t	18	10	3	68	1	-4140678042938589560	f	1	\N	0	1	\N	\N
82	5	2027-01-09 17:58:00+00	t	18	11	3	69	1	-2041522968641334545	f	1	\N	0	1	\N	\N
83	6	2027-01-09 06:24:00+00	t	18	12	3	70	1	7237338710813398398	f	1	\N	0	1	\N	\N
84	6	2027-01-09 09:24:00+00	t	18	13	3	71	1	4931346914802445083	f	1	\N	0	1	\N	\N
85	6	2027-01-09 12:24:00+00	t	18	14	3	72	1	6580734557298034830	f	1	\N	0	1	\N	\N
86	6	2027-01-09 15:24:00+00	t	18	15	3	73	1	-1487867034971217661	f	1	\N	0	1	\N	\N
87	6	2027-01-09 18:24:00+00	t	18	16	3	74	1	701133751764758193	f	1	\N	0	1	\N	\N
88	7	2027-01-09 06:24:00+00	t	18	17	3	75	1	-5755791578807221116	f	1	\N	0	1	\N	\N
89	7	2027-01-09 09:24:00+00	t	18	18	3	76	1	-9059776434707465512	f	1	\N	0	1	\N	\N
90	7	2027-01-09 12:24:00+00	t	18	19	3	77	1	8906983102227203248	f	1	\N	0	1	\N	\N
91	7	2027-01-09 15:24:00+00	t	18	20	3	78	1	810723698366436788	f	1	\N	0	1	\N	\N
92	7	2027-01-09 18:24:00+00	t	18	21	3	79	1	2823284895686183745	f	1	\N	0	1	\N	\N
93	8	2027-01-09 05:38:00+00	t	18	22	3	80	1	-5687751170118404222	f	1	\N	0	1	\N	\N
94	8	2027-01-09 08:38:00+00	t	18	23	3	81	1	6193552981401508192	f	1	\N	0	1	\N	\N
95	8	2027-01-09 11:38:00+00	t	18	24	3	82	1	-6978914270296480045	f	1	\N	0	1	\N	\N
96	8	2027-01-09 14:38:00+00	t	18	25	3	83	1	-6735847145353032115	f	1	\N	0	1	\N	\N
97	8	2027-01-09 17:38:00+00	t	18	26	3	84	1	4358667171243073792	f	1	\N	0	1	\N	\N
98	9	2027-01-09 05:38:00+00	t	18	27	3	85	1	2901166474750513129	f	1	\N	0	1	\N	\N
99	9	2027-01-09 08:38:00+00	t	18	28	3	86	1	6338993740818232234	f	1	\N	0	1	\N	\N
100	9	2027-01-09 11:38:00+00	t	18	29	3	87	1	-2511394462935655092	f	1	\N	0	1	\N	\N
101	9	2027-01-09 14:38:00+00	t	18	30	3	88	1	-1324616234150411034	f	1	\N	0	1	\N	\N
102	9	2027-01-09 17:38:00+00	t	18	31	3	89	1	-7945417562879081381	f	1	\N	0	1	\N	\N
103	10	2027-01-09 07:45:00+00	t	18	32	3	90	1	5877820145225699439	f	1	\N	0	1	\N	\N
104	10	2027-01-09 10:45:00+00	t	18	33	3	91	1	-8022688295841162788	f	1	\N	0	1	\N	\N
105	10	2027-01-09 13:45:00+00	t	18	34	3	92	1	-7324941271845228007	f	1	\N	0	1	\N	\N
106	10	2027-01-09 16:45:00+00	t	18	35	3	93	1	6758117761143497993	f	1	\N	0	1	\N	\N
107	10	2027-01-09 19:45:00+00	t	18	36	3	94	1	-4637493105043327125	f	1	\N	0	1	\N	\N
108	11	2027-01-09 07:45:00+00	t	18	37	3	95	1	-4207442236407520551	f	1	\N	0	1	\N	\N
109	11	2027-01-09 10:45:00+00	t	18	38	3	96	1	-3596518968786796759	f	1	\N	0	1	\N	\N
110	11	2027-01-09 13:45:00+00	t	18	39	3	97	1	3755616491236190091	f	1	\N	0	1	\N	\N
111	11	2027-01-09 16:45:00+00	t	18	40	3	98	1	4382311944586476991	f	1	\N	0	1	\N	\N
112	11	2027-01-09 19:45:00+00	t	18	41	3	99	1	1976579815365189940	f	1	\N	0	1	\N	\N
113	12	2027-01-09 06:31:00+00	t	18	42	3	100	1	4891791567961981328	f	1	\N	0	1	\N	\N
114	12	2027-01-09 09:31:00+00	t	18	43	3	101	1	-1711430589041853367	f	1	\N	0	1	\N	\N
115	12	2027-01-09 12:31:00+00	t	18	44	3	102	1	-6238897030364849930	f	1	\N	0	1	\N	\N
116	12	2027-01-09 15:31:00+00	t	18	45	3	103	1	-6298172380707918340	f	1	\N	0	1	\N	\N
117	12	2027-01-09 18:31:00+00	t	18	46	3	104	1	-3785614704927873491	f	1	\N	0	1	\N	\N
118	13	2027-01-09 06:31:00+00	t	18	47	3	105	1	8819379034564125400	f	1	\N	0	1	\N	\N
119	13	2027-01-09 09:31:00+00	t	18	48	3	106	1	2153073683959846438	f	1	\N	0	1	\N	\N
120	13	2027-01-09 12:31:00+00	t	18	49	3	107	1	-6736422418874306243	f	1	\N	0	1	\N	\N
121	13	2027-01-09 15:31:00+00	t	18	50	3	108	1	-4730430259717970557	f	1	\N	0	1	\N	\N
122	13	2027-01-09 18:31:00+00	t	18	51	3	109	1	6128629451093470140	f	1	\N	0	1	\N	\N
123	14	2027-01-09 06:37:00+00	t	18	52	3	110	1	-895970086074907766	f	1	\N	0	1	\N	\N
124	14	2027-01-09 09:37:00+00	t	18	53	3	111	1	-4964784721484102265	f	1	\N	0	1	\N	\N
125	14	2027-01-09 12:37:00+00	t	18	54	3	112	1	2201059614206628618	f	1	\N	0	1	\N	\N
126	14	2027-01-09 15:37:00+00	t	18	55	3	113	1	-2512468551248407177	f	1	\N	0	1	\N	\N
127	14	2027-01-09 18:37:00+00	t	18	56	3	114	1	-1670526909159836180	f	1	\N	0	1	\N	\N
128	15	2027-01-09 06:37:00+00	t	18	57	3	115	1	8276764132153206082	f	1	\N	0	1	\N	\N
129	15	2027-01-09 09:37:00+00	t	18	58	3	116	1	-6502771533492093306	f	1	\N	0	1	\N	\N
130	15	2027-01-09 12:37:00+00	t	18	59	3	117	1	8680398119298404610	f	1	\N	0	1	\N	\N
131	15	2027-01-09 15:37:00+00	t	18	60	3	118	1	-4851005518711005998	f	1	\N	0	1	\N	\N
132	15	2027-01-09 18:37:00+00	t	18	61	3	119	1	7818641679467892706	f	1	\N	0	1	\N	\N
133	16	2027-01-09 17:41:00+00	t	19	182	4	0	1119	7797642215628164045	f	1	\N	0.00015541827	1119	\N	\N
134	17	2027-01-09 08:28:00+00	t	20	2	5	0	60	7296812083245477338	f	1	\N	0	6000	\N	\N
135	17	2027-01-09 11:28:00+00	t	21	2	5	1	60	-1893348047098617767	f	1	\N	0	6000	\N	\N
136	17	2027-01-09 14:28:00+00	t	22	2	5	2	60	-642677633956264410	f	1	\N	0	6000	\N	\N
137	17	2027-01-09 17:28:00+00	t	23	2	5	3	60	-3454154235589631478	f	1	\N	0	6000	\N	\N
\.



COPY tailwatch_store.run (run_id, kind, as_of, airflow_run_id, feeds, status, started_at, finished_at, lock_key, closed_at) FROM stdin;
1	night	\N	\N	{sim-apu,sim-bearing,sim-engine,sim-flight-control,sim-hydraulic}	succeeded	2027-01-10 03:39:40.204262+00	2027-01-10 03:39:49.168452+00	7784234128804748788	2027-01-10 03:39:49.168452+00
2	night	\N	\N	{sim-apu,sim-bearing,sim-engine,sim-flight-control,sim-hydraulic}	succeeded	2027-01-10 03:39:49.517115+00	2027-01-10 03:39:56.759434+00	3264081928109485966	2027-01-10 03:39:56.759434+00
\.



COPY tailwatch_store.schema_object (kind, name, digest) FROM stdin;
view	tailwatch_store.clock	17461c4d3a9b8cdb78b9c165fe9bf383
view	tailwatch_store.component_state	925b9052f37dd6d73da7acd359ee9767
view	tailwatch_store.current_scoring	7c956dbb4bc3f1ceba58bf2eb1cc76cb
view	tailwatch_store.grouped_alert	6cc5d27fe81b3f29d71bee0759e8c36a
view	tailwatch_store.held_recording	ea38bbe5a06c78c073a1655b182c94e1
view	tailwatch.drift	72eb90ec969ebe881b2bdbcdea81e067
view	tailwatch_store.feed_pair	4a4b79a6d9ff6d9a8a734bb25a6f5a19
view	tailwatch.feed_events	5b319a1d222ebde0d61daee891b5ba1d
view	tailwatch.file_events	33d48774c52c0464b5a2fa6ad83be7e5
view	tailwatch.files	36257d575613acebb593c159d92bccda
view	tailwatch_store.judged_life	c86592cc4a36e9f012f80aa7a1f83ab3
view	tailwatch_store.live_model	3e23c895975460931145400a9e06a68a
view	tailwatch.gate_checks	9b93100df557bdad18fa538d9f27f8b4
view	tailwatch.input_changes	431c272b89ea6d8ca63424dd086945ce
view	tailwatch_store.inspection	2208740a7006ecf30012f8eb2c9215db
view	tailwatch_store.maintenance_record	08052a9e7f9210d99fa1b16e307c7297
view	tailwatch.model_influence	f15e36ff42fdb60e22e498329fb6d335
view	tailwatch.model_metrics	ea33d529bd69c127a9e22cb86fdbf197
view	tailwatch.model_labels	f7fa7a5d8155b29ce4bfdc683bcd6da9
view	tailwatch.nights	5fe3f03f17771ac8ad77323153e4c832
view	tailwatch.q_values	d0b6a0002db32d663da0b9310f3adc57
view	tailwatch.reported_serials	47ff3d6bef21586ad6b328b768725b54
view	tailwatch.runs	553a1a67001507e7dd2680fa71e35673
view	tailwatch_store.simulated_part	c883fe581e738353b4b8c0219d1dcfc2
view	tailwatch.stages	55410f6209b2e8a48b244e4b2509c637
view	tailwatch_store.stock	cddcb0550f0f23dda1ad0481aa486e20
view	tailwatch_store.batch_in_other_units	89a88f738703d6327b684d37ad796048
view	tailwatch_store.installation	d3db2eb5a93b3da8111ddb5ba7d24583
view	tailwatch_store.visit	0bdabac8c9c6f639ae9f42511545432b
view	tailwatch_store.unconfirmed_change	c5dcd7be8a164443a763714f486157ea
view	tailwatch_store.utilisation	a0a97d60a5213bb83964ac8e4378884e
view	tailwatch_store.maintenance_event	31e264fe4f6f93f5f4379eb058ef70a2
view	tailwatch.trainings	3c0afec0167f24d1903ca15ae45de152
view	tailwatch.trials	65837375799d7cac6abe75855641df13
view	tailwatch.unused	6f38445f0a56286efc7abbc831c962a1
view	tailwatch.validations	0898fe0f01ea936ead9c677d5f8186fb
view	tailwatch_store.evidence_recording	36536f381dd3a072475ee8eae5ba07f0
view	tailwatch.alert_charts	87cb8d4e3a046bc4f7042aea8a000dfe
view	tailwatch.alert_events	bd3364bfedd48d95770313a0ddc026f9
view	tailwatch.alerts	29a733a627bb2d132b92cadd1bb0980d
view	tailwatch.failures	563115d837094fd64ee147580587a7e7
view	tailwatch_store.alert_closure	483910c0d69cae1400d1ebf18332e85b
view	tailwatch_store.same_part	de8fbb19f4b322f7466a10e46c327703
view	tailwatch.fleet_history	682bcbe94002b80cd884419fccaf8236
view	tailwatch.rul	d5ff1b1c45309ee244ffb634ff04a336
view	tailwatch.models	dd5c7a57f111e198894cf896a41920fe
view	tailwatch.inspections	889d207d7a816585267f093530046033
view	tailwatch_store.inspection_fit	b3f7ad7ad04eab6418e7a8b7d99dcf20
view	tailwatch_store.maintenance_fit	7ed7be6ebacbe9e19de497ecb1b94837
view	tailwatch.weibull_lives	0d9201f60bfe3d7beb4e611413127b49
view	tailwatch.stock	79d05043f0bd5ec11f849e7e956525af
view	tailwatch_store.on_hand	7e85b4aeb577dbfd2dd5cee124026842
view	tailwatch_store.current_recording	0aa73874320ddd633ef3ede6a2fcf9f8
view	tailwatch_store.classified_installation	6c882964f090901aa1be8bf2066b3ad0
view	tailwatch_store.installation_system	dd1d932a7a7fb5b524c31f0837b0d830
view	tailwatch_store.coming_visit	2f67a341694df2b82c72726a6f94f343
view	tailwatch.visits	a840f5c8cf1b7bdcb5c22d3260561781
view	tailwatch_store.file_notice	0a3bd47481764449c22f97489f6318bf
view	tailwatch_store.flown_period	931e6958eb8f67d11705306ba55bc0b4
view	tailwatch.utilisation	4249d208a187082f153ccc16c03f6e0d
view	tailwatch.track_record	54d1b789215ca89453ee344fb08ebfce
view	tailwatch.fleet_status	c88b16d5566e0d4aff23681acfa3f8ae
view	tailwatch.due_dates	493dda5654211183374000623d1998e3
view	tailwatch.model_cards	9c0a5e85791f48ca613c4217294e9e39
view	tailwatch_store.confirmed_state	2ff745287f33604eb8c60c23b49a951f
view	tailwatch.maintenance	5a5049409b3b99dc185240af0cc24539
view	tailwatch.spares	087e79e91ac213e782eb1c24a31b317c
view	tailwatch.worklist	14082b6329dc28331f6c71a501d6578d
view	tailwatch_store.attributed_recording	f4418c2ecfc7cd9b1f404275e5a9a83e
view	tailwatch_store.usable_recording	f17868b8aabf321f980ab1c311beefce
view	tailwatch.washes	907841737546b0398e7dc67e516cbdfa
view	tailwatch_store.time_on_wing	0b033610a43d4f70b9e3d917d37c272d
view	tailwatch.installations	16860cfefee240d208a0242fd409961f
view	tailwatch_store.installation_feed	d77d6dfcb731307f4693841841f8899e
view	tailwatch_store.unplaced_record	42a307deaf352836d121207d1f66d4e1
view	tailwatch.notices	2ba86c8fd2084fcb1cc0cd3f97b489c6
view	tailwatch_store.hours_flown	72afe3cf056ad3c62dd4e39e3873ca17
view	tailwatch_store.planned_use	13f3e56e9da31721b6b5625f410c7456
view	tailwatch_store.scored_recording	a06b41710e3d72864c84692685ef7948
view	tailwatch.removal_rates	d8dcbef176e015ad38757168610e65f0
view	tailwatch.removals	07b20cf53aebabc307a518c5d75650e3
view	tailwatch.whereabouts	2751a976feac5e3d89a48b409c7835a3
view	tailwatch.problems	cc564f4f37841fec2dee0084839665db
view	tailwatch.reliability	20afa60c3c5f6006f4019606dc799520
view	tailwatch.faults	b18b46fd4662bf2aa27f5c79bce187d8
view	tailwatch.measurements	1495a5afbd7ff21693795d0edf50a2ca
view	tailwatch.rul_history	ae93134497e0c507700ba5c2f345572a
view	tailwatch.trends	35d20821a3b5963857689ba0a1cb31af
routine	tailwatch.accept_input_change	e735c48280dcb8c5c639730a40f2538e
routine	tailwatch.ack_alert	7e856bdb5611bf590afc70466956bfe2
routine	tailwatch.close_alert	eafd2e1e84175350222a9d7583dc3884
routine	tailwatch.snooze_alert	1c1ee320ba0eb36e5b59e22ea5acbca9
routine	tailwatch_store.analyse_if_grown	830bb969566e8fbb597d5d4b4f360243
routine	tailwatch_store.confirmed_labels	2cdda0ddd199eac31710865e34540465
routine	tailwatch_store.grant_reading	a1d0a2d249c077d7097588baf1aeafff
routine	tailwatch_store.hours_until	19211713a5a9e98f7833011b35972114
routine	tailwatch_store.known_file	0f0d4d5c3e69eae9e2976a3a1f707fee
routine	tailwatch_store.last_judged_life	6aaedbd41cc2673775a95891bf9b9997
routine	tailwatch_store.life_basis	cf08116ac2d51473b0cf5a469fc17e1e
routine	tailwatch_store.lock_alert	893620d1e5ba1df9f0b194af5d1807b1
routine	tailwatch_store.log_alert	1167d1b6b4f33429b3e834dfd30ca40f
routine	tailwatch_store.note_changes	68565d961ad530a70482f519e433fbe2
routine	tailwatch_store.rebuild_installation_periods	ec6c174b30eb874b7fcbc39935dd34e3
routine	tailwatch_store.refresh_feed	923ed2e459828e283488c456c6222b0f
routine	tailwatch_store.refresh_verdicts	5049361b39768c9a8529735616396cdb
routine	tailwatch_store.respell_tails	72f4187d82caccd31527b53656709d85
routine	tailwatch_store.retire_feed	2577b8b5d6d99e0f1a618c4a2e725102
routine	tailwatch_store.set_default_rights	022b34451d13e8e20a081a5b13121a22
routine	tailwatch_store.store_feed_installations	3b7a175122d580ca8a428d63ae5e2922
routine	tailwatch_store.store_feed_maintenance	eaa28d5f399ead664a7200029da081d9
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
index	tailwatch_store.finding_scoring_id_idx	
table	tailwatch_store.position_state	
index	tailwatch_store.held_span_pkey	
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
table	tailwatch_store.installation_period	
index	tailwatch_store.installation_period_pkey	
index	tailwatch_store.installation_period_feed_part_idx	
table	tailwatch_store.trend_baseline	
index	tailwatch_store.trend_baseline_pkey	
table	tailwatch_store.trend	
index	tailwatch_store.trend_scoring_id_idx	
table	tailwatch_store.trend_state	
index	tailwatch_store.trend_state_pkey	
table	tailwatch_store.finding	
table	tailwatch_store.life	
table	tailwatch_store.recording	
index	tailwatch_store.maintenance_row_pkey	
table	tailwatch_store.maintenance_row	
table	tailwatch_store.feed_maintenance	
index	tailwatch_store.feed_maintenance_feed_part_done_at_idx	
table	tailwatch_store.alert	
index	tailwatch_store.alert_group_id_idx	
index	tailwatch_store.finding_scoring_id_idx1	
table	tailwatch_store.feed	
table	tailwatch_store.outlook	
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
column	tailwatch_store.installation_period.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.position_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.installation_period.part	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.serial	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.part_number	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.installation_period.until	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.installation_period.removal_reason	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.installation_period.certain_since	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.trend_baseline.baseline_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.trend_baseline.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.trend_baseline.signature	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.trend_baseline.effective_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.trend_baseline.recordings	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.trend_baseline.fitted	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.trend_baseline.worse	cd8a1292080b231b3e9a85d440b02023
column	tailwatch_store.trend_baseline.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.trend.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.trend.parameter	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.trend.unit	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.trend.value	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.trend.expected	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.trend.smoothed	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.trend.shift	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.trend_state.scoring_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.trend_state.state	cd8a1292080b231b3e9a85d440b02023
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
column	tailwatch_store.finding.confirmed	84e2c64f38f78ba3ea5c905ab5a2da27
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
column	tailwatch_store.life.limit_of	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.life.due_within	33ffeed121e02ad72d67346863c94b2f
column	tailwatch_store.life.distorted_since	78a4814f9534f1fcc5c04078c5611170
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
column	tailwatch_store.recording.reported_serial	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.row_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.maintenance_row.row_key	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.system	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.ata_chapter	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.tail	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.position	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.done_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.maintenance_row.done_at_is_day	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.maintenance_row.action	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.note	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.maintenance_row.file_id	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.maintenance_row.source_row	428fda282c5955ae90508b5edf6812cf
column	tailwatch_store.maintenance_row.run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.maintenance_row.retired_run_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.feed_maintenance.feed	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_maintenance.position_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.feed_maintenance.part	1cb251ec0d568de6a929b520c4aed8d1
column	tailwatch_store.feed_maintenance.done_at	78a4814f9534f1fcc5c04078c5611170
column	tailwatch_store.feed_maintenance.done_at_is_day	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.feed_maintenance.action	1cb251ec0d568de6a929b520c4aed8d1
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
column	tailwatch_store.alert.group_id	157db7df530023575515d366c9b672e8
column	tailwatch_store.alert.confirmed	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.alert.on_wing	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.alert.causes	a5b6c7aec22eec94d8bb631f0d5704a6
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
column	tailwatch_store.feed.one_alert_per_part	84e2c64f38f78ba3ea5c905ab5a2da27
column	tailwatch_store.feed.limit_action	1cb251ec0d568de6a929b520c4aed8d1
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
column	tailwatch_store.outlook.sooner_feed	1cb251ec0d568de6a929b520c4aed8d1
\.



COPY tailwatch_store.scoring (scoring_id, recording_id, model_version, basis, passed, run_id, retired_run_id) FROM stdin;
1	1	1	1	t	2	\N
2	2	1	1	t	2	\N
3	3	1	1	t	2	\N
4	4	1	1	t	2	\N
5	5	2	3	\N	2	\N
6	6	2	3	\N	2	\N
7	7	2	3	\N	2	\N
8	8	2	3	\N	2	\N
9	9	2	3	\N	2	\N
10	10	2	3	\N	2	\N
11	11	2	3	\N	2	\N
12	12	2	3	\N	2	\N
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
133	133	4	17	t	2	\N
81	81	3	9	f	2	\N
82	82	3	9	f	2	\N
134	134	5	0	f	2	\N
135	135	5	0	f	2	\N
136	136	5	0	f	2	\N
137	137	5	0	f	2	\N
\.



COPY tailwatch_store.stage (stage_id, run_id, stage, feed, shard, status, summary, started_at, finished_at) FROM stdin;
1	1	records	\N	\N	succeeded	8 files: 8 accepted	2027-01-10 03:39:40.25867+00	2027-01-10 03:39:41.973846+00
2	1	queue	sim-apu	\N	succeeded	new files in 1 shard	2027-01-10 03:39:42.032202+00	2027-01-10 03:39:42.088247+00
3	1	queue	sim-bearing	\N	succeeded	new files in 1 shard	2027-01-10 03:39:42.138156+00	2027-01-10 03:39:42.174437+00
4	1	queue	sim-engine	\N	succeeded	new files in 1 shard	2027-01-10 03:39:42.201507+00	2027-01-10 03:39:42.232847+00
5	1	queue	sim-flight-control	\N	succeeded	new files in 1 shard	2027-01-10 03:39:42.263565+00	2027-01-10 03:39:42.303436+00
6	1	queue	sim-hydraulic	\N	succeeded	new files in 1 shard	2027-01-10 03:39:42.330361+00	2027-01-10 03:39:42.36918+00
7	1	ingest	sim-apu	1	succeeded	4 files: 4 read	2027-01-10 03:39:42.500146+00	2027-01-10 03:39:42.817612+00
8	1	ingest	sim-bearing	1	succeeded	4 files: 4 read	2027-01-10 03:39:42.585493+00	2027-01-10 03:39:42.979881+00
9	1	validate	sim-apu	\N	succeeded	4 recordings: 4 accepted	2027-01-10 03:39:43.010198+00	2027-01-10 03:39:43.717416+00
10	1	validate	sim-bearing	\N	succeeded	8 recordings: 8 accepted	2027-01-10 03:39:43.115917+00	2027-01-10 03:39:43.772608+00
11	1	score	sim-apu	\N	succeeded	no model to score with	2027-01-10 03:39:43.918381+00	2027-01-10 03:39:43.926961+00
12	1	score	sim-bearing	\N	succeeded	no model to score with	2027-01-10 03:39:44.043918+00	2027-01-10 03:39:44.064392+00
13	1	ingest	sim-engine	1	succeeded	2 files: 2 read	2027-01-10 03:39:44.148827+00	2027-01-10 03:39:44.340931+00
14	1	ingest	sim-flight-control	1	succeeded	1 file: 1 read	2027-01-10 03:39:44.204295+00	2027-01-10 03:39:44.488783+00
15	1	validate	sim-engine	\N	succeeded	120 recordings: 120 accepted	2027-01-10 03:39:44.533662+00	2027-01-10 03:39:45.841323+00
16	1	validate	sim-flight-control	\N	succeeded	1 recording: 1 accepted	2027-01-10 03:39:44.676434+00	2027-01-10 03:39:45.863751+00
17	1	score	sim-engine	\N	succeeded	no model to score with	2027-01-10 03:39:46.130969+00	2027-01-10 03:39:46.165022+00
18	1	score	sim-flight-control	\N	succeeded	no model to score with	2027-01-10 03:39:46.333969+00	2027-01-10 03:39:46.372027+00
19	1	ingest	sim-hydraulic	1	succeeded	4 files: 4 read	2027-01-10 03:39:46.41532+00	2027-01-10 03:39:46.640305+00
20	1	validate	sim-hydraulic	\N	succeeded	4 recordings: 4 accepted	2027-01-10 03:39:46.767583+00	2027-01-10 03:39:47.145967+00
21	1	score	sim-hydraulic	\N	succeeded	no model to score with	2027-01-10 03:39:47.328457+00	2027-01-10 03:39:47.344894+00
22	1	plan	\N	\N	succeeded	0 alerts; no change	2027-01-10 03:39:47.435653+00	2027-01-10 03:39:48.757171+00
23	1	report	\N	\N	succeeded	/workspace/reports/2027-01-10/index.html	2027-01-10 03:39:48.81018+00	2027-01-10 03:39:49.119408+00
24	2	records	\N	\N	succeeded	no new files	2027-01-10 03:39:49.568615+00	2027-01-10 03:39:49.608428+00
25	2	queue	sim-apu	\N	succeeded	no new files	2027-01-10 03:39:49.659329+00	2027-01-10 03:39:49.696609+00
26	2	queue	sim-bearing	\N	succeeded	no new files	2027-01-10 03:39:49.746071+00	2027-01-10 03:39:49.803589+00
27	2	queue	sim-engine	\N	succeeded	no new files	2027-01-10 03:39:49.856914+00	2027-01-10 03:39:49.893142+00
28	2	queue	sim-flight-control	\N	succeeded	no new files	2027-01-10 03:39:49.939895+00	2027-01-10 03:39:49.978426+00
29	2	queue	sim-hydraulic	\N	succeeded	no new files	2027-01-10 03:39:50.023346+00	2027-01-10 03:39:50.057941+00
30	2	validate	sim-apu	\N	succeeded	nothing new	2027-01-10 03:39:50.210359+00	2027-01-10 03:39:50.254496+00
31	2	validate	sim-bearing	\N	succeeded	nothing new	2027-01-10 03:39:50.249214+00	2027-01-10 03:39:50.293964+00
32	2	score	sim-apu	1	succeeded	4 recordings scored	2027-01-10 03:39:50.564445+00	2027-01-10 03:39:51.117225+00
33	2	score	sim-bearing	1	succeeded	8 recordings scored	2027-01-10 03:39:50.818308+00	2027-01-10 03:39:51.572847+00
34	2	score	sim-apu	\N	succeeded	4 recordings published, by version 1 (two-layer LSTM)	2027-01-10 03:39:51.310099+00	2027-01-10 03:39:51.944901+00
35	2	score	sim-bearing	\N	succeeded	8 recordings published, by version 2 (three-trend LSTM)	2027-01-10 03:39:51.750129+00	2027-01-10 03:39:52.064629+00
36	2	validate	sim-engine	\N	succeeded	nothing new	2027-01-10 03:39:52.212724+00	2027-01-10 03:39:52.280613+00
37	2	validate	sim-flight-control	\N	succeeded	nothing new	2027-01-10 03:39:52.340602+00	2027-01-10 03:39:52.388317+00
38	2	score	sim-engine	1	succeeded	120 recordings scored	2027-01-10 03:39:52.613086+00	2027-01-10 03:39:53.180881+00
39	2	score	sim-flight-control	1	succeeded	1 recording scored	2027-01-10 03:39:52.897146+00	2027-01-10 03:39:53.384707+00
41	2	score	sim-flight-control	\N	succeeded	1 recording published, by version 4 (multi-task LSTM)	2027-01-10 03:39:53.609854+00	2027-01-10 03:39:53.828675+00
42	2	validate	sim-hydraulic	\N	succeeded	nothing new	2027-01-10 03:39:54.020823+00	2027-01-10 03:39:54.046994+00
40	2	score	sim-engine	\N	succeeded	120 recordings published, by version 3 (attention transformer)	2027-01-10 03:39:53.309094+00	2027-01-10 03:39:54.484698+00
43	2	score	sim-hydraulic	1	succeeded	4 recordings scored	2027-01-10 03:39:54.377069+00	2027-01-10 03:39:54.73143+00
44	2	score	sim-hydraulic	\N	succeeded	4 recordings published, by version 5 (attention multi-task CNN)	2027-01-10 03:39:54.864446+00	2027-01-10 03:39:55.029024+00
45	2	plan	\N	\N	succeeded	2 alerts; tonight 2 opened	2027-01-10 03:39:55.120261+00	2027-01-10 03:39:56.449127+00
46	2	report	\N	\N	succeeded	/workspace/reports/2027-01-10/index.html	2027-01-10 03:39:56.477423+00	2027-01-10 03:39:56.709651+00
\.



COPY tailwatch_store.stock_row (row_id, row_key, part_number, location, quantity, file_id, source_row, run_id, retired_run_id) FROM stdin;
1	SIM-ENGINE|	SIM-ENGINE	\N	1	2	2	1	\N
2	SIM-APU|	SIM-APU	\N	0	2	3	1	\N
3	SIM-HYDRAULIC|	SIM-HYDRAULIC	\N	2	2	4	1	\N
4	SIM-BEARING|	SIM-BEARING	\N	4	2	5	1	\N
\.



COPY tailwatch_store.training (training_id, feed, run_id, effective_at, cause, outcome, verdict, seed, fingerprints, held_out_groups, held_out_metrics, seconds, folds, trials, failed) FROM stdin;
1	sim-apu	1	2027-01-10 03:37:52.509863+00	asked for	promoted	the candidate is no worse than the baseline on 13 held-out groups	0	{"count": 780, "labels": "fffffff3ebb1ba08", "settings": "a76859cf04097f7e2299ca36b1a2dac794dbd4a229ce356dc763defff617b66e", "recordings": "8f5507d32"}	13	{"baseline": {"share of apu states right": 1.0, "share of recordings abnormal": 0.0}, "candidate": {"share of apu states right": 1.0, "share of recordings abnormal": 0.0}}	10.219937	1	\N	f
2	sim-bearing	1	2027-01-10 03:38:22.303457+00	asked for	promoted	the candidate is no worse than the baseline on 10 held-out groups	0	{"count": 576, "labels": "0", "settings": "6b4bede5ad212530de2f43d189f30fba2dce64e6ccf3785cdfca6744beb2ca92", "recordings": "a61b59111"}	2	{"baseline": {"entropy_rmse": 0.0007353616341860768, "mean_error_percent": 0.02603137374083075, "ratio_to_last_value": 1.0, "nash_sutcliffe_efficiency": 0.45877527838736487}, "candidate": {"entropy_rmse": 0.0005356624556965519, "mean_error_percent": 0.017720968108051655, "ratio_to_last_value": 0.7284340531165203, "nash_sutcliffe_efficiency": 0.7128174112494348}}	39.723915	4	\N	f
3	sim-engine	1	2027-01-10 03:39:23.9087+00	asked for	promoted	the candidate is no worse than the baseline on 23 held-out groups	0	{"count": 16332, "labels": "fffffffedff46aee", "settings": "ae74fb897bbfd27dea23bce5916f7985013f81280ae4fe672cfecc3d2c5ffcf6", "recordings": "1b6ec733cd"}	7	{"baseline": {"RMSE in cycles": 19.540129812881894, "interval width in cycles": 26.92143083037581, "share of lives inside their interval, on all flights": 0.9719175076788065}, "candidate": {"RMSE in cycles": 4.8418641289771225, "interval width in cycles": 9.144308559246182, "share of lives inside their interval, on all flights": 0.9995612110574813}}	87.45513	3	\N	f
4	sim-flight-control	1	2027-01-10 03:39:32.641216+00	asked for	promoted	the candidate is no worse than the baseline on 13 held-out groups	0	{"count": 72, "labels": "0", "settings": "3c8d10ff8ee691312e3cdac37ddf57b25678ac3f34daca119b34495b9aa3c309", "recordings": "ffffffff9ea6f073"}	6	{"baseline": {"roll forecast RMSE at 1 s": 0.7417595989506017, "roll forecast RMSE at 3 s": 2.118294726953057, "roll forecast RMSE at 5 s": 3.349842196240325, "pitch forecast RMSE at 1 s": 0.11177067249077818, "pitch forecast RMSE at 3 s": 0.30733377592040834, "pitch forecast RMSE at 5 s": 0.4667731187839518, "forecast error, as a share of the last value's": 1.0}, "candidate": {"roll forecast RMSE at 1 s": 0.36014469181566117, "roll forecast RMSE at 3 s": 1.3493657903227592, "roll forecast RMSE at 5 s": 2.3346798485461444, "pitch forecast RMSE at 1 s": 0.06053536007219498, "pitch forecast RMSE at 3 s": 0.22217380070879306, "pitch forecast RMSE at 5 s": 0.38044057647493895, "forecast error, as a share of the last value's": 0.731998945274689}}	63.604053	2	\N	f
5	sim-hydraulic	1	2027-01-10 03:39:37.000773+00	asked for	promoted	the candidate is no worse than the baseline on 13 held-out groups	0	{"count": 780, "labels": "141b252fb3", "settings": "a11d986fdfea54fa9b0ac9ba2279025fbc9dbfdfe4ea928cf0bae4abf5d316b2", "recordings": "e282cb3bc"}	13	{"baseline": {"share of all states right": 0.9942307692307693, "share of pump states right": 0.9923076923076923, "share of valve states right": 1.0, "share of cooler states right": 0.9846153846153847, "share of recordings abnormal": 0.0, "share of accumulator states right": 1.0}, "candidate": {"share of all states right": 0.9923076923076923, "share of pump states right": 0.9846153846153847, "share of valve states right": 1.0, "share of cooler states right": 0.9846153846153847, "share of recordings abnormal": 0.0, "share of accumulator states right": 1.0}}	8.6411915	1	\N	f
\.



COPY tailwatch_store.trend (scoring_id, parameter, unit, value, expected, smoothed, shift) FROM stdin;
33	egt	degC	641.389	637.789994	3.599006	\N
33	n2	%	92.663	92.749761	-0.086761	\N
33	fuel_flow	kg/h	1290.759	1296.729526	-5.970526	\N
33	t3	degC	451.493	451.199465	0.293535	\N
33	ps3	psi	137.986	137.945731	0.040269	\N
33	oil_temp	degC	96.149	96.922094	-0.773094	\N
33	oil_pressure	psi	44.204	45.168266	-0.964266	\N
33	vibration		0.669	0.64182	0.02718	\N
34	egt	degC	679.885	676.418701	3.532652	\N
34	n2	%	94.174	94.380935	-0.146848	\N
34	fuel_flow	kg/h	1386.37	1383.982167	-1.791347	\N
34	t3	degC	476.881	474.848904	1.162815	\N
34	ps3	psi	141.277	141.927942	-0.305336	\N
34	oil_temp	degC	102.326	102.550174	-0.498634	\N
34	oil_pressure	psi	45.962	45.184326	-0.093296	\N
34	vibration		0.83	0.689748	0.083716	\N
35	egt	degC	638.075	636.75329	2.795672	\N
35	n2	%	92.466	92.646662	-0.158119	\N
35	fuel_flow	kg/h	1193.779	1196.146977	-1.983557	\N
35	t3	degC	451.95	450.909943	1.121896	\N
35	ps3	psi	128.912	128.800301	-0.166325	\N
35	oil_temp	degC	98.716	98.258998	-0.180089	\N
35	oil_pressure	psi	47.773	45.084485	0.833975	\N
35	vibration		0.684	0.656387	0.065015	\N
36	egt	degC	635.038	627.521553	3.975865	\N
36	n2	%	92.468	92.60498	-0.152834	\N
36	fuel_flow	kg/h	1242.759	1240.493206	-0.921219	\N
36	t3	degC	449.297	449.148025	0.878666	\N
36	ps3	psi	132.932	132.102437	0.082647	\N
36	oil_temp	degC	98.238	97.419135	0.06965	\N
36	oil_pressure	psi	43.235	44.132906	0.401004	\N
36	vibration		0.654	0.608513	0.060133	\N
37	egt	degC	616.063	614.911243	3.411044	\N
37	n2	%	91.532	91.608969	-0.137661	\N
37	fuel_flow	kg/h	1122.099	1124.80018	-1.277211	\N
37	t3	degC	435.941	435.88555	0.714023	\N
37	ps3	psi	124.323	124.404718	0.049774	\N
37	oil_temp	degC	94.899	94.725382	0.090443	\N
37	oil_pressure	psi	44.102	45.308998	0.079404	\N
37	vibration		0.617	0.634844	0.044538	\N
93	egt	degC	633.043	629.019451	3.513128	\N
93	n2	%	92.198	92.319021	-0.134888	\N
93	fuel_flow	kg/h	1142.059	1134.283309	0.231606	\N
93	t3	degC	446.432	444.687874	0.885707	\N
93	ps3	psi	121.567	120.015836	0.300006	\N
93	oil_temp	degC	96.098	96.89615	-0.057655	\N
93	oil_pressure	psi	45.961	44.531459	0.304427	\N
93	vibration		0.716	0.616379	0.053718	\N
94	egt	degC	636.295	637.723777	2.807142	\N
94	n2	%	92.449	92.545604	-0.129419	\N
94	fuel_flow	kg/h	1152.289	1140.230999	1.921091	\N
94	t3	degC	449.03	448.997759	0.763783	\N
94	ps3	psi	122.199	121.730499	0.324077	\N
94	oil_temp	degC	96.8	98.096004	-0.234562	\N
94	oil_pressure	psi	45.698	45.106102	0.345494	\N
94	vibration		0.62	0.653051	0.041322	\N
95	egt	degC	626.93	621.396862	3.147891	\N
95	n2	%	91.941	91.768901	-0.091729	\N
95	fuel_flow	kg/h	1196.38	1194.592838	1.90435	\N
95	t3	degC	440.011	437.380914	0.997071	\N
95	ps3	psi	130.471	130.37827	0.295158	\N
95	oil_temp	degC	95.329	93.958324	-0.033908	\N
95	oil_pressure	psi	45.841	45.768296	0.311395	\N
95	vibration		0.761	0.640683	0.051197	\N
96	egt	degC	659.439	654.960647	3.29572	\N
96	n2	%	93.072	93.068012	-0.081094	\N
96	fuel_flow	kg/h	1165.903	1167.08425	1.561505	\N
96	t3	degC	457.122	457.734382	0.818243	\N
96	ps3	psi	125.198	124.999817	0.284383	\N
96	oil_temp	degC	99.521	100.24043	-0.110077	\N
96	oil_pressure	psi	45.007	45.916006	0.175795	\N
96	vibration		0.707	0.706998	0.045509	\N
97	egt	degC	626.829	622.389116	3.410137	\N
97	n2	%	91.998	92.302546	-0.103439	\N
97	fuel_flow	kg/h	1072.358	1072.776118	1.363543	\N
97	t3	degC	445.703	444.608317	0.845887	\N
97	ps3	psi	112.748	113.264183	0.204327	\N
97	oil_temp	degC	96.473	98.006183	-0.252387	\N
97	oil_pressure	psi	44.894	43.526054	0.29501	\N
97	vibration		0.538	0.589888	0.035769	\N
38	egt	degC	602.353	601.363605	0.989395	\N
38	n2	%	90.854	90.896396	-0.042396	\N
38	fuel_flow	kg/h	968.163	962.662177	5.500823	\N
38	t3	degC	424.093	424.545603	-0.452603	\N
38	ps3	psi	105.666	106.157567	-0.491567	\N
38	oil_temp	degC	91.804	93.048274	-1.244274	\N
38	oil_pressure	psi	44.381	44.809213	-0.428213	\N
38	vibration		0.54	0.596368	-0.056368	\N
39	egt	degC	632.217	635.173167	-0.983386	\N
39	n2	%	92.787	92.682776	0.030914	\N
39	fuel_flow	kg/h	1318.912	1314.855136	4.778843	\N
39	t3	degC	449.741	450.541655	-0.626629	\N
39	ps3	psi	139.869	140.937459	-0.780013	\N
39	oil_temp	degC	96.411	96.650691	-0.741983	\N
39	oil_pressure	psi	45.372	45.231811	-0.144012	\N
39	vibration		0.495	0.643705	-0.102537	\N
40	egt	degC	626.932	635.23573	-3.423501	\N
40	n2	%	92.398	92.477691	-0.005954	\N
40	fuel_flow	kg/h	1175.12	1168.742434	5.311751	\N
40	t3	degC	444.083	447.592591	-1.587616	\N
40	ps3	psi	124.68	124.553601	-0.477876	\N
40	oil_temp	degC	96.415	97.305534	-0.7915	\N
40	oil_pressure	psi	44.884	45.084041	-0.162688	\N
40	vibration		0.732	0.643379	-0.038817	\N
41	egt	degC	606.802	614.013483	-4.370496	\N
41	n2	%	92.12	91.925655	0.044121	\N
41	fuel_flow	kg/h	1146.069	1135.926488	6.519441	\N
41	t3	degC	438.933	439.144336	-1.243546	\N
41	ps3	psi	121.201	122.108023	-0.585163	\N
41	oil_temp	degC	89.378	95.670929	-1.838477	\N
41	oil_pressure	psi	44.017	44.027666	-0.124683	\N
41	vibration		0.591	0.58881	-0.028565	\N
42	egt	degC	593.406	602.160013	-5.2472	\N
42	n2	%	90.967	91.010729	0.026551	\N
42	fuel_flow	kg/h	1136.899	1126.352274	7.324898	\N
42	t3	degC	426.957	427.336733	-1.070784	\N
42	ps3	psi	126.877	127.093328	-0.511396	\N
42	oil_temp	degC	91.57	92.24158	-1.605098	\N
42	oil_pressure	psi	46.583	45.670942	0.082665	\N
42	vibration		0.719	0.627927	-0.004638	\N
98	egt	degC	625.475	627.991161	-4.792026	\N
98	n2	%	92.158	92.029579	0.043529	\N
98	fuel_flow	kg/h	1167.499	1150.551994	8.928583	\N
98	t3	degC	438.92	441.569517	-1.333906	\N
98	ps3	psi	124.331	124.980539	-0.53442	\N
98	oil_temp	degC	95.503	95.745359	-1.377975	\N
98	oil_pressure	psi	45.015	45.599931	-0.028601	\N
98	vibration		0.656	0.651653	-0.00314	\N
99	egt	degC	594.432	599.945958	-4.895159	\N
99	n2	%	90.723	90.767927	0.030892	\N
99	fuel_flow	kg/h	1208.912	1202.372389	8.587301	\N
99	t3	degC	421.554	423.054914	-1.357764	\N
99	ps3	psi	135.456	135.444673	-0.456456	\N
99	oil_temp	degC	89.49	89.735017	-1.216124	\N
99	oil_pressure	psi	47.815	46.383319	0.180011	\N
99	vibration		0.674	0.628782	0.003768	\N
100	egt	degC	657.673	656.847897	-4.180127	\N
100	n2	%	92.973	93.164864	0.003048	\N
100	fuel_flow	kg/h	1288.067	1287.957236	7.527609	\N
100	t3	degC	456.001	458.059215	-1.44532	\N
100	ps3	psi	136.694	136.771522	-0.409089	\N
100	oil_temp	degC	98.523	98.642333	-1.079025	\N
100	oil_pressure	psi	45.535	46.251185	0.067987	\N
100	vibration		0.78	0.700152	0.013278	\N
101	egt	degC	672.101	674.642265	-3.998031	\N
101	n2	%	94.122	94.267831	-0.013494	\N
101	fuel_flow	kg/h	1333.27	1323.666893	7.75822	\N
101	t3	degC	473.136	473.112811	-1.282153	\N
101	ps3	psi	135.64	135.090449	-0.302574	\N
101	oil_temp	degC	100.645	102.712676	-1.188875	\N
101	oil_pressure	psi	43.663	44.97833	-0.085715	\N
101	vibration		0.604	0.682858	0.003041	\N
102	egt	degC	648.386	651.790441	-3.938672	\N
102	n2	%	92.938	92.859919	-0.004337	\N
102	fuel_flow	kg/h	1311.653	1309.617831	7.185915	\N
102	t3	degC	452.239	453.92611	-1.322648	\N
102	ps3	psi	141.512	140.991785	-0.220295	\N
102	oil_temp	degC	97.177	97.159806	-1.068268	\N
102	oil_pressure	psi	47.228	46.760775	-0.030421	\N
102	vibration		0.677	0.707951	-0.000358	\N
13	egt	degC	577.056	577.764076	-0.708076	\N
13	n2	%	90.01	90.050085	-0.040085	\N
13	fuel_flow	kg/h	872.983	875.887985	-2.904985	\N
13	t3	degC	411.107	413.324849	-2.217849	\N
13	ps3	psi	100.319	101.264025	-0.945025	\N
13	oil_temp	degC	89.364	91.375514	-2.011514	\N
13	oil_pressure	psi	43.517	44.397731	-0.880731	\N
13	vibration		0.777	0.573101	0.203899	\N
14	egt	degC	608.31	607.253717	0.174104	\N
14	n2	%	91.691	91.425993	0.112461	\N
14	fuel_flow	kg/h	1017.679	1011.24397	1.765023	\N
14	t3	degC	430.489	432.742807	-2.235828	\N
14	ps3	psi	110.962	110.912374	-0.4477	\N
14	oil_temp	degC	94.099	95.278096	-1.595305	\N
14	oil_pressure	psi	43.212	44.268514	-0.968622	\N
14	vibration		0.712	0.598539	0.15868	\N
15	egt	degC	648.668	650.773654	-0.585815	\N
15	n2	%	92.927	93.115396	0.012175	\N
15	fuel_flow	kg/h	1188.741	1192.622766	-0.11724	\N
15	t3	degC	455.544	456.475464	-1.80104	\N
15	ps3	psi	124.774	124.217265	-0.112888	\N
15	oil_temp	degC	97.693	99.415751	-1.637787	\N
15	oil_pressure	psi	43.895	45.007944	-1.016729	\N
15	vibration		0.708	0.656281	0.123026	\N
16	egt	degC	592.655	597.55637	-1.664704	\N
16	n2	%	90.667	90.75868	-0.013789	\N
16	fuel_flow	kg/h	988.519	997.085701	-2.229606	\N
16	t3	degC	421.414	421.839587	-1.457177	\N
16	ps3	psi	108.181	109.39017	-0.386959	\N
16	oil_temp	degC	89.56	91.73165	-1.771253	\N
16	oil_pressure	psi	45.807	44.81375	-0.514235	\N
16	vibration		0.814	0.58165	0.150357	\N
17	egt	degC	625.065	626.255191	-1.569801	\N
17	n2	%	91.432	91.662249	-0.057081	\N
17	fuel_flow	kg/h	1075.677	1082.670323	-3.182349	\N
17	t3	degC	437.914	436.871917	-0.957325	\N
17	ps3	psi	118.695	119.504348	-0.471437	\N
17	oil_temp	degC	93.489	94.991277	-1.717458	\N
17	oil_pressure	psi	46.433	46.277024	-0.380193	\N
17	vibration		0.663	0.673176	0.11825	\N
73	egt	degC	576.528	578.105792	-1.571133	\N
73	n2	%	90.402	90.448709	-0.055352	\N
73	fuel_flow	kg/h	1080.238	1085.599203	-3.545491	\N
73	t3	degC	414.327	417.180246	-1.273312	\N
73	ps3	psi	120.21	120.83902	-0.4977	\N
73	oil_temp	degC	90.148	89.995875	-1.405861	\N
73	oil_pressure	psi	43.618	43.939321	-0.370381	\N
73	vibration		0.649	0.534894	0.11756	\N
74	egt	degC	623.486	623.43486	-1.33938	\N
74	n2	%	92.023	92.125387	-0.062071	\N
74	fuel_flow	kg/h	1229.801	1232.82999	-3.471706	\N
74	t3	degC	439.38	441.767291	-1.432451	\N
74	ps3	psi	131.999	132.11878	-0.443712	\N
74	oil_temp	degC	97.623	94.91349	-0.860776	\N
74	oil_pressure	psi	43.673	44.967975	-0.502465	\N
74	vibration		0.623	0.615383	0.101854	\N
75	egt	degC	621.365	623.02067	-1.378916	\N
75	n2	%	92.09	92.00425	-0.043594	\N
75	fuel_flow	kg/h	1175.437	1166.903507	-1.971056	\N
75	t3	degC	441.276	441.481761	-1.279115	\N
75	ps3	psi	128.195	127.59309	-0.313009	\N
75	oil_temp	degC	89.95	95.837507	-1.429965	\N
75	oil_pressure	psi	44.971	45.251042	-0.474663	\N
75	vibration		0.603	0.641435	0.084317	\N
76	egt	degC	664.952	663.241504	-1.035648	\N
76	n2	%	93.209	93.271088	-0.045649	\N
76	fuel_flow	kg/h	1284.069	1283.28473	-1.664908	\N
76	t3	degC	457.92	459.708904	-1.335758	\N
76	ps3	psi	135.32	135.962431	-0.349612	\N
76	oil_temp	degC	99.796	98.970909	-1.179403	\N
76	oil_pressure	psi	46.479	46.667125	-0.442825	\N
76	vibration		0.825	0.718566	0.086775	\N
77	egt	degC	620.229	622.243331	-1.133516	\N
77	n2	%	92.184	92.336299	-0.056314	\N
77	fuel_flow	kg/h	1172.334	1185.350675	-2.800085	\N
77	t3	degC	441.954	444.520087	-1.458791	\N
77	ps3	psi	125.048	125.261839	-0.336034	\N
77	oil_temp	degC	95.049	96.541103	-1.210673	\N
77	oil_pressure	psi	43.059	43.880737	-0.480716	\N
77	vibration		0.741	0.587672	0.09343	\N
18	egt	degC	634.291	618.296226	15.994774	\N
18	n2	%	91.969	91.965308	0.003692	\N
18	fuel_flow	kg/h	1206.13	1184.51127	21.61873	\N
18	t3	degC	442.527	440.006787	2.520213	\N
18	ps3	psi	125.404	128.145905	-2.741905	\N
18	oil_temp	degC	95.94	95.207938	0.732062	\N
18	oil_pressure	psi	43.475	44.721298	-1.246298	\N
18	vibration		0.582	0.611894	-0.029894	\N
19	egt	degC	674.924	657.201185	16.858794	\N
19	n2	%	93.494	93.563615	-0.032961	\N
19	fuel_flow	kg/h	1475.262	1440.745648	28.067541	\N
19	t3	degC	466.807	462.650813	3.3382	\N
19	ps3	psi	149.243	151.05797	-2.278437	\N
19	oil_temp	degC	99.223	98.330464	0.812299	\N
19	oil_pressure	psi	45.415	45.650129	-0.740714	\N
19	vibration		0.654	0.669633	-0.022763	\N
20	egt	degC	627.199	608.609744	17.435615	\N
20	n2	%	91.508	91.567898	-0.04194	\N
20	fuel_flow	kg/h	887.727	858.524755	28.445775	\N
20	t3	degC	436.878	434.137972	3.13881	\N
20	ps3	psi	88.04	91.234323	-2.583732	\N
20	oil_temp	degC	98.42	97.468695	0.858634	\N
20	oil_pressure	psi	42.602	43.045926	-0.641784	\N
20	vibration		0.667	0.568182	0.017764	\N
21	egt	degC	597.707	574.806742	18.801776	\N
21	n2	%	90.027	89.887866	0.003328	\N
21	fuel_flow	kg/h	905.589	866.661562	31.066191	\N
21	t3	degC	412.989	410.420304	2.996281	\N
21	ps3	psi	96.295	99.744452	-2.800162	\N
21	oil_temp	degC	91.769	90.485004	0.964975	\N
21	oil_pressure	psi	42.595	44.375753	-0.926527	\N
21	vibration		0.782	0.561697	0.068398	\N
22	egt	degC	646.365	624.87535	19.33935	\N
22	n2	%	92.044	92.114574	-0.011452	\N
22	fuel_flow	kg/h	1085.738	1056.685462	30.66346	\N
22	t3	degC	444.461	442.107407	2.867744	\N
22	ps3	psi	108.888	112.412243	-2.944978	\N
22	oil_temp	degC	95.863	97.153996	0.513781	\N
22	oil_pressure	psi	43.267	44.338794	-0.95558	\N
22	vibration		0.691	0.613421	0.070234	\N
78	egt	degC	631.97	611.583934	19.513803	\N
78	n2	%	91.354	91.219837	0.012817	\N
78	fuel_flow	kg/h	943.77	909.460379	31.271154	\N
78	t3	degC	434.569	429.764745	3.190496	\N
78	ps3	psi	97.921	99.639019	-2.740485	\N
78	oil_temp	degC	95.595	95.144182	0.503287	\N
78	oil_pressure	psi	43.27	44.847243	-1.059191	\N
78	vibration		0.754	0.618042	0.081188	\N
79	egt	degC	657.965	637.160742	19.698154	\N
79	n2	%	92.552	92.601519	0.003912	\N
79	fuel_flow	kg/h	1257.089	1228.865669	30.835751	\N
79	t3	degC	450.331	448.916509	2.936781	\N
79	ps3	psi	127.883	130.255526	-2.68792	\N
79	oil_temp	degC	96.125	96.900089	0.320662	\N
79	oil_pressure	psi	44.786	45.151507	-0.960093	\N
79	vibration		0.64	0.640002	0.06959	\N
80	egt	degC	646.014	624.207343	19.961717	\N
80	n2	%	92.124	92.015423	0.016995	\N
80	fuel_flow	kg/h	1143.7	1113.921677	30.703572	\N
80	t3	degC	446.388	441.299149	3.205789	\N
80	ps3	psi	117.992	120.669449	-2.686611	\N
80	oil_temp	degC	97.177	96.290288	0.391418	\N
80	oil_pressure	psi	43.512	44.998648	-1.025912	\N
80	vibration		0.664	0.633908	0.064653	\N
81	egt	degC	618.379	593.708621	20.484901	20.872066
81	n2	%	90.527	90.597391	0.007285	\N
81	fuel_flow	kg/h	1205.69	1174.865213	30.71704	31.970405
81	t3	degC	422.365	420.589848	3.04683	\N
81	ps3	psi	129.881	132.920592	-2.725831	-2.778297
81	oil_temp	degC	88.842	89.49658	0.275196	\N
81	oil_pressure	psi	46.311	46.032722	-0.881002	\N
81	vibration		0.754	0.614023	0.073022	\N
82	egt	degC	698.783	678.836082	20.431103	20.818267
82	n2	%	94.041	94.09161	0.001496	\N
82	fuel_flow	kg/h	1291.197	1250.571259	31.70791	32.961276
82	t3	degC	474.953	471.238687	3.113578	\N
82	ps3	psi	125.326	128.347688	-2.755417	-2.807883
82	oil_temp	degC	103.315	102.751853	0.303991	\N
82	oil_pressure	psi	45.806	45.748313	-0.787133	\N
82	vibration		0.963	0.714648	0.090555	\N
23	egt	degC	603.801	598.975689	4.825311	\N
23	n2	%	91.504	91.100906	0.403094	\N
23	fuel_flow	kg/h	1117.343	1124.166709	-6.823709	\N
23	t3	degC	427.362	427.67242	-0.31042	\N
23	ps3	psi	125.335	124.737442	0.597558	\N
23	oil_temp	degC	91.411	92.433318	-1.022318	\N
23	oil_pressure	psi	42.426	44.812967	-2.386967	\N
23	vibration		0.462	0.592928	-0.130928	\N
24	egt	degC	595.575	594.126907	3.136702	\N
24	n2	%	91.372	91.134224	0.320435	\N
24	fuel_flow	kg/h	1193.101	1197.801386	-5.762048	\N
24	t3	degC	425.138	427.889545	-1.530983	\N
24	ps3	psi	132.957	132.832726	0.360916	\N
24	oil_temp	degC	93.47	91.863565	0.292058	\N
24	oil_pressure	psi	44.053	44.488484	-1.411225	\N
24	vibration		0.654	0.575199	-0.026063	\N
25	egt	degC	621.956	619.152154	3.02575	\N
25	n2	%	91.703	91.510958	0.277637	\N
25	fuel_flow	kg/h	1035.3	1033.562002	-3.262032	\N
25	t3	degC	432.326	433.825021	-1.520329	\N
25	ps3	psi	112.435	112.765532	0.130434	\N
25	oil_temp	degC	93.578	94.71922	-0.185701	\N
25	oil_pressure	psi	44.706	45.468827	-1.195093	\N
25	vibration		0.523	0.636592	-0.05524	\N
26	egt	degC	621.872	618.545693	3.100889	\N
26	n2	%	92.158	91.980374	0.252634	\N
26	fuel_flow	kg/h	1162.984	1174.039198	-5.210324	\N
26	t3	degC	441.194	440.242194	-0.902295	\N
26	ps3	psi	126.478	126.89361	-0.006077	\N
26	oil_temp	degC	94.86	95.410724	-0.276957	\N
26	oil_pressure	psi	42.841	44.652923	-1.3493	\N
26	vibration		0.639	0.611165	-0.034471	\N
27	egt	degC	640.751	632.80709	4.069493	\N
27	n2	%	92.851	92.494444	0.273419	\N
27	fuel_flow	kg/h	1187.104	1198.286743	-6.404807	\N
27	t3	degC	448.265	448.695567	-0.807949	\N
27	ps3	psi	128.928	129.626019	-0.144466	\N
27	oil_temp	degC	98.405	97.625364	-0.065638	\N
27	oil_pressure	psi	43.394	45.096646	-1.419969	\N
27	vibration		0.687	0.651502	-0.020477	\N
83	egt	degC	614.575	617.134665	2.964633	\N
83	n2	%	92.261	91.757335	0.311793	\N
83	fuel_flow	kg/h	1174.058	1176.40445	-5.728415	\N
83	t3	degC	437.384	437.138001	-0.632291	\N
83	ps3	psi	128.367	128.209834	-0.094194	\N
83	oil_temp	degC	93.496	94.316959	-0.191525	\N
83	oil_pressure	psi	45.272	45.199872	-1.171287	\N
83	vibration		0.453	0.622588	-0.045329	\N
84	egt	degC	602.423	600.240035	2.852967	\N
84	n2	%	90.941	90.661376	0.307198	\N
84	fuel_flow	kg/h	1007.186	1003.994363	-4.454121	\N
84	t3	degC	420.572	422.294947	-0.788099	\N
84	ps3	psi	114.112	114.024133	-0.068185	\N
84	oil_temp	degC	92.753	91.937629	-0.047683	\N
84	oil_pressure	psi	44.779	45.853474	-1.157456	\N
84	vibration		0.432	0.631646	-0.067374	\N
85	egt	degC	605.189	604.042284	2.639685	\N
85	n2	%	91.333	91.193842	0.286193	\N
85	fuel_flow	kg/h	1145.388	1138.434668	-3.02819	\N
85	t3	degC	431.088	429.754283	-0.522872	\N
85	ps3	psi	127.937	127.398581	0.00764	\N
85	oil_temp	degC	92.954	92.861461	-0.030155	\N
85	oil_pressure	psi	45.362	45.351334	-1.011441	\N
85	vibration		0.623	0.620227	-0.058606	\N
86	egt	degC	619.699	621.612872	2.133734	\N
86	n2	%	92.115	91.857878	0.282963	\N
86	fuel_flow	kg/h	1216.329	1227.128893	-3.891712	\N
86	t3	degC	441.573	439.511349	-0.235703	\N
86	ps3	psi	136.166	135.472837	0.08381	\N
86	oil_temp	degC	94.339	94.474697	-0.041882	\N
86	oil_pressure	psi	45.328	45.880238	-0.960418	\N
86	vibration		0.706	0.653946	-0.04631	\N
87	egt	degC	614.078	614.775095	1.850652	\N
87	n2	%	91.917	91.710975	0.275269	\N
87	fuel_flow	kg/h	995.038	997.826115	-3.781353	\N
87	t3	degC	439.003	436.231208	0.065047	\N
87	ps3	psi	106.571	107.017208	0.030808	\N
87	oil_temp	degC	96.832	96.228471	0.022659	\N
87	oil_pressure	psi	42.689	44.069364	-1.002413	\N
87	vibration		0.49	0.595559	-0.052235	\N
28	egt	degC	571.638	572.148631	-0.510631	\N
28	n2	%	89.675	89.956738	-0.281738	\N
28	fuel_flow	kg/h	1255.877	1250.556909	5.320091	\N
28	t3	degC	410.238	410.906884	-0.668884	\N
28	ps3	psi	143.515	143.609136	-0.094136	\N
28	oil_temp	degC	86.276	86.117874	0.158126	\N
28	oil_pressure	psi	46.052	45.789705	0.262295	\N
28	vibration		0.5	0.575068	-0.075068	\N
29	egt	degC	584.551	587.622996	-1.791314	\N
29	n2	%	90.565	90.808549	-0.262643	\N
29	fuel_flow	kg/h	1071.24	1064.836194	5.861949	\N
29	t3	degC	423.768	423.347729	-0.124307	\N
29	ps3	psi	119.773	118.806061	0.436402	\N
29	oil_temp	degC	92.857	92.157296	0.428915	\N
29	oil_pressure	psi	46.327	44.050134	1.26958	\N
29	vibration		0.615	0.562266	-0.011167	\N
30	egt	degC	627.895	626.318402	-0.668676	\N
30	n2	%	92.55	92.701425	-0.22557	\N
30	fuel_flow	kg/h	1273.917	1274.026764	3.871378	\N
30	t3	degC	446.774	449.84514	-1.106585	\N
30	ps3	psi	133.676	134.394994	0.05127	\N
30	oil_temp	degC	101.04	97.242966	1.551621	\N
30	oil_pressure	psi	44.465	43.731941	1.09074	\N
30	vibration		0.5	0.588673	-0.037002	\N
31	egt	degC	647.875	640.228591	1.410095	\N
31	n2	%	92.766	92.782864	-0.173394	\N
31	fuel_flow	kg/h	1214.253	1215.32927	2.634466	\N
31	t3	degC	449.38	451.813043	-1.438199	\N
31	ps3	psi	129.309	128.497599	0.241303	\N
31	oil_temp	degC	97.654	98.014268	1.073649	\N
31	oil_pressure	psi	46.023	44.946537	1.087171	\N
31	vibration		0.578	0.643344	-0.044088	\N
32	egt	degC	640.095	641.995269	0.748022	\N
32	n2	%	92.659	92.749933	-0.156902	\N
32	fuel_flow	kg/h	1179.912	1173.491426	3.391687	\N
32	t3	degC	451.115	452.077057	-1.342971	\N
32	ps3	psi	125.821	125.078559	0.34153	\N
32	oil_temp	degC	101.181	98.624812	1.370157	\N
32	oil_pressure	psi	45.391	45.186516	0.910633	\N
32	vibration		0.638	0.661175	-0.039905	\N
88	egt	degC	645.288	644.271524	0.792765	\N
88	n2	%	93.015	93.080449	-0.14166	\N
88	fuel_flow	kg/h	1266.324	1261.113857	3.694763	\N
88	t3	degC	454.384	455.949742	-1.380099	\N
88	ps3	psi	134.108	132.438416	0.562873	\N
88	oil_temp	degC	99.64	98.758886	1.28865	\N
88	oil_pressure	psi	46.77	44.723906	1.099877	\N
88	vibration		0.76	0.640671	-0.013366	\N
89	egt	degC	605.08	604.028847	0.829677	\N
89	n2	%	91.57	91.68138	-0.137334	\N
89	fuel_flow	kg/h	1117.571	1129.205751	1.504833	\N
89	t3	degC	438.435	435.912057	-0.846174	\N
89	ps3	psi	122.182	122.907264	0.378853	\N
89	oil_temp	degC	96.449	95.15038	1.290074	\N
89	oil_pressure	psi	45.486	43.642443	1.206117	\N
89	vibration		0.522	0.572236	-0.018633	\N
90	egt	degC	606.581	604.712911	0.959479	\N
90	n2	%	91.123	91.312679	-0.143877	\N
90	fuel_flow	kg/h	1082.397	1074.709433	2.277674	\N
90	t3	degC	431.037	431.132464	-0.752336	\N
90	ps3	psi	118.943	118.850186	0.343098	\N
90	oil_temp	degC	91.98	94.058159	0.869045	\N
90	oil_pressure	psi	44.8	44.659694	1.07289	\N
90	vibration		0.631	0.602958	-0.012799	\N
91	egt	degC	594.851	597.981194	0.505071	\N
91	n2	%	90.831	90.97133	-0.143483	\N
91	fuel_flow	kg/h	1156.588	1161.373557	1.492871	\N
91	t3	degC	425.53	426.14521	-0.737099	\N
91	ps3	psi	130.591	130.230238	0.345061	\N
91	oil_temp	degC	91.149	91.519601	0.731306	\N
91	oil_pressure	psi	47.083	45.360297	1.145092	\N
91	vibration		0.674	0.607265	-0.003962	\N
92	egt	degC	639.368	639.41914	0.44945	\N
92	n2	%	92.295	92.656422	-0.165277	\N
92	fuel_flow	kg/h	1315.185	1317.633544	1.098729	\N
92	t3	degC	449.455	449.765179	-0.694407	\N
92	ps3	psi	139.97	140.541667	0.253388	\N
92	oil_temp	degC	95.376	96.028354	0.59294	\N
92	oil_pressure	psi	45.91	45.729026	1.04868	\N
92	vibration		0.491	0.654293	-0.019895	\N
43	egt	degC	622.744	627.372805	-4.628805	\N
43	n2	%	92.664	92.49871	0.16529	\N
43	fuel_flow	kg/h	1154.995	1160.903692	-5.908692	\N
43	t3	degC	449.023	448.000351	1.022649	\N
43	ps3	psi	122.515	123.880289	-1.365289	\N
43	oil_temp	degC	99.511	98.013255	1.497745	\N
43	oil_pressure	psi	43.167	44.09698	-0.92998	\N
43	vibration		0.453	0.614087	-0.161087	\N
44	egt	degC	639.411	636.100522	-0.659164	\N
44	n2	%	92.289	92.46948	-0.007595	\N
44	fuel_flow	kg/h	1296.449	1300.586354	-5.023023	\N
44	t3	degC	449.965	448.724559	1.131545	\N
44	ps3	psi	142.196	142.399073	-0.784181	\N
44	oil_temp	degC	93.552	96.273618	-0.611936	\N
44	oil_pressure	psi	47.798	46.177493	0.345263	\N
44	vibration		0.554	0.681991	-0.144539	\N
45	egt	degC	644.434	643.739424	-0.207917	\N
45	n2	%	93.089	92.894462	0.059783	\N
45	fuel_flow	kg/h	1189.408	1193.245832	-4.627959	\N
45	t3	degC	453.688	453.229799	0.907097	\N
45	ps3	psi	125.829	125.085289	-0.274884	\N
45	oil_temp	degC	95.798	98.583554	-1.336475	\N
45	oil_pressure	psi	45.543	44.855268	0.45942	\N
45	vibration		0.569	0.643563	-0.121213	\N
46	egt	degC	638.973	638.812614	-0.115841	\N
46	n2	%	92.326	92.42474	0.020152	\N
46	fuel_flow	kg/h	1177.918	1174.909319	-2.718799	\N
46	t3	degC	449.111	447.994091	0.95955	\N
46	ps3	psi	129.299	127.614976	0.214843	\N
46	oil_temp	degC	97.347	97.34863	-1.002764	\N
46	oil_pressure	psi	45.348	45.939272	0.196747	\N
46	vibration		0.676	0.681375	-0.092254	\N
47	egt	degC	625.876	623.15138	0.452251	\N
47	n2	%	92.522	92.169095	0.086702	\N
47	fuel_flow	kg/h	1293.856	1287.384046	-0.880649	\N
47	t3	degC	444.016	442.944613	0.981917	\N
47	ps3	psi	140.61	139.399143	0.414046	\N
47	oil_temp	degC	93.956	94.792433	-0.969498	\N
47	oil_pressure	psi	44.485	45.21099	0.012199	\N
47	vibration		0.653	0.626476	-0.068498	\N
103	egt	degC	613.813	617.968763	-0.315751	\N
103	n2	%	91.993	91.782816	0.107283	\N
103	fuel_flow	kg/h	1278.386	1281.874431	-1.315279	\N
103	t3	degC	439.245	437.915994	1.039766	\N
103	ps3	psi	141.759	141.252382	0.429475	\N
103	oil_temp	degC	93.417	93.349737	-0.796704	\N
103	oil_pressure	psi	44.644	45.86712	-0.193687	\N
103	vibration		0.607	0.641418	-0.062818	\N
104	egt	degC	652.897	653.519582	-0.359584	\N
104	n2	%	93.384	93.239167	0.112647	\N
104	fuel_flow	kg/h	1191.345	1200.401003	-2.421097	\N
104	t3	degC	458.496	459.35529	0.768472	\N
104	ps3	psi	128.555	126.710827	0.631574	\N
104	oil_temp	degC	100.168	100.403641	-0.716552	\N
104	oil_pressure	psi	44.916	45.228115	-0.210605	\N
104	vibration		0.722	0.678694	-0.047657	\N
105	egt	degC	632.548	634.39148	-0.545071	\N
105	n2	%	92.396	91.978888	0.150705	\N
105	fuel_flow	kg/h	1180.023	1184.309072	-2.654219	\N
105	t3	degC	439.93	441.343358	0.495743	\N
105	ps3	psi	131.123	129.976742	0.69591	\N
105	oil_temp	degC	94.717	94.964958	-0.657978	\N
105	oil_pressure	psi	47.644	46.77716	-0.075925	\N
105	vibration		0.715	0.6908	-0.038675	\N
106	egt	degC	581.691	576.061704	0.140969	\N
106	n2	%	90.135	90.091112	0.138837	\N
106	fuel_flow	kg/h	1022.762	1017.525618	-1.777485	\N
106	t3	degC	411.731	413.191459	0.278387	\N
106	ps3	psi	116.818	116.385157	0.66668	\N
106	oil_temp	degC	87.506	89.609635	-0.818607	\N
106	oil_pressure	psi	45.315	44.673209	0.003821	\N
106	vibration		0.676	0.564765	-0.022019	\N
107	egt	degC	647.495	645.928628	0.28351	\N
107	n2	%	92.847	92.782219	0.131431	\N
107	fuel_flow	kg/h	1315.206	1317.440814	-1.823218	\N
107	t3	degC	453.58	451.87266	0.421283	\N
107	ps3	psi	139.835	140.51759	0.531753	\N
107	oil_temp	degC	97.232	96.493266	-0.662873	\N
107	oil_pressure	psi	46.595	46.160906	0.046849	\N
107	vibration		0.612	0.675428	-0.02616	\N
48	egt	degC	614.664	614.059604	0.604396	\N
48	n2	%	91.509	91.509233	-0.000233	\N
48	fuel_flow	kg/h	1021.024	1035.894926	-14.870926	\N
48	t3	degC	435.65	433.3794	2.2706	\N
48	ps3	psi	112.905	112.330007	0.574993	\N
48	oil_temp	degC	96.603	94.751537	1.851463	\N
48	oil_pressure	psi	44.171	44.809735	-0.638735	\N
48	vibration		0.515	0.61061	-0.09561	\N
49	egt	degC	628.899	629.298493	0.102452	\N
49	n2	%	92.243	92.390474	-0.073853	\N
49	fuel_flow	kg/h	1160.35	1169.045748	-11.783337	\N
49	t3	degC	445.593	446.245566	0.809017	\N
49	ps3	psi	125.472	124.8285	0.609246	\N
49	oil_temp	degC	96.783	97.121171	0.756646	\N
49	oil_pressure	psi	45.101	44.646278	-0.092007	\N
49	vibration		0.603	0.625515	-0.059063	\N
50	egt	degC	601.262	605.888841	-1.473979	\N
50	n2	%	91.341	91.440811	-0.082506	\N
50	fuel_flow	kg/h	1063.16	1068.247968	-9.551547	\N
50	t3	degC	434.462	432.455503	1.208177	\N
50	ps3	psi	117.892	116.619257	0.830412	\N
50	oil_temp	degC	95.37	94.487995	0.798432	\N
50	oil_pressure	psi	43.726	44.261158	-0.239724	\N
50	vibration		0.419	0.589052	-0.096059	\N
51	egt	degC	616.116	621.637126	-2.485766	\N
51	n2	%	92.402	92.262522	-0.02701	\N
51	fuel_flow	kg/h	1101.044	1124.993379	-13.151005	\N
51	t3	degC	444.981	444.175486	1.107511	\N
51	ps3	psi	119.762	119.81825	0.608747	\N
51	oil_temp	degC	98.677	97.278642	0.948414	\N
51	oil_pressure	psi	43.482	43.868395	-0.276392	\N
51	vibration		0.376	0.597257	-0.127359	\N
52	egt	degC	670.369	671.890299	-2.292873	\N
52	n2	%	94.125	94.1543	-0.027468	\N
52	fuel_flow	kg/h	1209.933	1226.306619	-13.795528	\N
52	t3	degC	472.957	471.232696	1.23087	\N
52	ps3	psi	124.887	123.663947	0.731608	\N
52	oil_temp	degC	102.549	103.302852	0.607961	\N
52	oil_pressure	psi	46.436	44.435111	0.179065	\N
52	vibration		0.658	0.666394	-0.103566	\N
108	egt	degC	679.98	678.852384	-1.722791	\N
108	n2	%	94.145	94.160201	-0.025423	\N
108	fuel_flow	kg/h	1224.317	1230.117307	-12.462991	\N
108	t3	degC	473.44	472.763047	1.13855	\N
108	ps3	psi	126.867	126.713157	0.635314	\N
108	oil_temp	degC	103.657	103.6458	0.508501	\N
108	oil_pressure	psi	46.384	45.550291	0.288172	\N
108	vibration		0.708	0.717865	-0.087949	\N
109	egt	degC	588.932	592.97651	-2.054465	\N
109	n2	%	90.68	90.814305	-0.040978	\N
109	fuel_flow	kg/h	1086.996	1092.370057	-11.450286	\N
109	t3	degC	423.297	423.040661	1.01252	\N
109	ps3	psi	122.451	121.192722	0.724309	\N
109	oil_temp	degC	91.856	91.350485	0.508074	\N
109	oil_pressure	psi	45.092	44.710661	0.301482	\N
109	vibration		0.493	0.57735	-0.087435	\N
110	egt	degC	577.992	577.140123	-1.691172	\N
110	n2	%	90.226	90.45602	-0.064608	\N
110	fuel_flow	kg/h	980.527	992.337715	-11.49534	\N
110	t3	degC	418.775	418.405457	0.932148	\N
110	ps3	psi	110.186	112.006511	0.425633	\N
110	oil_temp	degC	93.546	91.796039	0.66331	\N
110	oil_pressure	psi	42.948	43.552915	0.188182	\N
110	vibration		0.337	0.541908	-0.102119	\N
111	egt	degC	653.308	654.268485	-1.609985	\N
111	n2	%	93.175	93.155965	-0.055314	\N
111	fuel_flow	kg/h	1188.205	1200.50471	-11.584714	\N
111	t3	degC	458.657	458.373037	0.860127	\N
111	ps3	psi	128.691	127.422728	0.519259	\N
111	oil_temp	degC	99.49	100.024129	0.530261	\N
111	oil_pressure	psi	45.776	45.612646	0.185423	\N
111	vibration		0.671	0.690725	-0.092964	\N
112	egt	degC	612.7	615.712117	-1.750198	\N
112	n2	%	91.475	91.691981	-0.071481	\N
112	fuel_flow	kg/h	1059.893	1069.952908	-11.432234	\N
112	t3	degC	433.316	436.548932	0.450821	\N
112	ps3	psi	116.643	116.649994	0.466634	\N
112	oil_temp	degC	95.513	95.51137	0.477398	\N
112	oil_pressure	psi	45.357	44.744722	0.228109	\N
112	vibration		0.523	0.617685	-0.093136	\N
53	egt	degC	635.902	636.392976	-0.490976	\N
53	n2	%	92.238	92.357813	-0.119813	\N
53	fuel_flow	kg/h	1186.651	1179.007968	7.643032	\N
53	t3	degC	449.394	446.553988	2.840012	\N
53	ps3	psi	126.926	127.476969	-0.550969	\N
53	oil_temp	degC	97.24	96.828223	0.411777	\N
53	oil_pressure	psi	46.302	45.781986	0.520014	\N
53	vibration		0.627	0.668684	-0.041684	\N
54	egt	degC	667.778	670.204957	-1.458966	\N
54	n2	%	93.713	93.712767	-0.05979	\N
54	fuel_flow	kg/h	1374.515	1381.795243	0.181395	\N
54	t3	degC	467.09	466.261123	1.834445	\N
54	ps3	psi	145.641	146.16048	-0.535224	\N
54	oil_temp	degC	99.332	99.867784	-0.062004	\N
54	oil_pressure	psi	47.72	46.69856	0.770727	\N
54	vibration		0.695	0.728428	-0.037556	\N
55	egt	degC	620.013	622.372696	-1.75921	\N
55	n2	%	91.782	91.969278	-0.102286	\N
55	fuel_flow	kg/h	1163.544	1154.733844	3.057649	\N
55	t3	degC	439.108	440.599903	0.725662	\N
55	ps3	psi	126.351	125.587961	-0.10247	\N
55	oil_temp	degC	97.849	95.635857	0.696379	\N
55	oil_pressure	psi	45.811	45.135943	0.738837	\N
55	vibration		0.542	0.633407	-0.055506	\N
56	egt	degC	641.299	641.830365	-1.452248	\N
56	n2	%	92.836	92.865061	-0.08398	\N
56	fuel_flow	kg/h	1126.242	1125.761389	2.413389	\N
56	t3	degC	454.359	452.849056	0.921733	\N
56	ps3	psi	117.457	117.387591	-0.0595	\N
56	oil_temp	degC	102.635	99.368725	1.338853	\N
56	oil_pressure	psi	45.522	44.375573	0.840734	\N
56	vibration		0.488	0.632733	-0.077813	\N
57	egt	degC	649.473	651.863983	-1.639995	\N
57	n2	%	92.776	92.852698	-0.082524	\N
57	fuel_flow	kg/h	1224.867	1235.900441	-0.275977	\N
57	t3	degC	451.797	453.11675	0.473436	\N
57	ps3	psi	131.093	131.036165	-0.036233	\N
57	oil_temp	degC	96.505	97.638305	0.844421	\N
57	oil_pressure	psi	47.136	46.247789	0.85023	\N
57	vibration		0.77	0.689075	-0.046065	\N
113	egt	degC	562.058	564.812038	-1.825669	\N
113	n2	%	89.692	89.720471	-0.073515	\N
113	fuel_flow	kg/h	1178.177	1186.492265	-1.615858	\N
113	t3	degC	406.069	407.108226	0.221326	\N
113	ps3	psi	136.984	136.321937	0.08015	\N
113	oil_temp	degC	84.514	85.827002	0.484851	\N
113	oil_pressure	psi	44.37	45.233687	0.564577	\N
113	vibration		0.451	0.550126	-0.054909	\N
114	egt	degC	621.779	627.440122	-2.373591	\N
114	n2	%	92.218	92.273897	-0.070998	\N
114	fuel_flow	kg/h	992.061	990.100275	-1.104918	\N
114	t3	degC	443.826	444.986419	0.023934	\N
114	ps3	psi	104.705	105.086768	0.014161	\N
114	oil_temp	degC	98.705	98.973088	0.377288	\N
114	oil_pressure	psi	44.002	43.925625	0.494834	\N
114	vibration		0.608	0.616609	-0.048295	\N
115	egt	degC	621.959	625.173463	-2.4787	\N
115	n2	%	92.325	92.155683	-0.040959	\N
115	fuel_flow	kg/h	1093.068	1102.25872	-2.115643	\N
115	t3	degC	442.63	442.988671	-0.023892	\N
115	ps3	psi	117.279	118.150348	-0.096527	\N
115	oil_temp	degC	97.799	96.959744	0.435034	\N
115	oil_pressure	psi	43.709	44.553137	0.327462	\N
115	vibration		0.67	0.621362	-0.036178	\N
116	egt	degC	609.639	614.233501	-2.713789	\N
116	n2	%	91.878	91.764621	-0.02381	\N
116	fuel_flow	kg/h	967.451	974.314115	-2.64314	\N
116	t3	degC	434.856	437.308928	-0.293785	\N
116	ps3	psi	104.45	104.649573	-0.107977	\N
116	oil_temp	degC	97.57	96.990062	0.451134	\N
116	oil_pressure	psi	44.672	43.786143	0.389506	\N
116	vibration		0.406	0.593267	-0.052966	\N
117	egt	degC	620.361	627.692251	-3.175535	\N
117	n2	%	92.344	92.464403	-0.033469	\N
117	fuel_flow	kg/h	1057.038	1051.158649	-1.790891	\N
117	t3	degC	444.859	446.96733	-0.475239	\N
117	ps3	psi	110.375	110.108339	-0.070513	\N
117	oil_temp	degC	97.354	98.852598	0.256161	\N
117	oil_pressure	psi	42.15	43.538833	0.211672	\N
117	vibration		0.671	0.597403	-0.040309	\N
58	egt	degC	598.095	596.033151	2.061849	\N
58	n2	%	90.815	90.760248	0.054752	\N
58	fuel_flow	kg/h	857.373	855.930886	1.442114	\N
58	t3	degC	421.946	423.141408	-1.195408	\N
58	ps3	psi	95.594	95.271034	0.322966	\N
58	oil_temp	degC	92.54	94.192419	-1.652419	\N
58	oil_pressure	psi	43.975	44.160813	-0.185813	\N
58	vibration		0.707	0.585243	0.121757	\N
59	egt	degC	625.934	623.660568	2.167641	\N
59	n2	%	92.015	92.075568	-0.002908	\N
59	fuel_flow	kg/h	1258.548	1239.408355	10.29088	\N
59	t3	degC	441.293	442.054896	-0.978652	\N
59	ps3	psi	133.835	134.96919	-0.405612	\N
59	oil_temp	degC	93.951	95.075673	-1.388546	\N
59	oil_pressure	psi	44.003	45.396075	-0.789444	\N
59	vibration		0.71	0.638	0.096879	\N
60	egt	degC	643.808	645.371666	0.923872	\N
60	n2	%	92.82	92.711215	0.034323	\N
60	fuel_flow	kg/h	1138.486	1153.003509	2.021417	\N
60	t3	degC	451.491	450.950986	-0.47243	\N
60	ps3	psi	120.119	121.68805	-0.793425	\N
60	oil_temp	degC	96.77	98.176317	-1.39447	\N
60	oil_pressure	psi	45.852	45.460575	-0.395821	\N
60	vibration		0.572	0.664073	0.033895	\N
61	egt	degC	627.25	631.565253	-0.385909	\N
61	n2	%	92.428	92.458996	0.017993	\N
61	fuel_flow	kg/h	1241.625	1226.700365	5.247221	\N
61	t3	degC	446.428	447.094771	-0.521015	\N
61	ps3	psi	130.713	131.045492	-0.678192	\N
61	oil_temp	degC	94.281	96.595531	-1.624485	\N
61	oil_pressure	psi	46.153	44.976371	-0.002708	\N
61	vibration		0.952	0.632493	0.105298	\N
62	egt	degC	638.424	639.263954	-0.476718	\N
62	n2	%	92.57	92.478661	0.032662	\N
62	fuel_flow	kg/h	1252.359	1249.313045	4.806968	\N
62	t3	degC	448.212	448.015446	-0.377501	\N
62	ps3	psi	133.6	134.710402	-0.764634	\N
62	oil_temp	degC	91.766	96.324271	-2.211242	\N
62	oil_pressure	psi	45.613	46.060232	-0.091613	\N
62	vibration		0.722	0.673185	0.094001	\N
118	egt	degC	642.992	648.932326	-1.38732	\N
118	n2	%	93.02	92.949185	0.039021	\N
118	fuel_flow	kg/h	1252.047	1253.983591	3.683042	\N
118	t3	degC	454.916	454.939189	-0.318449	\N
118	ps3	psi	134.126	133.67071	-0.561313	\N
118	oil_temp	degC	100.333	98.331232	-1.509074	\N
118	oil_pressure	psi	45.583	45.808458	-0.113921	\N
118	vibration		0.718	0.681421	0.084431	\N
119	egt	degC	591.362	591.806154	-1.252582	\N
119	n2	%	91.008	90.90135	0.048682	\N
119	fuel_flow	kg/h	1163.94	1158.924997	3.873322	\N
119	t3	degC	424.782	424.983782	-0.301782	\N
119	ps3	psi	130.257	130.004812	-0.445099	\N
119	oil_temp	degC	92.784	91.442137	-1.101797	\N
119	oil_pressure	psi	44.945	44.815009	-0.079076	\N
119	vibration		0.597	0.586023	0.073937	\N
120	egt	degC	616.149	617.810937	-1.303751	\N
120	n2	%	92.04	91.927967	0.056601	\N
120	fuel_flow	kg/h	1174.15	1173.642642	3.452576	\N
120	t3	degC	441.538	439.882681	-0.057145	\N
120	ps3	psi	127.457	127.797058	-0.431969	\N
120	oil_temp	degC	96.029	95.380348	-0.882991	\N
120	oil_pressure	psi	45.032	44.809776	-0.041414	\N
120	vibration		0.739	0.618862	0.079713	\N
121	egt	degC	637.958	633.205118	-0.630792	\N
121	n2	%	92.175	92.297352	0.036717	\N
121	fuel_flow	kg/h	990.372	1003.944542	1.560897	\N
121	t3	degC	446.48	445.079722	0.104791	\N
121	ps3	psi	105.673	106.071881	-0.428292	\N
121	oil_temp	degC	99.917	98.478894	-0.625091	\N
121	oil_pressure	psi	43.949	44.538804	-0.102346	\N
121	vibration		0.637	0.633349	0.071261	\N
122	egt	degC	611.017	613.873953	-0.853408	\N
122	n2	%	91.879	91.607988	0.060147	\N
122	fuel_flow	kg/h	1101.029	1103.14734	1.192973	\N
122	t3	degC	436.769	435.275462	0.243666	\N
122	ps3	psi	120.54	120.75777	-0.40724	\N
122	oil_temp	degC	92.742	94.729923	-0.761375	\N
122	oil_pressure	psi	44.348	44.949192	-0.15223	\N
122	vibration		0.672	0.618382	0.069497	\N
63	egt	degC	600.388	607.207724	-6.819724	\N
63	n2	%	91.777	91.691695	0.085305	\N
63	fuel_flow	kg/h	1217.355	1228.312529	-10.957529	\N
63	t3	degC	435.28	435.717099	-0.437099	\N
63	ps3	psi	134.172	133.794642	0.377358	\N
63	oil_temp	degC	94.962	93.653012	1.308988	\N
63	oil_pressure	psi	44.657	44.428743	0.228257	\N
63	vibration		0.461	0.586654	-0.125654	\N
64	egt	degC	637.632	638.308404	-3.748064	\N
64	n2	%	93.078	93.012752	0.075276	\N
64	fuel_flow	kg/h	1240.883	1253.285028	-11.679779	\N
64	t3	degC	453.888	455.355127	-0.952113	\N
64	ps3	psi	132.067	132.580091	-0.067866	\N
64	oil_temp	degC	96.475	99.024155	-0.620084	\N
64	oil_pressure	psi	44.832	44.282738	0.38876	\N
64	vibration		0.698	0.629068	-0.028361	\N
65	egt	degC	604.378	608.21542	-3.777849	\N
65	n2	%	91.359	91.503241	0.002104	\N
65	fuel_flow	kg/h	1248.353	1260.195907	-11.734155	\N
65	t3	degC	433.342	433.117857	-0.560028	\N
65	ps3	psi	137.37	138.422091	-0.395941	\N
65	oil_temp	degC	92.198	92.256384	-0.432851	\N
65	oil_pressure	psi	45.386	45.307638	0.285294	\N
65	vibration		0.68	0.60771	0.005189	\N
66	egt	degC	579.731	579.226856	-2.707351	\N
66	n2	%	90.564	90.657953	-0.02191	\N
66	fuel_flow	kg/h	1145.465	1163.333875	-13.267835	\N
66	t3	degC	421.563	420.808369	-0.231363	\N
66	ps3	psi	131.315	130.339604	-0.053107	\N
66	oil_temp	degC	92.301	90.442257	0.140048	\N
66	oil_pressure	psi	44.791	43.981491	0.416348	\N
66	vibration		0.475	0.543829	-0.013315	\N
67	egt	degC	607.687	609.295137	-2.487508	\N
67	n2	%	91.359	91.34846	-0.01542	\N
67	fuel_flow	kg/h	951.545	949.058632	-10.116994	\N
67	t3	degC	429.93	431.876493	-0.574389	\N
67	ps3	psi	103.785	104.341854	-0.153856	\N
67	oil_temp	degC	95.7	95.624314	0.127175	\N
67	oil_pressure	psi	44.369	44.461562	0.314566	\N
67	vibration		0.511	0.609639	-0.03038	\N
123	egt	degC	606.769	606.646608	-2.052525	\N
123	n2	%	91.619	91.512185	0.004952	\N
123	fuel_flow	kg/h	1016.991	1016.372691	-8.327777	\N
123	t3	degC	436.374	433.994494	-0.082073	\N
123	ps3	psi	111.215	111.229201	-0.13058	\N
123	oil_temp	degC	95.947	95.720325	0.143759	\N
123	oil_pressure	psi	44.107	43.967854	0.285329	\N
123	vibration		0.566	0.591373	-0.029545	\N
124	egt	degC	619.45	622.573944	-2.205585	\N
124	n2	%	91.862	91.762556	0.018451	\N
124	fuel_flow	kg/h	957.511	976.880523	-9.905169	\N
124	t3	degC	441.31	437.7655	0.436009	\N
124	ps3	psi	105.143	105.746308	-0.198113	\N
124	oil_temp	degC	97.922	96.728376	0.293739	\N
124	oil_pressure	psi	45.334	44.870497	0.310782	\N
124	vibration		0.639	0.633132	-0.024486	\N
125	egt	degC	629.936	635.911185	-2.676785	\N
125	n2	%	92.54	92.521915	0.018405	\N
125	fuel_flow	kg/h	1085.211	1100.921828	-10.630877	\N
125	t3	degC	448.523	448.346178	0.40361	\N
125	ps3	psi	117.39	116.647483	-0.080534	\N
125	oil_temp	degC	98.703	98.383375	0.296975	\N
125	oil_pressure	psi	45.372	44.693572	0.356738	\N
125	vibration		0.588	0.638604	-0.027751	\N
126	egt	degC	592.844	598.983023	-3.061478	\N
126	n2	%	91.244	91.172699	0.024283	\N
126	fuel_flow	kg/h	1054.621	1066.839599	-10.80729	\N
126	t3	degC	428.091	429.20882	0.234563	\N
126	ps3	psi	118.867	118.701895	-0.053241	\N
126	oil_temp	degC	94.243	93.771627	0.316353	\N
126	oil_pressure	psi	45.324	44.40127	0.419626	\N
126	vibration		0.509	0.591773	-0.033865	\N
127	egt	degC	619.951	625.569397	-3.31717	\N
127	n2	%	92.149	92.105249	0.026229	\N
127	fuel_flow	kg/h	1080.92	1076.771143	-9.311675	\N
127	t3	degC	440.147	442.312778	-0.005471	\N
127	ps3	psi	115.93	115.433628	0.00172	\N
127	oil_temp	degC	97.211	96.999022	0.305915	\N
127	oil_pressure	psi	44.208	44.626635	0.3358	\N
127	vibration		0.524	0.624565	-0.040535	\N
68	egt	degC	657.701	656.591188	1.109812	\N
68	n2	%	93.9	93.615639	0.284361	\N
68	fuel_flow	kg/h	1210.02	1210.993958	-0.973958	\N
68	t3	degC	462.008	463.440571	-1.432571	\N
68	ps3	psi	124.442	124.005894	0.436106	\N
68	oil_temp	degC	100.679	101.434816	-0.755816	\N
68	oil_pressure	psi	43.405	44.212674	-0.807674	\N
68	vibration		0.662	0.642776	0.019224	\N
69	egt	degC	628.161	621.789289	3.740761	\N
69	n2	%	92.101	92.014667	0.185347	\N
69	fuel_flow	kg/h	1041.58	1038.464365	1.070838	\N
69	t3	degC	441.064	440.864634	-0.616602	\N
69	ps3	psi	111.981	111.058364	0.679371	\N
69	oil_temp	degC	95.15	97.112208	-1.359012	\N
69	oil_pressure	psi	42.811	44.231018	-1.113846	\N
69	vibration		0.643	0.610263	0.025981	\N
70	egt	degC	638.077	635.0933	3.488408	\N
70	n2	%	92.671	92.534477	0.169073	\N
70	fuel_flow	kg/h	1173.773	1177.12423	-0.403185	\N
70	t3	degC	449.182	448.507182	-0.186129	\N
70	ps3	psi	126.37	125.515205	0.737846	\N
70	oil_temp	degC	98.516	97.568778	-0.590267	\N
70	oil_pressure	psi	43.496	44.961536	-1.231076	\N
70	vibration		0.617	0.641691	0.00909	\N
71	egt	degC	657.679	651.185558	4.239666	\N
71	n2	%	93.182	93.044315	0.161226	\N
71	fuel_flow	kg/h	1333.051	1318.406415	3.358758	\N
71	t3	degC	456.232	456.33595	-0.165584	\N
71	ps3	psi	141.105	140.895756	0.605695	\N
71	oil_temp	degC	100.731	97.953572	0.251657	\N
71	oil_pressure	psi	46.696	46.128018	-0.781311	\N
71	vibration		0.614	0.690198	-0.012232	\N
72	egt	degC	603.773	600.646401	4.017053	\N
72	n2	%	91.197	91.00677	0.167027	\N
72	fuel_flow	kg/h	1081.305	1082.021136	2.543779	\N
72	t3	degC	428.182	426.989605	0.106012	\N
72	ps3	psi	121.334	121.383092	0.474738	\N
72	oil_temp	degC	92.438	92.689357	0.151054	\N
72	oil_pressure	psi	45.231	45.210974	-0.621044	\N
72	vibration		0.663	0.613184	0.000178	\N
128	egt	degC	601.156	595.634762	4.26775	\N
128	n2	%	90.906	90.775814	0.160887	\N
128	fuel_flow	kg/h	914.414	906.690042	3.407142	\N
128	t3	degC	422.396	422.466736	0.076554	\N
128	ps3	psi	99.489	99.474507	0.39803	\N
128	oil_temp	degC	96.063	93.219844	0.599738	\N
128	oil_pressure	psi	43.669	44.143395	-0.596602	\N
128	vibration		0.563	0.571584	-0.001283	\N
129	egt	degC	584.309	574.193399	5.103158	\N
129	n2	%	89.97	89.945697	0.141375	\N
129	fuel_flow	kg/h	981.679	967.554216	4.938234	\N
129	t3	degC	411.878	410.55974	0.25394	\N
129	ps3	psi	109.518	110.066287	0.262842	\N
129	oil_temp	degC	89.35	89.254943	0.52764	\N
129	oil_pressure	psi	43.749	44.516269	-0.620983	\N
129	vibration		0.492	0.552951	-0.009807	\N
130	egt	degC	611.4	608.213857	4.863531	\N
130	n2	%	91.902	91.58331	0.163539	\N
130	fuel_flow	kg/h	946.784	938.715596	5.329505	\N
130	t3	degC	433.782	434.859627	0.087494	\N
130	ps3	psi	101.58	101.535534	0.235545	\N
130	oil_temp	degC	97.832	96.867637	0.582231	\N
130	oil_pressure	psi	43.83	43.487075	-0.500495	\N
130	vibration		0.597	0.582288	-0.006742	\N
131	egt	degC	641.607	639.792606	4.524738	\N
131	n2	%	93.022	92.821461	0.16765	\N
131	fuel_flow	kg/h	1264.27	1248.838649	6.451932	\N
131	t3	degC	449.348	451.648564	-0.177845	\N
131	ps3	psi	130.347	130.932052	0.144368	\N
131	oil_temp	degC	98.566	97.468542	0.639478	\N
131	oil_pressure	psi	43.716	44.802237	-0.565577	\N
131	vibration		0.577	0.629585	-0.011836	\N
132	egt	degC	639.823	636.760713	4.378493	\N
132	n2	%	92.758	92.634154	0.16327	\N
132	fuel_flow	kg/h	1018.368	1013.096549	6.333884	\N
132	t3	degC	447.966	450.186924	-0.382153	\N
132	ps3	psi	106.355	106.348006	0.13063	\N
132	oil_temp	degC	101.701	100.114712	0.734159	\N
132	oil_pressure	psi	45.069	44.034848	-0.405604	\N
132	vibration		0.536	0.630062	-0.020058	\N
\.



COPY tailwatch_store.trend_baseline (baseline_id, feed, signature, effective_at, recordings, fitted, worse, run_id) FROM stdin;
1	sim-engine	3b5d26c775e2cfa293d57d05dc83a7e3c92543acf971ca5a9370e3f54ebb4770	2027-01-10 03:39:53.810283+00	120	[{"lowest": [[4], [31456.57572, 0.74476, -39.05795, 81.618875]], "powers": [[4, 4], [1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 1.0]], "season": [[2, 8], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]], "highest": [[4], [39633.8982, 0.810215, -12.405074999999998, 91.405485]], "weights": [[4, 8], [4.820652962774768, -0.042215718671376516, -174.97854612368548, -0.48294143882555907, -20.210016912241294, 1.6730375646396753, -0.21925820234585014, 0.006066419525541725, 3.6683338384945947, 0.16813880036709508, 47.58879568878654, 1.432805088668014, 3.041827544306165, -0.3896767670951061, -0.046414243721908, -0.010446851041716207, 33.836983489814536, 1.636277833977662, 32.06149162454778, 23.449137548533987, -2.9523254851745033, 6.449715648152061, -0.9025350364613764, 0.01973883322674574, 43.179060635600365, 1.4658684476714072, 154.0829624464846, 21.709096221819966, 13.184198014158078, 3.9035748085285507, 1.4882730911705941, 0.08971042279171113]], "intercept": [[8], [624.4749637296019, 92.01127395550398, 1140.7619036627202, 441.0131994349315, 123.40079486321855, 95.81174927727969, 45.135577064441684, 0.6336975896511348]]}, {"bias": [[6, 9], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]], "wash": [[9], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]], "wear": [[9], [0.025, 0.0, 0.059667654423630596, 0.0, 0.0, 0.02, 0.0, 0.00079875, 0.007804085289829261]], "usual": [[8], [625.27, 92.1365, 1164.9215, 441.5555, 125.36949999999999, 96.0805, 44.930499999999995, 0.639]], "worse": [[9], [1.0, 0.0, 1.0, 0.0, 0.0, 1.0, 0.0, 1.0, 1.0]], "wander": [[6, 9], [1.6666666666666665, 0.09213649999999998, 3.9778436282420397, 0.7846231394438183, 0.3637885544303133, 1.3333333333333333, 0.5990733333333332, 0.05325, 0.520272352655284, 1.6666666666666665, 0.09213649999999998, 3.9778436282420397, 0.7846231394438183, 0.3637885544303133, 1.3333333333333333, 0.5990733333333332, 0.05325, 0.520272352655284, 1.6666666666666665, 0.09213649999999998, 3.9778436282420397, 0.7846231394438183, 0.3637885544303133, 1.3333333333333333, 0.5990733333333332, 0.05325, 0.520272352655284, 1.6666666666666665, 0.09213649999999998, 3.9778436282420397, 0.7846231394438183, 0.3637885544303133, 1.3333333333333333, 0.5990733333333332, 0.05325, 0.520272352655284, 1.6666666666666665, 0.09213649999999998, 3.9778436282420397, 0.7846231394438183, 0.3637885544303133, 1.3333333333333333, 0.5990733333333332, 0.05325, 0.520272352655284, 1.6666666666666665, 0.09213649999999998, 3.9778436282420397, 0.7846231394438183, 0.3637885544303133, 1.3333333333333333, 0.5990733333333332, 0.05325, 0.520272352655284]], "repeats": [[8], [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]], "scatter": [[9], [3.0833095769740058, 0.13419210932906245, 7.9556872564840795, 1.5692462788876367, 0.7275771088606267, 1.5648021420411242, 0.9912608176098486, 0.09996258895648637, 0.6921284809408087]], "wear_error": [[9], [0.032015621187164243, 0.0013820475, 0.059667654423630596, 0.011769347091657277, 0.0054568283164547005, 0.025612496949731396, 0.008986099999999999, 0.00079875, 0.00999410553405978]], "fleet_level": [[9], [-0.38716438233061023, -0.042770562642584053, -1.2533651057923976, -0.0597765810750559, 0.05246585930486348, 0.025132632180543617, -0.02218193278680758, -0.018266981737372373, -0.010513421104796755]], "fleet_spread": [[9], [3.4189812187152153, 0.1688141066132896, 9.238306184752167, 1.2345686544068664, 0.6018798603968311, 1.1200544295411343, 0.8043950848194574, 0.07914074373819655, 1.038475777860908]], "index_weights": [[8], [0.16216341159317046, 0.0, 0.06284812158654021, 0.0, 0.0, 0.0, 0.0, 0.0]]}]	{"n2": 0.0, "t3": 0.0, "egt": 1.0, "ps3": 0.0, "oil_temp": 1.0, "fuel_flow": 1.0, "vibration": 1.0, "oil_pressure": 0.0}	2
\.



COPY tailwatch_store.trend_state (scoring_id, state) FROM stdin;
81	{"gas path": {"shifts": [{"size": 20.872065735274404, "cause": "gas path", "error": {"": 1.038475777860908, "n2 [%]": 0.1688141066132896, "ps3 [psi]": 0.6018798603968311, "t3 [degC]": 1.2345686544068664, "egt [degC]": 3.4189812187152153, "vibration []": 0.07914074373819655, "oil_temp [degC]": 1.1200544295411343, "fuel_flow [kg/h]": 9.238306184752167, "oil_pressure [psi]": 0.8043950848194574}, "shape": "level", "sizes": [["egt [degC]", 20.872065735274404], ["ps3 [psi]", -2.7782967788411925], ["fuel_flow [kg/h]", 31.970405486439386]], "column": "egt [degC]", "found_day": 20827.62361111111, "is_offset": false, "onset_day": 20826.24861111111, "reference": {"": -0.010513421104796755, "n2 [%]": -0.042770562642584053, "ps3 [psi]": 0.05246585930486348, "t3 [degC]": -0.0597765810750559, "egt [degC]": -0.38716438233061023, "vibration []": -0.018266981737372373, "oil_temp [degC]": 0.025132632180543617, "fuel_flow [kg/h]": -1.2533651057923976, "oil_pressure [psi]": -0.02218193278680758}, "sister_reference": {"": -0.010513421104796755, "n2 [%]": -0.042770562642584053, "ps3 [psi]": 0.05246585930486348, "t3 [degC]": -0.0597765810750559, "egt [degC]": -0.38716438233061023, "vibration []": -0.018266981737372373, "oil_temp [degC]": 0.025132632180543617, "fuel_flow [kg/h]": -1.2533651057923976, "oil_pressure [psi]": -0.02218193278680758}}], "since_day": 0, "recovered_day": 0}}
82	{"gas path": {"shifts": [{"size": 20.872065735274404, "cause": "gas path", "error": {"": 1.038475777860908, "n2 [%]": 0.1688141066132896, "ps3 [psi]": 0.6018798603968311, "t3 [degC]": 1.2345686544068664, "egt [degC]": 3.4189812187152153, "vibration []": 0.07914074373819655, "oil_temp [degC]": 1.1200544295411343, "fuel_flow [kg/h]": 9.238306184752167, "oil_pressure [psi]": 0.8043950848194574}, "shape": "level", "sizes": [["egt [degC]", 20.81826735128115], ["ps3 [psi]", -2.807882524186774], ["fuel_flow [kg/h]", 32.96127552688817]], "column": "egt [degC]", "found_day": 20827.62361111111, "is_offset": false, "onset_day": 20826.24861111111, "reference": {"": -0.010513421104796755, "n2 [%]": -0.042770562642584053, "ps3 [psi]": 0.05246585930486348, "t3 [degC]": -0.0597765810750559, "egt [degC]": -0.38716438233061023, "vibration []": -0.018266981737372373, "oil_temp [degC]": 0.025132632180543617, "fuel_flow [kg/h]": -1.2533651057923976, "oil_pressure [psi]": -0.02218193278680758}, "sister_reference": {"": -0.010513421104796755, "n2 [%]": -0.042770562642584053, "ps3 [psi]": 0.05246585930486348, "t3 [degC]": -0.0597765810750559, "egt [degC]": -0.38716438233061023, "vibration []": -0.018266981737372373, "oil_temp [degC]": 0.025132632180543617, "fuel_flow [kg/h]": -1.2533651057923976, "oil_pressure [psi]": -0.02218193278680758}}], "since_day": 0, "recovered_day": 0}}
\.



COPY tailwatch_store.trial (training_id, trial, tuner, choices, loss, seconds) FROM stdin;
\.



COPY tailwatch_store.unpublished_scoring (scoring_id, feed, recording_id, model_version, basis, passed) FROM stdin;
\.



COPY tailwatch_store.unused (feed, kind, name, path, digest, run_id) FROM stdin;
sim-flight-control	column	air_temperature	SIM-003/SIM-003_20270109T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	fuel_flow	SIM-003/SIM-003_20270109T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	ground_speed	SIM-003/SIM-003_20270109T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	heading	SIM-003/SIM-003_20270109T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	latitude	SIM-003/SIM-003_20270109T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-flight-control	column	longitude	SIM-003/SIM-003_20270109T173800.csv	721ec531d9c064a352004db3de8a55fbd21714ad8e662b524be0ca9d17755c9c	1
sim-hydraulic	column	accumulator_pressure	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	actuator_pressure	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	ambient	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	case_drain_flow	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	case_drain_temp	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	cooler_inlet_temp	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	cooler_outlet_temp	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	cooler_pressure_drop	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	filter_pressure_drop	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	motor_power	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	pump_vibration	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	reservoir_level	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	reservoir_temp	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	return_pressure	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
sim-hydraulic	column	supply_flow	2027-01-09/SIM-003-0828.csv	b0029873dabc3fa0d031e8d66a2e5d556abb68734fdceb8b21733c3e501956bd	1
\.



COPY tailwatch_store.utilisation_row (row_id, row_key, feed, tail, cycles_per_day, hours_per_day, file_id, source_row, run_id, retired_run_id, month, date, hours, cycles) FROM stdin;
\.



COPY tailwatch_store.validation (run_id, batch_id, expectation, column_name, arguments, checked, failed) FROM stdin;
1	1	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	4	0
1	1	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	4	0
1	1	expect_column_values_to_be_between	sample_period	{"column": "sample_period", "max_value": 8}	4	0
1	1	expect_column_values_to_be_between	speed	{"column": "speed", "max_value": 200.0002, "min_value": -10.0002}	4	0
1	1	expect_column_values_to_be_between	egt	{"column": "egt", "max_value": 1500.0015, "min_value": -90.0015}	4	0
1	1	expect_column_values_to_be_between	oil_temp	{"column": "oil_temp", "max_value": 1500.0015, "min_value": -90.0015}	4	0
1	1	expect_column_values_to_be_between	oil_qty	{"column": "oil_qty", "max_value": 50.00005, "min_value": -0.000049999999999999996}	4	0
1	1	expect_column_values_to_be_between	ambient	{"column": "ambient", "max_value": 1500.0015, "min_value": -90.0015}	4	0
1	1	expect_column_values_to_be_between	altitude	{"column": "altitude", "max_value": 60000.06, "min_value": -2000.06}	4	0
1	2	expect_column_values_to_be_between	masked_share	{"column": "masked_share", "max_value": 0.25}	8	0
1	2	expect_column_values_to_be_between	missing_share	{"column": "missing_share", "max_value": 0.25}	8	0
1	2	expect_column_values_to_be_between	loudness	{"column": "loudness", "min_value": 1}	8	0
1	2	expect_column_values_to_be_between	clipped_share	{"column": "clipped_share", "max_value": 0.02}	8	0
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
1	SIM-003|2027-02-15 23:00:00+00:00	SIM-003	2027-02-15 23:00:00+00	line check	\N	6	2	1	\N	f
2	SIM-003|2027-02-22 23:00:00+00:00	SIM-003	2027-02-22 23:00:00+00	A-check	\N	6	3	1	\N	f
3	SIM-003|2027-03-01 23:00:00+00:00	SIM-003	2027-03-01 23:00:00+00	line check	\N	6	4	1	\N	f
4	SIM-003|2027-03-08 23:00:00+00:00	SIM-003	2027-03-08 23:00:00+00	line check	\N	6	5	1	\N	f
\.



COPY tailwatch_store.weibull_life (part_number, failures, censored, shape, scale_days, b10_days, median_days, complete_since, complete_since_inferred) FROM stdin;
SIM-APU	0	1	\N	\N	\N	\N	\N	f
SIM-BEARING	0	2	\N	\N	\N	\N	\N	f
SIM-ENGINE	1	3	\N	\N	\N	\N	\N	f
SIM-HYDRAULIC	0	1	\N	\N	\N	\N	\N	f
\.



SELECT pg_catalog.setval('tailwatch_store.alert_alert_id_seq', 3, true);



SELECT pg_catalog.setval('tailwatch_store.alert_event_event_id_seq', 2, true);



SELECT pg_catalog.setval('tailwatch_store.batch_batch_id_seq', 5, true);



SELECT pg_catalog.setval('tailwatch_store.feed_event_event_id_seq', 1, false);



SELECT pg_catalog.setval('tailwatch_store.file_event_event_id_seq', 1, false);



SELECT pg_catalog.setval('tailwatch_store.file_file_id_seq', 23, true);



SELECT pg_catalog.setval('tailwatch_store.input_change_change_id_seq', 1, false);



SELECT pg_catalog.setval('tailwatch_store.inspection_row_row_id_seq', 8, true);



SELECT pg_catalog.setval('tailwatch_store.installation_row_row_id_seq', 8, true);



SELECT pg_catalog.setval('tailwatch_store.maintenance_row_row_id_seq', 1, false);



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



SELECT pg_catalog.setval('tailwatch_store.trend_baseline_baseline_id_seq', 1, true);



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



ALTER TABLE ONLY tailwatch_store.maintenance_row
    ADD CONSTRAINT maintenance_row_pkey PRIMARY KEY (row_id);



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



ALTER TABLE ONLY tailwatch_store.trend_baseline
    ADD CONSTRAINT trend_baseline_pkey PRIMARY KEY (baseline_id);



ALTER TABLE ONLY tailwatch_store.trend_state
    ADD CONSTRAINT trend_state_pkey PRIMARY KEY (scoring_id);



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



CREATE INDEX alert_group_id_idx ON tailwatch_store.alert USING btree (group_id);



CREATE INDEX batch_feed_idx ON tailwatch_store.batch USING btree (feed);



CREATE INDEX feed_maintenance_feed_part_done_at_idx ON tailwatch_store.feed_maintenance USING btree (feed, part, done_at);



CREATE INDEX file_by_run ON tailwatch_store.file USING btree (run_id);



CREATE INDEX file_event_file_id_idx ON tailwatch_store.file_event USING btree (file_id);



CREATE INDEX file_feed_idx ON tailwatch_store.file USING btree (feed) WHERE (conflicts_with IS NOT NULL);



CREATE INDEX file_feed_path_idx ON tailwatch_store.file USING btree (feed, path);



CREATE INDEX file_feed_sha256_idx ON tailwatch_store.file USING btree (feed, sha256);



CREATE INDEX file_feed_status_batch_id_idx ON tailwatch_store.file USING btree (feed, status, batch_id) WHERE (status = ANY (ARRAY['queued'::text, 'waiting'::text, 'pending'::text, 'quarantined'::text]));



CREATE INDEX file_feed_status_idx ON tailwatch_store.file USING btree (feed, status) WHERE (status = ANY (ARRAY['held'::text, 'withdrawn'::text]));



CREATE INDEX finding_scoring_id_idx ON tailwatch_store.finding USING btree (scoring_id) WHERE grave;



CREATE INDEX finding_scoring_id_idx1 ON tailwatch_store.finding USING btree (scoring_id) WHERE (component = 'aircraft'::text);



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



CREATE INDEX trend_scoring_id_idx ON tailwatch_store.trend USING btree (scoring_id);



CREATE INDEX unpublished_scoring_recording_id_idx ON tailwatch_store.unpublished_scoring USING btree (recording_id);



ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_alert_id_fkey FOREIGN KEY (alert_id) REFERENCES tailwatch_store.alert(alert_id);



ALTER TABLE ONLY tailwatch_store.alert_event
    ADD CONSTRAINT alert_event_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.alert
    ADD CONSTRAINT alert_feed_fkey FOREIGN KEY (feed) REFERENCES tailwatch_store.feed(feed);



ALTER TABLE ONLY tailwatch_store.alert
    ADD CONSTRAINT alert_group_id_fkey FOREIGN KEY (group_id) REFERENCES tailwatch_store.alert(alert_id);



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



ALTER TABLE ONLY tailwatch_store.maintenance_row
    ADD CONSTRAINT maintenance_row_file_id_fkey FOREIGN KEY (file_id) REFERENCES tailwatch_store.file(file_id);



ALTER TABLE ONLY tailwatch_store.maintenance_row
    ADD CONSTRAINT maintenance_row_retired_run_id_fkey FOREIGN KEY (retired_run_id) REFERENCES tailwatch_store.run(run_id);



ALTER TABLE ONLY tailwatch_store.maintenance_row
    ADD CONSTRAINT maintenance_row_run_id_fkey FOREIGN KEY (run_id) REFERENCES tailwatch_store.run(run_id);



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




