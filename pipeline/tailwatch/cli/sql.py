"""`tailwatch sql`."""

from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tailwatch.errors import TailwatchError

if TYPE_CHECKING:
    from tailwatch.storage.database import Database

_ROWS_AT_A_TIME = 5000


def sql(query: Annotated[str, typer.Argument(help="SQL, or the path of a .sql file.")]) -> None:
    """Query the results: a table on a terminal, CSV when piped."""
    import psycopg2

    from tailwatch.storage.database import connect
    from tailwatch.workspace import Workspace

    if query.endswith(".sql"):
        try:
            query = Path(query).read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise TailwatchError(f"{query} cannot be read: {error}") from None
    with connect(Workspace.open(), search_path="tailwatch") as database:
        try:
            if not _stream(database, query):
                _execute(database, query)
        except psycopg2.Error as error:
            raise TailwatchError(str(error).strip()) from None


def _stream(database: "Database", query: str) -> bool:
    """Print rows as the server makes them. Runs nothing, and returns False, unless it is one valid query."""
    import psycopg2

    from tailwatch.cli.rows import print_rows

    # The brackets make a script of several statements a syntax error, so that none of them runs.
    declare = f"DECLARE answer NO SCROLL CURSOR FOR ({query.rstrip().rstrip(';')}\n)"
    with database.transaction(), database.connection.cursor() as cursor:
        try:
            cursor.execute(f"SET LOCAL cursor_tuple_fraction = 1; {declare}")
        except (psycopg2.ProgrammingError, psycopg2.NotSupportedError):
            return False

        def fetch() -> list[tuple[object, ...]]:
            cursor.execute(f"FETCH {_ROWS_AT_A_TIME} FROM answer")
            return cursor.fetchall()

        first = fetch()
        header = [column.name for column in cursor.description or ()]
        print_rows(header, chain(first, chain.from_iterable(iter(fetch, []))))
    return True


def _execute(database: "Database", statements: str) -> None:
    from tailwatch.cli.rows import print_rows

    with database.connection.cursor() as cursor:
        cursor.execute(statements)
        if cursor.description:
            print_rows([column.name for column in cursor.description], cursor)
