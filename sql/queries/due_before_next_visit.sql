-- Which parts fall due before their aircraft's next visit, or have no visit planned?
SELECT tail, position, feed, serial, due_date, next_visit, failure_probability, simulated
FROM tailwatch.due_dates
WHERE due_date IS NOT NULL AND last_safe_visit IS NULL
ORDER BY due_date, tail;
