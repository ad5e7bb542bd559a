"""`tailwatch sql`."""

import re
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tailwatch.cli.session import open_database
from tailwatch.cli.tables import print_rows
from tailwatch.errors import TailwatchError

if TYPE_CHECKING:
    from psycopg2.extensions import cursor as Cursor  # noqa: N812

    from tailwatch.storage.database import Database

_ROWS_AT_A_TIME = 5000
_FUNCTIONS = "SELECT proname FROM pg_proc WHERE pronamespace = 'tailwatch'::regnamespace"
# The role keeps a superuser from the server's files and programs, which read-only does not.
_READ_ONLY = """
    SET TRANSACTION READ ONLY;
    SELECT set_config('role', 'pg_read_all_data', true) WHERE current_setting('is_superuser')::boolean
"""
_NEEDS_WRITE = "Nothing was changed. Without --write, only queries and Tailwatch's own functions run."


def sql(
    query: Annotated[str, typer.Argument(help="SQL, or the path of a .sql file.")],
    write: Annotated[
        bool, typer.Option("--write", help="Allow statements that change the database.")
    ] = False,
) -> None:
    """Query the results: a table on a terminal, CSV when piped."""
    import psycopg2
    from psycopg2.errors import ActiveSqlTransaction, InsufficientPrivilege, ReadOnlySqlTransaction

    if query.endswith(".sql"):
        try:
            query = Path(query).read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise TailwatchError(f"{query} cannot be read: {error}") from None
    with open_database(search_path="tailwatch") as database:
        try:
            if write:
                _write(database, query)
            elif any(re.search(rf'\b{name}"?\s*\(', query, re.I) for (name,) in database.rows(_FUNCTIONS)):
                _call_functions(database, query)
            else:
                _read(database, query)
        except psycopg2.Error as error:
            refusals = ActiveSqlTransaction, InsufficientPrivilege, ReadOnlySqlTransaction
            is_refusal = not write and isinstance(error, refusals)
            raise TailwatchError(f"{str(error).strip()}\n{_NEEDS_WRITE * is_refusal}".strip()) from None


def _write(database: Database, script: str) -> None:
    with database.connection.cursor() as cursor:
        with database.transaction():
            if _declare(cursor, script) is None:
                _print_declared(cursor)
                return
        cursor.execute(script)
        _print(cursor)


def _read(database: Database, script: str) -> None:
    """Each statement has a transaction of its own, so that a COMMIT among them frees none of the rest."""
    statements = _statements(script)
    for number, statement in enumerate(statements, 1):
        with database.transaction(), database.connection.cursor() as cursor:
            cursor.execute(_READ_ONLY)
            if number < len(statements):
                cursor.execute(statement)
            elif _declare(cursor, statement) is None:
                _print_declared(cursor)
            else:
                cursor.execute(statement)
                _print(cursor)


def _call_functions(database: Database, script: str) -> None:
    """The functions need a transaction that can write, so only queries are run: they change nothing else."""
    statements = _statements(script)
    with database.transaction(), database.connection.cursor() as cursor:
        for number, statement in enumerate(statements, 1):
            if error := _declare(cursor, statement):
                raise TailwatchError(f"{error}\n{_NEEDS_WRITE}")
            if number < len(statements):
                cursor.execute("MOVE ALL answer; CLOSE answer")
            else:
                _print_declared(cursor)


def _statements(script: str) -> list[str]:
    if ";" not in script.rstrip().rstrip(";"):
        return [script]
    import sqlparse

    return [each for each in sqlparse.split(script) if re.sub(r"--.*|(?s:/\*.*?\*/)|[\s;]", "", each)]


def _declare(cursor: Cursor, statement: str) -> str | None:
    """Opens the cursor `answer`, or says why not: it takes one valid query that changes no table."""
    import psycopg2

    query = re.sub(r";\s*(--.*)?\s*$", "", statement)
    cursor.execute("SET LOCAL cursor_tuple_fraction = 1; SAVEPOINT undeclared")
    try:
        # The brackets make a script of several statements a syntax error, so that none of them runs.
        cursor.execute(f"DECLARE answer NO SCROLL CURSOR FOR ({query}\n)")
    except (psycopg2.ProgrammingError, psycopg2.NotSupportedError) as error:
        cursor.execute("ROLLBACK TO undeclared")
        return error.diag.message_primary or str(error)
    return None


def _print_declared(cursor: Cursor) -> None:
    """Rows are printed as the server makes them."""

    def fetch() -> list[tuple[object, ...]]:
        cursor.execute(f"FETCH {_ROWS_AT_A_TIME} FROM answer")
        return cursor.fetchall()

    first = fetch()
    header = [column.name for column in cursor.description or ()]
    print_rows(header, chain(first, chain.from_iterable(iter(fetch, []))))


def _print(cursor: Cursor) -> None:

    if cursor.description:
        print_rows([column.name for column in cursor.description], cursor)
