-- Whether the recording that an alert quotes was corrected or rescored, and its part's recordings during it.
SELECT r.observed_at, r.retired_run_id IS NOT NULL AS is_corrected,
       s.retired_run_id IS NOT NULL AS is_rescored, array(
    SELECT now.recording_id FROM installation_period t JOIN recording now USING (position_id)
    WHERE (t.feed, t.part) = (a.feed, a.part) AND now.retired_run_id IS NULL
      AND now.observed_at >= t.since AND now.observed_at < t.until
      AND now.observed_at BETWEEN a.first_seen_at AND a.last_seen_at) AS recording_ids
FROM alert a JOIN scoring s USING (scoring_id) JOIN recording r USING (recording_id) WHERE alert_id = %s
