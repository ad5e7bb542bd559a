-- Rebuild a feed's installation_period, feed_maintenance and position_state. Call before committing any change to their inputs.
CREATE PROCEDURE refresh_feed(of_feed text, before timestamptz DEFAULT 'infinity')
LANGUAGE plpgsql SET search_path = tailwatch_store SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    had_life text[];
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('refresh ' || of_feed, 0));
    CALL store_feed_installations(of_feed);
    CALL rebuild_installation_periods(of_feed);
    CALL analyse_if_grown('installation_period');
    CALL store_feed_maintenance(of_feed);
    WITH former AS (DELETE FROM position_state WHERE feed = of_feed RETURNING part, life_scoring_id)
    SELECT array(SELECT part FROM former WHERE life_scoring_id IS NOT NULL) INTO had_life;
    IF (SELECT retired FROM feed WHERE feed = of_feed) THEN
        RETURN;
    END IF;

    INSERT INTO position_state
    SELECT of_feed, p.tail, p.position, p.position_id, here.part, here.serial, here.part_number,
           here.serial IS NULL AND here.since > greatest(seen.accepted_at, seen.rejected_at),
           seen.accepted_at, seen.rejected_at,
           latest.scoring_id, latest.observed_at, latest.model_version, latest.run_id, latest.passed
    FROM monitored_position p
    CROSS JOIN LATERAL (
        SELECT (SELECT max(observed_at) FROM current_recording
                WHERE position_id = p.position_id AND observed_at < before) AS accepted_at,
               (SELECT max(observed_at) FROM recording
                WHERE position_id = p.position_id AND retired_run_id IS NULL AND NOT accepted
                  AND observed_at < least(before, now() + interval '2 days')) AS rejected_at
    ) seen
    CROSS JOIN LATERAL (
        SELECT * FROM installation_period
        WHERE position_id = p.position_id AND since <= greatest(now(), seen.accepted_at) AND since < before
        ORDER BY since DESC LIMIT 1
    ) here
    -- A moved part brings its latest result along, unless it has failed since.
    LEFT JOIN LATERAL (
        SELECT scored.*
        FROM installation_period t
        CROSS JOIN LATERAL (
            SELECT s.*, r.observed_at
            FROM current_recording r JOIN current_scoring s USING (recording_id)
            WHERE r.position_id = t.position_id
              AND r.observed_at >= t.since AND r.observed_at < least(t.until, before)
            ORDER BY r.observed_at DESC LIMIT 1
        ) scored
        WHERE t.feed = of_feed AND t.part = here.part AND NOT EXISTS (
            SELECT FROM installation_period failed
            WHERE failed.feed = of_feed AND failed.part = here.part AND failed.removal_reason = 'failure'
              AND failed.until BETWEEN t.until AND here.since)
        ORDER BY scored.observed_at DESC LIMIT 1
    ) latest ON true
    WHERE p.feed = of_feed AND coalesce(seen.accepted_at, seen.rejected_at) IS NOT NULL;
    CALL refresh_verdicts(of_feed, had_life);

    -- For a week after a move, a part's own rate mostly reflects its old aircraft, so use the previous part's.
    UPDATE position_state s SET use_source = 'recent flying', use_per_day = coalesce((
        SELECT earlier.use_per_day
        FROM installation_period here
        CROSS JOIN LATERAL (
            SELECT recording_id FROM current_recording
            WHERE position_id = here.position_id AND observed_at < here.since
            ORDER BY observed_at DESC LIMIT 1
        ) r
        JOIN current_scoring c USING (recording_id)
        JOIN life earlier ON earlier.scoring_id = c.scoring_id AND earlier.use_per_day > 0
        WHERE here.position_id = s.position_id AND here.part = s.part
          AND here.since > s.observed_at - interval '7 days'
          AND EXISTS (SELECT FROM installation_period WHERE feed = of_feed AND part = s.part AND since < here.since)
        ORDER BY here.since DESC LIMIT 1), l.use_per_day)
    FROM life l WHERE s.feed = of_feed AND l.scoring_id = coalesce(s.life_scoring_id, s.scoring_id);

    UPDATE position_state s SET use_source = 'utilisation record', use_per_day = planned.use_per_day
    FROM life l, planned_use planned
    WHERE s.feed = of_feed AND l.scoring_id = coalesce(s.life_scoring_id, s.scoring_id)
      AND (planned.feed, planned.tail, planned.unit) = (of_feed, upper(s.tail), l.unit);

    -- Installed parts that have never sent data.
    INSERT INTO position_state (feed, tail, position, part, serial, part_number)
    SELECT of_feed, i.tail, i.position, upper(i.serial), i.serial, i.part_number
    FROM feed_installation reached JOIN installation_row i USING (row_id)
    WHERE reached.feed = of_feed AND i.installed_at < before AND coalesce(i.removed_at, 'infinity') >= before
      AND (upper(i.tail), upper(i.position)) NOT IN (
          SELECT upper(tail), upper(position) FROM position_state WHERE feed = of_feed)
    ON CONFLICT DO NOTHING;
END $$;
