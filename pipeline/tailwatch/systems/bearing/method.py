"""Bearings: stages and lives follow from each bearing's own past, and the model forecasts its entropy."""

from dataclasses import asdict

import numpy as np
import pandas as pd

from tailwatch.feeds.feed import Feed
from tailwatch.systems.bearing import entropy
from tailwatch.systems.bearing.evidence import charts, sentences
from tailwatch.systems.bearing.life import lives, operating_hours
from tailwatch.systems.bearing.settings import Settings
from tailwatch.systems.bearing.snapshot import AMPLITUDES, FEATURES, vibration_channels
from tailwatch.systems.bearing.stages import HEALTHY, staged
from tailwatch.systems.grouping import coarsest_groups
from tailwatch.systems.history import History
from tailwatch.systems.method import Evaluation, Job, Method, Model, Tuning
from tailwatch.systems.results import Results
from tailwatch_models.bearing.forecaster import AHEAD, Design

_SHORTEST_STRETCH = 50
_STRETCHES = 20


class BearingMethod(Method):
    def __init__(self, feed: Feed) -> None:
        self.settings = Settings.model_validate(feed.model)
        self.unit = feed.channels[vibration_channels(feed, self.settings)[0]].unit

    def groups(self, history: History) -> pd.Series:
        recordings = history.recordings
        long_enough = recordings.groupby("part")["part"].transform("size") > 2 * (entropy.LEAST_PAST + AHEAD)
        if not long_enough.any():
            return pd.Series("all", recordings.index)
        recordings = recordings[long_enough]
        # Bearings on one tail hear each other, so a stretch of time takes them all.
        moment = recordings.groupby("tail")["observed_at"].rank(method="dense").astype(int) - 1
        length = max(_SHORTEST_STRETCH, int(moment.max()) // _STRETCHES)
        return coarsest_groups(recordings["part"], recordings["tail"] + "#" + (moment // length).astype(str))

    def fit(self, history: History, job: Job) -> Model:
        return entropy.fit(history, self.settings.forecast, job)

    def fit_baseline(self, history: History, job: Job) -> Model:
        return Model(entropy.BASELINE, {}, {"design": asdict(entropy.design_of(self.settings.forecast))})

    def tune(self, history: History, job: Job, seconds: float) -> Tuning:
        return entropy.tune(history, self.settings.forecast, job, seconds)

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        """A snapshot's loss is the squared error of the forecast made four snapshots before it."""
        recordings, design = history.recordings, Design(**model.facts["design"])
        has_past = recordings.groupby("part").cumcount() >= entropy.LEAST_PAST + AHEAD - 1
        ends = np.flatnonzero(has_past & recordings.index.isin(recording_ids))
        if not len(ends):
            return Evaluation(pd.Series(index=recordings.index[:0], dtype=float), {})
        windows = entropy.load_windows(history, ends, design.reach + AHEAD)
        past, actual = windows[:, :-AHEAD], design.smoothed_future(windows)[:, -1]
        predicted = entropy.forecast(model, past)[:, -1]
        metrics = entropy.accuracy(actual, predicted, design.last_value(past)[:, -1])
        return Evaluation(pd.Series((predicted - actual) ** 2, recordings.index[ends]), metrics)

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        if recording_ids.empty:
            return Results()
        table = staged(_with_neighbours(history, recording_ids), self.settings)
        table["hours"] = operating_hours(table, self.settings)
        ends = np.flatnonzero(table.index.isin(recording_ids))
        design = Design(**model.facts["design"])
        past = table["spectrum_entropy"].to_numpy()[entropy.window_rows(table["part"], ends, design.reach)]
        forecasts = entropy.forecast(model, past)
        has_past = table.groupby("part").cumcount().to_numpy()[ends] >= entropy.LEAST_PAST - 1
        forecasts[~has_past] = np.nan
        scored = table.iloc[ends].assign(entropy_forecast=forecasts[:, -1])

        pictures = np.full(len(scored), None, object)
        for place in scored.reset_index().query("flagged").drop_duplicates("part", keep="last").index:
            so_far = table.iloc[: ends[place] + 1]
            own = so_far[so_far["part"] == so_far["part"].iloc[-1]]
            pictures[place] = charts(own, forecasts[place], design.smoothing, self.unit)
        faults = pd.DataFrame(
            {
                "component": "bearing",
                "state": scored["stage"],
                "healthy": scored["stage"].map(HEALTHY).astype("boolean"),
                "probability": np.nan,
                "evidence": sentences(table, recording_ids, self.settings).reindex(scored.index),
                "onset_at": scored["onset_at"],
                "charts": pictures,
            }
        )
        remaining = lives(table, self.settings)
        remaining = remaining[remaining.index.isin(recording_ids)]
        return Results(remaining.reset_index(), faults.reset_index(), self._measurements(scored))

    def _measurements(self, scored: pd.DataFrame) -> pd.DataFrame:
        units = dict.fromkeys(FEATURES, "") | dict.fromkeys(AMPLITUDES, self.unit)
        units |= {"spectrum_entropy": "nats", "entropy_forecast": "nats", "shaft_rpm": "rpm"}
        rows = scored[list(units)].reset_index().melt("recording_id", var_name="name").dropna()
        return rows.assign(unit=rows["name"].map(units))


def _with_neighbours(history: History, recording_ids: pd.Index) -> pd.DataFrame:
    """With their features, the whole record of those parts and of every part that shared a tail with one."""
    recordings = history.recordings[["tail", "position", "observed_at", "part"]]
    part, tail = recordings["part"], recordings["tail"]
    tails = tail[part.isin(part.loc[recording_ids])]
    wanted = recordings[part.isin(part[tail.isin(tails.unique())].unique())]
    return wanted.join(history.samples(wanted.index)[FEATURES]).rename_axis("recording_id")
