"""`tailwatch models`."""

from typing import Annotated

import typer

from tailwatch.cli.session import open_database, open_workspace
from tailwatch.cli.tables import print_rows
from tailwatch.errors import TailwatchError

_CHECKS = "SELECT * FROM tailwatch.gate_checks WHERE model_version = ANY(%s::integer[]) ORDER BY place"

app = typer.Typer(
    help="List model versions, read their cards, and choose the live one.", no_args_is_help=True
)


@app.command("list")
def list_models(feed: Annotated[str | None, typer.Argument(help="Every feed, if left out.")] = None) -> None:
    """Each version, and what the gate made of it."""
    with open_database() as database:
        rows = database.rows(
            """SELECT feed, model_version, live, model_kind, effective_at, passed_gate, verdict
               FROM tailwatch.models WHERE feed = coalesce(%s, feed) ORDER BY feed, model_version""",
            [feed],
        )
    if feed and not rows:
        from tailwatch.storage.feed_files import load_feed

        load_feed(open_workspace(), feed)  # Names the feeds that there are, if this is not one.
    print_rows(["feed", "version", "live", "kind", "trained_at", "passed_gate", "verdict"], rows)


@app.command()
def card(
    feed: str,
    version: Annotated[
        int | None, typer.Argument(min=1, max=2**31 - 1, help="The live one, if left out.")
    ] = None,
) -> None:
    """A version's data, split, figures, calibration and most influential sensors."""
    from tailwatch.cli.model_card import print_card, print_checks
    from tailwatch.stages.report.model_cards import read_cards

    with open_database() as database:
        versions = database.column(
            """SELECT model_version FROM tailwatch.models
               WHERE feed = %s AND coalesce(model_version = %s, live)""",
            [feed, version],
        )
        cards = read_cards(database, versions)
        checks = database.rows(_CHECKS, [versions])
    if not cards:
        lacking = f"model version {version}" if version else "live model"
        raise TailwatchError(f"{feed} has no {lacking}. See `tailwatch models list`.")
    print_card(*cards)
    print_checks(checks)


@app.command()
def promote(feed: str, version: int) -> None:
    """Make a version live, whatever the gate said. The next night scores with it."""
    _change_live(feed, version)


@app.command()
def rollback(feed: str) -> None:
    """Return to the version that the live one replaced."""
    _change_live(feed, None)


def _change_live(name: str, version: int | None) -> None:
    from tailwatch.stages.training.registry import make_live, roll_back
    from tailwatch.storage.feed_files import load_feed

    feed = load_feed(open_workspace(), name)
    with open_database() as database:
        database.lock(f"feed {name}")
        if version is None:
            version = roll_back(database, feed)
        else:
            make_live(database, feed, version, "promote")
    print(f"{name}: version {version} is live.")
