"""Load a feed's `History`: all of it, or only what is needed to score some recordings."""

from datetime import datetime
from functools import partial
from typing import Any

import pandas as pd
import pyarrow as pa

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.storage.database import Database
from tailwatch.storage.lake import Lake
from tailwatch.storage.samples import LakeSamples
from tailwatch.systems import system_of
from tailwatch.systems.history import History, Reach

_LABELS = "SELECT * FROM confirmed_labels(%(feed)s, %(until)s)"
_TYPES = {
    **dict.fromkeys(("recording_id", "batch_id", "slot", "sample_count"), pa.int64()),
    **dict.fromkeys(("tail", "position", "part"), pa.large_string()),
    **dict.fromkeys(("observed_at", "failed_at"), pa.timestamp("us", "UTC")),
    "passed": pa.bool_(),
}
_KEYS = "SELECT batch_id, samples_key FROM batch WHERE batch_id = ANY(%s::integer[])"


def load_history(database: Database, lake: Lake, feed: Feed, until: datetime | None = None) -> History:
    """Every usable recording from before `until`, except those whose input is in doubt."""
    scope = scope_of(feed, until)
    labels = database.frame(_LABELS, scope).pivot(index="recording_id", columns="component", values="state")
    recordings = database.large_frame(query("history/whole_feed"), scope, _TYPES)
    return _loaded(database, lake, feed, recordings, labels)


def load_history_of(
    database: Database,
    lake: Lake,
    feed: Feed,
    recording_ids: pd.Index,
    reach: Reach,
    until: datetime | None = None,
    held: bool = True,
    neighbours: bool = False,
) -> History:
    """Those recordings, with the earlier ones of their parts and neighbours that `reach` asks for.

    Labels and earlier verdicts are left out, so that they cannot leak into a result. Recordings whose input
    is in doubt are included only with `held`.
    """
    scope = scope_of(feed, until) | {
        "ids": recording_ids.to_list(),
        "held": held,
        "earliest": reach.earliest,
        "latest": reach.latest,
        "neighbours": neighbours or system_of(feed).uses_neighbours,
    }
    recordings = database.large_frame(query("history/within_reach"), scope, _TYPES)
    return _loaded(database, lake, feed, recordings.drop_duplicates("recording_id"), pd.DataFrame())


def load_work_done(database: Database, feed: Feed) -> pd.DataFrame:
    """part, done_at and action, of whatever bears on a part's trends."""
    return database.frame(query("history/work_done"), {"feed": feed.name})


def scope_of(feed: Feed, until: datetime | None) -> dict[str, Any]:
    """The query parameters `feed` and `until`."""
    return {"feed": feed.name, "until": until or "infinity"}


def _loaded(database: Database, lake: Lake, feed: Feed, rows: pd.DataFrame, labels: pd.DataFrame) -> History:
    recordings = rows.sort_values(["part", "observed_at", "recording_id"]).set_index("recording_id")
    places = pd.DataFrame({name: recordings.pop(name) for name in ("batch_id", "slot")})
    keys = dict(database.rows(_KEYS, [places["batch_id"].unique().tolist()]))
    states = labels.reindex(columns=list(feed.components)).astype("str").rename_axis(columns=None)
    samples = LakeSamples(lake, places, keys, list(feed.channels))
    measured, numbered = partial(_measured, database), partial(_numbered, database, feed)
    return History(recordings, states.reindex(recordings.index), samples, measured, numbered)


def _numbered(database: Database, feed: Feed, recording_ids: pd.Index) -> pd.Series:
    rows = database.frame(query("history/recording_numbers"), [feed.name, recording_ids.to_list()])
    return rows.set_index("recording_id")["number"][recording_ids]


def _measured(database: Database, recording_ids: pd.Index, names: list[str]) -> pd.DataFrame:
    types = _TYPES | {"name": pa.large_string(), "value": pa.float64()}
    rows = database.large_frame(query("history/measurements"), [recording_ids.to_list(), names], types)
    values = rows.pivot(index="recording_id", columns="name", values="value")
    return values.reindex(columns=names).astype(float)
