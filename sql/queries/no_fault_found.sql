-- Which parts came off with no fault found, and how often has each serial done so?
SELECT serial, part_number, tail, position, removed_at,
       count(*) OVER (PARTITION BY serial, part_number) AS times, simulated
FROM tailwatch.removals
WHERE removal_reason = 'no_fault_found'
ORDER BY times DESC, removed_at DESC;
