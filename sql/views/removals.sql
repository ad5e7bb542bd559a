CREATE OR REPLACE VIEW tailwatch.removals AS
SELECT serial, part_number, ata_chapter, tail, position, installed_at, removed_at, removal_reason, unscheduled,
       extract(epoch FROM removed_at - installed_at)::double precision / 86400 AS days_on_wing, simulated
FROM time_on_wing WHERE removed_at IS NOT NULL;

CALL describe('tailwatch.removals', 'Each removal of a part.', '{
    "removal_reason": "As recorded; or no_fault_found, where its alerts were closed so.",
    "days_on_wing": "From installation to removal."}');
