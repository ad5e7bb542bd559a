"""Finding files in the inbox, and reading them only once they are whole. Nothing here changes a file."""

import fnmatch
import os
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass

from tailwatch.config.layout import Layout, path_pattern
from tailwatch.readers.limits import MAX_BYTES, refuse_over
from tailwatch.storage.stores import Store, StoredObject

_CLUTTER, _UNFINISHED = (
    re.compile("|".join(map(fnmatch.translate, names.split())), re.IGNORECASE)
    for names in (
        ".* ~$* __macosx thumbs.db desktop.ini lost+found",
        "*.part *.partial *.filepart *.tmp *.crdownload",
    )
)


@dataclass(frozen=True)
class Arrival:
    path: str
    """Inside the feed's folder."""
    size_bytes: int
    stamp: str | None
    raw_path: bytes | None = None
    """Where the path is not UTF-8."""

    def read(self, folder: Store) -> bytes:
        refuse_over(MAX_BYTES, self.size_bytes, "bytes")
        return folder.read(os.fsdecode(self.raw_path or self.path), self.stamp)


def list_finished(folder: Store) -> list[StoredObject]:
    return finished_and_not(folder.list())[0]


def finished_and_not(listing: Iterable[StoredObject]) -> tuple[list[StoredObject], list[StoredObject]]:
    """Without clutter. Oldest first, so that the later of two versions wins."""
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
    """As PostgreSQL can hold it: a byte that is not UTF-8 is spelt out."""
    return os.fsencode(text).decode(errors="backslashreplace").replace("\0", "")


def told_by(path: str, layout: Layout) -> list[str]:
    """What a path gives of the tail, position and time, without case or punctuation."""
    found = path_pattern(layout.path)[0].search(path.upper()) if layout.path else None
    return [re.sub(r"[\W_]", "", part) for part in found.groupdict().values()] if found else []


def tells_otherwise(path: str, other: str, layout: Layout) -> bool:
    return told_by(path, layout) not in ([], told_by(other, layout))


def let_settle(found: list[StoredObject], seconds: float) -> None:
    """Wait until the newest could have been quiet for that long. Reading then refuses any that was not."""
    if found:
        age = time.time() - max(each.modified_at for each in found)
        time.sleep(min(seconds, max(0, seconds - age)))
