"""Flight-control servos, from quick access recorder (QAR) extracts."""

from typing import TYPE_CHECKING

from tailwatch.bundled import bundled_folder
from tailwatch.feeds.feed import Feed
from tailwatch.systems.declaration import System
from tailwatch.systems.flight_control.conditioning import resample
from tailwatch.systems.flight_control.settings import Settings, check_feed, usual_roles

if TYPE_CHECKING:
    from tailwatch.systems.method import Method


def _method(feed: Feed) -> "Method":
    from tailwatch.systems.flight_control.method import ServoMonitoring

    return ServoMonitoring(feed)


SYSTEM = System(
    settings=Settings,
    method=_method,
    resample=resample,
    suite=bundled_folder("expectations") / "flight_control.json",
    uses_history=True,
    check_feed=check_feed,
    draft=lambda names: {"model": usual_roles(names)},
)
