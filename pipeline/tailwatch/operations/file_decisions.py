"""A person's decisions about files, each kept with who made it and why."""

import getpass
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tailwatch.bundled import query
from tailwatch.config.workspace import RECORDS_FOLDER, Workspace
from tailwatch.errors import TailwatchError
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.inbox import storable
from tailwatch.storage.database import Database

_VERSIONS = """
    SELECT file_id, feed, sha256, status, reason, was_accepted, conflicts_with FROM file
    WHERE feed = %s AND path = %s ORDER BY file_id DESC
"""
_RUN = """
    INSERT INTO run (kind, feeds, status, finished_at) VALUES ('files', %s, 'succeeded', now())
    RETURNING run_id
"""


class FileVersion(NamedTuple):
    """A row of the ledger."""

    file_id: int
    feed: str
    sha256: str | None
    status: str
    reason: str | None
    was_accepted: bool
    conflicts_with: int | None


@dataclass(frozen=True)
class NamedFile:
    feed: str
    path: str
    versions: list[FileVersion]
    """The latest first."""

    def __str__(self) -> str:
        return f"{self.feed}/{self.path}"

    def having(self, *statuses: str) -> list[FileVersion]:
        return [version for version in self.versions if version.status in statuses]

    def refusal(self, action: str) -> TailwatchError:
        latest = self.versions[0]
        why = f" ({latest.reason})" if latest.reason else ""
        return TailwatchError(f"{self} cannot be {action}: its status is {latest.status}{why}.")


def take_file(workspace: Workspace, database: Database, given: str, feed: str | None) -> NamedFile:
    """Find a file by its path (in its feed's folder, in the inbox, or absolute), and lock its feed."""
    spellings = (given, str(Path(given).resolve()))
    inbox = workspace.inbox.resolve() if isinstance(workspace.inbox, Path) else workspace.inbox
    in_inbox = [storable(each.removeprefix(f"{str(inbox).rstrip('/')}/")) for each in spellings]
    scope = {"feed": feed, "given": storable(given), "in_inbox": in_inbox}
    if not (found := database.rows(query("ingest/find_file"), scope)):
        raise TailwatchError(
            f"No file {storable(given)} has been taken in{f' by {feed}' if feed else ''}. "
            "The view files has the feed and path of each."
        )
    if len(found) > 1:
        names = ", ".join(f"{each.feed}/{each.path}" for each in found)
        raise TailwatchError(f"{storable(given)} may be any of {names}. Name the feed with --feed.")
    [(feed, path)] = found
    database.lock("stage records" if feed == RECORDS_FOLDER else f"feed {feed}")
    return NamedFile(str(feed), path, database.rows_as(FileVersion, _VERSIONS, [feed, path]))


def open_action(workspace: Workspace, database: Database, feed: str) -> Context:
    """Each decision gets a run, since the rows that it retires must name one."""
    return Context(workspace, database, database.value(_RUN, [[feed]]))


def log_action(database: Database, file_id: int, event: str, note: str | None) -> None:
    database.insert("file_event", file_id=file_id, event=event, actor=getpass.getuser(), note=note)
