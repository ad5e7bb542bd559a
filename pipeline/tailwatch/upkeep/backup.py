"""A backup is a folder: the database as SQL, the feeds, the lake and the reports."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from psycopg2.extensions import make_dsn, parse_dsn

from tailwatch.errors import TailwatchError
from tailwatch.ingest.inbox import list_finished
from tailwatch.local.binaries import server_programs
from tailwatch.local.files import private_folder
from tailwatch.progress import tracked
from tailwatch.storage.database import connect, database_url
from tailwatch.storage.lake import Lake
from tailwatch.storage.migrations import migration_scripts
from tailwatch.storage.stores import open_store
from tailwatch.upkeep.references import lake_references
from tailwatch.workspace import Location, Workspace

MANIFEST = "backup.json"
DUMP = "database.sql"
SCHEMAS = ("tailwatch", "tailwatch_store")


def back_up(workspace: Workspace, folder: Path) -> None:
    """Safe during a night. A folder with an earlier backup gets only the lake objects that it lacks."""
    strangers = {path.name for path in folder.glob("*")} - {
        MANIFEST,
        DUMP,
        f"{DUMP}.part",
        "feeds",
        "lake",
        "reports",
    }
    if strangers:
        raise TailwatchError(f"{folder} holds other things, such as {min(strangers)}. Name a new folder.")
    private_folder(folder)
    lake, copy = Lake(workspace.lake), Lake(folder / "lake")
    with connect(workspace) as database:
        database.lock("retention")
        migrations = [row.name for row in database.rows("SELECT name FROM migration ORDER BY name")]
        # The dump comes first: every object that it refers to is then already in the lake.
        schemas = [f"--schema={schema}" for schema in SCHEMAS]
        _run_client(
            workspace, "pg_dump", "--no-owner", "--no-privileges", *schemas, f"--file={folder / DUMP}.part"
        )
        lacking = lake_references(database, lake) - {found.key for found in copy.store.list()}
        for key in tracked(sorted(lacking), "copying the lake"):
            copy.store.write(key, lake.get(key))
    shutil.rmtree(folder / "feeds", ignore_errors=True)
    _copy(workspace.feeds, folder / "feeds")
    _copy(workspace.reports, folder / "reports")
    (folder / f"{DUMP}.part").replace(folder / DUMP)
    open_store(folder).write(MANIFEST, json.dumps({"migrations": migrations}, indent=1).encode())


def restore_backup(workspace: Workspace, folder: Path) -> None:
    """Into a workspace that has never run. A backup of an older release is migrated."""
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
    clear = f"--command=DROP SCHEMA {', '.join(SCHEMAS)} CASCADE"
    rights = "--command=CALL tailwatch_store.set_default_rights()"
    whole = ["--no-psqlrc", "--single-transaction", "--set=ON_ERROR_STOP=1"]
    _run_client(workspace, "psql", *whole, clear, f"--file={folder / DUMP}", rights)
    _copy(folder / "feeds", workspace.feeds)
    with connect(workspace) as database:
        database.execute("ANALYZE")


def _copy(source: Location, target: Location) -> None:
    origin, destination = open_store(source), open_store(target)
    for found in list_finished(origin):
        destination.write(found.key, origin.read(found.key))


def _run_client(workspace: Workspace, program: str, *arguments: str) -> None:
    """The password goes by the environment, which no other user can read, unlike the arguments."""
    address = parse_dsn(database_url(workspace))
    secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
    programs = server_programs(workspace.settings.postgres_bin)
    command = [str(programs / program), "--no-password", f"--dbname={make_dsn(**address)}", *arguments]
    done = subprocess.run(command, env=os.environ | secret, capture_output=True, text=True)
    if done.returncode:
        raise TailwatchError(f"{program} failed: {' '.join(done.stderr.splitlines()[-3:])}")
