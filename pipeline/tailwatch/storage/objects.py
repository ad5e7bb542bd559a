"""The interface to a folder on disk or a prefix in S3. The inbox, lake and reports each live in one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from tailwatch.errors import TailwatchError


class MissingObjectError(TailwatchError):
    pass


class ChangedObjectError(TailwatchError):
    """It is no longer what the listing showed."""


class ForbiddenObjectError(TailwatchError):
    pass


@dataclass(frozen=True)
class StoredObject:
    key: str
    size_bytes: int
    modified_at: float
    """In seconds since 1970."""
    stamp: str
    """Changes whenever the object is written."""


class Store(Protocol):
    def write(self, key: str, content: bytes | memoryview) -> None:
        """The object appears whole or not at all, and is durable on return."""

    def read(self, key: str, stamp: str | None = None) -> bytes:
        """With a stamp, only if the object still has it."""

    def list(self, prefix: str = "") -> Iterator[StoredObject]:
        """Everything under the folder `prefix`, in no order, with keys from the store's root."""

    def children(self) -> Iterator[str]:
        """The names directly under the root. A folder's ends in a slash."""

    def delete(self, key: str) -> None: ...

    def locate(self, key: str) -> str:
        """A path or URL to show people."""
