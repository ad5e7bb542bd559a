INSERT INTO feed (feed, system, simulated, stale_after, definition, units, ata_chapter)
VALUES (%(name)s, %(system)s, %(simulated)s, %(stale_after)s, %(definition)s, %(units)s, %(ata_chapter)s)
ON CONFLICT (feed) DO UPDATE
SET (system, simulated, stale_after, definition, units, ata_chapter, retired) = (
    excluded.system, excluded.simulated, excluded.stale_after, excluded.definition, excluded.units,
    excluded.ata_chapter, false);

INSERT INTO feed_event (feed, event, actor)
SELECT feed, 'revived', 'tailwatch'
FROM (SELECT * FROM feed_event WHERE feed = %(name)s ORDER BY event_id DESC LIMIT 1) latest WHERE event = 'retired'
