"""A connection to PostgreSQL, with the few ways in which the stages use it."""

import io
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import psycopg2
from psycopg2 import sql
from psycopg2.errors import ReadOnlySqlTransaction
from psycopg2.extras import NamedTupleCursor

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.storage.connection import open_session
from tailwatch.storage.migrations import migrate

if TYPE_CHECKING:
    import pandas as pd

Query = str | sql.Composable
Parameters = Sequence[Any] | Mapping[str, Any] | None

_REFUSALS = ("authentication failed", "does not exist", "no password supplied", "pg_hba.conf")


class Database:
    """Each statement commits at once, unless it is inside `transaction()`."""

    def __init__(self, connection: psycopg2.extensions.connection) -> None:
        self.connection = connection

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self.connection:
            yield

    def lock(self, name: str) -> None:
        """Take an advisory lock, waiting up to `task_minutes`. It is held until the connection ends."""
        self.execute("SELECT pg_advisory_lock(hashtextextended(%s, 0))", [name])

    def execute(self, query: Query, parameters: Parameters = None) -> None:
        with self.connection.cursor() as cursor:
            cursor.execute(query, parameters)

    def rows(self, query: Query, parameters: Parameters = None) -> list[Any]:
        """As named tuples."""
        with self.connection.cursor(cursor_factory=NamedTupleCursor) as cursor:
            cursor.execute(query, parameters)
            return cursor.fetchall()

    def rows_as[Row](self, row: Callable[..., Row], query: Query, parameters: Parameters = None) -> list[Row]:
        """As instances of `row`, whose fields are the query's columns."""
        return [row(**cells._asdict()) for cells in self.rows(query, parameters)]

    def column(self, query: Query, parameters: Parameters = None) -> list[Any]:
        """The first cell of each row."""
        return [row[0] for row in self.rows(query, parameters)]

    def value(self, query: Query, parameters: Parameters = None) -> Any:
        """The first cell, or None where there is no row."""
        return next(iter(self.column(query, parameters)), None)

    def frame(self, query: Query, parameters: Parameters = None) -> pd.DataFrame:
        import pandas as pd

        dtypes = {16: "boolean", 25: "str", 1184: "datetime64[us, UTC]"}  # by PostgreSQL's type OID
        with self.connection.cursor() as cursor:
            cursor.execute(query, parameters)
            columns = cursor.description or ()
            frame = pd.DataFrame(cursor.fetchall(), columns=[column.name for column in columns])
        return frame.astype(
            {column.name: dtypes[column.type_code] for column in columns if column.type_code in dtypes}
        )

    def large_frame(self, query: str, parameters: Parameters, types: Mapping[str, Any]) -> pd.DataFrame:
        """A frame read by COPY, with no Python object per cell. `types` gives each column's Arrow type."""
        import pandas as pd
        import pyarrow as pa
        import pyarrow.csv

        with tempfile.SpooledTemporaryFile(32 << 20) as text, self.connection.cursor() as cursor:
            cursor.copy_expert(
                b"COPY (%s) TO STDOUT (FORMAT csv, HEADER)" % cursor.mogrify(query, parameters), text
            )
            text.seek(0)
            parsing = pyarrow.csv.ParseOptions(newlines_in_values=True)
            conversion = pyarrow.csv.ConvertOptions(
                column_types=types, null_values=[""], true_values=["t"], false_values=["f"]
            )
            table = pyarrow.csv.read_csv(text, parse_options=parsing, convert_options=conversion)
        frame: pd.DataFrame = table.to_pandas(types_mapper={pa.bool_(): pd.BooleanDtype()}.get)
        return frame

    def insert(self, table: str, **values: Any) -> Any:
        """Add one row, and return its first column."""
        statement = sql.SQL("INSERT INTO {} ({}) VALUES ({}) RETURNING *").format(
            sql.Identifier(table), _names(list(values)), sql.SQL(", ").join(sql.Placeholder() * len(values))
        )
        return self.value(statement, list(values.values()))

    def copy(self, table: str, frame: pd.DataFrame) -> None:
        """Append a frame's rows by COPY. NaN and NA become null."""
        import pyarrow as pa
        import pyarrow.csv

        if frame.empty:
            return
        text = io.BytesIO()
        pyarrow.csv.write_csv(pa.Table.from_pandas(frame, preserve_index=False), text)
        statement = sql.SQL("COPY {} ({}) FROM STDIN (FORMAT csv, HEADER)")
        with self.connection.cursor() as cursor:
            storable = io.BytesIO(text.getvalue().replace(b"\0", b""))
            cursor.copy_expert(statement.format(sql.Identifier(table), _names(list(frame.columns))), storable)

    def new_ids(self, table: str, column: str, count: int) -> list[int]:
        """Reserve ascending ids from an identity column. COPY cannot return the ids that it assigns."""
        query = """SELECT array(SELECT nextval(name) FROM pg_get_serial_sequence(%s, %s) AS name,
                                generate_series(1, %s) ORDER BY 1)"""
        return list(self.value(query, [table, column, count]))


@contextmanager
def connect(workspace: Workspace, search_path: str = "tailwatch_store") -> Iterator[Database]:
    """Connect to the workspace's database. Starts the private server and migrates, where needed."""
    try:
        with closing(open_session(workspace)) as connection:
            migrate(connection)
            database = Database(connection)
            database.execute(sql.SQL("SET search_path = {}").format(sql.Identifier(search_path)))
            yield database
    # During a failover, the address may lead for a while to a server that is read-only.
    except (psycopg2.OperationalError, psycopg2.InterfaceError, ReadOnlySqlTransaction) as error:
        message = " ".join(str(error).split())
        kind = TailwatchError if any(refusal in message for refusal in _REFUSALS) else TransientError
        raise kind(f"PostgreSQL: {message}") from None


def _names(columns: list[str]) -> sql.Composable:
    return sql.SQL(", ").join(map(sql.Identifier, columns))
