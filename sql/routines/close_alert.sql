CREATE FUNCTION tailwatch.close_alert(
    alert_id integer, outcome text, state text DEFAULT NULL, note text DEFAULT NULL,
    component text DEFAULT NULL, done_at timestamptz DEFAULT NULL, actor text DEFAULT session_user,
    replace boolean DEFAULT false)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET search_path = tailwatch_store, pg_temp AS $$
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

COMMENT ON FUNCTION tailwatch.close_alert IS
    'Close an alert as confirmed or no_fault_found, or give one of those outcomes to an alert that the night closed.';
