"""Importers of the public data sets: a module per kind, each with `deliver(path, delivery)`."""

import importlib
from pathlib import Path
from typing import TYPE_CHECKING

from tailwatch.errors import TailwatchError

if TYPE_CHECKING:
    from tailwatch.config.workspace import Workspace
    from tailwatch.datasets.delivery import Delivery

KINDS = ("cmapss", "ncmapss", "zema", "dashlink", "ims", "femto")


def import_public_set(workspace: Workspace, kind: str, path: Path) -> Delivery:
    from tailwatch.datasets.delivery import Delivery

    if kind not in KINDS:
        raise TailwatchError(f"{kind!r} is not a kind of data set. Kinds: {', '.join(KINDS)}.")
    delivery = Delivery(workspace)
    importlib.import_module(f"{__name__}.{kind}").deliver(path.absolute(), delivery)
    return delivery
