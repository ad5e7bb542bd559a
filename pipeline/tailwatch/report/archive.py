"""The reports written so far: a folder per night."""

from tailwatch.workspace import Workspace

PAGE = "index.html"


def latest_report(workspace: Workspace) -> str | None:
    """Where the page of the latest night is."""
    return max(map(str, workspace.reports.glob(f"????-??-??/{PAGE}")), default=None)
