"""The present, which in a simulated workspace may lie ahead of the clock."""

import json
from datetime import UTC, datetime, timedelta

from tailwatch.config.workspace import Workspace

_CLOCKS_AHEAD = timedelta(days=1)
"""A local time that was read as UTC can be ahead of the clock by less than this."""


def latest_possible(workspace: Workspace) -> datetime:
    """The latest time that a recording or a record can have."""
    now, file = datetime.now(UTC), workspace.home / "simulation.json"
    if file.exists():
        simulation = json.loads(file.read_text())
        flown = timedelta(days=max(simulation["nights"].values(), default=0))
        now = max(now, datetime.fromisoformat(simulation["first_night"]) + flown)
    return now + _CLOCKS_AHEAD
