"""The figures that engineers trend for each start."""

import pandas as pd

from tailwatch.feeds.feed import Feed
from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.apu.starts import READY, crossing

_OIL_SECONDS = 5


def trend_figures(samples: pd.DataFrame, feed: Feed) -> pd.DataFrame:
    """As in `Results.measurements`. The oil is read as the unit becomes ready."""
    settings = ApuSettings(**feed.model)
    roles = {role: name for role, name in settings.roles if name in feed.channels}
    units = {role: feed.channels[name].unit for role, name in roles.items()}
    rows = pd.DataFrame({role: samples[name] for role, name in roles.items()}).rename_axis("recording_id")
    rows = rows.assign(second=rows.groupby(level=0).cumcount()).reset_index()

    ready = READY * settings.governed_speed / 100
    ready_at = {
        recording: crossing(start["second"].to_numpy(float), start["speed"].to_numpy(), ready)
        for recording, start in rows.dropna(subset="speed").groupby("recording_id")
    }
    figures = {"start_time": (pd.Series(ready_at, dtype=float), "s")}
    until_ready = rows["recording_id"].map(ready_at) - rows["second"]
    if "egt" in roles:
        starting = rows[~(until_ready < 0)].dropna(subset="egt")
        peaks = rows.loc[starting.groupby("recording_id")["egt"].idxmax()].set_index("recording_id")
        figures["peak_egt"] = peaks["egt"], units["egt"]
        figures["speed_at_peak_egt"] = peaks["speed"], units["speed"]
    at_ready = rows[until_ready.between(0, _OIL_SECONDS)].groupby("recording_id")
    figures |= {
        role: (at_ready[role].mean(), units[role]) for role in ("oil_temp", "oil_qty") if role in roles
    }
    tables = [
        pd.DataFrame({"recording_id": values.index, "name": name, "value": values.to_numpy(), "unit": unit})
        for name, (values, unit) in figures.items()
    ]
    return (
        pd.concat(tables)
        .dropna(subset="value")
        .astype({"recording_id": samples.index.dtype})
        .reset_index(drop=True)
    )
