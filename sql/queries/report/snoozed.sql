SELECT alert_id, tail, position, component, state_words, severity, snoozed_until, a.simulated, f.system
FROM tailwatch.alerts a JOIN feed f USING (feed) WHERE status = 'snoozed' ORDER BY snoozed_until, alert_id
