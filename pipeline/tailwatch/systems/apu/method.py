"""A two-layer LSTM and an SVM, on deviations from a healthy start. The baseline is the SVM alone."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.systems.apu.aborts import EARLIER_ATTEMPTS, with_aborted_starts
from tailwatch.systems.apu.figures import trend_figures
from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.apu.starts import ABORTED
from tailwatch.systems.diagnosis.curves import Comparison, InputSpec
from tailwatch.systems.diagnosis.findings import Findings
from tailwatch.systems.diagnosis.method import DiagnosisMethod, normal_of
from tailwatch.systems.history import History, Reach, places_and_firsts
from tailwatch.systems.method import Model
from tailwatch.systems.results import Results
from tailwatch_models.classification.ensemble import CrossFitEnsemble
from tailwatch_models.classification.network import NetworkLearner
from tailwatch_models.classification.scaling import Scaling
from tailwatch_models.classification.stacked_lstm import StackedLstm
from tailwatch_models.classification.svm import KernelSvm
from tailwatch_models.loop import Schedule
from tailwatch_models.tuning.space import Integer

_REFERENCE_STARTS = 16
"""Only a unit's first starts say what is normal for it: a trailing mean would follow a slow fault."""


class ApuMethod(DiagnosisMethod):
    settings = ApuSettings
    time_label = "seconds into the start"
    search_space = {"first_width": Integer(4, 48), "second_width": Integer(4, 48)}
    quick_trials = {"members": 1, "support_vectors": False}

    def input_spec(self, facts: dict[str, Any]) -> InputSpec:
        return InputSpec(self.sensors, self.conditions, facts["settings"]["window_seconds"])

    def classifier(self, facts: dict[str, Any]) -> CrossFitEnsemble:
        settings = ApuSettings(**facts["settings"])
        scaling = Scaling(settings.scaling, settings.seconds_per_step)
        if facts["baseline"]:
            return CrossFitEnsemble("SVM", [KernelSvm()], scaling=scaling)
        beside = [KernelSvm()] if settings.support_vectors else []
        return CrossFitEnsemble("two-layer LSTM", [_lstm(settings), *beside], settings.members, scaling)

    def comparable(self, samples: pd.DataFrame) -> pd.DataFrame:
        aborted = samples[ABORTED].to_numpy() != 0
        return samples[~aborted] if aborted.any() else samples

    def lookback(self, facts: dict[str, Any]) -> int:
        return int(facts["settings"]["earlier_starts"])

    def reach(self, model: Model) -> Reach:
        return Reach(_REFERENCE_STARTS, max(EARLIER_ATTEMPTS, self.lookback(model.facts)))

    def own_normal(self, model: Model, history: History, ids: pd.Index, fleet: Comparison) -> Comparison:
        """Less the unit's own offset, which is estimated from those of its first starts that came earlier."""
        if not model.facts["settings"]["own_history"]:
            return fleet
        places, firsts = places_and_firsts(history, ids)
        ends = np.minimum(places, firsts + _REFERENCE_STARTS)
        early = firsts[:, None] + np.arange(_REFERENCE_STARTS)
        early = np.unique(early[early < ends[:, None]])
        if not len(early):
            return fleet
        early_ids = history.recordings.index[early]
        reference = self.compare(model, history.samples(early_ids), early_ids)
        first, end = np.searchsorted(early, [firsts, ends])
        offsets = normal_of(model).unit_offsets(reference.deviations, reference.usable, first, end)
        return replace(fleet, expected=fleet.expected + offsets, deviations=fleet.deviations - offsets)

    def results(self, model: Model, history: History, findings: Findings, faults: pd.DataFrame) -> Results:
        faults = with_aborted_starts(faults, findings.samples, history, model, self.feed)
        return Results(faults=faults, measurements=trend_figures(findings.samples, self.feed))


def _lstm(settings: ApuSettings) -> NetworkLearner:
    widths = settings.first_width, settings.second_width
    build = partial(StackedLstm, widths=widths, readout=settings.readout)
    schedule = Schedule(settings.steps, settings.learning_rate, one_cycle=settings.one_cycle, clip_norm=1)
    return NetworkLearner(build, schedule, settings.batch, settings.noise)
