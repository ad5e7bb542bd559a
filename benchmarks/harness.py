"""Throwaway workspaces for benchmarks."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.config.workspace import Settings, Workspace
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import open_run
from tailwatch.storage import postgres
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import load_feed
from tailwatch.storage.history import load_history
from tailwatch.storage.lake import Lake
from tailwatch.systems.history import History


@contextmanager
def scratch_workspace() -> Iterator[Workspace]:
    """With a private database, whatever the TAILWATCH_ variables say."""
    with tempfile.TemporaryDirectory(prefix="tailwatch-") as folder:
        workspace = Workspace(Path(folder), Settings.model_construct(settle_seconds=0)).made()
        try:
            yield workspace
        finally:
            postgres.stop(workspace)


def ingested(workspace: Workspace, name: str) -> tuple[Feed, History]:
    """Take in the records and the feed's inbox, as a night does."""
    run = open_run(workspace, "training", feed=name)
    run_stage(workspace, run.run_id, "take_records")
    run_stage(workspace, run.run_id, "validate", name)
    feed = load_feed(workspace, name)
    with connect(workspace) as database:
        history = load_history(database, Lake(workspace.lake), feed)
    return feed, History(history.recordings, history.labels, history.load)


def query(workspace: Workspace, text: str) -> pd.DataFrame:
    with connect(workspace, search_path="tailwatch") as database:
        return database.frame(text)
