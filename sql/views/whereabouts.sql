CREATE OR REPLACE VIEW tailwatch.whereabouts AS
SELECT serial, part_number, tail, position, installed_at, removed_at,
       tstzrange(installed_at, removed_at) AS on_wing, simulated
FROM time_on_wing;

CALL describe('tailwatch.whereabouts', 'Which serial was where, and when.',
    '{"on_wing": "The span as a range: on_wing @> timestamptz ''2026-03-01'' finds where parts were then."}');
