"""Views and routines: a file for each in sql/views and sql/routines, all applied afresh when any changes."""

import hashlib
import re
from functools import cache
from graphlib import TopologicalSorter

from psycopg2.errors import DependentObjectsStillExist
from psycopg2.extensions import cursor as Cursor  # noqa: N812

from tailwatch.bundled import bundled_folder, query
from tailwatch.errors import TailwatchError

_COMMENTS_AND_STRINGS = re.compile(r"--.*|'[^']*'")
_NAME = re.compile(r"(?<![\w.])(?:tailwatch\.)?\w+")
_CREATED = re.compile(r"^CREATE (?:OR REPLACE )?(?:VIEW|FUNCTION|PROCEDURE) ([\w.]+)", re.MULTILINE)


@cache
def definition_scripts() -> dict[str, str]:
    """Each script by the name of what it creates. Public names begin with `tailwatch.`."""
    folder = bundled_folder("sql")
    files = sorted(file for part in ("views", "routines") for file in (folder / part).rglob("*.sql"))
    scripts = [file.read_text(encoding="utf-8") for file in files]
    return {_CREATED.findall(script)[0]: script for script in scripts}


def definitions_are_current(cursor: Cursor) -> bool:
    cursor.execute("SELECT FROM tailwatch_store.definitions WHERE sha256 = %s", [_checksum()])
    return cursor.rowcount > 0


def apply_definitions(cursor: Cursor) -> None:
    """Call inside the migrations' transaction. A public view may gain columns at its end, but lose none."""
    scripts = definition_scripts()
    public = [name.removeprefix("tailwatch.") for name in scripts if name.startswith("tailwatch.")]
    cursor.execute("SELECT set_config('tailwatch.definitions', %s::text[]::text, true)", [public])
    try:
        cursor.execute(query("schema/detach_definitions"))
    except DependentObjectsStillExist as error:
        raise TailwatchError(
            f"The database cannot be upgraded: {error.diag.message_detail}. "
            "Drop it, and build it on the views of the schema tailwatch, which last."
        ) from None
    needs = {name: (_mentioned(script) & scripts.keys()) - {name} for name, script in scripts.items()}
    for name in TopologicalSorter(needs).static_order():
        cursor.execute(scripts[name])
    cursor.execute(query("schema/restore_grants"))
    # The tables that the routines fill may be out of date now.
    cursor.execute("SELECT feed, until::text FROM feed, clock ORDER BY feed")
    cursor.executemany("CALL refresh_feed(%s, %s)", cursor.fetchall())
    cursor.execute("DELETE FROM definitions; INSERT INTO definitions VALUES (%s)", [_checksum()])


def _mentioned(script: str) -> set[str]:
    return set(_NAME.findall(_COMMENTS_AND_STRINGS.sub("", script)))


def _checksum() -> str:
    return hashlib.sha256("".join(definition_scripts().values()).encode()).hexdigest()
