"""Finding files in the inbox, and reading them only once they are whole. Nothing here changes a file."""

import fnmatch
import re
import time
from dataclasses import dataclass

from tailwatch.ingest.reading.limits import MAX_BYTES, refuse_over
from tailwatch.storage.stores import Store, StoredObject

_STRAY_NAMES = ".* ~$* __macosx thumbs.db desktop.ini *.part *.partial *.filepart *.tmp *.crdownload"
_STRAY = re.compile("|".join(map(fnmatch.translate, _STRAY_NAMES.split())), re.IGNORECASE)


@dataclass(frozen=True)
class Arrival:
    path: str
    """Inside the feed's folder."""
    size_bytes: int
    stamp: str | None

    def read(self, folder: Store) -> bytes:
        refuse_over(MAX_BYTES, self.size_bytes, "bytes")
        return folder.read(self.path, self.stamp)


def list_finished(folder: Store) -> list[StoredObject]:
    """Without stray and unfinished files. Oldest first, so that the later of two versions wins."""
    found = [each for each in folder.list() if not any(map(_STRAY.match, each.key.split("/")))]
    return sorted(found, key=lambda each: (each.modified_at, each.key))


def let_settle(found: list[StoredObject], seconds: float) -> None:
    """Wait until the newest could have been quiet for that long. Reading then refuses any that was not."""
    if found:
        age = time.time() - max(each.modified_at for each in found)
        time.sleep(min(seconds, max(0, seconds - age)))
