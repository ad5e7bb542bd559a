"""A workspace as its users handle it: they drop files, run nights and ask in SQL."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd

from tailwatch.orchestration.local_runner import run_night
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import write_feed
from tailwatch.storage.stores import open_store
from tests import toy_system

REPOSITORY = Path(__file__).parents[1]
RUN_COLUMNS = ["run_id", "file_id", "recording_id", "seen_at", "model_version"]


class Site:
    def __init__(self, workspace):
        self.workspace = workspace

    def toy_feed(self, name="tyres", **tables):
        return write_feed(self.workspace, name, toy_system.FEED | tables)

    def drop(self, path, content):
        """Put a frame (as CSV), text or bytes into the inbox."""
        if isinstance(content, pd.DataFrame):
            content = content.to_csv(index=False)
        inbox = open_store(self.workspace.inbox)
        inbox.write(path, content.encode() if isinstance(content, str) else content)
        return Path(inbox.locate(path))

    def with_settings(self, **settings):
        return Site(replace(self.workspace, settings=self.workspace.settings.model_copy(update=settings)))

    def tables(self):
        """What users see, less the numbers and times of the runs that brought it about."""
        seen = {}
        for view in ("rul", "rul_history", "faults", "fleet_status", "files", "problems", "installations"):
            rows = self.frame(f"SELECT * FROM {view}").drop(columns=RUN_COLUMNS, errors="ignore")
            seen[view] = sorted(rows.to_csv(index=False, float_format="%.6g").splitlines())
        return seen

    def night(self, **options):
        run_night(self.workspace, **options)

    def frame(self, query, *parameters):
        with connect(self.workspace, search_path="tailwatch") as database:
            return database.frame(query, parameters or None)

    def rows(self, query, *parameters):
        with connect(self.workspace, search_path="tailwatch") as database:
            return [tuple(row) for row in database.rows(query, parameters or None)]

    def value(self, query, *parameters):
        [(value,)] = self.rows(query, *parameters)
        return value

    def command(self, *arguments):
        """Run `tailwatch` as a process of its own, with the toy system importable."""
        command = [sys.executable, "-m", "tailwatch", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, cwd=REPOSITORY, check=False)
