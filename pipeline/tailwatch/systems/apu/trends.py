"""What is trended of an APU: how long each start takes, and how hot it gets."""

from tailwatch.config.feed import Channel, Feed
from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.declaration import Trended

_ROLES = {"start_time": "start_time", "peak_egt": "egt"}


def start_trends(feed: Feed) -> Trended:
    """The peak EGT takes its unit and its limits from the EGT channel."""
    parameters = {"start_time": Channel(unit="s", title="Start time")}
    if egt := feed.channels.get(ApuSettings(**feed.model).roles.egt):
        parameters["peak_egt"] = egt.model_copy(update={"title": "Peak EGT"})
    conditions = [name for name, channel in feed.channels.items() if channel.condition]
    names = [*parameters, *conditions]
    return Trended(
        "start trend",
        parameters,
        conditions,
        lambda history: history.measured(history.recordings.index, names),
        _ROLES,
    )
