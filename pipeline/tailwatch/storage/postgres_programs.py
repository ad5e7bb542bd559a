"""Finding PostgreSQL's programs."""

import os
import pwd
import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tailwatch.errors import TailwatchError

OLDEST_VERSION = 14
PACKAGE_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


class NotInstalledError(TailwatchError):
    pass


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


def run_as_server(command: list[str | Path], **options: Any) -> subprocess.CompletedProcess[str]:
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
    for folder in _folders(configured):
        if version := _server_version(folder):
            if version == wanted or (wanted is None and version >= OLDEST_VERSION):
                return folder
            found.append(f"{version} in {folder}")
    if found and data:
        raise (TailwatchError if configured else NotInstalledError)(
            f"{data} was written by PostgreSQL {wanted}, and only that version can open it (found "
            f"{', '.join(found)}). Install version {wanted}, or set postgres_bin to its folder."
        )
    if configured:
        raise TailwatchError(
            f"postgres_bin = {configured} does not hold initdb, pg_ctl and postgres {OLDEST_VERSION} or "
            "later that the server's account can run. Correct the setting or remove it."
        )
    raise NotInstalledError(
        f"PostgreSQL {wanted or f'{OLDEST_VERSION} or later'} is not installed. Install its server, as "
        "`tailwatch setup` does, or set postgres_bin to its folder, or database_url to a server of your own."
    )


def client_program(name: str, configured: Path | None, oldest: int = OLDEST_VERSION) -> Path:
    """`pg_dump` or `psql`, which need no server beside them."""
    for folder in _folders(configured, beside=name):
        if program := shutil.which(folder / name):
            banner = subprocess.run([program, "--version"], capture_output=True, text=True).stdout
            if _major_version(banner) >= oldest:
                return Path(program)
    raise TailwatchError(
        f"{name} {oldest} or later was not found{f' in {configured}' if configured else ''}. "
        "Install PostgreSQL's client programs, or set postgres_bin to their folder."
    )


def conda_prefix() -> Path:
    # The server's account cannot enter root's home.
    return Path("/opt" if os.geteuid() == 0 else "~/.local/share").expanduser() / "tailwatch-postgresql"


def _folders(configured: Path | None, beside: str = "initdb") -> Iterator[Path]:
    if configured:
        yield configured.expanduser().absolute()
        return
    if pg_config := shutil.which("pg_config"):
        yield Path(subprocess.run([pg_config, "--bindir"], capture_output=True, text=True).stdout.strip())
    if program := shutil.which(beside):
        yield from (Path(program).resolve().parent, Path(program).parent)
    for pattern in PACKAGE_FOLDERS:
        yield from sorted(Path("/").glob(pattern), reverse=True)
    yield conda_prefix() / "bin"


def _server_version(folder: Path) -> int:
    """0 where there is none that the server's account can run."""
    if all(shutil.which(folder / program) for program in ("initdb", "pg_ctl", "postgres")):
        with suppress(OSError):
            return _major_version(
                run_as_server([folder / "postgres", "--version"], capture_output=True).stdout
            )
    return 0


def _major_version(banner: str) -> int:
    version = re.search(r"\(PostgreSQL\) (\d+)", banner)
    return int(version[1]) if version else 0
