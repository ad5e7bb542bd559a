"""The two-layer LSTM on deviations from a healthy start, held against an SVM."""

from functools import partial
from types import MappingProxyType
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.apu.starts import ABORTED
from tailwatch.systems.apu.support_vectors import SupportVectors
from tailwatch.systems.apu.trends import trend_figures
from tailwatch.systems.curves import View
from tailwatch.systems.diagnoser import Diagnoser, Diagnosis, normal_of
from tailwatch.systems.history import History
from tailwatch.systems.method import Model
from tailwatch.systems.results import Results
from tailwatch_models.diagnosis.ensemble import Ensemble
from tailwatch_models.diagnosis.lesson import Floats
from tailwatch_models.diagnosis.network import NetworkLearner
from tailwatch_models.diagnosis.scaling import Scaling
from tailwatch_models.diagnosis.stacked_lstm import StackedLstm
from tailwatch_models.loop import Schedule
from tailwatch_models.tuning.space import Integer

_REFERENCE_STARTS = 32
"""Only a unit's first starts say what is normal for it: a trailing mean would follow a slow fault."""
_FLEET_PRIOR = 1
"""The fleet's normal counts as this many of the unit's own starts."""


class ApuMethod(Diagnoser):
    settings = ApuSettings
    time_label = "seconds into the start"
    search_space = MappingProxyType({"first_width": Integer(4, 48), "second_width": Integer(4, 48)})
    quick_trials = MappingProxyType({"members": 1})

    def view(self, facts: dict[str, Any]) -> View:
        return View(self.sensors, self.conditions, facts["settings"]["window_seconds"])

    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        settings = ApuSettings(**facts["settings"])
        scaling = Scaling(settings.scaling, settings.seconds_per_step)
        if facts["baseline"]:
            return Ensemble("SVM", [SupportVectors()], scaling=scaling)
        return Ensemble("two-layer LSTM", [lstm(settings)], settings.members, scaling)

    def comparable(self, samples: pd.DataFrame) -> pd.DataFrame:
        return samples[samples[ABORTED] == 0]

    def inputs(self, model: Model, history: History, ids: pd.Index, deviations: Floats) -> Floats:
        """Less the unit's own offset: the mean deviation of its earlier starts that looked healthy."""
        if not model.facts["settings"]["own_history"]:
            return deviations
        parts = history.recordings["part"]
        parts = parts[parts.isin(parts.loc[ids])]
        turns = parts.groupby(parts).cumcount()
        early = turns < _REFERENCE_STARTS
        comparison = self.compare(model, history.samples(parts.index[early]), parts.index[early])
        healthy = normal_of(model).looks_healthy(comparison.deviations) & (comparison.doubts == "")
        # Running totals over every unit's early starts, of which each start takes its own unit's stretch.
        counts = np.cumsum([0, *healthy])
        sums = np.cumsum([0 * deviations[0], *(comparison.deviations * healthy[:, None, None])], axis=0)
        before = early.shift(fill_value=False).cumsum().loc[ids].to_numpy()
        first = before - np.minimum(turns.loc[ids].to_numpy(), _REFERENCE_STARTS)
        shares = 1 / (counts[before] - counts[first] + _FLEET_PRIOR)
        own: Floats = deviations - (sums[before] - sums[first]) * shares[:, None, None]
        return own

    def results(self, model: Model, diagnosis: Diagnosis, faults: pd.DataFrame) -> Results:
        samples, speed = diagnosis.samples, ApuSettings(**self.feed.model).roles.speed
        peaks = samples.loc[samples[ABORTED] == 1, speed].groupby(level=0).max()
        aborted = faults["recording_id"].isin(peaks.index).to_numpy()
        unit = self.feed.channels[speed].unit
        faults.loc[aborted, ["state", "healthy"]] = ABORTED, False
        faults.loc[aborted, "evidence"] = [
            f"The start did not complete: {speed} rose no higher than {peak:.0f} {unit}".strip() + "."
            for peak in peaks[faults["recording_id"][aborted]]
        ]
        return Results(faults=faults, measurements=trend_figures(samples, self.feed))


def lstm(settings: ApuSettings, **changes: Any) -> NetworkLearner:
    build = partial(
        StackedLstm,
        widths=(settings.first_width, settings.second_width),
        readout=settings.readout,
        **changes,
    )
    schedule = Schedule(settings.steps, settings.learning_rate, one_cycle=settings.one_cycle, clip_norm=1)
    return NetworkLearner(build, schedule, settings.batch, settings.noise)
