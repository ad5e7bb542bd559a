"""Writing feeds, extracts and records into a workspace, as an airline's own exports would arrive."""

import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.config.workspace import RECORDS_FOLDER, Workspace
from tailwatch.storage.feed_files import feed_names, load_feed, write_feed
from tailwatch.storage.stores import open_store


class InstallationRow(NamedTuple):
    feed: str
    serial: str
    part_number: str
    tail: str
    position: str
    installed_at: str | pd.Timestamp
    removed_at: str = ""
    removal_reason: str = ""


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
        """The midnight (UTC) before `key` was first delivered to this workspace.

        Undated data is dated back from this, so that it looks recent and a second import is identical.
        """
        file = self.workspace.home / "deliveries.json"
        days = json.loads(file.read_text()) if file.exists() else {}
        day: str = days.setdefault(key, datetime.now(UTC).date().isoformat())
        file.write_text(json.dumps(days, indent=2))
        return pd.Timestamp(day, tz="UTC")


def multirate_columns(
    times: dict[str, NDArray[Any]], values: dict[str, NDArray[Any]]
) -> dict[str, NDArray[Any]]:
    """`time`, the union of the channels' sample times, then each channel's `values` with NaN between them."""
    columns = {"time": (grid := np.unique(np.concatenate(list(times.values()))))}
    for name, samples in values.items():
        columns[name] = np.full((*samples.shape[:-1], len(grid)), np.nan)
        columns[name][..., np.searchsorted(grid, times[name])] = samples
    return columns
