SELECT s.feed, s.system, s.tail, s.position, s.status, s.last_data_at, s.simulated, s.silent,
       s.result_status, s.reason, r.carried_forward, r.observed_at AS estimated_at,
       a.severity, a.component, a.state_words, r.unit, r.rul, r.rul_low, r.rul_high, r.beyond_horizon
FROM tailwatch.fleet_status s
LEFT JOIN tailwatch.rul r USING (feed, tail, position)
LEFT JOIN (
    SELECT DISTINCT ON (feed, tail, position) feed, tail, position, severity, component, state_words
    FROM tailwatch.alerts WHERE status <> 'closed'
    ORDER BY feed, tail, position, array_position('{urgent,warning,watch}', severity), alert_id
) a USING (feed, tail, position)
WHERE s.status <> 'removed'
ORDER BY s.system, s.position, s.feed
