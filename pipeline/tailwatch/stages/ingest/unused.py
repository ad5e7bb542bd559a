"""Columns, sheets and keys that a feed does not use: listed in a view, with a notice when first seen."""

from collections.abc import Iterable
from itertools import groupby

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.extracts.contents import Unused
from tailwatch.storage.notices import replace_notices
from tailwatch.wording import counted

_MAX_NAMED = 12
_MAX_STORED = 20_000
_NOUNS = {"line": "closing line", "file": "archived file", "key": "feed key"}

_NEW = "SELECT kind, name FROM unused WHERE feed = %(feed)s AND run_id = %(run)s ORDER BY kind, name"


def in_words(unused: Iterable[Unused], most: int = _MAX_NAMED) -> str:
    """Such as "2 columns ('ALT', 'HDG'); 1 feed key ('layout.rate_hz')"."""
    parts = []
    for kind, alike in groupby(sorted(unused, key=lambda each: each.kind), key=lambda each: each.kind):
        names = [repr(each.name) for each in alike]
        more = f" and {len(names) - most:,} more" * (len(names) > most)
        parts.append(f"{counted(len(names), _NOUNS.get(kind, kind))} ({', '.join(names[:most])}{more})")
    return "; ".join(parts)


def forget_unused(run: Context, feed: Feed) -> None:
    """Clear the list if the feed has been edited, since what was unused may be used now."""
    run.database.execute("DELETE FROM unused WHERE feed = %s AND digest <> %s", [feed.name, _digest(feed)])
    _give_notice(run, feed)


def store_unused(run: Context, feed: Feed, by_path: dict[str, list[Unused]]) -> None:
    paths = {each: path for path, unused in reversed(by_path.items()) for each in unused[:_MAX_STORED]}
    if paths:
        kinds, names = map(list, zip(*paths, strict=True))
        seen = {"kinds": kinds, "names": names, "paths": list(paths.values()), "digest": _digest(feed)}
        run.database.execute(query("ingest/store_unused"), {"feed": feed.name, "run": run.run_id, **seen})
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
