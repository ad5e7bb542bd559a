CREATE VIEW unplaced_record AS
SELECT i.file_id, i.source_row, 'system' AS column_name, i.unclear_among IS NOT NULL AS is_unclear, CASE
    WHEN cardinality(i.unclear_among) > 1 THEN format(
        'row %s reaches no feed: %s on %s could be for %s, which each have a position %s. Fill in system or feed',
        i.source_row, i.serial, i.tail, array_to_string(i.unclear_among, ' or '), i.position)
    WHEN i.unclear_among IS NOT NULL THEN format(
        'row %s reaches no feed: %s shares %s position %s with another part. Fill in system or feed, or the other part''s removal',
        i.source_row, i.serial, i.tail, i.position)
    ELSE format(
        'row %s reaches no feed: %s is for %s, and the feed with data from %s position %s is not',
        i.source_row, i.serial, coalesce('the system ' || quote_literal(i.system), 'ATA chapter ' || i.ata_chapter),
        i.tail, i.position)
    END AS reason
FROM installation_system i
JOIN (
    SELECT upper(tail) AS tail_key, upper(position) AS position_key, array_agg(system) AS systems,
           bool_or(position_id IN (SELECT position_id FROM installation_period WHERE serial IS NOT NULL)) AS has_records
    FROM monitored_position JOIN feed USING (feed) GROUP BY 1, 2
) place ON (tail_key, position_key) = (upper(i.tail), upper(i.position))
-- A row for an unmonitored system, such as a brake at position 1, is normal. It may be a mistake if the place
-- has no row for its monitored part, or if it has a monitored part's part number.
WHERE i.unclear_among IS NOT NULL OR i.feed IS NULL AND (i.system = ANY(systems)) IS NOT true
    AND (NOT has_records OR upper(i.part_number) IN (SELECT upper(part_number) FROM installation_period))
UNION ALL
SELECT i.file_id, i.source_row, 'feed', false,
       format('row %s is for the feed %L, and there is none of that name', i.source_row, i.feed)
FROM installation i WHERE i.feed IS NOT NULL AND NOT EXISTS (SELECT FROM feed WHERE feed.feed = i.feed)
UNION ALL
SELECT i.file_id, i.source_row, CASE WHEN systems IS NULL THEN 'state' ELSE 'system' END, systems IS NOT NULL, CASE
    WHEN systems IS NULL THEN format(
        'row %s labels nothing: no feed with data from %s position %s has a component %L with the state %L',
        i.source_row, i.tail, i.position, i.component, i.state)
    ELSE format(
        'row %s labels nothing: %s on %s position %s could be for %s. Fill in system or feed',
        i.source_row, i.component, i.tail, i.position, systems)
    END
-- With NOT EXISTS the planner, expecting few rows, would compare every inspection with every other.
FROM (
    SELECT row_id, string_agg(DISTINCT system, ' or ') AS systems
    FROM (SELECT row_id, NULL AS system, false AS applies FROM inspection
          UNION ALL SELECT row_id, system, applies FROM inspection_fit) either
    GROUP BY row_id HAVING NOT bool_or(applies)
) unfitting
JOIN inspection_row i USING (row_id)
UNION ALL
SELECT m.file_id, m.source_row, CASE WHEN systems IS NULL THEN 'position' ELSE 'system' END, systems IS NOT NULL, CASE
    WHEN systems IS NULL THEN format(
        'row %s reaches no feed: no feed%s has data from %s', m.source_row,
        coalesce(' named ' || quote_literal(m.feed), ' of the system ' || quote_literal(m.system),
                 ' of ATA chapter ' || m.ata_chapter), place)
    ELSE format('row %s reaches no feed: the work on %s could be for %s. Fill in system or feed', m.source_row, place, systems)
    END
FROM (
    SELECT row_id, string_agg(DISTINCT system, ' or ') AS systems
    FROM (SELECT row_id, NULL AS system, false AS applies FROM maintenance_record
          UNION ALL SELECT row_id, system, applies FROM maintenance_fit) either
    GROUP BY row_id HAVING NOT bool_or(applies)
) unfitting
JOIN maintenance_row m USING (row_id), concat(m.tail, ' position ' || m.position) AS place;

CALL describe('unplaced_record', 'The record rows in force that seem meant for a feed, and reach none.', '{
    "column_name": "The column to correct.",
    "is_unclear": "It could be for a watched system, and nothing says whether it is.",
    "reason": "Why, and what to do."}');
