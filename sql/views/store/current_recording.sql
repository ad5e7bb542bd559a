-- PostgreSQL inlines this view, so queries on it use the partial index that has the same condition.
CREATE VIEW current_recording AS
SELECT recording_id, position_id, observed_at, file_id, source_row, batch_id, slot, sample_count, content_hash,
       first_file_id, batch_id NOT IN (
           SELECT batch_id FROM batch WHERE samples_key IS NULL UNION ALL SELECT batch_id FROM batch_in_other_units
       ) AS is_usable
FROM recording WHERE accepted AND retired_run_id IS NULL;

CALL describe('current_recording', 'The recordings in use: accepted, and neither replaced nor withdrawn.', '{
    "slot": "Its number inside its batch''s lake objects.",
    "sample_count": "Its rows in the lake.",
    "content_hash": "A hash of its summary statistics, which finds it again under another tail or time.",
    "first_file_id": "As in recording.",
    "is_usable": "Its samples are still in the lake, and in the units that its feed declares."}', teach => true);
