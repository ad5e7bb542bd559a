CREATE PROCEDURE rebuild_installation_periods(of_feed text) LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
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
