"""Two nights' deliveries for the fault campaign: of the toy system, or of a simulated feed of a real one."""

from dataclasses import dataclass

import pandas as pd

from tailwatch.config.workspace import Settings, Workspace
from tailwatch.datasets.simulator import simulate
from tailwatch.storage.feed_files import write_feed
from tests import toy_system
from tests.toy_system import day, flights

INSTALLATIONS = "serial,tail,position,installed_at,removed_at,removal_reason\n"


@dataclass(frozen=True)
class Fleet:
    feeds: dict[str, bytes]
    """The feeds' files, by name."""
    nights: list[dict]
    """What arrives in the inbox before each night, by path."""


def make_fleet(system, folder):
    scratch = Workspace(folder, Settings()).made()
    nights = _tyres(scratch) if system == "toy" else _simulated(scratch, system)
    return Fleet(contents(scratch.feeds), nights)


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def _simulated(scratch, system):
    simulate(scratch, aircraft=6, nights=2, systems=[system])
    first = contents(scratch.inbox)
    simulate(scratch, nights=1)
    return [first, dict(contents(scratch.inbox).items() - first.items())]


def _tyres(scratch):
    """Two feeds. The second night corrects a file and records a failure, and each night has a bad file."""
    nights = [
        {"records/installations.csv": INSTALLATIONS + rows}
        for rows in ("A,T1,L,2020-01-01,,", f"A,T1,L,2020-01-01,{day(-2)},failure\nB,T1,L,{day(-2)},,")
    ]
    for feed, position in (("left", "L"), ("right", "R")):
        write_feed(scratch, feed, toy_system.FEED)
        for night, files in enumerate(nights):
            for offset in range(-7, -3) if night == 0 else range(-4, 0):
                rows = flights(days=[offset], position=position, tread=4, seed=10 * night - offset)
                soft = (rows["tail"] == "T2") & (offset > -3)
                files[f"{feed}/{offset + 9}.csv"] = rows.assign(pressure=rows["pressure"].mask(soft, 8))
            files[f"{feed}/z-bad-{night}.csv"] = pd.DataFrame({"night": [night]})
    return nights
