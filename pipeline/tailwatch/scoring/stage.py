"""Score and publish: a feed's results for the night appear together or not at all."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from tailwatch.context import Context
from tailwatch.feeds.feed import Feed
from tailwatch.progress import tracked
from tailwatch.scoring.publication import publish, write_results
from tailwatch.scoring.selection import chunks, to_score
from tailwatch.shards import Shard, divide
from tailwatch.storage.history import load_history
from tailwatch.systems import system_of
from tailwatch.systems.history import History
from tailwatch.training.model_files import load_model
from tailwatch.training.registry import live_version
from tailwatch.wording import counted

_UNPUBLISHED = """
    SELECT recording_id, basis, min(scoring_id) AS scoring_id FROM unpublished_scoring
    WHERE feed = %s AND model_version = %s GROUP BY recording_id, basis
"""
_BYTES_PER_VALUE = 8


@dataclass(frozen=True)
class _Work:
    run: Context
    feed: Feed
    live: Any
    history: History
    bookkeeping: pd.DataFrame
    due: pd.Index

    def scored(self) -> pd.Series:
        """By recording, the unpublished scoring that is still right, from any shard or earlier run."""
        rows = self.run.database.frame(_UNPUBLISHED, [self.feed.name, self.live.model_version])
        rows = rows.set_index("recording_id")
        right = (
            rows["basis"].to_numpy() == self.bookkeeping["basis_now"][self.due].reindex(rows.index).to_numpy()
        )
        return pd.Series(rows["scoring_id"][right])

    def chunks_left(self, shard: Shard | None = None) -> list[pd.Index]:
        left = self.due[~self.due.isin(self.scored().index)]
        if shard:
            left = left[(left >= shard["first_id"]) & (left <= shard["last_id"])]
        return list(chunks(left, self.bookkeeping["sample_count"]))

    def score(self, shard: Shard | None = None) -> int:
        if not (left := self.chunks_left(shard)):
            return 0
        method, model = (
            system_of(self.feed).method(self.feed),
            load_model(self.run.lake, self.live.manifest_key),
        )
        for chunk in tracked(left, f"{self.feed.name}: scoring"):
            results = method.score(model, self.history, chunk)
            with self.run.database.transaction():
                basis = self.bookkeeping["basis_now"][chunk]
                write_results(self.run, self.feed.name, self.live.model_version, basis, results)
        return sum(map(len, left))


def scoring_shards(run: Context, feed: Feed) -> list[Shard]:
    if not (work := _find_work(run, feed)):
        return []
    row_bytes, rows = len(feed.channels) * _BYTES_PER_VALUE, work.bookkeeping["sample_count"]
    spans = [(int(ids.min()), int(ids.max()), int(rows[ids].sum()) * row_bytes) for ids in work.chunks_left()]
    return divide(feed.name, spans, run.workspace.settings.shard_megabytes * 2**20)


def score_shard(run: Context, feed: Feed, shard: Shard) -> str:
    work = _find_work(run, feed)
    return f"{counted(work.score(shard) if work else 0, 'recording')} scored"


def publish_feed(run: Context, feed: Feed) -> str:
    if not (work := _find_work(run, feed)):
        return "no model to score with"
    if work.due.empty:
        return "nothing new"
    work.score()
    publish(run, feed.name, work.scored())
    by_model = f"version {work.live.model_version} ({work.live.model_kind})"
    return f"{counted(len(work.due), 'recording')} published, by {by_model}"


def _find_work(run: Context, feed: Feed) -> _Work | None:
    live = live_version(run.database, feed, run.until)
    if live is None:
        return None
    history, bookkeeping = load_history(run.database, run.lake, feed, run.until)
    if live == live_version(run.database, feed):
        due = to_score(history, bookkeeping, live.model_version)
    else:
        # A backfill fills gaps. It never replaces a newer model's results with an older one's.
        due = bookkeeping.index[bookkeeping["basis"].isna()]
    return _Work(run, feed, live, history, bookkeeping, due)
