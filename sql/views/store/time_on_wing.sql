CREATE VIEW time_on_wing AS
WITH watched AS (
    SELECT row_id, min(ata_chapter) AS ata_chapter, bool_or(simulated) AS simulated
    FROM feed_installation JOIN feed USING (feed) GROUP BY row_id
)
SELECT DISTINCT ON (upper(s.serial), upper(s.part_number), s.installed_at)
       s.serial, min(s.part_number) OVER alike AS part_number, s.tail, s.position,
       s.installed_at, least(s.removed_at, present) AS flown_until,
       CASE WHEN s.removed_at <= present THEN s.removed_at END AS removed_at,
       CASE WHEN s.removed_at <= present THEN s.removal_reason END AS removal_reason,
       s.unscheduled AND s.removed_at <= present AS unscheduled,
       coalesce(s.ata_chapter, max(s.ata_chapter) FILTER (WHERE s.part_number IS NOT NULL) OVER alike, w.ata_chapter)
           AS ata_chapter,
       coalesce(w.simulated, false) AS simulated,
       greatest(s.installed_at, l.complete_since) AS counted_since
FROM classified_installation s
CROSS JOIN clock
LEFT JOIN watched w USING (row_id)
LEFT JOIN weibull_life l ON upper(l.part_number) = upper(s.part_number)
WHERE s.installed_at <= present
WINDOW alike AS (PARTITION BY upper(s.part_number))
ORDER BY upper(s.serial), upper(s.part_number), s.installed_at, s.row_id DESC;

CALL describe('time_on_wing', 'Each installation so far, once however many feeds list it.', '{
    "flown_until": "Its removal, or the present.",
    "counted_since": "Its installation, or the later date from which its part number''s removals are all on record."}');
