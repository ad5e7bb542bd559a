"""Load a feed's `History` from the database and the lake."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial

import numpy as np
import pandas as pd

from tailwatch.feeds.feed import Feed
from tailwatch.storage.database import Database
from tailwatch.storage.lake import Lake
from tailwatch.systems import system_of
from tailwatch.systems.declaration import System
from tailwatch.systems.history import History

# A recording delivered again is as flagged as it was, or exporting everything would make faults normal.
_PASSED_BEFORE = """
    SELECT was.passed
    FROM recording again
    JOIN recording earlier USING (position_id, observed_at, content_hash)
    JOIN scoring was ON was.recording_id = earlier.recording_id AND was.retired_run_id IS NULL
    WHERE again.recording_id = r.recording_id ORDER BY earlier.recording_id DESC LIMIT 1
"""
_RECORDINGS = f"""
    SELECT r.recording_id, r.tail, r.position, r.observed_at, r.part,
           CASE WHEN r.failed_at < %(until)s THEN r.failed_at END AS failed_at,
           CASE WHEN s.scoring_id IS NOT NULL THEN s.passed ELSE ({_PASSED_BEFORE}) END AS passed,
           s.model_version, s.basis, r.batch_id, r.slot, r.sample_count
    FROM attributed_recording r
    LEFT JOIN scoring s ON s.recording_id = r.recording_id AND s.retired_run_id IS NULL
    WHERE r.feed = %(feed)s AND r.observed_at < %(until)s
"""
_LABELS = """
    SELECT DISTINCT ON (r.recording_id, c.component) r.recording_id, c.component, c.state
    FROM confirmed_state c
    JOIN recording r ON r.position_id = c.position_id AND r.observed_at BETWEEN c.from_time AND c.to_time
    WHERE c.feed = %(feed)s AND c.to_time < %(until)s AND r.retired_run_id IS NULL
    ORDER BY r.recording_id, c.component, c.row_id DESC
"""
_USABLE_BATCHES = """
    SELECT batch_id, samples_key FROM batch
    WHERE feed = %(feed)s AND samples_key IS NOT NULL
      AND batch_id NOT IN (SELECT batch_id FROM batch_in_other_units WHERE feed = %(feed)s)
"""
_MEASURED = """
    SELECT recording_id, name, value FROM scoring JOIN measurement USING (scoring_id)
    WHERE recording_id = ANY(%s::bigint[]) AND retired_run_id IS NULL AND name = ANY(%s::text[])
"""
_BOOKKEEPING = ["model_version", "basis", "basis_now", "batch_id", "slot", "sample_count"]


@dataclass(frozen=True)
class LakeSamples:
    lake: Lake
    places: pd.DataFrame
    """`batch_id` and `slot`, by `recording_id`."""
    keys: dict[int, str]
    channels: list[str]

    def __call__(self, recording_ids: pd.Index) -> pd.DataFrame:
        wanted = self.places.loc[recording_ids].assign(order=np.arange(len(recording_ids)))
        pieces = []
        for batch_id in wanted["batch_id"].unique():
            order_of_slot = wanted[wanted["batch_id"] == batch_id].set_index("slot")["order"]
            rows = self.lake.get_frame(self.keys[batch_id], [("slot", "in", order_of_slot.index.to_list())])
            pieces.append(rows.set_axis(rows.pop("slot").map(order_of_slot).to_numpy()))
        samples = pd.concat(pieces).sort_index(kind="stable") if pieces else pd.DataFrame()
        samples.index = recording_ids.take(samples.index.to_numpy(int)).rename("recording_id")
        return samples.assign(**{name: np.nan for name in self.channels if name not in samples})


def load_history(
    database: Database, lake: Lake, feed: Feed, until: datetime | None = None
) -> tuple[History, pd.DataFrame]:
    """What was observed before `until`; and beside it, by recording, its size and its current scoring."""
    scope = {"feed": feed.name, "until": until or "infinity"}
    recordings = database.frame(_RECORDINGS, scope).set_index("recording_id")
    recordings = recordings.sort_values(["part", "observed_at", "tail", "position"])
    # Before pruned recordings are left out, so that pruning has nothing scored again.
    recordings["basis_now"] = _bases(recordings, system_of(feed))
    keys = dict(database.rows(_USABLE_BATCHES, scope))
    recordings = recordings[recordings["batch_id"].isin(list(keys))]
    labels = database.frame(_LABELS, scope).pivot(index="recording_id", columns="component", values="state")
    labels = labels.reindex(index=recordings.index, columns=list(feed.components)).astype("str")
    samples = LakeSamples(lake, recordings[["batch_id", "slot"]], keys, list(feed.channels))
    history = History(
        recordings.drop(columns=_BOOKKEEPING),
        labels.rename_axis(columns=None),
        samples,
        partial(_measured, database),
    )
    return history, recordings[_BOOKKEEPING]


def _measured(database: Database, recording_ids: pd.Index, names: list[str]) -> pd.DataFrame:
    rows = database.frame(_MEASURED, [recording_ids.to_list(), names])
    return (
        rows.pivot(index="recording_id", columns="name", values="value").reindex(columns=names).astype(float)
    )


def _bases(recordings: pd.DataFrame, system: System) -> pd.Series:
    """By recording, a hash of the recordings that its result rests on. It is exact as a float too."""
    hashes = pd.util.hash_array(recordings.index.to_numpy(np.int64)) >> np.uint64(34)
    own = pd.Series(hashes.astype(np.int64), recordings.index, name="own")
    basis = own.groupby(recordings["part"]).cumsum() if system.uses_history else own
    if system.uses_neighbours:
        on_tail = own.groupby([recordings["tail"].str.upper(), recordings["observed_at"]]).sum()
        moments = pd.MultiIndex.from_arrays([recordings["tail"].str.upper(), recordings["observed_at"]])
        basis = basis + on_tail.groupby(level=0).cumsum().reindex(moments).to_numpy()
    return basis
