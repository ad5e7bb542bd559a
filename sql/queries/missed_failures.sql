-- Which failures came with no alert, and what did we say of the part on the night before?
SELECT f.feed, f.tail, f.position, f.serial, f.removed_at, h.status, h.rul, h.rul_low, h.unit, f.simulated
FROM tailwatch.failures f
LEFT JOIN tailwatch.fleet_history h
    ON (h.feed, h.tail, h.position) = (f.feed, f.tail, f.position)
    AND h.night = (SELECT max(night) FROM tailwatch.nights WHERE night < f.removed_at::date)
WHERE NOT f.caught
ORDER BY f.removed_at DESC;
