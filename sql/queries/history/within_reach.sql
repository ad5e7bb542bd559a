-- The recordings needed to score the given ones. For each part: those from its first wanted recording to its last,
-- and its earliest and latest few before that. Neighbours count even if they have been removed since.
WITH wanted AS (
    SELECT part, min(observed_at) AS first, max(observed_at) AS last
    FROM attributed_recording WHERE recording_id = ANY(%(ids)s::bigint[]) GROUP BY part
), span AS (
    SELECT part, min(first) AS first, max(last) AS last FROM (
        SELECT part, first, last FROM wanted
        UNION ALL
        SELECT t.part, first, last FROM wanted w
        JOIN installation_period own ON own.feed = %(feed)s AND own.part = w.part AND own.since <= last
        JOIN monitored_position here ON here.position_id = own.position_id
        JOIN monitored_position p ON p.feed = here.feed AND upper(p.tail) = upper(here.tail)
        JOIN installation_period t ON t.position_id = p.position_id AND t.since <= last
            AND t.since < own.until AND t.until > own.since
        WHERE %(neighbours)s
    ) own_and_neighbours GROUP BY part
), period AS NOT MATERIALIZED (
    SELECT part, position_id, since, until,
           CASE WHEN removal_reason = 'failure' AND until < %(until)s THEN until END AS failed_at
    FROM installation_period WHERE feed = %(feed)s
), eligible AS NOT MATERIALIZED (
    SELECT recording_id, position_id, observed_at, batch_id, slot, sample_count FROM usable_recording r
    WHERE %(held)s OR NOT EXISTS (
        SELECT FROM held_span h
        WHERE h.position_id = r.position_id AND observed_at >= h.since AND observed_at < h.until)
)
SELECT recording_id, tail, position, observed_at, part, failed_at, batch_id, slot, sample_count, NULL AS passed
FROM span CROSS JOIN LATERAL (
    SELECT r.*, failed_at FROM period t CROSS JOIN LATERAL (
        SELECT * FROM eligible WHERE position_id = t.position_id AND observed_at >= since AND observed_at < until
          AND observed_at BETWEEN first AND last OFFSET 0
    ) r WHERE t.part = span.part
    UNION ALL (
        SELECT r.*, failed_at FROM period t CROSS JOIN LATERAL (
            SELECT * FROM eligible WHERE position_id = t.position_id AND observed_at >= since AND observed_at < until
              AND observed_at < first ORDER BY observed_at LIMIT %(earliest)s OFFSET 0
        ) r WHERE t.part = span.part ORDER BY observed_at LIMIT %(earliest)s)
    UNION ALL (
        SELECT r.*, failed_at FROM period t CROSS JOIN LATERAL (
            SELECT * FROM eligible WHERE position_id = t.position_id AND observed_at >= since AND observed_at < until
              AND observed_at < first ORDER BY observed_at DESC LIMIT %(latest)s OFFSET 0
        ) r WHERE t.part = span.part ORDER BY observed_at DESC LIMIT %(latest)s)
) r JOIN monitored_position USING (position_id)
