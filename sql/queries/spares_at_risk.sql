-- Which part numbers may run out, and how soon?
SELECT DISTINCT ON (part_number) part_number, within_days, cover, in_stock, at_least, expected_high, simulated
FROM tailwatch.spares
WHERE cover IN ('short', 'at risk')
ORDER BY part_number, within_days;
