"""What is trended of an engine: every channel that shows its health."""

from typing import TYPE_CHECKING

from tailwatch.config.feed import Feed
from tailwatch.systems.declaration import Trended

if TYPE_CHECKING:
    import pandas as pd

    from tailwatch.systems.history import History


def engine_trends(feed: Feed) -> Trended:
    parameters = {
        name: each
        for name, each in feed.channels.items()
        if not (each.condition or each.discrete or each.role == "none")
    }
    return Trended(
        "engine", parameters, [name for name, each in feed.channels.items() if each.condition], _figures
    )


def _figures(history: History) -> pd.DataFrame:
    from tailwatch.systems.engine.flights import EngineFlights

    flights = EngineFlights.load(history, history.recordings["part"].notna())
    return flights.samples.assign(clock=flights.lives["clock"], life=flights.lives["life"])
