-- When a person last closed an alert on each component of those parts. A null component stands for all.
SELECT part, component, max(closed_at) AS closed_at FROM (
    SELECT part, component, closed_at FROM alert
    WHERE outcome IN ('confirmed', 'no_fault_found') AND (feed = %(feed)s OR position IS NULL)
    UNION ALL
    SELECT part, NULL, closed_at FROM alert_closure JOIN feed USING (feed)
    WHERE feed = %(feed)s AND one_alert_per_part AND NOT of_aircraft
) closing
WHERE part = ANY(%(parts)s::text[]) GROUP BY part, component
