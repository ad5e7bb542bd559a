"""Validate: check the staged batches together, and admit what passes in one transaction."""

import json
from collections import Counter
from typing import NamedTuple

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.progress import tracked
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.stage import ingest_leftovers
from tailwatch.stages.ingest.summary_statistics import content_hashes
from tailwatch.stages.shards import filled
from tailwatch.stages.validation.admission import (
    admit,
    note_changed_parts,
    replace_earlier,
    report_overwritten,
)
from tailwatch.stages.validation.batches import Validation, quarantine_reason, validate_batches
from tailwatch.stages.validation.duplicates import mark_duplicates
from tailwatch.stages.validation.serials import report_serials
from tailwatch.storage.aircraft import stored_tails
from tailwatch.wording import counted, tally

RECORDINGS_AT_ONCE = 50_000

_PENDING_BATCHES = """
    SELECT batch_id, summary_key, sketch_key FROM batch b JOIN file f USING (batch_id)
    WHERE f.feed = %s AND f.status = 'pending' GROUP BY batch_id ORDER BY min(file_id)
"""


class _PendingFile(NamedTuple):
    file_id: int
    data_rows: int
    dropped: int
    first_dropped: str | None


class _StagedBatch(NamedTuple):
    batch_id: int
    files: list[_PendingFile]
    recordings: pd.DataFrame
    statistics: pd.DataFrame


def validate_feed(run: Context, feed: Feed) -> str:
    ingest_leftovers(run, feed)
    recordings: Counter[str] = Counter()
    earlier: Counter[str] = Counter()
    files = {"quarantined": 0, "duplicate": mark_duplicates(run, feed)}
    pending = tracked(run.database.rows(_PENDING_BATCHES, [feed.name]), f"{feed.name}: validating")
    staged = (_load_batch(run, feed, *batch) for batch in pending)
    for batches in filled(staged, lambda batch: len(batch.recordings), RECORDINGS_AT_ONCE):
        validations = validate_batches([(batch.recordings, batch.statistics) for batch in batches], feed)
        with run.database.transaction():
            for batch, validation in zip(batches, validations, strict=True):
                rows, reasons = _store_results(run, feed, batch, validation)
                admit(run, feed, batch.batch_id, rows, reasons)
                accepted = int(rows["accepted"].sum())
                recordings.update({"accepted": accepted, "set aside": len(rows) - accepted})
                files["quarantined"] += sum(map(bool, reasons.values()))
            file_ids = [file.file_id for batch in batches for file in batch.files]
            changed, outcomes = replace_earlier(run, file_ids)
            report_overwritten(run, file_ids, changed)
            note_changed_parts(run, feed.name, file_ids, changed)
            earlier += outcomes
    report_serials(run, feed)
    summary = (
        f"{counted(recordings.total(), 'recording')}: {tally(recordings)}" if recordings else "nothing new"
    )
    others = {"of the files": tally(files), "of earlier recordings": tally(earlier)}
    return "; ".join([summary, *(f"{which}, {counts}" for which, counts in others.items() if counts)])


def _load_batch(run: Context, feed: Feed, batch_id: int, *keys: str) -> _StagedBatch:
    files = run.database.rows_as(_PendingFile, query("validation/pending_files"), [feed.name, batch_id])
    recordings, statistics = (run.lake.get_table(key).to_pandas() for key in keys)
    recordings = recordings[recordings["file_id"].isin([file.file_id for file in files])]
    tails = recordings["tail"].map(stored_tails(run.database, recordings["tail"].to_list()))
    return _StagedBatch(batch_id, files, recordings.assign(tail=tails), statistics)


def _store_results(
    run: Context, feed: Feed, batch: _StagedBatch, validation: Validation
) -> tuple[pd.DataFrame, dict[int, str | None]]:
    """Store the results. Returns the recordings to admit, and why each file is quarantined, if it is."""
    set_aside = validation.set_aside.join(batch.recordings["file_id"]).assign(action="set_aside")
    results = validation.results.assign(arguments=validation.results["arguments"].map(json.dumps))
    run.database.copy("validation", results.assign(run_id=run.run_id, batch_id=batch.batch_id))
    run.database.copy("problem", set_aside)
    reasons = _quarantine_reasons(feed, batch, set_aside)
    bad_files = [file_id for file_id, reason in reasons.items() if reason]
    rows = batch.recordings.assign(content_hash=content_hashes(batch.statistics))
    return rows.assign(accepted=~rows.index.isin(set_aside.index) & ~rows["file_id"].isin(bad_files)), reasons


def _quarantine_reasons(feed: Feed, batch: _StagedBatch, set_aside: pd.DataFrame) -> dict[int, str | None]:
    total, bad = Counter(batch.recordings["file_id"]), Counter(set_aside["file_id"])
    first_reasons = set_aside.groupby("file_id")["reason"].first().to_dict()
    return {
        file.file_id: quarantine_reason(
            feed,
            recordings=total[file.file_id],
            set_aside=bad[file.file_id],
            rows=file.data_rows,
            dropped=file.dropped,
            first_reason=first_reasons.get(file.file_id) or file.first_dropped,
        )
        for file in batch.files
    }
