SELECT training_id, run_id, coalesce(as_of + 1, 'infinity')::timestamptz::text AS until,
       (SELECT newest_recording_id FROM input_shift s
        WHERE (s.feed, s.training_id) = (t.feed, t.training_id)
        ORDER BY night DESC LIMIT 1) AS measured_to
FROM training t JOIN run USING (run_id)
WHERE feed = %s AND feed IN (SELECT feed FROM live_model) ORDER BY training_id DESC LIMIT 1
