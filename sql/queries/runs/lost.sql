-- The runs that say `running`, though their lock is free or, under Airflow, they have been silent that long.
SELECT run_id FROM run
WHERE status = 'running' AND coalesce(
    pg_try_advisory_xact_lock_shared(lock_key),
    greatest(started_at, (SELECT max(started_at) FROM stage s WHERE s.run_id = run.run_id)) < now() - %s)
ORDER BY run_id
