-- Alerts that are new, worse or cleared since the previous report.
-- Naming no column of the alert's recording, file or model spares PostgreSQL a scan of the results.
SELECT a.alert_id, a.tail, a.position, a.component, a.state_words, a.severity, a.outcome, a.simulated, f.system,
       w.due_date, e.woke AND NOT e.began AS woke,
       CASE WHEN a.status = 'closed' THEN 'cleared' WHEN e.worsened AND NOT e.began THEN 'worse'
            ELSE 'new' END AS change
FROM (
    SELECT alert_id, bool_or(event IN ('opened', 'reopened')) AS began,
           bool_or(event = 'worsened') AS worsened, bool_or(event = 'woke') AS woke
    FROM tailwatch.alert_events
    WHERE event NOT IN ('moved', 'merged', 'acknowledged', 'snoozed')
      AND coalesce(run_id > %(previous_run_id)s, happened_at > %(previous_at)s, true)
    GROUP BY alert_id
) e
JOIN tailwatch.alerts a USING (alert_id)
JOIN feed f USING (feed)
LEFT JOIN tailwatch.worklist w USING (alert_id)
WHERE a.outcome IS DISTINCT FROM 'merged'
ORDER BY w.priority, a.tail, a.alert_id
