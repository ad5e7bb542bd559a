"""Each position's recordings in time order, with their channel means and what was made of them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from tailwatch.config.feed import Feed
from tailwatch.stages.context import Context
from tailwatch.storage.history import USABLE
from tailwatch.storage.samples import LakeSamples
from tailwatch.systems import system_of
from tailwatch.systems.results import ABNORMAL, CANNOT_TELL, JUDGED, NOT_JUDGED

_DESCRIBED = f"""
    SELECT r.recording_id, r.position_id, upper(tail) AS tail, observed_at, is_new, batch_id, slot,
           CASE WHEN {USABLE} THEN sketch_key END AS sketch_key, s.model_version, h.change_id,
           (SELECT rul_low / horizon FROM life
            WHERE scoring_id = s.scoring_id AND result_status = '{JUDGED}') AS life,
           array(SELECT '{CANNOT_TELL}' FROM life
                 WHERE scoring_id = s.scoring_id AND result_status = '{CANNOT_TELL}'
                 UNION
                 SELECT CASE WHEN healthy IS NULL THEN '{CANNOT_TELL}' WHEN state = '{ABNORMAL}' THEN state
                             ELSE component || ': ' || state END
                 FROM finding
                 WHERE scoring_id = s.scoring_id AND healthy IS NOT TRUE AND result_status <> '{NOT_JUDGED}'
           ) AS findings
    FROM ({{}}) r JOIN monitored_position USING (position_id) JOIN batch USING (batch_id)
    LEFT JOIN LATERAL (
        SELECT * FROM scoring WHERE recording_id = r.recording_id AND retired_run_id IS NULL LIMIT 1
    ) s ON true
    LEFT JOIN held_span h
        ON h.position_id = r.position_id AND observed_at >= h.since AND observed_at < h.until
    ORDER BY r.position_id, observed_at
"""


@dataclass(frozen=True)
class InputSeries:
    """The frames share their rows, which are in order of position, then time."""

    recordings: pd.DataFrame
    """recording_id, position_id, tail, observed_at, is_new, model_version, change_id (that holds it), and
    life (its low end, as a share of the horizon)."""
    sensors: pd.DataFrame
    conditions: pd.DataFrame
    findings: pd.DataFrame
    """A column per finding, and one for "cannot tell": 1 or 0, or NaN where the recording is unscored."""

    @cached_property
    def positions(self) -> NDArray[np.int64]:
        return self.recordings["position_id"].to_numpy()

    def around(self, values: Any, offsets: range, rows: Any = slice(None)) -> NDArray[np.float64]:
        """(offsets, rows, ...): the values of that position's neighbouring recordings, or NaN."""
        own = np.arange(len(self.positions))[rows]
        wanted = own + np.array(offsets)[:, None]
        places = wanted.clip(0, len(self.positions) - 1)
        found: NDArray[np.float64] = np.asarray(values, float)[places]
        found[(places != wanted) | (self.positions[places] != self.positions[own])] = np.nan
        return found

    def median(self, values: Any, offsets: range, rows: Any = slice(None)) -> NDArray[np.float64]:
        """Of the known values at those offsets; NaN where there is none."""
        ordered = np.sort(self.around(values, offsets, rows), axis=0)
        count = np.isfinite(ordered).sum(axis=0, keepdims=True)
        middles = np.take_along_axis(ordered, np.vstack([(count - 1).clip(0) // 2, count // 2]), axis=0)
        return np.asarray(middles.mean(axis=0))


def load_series(run: Context, feed: Feed, selection: str, scope: dict[str, Any]) -> InputSeries:
    """`selection` is a query of the table `recording`, with a further column `is_new`."""
    rows = run.database.frame(_DESCRIBED.format(selection), scope | {"feed": feed.name})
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
    return InputSeries(rows, means[sensors], means[conditions], findings)


def channel_means(run: Context, feed: Feed, recordings: pd.DataFrame) -> pd.DataFrame:
    """By `recording_id`, a column per channel, or per feature where the lake holds those."""
    if recordings.empty:
        return pd.DataFrame()
    places = recordings.set_index("recording_id")
    keys = dict(zip(places["batch_id"], places["sketch_key"], strict=True))
    sketch = LakeSamples(run.lake, places[["batch_id", "slot"]], keys)(places.index)
    return sketch.drop(columns=list(system_of(feed).counters)).astype(float).groupby(level=0).median()
