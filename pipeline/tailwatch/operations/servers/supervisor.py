"""Keeps Airflow's components running in the background, starting again any that dies."""

import logging
import os
import signal
import subprocess
import sys
import time

from tailwatch.config.workspace import Workspace
from tailwatch.errors import TailwatchError
from tailwatch.operations.servers.airflow_home import environment, folder, python_module
from tailwatch.storage.private_files import open_private

# The scheduler's log server would listen on every interface, and the UI reads the same disk anyway.
COMPONENTS = {
    "api-server": python_module("airflow", "api-server"),
    "scheduler": python_module("tailwatch.operations.servers.scheduler", "scheduler", "--skip-serve-logs"),
    "dag-processor": python_module("airflow", "dag-processor"),
}
CHECK_SECONDS = 5

log = logging.getLogger(__name__)


def supervise(workspace: Workspace, session_lock: int) -> None:
    children: dict[str, subprocess.Popen[bytes]] = {}
    while os.fstat(session_lock).st_nlink:
        for name in COMPONENTS:
            if name not in children or children[name].poll() is not None:
                log.info("Starting the %s", name)
                try:
                    children[name] = _start(workspace, name, session_lock)
                except (TailwatchError, OSError) as error:
                    log.error("%s", error)
        time.sleep(CHECK_SECONDS)
    # The workspace was deleted, and with it what `tailwatch down` would find us by.
    os.killpg(0, signal.SIGTERM)


def _start(workspace: Workspace, name: str, session_lock: int) -> subprocess.Popen[bytes]:
    with open_private(folder(workspace) / f"{name}.log", "a") as output:
        return subprocess.Popen(
            COMPONENTS[name],
            env=environment(workspace),
            stdout=output,
            stderr=output,
            pass_fds=[session_lock],
        )


if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    supervise(Workspace.locate(), session_lock=int(sys.argv[1]))
