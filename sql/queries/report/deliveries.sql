SELECT feed, coalesce(f.simulated, false) AS simulated, coalesce(accepted, 0) AS accepted,
       coalesce(duplicate, 0) AS duplicate, coalesce(quarantined, 0) AS quarantined,
       coalesce(waiting, 0) AS waiting, coalesce(set_aside, 0) AS set_aside,
       coalesce(dropped, 0) AS dropped, coalesce(masked, 0) AS masked
FROM feed f
FULL JOIN (
    SELECT feed, count(*) FILTER (WHERE status = 'accepted') AS accepted,
           count(*) FILTER (WHERE status = 'duplicate') AS duplicate,
           count(*) FILTER (WHERE status = 'quarantined') AS quarantined,
           count(*) FILTER (WHERE status IN ('queued', 'waiting', 'pending')) AS waiting
    FROM tailwatch.files
    WHERE run_id > %(previous_run_id)s OR status IN ('queued', 'waiting', 'pending')
    GROUP BY feed
) files USING (feed)
LEFT JOIN (
    SELECT feed, sum(count) FILTER (WHERE action = 'set_aside') AS set_aside,
           sum(count) FILTER (WHERE action IN ('dropped', 'refused')) AS dropped,
           sum(count) FILTER (WHERE action = 'masked') AS masked
    FROM tailwatch.problems WHERE run_id > %(previous_run_id)s GROUP BY feed
) problems USING (feed)
ORDER BY f.feed
