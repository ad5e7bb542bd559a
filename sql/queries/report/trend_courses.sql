-- For each alert, the course of each parameter that has shifted or nears a limit: of its part, wherever that was
-- fitted, and of the parts that are now beside it. Recordings are thinned before their results are looked up.
WITH subject AS MATERIALIZED (
    SELECT a.alert_id, a.group_id, a.feed, a.tail, a.position IS NULL AS is_of_aircraft, shown.*, d.onset_at,
           a.kind = 'life' OR d.state = 'past limit' AS is_of_limit, own.part,
           a.last_seen_at - CASE WHEN a.kind = 'life' OR d.state = 'past limit' THEN interval '365 days'
               ELSE greatest((a.last_seen_at - d.onset_at) * 1.6, a.last_seen_at - d.onset_at + interval '40 days')
           END AS since
    FROM alert a
    LEFT JOIN LATERAL (
        SELECT state, coalesce(onset_at, a.first_seen_at) AS onset_at FROM finding
        WHERE scoring_id = a.scoring_id AND component = a.component AND confirmed LIMIT 1) d ON true
    CROSS JOIN LATERAL (
        SELECT array_agg(parameter) AS parameters, array_agg(shift) AS shifts FROM trend
        WHERE scoring_id = a.scoring_id AND CASE a.kind
            WHEN 'life' THEN parameter = (SELECT limit_of FROM life WHERE scoring_id = a.scoring_id)
            ELSE shift IS NOT NULL AND d.state IS NOT NULL END) shown
    CROSS JOIN LATERAL (
        SELECT CASE WHEN a.position IS NOT NULL THEN a.part ELSE (
            SELECT part FROM scored_recording WHERE scoring_id = a.scoring_id LIMIT 1) END AS part) own
    WHERE a.group_id = ANY(%(alert_ids)s) AND a.status <> 'closed' AND shown.parameters IS NOT NULL
), followed AS MATERIALIZED (
    SELECT s.*, beside.part AS followed_part, beside.position, beside.part = s.part AS is_own
    FROM subject s JOIN position_state beside ON (beside.feed, beside.tail) = (s.feed, s.tail)
    WHERE beside.part = s.part OR NOT s.is_of_limit
)
SELECT f.group_id AS alert_id, f.feed, course.parameter, course.unit, f.is_of_aircraft, f.is_of_limit, f.is_own,
       f.position, extract(epoch FROM f.onset_at)::float / 86400 AS onset_day,
       f.shifts[array_position(f.parameters, course.parameter)] AS shift,
       feed.definition -> 'channels' -> course.parameter AS channel,
       course.days, course.measured, course.deltas, course.smoothed, work.days AS work_days, work.actions
FROM followed f JOIN feed USING (feed)
CROSS JOIN LATERAL (
    SELECT parameter, min(unit) AS unit,
           array_agg(date_part('epoch', observed_at) / 86400 ORDER BY observed_at) AS days,
           array_agg(value ORDER BY observed_at) AS measured,
           array_agg(value - expected ORDER BY observed_at) AS deltas,
           array_agg(smoothed ORDER BY observed_at) AS smoothed
    FROM (
        SELECT recording_id, observed_at, row_number() OVER (ORDER BY observed_at DESC) - 1 AS back, count(*) OVER () AS total
        FROM installation_period t CROSS JOIN LATERAL (
            SELECT recording_id, observed_at FROM current_recording
            WHERE position_id = t.position_id AND observed_at >= greatest(t.since, f.since)
              AND observed_at < least(t.until, (SELECT until FROM clock)) OFFSET 0) r
        WHERE (t.feed, t.part) = (f.feed, f.followed_part) AND recording_id NOT IN (SELECT recording_id FROM held_recording)
    ) r
    CROSS JOIN LATERAL (
        SELECT trend.* FROM current_scoring JOIN trend USING (scoring_id)
        WHERE recording_id = r.recording_id AND parameter = ANY(f.parameters) OFFSET 0) trended
    WHERE mod(back, (total - 1) / CASE WHEN f.is_own THEN %(length)s ELSE %(length)s / 2 END + 1) = 0
    GROUP BY parameter
) course
CROSS JOIN LATERAL (
    SELECT coalesce(array_agg(date_part('epoch', done_at) / 86400 ORDER BY done_at), '{}') AS days,
           coalesce(array_agg(action ORDER BY done_at), '{}') AS actions
    FROM (
        SELECT done_at, action FROM maintenance_event WHERE (feed, part) = (f.feed, f.part) AND action <> 'other'
        UNION
        SELECT since, 'fitted' FROM installation_period WHERE (feed, part) = (f.feed, f.part) AND serial IS NOT NULL
    ) done WHERE f.is_own AND done_at >= f.since
) work
ORDER BY f.group_id, f.is_of_limit, f.alert_id, course.parameter, f.is_own DESC, f.position
