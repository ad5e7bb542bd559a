"""The database's copy of a feed, which the views read."""

import json
from datetime import timedelta

from tailwatch.config.feed import Feed
from tailwatch.storage.database import Database
from tailwatch.systems import system_of

_REGISTER = """
    INSERT INTO feed (feed, system, simulated, stale_after, definition, units, ata_chapter)
    VALUES (%s, %s, %s, %s, %s, %s, %s)
    ON CONFLICT (feed) DO UPDATE
    SET (system, simulated, stale_after, definition, units, ata_chapter, retired) = (
        excluded.system, excluded.simulated, excluded.stale_after, excluded.definition, excluded.units,
        excluded.ata_chapter, false)
"""
_REVIVED = """
    INSERT INTO feed_event (feed, event, actor)
    SELECT feed, 'revived', 'tailwatch'
    FROM (SELECT * FROM feed_event WHERE feed = %s ORDER BY event_id DESC LIMIT 1) latest
    WHERE event = 'retired'
"""
_IN_OTHER_UNITS = "SELECT array(SELECT batch_id FROM batch_in_other_units WHERE feed = %s)"
_TIMELINES = "SELECT array_agg(part) AS parts, array_agg(since::text) AS starts FROM installation_period WHERE feed = %s"


def register_feed(database: Database, feed: Feed) -> list[int]:
    """Returns the batches that were read in other units than the feed has now."""
    stale_after = timedelta(days=feed.stale_after_days)
    chapter = feed.alerts.over(system_of(feed).alerts).ata_chapter
    row = [
        feed.name,
        feed.system,
        feed.simulated,
        stale_after,
        feed.model_dump_json(),
        units_of(feed),
        chapter,
    ]
    with database.transaction():
        before = database.value(_IN_OTHER_UNITS, [feed.name])
        database.execute(_REGISTER, row)
        database.execute(_REVIVED, [feed.name])
        after: list[int] = database.value(_IN_OTHER_UNITS, [feed.name])
        if set(before) - set(after):
            # A change of unit has been undone, and those recordings count again.
            [timelines] = database.rows(_TIMELINES, [feed.name])
            database.execute("CALL note_changes(%s, %s, %s::timestamptz[])", [feed.name, *timelines])
    return after


def units_of(feed: Feed) -> str:
    return json.dumps({name: channel.unit for name, channel in feed.channels.items()})
