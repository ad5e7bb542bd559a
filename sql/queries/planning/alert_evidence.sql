-- Whether the recording that an alert quotes was corrected or rescored, and its part's recordings during it.
-- A confirmed finding dates its onset before the recording that first showed it.
SELECT r.observed_at, r.retired_run_id IS NOT NULL AS is_corrected,
       s.retired_run_id IS NOT NULL AS is_rescored, shown_from, array(
    SELECT now.recording_id FROM installation_period t JOIN recording now USING (position_id)
    WHERE t.feed = a.feed AND now.retired_run_id IS NULL
      AND (t.part = a.part OR a.position IS NULL AND t.position_id = r.position_id)
      AND now.observed_at >= t.since AND now.observed_at < t.until
      AND now.observed_at BETWEEN shown_from AND a.last_seen_at) AS recording_ids
FROM alert a JOIN scoring s USING (scoring_id) JOIN recording r USING (recording_id)
JOIN recording opening ON opening.recording_id = a.opening_recording_id
CROSS JOIN LATERAL (
    SELECT CASE WHEN a.confirmed THEN least(opening.observed_at, r.observed_at) ELSE a.first_seen_at END AS shown_from) span
WHERE alert_id = %s
