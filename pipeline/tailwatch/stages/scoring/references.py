"""Guards on a part's reference: its earliest recordings, with which its system compares the later ones."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.ledger import store_problems
from tailwatch.storage.history import load_history_of, scope_of
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import Method, Model
from tailwatch.systems.results import CANNOT_TELL, Results

_LATE_AND_ABNORMAL = (
    "{tail} position {position}: the recording of {observed_at:%Y-%m-%d %H:%M} came late, and would become "
    "what the part's later recordings are compared with, but it does not pass against those in use. Correct "
    "its date; or, if the part was changed or adjusted since, add an installation record and retry the file"
)
_REFERENCE_LOST = (
    "Cannot tell: too few recordings from before this part's alert are still in use, so there is nothing "
    "sound to compare with. Close the alert once the part has been checked."
)

_SET_ASIDE = (
    "UPDATE recording SET accepted = false WHERE recording_id = ANY(%s) AND accepted RETURNING recording_id"
)


def parts_changed_early(run: Context, feed: Feed) -> list[str]:
    """Parts that have gained or lost a recording earlier than one that is scored. On most nights, none."""
    return run.database.column(query("scoring/parts_changed_early"), scope_of(feed, run.until))


def screen_late_recordings(run: Context, feed: Feed, method: Method, model: Model, parts: list[str]) -> None:
    """Set aside each late recording that would enter a part's reference, and is abnormal against it."""
    if not (size := method.reach(model).earliest):
        return
    scope = scope_of(feed, run.until) | {"parts": parts, "size": size}
    recordings = run.database.frame(query("scoring/reference_candidates"), scope)
    for _, rows in recordings.set_index("recording_id").groupby("part"):
        if (refused := rows.loc[_abnormal_late(run, feed, method, model, rows)]).empty:
            continue
        reasons = [_LATE_AND_ABNORMAL.format_map(row) for row in refused.to_dict("records")]
        problems = refused.assign(column_name=None, action="set_aside", count=1, reason=reasons)
        with run.database.transaction():
            taken = run.database.column(_SET_ASIDE, [refused.index.to_list()])
            store_problems(run.database, problems.loc[taken].reset_index())


def mask_without_reference(
    run: Context, feed: Feed, history: History, results: Results, size: int
) -> Results:
    """Turn "healthy" into "cannot tell" where a part with an alert has lost its reference.

    Its faulty recordings would become the reference, and later ones would look normal beside them.
    """
    lost = run.database.column(query("scoring/parts_with_lost_reference"), {"feed": feed.name, "size": size})
    if not lost or results.faults.empty:
        return results
    faults = results.completed().faults
    parts = faults["recording_id"].map(history.recordings["part"])
    unfounded = parts.isin(lost) & faults["healthy"].fillna(False)
    unknown = faults[unfounded].assign(
        state="unknown", healthy=None, probability=np.nan, status=CANNOT_TELL, evidence=_REFERENCE_LOST
    )
    return replace(results, faults=pd.concat([faults[~unfounded], unknown.astype({"healthy": "boolean"})]))


def _abnormal_late(run: Context, feed: Feed, method: Method, model: Model, rows: pd.DataFrame) -> list[int]:
    """The late recordings that fail against the reference. `rows` are one part's, in time order."""
    size, is_alerted = method.reach(model).earliest, rows["is_alerted"].iloc[0]
    known = rows[~rows["is_new"]]
    reference = known.head(size)
    late = rows["is_new"] & (rows["observed_at"] < known["observed_at"].max())
    # Late recordings that outnumber the known ones are trusted, unless the part has an alert.
    if not reference["passed"].any() or (late.sum() > len(known) and not is_alerted):
        return []
    refused: list[int] = []
    while len(entering := (first := rows.drop(refused).head(size)).index[late[first.index]]):
        history = load_history_of(run.database, run.lake, feed, reference.index.append(entering), Reach())
        passed = method.score(model, _redated(history, reference.index, entering), entering).passed(entering)
        if not len(failed := entering[~passed.fillna(not is_alerted).to_numpy(bool)]):
            break
        refused += failed.to_list()
    return refused


def _redated(history: History, reference: pd.Index, entering: pd.Index) -> History:
    """The history with `entering` redated to follow the reference, a day apart."""
    order = reference.append(entering)
    recordings = history.recordings.loc[order].copy()
    after = recordings["observed_at"][reference].max()
    recordings.loc[entering, "observed_at"] = after + pd.to_timedelta(np.arange(1, len(entering) + 1), "D")
    return History(recordings, history.labels.loc[order], history.load)
