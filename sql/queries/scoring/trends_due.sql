-- The given scorings. With `all`, also the feed's earlier ones, which have no trends before its first baseline.
WITH given AS (SELECT unnest(%(ids)s::bigint[]) AS scoring_id), due AS (
    SELECT recording_id, scoring_id, true AS is_new FROM scoring JOIN given USING (scoring_id)
    UNION ALL
    SELECT recording_id, scoring_id, false FROM scored_recording
    WHERE %(all)s AND feed = %(feed)s AND observed_at < %(until)s
      AND NOT EXISTS (SELECT FROM given WHERE scoring_id = scored_recording.scoring_id)
)
SELECT due.*, part, tail, observed_at,
       recording_id IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s) AS is_held
FROM due JOIN attributed_recording USING (recording_id) WHERE is_usable ORDER BY observed_at
