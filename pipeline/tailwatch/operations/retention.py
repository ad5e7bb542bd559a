"""Freeing space. Results, past nights' plans, records, the ledger, models and the inbox are never pruned."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time

import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.config.workspace import Workspace
from tailwatch.operations.lake_objects import referenced_objects
from tailwatch.operations.servers.airflow_home import logs_folder
from tailwatch.stages.training.model_files import load_model
from tailwatch.storage.database import Database, connect
from tailwatch.storage.feed_files import load_feed
from tailwatch.storage.lake import Lake
from tailwatch.storage.stores import open_store
from tailwatch.systems import system_of
from tailwatch.systems.history import Reach
from tailwatch.systems.trends.inputs import trend_reach
from tailwatch.wording import counted

MAX_RECENT_SAMPLES = 20_000
"""The most recent rows kept of each part: all that an engine or a bearing needs, or hours of QAR data."""

_MODEL = "SELECT manifest_key FROM live_model JOIN model USING (feed, model_version) WHERE feed = %s"
_RELEASE = "UPDATE batch SET samples_key = NULL, summary_key = NULL, sketch_key = NULL WHERE batch_id = %s"
# An unreferenced object is deleted only if it was written in this span. An older one belongs to another
# database, and a newer one may be waiting for its transaction.
_ORPHAN_WINDOW = """
    SELECT extract(epoch FROM min(started_at)) AS first, extract(epoch FROM now() - interval '1 day') AS last
    FROM run
"""


def prune_workspace(workspace: Workspace, before: date, samples_of: Sequence[str] = ()) -> str:
    feeds = [load_feed(workspace, name) for name in samples_of]
    lake, reports = Lake(workspace.lake), open_store(workspace.reports)
    with connect(workspace) as database:
        for name in ("retention", *(f"feed {feed.name}" for feed in feeds)):
            database.lock(name)
        stored = [found for folder in ("recordings", "models") for found in lake.store.list(folder)]
        needed_before = referenced_objects(database, lake)
        for feed in feeds:
            release_samples(database, lake, feed, before)
        needed = referenced_objects(database, lake)
        [(first, last)] = database.rows(_ORPHAN_WINDOW)
        unneeded = [
            found
            for found in stored
            if found.key not in needed
            and (found.key in needed_before or (first and first < found.modified_at < last))
        ]
        for found in unneeded:
            lake.store.delete(found.key)
    old_reports = [found for found in reports.list() if _is_from_before(found.key, before)]
    for found in old_reports:
        reports.delete(found.key)
    log_sizes = _remove_airflow_logs(workspace, before)
    freed = sum(found.size_bytes for found in (*unneeded, *old_reports)) + sum(log_sizes)
    return (
        f"Removed {counted(len(unneeded), 'lake object')}, {counted(len(old_reports), 'report file')} and "
        f"{counted(len(log_sizes), 'Airflow log')}: {freed / 1e6:,.1f} MB."
    )


def _remove_airflow_logs(workspace: Workspace, before: date) -> list[int]:
    """Delete logs last written before that day, and folders left empty. Returns the logs' sizes."""
    midnight = datetime.combine(before, time(), UTC).timestamp()
    root = logs_folder(workspace)
    # Unlike a store's listing, this stays out of linked folders, such as the DAG processor's `latest`.
    files = {path: path.lstat() for path in root.rglob("*") if not path.is_dir()}
    old = [file for file, facts in files.items() if facts.st_mtime < midnight]
    for file in old:
        file.unlink()
        with suppress(OSError):
            for folder in file.relative_to(root).parents[:-1]:
                (root / folder).rmdir()
    return [files[file].st_size for file in old]


def _is_from_before(report_key: str, before: date) -> bool:
    try:
        return date.fromisoformat(report_key.partition("/")[0]) < before
    except ValueError:
        return False


def release_samples(database: Database, lake: Lake, feed: Feed, before: date) -> None:
    """Drop the database's references to old batches. Samples that later results need are first copied."""
    batches = database.rows(query("operations/prunable_batches"), {"feed": feed.name, "before": before})
    reach = _reach(database, lake, feed)
    scope = vars(reach) | {"samples": MAX_RECENT_SAMPLES, "batches": [each.batch_id for each in batches]}
    recordings = database.frame(query("operations/recordings_to_keep"), scope | {"feed": feed.name})
    of_batch = dict(iter(recordings.groupby("batch_id")))
    for batch in batches:
        in_use = of_batch.get(batch.batch_id, recordings[:0])
        needed = in_use[in_use["is_needed"]]
        if 0 < len(needed) == len(in_use):
            continue
        with database.transaction():
            if len(needed):
                keys = {
                    name: _copy_slots(lake, feed, getattr(batch, name), needed["slot"])
                    for name in ("samples_key", "sketch_key")
                }
                moved = {"batch_id": batch.batch_id, "ids": needed["recording_id"].to_list()}
                database.execute(query("operations/move_recordings"), keys | moved)
            database.execute(_RELEASE, [batch.batch_id])


def _reach(database: Database, lake: Lake, feed: Feed) -> Reach:
    system, key = system_of(feed), database.value(_MODEL, [feed.name])
    reach = system.method(feed).reach(load_model(lake, key)) if key and system.uses_history else Reach()
    if (trended := system.trended(feed)) and reach.latest is not None and system.resample is None:
        return Reach(reach.earliest, max(reach.latest, trend_reach(trended)))
    return reach


def _copy_slots(lake: Lake, feed: Feed, key: str, slots: pd.Series) -> str:
    rows = lake.get_table(key).to_pandas()
    return lake.put_frame(f"recordings/{feed.name}", rows[rows["slot"].isin(slots)])
