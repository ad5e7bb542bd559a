"""The ledger (the table `file`) decides which files are new, and records the outcome of each.

A file is queued when it is listed, pending once it is read, and accepted or quarantined once validated.
The queue belongs to the feed, not to a run, so any run carries on where another stopped.
"""

import hashlib
import json
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, Literal

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.inbox import (
    Arrival,
    path_fields_differ,
    split_unfinished,
    storable,
    wait_until_stable,
)
from tailwatch.stages.ingest.unread_files import report_unfinished
from tailwatch.stages.shards import ALL_IDS, filled
from tailwatch.storage.database import Database
from tailwatch.storage.objects import ChangedObjectError, ForbiddenObjectError, MissingObjectError
from tailwatch.storage.stores import open_store

_TAKE_WAITING = "DELETE FROM file WHERE feed = %(feed)s AND status = 'waiting' RETURNING path, seen_at"
_CLAIM = "SELECT file_id FROM file WHERE file_id = ANY(%s) AND status = 'queued' ORDER BY 1 FOR UPDATE"
_UNQUEUE = "DELETE FROM file WHERE file_id = ANY(%s::bigint[]) AND status IN ('queued', 'waiting')"
_WITHDRAWN = "SELECT sha256, path FROM file WHERE feed = %(feed)s AND status = 'withdrawn'"
_FETCHERS, _FETCHED_BYTES = 8, 12 << 20


@dataclass
class LedgerEntry[Parsed]:
    """A queued file, and the outcome of reading it."""

    file_id: int
    arrival: Arrival
    known_id: int | None
    known_sha256: str | None
    """The id and hash of the version last seen at this path."""
    status: str = "pending"
    reason: str | None = None
    sha256: str | None = None
    parsed: Parsed | None = None
    data_rows: int | None = None


