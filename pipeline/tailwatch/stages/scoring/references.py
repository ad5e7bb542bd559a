"""Guards on a part's reference: its earliest recordings, with which its system compares the later ones."""

from dataclasses import replace

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.stages.ingest.ledger import store_problems
from tailwatch.storage.history import USABLE, load_history_of, scope_of
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import Method, Model
from tailwatch.systems.results import CANNOT_TELL, Results

_DISAGREES = (
    "{tail} position {position}: the recording of {observed_at:%Y-%m-%d %H:%M} came late, and would become "
    "what the part's later recordings are compared with, but it does not pass against those in use. Correct "
    "its date; or, if the part was changed or adjusted since, add an installation record and retry the file"
)
_LOST = (
    "Cannot tell: too few recordings from before this part's alert are still in use, so there is nothing "
    "sound to compare with. Close the alert once the part has been checked."
)

_IN_USE = f"SELECT * FROM attributed_recording r WHERE r.feed = %(feed)s AND r.part = p.part AND {USABLE}"
_SCORED = "SELECT FROM scoring WHERE recording_id = r.recording_id AND retired_run_id IS NULL"
_CHANGED_EARLY = f"""
    SELECT part FROM part_change p
    WHERE feed = %(feed)s AND EXISTS ({_IN_USE} AND observed_at > p.since AND EXISTS ({_SCORED}) OFFSET 0)
"""
# A recording that is delivered again is not late, and has the verdict of the one that it replaced.
_RECORDINGS = f"""
    SELECT r.recording_id, r.part, r.tail, r.position, r.observed_at, r.file_id, r.source_row,
           was.passed, was.scoring_id IS NULL AS is_new,
           p.part IN (SELECT part FROM alert WHERE feed = %(feed)s AND status <> 'closed') AS is_alerted
    FROM unnest(%(parts)s::text[]) AS p (part)
    CROSS JOIN LATERAL ({_IN_USE} AND observed_at < %(until)s OFFSET 0) r
    LEFT JOIN LATERAL (
        SELECT scoring_id, passed FROM recording twin JOIN scoring s USING (recording_id)
        WHERE (twin.position_id, twin.observed_at) = (r.position_id, r.observed_at)
          AND s.retired_run_id IS NULL
        ORDER BY recording_id DESC LIMIT 1
    ) was ON true
    WHERE (SELECT count(*) FROM ({_IN_USE} AND observed_at < (
        SELECT since FROM part_change WHERE (feed, part) = (%(feed)s, p.part)) LIMIT %(size)s) before
    ) < %(size)s
    ORDER BY r.part, r.observed_at
"""
_SET_ASIDE = """
    UPDATE recording SET accepted = false WHERE recording_id = ANY(%s::bigint[]) AND accepted
    RETURNING recording_id
"""
# A reference is lost once no more than half as many recordings are left as it had from before the alert.
_WITH_LOST_REFERENCE = f"""
    SELECT part FROM (
        SELECT part, min(first_seen_at) AS began FROM alert
        WHERE feed = %(feed)s AND status <> 'closed' GROUP BY part
    ) p, LATERAL (
        SELECT count(*) AS had FROM (
            SELECT DISTINCT observed_at
            FROM installation_period t JOIN recording r USING (position_id) JOIN scoring s USING (recording_id)
            WHERE (t.feed, t.part) = (%(feed)s, p.part) AND s.passed
              AND observed_at >= t.since AND observed_at < least(t.until, began) LIMIT %(size)s) sound
    ) once
    WHERE had > 0 AND had >= 2 * (
        SELECT count(*) FROM ({_IN_USE} AND observed_at < began LIMIT %(size)s) still)
"""


def parts_changed_early(run: Context, feed: Feed) -> list[str]:
    """Those that have gained or lost a recording from before one that is scored. On most nights, none."""
    return [row.part for row in run.database.rows(_CHANGED_EARLY, scope_of(feed, run.until))]


def screen_late_recordings(run: Context, feed: Feed, method: Method, model: Model, parts: list[str]) -> None:
    """Set aside each late recording that would join a reference which it does not pass against."""
    if not (size := method.reach(model).earliest):
        return
    scope = scope_of(feed, run.until) | {"parts": parts, "size": size}
    for _, rows in run.database.frame(_RECORDINGS, scope).set_index("recording_id").groupby("part"):
        if (refused := rows.loc[_disagreeing(run, feed, method, model, rows)]).empty:
            continue
        reasons = [_DISAGREES.format_map(row) for row in refused.to_dict("records")]
        problems = refused.assign(column_name=None, action="set_aside", count=1, reason=reasons)
        with run.database.transaction():
            taken = run.database.frame(_SET_ASIDE, [refused.index.to_list()])["recording_id"]
            store_problems(run.database, problems.loc[taken].reset_index())


def unjudged_without_reference(
    run: Context, feed: Feed, history: History, results: Results, size: int
) -> Results:
    """An alerted part's later recordings would be compared with its faulty ones, and so look normal."""
    lost = [row.part for row in run.database.rows(_WITH_LOST_REFERENCE, {"feed": feed.name, "size": size})]
    if not lost or results.faults.empty:
        return results
    faults = results.completed().faults
    parts = faults["recording_id"].map(history.recordings["part"])
    unfounded = parts.isin(lost) & faults["healthy"].fillna(False)
    doubted = faults[unfounded].assign(
        state="unknown", healthy=None, probability=np.nan, status=CANNOT_TELL, evidence=_LOST
    )
    return replace(results, faults=pd.concat([faults[~unfounded], doubted.astype({"healthy": "boolean"})]))


def _disagreeing(run: Context, feed: Feed, method: Method, model: Model, rows: pd.DataFrame) -> list[int]:
    """`rows` are one part's recordings, in time order."""
    size, is_alerted = method.reach(model).earliest, rows["is_alerted"].iloc[0]
    known = rows[~rows["is_new"]]
    reference = known.head(size)
    late = rows["is_new"] & (rows["observed_at"] < known["observed_at"].max())
    # A backfill that outweighs what was known of a part with no alert is the better witness.
    if not reference["passed"].any() or (late.sum() > len(known) and not is_alerted):
        return []
    refused: list[int] = []
    while len(entering := (first := rows.drop(refused).head(size)).index[late[first.index]]):
        history = load_history_of(run.database, run.lake, feed, reference.index.append(entering), Reach())
        passed = method.score(model, _in_order(history, reference.index, entering), entering).passed(entering)
        if not len(failed := entering[~passed.fillna(not is_alerted).to_numpy(bool)]):
            break
        refused += failed.to_list()
    return refused


def _in_order(history: History, reference: pd.Index, entering: pd.Index) -> History:
    """As if `entering` had followed the reference, a day apart."""
    order = reference.append(entering)
    recordings = history.recordings.loc[order].copy()
    after = recordings["observed_at"][reference].max()
    recordings.loc[entering, "observed_at"] = after + pd.to_timedelta(np.arange(1, len(entering) + 1), "D")
    return History(recordings, history.labels.loc[order], history.load)
