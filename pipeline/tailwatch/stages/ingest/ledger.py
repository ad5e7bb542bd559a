"""The ledger decides which files are new, and keeps what became of each.

A file is queued when it is listed, pending once it is read, and accepted or quarantined once it is judged.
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
from typing import Any

import pandas as pd

from tailwatch.config.layout import Layout
from tailwatch.errors import UnreadableFileError
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.departures import forget_departed, report_unfinished
from tailwatch.stages.ingest.inbox import Arrival, finished_and_not, let_settle, storable, tells_otherwise
from tailwatch.stages.shards import ALL_IDS, filled
from tailwatch.storage.database import Database
from tailwatch.storage.stores import ChangedObjectError, ForbiddenObjectError, MissingObjectError, open_store

# A quarantined or held file is read again under other settings. Clearing a digest has any file read again.
_KNOWN = """
    SELECT * FROM (
        SELECT * FROM file
        WHERE feed = %(feed)s AND path = arrival.path AND status <> ALL(%(except)s)
        ORDER BY file_id DESC LIMIT 1
    ) latest
    WHERE reading_digest IS NOT NULL
      AND (status NOT IN ('quarantined', 'held') OR reading_digest = %(digest)s)
"""
_NEW = f"""
    SELECT array(
        SELECT place - 1
        FROM ROWS FROM (json_array_elements_text(%(paths)s), json_array_elements_text(%(stamps)s))
            WITH ORDINALITY AS arrival (path, stamp, place)
        LEFT JOIN LATERAL ({_KNOWN}) known ON true
        WHERE known.stamp IS DISTINCT FROM arrival.stamp ORDER BY place)
"""
_QUEUED = f"""
    SELECT arrival.file_id, arrival.path, arrival.size_bytes, arrival.stamp, arrival.raw_path,
           known.sha256 AS known_sha256, known.file_id AS known_id
    FROM file arrival LEFT JOIN LATERAL ({_KNOWN}) known ON true
    WHERE arrival.feed = %(feed)s AND arrival.status = 'queued'
      AND arrival.file_id BETWEEN %(first)s AND %(last)s
    ORDER BY arrival.file_id
"""
_RESTAMP = """
    WITH again AS (DELETE FROM file WHERE file_id = ANY(%(ids)s::bigint[]) RETURNING file_id, stamp)
    UPDATE file SET stamp = again.stamp
    FROM again JOIN unnest(%(ids)s::bigint[], %(known)s::bigint[]) AS pair (file_id, known_id) USING (file_id)
    WHERE file.file_id = known_id
"""
_ENTER = """
    UPDATE file SET (status, reason, sha256, data_rows, batch_id, reading_digest, run_id) =
        (e.status, e.reason, e.sha256, e.data_rows, %(batch)s, %(digest)s, %(run)s)
    FROM unnest(%(ids)s::bigint[], %(statuses)s::text[], %(reasons)s::text[], %(hashes)s::text[],
                %(rows)s::bigint[]) AS e (file_id, status, reason, sha256, data_rows)
    WHERE file.file_id = e.file_id;

    UPDATE file old
    SET status = 'superseded', reason = 'read again; it was ' || old.status || ' because ' || old.reason
    FROM file new
    WHERE new.file_id = ANY(%(ids)s::bigint[]) AND new.status <> 'waiting'
      AND old.status IN ('quarantined', 'held')
      AND (old.feed, old.path) = (new.feed, new.path) AND old.file_id < new.file_id;

    UPDATE file SET conflicts_with = NULL
    WHERE feed = %(feed)s AND conflicts_with IS NOT NULL
      AND path IN (SELECT path FROM file WHERE file_id = ANY(%(ids)s::bigint[]) AND status <> 'waiting')
