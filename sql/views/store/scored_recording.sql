CREATE VIEW scored_recording AS
SELECT s.scoring_id, r.recording_id, r.feed, r.position_id, r.tail, r.position, r.part, r.serial, r.observed_at,
       file.path AS source_file, r.source_row, s.model_version, s.run_id, m.model_kind, m.is_baseline, f.simulated,
       EXISTS (
           SELECT FROM held_span h
           WHERE h.position_id = r.position_id AND r.observed_at >= h.since AND r.observed_at < h.until) AS input_in_doubt
FROM attributed_recording r
JOIN current_scoring s USING (recording_id)
JOIN file USING (file_id)
JOIN model m USING (model_version)
JOIN feed f ON f.feed = r.feed;

CALL describe('scored_recording', 'The recordings in use, each with its current scoring.',
    '{"input_in_doubt": "It lies in a held_span."}');
