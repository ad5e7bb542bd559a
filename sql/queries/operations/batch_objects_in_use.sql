SELECT unnest(ARRAY[samples_key, summary_key, sketch_key]) FROM batch WHERE batch_id IN (
    SELECT batch_id FROM recording WHERE retired_run_id IS NULL
    UNION SELECT batch_id FROM file WHERE status = 'pending')