"""
_WAITED = "DELETE FROM file WHERE feed = %(feed)s AND status = 'waiting' RETURNING path, seen_at"
_WITHDRAWN = "SELECT sha256, path FROM file WHERE feed = %(feed)s AND status = 'withdrawn'"
_FETCHERS, _FETCHED_BYTES = 8, 12 << 20


@dataclass
class Entry[Parsed]:
    file_id: int
    arrival: Arrival
    known_id: int | None
    known_sha256: str | None
    """Of the version last seen at this path."""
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
        """Files that the ledger knows by path and stamp are not read, nor downloaded."""
        listed, unfinished = finished_and_not(self.store.list())
        paths, stamps = [storable(found.key) for found in listed], [found.stamp for found in listed]
        waiting_since = dict(self.database.rows(_WAITED, self.scope))
        forget_departed(self.database, self.scope["feed"], dict(zip(paths, stamps, strict=True)))
        report_unfinished(self.database, self.scope["feed"], unfinished)
        listing = {"paths": json.dumps(paths), "stamps": json.dumps(stamps), "except": ["waiting"]}
        new = [listed[place] for place in self.database.value(_NEW, self.scope | listing)]
        let_settle(new, self.run.workspace.settings.settle_seconds)
        rows = pd.DataFrame(
            [(storable(found.key), _raw(found.key), found.size_bytes, found.stamp) for found in new],
            columns=["path", "raw_path", "size_bytes", "stamp"],
        )
        now = self.database.value("SELECT now()")
        rows["seen_at"] = [waiting_since.get(path, now) for path in rows["path"]]
        shared = {
            "feed": self.scope["feed"],
            "reading_digest": self.scope["digest"],
            "run_id": self.run.run_id,
        }
        self.database.copy("file", rows.assign(status="queued", **shared))
        if new:
            self.database.execute("CALL analyse_if_grown('file')")

    def queued[Parsed](self, ids: tuple[int, int] = ALL_IDS) -> list[Entry[Parsed]]:
        rows = self.database.rows(
            _QUEUED, self.scope | {"first": ids[0], "last": ids[1], "except": ["waiting", "queued"]}
        )
        return [
            Entry(
                row.file_id,
                Arrival(row.path, row.size_bytes, row.stamp, row.raw_path and bytes(row.raw_path)),
                row.known_id,
                row.known_sha256,
            )
            for row in rows
        ]

    def examine[Parsed](
        self, entries: list[Entry[Parsed]], parse: Callable[[bytes, str], Parsed]
    ) -> Iterator[Entry[Parsed]]:
        """Yields each once it is parsed. Several are fetched at a time, since S3 is slow to answer."""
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

    def _fetch[Parsed](self, withdrawn: Mapping[str, list[str]], entry: Entry[Parsed]) -> bytes | None:
        """The content, where it is new. Otherwise the entry says why there is none."""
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
                if not tells_otherwise(entry.arrival.path, path, self.layout)
            ]
            if entry.sha256 == entry.known_sha256:
                entry.status = "unchanged"
            elif originals:
                entry.status = "duplicate"
                entry.reason = f"the same content as {originals[0]}, which was withdrawn"
            else:
                return content
        return None

    def enter[Parsed](self, entries: list[Entry[Parsed]], batch_id: int | None = None) -> list[Entry[Parsed]]:
        """Inside a transaction. Returns those entered: another run may have got to some first."""
        claim = "SELECT file_id FROM file WHERE file_id = ANY(%s) AND status = 'queued' ORDER BY 1 FOR UPDATE"
        claimed = {row.file_id for row in self.database.rows(claim, [[entry.file_id for entry in entries]])}
        entries = [entry for entry in entries if entry.file_id in claimed]
        same = [entry for entry in entries if entry.status == "unchanged"]
        self.database.execute(
            _RESTAMP, {"ids": [entry.file_id for entry in same], "known": [entry.known_id for entry in same]}
        )
        changed = [entry for entry in entries if entry.status != "unchanged"]
        columns = {
            "ids": [entry.file_id for entry in changed],
            "statuses": [entry.status for entry in changed],
            "reasons": [entry.reason and storable(entry.reason) for entry in changed],
            "hashes": [entry.sha256 for entry in changed],
            "rows": [entry.data_rows for entry in changed],
        }
        self.database.execute(_ENTER, self.scope | columns | {"batch": batch_id})
        return entries


def store_problems(database: Database, problems: pd.DataFrame) -> None:
    if len(problems):
        problems = problems[["file_id", "source_row", "column_name", "action", "count", "reason"]]
        database.copy(
            "problem", problems.astype({"source_row": "Int64", "count": "int64", "column_name": "str"})
        )


def _raw(path: str) -> str | None:
    """As COPY takes a bytea."""
    return None if storable(path) == path else f"\\x{os.fsencode(path).hex()}"
