CREATE FUNCTION tailwatch.snooze_alert(
    alert_id integer, until date, note text DEFAULT NULL, actor text DEFAULT session_user)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET search_path = tailwatch_store, pg_temp AS $$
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

COMMENT ON FUNCTION tailwatch.snooze_alert IS 'Take an alert off the worklist until a day, or until it worsens.';
