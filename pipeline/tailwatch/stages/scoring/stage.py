"""Score and publish: a feed's results for the night appear together or not at all."""

from dataclasses import dataclass

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.progress import tracked
from tailwatch.stages.context import Context
from tailwatch.stages.input_changes.holds import update_open_holds
from tailwatch.stages.scoring import references
from tailwatch.stages.scoring.publication import write_results
from tailwatch.stages.scoring.selection import chunks, due_recordings
from tailwatch.stages.scoring.trend_baselines import rescore_if_changed
from tailwatch.stages.scoring.trends import add_trends
from tailwatch.stages.shards import ALL_IDS, Shard, divide, ids_of
from tailwatch.stages.training.model_files import load_model
from tailwatch.stages.training.registry import ModelVersion, live_version
from tailwatch.storage.history import load_history_of, scope_of
from tailwatch.systems import system_of
from tailwatch.systems.history import Reach
from tailwatch.systems.method import Model
from tailwatch.systems.results import Results
from tailwatch.wording import counted

_BYTES_PER_VALUE = 8
_HELD = "SELECT array(SELECT recording_id FROM held_recording WHERE feed = %s)"
_VALIDATION = "SELECT status FROM tailwatch.stages WHERE run_id = %s AND feed = %s AND stage = 'validate'"
_CHANGES = "SELECT change_id FROM part_change WHERE feed = %s"


@dataclass(frozen=True)
class _Work:
    live: ModelVersion
    due: pd.DataFrame
    changes: list[int]
    """The rows of `part_change` that are cleared once everything due is published."""

    def chunks_left(self) -> list[pd.Series]:
        left = self.due[self.due["scoring_id"] == 0]
        return list(chunks(left["sample_count"], left["batch_id"]))


def scoring_shards(run: Context, feed: Feed) -> list[Shard]:
    if not (work := _find_work(run, feed, ALL_IDS)):
        return []
    row_bytes = len(feed.channels) * _BYTES_PER_VALUE
    spans = [
        (int(rows.index.min()), int(rows.index.max()), int(rows.sum()) * row_bytes)
        for rows in work.chunks_left()
    ]
    return divide(feed.name, spans, run.workspace.settings.shard_megabytes * 2**20)


def score_shard(run: Context, feed: Feed, shard: Shard) -> str:
    _require_validation(run, feed)
    work = _find_work(run, feed, ids_of(shard))
    return f"{counted(len(_score(run, feed, work)) if work else 0, 'recording')} scored"


def publish_feed(run: Context, feed: Feed) -> str:
    _require_validation(run, feed)
    if not (work := _find_work(run, feed, ALL_IDS)):
        return "no model to score with"
    written = work.due["scoring_id"][work.due["scoring_id"] != 0].to_list()
    _publish(run, feed, written + _score(run, feed, work), work.changes)
    if work.due.empty:
        return "nothing new"
    by_model = f"version {work.live.model_version} ({work.live.model_kind})"
    return f"{counted(len(work.due), 'recording')} published, by {by_model}"


def results_of(
    run: Context, feed: Feed, model: Model, recording_ids: pd.Index, held: bool = False
) -> Results:
    """Score recordings. `held` says that their input is in doubt: only then may their history be, too."""
    system = system_of(feed)
    method = system.method(feed)
    reach = method.reach(model) if system.uses_history else Reach()
    history = load_history_of(run.database, run.lake, feed, recording_ids, reach, run.until, held)
    ids = history.recordings.index[history.recordings.index.isin(recording_ids)]
    results = method.score(model, history, ids)
    if not reach.earliest:
        return results
    return references.mask_without_reference(run, feed, history, results, reach.earliest)


def _publish(run: Context, feed: Feed, scoring_ids: list[int], changes: list[int]) -> None:
    scope = scope_of(feed, run.until) | {"run": run.run_id, "ids": scoring_ids, "changes": changes}
    with run.database.transaction():
        if scoring_ids:
            run.database.execute(query("scoring/publish"), scope)
            if trended := system_of(feed).trended(feed):
                add_trends(run, feed, trended, scoring_ids)
            run.database.execute("CALL refresh_feed(%(feed)s)", scope)
        run.database.execute(query("scoring/clear_changes"), scope)


def _require_validation(run: Context, feed: Feed) -> None:
    if run.database.value(_VALIDATION, [run.run_id, feed.name]) not in (None, "succeeded"):
        raise TailwatchError("nothing is published, because only some of the night's files were validated")


def _score(run: Context, feed: Feed, work: _Work) -> list[int]:
    """Returns the ids of the scorings that it wrote."""
    if not (left := work.chunks_left()):
        return []
    model, written = load_model(run.lake, work.live.manifest_key), []
    in_doubt = run.database.value(_HELD, [feed.name])
    for chunk in tracked(left, f"{feed.name}: scoring"):
        for held, basis in work.due["basis"][chunk.index].groupby(chunk.index.isin(in_doubt)):
            results = results_of(run, feed, model, basis.index, bool(held))
            with run.database.transaction():
                written += write_results(run, feed.name, work.live.model_version, basis, results)
    return written


def _find_work(run: Context, feed: Feed, ids: tuple[int, int]) -> _Work | None:
    live = live_version(run.database, feed, run.until)
    if live is None:
        return None
    # A backfill fills gaps. It never replaces a newer model's results with an older one's.
    is_newest = live == live_version(run.database, feed)
    system = system_of(feed)
    # A shard skips this, since it was done for the whole feed when the shards were made.
    if ids == ALL_IDS:
        if system.uses_history and (parts := references.parts_changed_early(run, feed)):
            model = load_model(run.lake, live.manifest_key)
            references.screen_late_recordings(run, feed, system.method(feed), model, parts)
        update_open_holds(run, feed)
        if trended := system.trended(feed):
            rescore_if_changed(run, feed, trended)
    changes = run.database.column(_CHANGES, [feed.name]) if is_newest else []
    return _Work(live, due_recordings(run, feed, live, ids, replace=is_newest), changes)
