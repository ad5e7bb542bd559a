"""The two-layer LSTM on deviations from a healthy start, with an SVM, held against the SVM alone."""

from dataclasses import replace
from functools import partial
from types import MappingProxyType
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.systems.apu.aborts import EARLIER_ATTEMPTS, with_aborted_starts
from tailwatch.systems.apu.settings import ApuSettings
from tailwatch.systems.apu.starts import ABORTED
from tailwatch.systems.apu.support_vectors import SupportVectors
from tailwatch.systems.apu.trends import trend_figures
from tailwatch.systems.comparison import Comparison
from tailwatch.systems.curves import View
from tailwatch.systems.diagnoser import Diagnoser, Diagnosis, normal_of
from tailwatch.systems.history import History, Reach
from tailwatch.systems.method import Model
from tailwatch.systems.results import Results
from tailwatch.systems.turns import places_and_firsts
from tailwatch_models.classification.ensemble import Ensemble
from tailwatch_models.classification.network import NetworkLearner
from tailwatch_models.classification.scaling import Scaling
from tailwatch_models.classification.stacked_lstm import StackedLstm
from tailwatch_models.loop import Schedule
from tailwatch_models.tuning.space import Integer

_REFERENCE_STARTS = 16
"""Only a unit's first starts say what is normal for it: a trailing mean would follow a slow fault."""
_FLEET_PRIOR = 1
"""The fleet's normal counts as this many of the unit's own starts."""


class ApuMethod(Diagnoser):
    settings = ApuSettings
    time_label = "seconds into the start"
    search_space = MappingProxyType({"first_width": Integer(4, 48), "second_width": Integer(4, 48)})
    quick_trials = MappingProxyType({"members": 1, "support_vectors": False})

    def view(self, facts: dict[str, Any]) -> View:
        return View(self.sensors, self.conditions, facts["settings"]["window_seconds"])

    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        settings = ApuSettings(**facts["settings"])
        scaling = Scaling(settings.scaling, settings.seconds_per_step)
        if facts["baseline"]:
            return Ensemble("SVM", [SupportVectors()], scaling=scaling)
        beside = [SupportVectors()] if settings.support_vectors else []
        return Ensemble("two-layer LSTM", [lstm(settings), *beside], settings.members, scaling)

    def comparable(self, samples: pd.DataFrame) -> pd.DataFrame:
        aborted = samples[ABORTED].to_numpy() != 0
        return samples[~aborted] if aborted.any() else samples

    def looks_back(self, facts: dict[str, Any]) -> int:
        return int(facts["settings"]["earlier_starts"])

    def reach(self, model: Model) -> Reach:
        return Reach(_REFERENCE_STARTS, max(EARLIER_ATTEMPTS, self.looks_back(model.facts)))

    def own_normal(self, model: Model, history: History, ids: pd.Index, fleet: Comparison) -> Comparison:
        """Moved by the unit's own offset: the mean deviation of its first starts that looked healthy.

        Most of them must have. Otherwise those few are a standing fault that slipped through by chance.
        """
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
        judged = reference.doubts == ""
        healthy = normal_of(model).looks_healthy(reference.deviations) & judged
        # Running totals over every unit's early starts, of which each start takes its own unit's stretch.
        counts, sums = np.cumsum([0, *healthy]), np.zeros((len(early) + 1, *fleet.deviations.shape[1:]))
        np.cumsum(reference.deviations * healthy[:, None, None], axis=0, out=sums[1:])
        first, end = np.searchsorted(early, [firsts, ends])
        sound, seen = counts[end] - counts[first], np.cumsum([0, *judged])
        weights = (2 * sound > seen[end] - seen[first]) / (sound + _FLEET_PRIOR)
        offsets = (sums[end] - sums[first]) * weights[:, None, None]
        return replace(fleet, expected=fleet.expected + offsets, deviations=fleet.deviations - offsets)

    def results(self, model: Model, history: History, diagnosis: Diagnosis, faults: pd.DataFrame) -> Results:
        faults = with_aborted_starts(faults, diagnosis.samples, history, model, self.feed)
        return Results(faults=faults, measurements=trend_figures(diagnosis.samples, self.feed))


def lstm(settings: ApuSettings, **changes: Any) -> NetworkLearner:
    build = partial(
        StackedLstm,
        widths=(settings.first_width, settings.second_width),
        readout=settings.readout,
        **changes,
    )
    schedule = Schedule(settings.steps, settings.learning_rate, one_cycle=settings.one_cycle, clip_norm=1)
    return NetworkLearner(build, schedule, settings.batch, settings.noise)
