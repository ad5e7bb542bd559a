-- The aircraft on which some report spells a serial otherwise than the records. Only those need a closer look.
SELECT DISTINCT p.tail
FROM installation_period t
JOIN monitored_position p USING (position_id)
JOIN recording r ON r.position_id = t.position_id AND r.observed_at >= t.since AND r.observed_at < t.until
WHERE t.feed = %(feed)s AND r.accepted AND r.retired_run_id IS NULL AND r.reported_serial <> coalesce(t.serial, '')
