SELECT s.feed, s.system, s.tail, s.position, s.status, s.last_data_at, s.simulated, s.silent,
       s.result_status, s.reason, r.carried_forward, r.observed_at AS estimated_at,
       a.severity, a.component, a.state_words, r.unit, r.rul, r.rul_low, r.rul_high, r.beyond_horizon, r.basis,
       least(s.feed, same.feed_name) AS first_feed
FROM tailwatch.fleet_status s
LEFT JOIN tailwatch.rul r USING (feed, tail, position)
LEFT JOIN (
    SELECT DISTINCT ON (own.feed, own.tail, own.position) own.feed, own.tail, own.position, a.severity, a.component,
           a.state_words
    FROM alert own JOIN tailwatch.alerts a ON a.alert_id = own.group_id WHERE own.status <> 'closed'
    ORDER BY own.feed, own.tail, own.position, array_position('{urgent,warning,watch}', a.severity), a.alert_id
) a USING (feed, tail, position)
LEFT JOIN (
    SELECT feed, tail, position, min(other_feed) AS feed_name FROM same_part GROUP BY feed, tail, position
) same USING (feed, tail, position)
WHERE s.status <> 'removed'
ORDER BY s.system, s.position, s.feed
