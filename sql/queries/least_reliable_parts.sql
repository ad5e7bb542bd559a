-- Which part numbers come off soonest, and do they wear out (shape above 1) or fail at random?
SELECT part_number, r.unscheduled_removals, r.mtbur_days, r.no_fault_found_rate, w.shape, w.b10_days, r.simulated
FROM tailwatch.reliability r LEFT JOIN tailwatch.weibull_lives w USING (part_number)
WHERE r.months = 12 AND r.unscheduled_removals > 0
ORDER BY r.mtbur_days;
