CREATE PROCEDURE log_alert(of_alert integer, what text, who text, remark text, by_run integer DEFAULT NULL)
LANGUAGE sql SET search_path = tailwatch_store AS $$
    INSERT INTO alert_event (alert_id, event, night, happened_at, actor, note, severity, status, run_id)
    SELECT alert_id, what, today, CASE WHEN by_run IS NULL THEN now() ELSE present END, who, nullif(remark, ''),
           severity, status, by_run
    FROM grouped_alert, clock WHERE alert_id = of_alert;
$$;
