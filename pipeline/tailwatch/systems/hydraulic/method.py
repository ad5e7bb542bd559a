"""The attention multi-task CNN with a linear path. The baseline is shrinkage LDA."""

from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from tailwatch.systems.diagnosis.curves import InputSpec
from tailwatch.systems.diagnosis.findings import Findings
from tailwatch.systems.diagnosis.method import DiagnosisMethod
from tailwatch.systems.history import History
from tailwatch.systems.hydraulic.cycle import DURATION, POINTS
from tailwatch.systems.hydraulic.settings import HydraulicSettings
from tailwatch.systems.method import Model
from tailwatch.systems.results import Results
from tailwatch_models.classification.discriminant import LinearPath, ShrinkageLda
from tailwatch_models.classification.ensemble import CrossFitEnsemble
from tailwatch_models.classification.multitask_cnn import MultiTaskCnn, mean_sensor_weights
from tailwatch_models.classification.network import NetworkLearner
from tailwatch_models.loop import Schedule
from tailwatch_models.tuning.space import Integer, Real

NETWORK = "attention multi-task CNN"


class HydraulicMethod(DiagnosisMethod):
    settings = HydraulicSettings
    time_label = "seconds into the cycle"
    search_space = {
        "filters": Integer(8, 64),
        "dense": Integer(16, 128),
        "learning_rate": Real(5e-4, 1e-2, log=True),
    }
    quick_trials = {"members": 1, "linear_path": False}

    def input_spec(self, facts: dict[str, Any]) -> InputSpec:
        return InputSpec(self.sensors, [*self.conditions, DURATION], POINTS)

    def classifier(self, facts: dict[str, Any]) -> CrossFitEnsemble:
        if facts["baseline"]:
            return CrossFitEnsemble("shrinkage LDA", [ShrinkageLda()])
        settings = HydraulicSettings(**facts["settings"])
        linear = [LinearPath()] if settings.linear_path else []
        return CrossFitEnsemble(NETWORK, [_network(settings), *linear], settings.members)

    def results(self, model: Model, history: History, findings: Findings, faults: pd.DataFrame) -> Results:
        point_seconds = findings.samples[DURATION].groupby(level=0).first() / POINTS
        charted = faults.dropna(subset="charts")
        for seconds, [chart] in zip(point_seconds[charted["recording_id"]], charted["charts"], strict=True):
            chart.update(x=[point * seconds for point in chart["x"]], mark=chart["mark"] * seconds)
        if model.kind != NETWORK or not model.facts["settings"]["attention"]:
            return Results(faults=faults)
        weights = mean_sensor_weights(findings.diagnoser, findings.comparison.deviations)
        sensors = findings.comparison.channels
        heaviest = np.array(sensors)[np.argsort(-weights, axis=1)[:, :3]]
        sentences = np.array([f" The network weighed most: {', '.join(each)}." for each in heaviest], object)
        evidence = faults["evidence"].fillna("") + sentences[faults.index]
        named = (faults["probability"].notna() & faults["evidence"].notna()).to_numpy()
        table = pd.DataFrame(weights, findings.ids, [f"weight_{name}" for name in sensors])
        judged = table[findings.comparison.usable].rename_axis("recording_id").reset_index()
        return Results(
            faults=faults.assign(evidence=np.where(named, evidence, faults["evidence"])),
            measurements=judged.melt("recording_id", var_name="name").assign(unit="share"),
        )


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
