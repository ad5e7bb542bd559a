-- Which aircraft have stopped sending data, or never began?
SELECT tail, count(*) AS silent_positions, string_agg(DISTINCT feed, ', ') AS feeds, max(last_data_at) AS last_data_at,
       bool_or(simulated) AS simulated
FROM tailwatch.fleet_status
WHERE silent
GROUP BY tail ORDER BY max(last_data_at) NULLS FIRST, tail;
