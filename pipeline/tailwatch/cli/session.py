"""The workspace and database of a command. `--help` imports neither's libraries."""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tailwatch.config.workspace import Workspace
    from tailwatch.storage.database import Database


def open_workspace() -> Workspace:
    from tailwatch.config.workspace import Workspace

    return Workspace.open()


def open_database(search_path: str = "tailwatch_store") -> AbstractContextManager[Database]:
    from tailwatch.storage.database import connect

    return connect(open_workspace(), search_path)
