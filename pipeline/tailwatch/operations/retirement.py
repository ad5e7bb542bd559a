"""End a feed on purpose. Its file is moved aside, and putting that back revives it."""

import getpass

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.stages.ingest.departures import close_unused, forget_departed
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import RETIRED, feed_names, file_of
from tailwatch.wording import counted

_STANDING = """
    SELECT retired AND retired_on_purpose AS is_retired,
           (SELECT count(*) FROM alert WHERE feed = f.feed AND status <> 'closed') AS alerts,
           array(SELECT file_id FROM file WHERE feed = f.feed AND status = 'pending') AS pending
    FROM feed f WHERE feed = %s
"""
_UNRETIRED = "SELECT array(SELECT feed FROM feed WHERE NOT (retired AND retired_on_purpose))"


def retire_feed(workspace: Workspace, name: str, note: str | None) -> str:
    file, actor = file_of(workspace, name), getpass.getuser()
    aside = file.with_name(name + RETIRED)
    with connect(workspace) as database:
        database.lock(f"feed {name}")
        standing = next(iter(database.rows(_STANDING, [name])), None)
        if not file.exists() and (not standing or standing.is_retired):
            names = ", ".join(sorted({*feed_names(workspace), *database.value(_UNRETIRED)})) or "none"
            raise TailwatchError(
                f"{name} is retired already." if standing else f"There is no feed {name!r}. Feeds: {names}."
            )
        with database.transaction():
            if standing:
                # Files that were not used leave the report, and are read afresh if the feed returns.
                forget_departed(database, name, {})
                close_unused(database, standing.pending, "gone")
                database.execute("CALL retire_feed(%s, %s, %s)", [name, actor, note])
            database.insert("feed_event", feed=name, event="retired", actor=actor, note=note)
            try:
                if file.exists():
                    file.replace(aside)
            except OSError as error:
                raise TailwatchError(
                    f"{file} cannot be moved aside: {error.strerror}. Remove it, and run this again."
                ) from None
    way_back = f"rename {aside} to {file.name}" if aside.exists() else f"put {file} back"
    return (
        f"{name} is retired, with {counted(standing.alerts if standing else 0, 'alert')} closed. "
        f"Its history stays. To revive it, {way_back}."
    )
