-- All the recordings of those parts that have changed within their first `size` recordings.
-- A recording that is delivered again does not count as new, and has the verdict of the one that it replaced.
WITH usable AS NOT MATERIALIZED (SELECT * FROM attributed_recording WHERE feed = %(feed)s AND is_usable)
SELECT r.recording_id, r.part, r.tail, r.position, r.observed_at, r.file_id, r.source_row,
       was.passed, was.scoring_id IS NULL AS is_new,
       p.part IN (SELECT part FROM alert WHERE feed = %(feed)s AND status <> 'closed') AS is_alerted
FROM unnest(%(parts)s::text[]) AS p (part)
CROSS JOIN LATERAL (SELECT * FROM usable WHERE part = p.part AND observed_at < %(until)s OFFSET 0) r
LEFT JOIN LATERAL (
    SELECT scoring_id, passed FROM recording JOIN current_scoring USING (recording_id)
    WHERE (position_id, observed_at) = (r.position_id, r.observed_at) ORDER BY recording_id DESC LIMIT 1
) was ON true
WHERE %(size)s > (
    SELECT count(*) FROM (
        SELECT FROM usable WHERE part = p.part
          AND observed_at < (SELECT since FROM part_change WHERE (feed, part) = (%(feed)s, p.part)) LIMIT %(size)s
    ) unchanged)
ORDER BY r.part, r.observed_at
