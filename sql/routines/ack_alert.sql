CREATE FUNCTION tailwatch.ack_alert(alert_id integer, note text DEFAULT NULL, actor text DEFAULT session_user)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET search_path = tailwatch_store, pg_temp AS $$
DECLARE
    target record := lock_alert(alert_id);
BEGIN
    UPDATE alert a SET status = 'acknowledged', snoozed_until = NULL WHERE a.group_id = target.alert_id AND a.status <> 'closed';
    CALL log_alert(alert_id, 'acknowledged', actor, note);
    RETURN format('Alert %s is acknowledged.', alert_id);
END $$;

COMMENT ON FUNCTION tailwatch.ack_alert IS 'Say that an alert has been seen. It opens again if it worsens.';
