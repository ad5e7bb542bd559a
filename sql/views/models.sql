CREATE OR REPLACE VIEW tailwatch.models AS
SELECT m.feed, m.model_version, m.model_kind, m.is_baseline, live.model_version IS NOT NULL AS live, m.passed_gate,
       t.effective_at, t.verdict, t.held_out_groups, t.held_out_metrics, m.tuned, t.seed, m.manifest_key,
       t.training_id, t.run_id, f.simulated
FROM model m
JOIN training t USING (training_id)
JOIN feed f ON f.feed = m.feed
LEFT JOIN live_model live USING (model_version);

CALL describe('tailwatch.models', 'Each model version, with the gate''s verdict.',
    '{"live": "Whether it scores its feed now."}');
