-- Parts with an open alert that have at most half as many usable recordings from before it as once passed.
SELECT part FROM (
    SELECT part, min(first_seen_at) AS began FROM alert
    WHERE feed = %(feed)s AND status <> 'closed' GROUP BY part
) p, LATERAL (
    SELECT count(*) AS had FROM (
        SELECT DISTINCT observed_at
        FROM installation_period t JOIN recording r USING (position_id) JOIN scoring s USING (recording_id)
        WHERE (t.feed, t.part) = (%(feed)s, p.part) AND s.passed
          AND observed_at >= t.since AND observed_at < least(t.until, began) LIMIT %(size)s) sound
) once
WHERE had > 0 AND had >= 2 * (
    SELECT count(*) FROM (
        SELECT FROM attributed_recording r
        WHERE r.feed = %(feed)s AND r.part = p.part AND is_usable AND observed_at < began LIMIT %(size)s) remaining)
