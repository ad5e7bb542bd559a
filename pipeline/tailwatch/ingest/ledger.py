"""The ledger decides which files are new, and keeps what became of each."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import pandas as pd

from tailwatch.context import Context
from tailwatch.errors import UnreadableFileError
from tailwatch.ingest.inbox import Arrival, StillArrivingError, let_settle, list_arrivals
from tailwatch.storage.database import Database

Parsed = TypeVar("Parsed")


@dataclass
class Entry(Generic[Parsed]):
    arrival: Arrival
    status: str = "pending"
    reason: str | None = None
    sha256: str | None = None
    parsed: Parsed | None = None
    data_rows: int | None = None
    file_id: int | None = None
    """Set by `Ledger.enter`. It stays None for a file that was delivered again unchanged."""


class Ledger:
    def __init__(self, run: Context, folder: str, reading_digest: str) -> None:
        self.run, self.folder, self.reading_digest = run, folder, reading_digest
        files = run.database.rows(
            """SELECT file_id, path, sha256, size_bytes, modified_ns, status, was_accepted, reading_digest
               FROM file WHERE feed = %s AND status <> 'waiting' ORDER BY file_id""",
            [folder],
        )
        # A file that was quarantined under other settings is tried again.
        self.latest = {
            path: file
            for path, file in {file.path: file for file in files}.items()
            if file.status != "quarantined" or file.reading_digest == reading_digest
        }
        self.path_of = {
            file.sha256: file.path for file in files if file.was_accepted or file.status == "pending"
        }

    def new_arrivals(self) -> list[Arrival]:
        self.run.database.execute("DELETE FROM file WHERE feed = %s AND status = 'waiting'", [self.folder])
        known = {(file.path, file.size_bytes, file.modified_ns) for file in self.latest.values()}
        arrivals = list_arrivals(self.run.workspace.inbox / self.folder)
        new = [each for each in arrivals if (each.path, each.size_bytes, each.modified_ns) not in known]
        let_settle(new, self.run.workspace.settings.settle_seconds)
        return new

    def examine(self, arrival: Arrival, parse: Callable[[bytes, str], Parsed]) -> Entry[Parsed]:
        """Safe to call from several threads."""
        entry: Entry[Parsed] = Entry(arrival)
        try:
            content = arrival.read()
            entry.sha256 = hashlib.sha256(content).hexdigest()
            if arrival.path in self.latest and self.latest[arrival.path].sha256 == entry.sha256:
                entry.status = "unchanged"
            elif not self._mark_duplicate(entry):
                entry.parsed = parse(content, arrival.path)
        except StillArrivingError as error:
            entry.status, entry.reason = "waiting", f"{error}, so it is left for the next run"
        except UnreadableFileError as error:
            entry.status, entry.reason = "quarantined", str(error)
        return entry

    def find_twins(self, entries: list[Entry[Parsed]]) -> None:
        """Of files that arrived together with the same content, only the first counts."""
        for entry in entries:
            if entry.status == "pending" and not self._mark_duplicate(entry):
                self.path_of[entry.sha256] = entry.arrival.path

    def enter(self, entries: list[Entry[Parsed]], batch_id: int | None = None) -> None:
        database = self.run.database
        for arrival in (entry.arrival for entry in entries if entry.status == "unchanged"):
            database.execute(
                "UPDATE file SET modified_ns = %s WHERE file_id = %s",
                [arrival.modified_ns, self.latest[arrival.path].file_id],
            )
        new = [entry for entry in entries if entry.status != "unchanged"]
        database.execute(
            """UPDATE file SET status = 'superseded', reason = 'read again; it was quarantined because ' || reason
               WHERE feed = %s AND status = 'quarantined' AND path = ANY(%s)""",
            [self.folder, [entry.arrival.path for entry in new if entry.status != "waiting"]],
        )
        for entry, file_id in zip(new, database.new_ids("file", "file_id", len(new)), strict=True):
            entry.file_id = file_id
        rows = [
            {
                "file_id": entry.file_id,
                "path": entry.arrival.path,
                "size_bytes": entry.arrival.size_bytes,
                "modified_ns": entry.arrival.modified_ns,
                "sha256": entry.sha256,
                "status": entry.status,
                "reason": entry.reason,
                "data_rows": entry.data_rows,
                "batch_id": batch_id if entry.status == "pending" else None,
            }
            for entry in new
        ]
        shared = {"feed": self.folder, "reading_digest": self.reading_digest, "run_id": self.run.run_id}
        database.copy("file", pd.DataFrame(rows, dtype=object).assign(**shared))

    def _mark_duplicate(self, entry: Entry[Parsed]) -> bool:
        # An earlier content coming back to its own path is a correction undone, not a repeat.
        original = self.path_of.get(entry.sha256, entry.arrival.path)
        if original != entry.arrival.path:
            entry.status, entry.reason, entry.parsed = "duplicate", f"the same content as {original}", None
        return entry.status == "duplicate"


def store_problems(database: Database, by_file_id: Mapping[int | None, pd.DataFrame]) -> None:
    found = [problems.assign(file_id=file_id) for file_id, problems in by_file_id.items() if len(problems)]
    if found:
        problems = pd.concat(found)[["file_id", "source_row", "column_name", "action", "count", "reason"]]
        database.copy(
            "problem", problems.astype({"source_row": "Int64", "count": "int64", "column_name": "str"})
        )
