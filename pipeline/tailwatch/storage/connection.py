"""Opening a PostgreSQL session, with a timeout on every wait."""

from contextlib import closing
from functools import cache
from typing import Any

import psycopg2
from psycopg2.extensions import connection as Connection  # noqa: N812
from psycopg2.extensions import make_dsn, parse_dsn

from tailwatch.bundled import query
from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.storage import postgres

# Each end gives up on a vanished host within five minutes. The server then frees that client's locks.
_DEFAULTS = {
    "application_name": "tailwatch",
    "connect_timeout": 20,
    "keepalives_idle": 60,
    "keepalives_interval": 10,
    "keepalives_count": 6,
    "tcp_user_timeout": 300_000,
}


def connection_parameters(workspace: Workspace) -> dict[str, Any]:
    """libpq's parameters. Without a `database_url`, this starts the private server."""
    given = workspace.settings.database_url
    # Where a URL is malformed, libpq's own messages repeat pieces of the password.
    try:
        parts = parse_dsn(given.get_secret_value() if given else postgres.database_url(workspace))
    except psycopg2.ProgrammingError:
        parts = {"port": "unreadable"}
    if parts.get("port", "").strip("0123456789,") or "@" in parts.get("host", "") + parts.get("dbname", ""):
        raise TailwatchError(
            "database_url must look like postgresql://user:password@host:5432/name. "
            "In a password, write @ as %40, / as %2F and % as %25."
        )
    return _DEFAULTS | parts


def open_session(workspace: Workspace) -> Connection:
    dsn = make_dsn(**connection_parameters(workspace) | {"client_encoding": "utf8"})
    connection = _connect(dsn)
    try:
        # A pooler reports a fake backend process id at login.
        if _backend(connection) != connection.info.backend_pid:
            _refuse_shared_sessions(dsn)
        with connection.cursor() as cursor:
            cursor.execute(query("storage/set_up_session"), [f"{workspace.settings.task_minutes}min"])
    except BaseException:
        connection.close()
        raise
    return connection


@cache
def _refuse_shared_sessions(dsn: str) -> None:
    """Locks and the search path belong to a server process, so clients must not share one."""
    with closing(_connect(dsn)) as one, closing(_connect(dsn)) as other:
        pairs = {(client, _backend(client)) for client in (one, one, other, other) * 3}
    if len(pairs) != 2 or len({backend for _, backend in pairs}) != 2:
        raise TailwatchError(
            "database_url leads to a connection pooler in transaction mode, such as PgBouncer, which cannot "
            "keep Tailwatch's locks. Use its session mode (pool_mode = session), or PostgreSQL's own port."
        )


def _connect(dsn: str) -> Connection:
    connection = psycopg2.connect(dsn)
    connection.autocommit = True
    return connection


def _backend(connection: Connection) -> object:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        return cursor.fetchall()[0][0]
