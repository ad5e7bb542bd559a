"""The private PostgreSQL: on loopback, behind a password that only the workspace's owner can read."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import psutil
import psycopg2
from psycopg2.sql import SQL, Identifier

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError, TransientError
from tailwatch.storage.postgres_programs import run_as_server, server_programs, service_account
from tailwatch.storage.private_files import (
    is_locked,
    last_lines,
    locked,
    open_private,
    private_folder,
    stored_secret,
    wait_until,
    write_private,
)

ROLE = "tailwatch"
PATIENCE_SECONDS = 120


def database_url(workspace: Workspace, database: str = "tailwatch") -> str:
    """The address, with its password, of a database in the private cluster. Makes and starts what it must."""
    cluster = _Cluster(private_folder(workspace.home / "postgres"))
    with locked(cluster.control_lock):
        server = cluster.settled_server() or cluster.start(workspace.settings.postgres_bin)
        address = f"postgresql://{ROLE}:{cluster.password()}@127.0.0.1:{server.port}"
        _create_database(address, database, server.pid)
    return f"{address}/{database}"


def is_running(workspace: Workspace) -> bool:
    cluster = _Cluster(workspace.home / "postgres")
    return cluster.folder.is_dir() and is_locked(private_folder(cluster.folder) / cluster.server_lock.name)


def stop(workspace: Workspace) -> bool:
    """Whether it was running."""
    if not is_running(workspace):
        return False
    cluster = _Cluster(workspace.home / "postgres")
    with locked(cluster.control_lock):
        if server := cluster.settled_server():
            os.kill(server.pid, signal.SIGINT)  # PostgreSQL's "fast" shutdown: roll back, checkpoint, exit.
        if not wait_until(lambda: not is_locked(cluster.server_lock), PATIENCE_SECONDS):
            raise TailwatchError(f"PostgreSQL has not stopped. See {cluster.log}.")
    return True


@cache
def _create_database(address: str, database: str, server_pid: int) -> None:
    """Asks each run of the server once, which is why its process id is an argument."""
    try:
        with closing(psycopg2.connect(f"{address}/postgres", connect_timeout=30)) as connection:
            connection.autocommit = True
            cursor = connection.cursor()
            cursor.execute("SELECT FROM pg_database WHERE datname = %s", [database])
            if not cursor.rowcount:
                cursor.execute(SQL("CREATE DATABASE {}").format(Identifier(database)))
    except psycopg2.OperationalError as error:
        raise TransientError(f"The private PostgreSQL cannot be reached: {str(error).strip()}") from None


@dataclass(frozen=True)
class _Server:
    pid: int
    port: int


class _Cluster:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.data = folder / "data"
        self.log = folder / "server.log"
        self.control_lock = folder / "control.lock"
        self.server_lock = folder / "server.lock"  # Held by every process of the server.

    def password(self) -> str:
        file = self.folder / "password"
        if self.data.exists() and not file.exists():
            raise TailwatchError(f"{file} is missing. Restore it from the backup that {self.data} came from.")
        return stored_secret(file)

    def settled_server(self) -> _Server | None:
        """The running server, if any, after waiting out a start, a shutdown or the end of a crash."""
        if not wait_until(lambda: self._ready() or not is_locked(self.server_lock), PATIENCE_SECONDS):
            raise TransientError(f"PostgreSQL is neither ready nor stopped. See {self.log}.")
        return self._ready() if is_locked(self.server_lock) else None

    def start(self, configured: Path | None) -> _Server:
        exists = (self.data / "PG_VERSION").exists()
        if self.data.exists() and not exists:
            raise TailwatchError(f"{self.data} is not a PostgreSQL data folder. Restore it, or remove it.")
        programs = server_programs(configured, self.data if exists else None)
        if not exists:
            self._initialise(programs)
        # Nothing holds the lock, so this file is stale, though its process id may be in use again.
        (self.data / "postmaster.pid").unlink(missing_ok=True)
        options = f"-h 127.0.0.1 -p {self._free_port()} -c unix_socket_directories= -c jit=off"
        with locked(self.server_lock) as lock:
            wait = f"--timeout={PATIENCE_SECONDS}"
            self._run([programs / "pg_ctl", "start", "--silent", wait, "-o", options], self.data, lock)
        if server := self.settled_server():
            return server
        raise TransientError(f"PostgreSQL stopped as soon as it started. See {self.log}.")

    def _ready(self) -> _Server | None:
        with suppress(FileNotFoundError, IndexError, ValueError, psutil.NoSuchProcess):
            lines = (self.data / "postmaster.pid").read_bytes().splitlines()
            if lines[-1].strip() == b"ready" and psutil.Process(int(lines[0])).status() != "zombie":
                return _Server(pid=int(lines[0]), port=int(lines[3]))
        return None

    def _initialise(self, programs: Path) -> None:
        draft = Path(tempfile.mkdtemp(prefix="data.new.", dir=self.folder))
        try:
            with tempfile.TemporaryFile("w+", dir=self.folder) as password:
                password.write(self.password())
                password.seek(0)
                if account := service_account():
                    os.fchown(password.fileno(), account.pw_uid, account.pw_gid)
                locale = "C.UTF-8" if sys.platform == "linux" else "C"
                login = [
                    f"--username={ROLE}",
                    f"--pwfile=/dev/fd/{password.fileno()}",
                    "--auth=scram-sha-256",
                ]
                options = [*login, "--encoding=UTF8", f"--locale={locale}", "--data-checksums"]
                self._run([programs / "initdb", *options], draft, password.fileno())
            draft.rename(self.data)
        finally:
            shutil.rmtree(draft, ignore_errors=True)

    def _free_port(self) -> int:
        """The last port if it is still free, so that Airflow and saved connections find it again."""
        file = self.folder / "port"
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind(("127.0.0.1", int(file.read_text())))
            except OSError, ValueError:
                probe.bind(("127.0.0.1", 0))
            port: int = probe.getsockname()[1]
        write_private(file, str(port))
        return port

    def _run(self, command: list[str | Path], data: Path, inherited: int) -> None:
        with open_private(self.log, "a") as log, _handed_to_server(data) as (path, descriptors):
            done = run_as_server(
                [*command, "-D", path],
                stdout=log,
                stderr=subprocess.STDOUT,
                pass_fds=[inherited, *descriptors],
            )
        if done.returncode:
            raise TailwatchError(f"PostgreSQL did not start. {self.log} ends: {last_lines(self.log)}")


@contextmanager
def _handed_to_server(data: Path) -> Iterator[tuple[str, list[int]]]:
    """A path by which the server's account reaches `data`, and the descriptors that it must inherit.

    Under root that account cannot pass through the folders above, so it enters by an open descriptor.
    """
    data.chmod(0o700)
    account = service_account()
    if account is None:
        yield str(data), []
        return
    if sys.platform != "linux" or data.parent.stat().st_uid != 0:
        raise TailwatchError(
            f"Root cannot run the PostgreSQL in {data.parent}. Run as the workspace's owner."
        )
    if data.stat().st_uid != account.pw_uid:  # It is new, or was copied.
        for path in (*data.rglob("*"), data):
            os.lchown(path, account.pw_uid, account.pw_gid)
    descriptor = os.open(data, os.O_RDONLY | os.O_DIRECTORY)
    try:
        yield f"/proc/self/fd/{descriptor}", [descriptor]
    finally:
        os.close(descriptor)
