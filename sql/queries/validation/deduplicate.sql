-- Of recordings with the same position and time, the last to arrive is current, unless it was set aside or held.
-- OFFSET 0, here and in other queries, forces an index look-up for each row: a plain join may read the whole history.
WITH held_rival AS (
    SELECT rival_id FROM held_change WHERE rival_id IS NOT NULL
), contested AS (
    -- Nearly every recording is current and has no rival. One range scan for each position finds the others.
    SELECT position_id, observed_at
    FROM (SELECT position_id, min(observed_at) AS first_at, max(observed_at) AS last_at
          FROM recording WHERE file_id = ANY(%(files)s) GROUP BY position_id) span
    CROSS JOIN LATERAL (
        SELECT observed_at FROM recording
        WHERE position_id = span.position_id AND observed_at BETWEEN first_at AND last_at
        GROUP BY observed_at
        HAVING (count(*) > 1 OR bool_or(withdrawn OR retired_run_id IS NOT NULL)) AND bool_or(file_id = ANY(%(files)s))
    ) r
), ranked AS (
    SELECT r.recording_id, is_current, NOT r.withdrawn AND 1 = row_number() OVER (
        PARTITION BY position_id, observed_at
        ORDER BY r.withdrawn, r.accepted DESC, r.recording_id IN (SELECT rival_id FROM held_rival),
                 coalesce(r.first_file_id, r.file_id) DESC, r.file_id DESC, r.slot DESC) AS is_chosen
    FROM contested moment
    CROSS JOIN LATERAL (
        SELECT recording_id, withdrawn, accepted, file_id, first_file_id, slot,
               retired_run_id IS NULL AS is_current
        FROM recording
        WHERE (position_id, observed_at) = (moment.position_id, moment.observed_at) OFFSET 0
    ) r
)
UPDATE recording SET retired_run_id = CASE WHEN retired_run_id IS NULL THEN %(run)s END
WHERE recording_id = ANY(array(SELECT recording_id FROM ranked WHERE is_chosen <> is_current))
RETURNING recording_id
