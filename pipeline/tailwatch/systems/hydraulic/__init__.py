"""Hydraulic systems: the state of each component, from one load cycle."""

from tailwatch.bundled import bundled_folder
from tailwatch.config.alerting import Alerting
from tailwatch.config.feed import Feed
from tailwatch.errors import TailwatchError
from tailwatch.systems.declaration import System, lazy_method
from tailwatch.systems.hydraulic.cycle import DURATION, resample_cycle
from tailwatch.systems.hydraulic.settings import HydraulicSettings


def _check_feed(feed: Feed) -> None:
    if DURATION in feed.channels:
        raise TailwatchError(f"channel {DURATION!r}: Tailwatch measures that itself; give it another name")
    if all(channel.condition or channel.discrete for channel in feed.channels.values()):
        raise TailwatchError("every channel is a condition or a discrete; at least one must describe health")


SYSTEM = System(
    settings=HydraulicSettings,
    method=lazy_method("tailwatch.systems.hydraulic.method:HydraulicMethod"),
    resample=resample_cycle,
    suite=bundled_folder("expectations") / "hydraulic.json",
    check_feed=_check_feed,
    alerts=Alerting(ata_chapter="29", action="Test the component, and check the fluid and the filters."),
)
