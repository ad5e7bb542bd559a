"""The database's copy of a feed, which the views read."""

from datetime import timedelta

from tailwatch.feeds.feed import Feed
from tailwatch.storage.database import Database


def register_feed(database: Database, feed: Feed) -> None:
    database.execute(
        """INSERT INTO feed VALUES (%s, %s, %s, %s, %s)
           ON CONFLICT (feed) DO UPDATE SET (system, simulated, stale_after, definition, retired) =
               (excluded.system, excluded.simulated, excluded.stale_after, excluded.definition, false)""",
        [
            feed.name,
            feed.system,
            feed.simulated,
            timedelta(days=feed.stale_after_days),
            feed.model_dump_json(),
        ],
    )
