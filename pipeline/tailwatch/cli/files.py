"""`tailwatch files`: what a person decides about a file."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from tailwatch.cli.session import open_database, open_workspace

if TYPE_CHECKING:
    from tailwatch.operations.file_decisions import NamedFile
    from tailwatch.stages.context import Context

app = typer.Typer(help="Withdraw, reinstate, dismiss or confirm a file.", no_args_is_help=True)

_WHERE = "In its feed's folder, in the inbox, or in full."
Paths = Annotated[list[str], typer.Argument(metavar="PATH...", help=_WHERE)]
Feed = Annotated[
    str | None, typer.Option(help="Its feed, or 'records'. Needed where several have that path.")
]
Note = Annotated[str | None, typer.Option(help="Why. Kept with your name and the time, in file_events.")]


@app.command()
def withdraw(
    paths: Paths,
    feed: Feed = None,
    note: Note = None,
    file_id: Annotated[
        int | None, typer.Option(min=1, help="An earlier delivery under that name, from the view files.")
    ] = None,
) -> None:
    """Take an accepted file out of use, as if it had never come."""
    from tailwatch.operations import withdrawal

    _decide(partial(withdrawal.withdraw, file_id=file_id), paths, feed, note)


@app.command()
def reinstate(paths: Paths, feed: Feed = None, note: Note = None) -> None:
    """Bring back a file that was withdrawn or dismissed."""
    from tailwatch.operations import withdrawal

    _decide(withdrawal.reinstate, paths, feed, note)


@app.command()
def dismiss(paths: Paths, feed: Feed = None, note: Note = None) -> None:
    """Take a quarantined or held file off the report."""
    from tailwatch.operations import held_files

    _decide(held_files.dismiss, paths, feed, note)


@app.command()
def confirm(path: Annotated[str, typer.Argument(help=_WHERE)], feed: Feed = None, note: Note = None) -> None:
    """Let a file that was held back as doubtful take effect."""
    from tailwatch.config.workspace import RECORDS_FOLDER
    from tailwatch.operations.file_decisions import open_action, take_file
    from tailwatch.operations.held_files import confirm_extract, confirm_file

    workspace = open_workspace()
    with open_database() as database:
        file = take_file(workspace, database, path, feed)
        if file.feed == RECORDS_FOLDER:
            outcome = confirm_file(open_action(workspace, database, file.feed), file.path, note)
        else:
            with database.transaction():
                outcome = confirm_extract(open_action(workspace, database, file.feed), file, note)
    typer.echo(outcome)


def _decide(
    decision: Callable[[Context, NamedFile, str | None], str],
    paths: list[str],
    feed: str | None,
    note: str | None,
) -> None:
    """All of the files, or none."""
    from tailwatch.operations.file_decisions import open_action, take_file

    workspace = open_workspace()
    with open_database() as database:
        files = {str(file): file for file in (take_file(workspace, database, path, feed) for path in paths)}
        with database.transaction():
            outcomes = [
                decision(open_action(workspace, database, each.feed), each, note) for each in files.values()
            ]
    typer.echo("\n".join(outcomes))
