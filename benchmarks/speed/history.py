"""Filling the database as many nights would, without spending those nights."""

import os
from pathlib import Path

import pandas as pd

from tailwatch.config.workspace import Workspace
from tailwatch.storage.database import Database, connect
from tailwatch.storage.stores import DiskStore

_RUN = "(SELECT max(run_id) FROM run)"
_FEEDS = "(SELECT feed FROM feed WHERE system <> %(system)s)"
_IDS = {
    "batch": f"run_id = {_RUN} AND feed IN {_FEEDS}",
    "file": "batch_id IN (SELECT id FROM batch_copied)",
    "recording": "batch_id IN (SELECT id FROM batch_copied)",
    "scoring": "recording_id IN (SELECT id FROM recording_copied) AND retired_run_id IS NULL",
}
_DEPENDENTS = {
    "validation": "batch",
    "problem": "file",
    **dict.fromkeys(("life", "finding", "measurement"), "scoring"),
}
_LATER = {
    **{name: f"{name} + n * interval '1 day'" for name in ("observed_at", "onset_at", "until")},
    "night": "night + n",
    "path": "n || '/' || path",
    "sha256": "encode(sha256((n || sha256)::bytea), 'hex')",
}


def repeat_last_night(database: Database, times: int, except_system: str) -> None:
    """Each copy is a day later than the one before, and shares the original's lake objects."""
    renumbered = {}
    for table, chosen in _IDS.items():
        key = f"{table}_id"
        database.execute(
            f"CREATE TEMPORARY TABLE {table}_copied AS SELECT {key} AS id FROM {table} WHERE {chosen}",
            {"system": except_system},
        )
        database.execute(f"ANALYZE {table}_copied")
        stride = database.value(f"SELECT (SELECT max({key}) FROM {table}) - min(id) + 1 FROM {table}_copied")
        renumbered[key] = f"{key} + n * {stride}"

    def repeat(table: str, chosen: str, changed: dict[str, str]) -> None:
        columns = ", ".join(
            changed.get(name, name) for name in database.frame(f"TABLE {table} LIMIT 0").columns
        )
        database.execute(
            f"""INSERT INTO {table} OVERRIDING SYSTEM VALUE
                WITH original AS MATERIALIZED (SELECT * FROM {table} WHERE {chosen})
                SELECT copy.* FROM generate_series(1, {times}) n,
                    LATERAL (SELECT {columns} FROM original OFFSET 0) copy"""
        )

    for table, owner in ({table: table for table in _IDS} | _DEPENDENTS).items():
        repeat(table, f"{owner}_id IN (SELECT id FROM {owner}_copied)", renumbered | _LATER)
    for table in _IDS:
        database.execute(
            f"SELECT setval(pg_get_serial_sequence('{table}', '{table}_id'), max({table}_id)) FROM {table}"
        )
    last_night = database.value("SELECT max(night) FROM plan")
    for table in ("plan", "outlook"):
        repeat(table, f"night = '{last_night}'", _LATER)


def leave_known_files(workspace: Workspace, feed: str, count: int) -> None:
    """Empty files in the inbox, which the ledger has as accepted."""
    inbox = Path(str(workspace.inbox)) / feed
    for number in range(count):
        folder = inbox / f"{number // 1000:03d}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{number}.csv").touch()
    os.sync()
    rows = pd.DataFrame(
        [(found.key, found.stamp) for found in DiskStore(inbox).list()], columns=["path", "stamp"]
    )
    with connect(workspace) as database:
        database.copy(
            "file", rows.assign(feed=feed, size_bytes=0, status="accepted", reading_digest="known", run_id=1)
        )
        database.execute("VACUUM ANALYZE file")
