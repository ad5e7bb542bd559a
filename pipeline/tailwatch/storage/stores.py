"""Opening a store, and the store on disk."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tailwatch.config.workspace import PRIVATE, Location
from tailwatch.errors import TailwatchError
from tailwatch.storage.atomic import write_atomically
from tailwatch.storage.objects import (
    ChangedObjectError,
    ForbiddenObjectError,
    MissingObjectError,
    Store,
    StoredObject,
)


def open_store(location: Location) -> Store:
    if isinstance(location, Path):
        return DiskStore(location)
    from tailwatch.storage.s3 import S3Store

    return S3Store(location)


@dataclass(frozen=True)
class DiskStore:
    root: Path

    def write(self, key: str, content: bytes | memoryview) -> None:
        target = self.root / key
        try:
            self.root.mkdir(PRIVATE, parents=True, exist_ok=True)
            # What is written is no more open than the root, so one chmod there shares all that is to come.
            mode = self.root.stat().st_mode & 0o777
            for parent in reversed(Path(key).parents[:-1]):
                (self.root / parent).mkdir(mode, exist_ok=True)
            write_atomically(target, content, mode & 0o666)
        except OSError as error:
            raise TailwatchError(f"{target} cannot be written: {error.strerror}.") from None

    def read(self, key: str, stamp: str | None = None) -> bytes:
        file = self.root / key
        try:
            content = file.read_bytes()
            changed = stamp is not None and _stamp(file.stat()) != stamp
        except FileNotFoundError, NotADirectoryError, IsADirectoryError:
            raise MissingObjectError(f"{file} is missing.") from None
        except OSError as error:
            kind = ForbiddenObjectError if isinstance(error, PermissionError) else TailwatchError
            raise kind(f"{file} cannot be read: {error.strerror}.") from None
        if changed:
            raise ChangedObjectError(f"{file} is still being written.")
        return content

    def list(self, prefix: str = "") -> Iterator[StoredObject]:
        folder = prefix.strip("/")
        for entry in _entries(self.root / folder):
            key = f"{folder}/{entry.name}" if folder else entry.name
            if entry.is_dir():
                yield from self.list(key)
            elif entry.is_file():
                with suppress(FileNotFoundError):
                    facts = entry.stat()
                    yield StoredObject(key, facts.st_size, facts.st_mtime, _stamp(facts))

    def children(self) -> Iterator[str]:
        return (entry.name + "/" * entry.is_dir() for entry in _entries(self.root))

    def delete(self, key: str) -> None:
        file = self.root / key
        file.unlink(missing_ok=True)
        if file.parent != self.root:
            with suppress(OSError):
                file.parent.rmdir()

    def locate(self, key: str) -> str:
        return str(self.root / key)


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as listing:
            return [*listing]
    except FileNotFoundError:
        return []
    except OSError as error:
        raise TailwatchError(f"{folder} cannot be listed: {error.strerror}.") from None


def _stamp(facts: os.stat_result) -> str:
    return f"{facts.st_size}-{facts.st_mtime_ns}"
