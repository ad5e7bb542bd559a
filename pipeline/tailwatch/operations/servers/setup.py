"""Installing PostgreSQL's server where there is none. No other command installs anything."""

import os
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from tailwatch.config.workspace import Workspace
from tailwatch.storage.postgres_programs import NotInstalledError, conda_prefix, server_programs

INSTALLED_VERSION = 17


def set_up_postgres(workspace: Workspace) -> Path:
    """The folder of a server that suits the workspace: the version of its cluster, if it has one."""
    stated = workspace.home / "postgres/data/PG_VERSION"
    data = stated.parent if stated.exists() else None
    for commands in _installers(int(stated.read_text()) if data else INSTALLED_VERSION):
        with suppress(NotInstalledError):
            return server_programs(workspace.settings.postgres_bin, data)
        print(f"PostgreSQL's server is missing. Installing it: {' '.join(commands[-1])}", flush=True)
        for command in commands:
            if subprocess.run(command, umask=0o022).returncode:
                break
    return server_programs(workspace.settings.postgres_bin, data)


def _installers(version: int) -> list[list[list[str]]]:
    """Each way to install, as its commands. Conda is first: it needs no privilege and starts no service."""
    ways = []
    if conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        channel = ["--override-channels", "-c", "conda-forge"]
        ways.append([[conda, "create", "-qy", "-p", str(conda_prefix()), *channel, f"postgresql={version}"]])
    if shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qy"]
        ways.append([[*apt, "update"], [*apt, "install", "--no-install-recommends", "postgresql"]])
    if shutil.which("brew"):
        ways.append([["brew", "install", f"postgresql@{version}"]])
    return ways
