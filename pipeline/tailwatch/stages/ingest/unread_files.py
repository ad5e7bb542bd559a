"""Notices about files in the inbox that will never be read: misplaced files, and unfinished copies."""

import time
from difflib import get_close_matches

from tailwatch.config.workspace import RECORDS_FOLDER
from tailwatch.errors import TailwatchError
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.inbox import is_clutter, storable
from tailwatch.storage.database import Database
from tailwatch.storage.feed_files import feed_names, retired_names
from tailwatch.storage.notices import replace_notices
from tailwatch.storage.objects import Store, StoredObject
from tailwatch.storage.stores import open_store
from tailwatch.wording import counted

_DAY_SECONDS = 86400


def report_misplaced_files(run: Context) -> None:
    """Report files in the inbox's root, or in a folder that no feed has.

    Failing to list the inbox gives a notice, not an error: each feed's folder may still be readable.
    """
    workspace, inbox = run.workspace, open_store(run.workspace.inbox)
    folders = [RECORDS_FOLDER, *feed_names(workspace)]
    # A feed whose file has gone has a notice of its own.
    known = {*folders, *retired_names(workspace), *run.database.column("SELECT feed FROM feed")}
    ours = [f"{location}/" for location in (workspace.lake, workspace.reports, workspace.feeds)]
    notices = {}
    try:
        names = sorted(name for name in inbox.children() if not is_clutter(name))
        if loose := [storable(name) for name in names if not name.endswith("/")]:
            notices["/"] = (
                f"The inbox's root holds {_example(loose)}, and nothing there is read. "
                f"Each file belongs in one of the folders {', '.join(folders)}."
            )
        for folder in (name[:-1] for name in names if name.endswith("/")):
            is_ours = any(location.startswith(f"{inbox.locate(folder)}/") for location in ours)
            if folder not in known and not is_ours and (notice := _folder_notice(inbox, folder, folders)):
                notices[storable(folder)] = notice
    except TailwatchError as error:
        notices["/"] = f"The inbox could not be searched for misplaced files: {storable(str(error))}"
    replace_notices(run.database, "stray", "inbox", notices)


def report_unfinished(database: Database, feed: str, unfinished: list[StoredObject]) -> None:
    stalled = [storable(found.key) for found in unfinished if found.modified_at < time.time() - _DAY_SECONDS]
    more = f" ({len(stalled) - 1:,} more like it)" * (len(stalled) > 1)
    notices = {
        path: f"{feed}/{path} is named as an unfinished copy and has not changed for over a day, so it is "
        f"not read{more}. Send it again, or delete it."
        for path in stalled[:1]
    }
    replace_notices(database, "unfinished", feed, notices)


def _folder_notice(inbox: Store, folder: str, folders: list[str]) -> str | None:
    paths = sorted(storable(found.key) for found in inbox.list(folder) if not is_clutter(found.key))
    if not paths:
        return None
    lower = {name.lower(): name for name in folders}
    likely = get_close_matches(folder.lower(), lower, n=1)
    advice = (
        f"Was {lower[likely[0]]} meant?" if likely else "Add a feed of that name, or move the folder away."
    )
    return f"The inbox's folder {storable(folder)} holds {_example(paths)}, and no feed reads it. {advice}"


def _example(paths: list[str]) -> str:
    return paths[0] if len(paths) == 1 else f"{counted(len(paths), 'file')}, such as {paths[0]}"
