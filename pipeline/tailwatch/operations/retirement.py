"""End a feed on purpose. Its file is moved aside, and putting that back revives it."""

import getpass

from tailwatch.bundled import query
from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.stages.ingest.ledger import close_files, forget_missing_files
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import RETIRED, feed_names, file_of
from tailwatch.wording import counted

_UNRETIRED = "SELECT feed FROM feed WHERE NOT (retired AND retired_on_purpose)"


def retire_feed(workspace: Workspace, name: str, note: str | None) -> str:
    file, actor = file_of(workspace, name), getpass.getuser()
    aside = file.with_name(name + RETIRED)
    with connect(workspace) as database:
        database.lock(f"feed {name}")
        state = next(iter(database.rows(query("operations/feed_state"), [name])), None)
        if not file.exists() and (not state or state.is_retired):
            names = ", ".join(sorted({*feed_names(workspace), *database.column(_UNRETIRED)})) or "none"
            raise TailwatchError(
                f"{name} is retired already." if state else f"There is no feed {name!r}. Feeds: {names}."
            )
        with database.transaction():
            if state:
                # Files that were not used leave the report, and are read afresh if the feed returns.
                forget_missing_files(database, name, {})
                close_files(database, state.pending, "gone")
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
        f"{name} is retired, with {counted(state.alerts if state else 0, 'alert')} closed. "
        f"Its history stays. To revive it, {way_back}."
    )
