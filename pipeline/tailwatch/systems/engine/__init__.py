"""Engines: remaining life in cycles, from a row of readings per flight."""

from tailwatch.bundled import bundled_folder
from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.systems.declaration import System, lazy_method
from tailwatch.systems.engine.advice import ALERTS
from tailwatch.systems.engine.drafting import usual_conditions
from tailwatch.systems.engine.settings import EngineSettings
from tailwatch.systems.engine.trends import engine_trends


def _check_feed(feed: Feed) -> None:
    if any(name.casefold() == "cycle" for name in feed.channels):
        raise TailwatchError("`cycle` is a column of every engine extract: take it out of [channels].")
    if all(channel.condition for channel in feed.channels.values()):
        raise TailwatchError("every channel is a condition: add the sensors that show an engine's wear.")


SYSTEM = System(
    settings=EngineSettings,
    method=lazy_method("tailwatch.systems.engine.method:EngineMethod"),
    counters=("cycle",),
    suite=bundled_folder("expectations") / "engine.json",
    uses_history=True,
    trended=engine_trends,
    target_settings=("horizon",),
    check_feed=_check_feed,
    draft_conditions=usual_conditions,
    alerts=ALERTS,
    one_alert_per_part=True,
)
