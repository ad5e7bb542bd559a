-- What did we know of the fleet on a past night?
WITH asked AS (SELECT current_date - 11 AS day),  -- or: date '2026-03-01'
chosen AS (SELECT max(night) AS night FROM tailwatch.nights, asked WHERE night <= day)
SELECT night, tail, position, feed, serial, status, rul, rul_low, rul_high, unit, due_date, model_version, simulated
FROM tailwatch.fleet_history JOIN chosen USING (night)
ORDER BY tail, feed, position;
