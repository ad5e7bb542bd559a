"""Starting and stopping the workspace's own Airflow."""

import http.client
import json
import os
import socket
import subprocess
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import asdict, dataclass

import psutil

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.operations.servers.airflow_home import environment, folder, python_module
from tailwatch.operations.servers.embedded import FAILURE
from tailwatch.storage.private_files import (
    is_locked,
    last_lines,
    locked,
    open_private,
    wait_until,
    write_private,
)

START_SECONDS = 300
GRACE_SECONDS = 5
KILL_SECONDS = 60


@dataclass(frozen=True)
class Session:
    """The supervisor leads a session of its own, so its process id also names all that it started."""

    leader: int
    port: int

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    def processes(self) -> list[psutil.Process]:
        found = []
        for process in psutil.process_iter():
            with suppress(OSError, psutil.NoSuchProcess):
                if os.getsid(process.pid) == self.leader and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(process)
        return found

    def is_supervised(self) -> bool:
        return any(process.pid == self.leader for process in self.processes())

    def is_healthy(self) -> bool:
        try:
            with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as connection:
                connection.request("GET", "/api/v2/monitor/health")
                health = json.load(connection.getresponse())
            parts = ("metadatabase", "scheduler", "dag_processor")
            return all(health[part]["status"] == "healthy" for part in parts)
        except OSError, ValueError, KeyError, http.client.HTTPException:
            return False

    def end(self) -> None:
        for process in sorted(self.processes(), key=lambda process: process.pid != self.leader):
            with suppress(psutil.NoSuchProcess):
                process.terminate()
        wait_until(lambda: not self.processes(), GRACE_SECONDS, every=0.2)
        if not wait_until(lambda: not self._kill_the_rest(), KILL_SECONDS):
            raise TailwatchError(f"These processes will not end: {[left.pid for left in self.processes()]}")

    def _kill_the_rest(self) -> bool:
        left = self.processes()
        for process in left:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        return bool(left)


def running(workspace: Workspace) -> Session | None:
    if not (workspace.home / "airflow/session.json").exists():
        return None
    home = folder(workspace)
    if not is_locked(home / "session.lock"):
        return None
    return Session(**json.loads((home / "session.json").read_text()))


def start(workspace: Workspace) -> Session:
    """Returns once the scheduler, the DAG processor and the UI all answer."""
    home = folder(workspace)
    with locked(home / "control.lock"):
        if session := running(workspace):
            if session.is_supervised():
                return session
            session.end()
        _check_port(workspace.settings.airflow_port)
        list(run_embedded(workspace, "prepare"))
        session = _launch(workspace)
        try:
            wait_until(lambda: session.is_healthy() or not session.is_supervised(), START_SECONDS, every=0.5)
            if not session.is_healthy():
                raise TailwatchError(f"Airflow did not come up. See the logs in {home}.")
        except BaseException:
            session.end()
            raise
    return session


def stop(workspace: Workspace) -> bool:
    """Whether it was running."""
    if (workspace.home / "airflow").is_dir():
        with locked(folder(workspace) / "control.lock"):
            if session := running(workspace):
                session.end()
                return True
    return False


def run_embedded(workspace: Workspace, job: str, database: str = "airflow") -> Iterator[str]:
    """Run a job of the module `embedded`, yielding the lines that it prints for the user."""
    log_file = folder(workspace) / f"{job}.log"
    command = python_module("tailwatch.operations.servers.embedded", job)
    variables, cause = environment(workspace, database), ""
    with (
        open_private(log_file, "w") as log,
        subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=log, text=True) as child,
    ):
        try:
            for line in child.stdout or ():
                if line.startswith(FAILURE):
                    cause = line.removeprefix(FAILURE).rstrip()
                else:
                    yield line.rstrip()
        except BaseException:
            child.kill()
            raise
    if child.returncode:
        raise TailwatchError(f"{cause or last_lines(log_file, 1)} (The whole log is {log_file}.)")


def _check_port(port: int) -> None:
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError as error:
        raise TailwatchError(
            f"Airflow cannot listen on port {port}: {os.strerror(error.errno or 0)}. Free the port, or "
            "choose another with airflow_port in tailwatch.toml or with TAILWATCH_AIRFLOW_PORT."
        ) from None


def _launch(workspace: Workspace) -> Session:
    home = folder(workspace)
    (home / "session.json").unlink(missing_ok=True)
    with locked(home / "session.lock") as lock, open_private(home / "supervisor.log", "a") as log:
        supervisor = subprocess.Popen(
            python_module("tailwatch.operations.servers.supervisor", str(lock)),
            env=os.environ | {"TAILWATCH_HOME": str(workspace.home)},
            cwd=home,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            pass_fds=[lock],
            start_new_session=True,
        )
    session = Session(supervisor.pid, workspace.settings.airflow_port)
    write_private(home / "session.json", json.dumps(asdict(session)))
    return session
