"""Bearings: stages and lives follow from each bearing's own past, and the model forecasts its entropy."""

import numpy as np
import pandas as pd

from tailwatch.config.feed import Feed
from tailwatch.systems.bearing import forecasting
from tailwatch.systems.bearing.assessment import QUANTILES, Assessor
from tailwatch.systems.bearing.errors import errors_in_words, errors_of
from tailwatch.systems.bearing.evidence import charts, life_sentences, stage_sentences
from tailwatch.systems.bearing.settings import BearingSettings
from tailwatch.systems.bearing.snapshot import AMPLITUDES, FEATURES, vibration_channels
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import Evaluation, Explanation, Job, Method, Model, Tuning, coarsest_groups
from tailwatch.systems.results import CANNOT_TELL, JUDGED, NOT_JUDGED, Results
from tailwatch_models.arrays import Floats, Ints, Objects
from tailwatch_models.bearing.forecaster import AHEAD
from tailwatch_models.bearing.series import accuracy, window_rows

_SHORTEST_STRETCH = 50
_STRETCHES = 20
_RECENT_SNAPSHOTS = 30
_USUAL_SPEEDS = 3
"""Bands that a shaft with a speed channel is expected to run in."""


class BearingMethod(Method):
    learns_findings = False

    def __init__(self, feed: Feed) -> None:
        self.settings = BearingSettings.model_validate(feed.model)
        vibration = vibration_channels(feed, self.settings)
        self.unit = feed.channels[vibration[0]].unit
        self.first_channels = {feed.channels[name].position: name for name in reversed(vibration)}
        speeds = _USUAL_SPEEDS if self.settings.speed_channel in feed.channels else 1
        self.assessor = Assessor(self.settings, speeds)

    def groups(self, history: History) -> pd.Series:
        recordings = history.recordings
        sizes = recordings.groupby("part")["part"].transform("size")
        long_enough = sizes > 2 * (forecasting.LEAST_PAST + AHEAD)
        if not long_enough.any():
            return pd.Series("all", recordings.index)
        recordings = recordings[long_enough]
        # Bearings on one tail share their vibration, so a stretch of time holds them all.
        moment = recordings.groupby("tail")["observed_at"].rank(method="dense").astype(int) - 1
        length = max(_SHORTEST_STRETCH, int(moment.max()) // _STRETCHES)
        return coarsest_groups(recordings["part"], recordings["tail"] + "#" + (moment // length).astype(str))

    def fit(self, history: History, job: Job) -> Model:
        return forecasting.fit(history, self.settings.forecast, job)

    def fit_baseline(self, history: History, job: Job) -> Model:
        return forecasting.fit_baseline(self.settings.forecast)

    def tune(self, history: History, job: Job, seconds: float) -> Tuning:
        return forecasting.tune(history, self.settings.forecast, job, seconds)

    def reach(self, model: Model) -> Reach:
        """All of it: a life counts the hours since its onset, and a new speed's normal can lie anywhere."""
        return Reach(earliest=self.assessor.reference_length, latest=None)

    def evaluate(self, model: Model, history: History, recording_ids: pd.Index) -> Evaluation:
        """A snapshot's loss is the squared error of the forecast made four snapshots before it.

        The errors are those of the stages and lives, which are the same under any model.
        """
        recordings, config = history.recordings, forecasting.stored_config(model)
        errors = pd.DataFrame()
        if len(recording_ids):
            table = self.assessor.whole_records(history, recording_ids)
            errors = errors_of(table, history.labels, self.settings).loc[recording_ids]
        has_past = recordings.groupby("part").cumcount() >= forecasting.LEAST_PAST + AHEAD - 1
        ends = np.flatnonzero(has_past & recordings.index.isin(recording_ids))
        if not len(ends):
            return Evaluation(pd.Series(index=recordings.index[:0], dtype=float), {}, errors)
        ends = forecasting.sampled(ends, seed=0)
        windows = forecasting.load_windows(history, ends, config.reach + AHEAD)
        past, actual = windows[:, :-AHEAD], config.smoothed_future(windows)[:, -1]
        predicted = forecasting.forecast(model, past)[:, -1]
        metrics = accuracy(actual, predicted, config.last_value(past)[:, -1])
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
            calibration += f"{misses.quantile(0.9):.2g} of the true entropy."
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
        config = forecasting.stored_config(model)
        table = self.assessor.assess(history, recording_ids, config.reach)
        ends, numbers = np.flatnonzero(table["wanted"]), table["number"].to_numpy()
        past = table["spectrum_entropy"].to_numpy()[window_rows(ends, numbers, config.reach)]
        forecasts = forecasting.forecast(model, past)
        forecasts[numbers[ends] < forecasting.LEAST_PAST - 1] = np.nan
        scored = table.iloc[ends].assign(entropy_forecast=forecasts[:, -1])
        no_verdict = np.where(scored["unchecked"], NOT_JUDGED, CANNOT_TELL)
        faults = scored[["healthy", "grave", "onset_at"]].assign(
            component="bearing",
            state=scored["stage"],
            status=np.where(scored["healthy"].isna(), no_verdict, JUDGED),
            probability=np.nan,
            evidence=stage_sentences(scored),
            charts=self._charts(table, ends, forecasts, config.smoothing),
        )
        return Results(self._lives(table).reset_index(), faults.reset_index(), self._measurements(scored))

    def _lives(self, table: pd.DataFrame) -> pd.DataFrame:
        """A row for each wanted snapshot that is flagged."""
        clocks = table[["hours", "observed_at"]].groupby(table["part"])
        since = clocks.shift(_RECENT_SNAPSHOTS).fillna(clocks.transform("first"))
        days = (table["observed_at"] - since["observed_at"]).dt.total_seconds() / 86_400
        rows = table.assign(use_per_day=(table["hours"] - since["hours"]) / days)
        rows = rows[rows["flagged"] & rows["wanted"]]
        return rows[[*QUANTILES, "use_per_day"]].assign(
            unit="hours",
            horizon=self.settings.horizon_hours,
            status=np.where(rows["obstacle"] == "", JUDGED, CANNOT_TELL),
            evidence=life_sentences(rows),
        )

    def _charts(self, table: pd.DataFrame, ends: Ints, forecasts: Floats, smoothing: int) -> Objects:
        """For each of those rows, a list of charts or None. Only a part's last flagged row has any."""
        pictures = np.full(len(ends), None)
        latest = table.iloc[ends].reset_index().query("flagged").drop_duplicates("part", keep="last")
        for place, number in zip(latest.index, latest["number"], strict=True):
            record = table.iloc[ends[place] - number : ends[place] + 1]
            pictures[place] = charts(record, forecasts[place], smoothing, self.unit)
        return pictures

    def _measurements(self, scored: pd.DataFrame) -> pd.DataFrame:
        units = dict.fromkeys(FEATURES, "") | dict.fromkeys(AMPLITUDES, self.unit)
        units |= {"spectrum_entropy": "nats", "entropy_forecast": "nats", "shaft_rpm": "rpm"}
        rows = scored[list(units)].reset_index().melt("recording_id", var_name="name").dropna()
        return rows.assign(unit=rows["name"].map(units))
