"""Corrections: which earlier recordings a later file withdraws, and which wait for a person to confirm."""

from collections import Counter

import pandas as pd
import pyarrow as pa

from tailwatch.bundled import query
from tailwatch.storage.database import Database

WITHDRAWN, KEPT = "withdrawn by a correction", "kept until a file is confirmed"

_TYPES = {
    **dict.fromkeys(("old_id", "new_id", "recording_id", "position_id", "content"), pa.int64()),
    **dict.fromkeys(("accepted", "is_held"), pa.bool_()),
    "observed_at": pa.timestamp("us", "UTC"),
}
_EVIDENCE = "SELECT recording_id FROM evidence_recording WHERE recording_id = ANY(%s::bigint[])"
_MOMENT, _PLACE = ["old_id", "position_id", "observed_at"], ["old_id", "position_id"]
_CONTENT = ["old_id", "content"]


def hold_less_complete(database: Database, displaced: set[int]) -> int:
    """Hold back replacements with under half as many values as the recording that they replace.

    Evidence of a fault is kept if its replacement has any fewer. Returns how many recordings were kept.
    """
    return len(set(database.column(query("validation/hold_less_complete"), [list(displaced)])))


def apply_corrections(database: Database, file_ids: list[int]) -> tuple[list[int], Counter[str]]:
    """Returns the earlier versions of those files, and counts of what became of omitted recordings."""
    versions = database.rows(query("validation/earlier_versions"), [file_ids])
    if not versions:
        return [], Counter()
    edited = [version for version in versions if not version.wholly]
    pairs = {"old": [each.old_id for each in edited], "new": [each.new_id for each in edited]}
    statement = query("validation/recordings_of_versions")
    old, new = (database.large_frame(statement, pairs | {"side": ids}, _TYPES) for ids in pairs.values())
    replaced, omitted = _replaced_and_omitted(old, new)
    is_most = omitted.groupby(old["old_id"]).transform("mean") > 0.5
    evidence = database.column(_EVIDENCE, [old["recording_id"][omitted].to_list()])
    held = omitted & old["accepted"] & (is_most | old["recording_id"].isin(evidence))
    database.copy("held_change", old.assign(file_id=old["new_id"]).loc[held, ["recording_id", "file_id"]])
    changes = {
        "old": [each.old_id for each in versions],
        "new": [each.new_id for each in versions],
        "wholly": [each.old_id for each in versions if each.wholly],
        "withdrawn": old["recording_id"][(replaced | omitted) & ~held].to_list(),
    }
    database.execute(query("validation/apply_corrections"), changes)
    outcomes = Counter({WITHDRAWN: int((omitted & old["accepted"] & ~held).sum()), KEPT: int(held.sum())})
    return [each.old_id for each in versions], outcomes


def _replaced_and_omitted(old: pd.DataFrame, new: pd.DataFrame) -> tuple[pd.Series[bool], pd.Series[bool]]:
    """Which of the old recordings the new version replaces, and which it leaves out.

    The new version is a correction only if the recordings that the two share are at least half of either.
    Otherwise it is the next delivery of an export that reuses its name, and the old recordings stay. So do
    those from before the start of a rolling export, such as each aircraft's last 50 flights.
    """
    by_file = old["old_id"]
    usable = new[new["accepted"]]
    repeated = _isin(old, new, _MOMENT)
    # Values that recur, as from a stuck sensor, do not identify a recording.
    moved = _isin(old, usable[~_isin(usable, old, [*_MOMENT, "content"])], _CONTENT)
    moved &= ~old.duplicated(_CONTENT, keep=False)
    repeats_half = (repeated | moved).groupby(by_file).transform("mean") >= 0.5
    moved &= repeats_half
    share_of_repeats = by_file.map(_isin(new, old, _MOMENT).groupby(new["old_id"]).mean())
    is_correction = repeats_half | (share_of_repeats >= 0.5)

    since = old["observed_at"].where(repeated | moved).groupby(by_file).transform("min")
    # A rolling export begins at a different time for each aircraft.
    window = old.join(new.groupby(_PLACE)["observed_at"].agg(["min", "max"]), on=_PLACE)
    has_moved_on = window["max"] > old.groupby(_PLACE)["observed_at"].transform("max")
    is_before_export = (old["observed_at"] < since) | has_moved_on & (old["observed_at"] < window["min"])
    is_cut_down = (share_of_repeats == 1) & ~repeats_half

    replaced = moved | _isin(old, usable, _MOMENT)
    in_question = is_correction & ~old["is_held"]
    return in_question & replaced, in_question & ~replaced & (is_cut_down | ~is_before_export)


def _isin(rows: pd.DataFrame, others: pd.DataFrame, columns: list[str]) -> pd.Series[bool]:
    found = rows[columns].merge(others[columns].drop_duplicates(), how="left", indicator=True)
    return (found["_merge"] == "both").set_axis(rows.index)
