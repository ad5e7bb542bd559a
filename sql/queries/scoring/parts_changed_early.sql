SELECT part FROM part_change p WHERE feed = %(feed)s AND EXISTS (
    SELECT FROM attributed_recording r
    WHERE r.feed = %(feed)s AND r.part = p.part AND is_usable AND observed_at > p.since
      AND EXISTS (SELECT FROM current_scoring WHERE recording_id = r.recording_id) OFFSET 0)
