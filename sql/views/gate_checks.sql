CREATE OR REPLACE VIEW tailwatch.gate_checks AS
SELECT t.feed, training_id, m.model_version, c.place, c.rival, c.measure, c.groups, c.value, c.rival_value,
       c.bound, c.margin, c.outcome
FROM gate_check c
JOIN training t USING (training_id)
JOIN (SELECT training_id, model_version FROM model WHERE NOT is_baseline) m USING (training_id);

CALL describe('tailwatch.gate_checks', 'Each comparison that the gate made of a candidate, over all of its folds.', '{
    "place": "The order of the checks, from 1.",
    "rival": "baseline, live model, or limit for a fixed one.",
    "measure": "loss, tail_loss, gain, missed, false_alert, cannot_tell or uncovered.",
    "groups": "The held-out groups that it applies to.",
    "value": "The candidate''s mean over those groups.",
    "rival_value": "The rival''s, or the limit.",
    "bound": "How much worse the candidate could be, with 95 % confidence. For tail_loss and limits, the difference as measured.",
    "margin": "How much worse it is allowed to be.",
    "outcome": "passed, worse (shown to be worse) or unproven (neither is shown)."}');
