-- Whether a file that a training had has been withdrawn since.
SELECT EXISTS (
    SELECT FROM training t JOIN run USING (run_id)
    JOIN file_event e ON e.event = 'withdrawn' AND e.happened_at > run.started_at
    JOIN file named USING (file_id)
    JOIN file f ON (f.feed, f.sha256) = (t.feed, named.sha256)
    WHERE t.training_id = %s AND f.status = 'withdrawn' AND f.run_id <= t.run_id)
