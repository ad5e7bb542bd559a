-- Batches whose recordings are all old and scored. Labelled recordings and failed parts' lives are kept for training.
SELECT batch_id, samples_key, sketch_key FROM batch
WHERE feed = %(feed)s AND samples_key IS NOT NULL
  AND batch_id NOT IN (
      SELECT batch_id FROM file WHERE status IN ('pending', 'held') AND batch_id IS NOT NULL)
  AND batch_id NOT IN (
      SELECT r.batch_id FROM attributed_recording r
      WHERE r.feed = %(feed)s AND (
          r.observed_at >= %(before)s
          OR (r.feed, r.part) IN (SELECT feed, part FROM installation_period WHERE removal_reason = 'failure')
          OR NOT EXISTS (SELECT FROM current_scoring WHERE recording_id = r.recording_id)
          OR EXISTS (
              SELECT FROM confirmed_state c
              WHERE c.position_id = r.position_id AND r.observed_at BETWEEN c.from_time AND c.to_time)))
