-- Which serial was where on a given day?
WITH asked AS (SELECT current_date - 15 AS day)  -- or: date '2026-03-01'
SELECT tail, position, serial, part_number, installed_at, removed_at, simulated
FROM tailwatch.whereabouts, asked
WHERE on_wing && tstzrange(day, day + 1)
ORDER BY tail, position, installed_at;
