"""Finding files in the inbox, and reading them only once they are whole. Nothing here changes a file."""

import fnmatch
import os
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass

from tailwatch.config.layout import Layout, path_pattern
from tailwatch.readers.limits import MAX_BYTES, refuse_over
from tailwatch.storage.objects import Store, StoredObject

_CLUTTER, _UNFINISHED = (
    re.compile("|".join(map(fnmatch.translate, names.split())), re.IGNORECASE)
    for names in (
        ".* ~$* __macosx thumbs.db desktop.ini lost+found",
        "*.part *.partial *.filepart *.tmp *.crdownload",
    )
)


@dataclass(frozen=True)
class Arrival:
    """A file as it was listed."""

    path: str
    """Relative to the feed's folder."""
    size_bytes: int
    stamp: str | None
    raw_path: bytes | None = None
    """The path's bytes, if they are not UTF-8."""

    def read(self, folder: Store) -> bytes:
        refuse_over(MAX_BYTES, self.size_bytes, "bytes")
        return folder.read(os.fsdecode(self.raw_path or self.path), self.stamp)


def list_finished(folder: Store) -> list[StoredObject]:
    return split_unfinished(folder.list())[0]


def split_unfinished(listing: Iterable[StoredObject]) -> tuple[list[StoredObject], list[StoredObject]]:
    """The finished and the unfinished files, less clutter. Oldest first, so that a later version wins."""
    finished: list[StoredObject] = []
    unfinished: list[StoredObject] = []
    for found in sorted(listing, key=lambda each: (each.modified_at, each.key)):
        if not is_clutter(found.key):
            (unfinished if any(map(_UNFINISHED.match, found.key.split("/"))) else finished).append(found)
    return finished, unfinished


def is_clutter(path: str) -> bool:
    """Hidden, or left by an operating system or an editor."""
    return any(map(_CLUTTER.match, path.split("/")))


def storable(text: str) -> str:
    """Text that PostgreSQL can store: bytes that are not UTF-8 are escaped, and NULs dropped."""
    return os.fsencode(text).decode(errors="backslashreplace").replace("\0", "")


def path_fields(path: str, layout: Layout) -> list[str]:
    """The tail, position and time that the layout finds in a path, without case or punctuation."""
    found = path_pattern(layout.path)[0].search(path.upper()) if layout.path else None
    return [re.sub(r"[\W_]", "", part) for part in found.groupdict().values()] if found else []


def path_fields_differ(path: str, other: str, layout: Layout) -> bool:
    return path_fields(path, layout) not in ([], path_fields(other, layout))


def wait_until_stable(found: list[StoredObject], seconds: float) -> None:
    """Wait until the newest file is `seconds` old. Reading then refuses any that changed meanwhile."""
    if found:
        age = time.time() - max(each.modified_at for each in found)
        time.sleep(min(seconds, max(0, seconds - age)))
