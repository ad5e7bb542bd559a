CREATE PROCEDURE retire_feed(of_feed text, who text, remark text)
LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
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

COMMENT ON PROCEDURE retire_feed IS 'End a feed on purpose, and close its alerts. Its history stays.';
