-- The latest recording of each part that the trend monitor is fitted to: a sample, with the installed first.
SELECT recording_id FROM (
    SELECT DISTINCT ON (part) part, recording_id, until < %(until)s AS is_removed
    FROM installation_period t CROSS JOIN LATERAL (
        SELECT recording_id, observed_at FROM usable_recording
        WHERE position_id = t.position_id AND observed_at >= t.since AND observed_at < least(t.until, %(until)s)
        ORDER BY observed_at DESC LIMIT 1
    ) r
    WHERE t.feed = %(feed)s ORDER BY part, observed_at DESC
) latest
ORDER BY is_removed, md5(part) LIMIT %(parts)s
