-- What can be bundled into each visit? A life goes to its last safe visit, and a fault to the next one.
SELECT tail, visit_date, count(*) AS jobs,
       string_agg(concat_ws(' ', feed, position, component), '; ' ORDER BY priority) AS work,
       bool_or(simulated) AS simulated
FROM (
    SELECT *, CASE WHEN due_date IS NULL OR kind = 'fault' AND last_safe_visit IS NOT NULL THEN next_visit
                   ELSE last_safe_visit END AS visit_date
    FROM tailwatch.worklist
) placed
WHERE visit_date IS NOT NULL
GROUP BY tail, visit_date ORDER BY visit_date, tail;
