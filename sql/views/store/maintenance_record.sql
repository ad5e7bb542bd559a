CREATE VIEW maintenance_record AS
SELECT DISTINCT ON (row_key COLLATE "C") * FROM maintenance_row WHERE retired_run_id IS NULL
ORDER BY row_key COLLATE "C", row_id DESC;

CALL describe('maintenance_record', 'The maintenance rows in force.', '{
    "ata_chapter": "As in maintenance_row.", "action": "As in maintenance_row.", "note": "As in maintenance_row."}');
