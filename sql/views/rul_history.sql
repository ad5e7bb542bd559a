CREATE OR REPLACE VIEW tailwatch.rul_history AS
SELECT r.feed, r.tail, r.position, r.serial, r.observed_at, l.unit, j.rul, j.rul_low, j.rul_high,
       j.rul_high >= l.horizon AS beyond_horizon, l.horizon, r.source_file, r.source_row,
       r.model_version, r.run_id, r.is_baseline, r.simulated, l.result_status, l.evidence, r.input_in_doubt,
       life_basis(l.limit_of, l.by_age, r.model_kind) AS basis
FROM scored_recording r
JOIN life l USING (scoring_id)
LEFT JOIN LATERAL (SELECT l.rul, l.rul_low, l.rul_high WHERE l.result_status = 'judged') j ON true;

CALL describe('tailwatch.rul_history', 'The estimate of remaining life at each recording, removed parts included. The figures are null unless it is judged.',
    '{"basis": "What the life rests on: a limit, such as EGTM limit; the model''s kind; or age alone.",
      "input_in_doubt": "The feed''s input had changed on most of the fleet, so no alert, date or demand rests on this."}');
