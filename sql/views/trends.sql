CREATE OR REPLACE VIEW tailwatch.trends AS
SELECT r.feed, r.tail, r.position, r.serial, r.observed_at, t.parameter, t.unit, t.value, t.expected,
       t.value - t.expected AS delta, t.smoothed, t.shift, r.source_file, r.source_row, r.recording_id, r.run_id,
       r.simulated, r.input_in_doubt
FROM scored_recording r JOIN trend t USING (scoring_id);

CALL describe('tailwatch.trends', 'Each parameter of each recording, beside what its conditions explain.', '{
    "delta": "value - expected. It includes the part''s own offset from the fleet.",
    "input_in_doubt": "The feed''s input had changed on most of the fleet, so no alert, date or demand rests on this."}');
