-- is_needed marks each part's earliest and latest recordings, which later results depend on. Those in other units
-- or in doubt are ranked separately, since they cannot stand in for the others.
SELECT recording_id, batch_id, slot, is_needed FROM (
    SELECT recording_id, batch_id, slot,
           row_number() OVER (PARTITION BY part, is_usable, is_held ORDER BY observed_at) <= %(earliest)s
           OR sum(sample_count) OVER newest <= %(samples)s AND coalesce(
               row_number() OVER newest <= %(latest)s,
               %(earliest)s > 0
                   OR part IN (SELECT part FROM alert WHERE feed = %(feed)s AND status <> 'closed')
           ) AS is_needed
    FROM attributed_recording JOIN batch USING (batch_id, feed), LATERAL (
        SELECT recording_id IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s) AS is_held
    ) standing
    WHERE feed = %(feed)s AND samples_key IS NOT NULL
    WINDOW newest AS (PARTITION BY part, is_usable, is_held ORDER BY observed_at DESC ROWS UNBOUNDED PRECEDING)
) ranked WHERE batch_id = ANY(%(batches)s::integer[])
