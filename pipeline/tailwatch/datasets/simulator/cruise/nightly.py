"""The feed sim-cruise: a second aircraft type, with a year of reports behind it and no failure on record."""

from typing import Any

import pandas as pd

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.cruise.airline import Airline, Event
from tailwatch.datasets.simulator.cruise.flying import fly
from tailwatch.datasets.simulator.cruise.records import PART_NUMBER
from tailwatch.datasets.simulator.fleet import Fleet, channel
from tailwatch.datasets.simulator.planning import planned_visits

FEED = "sim-cruise"
_PAST_DAYS = 365
_EVENTS = (
    Event("bleed valve", (4, 0), _PAST_DAYS - 210, 15, mended_on=_PAST_DAYS - 190),
    Event("swap", (1, 0), _PAST_DAYS - 100, other_place=(5, 1)),
    Event("turbine distress", (1, 0), _PAST_DAYS - 75, 34, days_to_grow=105),
    Event("TAT probe", (3, 0), _PAST_DAYS - 12, 4, mended_on=_PAST_DAYS + 25),
    Event("EGT probe", (2, 1), _PAST_DAYS - 9, -18, mended_on=_PAST_DAYS + 20),
)
_WORN_ENGINE = {(0, 1): 21.0}
_SPARES_PER_AIRCRAFT = 0.2


def _of_each_engine(name: str, unit: str, **more: object) -> dict[str, object]:
    return {name: channel(unit, aliases=[f"{name}_{{position}}"], **more)}


_TABLE: dict[str, Any] = {
    "system": "engine",
    "simulated": True,
    "layout": {
        "positions": ["1", "2"],
        "aliases": {"cycle": ["CSN_{position}"], "serial": ["ESN_{position}"]},
    },
    "channels": {
        "ALT": channel("ft", condition=True),
        "MACH": channel("", condition=True),
        "TAT": channel("degC", condition=True),
        "ANTI_ICE": {"discrete": True, "condition": True},
        **_of_each_engine("N1", "%", condition=True),
        **_of_each_engine("EGT", "degC"),
        **_of_each_engine("N2", "%"),
        **_of_each_engine("FF", "kg/h", title="fuel flow"),
        **_of_each_engine("VIB", "", title="fan vibration"),
        **_of_each_engine("OILP", "psi", title="oil pressure"),
        **_of_each_engine("OILT", "degC", title="oil temperature"),
        **_of_each_engine("EGTM", "delta_degC", title="EGT margin", low_limit=0),
    },
}


def deliver(fleet: Fleet, nights: range, delivery: Delivery) -> None:
    """The whole span is flown afresh each time, which gives the earlier days as they were."""
    airline = _airline(fleet, nights.stop)
    flown = fly(airline)
    night_of = (flown.reports["time"] - fleet.first_night).dt.days
    if nights.start == 0:
        delivery.feed(FEED, _TABLE)
        delivery.extract(FEED, "past.parquet", flown.reports[night_of < 0])
    for night in nights:
        if len(rows := flown.reports[night_of == night]):
            delivery.extract(FEED, f"{fleet.day(night):%Y-%m-%d}.csv", rows)
    delivery.records("installations", FEED, flown.installations.assign(feed=FEED))
    delivery.records("maintenance", FEED, flown.maintenance)
    tails = [airline.tail(aircraft) for aircraft in range(airline.aircraft)]
    delivery.records("visits", FEED, planned_visits(fleet, tails, nights.stop))
    spares = int(_SPARES_PER_AIRCRAFT * fleet.aircraft)
    delivery.records("stock", FEED, pd.DataFrame({"part_number": [PART_NUMBER], "quantity": [spares]}))


def _airline(fleet: Fleet, nights: int) -> Airline:
    def is_in_fleet(event: Event) -> bool:
        return max(event.place, event.other_place or event.place)[0] < fleet.aircraft

    return Airline(
        seed=fleet.seed,
        aircraft=fleet.aircraft,
        tail_prefix="SIM-C",
        first_day=fleet.day(-_PAST_DAYS).date(),
        days=_PAST_DAYS + nights,
        reporting_share=0.6,
        starting_margins=(55, 72),
        given_margins=_WORN_ENGINE,
        season=2,
        wear_rate=7,
        wear_spread=0.1,
        wash_gain=5,
        events=tuple(filter(is_in_fleet, _EVENTS)),
    )
