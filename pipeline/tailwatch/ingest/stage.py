"""Ingest: read a feed's new files, and stage them in the lake for validation."""

import logging
import os
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
import pandas as pd

from tailwatch.context import Context
from tailwatch.errors import UnreadableFileError
from tailwatch.feeds.feed import Feed
from tailwatch.feeds.registration import register_feed
from tailwatch.ingest.contents import Contents
from tailwatch.ingest.inbox import Arrival
from tailwatch.ingest.ledger import Entry, Ledger, store_problems
from tailwatch.ingest.reading import read_extract
from tailwatch.progress import progress_bar
from tailwatch.wording import counted, tally

log = logging.getLogger(__name__)

BATCH_BYTES = 64 << 20
MAX_READERS = 8


def ingest_feed(run: Context, feed: Feed) -> str:
    register_feed(run.database, feed)
    ledger = Ledger(run, feed.name, feed.digest("channels", "layout", "limits", "model", "simulated"))
    arrivals = ledger.new_arrivals()
    examine = partial(ledger.examine, parse=partial(_read, feed))
    outcomes: Counter[str] = Counter()
    readers = min(os.cpu_count() or 1, MAX_READERS)
    with ThreadPoolExecutor(readers) as pool, progress_bar(f"{feed.name}: reading") as show:
        for batch in _batches(arrivals):
            entries = []
            for entry in pool.map(examine, batch):
                entries.append(entry)
                show((outcomes.total() + len(entries)) / len(arrivals))
            ledger.find_twins(entries)
            _stage(run, feed, ledger, entries)
            outcomes.update("read" if entry.status == "pending" else entry.status for entry in entries)
    return f"{counted(len(arrivals), 'file')}: {tally(outcomes)}" if arrivals else "no new files"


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


def _batches(arrivals: list[Arrival]) -> Iterator[list[Arrival]]:
    batch: list[Arrival] = []
    size = 0
    for arrival in arrivals:
        batch.append(arrival)
        size += arrival.size_bytes * (5 if arrival.path.lower().endswith((".gz", ".parquet", ".xlsx")) else 1)
        if size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _stage(run: Context, feed: Feed, ledger: Ledger, entries: list[Entry[Contents]]) -> None:
    """The lake is written first, so the transaction commits only what is already there."""
    read = [(entry, entry.parsed) for entry in entries if entry.parsed is not None]
    keys = {}
    if read:
        summary, samples = _joined({entry.arrival.path: contents for entry, contents in read})
        folder = f"recordings/{feed.name}"
        keys = {
            "summary_key": run.lake.put_frame(folder, summary),
            "samples_key": run.lake.put_frame(folder, samples),
        }
    for entry, contents in read:
        entry.data_rows = contents.rows
    with run.database.transaction():
        ledger.enter(
            entries, run.database.insert("batch", feed=feed.name, run_id=run.run_id, **keys) if keys else None
        )
        store_problems(run.database, {entry.file_id: contents.problems for entry, contents in read})


def _joined(files: dict[str, Contents]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """One frame of recordings and one of samples, with slots numbered through the whole batch."""
    recordings = [len(contents.recordings) for contents in files.values()]
    first_slots = np.cumsum(recordings) - recordings
    summary = pd.concat([contents.recordings for contents in files.values()], ignore_index=True)
    summary["path"] = np.repeat(list(files), recordings)
    samples = pd.concat([contents.samples for contents in files.values()], ignore_index=True)
    offsets = np.repeat(first_slots, [len(contents.samples) for contents in files.values()])
    samples["slot"] = samples["slot"].to_numpy(np.int64) + offsets
    return summary, samples
