-- Set each position's result_status and life, for refresh_feed. `had_life` lists the parts that had a life before.
CREATE PROCEDURE refresh_verdicts(of_feed text, had_life text[])
LANGUAGE plpgsql SET search_path = tailwatch_store SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    of_life text := (SELECT life_component FROM feed WHERE feed = of_feed);
BEGIN
    UPDATE position_state SET result_status = 'judged' WHERE feed = of_feed AND passed IS NOT NULL;

    UPDATE position_state s SET (result_status, reason) = (
        SELECT result_status, reason FROM (
            SELECT result_status, evidence, '', by_age FROM life WHERE scoring_id = s.scoring_id
            UNION ALL
            SELECT result_status, evidence, component, false FROM finding WHERE scoring_id = s.scoring_id
            UNION ALL
            VALUES ('not judged', 'Its system gave no verdict on the latest recording.', NULL, true)
        ) result (result_status, reason, component, says_little)
        WHERE result_status <> 'judged' ORDER BY result_status, says_little, component LIMIT 1)
    WHERE feed = of_feed AND passed IS NULL AND scoring_id IS NOT NULL;

    UPDATE position_state s SET passed = NULL, result_status = 'cannot tell', reason = h.reason
    FROM held_recording h JOIN scoring c USING (recording_id)
    WHERE s.feed = of_feed AND h.feed = of_feed AND c.scoring_id = s.scoring_id;

    UPDATE position_state s SET life_scoring_id = s.scoring_id, life_observed_at = s.observed_at
    WHERE feed = of_feed
      AND (SELECT result_status = 'judged' FROM life WHERE scoring_id = s.scoring_id)
      AND (passed IS NOT NULL OR (SELECT recording_id FROM scoring WHERE scoring_id = s.scoring_id) NOT IN (
          SELECT recording_id FROM held_recording WHERE feed = of_feed));

    -- Where the latest recording gave no judged life, carry the last one forward that no fault distorted.
    UPDATE position_state s SET (life_scoring_id, life_observed_at) = (
        SELECT * FROM last_judged_life(of_feed, s.part, of_life, least(
            s.observed_at, (SELECT distorted_since - interval '1 second' FROM life WHERE scoring_id = s.scoring_id)), true))
    WHERE feed = of_feed AND life_scoring_id IS NULL AND scoring_id IS NOT NULL
      AND (part = ANY(had_life) OR (SELECT distorted_since IS NOT NULL FROM life WHERE scoring_id = s.scoring_id)
          OR result_status = 'cannot tell' AND (
          EXISTS (SELECT FROM life WHERE scoring_id = s.scoring_id)
          OR EXISTS (SELECT FROM finding WHERE (scoring_id, component) = (s.scoring_id, of_life))));

    -- Drop a model's once a later life is from age alone and shows no concern: no reading could ever replace it.
    UPDATE position_state s SET life_scoring_id = NULL, life_observed_at = NULL
    WHERE feed = of_feed AND life_scoring_id <> scoring_id
      AND (SELECT limit_of IS NULL FROM life WHERE scoring_id = s.life_scoring_id)
      AND EXISTS (
          SELECT FROM scored_recording r
          WHERE (r.feed, r.part) = (of_feed, s.part) AND r.observed_at > s.life_observed_at AND r.observed_at <= s.observed_at
            AND (SELECT by_age AND result_status = 'not judged' FROM life WHERE scoring_id = r.scoring_id) OFFSET 0);

    -- Likewise once its source has gone: its limit is no longer set, or a model that gives no life has taken over.
    UPDATE position_state s SET life_scoring_id = NULL, life_observed_at = NULL
    WHERE feed = of_feed AND life_scoring_id <> scoring_id AND result_status = 'judged' AND (
        SELECT CASE WHEN l.limit_of IS NULL
            THEN c.model_version <> s.model_version AND NOT EXISTS (SELECT FROM life WHERE scoring_id = s.scoring_id)
                AND EXISTS (SELECT FROM finding WHERE scoring_id = s.scoring_id AND confirmed)
            ELSE f.definition -> 'channels' -> l.limit_of @> '{"low_limit": null, "high_limit": null}' END
        FROM life l JOIN scoring c USING (scoring_id), feed f WHERE l.scoring_id = s.life_scoring_id AND f.feed = of_feed);

    -- For a part with an alert, a life from age alone never replaces a shorter one from the sensors.
    UPDATE position_state s SET life_scoring_id = sensed.scoring_id, life_observed_at = sensed.observed_at
    FROM (
        SELECT p.position_id, p.observed_at, p.part, p.life_observed_at, aged.rul_low, aged.use_per_day
        FROM position_state p LEFT JOIN LATERAL (SELECT * FROM life WHERE scoring_id = p.life_scoring_id LIMIT 1) aged ON true
        WHERE p.feed = of_feed AND aged.by_age IS NOT false
          AND p.part IN (SELECT part FROM alert WHERE (feed, component) = (of_feed, of_life) AND status <> 'closed')
        OFFSET 0
    ) alerted
    CROSS JOIN LATERAL last_judged_life(of_feed, alerted.part, of_life, alerted.observed_at, false) sensed
    CROSS JOIN LATERAL (SELECT rul_low, horizon FROM life WHERE scoring_id = sensed.scoring_id LIMIT 1) l
    WHERE s.feed = of_feed AND s.position_id = alerted.position_id AND l.rul_low < l.horizon
      AND (l.rul_low > alerted.rul_low
          + coalesce(alerted.use_per_day, 0) * date_part('epoch', alerted.life_observed_at - sensed.observed_at) / 86400) IS NOT true;

    -- An unreadable file has no recordings, so look for tails in its path to find whose data was rejected.
    UPDATE position_state s SET last_rejected_at = greatest(s.last_rejected_at, unread.seen_at)
    FROM (
        SELECT p.position_id, max(f.seen_at) AS seen_at
        FROM (
            SELECT run_id, seen_at, ' ' || regexp_replace(upper(path), '[^[:alnum:]]+', ' ', 'g') || ' ' AS words
            FROM file JOIN feed USING (feed)
            WHERE feed = of_feed AND status = 'quarantined' AND seen_at > now() - stale_after OFFSET 0
        ) f
        JOIN (
            SELECT position_id, last_data_at, regexp_replace(upper(tail), '[^[:alnum:]]+', ' ', 'g') AS words
            FROM position_state WHERE feed = of_feed OFFSET 0
        ) p ON strpos(f.words, ' ' || p.words || ' ') > 0 OR strpos(f.words, ' ' || replace(p.words, ' ', '') || ' ') > 0
        WHERE NOT EXISTS (
            SELECT FROM recording r
            WHERE (r.position_id, r.observed_at) = (p.position_id, p.last_data_at) AND r.run_id >= f.run_id)
        GROUP BY p.position_id
    ) unread
    WHERE s.feed = of_feed AND s.position_id = unread.position_id;
END $$;
