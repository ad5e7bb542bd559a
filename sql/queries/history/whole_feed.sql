-- A feed's usable recordings, except those whose input is in doubt. An unscored one takes the verdict of an
-- identical earlier delivery: otherwise, exporting everything again would make known faults count as normal.
SELECT r.recording_id, tail, position, observed_at, part,
       CASE WHEN failed_at < %(until)s THEN failed_at END AS failed_at, batch_id, slot, sample_count,
       CASE WHEN s.scoring_id IS NOT NULL THEN s.passed ELSE (
           SELECT was.passed
           FROM recording again
           JOIN recording earlier USING (position_id, observed_at, content_hash)
           JOIN current_scoring was ON was.recording_id = earlier.recording_id
           WHERE again.recording_id = r.recording_id ORDER BY earlier.recording_id DESC LIMIT 1
       ) END AS passed
FROM attributed_recording r LEFT JOIN current_scoring s USING (recording_id)
WHERE feed = %(feed)s AND observed_at < %(until)s AND is_usable AND NOT EXISTS (
    SELECT FROM held_span h WHERE h.position_id = r.position_id AND observed_at >= h.since AND observed_at < h.until)
