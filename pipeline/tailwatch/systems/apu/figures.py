"""The figures that engineers trend for each start."""

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.apu.settings import LONGEST_START_SECONDS, ApuSettings
from tailwatch.systems.diagnosis.curves import InputSpec
from tailwatch_models.arrays import Reals
from tailwatch_models.signal.resampling import first_crossing
from tailwatch_models.signal.rotor_starts import READY
from tailwatch_models.stats import known_mean

_OIL_SECONDS = 5


def trend_figures(samples: pd.DataFrame, feed: Feed) -> pd.DataFrame:
    """As in `Results.measurements`. The oil is read as the unit becomes ready. A condition is its mean."""
    settings = ApuSettings(**feed.model)
    roles = {role: name for role, name in settings.roles if name in feed.channels}
    units = {role: feed.channels[name].unit for role, name in roles.items()}
    ids = samples.index.unique()
    conditions = [name for name, channel in feed.channels.items() if channel.condition]
    seen, means = InputSpec(list(roles.values()), conditions, LONGEST_START_SECONDS).read(samples, ids)
    curves = dict(zip(roles, seen.swapaxes(0, 1), strict=True))
    seconds = np.arange(float(LONGEST_START_SECONDS))

    ready = READY * settings.governed_speed / 100
    ready_at = np.array([first_crossing(seconds, speed, ready) for speed in curves["speed"]])
    figures: dict[str, tuple[Reals, str]] = {"start_time": (ready_at, "s")}
    until_ready = ready_at[:, None] - seconds
    if "egt" in roles:
        starting = np.where(until_ready < 0, np.nan, curves["egt"])
        hottest = np.arange(len(ids)), np.nan_to_num(starting, nan=-np.inf).argmax(axis=1)
        peaks = starting[hottest]
        figures["peak_egt"] = peaks, units["egt"]
        speeds = np.where(np.isnan(peaks), np.nan, curves["speed"][hottest])
        figures["speed_at_peak_egt"] = speeds, units["speed"]
    at_ready = (until_ready >= 0) & (until_ready <= _OIL_SECONDS)
    for role in ("oil_temp", "oil_qty"):
        if role in roles:
            figures[role] = known_mean(np.where(at_ready, curves[role], np.nan)), units[role]
    for name, values in zip(conditions, means.T, strict=True):
        figures.setdefault(name, (values, feed.channels[name].unit))
    tables = [
        pd.DataFrame({"recording_id": ids, "name": name, "value": values, "unit": unit})
        for name, (values, unit) in figures.items()
    ]
    return pd.concat(tables).dropna(subset="value").reset_index(drop=True)
