"""What a model does on held-out recordings: its losses, and the errors that users would have acted on."""

from collections.abc import Mapping
from dataclasses import dataclass

import pandas as pd

from tailwatch.config.feed import Component
from tailwatch.stages.training.noninferiority import LOSS
from tailwatch.systems.history import History
from tailwatch.systems.method import Method, Model


@dataclass(frozen=True)
class Evaluator:
    method: Method
    history: History
    groups: pd.Series
    components: Mapping[str, Component]

    def evaluate(self, model: Model, recording_ids: pd.Index) -> tuple[pd.DataFrame, dict[str, float]]:
        """A row per recording, with its `group`, its `loss` and its errors; and the system's own figures."""
        evaluation = self.method.evaluate(model, self.history, recording_ids)
        errors = evaluation.errors
        if errors.columns.empty:
            errors = self._errors_of_scores(model, recording_ids)
        rows = evaluation.losses.astype(float).rename(LOSS).to_frame().join(errors.astype(float), how="outer")
        group = self.groups.astype(str).reindex(rows.index).fillna(self.history.recordings["part"])
        return rows.assign(group=group), evaluation.metrics

    def _errors_of_scores(self, model: Model, held_out: pd.Index) -> pd.DataFrame:
        """For a system that gives none: `healthy`, against the inspections and failures on record."""
        recordings, labels = (
            self.history.recordings,
            self.history.labels.reindex(columns=list(self.components)),
        )
        healthy_states = pd.Series({name: each.states[0] for name, each in self.components.items()})
        confirmed = labels.notna()
        faulty = (confirmed & labels.astype(object).fillna("").ne(healthy_states)).any(axis=1)
        failed = recordings["failed_at"].notna()
        faulty |= failed & ~recordings.duplicated(["part", "failed_at"], keep="last")
        sound = ~faulty & (confirmed.any(axis=1) | ~failed)

        # A system that learns from normal recordings alone leaves the known faults in no group.
        ungrouped = faulty & ~recordings.index.isin(self.groups.index)
        of_those_parts = recordings["part"].isin(recordings["part"][held_out])
        wanted = recordings.index[recordings.index.isin(held_out) | (ungrouped & of_those_parts)]
        passed = self.method.score(model, self.history.unscored().unlabelled(), wanted).passed(wanted)
        found = ~passed.astype("boolean").fillna(True)
        errors = pd.DataFrame({"missed": ~found, "false_alert": found, "cannot_tell": passed.isna()})
        return errors.astype(float).where(
            pd.DataFrame({"missed": faulty, "false_alert": sound, "cannot_tell": True})
        )
