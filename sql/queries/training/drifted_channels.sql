-- Drift is measured at the end of a night. Running that same night again must not train on it.
SELECT string_agg(channel, ', ' ORDER BY channel)
FROM tailwatch.drift d JOIN input_shift USING (feed, night, channel)
WHERE feed = %(feed)s AND d.training_id = %(training)s AND is_current AND d.drifted
  AND (night < %(today)s OR EXISTS (
      SELECT FROM attributed_recording r WHERE r.feed = d.feed AND recording_id > known_recording_id))
