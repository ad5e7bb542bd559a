"""Finding files in the inbox, and reading them only once they are whole. Nothing here changes a file."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

from tailwatch.errors import TailwatchError, UnreadableFileError

MAX_FILE_BYTES = 1 << 30
_STRAY = (
    ".*",
    "~$*",
    "__macosx",
    "thumbs.db",
    "desktop.ini",
    "*.part",
    "*.partial",
    "*.filepart",
    "*.tmp",
    "*.crdownload",
)


class StillArrivingError(Exception):
    """The file changed while it was watched."""


@dataclass(frozen=True)
class Arrival:
    location: Path
    path: str
    """Inside the feed's folder."""
    size_bytes: int
    modified_ns: int

    @classmethod
    def at(cls, location: Path, folder: Path) -> "Arrival":
        facts = location.stat()
        path = os.fsencode(location.relative_to(folder)).decode(errors="backslashreplace")
        return cls(location, path, facts.st_size, facts.st_mtime_ns)

    def read(self) -> bytes:
        if self.size_bytes > MAX_FILE_BYTES:
            raise UnreadableFileError(f"the file is over the limit of {MAX_FILE_BYTES >> 20:,} MiB: split it")
        try:
            content = self.location.read_bytes()
            now = self.location.stat()
        except OSError as error:
            raise StillArrivingError(f"it could not be read ({error.strerror})") from None
        if (now.st_size, now.st_mtime_ns) != (self.size_bytes, self.modified_ns):
            raise StillArrivingError("it is still being copied")
        return content


def list_arrivals(folder: Path) -> list[Arrival]:
    """Oldest first, so that of two versions of anything the later one wins."""
    arrivals = []
    for parent, folders, names in (
        os.walk(folder, onerror=_refuse, followlinks=True) if folder.exists() else ()
    ):
        folders[:] = [name for name in folders if not _is_stray(name)]
        for location in (Path(parent, name) for name in names if not _is_stray(name)):
            with suppress(FileNotFoundError):
                if location.is_file():
                    arrivals.append(Arrival.at(location, folder))
    return sorted(arrivals, key=lambda arrival: (arrival.modified_ns, arrival.path))


def let_settle(arrivals: list[Arrival], seconds: float) -> None:
    """Wait until the newest could have been quiet for that long. `Arrival.read` then refuses any that was not."""
    if arrivals:
        age = time.time() - max(arrival.modified_ns for arrival in arrivals) / 1e9
        time.sleep(min(seconds, max(0, seconds - age)))


def _is_stray(name: str) -> bool:
    return any(fnmatch(name.lower(), pattern) for pattern in _STRAY)


def _refuse(error: OSError) -> None:
    raise TailwatchError(f"The inbox folder {error.filename} cannot be listed: {error.strerror}.")
