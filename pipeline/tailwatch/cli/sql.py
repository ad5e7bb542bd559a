"""`tailwatch sql`."""

from pathlib import Path
from typing import Annotated

import typer


def sql(query: Annotated[str, typer.Argument(help="SQL, or the path of a .sql file.")]) -> None:
    """Query the results: a table on a terminal, CSV when piped."""
    import psycopg2

    from tailwatch.cli.tables import print_rows
    from tailwatch.errors import TailwatchError
    from tailwatch.storage.database import connect
    from tailwatch.workspace import Workspace

    if query.endswith(".sql"):
        try:
            query = Path(query).read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise TailwatchError(f"{query} cannot be read: {error}") from None
    with (
        connect(Workspace.open(), search_path="tailwatch") as database,
        database.connection.cursor() as cursor,
    ):
        try:
            cursor.execute(query)
        except psycopg2.Error as error:
            raise TailwatchError(str(error).strip()) from None
        if cursor.description:
            print_rows([column.name for column in cursor.description], cursor)
