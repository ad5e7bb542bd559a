"""Schema drift: detecting tables, views and routines that were dropped or changed by hand."""

from typing import Literal, NamedTuple

from psycopg2.extensions import cursor as Cursor  # noqa: N812
from psycopg2.extras import execute_values

from tailwatch.bundled import query
from tailwatch.storage.definitions import definition_scripts

DEFINITIONS = ["view", "routine"]
TABLES = ["table", "column", "index"]


class SchemaDrift(NamedTuple):
    kind: str
    name: str
    state: Literal["missing", "changed"]


def record_schema(cursor: Cursor, kinds: list[str]) -> None:
    rows = [(kind, name, digest) for (kind, name), digest in _digests(cursor).items() if kind in kinds]
    cursor.execute("DELETE FROM schema_object WHERE kind = ANY(%s)", [kinds])
    execute_values(cursor, "INSERT INTO schema_object VALUES %s", rows, page_size=len(rows))


def schema_drift(cursor: Cursor) -> list[SchemaDrift]:
    """The objects that differ from what `record_schema` stored, tables first."""
    present = _digests(cursor)
    cursor.execute("TABLE schema_object ORDER BY array_position(%s, kind), name", [TABLES + DEFINITIONS])
    return [
        SchemaDrift(kind, name, "changed" if (kind, name) in present else "missing")
        for kind, name, digest in cursor.fetchall()
        if present.get((kind, name)) != digest
    ]


def _digests(cursor: Cursor) -> dict[tuple[str, str], str]:
    defined = [name if "." in name else f"tailwatch_store.{name}" for name in definition_scripts()]
    cursor.execute(query("schema/objects"), {"defined": defined})
    return {(kind, name): digest for kind, name, digest in cursor.fetchall()}
