"""`tailwatch import` and `tailwatch simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tailwatch.cli.session import open_workspace
from tailwatch.datasets.importers import KINDS
from tailwatch.wording import counted

if TYPE_CHECKING:
    from tailwatch.datasets.delivery import Delivery


def import_set(
    kind: Annotated[str, typer.Argument(help=f"One of {', '.join(KINDS)}.")],
    path: Annotated[Path, typer.Argument(exists=True, help="The set, in its publisher's layout.")],
) -> None:
    """Turn a public data set into a feed, extracts and records."""
    from tailwatch.datasets.importers import import_public_set

    _announce(import_public_set(open_workspace(), kind, path))


def simulate(
    aircraft: Annotated[
        int | None, typer.Option(min=1, max=5000, help="6 at first; later, as many as before.")
    ] = None,
    nights: Annotated[int, typer.Option(min=1, max=1000)] = 1,
    seed: Annotated[int | None, typer.Option(min=0, help="0 at first; later, the same as before.")] = None,
    system: Annotated[
        list[str] | None,
        typer.Option(
            help="Only this system, or cruise for the fleet that shows engine trends. May be repeated."
        ),
    ] = None,
) -> None:
    """Write a simulated fleet's feeds, records and extracts. A second call adds the next nights."""
    from tailwatch.datasets import simulator

    _announce(
        simulator.simulate(open_workspace(), aircraft=aircraft, nights=nights, seed=seed, systems=system)
    )


def _announce(delivery: Delivery) -> None:

    feeds = f" for {', '.join(sorted(delivery.feeds))}" if delivery.feeds else ""
    print(
        f"Wrote {counted(delivery.files, 'file')}{feeds} to {delivery.workspace.inbox}. Next: tailwatch run"
    )
