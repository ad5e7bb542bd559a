"""Ingest: queue a feed's new files, read them, and stage them in the lake for validation."""

import json
import logging
import os
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tailwatch.context import Context
from tailwatch.errors import UnreadableFileError
from tailwatch.feeds.feed import Feed
from tailwatch.feeds.registration import register_feed
from tailwatch.ingest.contents import Contents, joined
from tailwatch.ingest.ledger import ALL_IDS, Entry, Ledger, store_problems
from tailwatch.ingest.reading import read_extract
from tailwatch.progress import progress_bar
from tailwatch.shards import Shard, divide
from tailwatch.wording import counted, tally

log = logging.getLogger(__name__)

BATCH_BYTES = 64 << 20
MAX_READERS = 8
_PACKED_ENDINGS, _PACKING = (".gz", ".parquet", ".xlsx"), 5

_READ_IN_OTHER_UNITS = """
    UPDATE file SET reading_digest = NULL
    WHERE feed = %(feed)s AND status IN ('accepted', 'duplicate') AND reading_digest IS NOT NULL
      AND batch_id IN (SELECT batch_id FROM batch_in_other_units WHERE feed = %(feed)s)
"""


def queue_feed(run: Context, feed: Feed) -> list[Shard]:
    register_feed(run.database, feed)
    run.database.execute(_READ_IN_OTHER_UNITS, {"feed": feed.name})
    ledger = _ledger(run, feed)
    ledger.queue_arrivals()
    return _divided(feed, ledger.queued(), run.workspace.settings.shard_megabytes * 2**20)


def ingest_feed(run: Context, feed: Feed, shard: Shard | None = None) -> str:
    """Read a shard's queued files, or all of them."""
    ledger = _ledger(run, feed)
    queued: list[Entry[Contents]] = ledger.queued((shard["first_id"], shard["last_id"]) if shard else ALL_IDS)
    examine = partial(ledger.examine, parse=partial(_read, feed))
    outcomes: Counter[str] = Counter()
    done = 0
    # Shards already run side by side, and more threads than cores only slow them down.
    readers = 1 if shard else min(os.cpu_count() or 1, MAX_READERS)
    with (
        ThreadPoolExecutor(readers) as pool,
        progress_bar(f"{feed.name}: reading") as show,
    ):
        while done < len(queued):
            batch = _next_batch(queued[done:])
            for _ in pool.map(examine, batch):
                done += 1
                show(done / len(queued))
            outcomes.update(
                "read" if entry.status == "pending" else entry.status
                for entry in _stage(run, feed, ledger, batch)
            )
            for entry in batch:
                entry.parsed = None
    return f"{counted(outcomes.total(), 'file')}: {tally(outcomes)}" if outcomes else "no new files"


def _ledger(run: Context, feed: Feed) -> Ledger:
    return Ledger(run, feed.name, feed.digest("channels", "layout", "limits", "model", "simulated"))


def _unpacked_bytes(entry: Entry[Contents]) -> int:
    return entry.arrival.size_bytes * (
        _PACKING if entry.arrival.path.lower().endswith(_PACKED_ENDINGS) else 1
    )


def _divided(feed: Feed, entries: list[Entry[Contents]], shard_bytes: float) -> list[Shard]:
    return divide(
        feed.name, [(each.file_id, each.file_id, _unpacked_bytes(each)) for each in entries], shard_bytes
    )


def _next_batch(entries: list[Entry[Contents]]) -> list[Entry[Contents]]:
    size = 0
    for count, entry in enumerate(entries, 1):
        size += _unpacked_bytes(entry)
        if size >= BATCH_BYTES:
            return entries[:count]
    return entries


def _read(feed: Feed, content: bytes, path: str) -> Contents:
    try:
        return read_extract(content, path, feed)
    except (UnreadableFileError, MemoryError):
        raise
    except Exception as error:
        # Otherwise one such file would stop its feed on every night from now on.
        log.exception("Reading %s failed unexpectedly", path)
        raise UnreadableFileError(
            f"reading it failed unexpectedly ({type(error).__name__}: {error})"
        ) from error


def _stage(run: Context, feed: Feed, ledger: Ledger, entries: list[Entry[Contents]]) -> list[Entry[Contents]]:
    """The lake is written first, so the transaction commits only what is already there."""
    batch = {}
    if read := {entry.file_id: entry.parsed for entry in entries if entry.parsed}:
        summary, samples, problems = joined(read)
        batch = {
            "summary_key": run.lake.put_frame(f"recordings/{feed.name}", summary),
            "samples_key": run.lake.put_frame(f"recordings/{feed.name}", samples),
            "units": json.dumps({name: channel.unit for name, channel in feed.channels.items()}),
        }
    for entry in entries:
        entry.data_rows = entry.parsed.rows if entry.parsed else None
    with run.database.transaction():
        batch_id = run.database.insert("batch", feed=feed.name, run_id=run.run_id, **batch) if batch else None
        entered = ledger.enter(entries, batch_id)
        if read:
            store_problems(
                run.database, problems[problems["file_id"].isin([each.file_id for each in entered])]
            )
    return entered
