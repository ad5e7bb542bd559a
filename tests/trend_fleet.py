"""A small fleet of twins for trend tests. Its physics is linear, and none of the simulator's."""

import numpy as np
import pandas as pd

FIRST_DAY = pd.Timestamp("2024-03-01", tz="UTC")
SCATTER = {"EGT": 3, "FF": 7, "N2": 0.1, "VIB": 0.06, "OILP": 0.8}
CHANNELS = {
    "TAT": {"unit": "degC", "condition": True},
    "N1": {"unit": "%", "condition": True},
    "EGT": {"unit": "degC"},
    "FF": {"unit": "kg/h"},
    "N2": {"unit": "%"},
    "VIB": {},
    "OILP": {"unit": "psi"},
}
TURBINE = {"EGT": 20, "FF": 24, "N2": -0.4}
WASH = {"EGT": -8, "FF": -9, "N2": 0.1}


def twins(aircraft=6, flights=200, seed=0):
    """A row per engine and flight, two flights a day, each report two cycles after the last."""
    rng, frames = np.random.default_rng(seed), []
    flight = np.arange(flights)
    for number in range(aircraft):
        tat, n1 = rng.normal(-25, 6, flights), rng.normal(0, 2, flights)
        for position in "12":
            frame = pd.DataFrame(
                {
                    "EGT": 650 + 2 * tat + 11 * n1 + rng.normal(0, 8) + 0.01 * flight,
                    "FF": 1200 - 2 * tat + 45 * n1 + rng.normal(0, 12),
                    "N2": 92 + 0.08 * tat + 0.5 * n1,
                    "VIB": rng.uniform(0.4, 0.8),
                    "OILP": 45 + 0.3 * n1,
                }
            )
            frame += rng.normal(size=frame.shape) * list(SCATTER.values())
            time = FIRST_DAY + pd.to_timedelta(6 + 12 * flight, "h")
            frames.append(
                frame.assign(TAT=tat, N1=84 + n1, flight=flight, cycle=9000 + 2 * flight, time=time)
            )
            frames[-1] = frames[-1].assign(tail=f"T-{number}", position=position)
    return pd.concat(frames, ignore_index=True)


def shifted(rows, sizes, first, *, over=1, until=np.inf, tail="T-0", positions="1"):
    """The readings move by `sizes` from flight `first` on, taking `over` flights to do so."""
    share = ((rows["flight"] - first + 1) / over).clip(0, 1) * (rows["flight"] < until)
    share *= (rows["tail"] == tail) & rows["position"].isin(list(positions))
    return rows.assign(**{name: rows[name] + size * share for name, size in sizes.items()})


def day_of(flight):
    return FIRST_DAY + pd.Timedelta(hours=12 * flight)
