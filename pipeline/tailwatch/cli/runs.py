"""`tailwatch run`, `train` and `retry`."""

from datetime import datetime
from typing import Annotated

import typer

from tailwatch.cli.session import open_workspace


def run(
    as_of: Annotated[
        datetime | None,
        typer.Option(formats=["%Y-%m-%d"], help="Use only what was observed by the end of this day (UTC)."),
    ] = None,
    train: Annotated[bool, typer.Option(help="Train the feeds that are due.")] = True,
) -> None:
    """Run one night, without a scheduler."""
    from tailwatch.cli.night_summary import print_night_summary
    from tailwatch.orchestration.local_runner import run_night

    workspace = open_workspace()
    try:
        run_night(workspace, as_of=as_of.date() if as_of else None, train=train)
    except KeyboardInterrupt:
        typer.echo("Interrupted. What was finished is kept, and the next run does the rest.", err=True)
        raise
    print_night_summary(workspace)


def train(
    feed: Annotated[str | None, typer.Argument(help="Every feed, if left out.")] = None,
    tune: Annotated[bool, typer.Option("--tune", help="Search for better settings first.")] = False,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1)] = 0,
) -> None:
    """Take in what is new, train, and apply the gate. Publishes no results."""
    from tailwatch.orchestration.local_runner import run_training

    run_training(open_workspace(), feed, tune=tune, seed=seed)


def retry(
    feed: Annotated[
        str | None, typer.Argument(help="A feed, or 'records'. All of them, if left out.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Also the accepted files still in the inbox.")
    ] = False,
) -> None:
    """Read quarantined files again. The next night scores what passes."""
    from tailwatch.orchestration.local_runner import run_retry

    run_retry(open_workspace(), feed, everything=everything)
