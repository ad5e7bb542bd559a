"""NASA's engine runs have no aircraft or dates. This gives each engine a tail and a timetable."""

import pandas as pd

from tailwatch.datasets.delivery import Delivery, InstallationRow

_BETWEEN_FLIGHTS = pd.Timedelta(hours=6)


def deliver_runs(delivery: Delivery, feed: str, name: str, flights: pd.DataFrame, *, failed: bool) -> None:
    """`flights` has `unit`, `cycle` and the channels. Unit 7 gets `<name>-7` as serial and as tail.

    Every engine last flew on the evening before the first delivery, and a failed one came off just after.
    """
    last_flight = delivery.first_delivered(f"{feed}/{name}") - _BETWEEN_FLIGHTS
    serial = name + "-" + flights["unit"].astype(int).astype(str)
    cycle = flights["cycle"].astype(int)
    time = last_flight - (cycle.groupby(serial).transform("max") - cycle) * _BETWEEN_FLIGHTS
    keys = pd.DataFrame({"tail": serial, "position": "1", "time": time, "cycle": cycle})
    delivery.extract(feed, f"{name}.parquet", keys.join(flights.drop(columns=["unit", "cycle"])))

    removal = ((last_flight + _BETWEEN_FLIGHTS / 2).isoformat(), "failure") if failed else ("", "")
    installations = pd.DataFrame(
        InstallationRow(feed, str(unit), feed.upper(), str(unit), "1", first - _BETWEEN_FLIGHTS, *removal)
        for unit, first in time.groupby(serial, sort=False).min().items()
    )
    delivery.records("installations", name, installations)
