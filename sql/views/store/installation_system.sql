-- Infers each row's system, by the rules in docs/records.md. Like rows share a part number, or else a serial.
CREATE VIEW installation_system AS
WITH watcher AS MATERIALIZED (
    SELECT DISTINCT upper(position) AS position_key, system, unit_chapter(ata_chapter) AS chapter
    FROM monitored_position JOIN feed USING (feed)
), given AS (
    SELECT i.row_id, i.feed, i.serial, i.part_number, i.tail, i.position, i.installed_at, i.removed_at,
           i.removed_at_is_day, i.removal_reason, i.ata_chapter, i.file_id, i.source_row,
           upper(i.tail) COLLATE "C" AS tail_key, upper(i.position) COLLATE "C" AS position_key,
           coalesce(i.removed_at, 'infinity') AS ends_at,
           CASE WHEN i.feed IS NULL THEN i.system ELSE f.system END AS stated,
           num_nonnulls(i.feed, i.system, i.ata_chapter) = 0 AS is_bare,
           coalesce(upper(i.part_number), max(upper(i.part_number)) OVER (PARTITION BY upper(i.serial) COLLATE "C"),
                    'serial ' || upper(i.serial)) COLLATE "C" AS likeness
    FROM installation i LEFT JOIN feed f USING (feed)
), beside AS (
    SELECT *, is_bare AND coalesce(
        max(ends_at) OVER (place ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) > installed_at
        OR lead(installed_at) OVER place < ends_at, false) AS shares_place
    FROM given WINDOW place AS (PARTITION BY tail_key, position_key, is_bare ORDER BY installed_at, ends_at)
), typed AS MATERIALIZED (
    -- If like parts mostly overlap with others at a position name, several systems use that name.
    SELECT *, avg(shares_place::integer) OVER (PARTITION BY likeness, position_key) < 0.5 AS has_place_alone,
           coalesce(ata_chapter, max(ata_chapter) OVER (PARTITION BY likeness)) AS chapter
    FROM beside
), clue AS MATERIALIZED (
    SELECT t.*, c.candidates, a.system AS remembered,
           CASE WHEN has_place_alone AND cardinality(candidates) = 1 THEN candidates[1] END AS by_position,
           CASE WHEN has_place_alone AND cardinality(candidates) > 1 THEN (
               SELECT min(f.system) FROM monitored_position p JOIN feed f USING (feed)
               WHERE upper(p.tail) = upper(t.tail) AND upper(p.position) = upper(t.position)
               HAVING count(DISTINCT f.system) = 1) END AS by_tail
    FROM typed t
    LEFT JOIN (
        SELECT position_key, coalesce(named.chapter, '') AS chapter_key, coalesce(
            array_agg(DISTINCT system) FILTER (WHERE w.chapter = unit_chapter(named.chapter)),
            array_agg(DISTINCT system) FILTER (WHERE w.chapter IS NULL OR named.chapter IS NULL)) AS candidates
        FROM watcher w, (SELECT DISTINCT chapter FROM typed) named GROUP BY position_key, named.chapter
    ) c ON c.position_key = t.position_key AND c.chapter_key = coalesce(t.chapter, '')
    LEFT JOIN attribution a
        ON a.kind = 'installations' AND a.subject = upper(t.serial) AND a.position_key = upper(t.position)
), weighed AS (
    -- A clue overrules another only if a quarter of the like rows have it, so one typing error moves no other row.
    SELECT *, CASE WHEN min(stated) OVER alike = max(stated) OVER alike THEN min(stated) OVER alike END AS like_stated,
           4 * count(stated) OVER alike >= count(*) OVER alike AS is_often_stated,
           array_remove(ARRAY[
               by_position,
               CASE WHEN min(by_position) OVER alike = max(by_position) OVER alike
                     AND 4 * count(by_position) OVER alike >= count(candidates) OVER alike THEN min(by_position) OVER alike END,
               remembered,
               CASE WHEN min(remembered) OVER alike = max(remembered) OVER alike THEN min(remembered) OVER alike END,
               CASE WHEN min(by_tail) OVER alike = max(by_tail) OVER alike
                     AND 4 * count(by_tail) OVER alike >= count(candidates) OVER alike THEN min(by_tail) OVER alike END
           ], NULL) AS inferences
    FROM clue WINDOW alike AS (PARTITION BY likeness)
), placed AS (
    SELECT *, CASE
        WHEN feed IS NOT NULL OR stated IS NOT NULL THEN stated
        WHEN NOT is_often_stated AND inferences[1] = ANY(candidates) THEN inferences[1]
        WHEN like_stated = ANY(candidates) OR like_stated NOT IN (SELECT system FROM watcher)
            OR like_stated IS NOT NULL AND candidates IS NULL THEN like_stated
        WHEN inferences[1] = ANY(candidates) OR candidates IS NULL AND chapter IS NULL THEN inferences[1]
        WHEN position_key NOT IN (SELECT position_key FROM watcher) THEN inferences[1]
    END AS system
    FROM weighed
), checked AS (
    SELECT *, coalesce(stated IS NULL AND system IS NOT NULL AND max(ends_at) OVER (
        PARTITION BY tail_key, position_key, system ORDER BY installed_at, ends_at, row_id
        ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) > installed_at, false) AS place_is_taken
    FROM placed
)
SELECT row_id, feed, serial, part_number, tail, position, installed_at, removed_at, removed_at_is_day, removal_reason,
       chapter AS ata_chapter, file_id, source_row, CASE WHEN NOT place_is_taken THEN system END AS system,
       stated IS NOT NULL AS is_stated,
       CASE WHEN place_is_taken OR feed IS NULL AND system IS NULL THEN candidates END AS unclear_among
FROM checked;

CALL describe('installation_system', 'The installation rows in force, each with the one system that it is for.', '{
    "ata_chapter": "The chapter that the row states, or that other rows state for its part number.",
    "system": "From the first rule that decides: its feed or system; those of like rows; the one system with its position name and chapter; the system that it was for before; the one system with data from its tail and position. Null where none does.",
    "is_stated": "The row itself names its feed or system.",
    "unclear_among": "Where its system is unclear, the systems that have its position name."}');
