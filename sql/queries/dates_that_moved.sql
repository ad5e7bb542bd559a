-- Which due dates moved a lot in the last week, and what moved them?
SELECT night, tail, position, feed, serial, due_date, moved_days, moved_by, simulated
FROM tailwatch.fleet_history
WHERE night > (SELECT max(night) - 7 FROM tailwatch.nights) AND moved_days IS NOT NULL
ORDER BY night DESC, moved_days;
