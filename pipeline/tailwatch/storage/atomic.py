"""Writing a file so that readers see the old content or the new, never a part, even after a power cut."""

import os
import uuid
from functools import partial
from pathlib import Path


def write_atomically(path: Path, content: bytes | memoryview, mode: int = 0o666) -> None:
    unfinished = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with open(unfinished, "wb", opener=partial(os.open, mode=mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)
