"""A feed whose file has gone keeps its alerts and due dates, and has a notice, until a person retires it."""

from tailwatch.bundled import query
from tailwatch.stages.context import Context
from tailwatch.storage.feed_files import feed_names
from tailwatch.storage.notices import replace_notices
from tailwatch.wording import counted


def note_missing_feeds(run: Context) -> None:
    files = feed_names(run.workspace)
    for feed in run.database.rows(query("planning/feed_work")):
        notices = {}
        if feed.feed not in files and not feed.retired_on_purpose:
            work = [counted(feed.alerts, "open alert")] * bool(feed.alerts)
            work += [counted(feed.dates, "due date")] * bool(feed.dates)
            left = f", with {' and '.join(work)}" if work else ""
            notices[f"{feed.feed}.toml"] = (
                f"The feed {feed.feed} has gone{left}. Nothing judges its parts now. Put "
                f"feeds/{feed.feed}.toml back, or end it with `tailwatch feeds retire {feed.feed}`."
            )
            run.database.execute("UPDATE feed SET retired = %s WHERE feed = %s", [not work, feed.feed])
        replace_notices(run.database, "missing feed", feed.feed, notices)
