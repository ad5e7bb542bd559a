-- A sample of the last 30 days of recordings that the latest training saw.
SELECT recording_id, batch_id, slot, sketch_key
FROM (
    SELECT recording_id, max(observed_at) OVER () AS newest FROM recording JOIN monitored_position USING (position_id)
    WHERE feed = %(feed)s AND accepted AND retired_run_id IS NULL
      AND run_id <= %(run_id)s AND observed_at < %(until)s::timestamptz
      AND recording_id NOT IN (SELECT recording_id FROM held_recording WHERE feed = %(feed)s)
) seen JOIN usable_recording USING (recording_id) JOIN batch USING (batch_id)
WHERE observed_at > newest - interval '30 days'
ORDER BY md5(position_id || ' ' || observed_at) LIMIT %(size)s
