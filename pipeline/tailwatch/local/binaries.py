"""Finding PostgreSQL's server programs, and installing them where there are none."""

import os
import pwd
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tailwatch.errors import TailwatchError

OLDEST_VERSION = 14
INSTALLED_VERSION = 17
PACKAGE_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def service_account() -> pwd.struct_passwd | None:
    """Who runs the server when we are root, which PostgreSQL refuses to be."""
    if os.geteuid() != 0:
        return None
    for name in ("postgres", "nobody"):
        with suppress(KeyError):
            return pwd.getpwnam(name)
    raise TailwatchError(
        "PostgreSQL does not run as root. Add an account named postgres, or use another user."
    )


def run_as_server(command: list[str | Path], **options: Any) -> "subprocess.CompletedProcess[str]":
    """Run a PostgreSQL program as the server's account, away from our folder and our PG* variables."""
    if account := service_account():
        options |= {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}
    kept = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
    environment = kept | {"LC_ALL": "C", "TZ": "UTC"}
    return subprocess.run(command, cwd="/", env=environment, stdin=subprocess.DEVNULL, text=True, **options)


def server_programs(configured: Path | None = None, data: Path | None = None) -> Path:
    """The folder of `initdb` and `pg_ctl`, in the major version that wrote `data` if that is given."""
    wanted = int((data / "PG_VERSION").read_text()) if data else None
    found = []
    for folder in [configured.expanduser().absolute()] if configured else _candidates():
        if version := _major_version(folder):
            if version == wanted or (wanted is None and version >= OLDEST_VERSION):
                return folder
            found.append(f"{version} in {folder}")
    if found and data:
        raise TailwatchError(
            f"{data} was written by PostgreSQL {wanted}, and only that version can open it (found "
            f"{', '.join(found)}). Install version {wanted}, or set postgres_bin to its folder."
        )
    if configured:
        raise TailwatchError(
            f"postgres_bin = {configured} does not hold initdb, pg_ctl and postgres {OLDEST_VERSION} or "
            "later that the server's account can run. Correct the setting or remove it."
        )
    _install(wanted or INSTALLED_VERSION)
    for folder in _candidates():
        if (version := _major_version(folder) or 0) >= OLDEST_VERSION and wanted in (None, version):
            return folder
    raise TailwatchError(
        f"PostgreSQL {wanted or f'{OLDEST_VERSION} or later'} is not installed, and could not be. Install "
        "its server, or set postgres_bin to its folder, or TAILWATCH_DATABASE_URL to a server of your own."
    )


def _conda_prefix() -> Path:
    # The server's account cannot enter root's home.
    return Path("/opt" if os.geteuid() == 0 else "~/.local/share").expanduser() / "tailwatch-postgresql"


def _candidates() -> Iterator[Path]:
    if pg_config := shutil.which("pg_config"):
        yield Path(subprocess.run([pg_config, "--bindir"], capture_output=True, text=True).stdout.strip())
    if initdb := shutil.which("initdb"):
        yield Path(initdb).resolve().parent
    for pattern in PACKAGE_FOLDERS:
        yield from sorted(Path("/").glob(pattern), reverse=True)
    yield _conda_prefix() / "bin"


def _major_version(folder: Path) -> int | None:
    if not all(shutil.which(folder / program) for program in ("initdb", "pg_ctl", "postgres")):
        return None
    try:
        banner = run_as_server([folder / "postgres", "--version"], capture_output=True).stdout
    except OSError:
        return None
    version = re.search(r"\(PostgreSQL\) (\d+)", banner)
    return int(version[1]) if version else None


def _installers(version: int) -> list[list[list[str]]]:
    """Each way to install, as its commands. Conda is first: it needs no privilege and starts no service."""
    ways = []
    if conda := next(filter(shutil.which, ("micromamba", "mamba", "conda")), None):
        channel = ["--override-channels", "-c", "conda-forge"]
        ways.append([[conda, "create", "-qy", "-p", str(_conda_prefix()), *channel, f"postgresql={version}"]])
    if shutil.which("apt-get") and (os.geteuid() == 0 or shutil.which("sudo")):
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qy"]
        ways.append([[*apt, "update"], [*apt, "install", "--no-install-recommends", "postgresql"]])
    if shutil.which("brew"):
        ways.append([["brew", "install", f"postgresql@{version}"]])
    return ways


def _install(version: int) -> None:
    for commands in _installers(version):
        print(f"PostgreSQL's server is missing. Installing it: {' '.join(commands[-1])}", file=sys.stderr)
        # Standard output may be a CSV that the user is piping.
        if all(subprocess.run(command, stdout=2, umask=0o022).returncode == 0 for command in commands):
            return


if __name__ == "__main__":
    from tailwatch.workspace import Workspace

    try:
        print(f"PostgreSQL: {server_programs(Workspace.locate().settings.postgres_bin)}")
    except TailwatchError as error:
        sys.exit(str(error))
