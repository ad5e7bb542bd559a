CREATE VIEW evidence_recording AS
SELECT r.recording_id FROM recording r
WHERE (SELECT NOT passed FROM current_scoring WHERE recording_id = r.recording_id)
   OR EXISTS (
       SELECT FROM alert a JOIN installation_period t USING (feed, part)
       WHERE a.status <> 'closed' AND t.position_id = r.position_id
         AND r.observed_at >= t.since AND r.observed_at < t.until);

CALL describe('evidence_recording', 'Recordings that show a fault, or are of a part with an alert.');
