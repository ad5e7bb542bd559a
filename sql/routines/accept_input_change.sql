CREATE FUNCTION tailwatch.accept_input_change(feed text, note text, actor text DEFAULT session_user)
RETURNS text LANGUAGE plpgsql SECURITY DEFINER SET search_path = tailwatch_store, pg_temp AS $$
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
END $$;

COMMENT ON FUNCTION tailwatch.accept_input_change IS 'Say that a change on most of the fleet is real, so that its results count.';
