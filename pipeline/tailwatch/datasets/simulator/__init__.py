"""A simulated fleet: a module per system, and `cruise`. Each has `deliver(fleet, nights, delivery)`."""

import importlib
import json
from collections.abc import Sequence
from typing import Any

import pandas as pd

from tailwatch.config.workspace import Workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.fleet import Fleet
from tailwatch.datasets.simulator.planning import deliver_plans
from tailwatch.errors import TailwatchError
from tailwatch.systems import builtin_systems


def simulate(
    workspace: Workspace,
    aircraft: int | None = None,
    nights: int = 1,
    seed: int | None = None,
    systems: Sequence[str] | None = None,
) -> Delivery:
    """The first call's nights end yesterday. Each later call goes on from where the last one stopped."""
    known = [*builtin_systems(), "cruise"]
    if unknown := set(systems or ()) - set(known):
        raise TailwatchError(f"No such system: {', '.join(sorted(unknown))}. Systems: {', '.join(known)}.")
    file = workspace.home / "simulation.json"
    first_night = pd.Timestamp.now("UTC").normalize() - pd.Timedelta(days=nights)
    fresh = {
        "aircraft": aircraft or 6,
        "seed": seed or 0,
        "first_night": first_night.isoformat(),
        "nights": {},
    }
    state: dict[str, Any] = json.loads(file.read_text()) if file.exists() else fresh
    for name, asked in (("aircraft", aircraft), ("seed", seed)):
        if asked not in (None, state[name]):
            raise TailwatchError(
                f"This workspace's fleet has --{name} {state[name]}. Use another workspace for {asked}."
            )
    fleet = Fleet(state["aircraft"], state["seed"], pd.Timestamp(str(state["first_night"])))
    delivery = Delivery(workspace)
    for system in systems or list(state["nights"]) or known:
        done = state["nights"].get(system, 0)
        importlib.import_module(f"{__name__}.{system}").deliver(fleet, range(done, done + nights), delivery)
        state["nights"][system] = done + nights
        file.write_text(json.dumps(state, indent=2))
    deliver_plans(fleet, max(state["nights"].values()), delivery)
    return delivery
