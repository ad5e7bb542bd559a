"""Validate: judge each staged batch, and admit what passes in one transaction."""

import json
from collections import Counter

import numpy as np
import pandas as pd

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed
from tailwatch.progress import tracked
from tailwatch.validation.admission import admit
from tailwatch.validation.duplicates import mark_duplicates
from tailwatch.validation.verdicts import judge_recordings, quarantine_reason
from tailwatch.wording import counted, tally

_PENDING_BATCHES = """
    SELECT batch_id, summary_key, samples_key FROM batch b JOIN file f USING (batch_id)
    WHERE f.feed = %s AND f.status = 'pending' GROUP BY batch_id ORDER BY min(file_id)
"""
_FILES = """
    SELECT f.file_id, f.data_rows, coalesce(sum(p.count), 0)::bigint AS dropped,
           (array_agg(p.reason ORDER BY p.source_row))[1] AS first_dropped
    FROM file f LEFT JOIN problem p ON p.file_id = f.file_id AND p.action = 'dropped'
    WHERE f.feed = %s AND f.batch_id = %s AND f.status = 'pending' GROUP BY f.file_id
"""


def validate_feed(run: Context, feed: Feed) -> str:
    outcomes: Counter[str] = Counter()
    quarantined = 0
    duplicates = mark_duplicates(run, feed)
    batches = run.database.rows(_PENDING_BATCHES, [feed.name])
    for batch in tracked(batches, f"{feed.name}: validating"):
        recordings, samples = run.lake.get_frame(batch.summary_key), run.lake.get_frame(batch.samples_key)
        files = run.database.frame(_FILES, [feed.name, batch.batch_id])
        recordings = recordings[recordings["file_id"].isin(files["file_id"])]
        verdicts = judge_recordings(recordings, samples, feed)
        recordings = recordings[["tail", "position", "observed_at", "source_row", "file_id"]]
        recordings = recordings.join(_sizes_and_hashes(samples)).fillna({"sample_count": 0})
        set_aside = verdicts.set_aside.join(recordings["file_id"]).assign(action="set_aside")
        reasons = _quarantine_reasons(feed, files, recordings, set_aside)
        bad_files = [file_id for file_id, reason in reasons.items() if reason]
        recordings["accepted"] = ~recordings.index.isin(set_aside.index) & ~recordings["file_id"].isin(
            bad_files
        )
        results = verdicts.results.assign(
            arguments=verdicts.results["arguments"].map(json.dumps),
            run_id=run.run_id,
            batch_id=batch.batch_id,
        )
        with run.database.transaction():
            run.database.copy("validation", results)
            run.database.copy("problem", set_aside)
            admit(run, feed, batch.batch_id, recordings, reasons)
        accepted = int(recordings["accepted"].sum())
        outcomes.update({"accepted": accepted, "set aside": len(recordings) - accepted})
        quarantined += len(bad_files)
    summary = f"{counted(outcomes.total(), 'recording')}: {tally(outcomes)}" if outcomes else "nothing new"
    files_left_out = tally({"quarantined": quarantined, "duplicate": duplicates})
    return f"{summary}; of the files, {files_left_out}" if files_left_out else summary


def _sizes_and_hashes(samples: pd.DataFrame) -> pd.DataFrame:
    """By slot. The first, middle and last rows are enough to tell real recordings apart."""
    slots, first, counts = np.unique(samples["slot"].to_numpy(), return_index=True, return_counts=True)
    values = samples.drop(columns="slot").astype(float)
    rows = np.hstack([values.iloc[at].fillna(0) for at in (first, first + counts // 2, first + counts - 1)])
    hashes = pd.util.hash_pandas_object(pd.DataFrame(rows), index=False).to_numpy().view(np.int64)
    return pd.DataFrame({"sample_count": counts, "content_hash": hashes}, slots, dtype="Int64")


def _quarantine_reasons(
    feed: Feed, files: pd.DataFrame, recordings: pd.DataFrame, set_aside: pd.DataFrame
) -> dict[int, str | None]:
    total, bad = Counter(recordings["file_id"]), Counter(set_aside["file_id"])
    first_reasons = set_aside.groupby("file_id")["reason"].first().to_dict()
    return {
        file["file_id"]: quarantine_reason(
            feed,
            recordings=total[file["file_id"]],
            set_aside=bad[file["file_id"]],
            rows=file["data_rows"],
            dropped=file["dropped"],
            first_reason=first_reasons.get(file["file_id"]) or file["first_dropped"] or None,
        )
        for file in files.fillna({"first_dropped": ""}).to_dict("records")
    }
