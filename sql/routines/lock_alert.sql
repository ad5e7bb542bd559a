CREATE FUNCTION lock_alert(wanted integer, may_be_closed boolean DEFAULT false) RETURNS alert
LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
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
