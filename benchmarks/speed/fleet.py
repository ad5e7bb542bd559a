"""A simulated fleet with trained models, whose nights are delivered one at a time."""

import importlib
import shutil
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import date
from multiprocessing import get_context
from pathlib import Path

import pandas as pd

from benchmarks.speed.history import repeat_last_night
from tailwatch.config.workspace import Workspace
from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.fleet import Fleet
from tailwatch.datasets.simulator.planning import deliver_plans
from tailwatch.orchestration.local_runner import run_night
from tailwatch.stages.ingest import stage
from tailwatch.storage.database import connect
from tailwatch.systems import builtin_systems

_NIGHTS_BACK = 400
_CHEAP_SYSTEM = "engine"


@dataclass
class Site:
    workspace: Workspace
    fleet: Fleet
    night: int = 0
    """The last one delivered."""

    @classmethod
    def trained(cls, workspace: Workspace, aircraft: int) -> Site:
        """On the simulator's past alone."""
        first_night = pd.Timestamp.now("UTC").normalize() - pd.Timedelta(days=_NIGHTS_BACK)
        site = cls(workspace, Fleet(aircraft, 0, first_night))
        site._deliver({name: range(int(name == _CHEAP_SYSTEM)) for name in builtin_systems()})
        apart(site._take_in, train=True)
        return site

    @property
    def day(self) -> date:
        return self.fleet.day(self.night).date()

    def extracts(self) -> list[Path]:
        return sorted(file for folder in self._folders() for file in folder.rglob("*") if file.is_file())

    def deliver_next_night(self) -> None:
        self.night += 1
        self._deliver(dict.fromkeys(builtin_systems(), range(self.night, self.night + 1)))

    def store_nights_up_to(self, last: int) -> None:
        """The engines' nights are simulated and scored. The other feeds repeat their last night's rows."""
        with connect(self.workspace) as database:
            repeat_last_night(database, last - self.night, except_system=_CHEAP_SYSTEM)
        first, self.night = self.night + 1, last
        self._deliver({_CHEAP_SYSTEM: range(first, last + 1)})
        apart(self._take_in, train=False)
        with connect(self.workspace) as database:
            # What autovacuum and the checkpointer would have done by day.
            database.execute("VACUUM ANALYZE")
            database.execute("CHECKPOINT")

    def clear_inbox(self) -> None:
        for folder in self._folders():
            shutil.rmtree(folder)

    def _folders(self) -> list[Path]:
        return list(Path(str(self.workspace.inbox)).glob("sim-*"))

    def _deliver(self, nights: dict[str, range]) -> None:
        self.clear_inbox()
        with ProcessPoolExecutor(self.workspace.settings.workers, get_context("fork")) as pool:
            list(pool.map(self._simulate, nights, nights.values()))
        deliver_plans(self.fleet, self.night + 1, Delivery(self.workspace))

    def _simulate(self, system: str, nights: range) -> None:
        simulator = importlib.import_module(f"tailwatch.datasets.simulator.{system}")
        simulator.deliver(self.fleet, nights, Delivery(self.workspace))

    def _take_in(self, train: bool) -> None:
        if not train:
            # A lake object for each night's file, as the nights themselves would have left.
            stage.BATCH_BYTES = 1
        run_night(self.workspace, as_of=self.day, train=train)


def apart[Result](work: Callable[..., Result], *arguments: object, **options: object) -> Result:
    """In another process. A timed command's peak memory would count this one's."""
    with ProcessPoolExecutor(1, get_context("fork")) as pool:
        return pool.submit(work, *arguments, **options).result()
