SELECT s.feed, f.system, s.tail, s.position, s.observed_at, d.component, d.evidence, f.simulated,
       coalesce(w.state_words, d.state) AS state_words
FROM position_state s
JOIN feed f USING (feed)
JOIN finding d USING (scoring_id)
LEFT JOIN component_state w USING (feed, component, state)
WHERE NOT s.passed AND NOT d.healthy AND d.component <> 'aircraft' AND NOT EXISTS (
    SELECT FROM alert a
    WHERE (a.feed, a.part) = (s.feed, s.part) AND a.component IN (d.component, 'unit')
      AND coalesce(a.closed_at, 'infinity') >= s.observed_at)
ORDER BY s.tail, s.feed, s.position, d.component
