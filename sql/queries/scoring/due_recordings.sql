-- The recordings to score. See due_recordings in stages/scoring/selection.py.
WITH changed_span AS (
    SELECT position_id, greatest(t.since, c.since) AS since, t.until, change_id
    FROM part_change c JOIN installation_period t USING (feed, part) WHERE feed = %(feed)s AND t.until > c.since
), affected_span AS (
    TABLE changed_span
    UNION ALL
    SELECT beside.position_id, since, 'infinity', change_id
    FROM changed_span JOIN monitored_position p USING (position_id)
    JOIN monitored_position beside ON beside.feed = p.feed AND upper(beside.tail) = upper(p.tail)
    WHERE %(neighbours)s
), candidate AS (
    SELECT r.*, CASE WHEN %(history)s THEN change_id ELSE 0 END AS basis, false AS needs_live_model
    FROM affected_span a CROSS JOIN LATERAL (
        SELECT recording_id, batch_id, sample_count FROM usable_recording
        WHERE position_id = a.position_id
          AND observed_at >= a.since AND observed_at < least(a.until, %(until)s) OFFSET 0
    ) r
    UNION ALL (
        SELECT DISTINCT ON (part) recording_id, batch_id, sample_count, 0, true
        FROM installation_period t CROSS JOIN LATERAL (
            SELECT recording_id, batch_id, sample_count, observed_at FROM usable_recording
            WHERE position_id = t.position_id
              AND observed_at >= t.since AND observed_at < least(t.until, %(until)s)
            ORDER BY observed_at DESC LIMIT 1
        ) r
        WHERE t.feed = %(feed)s AND part IN (
            SELECT part FROM installation_period WHERE feed = %(feed)s AND until >= least(now(), %(until)s))
        ORDER BY part, observed_at DESC)
    UNION ALL
    SELECT recording_id, batch_id, sample_count, 0, true
    FROM alert a JOIN installation_period t USING (feed, part) CROSS JOIN LATERAL (
        SELECT recording_id, batch_id, sample_count FROM usable_recording
        WHERE position_id = t.position_id AND observed_at >= greatest(t.since, a.first_seen_at)
          AND observed_at < least(t.until, %(until)s)
        ORDER BY observed_at DESC LIMIT CASE WHEN NOT (a.grave AND %(evidence)s > 0) THEN %(evidence)s END
    ) r
    WHERE a.feed = %(feed)s AND a.status <> 'closed'
), due AS (
    SELECT recording_id, batch_id, sample_count, greatest(max(c.basis), s.basis) AS basis
    FROM candidate c LEFT JOIN LATERAL (
        SELECT basis, model_version FROM current_scoring WHERE recording_id = c.recording_id LIMIT 1
    ) s ON true
    WHERE recording_id BETWEEN %(first)s AND %(last)s
    GROUP BY recording_id, batch_id, sample_count, s.basis, s.model_version
    HAVING s.basis IS NULL OR %(replace)s AND (
        s.basis < max(c.basis) OR bool_or(needs_live_model) AND s.model_version <> %(version)s)
)
SELECT due.*, coalesce(written.scoring_id, 0) AS scoring_id
FROM due LEFT JOIN LATERAL (
    SELECT min(scoring_id) AS scoring_id FROM unpublished_scoring u
    WHERE (u.recording_id, u.basis, u.model_version) = (due.recording_id, due.basis, %(version)s)
) written ON true
ORDER BY recording_id
