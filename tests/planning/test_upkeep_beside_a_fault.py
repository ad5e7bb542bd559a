"""Whatever upkeep is done beside a standing fault, its alert stays, and nothing unjudged is healthy."""

import os
import random
import re
from contextlib import suppress
from dataclasses import dataclass, field

import pandas as pd
import pytest

from tailwatch.datasets.simulator import simulate
from tailwatch.errors import TailwatchError
from tailwatch.operations.retention import prune_workspace
from tailwatch.orchestration.local_runner import run_training
from tailwatch.stages.training.registry import roll_back
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import feed_names, load_feed, write_feed
from tests import offset_system
from tests.planning.fleet import plan_night
from tests.toy_system import day

SEEDS = int(os.environ.get("UPKEEP_SEEDS", 1))
ALERTS = "SELECT alert_id, tail, position FROM worklist WHERE alert_id IS NOT NULL"
UNFOUNDED = """
    SELECT tail FROM fleet_status s WHERE status = 'healthy' AND (
        silent OR result_status <> 'judged'
        OR (tail, position) IN (SELECT tail, position FROM alerts WHERE status <> 'closed')
        OR NOT EXISTS (
            SELECT FROM (
                SELECT tail, position, observed_at FROM faults WHERE healthy
                UNION ALL SELECT tail, position, observed_at FROM rul_history WHERE rul IS NOT NULL) r
            WHERE (r.tail, r.position, r.observed_at) = (s.tail, s.position, s.last_data_at)))
"""


@dataclass
class Upkeep:
    """Each public method is one thing that people do to a workspace. `fly` delivers the next day's files."""

    site: object
    fly: object
    tail: str
    rng: random.Random
    held_back: dict = field(default_factory=dict)

    def prune(self):
        prune_workspace(self.site.workspace, day(99).date(), feed_names(self.site.workspace))

    def retrain(self):
        run_training(self.site.workspace, seed=self.rng.randrange(99))

    def rollback(self):
        with connect(self.site.workspace) as database, suppress(TailwatchError):
            for name in feed_names(self.site.workspace):
                roll_back(database, load_feed(self.site.workspace, name))

    def rename(self):
        [file] = self.site.workspace.feeds.iterdir()
        file.rename(file.with_suffix(".bak" if file.suffix == ".toml" else ".toml"))

    def late_files(self):
        due, self.held_back = self.held_back, self._intercepted()
        for path, text in due.items():
            self.site.drop(path, text)

    def wrongly_dated_files(self):
        years = self.rng.choice([1, 4])
        for path, text in self._intercepted().items():
            earlier = [
                re.sub(r"\b20\d\d(?=-\d\d-)|(?<=_)20\d\d", lambda year: str(int(year[0]) - years), each)
                for each in (path, text)
            ]
            self.site.drop(*earlier)

    def other_parts_records(self):
        number = self.rng.randrange(10**6)
        rows = {"serial": [f"OFF{number}", f"ON{number}"], "tail": self.tail, "position": f"OTHER{number}"}
        times = {"installed_at": [day(-50), day(-1)], "removed_at": [day(-1), None]}
        self.site.drop(f"records/installations-{number}.csv", pd.DataFrame(rows | times))

    def _intercepted(self):
        """The next day's files that hold the faulty tail, taken back out of the inbox."""
        inbox = self.site.workspace.inbox
        before = set(inbox.rglob("*.csv"))
        self._fly()
        files = [file for file in set(inbox.rglob("*.csv")) - before if file.parent.name != "records"]
        taken = {str(file.relative_to(inbox)): file.read_text() for file in files}
        taken = {path: text for path, text in taken.items() if self.tail in path + text}
        for path in taken:
            (inbox / path).unlink()
        return taken

    def _fly(self):
        if feed_names(self.site.workspace):
            self.fly()


def survives(site, fly, rng, rounds, flying):
    """`flying` is the share of steps that an ordinary day follows."""
    plan_night(site)
    alerts = site.rows(ALERTS)
    assert alerts
    upkeep, done = Upkeep(site, fly, alerts[0][1], rng), []
    steps = [name for name in vars(Upkeep) if not name.startswith("_")] * rounds
    for step in rng.sample(steps, len(steps)):
        # A feed that is away comes back after one more step, so that most upkeep meets a live feed.
        for name in [step] + ["rename"] * (done[-1:] == ["rename"] and step != "rename"):
            getattr(upkeep, name)()
            if rng.random() < flying:
                upkeep._fly()
            plan_night(site)
            done.append(name if name == step else "restore")
            assert set(alerts) <= set(site.rows(ALERTS)), done
            assert site.rows(UNFOUNDED) == [], done
    assert (
        site.rows("SELECT event FROM alert_events WHERE status = 'closed' AND alert_id = %s", alerts[0][0])
        == []
    )


@pytest.mark.parametrize("seed", range(3 * SEEDS))
def test_an_alert_against_a_reference_survives_any_upkeep(site, seed):
    write_feed(site.workspace, "flaps", offset_system.FEED)
    days = iter(range(-60, 0))

    def fly(story="x" * 12):
        offset = next(days)
        site.drop(f"flaps/X{offset}.csv", offset_system.angles("X", story, offset))
        site.drop(f"flaps/Y{offset}.csv", offset_system.angles("Y", "." * 4, offset))

    fly("....")
    fly("xxx")
    survives(site, fly, random.Random(seed), rounds=2, flying=0.7)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("system", ["flight_control", "apu", "bearing"])
def test_a_simulated_fleets_alert_survives_any_upkeep(site, system, seed):
    simulate(site.workspace, aircraft=3, nights=2, seed=seed, systems=[system])
    survives(site, lambda: simulate(site.workspace), random.Random(f"{system} {seed}"), rounds=1, flying=0.4)
