"""The owner-only folders, secrets and locks that the private servers keep in a workspace."""

import fcntl
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from tailwatch.errors import TailwatchError, TransientError
from tailwatch.storage.atomic import write_atomically

LOCK_SECONDS = 900


def private_folder(path: Path) -> Path:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.chmod(0o700)
    except OSError as error:
        raise TailwatchError(f"{path} cannot be used: {error}. Run as the workspace's owner.") from None
    return path


def open_private(path: Path, mode: str) -> IO[str]:
    return open(path, mode, encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600))


def write_private(path: Path, text: str) -> None:
    write_atomically(path, text.encode(), 0o600)


def stored_secret(path: Path) -> str:
    """The secret in `path`, made on first use. The caller holds a lock."""
    if not path.exists():
        write_private(path, secrets.token_urlsafe(32))
    return path.read_text().strip()


@contextmanager
def locked(path: Path) -> Iterator[int]:
    """Wait for the lock and yield its descriptor. A child that inherits it holds the lock until it exits."""
    with open_private(path, "a") as file:
        if not wait_until(lambda: _takes(file, fcntl.LOCK_EX), LOCK_SECONDS, every=0.005):
            raise TransientError(f"Another process has held {path} for {LOCK_SECONDS} seconds.")
        yield file.fileno()


def is_locked(path: Path) -> bool:
    """Unlike a stored process id, a lock cannot outlive a crash or a reboot, nor follow a copied folder."""
    with open_private(path, "a") as file:
        return not _takes(file, fcntl.LOCK_SH)


def _takes(file: IO[str], lock: int) -> bool:
    try:
        fcntl.flock(file, lock | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def wait_until(condition: Callable[[], object], seconds: float, every: float = 0.05) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(every)
    return True


def last_lines(log: Path, count: int = 5) -> str:
    return " | ".join(log.read_text(errors="replace").strip().splitlines()[-count:])
