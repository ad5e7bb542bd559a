"""Immutable objects, each named by the hash of its content."""

import hashlib
import os
import uuid
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from tailwatch.errors import TailwatchError


@dataclass(frozen=True)
class Lake:
    root: Path

    def put(self, folder: str, suffix: str, content: bytes | memoryview) -> str:
        """Returns the key, once the object is safely on disk: the database may then refer to it."""
        key = f"{folder}/{hashlib.sha256(content).hexdigest()}{suffix}"
        target = self.root / key
        unfinished = target.with_name(f".{uuid.uuid4().hex}.part")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with unfinished.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(target)
        except OSError as error:
            unfinished.unlink(missing_ok=True)
            raise TailwatchError(f"The lake {self.root} cannot be written: {error.strerror}.") from None
        return key

    def get(self, key: str) -> bytes:
        try:
            content = (self.root / key).read_bytes()
        except OSError as error:
            raise TailwatchError(
                f"The lake object {self.root / key} cannot be read: {error.strerror}."
            ) from None
        if hashlib.sha256(content).hexdigest() != PurePosixPath(key).stem:
            raise TailwatchError(f"The lake object {self.root / key} is damaged. Restore it from a backup.")
        return content

    def put_frame(self, folder: str, frame: pd.DataFrame) -> str:
        sink = pa.BufferOutputStream()
        table = pa.Table.from_pandas(frame, preserve_index=False)
        pq.write_table(table, sink, compression="lz4", use_dictionary=False, row_group_size=65_536)
        return self.put(folder, ".parquet", memoryview(sink.getvalue()))

    def get_frame(self, key: str, filters: list[tuple[str, str, Any]] | None = None) -> pd.DataFrame:
        frame: pd.DataFrame = pq.read_table(pa.BufferReader(self.get(key)), filters=filters).to_pandas()
        return frame
