-- Each recording's place in its part's history, from 1.
SELECT recording_id, row_number() OVER (PARTITION BY part ORDER BY observed_at, recording_id) AS number
FROM attributed_recording WHERE feed = %s
  AND part IN (SELECT part FROM attributed_recording WHERE recording_id = ANY(%s::bigint[]))
