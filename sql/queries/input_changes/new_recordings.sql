SELECT position_id, min(observed_at) AS since
FROM (SELECT position_id, observed_at FROM recording WHERE recording_id > %(recording_id)s
      UNION ALL
      SELECT position_id, observed_at FROM scoring JOIN recording USING (recording_id)
      WHERE scoring_id > %(scoring_id)s) new
JOIN monitored_position USING (position_id)
WHERE feed = %(feed)s AND observed_at < %(until)s GROUP BY position_id
