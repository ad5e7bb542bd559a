"""`tailwatch feeds`: drafting, listing and retiring feeds, and accepting a change in their input."""

from pathlib import Path
from typing import Annotated, Any

import typer

from tailwatch.cli.alerts import call_function
from tailwatch.cli.session import open_workspace
from tailwatch.errors import TailwatchError, UnreadableFileError
from tailwatch.wording import counted

app = typer.Typer(help="Draft, list and retire feeds.", no_args_is_help=True)

_REVIEW = """Review it before the first night:
  - remove the channels that you do not need, and check each unit
  - give channels a `range` of what is physically possible; samples outside it are masked
  - mark `condition = true` those that describe the operating point, such as altitude or air temperature
  - for engines and APUs, set operating limits to forecast towards, such as `low_limit = 0` for EGT margin
  - for inspections to name faults, list each component's states under [components.NAME], healthy first
  - set [layout] timezone if times without a zone are not UTC"""


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="Names the feed's file and its folder in the inbox.")],
    system: Annotated[str, typer.Option(help="engine, hydraulic, apu, flight_control or bearing.")],
    sample: Annotated[
        Path, typer.Option("--from", exists=True, dir_okay=False, help="One of your extracts.")
    ],
    encoding: Annotated[
        str | None, typer.Option(help="The sample's encoding. Otherwise it is found.")
    ] = None,
) -> None:
    """Draft a feed from a sample extract."""
    from tailwatch.configuration import explained
    from tailwatch.operations.drafting import draft_feed
    from tailwatch.readers.limits import MAX_BYTES
    from tailwatch.storage.feed_files import file_of, write_draft

    workspace = open_workspace()
    file = file_of(workspace, name)
    if file.exists():
        raise TailwatchError(f"{file} exists already: edit it, or choose another name.")
    with sample.open("rb") as source:
        content = source.read(MAX_BYTES + 1)
    try:
        with explained("--encoding"):
            table = draft_feed(content, sample.name, system, encoding)
    except UnreadableFileError as error:
        raise TailwatchError(f"{sample}: {error}") from None

    outcome = _tried(name, table, content, sample.name)
    write_draft(workspace, name, table)

    typer.echo(f"Drafted {file} with the channels {', '.join(table['channels'])}.")
    if position := table.get("layout", {}).get("position"):
        typer.echo(
            f"No column seems to give the position, so all is taken for position {position}. "
            "If one does, name it in [layout.aliases] position."
        )
    if positions := table.get("layout", {}).get("positions"):
        typer.echo(
            f"Each row holds the positions {', '.join(positions)}. "
            "The installation records must call them that too."
        )
    if conditions := [name for name, channel in table["channels"].items() if channel.get("condition")]:
        typer.echo(f"Marked as conditions: {', '.join(conditions)}.")
    typer.echo(f"{outcome}\n{_REVIEW}")
    typer.echo(
        f"Then run `tailwatch check {sample} --feed {name}`, and put extracts in {workspace.inbox / name}."
    )


def _tried(name: str, table: dict[str, Any], content: bytes, path: str) -> str:
    """What comes of reading the sample with its draft."""
    from tailwatch.stages.ingest.extracts.extract import read_extract
    from tailwatch.stages.ingest.unused import in_words
    from tailwatch.storage.feed_files import parse_feed

    try:
        contents = read_extract(content, path, parse_feed(name, table))
    except TailwatchError as error:
        return f"It needs more before it reads the sample: {str(error).removeprefix('feed: ')}"
    reasons = contents.recordings["unusable"].dropna()
    usable = counted(len(contents.recordings) - len(reasons), "usable recording")
    set_aside = f" Set aside: {reasons.iloc[0]}" if len(reasons) else ""
    outcome = f"The sample reads as {usable} from {counted(contents.rows, 'row')}.{set_aside}"
    if left_out := [each for each in contents.unused if each.kind == "column"]:
        outcome += (
            f"\nLeft out as constants, counters, identifiers, text or private: {in_words(left_out)}. "
            "Add any that you need to [channels]."
        )
    return outcome


@app.command("list")
def list_feeds() -> None:
    """List the feeds, and what is wrong with any of them."""
    from tailwatch.storage.feed_files import feed_names, load_feed

    workspace = open_workspace()
    names, broken = feed_names(workspace), False
    if not names:
        typer.echo(f"No feeds in {workspace.feeds}. Draft one with `tailwatch feeds new`.")
    for name in names:
        try:
            feed = load_feed(workspace, name)
            about = f"{feed.system}, {len(feed.channels)} channels{', simulated' * feed.simulated}"
        except TailwatchError as error:
            about, broken = f"cannot be used: {error}", True
        typer.echo(f"{name:<{max(map(len, names))}}  {about}")
    if broken:
        raise typer.Exit(1)


@app.command()
def retire(
    name: Annotated[str, typer.Argument(help="The feed. Its file may have gone already.")],
    note: Annotated[str | None, typer.Option(help="Why. Kept with your name and the time.")] = None,
) -> None:
    """End a feed on purpose, and close its alerts. Its history stays."""
    from tailwatch.operations.retirement import retire_feed

    typer.echo(retire_feed(open_workspace(), name, note))


@app.command()
def accept(
    name: Annotated[str, typer.Argument(help="The feed that the notice names.")],
    note: Annotated[str, typer.Option(help="Why the change is real. Kept with your name and the time.")],
) -> None:
    """Say that a change on most of the fleet is real, so that its results count."""
    call_function("accept_input_change", feed=name, note=note)
