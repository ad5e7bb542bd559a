WITH kept AS (
    INSERT INTO batch (feed, samples_key, sketch_key, units, run_id)
    SELECT feed, %(samples_key)s, %(sketch_key)s, units, run_id FROM batch WHERE batch_id = %(batch_id)s
    RETURNING batch_id
)
UPDATE recording SET batch_id = (TABLE kept) WHERE recording_id = ANY(%(ids)s::bigint[])
