CREATE OR REPLACE VIEW tailwatch.faults AS
SELECT r.feed, r.tail, own.position, own.serial, d.component, r.observed_at, d.state, d.healthy, d.probability,
       r.source_file, r.model_version, r.run_id, coalesce(w.state_words, d.state) AS state_words,
       d.onset_at, d.evidence, r.source_row, r.recording_id, r.model_kind, r.is_baseline, r.simulated,
       d.result_status, d.grave, r.input_in_doubt
FROM scored_recording r
JOIN finding d USING (scoring_id)
LEFT JOIN LATERAL (SELECT r.position, r.serial WHERE d.component <> 'aircraft') own ON true
LEFT JOIN component_state w ON (w.feed, w.component, w.state) = (r.feed, d.component, d.state);

CALL describe('tailwatch.faults', 'The state of each component in each scored recording, healthy or not.',
    '{"position": "The place on the aircraft. Null, like serial, for a finding on the aircraft itself.",
      "input_in_doubt": "The feed''s input had changed on most of the fleet, so no alert, date or demand rests on this."}');
