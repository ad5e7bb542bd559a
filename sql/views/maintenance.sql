CREATE OR REPLACE VIEW tailwatch.maintenance AS
SELECT m.tail, m.position, m.done_at, m.action, m.note, coalesce(reached.system, m.system) AS system, m.ata_chapter,
       coalesce(reached.feeds, '{}') AS feeds, m.done_at_is_day, f.path AS source_file, m.source_row
FROM maintenance_record m JOIN file f USING (file_id)
LEFT JOIN (
    SELECT row_id, min(system) AS system, array_agg(DISTINCT feed) AS feeds FROM maintenance_fit WHERE applies GROUP BY row_id
) reached USING (row_id);

CALL describe('tailwatch.maintenance', 'The maintenance records in force.', '{
    "position": "The place on the aircraft. Null for every place of its system.",
    "action": "wash, overhaul, rigging, sensor or other.",
    "note": "The record''s own words.",
    "system": "The system that it is for. Null where that is not known.",
    "ata_chapter": "The ATA chapter that the row states.",
    "feeds": "The feeds that it reaches. Where there is none, the view problems says why."}');
