"""Writing feeds, extracts and records into a workspace, as an airline's own exports would arrive."""

import json
from datetime import UTC, datetime
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from tailwatch.config.feed import Feed
from tailwatch.config.workspace import RECORDS_FOLDER, Workspace
from tailwatch.storage.feed_files import feed_names, load_feed, write_feed
from tailwatch.storage.stores import open_store


class Delivery:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.inbox = open_store(workspace.inbox)
        self.feeds: set[str] = set()
        self.files = 0

    def feed(self, name: str, table: dict[str, Any]) -> Feed:
        """Write the feed, unless it is there already: its user may have edited it."""
        self.feeds.add(name)
        if name in feed_names(self.workspace):
            return load_feed(self.workspace, name)
        return write_feed(self.workspace, name, table)

    def extract(self, feed: str, path: str, rows: pd.DataFrame | pa.Table) -> None:
        """Parquet or CSV, by the path's ending."""
        table = pa.Table.from_pandas(rows, preserve_index=False) if isinstance(rows, pd.DataFrame) else rows
        sink = pa.BufferOutputStream()
        if path.endswith(".parquet"):
            pyarrow.parquet.write_table(table.replace_schema_metadata(), sink, compression="zstd")
        else:
            pyarrow.csv.write_csv(table, sink)
        self.raw(feed, path, sink.getvalue().to_pybytes())

    def records(self, kind: str, name: str, rows: pd.DataFrame) -> None:
        self.extract(RECORDS_FOLDER, f"{kind}-{name}.csv", rows)

    def raw(self, feed: str, path: str, content: bytes) -> None:
        self.inbox.write(f"{feed}/{path}", content)
        self.files += 1

    def first_delivered(self, key: str) -> pd.Timestamp:
        """The midnight (UTC) before `key` was first delivered here.

        Data with no dates of its own is dated back from this: it looks recent, and a repeat is identical.
        """
        file = self.workspace.home / "deliveries.json"
        days = json.loads(file.read_text()) if file.exists() else {}
        day: str = days.setdefault(key, datetime.now(UTC).date().isoformat())
        file.write_text(json.dumps(days, indent=2))
        return pd.Timestamp(day, tz="UTC")
