"""Validate: judge the staged batches together, and admit what passes in one transaction."""

import json
from collections import Counter

import pandas as pd

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed
from tailwatch.progress import tracked
from tailwatch.shards import filled
from tailwatch.validation.admission import admit, attribute
from tailwatch.validation.duplicates import mark_duplicates
from tailwatch.validation.staged import Staged, load_staged
from tailwatch.validation.verdicts import Verdicts, judge_batches, quarantine_reason
from tailwatch.wording import counted, tally

RECORDINGS_AT_ONCE = 50_000

_PENDING_BATCHES = """
    SELECT batch_id, summary_key, samples_key FROM batch b JOIN file f USING (batch_id)
    WHERE f.feed = %s AND f.status = 'pending' GROUP BY batch_id ORDER BY min(file_id)
"""


def validate_feed(run: Context, feed: Feed) -> str:
    outcomes: Counter[str] = Counter()
    quarantined = 0
    duplicates = mark_duplicates(run, feed)
    pending = tracked(run.database.rows(_PENDING_BATCHES, [feed.name]), f"{feed.name}: validating")
    staged = (load_staged(run, feed.name, batch) for batch in pending)
    for batches in filled(staged, lambda batch: len(batch.recordings), RECORDINGS_AT_ONCE):
        judged = judge_batches(batches, feed)
        displaced = []
        with run.database.transaction():
            for batch, verdicts in zip(batches, judged, strict=True):
                set_aside = verdicts.set_aside.join(batch.recordings["file_id"]).assign(action="set_aside")
                reasons = _quarantine_reasons(feed, batch, set_aside)
                bad_files = [file_id for file_id, reason in reasons.items() if reason]
                rows = batch.recordings[["tail", "position", "observed_at", "source_row", "file_id"]]
                rows = rows.join(batch.contents).fillna({"sample_count": 0})
                rows["accepted"] = ~rows.index.isin(set_aside.index) & ~rows["file_id"].isin(bad_files)
                _store_results(run, batch, verdicts)
                run.database.copy("problem", set_aside)
                displaced += admit(run, feed, batch.batch_id, rows, reasons)
                accepted = int(rows["accepted"].sum())
                outcomes.update({"accepted": accepted, "set aside": len(rows) - accepted})
                quarantined += len(bad_files)
            attribute(run, feed, [file.file_id for batch in batches for file in batch.files], displaced)
    summary = f"{counted(outcomes.total(), 'recording')}: {tally(outcomes)}" if outcomes else "nothing new"
    files_left_out = tally({"quarantined": quarantined, "duplicate": duplicates})
    return f"{summary}; of the files, {files_left_out}" if files_left_out else summary


def _store_results(run: Context, batch: Staged, verdicts: Verdicts) -> None:
    arguments = verdicts.results["arguments"].map(json.dumps)
    run.database.copy(
        "validation", verdicts.results.assign(arguments=arguments, run_id=run.run_id, batch_id=batch.batch_id)
    )


def _quarantine_reasons(feed: Feed, batch: Staged, set_aside: pd.DataFrame) -> dict[int, str | None]:
    total, bad = Counter(batch.recordings["file_id"]), Counter(set_aside["file_id"])
    first_reasons = set_aside.groupby("file_id")["reason"].first().to_dict()
    return {
        file.file_id: quarantine_reason(
            feed,
            recordings=total[file.file_id],
            set_aside=bad[file.file_id],
            rows=file.data_rows,
            dropped=file.dropped,
            first_reason=first_reasons.get(file.file_id) or file.first_dropped or None,
        )
        for file in batch.files
    }
