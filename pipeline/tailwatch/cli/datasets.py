"""`tailwatch import` and `tailwatch simulate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tailwatch.datasets.importers import KINDS

if TYPE_CHECKING:
    from tailwatch.datasets.delivery import Delivery


def import_set(
    kind: Annotated[str, typer.Argument(help=f"One of {', '.join(KINDS)}.")],
    path: Annotated[Path, typer.Argument(exists=True, help="The set, in its publisher's layout.")],
) -> None:
    """Turn a public data set into a feed, extracts and records."""
    from tailwatch.config.workspace import Workspace
    from tailwatch.datasets.importers import import_public_set

    _announce(import_public_set(Workspace.open(), kind, path))


def simulate(
    aircraft: Annotated[
        int | None, typer.Option(min=1, max=5000, help="6 at first; later, as many as before.")
    ] = None,
    nights: Annotated[int, typer.Option(min=1, max=1000)] = 1,
    seed: Annotated[int | None, typer.Option(min=0, help="0 at first; later, the same as before.")] = None,
    system: Annotated[list[str] | None, typer.Option(help="Only this system. May be repeated.")] = None,
) -> None:
    """Write a simulated fleet's feeds, records and extracts. A second call adds the next nights."""
    from tailwatch.config.workspace import Workspace
    from tailwatch.datasets import simulator

    _announce(
        simulator.simulate(Workspace.open(), aircraft=aircraft, nights=nights, seed=seed, systems=system)
    )


def _announce(delivery: Delivery) -> None:
    from tailwatch.wording import counted

    feeds = f" for {', '.join(sorted(delivery.feeds))}" if delivery.feeds else ""
    print(
        f"Wrote {counted(delivery.files, 'file')}{feeds} to {delivery.workspace.inbox}. Next: tailwatch run"
    )
