CREATE VIEW current_scoring AS
SELECT scoring_id, recording_id, model_version, basis, passed, run_id FROM scoring WHERE retired_run_id IS NULL;

CALL describe('current_scoring', 'Each recording''s latest published scoring.',
    '{"basis": "As in scoring.", "passed": "As in scoring."}');
