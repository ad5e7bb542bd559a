"""Naming what a feed does not use: in full in SQL, and in a notice on the night that it is first seen."""

from collections.abc import Iterable
from itertools import groupby

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.extracts.contents import Unused
from tailwatch.storage.notices import replace_notices
from tailwatch.wording import counted

_NAMED = 12
_MOST_STORED = 20_000
_NOUNS = {"line": "closing line", "file": "archived file", "key": "feed key"}

_STORE = """
    INSERT INTO unused
    SELECT %(feed)s, kind, name, path, %(digest)s, %(run)s
    FROM unnest(%(kinds)s::text[], %(names)s::text[], %(paths)s::text[]) AS seen (kind, name, path)
    ORDER BY kind, name ON CONFLICT DO NOTHING
"""
_NEW = "SELECT kind, name FROM unused WHERE feed = %(feed)s AND run_id = %(run)s ORDER BY kind, name"


def in_words(unused: Iterable[Unused], most: int = _NAMED) -> str:
    """Such as "2 columns ('ALT', 'HDG'); 1 feed key ('layout.rate_hz')"."""
    parts = []
    for kind, alike in groupby(sorted(unused, key=lambda each: each.kind), key=lambda each: each.kind):
        names = [repr(each.name) for each in alike]
        more = f" and {len(names) - most:,} more" * (len(names) > most)
        parts.append(f"{counted(len(names), _NOUNS.get(kind, kind))} ({', '.join(names[:most])}{more})")
    return "; ".join(parts)


def forget_unused(run: Context, feed: Feed) -> None:
    """As a night begins. What was unused before the feed was edited may be used now."""
    run.database.execute("DELETE FROM unused WHERE feed = %s AND digest <> %s", [feed.name, _digest(feed)])
    _give_notice(run, feed)


def store_unused(run: Context, feed: Feed, by_path: dict[str, list[Unused]]) -> None:
    paths = {each: path for path, unused in reversed(by_path.items()) for each in unused[:_MOST_STORED]}
    if paths:
        kinds, names = map(list, zip(*paths, strict=True))
        seen = {"kinds": kinds, "names": names, "paths": list(paths.values()), "digest": _digest(feed)}
        run.database.execute(_STORE, {"feed": feed.name, "run": run.run_id, **seen})
        _give_notice(run, feed)


def _digest(feed: Feed) -> str:
    return feed.digest("channels", "layout")


def _give_notice(run: Context, feed: Feed) -> None:
    new = [Unused(*row) for row in run.database.rows(_NEW, {"feed": feed.name, "run": run.run_id})]
    notice = (
        f"Feed {feed.name} does not use {in_words(new)}. If one of them should count, change the feed. "
        "This is said once; the view `unused` keeps the whole list."
    )
    replace_notices(run.database, "unused", feed.name, {"extracts": notice} if new else {})
