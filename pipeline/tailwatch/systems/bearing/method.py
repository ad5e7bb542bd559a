"""Bearings: stages and lives follow from each bearing's own past, and the model forecasts its entropy."""

from dataclasses import asdict

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.bearing import entropy
from tailwatch.systems.bearing.errors import errors_in_words, errors_of
from tailwatch.systems.bearing.evidence import charts, sentences
from tailwatch.systems.bearing.excerpt import excerpt, reference_length
from tailwatch.systems.bearing.life import lives, operating_hours
from tailwatch.systems.bearing.normal import Floats
from tailwatch.systems.bearing.settings import Settings
from tailwatch.systems.bearing.snapshot import AMPLITUDES, FEATURES, vibration_channels
from tailwatch.systems.bearing.stages import HEALTHY, staged, stopped
from tailwatch.systems.grouping import coarsest_groups
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import Evaluation, Explanation, Job, Method, Model, Tuning
from tailwatch.systems.results import CANNOT_TELL, JUDGED, NOT_JUDGED, Lines, Results
from tailwatch_models.bearing.forecaster import AHEAD, Design

_SHORTEST_STRETCH = 50
_STRETCHES = 20
_USUAL_SPEEDS = 3
"""Bands that a shaft with a speed channel is expected to run in."""


class BearingMethod(Method):
    learns_findings = False

    def __init__(self, feed: Feed) -> None:
        self.settings = Settings.model_validate(feed.model)
        vibration = vibration_channels(feed, self.settings)
        self.unit = feed.channels[vibration[0]].unit
        self.first_channels = {feed.channels[name].position: name for name in reversed(vibration)}
        self.speeds = _USUAL_SPEEDS if self.settings.speed_channel in feed.channels else 1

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

    def reach(self, model: Model) -> Reach:
        """All of it: a life counts the hours since its onset, and a new speed's normal can lie anywhere."""
        return Reach(earliest=reference_length(self.settings, self.speeds), latest=None)

    def whole_records(self, history: History, recording_ids: pd.Index) -> pd.DataFrame:
        """Every snapshot of those recordings' parts, `staged` and with its `hours`."""
        part = history.recordings["part"]
        ids = part.index[part.isin(part[recording_ids])]
        table = staged(excerpt(history, ids, self.settings, self.speeds, 0), self.settings)
        table = table[table["wanted"]]
        return table.assign(hours=operating_hours(table, self.settings))

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        """A snapshot's loss is the squared error of the forecast made four snapshots before it.

        The errors are those of the stages and lives, which are the same under any model.
        """
        recordings, design = history.recordings, Design(**model.facts["design"])
        errors = pd.DataFrame()
        if len(recording_ids):
            table = self.whole_records(history, recording_ids)
            errors = errors_of(table, history.labels, self.settings).loc[recording_ids]
        has_past = recordings.groupby("part").cumcount() >= entropy.LEAST_PAST + AHEAD - 1
        ends = np.flatnonzero(has_past & recordings.index.isin(recording_ids))
        if not len(ends):
            return Evaluation(pd.Series(index=recordings.index[:0], dtype=float), {}, errors)
        ends = entropy.sampled(ends, seed=0)
        windows = entropy.load_windows(history, ends, design.reach + AHEAD)
        past, actual = windows[:, :-AHEAD], design.smoothed_future(windows)[:, -1]
        predicted = entropy.forecast(model, past)[:, -1]
        metrics = entropy.accuracy(actual, predicted, design.last_value(past)[:, -1])
        return Evaluation(pd.Series((predicted - actual) ** 2, recordings.index[ends]), metrics, errors)

    def explain(self, model: Model, history: History, recording_ids: pd.Index) -> Explanation:
        evaluation = self.evaluate(model, history, recording_ids)
        calibration = (
            "This model only forecasts the entropy, and no model changes a stage, a life or an alert. "
            "A life's interval is calibrated on simulated wear, and not on this fleet."
        )
        if len(recording_ids):
            calibration += f" {errors_in_words(evaluation.errors)}"
        if len(misses := evaluation.losses**0.5):
            calibration += f" Nine in ten of {len(misses):,} held-out forecasts were within "
            calibration += f"{misses.quantile(0.9):.2g} nats."
        positions = history.recordings["position"]
        return Explanation(
            "bearings or stretches of time",
            calibration,
            {
                name: float(len(positions) if position is None else (positions == position).sum())
                for position, name in self.first_channels.items()
            },
            "the snapshots whose entropy it gives, since a forecast reads only its bearing's first channel",
        )

    def score(self, model: Model, history: History, recording_ids: pd.Index) -> Results:
        if recording_ids.empty:
            return Results()
        design = Design(**model.facts["design"])
        snapshots = excerpt(history, recording_ids, self.settings, self.speeds, design.reach)
        table = staged(snapshots, self.settings)
        ends, numbers = np.flatnonzero(table["wanted"]), table["number"].to_numpy()
        past = table["spectrum_entropy"].to_numpy()[entropy.window_rows(ends, numbers, design.reach)]
        forecasts = entropy.forecast(model, past)
        forecasts[numbers[ends] < entropy.LEAST_PAST - 1] = np.nan
        scored = table.iloc[ends].assign(entropy_forecast=forecasts[:, -1])

        worn = table[table["part"].isin(scored["part"][scored["flagged"]])]
        worn = worn.assign(hours=operating_hours(worn, self.settings))
        healthy = scored["stage"].map(HEALTHY).astype("boolean")
        unchecked = stopped(scored) | ((scored["doubt"] == "no normal") & scored["score"].isna())
        faults = pd.DataFrame(
            {
                "component": "bearing",
                "state": scored["stage"],
                "healthy": healthy,
                "status": np.select([healthy.notna(), unchecked], [JUDGED, NOT_JUDGED], CANNOT_TELL),
                "probability": np.nan,
                "evidence": sentences(table, self.settings).reindex(scored.index),
                "grave": scored["grave"],
                "onset_at": scored["onset_at"],
                "charts": self._charts(scored, forecasts, worn, design.smoothing),
            }
        )
        remaining = lives(worn, self.settings)
        return Results(remaining.reset_index(), faults.reset_index(), self._measurements(scored))

    def _charts(
        self, scored: pd.DataFrame, forecasts: Floats, worn: pd.DataFrame, smoothing: int
    ) -> list[list[Lines] | None]:
        """For each part's last flagged snapshot."""
        pictures: list[list[Lines] | None] = [None] * len(scored)
        latest = scored.reset_index().query("flagged").drop_duplicates("part", keep="last")
        ends = worn.index.get_indexer(pd.Index(latest["recording_id"])) + 1
        for place, end, number in zip(latest.index, ends, latest["number"], strict=True):
            pictures[place] = charts(
                worn.iloc[end - number - 1 : end], forecasts[place], smoothing, self.unit
            )
        return pictures

    def _measurements(self, scored: pd.DataFrame) -> pd.DataFrame:
        units = dict.fromkeys(FEATURES, "") | dict.fromkeys(AMPLITUDES, self.unit)
        units |= {"spectrum_entropy": "nats", "entropy_forecast": "nats", "shaft_rpm": "rpm"}
        rows = scored[list(units)].reset_index().melt("recording_id", var_name="name").dropna()
        return rows.assign(unit=rows["name"].map(units))
