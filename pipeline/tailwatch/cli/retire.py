"""`tailwatch feeds retire`."""

from typing import Annotated

import typer


def retire(
    name: Annotated[str, typer.Argument(help="The feed. Its file may have gone already.")],
    note: Annotated[str | None, typer.Option(help="Why. Kept with your name and the time.")] = None,
) -> None:
    """End a feed on purpose, and close its alerts. Its history stays."""
    from tailwatch.config.workspace import Workspace
    from tailwatch.operations.retirement import retire_feed

    typer.echo(retire_feed(Workspace.open(), name, note))
