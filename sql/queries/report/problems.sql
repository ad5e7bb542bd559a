-- A record's row stays wrong until someone corrects it, so it stays in the report.
SELECT feed, path, action, reason, f.simulated, count(*) OVER () AS total
FROM tailwatch.problems LEFT JOIN feed f USING (feed)
WHERE feed = 'records' AND action IN ('refused', 'unused')
   OR action <> 'quarantined' AND run_id > %(previous_run_id)s
ORDER BY array_position('{refused,set_aside,unused,dropped,masked}', action), count DESC, feed, path
LIMIT 20
