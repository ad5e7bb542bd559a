"""The simulated airline's planned visits and its stock of spares."""

import pandas as pd

from tailwatch.datasets.delivery import Delivery
from tailwatch.datasets.simulator.fleet import Fleet

_DAYS_BETWEEN_VISITS = 7
_DAYS_PLANNED = 60
_VISITS_PER_A_CHECK = 4
_SPARES_PER_AIRCRAFT = {"SIM-ENGINE": 0.3, "SIM-APU": 0.1, "SIM-HYDRAULIC": 0.4, "SIM-BEARING": 0.7}


def deliver_plans(fleet: Fleet, nights_flown: int, delivery: Delivery) -> None:
    delivery.records("visits", "sim", planned_visits(fleet, fleet.tails, nights_flown))
    stock = [(part, int(share * fleet.aircraft)) for part, share in _SPARES_PER_AIRCRAFT.items()]
    delivery.records("stock", "sim", pd.DataFrame(stock, columns=["part_number", "quantity"]))


def planned_visits(fleet: Fleet, tails: list[str], nights_flown: int) -> pd.DataFrame:
    visits = [
        {
            "tail": tail,
            "starts_at": fleet.day(night) + pd.Timedelta(hours=23),
            "visit": "line check" if (turn + number) % _VISITS_PER_A_CHECK else "A-check",
        }
        for number, tail in enumerate(tails)
        for turn, night in enumerate(
            range((3 * number + 4) % _DAYS_BETWEEN_VISITS, nights_flown + _DAYS_PLANNED, _DAYS_BETWEEN_VISITS)
        )
    ]
    return pd.DataFrame(visits)
