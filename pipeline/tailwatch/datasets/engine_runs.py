"""NASA's engine runs have no aircraft or dates. This gives each engine a tail and a timetable."""

import pandas as pd

from tailwatch.datasets.delivery import Delivery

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

    first_flight = time.groupby(serial, sort=False).min()
    installations = {
        "feed": feed,
        "serial": first_flight.index,
        "part_number": feed.upper(),
        "tail": first_flight.index,
        "position": "1",
        "installed_at": first_flight.array - _BETWEEN_FLIGHTS,
        "removed_at": (last_flight + _BETWEEN_FLIGHTS / 2).isoformat() if failed else "",
        "removal_reason": "failure" if failed else "",
    }
    delivery.records("installations", name, pd.DataFrame(installations))
