SELECT feed, path, reason, seen_at, run_id > %(previous_run_id)s AS is_new, f.simulated,
       count(*) FILTER (WHERE run_id > %(previous_run_id)s) OVER () AS total_new,
       count(*) OVER () AS total
FROM tailwatch.files LEFT JOIN feed f USING (feed)
WHERE status = 'quarantined' ORDER BY file_id DESC LIMIT 40
