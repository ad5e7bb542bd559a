"""The attention multi-task CNN with a linear path, held against shrinkage LDA."""

from functools import partial
from types import MappingProxyType
from typing import Any

import numpy as np
import pandas as pd
import torch

from tailwatch.systems.curves import View
from tailwatch.systems.diagnoser import Diagnoser, Diagnosis, named_states, task_sizes
from tailwatch.systems.history import History
from tailwatch.systems.hydraulic.cycle import DURATION, POINTS
from tailwatch.systems.hydraulic.settings import HydraulicSettings
from tailwatch.systems.method import Model
from tailwatch.systems.results import Results
from tailwatch_models.classification.discriminant import Discriminant
from tailwatch_models.classification.ensemble import Ensemble
from tailwatch_models.classification.lesson import Floats
from tailwatch_models.classification.linear_path import LinearPath
from tailwatch_models.classification.multitask_cnn import MultiTaskCnn
from tailwatch_models.classification.network import NetworkLearner
from tailwatch_models.loop import Schedule
from tailwatch_models.tuning.space import Integer, Real

NETWORK = "attention multi-task CNN"


class HydraulicMethod(Diagnoser):
    settings = HydraulicSettings
    time_label = "sixtieths of the cycle"
    search_space = MappingProxyType(
        {"filters": Integer(8, 64), "dense": Integer(16, 128), "learning_rate": Real(5e-4, 1e-2, log=True)}
    )
    quick_trials = MappingProxyType({"members": 1, "linear_path": False})

    def view(self, facts: dict[str, Any]) -> View:
        return View(self.sensors, [*self.conditions, DURATION], POINTS)

    def classifier(self, facts: dict[str, Any]) -> Ensemble:
        if facts["baseline"]:
            return Ensemble("shrinkage LDA", [Discriminant()])
        settings = HydraulicSettings(**facts["settings"])
        linear = [LinearPath()] if settings.linear_path else []
        return Ensemble(NETWORK, [_network(settings), *linear], settings.members)

    def results(self, model: Model, history: History, diagnosis: Diagnosis, faults: pd.DataFrame) -> Results:
        if model.kind != NETWORK or not model.facts["settings"]["attention"]:
            return Results(faults=faults)
        weights, sensors = (
            self._sensor_weights(model, diagnosis.comparison.deviations),
            diagnosis.comparison.channels,
        )
        heaviest = np.array(sensors)[np.argsort(-weights, axis=1)[:, :3]]
        sentences = np.array(
            [f" The network weighed most: {', '.join(names)}." for names in heaviest], object
        )
        named = (faults["probability"].notna() & faults["evidence"].notna()).to_numpy()
        evidence = faults["evidence"].fillna("") + sentences[faults.index]
        table = pd.DataFrame(weights, diagnosis.verdicts.ids, [f"weight_{name}" for name in sensors])
        judged = table[diagnosis.verdicts.doubts == ""].rename_axis("recording_id").reset_index()
        return Results(
            faults=faults.assign(evidence=np.where(named, evidence, faults["evidence"])),
            measurements=judged.melt("recording_id", var_name="name").assign(unit="share"),
        )

    @torch.no_grad()
    def _sensor_weights(self, model: Model, inputs: Floats) -> Floats:
        ensemble, learner = (
            self.classifier(model.facts),
            _network(HydraulicSettings(**model.facts["settings"])),
        )
        sizes = tuple(task_sizes(named_states(model)).values())
        weights = []
        for member in range(ensemble.members):
            learned, scaled = ensemble.member(model.arrays, member, inputs)
            network = learner.restore(learned[0], scaled, sizes)
            assert isinstance(network, MultiTaskCnn)
            weights.append(network.sensor_weights(torch.from_numpy(scaled)).numpy())
        return np.asarray(np.mean(weights, axis=0), dtype=float)


def _network(settings: HydraulicSettings) -> NetworkLearner:
    build = partial(
        MultiTaskCnn,
        filters=settings.filters,
        dense=settings.dense,
        attention=settings.attention,
        batch_norm=settings.batch_norm,
        shared=settings.multi_task,
        adaptive=settings.adaptive_task_weights,
    )
    schedule = Schedule(settings.steps, settings.learning_rate, one_cycle=settings.one_cycle)
    return NetworkLearner(build, schedule, settings.batch)
