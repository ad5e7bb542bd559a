-- A part's last judged life up to a time. No row if the part has failed, or been found healthy, since then.
-- A healthy trend does not count: it says nothing of the life that is left.
CREATE FUNCTION last_judged_life(of_feed text, of_part text, of_life text, up_to timestamptz, or_by_age boolean)
RETURNS TABLE (scoring_id bigint, observed_at timestamptz) LANGUAGE sql STABLE AS $$
    SELECT scoring_id, observed_at FROM (
        SELECT decided.* FROM installation_period t CROSS JOIN LATERAL (
            SELECT c.scoring_id, r.observed_at, l.counts AS has_life
            FROM current_recording r
            CROSS JOIN LATERAL (SELECT scoring_id FROM current_scoring WHERE recording_id = r.recording_id LIMIT 1) c
            LEFT JOIN LATERAL (
                SELECT result_status = 'judged' AND (or_by_age OR NOT by_age) AS counts
                FROM life WHERE scoring_id = c.scoring_id LIMIT 1) l ON true
            WHERE r.position_id = t.position_id
              AND r.observed_at >= t.since AND r.observed_at < t.until AND r.observed_at <= up_to
              AND NOT EXISTS (
                  SELECT FROM held_span h
                  WHERE h.position_id = r.position_id AND r.observed_at >= h.since AND r.observed_at < h.until)
              AND (l.counts OR (
                  SELECT healthy AND NOT confirmed FROM finding WHERE (scoring_id, component) = (c.scoring_id, of_life)))
            ORDER BY r.observed_at DESC LIMIT 1
        ) decided
        WHERE (t.feed, t.part) = (of_feed, of_part) AND NOT EXISTS (
            SELECT FROM installation_period failed
            WHERE (failed.feed, failed.part) = (of_feed, of_part) AND failed.removal_reason = 'failure'
              AND failed.until BETWEEN t.until AND up_to)
        ORDER BY observed_at DESC LIMIT 1
    ) latest WHERE has_life
$$;
