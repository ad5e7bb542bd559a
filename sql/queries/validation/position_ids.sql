-- The id of each tail and position, in the order given. New ones are added.
WITH named AS (
    SELECT * FROM unnest(%(tails)s::text[], %(positions)s::text[]) WITH ORDINALITY
        AS n (tail, position, place)
), added AS (
    INSERT INTO monitored_position (feed, tail, position)
    SELECT %(feed)s, tail, position FROM named ORDER BY place ON CONFLICT DO NOTHING RETURNING *
)
SELECT p.position_id
FROM named n JOIN (TABLE added UNION ALL SELECT * FROM monitored_position WHERE feed = %(feed)s) p
    ON upper(p.tail) = upper(n.tail) AND upper(p.position) = upper(n.position)
ORDER BY n.place
