"""Ingest: queue a feed's new files, read them, and stage them in the lake for validation."""

import logging
from collections import Counter
from functools import partial
from itertools import count

import numpy as np

from tailwatch.config.feed import Feed
from tailwatch.errors import UnreadableFileError
from tailwatch.progress import progress_bar
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.extracts.contents import Contents, concat_contents
from tailwatch.stages.ingest.extracts.extract import read_extract
from tailwatch.stages.ingest.ledger import Ledger, LedgerEntry, store_problems
from tailwatch.stages.ingest.summary_statistics import summary_statistics
from tailwatch.stages.ingest.unused import forget_unused, store_unused
from tailwatch.stages.shards import Shard, divide, filled, ids_of, queue_summary
from tailwatch.storage.feed_registration import register_feed, units_of
from tailwatch.wording import counted, tally

log = logging.getLogger(__name__)

BATCH_BYTES = 64 << 20
MIN_FILE_BYTES = 32 << 10
_COMPRESSED, _COMPRESSION_RATIO = (".gz", ".zip", ".parquet", ".xlsx"), 5

# The latest row is that of the attempt which asks.
_WAS_JUST_QUEUED = """
    SELECT stage = 'queue' AND status = 'succeeded' FROM stage
    WHERE run_id = %s AND feed = %s AND stage IN ('queue', 'validate') ORDER BY stage_id DESC OFFSET 1 LIMIT 1
"""
_READ_AGAIN = """
    UPDATE file SET reading_digest = NULL
    WHERE batch_id = ANY(%s) AND status IN ('accepted', 'duplicate') AND reading_digest IS NOT NULL
"""


def queue_feed(run: Context, feed: Feed) -> list[Shard]:
    if in_other_units := register_feed(run.database, feed):
        run.database.execute(_READ_AGAIN, [in_other_units])
    forget_unused(run, feed)
    ledger = _ledger(run, feed)
    ledger.queue_arrivals()
    queued: list[LedgerEntry[Contents]] = ledger.queued()
    spans = [(entry.file_id, entry.file_id, _read_cost(entry)) for entry in queued]
    return divide(feed.name, spans, run.workspace.settings.shard_megabytes * 2**20)


def ingest_feed(run: Context, feed: Feed, shard: Shard | None = None) -> str:
    """Read a shard's queued files, or all of them."""
    ledger = _ledger(run, feed)
    queued: list[LedgerEntry[Contents]] = ledger.queued(ids_of(shard))
    outcomes: Counter[str] = Counter()
    done = count(1)
    with progress_bar(f"{feed.name}: reading") as show:
        for batch in filled(queued, _read_cost, BATCH_BYTES):
            for _ in ledger.read(batch, partial(_read, feed)):
                show(next(done) / len(queued))
            outcomes.update(
                "read" if entry.status == "pending" else entry.status
                for entry in _stage(run, feed, ledger, batch)
            )
            for entry in batch:
                entry.parsed = None
    return f"{counted(outcomes.total(), 'file')}: {tally(outcomes)}" if outcomes else "no new files"


def ingest_leftovers(run: Context, feed: Feed) -> None:
    """Queue what the stage `queue` could not, and read whatever no shard has."""
    if not run.database.value(_WAS_JUST_QUEUED, [run.run_id, feed.name]):
        run.record_stage("queue", feed.name, "succeeded", queue_summary(queue_feed(run, feed)))
    ingest_feed(run, feed)


def _ledger(run: Context, feed: Feed) -> Ledger:
    digest = feed.digest("channels", "layout", "limits", "model", "simulated")
    return Ledger(run, feed.name, digest, feed.layout)


def _read_cost(entry: LedgerEntry[Contents]) -> int:
    """Roughly the bytes of plain text that would take as long to read."""
    is_compressed = entry.arrival.path.lower().endswith(_COMPRESSED)
    return max(entry.arrival.size_bytes * (_COMPRESSION_RATIO if is_compressed else 1), MIN_FILE_BYTES)


def _read(feed: Feed, content: bytes, path: str) -> Contents:
    try:
        return read_extract(content, path, feed)
    except UnreadableFileError, MemoryError:
        raise
    except Exception as error:
        # Otherwise one such file would stop its feed on every night from now on.
        log.exception("Reading %s failed unexpectedly", path)
        raise UnreadableFileError(
            f"reading it failed unexpectedly ({type(error).__name__}: {error})"
        ) from error


def _stage(
    run: Context, feed: Feed, ledger: Ledger, entries: list[LedgerEntry[Contents]]
) -> list[LedgerEntry[Contents]]:
    """Store a batch. The lake is written first, so that the database never refers to a missing object."""
    batch = {}
    if read := {entry.file_id: entry.parsed for entry in entries if entry.parsed}:
        summary, samples, problems = concat_contents(read)
        summary["stored_rows"] = np.bincount(samples["slot"], minlength=len(summary))
        # A system that stores every recording at one length counts the samples itself.
        summary["sample_count"] = summary.get("sample_count", summary["stored_rows"])
        frames = {"summary_key": summary, "samples_key": samples, "sketch_key": summary_statistics(samples)}
        batch = {name: run.lake.put_frame(f"recordings/{feed.name}", frame) for name, frame in frames.items()}
        batch["units"] = units_of(feed)
    for entry in entries:
        entry.data_rows = entry.parsed.rows if entry.parsed else None
    with run.database.transaction():
        batch_id = run.database.insert("batch", feed=feed.name, run_id=run.run_id, **batch) if batch else None
        entered = ledger.store_outcomes(entries, batch_id)
        if read:
            file_ids = [each.file_id for each in entered]
            store_problems(run.database, problems[problems["file_id"].isin(file_ids)])
            unused = {each.arrival.path: each.parsed.unused for each in entered if each.parsed}
            store_unused(run, feed, unused)
    return entered
