"""`tailwatch check`."""

from pathlib import Path
from typing import Annotated

import typer

from tailwatch.errors import TailwatchError, UnreadableFileError


def check(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    feed: Annotated[str, typer.Option(help="The feed to read it as, or 'records' for a record file.")],
) -> None:
    """Show how a file would be read. Exits with 1 unless it is understood and passes. Stores nothing."""
    from tailwatch.cli.preview import preview_extract, preview_records
    from tailwatch.config.workspace import RECORDS_FOLDER, Workspace
    from tailwatch.stages.ingest.inbox import Arrival
    from tailwatch.storage.feed_files import load_feed
    from tailwatch.storage.stores import DiskStore

    workspace = Workspace.locate()
    arrival = Arrival(str(file.absolute()).lstrip("/"), file.stat().st_size, stamp=None)
    try:
        content = arrival.read(DiskStore(Path("/")))
        if feed == RECORDS_FOLDER:
            preview_records(workspace, content, arrival.path)
        else:
            preview_extract(load_feed(workspace, feed), content, arrival.path)
    except UnreadableFileError as error:
        raise TailwatchError(f"{file} would be quarantined: {error}") from None
