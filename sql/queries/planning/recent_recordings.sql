-- Each part's latest scored recordings that are not held; or only those that show a fault or a short life.
SELECT r.recording_id, part, observed_at, scoring_id,
       model_version IN (SELECT model_version FROM model WHERE passed_gate) AS passed_gate
FROM unnest(%(parts)s::text[], %(repaired)s::timestamptz[]) AS p (part, repaired_at)
CROSS JOIN LATERAL (
    SELECT r.* FROM installation_period t
    CROSS JOIN LATERAL (
        SELECT recording_id, observed_at FROM current_recording
        WHERE position_id = t.position_id AND observed_at >= greatest(t.certain_since, p.repaired_at)
          AND observed_at < least(t.until, (SELECT until FROM clock))
        ORDER BY observed_at DESC LIMIT %(depth)s
    ) r
    WHERE t.feed = %(feed)s AND t.part = p.part ORDER BY observed_at DESC LIMIT %(depth)s
) r
CROSS JOIN LATERAL (SELECT * FROM current_scoring WHERE recording_id = r.recording_id LIMIT 1) s
WHERE r.recording_id NOT IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s)
  AND (NOT %(only_bad)s OR NOT s.passed OR (
      SELECT rul_low <= coalesce(%(life_below)s, %(life_share)s * due_within)
      FROM judged_life WHERE scoring_id = s.scoring_id))
