-- Stored measurements, except those about to be rescored: a result built on one of them would stay out of date.
SELECT recording_id, name, value FROM current_scoring s JOIN measurement USING (scoring_id)
WHERE recording_id = ANY(%s::bigint[]) AND name = ANY(%s::text[])
  AND NOT EXISTS (
      SELECT FROM recording r JOIN installation_period t USING (position_id) JOIN part_change c USING (feed, part)
      WHERE r.recording_id = s.recording_id AND observed_at >= t.since AND observed_at < t.until
        AND observed_at >= c.since AND change_id > s.basis OFFSET 0)
