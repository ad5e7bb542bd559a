"""The reports written so far: a folder for each night, on disk or on S3."""

import re
from datetime import date

from tailwatch.config.workspace import Workspace
from tailwatch.storage.stores import open_store

PAGE = "index.html"
SUMMARY = "summary.txt"
CSV = "worklist.csv"
XLSX = "worklist.xlsx"

MEDIA_TYPES = {
    PAGE: "text/html",
    CSV: "text/csv",
    XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

_PAGE_KEY = re.compile(rf"(\d{{4}}-\d\d-\d\d)/{re.escape(PAGE)}")


class Archive:
    def __init__(self, workspace: Workspace) -> None:
        self._store = open_store(workspace.reports)

    def nights(self) -> list[str]:
        """The dates that have a page, latest first."""
        pages = (_PAGE_KEY.fullmatch(each.key) for each in self._store.list())
        return sorted((page[1] for page in pages if page), reverse=True)

    def write(self, night: date, name: str, content: bytes) -> None:
        self._store.write(f"{night}/{name}", content)

    def read(self, night: date, name: str) -> bytes:
        return self._store.read(f"{night}/{name}")

    def locate(self, night: date | str) -> str:
        return self._store.locate(f"{night}/{PAGE}")


def latest_report(workspace: Workspace) -> str | None:
    """The path or s3:// URL of the latest night's page."""
    archive = Archive(workspace)
    return next(map(archive.locate, archive.nights()), None)