class Ledger:
    def __init__(self, run: Context, folder: str, reading_digest: str, layout: Layout | None = None) -> None:
        self.run, self.database, self.layout = run, run.database, layout or Layout()
        self.store = open_store(run.workspace.inbox / folder)
        self.scope: dict[str, Any] = {"feed": folder, "digest": reading_digest, "run": run.run_id}

    def queue_arrivals(self) -> None:
        """Queue the folder's new files. One whose path and stamp are known is not read, nor downloaded."""
        database, feed = self.database, self.scope["feed"]
        listed, unfinished = split_unfinished(self.store.list())
        paths, stamps = [storable(found.key) for found in listed], [found.stamp for found in listed]
        waiting_since = dict(database.rows(_TAKE_WAITING, self.scope))
        forget_missing_files(database, feed, dict(zip(paths, stamps, strict=True)))
        report_unfinished(database, feed, unfinished)
        listing = {"paths": json.dumps(paths), "stamps": json.dumps(stamps)}
        new = [listed[index] for index in database.value(query("ingest/new_files"), self.scope | listing)]
        wait_until_stable(new, self.run.workspace.settings.settle_seconds)
        rows = pd.DataFrame(
            [(storable(found.key), _raw(found.key), found.size_bytes, found.stamp) for found in new],
            columns=["path", "raw_path", "size_bytes", "stamp"],
        ).assign(status="queued", feed=feed, reading_digest=self.scope["digest"], run_id=self.run.run_id)
        now = database.value("SELECT now()")
        database.copy("file", rows.assign(seen_at=[waiting_since.get(path, now) for path in rows["path"]]))
        if new:
            database.execute("CALL analyse_if_grown('file')")

    def queued[Parsed](self, ids: tuple[int, int] = ALL_IDS) -> list[LedgerEntry[Parsed]]:
        rows = self.database.rows(
            query("ingest/queued_files"), self.scope | {"first": ids[0], "last": ids[1]}
        )
        return [
            LedgerEntry(
                file_id, Arrival(path, size, stamp, raw_path and bytes(raw_path)), known_id, known_sha256
            )
            for file_id, path, size, stamp, raw_path, known_sha256, known_id in rows
        ]

    def read[Parsed](
        self, entries: list[LedgerEntry[Parsed]], parse: Callable[[bytes, str], Parsed]
    ) -> Iterator[LedgerEntry[Parsed]]:
        """Fetch and parse the files, yielding each when done. Parallel fetches hide the latency of S3."""
        groups = filled(entries, lambda entry: entry.arrival.size_bytes, _FETCHED_BYTES)
        withdrawn = defaultdict(list)
        for sha256, path in self.database.rows(_WITHDRAWN, self.scope):
            withdrawn[sha256].append(path)
        with ThreadPoolExecutor(_FETCHERS) as pool:
            fetch = partial(self._fetch, withdrawn)
            contents = chain.from_iterable(pool.map(fetch, group) for group in groups)
            for entry, content in zip(entries, contents, strict=True):
                if content is not None:
                    try:
                        entry.parsed = parse(content, entry.arrival.path)
                    except UnreadableFileError as error:
                        entry.status, entry.reason = "quarantined", str(error)
                yield entry

    def _fetch[Parsed](self, withdrawn: Mapping[str, list[str]], entry: LedgerEntry[Parsed]) -> bytes | None:
        """The file's content if it is new. Otherwise None, and the entry's status says why."""
        try:
            content = entry.arrival.read(self.store)
        except (ChangedObjectError, MissingObjectError, ForbiddenObjectError) as error:
            entry.status, entry.reason = "waiting", f"{error} It is left for the next run."
        except UnreadableFileError as error:
            entry.status, entry.reason = "quarantined", str(error)
        else:
            entry.sha256 = hashlib.sha256(content).hexdigest()
            # A withdrawn file counts again only under a name that corrects its tail, position or time.
            originals = [
                path
                for path in withdrawn.get(entry.sha256, ())
                if not path_fields_differ(entry.arrival.path, path, self.layout)
            ]
            if entry.sha256 == entry.known_sha256:
                entry.status = "unchanged"
            elif originals:
                entry.status = "duplicate"
                entry.reason = f"the same content as {originals[0]}, which was withdrawn"
            else:
                return content
        return None

    def store_outcomes[Parsed](
        self, entries: list[LedgerEntry[Parsed]], batch_id: int | None = None
    ) -> list[LedgerEntry[Parsed]]:
        """Store the outcomes, inside a transaction. Returns the entries that no other run stored first."""
        claimed = set(self.database.column(_CLAIM, [[entry.file_id for entry in entries]]))
        entries = [entry for entry in entries if entry.file_id in claimed]
        same = [entry for entry in entries if entry.status == "unchanged"]
        pairs = {"ids": [entry.file_id for entry in same], "known": [entry.known_id for entry in same]}
        self.database.execute(query("ingest/restamp_files"), pairs)
        changed = [entry for entry in entries if entry.status != "unchanged"]
        columns = {
            "ids": [entry.file_id for entry in changed],
            "statuses": [entry.status for entry in changed],
            "reasons": [entry.reason and storable(entry.reason) for entry in changed],
            "hashes": [entry.sha256 for entry in changed],
            "rows": [entry.data_rows for entry in changed],
        }
        self.database.execute(query("ingest/store_outcomes"), self.scope | columns | {"batch": batch_id})
        return entries


def forget_missing_files(database: Database, feed: str, stamps: Mapping[str, str]) -> None:
    """Close the files that left the inbox without having been used. One that comes back is read afresh.

    `stamps` has the stamp of each file that is in the feed's folder, by path.
    """
    unread, gone = [], []
    for file in database.rows(query("ingest/unresolved_files"), {"feed": feed}):
        if file.status in ("queued", "waiting"):
            if stamps.get(file.path) != file.stamp:
                unread.append(file.file_id)
        elif file.path not in stamps:
            gone.append(file.file_id)
    if unread:
        database.execute(_UNQUEUE, [unread])
    if gone:
        close_files(database, gone, "gone")


def close_files(database: Database, file_ids: list[int], status: Literal["gone", "dismissed"]) -> None:
    database.execute(query("ingest/close_files"), {"ids": file_ids, "status": status})


def store_problems(database: Database, problems: pd.DataFrame) -> None:
    if len(problems):
        problems = problems[["file_id", "source_row", "column_name", "action", "count", "reason"]]
        types = {"source_row": "Int64", "count": "int64", "column_name": "str"}
        database.copy("problem", problems.astype(types))


def _raw(path: str) -> str | None:
    """A path that is not UTF-8, as a bytea literal."""
    return None if storable(path) == path else f"\\x{os.fsencode(path).hex()}"
