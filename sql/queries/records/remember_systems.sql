-- Remember each serial's, component's and job's system, where that is clear. This runs once every feed has been ingested:
-- before then, a position name that two systems share may seem to belong to one.
INSERT INTO attribution
SELECT kind, subject, position_key, min(system)
FROM (
    SELECT 'installations', upper(serial), upper(position), system FROM installation_system
    WHERE system IN (SELECT system FROM feed)
    UNION ALL
    SELECT 'inspections', upper(component), upper(position), system FROM inspection_fit
    WHERE NOT systems_differ
      AND row_id IN (SELECT row_id FROM inspection WHERE feed IS NULL AND system IS NULL)
    UNION ALL
    SELECT 'maintenance', row_id::text, '', system FROM maintenance_fit WHERE NOT systems_differ
) AS clear (kind, subject, position_key, system)
GROUP BY kind, subject, position_key HAVING min(system) = max(system)
EXCEPT TABLE attribution
ON CONFLICT (kind, subject, position_key) DO UPDATE SET system = excluded.system
