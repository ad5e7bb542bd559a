CREATE FUNCTION held_alert(wanted integer, may_be_closed boolean DEFAULT false) RETURNS alert
LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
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

CREATE FUNCTION tailwatch.ack_alert(alert_id integer, note text DEFAULT NULL, actor text DEFAULT session_user)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET search_path = tailwatch_store, pg_temp AS $$
DECLARE
    held alert := held_alert(alert_id);
BEGIN
    UPDATE alert a SET status = 'acknowledged', snoozed_until = NULL WHERE a.alert_id = held.alert_id;
    CALL log_alert(alert_id, 'acknowledged', actor, note);
    RETURN format('Alert %s is acknowledged.', alert_id);
END $$;
COMMENT ON FUNCTION tailwatch.ack_alert IS 'Say that an alert has been seen. It opens again if it worsens.';

CREATE FUNCTION tailwatch.snooze_alert(
    alert_id integer, until date, note text DEFAULT NULL, actor text DEFAULT session_user)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET search_path = tailwatch_store, pg_temp AS $$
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
COMMENT ON FUNCTION tailwatch.snooze_alert IS 'Take an alert off the worklist until a day, or until it worsens.';

CREATE FUNCTION tailwatch.close_alert(
    alert_id integer, outcome text, state text DEFAULT NULL, note text DEFAULT NULL,
    component text DEFAULT NULL, done_at timestamptz DEFAULT NULL, actor text DEFAULT session_user)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET search_path = tailwatch_store, pg_temp AS $$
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
COMMENT ON FUNCTION tailwatch.close_alert IS
    'Close an alert as confirmed or no_fault_found, or give one of those outcomes to an alert that is closed.';
