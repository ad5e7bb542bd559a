"""The database as a file of SQL, written by pg_dump and read back by psql."""

import os
import re
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from psycopg2.extensions import make_dsn

from tailwatch.bundled import query
from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.storage.connection import connection_parameters
from tailwatch.storage.database import Database
from tailwatch.storage.postgres_programs import client_program

_SCHEMAS = ["--schema=tailwatch", "--schema=tailwatch_store"]
_COMMIT = b"\nCALL tailwatch_store.set_default_rights();\nCOMMIT;\n"
# Older releases of psql do not know the two guards that newer dumps begin and end with.
_LEFT_OUT = re.compile(rb"(CREATE SCHEMA tailwatch(_store)?;|\\(un)?restrict \w+)\r?\n")
_SETTING = re.compile(rb"SET (\w+) = ")


def write_dump(workspace: Workspace, database: Database, file: Path) -> None:
    major_version = database.connection.server_version // 10_000
    program = client_program("pg_dump", workspace.settings.postgres_bin, major_version)
    timeout = f"--lock-wait-timeout={workspace.settings.task_minutes * 60_000:.0f}"
    _run(workspace, program, ["--no-owner", "--no-privileges", timeout, *_SCHEMAS, f"--file={file}"])


def load_dump(workspace: Workspace, database: Database, file: Path) -> None:
    """Replaces what the two schemas hold, in one transaction."""
    program = client_program("psql", workspace.settings.postgres_bin)
    known = {name.encode() for name in database.column("SELECT lower(name) FROM pg_settings")}
    with file.open("rb") as dump:
        script = chain([query("operations/begin_restore").encode()], _portable(dump, known), [_COMMIT])
        _run(workspace, program, ["--no-psqlrc", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"], script)


def _portable(dump: Iterable[bytes], known_settings: set[bytes]) -> Iterator[bytes]:
    """pg_dump begins with the settings of its own version, which an older server may not have."""
    in_preamble = True
    for line in dump:
        in_preamble = in_preamble and not line.startswith(b"CREATE ")
        setting = in_preamble and _SETTING.match(line)
        if not _LEFT_OUT.fullmatch(line) and (not setting or setting[1] in known_settings):
            yield line


def _run(workspace: Workspace, program: Path, arguments: list[str], script: Iterable[bytes] = ()) -> None:
    """The password goes by the environment, which no other user can read, unlike the arguments."""
    address = connection_parameters(workspace)
    secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
    command = [str(program), "--no-password", f"--dbname={make_dsn(**address)}", *arguments]
    with tempfile.TemporaryFile("w+", errors="replace") as errors:
        client = subprocess.Popen(
            command,
            env=os.environ | secret,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            umask=0o077,
        )
        with suppress(BrokenPipeError), client:
            assert client.stdin
            client.stdin.writelines(script)
        if client.returncode:
            errors.seek(0)
            raise TailwatchError(f"{program.name} failed: {' '.join(errors.read().splitlines()[-3:])}")
