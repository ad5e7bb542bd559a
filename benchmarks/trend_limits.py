"""Times to a limit on simulated fleets, beside a straight line through each engine's readings."""

from dataclasses import replace

import numpy as np
import pandas as pd

from benchmarks.trend_fleets import Fleet, simulated_fleet
from tailwatch.datasets.simulator.cruise import Airline
from tailwatch_models.trend.windows import fit_lines

_DAYS_AHEAD = 1300
"""Flown after the replayed days, so that every time within the horizon is known."""
_SETTLED_DAYS = 180
_LINES = {"line, last 250": 250, "line, all": 10_000}


def limit_figures(airline: Airline) -> dict[str, float]:
    """On the reports at which the true time is within the horizon, from the fleet's seventh month on.

    A line's interval is its estimate times two ratios, chosen with hindsight to hold 90 % of the truths.
    """
    whole = simulated_fleet(replace(airline, days=airline.days + _DAYS_AHEAD, faults={}))
    recordings, horizon = whole.history.recordings, whole.feed.trends.horizon
    seen = replace(
        whole,
        history=whole.history.only(
            recordings.index[recordings["observed_at"] < airline.midnight(airline.days)]
        ),
    )
    rows = (
        seen.replayed()
        .lives.dropna(subset="rul")
        .set_index("recording_id")
        .join(_truth_and_lines(whole, horizon))
    )
    is_settled = recordings["observed_at"][rows.index] >= airline.midnight(_SETTLED_DAYS)
    rows = rows[is_settled & rows["true"].between(1, horizon - 1)]
    figures = {
        "engines": recordings["part"][rows.index].nunique(),
        "inside": rows["true"].between(rows["rul_low"], rows["rul_high"]).mean(),
        "sooner": (rows["true"] < rows["rul_low"]).mean(),
        "width": (rows["rul_high"] - rows["rul_low"]).mean(),
    }
    for name in _LINES:
        ends = [
            (rows[name] * ratio).clip(upper=horizon)
            for ratio in (rows["true"] / rows[name]).quantile([0.05, 0.95])
        ]
        figures[name] = (ends[1] - ends[0]).mean()
    return figures


def _truth_and_lines(fleet: Fleet, horizon: float) -> pd.DataFrame:
    """`true` is the cycles until the noise-free margin first reaches zero."""
    recordings, found = fleet.history.recordings, []
    for _, own in fleet.history.samples(recordings.index).groupby(recordings["part"]):
        cycles, ends = own["cycle"].to_numpy(float), np.arange(1, len(own) + 1)
        times = {"true": np.append(cycles[own["true_margin"] <= 0], np.inf)[0] - cycles}
        for name, count in _LINES.items():
            line = fit_lines(cycles, own["EGTM"].to_numpy(), np.maximum(ends - count, 0), ends)
            times[name] = (line.level / np.maximum(-line.slope, 1e-9)).clip(1, horizon)
        found.append(pd.DataFrame(times, own.index))
    return pd.concat(found)
