"""The lake: immutable, content-addressed objects, each named by its SHA-256."""

import hashlib
from pathlib import PurePosixPath

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from tailwatch.config.workspace import Location
from tailwatch.errors import TailwatchError
from tailwatch.storage.stores import open_store

FORMAT_VERSION = 1
_FORMAT_KEY = b"tailwatch.format_version"


class Lake:
    def __init__(self, location: Location) -> None:
        self.store = open_store(location)

    def put(self, folder: str, suffix: str, content: bytes | memoryview) -> str:
        """Returns the key, once the object is durable: the database may then refer to it."""
        key = f"{folder}/{hashlib.sha256(content).hexdigest()}{suffix}"
        self.store.write(key, content)
        return key

    def get(self, key: str) -> bytes:
        content = self.store.read(key)
        if hashlib.sha256(content).hexdigest() != PurePosixPath(key).stem:
            raise TailwatchError(f"{self.store.locate(key)} is damaged. Restore it from a backup.")
        return content

    def put_frame(self, folder: str, frame: pd.DataFrame) -> str:
        table = pa.Table.from_pandas(frame, preserve_index=False)
        table = table.replace_schema_metadata({**table.schema.metadata, _FORMAT_KEY: str(FORMAT_VERSION)})
        sink = pa.BufferOutputStream()
        pq.write_table(table, sink, compression="lz4", use_dictionary=False, write_statistics=False)
        return self.put(folder, ".parquet", memoryview(sink.getvalue()))

    def get_table(self, key: str) -> pa.Table:
        table = pq.ParquetFile(pa.BufferReader(self.get(key))).read(use_threads=False)
        if int(table.schema.metadata.get(_FORMAT_KEY, 1)) > FORMAT_VERSION:
            raise TailwatchError(f"{self.store.locate(key)} is from a newer Tailwatch. Upgrade Tailwatch.")
        return table
