"""The database's copy of a feed, which the views read."""

import json
from datetime import timedelta

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.storage.database import Database
from tailwatch.systems import system_of

_IN_OTHER_UNITS = "SELECT batch_id FROM batch_in_other_units WHERE feed = %s"
_PERIODS = "SELECT array_agg(part), array_agg(since::text) AS starts FROM installation_period WHERE feed = %s"


def register_feed(database: Database, feed: Feed) -> list[int]:
    """Insert or update the feed's row. Returns the batches that were read in other units than it has now."""
    row = {
        "name": feed.name,
        "system": feed.system,
        "simulated": feed.simulated,
        "stale_after": timedelta(days=feed.stale_after_days),
        "definition": feed.model_dump_json(),
        "units": units_of(feed),
        "ata_chapter": feed.alerts.over(system_of(feed).alerts).ata_chapter,
    }
    with database.transaction():
        before = database.column(_IN_OTHER_UNITS, [feed.name])
        database.execute(query("storage/register_feed"), row)
        after = database.column(_IN_OTHER_UNITS, [feed.name])
        if set(before) - set(after):
            # A change of unit has been undone, so the earlier recordings are usable again.
            [periods] = database.rows(_PERIODS, [feed.name])
            database.execute("CALL note_changes(%s, %s, %s::timestamptz[])", [feed.name, *periods])
    return after


def units_of(feed: Feed) -> str:
    return json.dumps({name: channel.unit for name, channel in feed.channels.items()})
