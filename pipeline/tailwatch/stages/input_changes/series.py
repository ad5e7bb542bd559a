"""Each position's recordings in time order, with their channel means and results."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tailwatch.bundled import query
from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.storage.samples import LakeSamples
from tailwatch.systems import system_of
from tailwatch_models.arrays import Ints


@dataclass(frozen=True)
class InputSeries:
    """The frames share their rows, which are in order of position, then time."""

    recordings: pd.DataFrame
    """recording_id, position_id, tail, observed_at, model_version, change_id, life (rul_low / horizon)."""
    sensors: pd.DataFrame
    conditions: pd.DataFrame
    findings: pd.DataFrame
    """A column per finding, and one for "cannot tell": 1 or 0, or NaN where the recording is unscored."""

    @property
    def positions(self) -> Ints:
        return self.recordings["position_id"].to_numpy()


def load_series(run: Context, feed: Feed, recording_ids: list[int]) -> InputSeries:
    rows = run.database.frame(query("input_changes/series"), [recording_ids])
    rows = rows.astype(dict.fromkeys(("model_version", "change_id", "life"), float))
    means = channel_means(run, feed, rows.dropna(subset="sketch_key")).reindex(rows["recording_id"])
    means = means.reset_index(drop=True)
    conditions = [name for name in means if name in feed.channels and feed.channels[name].condition]
    # Where the lake holds features in place of the channels, as for vibration, those are watched.
    measured = means.columns.drop(conditions)
    declared = [name for name in measured if name in feed.channels and not feed.channels[name].discrete]
    sensors = declared or [name for name in measured if name not in feed.channels]
    listed = rows.pop("findings").explode().dropna()
    findings = pd.get_dummies(listed, dtype=float).groupby(level=0).max().reindex(rows.index, fill_value=0)
    findings[rows["model_version"].isna()] = np.nan
    return InputSeries(rows, means[sensors], means[conditions].dropna(axis=1, how="all"), findings)


def channel_means(run: Context, feed: Feed, recordings: pd.DataFrame) -> pd.DataFrame:
    """By `recording_id`, a column per channel, or per feature where the lake holds those."""
    if recordings.empty:
        return pd.DataFrame()
    places = recordings.set_index("recording_id")
    keys = dict(zip(places["batch_id"], places["sketch_key"], strict=True))
    sketch = LakeSamples(run.lake, places[["batch_id", "slot"]], keys)(places.index)
    return sketch.drop(columns=list(system_of(feed).counters)).astype(float).groupby(level=0).median()
