-- A row for a place with no data yet reaches a feed of its system that has data from that part number. It also
-- reaches one that has that position name, if the row states its system or the aircraft has sent no data at all.
CREATE VIEW installation_feed AS
WITH watched AS MATERIALIZED (
    SELECT upper(tail) AS tail_key, upper(position) AS position_key, feed, system
    FROM monitored_position JOIN feed USING (feed)
), of_system AS MATERIALIZED (
    SELECT f.feed, f.system, i.row_id, i.is_stated, i.feed IS NOT NULL AS names_feed, upper(i.tail) AS tail_key,
           upper(i.position) AS position_key, upper(i.part_number) AS part_key,
           (upper(i.tail), upper(i.position), f.feed) IN (SELECT tail_key, position_key, feed FROM watched) AS has_data
    FROM installation_system i JOIN feed f ON f.system = i.system AND f.feed = coalesce(i.feed, f.feed)
)
SELECT feed, row_id FROM of_system
WHERE names_feed OR has_data
   OR (tail_key, position_key, system) NOT IN (SELECT tail_key, position_key, system FROM watched)
      AND ((feed, part_key) IN (SELECT DISTINCT feed, part_key FROM of_system WHERE has_data AND part_key IS NOT NULL)
          OR (feed, position_key) IN (SELECT feed, position_key FROM watched)
             AND (is_stated OR tail_key NOT IN (SELECT tail_key FROM watched)));

CALL describe('installation_feed', 'Each installation row in force, once for each feed that it reaches.',
    '{"feed": "The feed that it reaches, whether or not that feed has had data from the place."}');
