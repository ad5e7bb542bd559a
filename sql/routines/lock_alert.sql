CREATE FUNCTION lock_alert(wanted integer, may_be_closed boolean DEFAULT false) RETURNS record
LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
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
