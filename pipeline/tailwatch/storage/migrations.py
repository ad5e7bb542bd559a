"""Bring a database up to date: its tables from sql/migrations, and then its views and routines."""

import hashlib

from psycopg2.errors import InsufficientPrivilege
from psycopg2.extensions import connection as Connection  # noqa: N812
from psycopg2.extensions import cursor as Cursor  # noqa: N812

from tailwatch.bundled import bundled_folder, query
from tailwatch.errors import TailwatchError
from tailwatch.storage.definitions import apply_definitions, definitions_are_current
from tailwatch.storage.schema import DEFINITIONS, TABLES, record_schema

# Left out of the migrations: it needs the right to create schemas, even where the schema exists.
_MAKES_SCHEMA = "CREATE SCHEMA IF NOT EXISTS tailwatch;"


def migration_scripts() -> dict[str, str]:
    files = sorted((bundled_folder("sql") / "migrations").glob("*.sql"))
    return {file.name: file.read_text(encoding="utf-8") for file in files}


def migrate(connection: Connection) -> None:
    scripts = migration_scripts()
    checksums = {name: hashlib.sha256(script.encode()).hexdigest() for name, script in scripts.items()}
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT WHERE to_regclass('tailwatch_store.migration') IS NOT NULL")
            if cursor.rowcount and not _pending(cursor, checksums) and definitions_are_current(cursor):
                return
        with connection, connection.cursor() as cursor:
            cursor.execute(query("schema/prepare"))
            for name in (pending := _pending(cursor, checksums)):
                cursor.execute(scripts[name].replace(_MAKES_SCHEMA, ""))
                cursor.execute("INSERT INTO migration VALUES (%s, %s)", [name, checksums[name]])
            if pending or not definitions_are_current(cursor):
                apply_definitions(cursor)
                record_schema(cursor, DEFINITIONS + TABLES if pending else DEFINITIONS)
    except InsufficientPrivilege as error:
        raise TailwatchError(
            f"PostgreSQL: {error.diag.message_primary}. "
            "Tailwatch needs a role that owns the schemas tailwatch and tailwatch_store, or may create them."
        ) from None


def reapply_definitions(connection: Connection) -> None:
    """Make every view and routine afresh from its file."""
    with connection, connection.cursor() as cursor:
        cursor.execute(query("schema/prepare"))
        apply_definitions(cursor)
        record_schema(cursor, DEFINITIONS)


def _pending(cursor: Cursor, checksums: dict[str, str]) -> list[str]:
    cursor.execute("SELECT name, sha256 FROM tailwatch_store.migration")
    applied: dict[str, str] = dict(cursor.fetchall())
    for name, checksum in applied.items():
        if name not in checksums:
            raise TailwatchError(
                f"The database is from a newer Tailwatch (it has had {name}). Upgrade Tailwatch."
            )
        if checksum != checksums[name]:
            raise TailwatchError(
                f"The migration {name} has changed since this database had it. Restore that file."
            )
    return [name for name in checksums if name not in applied]
