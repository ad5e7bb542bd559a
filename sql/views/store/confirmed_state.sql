-- Where both label a recording, the higher row_id wins, so an inspection record outranks a closed alert.
CREATE VIEW confirmed_state AS
SELECT row_id, feed, position_id, component, state, from_time, to_time FROM inspection_fit WHERE applies
UNION ALL
SELECT -a.alert_id, a.feed, t.position_id, s.component, s.state, greatest(a.first_seen_at, t.since),
       least(a.last_seen_at, a.closed_at, t.until - interval '1 microsecond')
FROM alert a
JOIN installation_period t ON (t.feed, t.part) = (a.feed, a.part) AND t.since <= a.last_seen_at AND t.until > a.first_seen_at
JOIN component_state s ON s.feed = a.feed AND CASE a.outcome
    WHEN 'confirmed' THEN (s.component, s.state) = (a.component_found, a.state_found)
    WHEN 'no_fault_found' THEN s.is_healthy AND a.component IN (s.component, 'unit')
END;

CALL describe('confirmed_state', 'The spans that label recordings: inspections, and the outcomes of alerts.',
    '{"row_id": "The inspection row, or minus the alert''s number."}');
