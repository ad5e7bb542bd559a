"""Insert a validated batch's recordings, and retire those that they replace."""

from collections import Counter

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.config.layout import SERIAL
from tailwatch.stages.context import Context
from tailwatch.stages.validation.corrections import KEPT, apply_corrections, hold_less_complete

_COLUMNS = ["position_id", "observed_at", "accepted", "file_id", "missing_share", "reported_serial"]
_INTEGERS = ["source_row", "slot", "sample_count", "source_samples", "content_hash", "first_file_id"]


def admit(
    run: Context, feed: Feed, batch_id: int, recordings: pd.DataFrame, reasons: dict[int, str | None]
) -> None:
    """`reasons` maps each file of the batch to why it is quarantined, or to None."""
    database = run.database
    places = recordings[["tail", "position"]].drop_duplicates()
    names = {"feed": feed.name, "tails": places["tail"].to_list(), "positions": places["position"].to_list()}
    places["position_id"] = database.column(query("validation/position_ids"), names)
    rows = recordings.rename_axis("slot").reset_index().merge(places, on=["tail", "position"], how="left")
    counts = rows["sample_count"]
    rows = rows.assign(source_samples=counts, sample_count=rows.get("stored_rows", counts))
    first_ids = dict(database.rows(query("validation/first_file_ids"), [list(reasons)]))
    rows["first_file_id"] = rows["file_id"].map(first_ids)
    rows["reported_serial"] = rows.get(SERIAL)
    rows = rows[_COLUMNS + _INTEGERS].astype(dict.fromkeys(_INTEGERS, "Int64"))
    database.copy("recording", rows.assign(batch_id=batch_id, run_id=run.run_id))
    database.execute("CALL analyse_if_grown('recording', 'file', 'monitored_position')")
    database.execute(query("validation/set_file_statuses"), [list(reasons), list(reasons.values())])


def replace_earlier(run: Context, file_ids: list[int]) -> tuple[set[int], Counter[str]]:
    """Let those files replace what they repeat or correct.

    Returns the recordings that went out of use or came back, and a count of each outcome.
    """
    changed = deduplicate(run, file_ids)
    held = hold_less_complete(run.database, changed) if changed else 0
    corrected, outcomes = apply_corrections(run.database, file_ids)
    if held or corrected:
        changed ^= deduplicate(run, [*file_ids, *corrected])
    return changed, outcomes + Counter({KEPT: held})


def deduplicate(run: Context, file_ids: list[int]) -> set[int]:
    """Keep one recording for each position and time in those files. Returns those retired or restored."""
    return set(run.database.column(query("validation/deduplicate"), {"run": run.run_id, "files": file_ids}))


def report_overwritten(run: Context, file_ids: list[int], displaced: set[int]) -> None:
    """Two files that disagree may be a correction, or one of them may name the wrong aircraft."""
    if displaced:
        run.database.execute(query("validation/report_overwritten"), [list(displaced), file_ids])


def note_changed_parts(run: Context, feed: str, file_ids: list[int], changed: set[int]) -> None:
    """Refresh the feed and mark the affected parts for scoring, in the transaction that changed them."""
    run.database.execute("CALL refresh_feed(%s)", [feed])
    scope = {"files": file_ids, "displaced": list(changed)}
    [changes] = run.database.rows(query("validation/changed_parts"), scope)
    run.database.execute("CALL note_changes(%s, %s, %s)", [feed, *changes])
