"""A backup is a folder: the database as SQL, the feeds, the lake and the reports."""

import json
import shutil
from pathlib import Path

from tailwatch.config.workspace import Location, Workspace
from tailwatch.errors import TailwatchError
from tailwatch.operations.dump import load_dump, write_dump
from tailwatch.operations.lake_objects import objects_in_use, referenced_objects
from tailwatch.orchestration.runs import abandon_run
from tailwatch.progress import tracked
from tailwatch.stages.ingest.inbox import list_finished
from tailwatch.storage.database import connect
from tailwatch.storage.lake import Lake
from tailwatch.storage.migrations import migration_scripts, reapply_definitions
from tailwatch.storage.objects import MissingObjectError
from tailwatch.storage.private_files import private_folder
from tailwatch.storage.stores import open_store

MANIFEST = "backup.json"
DUMP = "database.sql"
_CONTENTS = {MANIFEST, DUMP, f"{DUMP}.part", "feeds", "lake", "reports"}


def back_up(workspace: Workspace, folder: Path) -> None:
    """Safe during a night. A folder with an earlier backup gets only the lake objects that it lacks."""
    if others := {path.name for path in folder.glob("*")} - _CONTENTS:
        raise TailwatchError(f"{folder} holds other things, such as {min(others)}. Name a new folder.")
    private_folder(folder)
    lake, copy = Lake(workspace.lake), Lake(folder / "lake")
    lost: set[str] = set()
    with connect(workspace) as database:
        database.lock("retention")
        migrations = database.column("SELECT name FROM migration ORDER BY name")
        # The dump comes first: every object that it refers to is then already in the lake.
        write_dump(workspace, database, folder / f"{DUMP}.part")
        lacking = referenced_objects(database, lake) - {found.key for found in copy.store.list()}
        for key in tracked(sorted(lacking), "copying the lake"):
            try:
                copy.store.write(key, lake.get(key))
            except MissingObjectError:
                lost.add(key)
        needed = lost and lost & objects_in_use(database, lake)
    shutil.rmtree(folder / "feeds", ignore_errors=True)
    _copy(workspace.feeds, folder / "feeds")
    _copy(workspace.reports, folder / "reports")
    (folder / f"{DUMP}.part").replace(folder / DUMP)
    open_store(folder).write(MANIFEST, json.dumps({"migrations": migrations}, indent=1).encode())
    if needed:
        raise TailwatchError(
            f"The backup is made, but without {lake.store.locate(min(needed))}, which is missing. "
            "`tailwatch doctor` says what to do."
        )


def restore_backup(workspace: Workspace, folder: Path) -> None:
    """Restore into a workspace that has never run. A backup of an older release is migrated."""
    if not (folder / MANIFEST).exists():
        raise TailwatchError(f"{folder} is not a finished backup: it has no {MANIFEST}.")
    if set(json.loads((folder / MANIFEST).read_bytes())["migrations"]) - set(migration_scripts()):
        raise TailwatchError(f"{folder} is from a newer Tailwatch. Upgrade Tailwatch.")
    with connect(workspace) as database:
        if database.value("SELECT EXISTS (SELECT FROM run)") or any(workspace.feeds.iterdir()):
            raise TailwatchError(
                f"{workspace.home} has feeds or results. Restore into a new workspace and database."
            )
        source, lake = Lake(folder / "lake"), Lake(workspace.lake)
        for found in tracked(list_finished(source.store), "copying the lake"):
            lake.store.write(found.key, source.get(found.key))
        _copy(folder / "reports", workspace.reports)
        load_dump(workspace, database, folder / DUMP)
    _copy(folder / "feeds", workspace.feeds)
    with connect(workspace) as database:
        # Another version of PostgreSQL words a view differently, and doctor would call it changed.
        reapply_definitions(database.connection)
        database.execute("ANALYZE")
        unfinished = database.column("SELECT run_id FROM run WHERE status = 'running'")
    for run_id in unfinished:
        abandon_run(workspace, run_id, "the backup was made during it", mail=False)


def _copy(source: Location, target: Location) -> None:
    origin, destination = open_store(source), open_store(target)
    for found in list_finished(origin):
        destination.write(found.key, origin.read(found.key))
