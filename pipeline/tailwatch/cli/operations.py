"""`tailwatch setup`, `doctor`, `backup`, `restore` and `prune`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from tailwatch.cli.session import open_workspace


def setup() -> None:
    """Install PostgreSQL's server if it is missing, with conda, apt or brew."""
    from tailwatch.config.workspace import Workspace
    from tailwatch.operations.servers.setup import set_up_postgres

    print(f"PostgreSQL: {set_up_postgres(Workspace.locate())}")


def doctor(
    thorough: Annotated[
        bool, typer.Option("--thorough", help="Also check every lake object's checksum.")
    ] = False,
    repair: Annotated[
        bool, typer.Option("--repair", help="First make the database's views and routines afresh.")
    ] = False,
) -> None:
    """Check the database, storage, feeds, models and Airflow."""
    from tailwatch.operations.doctor import diagnose, repair_schema

    if repair:
        repair_schema(open_workspace())
    levels = set()
    for found in diagnose(open_workspace(), thorough=thorough):
        print(f"{found.level:<8}{found.subject}: {found.message}", flush=True)
        levels.add(found.level)
    raise typer.Exit(1 if "PROBLEM" in levels else 0)


def backup(folder: Annotated[Path, typer.Argument(file_okay=False)]) -> None:
    """Copy the database, feeds, lake and reports into a folder."""
    from tailwatch.operations.backup import back_up

    back_up(open_workspace(), folder.absolute())
    print(f"Backed up to {folder}.")


def restore(folder: Annotated[Path, typer.Argument(exists=True, file_okay=False)]) -> None:
    """Fill a new workspace from a backup."""
    from tailwatch.operations.backup import restore_backup

    workspace = open_workspace()
    restore_backup(workspace, folder.absolute())
    print(f"Restored into {workspace.home}.")


def prune(
    before: Annotated[datetime, typer.Option(formats=["%Y-%m-%d"], help="Keep everything from this day on.")],
    samples_of: Annotated[
        list[str] | None,
        typer.Option(help="Also drop this feed's old samples from the lake. May be repeated."),
    ] = None,
) -> None:
    """Remove old reports and Airflow logs, and lake objects that nothing needs. Results stay."""
    from tailwatch.operations.retention import prune_workspace

    print(prune_workspace(open_workspace(), before.date(), samples_of or ()))
