"""Freeing space. Results, past nights' plans, records, the ledger, models and the inbox are never pruned."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time

from tailwatch.config.workspace import Workspace
from tailwatch.operations.lake_objects import referenced_objects
from tailwatch.operations.pruning import release_samples
from tailwatch.operations.servers.airflow_home import logs_folder
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed
from tailwatch.storage.lake import Lake
from tailwatch.storage.stores import open_store
from tailwatch.wording import counted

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
