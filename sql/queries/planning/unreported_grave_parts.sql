-- Parts with a grave finding, however old, that no alert has reported and no person has dealt with.
SELECT DISTINCT r.part FROM finding d CROSS JOIN LATERAL (
    SELECT feed, part, observed_at FROM scored_recording WHERE scoring_id = d.scoring_id AND feed = %s OFFSET 0
) r
WHERE d.grave AND NOT EXISTS (
    SELECT FROM alert a
    WHERE (a.feed, a.part) = (r.feed, r.part) AND a.component IN (d.component, 'unit')
      AND (a.outcome IN ('confirmed', 'no_fault_found') AND a.closed_at >= r.observed_at
          OR a.grave AND r.observed_at BETWEEN a.first_seen_at AND a.last_seen_at
              AND coalesce(a.outcome, '') NOT IN %s))
