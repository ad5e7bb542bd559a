-- Infers each row's system, by the rules in docs/records.md. Chapters 70 to 80 are an engine's, and 34 is air data.
CREATE VIEW maintenance_fit AS
WITH watcher AS MATERIALIZED (
    SELECT feed, system, unit_chapter(ata_chapter) AS chapter FROM feed
), place AS MATERIALIZED (
    SELECT feed, position_id, upper(tail) AS tail_key, upper(position) AS position_key FROM monitored_position
), spelling AS MATERIALIZED (
    SELECT position, upper(position) || regexp_split_to_array(upper(position), ' *([,&+]| AND ) *') AS position_keys
    FROM (SELECT DISTINCT position FROM maintenance_row WHERE retired_run_id IS NULL) given
), fitting AS (
    SELECT m.row_id, p.feed, p.position_id, m.done_at, m.done_at_is_day, m.action, f.system,
           CASE WHEN m.action = 'wash' AND f.chapter = '72' THEN 1
                WHEN f.system = a.system THEN 2 ELSE 3 END AS preference
    FROM maintenance_record m
    LEFT JOIN spelling s USING (position)
    JOIN place p ON p.tail_key = upper(m.tail) AND (m.position IS NULL OR p.position_key = ANY(s.position_keys))
    JOIN watcher f ON f.feed = p.feed AND CASE
        WHEN m.feed IS NOT NULL THEN f.feed = m.feed
        WHEN m.system IS NOT NULL THEN f.system = m.system
        WHEN m.ata_chapter BETWEEN '70' AND '80' OR m.ata_chapter = '34' AND m.position IS NULL
            THEN coalesce(f.chapter IN (m.ata_chapter, '72'), true)
        ELSE coalesce(f.chapter = m.ata_chapter, true) END
    LEFT JOIN attribution a ON a.kind = 'maintenance' AND a.subject = m.row_id::text
)
SELECT row_id, feed, position_id, done_at, done_at_is_day, action, system,
       min(system) OVER own <> max(system) OVER own AS systems_differ,
       system = first_value(system) OVER preferred
           AND (min(preference) OVER own < 3 OR min(system) OVER own = max(system) OVER own) AS applies
FROM fitting WINDOW own AS (PARTITION BY row_id), preferred AS (PARTITION BY row_id ORDER BY preference);

CALL describe('maintenance_fit', 'Each maintenance row, paired with each monitored position that it could be for.', '{
    "action": "As in maintenance_row.",
    "systems_differ": "It fits feeds of more than one system.",
    "applies": "This feed is of the one system that the row is for."}');
